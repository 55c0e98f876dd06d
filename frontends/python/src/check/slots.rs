//! The types of fields and globals. One without an annotation takes the union of what one function, its
//! source, assigns to it; that function is checked as soon as another needs the type.

use super::Checker;
use super::instances::MAX_NESTING;
use super::lessons::Subject;
use super::tree::{FunctionId, Slot, SlotId, SlotPlace};
use super::types::Type;
use crate::error::Span;
use crate::resolve::tree::{ClassDefId, FieldDef, FunctionDefId, GlobalDefId, Role, TypeExpr};

pub struct Inference {
    pub is_declared: bool,
    pub source: Option<FunctionId>,
    /// An attribute of a class that the slot hides, and whose type it starts with.
    pub hides: Option<GlobalDefId>,
    /// Other code relies on the type, so it may no longer widen.
    pub is_fixed: bool,
    /// Its source assigned it something refused.
    pub is_poisoned: bool,
}

impl Checker<'_> {
    pub fn global_slot(&mut self, global: GlobalDefId) -> SlotId {
        let definition = &self.program.globals[global];
        let source = definition.assigned_in.filter(|_| definition.hides.is_none());
        self.slot(SlotPlace::Global(global), definition.annotation.as_ref(), (source, definition.hides), &[])
    }

    pub fn field_slot(&mut self, owner: Type, name: &str, field: &FieldDef) -> SlotId {
        let arguments = self.class_of(owner).map(|(_, arguments)| arguments).unwrap_or_default();
        let place = SlotPlace::Field { owner, name: name.to_owned() };
        self.slot(place, field.annotation.as_ref(), (field.assigned_in, field.hides), &arguments)
    }

    /// A field that the compiler itself uses, of an object of one of the library's classes.
    pub fn library_field(&mut self, owner: Type, class: ClassDefId, name: &str) -> SlotId {
        self.field_slot(owner, name, &self.program.classes[class].fields[name])
    }

    fn slot(
        &mut self,
        place: SlotPlace,
        annotation: Option<&TypeExpr>,
        (source, hides): (Option<FunctionDefId>, Option<GlobalDefId>),
        arguments: &[Type],
    ) -> SlotId {
        if let Some(&known) = self.slot_ids.get(&place) {
            return known;
        }
        let is_refused = matches!(place, SlotPlace::Field { owner: Type::ERROR, .. });
        let ty = annotation
            .map(|annotation| self.evaluate(annotation, arguments))
            .or(is_refused.then_some(Type::ERROR));
        let source = source.filter(|_| ty.is_none()).map(|source| self.source_instance(source, arguments));
        let is_declared = ty.is_some() || hides.is_some_and(|hidden| self.is_annotated(hidden));
        let hides = hides.filter(|_| ty.is_none());
        self.inferences.push(Inference {
            is_declared,
            source,
            hides,
            is_fixed: ty.is_some(),
            is_poisoned: false,
        });
        let ty = ty.or_else(|| Some(self.lessons.get(&Subject::Slot(place.clone()))?.ty));
        let id = self.slots.push(Slot { place: place.clone(), ty, is_tested: false });
        self.slot_ids.insert(place, id);
        id
    }

    fn is_annotated(&self, global: GlobalDefId) -> bool {
        let mut hidden = std::iter::successors(Some(&self.program.globals[global]), |each| {
            Some(&self.program.globals[each.hides?])
        });
        hidden.any(|each| each.annotation.is_some())
    }

    /// Gives a slot the type of the attribute that it hides, once that is known.
    pub fn seed_slot(&mut self, slot: SlotId, origin: Option<Span>) {
        let Some(hidden) = self.inferences[slot].hides.map(|hidden| self.global_slot(hidden)) else { return };
        if let Some(ty) = self.fixed_slot_type(hidden, origin) {
            self.inferences[slot].hides = None;
            self.slots[slot].ty = Some(self.union(self.slots[slot].ty.into_iter().chain([ty])));
        }
    }

    /// The type of a slot, for code other than its source.
    pub fn fixed_slot_type(&mut self, slot: SlotId, origin: Option<Span>) -> Option<Type> {
        if !self.inferences[slot].is_fixed {
            self.seed_slot(slot, origin);
            if let Some(source) =
                self.inferences[slot].source.filter(|_| self.nesting < MAX_NESTING && !self.has_given_up)
            {
                // Without the arguments that it hands on, a function has errors that are not the program's.
                let parameters = &self.program.function(self.functions[source].definition).type_parameters;
                let is_whole = parameters.iter().all(|each| each.role != Role::Pack);
                let progress = &mut self.progress[source];
                (progress.origin, progress.gives_a_type) = (progress.origin.or(origin), is_whole);
                self.check_function(source);
            }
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
