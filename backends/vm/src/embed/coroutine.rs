//! A script's generators and iterators, which the host runs one step at a time.

use super::wire::Wire;
use super::{Arguments, Error, ErrorKind, FromScript, Object, Script, ToScript};
use std::fmt;
use std::marker::PhantomData;
use terrace_ir::Symbol;
use terrace_pipeline::{CoroutineClass, HostType};

/// A generator or iterator of a script, which yields `Y`, is sent `S` and returns `R`. It stays alive for as long as
/// the host holds this, and is refused after a reload.
///
/// Each step is a call, under the same limits and rules as [`Script::call`]. Dropping it runs none of the script; to
/// have it clean up, [`close`](Coroutine::close) it.
pub struct Coroutine<Y, S = (), R = ()> {
    object: Object,
    /// The place of its class among the script's coroutines.
    class: usize,
    state: State,
    types: PhantomData<fn(S) -> Step<Y, R>>,
}

/// How far a step has taken a [`Coroutine`].
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Step<Y, R = ()> {
    /// It has yielded this, and waits to be resumed.
    Yielded(Y),
    /// It has ended, with this result.
    Returned(R),
}

#[derive(Clone, Copy, PartialEq, Debug)]
enum State {
    Suspended,
    Finished,
    /// A step began and did not end, so the script's own record of the coroutine cannot be trusted.
    Interrupted,
}

impl<Y: FromScript, S: ToScript, R: FromScript> Coroutine<Y, S, R> {
    /// Runs it to its next yield or its end, and sends it nothing. The first step must be taken this way.
    pub fn resume(&mut self, script: &Script) -> Result<Step<Y, R>, Error> {
        self.step(script, None)
    }

    /// Runs it to its next yield or its end, with `value` as the result of the yield at which it waits.
    pub fn send(&mut self, script: &Script, value: S) -> Result<Step<Y, R>, Error> {
        self.step(script, Some((value,)))
    }

    /// Ends it where it waits, and runs its cleanups. This does nothing if it has already ended.
    pub fn close(&mut self, script: &Script) -> Result<(), Error> {
        let class = self.class_in(script)?;
        if self.state == State::Suspended {
            self.run::<()>(script, class.close, ())?;
            self.state = State::Finished;
        }
        Ok(())
    }

    fn step(&mut self, script: &Script, sent: Option<(S,)>) -> Result<Step<Y, R>, Error> {
        let class = self.class_in(script)?;
        let (yielded, result): (Option<(Y,)>, Option<(R,)>) = match self.state {
            State::Suspended => self.run(script, class.resume, (sent,))?,
            _ => (None, None),
        };
        if let Some((value,)) = yielded {
            return Ok(Step::Yielded(value));
        }
        self.state = State::Finished;
        let finished = || Error::new(ErrorKind::Finished, "this coroutine has already ended");
        result.map(|(result,)| Step::Returned(result)).ok_or_else(finished)
    }

    /// Its class's thunks, if they may be run.
    fn class_in(&self, script: &Script) -> Result<CoroutineClass, Error> {
        script.check_own(self.object.load, "coroutine")?;
        script.check_loaded("a coroutine cannot be run")?;
        self.check_intact().map(|()| script.entries().coroutines[self.class])
    }

    fn check_intact(&self) -> Result<(), Error> {
        let message = "this coroutine was stopped in the middle of a step, and cannot go on";
        (self.state != State::Interrupted)
            .then_some(())
            .ok_or_else(|| Error::new(ErrorKind::Interrupted, message))
    }

    fn run<T: FromScript>(
        &mut self,
        script: &Script,
        thunk: Symbol,
        arguments: impl Arguments,
    ) -> Result<T, Error> {
        script.give_arguments((&self.object, arguments))?;
        // It is set first because a panic of the host may pass through.
        self.state = State::Interrupted;
        let outcome = script.enter(thunk);
        if outcome.as_ref().err().is_none_or(|error| error.kind() == ErrorKind::Raised) {
            self.state = State::Suspended;
        }
        outcome.and_then(|()| script.take_result())
    }
}

impl<Y: FromScript, R: FromScript> Coroutine<Y, (), R> {
    /// What it has still to yield, with one step for each item. An error is the last item.
    pub fn iter(&mut self, script: &Script) -> impl Iterator<Item = Result<Y, Error>> {
        let mut has_failed = false;
        std::iter::from_fn(move || match (!has_failed).then(|| self.resume(script))? {
            Ok(Step::Yielded(value)) => Some(Ok(value)),
            Err(error) if error.kind() != ErrorKind::Finished => {
                has_failed = true;
                Some(Err(error))
            }
            _ => None,
        })
    }
}

impl<Y: FromScript, S: ToScript, R: FromScript> ToScript for Coroutine<Y, S, R> {
    const TYPE: HostType = HostType::Coroutine(&[Y::TYPE, S::TYPE, R::TYPE]);

    fn give(&self, wire: &Wire) -> Result<(), Error> {
        wire.give_object(&self.object, "coroutine").and_then(|()| self.check_intact())
    }
}

impl<Y: FromScript, S: ToScript, R: FromScript> FromScript for Coroutine<Y, S, R> {
    fn take(wire: &Wire) -> Result<Self, Error> {
        let (class, object) = wire.take_handle()?;
        Ok(Coroutine { object, class, state: State::Suspended, types: PhantomData })
    }
}

impl<Y, S, R> fmt::Debug for Coroutine<Y, S, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Coroutine")
            .field("object", &self.object)
            .field("state", &self.state)
            .finish_non_exhaustive()
    }
}
