//! Interfaces: what a generic pass asks of an op whose name it does not know.
//!
//! An interface is any Rust trait that can be a `dyn`. An op lists it with `#[implements(...)]`, its view
//! implements it, and a pass gets it with [`crate::Op::interface`].

use crate::{Block, Body, Effects, Folder, Ident, Rewriter, Symbol, Type, Value};

/// An op whose effects depend on its attributes or operands. This takes the place of its effect traits.
pub trait HasEffects {
    /// What this op may do.
    fn effects(&self, body: &Body) -> Effects;
}

/// An op that calls a function with its operands, and has the function's results as its own.
pub trait CallLike {
    /// The function, unless the call is indirect.
    fn target(&self, body: &Body) -> Option<Symbol>;
}

/// A function whose body may take the place of a call from another function of its kind.
pub trait Inlinable {
    /// What tracebacks call the function. The locations of its inlined ops keep this name.
    fn frame_name(&self, body: &Body) -> Ident;

    /// What a debugger calls it, if that is another name.
    fn debug_name(&self, _body: &Body) -> Option<Ident> {
        None
    }
}

/// A terminator that leaves the function, with its operands as the results.
pub trait ReturnLike {
    /// Builds a branch that is legal wherever this op is. It takes the op's place when it is inlined.
    fn jump(&self, b: &mut Rewriter, target: Block, arguments: &[Value]);
}

/// A terminator that does nothing but go to one of its successors.
pub trait Branch {
    /// The index of the successor that is taken, if the constants that `folder` knows decide it.
    fn taken(&self, folder: &Folder) -> Option<usize>;

    /// Builds an unconditional branch that is legal wherever this op is.
    fn jump(&self, b: &mut Rewriter, target: Block, arguments: &[Value]);
}

/// An op whose one result is the address of a slot in the function's frame. However often the op runs in one
/// call, there is one slot.
pub trait StackSlot {
    /// The type of the slot's one value.
    fn content_type(&self, body: &Body) -> Type;

    /// Builds some value of that type, which stands for the slot's content before it is written.
    fn unwritten(&self, b: &mut Rewriter) -> Value;
}

/// An op that reads or writes a whole value at an address.
pub trait MemoryAccess {
    /// What the op does, unless it must stay as it is, like a volatile one.
    fn access(&self, body: &Body) -> Option<Access>;
}

/// What a [`MemoryAccess`] does.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub enum Access {
    /// The op's one result is the value at the address.
    Load {
        /// Where it reads.
        address: Value,
    },
    /// The op writes the value to the address.
    Store {
        /// Where it writes.
        address: Value,
        /// What it writes.
        value: Value,
    },
}
