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
struct Caller {
    /// The first `RESULTS` of the call.
    results: *const Instruction,
    frame: *mut i64,
}

const _: () = assert!(size_of::<Caller>() == 8 * CALLER_WORDS);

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
    instructions: *const Instruction,
    /// The frame that takes the results. No function runs in it.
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
    /// After a `CALL_INDIRECT` that has found an import, and is still to be finished.
    ToImport,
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
    let (depth_left, base) = (machine.depth_left.get(), with_exposed_provenance_mut::<i64>(frame));
    let (instructions, gap) = (machine.program.code.instructions.as_ptr(), code.results.next_multiple_of(2));
    let inner = base.wrapping_add(gap + CALLER_WORDS);
    let cursor = Cursor {
        next: instructions.wrapping_add(code.start),
        frame: inner,
        steps_left: machine.steps_left.get(),
    };
    let stack_end = machine.stack_end();
    let mut run =
        Run { machine, instructions, base, depth_left: depth_left - 1, stack_end, cursor, outcome: None };
    if !run.has_room(inner) {
        return Err(machine.halt(run.lack_of_room()));
    }
    // SAFETY: the caller's promises, and the arguments fit the stack's margin.
    let outcome = unsafe {
        base.copy_to(inner, code.parameters);
        base.write_bytes(0, gap);
        inner.cast::<Caller>().sub(1).write(Caller { results: instructions.add(code.exit), frame: base });
        terrace_runtime::with_host(machine, || dispatch::to_end(&mut run))
    };
    machine.depth_left.set(depth_left);
    outcome
}

impl Run<'_> {
    #[cfg_attr(has_tail_calls, inline(always))]
    fn has_room(&self, frame: *mut i64) -> bool {
        self.depth_left >= 0 && frame.addr() <= self.stack_end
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
    /// That must be the run's last frame, and `next` must follow an instruction of its function.
    #[cold]
    #[inline(never)]
    unsafe fn note_calls(&mut self, mut next: *const Instruction, mut frame: *mut i64) {
        let calls = &mut *self.machine.stopped_calls.borrow_mut();
        while frame != self.base && calls.len() < MAX_TRACED_CALLS && self.machine.wants_traceback() {
            // SAFETY: the caller's promises.
            unsafe {
                calls.push(
                    self.machine.program.code.place_of(next.offset_from_unsigned(self.instructions) - 1),
                );
                Caller { results: next, frame } = *frame.cast::<Caller>().sub(1);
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
    /// The cursor must be at such an instruction of the run's machine, in its last frame, and the machine must be
    /// the runtime's host.
    #[cfg_attr(has_tail_calls, inline(always))]
    pub(crate) unsafe fn step<const OPCODE: u16>(&mut self, run: &mut Run) -> Flow {
        // SAFETY: the encoder keeps registers inside their frames and jumps inside their functions, puts `RESULTS`
        // after each call, and ends each block with a terminator. Each frame is checked to start in the stack, and
        // a large one to end there; the margin has room for the rest. All other addresses are the program's.
        unsafe {
            let (i, frame) = (&*self.next, self.frame);
            self.next = self.next.add(1);
            let [a, b, c, d] = [0, 1, 2, 3];
            macro_rules! r {
                ($field:expr) => {
                    *frame.add(i.registers[$field].into())
                };
            }
            macro_rules! at {
                ($ty:ty $(, $index:expr)?) => {
                    with_exposed_provenance_mut::<$ty>(r!(b).wrapping_add(i.x.into()) as usize)
                        $(.wrapping_offset($index as isize))?
                };
            }
            macro_rules! of {
                ($family:expr, $first:ident) => {
                    const { member($family, $first, OPCODE) }
                };
            }
            if let Some(operation) = of!(Binary::ALL, BINARY) {
                r!(a) = operation.apply(r!(b), r!(c));
            } else if let Some(operation) = of!(Binary::ALL, BINARY_IMM) {
                r!(a) = operation.apply(r!(b), i.y.into());
            } else if let Some(checked) = of!(Binary::CHECKED, CHECKED) {
                return self.compute_or_jump(checked, r!(b), r!(c), i, run);
            } else if let Some(checked) = of!(Binary::CHECKED, CHECKED_IMM) {
                return self.compute_or_jump(checked, r!(b), i.y.into(), i, run);
            } else if let Some(operation) = of!(Unary::ALL, UNARY) {
                r!(a) = operation.apply(r!(b));
            } else if let Some(test) = of!(Test::ALL, TEST) {
                r!(a) = test.apply(r!(b), r!(c)).into();
            } else if let Some(test) = of!(Test::ALL, TEST_IMM) {
                r!(a) = test.apply(r!(b), i.y.into()).into();
            } else if let Some(test) = of!(Test::ALL, BRANCH) {
                return self.jump_if(test.apply(r!(a), r!(b)), i, run);
            } else if let Some(test) = of!(Test::ALL, BRANCH_IMM) {
                return self.jump_if(test.apply(r!(a), i.y.into()), i, run);
            } else if let Some(test) = of!(Test::ALL, COUNT_AND_BRANCH) {
                let counter = r!(a).wrapping_add(i.y.into());
                r!(a) = counter;
                return self.jump_if(test.apply(counter, r!(b)), i, run);
            } else if let Some(test) = of!(Test::ALL, STEP_AND_BRANCH) {
                let counter = i.stepped(r!(a));
                r!(a) = counter;
                return self.jump_if(test.apply(counter, r!(b)), i, run);
            } else if let Some(count) = of!(&[0, 1, 2, 3, 4], RETURN) {
                return self.leave(i, count, 0, run);
            } else {
                match OPCODE {
                    LOAD => r!(a) = at!(i8).read().into(),
                    LOAD_16 => r!(a) = at!(i16).read_unaligned().into(),
                    LOAD_32 => r!(a) = at!(i32).read_unaligned().into(),
                    LOAD_64 => r!(a) = at!(i64).read_unaligned(),
                    LOAD_WORD => r!(a) = at!(i64, r!(c)).read_unaligned(),
                    LOAD_HALF => r!(a) = at!(i32, r!(c)).read_unaligned().into(),
                    STORE => at!(i8).write(r!(a) as i8),
                    STORE_16 => at!(i16).write_unaligned(r!(a) as i16),
                    STORE_32 => at!(i32).write_unaligned(r!(a) as i32),
                    STORE_64 => at!(i64).write_unaligned(r!(a)),
                    STORE_WORD => at!(i64, r!(c)).write_unaligned(r!(a)),
                    STORE_HALF => at!(i32, r!(c)).write_unaligned(r!(a) as i32),
                    ELEMENT => r!(a) = r!(b).wrapping_add(r!(c).wrapping_mul(i.y.into())),
                    MOVE => r!(a) = r!(b),
                    STEP => r!(a) = i.stepped(r!(b)),
                    CONSTANT => r!(a) = i64::from(i.x) << 32 | i64::from(i.y as u32),
                    SLOT => r!(a) = frame.add(i.x as usize).expose_provenance() as i64,
                    SELECT => r!(a) = std::hint::select_unpredictable(r!(b) != 0, r!(c), r!(d)),
                    COPY => {
                        let size = r!(c) as usize;
                        if !self.take_steps((size / BYTES_PER_STEP) as i64, run) {
                            return Flow::End;
                        }
                        with_exposed_provenance::<u8>(r!(b) as usize)
                            .copy_to(with_exposed_provenance_mut(r!(a) as usize), size);
                    }
                    JUMP => return self.jump_if(true, i, run),
                    RESERVE if frame.addr() + 8 * i.y as usize <= run.stack_end => {}
                    RESERVE => {
                        run.stop(self.next, frame, self.steps_left, Run::lack_of_room);
                        return Flow::End;
                    }
                    PASS => _ = self.pass(&i.registers, i.x),
                    CALL | CALL_4 => {
                        let inner = self.pass(&i.registers[..if OPCODE == CALL { 2 } else { FIELDS }], i.y);
                        return self.enter(self.next.byte_offset(i.x as isize), inner, run);
                    }
                    CALL_INDIRECT => {
                        let inner = self.pass(&i.registers[1..], i.y);
                        return match &*with_exposed_provenance(r!(a) as usize) {
                            Function::Code(code) => self.enter(run.instructions.add(code.start), inner, run),
                            Function::Import(_) => Flow::ToImport,
                        };
                    }
                    CALL_IMPORT => {
                        let inner = self.pass(&i.registers, i.y);
                        return self.call_import(
                            run.machine.program.functions.get_unchecked(i.x as usize),
                            inner,
                            run,
                        );
                    }
                    GIVE => _ = self.give(i, FIELDS, i.x as usize),
                    RETURN_REST => return self.leave(i, i.y as usize, i.x as usize, run),
                    EXIT => {
                        run.machine.top.set(frame.add(i.x as usize).expose_provenance());
                        run.machine.steps_left.set(self.steps_left);
                        run.outcome = Some(Ok(()));
                        return Flow::End;
                    }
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
            self.next = self.next.byte_offset(i.x as isize);
        }
        Flow::Elsewhere
    }

    #[cfg_attr(has_tail_calls, inline(always))]
    unsafe fn compute_or_jump(
        &mut self,
        (operation, overflows): (Binary, Test),
        lhs: i64,
        rhs: i64,
        i: &Instruction,
        run: &mut Run,
    ) -> Flow {
        // SAFETY: as in `step`.
        unsafe {
            if overflows.apply(lhs, rhs) {
                std::hint::cold_path();
                return self.jump_if(true, i, run);
            }
            *self.frame.add(i.registers[0].into()) = operation.apply(lhs, rhs);
        }
        Flow::Next
    }

    /// Copies `registers` to the one numbered `first` and those after it, and returns its address.
    #[cfg_attr(has_tail_calls, inline(always))]
    unsafe fn pass(&self, registers: &[Register], first: i32) -> *mut i64 {
        // SAFETY: as in `step`.
        unsafe {
            let target = self.frame.add(first as u32 as usize);
            for (index, &register) in registers.iter().enumerate() {
                *target.add(index) = *self.frame.add(register.into());
            }
            target
        }
    }

    #[cfg_attr(has_tail_calls, inline(always))]
    unsafe fn enter(&mut self, callee: *const Instruction, inner: *mut i64, run: &mut Run) -> Flow {
        // SAFETY: as in `step`.
        unsafe {
            if !self.take_steps(1, run) {
                return Flow::End;
            }
            run.depth_left -= 1;
            if !run.has_room(inner) {
                run.stop(self.next, self.frame, self.steps_left, Run::lack_of_room);
                return Flow::End;
            }
            inner.cast::<Caller>().sub(1).write(Caller { results: self.next, frame: self.frame });
        }
        (self.next, self.frame) = (callee, inner);
        Flow::Elsewhere
    }

    /// # Safety
    ///
    /// The last step must have given [`Flow::ToImport`].
    #[cfg_attr(has_tail_calls, inline(always))]
    pub(crate) unsafe fn finish_indirect_import(&mut self, run: &mut Run) -> Flow {
        // SAFETY: as in `step`.
        unsafe {
            let i = &*self.next.sub(1);
            let callee = &*with_exposed_provenance(*self.frame.add(i.registers[0].into()) as usize);
            self.call_import(callee, self.frame.add(i.y as usize), run)
        }
    }

    #[cfg_attr(has_tail_calls, inline(always))]
    unsafe fn call_import(&mut self, callee: &Function, arguments: *mut i64, run: &mut Run) -> Flow {
        let machine = run.machine;
        // SAFETY: as in `step`, and only an import comes here.
        unsafe {
            let Function::Import(import) = callee else { std::hint::unreachable_unchecked() };
            if !self.take_steps(1, run) {
                return Flow::End;
            }
            let (results, count) = ((*self.next).x as usize, (*self.next).y as usize);
            machine.top.set(arguments.add(count).expose_provenance());
            machine.steps_left.set(self.steps_left);
            machine.depth_left.set(run.depth_left);
            let Ok(values) = Import::call(import, machine, arguments, count) else {
                run.note_calls(self.next, self.frame);
                return Flow::End;
            };
            if results == 1 {
                *self.frame.add((*self.next).registers[0].into()) = *values;
            } else {
                for index in 0..results {
                    let register = (*self.next.add(index / FIELDS)).registers[index % FIELDS];
                    *self.frame.add(register.into()) = *values.add(index);
                }
                self.next = self.next.add(results.saturating_sub(1) / FIELDS);
            }
            self.next = self.next.add(1);
        }
        self.steps_left = machine.steps_left.get();
        Flow::Elsewhere
    }

    /// Copies `count` registers as the caller's `RESULTS` numbered `part` says. Returns the caller, at that one.
    #[cfg_attr(has_tail_calls, inline(always))]
    unsafe fn give(&self, i: &Instruction, count: usize, part: usize) -> Caller {
        // SAFETY: as in `step`.
        unsafe {
            let Caller { results, frame } = *self.frame.cast::<Caller>().sub(1);
            let results = results.add(part);
            for index in 0..count.min(FIELDS) {
                *frame.add((*results).registers[index].into()) = *self.frame.add(i.registers[index].into());
            }
            Caller { results, frame }
        }
    }

    #[cfg_attr(has_tail_calls, inline(always))]
    unsafe fn leave(&mut self, i: &Instruction, count: usize, part: usize, run: &mut Run) -> Flow {
        // SAFETY: as in `step`.
        unsafe {
            let caller = self.give(i, count, part);
            (self.next, self.frame) = (caller.results.add(1), caller.frame);
        }
        run.depth_left += 1;
        Flow::Elsewhere
    }
}
