//! Equality saturation on egg: the pass `eqsat`, the rules that plugins give it, and their prover.
//!
//! For each function, `function` lists the ops that can be nodes and finds what branches and loops imply.
//! `saturate` fills the e-graph and applies the rules. `extract` chooses the cheapest terms, `draft` builds them
//! in the function, `poison` vets them, and `commit` keeps those that pay.

mod commit;
mod describe;
mod draft;
mod extract;
mod function;
mod graph;
mod interval;
mod library;
mod matching;
mod pass;
mod pictures;
mod poison;
mod prove;
mod rule_set;
mod rules;
mod saturate;
mod shipped;
mod terms;

pub use prove::{Checked, Verdict, check_rules};
pub use rule_set::RuleSet;
pub use terms::Terms;

use terrace_pipeline::Registry;

pub(crate) fn register(registry: &mut Registry) {
    registry.pass(pass::Eqsat);
    shipped::register(registry);
}
