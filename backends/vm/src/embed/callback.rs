//! A script's function values, for the host to keep and call.

use super::wire::Wire;
use super::{Arguments, Error, FromScript, Object, Script, ToScript};
use std::fmt;
use std::marker::PhantomData;
use terrace_pipeline::HostType;

/// A function value of a script, which takes the tuple `A` and returns `R`. It and all that it has captured stay alive
/// for as long as the host holds this or a clone. It is refused after a reload.
pub struct Callback<A, R = ()> {
    object: Object,
    /// The place of its class among the script's callbacks.
    class: usize,
    types: PhantomData<fn(A) -> R>,
}

impl<A: Arguments, R: FromScript> Callback<A, R> {
    /// Calls it in the `script` that it came from, under the same limits and rules as [`Script::call`].
    ///
    /// # Panics
    ///
    /// A panic in a function of the host goes on from here.
    pub fn call(&self, script: &Script, arguments: A) -> Result<R, Error> {
        script.check_own(self.object.load, "callback")?;
        script.check_loaded("a callback cannot be called")?;
        script.run(script.entries().callbacks[self.class], (self, arguments))
    }
}

impl<A: Arguments, R: FromScript> ToScript for Callback<A, R> {
    const TYPE: HostType = HostType::Callback(A::TYPES, &R::TYPE);

    fn give(&self, wire: &Wire) -> Result<(), Error> {
        wire.give_object(&self.object, "callback")
    }
}

impl<A: Arguments, R: FromScript> FromScript for Callback<A, R> {
    fn take(wire: &Wire) -> Result<Self, Error> {
        wire.take_handle().map(|(class, object)| Callback { object, class, types: PhantomData })
    }
}

impl<A, R> Clone for Callback<A, R> {
    fn clone(&self) -> Self {
        Callback { object: self.object.clone(), ..*self }
    }
}

impl<A, R> fmt::Debug for Callback<A, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Callback").field("object", &self.object).finish_non_exhaustive()
    }
}
