//! Terrace's built-in passes, one to a file. None knows which language its input came from.
#![forbid(unsafe_code)]

pub mod analysis;
mod common;
pub mod eqsat;
pub mod layout;
mod lower;
mod optimize;
mod vm;

use terrace_pipeline::{Plugin, Registry};

/// The plugin that adds the built-in passes.
pub struct Passes;

impl Plugin for Passes {
    fn register(&self, registry: &mut Registry) {
        registry.plugin(terrace_dialects::Dialects);
        lower::register(registry);
        optimize::register(registry);
        eqsat::register(registry);
        vm::register(registry);
    }
}
