//! Function definitions: decorators, signatures, and the variables of the body.

use std::cell::OnceCell;
use std::ops::Range;

use ruff_python_ast::{self as ast, Expr};

use super::Resolver;
use super::assignments::Assignments;
use super::classes::misplaced_annotation;
use super::delegation::delegates_first;
use super::scope::{Meaning, Scope};
use super::tree::{
    Binding, Body, ClassDefId, DefaultValue, ExprKind, FunctionDef, FunctionDefId, FunctionHead, GlobalDefId,
    Parameter, Special, TypeExpr, TypeExprKind, TypeParameter,
};
use crate::error::{Error, Span};
use crate::ids::Table;

/// Defaults that the definition evaluates when it runs, with the variables that keep them.
pub(super) type StoredDefaults<'a> = Vec<(GlobalDefId, &'a Expr)>;

impl Resolver {
    pub(super) fn declare_function(
        &mut self,
        name: &str,
        span: Span,
        class: Option<ClassDefId>,
        text: Range<usize>,
    ) -> FunctionDefId {
        let (name, definition) = (name.to_owned(), OnceCell::new());
        self.program.functions.push(FunctionHead {
            name,
            span,
            class,
            next_overload: None,
            is_overloaded: false,
            text,
            definition,
        })
    }

    /// Chains a library function to the earlier one of its name, and says whether there is one.
    pub(super) fn link_overload(&mut self, id: FunctionDefId) -> bool {
        let function = &self.program.functions[id];
        if !self.program.is_library(function.span.module) {
            return false;
        }
        let previous =
            self.last_overloads.insert((function.span.module, function.class, function.name.clone()), id);
        let Some(previous) = previous else { return false };
        self.program.functions[previous].next_overload = Some(id);
        self.program.functions[previous].is_overloaded = true;
        self.program.functions[id].is_overloaded = true;
        true
    }
}

impl FunctionDef {
    /// The definition of a function that takes nothing and returns `None`.
    pub(super) fn new(head: &FunctionHead, body: Body) -> FunctionDef {
        FunctionDef {
            name: head.name.clone(),
            span: head.span,
            class: head.class,
            type_parameters: Vec::new(),
            parameters: Vec::new(),
            result: TypeExpr { kind: TypeExprKind::None, span: head.span },
            locals: Table::default(),
            body,
            delegates_first: false,
            is_incomplete: false,
        }
    }
}

impl Scope<'_> {
    /// Resolves a `def`, which cannot be called before the module's statement number `first_run`.
    pub fn function<'a>(
        &mut self,
        id: FunctionDefId,
        function: &'a ast::StmtFunctionDef,
        first_run: usize,
    ) -> (FunctionDef, StoredDefaults<'a>) {
        let head = &self.program.functions[id];
        let errors_before = self.notes.errors.len();
        let skipped = self.notes.skipped_body(head.span);
        let statements = if skipped.is_some() { &[] } else { &function.body[..] };
        let assignments = Assignments::of(statements);
        let mut scope = Scope::new(self.program, self.notes, self.module, self.position);
        scope.class = self.class;
        scope.type_parameters = self.type_parameters.clone();
        let special_body = scope.decorated_body(function);
        if function.is_async {
            scope.unsupported(&function.name, "`async` functions are");
        } else if assignments.yields {
            scope.unsupported(&function.name, "generators are");
        }
        if let Some(variadic) = function.parameters.vararg.as_ref().or(function.parameters.kwarg.as_ref()) {
            scope.unsupported(&**variadic, "`*args` and `**kwargs` are");
        }
        if scope.class.is_some()
            && function.parameters.posonlyargs.len() + function.parameters.args.len() == 0
            && scope.notes.errors.len() == errors_before
        {
            let message = format!("the method `{}` needs a `self` parameter", function.name);
            scope.report(Error::new(scope.span(&function.name), message));
        }
        let mut stored = Vec::new();
        if scope.notes.errors.len() > errors_before {
            let result = TypeExpr { kind: TypeExprKind::Refused, span: head.span };
            return (
                FunctionDef { result, is_incomplete: true, ..FunctionDef::new(head, Body::Refused) },
                stored,
            );
        }
        let type_parameters = scope.declare_type_parameters(function.type_params.as_deref());
        let parameters = scope.parameters(id, function, &mut stored);
        let result = scope.result_annotation(function, &assignments);

        scope.position = first_run;
        scope.is_in_function = true;
        for parameter in &parameters {
            let local = scope.add_local(&parameter.name);
            scope.locals[local].annotation = parameter.annotation.clone();
        }
        scope.declare_locals(id, &assignments);
        let raise = skipped.map(|reason| Body::Statements(vec![scope.raise_skipped(reason, head.span)]));
        let body = special_body.or(raise).unwrap_or_else(|| Body::Statements(scope.block(statements)));
        let locals = scope.into_locals();
        let is_incomplete = self.notes.errors.len() > errors_before;
        let delegates_first = function.name.as_str() == "__init__"
            && parameters.first().is_some_and(|receiver| delegates_first(statements, &receiver.name));
        let plain = FunctionDef::new(head, body);
        (
            FunctionDef {
                type_parameters,
                parameters,
                result,
                locals,
                delegates_first,
                is_incomplete,
                ..plain
            },
            stored,
        )
    }

    /// The body that `@extern` or `@intrinsic` gives. Decorators that change nothing are passed over.
    fn decorated_body(&mut self, function: &ast::StmtFunctionDef) -> Option<Body> {
        let mut body = None;
        for decorator in &function.decorator_list {
            let (name, arguments) = match &decorator.expression {
                Expr::Call(call) => (&*call.func, &call.arguments.args[..]),
                name => (name, &[][..]),
            };
            let text =
                arguments.first().and_then(Expr::as_string_literal_expr).map(|text| text.value.to_string());
            let errors_before = self.notes.errors.len();
            match (self.meaning(name, true), text) {
                (Some(Meaning::Item(Binding::Special(Special::Extern))), Some(symbol)) => {
                    body = Some(Body::Extern(symbol))
                }
                (Some(Meaning::Item(Binding::Special(Special::Intrinsic))), Some(name)) => {
                    let faults = arguments[1..].iter().filter_map(|fault| match self.meaning(fault, true) {
                        Some(Meaning::Item(Binding::Function(fault))) => Some(fault),
                        _ => None,
                    });
                    body = Some(Body::Intrinsic { name, faults: faults.collect() });
                }
                (Some(Meaning::Item(Binding::Special(Special::Overload))), _) if self.is_library() => {}
                (Some(Meaning::Item(Binding::Special(Special::FinalDecorator | Special::Override))), _)
                    if !decorator.expression.is_call_expr() => {}
                _ => {
                    self.notes.errors.truncate(errors_before);
                    self.unsupported_decorator(decorator);
                }
            }
        }
        body
    }

    pub fn unsupported_decorator(&mut self, decorator: &ast::Decorator) {
        let name = decorator.expression.as_call_expr().map_or(&decorator.expression, |call| &call.func);
        let span = self.span(name);
        let name = self.program.modules[self.module].text[span.start as usize..span.end as usize].to_owned();
        self.report(Error::unsupported(span, format!("the decorator `@{name}` is")));
    }

    pub fn declare_type_parameters(&mut self, parameters: Option<&ast::TypeParams>) -> Vec<TypeParameter> {
        let mut declared = Vec::new();
        for parameter in parameters.iter().flat_map(|parameters| &parameters.type_params) {
            let bound = match parameter {
                ast::TypeParam::TypeVar(variable)
                    if variable.default.is_none()
                        && !variable.bound.as_deref().is_some_and(Expr::is_tuple_expr) =>
                {
                    variable.bound.as_deref().map(|bound| self.annotation(bound, false))
                }
                _ => {
                    self.unsupported(parameter, "this kind of type parameter is");
                    None
                }
            };
            declared.push(TypeParameter { name: parameter.name().to_string(), bound });
            self.type_parameters.push(parameter.name().to_string());
        }
        declared
    }

    fn parameters<'a>(
        &mut self,
        id: FunctionDefId,
        function: &'a ast::StmtFunctionDef,
        stored: &mut StoredDefaults<'a>,
    ) -> Vec<Parameter> {
        let list = &function.parameters;
        let groups =
            [(&list.posonlyargs, true, false), (&list.args, true, true), (&list.kwonlyargs, false, true)];
        let mut parameters: Vec<Parameter> = Vec::new();
        for (group, by_position, by_keyword) in groups {
            for parameter in group {
                let (name, span) = (self.mangled(parameter.name()), self.span(parameter.name()));
                if parameters.iter().any(|earlier| earlier.name == name) {
                    self.report(Error::new(span, format!("the parameter `{name}` is declared twice")));
                }
                let annotation = parameter.annotation().map(|annotation| self.annotation(annotation, true));
                let annotation = match annotation {
                    _ if self.class.is_some() && parameters.is_empty() => None,
                    Some(annotation) => Some(annotation),
                    None => {
                        let message =
                            format!("the parameter `{name}` of `{}` needs a type annotation", function.name);
                        self.report(
                            Error::new(span, message)
                                .with_help(format!("write, for instance, `{name}: int`")),
                        );
                        Some(TypeExpr { kind: TypeExprKind::Refused, span })
                    }
                };
                let default = parameter.default().map(|value| {
                    if is_literal(value) {
                        return DefaultValue::Literal(self.expression(value));
                    }
                    if !self.type_parameters.is_empty() {
                        self.unsupported(value, "in generic code, a default that is not a literal is");
                        return DefaultValue::Literal(super::tree::Expr { kind: ExprKind::Refused, span });
                    }
                    let global = self.program.add_global(
                        format!("{}.{name}", self.program.qualified_name(&self.program.functions[id])),
                        span,
                        annotation.clone(),
                    );
                    stored.push((global, value));
                    DefaultValue::Stored(global)
                });
                parameters.push(Parameter { name, span, by_position, by_keyword, annotation, default });
            }
        }
        parameters
    }

    /// A function with no result annotation returns `None`, provided that it returns no value.
    fn result_annotation(&mut self, function: &ast::StmtFunctionDef, assignments: &Assignments) -> TypeExpr {
        let span = self.span(&function.name);
        match &function.returns {
            Some(annotation) => self.annotation(annotation, true),
            None if assignments.returns_a_value => {
                let message = format!("`{}` returns a value, so it needs a result annotation", function.name);
                self.report(Error::new(span, message).with_help("write, for instance, `-> int`"));
                TypeExpr { kind: TypeExprKind::Refused, span }
            }
            None => TypeExpr { kind: TypeExprKind::None, span },
        }
    }

    fn declare_locals(&mut self, id: FunctionDefId, assignments: &Assignments) {
        for name in &assignments.late_declarations {
            self.report(Error::new(
                self.span(*name),
                format!("`{name}` is used before its `global` declaration"),
            ));
        }
        for (&name, range) in &assignments.declared_global {
            if self.local_names.contains_key(name) {
                self.report(Error::new(self.span(range), format!("`{name}` is both a parameter and global")));
            }
            if let Some(&Binding::Global(global)) = self.program.modules[self.module].names.get(name)
                && assignments.variables.contains_key(name)
                && self.type_parameters.is_empty()
            {
                self.notes.assigned_globals.push((global, id));
            }
        }
        let refused = assignments.definitions.keys().chain(&assignments.captured);
        self.refused_names = refused.map(|&name| name.to_owned()).collect();
        for &name in assignments.variables.keys() {
            let mangled = self.mangled(name);
            if !assignments.declared_global.contains_key(name) && !self.local_names.contains_key(&mangled) {
                self.add_local(&mangled);
            }
        }
        for annotated in &assignments.annotated {
            if annotated.target.is_attribute_expr() && self.class.is_none() {
                self.report(misplaced_annotation(self.span(&*annotated.target)));
            }
            let Expr::Name(target) = &*annotated.target else { continue };
            let Some(&local) = self.local_names.get(&self.mangled(&target.id)) else {
                let message = format!("`{}` is global, so it cannot be annotated here", target.id);
                self.report(Error::new(self.span(target), message).with_help("annotate it at the top level"));
                continue;
            };
            let declaration = self.declaration(&annotated.annotation, false);
            let earlier = self.locals[local].annotation.take();
            self.locals[local].annotation =
                self.notes.merge_annotations(&target.id, earlier, declaration.annotation);
            if declaration.is_final {
                self.final_locals.insert(local, self.span(target));
            }
        }
    }
}

fn is_literal(value: &Expr) -> bool {
    match value {
        Expr::UnaryOp(unary) => unary.op == ast::UnaryOp::USub && unary.operand.is_number_literal_expr(),
        _ => value.is_literal_expr(),
    }
}
