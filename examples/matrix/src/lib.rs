//! A model plugin for `eqsat`: matrices, rules and costs that find the best order of their products, and a
//! lowering to loops. docs/rewriting.md walks through it.
#![forbid(unsafe_code)]

mod dialect;
mod lower;
mod rules;

pub use dialect::matrix::*;

use terrace::prelude::*;

/// The plugin.
pub struct Matrix;

impl Plugin for Matrix {
    fn register(&self, registry: &mut Registry) {
        registry.dialect(DIALECT).pass(lower::pass()).provide("matrix", rules::rule_set());
    }
}
