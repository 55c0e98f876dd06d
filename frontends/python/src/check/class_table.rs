//! The classes of the IR: one for each class and protocol that a value can have, with its type arguments.

use indexmap::IndexMap;
use rustc_hash::FxHashSet;

use super::Checker;
use super::tree::{Class, SelectorId, SelectorInfo, SlotPlace};
use super::types::{Type, TypeKind};
use crate::ids::Id;

type Classes = IndexMap<Type, Class>;

impl Checker<'_> {
    pub fn class_table(&mut self) -> (IndexMap<SelectorId, SelectorInfo>, Classes) {
        let mut classes = self.mentioned_classes();
        let markers = classes.keys().filter_map(|&ty| {
            if let TypeKind::Marker(class) = *self.types.kind(ty) { Some((ty, class)) } else { None }
        });
        for (marker, tested) in markers.collect::<Vec<_>>() {
            for class in self.reach.instantiated.clone() {
                if self.is_instance_of(self.unboxed(class), tested) {
                    classes[&class].interfaces.push(marker);
                }
            }
        }
        for (&protocol, holder) in self.reach.holders.iter().filter(|(ty, _)| self.types.is_interface(**ty)) {
            holder.members.iter().for_each(|class| classes[class].interfaces.push(protocol));
            classes[&protocol].methods.extend(holder.selectors.keys().map(|&selector| (selector, None)));
        }
        let selectors = self.place_entries(&mut classes);
        (selectors, classes)
    }

    /// Entries go to the classes that define them, unless one of the selector's depends on the exact class.
    fn place_entries(&self, classes: &mut Classes) -> IndexMap<SelectorId, SelectorInfo> {
        let mut selectors = IndexMap::new();
        for (&id, (name, entries)) in &self.dispatcher.used {
            let (selector, mut placed) = (&self.dispatcher.selectors[id.index()], FxHashSet::default());
            let is_by_owner = entries.values().all(|entry| entry.owner.is_some());
            for (&class, entry) in entries {
                let place = entry.owner.filter(|_| is_by_owner).unwrap_or(class);
                classes[&place].methods.extend(placed.insert(place).then_some((id, Some(entry.function))));
            }
            let parameters = selector.parameters.iter().map(|&(_, ty)| ty).collect();
            let after = selector.after.filter(|_| is_by_owner);
            selectors
                .insert(id, SelectorInfo { name: name.clone(), after, parameters, result: selector.result });
        }
        selectors
    }

    /// Starts from the types of values, and follows their parts, bases and fields.
    fn mentioned_classes(&mut self) -> Classes {
        let mut fields = IndexMap::<Type, Vec<_>>::new();
        let mut types = std::mem::take(&mut self.reach.types);
        types.extend(self.reach.holders.keys());
        for (id, slot) in self.slots.iter() {
            match slot.place {
                SlotPlace::Field { owner, .. } => {
                    fields.entry(owner).or_default().extend(slot.ty.map(|_| id))
                }
                SlotPlace::Global(_) => types.extend(slot.ty),
            }
        }
        let (mut classes, mut next) = (Classes::new(), 0);
        while let Some(&ty) = types.get_index(next) {
            next += 1;
            let Some(mut class) = self.describe(ty) else {
                let is_stored = !matches!(self.types.kind(ty), TypeKind::ClassName(..));
                types.extend(self.types.kind(ty).parts().into_iter().filter(|_| is_stored));
                continue;
            };
            class.fields = fields.swap_remove(&ty).unwrap_or_default();
            if let Some(definition) = self.types.object_class(ty).map(|class| &self.program.classes[class]) {
                class.fields.sort_by_key(|&slot| match &self.slots[slot].place {
                    SlotPlace::Field { name, .. } => definition.fields.get_index_of(name),
                    SlotPlace::Global(_) => None,
                });
            }
            types.extend(
                class
                    .bases
                    .iter()
                    .copied()
                    .chain(class.fields.iter().filter_map(|&slot| self.slots[slot].ty)),
            );
            types.extend(self.types.captures.get(&ty).iter().flat_map(|captures| captures.iter()));
            types.extend(
                class.resumes.iter().flat_map(|(parameters, result)| parameters.iter().chain([result])),
            );
            classes.insert(ty, class);
        }
        classes.sort_by_cached_key(|_, class| class.span);
        classes
    }

    fn describe(&mut self, ty: Type) -> Option<Class> {
        let (program, root) = (self.program, self.class_type(self.known.object, &[]));
        let (definition, bases) = match self.types.kind(ty).clone() {
            TypeKind::Object(class, _) if !self.hierarchy.follows_from_bases(class) => {
                let ancestors = program.classes[class].order[1..].iter();
                (class, ancestors.map(|&ancestor| self.ancestor_type(ty, ancestor)).collect())
            }
            TypeKind::Object(class, arguments) => {
                let bases = self.base_types(class, &arguments);
                (class, if bases.is_empty() && ty != root { vec![root] } else { bases })
            }
            TypeKind::Interface(class, _) | TypeKind::Marker(class) => (class, Vec::new()),
            TypeKind::Closure(_) => (self.known.function, vec![root]),
            _ => return None,
        };
        let resumes = self.types.arguments_for(ty, self.known.generator).map(|_| self.resume_signature(ty));
        let named = self.class_of(self.unboxed(ty)).map_or(definition, |(class, _)| class);
        let name = if named == self.known.class { "type" } else { program.class_name(named) }.to_owned();
        Some(Class { name, span: Some(program.classes[definition].span), bases, resumes, ..Class::default() })
    }
}
