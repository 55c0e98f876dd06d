//! Terrace's plugin traits, registry, scheduler and pass drivers.
//!
//! A [`Plugin`] adds dialects, [`Pass`]es, [`Target`]s, [`Frontend`]s and [`Backend`]s to a [`Registry`].
//! From what a module holds and a target, [`schedule`] derives a [`Plan`], which a [`PassManager`] runs.
#![forbid(unsafe_code)]

mod backend;
mod conversion;
mod frontend;
mod kinds;
mod lowering;
mod manager;
mod output;
mod pass;
mod registry;
mod schedule;

pub use backend::{Backend, CodeOptions, Emit};
pub use conversion::{Conversion, TypeConverter};
pub use frontend::{Frontend, Input};
pub use kinds::{Inventory, Kinds, Target};
pub use lowering::Lowering;
pub use manager::PassManager;
pub use output::{Contents, write_output};
pub use pass::{OptLevel, Pass, PassInfo};
pub use registry::{Plugin, Registry};
pub use schedule::{Plan, Request, Step, schedule};
