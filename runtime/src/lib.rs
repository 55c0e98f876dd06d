//! What programs compiled by Terrace call at run time: the heap, strings, numbers, output, files and tracebacks.
//!
//! [`FUNCTIONS`] lists every function. They reach memory and the outside world only through a [`Host`]:
//! the one in `native` uses Boehm's collector and the process's streams, and an interpreter can bring its own.
//!
//! These sources are compiled twice: as an ordinary crate, and by the build script, without `std` and with
//! `--cfg terrace_standalone`, into the object that executables are linked with.

#![cfg_attr(terrace_standalone, no_std)]

extern crate alloc;

mod bytes;
mod case;
mod classify;
mod digits;
mod format;
mod functions;
mod hash;
mod heap;
mod host;
#[cfg(all(target_os = "linux", not(terrace_standalone)))]
pub mod libraries;
mod math;
pub mod messages;
#[cfg(feature = "native")]
pub mod native;
mod number;
mod output;
mod parse;
mod repr;
mod search;
mod short;
mod string;
mod string_operations;
mod system;
mod table;
mod traceback;
mod trim;
mod two_way;
mod unicode;
mod utf16;
mod utf8;
mod writer;

#[cfg(not(terrace_standalone))]
pub use {
    functions::{FUNCTIONS, function},
    host::with_host,
};
pub use {
    host::{Contents, Host, LEAST_CHARGE, Stream},
    string::Str,
    system::Files,
    table::{Effect, Function, Kind},
};
