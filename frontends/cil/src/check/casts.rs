//! Boxes, casts and tests of an object's class.

use super::builder::Builder;
use crate::problem::{Checked, require};
use crate::tree::{Action, Support, Temp};
use crate::world::Ty;

impl Builder<'_, '_, '_> {
    pub(super) fn new_object(&mut self, class: Ty) -> Checked<Temp> {
        let is_concrete =
            self.world.definition(class).is_none_or(|def| !def.is_abstract() && !def.is_interface());
        require!(is_concrete, "`{}` is abstract, so it has no objects", self.world.describe(class));
        self.instantiate(class)?;
        let ty = self.world.reference_to(class)?;
        self.add(Action::New, &[], ty)
    }

    pub(super) fn make_box(&mut self, value: Temp, ty: Ty) -> Checked<Temp> {
        let value = self.coerce(value, ty)?;
        if let Some(content) = self.world.nullable_content(ty) {
            let (object, ty) = (
                self.ask("Support", "BoxNullable", &[content], &[value])?,
                self.world.reference_to(content)?,
            );
            return self.add(Action::Retype, &[object], ty);
        } else if !self.world.is_value(ty) {
            return Ok(value);
        }
        let (object, payload) = (self.new_object(ty)?, self.world.payload(ty)?);
        self.use_field(payload)?;
        self.run(Action::Set(payload), &[object, value]).map(|()| object)
    }

    /// The address of the value in `object`, which is known to be null or a box of `ty`.
    pub(super) fn content_address(&mut self, object: Temp, ty: Ty) -> Checked<Temp> {
        let (payload, pointer) = (self.world.payload(ty)?, self.world.pointer_to(ty)?);
        self.use_field(payload)?;
        self.add(Action::FieldAddress(payload), &[object], pointer)
    }

    pub(super) fn unbox_address(&mut self, object: Temp, ty: Ty) -> Checked<Temp> {
        require!(
            self.world.is_value(ty),
            "`{}` is not a value type, so it has no box",
            self.world.describe(ty)
        );
        if self.world.nullable_content(ty).is_some() {
            return self.unbox(object, ty).and_then(|value| self.spill(value));
        }
        let payload = self.world.payload(ty)?;
        let object = self.cast_as(object, self.world[payload].owner, ty)?;
        self.content_address(object, ty)
    }

    pub(super) fn unbox(&mut self, object: Temp, ty: Ty) -> Checked<Temp> {
        if let Some(content) = self.world.nullable_content(ty) {
            return self.ask("Support", "UnboxNullable", &[content], &[object]);
        } else if !self.world.is_value(ty) {
            return self.cast(object, ty);
        }
        let payload = self.world.payload(ty)?;
        let object = self.cast_as(object, self.world[payload].owner, ty)?;
        self.use_field(payload)?;
        self.add(Action::Get(payload), &[object], ty)
    }

    /// The type of what a test for `class` lets through, and the test, unless the static type shows that it passes.
    fn test(&mut self, object: Temp, class: Ty, if_null: bool) -> Checked<(Ty, Option<Temp>)> {
        let class = self.world.nullable_content(class).unwrap_or(class);
        let (from, to) = (self.code[self.reference(object)?], self.world.reference_to(class)?);
        if self.world.is_assignable(from, to)? {
            return Ok((to, None));
        }
        self.mention(class)?;
        Ok((to, Some(self.add(Action::IsInstance { class, if_null }, &[object], Ty::TRUTH)?)))
    }

    pub(super) fn cast(&mut self, object: Temp, class: Ty) -> Checked<Temp> {
        self.cast_as(object, class, class)
    }

    /// A cast to `class`, which fails as one to `named`.
    fn cast_as(&mut self, object: Temp, class: Ty, named: Ty) -> Checked<Temp> {
        let (ty, passes) = self.test(object, class, true)?;
        if let Some(passes) = passes {
            self.need(Support::InvalidCast)?;
            self.run(Action::CheckCast(named), &[passes, object])?;
        }
        self.add(Action::Retype, &[object], ty)
    }

    pub(super) fn cast_or_null(&mut self, object: Temp, class: Ty) -> Checked<Temp> {
        let (ty, passes) = self.test(object, class, false)?;
        let Some(passes) = passes else { return self.add(Action::Retype, &[object], ty) };
        let null = self.add(Action::Zero, &[], Ty::NULL)?;
        self.add(Action::Select, &[passes, object, null], ty)
    }
}
