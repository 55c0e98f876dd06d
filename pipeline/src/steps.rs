//! A pipeline: runs of passes, in order.

use crate::PassInfo;
use crate::registry::Registered;
use std::fmt;

pub(crate) const MODULE: &str = "builtin.module";

/// Passes in the order in which they run. It is displayed in the syntax that [`Pipeline::parse`] reads.
#[derive(Clone, Default, Debug)]
pub struct Pipeline {
    pub(crate) steps: Vec<Step>,
}

impl Pipeline {
    /// The steps.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }
}

impl FromIterator<Step> for Pipeline {
    fn from_iter<I: IntoIterator<Item = Step>>(steps: I) -> Pipeline {
        Pipeline { steps: steps.into_iter().collect() }
    }
}

/// One run of one pass.
#[derive(Clone, Debug)]
pub struct Step {
    pub(crate) pass: Registered,
    pub(crate) options: Vec<(&'static str, String)>,
    /// The kinds of op that the run is confined to, from the outside in: modules, then perhaps functions.
    pub(crate) nesting: Vec<String>,
    pub(crate) reason: Reason,
}

/// Why a step is in a pipeline.
#[derive(Clone, Debug)]
pub(crate) enum Reason {
    Named,
    /// It optimises at the stage that this describes.
    Optimizes(String),
    Lowers {
        /// The kinds, or whole dialects, that it may find.
        kinds: Vec<String>,
        /// The pass that waits for it, if the target allows those kinds.
        unblocks: Option<String>,
        /// The passes that could have done the work, each with why it does not.
        rivals: Vec<(String, &'static str)>,
    },
}

impl Step {
    pub(crate) fn new(pass: &Registered, reason: Reason) -> Step {
        Step { pass: pass.clone(), options: Vec::new(), nesting: Vec::new(), reason }
    }

    /// Adds the options that `defaults` gives this pass, except those that the step sets itself.
    pub(crate) fn inherit_options(&mut self, defaults: &Pipeline) {
        let given = defaults.steps.iter().filter(|given| given.info().name == self.pass.info.name);
        let is_unset = |option: &&(&str, String)| self.options.iter().all(|own| own.0 != option.0);
        let inherited: Vec<_> = given.flat_map(|given| &given.options).filter(is_unset).cloned().collect();
        self.options.extend(inherited);
    }

    /// The pass's declaration.
    pub fn info(&self) -> &PassInfo {
        &self.pass.info
    }

    /// The op name, or `any`, of the functions that the run is confined to.
    pub(crate) fn function_kind(&self) -> Option<&str> {
        self.nesting.last().map(String::as_str).filter(|&kind| kind != MODULE)
    }

    /// Why the step is there, in words.
    pub fn reason(&self) -> String {
        match &self.reason {
            Reason::Named => "named in the pipeline".to_owned(),
            Reason::Optimizes(stage) => format!("optimises {stage}"),
            Reason::Lowers { kinds, unblocks, rivals } => {
                let waiting = unblocks.iter().map(|pass| format!(", which {pass} needs gone"));
                let rivals = rivals.iter().map(|(pass, why)| format!("; chosen over {pass} {why}"));
                format!("removes {}{}", kinds.join(", "), waiting.chain(rivals).collect::<String>())
            }
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.nesting.iter().try_for_each(|kind| write!(f, "{kind}("))?;
        f.write_str(self.info().name())?;
        let options = self.options.iter().map(|(name, value)| format!("{name}={}", quoted(value)));
        if !self.options.is_empty() {
            write!(f, "{{{}}}", options.collect::<Vec<_>>().join(" "))?;
        }
        f.write_str(&")".repeat(self.nesting.len()))
    }
}

/// The syntax has no escapes, so a value that has both quotes was written in braces or bare, and is balanced.
fn quoted(value: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "-_.,/".contains(c);
    match value {
        _ if !value.is_empty() && value.chars().all(is_plain) => value.to_owned(),
        _ if !value.contains('"') => format!("\"{value}\""),
        _ if !value.contains('\'') => format!("'{value}'"),
        _ => format!("{{{value}}}"),
    }
}

impl fmt::Display for Pipeline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{MODULE}({})", self.steps.iter().map(Step::to_string).collect::<Vec<_>>().join(","))
    }
}
