//! Passes, and what they declare so that the scheduler can place them.

use crate::Kinds;
use terrace_ir::{Diagnostics, Module};

/// A transformation of a module.
pub trait Pass: Send + Sync + 'static {
    /// The pass's name, and its declaration.
    fn info(&self) -> PassInfo;

    /// Transforms `module`. To work on functions in parallel, use [`Module::rewrite_functions`].
    fn run(&self, module: &mut Module) -> Result<(), Diagnostics>;
}

/// How hard to optimise.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug, Default)]
pub enum OptLevel {
    /// Not at all.
    O0,
    /// Where it costs little time.
    O1,
    /// As far as possible.
    #[default]
    O2,
}

/// What a pass declares. The pass manager holds it to `removes`, `introduces` and its conditions.
#[derive(Clone, Debug)]
pub struct PassInfo {
    pub(crate) name: String,
    pub(crate) summary: String,
    pub(crate) removes: Kinds,
    pub(crate) introduces: Kinds,
    pub(crate) needs_absent: Kinds,
    pub(crate) needs_present: Kinds,
    pub(crate) before: Vec<String>,
    pub(crate) after: Vec<String>,
    pub(crate) from_level: Option<OptLevel>,
    pub(crate) priority: i32,
}

/// The methods that build a declaration, for a type that has a `PassInfo` at `self.$field`.
macro_rules! declaration_methods {
    ($(.$field:ident)?) => {
        /// One sentence on what the pass does, for lists and references.
        pub fn summary(mut self, summary: &str) -> Self {
            self$(.$field)?.summary = summary.to_owned();
            self
        }

        /// None of these kinds is left after the pass. This makes it a lowering, which runs when a target
        /// needs them gone.
        pub fn removes(mut self, kinds: impl Into<$crate::Kinds>) -> Self {
            self$(.$field)?.removes.add(kinds);
            self
        }

        /// The pass may add these kinds, and no others, to those that the module has.
        pub fn introduces(mut self, kinds: impl Into<$crate::Kinds>) -> Self {
            self$(.$field)?.introduces.add(kinds);
            self
        }

        /// The pass can only run once all of these kinds are gone.
        pub fn needs_absent(mut self, kinds: impl Into<$crate::Kinds>) -> Self {
            self$(.$field)?.needs_absent.add(kinds);
            self
        }

        /// The pass is only scheduled while one of these kinds is still there.
        pub fn needs_present(mut self, kinds: impl Into<$crate::Kinds>) -> Self {
            self$(.$field)?.needs_present.add(kinds);
            self
        }

        /// The pass comes before the one called `pass`, if both are scheduled.
        pub fn before(mut self, pass: &str) -> Self {
            self$(.$field)?.before.push(pass.to_owned());
            self
        }

        /// The pass comes after the one called `pass`, if both are scheduled.
        pub fn after(mut self, pass: &str) -> Self {
            self$(.$field)?.after.push(pass.to_owned());
            self
        }

        /// Where nothing else decides between passes, the higher priority goes first. The default is 0.
        pub fn priority(mut self, priority: i32) -> Self {
            self$(.$field)?.priority = priority;
            self
        }
    };
}

pub(crate) use declaration_methods;

impl PassInfo {
    /// The declaration of a pass called `name`, which runs only when a pipeline names it.
    pub fn new(name: &str) -> PassInfo {
        let (summary, removes, introduces, needs_absent, needs_present, before, after) = Default::default();
        let name = name.to_owned();
        PassInfo {
            name,
            summary,
            removes,
            introduces,
            needs_absent,
            needs_present,
            before,
            after,
            from_level: None,
            priority: 0,
        }
    }

    declaration_methods!();

    /// This makes the pass an optimisation, which runs from `level` on at each stage where its conditions hold.
    pub fn optimizes_from(mut self, level: OptLevel) -> Self {
        self.from_level = Some(level);
        self
    }

    /// What pipelines call the pass.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The sentence given to [`PassInfo::summary`].
    pub fn description(&self) -> &str {
        &self.summary
    }
}
