//! The rule sets in use, read and indexed for one context.

use super::rule_set::{CostFn, RuleSet, RustRule};
use super::rules::{self, Rule};
use super::{prove, shipped};
use rustc_hash::FxHashMap;
use std::sync::Arc;
use terrace_ir::{Body, Context, Diagnostic, Diagnostics, Location, Op, OpDef, Source};

pub(super) enum Definition {
    Text(Rule),
    Rust(RustRule),
}

pub(super) struct Entry {
    pub(super) set: String,
    /// The names of the set and of the rule: `integers/add_zero`.
    pub(super) name: String,
    pub(super) definition: Definition,
}

/// What a `define` says.
pub(super) struct Meaning {
    pub(super) set: String,
    pub(super) rule: Rule,
}

#[derive(Default)]
pub(super) struct Library {
    pub(super) rules: Vec<Entry>,
    pub(super) meanings: Vec<Meaning>,
    by_root: FxHashMap<usize, Vec<usize>>,
    costs: FxHashMap<usize, Arc<CostFn>>,
}

fn key(def: &OpDef) -> usize {
    std::ptr::from_ref(def).addr()
}

impl Library {
    /// Reads the rules and meanings of `sets`, but not their costs.
    pub(super) fn new<'a>(
        cx: &Context,
        sets: impl Iterator<Item = (&'a str, &'a RuleSet)>,
    ) -> Result<Library, Diagnostics> {
        let mut library = Library::default();
        let errors = sets.flat_map(|(name, set)| library.read(cx, name, set)).collect();
        Diagnostics(errors).into_result().map(|()| library)
    }

    /// Adds the rules and meanings of `set`, and returns its errors.
    pub(super) fn read(&mut self, cx: &Context, name: &str, set: &RuleSet) -> Vec<Diagnostic> {
        let mut errors = Vec::new();
        for (file, text) in &set.files {
            let file = rules::parse(cx, cx.add_source(Source::new(file, text)));
            errors.extend(file.errors);
            file.rules.into_iter().for_each(|rule| self.add(name, Definition::Text(rule)));
            errors.extend(file.meanings.into_iter().filter_map(|rule| self.define(cx, name, rule).err()));
        }
        set.functions.iter().for_each(|rule| self.add(name, Definition::Rust(rule.clone())));
        errors
    }

    /// Takes the costs of `sets`. One in an optional set takes the place of one in a set that is not.
    pub(super) fn with_costs<'a>(
        mut self,
        sets: impl Iterator<Item = (&'a str, &'a RuleSet)>,
    ) -> Result<Library, Diagnostics> {
        let (mut sets, mut givers, mut errors) = (Vec::from_iter(sets), FxHashMap::default(), Vec::new());
        sets.sort_by_key(|(_, set)| set.is_optional);
        for (name, set) in sets {
            for (def, cost) in &set.costs {
                self.costs.insert(key(def), cost.clone());
                if let Some(other) = givers.insert((key(def), set.is_optional), name) {
                    let message = format!("the rule sets {other} and {name} both give '{}' a cost", def.name);
                    errors.push(Diagnostic::error(Location::UNKNOWN, message));
                }
            }
        }
        Diagnostics(errors).into_result().map(|()| self)
    }

    fn define(&mut self, cx: &Context, set: &str, rule: Rule) -> Result<(), Diagnostic> {
        if prove::has_meaning(rule.root()) {
            return Err(Diagnostic::error(rule.location, format!("'{}' has a built-in meaning", rule.name)));
        }
        if let Some(other) = self.meanings.iter().find(|other| rules::overlap(&other.rule, &rule, cx)) {
            // Sets are read by name, so the one that nobody can edit may come second.
            let mut places = [other.rule.location, rule.location];
            places.sort_by_key(|place| {
                !place.as_span().is_some_and(|(source, _)| shipped::is_file(cx.source(source).name()))
            });
            let error = Diagnostic::error(places[1], format!("'{}' has a meaning already", rule.name));
            return Err(error
                .with_note(places[0], "the first is here")
                .with_help("two meanings of one op must be for different types or attributes"));
        }
        self.meanings.push(Meaning { set: set.to_owned(), rule });
        Ok(())
    }

    fn add(&mut self, set: &str, definition: Definition) {
        let (name, root) = match &definition {
            Definition::Text(rule) => (&rule.name, rule.root()),
            Definition::Rust(rule) => (&rule.name, rule.root),
        };
        self.by_root.entry(key(root)).or_default().push(self.rules.len());
        self.rules.push(Entry { set: set.to_owned(), name: format!("{set}/{name}"), definition });
    }

    /// The places of the rules whose left side is an op of the kind `def`.
    pub(super) fn rules_for(&self, def: &OpDef) -> &[usize] {
        self.by_root.get(&key(def)).map_or(&[], Vec::as_slice)
    }

    pub(super) fn cost(&self, op: Op, body: &Body) -> u64 {
        self.costs.get(&key(op.def(body))).map_or_else(|| shipped::cost(op, body), |cost| cost(op, body))
    }
}
