//! The encoded form of the vm dialect.

use terrace_dialects::vm::{Binary, Test, Unary, Width};

pub(crate) type Register = u16;

/// An opcode and its fields. The opcodes below say what each field is for.
#[derive(Clone, Copy, Default)]
pub(crate) struct Instruction {
    pub(crate) opcode: u16,
    pub(crate) a: Register,
    pub(crate) b: Register,
    pub(crate) c: Register,
    /// A number, or for a branch the distance from the next instruction.
    pub(crate) x: i32,
}

const _: () = assert!(size_of::<Instruction>() == 12);

impl Instruction {
    /// `b` and `c` as one number.
    #[inline(always)]
    pub(crate) fn bc(self) -> u32 {
        u32::from(self.b) | u32::from(self.c) << 16
    }

    /// `counter` after a step: the high byte of `c` is added, and the low one says how many bits are unused.
    #[inline(always)]
    pub(crate) fn stepped(self, counter: i64) -> i64 {
        Binary::Extend.apply(counter.wrapping_add((self.c as i16 >> 8).into()), self.c.into())
    }

    pub(crate) fn with_bc(self, value: u32) -> Instruction {
        Instruction { b: value as u16, c: (value >> 16) as u16, ..self }
    }
}

/// Numbers opcodes in a row. A family has one for each of its operations, from the given one on.
macro_rules! opcodes {
    ($next:expr;) => {};
    ($next:expr; $(#[$doc:meta])* $name:ident $(($family:ident))?; $($rest:tt)*) => {
        $(#[$doc])*
        pub(crate) const $name: u16 = $next;
        opcodes!($name + 1 $(+ $family::ALL.len() as u16 - 1)?; $($rest)*);
    };
}

opcodes! { 0;
    /// `a = b`
    MOVE;
    /// `a = b`, stepped as `c` says
    STEP;
    /// `a = x << 32 | bc`
    CONSTANT;
    /// `a` = the address of register `x`, which lies past those that hold values
    SLOT;
    /// `a = if b != 0 { c } else { register x }`
    SELECT;
    /// Copies `c` bytes from `b` to `a`.
    COPY;
    JUMP;
    /// Calls function `x`, as the list at `bc` says.
    CALL;
    /// Calls the function whose address is in `a`, as the list at `bc` says.
    CALL_INDIRECT;
    /// Returns the registers in the list at `bc`, which starts with their number.
    RETURN;
    UNREACHABLE;
    /// `a = b[x]`
    LOAD(Width);
    /// `b[x] = a`
    STORE(Width);
    /// `a = b op c`
    BINARY(Binary);
    /// `a = b op x`
    BINARY_IMM(Binary);
    /// `a = op b`
    UNARY(Unary);
    /// `a = b test c`
    TEST(Test);
    /// `a = b test x`
    TEST_IMM(Test);
    /// Jumps if `a test b`.
    BRANCH(Test);
    /// Jumps if `a test bc`.
    BRANCH_IMM(Test);
    /// Steps `a` as `c` says, and then jumps if `a test b`.
    STEP_AND_BRANCH(Test);
}

pub(crate) const LOAD_16: u16 = LOAD + Width::B16 as u16;
pub(crate) const LOAD_32: u16 = LOAD + Width::B32 as u16;
pub(crate) const LOAD_64: u16 = LOAD + Width::B64 as u16;
pub(crate) const STORE_16: u16 = STORE + Width::B16 as u16;
pub(crate) const STORE_32: u16 = STORE + Width::B32 as u16;
pub(crate) const STORE_64: u16 = STORE + Width::B64 as u16;
