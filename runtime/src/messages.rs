//! How a program's end is told, in the same words on every back end. None ends with a newline.

/// The first line of a traceback.
pub const TRACEBACK_HEADING: &str = "Traceback (most recent call last):";

/// The system has no more memory.
pub const OUT_OF_MEMORY: &str = "MemoryError";

/// The stack is full.
pub const OUT_OF_STACK: &str = "RecursionError: maximum recursion depth exceeded";

/// Output was lost. The system's reason follows.
pub const OUTPUT_FAILED: &str = "OSError: cannot write to standard output: ";
