//! What `eqsat` is told of matrices. Nothing here says which way to use a rule: the costs decide.

use crate::{Mat, Product, Transpose};
use terrace::eqsat::RuleSet;

/// The cost of one step of an innermost loop.
const STEP: u64 = RuleSet::DEFAULT_COST;

pub fn rule_set() -> RuleSet {
    RuleSet::new()
        .text("matrix.rules", include_str!("matrix.rules"))
        .cost(|op: Product, b| STEP * Mat::of(op.lhs(b), b).size() * u64::from(Mat::of(op.rhs(b), b).columns))
        .cost(|op: Transpose, b| STEP * Mat::of(op.value(b), b).size())
}
