//! Rules and costs for the pass `eqsat`, which finds all forms of a function's pure ops and keeps the cheapest.
//!
//! A plugin provides a [`RuleSet`]. Its rules are text in the `.rules` format, or Rust that works on [`Terms`].

// For each function, `function` lists the ops that can be nodes and finds what branches and loops imply.
// `saturate` fills the e-graph and applies the rules. `extract` chooses the cheapest terms, `draft` builds them
// in the function, `poison` vets them, and `commit` keeps those that pay. `prove` is `terrace rules check`.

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

#[doc(hidden)]
pub use prove::{Checked, Verdict, check_rules};
pub use rule_set::RuleSet;
pub use terms::Terms;

use terrace_pipeline::Registry;

pub(crate) fn register(registry: &mut Registry) {
    registry.pass(pass::Eqsat);
    shipped::register(registry);
}
