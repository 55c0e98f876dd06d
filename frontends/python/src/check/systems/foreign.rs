//! What may cross to C, and what the library's unchecked operations demand of their types.

use rustc_hash::FxHashSet;

use crate::check::Checker;
use crate::check::arguments::Operand;
use crate::check::body::BodyChecker;
use crate::check::tree::{CallTarget, Conversion, Expr, ExprKind, FunctionId};
use crate::check::types::{Type, TypeKind};
use crate::error::{Error, Span, counted};
use crate::resolve::tree::{self as source, FunctionDefId, ParameterKind, Role};

impl Checker<'_> {
    /// The error for a parameter or result that C has no type for.
    fn unfit_for_c(&mut self, ty: Type, span: Span) -> Option<Error> {
        let help = match self.types.kind(ty).clone() {
            TypeKind::Str => "use `Ptr[u8]`, with `c_string` and `from_c_string`",
            TypeKind::Interface(class, _) if class == self.known.callable => {
                "use `CFunction`, which takes the same arguments"
            }
            _ if self.systems_arguments(ty, "Array").is_some() => {
                "C passes an array as a `Ptr` to its first item"
            }
            _ if let Some(signature) = self.systems_arguments(ty, "CFunction") => {
                return self.unfit_signature(&signature, span);
            }
            _ if self.facts(ty).is_plain && !self.held_type(ty).1 => return None,
            _ => "C takes numbers, pointers, and structs and unions of those",
        };
        Some(
            Error::new(span, format!("a `{}` cannot be passed to or from C", self.display(ty)))
                .with_help(help),
        )
    }

    fn unfit_signature(&mut self, signature: &[Type], span: Span) -> Option<Error> {
        let Some(parameters) = self.types.tuple_items(signature[0]) else {
            return Some(Error::new(span, "`CFunction` needs the list of its parameters"));
        };
        let result = Some(signature[1]).filter(|&ty| ty != Type::NONE);
        parameters.iter().copied().chain(result).find_map(|ty| self.unfit_for_c(ty, span))
    }

    /// The errors in the signature of a function that C defines or calls.
    pub fn check_c_signature(&mut self, function: FunctionId, name: &str) -> Vec<Error> {
        let definition = self.program.function(self.functions[function].definition);
        let mut errors = Vec::new();
        for (parameter, ty) in definition.parameters.iter().zip(self.functions[function].parameters.clone()) {
            let place = parameter.annotation.as_ref().map_or(parameter.span, |annotation| annotation.span);
            errors.extend(
                match self.types.tuple_items(ty).filter(|_| parameter.kind == ParameterKind::Rest) {
                    Some(items) => items.iter().find_map(|&item| {
                        self.unfit_for_c(item, self.progress[function].origin.unwrap_or(place))
                    }),
                    None if parameter.is_variadic() => Some(
                        Error::new(
                            parameter.span,
                            "C's further arguments are of any type, and must be written out",
                        )
                        .with_help("declare them as `*arguments: object`"),
                    ),
                    None => self.unfit_for_c(ty, place),
                },
            );
        }
        let result =
            Some(self.functions[function].result).filter(|ty| ![Type::NONE, Type::NEVER].contains(ty));
        let place = definition.result.as_ref().map_or(definition.span, |result| result.span);
        errors.extend(result.and_then(|ty| self.unfit_for_c(ty, place)));
        let is_part = |each: char| each.is_ascii_alphanumeric() || each == '_';
        if !name.chars().all(is_part) || name.chars().next().is_none_or(|first| first.is_ascii_digit()) {
            errors.push(Error::new(definition.span, format!("{name:?} is not a name in C")));
        }
        errors
    }

    /// The functions that C may call by name.
    pub fn check_exports(&mut self) -> Vec<FunctionId> {
        let (program, mut exports, mut names) = (self.program, Vec::new(), FxHashSet::default());
        for id in program.functions.ids().filter(|&id| !program.is_library(program.functions[id].span.module))
        {
            let definition = program.function(id);
            let Some(name) = &definition.export else { continue };
            let is_decorated = program.modules[definition.span.module].names.get(&definition.name)
                != Some(&source::Binding::Function(id));
            let problem = match definition.type_parameters.first() {
                Some(open) if open.role == Role::Declared => {
                    "an exported function cannot be generic".to_owned()
                }
                Some(open) => {
                    format!("the parameter `{}` of an exported function needs one type that C has", open.name)
                }
                None if is_decorated => "an exported function cannot have another decorator".to_owned(),
                None if name == "main" => {
                    "C's `main` cannot be exported; give it another name, as in `@export(\"run\")`".to_owned()
                }
                None if !names.insert(name) => format!("`{name}` is exported twice"),
                None => {
                    let function = self.check_plain(id);
                    let errors = self.check_c_signature(function, name);
                    self.errors.extend(errors);
                    exports.push(function);
                    continue;
                }
            };
            self.errors.push(Error::new(definition.span, problem));
        }
        exports
    }

    /// How a function of a module becomes a `CFunction`, whose types must be exactly its own.
    pub(super) fn callback(&mut self, function: FunctionDefId, to: Type) -> Option<Conversion> {
        let signature = self.systems_arguments(to, "CFunction")?;
        let definition = self.program.function(function);
        let is_plain = definition.type_parameters.is_empty()
            && definition.receivers() == 0
            && definition.result.is_some();
        let has_code = matches!(definition.body, source::Body::Statements(_) | source::Body::Foreign(_));
        let function = (is_plain && has_code).then(|| self.instance(function, &[]))?;
        let parameters = self.types.tuple(self.functions[function].parameters.clone());
        let fits = [parameters, self.functions[function].result] == signature[..];
        (fits && self.unfit_signature(&signature, definition.span).is_none())
            .then_some(Conversion::Callback(function))
    }
}

impl<'p> BodyChecker<'_, 'p> {
    /// Calls a `CFunction`.
    pub fn call_c(
        &mut self,
        callee: Expr,
        signature: &[Type],
        operands: Vec<Operand<'p>>,
        span: Span,
    ) -> Expr {
        if let Some(error) = self.checker.unfit_signature(signature, span) {
            return self.report(error);
        }
        let parameters = self.checker.types.tuple_items(signature[0]).unwrap_or_default();
        if operands.len() != parameters.len() || operands.iter().any(|operand| operand.keyword.is_some()) {
            let message = format!(
                "this function takes {} and no other",
                counted(parameters.len(), "positional argument")
            );
            return self.report(Error::new(span, message));
        }
        let mut arguments = vec![callee];
        for (operand, &ty) in operands.into_iter().zip(parameters.iter()) {
            let number = arguments.len();
            arguments.push(self.coerce(operand.value, ty, |_| format!("the argument number {number}")));
        }
        Expr::new(ExprKind::Call { target: CallTarget::C, arguments }, signature[1], span)
    }

    /// Why the library's intrinsic `name` cannot work on these types.
    pub fn intrinsic_problem(&mut self, name: &str, operand: Option<Type>, result: Type) -> Option<String> {
        let pointee =
            if let TypeKind::Pointer(item) = *self.checker.types.kind(result) { item } else { result };
        match name {
            "zeroed" if !self.checker.facts(result).has_zero => Some(format!(
                "zeros are not a `{}`, since it holds a reference; let that be `None` too",
                self.display(result)
            )),
            "unmanaged" if self.checker.facts(pointee).is_managed => Some(format!(
                "the collector does not see explicit memory, so that cannot hold a `{}`",
                self.display(pointee)
            )),
            "mem.cast" => {
                let ty = operand.filter(|&ty| !self.checker.is_address(ty) && ty != Type::ERROR)?;
                Some(format!("a `{}` is a value, so it has no identity", self.display(ty)))
            }
            _ => name.strip_prefix("refuse: ").map(str::to_owned),
        }
    }
}
