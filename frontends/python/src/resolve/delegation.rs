//! Finds whether a constructor calls another `__init__` before any other code can see its object.

use ruff_python_ast::visitor::{self, Visitor};
use ruff_python_ast::{Expr, Stmt};

/// Whether `body` calls some `__init__` unconditionally, and until then uses only the fields of `receiver`.
pub fn delegates_first(body: &[Stmt], receiver: &str) -> bool {
    let mut exposure = Exposure { receiver, is_found: false };
    for statement in body {
        if let Some(call) = statement.as_expr_stmt().and_then(|statement| statement.value.as_call_expr())
            && call.func.as_attribute_expr().is_some_and(|method| method.attr.as_str() == "__init__")
        {
            // `Base.__init__(self)` names the receiver first.
            let names_class = call.func.as_attribute_expr().is_some_and(|method| method.value.is_name_expr());
            let names_receiver = call.arguments.args.first().is_some_and(|first| exposure.is_receiver(first));
            let positional = call.arguments.args.iter().skip(usize::from(names_class && names_receiver));
            positional.for_each(|argument| exposure.visit_expr(argument));
            call.arguments.keywords.iter().for_each(|keyword| exposure.visit_keyword(keyword));
            return !exposure.is_found;
        }
        exposure.visit_stmt(statement);
    }
    false
}

/// Looks for a way in which other code gets the object: as a value, as a receiver, or by a `return`.
struct Exposure<'a> {
    receiver: &'a str,
    is_found: bool,
}

impl Exposure<'_> {
    fn is_receiver(&self, expression: &Expr) -> bool {
        expression.as_name_expr().is_some_and(|name| name.id == self.receiver)
    }
}

impl<'a> Visitor<'a> for Exposure<'_> {
    fn visit_stmt(&mut self, statement: &'a Stmt) {
        self.is_found |= statement.is_return_stmt();
        visitor::walk_stmt(self, statement);
    }

    fn visit_expr(&mut self, expression: &'a Expr) {
        match expression {
            Expr::Name(name) => self.is_found |= name.id == self.receiver || name.id == "super",
            Expr::Call(call)
                if call.func.as_attribute_expr().is_some_and(|method| self.is_receiver(&method.value)) =>
            {
                self.is_found = true;
            }
            Expr::Attribute(field) if self.is_receiver(&field.value) => {}
            _ => visitor::walk_expr(self, expression),
        }
    }
}
