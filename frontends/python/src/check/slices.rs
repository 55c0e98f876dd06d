//! Slices. The library's sequences take their three parts, and a program's classes take a `slice`.

use super::arguments::Operand;
use super::body::BodyChecker;
use super::tree::Expr;
use super::types::Type;
use crate::error::Span;
use crate::resolve::tree as source;

/// The methods for items, each with the library's one for slices and what a type that has neither cannot do.
const METHODS: [(&str, &str, &str); 3] = [
    ("__getitem__", "_slice", "cannot be sliced"),
    ("__setitem__", "_set_slice", "has no slices that can be assigned"),
    ("__delitem__", "_delete_slice", "has no slices that can be deleted"),
];

impl<'p> BodyChecker<'_, 'p> {
    /// Reads, assigns or deletes `object[start:stop:step]`, as `method` says. An assignment has a `value`.
    pub fn slice(
        &mut self,
        object: Expr,
        method: &'static str,
        parts: &'p [source::Expr],
        value: Option<Expr>,
        span: Span,
    ) -> Expr {
        let mut setup = Vec::new();
        let object = self.hold_place(object, &mut setup);
        let parts = parts.iter().map(|part| self.expression(part)).collect();
        self.slice_by_parts(object, method, parts, value, span).after(setup)
    }

    fn slice_by_parts(
        &mut self,
        object: Expr,
        method: &'static str,
        parts: Vec<Expr>,
        value: Option<Expr>,
        span: Span,
    ) -> Expr {
        let Some(&(_, of_library, problem)) = METHODS.iter().find(|row| row.0 == method) else {
            return Expr::error(span);
        };
        let members = self.checker.types.members(object.ty);
        let takes_slice = members.into_iter().any(|ty| self.takes_slice(ty, method));
        if takes_slice && self.member_without(object.ty, method).is_none() {
            let slice = self.call_builtin("_slice_of", parts, span);
            return self.call_special(object, method, [slice].into_iter().chain(value).collect(), span);
        }
        let object = self.able_to(object, of_library, problem, span);
        self.call_special(object, of_library, parts.into_iter().chain(value).collect(), span)
    }

    /// What the library's method `name` for slices does, if the receiver's own method for items takes a `slice`.
    pub fn slice_by_own_method(
        &mut self,
        receiver: &Expr,
        name: &str,
        operands: &[Operand<'p>],
        span: Span,
    ) -> Option<Expr> {
        let &(method, ..) =
            METHODS.iter().find(|row| row.1 == name).filter(|row| self.takes_slice(receiver.ty, row.0))?;
        let mut parts: Vec<Expr> = operands.iter().map(|operand| operand.value.clone()).collect();
        let value = parts.split_off(3).pop();
        self.attempt(|body| body.slice_by_parts(receiver.clone(), method, parts, value, span))
    }

    fn takes_slice(&mut self, ty: Type, method: &'static str) -> bool {
        let Some(guide) = self.find_method(ty, method) else { return false };
        !self.checker.is_library(self.checker.program.function(guide.function).span)
    }

    /// The same for `object[index]`, where the index may be a `slice`.
    pub fn call_with_index(
        &mut self,
        object: Expr,
        method: &'static str,
        index: Expr,
        value: Option<Expr>,
        span: Span,
    ) -> Expr {
        let class = Some(self.checker.program.builtin_class("slice"));
        let may_be_slice = self
            .checker
            .types
            .members(index.ty)
            .into_iter()
            .any(|ty| self.checker.types.object_class(ty) == class);
        if !may_be_slice
            || self.checker.types.members(object.ty).into_iter().any(|ty| self.takes_slice(ty, method))
        {
            return self.call_special(object, method, [index].into_iter().chain(value).collect(), span);
        }
        let mut setup = Vec::new();
        let object = self.hold_place(object, &mut setup);
        let result = self.by_member(index, &mut |body, index| {
            if body.checker.types.object_class(index.ty) != class {
                return body.call_with_index(object.clone(), method, index, value.clone(), span);
            }
            let (bounds, mut setup) = (body.call_builtin("_bounds_of", vec![index], span), Vec::new());
            let parts = body.held_items(bounds, &mut setup);
            body.slice_by_parts(object.clone(), method, parts, value.clone(), span).after(setup)
        });
        result.after(setup)
    }

    pub fn delete_item(&mut self, object: &'p source::Expr, index: &'p source::Expr, span: Span) -> Expr {
        let object = self.expression(object);
        if let source::ExprKind::Slice(parts) = &index.kind {
            return self.slice(object, "__delitem__", &parts[..], None, span);
        }
        let (object, index) = (
            self.able_to(object, "__delitem__", "has no items that can be deleted", span),
            self.expression(index),
        );
        self.call_with_index(object, "__delitem__", index, None, span)
    }
}
