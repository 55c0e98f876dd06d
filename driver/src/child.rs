//! Runs a program that may crash, hang or print without end, and collects what it did.

use std::fmt;
use std::io::{self, Read};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

const MAX_OUTPUT: usize = 256 << 20;

/// How long the streams get to close once the process has gone. Only something that it left running keeps them open.
const GRACE: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ending {
    Status(i32),
    Signal(i32),
    TooLong(Duration),
    TooMuchOutput,
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Ending::Status(status) => write!(f, "ends with status {status}"),
            Ending::Signal(signal) => write!(f, "is killed by signal {signal}"),
            Ending::TooLong(limit) => write!(f, "does not end within {} s", limit.as_secs_f64()),
            Ending::TooMuchOutput => write!(f, "prints more than {} MiB", MAX_OUTPUT >> 20),
        }
    }
}

pub(crate) struct Outcome {
    pub(crate) ending: Ending,
    pub(crate) output: Vec<u8>,
    pub(crate) errors: Vec<u8>,
}

/// This very command, with the plugins that are built into it.
pub(crate) fn own_command() -> io::Result<Command> {
    std::env::current_exe().map(Command::new)
}

/// For a process that [`own_command`] started: on Linux it then ends when its parent does, however that ends.
pub(crate) fn end_with_parent() {
    #[cfg(target_os = "linux")]
    {
        _ = rustix::process::set_parent_process_death_signal(Some(rustix::process::Signal::KILL));
    }
}

/// Runs `command` for at most `limit`. Then, or as soon as it has ended, `stop` ends what is left of it.
pub(crate) fn capture(command: &mut Command, limit: Duration, stop: fn(&mut Child)) -> io::Result<Outcome> {
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
    let streams = [drain(child.stdout.take()), drain(child.stderr.take())];
    let start = Instant::now();
    let mut status = child.try_wait()?;
    while status.is_none() && start.elapsed() < limit {
        std::thread::sleep(
            (start.elapsed() / 16).clamp(Duration::from_micros(500), Duration::from_millis(50)),
        );
        status = child.try_wait()?;
    }
    stop(&mut child);
    child.wait()?;
    let [output, errors] = streams.map(|stream| stream.recv_timeout(GRACE).unwrap_or_default());
    let ending = match status {
        _ if output.len().max(errors.len()) > MAX_OUTPUT => Ending::TooMuchOutput,
        None => Ending::TooLong(limit),
        Some(status) => status.code().map_or(Ending::Signal(status.signal().unwrap_or(0)), Ending::Status),
    };
    Ok(Outcome { ending, output, errors })
}

/// Reads on a thread of its own. Past the most, it closes the pipe, which ends most writers.
fn drain(stream: Option<impl Read + Send + 'static>) -> Receiver<Vec<u8>> {
    let (sender, receiver) = channel();
    std::thread::spawn(move || {
        let mut bytes = Vec::new();
        _ = stream.map(|stream| stream.take(MAX_OUTPUT as u64 + 1).read_to_end(&mut bytes));
        _ = sender.send(bytes);
    });
    receiver
}
