//! The declarations of types and attributes.

use super::{AttrDef, InterfaceDef, Slot};
use crate::{Attr, Body, Context, Diagnostic, Parser, Printer};
use std::any::TypeId;

type ParseParameters = fn(&mut Parser) -> Result<Box<[Option<Attr>]>, Diagnostic>;

type PrintParameters = fn(&[Option<Attr>], &mut Printer);

type VerifyParameters = fn(&[Option<Attr>], &Body) -> Result<(), String>;

/// All that is declared about a kind of type or attribute.
pub struct ParametricDef {
    /// The full name, such as `mem.ptr`.
    pub name: &'static str,
    /// Its documentation.
    pub doc: &'static str,
    /// Its parameters.
    pub parameters: &'static [AttrDef],
    #[doc(hidden)]
    pub traits: &'static [TypeId],
    #[doc(hidden)]
    pub syntax: Option<(ParseParameters, PrintParameters)>,
    #[doc(hidden)]
    pub verify: Option<VerifyParameters>,
    #[doc(hidden)]
    pub interfaces: &'static [InterfaceDef],
}

impl ParametricDef {
    /// Whether the declaration lists the marker type `T` among its traits.
    pub fn has<T: 'static>(&self) -> bool {
        self.traits.contains(&TypeId::of::<T>())
    }

    pub(crate) fn interface<I: ?Sized + 'static>(&self, parameters: &[Slot], cx: &Context) -> Option<Box<I>> {
        InterfaceDef::find::<fn(&[Slot], &Context) -> Option<Box<I>>>(self.interfaces)?(parameters, cx)
    }
}

impl PartialEq for ParametricDef {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for ParametricDef {}

impl std::hash::Hash for ParametricDef {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        std::ptr::hash(self, state);
    }
}

impl std::fmt::Debug for ParametricDef {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.name)
    }
}

/// The parameters of a dialect's type, as a struct. Get one with [`crate::Type::view`].
pub trait TypeView: Sized {
    /// The declaration.
    fn def() -> &'static ParametricDef;

    #[doc(hidden)]
    fn read(parameters: &[Option<Attr>], cx: &Context) -> Option<Self>;
}

/// The parameters of a dialect's attribute, as a struct. Get one with [`Attr::view`].
pub trait AttrView: Sized {
    /// The declaration.
    fn def() -> &'static ParametricDef;

    #[doc(hidden)]
    fn read(parameters: &[Option<Attr>], cx: &Context) -> Option<Self>;
}
