//! What passes and patterns have to say besides errors: warnings and remarks, counts, and traces.

use crate::{Context, Diagnostic};
use std::collections::BTreeMap;
use std::io::Write;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

/// Collects messages from any thread. Get it with [`Context::log`].
#[derive(Default)]
pub struct Log {
    diagnostics: Mutex<Vec<Diagnostic>>,
    counts: Mutex<BTreeMap<String, u64>>,
    topics: OnceLock<Vec<String>>,
    wants_remarks: AtomicBool,
    listener: OnceLock<Listener>,
}

type Listener = Box<dyn Fn(Option<&str>) + Send + Sync>;

/// Ends an activity when it is dropped, also by a panic.
struct Ending<'a>(&'a Listener);

impl Drop for Ending<'_> {
    fn drop(&mut self) {
        self.0(None);
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Log {
    /// Shows a warning or a remark to the user. An error is returned instead.
    pub fn report(&self, diagnostic: Diagnostic) {
        locked(&self.diagnostics).push(diagnostic);
    }

    /// Asks the passes to report, as remarks, what they could not optimise.
    pub fn ask_for_remarks(&self) {
        self.wants_remarks.store(true, Ordering::Relaxed);
    }

    /// Whether the user asked for those, with `--remarks`.
    pub fn wants_remarks(&self) -> bool {
        self.wants_remarks.load(Ordering::Relaxed)
    }

    /// Adds to one of the running pass's statistics.
    pub fn count(&self, what: &str, amount: usize) {
        if amount > 0 {
            *locked(&self.counts).entry(what.to_owned()).or_default() += amount as u64;
        }
    }

    /// Takes the statistics so far, in order of name.
    #[doc(hidden)]
    pub fn take_counts(&self) -> BTreeMap<String, u64> {
        std::mem::take(&mut locked(&self.counts))
    }

    /// Runs `work`, which a terminal shows as `activity` if the command is slow. Calls do not nest, and `work`
    /// should print nothing.
    pub fn during<T>(&self, activity: &str, work: impl FnOnce() -> T) -> T {
        let _ending = self.listener.get().inspect(|listener| listener(Some(activity))).map(Ending);
        work()
    }

    /// Has `listener` called with each activity as it starts, and with `None` as it ends.
    #[doc(hidden)]
    pub fn on_activity(&self, listener: impl Fn(Option<&str>) + Send + Sync + 'static) {
        self.listener.get_or_init(|| Box::new(listener));
    }

    /// Turns on the traces about `topics`. Only the first call has an effect.
    #[doc(hidden)]
    pub fn trace_topics(&self, topics: &[String]) {
        self.topics.get_or_init(|| topics.to_vec());
    }

    /// Whether the user asked for traces about `topic`, with `--debug-only`.
    pub fn is_tracing(&self, topic: &str) -> bool {
        self.topics.get().is_some_and(|topics| topics.iter().any(|wanted| wanted == topic))
    }

    /// Writes a line to standard error, if the user asked for traces about `topic`.
    pub fn trace(&self, topic: &str, line: impl FnOnce() -> String) {
        if self.is_tracing(topic) {
            _ = writeln!(std::io::stderr(), "[{topic}] {}", line());
        }
    }
}

impl Context {
    /// Where warnings, remarks, statistics and traces go.
    pub fn log(&self) -> &Log {
        &self.0.log
    }

    /// Takes what has been reported to the log, in an order that does not depend on threads.
    pub fn take_reports(&self) -> Vec<Diagnostic> {
        let mut reports = std::mem::take(&mut *locked(&self.0.log.diagnostics));
        reports.sort_by_cached_key(|report| {
            let place = report.location().position(self).map(|at| (at.file, at.line, at.column));
            let notes: Vec<_> = report.notes().iter().map(|note| note.headline(self)).collect();
            (place, report.headline(self), notes)
        });
        reports
    }
}
