//! The table of boxes: their names, their ancestors, and where each method is found.

use super::Errors;
use super::tree::{BoxId, MethodId, Name};
use crate::parser::tree::BoxDefinition;
use std::collections::HashMap;
use terrace::dialects::class::c3;
use terrace::ir::Location;

/// Each box lists all of its ancestors, so a chain of boxes takes quadratic space.
const MAX_ANCESTORS: usize = 200;

pub struct Boxes<'a> {
    pub definitions: &'a [BoxDefinition<'a>],
    pub bases: Vec<Vec<BoxId>>,
    /// Each box and then its ancestors, in the order in which methods are searched for.
    pub orders: Vec<Vec<BoxId>>,
    ids: HashMap<&'a str, BoxId>,
    methods: Vec<HashMap<&'a str, usize>>,
}

/// The place of each name among `names`.
fn index<'a>(names: impl Iterator<Item = Name<'a>>, errors: &mut Errors) -> HashMap<&'a str, usize> {
    let (names, mut places) = (Vec::from_iter(names), HashMap::new());
    for (place, &name) in names.iter().enumerate() {
        let first = *places.entry(name.text).or_insert(place);
        if first != place {
            errors.repeated(name, names[first].location);
        }
    }
    places
}

impl<'a> Boxes<'a> {
    pub fn new(definitions: &'a [BoxDefinition<'a>], errors: &mut Errors) -> Self {
        let ids = index(definitions.iter().map(|definition| definition.name), errors);
        let mut this = Boxes { definitions, bases: Vec::new(), orders: Vec::new(), ids, methods: Vec::new() };
        for definition in definitions {
            index(definition.fields.iter().copied(), errors);
            this.methods.push(index(definition.methods.iter().map(|method| method.name), errors));
            let bases = definition.bases.iter().filter_map(|&base| this.find(base, errors)).collect();
            this.bases.push(bases);
        }
        this.linearize(errors);
        this
    }

    /// Gives each box its order once all of its bases have theirs.
    fn linearize(&mut self, errors: &mut Errors) {
        let ids = 0..self.definitions.len();
        self.orders = ids.clone().map(|id| vec![id]).collect();
        let mut heirs = vec![Vec::new(); ids.len()];
        ids.clone().for_each(|id| self.bases[id].iter().for_each(|&base| heirs[base].push(id)));
        let mut waiting: Vec<usize> = self.bases.iter().map(Vec::len).collect();
        let mut ready: Vec<BoxId> = ids.clone().filter(|&id| waiting[id] == 0).collect();
        while let Some(id) = ready.pop() {
            match self.order(id) {
                Ok(order) => self.orders[id] = order,
                Err(problem) => errors.report(self.definitions[id].name.location, problem),
            }
            for &heir in &heirs[id] {
                waiting[heir] -= 1;
                ready.extend((waiting[heir] == 0).then_some(heir));
            }
        }
        for name in ids.filter(|&id| waiting[id] > 0).map(|id| self.definitions[id].name) {
            errors.report(name.location, format!("the ancestors of `{}` form a cycle", name.text));
        }
    }

    fn order(&self, id: BoxId) -> Result<Vec<BoxId>, String> {
        let name = self.definitions[id].name.text;
        let of_bases: Vec<&[BoxId]> = self.bases[id].iter().map(|&base| &self.orders[base][..]).collect();
        match (of_bases.len() <= MAX_ANCESTORS).then(|| c3(id, &of_bases)) {
            Some(Some(order)) if order.len() <= MAX_ANCESTORS + 1 => Ok(order),
            Some(None) => {
                Err(format!("the bases of `{name}` repeat one, or disagree about the order of two"))
            }
            _ => Err(format!("`{name}` has more than {MAX_ANCESTORS} ancestors")),
        }
    }

    pub fn find(&self, name: Name, errors: &mut Errors) -> Option<BoxId> {
        let found = self.ids.get(name.text).copied();
        if found.is_none() {
            errors.unknown(name, format!("there is no box called `{}`", name.text), self.ids.keys().copied());
        }
        found
    }

    pub fn has(&self, name: &str) -> bool {
        self.ids.contains_key(name)
    }

    pub fn find_static(&self, name: &str) -> Option<BoxId> {
        self.ids.get(name).copied().filter(|&id| self.definitions[id].is_static)
    }

    pub fn static_names(&self) -> impl Iterator<Item = &'a str> {
        self.definitions
            .iter()
            .filter(|definition| definition.is_static)
            .map(|definition| definition.name.text)
    }

    /// The method `name` of exactly the box `id`, which must take `given` arguments.
    pub fn callee(
        &self,
        id: BoxId,
        name: Name<'a>,
        given: usize,
        errors: &mut Errors,
    ) -> Option<MethodId<'a>> {
        let Some(&owner) = self.orders[id].iter().find(|&&owner| self.methods[owner].contains_key(name.text))
        else {
            let known = self.orders[id].iter().flat_map(|&owner| self.methods[owner].keys().copied());
            errors.unknown(
                name,
                format!("`{}` has no method `{}`", self.definitions[id].name.text, name.text),
                known,
            );
            return None;
        };
        let (owner_name, method) = (
            self.definitions[owner].name.text,
            &self.definitions[owner].methods[self.methods[owner][name.text]],
        );
        if method.parameters.len() != given {
            errors.report(name.location, wrong_arity(owner_name, name.text, method.parameters.len(), given));
        }
        Some(MethodId { owner, name: name.text })
    }

    /// The `birth` that runs when the box `id` is made with `given` arguments, if it has one.
    pub fn birth(
        &self,
        id: BoxId,
        given: usize,
        location: Location,
        errors: &mut Errors,
    ) -> Option<MethodId<'a>> {
        let name = Name { text: "birth", location };
        let is_defined = self.orders[id].iter().any(|&owner| self.methods[owner].contains_key(name.text));
        (is_defined || given > 0).then(|| self.callee(id, name, given, errors)).flatten()
    }
}

pub fn wrong_arity(owner: &str, method: &str, arity: usize, given: usize) -> String {
    let plural = if arity == 1 { "" } else { "s" };
    format!("`{owner}.{method}` takes {arity} argument{plural}, but is given {given}")
}
