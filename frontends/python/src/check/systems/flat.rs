//! The layout of `@novirtual` classes: each base whole and in order, and then the class's own fields.
//!
//! A method is specialised for the class that it is called on, so it needs no more than that. Only a value of a
//! base's type needs the base to be whole, which it is not if it shares a field with an earlier one.

use rustc_hash::FxHashSet;

use crate::check::Checker;
use crate::check::tree::{Conversion, Step};
use crate::check::types::{Type, TypeKind};
use crate::error::Error;
use crate::resolve::tree::ClassDefId;

#[derive(Clone, Copy)]
enum Part<'p> {
    Base(ClassDefId),
    Field(ClassDefId, &'p str),
}

impl<'p> Checker<'p> {
    fn flat_parts(&mut self, class: ClassDefId) -> Vec<Part<'p>> {
        let mut parts = Vec::new();
        self.add_parts(class, class, &mut FxHashSet::default(), &mut parts);
        parts
    }

    fn add_parts(
        &mut self,
        whole: ClassDefId,
        class: ClassDefId,
        placed: &mut FxHashSet<ClassDefId>,
        parts: &mut Vec<Part<'p>>,
    ) {
        let definition = &self.program.classes[class];
        for &(base, _) in &definition.bases {
            let fields = self.all_fields(base);
            if fields.iter().all(|(owner, _)| placed.contains(owner)) {
                continue;
            }
            if fields.iter().all(|&(owner, name)| !placed.contains(&owner) && self.owns(whole, owner, name)) {
                placed.extend(self.hierarchy.order(base));
                parts.push(Part::Base(base));
            } else {
                self.add_parts(whole, base, placed, parts);
            }
        }
        let own =
            definition.fields.keys().filter(|name| !placed.contains(&class) && self.owns(whole, class, name));
        parts.extend(own.map(|name| Part::Field(class, name)));
        placed.insert(class);
    }

    fn owns(&mut self, whole: ClassDefId, owner: ClassDefId, name: &'p str) -> bool {
        self.hierarchy.find(whole, name).field.is_some_and(|(found, _)| found == owner)
    }

    fn all_fields(&mut self, class: ClassDefId) -> Vec<(ClassDefId, &'p str)> {
        let program = self.program;
        let declared = |&owner: &ClassDefId| {
            program.classes[owner].fields.keys().map(move |name| (owner, name.as_str()))
        };
        program.classes[class]
            .order
            .iter()
            .flat_map(declared)
            .filter(|&(owner, name)| self.owns(class, owner, name))
            .collect()
    }

    /// No field has such a name.
    fn base_step(&mut self, ty: Type, base: ClassDefId) -> Step {
        let base = self.ancestor_type(ty, base);
        Step { name: self.types.symbol(base), ty: base }
    }

    /// A base stands for its fields.
    pub(super) fn flat_fields(&mut self, ty: Type) -> Vec<(String, Type)> {
        let Some((class, _)) = self.class_of(ty) else { return Vec::new() };
        let parts = self.flat_parts(class);
        let describe = |part| match part {
            Part::Base(base) => {
                let Step { name, ty } = self.base_step(ty, base);
                (name, ty)
            }
            Part::Field(owner, name) => {
                let (definition, owner) =
                    (&self.program.classes[owner].fields[name], self.ancestor_type(ty, owner));
                let slot = self.field_slot(owner, name, definition);
                let field = self.fixed_slot_type(slot, None).unwrap_or(Type::ERROR);
                if field == Type::ERROR && self.slots[slot].ty.is_none() && !self.inferences[slot].is_poisoned
                {
                    self.errors.push(
                        Error::new(definition.span, format!("the type of the field `{name}` is not known"))
                            .with_help("annotate it"),
                    );
                } else if !self.facts(field).has_zero && !self.is_address(field) {
                    let message = format!(
                        "a `@novirtual` object starts as zeros, which are not a `{}`",
                        self.display(field)
                    );
                    self.errors.push(
                        Error::new(definition.span, message).with_help("add `| None` to the field's type"),
                    );
                }
                (name.to_owned(), field)
            }
        };
        parts.into_iter().map(describe).collect()
    }

    /// Whether a value is one address.
    pub fn is_address(&self, ty: Type) -> bool {
        ty == Type::STR
            || self.types.is_reference(ty)
            || self.is_flat(ty)
            || matches!(self.types.kind(ty), TypeKind::Pointer(_) | TypeKind::Class(_))
    }

    /// The bases to go through, from an object of `ty` to the part of it that has the field `name`.
    pub(super) fn steps_to_field(&mut self, ty: Type, name: &'p str) -> Vec<Step> {
        let Some((class, _)) = self.class_of(ty).filter(|_| self.is_flat(ty)) else { return Vec::new() };
        for part in self.flat_parts(class) {
            if let Part::Base(base) = part
                && self.hierarchy.find(base, name).field.is_some()
            {
                let step = self.base_step(ty, base);
                let rest = self.steps_to_field(step.ty, name);
                return [step].into_iter().chain(rest).collect();
            }
        }
        Vec::new()
    }

    pub(super) fn flat_upcast(&mut self, from: Type, to: Type) -> Option<Conversion> {
        let TypeKind::Value(base, arguments) = self.types.kind(to).clone() else { return None };
        (self.view_as(from, base)? == arguments).then_some(())?;
        let steps =
            if self.all_fields(base).is_empty() { Vec::new() } else { self.steps_to_base(from, base)? };
        Some(Conversion::Part { from, to, steps })
    }

    fn steps_to_base(&mut self, ty: Type, wanted: ClassDefId) -> Option<Vec<Step>> {
        let (class, _) = self.class_of(ty)?;
        if class == wanted {
            return Some(Vec::new());
        }
        self.flat_parts(class).into_iter().find_map(|part| {
            let Part::Base(base) = part else { return None };
            let step = self.hierarchy.is_subclass(base, wanted).then(|| self.base_step(ty, base))?;
            let rest = self.steps_to_base(step.ty, wanted)?;
            Some([step].into_iter().chain(rest).collect())
        })
    }
}
