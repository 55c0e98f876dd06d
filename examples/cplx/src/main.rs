//! A model plugin: a type for complex numbers, ops on it, and a lowering that splits it into two floats.
#![forbid(unsafe_code)]

mod dialect;
mod lower;

use terrace::prelude::*;

struct Cplx;

impl Plugin for Cplx {
    fn register(&self, registry: &mut Registry) {
        registry.dialect(dialect::cplx::DIALECT).pass(lower::pass());
    }
}

fn main() -> std::process::ExitCode {
    Driver::new().plugin(Cplx).main()
}
