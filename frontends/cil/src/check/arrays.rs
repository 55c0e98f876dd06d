//! Arrays of one dimension. Those of more are classes of the library, around one of these.

use super::builder::Builder;
use crate::problem::{Checked, refuse, require};
use crate::read::{Item, Primitive};
use crate::tree::{Action, Support, Temp};
use crate::world::{Kind, Method, Ty};

impl Builder<'_, '_, '_> {
    /// `index` with 32 bits or with 64.
    fn index(&mut self, index: Temp) -> Checked<Temp> {
        if self.code[index] == Ty::INT32 { Ok(index) } else { self.coerce(index, Primitive::IntPtr.into()) }
    }

    pub(super) fn new_array(&mut self, element: Ty, length: Temp) -> Checked<Temp> {
        let (ty, length) = (self.world.array_of(element)?, self.index(length)?);
        self.instantiate(ty)?;
        let array = self.add(Action::NewArray, &[length], ty)?;
        self.new_arrays.insert(array);
        Ok(array)
    }

    /// `value` with the type of an array, and the type of its elements. Where its own type does not tell that, `item` must.
    pub(super) fn array(&mut self, value: Temp, item: Ty) -> Checked<(Temp, Ty)> {
        let element = self.world.element(self.code[value]).unwrap_or(item);
        let ty = self.world.array_of(element)?;
        self.mention(ty)?;
        self.coerce(value, ty)?;
        Ok((if self.code[value] == ty { value } else { self.add(Action::Retype, &[value], ty)? }, element))
    }

    pub(super) fn length(&mut self, array: Temp) -> Checked<Temp> {
        let field = self.world.field_named(Ty::ARRAY, "length")?;
        let length = self.get(array, field)?;
        self.convert(length, Primitive::IntPtr.into())
    }

    pub(super) fn element_address(&mut self, (array, element): (Temp, Ty), index: Temp) -> Checked<Temp> {
        let (index, pointer) = (self.index(index)?, self.world.pointer_to(element)?);
        self.add(Action::ElementAddress, &[array, index], pointer)
    }

    fn array_of_items(&mut self, method: Method, item: Item, value: Temp) -> Checked<(Temp, Ty)> {
        let named = self.world.item_at(method, item)?;
        self.array(value, named)
    }

    pub(super) fn load_element(
        &mut self,
        method: Method,
        item: Item,
        [array, index]: [Temp; 2],
    ) -> Checked<Temp> {
        let array = self.array_of_items(method, item, array)?;
        self.element_address(array, index).and_then(|address| self.load_item(method, item, address))
    }

    pub(super) fn store_element(
        &mut self,
        method: Method,
        item: Item,
        [array, index, mut value]: [Temp; 3],
    ) -> Checked<()> {
        let (array, element) = self.array_of_items(method, item, array)?;
        let address = self.element_address((array, element), index)?;
        if self.world.is_reference(element) {
            let ty = self.code[self.reference(value)?];
            if !self.world.is_assignable(ty, element)? {
                let accepts = self.ask("Support", "Accepts", &[], &[array, value])?;
                let accepts = self.widen(accepts).and_then(|accepts| self.truth(accepts))?;
                self.run(Action::Check(Support::ArrayTypeMismatch), &[accepts])?;
                value = self.add(Action::Retype, &[value], element)?;
            } else if ty != Ty::NULL && !self.new_arrays.contains(&array) {
                self.need(Support::Accepts)?;
                self.run(Action::CheckCovariance, &[array, value])?;
            }
        }
        self.store_item(method, item, address, value)
    }

    pub(super) fn address_in_array(
        &mut self,
        named: Ty,
        is_readonly: bool,
        [array, index]: [Temp; 2],
    ) -> Checked<Temp> {
        let (array, element) = self.array(array, named)?;
        let is_fit = self.world.is_assignable(element, named)?;
        require!(is_fit, "{}", self.misfit(array, &format!("an array of `{}`", self.world.describe(named))));
        let (address, pointer) =
            (self.element_address((array, element), index)?, self.world.pointer_to(named)?);
        if self.world.is_reference(named) && is_readonly {
            // The array may be of a narrower type. Nothing stored through the address of a copy can harm it.
            return self.add(Action::Load, &[address], named).and_then(|element| self.spill(element));
        } else if self.world.is_reference(named) {
            let ty = self.world.array_of(named)?;
            self.mention(ty)?;
            let is_exact = self.add(Action::IsExactly(ty), &[array], Ty::TRUTH)?;
            self.run(Action::Check(Support::ArrayTypeMismatch), &[is_exact])?;
        }
        self.add(Action::Retype, &[address], pointer)
    }

    /// `RuntimeHelpers.InitializeArray`
    pub(super) fn fill(&mut self, mut array: Temp, handle: Temp) -> Checked<()> {
        let Kind::Data(field) = self.world[self.code[handle]] else {
            refuse!("{}", self.misfit(handle, "the handle of a field"))
        };
        if let Some(grid) = Some(self.code[array]).filter(|&ty| self.world.grid_rank(ty).is_some()) {
            let items = self.world.base(grid)?.ok_or("an array has no base")?;
            let items = self.world.method_named(items, "Items")?;
            array = self.call(items, &[array])?.ok_or("an array has no items")?;
        }
        let element =
            self.world.element(self.code[array]).filter(|&element| self.world.primitive(element).is_some());
        let element = element.ok_or_else(|| self.misfit(array, "an array of numbers"))?;
        let (array, _) = self.array(array, element)?;
        let (ty, def) = (self.world[field].ty, self.world.field_def(field));
        let size = match self.world.primitive(ty) {
            Some(number) => number.bits() / 8,
            None => self.world.definition(ty).map_or(0, |ty| ty.size),
        };
        let address = def.data.ok_or_else(|| format!("the field `{}` has no data", def.name))?;
        self.world.assembly(self.world[field].def.origin).data(address, size as usize)?;
        self.world.spend(size as usize / 16)?;
        self.run(Action::Fill(field, size), &[array])
    }
}
