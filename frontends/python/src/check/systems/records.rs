//! The fields of structs and unions, and what they may not hold.

use indexmap::IndexMap;

use crate::check::Checker;
use crate::check::tree::Record;
use crate::check::types::{Type, TypeKind};
use crate::error::Error;
use crate::resolve::tree::{ClassDef, Representation};

impl<'p> Checker<'p> {
    /// The fields that the class of `ty` itself declares.
    pub(super) fn field_types(&mut self, ty: Type) -> Vec<(&'p str, Type)> {
        let fields = self.value_class(ty).into_iter().flat_map(|class| &class.fields);
        let typed = fields.map(|(name, field)| {
            let slot = self.field_slot(ty, name, field);
            (name.as_str(), self.fixed_slot_type(slot, None).unwrap_or(Type::ERROR))
        });
        typed.collect()
    }

    /// Checks and describes every struct, union and `@novirtual` class that has been met.
    pub fn records(&mut self) -> IndexMap<Type, Record> {
        let (mut records, mut next) = (IndexMap::new(), 0);
        while next < self.types.count() && self.program.systems.is_some() && !self.has_given_up {
            let ty = Type::from_index(next);
            next += 1;
            let Some(class) = self.value_class(ty).filter(|_| !self.types.has_variables(ty)) else {
                continue;
            };
            let fields = match class.representation {
                Some(Representation::Struct { .. } | Representation::Union) => self.struct_fields(ty, class),
                Some(Representation::Flat { .. }) => self.flat_fields(ty),
                _ => continue,
            };
            if self.types.has_overflowed {
                self.has_given_up = true;
                self.errors.push(Error::new(class.span, "the types here grow too large, or without end"));
            }
            if !class.type_parameters.is_empty() {
                self.check_class(ty, None);
            }
            self.reach.types.extend(fields.iter().map(|&(_, ty)| ty));
            records.insert(ty, Record { fields, is_plain: self.facts(ty).is_plain });
        }
        records
    }

    /// The aggregates whose values are addresses.
    pub fn large_types(&mut self) -> Vec<Type> {
        let all = (0..self.types.count()).map(Type::from_index);
        all.filter(|&ty| self.is_aggregate(ty) && !self.types.has_variables(ty) && self.facts(ty).is_large())
            .collect()
    }

    fn struct_fields(&mut self, ty: Type, class: &'p ClassDef) -> Vec<(String, Type)> {
        let fields = self.field_types(ty);
        for &(name, field) in &fields {
            let (facts, shown) = (self.facts(field), self.display(field));
            let (message, help) = match class.representation {
                _ if facts.contains_itself && self.holds(field, ty, &mut Vec::new()) => (
                    format!("`{}` contains itself, so it has no size", class.name),
                    format!("point to it, with `Ptr[{}]`", class.name),
                ),
                Some(Representation::Struct { is_packed: true }) if facts.is_managed => (
                    format!("a packed struct cannot hold a `{shown}`, which the collector manages"),
                    "the collector sees only aligned references; use a `Ptr`, or leave out `@packed`"
                        .to_owned(),
                ),
                Some(Representation::Union) if facts.is_managed => (
                    format!("an untagged union cannot hold a `{shown}`, which the collector manages"),
                    "write `A | B` for a union that knows what it holds".to_owned(),
                ),
                Some(Representation::Union) if !facts.is_plain => (
                    format!("an untagged union cannot hold a `{shown}`, for which not all bytes are valid"),
                    "use numbers, pointers, and arrays, structs and unions of those".to_owned(),
                ),
                _ => continue,
            };
            self.errors.push(Error::new(class.fields[name].span, message).with_help(help));
        }
        fields.into_iter().map(|(name, ty)| (name.to_owned(), ty)).collect()
    }

    /// Whether a value of `ty` has a `wanted` among its bytes.
    fn holds(&mut self, ty: Type, wanted: Type, seen: &mut Vec<Type>) -> bool {
        if ty == wanted || seen.contains(&ty) {
            return ty == wanted;
        }
        seen.push(ty);
        let parts = match self.types.kind(ty).clone() {
            TypeKind::Tuple(parts) | TypeKind::Union(parts) => parts.to_vec(),
            _ if let Some(arguments) =
                self.systems_arguments(ty, "Array").or(self.systems_arguments(ty, "Volatile")) =>
            {
                arguments
            }
            _ if self.is_aggregate(ty) => self.field_types(ty).into_iter().map(|(_, ty)| ty).collect(),
            _ => Vec::new(),
        };
        parts.into_iter().any(|part| self.holds(part, wanted, seen))
    }
}
