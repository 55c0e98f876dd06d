//! How an op is written, as its declaration holds that.

use crate::{Diagnostic, Op, OpParser, OpPrinter};

/// How an op is written, besides the generic form.
pub enum Syntax {
    /// In no other way.
    Generic,
    /// As these elements say.
    Format(&'static [Element]),
    /// As two functions read and write it.
    Custom(fn(&mut OpParser) -> Result<(), Diagnostic>, fn(Op, &mut OpPrinter)),
}

/// One piece of a syntax. The numbers are places in the op's declaration.
#[derive(Clone, Copy)]
pub enum Element {
    /// A keyword or punctuation.
    Literal(&'static str),
    /// A group of operands.
    Operand(usize),
    /// An attribute.
    Attr(usize),
    /// The types of a group.
    Types(TypeSource),
    /// The types of all operands and results, as a function type.
    Signature,
    /// A successor with the values passed to it.
    Successor(usize),
    /// A region.
    Region(usize),
    /// The attributes that appear nowhere else; the flag puts `attributes` before them.
    AttrDict(bool),
    /// Elements that are written only if the one at the given place among them has a value.
    Optional(usize, &'static [Element]),
}

/// Whose types an [`Element::Types`] stands for.
#[derive(Clone, Copy)]
pub enum TypeSource {
    /// Those of an operand group.
    Operand(usize),
    /// Those of a result group.
    Result(usize),
}
