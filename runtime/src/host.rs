//! The one seam between runtime functions and whatever runs the program.

use alloc::vec::Vec;
use core::cell::RefCell;
use core::ptr::NonNull;

use crate::{Files, Str};

/// Whether the collector has to look inside an allocation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contents {
    /// It may hold references.
    Scanned,
    /// It holds none.
    Atomic,
}

/// Where output goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stream {
    /// Standard output.
    Output,
    /// Standard error.
    Error,
}

/// The least work that a [`Host`] is told of. Less costs no more than the call itself.
pub const LEAST_CHARGE: usize = 64;

/// The heap, the streams and the arguments of one running program.
///
/// # Safety
///
/// Allocation must give zeroed memory of the size asked for, aligned to 16 bytes, that stays in place for as
/// long as the program can reach any byte of it. That includes the arguments of the runtime call under way.
/// `clear_unreachable` must leave only addresses that lie in live objects.
pub unsafe trait Host {
    /// Allocates, or refuses. A runtime function allocates at most once, and returns null after a refusal.
    /// An impossible request arrives as `usize::MAX`.
    fn allocate(&self, size: usize, contents: Contents) -> Option<NonNull<u8>>;

    /// As `allocate`, for one value, to the end of which nothing will point.
    fn allocate_object(&self, size: usize, contents: Contents) -> Option<NonNull<u8>> {
        self.allocate(size, contents)
    }

    /// Learns that a runtime function goes through about this many bytes or code points, apart from those that
    /// it allocates or writes. Fewer than [`LEAST_CHARGE`] go untold.
    fn charge(&self, _work: usize) {}

    /// Writes to a stream.
    fn write(&self, stream: Stream, bytes: &[u8]);

    /// Sends on what standard output has kept back.
    fn flush(&self) {}

    /// Where the program's open files are kept. Without that, it can reach no file, directory or variable of the
    /// environment, and cannot sleep.
    fn files(&self) -> Option<&RefCell<Files>> {
        None
    }

    /// Collects, and zeroes each address that lies in nothing that the program can reach. Only a host with
    /// [`files`](Host::files) is asked, and it must then do so.
    fn clear_unreachable(&self, _addresses: &mut [usize]) {}

    /// Ends the program. If this returns, so does the runtime function, and the host must run no more of it.
    fn exit(&self, status: i32);

    /// The program's name and arguments.
    fn arguments(&self) -> &[Vec<u8>];

    /// Whether the program is a library that C calls.
    fn is_library(&self) -> bool {
        false
    }

    /// Where the sites of the exception in flight are kept. They are constants, and so need no scanning.
    fn trace(&self) -> &RefCell<Vec<Str>>;
}

#[cfg(not(terrace_standalone))]
std::thread_local! {
    static CURRENT: core::cell::Cell<Option<NonNull<dyn Host>>> = const { core::cell::Cell::new(None) };
}

/// Makes `host` serve this thread's runtime calls while `body` runs. Calls may nest.
#[cfg(not(terrace_standalone))]
pub fn with_host<R>(host: &(dyn Host + 'static), body: impl FnOnce() -> R) -> R {
    struct Restore(Option<NonNull<dyn Host>>);
    impl Drop for Restore {
        fn drop(&mut self) {
            CURRENT.set(self.0);
        }
    }
    let _restore = Restore(CURRENT.replace(Some(NonNull::from(host))));
    body()
}

/// Calls `body` with the host of the running program.
#[cfg(not(terrace_standalone))]
#[inline]
pub(crate) fn current<R>(body: impl FnOnce(&dyn Host) -> R) -> R {
    let host = CURRENT.get().expect("runtime functions are called inside `with_host`");
    // SAFETY: `with_host` borrows the host for as long as it is the current one.
    body(unsafe { host.as_ref() })
}

/// Tells the host of work. A function that only reads may be called without one.
#[inline]
pub(crate) fn charge(work: usize) {
    #[cfg(not(terrace_standalone))]
    if work >= LEAST_CHARGE && CURRENT.get().is_some() {
        current(|host| host.charge(work));
    }
}

/// An executable has only one host, so calls of it are direct.
#[cfg(terrace_standalone)]
#[inline(always)]
pub(crate) fn current<R>(body: impl FnOnce(&dyn Host) -> R) -> R {
    body(&crate::native::NativeHost)
}
