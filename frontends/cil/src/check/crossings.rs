//! How each type crosses to and from a host.

use super::Checker;
use crate::problem::Checked;
use crate::read::Primitive;
use crate::tree::{Crossing, Passage, Prototype, Routine, Way};
use crate::world::{Method, Place, Ty};
use rustc_hash::FxHashMap;
use std::rc::Rc;

/// A type that is nested deeper in the types of others is a mere object.
const MAX_DEPTH: usize = 32;

#[derive(Default)]
pub(super) struct Crossings {
    known: FxHashMap<Ty, Rc<Crossing>>,
    /// Those that are being worked out. A delegate may mention itself.
    open: Vec<Ty>,
}

impl Checker<'_, '_> {
    pub(super) fn passage(&mut self, prototype: &Prototype) -> Checked<Passage> {
        let parameters = prototype.parameters.iter().map(|&ty| self.crossing(ty)).collect::<Checked<_>>()?;
        Ok(Passage { parameters, result: prototype.result.map(|ty| self.crossing(ty)).transpose()? })
    }

    fn crossing(&mut self, ty: Ty) -> Checked<Rc<Crossing>> {
        if let Some(known) = self.crossings.known.get(&ty) {
            return Ok(known.clone());
        }
        self.admit(ty)?;
        let is_reference = self.world.is_reference(ty);
        if is_reference {
            self.mention(ty)?;
        }
        let plain = if is_reference { Way::Object } else { Way::None };
        if self.crossings.open.contains(&ty) || self.crossings.open.len() >= MAX_DEPTH {
            return Ok(Rc::new(Crossing { ty, way: plain }));
        }
        self.crossings.open.push(ty);
        let way = self.way(ty);
        self.crossings.open.pop();
        let crossing = Rc::new(Crossing { ty, way: way?.unwrap_or(plain) });
        if matches!(crossing.way, Way::List(..) | Way::Callback(..) | Way::Coroutine(..) | Way::Struct(..)) {
            self.program.handles.insert(ty, crossing.clone());
        }
        Ok(self.crossings.known.entry(ty).or_insert(crossing).clone())
    }

    /// The crossing of `ty`, if it can cross.
    fn inner(&mut self, ty: Ty) -> Checked<Option<Rc<Crossing>>> {
        Ok(Some(self.crossing(ty)?).filter(|crossing| !matches!(crossing.way, Way::None)))
    }

    fn helpers<const N: usize>(&mut self, names: [&str; N], types: &[Ty]) -> Checked<[Method; N]> {
        let mut found = Vec::new();
        for name in names {
            found.push(self.world.helper("Hosting", name, types)?);
            self.request(Routine::Method(found[found.len() - 1]))?;
        }
        Ok(std::array::from_fn(|index| found[index]))
    }

    fn way(&mut self, ty: Ty) -> Checked<Option<Way>> {
        let first = self.world.arguments(ty).first().copied();
        Ok(Some(match (self.world.primitive(ty), self.world.library_name(ty), first) {
            (Some(Primitive::Boolean), ..) => Way::Bool,
            (Some(number), ..) if number.is_float() => Way::Float,
            (Some(_), ..) => Way::Integer,
            _ if ty == Ty::STRING => Way::Text,
            _ if let Some(element) = self.world.element(ty) => {
                let list = self.world.library_type("System.Collections.Generic", "List`1", &[element])?;
                return self.way_as(list, ["ListToArray", "ArrayToList"], &[element]);
            }
            (_, Some("IEnumerable`1"), Some(item)) => {
                return self.way_as_coroutine(item, ["ToEnumerable", "FromEnumerable"], &[item]);
            }
            (_, Some("IEnumerator`1"), Some(item)) => {
                return self.way_as_coroutine(item, ["ToEnumerator", "FromEnumerator"], &[item]);
            }
            (_, Some("IEnumerable"), _) => {
                return self.way_as_coroutine(
                    Ty::OBJECT,
                    ["ToUntypedEnumerable", "FromUntypedEnumerable"],
                    &[],
                );
            }
            (_, Some("IEnumerator"), _) => {
                return self.way_as_coroutine(
                    Ty::OBJECT,
                    ["ToUntypedEnumerator", "FromUntypedEnumerator"],
                    &[],
                );
            }
            (_, Some(name @ ("Nullable`1" | "List`1" | "Coroutine`1")), Some(item)) => {
                let Some(inner) = self.inner(item)? else { return Ok(None) };
                match name {
                    "Nullable`1" => Way::Nullable(inner),
                    "List`1" => {
                        Way::List(inner, self.helpers(["NewList", "Append", "Count", "Item"], &[item])?)
                    }
                    _ => Way::Coroutine(inner, self.helpers(["Step", "Current", "Close"], &[item])?),
                }
            }
            _ if self.world.is_delegate(ty) => {
                let invoke = self.invoke_of(ty)?;
                let mut prototype = self.prototype(Routine::Method(invoke))?;
                prototype.parameters.remove(0);
                self.use_slot(invoke)?;
                Way::Callback(invoke, self.passage(&prototype)?)
            }
            _ if self.world.is_struct(ty) => return self.way_of_struct(ty),
            _ => return Ok(None),
        }))
    }

    fn way_as_coroutine(&mut self, item: Ty, names: [&str; 2], types: &[Ty]) -> Checked<Option<Way>> {
        let coroutine = self.world.library_type("Terrace", "Coroutine`1", &[item])?;
        self.way_as(coroutine, names, types)
    }

    fn way_as(&mut self, other: Ty, names: [&str; 2], types: &[Ty]) -> Checked<Option<Way>> {
        let other = self.crossing(other)?;
        if matches!(other.way, Way::Object) {
            return Ok(None);
        }
        Ok(Some(Way::As(other, self.helpers(names, types)?)))
    }

    /// A struct stands for the host's of the same name, if their fields have the same names in any case and order.
    fn way_of_struct(&mut self, ty: Ty) -> Checked<Option<Way>> {
        let (layout, mut members) = (self.world.layout(ty)?, Vec::new());
        for (&field, &place) in &layout.fields {
            match (self.inner(self.world[field].ty)?, place) {
                (Some(inner), Place::Member(_)) => members.push((self.world.field_def(field).name, inner)),
                _ => return Ok(None),
            }
        }
        if self
            .world
            .library_name(ty)
            .is_some_and(|name| name.starts_with("ValueTuple`") && name != "ValueTuple`8")
        {
            return Ok(Some(Way::Tuple(members.into_iter().map(|member| member.1).collect())));
        }
        let name = self.world.definition(ty).map(|def| def.name);
        let host = self.host.and_then(|host| host.structs.iter().find(|host| Some(host.name) == name));
        let Some(host) = host.filter(|host| host.fields.len() == members.len()) else { return Ok(None) };
        let mut unmatched: Vec<&str> = host.fields.iter().map(|field| field.0).collect();
        let named = |(name, inner): (&str, _)| {
            let place = unmatched.iter().position(|hosts| plain_name(hosts) == plain_name(name))?;
            Some((unmatched.swap_remove(place), inner))
        };
        Ok(members
            .into_iter()
            .map(named)
            .collect::<Option<_>>()
            .map(|members| Way::Struct(host.name, members)))
    }
}

/// What `max_speed`, `MaxSpeed` and the field behind a property of that name have in common.
fn plain_name(name: &str) -> String {
    let name = name.strip_prefix('<').and_then(|rest| rest.strip_suffix(">k__BackingField")).unwrap_or(name);
    name.replace('_', "").to_lowercase()
}
