//! Which kinds a module holds.

use crate::rewrite::key;
use rayon::prelude::*;
use rustc_hash::FxHashSet;
use std::collections::BTreeMap;
use terrace_ir::{Attr, Body, Diagnostic, Diagnostics, Location, Module, Op, Type, TypeKind};

/// The kinds that a module holds, each with a place where it occurs.
#[derive(Clone, Default, Debug)]
pub struct Inventory(BTreeMap<String, Location>);

impl Inventory {
    /// Looks through all of `module`.
    pub fn of(module: &Module) -> Inventory {
        let body: &Body = module;
        let survey = |mut survey: Survey, op: Op| {
            survey.op(op, body);
            op.body(body).into_iter().for_each(|nested| nested.walk_nested(|op, body| survey.op(op, body)));
            survey
        };
        let ops: Vec<Op> = body.walk().collect();
        let parts: Vec<Survey> = ops
            .into_par_iter()
            .with_min_len(body.least_share().max(16))
            .fold(Survey::default, survey)
            .collect();
        // The last of equal keys wins, and the first place is wanted.
        let mut found = BTreeMap::new();
        parts.into_iter().rev().for_each(|part| found.extend(part.found));
        Inventory(found)
    }

    /// The kinds, in order of name.
    pub fn kinds(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    /// Where `kind` first occurs, if it does.
    pub fn location(&self, kind: &str) -> Option<Location> {
        self.0.get(kind).copied()
    }

    /// An error at each kind that has a `problem`.
    pub(crate) fn errors(&self, problem: impl Fn(&str) -> Option<String>) -> Result<(), Diagnostics> {
        let error =
            |(kind, &location): (&String, &Location)| Some(Diagnostic::error(location, problem(kind)?));
        Diagnostics(self.0.iter().filter_map(error).collect()).into_result()
    }
}

#[derive(Default)]
struct Survey {
    found: BTreeMap<String, Location>,
    ops: FxHashSet<usize>,
    types: FxHashSet<Type>,
    attrs: FxHashSet<Attr>,
}

impl Survey {
    fn add(&mut self, kind: &str, location: Location) {
        if !self.found.contains_key(kind) {
            self.found.insert(kind.to_owned(), location);
        }
    }

    fn op(&mut self, op: Op, body: &Body) {
        let (def, location) = (op.def(body), op.location(body));
        if !def.is_registered() || self.ops.insert(key(def)) {
            self.add(op.name(body), location);
        }
        op.results(body).for_each(|result| self.ty(result.ty(body), location, body));
        for attr in op.all_attrs(body) {
            if self.attrs.insert(attr) {
                attr.for_each_type(body, &mut |ty| self.ty(ty, location, body));
            }
        }
        let nested = op.body(body).map(|nested| (nested.root(), nested));
        for (region, body) in op.regions(body).iter().map(|&region| (region, body)).chain(nested) {
            for argument in region.blocks(body).flat_map(|block| block.arguments(body)) {
                self.ty(argument.ty(body), location, body);
            }
        }
    }

    #[inline]
    fn ty(&mut self, ty: Type, location: Location, body: &Body) {
        if ty.is_predefined() || !self.types.insert(ty) {
            return;
        }
        match ty.kind(body) {
            TypeKind::Dialect(def, _) => self.add(&format!("!{}", def.name), location),
            TypeKind::Opaque(text) => {
                let (name, prefix) = (
                    text.split('<').next().unwrap_or(text),
                    if text.starts_with('!') { "" } else { "!builtin." },
                );
                self.add(&format!("{prefix}{name}"), location);
            }
            _ => {}
        }
        ty.for_each_child(body, &mut |child| self.ty(child, location, body));
    }
}
