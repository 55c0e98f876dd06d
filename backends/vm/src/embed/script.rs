//! A loaded script, and calls into and out of it.

use super::shape::Signature;
use super::wire::{Service, Wire};
use super::{Arguments, Callee, Error, ErrorKind, FromScript, Function};
use crate::import::Import;
use crate::interpret;
use crate::link::Program;
use crate::machine::Machine;
use crate::stop::{Halt, Stop};
use rustc_hash::FxHashMap;
use std::cell::{Cell, RefCell};
use std::fmt::Display;
use std::io::Write;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use terrace_ir::{Diagnostics, Module, Symbol};
use terrace_pipeline::{CoroutineClass, Limits, RuntimeFunction};

/// Calls that go back and forth between host and script use the host's stack, which may be small.
const MAX_NESTING: u32 = 100;

/// A function of the host, with its types erased.
pub(super) type Server = Arc<dyn Fn(&Wire) -> Result<(), Error> + Send + Sync>;

pub(super) struct Export {
    pub(super) name: String,
    /// It exists only if the signature does, which it does if all the function's types can cross.
    pub(super) thunk: Symbol,
    pub(super) signature: Option<Signature>,
}

/// The ways into a script. Callbacks and coroutines are as in the bindings, but with each function's thunk.
pub(super) struct Entries {
    pub(super) exports: Vec<Export>,
    pub(super) callbacks: Vec<Symbol>,
    pub(super) coroutines: Vec<CoroutineClass>,
}

/// What loading has found out.
pub(super) struct Loaded {
    pub(super) entries: Entries,
    pub(super) servers: Vec<Server>,
    pub(super) skipped: Vec<(String, String)>,
    pub(super) unbound: Vec<String>,
}

/// A loaded script, with its own VM, globals and heap. It can move to another thread, but not be shared.
pub struct Script {
    pub(super) machine: Machine,
    /// No other script has had this number.
    pub(super) load: u64,
    loaded: Loaded,
    places: FxHashMap<String, usize>,
    is_loading: bool,
    /// What `set_limits` has put in the place of the host's.
    pub(super) own_limits: Option<Limits>,
    /// How many calls from the host are under way.
    nesting: Cell<u32>,
    /// The limit that a nested call reached. It ends all the calls around that one, whatever the host does.
    overrun: RefCell<Option<Error>>,
}

// SAFETY: the machine's addresses all lead into memory that it owns, or to constants. What it calls is `Send`, and its
// pointer to the script is used only during a call.
unsafe impl Send for Script {}

impl Script {
    pub(super) fn machine(
        module: &Module,
        plugins: &[RuntimeFunction],
        output: Box<dyn Write + Send>,
    ) -> Result<Machine, Diagnostics> {
        let program = Program::new(module, plugins, &Default::default(), |name| {
            Service::named(name).map(Import::Host)
        })?;
        let mut machine = Machine::new(program, module, output)?;
        machine.report = Some(RefCell::default());
        Ok(machine)
    }

    /// Runs the top level, which is `main`.
    pub(super) fn start(machine: Machine, loaded: Loaded, main: Symbol) -> Result<Script, Error> {
        static LOADS: AtomicU64 = AtomicU64::new(0);
        let places = loaded
            .entries
            .exports
            .iter()
            .enumerate()
            .rev()
            .map(|(place, export)| (export.name.clone(), place))
            .collect();
        let (load, (nesting, overrun)) = (LOADS.fetch_add(1, Ordering::Relaxed), Default::default());
        let script =
            Script { machine, load, loaded, places, is_loading: true, own_limits: None, nesting, overrun };
        script.run::<_, ()>(main, ())?;
        Ok(Script { is_loading: false, ..script })
    }

    /// Whether there is a function of that name that can be called. A method's name is `Class.method`.
    pub fn has_function(&self, name: &str) -> bool {
        self.places.contains_key(name)
    }

    /// The function of that name, or an error of the kind [`ErrorKind::Missing`] or [`ErrorKind::Skipped`].
    pub fn find_function(&self, name: &str) -> Result<Function, Error> {
        if let Some(&place) = self.places.get(name) {
            return Ok(Function { load: self.load, place });
        }
        if let Some((_, reason)) = self.skipped().find(|skipped| skipped.0 == name) {
            return Err(Error::new(ErrorKind::Skipped, format!("`{name}` was skipped: {reason}")));
        }
        let nearest =
            terrace_ir::closest_name(name, self.entries().exports.iter().map(|export| export.name.as_str()));
        let hint = nearest.map(|nearest| format!("; did you mean `{nearest}`?")).unwrap_or_default();
        Err(Error::new(
            ErrorKind::Missing,
            format!("the script has no function `{name}` for the host to call{hint}"),
        ))
    }

    /// Calls a function with all its arguments, in order. Whatever the outcome, the script can be called again.
    ///
    /// # Panics
    ///
    /// A panic in a function of the host goes on from here.
    pub fn call<R: FromScript>(&self, function: impl Callee, arguments: impl Arguments) -> Result<R, Error> {
        self.call_export(&self.entries().exports[function.find(self)?.place..], arguments)
    }

    /// Calls the first of `exports`, or one after it of the same name.
    fn call_export<A: Arguments, R: FromScript>(&self, exports: &[Export], arguments: A) -> Result<R, Error> {
        let name = &exports[0].name;
        let overloads = || exports.iter().take_while(|export| export.name == *name);
        self.check_loaded(format_args!("`{name}` cannot be called"))?;
        let fits =
            |export: &&Export| export.signature.as_ref().is_some_and(|own| own.fits(A::TYPES, R::TYPE));
        if let Some(export) = overloads().find(fits) {
            return self.run(export.thunk, arguments);
        }
        let signatures: Vec<&Signature> =
            overloads().filter_map(|export| export.signature.as_ref()).collect();
        let message = match signatures[..] {
            [] => format!("`{name}` takes or returns a type that cannot pass to or from the host"),
            [only] => format!("{} the type of `{name}`, which is {only}", only.misfit(A::TYPES)),
            _ => {
                let mut types: Vec<String> = signatures.iter().map(ToString::to_string).collect();
                types.dedup();
                format!("the call matches none of the types of `{name}`, which are {}", types.join(" and "))
            }
        };
        Err(Error::new(ErrorKind::Type, message))
    }

    /// The name of each function that lenient mode skipped, with the reason.
    pub fn skipped(&self) -> impl Iterator<Item = (&str, &str)> {
        self.loaded.skipped.iter().map(|(name, reason)| (name.as_str(), reason.as_str()))
    }

    /// What the script needs and the host has not bound. Only lenient mode loads a script that has any.
    pub fn unbound(&self) -> &[String] {
        &self.loaded.unbound
    }

    /// Sets the limits of later calls, in place of the host's. They outlast a reload.
    pub fn set_limits(&mut self, limits: Limits) {
        (self.machine.limits, self.own_limits) = (limits, Some(limits));
    }

    pub(super) fn check_own(&self, load: u64, what: &str) -> Result<(), Error> {
        let stale = || {
            Error::new(
                ErrorKind::Stale,
                format!("this {what} is from another script, or from before a reload"),
            )
        };
        (load == self.load).then_some(()).ok_or_else(stale)
    }

    /// The front end takes the order of the top level's statements to show which globals are set, so nothing else
    /// may run before they all have.
    pub(super) fn check_loaded(&self, refusal: impl Display) -> Result<(), Error> {
        match self.is_loading {
            true => Err(Error::new(ErrorKind::Loading, format!("{refusal} until the script has loaded"))),
            false => Ok(()),
        }
    }

    pub(super) fn entries(&self) -> &Entries {
        &self.loaded.entries
    }

    pub(super) fn run<A: Arguments, R: FromScript>(&self, thunk: Symbol, arguments: A) -> Result<R, Error> {
        self.give_arguments(arguments)?;
        self.enter(thunk)?;
        self.take_result()
    }

    /// Starts a call. If this fails, none of the script has run.
    pub(super) fn give_arguments(&self, arguments: impl Arguments) -> Result<(), Error> {
        let (machine, nesting) = (&self.machine, self.nesting.get());
        if nesting == 0 {
            self.overrun.take();
            machine.renew_limits();
            machine.wipe_stack();
            machine.script.set(self);
        } else if nesting == MAX_NESTING {
            let message =
                format!("RecursionError: the script and the host have called each other {MAX_NESTING} times");
            self.overrun.borrow_mut().get_or_insert(Error::new(ErrorKind::Depth, message));
        }
        self.overrun.borrow().clone().map_or(Ok(()), Err)?;
        machine.exchange.borrow_mut().clear();
        arguments.give(&Wire(self))
    }

    /// Runs a thunk whose arguments have just been given.
    pub(super) fn enter(&self, thunk: Symbol) -> Result<(), Error> {
        let (machine, nesting) = (&self.machine, self.nesting.get());
        let top = machine.top.get();
        self.nesting.set(nesting + 1);
        // SAFETY: the module has passed the sandbox, and a thunk takes nothing but through the exchange.
        let outcome =
            unsafe { interpret::call(machine, machine.program.function(thunk), top.next_multiple_of(16)) };
        machine.flush();
        machine.top.set(top);
        self.nesting.set(nesting);
        outcome.and_then(|()| machine.go_on()).map_err(|halt| self.error(halt))
    }

    pub(super) fn take_result<R: FromScript>(&self) -> Result<R, Error> {
        let result = R::take(&Wire(self));
        self.machine.exchange.borrow_mut().clear();
        result
    }

    /// Serves a call of the host's function of that number.
    pub(super) fn call_host(&self, number: usize) -> Result<(), Halt> {
        let machine = &self.machine;
        // The function may print by other means.
        machine.flush();
        machine.go_on()?;
        let served = machine.guarded(|| self.loaded.servers[number](&Wire(self)))?;
        self.overrun.borrow().clone().map_or(served, Err).map_err(|error| machine.halt(Stop::Refused(error)))
    }

    /// Why the machine stopped. It can then run again.
    pub(super) fn error(&self, halt: Halt) -> Error {
        let (stop, text) = self.machine.take_stop(halt);
        let report = self.machine.report.as_ref().map(RefCell::take).unwrap_or_default();
        let error = match stop {
            Stop::Panic(payload) => std::panic::resume_unwind(payload),
            Stop::Refused(error) => error,
            Stop::Exit(_) => Error::raised(&report),
            Stop::Unreachable => Error::reported(ErrorKind::Raised, &text),
            Stop::Steps => Error::reported(ErrorKind::Steps, &text),
            Stop::Depth | Stop::OutOfStack => Error::reported(ErrorKind::Depth, &text),
            Stop::Heap | Stop::OutOfMemory => Error::reported(ErrorKind::Heap, &text),
            Stop::Output(_) => Error::reported(ErrorKind::Output, &text),
        };
        if matches!(error.kind(), ErrorKind::Steps | ErrorKind::Depth | ErrorKind::Heap) {
            self.overrun.borrow_mut().get_or_insert_with(|| error.clone());
        }
        error
    }
}

impl std::fmt::Debug for Script {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Script").field("load", &self.load).finish_non_exhaustive()
    }
}
