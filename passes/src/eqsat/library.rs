//! The rule sets in use, read and indexed for one context.

use super::rule_set::{CostFn, RuleSet, RustRule};
use super::rules::{self, Rule};
use super::{prove, shipped};
use rustc_hash::FxHashMap;
use std::ops::Range;
use std::sync::{Arc, LazyLock};
use terrace_ir::{Body, Context, Diagnostic, Diagnostics, Location, Op, OpDef, Source, SourceId};

pub(super) enum Definition {
    Text(LazyLock<Rule, Box<dyn FnOnce() -> Rule + Send>>),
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
            let source = cx.add_source(Source::new(file, text));
            errors.extend(match shipped::is_file(file) {
                true => self.read_shipped(cx, name, source),
                false => self.read_part(cx, name, source, 0..text.len()),
            });
        }
        set.functions
            .iter()
            .for_each(|rule| self.add(name, &rule.name, rule.root, Definition::Rust(rule.clone())));
        errors
    }

    fn read_part(
        &mut self,
        cx: &Context,
        set: &str,
        source: SourceId,
        bytes: Range<usize>,
    ) -> Vec<Diagnostic> {
        let mut file = rules::parse(cx, source, bytes);
        for rule in file.rules {
            self.add(
                set,
                &rule.name.clone(),
                rule.root(),
                Definition::Text(LazyLock::new(Box::new(|| rule))),
            );
        }
        file.errors.extend(file.meanings.into_iter().filter_map(|rule| self.define(cx, set, rule).err()));
        file.errors
    }

    /// Our own rules have no errors to report, so each is read only when its op is met. Reading all would take
    /// longer than compiling a small program.
    fn read_shipped(&mut self, cx: &Context, set: &str, source: SourceId) -> Vec<Diagnostic> {
        let (mut errors, mut end) = (Vec::new(), 0);
        for statement in cx.source(source).text().split_inclusive(";\n") {
            let bytes = end..end + statement.len();
            end = bytes.end;
            let head = statement.lines().find_map(|line| line.strip_prefix("rule ")?.split_once(':'));
            let root = |rest: &str| cx.op_def(rest.trim_start().split(['(', '[']).next()?);
            match head
                .and_then(|(name, rest)| Some((name, root(rest)?)))
                .filter(|_| !statement.contains("<=>"))
            {
                Some((name, root)) => {
                    let cx = cx.clone();
                    let read = move || {
                        let rules = <[Rule; 1]>::try_from(rules::parse(&cx, source, bytes).rules);
                        let Ok([rule]) = rules else {
                            panic!("a shipped rule is not one well-formed statement")
                        };
                        rule
                    };
                    self.add(set, name, root, Definition::Text(LazyLock::new(Box::new(read))));
                }
                None => errors.extend(self.read_part(cx, set, source, bytes)),
            }
        }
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

    fn add(&mut self, set: &str, name: &str, root: &OpDef, definition: Definition) {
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
