//! The classes that `isinstance`, `issubclass` and `except` test for.

use ruff_python_ast as ast;

use super::scope::{Meaning, Scope};
use super::tree::{Binding, ClassDefId, Expr, ExprKind, TypeExpr, TypeExprKind, TypeTest};
use crate::error::Error;

impl Scope<'_> {
    /// `isinstance(value, wanted)`
    pub fn type_test(&mut self, value: Expr, wanted: &ast::Expr) -> ExprKind {
        let is_static = match wanted {
            ast::Expr::Tuple(_) | ast::Expr::BinOp(_) => true,
            ast::Expr::Subscript(subscript) => matches!(self.peek(&subscript.value), Some(Binding::Class(_))),
            _ => {
                wanted.is_literal_expr()
                    || self.peek(wanted).is_some_and(|binding| !matches!(binding, Binding::Global(_)))
            }
        };
        let mut classes = Vec::new();
        match is_static {
            false => value.tested(TypeTest::InstanceOf(self.boxed(wanted))).kind,
            true if self.tested_classes(wanted, false, &mut classes) => {
                value.tested(TypeTest::Instance(classes)).kind
            }
            true => ExprKind::Refused,
        }
    }

    /// Flattens the second argument of `isinstance`, and says whether it is valid.
    fn tested_classes(
        &mut self,
        wanted: &ast::Expr,
        is_in_union: bool,
        classes: &mut Vec<ClassDefId>,
    ) -> bool {
        match wanted {
            ast::Expr::Tuple(tuple) if !is_in_union => {
                return tuple.elts.iter().all(|item| self.tested_classes(item, false, classes));
            }
            ast::Expr::BinOp(union) if union.op == ast::Operator::BitOr => {
                return self.tested_classes(&union.left, true, classes)
                    && self.tested_classes(&union.right, true, classes);
            }
            ast::Expr::NoneLiteral(_) if is_in_union => classes.push(self.program.builtin_class("_NoneType")),
            _ => match self.meaning(wanted, true) {
                Some(Meaning::Item(Binding::Class(class))) => classes.push(class),
                Some(Meaning::Item(Binding::Alias(alias)))
                    if self.program.aliases[alias].is_assigned
                        && self.aliased_classes(&self.program.aliases[alias].value, classes) => {}
                Some(Meaning::Item(Binding::Refused)) => return false,
                _ => {
                    let message = "`isinstance` needs the name of a class, or a tuple or union of such names";
                    self.report(Error::new(self.span(wanted), message));
                    return false;
                }
            },
        }
        true
    }

    fn aliased_classes(&self, ty: &TypeExpr, classes: &mut Vec<ClassDefId>) -> bool {
        match &ty.kind {
            TypeExprKind::None => classes.push(self.program.builtin_class("_NoneType")),
            TypeExprKind::Class(class, arguments)
                if arguments.iter().all(|each| matches!(each.kind, TypeExprKind::Omitted)) =>
            {
                classes.push(*class)
            }
            TypeExprKind::Union(members) => {
                return members.iter().all(|member| self.aliased_classes(member, classes));
            }
            _ => return false,
        }
        true
    }
}
