//! Terrace's built-in dialects: [`class`] and [`mem`], and the parts of MLIR's [`func`], [`arith`], [`math`],
//! [`cf`], [`scf`] and [`llvm`] that are in use, spelled as MLIR spells them.
//!
//! Each op `x.some_name` has a view `x::SomeName` and a builder `x::some_name(b, ...)`. A builder takes the
//! op's attributes, its operands, the result types that it cannot infer, and its successors, in that order.
#![forbid(unsafe_code)]

pub mod arith;
pub mod cf;
pub mod class;
mod flags;
pub mod func;
mod function_syntax;
mod known;
pub mod llvm;
pub mod math;
pub mod mem;
pub mod scf;
// Its text is stable, but its Rust names follow the interpreter.
#[doc(hidden)]
pub mod vm;

use terrace_pipeline::{Kinds, Plugin, Registry, Target};

/// The plugin that adds the built-in dialects, and the targets `class`, `mem`, `llvm` and `vm`.
pub struct Dialects;

impl Plugin for Dialects {
    fn register(&self, registry: &mut Registry) {
        let mem_level = [mem::DIALECT, func::DIALECT, arith::DIALECT, math::DIALECT, cf::DIALECT];
        for dialect in mem_level.into_iter().chain([class::DIALECT, scf::DIALECT, llvm::DIALECT, vm::DIALECT])
        {
            registry.dialect(dialect);
        }
        let types_of_llvm =
            ["!builtin.vector", "!builtin.f16", "!builtin.bf16", "!builtin.f80", "!builtin.f128"];
        registry
            .target(Target::new("class", [Kinds::from(mem_level), [class::DIALECT, scf::DIALECT].into()]));
        registry.target(Target::new("mem", mem_level));
        registry.target(Target::new("vm", vm::DIALECT).optimizes_itself());
        registry.target(
            Target::new("llvm", [Kinds::from(llvm::DIALECT), types_of_llvm.into()]).optimizes_itself(),
        );
    }
}
