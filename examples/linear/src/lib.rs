//! A model of a plugin that builds on another. Its vectors are lowered to the matrices of the `matrix` crate, and
//! its rules work in one e-graph with that crate's, which knows nothing of this one.
#![forbid(unsafe_code)]

mod dialect;
mod lower;

pub use dialect::linear::*;

use matrix::{Mat, Matrix};
use terrace::eqsat::RuleSet;
use terrace::prelude::*;

/// The plugin.
pub struct Linear;

impl Plugin for Linear {
    fn register(&self, registry: &mut Registry) {
        let rules = RuleSet::new()
            .text("linear.rules", include_str!("linear.rules"))
            .cost(|op: Apply, b| RuleSet::DEFAULT_COST * Mat::of(op.map(b), b).size())
            .cost(|op: Dot, b| RuleSet::DEFAULT_COST * u64::from(Vector::of(op.lhs(b), b).length));
        registry.dialect(DIALECT).pass(lower::pass()).provide("linear", rules).plugin(Matrix);
    }
}
