//! The library's intrinsics that go through the members of a class. They serve `copy` and `getattr`, and are called
//! where a value is of exactly its type's class.

use super::body::BodyChecker;
use super::members::{Access, Operation};
use super::tree::{Conversion, Expr, ExprKind, Statement};
use super::types::{Type, TypeKind};
use crate::error::Span;
use crate::resolve::operators::EQUAL;
use crate::resolve::tree::{ClassDefId, Member};

impl<'p> BodyChecker<'_, 'p> {
    /// Expands a call of the intrinsic `name`, or gives the arguments back if it is not one of these.
    pub fn reflect(&mut self, name: &str, arguments: Vec<Expr>, span: Span) -> Result<Expr, Vec<Expr>> {
        if !name.starts_with("reflect.") {
            return Err(arguments);
        }
        let mut setup = Vec::new();
        let arguments: Vec<Expr> =
            arguments.into_iter().map(|argument| self.hold(argument, &mut setup)).collect();
        let class = self.checker.types.object_class(arguments[0].ty);
        let value = match (name, &arguments[..]) {
            // A literal rules out the branch that it does not take.
            ("reflect.is_of_program", _) => {
                return Ok(Expr::bool(
                    class.is_some_and(|class| !self.checker.is_library_class(class)),
                    span,
                ));
            }
            ("reflect.is_bound", [value]) => {
                return Ok(Expr::bool(
                    matches!(self.checker.types.kind(value.ty), TypeKind::Bound(..)),
                    span,
                ));
            }
            ("reflect.rebind", [method, function])
                if let TypeKind::Bound(object, _) = *self.checker.types.kind(method.ty) =>
            {
                let object = method.clone().converted(Conversion::Reinterpret, object);
                self.call_special(function.clone(), "__call__", vec![object], span)
                    .converted(Conversion::Reinterpret, method.ty)
            }
            ("reflect.map_items", [tuple, function]) => {
                let items = self.held_items(tuple.clone(), &mut setup).into_iter();
                let items = items
                    .map(|item| self.call_special(function.clone(), "__call__", vec![item], span))
                    .collect();
                self.tuple_of(items, span)
            }
            ("reflect.copy_fields", [source, target, function]) => {
                setup.extend(self.copy_fields(source, target, function, span));
                Expr::none(span)
            }
            ("reflect.member", [object, name]) => self.by_name(object, name, None, span),
            ("reflect.set_member", [object, name, value]) => self.by_name(object, name, Some(value), span),
            _ => unreachable!("the library names the unknown intrinsic `{name}`"),
        };
        Ok(value.after(setup))
    }

    fn ancestors_of(&self, ty: Type) -> Vec<ClassDefId> {
        self.checker
            .types
            .object_class(ty)
            .map_or(Vec::new(), |class| self.checker.hierarchy.order(class).to_vec())
    }

    /// Of the fields of the library's classes, it takes only an exception's arguments.
    fn copy_fields(&mut self, source: &Expr, target: &Expr, function: &Expr, span: Span) -> Vec<Statement> {
        let (program, mut statements, ancestors) =
            (self.checker.program, Vec::new(), self.ancestors_of(source.ty));
        let mut names = indexmap::IndexSet::new();
        for &owner in ancestors.iter().rev() {
            let is_copied = |name: &&String| {
                !self.checker.is_library_class(owner) || matches!(name.as_str(), "_message_" | "_arguments_")
            };
            names.extend(program.classes[owner].fields.keys().filter(is_copied));
        }
        for name in names {
            let found = self.checker.hierarchy.find(ancestors[0], name);
            let Some(field) = self.field_of(found, source.ty, name) else { continue };
            let Some(ty) = self.checker.fixed_slot_type(field, None) else { continue };
            let object = Box::new(source.clone());
            let value = Expr::new(ExprKind::Field { object: object.clone(), field }, ty, span);
            let is_own = found.field.is_some_and(|(owner, _)| !self.checker.is_library_class(owner));
            let value = if is_own {
                self.call_special(function.clone(), "__call__", vec![value], span)
            } else {
                value
            };
            let then =
                vec![Statement::SetField { object: target.clone(), field, value: self.narrowed(value, ty) }];
            let condition = if is_own {
                Expr::new(ExprKind::IsSet { object, field }, Type::BOOL, span)
            } else {
                Expr::bool(true, span)
            };
            statements.push(Statement::If { condition, then, otherwise: Vec::new() });
        }
        statements
    }

    /// Reads or assigns the member that a string names. Only the program's own members are found.
    fn by_name(&mut self, object: &Expr, name: &Expr, value: Option<&Expr>, span: Span) -> Expr {
        let (program, mut names) = (self.checker.program, indexmap::IndexSet::new());
        for owner in
            self.ancestors_of(object.ty).into_iter().filter(|&owner| !self.checker.is_library_class(owner))
        {
            let is_spelt = |member: &Member| !matches!(member, &Member::Method(method) if program.function(method).is_generated);
            let members = program.classes[owner]
                .members
                .iter()
                .filter(|(_, member)| is_spelt(member))
                .map(|(name, _)| name);
            names.extend(
                program.classes[owner].fields.keys().chain(members).filter(|name| !name.contains('.')),
            );
        }
        let result = if value.is_some() { Type::NONE } else { Type::ANY };
        let failure = self.call_builtin(
            "_fail_by_name",
            vec![object.clone(), name.clone(), Expr::bool(value.is_some(), span)],
            span,
        );
        let mut chain = self.narrowed(failure, result);
        for member in names {
            let operation = if value.is_some() { Operation::Set(member) } else { Operation::Get(member) };
            let done = self.attempt(|body| {
                // Which field is meant is not known, so none may learn a wider type from the value.
                let stored = value
                    .and_then(|_| body.stored_in(object.ty, member))
                    .and_then(|slot| body.checker.fixed_slot_type(slot, None));
                let given = value.cloned().map(|value| match stored {
                    Some(ty) => body.coerce(value, ty, |_| String::new()),
                    None => value,
                });
                let operands = given.into_iter().map(Into::into).collect();
                let done = body.perform(
                    Access { is_exact: true, ..operation.into() },
                    object.clone(),
                    operands,
                    None,
                    span,
                );
                body.coerce(done, result, |_| String::new())
            });
            if let Some(done) = done.filter(|done| !done.is_error()) {
                chain = self
                    .compare_values(name.clone(), EQUAL, Expr::str(member, span), span)
                    .choose(done, chain, result);
            }
        }
        chain
    }
}
