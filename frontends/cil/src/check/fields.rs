//! The fields of objects and structs, and what managed pointers reach.

use super::builder::Builder;
use crate::problem::{Checked, require};
use crate::read::Item;
use crate::tree::{Action, Temp};
use crate::world::{Field, Method, Place, Ty};

impl Builder<'_, '_, '_> {
    /// Whether `field` lies in an object, and not in a struct. Then objects have it from now on.
    fn is_in_object(&mut self, field: Field) -> Checked<bool> {
        let (owner, def) = (self.world[field].owner, self.world.field_def(field));
        require!(!def.is_static(), "the field `{}` is static", def.name);
        if self.world.is_value(owner) {
            require!(self.world.is_struct(owner), "the field `{}` cannot be used", def.name);
            return Ok(false);
        }
        self.use_field(field).map(|()| true)
    }

    pub(super) fn field_address(&mut self, holder: Temp, field: Field) -> Checked<Temp> {
        let (owner, ty) = (self.world[field].owner, self.world[field].ty);
        let wanted = if self.is_in_object(field)? { owner } else { self.world.pointer_to(owner)? };
        let (holder, pointer) = (self.coerce(holder, wanted)?, self.world.pointer_to(ty)?);
        self.add(Action::FieldAddress(field), &[holder], pointer)
    }

    pub(super) fn get(&mut self, mut holder: Temp, field: Field) -> Checked<Temp> {
        let (owner, ty) = (self.world[field].owner, self.world[field].ty);
        let is_in_object = self.is_in_object(field)?;
        if is_in_object || self.code[holder] == owner {
            if is_in_object || matches!(self.world.layout(owner)?.place(field), Some(Place::Member(_))) {
                let holder = self.coerce(holder, owner)?;
                return self.add(Action::Get(field), &[holder], ty);
            }
            holder = self.spill(holder)?;
        }
        self.field_address(holder, field).and_then(|address| self.load(address))
    }

    pub(super) fn set(&mut self, holder: Temp, field: Field, value: Temp) -> Checked<()> {
        if !self.is_in_object(field)? {
            return self.field_address(holder, field).and_then(|address| self.store(address, value));
        }
        let operands =
            [self.coerce(holder, self.world[field].owner)?, self.coerce(value, self.world[field].ty)?];
        self.run(Action::Set(field), &operands)
    }

    /// The type that an instruction of `method` reads or writes memory of the type `held` as.
    pub(super) fn item_type(&mut self, method: Method, item: Item, held: Ty) -> Checked<Ty> {
        let named = self.world.item_at(method, item)?;
        require!(
            self.world.is_assignable(held, named)?,
            "memory that holds `{}` is used as `{}`",
            self.world.describe(held),
            self.world.describe(named)
        );
        Ok(if self.world.is_reference(held) { held } else { named })
    }

    pub(super) fn load_item(&mut self, method: Method, item: Item, address: Temp) -> Checked<Temp> {
        let ty = self.item_type(method, item, self.pointee(address)?)?;
        self.add(Action::Load, &[address], ty)
    }

    pub(super) fn store_item(
        &mut self,
        method: Method,
        item: Item,
        address: Temp,
        value: Temp,
    ) -> Checked<()> {
        self.item_type(method, item, self.pointee(address)?)?;
        self.store(address, value)
    }
}
