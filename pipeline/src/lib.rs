//! Terrace's plugin traits, registry, scheduler and pass drivers.
//!
//! A [`Plugin`] adds dialects, [`Pass`]es, [`Target`]s, [`Frontend`]s and [`Backend`]s to a [`Registry`].
//! A [`PassManager`] runs the [`Pipeline`] that a user wrote, and then the one that [`schedule`] derives from
//! what the module holds and a target. [`Lowering`] and [`Optimization`] are the short ways to write a pass.
#![forbid(unsafe_code)]

mod backend;
mod conversion;
mod declaration;
mod decoding;
mod frontend;
mod hosting;
mod inventory;
mod kinds;
mod limits;
mod manager;
mod memory_cap;
mod options;
mod output;
mod pass;
mod registry;
mod rewrite;
mod runtime_function;
mod schedule;
mod steps;
mod syntax;
mod workers;

pub use backend::{Backend, CodeOptions, Emit};
pub use conversion::{Conversion, Lowering, TypeConverter};
pub use declaration::{OptLevel, PassInfo};
pub use decoding::{BadText, decode_utf8};
pub use frontend::{Frontend, Input};
pub use hosting::{Bindings, CoroutineClass, HostInterface, HostSignature, HostStruct, HostType, ListClass};
pub use inventory::Inventory;
pub use kinds::{Kinds, Target};
pub use limits::Limits;
pub use manager::{Observer, PassManager, PipelineError};
pub use memory_cap::memory_cap;
pub use options::{OptionInfo, OptionValue, PassOption};
pub use output::{Contents, stream_output, write_output};
pub use pass::{FunctionPass, Pass, PassContext};
pub use registry::{Plugin, Registry};
pub use rewrite::{Greedy, Optimization};
pub use runtime_function::{RuntimeFunction, Scalar};
pub use schedule::{Request, schedule};
pub use steps::{Pipeline, Step};
pub use workers::with_workers;
