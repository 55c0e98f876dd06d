//! Which method a virtual call runs. Methods are matched as their definitions spell them, so two overloads that
//! become alike in one instance of a generic type are still told apart.

use super::{Method, Origin, Signature, Ty, World};
use crate::problem::{Checked, require};
use crate::read::{Access, MethodDef};

impl World<'_> {
    /// The method that first declared what the virtual `method` overrides.
    pub(crate) fn slot(&mut self, method: Method) -> Checked<Method> {
        let (unapplied, arguments) =
            (self.method(self[method].owner, self[method].def), self[method].arguments.clone());
        let slot = self.unapplied_slot(unapplied)?;
        self.apply(slot, &arguments)
    }

    fn unapplied_slot(&mut self, method: Method) -> Checked<Method> {
        if let Some(&known) = self.slots.get(&method) {
            return Ok(known);
        }
        let overridden = self.overridden(method)?;
        let slot = overridden.map_or(Ok(method), |overridden| self.unapplied_slot(overridden))?;
        Ok(*self.slots.entry(method).or_insert(slot))
    }

    fn overridden(&mut self, method: Method) -> Checked<Option<Method>> {
        let def = self.method_def(method);
        // One that mentions a type which the library lacks overrides nothing that can be called.
        let signature = self.open_signature(method).ok().filter(|_| !def.is_new_slot());
        let Some(signature) = signature else { return Ok(None) };
        for level in self.levels(self[method].owner)?.into_iter().skip(1) {
            let Some(found) = self.method_like(level, def.name, &signature)? else { continue };
            let is_hidden = (self[found].def.origin, self[method].def.origin)
                == (Origin::Library, Origin::Program)
                && self.method_def(found).access() == Access::Nobody;
            if self.method_def(found).is_virtual() && !is_hidden {
                require!(!self.method_def(found).is_final(), "`{}` is sealed", self.describe_method(found));
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    /// What a call of `slot` runs on an object of exactly `class`, which must be a subclass of the slot's owner.
    pub(crate) fn implementation(&mut self, class: Ty, slot: Method) -> Checked<Method> {
        let (owner, arguments) = (self[slot].owner, self[slot].arguments.clone());
        let unapplied = self.method(owner, self[slot].def);
        let found = if self.is_interface(owner) {
            self.interface_member(class, unapplied)?
        } else if self.is_delegate(owner) {
            self.method(self.apparent_class(class), self[slot].def)
        } else {
            self.last_override(class, unapplied)?
        };
        let (found, def) = (self.apply(found, &arguments)?, self.method_def(found));
        let (given, wanted) = (self.signature(found)?, self.signature(slot)?);
        let fits = !def.is_abstract()
            && !def.is_constructor()
            && given.has_this
            && self.can_stand_for(&given, &wanted)?;
        require!(
            fits && self.is_subclass(class, self[found].owner)?,
            "`{}` has no fitting implementation of `{}`",
            self.describe(class),
            self.describe_method(slot)
        );
        Ok(found)
    }

    /// Whether a method of the signature `given` can answer each call that `wanted` allows. This is what keeps
    /// variance sound, whatever an assembly declares.
    pub(crate) fn can_stand_for(&mut self, given: &Signature, wanted: &Signature) -> Checked<bool> {
        let mut fits = given.parameters.len() == wanted.parameters.len()
            && given.result.is_some() == wanted.result.is_some();
        let passed = wanted.parameters.iter().copied().zip(given.parameters.iter().copied());
        for (from, to) in passed.chain(given.result.zip(wanted.result)) {
            fits = fits && self.is_assignable(from, to)?;
        }
        Ok(fits)
    }

    /// The method that `class` itself names as its implementation of `slot`.
    fn explicit_override(&mut self, class: Ty, slot: Method) -> Checked<Option<Method>> {
        let Some(def) = self.def_of(class) else { return Ok(None) };
        let name = self.method_def(slot).name;
        self.spend(self.type_def(def).overrides.len() / 16)?;
        for &(declared, body) in &self.type_def(def).overrides {
            if self.assembly(def.origin).method_name(declared) != Some(name) {
                continue;
            }
            let declared = match self.member_at(class, declared) {
                Err(problem) if problem.unbound.is_some() => continue,
                found => found?,
            };
            if self.unapplied_slot(declared)? == slot {
                return self.member_at(class, body).map(Some);
            }
        }
        Ok(None)
    }

    fn last_override(&mut self, class: Ty, slot: Method) -> Checked<Method> {
        let name = self.method_def(slot).name;
        for level in self.lineage(class)? {
            if let Some(body) = self.explicit_override(level, slot)? {
                return Ok(body);
            }
            for method in self.methods_of(level, |found| found == name)? {
                if self.method_def(method).is_virtual() && self.unapplied_slot(method)? == slot {
                    return Ok(method);
                }
            }
        }
        Ok(slot)
    }

    fn interface_member(&mut self, mut class: Ty, slot: Method) -> Checked<Method> {
        // An array answers for the interfaces of a wider element as an array of those would.
        if let (Some(_), &[element]) = (self.element(class), &*self.arguments(self[slot].owner)) {
            class = self.array_of(element)?;
        }
        for level in self.lineage(class)? {
            let Some(def) = self.def_of(level) else { continue };
            let (open, mut listed) = (self.open(def)?, Vec::new());
            for spelled in self.interfaces(open)? {
                let interface = self.substitute(spelled, &self.generics_of(level))?;
                if interface == self[slot].owner {
                    listed.insert(0, (interface, spelled));
                } else if self.converts_by_variance(interface, self[slot].owner)? {
                    listed.push((interface, spelled));
                }
            }
            for (interface, spelled) in listed {
                let member = self.method(interface, self[slot].def);
                if let Some(found) = self.mapped_member(level, member, spelled)? {
                    let is_final = !self.method_def(found).is_virtual() || self.method_def(found).is_final();
                    return if is_final {
                        Ok(found)
                    } else {
                        self.unapplied_slot(found).and_then(|slot| self.last_override(class, slot))
                    };
                }
            }
        }
        Ok(slot)
    }

    /// The method of `class` or a base that stands for `member` of an interface, which `class` lists as `spelled`.
    fn mapped_member(&mut self, class: Ty, member: Method, spelled: Ty) -> Checked<Option<Method>> {
        let open = self.open_signature(member)?;
        let signature = self.substitute_signature(&open, &self.generics_of(spelled))?;
        for level in self.levels(class)? {
            if let Some(body) = self.explicit_override(level.0, member)? {
                return Ok(Some(body));
            }
            let found = self.method_like(level, self.method_def(member).name, &signature)?;
            let is_open = |def: &MethodDef| def.is_virtual() && def.access() == Access::Everybody;
            if found.is_some_and(|found| is_open(self.method_def(found))) {
                return Ok(found);
            }
        }
        Ok(None)
    }
}
