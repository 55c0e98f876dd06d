//! The classes that the program mentions, those that it makes objects of, and what its virtual calls can run.

use super::Checker;
use crate::problem::{Checked, require};
use crate::tree::{Class, Routine};
use crate::world::{Field, Kind, Method, Set, Ty};
use rustc_hash::FxHashMap;

/// Classes and slots by their families, so that each is only compared with those that may match.
#[derive(Default)]
pub(super) struct Dispatch {
    instances: FxHashMap<Ty, Vec<Ty>>,
    slots: FxHashMap<Ty, Vec<Method>>,
    unbound: Vec<(Ty, Method)>,
}

impl Dispatch {
    pub(super) fn has_failed(&self) -> bool {
        !self.unbound.is_empty()
    }
}

impl Checker<'_, '_> {
    /// Makes sure that values of `ty` can exist.
    pub(super) fn admit(&mut self, ty: Ty) -> Checked<()> {
        match self.world.pointee(ty) {
            Some(pointee) => self.admit(pointee),
            None if self.world.is_struct(ty) => self.world.layout(ty).map(drop),
            None => Ok(()),
        }
    }

    pub(super) fn mention(&mut self, class: Ty) -> Checked<&mut Class> {
        let class = self.world.class_of(class);
        if !self.program.classes.contains_key(&class) {
            self.world.ancestors(class)?;
            let base = self.world.base(class)?;
            base.into_iter().try_for_each(|base| self.mention(base).map(drop))?;
            if self.world.library_name(class) == Some("Vector`1") {
                self.admit(self.world.arguments(class)[0])?;
                let length = self.world.field_named(Ty::ARRAY, "length")?;
                self.use_field(length)?;
            }
            self.program.classes.insert(class, Class { base, ..Class::default() });
        }
        Ok(&mut self.program.classes[&class])
    }

    /// Gives objects a field.
    pub(super) fn use_field(&mut self, field: Field) -> Checked<()> {
        let owner = self.world[field].owner;
        let is_plain = !self.world.is_interface(owner)
            && self.world.definition(owner).is_some_and(|def| !def.has_explicit_layout());
        require!(
            is_plain,
            "`{}` cannot have fields: only a struct may have explicit layout",
            self.world.describe(owner)
        );
        self.admit(self.world[field].ty)?;
        self.mention(owner)?.fields.insert(field);
        Ok(())
    }

    fn families(&mut self, class: Ty) -> Checked<Set<Ty>> {
        let ancestors = self.world.ancestors(class)?;
        self.world.spend(ancestors.len())?;
        ancestors.iter().map(|&ancestor| self.world.family(ancestor)).collect()
    }

    pub(super) fn instantiate(&mut self, class: Ty) -> Checked<()> {
        if std::mem::replace(&mut self.mention(class)?.is_instantiated, true) {
            return Ok(());
        }
        for family in self.families(class)? {
            self.dispatch.instances.entry(family).or_default().push(class);
            let slots = self.dispatch.slots.get(&family).into_iter().flatten();
            self.dispatch.unbound.extend(slots.map(|&slot| (class, slot)));
        }
        self.bind_slots()
    }

    pub(super) fn use_slot(&mut self, slot: Method) -> Checked<()> {
        let (owner, prototype) = (self.world[slot].owner, self.prototype(Routine::Method(slot))?);
        if self.mention(owner)?.slots.insert(slot, prototype).is_some() {
            return Ok(());
        }
        let family = self.world.family(owner)?;
        self.dispatch.slots.entry(family).or_default().push(slot);
        let classes = self.dispatch.instances.get(&family).into_iter().flatten();
        self.dispatch.unbound.extend(classes.map(|&class| (class, slot)));
        self.bind_slots()
    }

    /// Finds what each new pair of a class and a slot runs. A pair that fails stays, and fails the whole load:
    /// skipping the method that met it would not mend the class.
    pub(super) fn bind_slots(&mut self) -> Checked<()> {
        while let Some(&(class, slot)) = self.dispatch.unbound.last() {
            self.world.spend(1)?;
            if self.world.is_subclass(class, self.world[slot].owner)? {
                let routine = self.answer(class, slot)?;
                self.request(routine)?;
                self.program.classes[&class].methods.insert(slot, routine);
            }
            self.dispatch.unbound.pop();
        }
        Ok(())
    }

    fn answer(&mut self, class: Ty, slot: Method) -> Checked<Routine> {
        let method = self.world.implementation(class, slot)?;
        let (owner, def) = (self.world[method].owner, self.world.method_def(method));
        if self.world.is_delegate(owner) {
            let name = self.world.describe(owner);
            require!(method == self.invoke_of(owner)?, "the delegate `{name}` has a method besides `Invoke`");
        }
        Ok(match self.world[class] {
            Kind::Bound(..) if self.world.is_delegate(owner) => Routine::Invoke(class),
            _ if self.world.is_value(owner) => Routine::Forward(class, method),
            // The library leaves out the body of a virtual method that has to be made for each class.
            _ if def.body.is_none() && !self.is_of_program(method) && !self.world.is_delegate(owner) => {
                Routine::Forward(class, self.world.helper("PerClass", def.name, &[class])?)
            }
            _ => Routine::Method(method),
        })
    }

    /// Now that all classes are known, finds the supertypes of each.
    pub(super) fn relate_classes(&mut self) -> Checked<()> {
        let (classes, mut by_family) =
            (Vec::from_iter(self.program.classes.keys().copied()), FxHashMap::<Ty, Vec<Ty>>::default());
        for &class in &classes {
            by_family.entry(self.world.family(class)?).or_default().push(class);
        }
        for class in classes {
            let Class { base, is_instantiated, .. } = self.program.classes[&class];
            let Some(base) = base else { continue };
            for family in self.families(class)? {
                for &other in by_family.get(&family).into_iter().flatten().filter(|&&other| other != class) {
                    self.world.spend(1)?;
                    if self.world.is_subclass(class, other)? && !self.world.is_subclass(base, other)? {
                        self.program.classes[&class].supertypes.push(other);
                        self.program.classes[&other].has_covariant_arrays |= is_instantiated;
                    }
                }
            }
        }
        Ok(())
    }
}
