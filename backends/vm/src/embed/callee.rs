//! How a host names the function of a script that it calls.

use super::seal::Seal;
use super::{Error, Script};

/// A function of a script, for the host to keep and call later. It is refused after a reload.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub struct Function {
    pub(super) load: u64,
    pub(super) place: usize,
}

/// What [`Script::call`] can call: a name, or a [`Function`].
///
/// This trait is sealed.
pub trait Callee {
    #[doc(hidden)]
    const SEAL: Seal;

    #[doc(hidden)]
    fn find(&self, script: &Script) -> Result<Function, Error>;
}

impl Callee for str {
    const SEAL: Seal = Seal;

    fn find(&self, script: &Script) -> Result<Function, Error> {
        script.find_function(self)
    }
}

impl Callee for String {
    const SEAL: Seal = Seal;

    fn find(&self, script: &Script) -> Result<Function, Error> {
        script.find_function(self)
    }
}

impl Callee for Function {
    const SEAL: Seal = Seal;

    fn find(&self, script: &Script) -> Result<Function, Error> {
        script.check_own(self.load, "function").map(|()| self.clone())
    }
}

impl<T: Callee + ?Sized> Callee for &T {
    const SEAL: Seal = Seal;

    fn find(&self, script: &Script) -> Result<Function, Error> {
        T::find(self, script)
    }
}
