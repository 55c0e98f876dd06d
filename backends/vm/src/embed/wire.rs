//! Both ends of the exchange: the host's, and the functions that a script's thunks call.

use super::{Error, ErrorKind, Object, Script};
use crate::exchange::Sort;
use crate::machine::Machine;
use crate::stop::{Halt, Stop};
use std::ptr::with_exposed_provenance;
use terrace_runtime::{Contents, Host, Str};

/// What a word costs a host that copies it, at most.
const BYTES_PER_WORD: usize = 32;

/// The host's end.
pub struct Wire<'a>(pub(super) &'a Script);

const MISMATCH: &str = "a value was not written as its type says";

impl Wire<'_> {
    fn give(&self, sort: Sort, word: i64) {
        self.0.machine.exchange.borrow_mut().give(sort, word);
    }

    fn take(&self, sort: Sort) -> Result<i64, Error> {
        self.expect_presence()?;
        self.0.machine.exchange.borrow_mut().take(sort).ok_or_else(|| Error::new(ErrorKind::Type, MISMATCH))
    }

    pub(super) fn give_presence(&self, is_present: bool) {
        self.give(Sort::Presence, is_present.into());
    }

    pub(super) fn take_presence(&self) -> bool {
        self.0.machine.exchange.borrow_mut().take(Sort::Presence) != Some(0)
    }

    fn expect_presence(&self) -> Result<(), Error> {
        let absent = || Error::new(ErrorKind::Type, "the script gave null, which only an `Option` can hold");
        self.take_presence().then_some(()).ok_or_else(absent)
    }

    pub(super) fn give_number(&self, number: i64) {
        self.give(Sort::Number, number);
    }

    pub(super) fn take_number(&self) -> Result<i64, Error> {
        self.take(Sort::Number)
    }

    pub(super) fn give_text(&self, text: &str) -> Result<(), Error> {
        let bytes = Str::literal(text.chars().map(u32::from));
        let copy =
            self.0.machine.allocate(bytes.len(), Contents::Atomic).ok_or_else(|| self.0.error(Halt))?;
        // SAFETY: that many bytes have just been allocated.
        unsafe { copy.as_ptr().copy_from_nonoverlapping(bytes.as_ptr(), bytes.len()) };
        self.give(Sort::Text, copy.as_ptr().expose_provenance() as i64);
        Ok(())
    }

    pub(super) fn take_text(&self) -> Result<String, Error> {
        // SAFETY: a word of this sort is a string, which the exchange keeps alive.
        Ok(to_string(unsafe { text_at(self.take(Sort::Text)?) }))
    }

    /// An error speaks of the object as a `what`.
    pub(super) fn give_object(&self, object: &Object, what: &str) -> Result<(), Error> {
        self.0.check_own(object.load, what)?;
        self.give(Sort::Object, *object.address);
        Ok(())
    }

    pub(super) fn take_object(&self) -> Result<Object, Error> {
        self.expect_presence()?;
        // A callback or a coroutine may be held as a mere object.
        self.0.machine.exchange.borrow_mut().take(Sort::Handle);
        let address = self.take(Sort::Object)?;
        Ok(Object { load: self.0.load, address: self.0.machine.exchange.borrow_mut().keep(address) })
    }

    /// A callback or a coroutine, after the place of its class in the bindings.
    pub(super) fn take_handle(&self) -> Result<(usize, Object), Error> {
        Ok((self.take(Sort::Handle)? as usize, self.take_object()?))
    }
}

/// # Safety
///
/// The word must be the address of a string that outlives the result.
unsafe fn text_at(word: i64) -> Str {
    // SAFETY: the caller's promise.
    unsafe { Str::from_raw(with_exposed_provenance(word as usize)) }
}

fn to_string(text: Str) -> String {
    text.code_points().map(|code| char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

/// The script's end: a function that its module imports.
#[derive(Clone, Copy)]
pub(crate) enum Service {
    Take(Sort),
    Give(Sort),
    /// Calls the host's function of the given number.
    CallHost,
    /// Stops the call, as an object is not of the class with the given name.
    RefuseObject,
}

impl Service {
    pub(super) fn name(self) -> &'static str {
        match self {
            Service::Take(Sort::Number) => "<host>.take_number",
            Service::Take(Sort::Text) => "<host>.take_text",
            Service::Take(Sort::Object) => "<host>.take_object",
            Service::Take(Sort::Handle) => "<host>.take_handle",
            Service::Take(Sort::Presence) => "<host>.take_presence",
            Service::Give(Sort::Presence) => "<host>.give_presence",
            Service::Give(Sort::Number) => "<host>.give_number",
            Service::Give(Sort::Text) => "<host>.give_text",
            Service::Give(Sort::Object) => "<host>.give_object",
            Service::Give(Sort::Handle) => "<host>.give_handle",
            Service::CallHost => "<host>.call",
            Service::RefuseObject => "<host>.refuse_object",
        }
    }

    pub(super) fn named(name: &str) -> Option<Service> {
        let sorts = [Sort::Number, Sort::Text, Sort::Object, Sort::Handle, Sort::Presence];
        let all = [sorts.map(Service::Take), sorts.map(Service::Give)].into_iter().flatten();
        all.chain([Service::CallHost, Service::RefuseObject]).find(|service| service.name() == name)
    }

    /// # Safety
    ///
    /// The `arguments` must be those that a thunk passes, and the machine that of a script which is being called.
    pub(crate) unsafe fn call(self, machine: &Machine, arguments: &[u64]) -> Result<i64, Halt> {
        let argument = arguments.first().map_or(0, |&word| word as i64);
        let refuse = |message: String| machine.halt(Stop::Refused(Error::new(ErrorKind::Type, message)));
        match self {
            Service::Take(Sort::Presence) => {
                return Ok(machine.exchange.borrow_mut().take(Sort::Presence).unwrap_or(1));
            }
            Service::Take(sort) => {
                return machine.exchange.borrow_mut().take(sort).ok_or_else(|| refuse(MISMATCH.to_owned()));
            }
            Service::Give(sort) => {
                // SAFETY: a thunk gives only strings as text.
                let length = if sort == Sort::Text { unsafe { text_at(argument).length() } } else { 0 };
                machine.charge(length);
                let exchange = &mut *machine.exchange.borrow_mut();
                exchange.give(sort, argument);
                // A list can hold one large value many times, and its copy must not exhaust the host.
                exchange.bytes += BYTES_PER_WORD + length;
                if machine.limits.heap.is_some_and(|limit| exchange.bytes as u64 / 4 > limit) {
                    return Err(machine.halt(Stop::Heap));
                }
            }
            // SAFETY: the caller's promise.
            Service::CallHost => unsafe { &*machine.script.get() }.call_host(argument as usize)?,
            Service::RefuseObject => {
                let [wanted, found] = [0, 1].map(|index| {
                    // SAFETY: a thunk passes the names of two classes.
                    to_string(unsafe { text_at(arguments[index] as i64) })
                });
                return Err(refuse(format!("the script needs a `{wanted}`, but was given a `{found}`")));
            }
        }
        Ok(0)
    }
}
