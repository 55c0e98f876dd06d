//! The user's command, and whether it fails on a module as it did on the first.

use crate::child::{self, Ending, Outcome};
use crate::cli::Reduce;
use crate::failure::{Failure, error};
use crate::files::temporary_folder;
use regex_lite::Regex;
use rustix::process::{Pid, Signal, kill_process_group};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use tempfile::TempDir;
use terrace_ir::Location;

const FIRST_TIMEOUT: Duration = Duration::from_secs(600);

/// What the shell says if it cannot run a command.
const CANNOT_RUN: [Ending; 2] = [Ending::Status(126), Ending::Status(127)];

pub(super) struct Test<'a> {
    options: &'a Reduce,
    folder: TempDir,
    timeout: Duration,
    /// What differs from one module or run to the next: numbers, and the names of temporary files.
    incidental: Regex,
    first: (Ending, String),
    first_line: String,
}

fn first_error_line(outcome: &Outcome) -> String {
    let errors = String::from_utf8_lossy(&outcome.errors);
    errors.lines().find(|line| !line.trim().is_empty()).unwrap_or_default().to_owned()
}

impl<'a> Test<'a> {
    /// Runs the command on the module as it was given, which must fail.
    pub(super) fn new(options: &'a Reduce, text: &str) -> Result<Self, Failure> {
        let incidental = Regex::new(r"\S*/\S*|\d+").expect("the pattern is valid");
        let (timeout, first) = (options.timeout.unwrap_or(FIRST_TIMEOUT), (Ending::Status(0), String::new()));
        let mut test = Test {
            options,
            folder: temporary_folder()?,
            timeout,
            incidental,
            first,
            first_line: String::new(),
        };
        let (start, outcome) = (Instant::now(), test.run(text)?);
        test.first_line = first_error_line(&outcome);
        let problem = match outcome.ending {
            Ending::Status(0) => {
                error("the command does not fail on the module").with_help("`! CMD` fails where CMD succeeds")
            }
            ending if CANNOT_RUN.contains(&ending) => error("the shell cannot run the command"),
            _ if !test.prints_the_text(&outcome) => {
                error("the command fails on the module, but does not print the text of --matching")
            }
            Ending::TooLong(_) => return Ok(Test { first: test.failure(&outcome), ..test }),
            _ => {
                test.timeout = options.timeout.unwrap_or(start.elapsed() * 5 + Duration::from_secs(2));
                return Ok(Test { first: test.failure(&outcome), ..test });
            }
        };
        let said = (!test.first_line.is_empty()).then(|| format!("it said: {}", test.first_line));
        Err(said.into_iter().fold(problem, |problem, note| problem.with_note(Location::UNKNOWN, note)).into())
    }

    /// The failure that is kept, in words.
    pub(super) fn description(&self) -> String {
        let line = self.options.matching.as_ref().unwrap_or(&self.first_line);
        let said = if line.is_empty() { String::new() } else { format!(" and says: {line}") };
        format!("the command {}{said}", self.first.0)
    }

    pub(super) fn still_fails(&self, text: &str) -> Result<bool, Failure> {
        let outcome = self.run(text)?;
        Ok(self.failure(&outcome) == self.first && self.prints_the_text(&outcome))
    }

    /// What must stay the same, or the search would slip to a module that is merely broken.
    fn failure(&self, outcome: &Outcome) -> (Ending, String) {
        let line = if self.options.matching.is_none() { first_error_line(outcome) } else { String::new() };
        (outcome.ending, self.incidental.replace_all(&line, "").into_owned())
    }

    fn prints_the_text(&self, outcome: &Outcome) -> bool {
        let streams = [&outcome.output, &outcome.errors];
        self.options
            .matching
            .iter()
            .all(|text| streams.iter().any(|bytes| String::from_utf8_lossy(bytes).contains(text)))
    }

    fn run(&self, text: &str) -> Result<Outcome, Failure> {
        let (test, path) = (&self.options.test, self.folder.path().join("module.mlir"));
        // The path is an argument of the shell, so that it needs no quoting.
        let line = if test.contains("{}") {
            test.replace("{}", "\"$1\"")
        } else {
            format!("{} \"$1\"", test.trim_end())
        };
        // Ctrl-C does not reach another process group, so an endless loop there must end by itself.
        let cores = std::thread::available_parallelism().map_or(1, usize::from) as u64;
        let line =
            format!("ulimit -c 0; ulimit -t {} 2>/dev/null\n{line}", (self.timeout.as_secs() + 2) * cores);
        let mut command = Command::new("sh");
        command.args(["-c", &line, "sh"]).arg(&path).stdin(Stdio::null()).process_group(0);
        // The reproducers that a failing pass leaves then go when the folder does.
        command.env("TMPDIR", self.folder.path());
        let stop = |child: &mut Child| _ = kill_process_group(Pid::from_child(child), Signal::KILL);
        let outcome =
            std::fs::write(&path, text).and_then(|()| child::capture(&mut command, self.timeout, stop));
        Ok(outcome.map_err(|problem| error(format!("cannot run the command: {problem}")))?)
    }
}
