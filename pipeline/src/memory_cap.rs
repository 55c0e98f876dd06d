//! The cap that `ulimit -v` or `ulimit -d` sets. It counts what is only reserved, such as untouched stack.

use rustix::process::{Resource, getrlimit};

/// In bytes, if there is one.
#[doc(hidden)]
pub fn memory_cap() -> Option<u64> {
    [Resource::As, Resource::Data].into_iter().filter_map(|resource| getrlimit(resource).current).min()
}
