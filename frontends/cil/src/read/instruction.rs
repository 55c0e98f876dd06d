//! An instruction, with the many opcodes that differ only in their encoding made one.

use super::{Primitive, Token};

/// With its prefixes, so that no branch can come between them.
pub(crate) struct Instruction {
    pub(crate) offset: u32,
    pub(crate) op: Op,
}

/// A branch's target is the offset of an instruction.
#[derive(Clone)]
pub(crate) enum Op {
    Nop,
    LoadArgument(u16),
    ArgumentAddress(u16),
    StoreArgument(u16),
    LoadLocal(u16),
    LocalAddress(u16),
    StoreLocal(u16),
    Duplicate,
    Pop,

    Null,
    Integer(Primitive, i64),
    Float(Primitive, f64),
    String(Token),
    LoadToken(Token),
    SizeOf(Token),

    Arithmetic(Arithmetic),
    Negate,
    Not,
    Compare(Comparison),
    Convert(Conversion),
    CheckFinite,

    LoadIndirect(Item),
    StoreIndirect(Item),
    CopyObject(Token),
    InitObject(Token),
    LoadField(Token),
    FieldAddress(Token),
    StoreField(Token),
    LoadStatic(Token),
    StaticAddress(Token),
    StoreStatic(Token),

    NewArray(Token),
    Length,
    LoadElement(Item),
    StoreElement(Item),
    ElementAddress {
        element: Token,
        is_readonly: bool,
    },

    Box(Token),
    Unbox(Token),
    UnboxAny(Token),
    Cast(Token),
    IsInstance(Token),

    Call(Token),
    CallVirtual {
        method: Token,
        constraint: Option<Token>,
    },
    NewObject(Token),
    LoadFunction {
        method: Token,
        is_virtual: bool,
    },

    Jump(u32),
    JumpIf(bool, u32),
    JumpOn(Comparison, u32),
    Switch(Vec<u32>),
    Leave(u32),
    Return,
    Throw,
    Rethrow,
    EndFinally,
    EndFilter,

    /// One that cannot be verified, by its name.
    Unverifiable(&'static str),
}

impl Op {
    pub(crate) fn targets(&self) -> &[u32] {
        match self {
            Op::Jump(target) | Op::JumpIf(_, target) | Op::JumpOn(_, target) | Op::Leave(target) => {
                std::slice::from_ref(target)
            }
            Op::Switch(targets) => targets,
            _ => &[],
        }
    }
}

/// What an instruction says that memory holds.
#[derive(Clone, Copy)]
pub(crate) enum Item {
    Primitive(Primitive),
    Reference,
    Named(Token),
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Arithmetic {
    Add,
    Subtract,
    Multiply,
    Divide,
    DivideUnsigned,
    Remainder,
    RemainderUnsigned,
    And,
    Or,
    Xor,
    ShiftLeft,
    ShiftRight,
    ShiftRightUnsigned,
    AddChecked,
    AddCheckedUnsigned,
    MultiplyChecked,
    MultiplyCheckedUnsigned,
    SubtractChecked,
    SubtractCheckedUnsigned,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Test {
    Equal,
    Unequal,
    AtLeast,
    Greater,
    AtMost,
    Less,
}

#[derive(Clone, Copy)]
pub(crate) struct Comparison {
    pub(crate) test: Test,
    /// For floats, that it holds with a NaN.
    pub(crate) is_unsigned: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Conversion {
    pub(crate) to: Primitive,
    pub(crate) is_checked: bool,
    pub(crate) is_from_unsigned: bool,
}
