//! Runs work in a copy of this process. MLIR's passes and readers trust their input: on IR that they do not expect
//! they abort, exit or follow a null pointer, and no handler in the same process could recover from that.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::os::fd::AsRawFd;
use std::os::unix::process::ExitStatusExt;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::process::ExitStatus;
use std::sync::{PoisonError, RwLock, RwLockReadGuard};
use std::thread;

use crate::compile::STACK_SIZE;

static FORKS: RwLock<()> = RwLock::new(());

/// To be held while MLIR or LLVM is used in this process, as a copy would inherit their locks in the locked state.
pub(crate) fn hold_off_forks() -> RwLockReadGuard<'static, ()> {
    FORKS.read().unwrap_or_else(PoisonError::into_inner)
}

/// Whether `work` ends well and writes nothing to standard error. It runs as in [`in_child_process`].
pub(crate) fn is_silent(work: impl FnOnce() + Send) -> io::Result<bool> {
    let errors = tempfile::tempfile()?;
    let status = in_child_process(&errors, || {
        work();
        Ok(())
    })?;
    Ok(status.success() && errors.metadata()?.len() == 0)
}

/// Waits for `work`, whose standard error goes to `errors`. It can only answer through files, and must take no
/// lock that another of our threads may hold.
pub(super) fn in_child_process(
    errors: &File,
    work: impl FnOnce() -> io::Result<()> + Send,
) -> io::Result<ExitStatus> {
    let fork_and_wait = || {
        let guard = FORKS.write().unwrap_or_else(PoisonError::into_inner);
        // SAFETY: the child has only this thread. It uses the allocators, which stay sound across a fork, and MLIR
        // and LLVM, which no other thread is in; and it ends without returning.
        let child = unsafe {
            let child = libc::fork();
            if child == 0 {
                libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL);
                libc::dup2(errors.as_raw_fd(), libc::STDERR_FILENO);
                libc::_exit(if matches!(catch_unwind(AssertUnwindSafe(work)), Ok(Ok(()))) { 0 } else { 1 });
            }
            child
        };
        let outcome = if child < 0 { Err(io::Error::last_os_error()) } else { Ok(child) };
        drop(guard);
        wait(outcome?)
    };
    thread::scope(|scope| {
        let thread = thread::Builder::new().name("mlir".into()).stack_size(STACK_SIZE);
        thread
            .spawn_scoped(scope, fork_and_wait)?
            .join()
            .map_err(|_| io::Error::other("its thread panicked"))?
    })
}

fn wait(child: libc::pid_t) -> io::Result<ExitStatus> {
    let mut status = 0;
    // SAFETY: the pointer is to a live integer.
    while unsafe { libc::waitpid(child, &mut status, 0) } < 0 {
        let error = io::Error::last_os_error();
        if error.kind() != ErrorKind::Interrupted {
            return Err(error);
        }
    }
    Ok(ExitStatus::from_raw(status))
}
