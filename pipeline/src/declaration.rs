//! What a pass declares, so that the scheduler can place it and the pass manager can check it.

use crate::kinds::dialect_of;
use crate::{Kinds, OptionInfo, PassOption};
use terrace_ir::__private::KeptAnalysis;

/// How hard to optimise.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug, Default)]
#[non_exhaustive]
pub enum OptLevel {
    /// Not at all.
    O0,
    /// Where it costs little time.
    O1,
    /// As far as possible.
    #[default]
    O2,
}

/// How much of what a pass does to a module's kinds its declaration tells.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug, Default)]
pub(crate) enum Foresight {
    #[default]
    Whole,
    /// It may also add the ops that make and read tuples.
    AddsTupleOps,
    AddsAnything,
    Nothing,
}

/// What a pass declares. The pass manager holds it to `removes`, `introduces`, `needs_absent` and `keeps`.
#[derive(Clone, Debug)]
pub struct PassInfo {
    pub(crate) name: String,
    pub(crate) declared: Declared,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Declared {
    pub(crate) summary: String,
    pub(crate) aliases: Vec<String>,
    pub(crate) removes: Kinds,
    pub(crate) introduces: Kinds,
    pub(crate) foresight: Foresight,
    pub(crate) needs_absent: Kinds,
    pub(crate) needs_present: Kinds,
    pub(crate) before: Vec<String>,
    pub(crate) after: Vec<String>,
    pub(crate) keeps: Vec<KeptAnalysis>,
    pub(crate) from_level: Option<OptLevel>,
    pub(crate) priority: i32,
    pub(crate) options: Vec<OptionInfo>,
    /// Whether the pass can be confined to the bodies of functions.
    pub(crate) works_on_functions: bool,
}

/// The methods that build a declaration, for a type that has a `PassInfo` at `self.$field`.
macro_rules! declaration_methods {
    ($(.$field:ident)?) => {
        /// One sentence on what the pass does, for lists and references.
        pub fn summary(mut self, summary: &str) -> Self {
            self$(.$field)?.declared.summary = summary.to_owned();
            self
        }

        /// A user may also call the pass `name`, unless another pass has that as its own name.
        pub fn alias(mut self, name: &str) -> Self {
            self$(.$field)?.declared.aliases.push(name.to_owned());
            self
        }

        /// The pass may add these kinds, and no others, to those that the module has.
        pub fn introduces(mut self, kinds: impl Into<$crate::Kinds>) -> Self {
            self$(.$field)?.declared.introduces.add(kinds);
            self
        }

        /// The pass may add kinds that it cannot name, because it asks other dialects to build ops. If it
        /// does, the scheduler plans the rest of the pipeline again.
        pub fn introduces_anything(mut self) -> Self {
            self$(.$field)?.declared.foresight = $crate::declaration::Foresight::AddsAnything;
            self
        }

        /// The pass can only run once all of these kinds are gone.
        pub fn needs_absent(mut self, kinds: impl Into<$crate::Kinds>) -> Self {
            self$(.$field)?.declared.needs_absent.add(kinds);
            self
        }

        /// The pass is only scheduled while one of these kinds is still there.
        pub fn needs_present(mut self, kinds: impl Into<$crate::Kinds>) -> Self {
            self$(.$field)?.declared.needs_present.add(kinds);
            self
        }

        /// The pass comes before the one called `pass`, if both are scheduled.
        pub fn before(mut self, pass: &str) -> Self {
            self$(.$field)?.declared.before.push(pass.to_owned());
            self
        }

        /// The pass comes after the one called `pass`, if both are scheduled.
        pub fn after(mut self, pass: &str) -> Self {
            self$(.$field)?.declared.after.push(pass.to_owned());
            self
        }

        /// Where nothing else decides between passes, the higher priority goes first. The default is 0.
        pub fn priority(mut self, priority: i32) -> Self {
            self$(.$field)?.declared.priority = priority;
            self
        }

        /// The pass leaves the analysis `A` true, so its edits do not drop it. `--verify-each` checks that.
        pub fn keeps<A: terrace_ir::Analysis + PartialEq>(mut self) -> Self {
            self$(.$field)?.declared.keeps.push(terrace_ir::__private::KeptAnalysis::of::<A>());
            self
        }
    };
}

pub(crate) use declaration_methods;

impl PassInfo {
    /// The declaration of a pass called `name`, which runs only when a pipeline names it.
    pub fn new(name: &str) -> PassInfo {
        PassInfo { name: name.to_owned(), declared: Declared::default() }
    }

    declaration_methods!();

    /// None of these kinds is left after the pass. This makes it a lowering, which runs when a target
    /// needs them gone.
    pub fn removes(mut self, kinds: impl Into<Kinds>) -> Self {
        self.declared.removes.add(kinds);
        self
    }

    /// This makes the pass an optimisation, which runs from `level` on at each stage where its conditions hold.
    pub fn optimizes_from(mut self, level: OptLevel) -> Self {
        self.declared.from_level = Some(level);
        self
    }

    /// What the pass removes and adds is only known once it has run. A pipeline that has it is checked
    /// against its target afterwards, not before.
    pub fn unpredictable(mut self) -> Self {
        self.declared.foresight = Foresight::Nothing;
        self
    }

    /// A pipeline may nest the pass in a function op. See [`crate::PassContext::for_each_function`].
    pub fn works_on_functions(mut self) -> Self {
        self.declared.works_on_functions = true;
        self
    }

    /// The pass has this option.
    pub fn option<T>(mut self, option: PassOption<T>) -> Self {
        self.declared.options.push(option.info);
        self
    }

    /// What pipelines call the pass.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The names given to [`PassInfo::alias`].
    pub fn aliases(&self) -> &[String] {
        &self.declared.aliases
    }

    /// The sentence given to [`PassInfo::summary`].
    pub fn description(&self) -> &str {
        &self.declared.summary
    }

    /// The pass's options.
    pub fn options(&self) -> &[OptionInfo] {
        &self.declared.options
    }

    /// The rest of the declaration in words, as pairs such as ("removes", "cf"), for lists and references.
    #[doc(hidden)]
    pub fn facts(&self) -> Vec<(&'static str, String)> {
        let declared = &self.declared;
        let list = |kinds: &Kinds| {
            let is_implied = |name: &str| name.contains('.') && kinds.contains(dialect_of(name));
            kinds.names().filter(|name| !is_implied(name)).collect::<Vec<_>>().join(", ")
        };
        let introduces = match declared.foresight {
            Foresight::Whole | Foresight::AddsTupleOps => list(&declared.introduces),
            Foresight::AddsAnything | Foresight::Nothing => "anything".to_owned(),
        };
        let facts = [
            ("also called", declared.aliases.join(", ")),
            ("runs from", declared.from_level.map_or(String::new(), |level| format!("-{level:?}"))),
            ("removes", list(&declared.removes)),
            ("introduces", introduces),
            ("needs absent", list(&declared.needs_absent)),
            ("needs present", list(&declared.needs_present)),
            ("before", declared.before.join(", ")),
            ("after", declared.after.join(", ")),
            ("keeps", declared.keeps.iter().map(|kept| kept.name).collect::<Vec<_>>().join(", ")),
            ("priority", if declared.priority == 0 { String::new() } else { declared.priority.to_string() }),
            ("works on", if declared.works_on_functions { "functions" } else { "the module" }.to_owned()),
        ];
        facts.into_iter().filter(|(_, value)| !value.is_empty()).collect()
    }

    pub(crate) fn must_precede(&self, other: &PassInfo) -> bool {
        self.declared.before.contains(&other.name) || other.declared.after.contains(&self.name)
    }
}
