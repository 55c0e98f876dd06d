//! Facts that passes share. Get an analysis with [`terrace_ir::Body::analysis`], which caches it, and write
//! your own dataflow problem as a [`Dataflow`].

mod dataflow;
mod liveness;
pub(crate) mod throwing;

pub use dataflow::{Dataflow, Facts};
pub use liveness::Liveness;
