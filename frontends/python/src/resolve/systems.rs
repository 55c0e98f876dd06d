//! The names of the module `terrace` that the compiler itself gives meaning to.

use ruff_python_ast::{self as ast, Expr};

use super::Resolver;
use super::scope::Scope;
use super::syntax::split_subscript;
use super::tree::{
    self, Binding, Body, ClassDef, ClassDefId, ExprKind, Literal, Representation, Special, TypeExpr,
    TypeExprKind,
};
use crate::error::{Error, Span};

impl Resolver {
    /// A class is stored as its bases are.
    pub(super) fn inherit_representation(&mut self, class: ClassDefId) {
        let (program, definition) = (&self.program, &self.program.classes[class]);
        let bases = || definition.bases.iter().map(|&(base, _)| &program.classes[base]);
        let is_flat = |class: &ClassDef| matches!(class.representation, Some(Representation::Flat { .. }));
        let problem = match &definition.representation {
            _ if program.is_library(definition.span.module) => return,
            _ if definition.is_protocol() && definition.representation.is_some() => {
                "a protocol has no objects, so it has no layout".to_owned()
            }
            Some(Representation::Struct { .. } | Representation::Union | Representation::Ir(_))
                if bases().next().is_some() =>
            {
                format!("`{}` is a value, so it cannot have a base class", definition.name)
            }
            _ if !is_flat(definition) && !bases().any(is_flat) => return,
            _ if let Some(base) = bases().find(|base| !is_flat(base)) => {
                format!(
                    "`{}` is `@novirtual`, so its base `{}` must be too",
                    definition.name,
                    base.name.trim_start_matches('_')
                )
            }
            Some(_) => return,
            None => {
                let inherited = bases().find_map(|base| base.representation.clone());
                return self.program.classes[class].representation = inherited;
            }
        };
        self.notes.errors.push(Error::new(definition.span, problem));
        self.program.classes[class].is_incomplete = true;
    }
}

impl Scope<'_> {
    /// Heeds `@struct`, `@packed`, `@union`, `@novirtual` or `@ir_type`, and says whether it fits there.
    pub fn represent(
        &mut self,
        special: Special,
        call: Option<&ast::ExprCall>,
        class: &mut ClassDef,
    ) -> bool {
        let (arguments, keywords) =
            call.map_or((&[][..], &[][..]), |call| (&call.arguments.args[..], &call.arguments.keywords[..]));
        let wanted = match (special, arguments, keywords) {
            (Special::Struct, [], []) => Representation::Struct { is_packed: false },
            (Special::Packed, [], []) => Representation::Struct { is_packed: true },
            (Special::UntaggedUnion, [], []) => Representation::Union,
            (Special::NoVirtual, [], []) => Representation::Flat { is_depth_first: false },
            (Special::NoVirtual, [], [keyword])
                if keyword.arg.as_deref() == Some("depth_first")
                    && let Expr::BooleanLiteral(flag) = &keyword.value =>
            {
                Representation::Flat { is_depth_first: flag.value }
            }
            (Special::IrType, [], []) if self.is_library() => Representation::Array,
            (Special::IrType, [Expr::StringLiteral(text)], []) => Representation::Ir(text.value.to_string()),
            _ => return false,
        };
        class.is_final |= !matches!(wanted, Representation::Flat { .. });
        class.representation = Some(match (class.representation.take(), wanted) {
            (None, wanted) => wanted,
            (
                Some(Representation::Struct { is_packed: one }),
                Representation::Struct { is_packed: other },
            ) => Representation::Struct { is_packed: one || other },
            _ => return false,
        });
        true
    }

    /// The body that a program's `@intrinsic("op", attribute=value)` gives.
    pub fn op_body(&mut self, name: String, call: &ast::ExprCall) -> Option<Body> {
        let attribute = |keyword: &ast::Keyword| {
            let value = match self.quietly(|scope| scope.expression(&keyword.value)).kind {
                ExprKind::Bool(value) => Literal::Flag(value),
                ExprKind::Int(value) => Literal::Int(value),
                ExprKind::Float(value) => Literal::Float(value),
                ExprKind::Str(text) => Literal::Text(text),
                _ => return None,
            };
            Some((keyword.arg.as_ref()?.to_string(), value))
        };
        let attributes = call.arguments.keywords.iter().map(attribute).collect::<Option<_>>()?;
        (call.arguments.args.len() == 1).then_some(Body::Op { name, attributes })
    }

    /// The arguments of a class that is stored as a type of the IR, among which there may be numbers.
    pub fn types_and_numbers(
        &mut self,
        class: ClassDefId,
        arguments: &[Expr],
        is_evaluated: bool,
    ) -> Result<Vec<TypeExpr>, Error> {
        let argument = |argument: &Expr| match self.number_in(argument) {
            Some(number) => TypeExpr { kind: TypeExprKind::Number(number), span: self.span(argument) },
            None => self.type_expression(argument, is_evaluated),
        };
        let arguments: Vec<TypeExpr> = arguments.iter().map(argument).collect();
        let is_number = |each: &TypeExpr| matches!(each.kind, TypeExprKind::Number(_));
        let is_open =
            |each: &TypeExpr| matches!(each.kind, TypeExprKind::Parameter(_) | TypeExprKind::Refused);
        let definition = &self.program.classes[class];
        let wrong = match (self.program.systems_name("Array") == Some(Binding::Class(class)), &arguments[..])
        {
            (true, [_, length]) if !is_number(length) && !is_open(length) => {
                let error = Error::new(length.span, "the length of an `Array` must be a number below 2**32");
                return Err(error.with_help("write it out, or name a variable that is assigned it once"));
            }
            (true, [item, _]) => Some(item).filter(|item| is_number(item)),
            _ => arguments
                .iter()
                .find(|each| is_number(each) && self.program.is_library(definition.span.module)),
        };
        wrong.map_or(Ok(()), |wrong| Err(Error::new(wrong.span, "this is not a type")))?;
        Ok(arguments)
    }

    /// `4`, `Literal[4]`, or a variable that is only ever 4.
    fn number_in(&mut self, argument: &Expr) -> Option<u32> {
        match split_subscript(argument) {
            (head, Some([inner])) if self.special(head) == Some(Special::Literal) => self.number_in(inner),
            (Expr::NumberLiteral(literal), None) => literal.value.as_int()?.as_u64()?.try_into().ok(),
            (name, None) if let Some(Binding::Global(global)) = self.peek(name) => {
                self.notes.numbers.get(&global).copied()
            }
            _ => None,
        }
    }

    /// `T` for `Volatile[T]`.
    pub fn without_volatile(&self, annotation: TypeExpr) -> TypeExpr {
        match &annotation.kind {
            TypeExprKind::Class(class, parts)
                if self.program.systems_name("Volatile") == Some(Binding::Class(*class)) =>
            {
                parts[0].clone()
            }
            _ => annotation,
        }
    }

    /// A call of `sizeof` or the like. The library gets the type as that of a null pointer.
    pub fn systems_call(&mut self, special: Special, call: &ast::ExprCall) -> ExprKind {
        let span = self.span(call);
        let arguments = if call.arguments.keywords.is_empty() { &call.arguments.args[..] } else { &[] };
        let (name, arguments) = match (special, arguments) {
            (Special::AddressOf, [place]) => return ExprKind::AddressOf(self.boxed(place)),
            (Special::SizeOf, [ty]) => ("_size_of", vec![self.nowhere(ty, false)]),
            (Special::AlignOf, [ty]) => ("_alignment_of", vec![self.nowhere(ty, false)]),
            (Special::OffsetOf, [ty, Expr::StringLiteral(path)]) => {
                let field =
                    path.value.to_str().split('.').fold(self.nowhere(ty, true), tree::Expr::attribute);
                ("_offset_of", vec![ExprKind::AddressOf(Box::new(field)).at(span)])
            }
            (Special::Zeroed, [ty]) => ("_zeroed", vec![self.null(ty)]),
            (Special::Alloc, [ty]) => ("_alloc", vec![self.null(ty), ExprKind::Int(1).at(span)]),
            (Special::Alloc, [ty, count]) => ("_alloc", vec![self.null(ty), self.expression(count)]),
            _ => {
                let wanted = match special {
                    Special::AddressOf => "a variable, a field or an item",
                    Special::OffsetOf => "a class, and the name of a field in quotes",
                    Special::Alloc => "a type, and perhaps a count",
                    _ => "a type",
                };
                self.report(Error::new(span, format!("`{}` takes {wanted}", self.text_of(&*call.func))));
                return ExprKind::Refused;
            }
        };
        self.systems_function(name, span).call(arguments).kind
    }

    fn systems_function(&self, name: &str, span: Span) -> tree::Expr {
        ExprKind::Function(self.program.systems_function(name)).at(span)
    }

    fn nowhere(&mut self, ty: &Expr, is_value: bool) -> tree::Expr {
        ExprKind::Nowhere { ty: self.type_expression(ty, true), is_value }.at(self.span(ty))
    }

    fn null(&mut self, ty: &Expr) -> tree::Expr {
        let (span, ty) = (self.span(ty), self.type_expression(ty, true));
        match self.program.systems_name("Ptr") {
            Some(Binding::Class(pointer)) => ExprKind::Class(pointer, vec![ty]).at(span).call([]),
            _ => unreachable!("the library has pointers"),
        }
    }

    /// `__name__`. A program with exports may be built as a library, and is then not `__main__`.
    pub fn module_name(&self, span: Span) -> ExprKind {
        let module = &self.program.modules[self.module];
        if self.program.systems.is_none() || module.import_name != "__main__" {
            return ExprKind::Str(module.import_name.clone());
        }
        let stem = std::path::Path::new(&module.file_name).file_stem().unwrap_or_default().to_string_lossy();
        self.systems_function("_module_name", span).call([ExprKind::Str(stem.into_owned()).at(span)]).kind
    }
}
