//! Calls to C and from it, through libffi. Only scalars pass, as `mem-to-vm` has cut records into words.

mod call;
mod entry;
mod signature;
mod stack;

pub(crate) use call::Function;
pub(crate) use entry::entry;
pub(crate) use stack::with_stack;
pub(crate) use terrace_runtime::libraries::{Libraries, missing_symbol};
