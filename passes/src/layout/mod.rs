//! What the lowerings made of each class, for `terrace layout`. A [`Recorder`] takes it from a real pipeline.

mod recorder;
mod records;

pub use recorder::Recorder;
pub use records::{RecordField, RecordLayout, Records};

use terrace_dialects::mem::Layout;
use terrace_ir::{Attr, Ident, Location, Symbol, Type};

/// One class.
pub struct ClassLayout {
    /// Its symbol.
    pub symbol: Symbol,
    /// Its name in the source, if the front end gave one.
    pub display_name: Option<Ident>,
    /// Where it is defined.
    pub location: Location,
    /// Its direct bases.
    pub bases: Vec<Symbol>,
    /// The classes that it names after `implements`.
    pub implements: Vec<Symbol>,
    /// Itself and its ancestors, without interfaces.
    pub mro: Vec<Symbol>,
    /// All that it implements, directly or not.
    pub interfaces: Vec<Symbol>,
    /// Its own fields and those that it inherits, bases first.
    pub fields: Vec<Field>,
    /// Its objects, if the program makes any.
    pub object: Option<Object>,
}

/// A field, as it is declared.
#[derive(Clone, Copy)]
pub struct Field {
    /// Its name.
    pub name: Ident,
    /// Its type before any lowering.
    pub ty: Type,
    /// The last class in the MRO that declares it.
    pub owner: Symbol,
}

/// The objects of exactly one class.
pub struct Object {
    /// Their size and alignment.
    pub layout: Layout,
    /// All of their bytes, in order.
    pub parts: Vec<Part>,
    /// The words of their vtable.
    pub vtable: Vec<Slot>,
}

/// A run of an object's bytes.
pub struct Part {
    /// Where it starts.
    pub offset: u64,
    /// How many bytes it has.
    pub size: u64,
    /// What it holds.
    pub content: Content,
}

/// What a [`Part`] holds.
pub enum Content {
    /// The address of the vtable.
    Header,
    /// A field, with the type that it is lowered to.
    Field(Field, Type),
    /// Whether a field has been written.
    Flag(Field, Type),
    /// Nothing.
    Padding,
}

/// A word of a vtable.
pub struct Slot {
    /// What it is for.
    pub purpose: Purpose,
    /// Its value, which is zero if there is none. An offset is given as a number.
    pub value: Option<Attr>,
}

/// What a [`Slot`] is for.
#[derive(Clone, Copy)]
pub enum Purpose {
    /// The function that a virtual call runs.
    Method {
        /// The call's selector.
        selector: Ident,
        /// For a `super` call, the class after which the search starts.
        after: Option<Symbol>,
    },
    /// The mark that makes the test for this class pass.
    InstanceOf(Symbol),
    /// A zero, which makes each test that reads it fail.
    FailedTests,
    /// The name of the class.
    Name,
    /// The offset of a field or flag whose place varies.
    Offset(Ident),
    /// A `class.slot` of the input.
    Given,
    /// Nothing reads it.
    Unused,
}
