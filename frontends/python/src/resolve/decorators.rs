//! What the decorators of a function say.

use ruff_python_ast::{self as ast, Expr};

use super::scope::Scope;
use super::spelt_out::COMPUTED;
use super::syntax::{head, last_name, string_literal};
use super::tree::{self, Binding, Body, Dispatch, FunctionKind, Special};

#[derive(Default)]
pub(super) struct Decorators<'a> {
    /// What `@property`, `@classmethod` or `@staticmethod` makes of a method.
    pub kind: Option<FunctionKind>,
    pub is_abstract: bool,
    pub is_final: bool,
    pub dispatch: Dispatch,
    /// The body that `@extern` or `@intrinsic` gives.
    pub body: Option<Body>,
    pub export: Option<String>,
    pub wraps: Option<&'a Expr>,
    /// Those that the program defines, outermost first. They are called when the definition runs.
    pub calls: Vec<&'a Expr>,
}

fn stub_decorator(function: &ast::StmtFunctionDef) -> Option<&Expr> {
    let mut decorators = function.decorator_list.iter().map(|decorator| &decorator.expression);
    decorators.find(|decorator| last_name(decorator) == Some("overload"))
}

/// Whether it is a program's `@overload`, which only describes the definition that follows.
pub(super) fn is_stub(function: &ast::StmtFunctionDef) -> bool {
    stub_decorator(function).is_some()
}

/// "setter" or "deleter", if it is that of a property.
pub(super) fn accessor(function: &ast::StmtFunctionDef) -> Option<&str> {
    function.decorator_list.iter().find_map(|decorator| accessor_named(&decorator.expression, function))
}

fn accessor_named<'a>(decorator: &'a Expr, function: &ast::StmtFunctionDef) -> Option<&'a str> {
    let attribute = decorator.as_attribute_expr()?;
    let is_of_it = attribute.value.as_name_expr().is_some_and(|name| name.id == function.name.id);
    Some(attribute.attr.as_str()).filter(|&kind| is_of_it && matches!(kind, "setter" | "deleter"))
}

impl Scope<'_> {
    pub fn decorators<'a>(&mut self, function: &'a ast::StmtFunctionDef, is_method: bool) -> Decorators<'a> {
        let mut found = Decorators::default();
        for ast::Decorator { expression, .. } in &function.decorator_list {
            let arguments = expression.as_call_expr().map(|call| &call.arguments.args[..]);
            let text = arguments.and_then(<[_]>::first).and_then(string_literal).map(str::to_owned);
            let is_bare = arguments.is_none();
            let mut make = |kind| found.kind.replace(kind).is_none() && is_method && is_bare;
            let is_understood = match (self.special(head(expression)), text) {
                _ if accessor_named(expression, function).is_some() => make(FunctionKind::Method),
                (Some(Special::Property), _) => make(FunctionKind::Property),
                (Some(Special::ClassMethod), _) => make(FunctionKind::ClassMethod),
                (Some(Special::StaticMethod), _) => make(FunctionKind::Plain),
                (Some(Special::AbstractMethod), _) => {
                    !std::mem::replace(&mut found.is_abstract, true) && is_bare
                }
                (Some(special @ (Special::Dynamic | Special::PerClass)), _) => {
                    found.dispatch =
                        if special == Special::Dynamic { Dispatch::OnProtocols } else { Dispatch::OnClasses };
                    is_bare
                }
                (Some(special @ (Special::Extern | Special::Export)), text) if !self.is_library() => {
                    let is_named = text.is_some()
                        && expression.as_call_expr().is_some_and(|call| call.arguments.len() == 1);
                    let name = text.unwrap_or_else(|| function.name.to_string());
                    let is_first = found.body.is_none() && found.export.is_none();
                    match special {
                        Special::Extern => found.body = Some(Body::Foreign(name)),
                        _ => found.export = Some(name),
                    }
                    is_first && (is_bare || is_named) && !is_method
                }
                (Some(Special::Intrinsic), Some(name)) if !self.is_library() => {
                    let body = expression.as_call_expr().and_then(|call| self.op_body(name, call));
                    body.is_some_and(|body| found.body.replace(body).is_none())
                }
                (Some(Special::Extern), Some(symbol)) => {
                    let is_pure = expression
                        .as_call_expr()
                        .is_some_and(|call| call.arguments.find_keyword("pure").is_some());
                    found.body.replace(Body::Extern { symbol, is_pure }).is_none()
                }
                (Some(Special::Intrinsic), Some(name)) => {
                    let faults = arguments.unwrap_or_default()[1..].iter().filter_map(|fault| {
                        match self.peek(fault) {
                            Some(Binding::Function(fault)) => Some(fault),
                            _ => None,
                        }
                    });
                    found.body.replace(Body::Intrinsic { name, faults: faults.collect() }).is_none()
                }
                (Some(Special::FinalDecorator), _) => {
                    found.is_final = true;
                    is_bare
                }
                (Some(Special::Overload | Special::Inert), _) => is_bare,
                (Some(Special::CachedProperty), _) => function.name.starts_with(COMPUTED),
                (Some(Special::Wraps), _) if let Some([wrapped]) = arguments => {
                    found.wraps.replace(wrapped).is_none() && self.is_in_function()
                }
                (Some(_), _) => false,
                (None, _) => {
                    found.calls.push(expression);
                    let attribute = expression.as_attribute_expr().map(|attribute| attribute.attr.as_str());
                    !(is_method && matches!(attribute, Some("setter" | "getter" | "deleter")))
                }
            };
            if !is_understood {
                self.unsupported_decorator(expression);
            }
        }
        let is_static = function
            .decorator_list
            .first()
            .is_some_and(|first| self.special(&first.expression) == Some(Special::StaticMethod));
        if let Some(&call) =
            found.calls.first().filter(|_| found.kind.is_some() && !is_static || found.is_abstract)
        {
            self.unsupported(
                call,
                "a decorator of your own on a class method, an abstract method or a property is",
            );
        }
        found
    }

    /// Refuses a function that was taken for a stub, if its `overload` turns out not to be that of `typing`.
    pub fn confirm_stub(&mut self, function: &ast::StmtFunctionDef) {
        if let Some(decorator) = stub_decorator(function)
            && !matches!(self.peek(decorator), Some(Binding::Special(Special::Overload) | Binding::Refused))
        {
            self.unsupported(decorator, "an `@overload` other than that of `typing` is");
        }
    }

    pub fn unsupported_decorator(&mut self, decorator: &Expr) {
        let name = self.text_of(head(decorator));
        self.unsupported(head(decorator), format!("here, the decorator `@{name}` is"));
    }

    /// `function` after the decorators. They are evaluated from the top, and called from the bottom.
    pub fn decorated(
        &mut self,
        calls: &[&Expr],
        function: impl FnOnce(&mut Self) -> tree::Expr,
    ) -> tree::Expr {
        let decorators: Vec<tree::Expr> = calls.iter().map(|call| self.expression(call)).collect();
        decorators.into_iter().rfold(function(self), |inner, decorator| decorator.call([inner]))
    }
}
