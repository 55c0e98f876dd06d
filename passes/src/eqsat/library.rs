//! The rule sets in use, read and indexed for one context.

use super::rule_set::{CostFn, RuleSet, RustRule};
use super::rules::{self, Rule};
use super::shipped;
use rustc_hash::FxHashMap;
use std::sync::Arc;
use terrace_ir::{Body, Context, Diagnostic, Diagnostics, Location, Op, OpDef, Source};

pub(super) enum Definition {
    Text(Rule),
    Rust(RustRule),
}

pub(super) struct Entry {
    /// The names of the set and of the rule: `integers/add_zero`.
    pub(super) name: String,
    pub(super) definition: Definition,
}

#[derive(Default)]
pub(super) struct Library {
    pub(super) rules: Vec<Entry>,
    pub(super) meanings: Vec<Rule>,
    by_root: FxHashMap<usize, Vec<usize>>,
    costs: FxHashMap<usize, (Arc<CostFn>, String)>,
}

fn key(def: &OpDef) -> usize {
    std::ptr::from_ref(def).addr()
}

impl Library {
    pub(super) fn new<'a>(
        cx: &Context,
        sets: impl Iterator<Item = (&'a str, &'a RuleSet)>,
    ) -> Result<Library, Diagnostics> {
        let (mut library, mut errors) = (Library::default(), Diagnostics::default());
        for (set_name, set) in sets {
            for (file, text) in &set.files {
                match rules::parse(cx, cx.add_source(Source::new(file, text))) {
                    Ok(file) => {
                        file.rules.into_iter().for_each(|rule| library.add(set_name, Definition::Text(rule)));
                        library.meanings.extend(file.meanings);
                    }
                    Err(found) => errors.0.extend(found.0),
                }
            }
            set.functions.iter().for_each(|rule| library.add(set_name, Definition::Rust(rule.clone())));
            for (def, cost) in &set.costs {
                if let Some((_, other)) = library.costs.insert(key(def), (cost.clone(), set_name.to_owned()))
                {
                    let message =
                        format!("the rule sets {other} and {set_name} both give '{}' a cost", def.name);
                    errors.0.push(Diagnostic::error(Location::UNKNOWN, message));
                }
            }
        }
        errors.into_result().map(|()| library)
    }

    fn add(&mut self, set: &str, definition: Definition) {
        let (name, root) = match &definition {
            Definition::Text(rule) => (&rule.name, rule.root()),
            Definition::Rust(rule) => (&rule.name, rule.root),
        };
        self.by_root.entry(key(root)).or_default().push(self.rules.len());
        self.rules.push(Entry { name: format!("{set}/{name}"), definition });
    }

    /// The places of the rules whose left side is an op of the kind `def`.
    pub(super) fn rules_for(&self, def: &OpDef) -> &[usize] {
        self.by_root.get(&key(def)).map_or(&[], Vec::as_slice)
    }

    pub(super) fn cost(&self, op: Op, body: &Body) -> u64 {
        self.costs.get(&key(op.def(body))).map_or_else(|| shipped::cost(op, body), |(cost, _)| cost(op, body))
    }
}
