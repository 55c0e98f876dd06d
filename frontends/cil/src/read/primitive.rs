//! The types that instructions compute with.

/// The first twelve are in the order of their codes in a signature.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub(crate) enum Primitive {
    Boolean,
    Char,
    SByte,
    Byte,
    Int16,
    UInt16,
    Int32,
    UInt32,
    Int64,
    UInt64,
    Single,
    Double,
    IntPtr,
    UIntPtr,
}

use Primitive::*;

impl Primitive {
    pub(crate) const ALL: [Primitive; 14] = [
        Boolean, Char, SByte, Byte, Int16, UInt16, Int32, UInt32, Int64, UInt64, Single, Double, IntPtr,
        UIntPtr,
    ];

    pub(crate) fn with_code(code: u8) -> Option<Primitive> {
        match code {
            0x02..=0x0d => Some(Primitive::ALL[usize::from(code) - 2]),
            0x18 => Some(IntPtr),
            0x19 => Some(UIntPtr),
            _ => None,
        }
    }

    pub(crate) fn bits(self) -> u32 {
        match self {
            Boolean | SByte | Byte => 8,
            Char | Int16 | UInt16 => 16,
            Int32 | UInt32 | Single => 32,
            Int64 | UInt64 | Double | IntPtr | UIntPtr => 64,
        }
    }

    pub(crate) fn is_float(self) -> bool {
        matches!(self, Single | Double)
    }

    pub(crate) fn is_signed(self) -> bool {
        matches!(self, SByte | Int16 | Int32 | Int64 | IntPtr)
    }

    /// The smallest and the largest value of an integer.
    pub(crate) fn range(self) -> (i128, i128) {
        let count = 1 << self.bits();
        if self.is_signed() { (-count / 2, count / 2 - 1) } else { (0, count - 1) }
    }

    /// What it becomes on the evaluation stack.
    pub(crate) fn on_stack(self) -> Primitive {
        match self {
            Single | Double => self,
            IntPtr | UIntPtr => IntPtr,
            Int64 | UInt64 => Int64,
            _ => Int32,
        }
    }

    /// The same bits, read as unsigned. It must be a type of the stack.
    pub(crate) fn unsigned(self) -> Primitive {
        match self {
            Int32 => UInt32,
            Int64 => UInt64,
            IntPtr => UIntPtr,
            _ => self,
        }
    }

    /// Whether memory that holds one may be used as holding the other.
    pub(crate) fn is_stored_like(self, other: Primitive) -> bool {
        (self.bits(), self.is_float()) == (other.bits(), other.is_float())
    }
}
