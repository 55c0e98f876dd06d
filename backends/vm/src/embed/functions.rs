//! The Rust functions that a script can call.

use super::seal::Seal;
use super::values::for_tuples;
use super::wire::Wire;
use super::{Arguments, Error, FromScript, Script, ToScript};
use std::fmt::Display;
use terrace_pipeline::HostType;

/// What a function of the host may return: a [`ToScript`] value, or a `Result` of one. The script gets an `Err`
/// as an exception, with its text.
///
/// This trait is sealed.
pub trait HostResult {
    #[doc(hidden)]
    const SEAL: Seal;

    #[doc(hidden)]
    type Value: ToScript;

    #[doc(hidden)]
    fn into_result(self) -> Result<Self::Value, String>;
}

impl<T: ToScript> HostResult for T {
    type Value = T;

    const SEAL: Seal = Seal;

    fn into_result(self) -> Result<T, String> {
        Ok(self)
    }
}

impl<T: ToScript, E: Display> HostResult for Result<T, E> {
    type Value = T;

    const SEAL: Seal = Seal;

    fn into_result(self) -> Result<T, String> {
        self.map_err(|error| error.to_string())
    }
}

/// A function or closure that a script can call. It takes up to eight [`FromScript`] values and returns a
/// [`HostResult`]. To call back into the script, it takes a `&Script` before them.
///
/// This trait is sealed. `Signature` is inferred, and what it is may change.
#[diagnostic::on_unimplemented(
    note = "a host function is `Fn + Send + Sync`, and takes owned values with their types written out: `String`, not `&str`"
)]
pub trait HostFunction<Signature>: Send + Sync + 'static {
    #[doc(hidden)]
    const SEAL: Seal;

    #[doc(hidden)]
    const TYPE: (&'static [HostType], HostType);

    /// Takes the arguments, and gives whether the call worked, and then its result or its message.
    #[doc(hidden)]
    fn serve(&self, wire: &Wire) -> Result<(), Error>;
}

fn serve<A: FromScript, R: HostResult>(wire: &Wire, function: impl FnOnce(A) -> R) -> Result<(), Error> {
    let outcome = A::take(wire)
        .map_err(|error| error.to_string())
        .and_then(|arguments| function(arguments).into_result());
    wire.0.machine.exchange.borrow_mut().clear();
    match outcome {
        Ok(result) => (true, result).give(wire),
        Err(message) => (false, message).give(wire),
    }
}

macro_rules! functions {
    ($(($($item:ident $index:tt),*))*) => {$(
        impl<Body, R: HostResult, $($item: FromScript),*> HostFunction<(($($item,)*), R)> for Body
        where
            Body: Fn($($item),*) -> R + Send + Sync + 'static,
        {
            const SEAL: Seal = Seal;
            const TYPE: (&'static [HostType], HostType) = (<($($item,)*)>::TYPES, R::Value::TYPE);

            fn serve(&self, wire: &Wire) -> Result<(), Error> {
                serve(wire, |_arguments: ($($item,)*)| self($(_arguments.$index),*))
            }
        }

        impl<Body, R: HostResult, $($item: FromScript),*> HostFunction<(Script, ($($item,)*), R)> for Body
        where
            Body: Fn(&Script, $($item),*) -> R + Send + Sync + 'static,
        {
            const SEAL: Seal = Seal;
            const TYPE: (&'static [HostType], HostType) = (<($($item,)*)>::TYPES, R::Value::TYPE);

            fn serve(&self, wire: &Wire) -> Result<(), Error> {
                serve(wire, |_arguments: ($($item,)*)| self(wire.0, $(_arguments.$index),*))
            }
        }
    )*};
}

functions!(());
for_tuples!(functions);
