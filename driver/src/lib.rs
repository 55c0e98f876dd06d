//! Terrace is a multi-level compiler framework in the style of MLIR. This crate is its one public API, and
//! its command.
//!
//! [`ir`] has the operations, types and the rewriter; [`pipeline`] has plugins and passes; [`dialects`] has
//! the built-in dialects. A [`Driver`] is the whole command, with any plugins added, and [`embed`] hosts
//! scripts in a Rust program.
#![forbid(unsafe_code)]

mod child;
mod class_tables;
mod cli;
mod commands;
mod diagnostics;
mod driver;
mod expectations;
mod failure;
mod files;
mod outputs;
mod plugin_file;
mod progress;
mod report;
mod reproducer;
mod session;
mod upstream;
mod watch;

pub use driver::Driver;
#[doc(hidden)]
pub use plugin_file::check_plugin_file;
#[doc(inline)]
pub use terrace_dialects as dialects;
#[doc(inline)]
pub use terrace_ir as ir;
#[doc(inline)]
pub use terrace_ir::dialect;
#[doc(inline)]
pub use terrace_passes::analysis;
#[doc(inline)]
pub use terrace_passes::eqsat;
#[doc(inline)]
pub use terrace_pipeline as pipeline;
#[doc(inline)]
pub use terrace_vm::embed;

/// What nearly every plugin needs: `use terrace::prelude::*;`
pub mod prelude {
    pub use crate::Driver;
    pub use terrace_ir::constraints::*;
    pub use terrace_ir::traits::*;
    pub use terrace_ir::{
        Analysis, Attr, Block, Body, Context, Diagnostic, Diagnostics, Fold, Folder, Module, Op, Rewrite,
        Rewriter, Symbol, Type, Value, Verifier, dialect,
    };
    pub use terrace_pipeline::{
        FunctionPass, Greedy, Lowering, OptLevel, Optimization, Pass, PassContext, PassInfo, PassOption,
        Plugin, Registry, RuntimeFunction,
    };
}
