//! Facts that passes share. Get an analysis with [`Body::analysis`](terrace_ir::Body::analysis), which caches it, and write
//! your own dataflow problem as a [`Dataflow`].

mod call_graph;
mod dataflow;
pub(crate) mod frontiers;
mod liveness;
mod loops;
pub(crate) mod references;
pub(crate) mod throwing;

pub use call_graph::CallGraph;
pub use dataflow::{Dataflow, Facts};
pub use liveness::Liveness;
pub use loops::{Loop, LoopId, Loops};
