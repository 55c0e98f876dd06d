//! The stack that a program runs on: roomy, guarded against overflow, and left in one step at any depth.

use core::cell::Cell;
use core::ffi::{c_int, c_void};
use core::ptr;

use super::libc::{self, Context, FaultInformation, SignalAction, StackRange};
use super::{Entry, ProgramState, streams};
use crate::messages;

/// Only the part in use costs memory or is scanned.
const PREFERRED_SIZE: usize = 256 << 20;
const SMALLEST_SIZE: usize = 4 << 20;
/// Compiled code probes each page of a large frame; the guard is wide for C code that does not.
const GUARD_SIZE: usize = 1 << 20;
const SIGNAL_STACK_SIZE: usize = 128 << 10;

#[derive(Clone, Copy)]
struct Running {
    entry: Entry,
    caller: *const Context,
    guard_start: usize,
    previous_action: SignalAction,
}

static RUNNING: ProgramState<Cell<Option<Running>>> = ProgramState(Cell::new(None));
static STATUS: ProgramState<Cell<i32>> = ProgramState(Cell::new(0));

/// One mapping that holds, from low addresses to high, the signal stack, the guard and the program's stack.
pub(super) struct Stack {
    start: usize,
    size: usize,
}

impl Stack {
    /// Settles for a smaller stack where address space is limited.
    pub(super) fn new() -> Option<Self> {
        let mut size = PREFERRED_SIZE;
        while size >= SMALLEST_SIZE {
            // SAFETY: a fresh anonymous mapping aliases nothing.
            let start = unsafe { libc::mmap(0, size, libc::PROT_READ_WRITE, libc::MAP_FOR_STACK, -1, 0) };
            if start != libc::MAP_FAILED {
                let stack = Self { start, size };
                // SAFETY: the guard lies within the mapping, which nothing uses yet.
                let guarded =
                    unsafe { libc::mprotect(stack.guard_start(), GUARD_SIZE, libc::PROT_NONE) } == 0;
                return guarded.then_some(stack);
            }
            size /= 4;
        }
        None
    }

    fn guard_start(&self) -> usize {
        self.start + SIGNAL_STACK_SIZE
    }

    pub(super) fn top(&self) -> usize {
        self.start + self.size
    }

    /// Runs `entry` on this stack until it returns or calls [`leave`], and gives its status.
    ///
    /// # Safety
    ///
    /// `entry` must be sound to call, and no other program may be running.
    pub(super) unsafe fn run(&self, entry: Entry) -> i32 {
        let (mut caller, mut program) = (Context::new(), Context::new());
        let caller = &raw mut caller;
        let signal_stack = StackRange { start: self.start, flags: 0, size: SIGNAL_STACK_SIZE };
        let action = SignalAction {
            handler: on_fault as *const () as usize,
            flags: libc::SA_SIGINFO | libc::SA_ONSTACK,
            ..SignalAction::default()
        };
        let (mut previous_stack, mut previous_action) = Default::default();
        let bottom = self.guard_start() + GUARD_SIZE;
        // SAFETY: both stacks are mapped, and both contexts stay in place, until the switch back; the handler
        // and the signal stack are then taken out again. `makecontext` redirects the context that `getcontext`
        // saved, so no call returns twice.
        unsafe {
            libc::sigaltstack(&signal_stack, &mut previous_stack);
            libc::sigaction(libc::SIGSEGV, &action, &mut previous_action);
            RUNNING.0.set(Some(Running { entry, caller, guard_start: self.guard_start(), previous_action }));
            libc::getcontext(&mut program);
            program.stack = StackRange { start: bottom, flags: 0, size: self.top() - bottom };
            libc::makecontext(&mut program, enter, 0);
            libc::swapcontext(caller, &program);
            libc::sigaction(libc::SIGSEGV, &previous_action, ptr::null_mut());
            libc::sigaltstack(&previous_stack, ptr::null_mut());
        }
        RUNNING.0.set(None);
        STATUS.0.get()
    }
}

impl Drop for Stack {
    fn drop(&mut self) {
        // SAFETY: the mapping is this value's, and no program is running on it.
        unsafe { libc::munmap(self.start, self.size) };
    }
}

extern "C" fn enter() {
    // SAFETY: the caller of `Stack::run` vouches for the entry.
    leave(RUNNING.0.get().map_or(1, |running| unsafe { (running.entry)() }))
}

/// Ends the program: returns from [`Stack::run`], or exits if C code called in without one.
pub(super) fn leave(status: i32) -> ! {
    STATUS.0.set(status);
    // SAFETY: `Stack::run` is waiting in the caller's context. The frames left behind are compiled code's and
    // the runtime's, which hold no locks; at worst a buffer leaks.
    unsafe {
        if let Some(running) = RUNNING.0.get() {
            libc::setcontext(running.caller);
        }
        libc::exit(streams::finish(status))
    }
}

extern "C" fn on_fault(signal: c_int, fault: &FaultInformation, _context: *mut c_void) {
    let Some(running) = RUNNING.0.get() else { return };
    super::flush_files();
    if (running.guard_start..running.guard_start + GUARD_SIZE).contains(&fault.address) {
        streams::write_error_line(messages::OUT_OF_STACK);
        // The overflow may have struck inside the collector or `malloc`, so the process cannot go on.
        libc::_exit(1);
    }
    // Any other fault takes its usual course, once what was printed is out.
    streams::flush_output();
    // SAFETY: this puts back the action that was there before.
    unsafe { libc::sigaction(signal, &running.previous_action, ptr::null_mut()) };
    libc::raise(signal);
}
