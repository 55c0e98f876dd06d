//! What a plugin gives the pass: rules, the meanings of its ops, and their costs.

use super::Terms;
use super::library::Library;
use std::sync::Arc;
use terrace_ir::{Body, Context, Diagnostics, Op, OpDef, OpView, Value};
use terrace_pipeline::Registry;

type RuleFn = dyn Fn(Op, &mut Terms) -> Vec<Value> + Send + Sync;
pub(super) type CostFn = dyn Fn(Op, &Body) -> u64 + Send + Sync;

/// Rules and costs for `eqsat`. A plugin adds one with `registry.provide("name", set)`. Names that start with
/// `builtin:` are kept for Terrace's own sets.
#[derive(Clone, Default)]
pub struct RuleSet {
    /// The name and the text of each `.rules` file.
    pub(super) files: Vec<(String, String)>,
    pub(super) functions: Vec<RustRule>,
    pub(super) costs: Vec<(&'static OpDef, Arc<CostFn>)>,
    pub(super) is_optional: bool,
    pub(super) is_shipped: bool,
}

#[derive(Clone)]
pub(super) struct RustRule {
    pub(super) name: String,
    pub(super) root: &'static OpDef,
    pub(super) run: Arc<RuleFn>,
}

impl RuleSet {
    /// The cost of an op that no set gives one.
    pub const DEFAULT_COST: u64 = 4;

    /// An empty set.
    pub fn new() -> RuleSet {
        RuleSet::default()
    }

    /// Adds the rules and meanings in `text`, which messages say is the file `name`.
    pub fn text(mut self, name: &str, text: &str) -> Self {
        self.files.push((name.to_owned(), text.to_owned()));
        self
    }

    /// Adds a rule in Rust, which nothing proves. It gets an op of the kind `T`, builds any number of values
    /// that always equal its result, and returns them in an `Option` or a `Vec`.
    ///
    /// It may build only pure ops, except that the last may be one that is not if `T` is not either. By
    /// returning a value that cannot fail for an op that may, it claims that this op does not.
    pub fn rule<T: OpView, V: IntoIterator<Item = Value>>(
        mut self,
        name: &str,
        rule: impl Fn(T, &mut Terms) -> V + Send + Sync + 'static,
    ) -> Self {
        let run = Arc::new(move |op, terms: &mut Terms| rule(T::assume(op), terms).into_iter().collect());
        self.functions.push(RustRule { name: name.to_owned(), root: T::def(), run });
        self
    }

    /// Sets the cost of an op of the kind `T`, which may depend on its types and attributes. An integer
    /// addition costs [`RuleSet::DEFAULT_COST`], as does any op that has none.
    pub fn cost<T: OpView>(mut self, cost: impl Fn(T, &Body) -> u64 + Send + Sync + 'static) -> Self {
        self.costs.push((T::def(), Arc::new(move |op, body| cost(T::assume(op), body))));
        self
    }

    /// The set is used only where a pipeline asks for it, with `eqsat{with=name}`. Its costs then take the
    /// place of those in sets that are not optional.
    pub fn optional(self) -> Self {
        RuleSet { is_optional: true, ..self }
    }

    /// Reads the set's text, as it would be read if it were added to `registry`. Returns an error for each rule
    /// that is not well formed, and for each meaning of an op that another of the user's has already.
    #[doc(hidden)]
    pub fn validate(&self, registry: &Registry, cx: &Context) -> Result<(), Diagnostics> {
        let mut library = Library::default();
        registry.provided::<RuleSet>().for_each(|(name, set)| _ = library.read(cx, name, set));
        Diagnostics(library.read(cx, "", self)).into_result()
    }
}
