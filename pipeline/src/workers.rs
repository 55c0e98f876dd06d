//! The threads that a compilation runs on.

use terrace_ir::{Diagnostic, Location};

/// Input may nest only so deep, but each level takes several frames. Untouched stack costs no memory.
const STACK_SIZE: usize = 256 << 20;

/// Runs `work` on threads whose stacks are large enough for any input. With a `count` of 0 there is one for each core.
pub fn with_workers<T: Send>(count: usize, work: impl FnOnce() -> T + Send) -> Result<T, Diagnostic> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(count).stack_size(STACK_SIZE).build();
    let pool =
        pool.map_err(|error| Diagnostic::error(Location::UNKNOWN, format!("cannot start threads: {error}")))?;
    Ok(pool.install(work))
}
