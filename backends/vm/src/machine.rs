//! One loaded program with all that it uses: a heap, a stack, streams and limits. The runtime's functions reach
//! them through this.

use crate::c;
use crate::embed::Script;
use crate::exchange::Exchange;
use crate::heap::{Heap, Zeroed};
use crate::link::Program;
use crate::report::Report;
use crate::stop::{Halt, Stop};
use std::cell::{Cell, RefCell};
use std::io::{self, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr::{NonNull, with_exposed_provenance_mut};
use terrace_dialects::class;
use terrace_ir::{Context, Diagnostic, Ident, Location};
use terrace_pipeline::Limits;
use terrace_runtime::{Contents, Files, Host, Str, Stream, messages};

/// As much as native code has. Only the part in use costs memory.
const STACK_SIZE: usize = 256 << 20;

/// Room past the end, for a small frame and the most words that a call can pass.
const STACK_MARGIN: usize = 1 << 20;

const PAGE: usize = 4 << 10;

pub(crate) const BYTES_PER_STEP: usize = 64;

/// How many of the innermost calls a traceback shows.
pub(crate) const MAX_TRACED_CALLS: usize = 20;

pub(crate) struct Machine {
    pub(crate) program: Program,
    pub(crate) limits: Limits,
    pub(crate) collects_always: bool,
    /// Whether a stop that cannot return through C may end the process. Only such a program has files.
    pub(crate) owns_process: bool,
    pub(crate) arguments: Vec<Vec<u8>>,
    pub(crate) files: RefCell<Files>,
    cx: Context,
    heap: RefCell<Heap>,
    stack: Zeroed,
    /// The address past the words in use. This and the next two are current whenever the interpreter is not running.
    pub(crate) top: Cell<usize>,
    pub(crate) steps_left: Cell<i64>,
    pub(crate) depth_left: Cell<i64>,
    /// Where on the thread's own stack the outermost call to C began, while there is one.
    #[cfg_attr(not(feature = "c"), expect(dead_code))]
    pub(crate) c_stack_base: Cell<Option<usize>>,
    /// The bytes allocated since the stack was last wiped.
    allocated: Cell<usize>,
    has_stopped: Cell<bool>,
    stop: RefCell<Option<Stop>>,
    /// The function and place of each call that the stop ended, innermost first.
    pub(crate) stopped_calls: RefCell<Vec<(Ident, Location)>>,
    /// The frames that the exception in flight has left.
    trace: RefCell<Vec<Str>>,
    output: RefCell<Box<dyn Write + Send>>,
    has_unflushed_output: Cell<bool>,
    /// If there is one, this takes what would go to standard error.
    pub(crate) report: Option<RefCell<Report>>,
    pub(crate) exchange: RefCell<Exchange>,
    /// The script that the machine belongs to, while a host calls it.
    pub(crate) script: Cell<*const Script>,
}

impl Machine {
    pub(crate) fn new(
        program: Program,
        cx: &Context,
        output: Box<dyn Write + Send>,
    ) -> Result<Machine, Diagnostic> {
        let no_memory = || Diagnostic::error(Location::UNKNOWN, "there is no memory for the VM's stack");
        let stack = Zeroed::new(STACK_SIZE + STACK_MARGIN, 16).ok_or_else(no_memory)?;
        Ok(Machine {
            program,
            limits: Limits::default(),
            collects_always: std::env::var_os("TERRACE_GC_STRESS").is_some_and(|value| value == "1"),
            owns_process: false,
            arguments: Vec::new(),
            files: RefCell::default(),
            cx: cx.clone(),
            heap: RefCell::new(Heap::new()),
            top: Cell::new(stack.start()),
            stack,
            steps_left: Cell::default(),
            depth_left: Cell::default(),
            c_stack_base: Cell::default(),
            allocated: Cell::default(),
            has_stopped: Cell::default(),
            stop: RefCell::default(),
            stopped_calls: RefCell::default(),
            trace: RefCell::default(),
            output: RefCell::new(output),
            has_unflushed_output: Cell::default(),
            report: None,
            exchange: RefCell::new(Exchange::new()),
            script: Cell::default(),
        })
    }

    /// The address that no frame may pass.
    pub(crate) fn stack_end(&self) -> usize {
        self.stack.start() + STACK_SIZE
    }

    /// Gives the next call all that the limits allow.
    pub(crate) fn renew_limits(&self) {
        let allowed = |limit: Option<u64>| limit.and_then(|limit| limit.try_into().ok()).unwrap_or(i64::MAX);
        self.steps_left.set(allowed(self.limits.steps));
        self.depth_left.set(allowed(self.limits.depth));
    }

    /// A new frame starts with what earlier ones left in its registers, which would keep their objects alive. This
    /// clears the stack past the top, up to the first clean page, unless there is too little to gain.
    pub(crate) fn wipe_stack(&self) {
        if self.allocated.get() < PAGE {
            return;
        }
        self.allocated.set(0);
        for start in (self.top.get()..self.stack_end()).step_by(PAGE) {
            // SAFETY: this is in the stack or its margin, and no frame is there.
            let page =
                unsafe { std::slice::from_raw_parts_mut(with_exposed_provenance_mut::<u8>(start), PAGE) };
            if *page == [0; PAGE] {
                break;
            }
            page.fill(0);
        }
    }

    /// Takes the steps for work on `bytes`. If too few were left, the next step stops the program.
    #[inline]
    pub(crate) fn charge(&self, bytes: usize) {
        self.steps_left.set((self.steps_left.get() - (bytes / BYTES_PER_STEP) as i64).max(-1));
    }

    /// The first reason counts, as later ones follow from it.
    #[cold]
    pub(crate) fn halt(&self, stop: Stop) -> Halt {
        self.has_stopped.set(true);
        self.stop.borrow_mut().get_or_insert(stop);
        Halt
    }

    /// Fails if a runtime function has stopped the program.
    #[inline]
    pub(crate) fn go_on(&self) -> Result<(), Halt> {
        if self.has_stopped.get() { Err(Halt) } else { Ok(()) }
    }

    pub(crate) fn wants_traceback(&self) -> bool {
        self.stop.borrow().as_ref().is_some_and(Stop::has_traceback)
    }

    /// Why the call stopped, and what is still to be said of that. The machine can then run again.
    pub(crate) fn take_stop(&self, _: Halt) -> (Stop, String) {
        self.has_stopped.set(false);
        self.trace.borrow_mut().clear();
        let stop = self.stop.take().expect("only `halt` makes a `Halt`");
        let (cx, calls) = (&self.cx, self.stopped_calls.take());
        let frames = calls
            .iter()
            .rev()
            .flat_map(|&(name, location)| class::traceback_frames(cx, location, name.text(cx)));
        let mut report: String = frames.collect();
        if !report.is_empty() {
            let cut = if calls.len() == MAX_TRACED_CALLS { "  [Earlier calls are left out]\n" } else { "" };
            report = format!("{}\n{cut}{report}", messages::TRACEBACK_HEADING);
        }
        report.extend(stop.message(self.limits).map(|message| message + "\n"));
        (stop, report)
    }

    /// Runs code of the host or a plugin. Its panic must not unwind through the runtime's C functions.
    #[inline]
    pub(crate) fn guarded<T>(&self, work: impl FnOnce() -> T) -> Result<T, Halt> {
        catch_unwind(AssertUnwindSafe(work)).map_err(|payload| self.halt(Stop::Panic(payload)))
    }

    fn with_output(&self, work: impl FnOnce(&mut dyn Write) -> io::Result<()>) {
        if let Ok(Err(error)) = self.guarded(|| work(&mut **self.output.borrow_mut())) {
            self.halt(Stop::Output(error));
        }
    }

    pub(crate) fn flush(&self) {
        if self.has_unflushed_output.replace(false) {
            self.with_output(|output| output.flush());
        }
    }

    /// Frees what the program cannot reach, and returns how many bytes it can.
    fn collect(&self) -> usize {
        let held = self.exchange.borrow().roots();
        let held = held.as_ptr().expose_provenance()..held.as_ptr_range().end.addr();
        let (globals, frames) = (self.program.roots.clone(), self.stack.start()..self.top.get());
        let heap = &mut *self.heap.borrow_mut();
        // SAFETY: the roots are the machine's globals, the parts of two stacks that are in use, and a live vector.
        c::with_stack(self, |of_c| unsafe { heap.collect(&[globals, frames, held, of_c]) });
        heap.in_use()
    }

    /// Collects, and returns whether `size` more bytes are then within the limit.
    #[cold]
    fn make_room(&self, size: usize, limit: usize) -> bool {
        let is_early = !self.heap.borrow().is_due() && !self.collects_always;
        let in_use = self.collect();
        // Near its limit a program collects ever more often, which must not be a way round the limit on steps.
        self.charge(if is_early { in_use } else { 0 });
        in_use.saturating_add(size) <= limit
    }
}

// SAFETY: the heap's cells are zeroed, aligned to 16 bytes and never move. Its roots are the globals, the exchange and every
// frame, and the arguments of a runtime call are still in their registers.
unsafe impl Host for Machine {
    #[inline]
    fn allocate(&self, size: usize, contents: Contents) -> Option<NonNull<u8>> {
        let limit = self.limits.heap.map_or(usize::MAX, |limit| limit as usize);
        let is_tight = |heap: &Heap| heap.is_due() || heap.in_use().saturating_add(size) > limit;
        if (is_tight(&self.heap.borrow()) || self.collects_always) && !self.make_room(size, limit) {
            self.halt(Stop::Heap);
            return None;
        }
        self.charge(size);
        // Clearing and filling a huge object would take long before the next step could stop it.
        if self.steps_left.get() < 0 {
            self.halt(Stop::Steps);
            return None;
        }
        let Some(address) = self.heap.borrow_mut().allocate(size, contents) else {
            self.halt(Stop::OutOfMemory);
            return None;
        };
        self.allocated.set(self.allocated.get() + size);
        NonNull::new(with_exposed_provenance_mut(address))
    }

    fn charge(&self, work: usize) {
        Machine::charge(self, work);
    }

    fn write(&self, stream: Stream, bytes: &[u8]) {
        self.charge(bytes.len());
        if stream == Stream::Output {
            self.has_unflushed_output.set(true);
            return self.with_output(|output| output.write_all(bytes));
        } else if let Some(report) = &self.report {
            return report.borrow_mut().write(bytes);
        }
        self.flush();
        // If standard error is closed, there is nobody left to tell.
        _ = io::stderr().write_all(bytes);
    }

    fn flush(&self) {
        Machine::flush(self);
    }

    fn files(&self) -> Option<&RefCell<Files>> {
        self.owns_process.then_some(&self.files)
    }

    fn clear_unreachable(&self, addresses: &mut [usize]) {
        self.collect();
        let heap = self.heap.borrow();
        addresses.iter_mut().filter(|address| !heap.was_reached(**address)).for_each(|address| *address = 0);
    }

    fn exit(&self, status: i32) {
        self.halt(Stop::Exit(status));
    }

    fn arguments(&self) -> &[Vec<u8>] {
        &self.arguments
    }

    fn trace(&self) -> &RefCell<Vec<Str>> {
        &self.trace
    }
}
