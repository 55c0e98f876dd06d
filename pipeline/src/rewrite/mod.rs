//! Rewriting by patterns: the sets that hold them, and the greedy driver.

mod constants;
mod greedy;
mod optimization;
mod patterns;

pub use greedy::Greedy;
pub use optimization::Optimization;
pub(crate) use patterns::{PatternSet, key};
