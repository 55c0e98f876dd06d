//! Declarations: the tables that [`crate::dialect!`] writes, and the vocabulary that it is written in.

mod codec;
pub mod constraints;
pub mod interfaces;
mod op;
mod parametric;
mod syntax;
pub mod traits;

pub use codec::{AttrCodec, AttrDef, Name, Slot, SymbolName};
pub use constraints::Constraint;
pub use op::{GroupDef, Infer, Multiplicity, OpDef, OpView, PatternDef};
pub use parametric::{AttrView, ParametricDef, TypeView};
pub use syntax::{Element, Syntax, TypeSource};
pub use traits::{OpTrait, TraitDef};

use crate::{Attr, Rewriter, Type, Value};
use std::any::Any;

/// A named family of ops, types and attributes.
pub struct DialectDef {
    /// The prefix of its members' names.
    pub name: &'static str,
    /// Its documentation.
    pub doc: &'static str,
    /// Whether it is a part of one of MLIR's dialects, whose other members are then kept like unknown ones.
    pub is_upstream: bool,
    /// Its ops.
    pub ops: &'static [&'static OpDef],
    /// Its types.
    pub types: &'static [&'static ParametricDef],
    /// Its attributes.
    pub attrs: &'static [&'static ParametricDef],
    #[doc(hidden)]
    pub constant: Option<BuildConstant>,
}

impl DialectDef {
    /// A dialect that declares nothing, and whose ops, types and attributes are all kept as they are.
    #[doc(hidden)]
    pub const fn open(name: &'static str, doc: &'static str) -> DialectDef {
        DialectDef { name, doc, is_upstream: true, ops: &[], types: &[], attrs: &[], constant: None }
    }
}

type BuildConstant = fn(&mut Rewriter, Attr, Type) -> Option<Value>;

/// An interface, as a declaration holds it.
pub struct InterfaceDef {
    /// The trait's name.
    pub name: &'static str,
    /// The function that gives the view as a boxed `dyn`. Its type says which interface this is.
    pub view: &'static (dyn Any + Send + Sync),
}

impl InterfaceDef {
    #[inline]
    pub(crate) fn find<F: Copy + 'static>(interfaces: &[InterfaceDef]) -> Option<F> {
        interfaces.iter().find_map(|interface| interface.view.downcast_ref().copied())
    }
}
