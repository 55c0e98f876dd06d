//! Takes apart the parser's tree, by spelling alone.

use ruff_python_ast::{self as ast, Expr, Stmt};

/// The end of a name or dotted name. It is all that can be known of it before names have meanings.
pub(super) fn last_name(expression: &Expr) -> Option<&str> {
    match expression {
        Expr::Name(name) => Some(&name.id),
        Expr::Attribute(attribute) => Some(&attribute.attr),
        _ => None,
    }
}

/// The name of a decorator, without its arguments.
pub(super) fn head(decorator: &Expr) -> &Expr {
    decorator.as_call_expr().map_or(decorator, |call| &call.func)
}

/// `head[arguments]`, or an expression alone.
pub(super) fn split_subscript(expression: &Expr) -> (&Expr, Option<&[Expr]>) {
    match expression {
        Expr::Subscript(subscript) => match &*subscript.slice {
            Expr::Tuple(tuple) => (&subscript.value, Some(&tuple.elts)),
            single => (&subscript.value, Some(std::slice::from_ref(single))),
        },
        _ => (expression, None),
    }
}

/// The name, value and annotation of `name = value` or `name: annotation = value`.
pub(super) fn simple_assignment(statement: &Stmt) -> Option<(&str, &Expr, Option<&Expr>)> {
    match statement {
        Stmt::Assign(assign) if let [Expr::Name(name)] = &assign.targets[..] => {
            Some((&name.id, &assign.value, None))
        }
        Stmt::AnnAssign(assign) => {
            Some((&assign.target.as_name_expr()?.id, assign.value.as_deref()?, Some(&assign.annotation)))
        }
        _ => None,
    }
}

pub(super) fn string_literal(expression: &Expr) -> Option<&str> {
    Some(expression.as_string_literal_expr()?.value.to_str())
}

/// The items of a list or a tuple.
pub(super) fn items(expression: &Expr) -> Option<&[Expr]> {
    match expression {
        Expr::List(ast::ExprList { elts, .. }) | Expr::Tuple(ast::ExprTuple { elts, .. }) => Some(elts),
        _ => None,
    }
}
