//! `run --watch`: runs the program in a second process, and starts that again whenever a file of the program is saved.

use crate::child::own_command;
use crate::cli::Run;
use crate::diagnostics::tell;
use crate::failure::{Failure, error};
use crate::session::Session;
use std::ffi::OsString;
use std::io;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, SystemTime};

/// Asking a few files for their times costs next to nothing, and works however an editor saves and wherever they lie.
const INTERVAL: Duration = Duration::from_millis(50);

/// Only an error or an interrupt ends this.
pub(super) fn rerun_on_save(session: &Session, run: &Run) -> Result<ExitCode, Failure> {
    if run.input.file.as_os_str() == "-" {
        return Err(Failure::Usage(error("--watch needs a file, not standard input")));
    }
    session.load(&run.input)?;
    let mut arguments: Vec<OsString> = std::env::args_os().collect();
    let end = arguments.iter().position(|argument| argument == "--").unwrap_or(arguments.len());
    arguments.insert(end, "--is-watched".into());
    loop {
        run_until_saved(&arguments[1..], &files(session, run))
            .map_err(|problem| error(format!("cannot run the program: {problem}")))?;
    }
}

/// All that a run reads.
fn files(session: &Session, run: &Run) -> Vec<PathBuf> {
    let session = Session { registry: session.registry, cx: session.registry.context() };
    // The run itself reports the errors.
    _ = session.load(&run.input).map(|input| session.module(&input));
    session.files_read(&run.input.file)
}

fn run_until_saved(arguments: &[OsString], files: &[PathBuf]) -> io::Result<()> {
    let stamp = |file: &PathBuf| file.metadata().and_then(|found| Ok((found.modified()?, found.len()))).ok();
    let stamps = || files.iter().map(stamp).collect::<Vec<Option<(SystemTime, u64)>>>();
    let (first, mut child, mut is_running) = (stamps(), own_command()?.args(arguments).spawn()?, true);
    let mut last = first.clone();
    loop {
        std::thread::sleep(INTERVAL);
        if is_running && let Some(status) = child.try_wait()? {
            is_running = false;
            tell(&format!("[{status}; waiting for a change]\n"));
        }
        // A save may take several writes, or remove the file for a moment.
        let before = std::mem::replace(&mut last, stamps());
        if last != first && last == before && last[0].is_some() {
            child.kill()?;
            child.wait()?;
            tell("[running again]\n");
            return Ok(());
        }
    }
}
