//! What each instruction does. Frames lie on the machine's own stack, so calls do not recurse on the host's.

use crate::dispatch;
use crate::encode::Code;
use crate::import::Import;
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

/// What nearly every instruction needs, and so stays in the processor's registers.
#[derive(Clone, Copy)]
pub(crate) struct Cursor {
    pub(crate) next: *const Instruction,
    pub(crate) frame: *mut i64,
    pub(crate) steps_left: i64,
}

/// The rest of the state of one call from outside.
pub(crate) struct Run<'m> {
    machine: &'m Machine,
    code: &'m Code,
    base: *mut i64,
    depth_left: i64,
    stack_end: usize,
    /// Where to go on, whenever no instruction is running.
    pub(crate) cursor: Cursor,
    pub(crate) outcome: Option<Result<(), Halt>>,
}

/// Where an instruction leaves the cursor.
pub(crate) enum Flow {
    /// At the one after it.
    Next,
    Elsewhere,
    /// Nowhere, as the run has its outcome.
    End,
}

/// Calls `code` with the words at `frame` as its arguments, and leaves its results there, below the new top.
///
/// # Safety
///
/// The code must be the machine's, and use its addresses rightly. The frame must be aligned to 16 bytes, and be
/// the last thing on the machine's stack.
pub(crate) unsafe fn call(machine: &Machine, code: &Code, frame: usize) -> Result<(), Halt> {
    let (depth_left, base) = (machine.depth_left.get(), with_exposed_provenance_mut(frame));
    let cursor =
        Cursor { next: code.instructions.as_ptr(), frame: base, steps_left: machine.steps_left.get() };
    let mut run = Run {
        machine,
        code,
        base,
        depth_left: depth_left - 1,
        stack_end: machine.stack_end(),
        cursor,
        outcome: None,
    };
    if !run.has_room(base, code) {
        return Err(machine.halt(run.lack_of_room()));
    }
    // SAFETY: the caller's promises, and the frame fits.
    let outcome = terrace_runtime::with_host(machine, || unsafe { dispatch::to_end(&mut run) });
    machine.depth_left.set(depth_left);
    outcome
}

impl Run<'_> {
    #[cfg_attr(has_tail_calls, inline(always))]
    fn has_room(&self, frame: *mut i64, code: &Code) -> bool {
        self.depth_left >= 0 && frame.addr() + 8 * code.frame_size <= self.stack_end
    }

    fn lack_of_room(&self) -> Stop {
        if self.depth_left < 0 { Stop::Depth } else { Stop::OutOfStack }
    }

    /// Ends the run, after the instruction before `next`. It takes no address of its caller's variables, which
    /// would cost the caller its tail call.
    ///
    /// # Safety
    ///
    /// As for [`Run::note_calls`].
    #[cold]
    #[inline(never)]
    unsafe fn stop(
        &mut self,
        next: *const Instruction,
        frame: *mut i64,
        steps_left: i64,
        reason: fn(&Self) -> Stop,
    ) {
        self.machine.steps_left.set(steps_left.max(-1));
        self.machine.halt(reason(self));
        // SAFETY: the caller's promises.
        unsafe { self.note_calls(next, frame) }
    }

    /// Notes the calls that a stop ends, from the one that runs in `frame` down to the first.
    ///
    /// # Safety
    ///
    /// That must be the run's last frame, and `next` must follow an instruction of its code.
    #[cold]
    #[inline(never)]
    unsafe fn note_calls(&mut self, mut next: *const Instruction, mut frame: *mut i64) {
        let (calls, mut code) = (&mut *self.machine.stopped_calls.borrow_mut(), self.code);
        while calls.len() < MAX_TRACED_CALLS && self.machine.wants_traceback() {
            // SAFETY: the caller's promises.
            unsafe {
                calls.push((
                    code.name,
                    code.locations[next.offset_from_unsigned(code.instructions.as_ptr()) - 1],
                ));
                if frame == self.base {
                    break;
                }
                Caller { code, next, frame, .. } = *frame.cast::<Caller>().sub(1);
            }
        }
        self.outcome = Some(Err(Halt));
    }
}

/// The operation of the family that starts at `first`, if `opcode` is one of them.
const fn member<T: Copy>(all: &[T], first: u16, opcode: u16) -> Option<T> {
    let index = opcode.wrapping_sub(first) as usize;
    if index < all.len() { Some(all[index]) } else { None }
}

impl Cursor {
    /// Runs the next instruction, which is of the kind `OPCODE`.
    ///
    /// # Safety
    ///
    /// The cursor must be at such an instruction of the run's code, in its last frame, and the machine must be the
    /// runtime's host.
    #[cfg_attr(has_tail_calls, inline(always))]
    pub(crate) unsafe fn step<const OPCODE: u16>(&mut self, run: &mut Run) -> Flow {
        // SAFETY: the encoder keeps registers inside their frames, jumps inside their functions and lists inside
        // theirs, and ends each block with a terminator. Each frame is checked to fit the stack, which has a margin
        // for what lies between frames. All other addresses are the program's.
        unsafe {
            let (i, frame) = (&*self.next, self.frame);
            self.next = self.next.add(1);
            macro_rules! r {
                ($register:expr) => {
                    *frame.add($register as usize)
                };
            }
            macro_rules! at {
                ($ty:ty) => {
                    with_exposed_provenance_mut::<$ty>(r!(i.b).wrapping_add(i.x.into()) as usize)
                };
            }
            macro_rules! of {
                ($family:ident, $first:ident) => {
                    const { member($family::ALL, $first, OPCODE) }
                };
            }
            if let Some(operation) = of!(Binary, BINARY) {
                r!(i.a) = operation.apply(r!(i.b), r!(i.c));
            } else if let Some(operation) = of!(Binary, BINARY_IMM) {
                r!(i.a) = operation.apply(r!(i.b), i.x.into());
            } else if let Some(operation) = of!(Unary, UNARY) {
                r!(i.a) = operation.apply(r!(i.b));
            } else if let Some(test) = of!(Test, TEST) {
                r!(i.a) = test.apply(r!(i.b), r!(i.c)).into();
            } else if let Some(test) = of!(Test, TEST_IMM) {
                r!(i.a) = test.apply(r!(i.b), i.x.into()).into();
            } else if let Some(test) = of!(Test, BRANCH) {
                return self.jump_if(test.apply(r!(i.a), r!(i.b)), i, run);
            } else if let Some(test) = of!(Test, BRANCH_IMM) {
                return self.jump_if(test.apply(r!(i.a), (i.bc() as i32).into()), i, run);
            } else if let Some(test) = of!(Test, STEP_AND_BRANCH) {
                r!(i.a) = i.stepped(r!(i.a));
                return self.jump_if(test.apply(r!(i.a), r!(i.b)), i, run);
            } else {
                match OPCODE {
                    LOAD => r!(i.a) = at!(i8).read().into(),
                    LOAD_16 => r!(i.a) = at!(i16).read_unaligned().into(),
                    LOAD_32 => r!(i.a) = at!(i32).read_unaligned().into(),
                    LOAD_64 => r!(i.a) = at!(i64).read_unaligned(),
                    STORE => at!(i8).write(r!(i.a) as i8),
                    STORE_16 => at!(i16).write_unaligned(r!(i.a) as i16),
                    STORE_32 => at!(i32).write_unaligned(r!(i.a) as i32),
                    STORE_64 => at!(i64).write_unaligned(r!(i.a)),
                    MOVE => r!(i.a) = r!(i.b),
                    STEP => r!(i.a) = i.stepped(r!(i.b)),
                    CONSTANT => r!(i.a) = i64::from(i.x) << 32 | i64::from(i.bc()),
                    SLOT => r!(i.a) = frame.add(i.x as usize).expose_provenance() as i64,
                    SELECT => r!(i.a) = if r!(i.b) != 0 { r!(i.c) } else { r!(i.x) },
                    COPY => {
                        let size = r!(i.c) as usize;
                        if !self.take_steps((size / BYTES_PER_STEP) as i64, run) {
                            return Flow::End;
                        }
                        with_exposed_provenance::<u8>(r!(i.b) as usize)
                            .copy_to(with_exposed_provenance_mut(r!(i.a) as usize), size);
                    }
                    JUMP => return self.jump_if(true, i, run),
                    CALL => {
                        return self.call(run.machine.program.functions.get_unchecked(i.x as usize), i, run);
                    }
                    CALL_INDIRECT => return self.call(&*with_exposed_provenance(r!(i.a) as usize), i, run),
                    RETURN => return self.leave(i, run),
                    _ => {
                        run.stop(self.next, frame, self.steps_left, |_| Stop::Unreachable);
                        return Flow::End;
                    }
                }
            }
        }
        Flow::Next
    }

    /// Tells whether there were so many, and else ends the run.
    ///
    /// # Safety
    ///
    /// This and the methods below are parts of [`Cursor::step`], for the instruction before the cursor.
    #[cfg_attr(has_tail_calls, inline(always))]
    unsafe fn take_steps(&mut self, count: i64, run: &mut Run) -> bool {
        self.steps_left -= count;
        if self.steps_left < 0 {
            // SAFETY: the caller's promise.
            unsafe { run.stop(self.next, self.frame, self.steps_left, |_| Stop::Steps) };
            return false;
        }
        true
    }

    #[cfg_attr(has_tail_calls, inline(always))]
    unsafe fn jump_if(&mut self, holds: bool, i: &Instruction, run: &mut Run) -> Flow {
        // SAFETY: as in `step`.
        unsafe {
            if !holds {
                return Flow::Next;
            } else if !self.take_steps(1, run) {
                return Flow::End;
            }
            self.next = self.next.offset(i.x as isize);
        }
        Flow::Elsewhere
    }

    #[cfg_attr(has_tail_calls, inline(always))]
    unsafe fn call<'m>(&mut self, callee: &'m Function, i: &Instruction, run: &mut Run<'m>) -> Flow {
        // SAFETY: as in `step`.
        unsafe {
            if !self.take_steps(1, run) {
                return Flow::End;
            }
            let (code, frame) = (run.code, self.frame);
            let list = code.lists.as_ptr().add(i.bc() as usize);
            let (count, caller) = (usize::from(*list), frame.add(code.frame_size).cast::<Caller>());
            let (inner, results) = (caller.add(1).cast::<i64>(), list.add(2 + count));
            for_each_index(count, |index| *inner.add(index) = *frame.add((*list.add(2 + index)).into()));
            match callee {
                Function::Code(callee) => {
                    run.depth_left -= 1;
                    if !run.has_room(inner, callee) {
                        run.stop(self.next, frame, self.steps_left, Run::lack_of_room);
                        return Flow::End;
                    }
                    caller.write(Caller { code, next: self.next, frame, results });
                    (run.code, self.next, self.frame) = (callee, callee.instructions.as_ptr(), inner);
                    Flow::Elsewhere
                }
                Function::Import(import) => self.call_import(import, inner, list, run),
            }
        }
    }

    #[cfg_attr(has_tail_calls, inline(always))]
    unsafe fn call_import(
        &mut self,
        import: &Import,
        arguments: *mut i64,
        list: *const Register,
        run: &mut Run,
    ) -> Flow {
        let machine = run.machine;
        // SAFETY: as in `step`.
        unsafe {
            let (count, frame) = (usize::from(*list), self.frame);
            machine.top.set(arguments.add(count).expose_provenance());
            machine.steps_left.set(self.steps_left);
            machine.depth_left.set(run.depth_left);
            let Ok(values) = import.call(machine, arguments, count) else {
                run.note_calls(self.next, frame);
                return Flow::End;
            };
            let results = list.add(2 + count);
            for_each_index((*list.add(1)).into(), |index| {
                *frame.add((*results.add(index)).into()) = *values.add(index)
            });
        }
        self.steps_left = machine.steps_left.get();
        Flow::Next
    }

    #[cfg_attr(has_tail_calls, inline(always))]
    unsafe fn leave(&mut self, i: &Instruction, run: &mut Run) -> Flow {
        // SAFETY: as in `step`.
        unsafe {
            let (list, frame) = (run.code.lists.as_ptr().add(i.bc() as usize), self.frame);
            let (count, value) =
                (usize::from(*list), |index: usize| *frame.add((*list.add(1 + index)).into()));
            if frame == run.base {
                let staged = frame.add(run.code.frame_size);
                (0..count).for_each(|index| *staged.add(index) = value(index));
                (0..count).for_each(|index| *frame.add(index) = *staged.add(index));
                run.machine.top.set(frame.add(count).expose_provenance());
                run.machine.steps_left.set(self.steps_left);
                run.outcome = Some(Ok(()));
                return Flow::End;
            }
            let caller = *frame.cast::<Caller>().sub(1);
            for_each_index(count, |index| {
                *caller.frame.add((*caller.results.add(index)).into()) = value(index)
            });
            (run.code, self.next, self.frame) = (caller.code, caller.next, caller.frame);
        }
        run.depth_left += 1;
        Flow::Elsewhere
    }
}

/// A loop that is nearly always short, and so is not worth what the compiler would do to a plain one.
#[cfg_attr(has_tail_calls, inline(always))]
fn for_each_index(count: usize, mut visit: impl FnMut(usize)) {
    if count > 0 {
        visit(0);
    }
    if count > 1 {
        visit(1);
    }
    let mut index = 2;
    while index < count {
        visit(index);
        index += 1;
        std::hint::black_box(());
    }
}
