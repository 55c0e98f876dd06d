//! Terrace is a multi-level compiler framework in the style of MLIR. This crate is its one public API, and
//! its command.
//!
//! [`ir`] has the operations, types and the rewriter; [`pipeline`] has plugins and passes; [`dialects`] has
//! the built-in dialects. A [`Driver`] is the whole command, with any plugins added.
#![forbid(unsafe_code)]

mod cli;
mod commands;
mod driver;
mod expectations;
mod report;
mod session;

pub use driver::Driver;
pub use terrace_dialects as dialects;
pub use terrace_ir as ir;
pub use terrace_ir::dialect;
pub use terrace_pipeline as pipeline;
