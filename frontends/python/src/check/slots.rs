//! The types of fields and globals. One without an annotation takes the union of what one function, its
//! source, assigns to it; that function is checked as soon as another needs the type.

use super::Checker;
use super::tree::{FunctionId, Slot, SlotId, SlotPlace};
use super::types::Type;
use crate::error::Span;
use crate::resolve::tree::{FieldDef, FunctionDefId, GlobalDefId, TypeExpr};

/// Inference recurses through the checker, so its depth is limited.
const MAX_NESTING: usize = 100;

pub struct Inference {
    pub is_declared: bool,
    pub source: Option<FunctionId>,
    /// Other code relies on the type, so it may no longer widen.
    pub is_fixed: bool,
    /// Its source assigned it something refused.
    pub is_poisoned: bool,
}

impl Checker<'_> {
    pub fn global_slot(&mut self, global: GlobalDefId) -> SlotId {
        let definition = &self.program.globals[global];
        self.slot(SlotPlace::Global(global), definition.annotation.as_ref(), definition.assigned_in, &[])
    }

    pub fn field_slot(&mut self, owner: Type, name: &str, field: &FieldDef) -> SlotId {
        let arguments = self.class_of(owner).map(|(_, arguments)| arguments).unwrap_or_default();
        let place = SlotPlace::Field { owner, name: name.to_owned() };
        self.slot(place, field.annotation.as_ref(), field.assigned_in, &arguments)
    }

    fn slot(
        &mut self,
        place: SlotPlace,
        annotation: Option<&TypeExpr>,
        source: Option<FunctionDefId>,
        arguments: &[Type],
    ) -> SlotId {
        if let Some(&known) = self.slot_ids.get(&place) {
            return known;
        }
        let ty = annotation.map(|annotation| self.evaluate(annotation, arguments));
        let source = source.filter(|_| ty.is_none()).map(|source| self.instance(source, arguments));
        self.inferences.push(Inference {
            is_declared: ty.is_some(),
            source,
            is_fixed: ty.is_some(),
            is_poisoned: false,
        });
        let id = self.slots.push(Slot { place: place.clone(), ty, is_tested: false });
        self.slot_ids.insert(place, id);
        id
    }

    /// The type of a slot, for code other than its source.
    pub fn fixed_slot_type(&mut self, slot: SlotId, origin: Option<Span>) -> Option<Type> {
        if let Some(source) =
            self.inferences[slot].source.filter(|_| self.nesting < MAX_NESTING && !self.has_given_up)
        {
            self.progress[source].origin = self.progress[source].origin.or(origin);
            self.check_function(source);
        }
        let ty = self.slots[slot].ty?;
        self.inferences[slot].is_fixed = true;
        Some(ty)
    }

    /// "the field `x` of `Point`", or "`x`".
    pub fn slot_name(&self, slot: SlotId) -> String {
        match &self.slots[slot].place {
            SlotPlace::Field { owner, name } => format!("the field `{name}` of `{}`", self.display(*owner)),
            SlotPlace::Global(global) => format!("`{}`", self.program.globals[*global].name),
        }
    }
}
