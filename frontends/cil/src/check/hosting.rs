//! What a host can call.

use super::Checker;
use crate::problem::Checked;
use crate::read::Access;
use crate::tree::{Action, Export, Routine, Site};
use crate::world::{Def, Method, Origin};
use rustc_hash::FxHashSet;
use std::cmp::Reverse;

impl Checker<'_, '_> {
    /// Each public method of each type that is neither generic nor the compiler's own. Overloads are side by side.
    fn public_methods(&mut self) -> Checked<Vec<Method>> {
        let mut all = Vec::new();
        for index in 0..self.world.assembly(Origin::Program).types.len() {
            let Ok(class) = self.world.named(Def { origin: Origin::Program, index }, &[]) else { continue };
            if self.world.describe(class).contains('<') || self.world.is_delegate(class) {
                continue;
            }
            let mut methods = self.world.methods_of(class, |name| !name.contains('<') && name != ".cctor")?;
            let is_abstract = self.world.definition(class).is_some_and(|class| class.is_abstract());
            methods.retain(|&method| {
                let def = self.world.method_def(method);
                let has_object = !(self.world.is_value(class) || def.is_constructor() && is_abstract);
                def.access() == Access::Everybody
                    && def.parameters.is_empty()
                    && def.import.is_none()
                    && (def.is_static() || has_object)
            });
            methods.sort_by_cached_key(|&method| {
                (self.world.method_def(method).name, Reverse(self.width(method)))
            });
            all.append(&mut methods);
        }
        Ok(all)
    }

    /// Any integer of a host fits any of a script, so of such overloads the one that takes most comes first.
    fn width(&mut self, method: Method) -> u32 {
        let parameters = self.world.signature(method).map_or(Vec::new(), |signature| signature.parameters);
        let numbers = parameters.into_iter().filter_map(|ty| self.world.primitive(ty));
        numbers.map(|number| number.bits() + u32::from(number.is_signed())).sum()
    }

    pub(super) fn request_public_methods(&mut self) -> Checked<()> {
        for method in self.public_methods()? {
            self.site = Some(Site { method, offset: 0 });
            let (class, def) = (self.world[method].owner, self.world.method_def(method));
            let mut request = || {
                if def.is_constructor() {
                    self.instantiate(class)?;
                }
                if def.is_abstract() { Ok(()) } else { self.request(Routine::Method(method)).map(drop) }
            };
            if let Err(problem) = request() {
                self.refuse(Some(method), problem)?;
            }
        }
        Ok(())
    }

    pub(super) fn export_all(&mut self) -> Checked<()> {
        for method in self.public_methods()? {
            self.site = Some(Site { method, offset: 0 });
            match self.export(method) {
                Ok(export) => self.program.exports.push(export),
                Err(problem) => _ = self.refuse(Some(method), problem)?,
            }
        }
        Ok(())
    }

    fn export(&mut self, method: Method) -> Checked<Export> {
        let (class, def) = (self.world[method].owner, self.world.method_def(method));
        let mut prototype = self.prototype(Routine::Method(method))?;
        if !def.is_abstract() {
            self.request(Routine::Method(method))?;
        }
        let makes = (def.is_constructor() && prototype.has_receiver).then_some(class);
        let action = if prototype.has_receiver && def.is_virtual() && makes.is_none() {
            let slot = self.world.slot(method)?;
            self.use_slot(slot)?;
            Action::CallVirtual(slot, class)
        } else {
            self.request(Routine::Method(method)).map(|_| Action::Call(Routine::Method(method)))?
        };
        if makes.is_some() {
            self.instantiate(class)?;
            prototype.result = Some(prototype.parameters.remove(0));
        }
        Ok(Export { method, makes, action, passage: self.passage(&prototype)? })
    }

    pub(super) fn drop_skipped_exports(&mut self) {
        let skipped: FxHashSet<Method> = self.findings.skipped.iter().map(|skipped| skipped.0).collect();
        self.program.exports.retain(|export| !skipped.contains(&export.method));
    }
}
