//! Fields, and the messages for members that a type lacks.

use super::body::BodyChecker;
use super::flow::{Path, Step};
use super::hierarchy::Found;
use super::tree::{Expr, ExprKind, SlotId, Statement};
use super::types::Type;
use crate::error::{Error, Span};
use crate::library::{MISSING_OBJECT_MEMBERS, is_listed};
use crate::resolve::tree::Name;

/// A message lists at most this many members.
const MAX_LISTED: usize = 24;

impl<'p> BodyChecker<'_, 'p> {
    /// The member that source code at `name` may use: the library's private ones are its own.
    pub fn visible_member(&mut self, ty: Type, name: &'p Name) -> Option<Found<'p>> {
        let (class, _) = self.checker.class_of(ty)?;
        let found = self.checker.hierarchy.member(class, &name.text)?;
        let defined_at = match found {
            Found::Method(method) => self.checker.program.function(method).span,
            Found::Field { field, .. } => field.span,
            Found::Refused => return Some(found),
        };
        let is_hidden = is_private(&name.text)
            && self.checker.is_library(defined_at)
            && !self.checker.is_library(name.span);
        (!is_hidden).then_some(found)
    }

    pub fn find_field(&mut self, ty: Type, name: &'p str) -> Option<SlotId> {
        let (class, arguments) = self.checker.class_of(ty)?;
        let Found::Field { owner, field } = self.checker.hierarchy.member(class, name)? else { return None };
        let owner = self.checker.class_type(owner, &arguments);
        Some(self.checker.field_slot(owner, name, field))
    }

    /// The slot of the field `name`, for an object of `ty`, which is a member of `whole`.
    fn field(&mut self, ty: Type, whole: Type, name: &'p Name) -> Option<SlotId> {
        let error = match self.visible_member(ty, name) {
            Some(Found::Field { .. }) => return self.find_field(ty, &name.text),
            Some(Found::Refused) => return None,
            Some(Found::Method(method))
                if matches!(
                    self.checker.program.function(method).body,
                    crate::resolve::tree::Body::Refused
                ) =>
            {
                return None;
            }
            Some(Found::Method(_)) => Error::unsupported(
                name.span,
                format!("`{}` is a method; using it other than by calling it is", name.text),
            ),
            None => self.missing_member(ty, whole, name),
        };
        self.report(error);
        None
    }

    pub fn read_field(&mut self, object: Expr, name: &'p Name, path: Option<Path<'p>>, span: Span) -> Expr {
        let object = self.as_declared_if_it_has(object, name);
        let whole = object.ty;
        let value = self.by_member(object, &mut |body, object| match body.field(object.ty, whole, name) {
            Some(field) => Expr::new(
                ExprKind::Field { object: Box::new(object), field },
                body.slot_type(field, name.span),
                span,
            ),
            None => Expr::error(span),
        });
        self.with_assumption(value, path)
    }

    /// `value` is held, since it is used once for each member of the object's type.
    pub fn write_field(
        &mut self,
        object: Expr,
        name: &'p Name,
        value: Expr,
        path: Option<Path<'p>>,
    ) -> Statement {
        let object = self.as_declared_if_it_has(object, name);
        let (whole, span, mut stored) = (object.ty, name.span, Vec::new());
        let store = self.by_member(object, &mut |body, object| {
            let Some(field) = body.field(object.ty, whole, name) else { return Expr::error(span) };
            let value = body.value_for_slot(field, value.clone());
            stored.push(value.ty);
            Expr::none(span).after(vec![Statement::SetField { object, field, value }])
        });
        for (_, assumption) in
            self.flow.assumptions.iter_mut().filter(|(path, _)| path.steps.contains(&Step::Field(&name.text)))
        {
            assumption.is_fresh = false;
        }
        if let Some(path) = path {
            stored.dedup();
            match stored[..] {
                [stored] => self.assume_assigned(path, value.settled_type(), stored),
                _ => self.flow.forget(&path),
            }
        }
        Statement::Evaluate(store)
    }

    /// Drops an assumption about an object if its declared class has the same member.
    pub fn as_declared_if_it_has(&mut self, object: Expr, name: &'p Name) -> Expr {
        let (declared, assumed) = (object.widest_type(), object.ty);
        if declared == assumed {
            return object;
        }
        let mut members = self.checker.types.members(declared);
        members.extend(self.checker.types.members(assumed));
        let mut outcomes = Vec::new();
        for member in members {
            outcomes.push(match self.visible_member(member, name) {
                Some(Found::Field { .. }) => {
                    self.find_field(member, &name.text).map(|slot| vec![self.slot_type(slot, name.span)])
                }
                Some(Found::Method(method)) if self.checker.type_parameter_count(method) == 0 => {
                    let function = self.checker.instance(method, &[]);
                    let function = &self.checker.functions[function];
                    Some(function.parameters.iter().skip(1).copied().chain([function.result]).collect())
                }
                _ => None,
            });
        }
        outcomes.dedup();
        if matches!(outcomes[..], [Some(_)]) { object.widest() } else { object }
    }

    pub fn missing_member(&mut self, ty: Type, whole: Type, name: &Name) -> Error {
        let (program, wanted) = (self.checker.program, &name.text);
        if is_listed(MISSING_OBJECT_MEMBERS, wanted) {
            return inherited_from_object(name);
        }
        if ty != whole {
            let message = format!(
                "`{}` has no member `{wanted}`, and this value is `{}`",
                self.display(ty),
                self.display(whole)
            );
            let test = if ty == Type::NONE { "`is not None`" } else { "`isinstance`" };
            return Error::new(name.span, message).with_help(format!("test it with {test} first"));
        }
        let Some((class, _)) = self.checker.class_of(ty).filter(|_| ty != Type::NONE) else {
            return Error::new(name.span, format!("`{}` has no member `{wanted}`", self.display(ty)));
        };
        let mut members = indexmap::IndexSet::new();
        for owner in self.checker.hierarchy.order(class).iter().map(|&owner| &program.classes[owner]) {
            let is_listed = |member: &&String| {
                !(member.ends_with("__") || is_private(member) && self.checker.is_library(owner.span))
            };
            members.extend(owner.members.keys().filter(is_listed).map(String::as_str));
        }
        let mut listed: Vec<String> =
            members.iter().take(MAX_LISTED).map(|member| format!("`{member}`")).collect();
        if members.len() > MAX_LISTED {
            listed.push(format!("and {} more", members.len() - MAX_LISTED));
        }
        let span = program.classes[class].span;
        let problem = if self.checker.is_library(span) {
            format!("has no member `{wanted}`, or it is not supported yet")
        } else {
            format!("has no member `{wanted}`")
        };
        let has = if listed.is_empty() { String::new() } else { format!("; it has {}", listed.join(", ")) };
        let message = format!(
            "the class `{}` of module `{}` {problem}{has}",
            self.display(ty),
            program.modules[span.module].name
        );
        let error = Error::new(name.span, message).suggesting(wanted, members);
        let owns = |class| program.classes[class].members.contains_key(wanted);
        match self.checker.hierarchy.topmost(class, owns).first().filter(|&&subclass| subclass != class) {
            Some(&subclass) if ty != Type::INT => error.with_help(format!(
                "its subclass `{}` has it; test for that with `isinstance`",
                program.classes[subclass].name
            )),
            _ => error,
        }
    }
}

pub fn inherited_from_object(name: &Name) -> Error {
    Error::unsupported(name.span, format!("using the `{}` that comes from `object` is", name.text))
}

fn is_private(name: &str) -> bool {
    name.starts_with('_') && !name.ends_with("__")
}
