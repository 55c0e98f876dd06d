//! The parameters and result of a function, and the type parameters that they bring.
//!
//! Some parameters take whatever their argument is, such as one annotated `object`. Each gets a type parameter of
//! its own, so the function is specialised for what it is given, and nothing is boxed.

use ruff_python_ast::{self as ast, Expr};

use super::assignments::Assignments;
use super::scope::Scope;
use super::syntax::split_subscript;
use super::tree::{
    Binding, DefaultValue, FunctionDefId, FunctionKind, GlobalDefId, Parameter, ParameterKind, Role, Special,
    TypeExpr, TypeExprKind, TypeParameter,
};
use crate::error::{Error, Span};

pub(super) struct Signature<'a> {
    pub kind: FunctionKind,
    /// How many type parameters were in scope before it.
    pub inherited: usize,
    pub parameters: Vec<Parameter>,
    pub result: Option<TypeExpr>,
    pub vague_result: Option<TypeExpr>,
    /// The defaults that must be evaluated with the definition, by the places of their parameters.
    pub defaults: Vec<(usize, &'a Expr)>,
    pub is_transient: bool,
    pub takes_address: bool,
}

impl<'a> Signature<'a> {
    /// Has the closure keep the defaults, and returns them.
    pub fn capture_defaults(&mut self) -> Vec<&'a Expr> {
        for (index, &(position, _)) in self.defaults.iter().enumerate() {
            self.parameters[position].default = Some(DefaultValue::Captured(index));
        }
        self.defaults.iter().map(|&(_, value)| value).collect()
    }
}

/// Whether the type of a lambda's `body` may depend on the result that is expected of it.
fn takes_hint(body: &Expr, has_parameters: bool) -> bool {
    match body {
        Expr::Call(call) => call.arguments.is_empty() || !has_parameters,
        Expr::BinOp(_) | Expr::Tuple(_) => !has_parameters,
        Expr::If(choice) => {
            takes_hint(&choice.body, has_parameters) || takes_hint(&choice.orelse, has_parameters)
        }
        _ => matches!(body, Expr::List(_) | Expr::ListComp(_) | Expr::Dict(_) | Expr::Set(_)),
    }
}

impl Scope<'_> {
    /// A signature that has only the hidden parameter of a closure, if `kind` needs that.
    pub fn start_signature<'a>(&mut self, kind: FunctionKind, span: Span) -> Signature<'a> {
        let (inherited, mut parameters) = (self.type_parameters.len(), Vec::new());
        if matches!(kind, FunctionKind::Closure | FunctionKind::Generator) {
            let annotation = Some(self.implicit("<closure>", Role::Receiver, None, span));
            parameters.push(Parameter { annotation, ..Parameter::positional("<closure>", span) });
        }
        Signature {
            kind,
            inherited,
            parameters,
            result: None,
            vague_result: None,
            defaults: Vec::new(),
            is_transient: false,
            takes_address: false,
        }
    }

    /// Adds a type parameter that the program does not spell out.
    pub fn implicit(&mut self, name: &str, role: Role, bound: Option<TypeExpr>, span: Span) -> TypeExpr {
        self.type_parameters.push(TypeParameter { bound, ..TypeParameter::new(name, role) });
        TypeExprKind::Parameter(self.type_parameters.len() - 1).at(span)
    }

    pub fn signature<'a>(
        &mut self,
        id: FunctionDefId,
        kind: FunctionKind,
        function: &'a ast::StmtFunctionDef,
        assignments: &Assignments,
    ) -> Signature<'a> {
        let span = self.program.functions[id].span;
        let mut signature = self.start_signature(kind, span);
        let (list, has_handed_down) = self.own_type_parameters(function);
        let (first_declared, declared) =
            (self.type_parameters.len(), self.type_parameter_list(list.as_ref()));
        self.type_parameters.extend(declared);
        self.bound_type_parameters(list.as_ref(), first_declared);
        let outer = std::mem::replace(&mut self.takes_type_variables, true);
        let may_decline = assignments.declines && super::operators::is_binary_method(&function.name);
        let stated = function
            .returns
            .as_deref()
            .filter(|_| !self.is_library())
            .map(|stated| self.peek_annotation(stated));
        let is_vague = stated.is_some_and(|stated| self.is_vague(&stated) && !stated.parts().is_empty());
        // A result that stays `list[Any]` could not be the list that was passed.
        let may_specialise = !is_vague || self.may_infer_result(function, kind, assignments);
        for (index, (parameter, default, parameter_kind)) in listed(&function.parameters).enumerate() {
            let annotation = match kind {
                FunctionKind::Method | FunctionKind::ClassMethod | FunctionKind::Property if index == 0 => {
                    self.receiver_annotation(function, parameter, kind)
                }
                _ => {
                    let mut annotation =
                        self.parameter_annotation(function, parameter, parameter_kind, may_decline);
                    // Older programs leave `None` out of the annotation of what defaults to it.
                    if default.is_some_and(Expr::is_none_literal_expr)
                        && !self.is_library()
                        && !matches!(
                            annotation.kind,
                            TypeExprKind::Parameter(_) | TypeExprKind::Union(_) | TypeExprKind::Any
                        )
                        && !self.is_class(&annotation, "object")
                    {
                        let none = TypeExprKind::None.at(annotation.span);
                        annotation.kind = TypeExprKind::Union(vec![annotation.clone(), none]);
                    }
                    Some(match self.is_vague(&annotation) {
                        true if function.name.as_str() == "__init__" => self.with_learnt_parts(annotation),
                        true if may_specialise && default.is_none_or(|default| self.is_constant(default)) => {
                            self.with_type_parameters(annotation, &parameter.name)
                        }
                        _ => annotation,
                    })
                }
            };
            self.add_parameter(&mut signature, (parameter, default, parameter_kind), annotation);
        }
        // A generator may outlive its object's place, so it gets a copy.
        if matches!(kind, FunctionKind::Method | FunctionKind::Property) && !assignments.yields {
            self.pass_address(&mut signature);
        }
        if !has_handed_down {
            signature.result = self.result_annotation(function, kind, assignments);
            let is_generic = self.type_parameters[signature.inherited..]
                .iter()
                .any(|each| matches!(each.role, Role::Gradual { .. }));
            let is_left_open = |result: &mut TypeExpr| {
                let is_plain_generator =
                    ["_Iterator", "_Iterable"].iter().any(|name| self.is_class(result, name));
                (result.is_partial() || is_generic && self.is_vague(result))
                    && (!assignments.yields || is_plain_generator)
                    && self.may_infer_result(function, kind, assignments)
            };
            signature.vague_result = signature.result.take_if(is_left_open);
        }
        self.takes_type_variables = outer;
        signature
    }

    /// An annotation that is read again later, with its errors.
    fn peek_annotation(&mut self, annotation: &Expr) -> TypeExpr {
        let known = self.type_parameters.len();
        let annotation = self.quietly(|scope| scope.annotation(annotation, false));
        self.type_parameters.truncate(known);
        annotation
    }

    /// Has a method of a struct or the like take the address of its object, so that it can change that.
    pub fn pass_address(&mut self, signature: &mut Signature) {
        if self.class.is_some_and(|class| self.program.classes[class].is_aggregate())
            && let Some(Binding::Class(pointer)) = self.program.systems_name("Ptr")
            && let Some(own) = &mut signature.parameters[0].annotation
        {
            own.kind = TypeExprKind::Class(pointer, vec![own.clone()]);
            signature.takes_address = true;
        }
    }

    pub fn lambda_signature<'a>(&mut self, lambda: &'a ast::ExprLambda) -> Signature<'a> {
        let span = self.span(lambda);
        let mut signature = self.start_signature(FunctionKind::Closure, span);
        for (parameter, default, kind) in lambda.parameters.iter().flat_map(|parameters| listed(parameters)) {
            let role = if matches!(kind, ParameterKind::Rest | ParameterKind::Keywords) {
                Role::Pack
            } else {
                Role::Argument
            };
            let annotation = self.implicit(&parameter.name, role, None, self.span(parameter));
            self.add_parameter(&mut signature, (parameter, default, kind), Some(annotation));
        }
        if takes_hint(&lambda.body, lambda.parameters.is_some()) {
            self.implicit("<result>", Role::Hint, None, span);
        }
        signature
    }

    fn add_parameter<'a>(
        &mut self,
        signature: &mut Signature<'a>,
        (parameter, default, kind): Listed<'a>,
        annotation: Option<TypeExpr>,
    ) {
        let (name, span) = (self.mangled(&parameter.name), self.span(&parameter.name));
        if signature.parameters.iter().any(|earlier| earlier.name == name) {
            self.report(Error::new(span, format!("the parameter `{name}` is declared twice")));
        }
        let constant = default.filter(|value| self.is_constant(value));
        signature
            .defaults
            .extend(default.filter(|_| constant.is_none()).map(|value| (signature.parameters.len(), value)));
        let default = constant.map(|value| DefaultValue::Constant(self.expression(value)));
        let stated = parameter.annotation().filter(|_| self.is_library()).map(split_subscript);
        let literals =
            stated.and_then(|(head, values)| values.filter(|_| self.special(head) == Some(Special::Literal)));
        let literals =
            literals.unwrap_or_default().iter().map(|value| self.text_of(value).to_owned()).collect();
        signature.parameters.push(Parameter { name, span, kind, annotation, default, literals });
    }

    /// Whether evaluating it again cannot be told from keeping its value.
    pub fn is_constant(&mut self, value: &Expr) -> bool {
        match value {
            Expr::UnaryOp(unary) => unary.op == ast::UnaryOp::USub && unary.operand.is_number_literal_expr(),
            Expr::Tuple(tuple) => tuple.elts.iter().all(|item| self.is_constant(item)),
            _ => {
                value.is_literal_expr()
                    || matches!(
                        self.peek(value),
                        Some(
                            Binding::Function(_)
                                | Binding::Class(_)
                                | Binding::Special(Special::NotImplemented)
                        )
                    )
            }
        }
    }

    /// Gives each default of a module's function a variable, and returns them.
    pub fn store_defaults<'a>(
        &mut self,
        id: FunctionDefId,
        signature: &mut Signature<'a>,
    ) -> Vec<(GlobalDefId, &'a Expr)> {
        let function = self.program.qualified_name(&self.program.functions[id]);
        let store = |&(position, value): &(usize, &'a Expr)| {
            let parameter: &mut Parameter = &mut signature.parameters[position];
            let annotation =
                parameter.annotation.clone().filter(|annotation| !annotation.mentions_parameter(0));
            let global =
                self.program.add_global(format!("{function}.{}", parameter.name), parameter.span, annotation);
            parameter.default = Some(DefaultValue::Stored(global));
            (global, value)
        };
        signature.defaults.iter().map(store).collect()
    }

    /// A method that speaks of its object's own class is specialised for it.
    fn receiver_annotation(
        &mut self,
        function: &ast::StmtFunctionDef,
        receiver: &ast::Parameter,
        kind: FunctionKind,
    ) -> Option<TypeExpr> {
        let span = self.span(receiver);
        let stated =
            receiver.annotation().map(|stated| stated.as_subscript_expr().map_or(stated, |of| &of.slice));
        let variable = match stated.and_then(|stated| self.peek(stated)) {
            Some(Binding::TypeVariable(variable)) if self.type_variable_index(variable).is_none() => {
                Some(variable)
            }
            _ => None,
        };
        if let Some(Binding::Class(class)) =
            receiver.annotation().and_then(|stated| self.peek(split_subscript(stated).0))
            && self.program.classes[class].is_final
            && self.program.is_library(self.program.classes[class].span.module)
            && !self.is_library()
        {
            let error = Error::new(span, "the first parameter of a method is its object");
            self.report(error.with_help("put `self` before it, or decorate the method with `@staticmethod`"));
        }
        let class = self.class.map(|class| &self.program.classes[class]);
        let has_no_vtable = class.is_some_and(|class| class.is_protocol() || class.representation.is_some());
        let is_specialised = kind == FunctionKind::ClassMethod || has_no_vtable || variable.is_some();
        (is_specialised || self.text_of(function).contains("Self")).then_some(())?;
        let own = self.implicit("Self", Role::Receiver, None, span);
        self.type_parameters.last_mut()?.variable = variable;
        Some(match kind {
            FunctionKind::ClassMethod => TypeExprKind::ClassOf(Box::new(own)).at(span),
            _ => own,
        })
    }

    fn parameter_annotation(
        &mut self,
        function: &ast::StmtFunctionDef,
        parameter: &ast::Parameter,
        kind: ParameterKind,
        may_decline: bool,
    ) -> TypeExpr {
        let (name, span) = (parameter.name.as_str(), self.span(&parameter.name));
        let is_variadic = matches!(kind, ParameterKind::Rest | ParameterKind::Keywords);
        let Some(stated) = parameter.annotation() else {
            let message = format!("the parameter `{name}` of `{}` needs a type annotation", function.name);
            self.report(Error::new(span, message).with_help(format!("write, for instance, `{name}: int`")));
            return TypeExprKind::Refused.at(span);
        };
        // `P.args` and `P.kwargs`
        if is_variadic
            && stated.as_attribute_expr().is_some_and(|part| matches!(part.attr.as_str(), "args" | "kwargs"))
        {
            return self.implicit(name, Role::Pack, None, span);
        }
        let annotation = self.annotation(stated, true);
        let class = match annotation.kind {
            TypeExprKind::Class(class, _) => Some(class),
            TypeExprKind::Any => Some(self.program.builtin_class("object")),
            _ => None,
        };
        let is_any = class == Some(self.program.builtin_class("object"));
        let role = match class {
            _ if is_variadic && is_any && is_only_handed_on(self.text_of(function), name) => Role::Pack,
            // An `__init__` gives the fields their types, so it is checked once.
            _ if function.name.as_str() == "__init__" && !self.is_library() => return annotation,
            _ if is_variadic && is_any => Role::Pack,
            _ if is_variadic => return annotation,
            Some(class) if is_any || self.is_library() && self.program.classes[class].is_protocol() => {
                Role::Argument
            }
            _ if self.is_open_callable(&annotation) => Role::Argument,
            _ if self.is_class(&annotation, "_Callable") && self.is_vague(&annotation) => {
                let open = [TypeExprKind::None, TypeExprKind::Omitted].map(|kind| TypeExpr { kind, span });
                return self.implicit(
                    name,
                    Role::Argument,
                    Some(self.builtin_type("_Callable", open.into(), span)),
                    span,
                );
            }
            _ if may_decline => Role::Operand,
            _ => return annotation,
        };
        self.implicit(name, role, Some(annotation).filter(|_| !is_any), span)
    }

    fn is_open_callable(&self, annotation: &TypeExpr) -> bool {
        self.is_class(annotation, "_Callable") && matches!(annotation.parts()[0].kind, TypeExprKind::None)
    }

    fn mentions_open_callable(&self, annotation: &TypeExpr) -> bool {
        let bound = if let TypeExprKind::Parameter(index) = annotation.kind {
            self.type_parameters[index].bound.as_ref()
        } else {
            None
        };
        self.is_open_callable(bound.unwrap_or(annotation))
            || annotation.parts().iter().any(|part| self.mentions_open_callable(part))
    }

    /// A function with no result annotation returns `None`, provided that it returns no value. A decorator that
    /// leaves the parameters open returns exactly what its body does, and so may the wrapper in it.
    fn result_annotation(
        &mut self,
        function: &ast::StmtFunctionDef,
        kind: FunctionKind,
        assignments: &Assignments,
    ) -> Option<TypeExpr> {
        let (span, known) = (self.span(&function.name), self.type_parameters.len());
        let Some(stated) = &function.returns else {
            if !assignments.returns_a_value && !assignments.yields {
                return Some(TypeExprKind::None.at(span));
            }
            let (verb, example) =
                if assignments.yields { ("yields", "Iterator[int]") } else { ("returns a value", "int") };
            let message = format!("`{}` {verb}, so it needs a result annotation", function.name);
            self.report(Error::new(span, message).with_help(format!("write, for instance, `-> {example}`")));
            return Some(TypeExprKind::Refused.at(span));
        };
        match self.special(stated) {
            Some(Special::Inferred) => return None,
            Some(Special::Any)
                if kind == FunctionKind::Closure
                    && !assignments.yields
                    && self.may_infer_result(function, kind, assignments) =>
            {
                return None;
            }
            _ => {}
        }
        let annotation = self.annotation(stated, true);
        let has_exact_function = self
            .type_parameters
            .iter()
            .any(|each| each.bound.as_ref().is_some_and(|bound| self.is_open_callable(bound)));
        let new: Vec<String> = self.type_parameters[known..].iter().map(|each| each.name.clone()).collect();
        if self.mentions_open_callable(&annotation)
            && (has_exact_function || !assignments.functions.is_empty())
            || self.leaves_to_its_result(function, &Vec::from_iter(new.iter().map(String::as_str)))
        {
            self.type_parameters.truncate(known);
            return None;
        }
        Some(annotation)
    }

    /// The type of the variable of a parameter. One that takes any argument may be assigned anything too.
    pub fn declared_type(&self, parameter: &Parameter) -> Option<TypeExpr> {
        let annotation = parameter.annotation.clone()?;
        let (span, builtin) = (annotation.span, |name| self.program.builtin_class(name));
        let kind = match (&annotation.kind, parameter.kind) {
            (&TypeExprKind::Parameter(index), _)
                if self.type_parameters[index].role != Role::Declared
                    && (!parameter.is_variadic() || self.type_parameters[index].role == Role::Pack) =>
            {
                return None;
            }
            (_, ParameterKind::Rest) => TypeExprKind::Class(builtin("tuple"), vec![annotation]),
            (_, ParameterKind::Keywords) => {
                let key = TypeExprKind::Class(builtin("str"), Vec::new()).at(span);
                TypeExprKind::Class(builtin("dict"), vec![key, annotation])
            }
            _ if self.type_parameters.iter().enumerate().any(|(index, each)| {
                matches!(each.role, Role::Gradual { .. }) && annotation.names_parameter(index)
            }) =>
            {
                return None;
            }
            _ => return Some(annotation),
        };
        Some(TypeExpr { kind, span })
    }
}

/// Whether each use of `name` in `code` has a star before it.
fn is_only_handed_on(code: impl AsRef<str>, name: &str) -> bool {
    let is_word = |each: char| each.is_alphanumeric() || each == '_' || each == '*';
    code.as_ref().split(|each| !is_word(each)).all(|word| word != name)
}

/// A parameter, its default and its kind.
type Listed<'a> = (&'a ast::Parameter, Option<&'a Expr>, ParameterKind);

fn listed(list: &ast::Parameters) -> impl Iterator<Item = Listed<'_>> {
    fn group(group: &[ast::ParameterWithDefault], kind: ParameterKind) -> impl Iterator<Item = Listed<'_>> {
        group.iter().map(move |each| (&each.parameter, each.default(), kind))
    }
    group(&list.posonlyargs, ParameterKind::Positional)
        .chain(group(&list.args, ParameterKind::Either))
        .chain(list.vararg.as_deref().map(|rest| (rest, None, ParameterKind::Rest)))
        .chain(group(&list.kwonlyargs, ParameterKind::Keyword))
        .chain(list.kwarg.as_deref().map(|keywords| (keywords, None, ParameterKind::Keywords)))
}
