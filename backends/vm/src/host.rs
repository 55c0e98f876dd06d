//! One running program: its heap, its stack and its streams. The runtime's functions reach them through this.

use crate::heap::Heap;
use crate::link::Program;
use std::cell::{Cell, RefCell};
use std::io::{self, BufWriter, ErrorKind, IsTerminal, Stdout, Write};
use std::ops::Range;
use std::ptr::NonNull;
use terrace_runtime::{Contents, Host, Str, Stream};

/// Why a program ends before `main` returns.
#[derive(Clone, Copy)]
pub(crate) enum Stop {
    Exit(i32),
    OutOfMemory,
    OutOfStack,
    Unreachable,
    Panic,
}

pub(crate) struct Machine {
    heap: RefCell<Heap>,
    globals: Range<usize>,
    /// The addresses of the frames in use, as of the last call of an import.
    pub(crate) frames: Cell<(usize, usize)>,
    /// Set by a runtime function, for the interpreter to act on once that returns.
    pub(crate) stop: Cell<Option<Stop>>,
    collects_always: bool,
    arguments: Vec<Vec<u8>>,
    trace: RefCell<Vec<Str>>,
    output: RefCell<BufWriter<Stdout>>,
    is_interactive: bool,
    output_error: RefCell<Option<io::Error>>,
}

impl Machine {
    pub(crate) fn new(program: &Program, arguments: Vec<Vec<u8>>, collects_always: bool) -> Machine {
        Machine {
            heap: RefCell::new(Heap::new()),
            globals: program.roots.clone(),
            frames: Cell::default(),
            stop: Cell::default(),
            collects_always: collects_always
                || std::env::var_os("TERRACE_GC_STRESS").is_some_and(|value| value == "1"),
            arguments,
            trace: RefCell::default(),
            output: RefCell::new(BufWriter::with_capacity(64 << 10, io::stdout())),
            is_interactive: io::stdout().is_terminal(),
            output_error: RefCell::default(),
        }
    }

    fn note(&self, written: io::Result<()>) {
        if let Err(error) = written {
            self.output_error.borrow_mut().get_or_insert(error);
            self.exit(0);
        }
    }

    pub(crate) fn flush(&self) {
        let flushed = self.output.borrow_mut().flush();
        self.note(flushed);
    }

    /// Says why the program ended, if that needs saying, and returns its status.
    pub(crate) fn finish(&self, outcome: Result<i32, Stop>) -> i32 {
        let (status, message) = match outcome {
            Ok(status) | Err(Stop::Exit(status)) => (status, ""),
            Err(Stop::OutOfMemory) => (1, "MemoryError\n"),
            Err(Stop::OutOfStack) => (1, "RecursionError: maximum recursion depth exceeded\n"),
            Err(Stop::Unreachable) => (1, "the program reached code that is marked as unreachable\n"),
            Err(Stop::Panic) => (1, ""),
        };
        self.write(Stream::Error, message.as_bytes());
        // Lost output is a failure, unless the reader just went away.
        let Some(error) = self.output_error.take().filter(|error| error.kind() != ErrorKind::BrokenPipe)
        else {
            return status;
        };
        self.write(Stream::Error, format!("OSError: cannot write to standard output: {error}\n").as_bytes());
        status.max(1)
    }
}

// SAFETY: the heap's cells are zeroed, aligned to 16 bytes and never move. Its roots are the globals and every
// frame, and the arguments of a runtime call are still in their registers.
unsafe impl Host for Machine {
    #[inline]
    fn allocate(&self, size: usize, contents: Contents) -> Option<NonNull<u8>> {
        let (heap, (bottom, top)) = (&mut *self.heap.borrow_mut(), self.frames.get());
        if heap.is_due() || self.collects_always {
            // SAFETY: the interpreter has said which frames are in use, and the program outlives the machine.
            unsafe { heap.collect(&[self.globals.clone(), bottom..top]) };
        }
        let address = heap.allocate(size, contents);
        if address.is_none() {
            self.stop.set(Some(Stop::OutOfMemory));
        }
        NonNull::new(std::ptr::with_exposed_provenance_mut(address?))
    }

    fn write(&self, stream: Stream, bytes: &[u8]) {
        if stream == Stream::Output {
            let written = self.output.borrow_mut().write_all(bytes);
            self.note(written);
        }
        if stream == Stream::Error || (self.is_interactive && bytes.contains(&b'\n')) {
            self.flush();
        }
        if stream == Stream::Error {
            // If standard error is closed, there is nobody left to tell.
            _ = io::stderr().write_all(bytes);
        }
    }

    fn exit(&self, status: i32) {
        self.stop.set(self.stop.get().or(Some(Stop::Exit(status))));
    }

    fn arguments(&self) -> &[Vec<u8>] {
        &self.arguments
    }

    fn trace(&self) -> &RefCell<Vec<Str>> {
        &self.trace
    }
}
