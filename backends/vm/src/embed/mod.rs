//! Hosting scripts in a Rust program.
//!
//! A [`Host`] says what scripts may use, and loads them. A [`Script`] is one loaded script with a VM of its own,
//! whose functions are called by name. Values cross as [`ToScript`] and [`FromScript`] say, and each failure is an
//! [`Error`]. A host can keep a script's function values as [`Callback`]s, and its generators as [`Coroutine`]s.

mod binding;
mod callback;
mod callee;
mod coroutine;
mod error;
mod functions;
mod host;
mod sandbox;
mod script;
mod shape;
mod thunks;
mod values;
mod wire;

pub use crate::host_struct;
pub use callback::Callback;
pub use callee::{Callee, Function};
pub use coroutine::{Coroutine, Step};
pub use error::{Error, ErrorKind};
pub use functions::{HostFunction, HostResult};
pub use host::Host;
pub use sandbox::Grant;
pub use script::Script;
pub use terrace_pipeline::Limits;
pub use values::{Arguments, FromScript, Object, ToScript};

pub(crate) use wire::Service;

/// What [`host_struct!`] needs.
#[doc(hidden)]
pub mod hidden {
    pub use super::wire::Wire;
    pub use terrace_pipeline::{HostStruct, HostType};

    /// The name that an identifier stands for: `type` for `r#type`.
    pub const fn name(identifier: &'static str) -> &'static str {
        match identifier.as_bytes() {
            [b'r', b'#', ..] => identifier.split_at(2).1,
            _ => identifier,
        }
    }
}

mod seal {
    /// No other crate can name this, and so none can implement a trait that has a constant of this type.
    pub struct Seal;
}
