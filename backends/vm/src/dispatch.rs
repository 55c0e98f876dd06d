//! How the interpreter gets from one instruction to the next.
//!
//! Each instruction holds the function for its opcode, which ends by calling that of the next one. So the processor
//! predicts each of those jumps by itself, and the cursor stays in its registers. Where such a call may not become a
//! jump, each function returns to a loop instead.
//!
//! Two common instructions in a row share a function, and so do three of the commonest. The first gets that function,
//! and the others stay as they are, so jumps to them and the places of all still hold.

use crate::instruction::*;
use crate::interpret::{Cursor, Flow, Run};
use crate::stop::Halt;
use terrace_dialects::vm::{Binary, Test, Unary};

#[derive(Clone, Copy)]
pub(crate) struct Handler(unsafe fn(*const Instruction, *mut i64, i64, &mut Run));

/// # Safety
///
/// As for [`Cursor::step`], with the run's cursor.
pub(crate) unsafe fn to_end(run: &mut Run) -> Result<(), Halt> {
    loop {
        let Cursor { next, frame, steps_left } = run.cursor;
        // SAFETY: the caller's promise, which each instruction keeps.
        unsafe { (*next).action.0(next, frame, steps_left, run) };
        if let Some(outcome) = run.outcome.take() {
            return outcome;
        }
    }
}

/// # Safety
///
/// This and the functions below need what [`Cursor::step`] does.
#[cfg_attr(has_tail_calls, inline(always))]
unsafe fn proceed(flow: Flow, cursor: Cursor, run: &mut Run) {
    let Cursor { next, frame, steps_left } = cursor;
    // SAFETY: the caller's promise.
    unsafe {
        match flow {
            Flow::End => {}
            Flow::ToImport => indirect_import(next, frame, steps_left, run),
            _ if cfg!(has_tail_calls) => (*next).action.0(next, frame, steps_left, run),
            _ => run.cursor = cursor,
        }
    }
}

/// It stands apart so that the usual indirect call, which calls nothing of Rust's, saves no registers.
#[inline(never)]
unsafe fn indirect_import(next: *const Instruction, frame: *mut i64, steps_left: i64, run: &mut Run) {
    let mut cursor = Cursor { next, frame, steps_left };
    // SAFETY: the caller's promise.
    unsafe {
        let flow = cursor.finish_indirect_import(run);
        proceed(flow, cursor, run)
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
    // SAFETY: the caller's promise, and `with_handlers` saw the second instruction.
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

unsafe fn triple<const FIRST: u16, const SECOND: u16, const THIRD: u16>(
    next: *const Instruction,
    frame: *mut i64,
    steps_left: i64,
    run: &mut Run,
) {
    let mut cursor = Cursor { next, frame, steps_left };
    // SAFETY: as in `pair`.
    unsafe {
        match cursor.step::<FIRST>(run) {
            Flow::Next => match cursor.step::<SECOND>(run) {
                Flow::Next => {
                    let flow = cursor.step::<THIRD>(run);
                    proceed(flow, cursor, run)
                }
                flow => proceed(flow, cursor, run),
            },
            flow => proceed(flow, cursor, run),
        }
    }
}

/// Gives each instruction the function that covers most of those that follow it.
pub(crate) fn with_handlers(drafts: &[Draft]) -> Vec<Instruction> {
    let mut places = [None; OPCODE_COUNT];
    SHARING.iter().enumerate().for_each(|(place, &opcode)| places[usize::from(opcode)] = Some(place));
    let place = |index: usize| places[usize::from(drafts.get(index)?.action)];
    let finish = |(index, &Draft { action, registers, x, y }): (usize, &Draft)| {
        let pair = || Some(PAIRS.get(place(index)?)?[place(index + 1)?]);
        let triple = || Some(*TRIPLES.get(place(index)?)?.get(place(index + 1)?)?.get(place(index + 2)?)?);
        Instruction {
            action: triple().or_else(pair).unwrap_or(SINGLES[usize::from(action)]),
            registers,
            x,
            y,
        }
    };
    drafts.iter().enumerate().map(finish).collect()
}

macro_rules! shared {
    (commonest [$($top:expr),* $(,)?] common [$($common:expr),* $(,)?] last [$($last:expr),* $(,)?]) => {
        const SHARING: &[u16] = &[$($top,)* $($common,)* $($last),*];
        const COMMONEST: usize = [$($top),*].len();
        static PAIRS: &[[Handler; SHARING.len()]] =
            &shared!(@pairs [$($top,)* $($common,)* $($last),*] $($top,)* $($common),*);
        static TRIPLES: [[[Handler; COMMONEST]; COMMONEST]; COMMONEST] = shared!(@triples [$($top),*] $($top),*);
    };
    (@pairs $all:tt $($first:expr),*) => { [$(shared!(@pair $first, $all)),*] };
    (@pair $first:expr, [$($second:expr),*]) => { [$(Handler(pair::<{ $first }, { $second }>)),*] };
    (@triples $all:tt $($first:expr),*) => { [$(shared!(@plane $first, $all $all)),*] };
    (@plane $first:expr, $all:tt [$($second:expr),*]) => { [$(shared!(@row $first, $second, $all)),*] };
    (@row $first:expr, $second:expr, [$($third:expr),*]) => {
        [$(Handler(triple::<{ $first }, { $second }, { $third }>)),*]
    };
}

// Each opcode here adds some eighty functions, and one of the commonest over two hundred.
shared! {
    commonest [
        LOAD_64,
        STORE_64,
        LOAD_WORD,
        ELEMENT,
        BINARY + Binary::Fadd as u16,
        BINARY + Binary::Fsub as u16,
        BINARY + Binary::Fmul as u16,
        BRANCH + Test::Uge as u16,
    ]
    common [
        MOVE,
        CONSTANT,
        LOAD,
        STORE,
        STORE_WORD,
        LOAD_32,
        LOAD_HALF,
        STORE_HALF,
        BINARY + Binary::Add32 as u16,
        BINARY_IMM + Binary::Add32 as u16,
        BINARY + Binary::Add as u16,
        BINARY + Binary::And as u16,
        BINARY + Binary::Mod as u16,
        BINARY + Binary::Fdiv as u16,
        BINARY_IMM + Binary::Add as u16,
        BINARY_IMM + Binary::Sub as u16,
        BINARY_IMM + Binary::And as u16,
        BINARY_IMM + Binary::Mod as u16,
        CHECKED + Binary::Add as u16,
        CHECKED + Binary::Sub as u16,
        CHECKED + Binary::Mul as u16,
        CHECKED_IMM + Binary::Add as u16,
        CHECKED_IMM + Binary::Mul as u16,
        BRANCH + Test::Eq as u16,
        BRANCH + Test::Ne as u16,
        BRANCH + Test::Lt as u16,
        BRANCH + Test::Ge as u16,
        BRANCH + Test::NotFlt as u16,
        BRANCH_IMM + Test::Eq as u16,
        BRANCH_IMM + Test::Ne as u16,
        BRANCH_IMM + Test::Lt as u16,
        BRANCH_IMM + Test::Ge as u16,
        BRANCH_IMM + Test::Uge as u16,
    ]
    last [
        JUMP,
        CALL,
        CALL_4,
        CALL_INDIRECT,
        RETURN + 1,
        RETURN + 2,
        RETURN + 3,
        COUNT_AND_BRANCH + Test::Lt as u16,
        COUNT_AND_BRANCH + Test::Ne as u16,
        STEP_AND_BRANCH + Test::Lt as u16,
    ]
}

macro_rules! singles {
    (
        $(#[$binary_doc:meta])* Binary |$($binary_argument:ident),*| -> $binary_result:ty { $($binary:ident $binary_word:literal $binary_value:expr;)* }
        $(#[$test_doc:meta])* Test |$($test_argument:ident),*| -> $test_result:ty { $($test:ident $test_word:literal $test_value:expr;)* }
        $(#[$unary_doc:meta])* Unary |$($unary_argument:ident),*| -> $unary_result:ty { $($unary:ident $unary_word:literal $unary_value:expr;)* }
    ) => {
        singles!(
            MOVE, STEP, CONSTANT, SLOT, SELECT, COPY, ELEMENT, LOAD_WORD, STORE_WORD, LOAD_HALF, STORE_HALF,
            JUMP, RESERVE, PASS,
            CALL, CALL_4, CALL_INDIRECT, CALL_IMPORT, GIVE, RETURN_REST, EXIT,
            RETURN, RETURN + 1, RETURN + 2, RETURN + 3, RETURN + 4,
            LOAD, LOAD_16, LOAD_32, LOAD_64, STORE, STORE_16, STORE_32, STORE_64,
            CHECKED, CHECKED + 1, CHECKED + 2, CHECKED_IMM, CHECKED_IMM + 1, CHECKED_IMM + 2,
            $(BINARY + Binary::$binary as u16, BINARY_IMM + Binary::$binary as u16,)*
            $(UNARY + Unary::$unary as u16,)*
            $(TEST + Test::$test as u16, TEST_IMM + Test::$test as u16,)*
            $(BRANCH + Test::$test as u16, BRANCH_IMM + Test::$test as u16,)*
            $(COUNT_AND_BRANCH + Test::$test as u16, STEP_AND_BRANCH + Test::$test as u16,)*
        );
    };
    ($($opcode:expr,)*) => {
        static SINGLES: [Handler; OPCODE_COUNT] = {
            let mut all = [Handler(single::<UNREACHABLE>); _];
            $(all[($opcode) as usize] = Handler(single::<{ $opcode }>);)*
            all
        };
    };
}

terrace_dialects::vm_operations!(singles);
