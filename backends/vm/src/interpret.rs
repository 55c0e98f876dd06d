//! The loop that runs instructions. Frames lie on a stack of the machine's own, so calls do not recurse on the host's.

use crate::encode::Code;
use crate::heap::Zeroed;
use crate::host::{Machine, Stop};
use crate::import::Import;
use crate::instruction::*;
use crate::link::{Function, Program};
use std::ptr::{with_exposed_provenance, with_exposed_provenance_mut};
use terrace_dialects::vm::{Binary, Test, Unary};

/// As much as native code has. Only the part in use costs memory.
const STACK_SIZE: usize = 256 << 20;

/// The most arguments that an import takes.
const MAX_IMPORT_ARGUMENTS: usize = 8;

/// A function that is waiting for a call to return.
struct Caller<'a> {
    code: &'a Code,
    next: *const Instruction,
    frame: *mut i64,
    /// The call's list.
    list: *const Register,
}

/// The opcode of one operation of a family, as a pattern can name it.
struct Opcode<const FAMILY: u16, const OPERATION: u16>;

impl<const FAMILY: u16, const OPERATION: u16> Opcode<FAMILY, OPERATION> {
    const IS: u16 = FAMILY + OPERATION;
}

/// # Safety
///
/// `list` must be that of a call, and its registers must be in `frame`.
#[inline(never)]
unsafe fn call_import(
    import: &Import,
    list: *const Register,
    frame: *mut i64,
    machine: &Machine,
) -> Result<(), Stop> {
    if matches!(import, Import::Plugin(_)) {
        // It may print by other means.
        machine.flush();
    }
    // SAFETY: the caller's promises. The import's type has been checked against its declaration.
    unsafe {
        let (count, mut arguments) = (usize::from(*list), [0; MAX_IMPORT_ARGUMENTS]);
        for (index, argument) in arguments[..count].iter_mut().enumerate() {
            *argument = *frame.add((*list.add(2 + index)).into()) as u64;
        }
        let result = import.call(&arguments[..count]).ok_or(Stop::Panic)?;
        if *list.add(1) > 0 {
            *frame.add((*list.add(2 + count)).into()) = result;
        }
    }
    machine.stop.get().map_or(Ok(()), Err)
}

macro_rules! define_run {
    (
        $(#[$binary_doc:meta])* Binary |$($binary_argument:ident),*| -> $binary_result:ty { $($binary:ident $binary_word:literal $binary_value:expr;)* }
        $(#[$test_doc:meta])* Test |$($test_argument:ident),*| -> $test_result:ty { $($test:ident $test_word:literal $test_value:expr;)* }
        $(#[$unary_doc:meta])* Unary |$($unary_argument:ident),*| -> $unary_result:ty { $($unary:ident $unary_word:literal $unary_value:expr;)* }
    ) => {
        /// Runs `main`, and returns its status.
        ///
        /// # Safety
        ///
        /// The program must use its addresses rightly, and `machine` must be the runtime's host.
        pub(crate) unsafe fn run(program: &Program, machine: &Machine) -> Result<i32, Stop> {
            let Function::Code(main) = &program.functions[program.main] else { return Err(Stop::Unreachable) };
            let stack = Zeroed::new(STACK_SIZE, 16).ok_or(Stop::OutOfMemory)?;
            let (bottom, end) = (stack.start(), stack.start() + STACK_SIZE);
            let fits = |frame: *mut i64, code: &Code, depth: usize| frame.addr() + 8 * code.frame_size + depth * size_of::<Caller>() <= end;
            let (mut code, mut next, mut frame) = (main, main.instructions.as_ptr(), with_exposed_provenance_mut::<i64>(bottom));
            let mut callers = Vec::<Caller>::new();
            fits(frame, code, 0).then_some(()).ok_or(Stop::OutOfStack)?;
            // SAFETY: the encoder keeps registers inside their frames, jumps inside their functions and lists
            // inside theirs, and ends each block with a terminator. Each frame is checked to fit the stack. All
            // other addresses are the program's.
            unsafe {
                loop {
                    let i = &*next;
                    next = next.add(1);
                    macro_rules! r { ($register:expr) => { *frame.add($register as usize) }; }
                    macro_rules! at { ($ty:ty) => { with_exposed_provenance_mut::<$ty>(r!(i.b).wrapping_add(i.x.into()) as usize) }; }
                    macro_rules! jump_if { ($holds:expr) => { if $holds { next = next.offset(i.x as isize) } }; }
                    match i.opcode {
                        $(Opcode::<BINARY, { Binary::$binary as u16 }>::IS => r!(i.a) = Binary::$binary.apply(r!(i.b), r!(i.c)),)*
                        $(Opcode::<BINARY_IMM, { Binary::$binary as u16 }>::IS => r!(i.a) = Binary::$binary.apply(r!(i.b), i.x.into()),)*
                        $(Opcode::<UNARY, { Unary::$unary as u16 }>::IS => r!(i.a) = Unary::$unary.apply(r!(i.b)),)*
                        $(Opcode::<TEST, { Test::$test as u16 }>::IS => r!(i.a) = Test::$test.apply(r!(i.b), r!(i.c)).into(),)*
                        $(Opcode::<TEST_IMM, { Test::$test as u16 }>::IS => r!(i.a) = Test::$test.apply(r!(i.b), i.x.into()).into(),)*
                        $(Opcode::<BRANCH, { Test::$test as u16 }>::IS => jump_if!(Test::$test.apply(r!(i.a), r!(i.b))),)*
                        $(Opcode::<BRANCH_IMM, { Test::$test as u16 }>::IS => jump_if!(Test::$test.apply(r!(i.a), (i.bc() as i32).into())),)*
                        Opcode::<LOAD, 0>::IS => r!(i.a) = at!(i8).read().into(),
                        Opcode::<LOAD, 1>::IS => r!(i.a) = at!(i16).read_unaligned().into(),
                        Opcode::<LOAD, 2>::IS => r!(i.a) = at!(i32).read_unaligned().into(),
                        Opcode::<LOAD, 3>::IS => r!(i.a) = at!(i64).read_unaligned(),
                        Opcode::<STORE, 0>::IS => at!(i8).write(r!(i.a) as i8),
                        Opcode::<STORE, 1>::IS => at!(i16).write_unaligned(r!(i.a) as i16),
                        Opcode::<STORE, 2>::IS => at!(i32).write_unaligned(r!(i.a) as i32),
                        Opcode::<STORE, 3>::IS => at!(i64).write_unaligned(r!(i.a)),
                        MOVE => r!(i.a) = r!(i.b),
                        CONSTANT => r!(i.a) = i64::from(i.x) << 32 | i64::from(i.bc()),
                        SLOT => r!(i.a) = frame.add(i.x as usize).expose_provenance() as i64,
                        SELECT => r!(i.a) = if r!(i.b) != 0 { r!(i.c) } else { r!(i.x) },
                        COPY => std::ptr::copy(
                            with_exposed_provenance::<u8>(r!(i.b) as usize),
                            with_exposed_provenance_mut(r!(i.a) as usize),
                            r!(i.c) as usize,
                        ),
                        JUMP => jump_if!(true),
                        CALL | CALL_INDIRECT => {
                            let callee = match i.opcode {
                                CALL => program.functions.get_unchecked(i.x as usize),
                                _ => &*with_exposed_provenance::<Function>(r!(i.a) as usize),
                            };
                            let (list, top) = (code.lists.as_ptr().add(i.bc() as usize), frame.add(code.frame_size));
                            match callee {
                                Function::Code(callee) => {
                                    fits(top, callee, callers.len()).then_some(()).ok_or(Stop::OutOfStack)?;
                                    (0..usize::from(*list)).for_each(|index| *top.add(index) = r!(*list.add(2 + index)));
                                    callers.push(Caller { code, next, frame, list });
                                    (code, next, frame) = (callee, callee.instructions.as_ptr(), top);
                                }
                                Function::Import(import) => {
                                    machine.frames.set((bottom, top.addr()));
                                    call_import(import, list, frame, machine)?;
                                }
                            }
                        }
                        RETURN => {
                            let values = code.lists.as_ptr().add(i.bc() as usize);
                            let Some(caller) = callers.pop() else {
                                return Ok(if *values == 0 { 0 } else { r!(*values.add(1)) as i32 });
                            };
                            let results = caller.list.add(2 + usize::from(*caller.list));
                            for index in 0..usize::from(*values) {
                                *caller.frame.add((*results.add(index)).into()) = r!(*values.add(1 + index));
                            }
                            (code, next, frame) = (caller.code, caller.next, caller.frame);
                        }
                        UNREACHABLE => return Err(Stop::Unreachable),
                        _ => std::hint::unreachable_unchecked(),
                    }
                }
            }
        }
    };
}

terrace_dialects::vm_operations!(define_run);
