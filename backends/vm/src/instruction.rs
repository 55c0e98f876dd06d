//! The encoded form of the vm dialect.

use crate::dispatch::Handler;
use terrace_dialects::vm::{Binary, Test, Unary, Width};

pub(crate) type Register = u16;

/// What to do, and with which fields. The opcodes below say what each field is for.
#[derive(Clone, Copy)]
pub(crate) struct Instruction<Action = Handler> {
    pub(crate) action: Action,
    /// Called `a`, `b`, `c` and `d` below.
    pub(crate) registers: [Register; FIELDS],
    /// A number. For a branch or a call, it is the distance in bytes from the next instruction.
    pub(crate) x: i32,
    pub(crate) y: i32,
}

/// An instruction that still has its opcode, in place of the function for that.
pub(crate) type Draft = Instruction<u16>;

/// How many registers an instruction names.
pub(crate) const FIELDS: usize = 4;

pub(crate) const SIZE: usize = size_of::<Instruction>();

const _: () = assert!(SIZE <= 24);

/// The words of the `Caller` between two frames.
pub(crate) const CALLER_WORDS: usize = 2;

/// A frame of at most so many words fits in the margin of the stack, so its function need not look for room.
pub(crate) const SMALL_FRAME: usize = 1 << 10;

impl Instruction {
    /// `counter` after a step: `y` is added, and `c` says how many bits are unused.
    #[inline(always)]
    pub(crate) fn stepped(&self, counter: i64) -> i64 {
        Binary::Extend.apply(counter.wrapping_add(self.y.into()), self.registers[2].into())
    }
}

/// Numbers opcodes in a row. A family has one for each of its operations, from the given one on.
macro_rules! opcodes {
    ($next:expr;) => {
        pub(crate) const OPCODE_COUNT: usize = $next as usize;
    };
    ($next:expr; $(#[$doc:meta])* $name:ident $(($count:expr))?; $($rest:tt)*) => {
        $(#[$doc])*
        pub(crate) const $name: u16 = $next;
        opcodes!($name + 1 $(+ $count as u16 - 1)?; $($rest)*);
    };
}

opcodes! { 0;
    UNREACHABLE;
    /// `a = b`
    MOVE;
    /// `a = b`, stepped
    STEP;
    /// `a = x << 32 | y`
    CONSTANT;
    /// `a` = the address of register `x`, which lies past those that hold values
    SLOT;
    /// `a = if b != 0 { c } else { d }`
    SELECT;
    /// Copies `c` bytes from `b` to `a`.
    COPY;
    /// `a = b + c * y`
    ELEMENT;
    /// `a` = the word at `b + 8 * c + x`
    LOAD_WORD;
    /// The word at `b + 8 * c + x` = `a`
    STORE_WORD;
    /// As these two, for the 32 bits at `b + 4 * c + x`.
    LOAD_HALF;
    STORE_HALF;
    JUMP;
    /// Ends the run unless a frame of `y` words fits the stack.
    RESERVE;
    /// Copies `a` to `d` to register `x` and those after it: arguments that a call itself has no room for.
    PASS;
    /// Calls the code at `x` with the first two or all of `a` to `d`, in a frame that starts at register `y`.
    CALL(2);
    /// As `CALL`, for the function whose address is in `a`, with `b` to `d`.
    CALL_INDIRECT;
    /// As `CALL`, for the import number `x`.
    CALL_IMPORT;
    /// Follows a call, and is never run. It lists the registers for four results; more of these may follow. The
    /// call has `x` results and `y` arguments.
    RESULTS;
    /// Copies `a` to `d` to the registers that the caller's `RESULTS` number `x` lists, counted from zero.
    GIVE;
    /// Returns none to all of `a` to `d` as the caller's only `RESULTS` says, and goes on after that.
    RETURN(FIELDS + 1);
    /// Returns the first `y` of `a` to `d` as the caller's `RESULTS` number `x` says, and goes on after that.
    RETURN_REST;
    /// Ends the run, whose `x` results are the first registers.
    EXIT;
    /// `a = b[x]`
    LOAD(Width::ALL.len());
    /// `b[x] = a`
    STORE(Width::ALL.len());
    /// `a = b op c`
    BINARY(Binary::ALL.len());
    /// `a = b op y`
    BINARY_IMM(Binary::ALL.len());
    /// Jumps if `b op c` overflows, and else `a = b op c`. The operations are those of `Binary::CHECKED`.
    CHECKED(Binary::CHECKED.len());
    /// The same for `b op y`.
    CHECKED_IMM(Binary::CHECKED.len());
    /// `a = op b`
    UNARY(Unary::ALL.len());
    /// `a = b test c`
    TEST(Test::ALL.len());
    /// `a = b test y`
    TEST_IMM(Test::ALL.len());
    /// Jumps if `a test b`.
    BRANCH(Test::ALL.len());
    /// Jumps if `a test y`.
    BRANCH_IMM(Test::ALL.len());
    /// Adds `y` to `a`, and then jumps if `a test b`.
    COUNT_AND_BRANCH(Test::ALL.len());
    /// Steps `a`, and then jumps if `a test b`.
    STEP_AND_BRANCH(Test::ALL.len());
}

pub(crate) const CALL_4: u16 = CALL + 1;
pub(crate) const LOAD_16: u16 = LOAD + Width::B16 as u16;
pub(crate) const LOAD_32: u16 = LOAD + Width::B32 as u16;
pub(crate) const LOAD_64: u16 = LOAD + Width::B64 as u16;
pub(crate) const STORE_16: u16 = STORE + Width::B16 as u16;
pub(crate) const STORE_32: u16 = STORE + Width::B32 as u16;
pub(crate) const STORE_64: u16 = STORE + Width::B64 as u16;
