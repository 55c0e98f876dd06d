//! The rule sets in use, read and indexed for one context.

use super::rule_set::{CostFn, RuleSet, RustRule};
use super::rules::{self, Rule};
use super::{prove, shipped};
use rustc_hash::FxHashMap;
use std::ops::Range;
use std::sync::{Arc, LazyLock};
use terrace_ir::{Body, Context, Diagnostic, Diagnostics, Location, Op, OpDef, Severity, Source, SourceId};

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
    is_shipped: bool,
}

#[derive(Default)]
pub(super) struct Library {
    pub(super) rules: Vec<Entry>,
    /// The first that fits an op holds. Those that Terrace ships come first.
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
        if !set.is_shipped && name.starts_with(shipped::PREFIX) {
            let error = Diagnostic::error(Location::UNKNOWN, format!("a rule set cannot be called `{name}`"));
            errors
                .push(error.with_help(format!("names that start with `{}` are Terrace's", shipped::PREFIX)));
        }
        for (file, text) in &set.files {
            errors.extend(match set.is_shipped {
                true => self.read_shipped(cx, name, cx.add_source(Source::library(file, text))),
                false => self.read_part(cx, name, cx.add_source(Source::new(file, text)), 0..text.len()),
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
        for rule in file.meanings {
            let meaning = Meaning { set: set.to_owned(), rule, is_shipped: cx.source(source).is_library() };
            file.errors.extend(self.define(cx, meaning).err());
        }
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

    /// A user's meaning never clashes with one of ours, as a later release may give any op one.
    fn define(&mut self, cx: &Context, meaning: Meaning) -> Result<(), Diagnostic> {
        let Meaning { rule, is_shipped, .. } = &meaning;
        if let Some(other) = self.find_overlap(rule, *is_shipped, cx) {
            return Err(Diagnostic::error(rule.location, format!("'{}' has a meaning already", rule.name))
                .with_note(other.location, "the first is here")
                .with_help("two meanings of one op must be for different types or attributes"));
        }
        let place = self.meanings.partition_point(|other| other.is_shipped || !is_shipped);
        self.meanings.insert(place, meaning);
        Ok(())
    }

    /// A meaning that can be about the same op as `rule`, among those that are shipped or those that are not.
    fn find_overlap(&self, rule: &Rule, is_shipped: bool, cx: &Context) -> Option<&Rule> {
        let peers = self.meanings.iter().filter(|other| other.is_shipped == is_shipped);
        peers.map(|other| &other.rule).find(|other| rules::overlap(other, rule, cx))
    }

    /// A warning, if a built-in meaning may take the place of a user's `meaning`.
    pub(super) fn override_warning(&self, meaning: &Meaning, cx: &Context) -> Option<Diagnostic> {
        let (rule, shipped) = (&meaning.rule, self.find_overlap(&meaning.rule, true, cx));
        if meaning.is_shipped || (shipped.is_none() && !prove::has_meaning(rule.root())) {
            return None;
        }
        let message = format!("'{}' has a built-in meaning, which is used wherever it applies", rule.name);
        let warning = Diagnostic::new(Severity::Warning, rule.location, message);
        Some(match shipped {
            Some(shipped) => warning.with_note(shipped.location, "it is here"),
            None => warning,
        })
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
