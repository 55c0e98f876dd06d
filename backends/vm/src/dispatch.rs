//! How the interpreter gets from one instruction to the next.
//!
//! Each opcode has a function, which ends by calling that of the next instruction. So the processor predicts each
//! of those jumps by itself, and the cursor stays in its registers. Where such a call may not become a jump, each
//! function returns to a loop instead.
//!
//! Two common instructions in a row share a function. The first gets an opcode for the pair, and the second stays
//! as it is, so jumps to it and the places of both still hold.

use crate::instruction::*;
use crate::interpret::{Cursor, Flow, Run};
use crate::stop::Halt;
use terrace_dialects::vm::{Binary, Test, Unary};

type Handler = unsafe fn(*const Instruction, *mut i64, i64, &mut Run);

/// The number of opcodes that stand for one instruction.
const SINGLES: usize = STEP_AND_BRANCH as usize + Test::ALL.len();

/// # Safety
///
/// As for [`Cursor::step`], with the run's cursor.
pub(crate) unsafe fn to_end(run: &mut Run) -> Result<(), Halt> {
    loop {
        // SAFETY: the caller's promise, which each instruction keeps.
        unsafe { enter(run.cursor, run) };
        if let Some(outcome) = run.outcome.take() {
            return outcome;
        }
    }
}

/// # Safety
///
/// This and the functions below need what [`Cursor::step`] does.
#[cfg_attr(has_tail_calls, inline(always))]
unsafe fn enter(Cursor { next, frame, steps_left }: Cursor, run: &mut Run) {
    // SAFETY: the caller's promise, and each opcode has a handler.
    unsafe { HANDLERS.get_unchecked(usize::from((*next).opcode))(next, frame, steps_left, run) }
}

#[cfg_attr(has_tail_calls, inline(always))]
unsafe fn proceed(flow: Flow, cursor: Cursor, run: &mut Run) {
    match flow {
        Flow::End => {}
        // SAFETY: the caller's promise.
        _ if cfg!(has_tail_calls) => unsafe { enter(cursor, run) },
        _ => run.cursor = cursor,
    }
}

unsafe fn single<const OPCODE: u16>(
    next: *const Instruction,
    frame: *mut i64,
    steps_left: i64,
    run: &mut Run,
) {
    let mut cursor = Cursor { next, frame, steps_left };
    // SAFETY: the caller's promise.
    unsafe {
        let flow = cursor.step::<OPCODE>(run);
        proceed(flow, cursor, run)
    }
}

unsafe fn pair<const FIRST: u16, const SECOND: u16>(
    next: *const Instruction,
    frame: *mut i64,
    steps_left: i64,
    run: &mut Run,
) {
    let mut cursor = Cursor { next, frame, steps_left };
    // SAFETY: the caller's promise, and `pair_up` saw the second instruction.
    unsafe {
        match cursor.step::<FIRST>(run) {
            Flow::Next => {
                let flow = cursor.step::<SECOND>(run);
                proceed(flow, cursor, run)
            }
            flow => proceed(flow, cursor, run),
        }
    }
}

/// Gives each instruction that makes a pair with the next the opcode of that pair.
pub(crate) fn pair_up(instructions: &mut [Instruction]) {
    let place = |instruction: &Instruction| COMMON.iter().position(|&opcode| opcode == instruction.opcode);
    for index in 1..instructions.len() {
        if let Some((first, second)) = place(&instructions[index - 1]).zip(place(&instructions[index])) {
            instructions[index - 1].opcode = (SINGLES + first * COMMON.len() + second) as u16;
        }
    }
}

macro_rules! pairs {
    ($($opcode:expr),* $(,)?) => {
        const COMMON: &[u16] = &[$($opcode),*];
        const PAIRS: [[Handler; COMMON.len()]; COMMON.len()] = pairs!(@rows [$($opcode),*] $($opcode),*);
    };
    (@rows $all:tt $($first:expr),*) => { [$(pairs!(@row $first, $all)),*] };
    (@row $first:expr, [$($second:expr),*]) => { [$(pair::<{ $first }, { $second }>),*] };
}

pairs![
    MOVE,
    CONSTANT,
    LOAD_64,
    STORE_64,
    BINARY + Binary::Add as u16,
    BINARY + Binary::Fadd as u16,
    BINARY + Binary::Fsub as u16,
    BINARY + Binary::Fmul as u16,
    BINARY_IMM + Binary::Add as u16,
    BINARY_IMM + Binary::Mul as u16,
    BINARY_IMM + Binary::And as u16,
    BRANCH + Test::Eq as u16,
    BRANCH + Test::Ne as u16,
    BRANCH + Test::Lt as u16,
    BRANCH + Test::Ge as u16,
    BRANCH + Test::Ult as u16,
    BRANCH + Test::Uge as u16,
    BRANCH + Test::AddOverflows as u16,
    BRANCH_IMM + Test::Eq as u16,
    BRANCH_IMM + Test::Ne as u16,
    BRANCH_IMM + Test::AddOverflows as u16,
    JUMP,
];

macro_rules! handlers {
    (
        $(#[$binary_doc:meta])* Binary |$($binary_argument:ident),*| -> $binary_result:ty { $($binary:ident $binary_word:literal $binary_value:expr;)* }
        $(#[$test_doc:meta])* Test |$($test_argument:ident),*| -> $test_result:ty { $($test:ident $test_word:literal $test_value:expr;)* }
        $(#[$unary_doc:meta])* Unary |$($unary_argument:ident),*| -> $unary_result:ty { $($unary:ident $unary_word:literal $unary_value:expr;)* }
    ) => {
        handlers!(
            MOVE, STEP, CONSTANT, SLOT, SELECT, COPY, JUMP, CALL, CALL_INDIRECT, RETURN,
            LOAD, LOAD_16, LOAD_32, LOAD_64, STORE, STORE_16, STORE_32, STORE_64,
            $(BINARY + Binary::$binary as u16, BINARY_IMM + Binary::$binary as u16,)*
            $(UNARY + Unary::$unary as u16,)*
            $(TEST + Test::$test as u16, TEST_IMM + Test::$test as u16,)*
            $(BRANCH + Test::$test as u16, BRANCH_IMM + Test::$test as u16, STEP_AND_BRANCH + Test::$test as u16,)*
        );
    };
    ($($opcode:expr,)*) => {
        static HANDLERS: [Handler; SINGLES + COMMON.len() * COMMON.len()] = {
            let mut all: [Handler; _] = [single::<UNREACHABLE>; _];
            $(all[($opcode) as usize] = single::<{ $opcode }>;)*
            let mut index = 0;
            while SINGLES + index < all.len() {
                all[SINGLES + index] = PAIRS[index / COMMON.len()][index % COMMON.len()];
                index += 1;
            }
            all
        };
    };
}

terrace_dialects::vm_operations!(handlers);
