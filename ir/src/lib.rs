//! Terrace's IR: operations, types, attributes, the text form, the verifier and the rewriter.
//!
//! A [`Module`] owns a [`Body`], which stores operations, blocks, regions and values in arenas. An op that
//! is isolated from above owns a nested body. Handles ([`Op`], [`Value`], ...) are small and `Copy`; their
//! methods take the body that they belong to. [`Type`]s and [`Attr`]s are interned in a [`Context`].
//!
//! A [`Rewriter`] dereferences to its body, and a body to its context, so one argument serves for all three.
#![forbid(unsafe_code)]

mod attribute;
mod body;
mod builtin_dialect;
mod context;
mod define;
mod diagnostic;
mod dominance;
mod effects;
mod few;
mod fold;
mod interner;
mod location;
mod log;
mod module;
mod report;
mod rewriter;
mod source;
mod text;
mod types;
mod verify;

pub use attribute::{Attr, AttrKind};
pub use body::{Analysis, Block, Body, Mapping, Op, OpState, Region, Results, Value, ValueDef};
pub use builtin_dialect::builtin;
pub use context::{Context, Ident, Symbol};
pub use define::{
    AttrCodec, AttrDef, AttrView, Constraint, DialectDef, GroupDef, Multiplicity, Name, OpDef, OpTrait,
    OpView, ParametricDef, SymbolName, TypeView, constraints, interfaces, traits,
};
pub use diagnostic::{Diagnostic, Diagnostics, Severity, closest_name};
pub use dominance::{Cfg, Dominators};
pub use effects::Effects;
pub use few::{Few, FewItems};
pub use fold::{Fold, Folded, Folder};
pub use location::{Location, LocationKind, Position};
pub use log::Log;
pub use module::Module;
pub use rewriter::{Change, Declined, Rewrite, Rewriter, TypeMap};
pub use source::{Source, SourceId};
pub use text::{
    MAX_NESTING, OpParser, OpPrinter, ParseOptions, Parser, PrintOptions, Printer, RegionArgument, parse,
    parse_fragment,
};
pub use types::{Signedness, Type, TypeKind};
pub use verify::{Verifier, verify, verify_op};

/// Declares a dialect: its ops, types, attributes and enums. The grammar is in the repository's `docs/dialects.md`.
///
/// ```
/// # mod terrace { pub mod prelude { pub use terrace_ir::{constraints::*, dialect, traits::*}; } }
/// use terrace::prelude::*;
///
/// dialect! {
///     /// Arithmetic on complex numbers.
///     cplx {
///         /// A pair of floats.
///         type complex;
///
///         /// The product of two complex numbers.
///         #[traits(Pure, Commutative, SameOperandsAndResultType)]
///         #[syntax("$lhs `,` $rhs `:` type($result)")]
///         op mul(lhs: Complex, rhs: Complex) -> (result: Complex);
///     }
/// }
/// # fn main() { assert_eq!(cplx::DIALECT.ops[0].name, "cplx.mul"); }
/// ```
#[macro_export]
macro_rules! dialect {
    ($($declaration:tt)*) => { $crate::__private::dialect! { $crate; $($declaration)* } };
}

/// What the code that [`dialect!`] writes, and the pass manager, refer to.
#[doc(hidden)]
pub mod __private {
    pub use crate::body::KeptAnalysis;
    pub use crate::define::{Element, Infer, InterfaceDef, PatternDef, Slot, Syntax, TraitDef, TypeSource};
    pub use terrace_ir_macros::dialect;
}
