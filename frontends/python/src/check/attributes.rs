//! Members that a program names, and the fields and attributes of classes that hold values.

use super::arguments::Operand;
use super::body::BodyChecker;
use super::flow::{Path, Step};
use super::hierarchy::Found;
use super::members::{Access, Operation};
use super::tree::{Expr, ExprKind, SlotId, Statement, Storage};
use super::types::Type;
use crate::error::{Error, Span};
use crate::resolve::tree::{self as source, Argument, AttributeKind, ClassDefId, Member, Name};

impl<'p> BodyChecker<'_, 'p> {
    /// What a name that the program spells out means for `ty`, or for the class that `ty` is.
    pub fn named_member(&mut self, ty: Type, name: &'p Name) -> Option<Found<'p>> {
        let (class, is_class) = self
            .checker
            .class_named(ty)
            .map_or((self.checker.class_of(ty).map(|(class, _)| class), false), |class| (Some(class), true));
        let mut found = class.map(|class| self.checker.hierarchy.find(class, &name.text)).unwrap_or_default();
        found.field = found.field.filter(|_| !is_class);
        let is_hidden = !self.checker.is_library(name.span) && self.is_private_to_library(found, &name.text);
        let is_implied = |body: &mut Self| match is_class {
            true => {
                body.checker.class_has(ty, &name.text)
                    || body.checker.is_library(name.span) && body.checker.has_member(ty, &name.text)
            }
            false => body.checker.has_member(ty, &name.text),
        };
        (!is_hidden && (found.exists() || is_implied(self))).then_some(found)
    }

    pub fn is_private_to_library(&self, found: Found<'p>, name: &str) -> bool {
        let owner = found.member.map(|(owner, _)| owner).or(found.field.map(|(owner, _)| owner));
        is_private(name) && owner.is_none_or(|owner| self.checker.is_library_class(owner))
    }

    /// Reports the first member of the value's type that lacks `name`. Returns what the others have.
    fn require_member(&mut self, object: &Expr, name: &'p Name) -> Option<Vec<Found<'p>>> {
        let mut all = Vec::new();
        if object.ty == Type::ANY
            && self.as_dynamic(Expr::placeholder(object.ty, object.span), &name.text).is_ok()
        {
            return Some(all);
        }
        for member in self.checker.types.members(object.ty).into_iter().filter(|_| !object.is_error()) {
            let Some(found) = self.named_member(member, name) else {
                let error = self.missing_member(member, object.ty, &name.text, name.span);
                self.report(error);
                return None;
            };
            all.push(found);
        }
        let is_refused = all.iter().any(|found| matches!(found.member, Some((_, Member::Refused))));
        (!object.is_error() && !is_refused).then_some(all)
    }

    fn explicit(&self, operation: Operation<'p>, name: &Name) -> Access<'p> {
        Access {
            is_explicit: !(name.text.ends_with("__") && self.checker.is_library(name.span)),
            ..operation.into()
        }
    }

    pub fn method_call(
        &mut self,
        receiver: &'p source::Expr,
        name: &'p Name,
        arguments: &'p [Argument],
        expected: Option<Type>,
        span: Span,
    ) -> Expr {
        let object = self.expression(receiver);
        if object.is_error() {
            return self.abandon(arguments, span);
        }
        let object = self.as_declared_if_it_has(object, name);
        let Some(found) = self.require_member(&object, name) else { return self.abandon(arguments, span) };
        // What is stored may have been narrowed, and has parameters of its own.
        if !found.is_empty()
            && found.iter().all(|found| {
                found.field.is_some() && found.member.is_none() || self.is_property(found.member)
            })
        {
            let path = self.path(receiver).map(|path| path.with(Step::Field(&name.text)));
            let value = self.read_attribute(object, name, path, name.span);
            return self.value_call(value, arguments, expected, span);
        }
        self.call_member(self.explicit(Operation::Call(&name.text), name), object, arguments, expected, span)
    }

    pub fn read_attribute(
        &mut self,
        object: Expr,
        name: &'p Name,
        path: Option<Path<'p>>,
        span: Span,
    ) -> Expr {
        let object = self.as_declared_if_it_has(object, name);
        if self.require_member(&object, name).is_none() {
            return Expr::error(span);
        }
        let value =
            self.invoke(self.explicit(Operation::Get(&name.text), name), object, Vec::new(), None, name.span);
        self.with_assumption(Expr { span, ..value }, path)
    }

    /// `value` is held, since it is evaluated before the object.
    pub fn write_attribute(
        &mut self,
        object: Expr,
        name: &'p Name,
        value: Expr,
        path: Option<Path<'p>>,
    ) -> Statement {
        let object = self.as_declared_if_it_has(object, name);
        let (ty, assigned) = (object.ty, value.settled_type());
        let store = match self.require_member(&object, name) {
            Some(_) => self.invoke(
                self.explicit(Operation::Set(&name.text), name),
                object,
                vec![value.into()],
                None,
                name.span,
            ),
            None => Expr::error(name.span),
        };
        for (_, assumption) in
            self.flow.assumptions.iter_mut().filter(|(path, _)| path.steps.contains(&Step::Field(&name.text)))
        {
            assumption.is_fresh = false;
        }
        if let Some(path) = path {
            match self.stored_in(ty, &name.text).and_then(|slot| self.checker.slots[slot].ty) {
                Some(stored) => self.assume_assigned(path, assigned, stored),
                None => self.forget(&path),
            }
        }
        Statement::Evaluate(store)
    }

    /// The slot that an assignment to a member of `ty` goes to, unless it may run a setter.
    pub fn stored_in(&mut self, ty: Type, name: &'p str) -> Option<SlotId> {
        if let Some(class) = self.checker.class_named(ty) {
            let (_, Member::Attribute(global, _)) = self.checker.hierarchy.find(class, name).member? else {
                return None;
            };
            return Some(self.checker.global_slot(global));
        }
        let found = self.checker.hierarchy.find(self.checker.class_of(ty)?.0, name);
        found.method().is_none().then(|| self.field_of(found, ty, name))?
    }

    pub fn field_of(&mut self, found: Found<'p>, ty: Type, name: &str) -> Option<SlotId> {
        let (owner, field) = found.field?;
        let owner = self.checker.ancestor_type(ty, owner);
        Some(self.checker.field_slot(owner, name, field))
    }

    /// A field, or the attribute of the class as long as the field has not been assigned.
    pub fn load_member(&mut self, found: Found<'p>, object: Expr, name: &'p str, span: Span) -> Expr {
        let attribute =
            if let Some((owner, Member::Attribute(..))) = found.member { Some(owner) } else { None };
        let Some(field) = self.field_of(found, object.ty, name) else {
            return attribute
                .map_or(Expr::error(span), |owner| object.then(self.load_attribute(owner, name, span)));
        };
        if self.checker.value_class(object.ty).is_some() {
            return self.member_place(found, object, name, span);
        }
        let ty = self.slot_type(field, span);
        let Some(owner) = attribute else {
            return Expr::new(ExprKind::Field { object: Box::new(object), field }, ty, span);
        };
        let mut setup = Vec::new();
        let (object, shared) =
            (Box::new(self.hold(object, &mut setup)), self.load_attribute(owner, name, span));
        let is_set = Expr::new(ExprKind::IsSet { object: object.clone(), field }, Type::BOOL, span);
        self.either(is_set, Expr::new(ExprKind::Field { object, field }, ty, span), shared).after(setup)
    }

    /// The attribute of `owner`, or while that is not assigned, the next one in its order.
    pub fn load_attribute(&mut self, owner: ClassDefId, name: &str, span: Span) -> Expr {
        let program = self.checker.program;
        let members =
            program.classes[owner].order.iter().filter_map(|&each| program.classes[each].members.get(name));
        let (mut tested, mut last) = (Vec::new(), None);
        for member in members {
            let &Member::Attribute(global, kind) = member else { break };
            if program.globals[global].on_demand.is_some() {
                last = Some(self.read_global(global, true, span));
                break;
            }
            let slot = self.checker.global_slot(global);
            let value = Expr::new(ExprKind::Load(Storage::Global(slot)), self.slot_type(slot, span), span);
            let may_be_early =
                kind == AttributeKind::EnumMember && self.checker.has_enum_initializer(value.ty);
            if !program.globals[global].is_late && !may_be_early {
                last = Some(value);
                break;
            }
            self.checker.slots[slot].is_tested = true;
            tested.push((Expr::new(ExprKind::IsBound(Storage::Global(slot)), Type::BOOL, span), value));
        }
        let last =
            last.unwrap_or_else(|| self.call_builtin("_fail_attribute", vec![Expr::str(name, span)], span));
        tested.into_iter().rfold(last, |otherwise, (is_bound, value)| self.either(is_bound, value, otherwise))
    }

    pub fn store_member(
        &mut self,
        found: Found<'p>,
        object: Expr,
        name: &'p str,
        operands: Vec<Operand<'p>>,
        span: Span,
    ) -> Expr {
        let class = self.display(object.ty);
        let problem = match (found.member, found.field) {
            (Some((owner, _)), _) if self.is_property(found.member) => match self.setter(owner, name) {
                Some(setter) => {
                    let inherited = self.inherited_arguments(object.ty, owner);
                    let call = self.call_with(setter, &inherited, Some(object), operands, None, span);
                    return call.then(Expr::none(span));
                }
                None if self.is_guarded() => {
                    let message =
                        Expr::str(&format!("property '{name}' of '{class}' object has no setter"), span);
                    return self.instead_of_store(object, operands, |body| {
                        body.call_builtin("_raise_attribute_error", vec![message], span)
                    });
                }
                None => format!("the property `{name}` of `{class}` has no setter"),
            },
            (Some((_, Member::Method(_))), _) => {
                format!("`{name}` is a method of `{class}`, so it cannot be assigned")
            }
            (Some((_, Member::Attribute(_, AttributeKind::Final | AttributeKind::EnumMember))), _) => {
                is_final(name)
            }
            (_, Some(_))
                if self.is_frozen(object.ty, name)
                    && !self.definition.is_generated
                    && !self.definition.thawed.contains(&span) =>
            {
                if self.is_guarded() && self.checker.types.is_reference(object.ty) {
                    let is_tuple = self.checker.plain_form(object.ty).is_some();
                    let of_dataclass = self
                        .checker
                        .program
                        .library_function("dataclasses", "_fail_frozen")
                        .filter(|_| !is_tuple);
                    return self.instead_of_store(object, operands, |body| match of_dataclass {
                        Some(function) => {
                            body.call_function(function, vec![Expr::str(name, span).into()], None, span)
                        }
                        None => body.call_builtin(
                            "_raise_attribute_error",
                            vec![Expr::str("can't set attribute", span)],
                            span,
                        ),
                    });
                }
                format!("`{class}` is frozen, so its field `{name}` cannot be assigned")
            }
            (_, Some(_)) if self.is_final_here(object.ty, name) => is_final(name),
            _ if let Some(field) = self.field_of(found, object.ty, name) => {
                let value = operands.into_iter().next().map_or(Expr::error(span), |operand| operand.value);
                if self.checker.value_class(object.ty).is_some() {
                    let value = if self.checker.inferences[field].is_declared {
                        value
                    } else {
                        self.value_for_slot(field, value)
                    };
                    let target = self.member_place(found, object, name, span);
                    return self.store_at(target, value, &self.checker.slot_name(field));
                }
                let value = self.value_for_slot(field, value);
                return Expr::none(span).after(vec![Statement::SetField { object, field, value }]);
            }
            _ => format!(
                "`{name}` belongs to the class `{class}`, so it cannot be assigned through this value"
            ),
        };
        self.report(Error::new(span, problem))
    }

    fn instead_of_store(
        &mut self,
        object: Expr,
        operands: Vec<Operand<'p>>,
        failure: impl FnOnce(&mut Self) -> Expr,
    ) -> Expr {
        let failure = failure(self);
        let failure = self.narrowed(failure, Type::NONE);
        object.then(operands.into_iter().rfold(failure, |rest, operand| operand.value.then(rest)))
    }

    pub fn setter(&self, owner: ClassDefId, name: &str) -> Option<source::FunctionDefId> {
        if let Member::Method(setter) =
            *self.checker.program.classes[owner].members.get(&format!("{name}.setter"))?
        {
            Some(setter)
        } else {
            None
        }
    }

    /// Each declaration of a field, in the class of `ty` and its ancestors.
    fn declarations(&self, ty: Type, name: &str) -> impl Iterator<Item = (ClassDefId, &'p source::FieldDef)> {
        let (program, class) = (self.checker.program, self.checker.class_of(ty));
        let order = class.map_or(&[][..], |(class, _)| &program.classes[class].order);
        order.iter().filter_map(move |&class| Some((class, program.classes[class].fields.get(name)?)))
    }

    pub fn is_frozen(&self, ty: Type, name: &str) -> bool {
        self.declarations(ty, name).any(|(_, field)| field.is_frozen)
    }

    /// Whether a field is `Final`, and this is not a constructor of its class.
    pub fn is_final_here(&self, ty: Type, name: &str) -> bool {
        let is_constructor =
            matches!(self.definition.name.as_str(), "__init__" | "__post_init__" | "__new__");
        let constructs = |owner| {
            is_constructor
                && self.definition.class.is_some_and(|class| self.checker.hierarchy.is_subclass(class, owner))
        };
        self.declarations(ty, name).any(|(owner, field)| field.is_final && !constructs(owner))
    }

    /// Drops an assumption about an object if its declared type has the same member, or if only that has it.
    pub fn as_declared_if_it_has(&mut self, object: Expr, name: &'p Name) -> Expr {
        let (declared, assumed) = (object.widest_type(), object.ty);
        if self.is_dynamic(declared)
            && self
                .checker
                .types
                .members(assumed)
                .into_iter()
                .any(|member| self.named_member(member, name).is_none())
        {
            return self.as_dynamic(object, &name.text).unwrap_or_else(|object| object);
        }
        if declared == assumed {
            return object;
        }
        let [mut outcomes, of_assumed] = [declared, assumed].map(|ty| {
            self.checker
                .types
                .members(ty)
                .into_iter()
                .map(|member| self.member_types(member, name))
                .collect::<Vec<_>>()
        });
        let is_only_declared = !outcomes.contains(&None) && of_assumed.contains(&None);
        outcomes.extend(of_assumed);
        outcomes.dedup();
        if is_only_declared || matches!(&outcomes[..], [Some(types)] if !types.is_empty()) {
            object.widest()
        } else {
            object
        }
    }

    /// The types that a member takes and gives. The list is empty if they are not simple to tell.
    fn member_types(&mut self, ty: Type, name: &'p Name) -> Option<Vec<Type>> {
        let found = self.named_member(ty, name)?;
        Some(match found.method() {
            _ if !self.checker.types.is_reference(ty) || self.checker.types.is_interface(ty) => Vec::new(),
            Some((_, method)) => {
                self.checker.method_signature(method, ty, ty).map_or(Vec::new(), |(parameters, result)| {
                    parameters.into_iter().map(|(_, ty)| ty).chain([result]).collect()
                })
            }
            None => self
                .field_of(found, ty, &name.text)
                .map(|slot| self.slot_type(slot, name.span))
                .into_iter()
                .collect(),
        })
    }
}

pub fn is_final(name: &str) -> String {
    format!("`{name}` is final, so it cannot be assigned again")
}

/// The names that start and end with one underscore are those by which the library works with users' classes.
pub fn is_private(name: &str) -> bool {
    name.starts_with('_') && !name.ends_with('_')
}
