//! The loop that runs instructions. Frames lie on the machine's own stack, so calls do not recurse on the host's.

use crate::encode::Code;
use crate::instruction::*;
use crate::link::Function;
use crate::machine::{BYTES_PER_STEP, MAX_TRACED_CALLS, Machine};
use crate::stop::{Halt, Stop};
use std::ptr::{with_exposed_provenance, with_exposed_provenance_mut};
use terrace_dialects::vm::{Binary, Test, Unary};

/// A function that is waiting for a call to return. It lies just below the callee's frame.
#[derive(Clone, Copy)]
#[repr(align(16))]
struct Caller<'a> {
    code: &'a Code,
    next: *const Instruction,
    frame: *mut i64,
    /// Where the registers for the results are listed.
    results: *const Register,
}

/// The opcode of one operation of a family, as a pattern can name it.
struct Opcode<const FAMILY: u16, const OPERATION: u16>;

impl<const FAMILY: u16, const OPERATION: u16> Opcode<FAMILY, OPERATION> {
    const IS: u16 = FAMILY + OPERATION;
}

/// Calls `code` with the words at `frame` as its arguments, and leaves its results there, below the new top.
///
/// # Safety
///
/// The code must be the machine's, and use its addresses rightly. The frame must be aligned to 16 bytes, and be
/// the last thing on the machine's stack.
pub(crate) unsafe fn call(machine: &Machine, code: &Code, frame: usize) -> Result<(), Halt> {
    let depth_left = machine.depth_left.get();
    // SAFETY: the caller's promises.
    let outcome = terrace_runtime::with_host(machine, || unsafe {
        run(machine, code, with_exposed_provenance_mut(frame))
    });
    machine.depth_left.set(depth_left);
    outcome
}

/// Notes the calls that a stop ends, from the one that runs in `frame` down to the one in `base`.
///
/// # Safety
///
/// Those must be frames of one run, and `next` must follow an instruction of `code`.
#[cold]
unsafe fn trace(
    machine: &Machine,
    mut code: &Code,
    mut next: *const Instruction,
    mut frame: *mut i64,
    base: *mut i64,
) -> Halt {
    let calls = &mut *machine.stopped_calls.borrow_mut();
    while calls.len() < MAX_TRACED_CALLS && machine.wants_traceback() {
        // SAFETY: the caller's promises.
        unsafe {
            calls
                .push((code.name, code.locations[next.offset_from_unsigned(code.instructions.as_ptr()) - 1]));
            if frame == base {
                break;
            }
            Caller { code, next, frame, .. } = *frame.cast::<Caller>().sub(1);
        }
    }
    Halt
}

macro_rules! define_run {
    (
        $(#[$binary_doc:meta])* Binary |$($binary_argument:ident),*| -> $binary_result:ty { $($binary:ident $binary_word:literal $binary_value:expr;)* }
        $(#[$test_doc:meta])* Test |$($test_argument:ident),*| -> $test_result:ty { $($test:ident $test_word:literal $test_value:expr;)* }
        $(#[$unary_doc:meta])* Unary |$($unary_argument:ident),*| -> $unary_result:ty { $($unary:ident $unary_word:literal $unary_value:expr;)* }
    ) => {
        /// # Safety
        ///
        /// As for [`call`], and `machine` must be the runtime's host.
        unsafe fn run<'m>(machine: &'m Machine, mut code: &'m Code, base: *mut i64) -> Result<(), Halt> {
            let (mut next, mut frame) = (code.instructions.as_ptr(), base);
            let (mut steps_left, mut depth_left) = (machine.steps_left.get(), machine.depth_left.get() - 1);
            let fits = |frame: *mut i64, code: &Code| frame.addr() + 8 * code.frame_size <= machine.stack_end();
            if depth_left < 0 || !fits(frame, code) {
                return Err(machine.halt(if depth_left < 0 { Stop::Depth } else { Stop::OutOfStack }));
            }
            // SAFETY: the encoder keeps registers inside their frames, jumps inside their functions and lists
            // inside theirs, and ends each block with a terminator. Each frame is checked to fit the stack, which
            // has a margin for what lies between frames. All other addresses are the program's.
            unsafe {
                let stop = loop {
                    let i = &*next;
                    next = next.add(1);
                    macro_rules! r { ($register:expr) => { *frame.add($register as usize) }; }
                    macro_rules! at { ($ty:ty) => { with_exposed_provenance_mut::<$ty>(r!(i.b).wrapping_add(i.x.into()) as usize) }; }
                    macro_rules! take_steps { ($count:expr) => { steps_left -= $count; if steps_left < 0 { break Stop::Steps } }; }
                    macro_rules! jump_if { ($holds:expr) => { if $holds { take_steps!(1); next = next.offset(i.x as isize) } }; }
                    macro_rules! stepped { () => {{ r!(i.a) = i.stepped(r!(i.a)); r!(i.a) }}; }
                    match i.opcode {
                        $(Opcode::<BINARY, { Binary::$binary as u16 }>::IS => r!(i.a) = Binary::$binary.apply(r!(i.b), r!(i.c)),)*
                        $(Opcode::<BINARY_IMM, { Binary::$binary as u16 }>::IS => r!(i.a) = Binary::$binary.apply(r!(i.b), i.x.into()),)*
                        $(Opcode::<UNARY, { Unary::$unary as u16 }>::IS => r!(i.a) = Unary::$unary.apply(r!(i.b)),)*
                        $(Opcode::<TEST, { Test::$test as u16 }>::IS => r!(i.a) = Test::$test.apply(r!(i.b), r!(i.c)).into(),)*
                        $(Opcode::<TEST_IMM, { Test::$test as u16 }>::IS => r!(i.a) = Test::$test.apply(r!(i.b), i.x.into()).into(),)*
                        $(Opcode::<BRANCH, { Test::$test as u16 }>::IS => jump_if!(Test::$test.apply(r!(i.a), r!(i.b))),)*
                        $(Opcode::<BRANCH_IMM, { Test::$test as u16 }>::IS => jump_if!(Test::$test.apply(r!(i.a), (i.bc() as i32).into())),)*
                        $(Opcode::<STEP_AND_BRANCH, { Test::$test as u16 }>::IS => jump_if!(Test::$test.apply(stepped!(), r!(i.b))),)*
                        Opcode::<LOAD, 0>::IS => r!(i.a) = at!(i8).read().into(),
                        Opcode::<LOAD, 1>::IS => r!(i.a) = at!(i16).read_unaligned().into(),
                        Opcode::<LOAD, 2>::IS => r!(i.a) = at!(i32).read_unaligned().into(),
                        Opcode::<LOAD, 3>::IS => r!(i.a) = at!(i64).read_unaligned(),
                        Opcode::<STORE, 0>::IS => at!(i8).write(r!(i.a) as i8),
                        Opcode::<STORE, 1>::IS => at!(i16).write_unaligned(r!(i.a) as i16),
                        Opcode::<STORE, 2>::IS => at!(i32).write_unaligned(r!(i.a) as i32),
                        Opcode::<STORE, 3>::IS => at!(i64).write_unaligned(r!(i.a)),
                        MOVE => r!(i.a) = r!(i.b),
                        STEP => r!(i.a) = i.stepped(r!(i.b)),
                        CONSTANT => r!(i.a) = i64::from(i.x) << 32 | i64::from(i.bc()),
                        SLOT => r!(i.a) = frame.add(i.x as usize).expose_provenance() as i64,
                        SELECT => r!(i.a) = if r!(i.b) != 0 { r!(i.c) } else { r!(i.x) },
                        COPY => {
                            let size = r!(i.c) as usize;
                            take_steps!((size / BYTES_PER_STEP) as i64);
                            with_exposed_provenance::<u8>(r!(i.b) as usize).copy_to(with_exposed_provenance_mut(r!(i.a) as usize), size);
                        }
                        JUMP => jump_if!(true),
                        CALL | CALL_INDIRECT => {
                            take_steps!(1);
                            let callee = match i.opcode {
                                CALL => machine.program.functions.get_unchecked(i.x as usize),
                                _ => &*with_exposed_provenance::<Function>(r!(i.a) as usize),
                            };
                            let list = code.lists.as_ptr().add(i.bc() as usize);
                            let (count, caller) = (usize::from(*list), frame.add(code.frame_size).cast::<Caller>());
                            let (inner, results) = (caller.add(1).cast::<i64>(), list.add(2 + count));
                            (0..count).for_each(|index| *inner.add(index) = r!(*list.add(2 + index)));
                            match callee {
                                Function::Code(callee) => {
                                    depth_left -= 1;
                                    if depth_left < 0 || !fits(inner, callee) {
                                        break if depth_left < 0 { Stop::Depth } else { Stop::OutOfStack };
                                    }
                                    caller.write(Caller { code, next, frame, results });
                                    (code, next, frame) = (callee, callee.instructions.as_ptr(), inner);
                                }
                                Function::Import(import) => {
                                    machine.top.set(inner.add(count).expose_provenance());
                                    machine.steps_left.set(steps_left);
                                    machine.depth_left.set(depth_left);
                                    let Ok(values) = import.call(machine, inner, count) else {
                                        return Err(trace(machine, code, next, frame, base));
                                    };
                                    (0..usize::from(*list.add(1))).for_each(|index| r!(*results.add(index)) = *values.add(index));
                                    steps_left = machine.steps_left.get();
                                }
                            }
                        }
                        RETURN => {
                            let list = code.lists.as_ptr().add(i.bc() as usize);
                            let (count, value) = (usize::from(*list), |index: usize| r!(*list.add(1 + index)));
                            if frame == base {
                                let staged = frame.add(code.frame_size);
                                (0..count).for_each(|index| *staged.add(index) = value(index));
                                staged.copy_to(base, count);
                                machine.top.set(base.add(count).expose_provenance());
                                machine.steps_left.set(steps_left);
                                return Ok(());
                            }
                            let caller = *frame.cast::<Caller>().sub(1);
                            (0..count).for_each(|index| *caller.frame.add((*caller.results.add(index)).into()) = value(index));
                            (code, next, frame, depth_left) = (caller.code, caller.next, caller.frame, depth_left + 1);
                        }
                        UNREACHABLE => break Stop::Unreachable,
                        _ => std::hint::unreachable_unchecked(),
                    }
                };
                machine.steps_left.set(steps_left.max(-1));
                machine.halt(stop);
                Err(trace(machine, code, next, frame, base))
            }
        }
    };
}

terrace_dialects::vm_operations!(define_run);
