//! Why a machine stops before a call returns, and how that is told.

use crate::embed::Error;
use std::any::Any;
use std::io;
use terrace_pipeline::Limits;
use terrace_runtime::messages;

/// The call is over, and the machine holds the [`Stop`]. It has no size, so that the interpreter's paths stay short.
pub(crate) struct Halt;

pub(crate) enum Stop {
    Exit(i32),
    Steps,
    Depth,
    Heap,
    OutOfMemory,
    OutOfStack,
    Unreachable,
    Output(io::Error),
    /// The code of a plugin or the host panicked, which has been reported.
    Panic(Box<dyn Any + Send>),
    /// A value could not pass to or from the host, or a call from it reached a limit.
    Refused(Error),
}

impl Stop {
    /// Whether the frames are worth showing. A program that exits has shown its own, and a full stack is told as
    /// native code tells it.
    pub(crate) fn has_traceback(&self) -> bool {
        !matches!(
            self,
            Stop::Exit(_)
                | Stop::OutOfMemory
                | Stop::OutOfStack
                | Stop::Output(_)
                | Stop::Panic(_)
                | Stop::Refused(_)
        )
    }

    /// The last line of the report, unless all has been said.
    pub(crate) fn message(&self, limits: Limits) -> Option<String> {
        let [steps, depth, heap] = [limits.steps, limits.depth, limits.heap].map(Option::unwrap_or_default);
        Some(match self {
            Stop::Exit(_) | Stop::Panic(_) | Stop::Refused(_) => return None,
            Stop::Steps => format!("TimeoutError: the limit of {steps} steps was reached"),
            Stop::Depth => format!("RecursionError: the limit of {depth} nested calls was reached"),
            Stop::Heap => format!("MemoryError: the heap's limit of {heap} bytes was reached"),
            Stop::OutOfMemory => messages::OUT_OF_MEMORY.to_owned(),
            Stop::OutOfStack => messages::OUT_OF_STACK.to_owned(),
            Stop::Unreachable => "the program reached code that is marked as unreachable".to_owned(),
            Stop::Output(error) => format!("{}{error}", messages::OUTPUT_FAILED),
        })
    }
}
