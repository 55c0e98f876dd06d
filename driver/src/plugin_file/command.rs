//! A pass that is an outside command, from IR on its standard input to IR on its standard output.

use crate::failure::error;
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use terrace_ir::{
    Context, Diagnostic, Diagnostics, Location, Module, ParseOptions, PrintOptions, parse, verify,
};
use terrace_pipeline::{Input, Pass, PassContext, PassInfo};

/// The end of a long standard error tells the most.
const MAX_LINES_SHOWN: usize = 40;

pub(super) struct CommandPass {
    pub(super) info: PassInfo,
    /// The program, and its arguments.
    pub(super) words: Vec<String>,
    /// Where the command runs.
    pub(super) folder: PathBuf,
    pub(super) print: PrintOptions,
}

impl Pass for CommandPass {
    fn info(&self) -> PassInfo {
        self.info.clone()
    }

    fn run(&self, module: &mut Module, _: &PassContext) -> Result<(), Diagnostics> {
        let (output, has_read_all) =
            self.execute(&module.print(self.print)).map_err(|problem| self.cannot_run(&problem))?;
        let problem = if !output.status.success() {
            format!("ended with {}", output.status)
        } else if !has_read_all {
            "ended without reading all of its standard input".to_owned()
        } else if output.stdout.trim_ascii().is_empty() {
            "wrote nothing to its standard output".to_owned()
        } else {
            // If standard error is closed, there is nobody left to tell.
            _ = io::stderr().write_all(&output.stderr);
            *module = self.read(module, output.stdout).map_err(|errors| self.blame(errors))?;
            return Ok(());
        };
        let failure =
            error(format!("the pass {} failed: `{}` {problem}", self.info.name(), self.command_line()));
        Err(with_standard_error(failure, &output.stderr).into())
    }
}

impl CommandPass {
    fn command_line(&self) -> String {
        shlex::try_join(self.words.iter().map(String::as_str)).unwrap_or_else(|_| self.words.join(" "))
    }

    /// Also tells whether the command read all of `input`.
    fn execute(&self, input: &str) -> io::Result<(Output, bool)> {
        let program = Path::new(&self.words[0]);
        let is_path = program.components().count() > 1;
        // We keep the reading end open. So a command that stops reading neither blocks the writer nor breaks its
        // pipe, and is found out whatever the size of the module.
        let (mut reader, mut writer) = io::pipe()?;
        let child = Command::new(if is_path { self.folder.join(program) } else { program.to_owned() })
            .args(&self.words[1..])
            .current_dir(&self.folder)
            .stdin(reader.try_clone()?)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()?;
        std::thread::scope(|scope| {
            scope.spawn(move || writer.write_all(input.as_bytes()));
            let (output, mut unread) = (child.wait_with_output(), Vec::new());
            reader.read_to_end(&mut unread)?;
            Ok((output?, unread.trim_ascii().is_empty()))
        })
    }

    fn cannot_run(&self, problem: &io::Error) -> Diagnostic {
        let (name, program) = (self.info.name(), &self.words[0]);
        let help = match problem.kind() {
            ErrorKind::NotFound if program.contains('/') && self.folder.join(program).is_file() => {
                "the interpreter that its first line names is missing".to_owned()
            }
            ErrorKind::NotFound if program.contains(' ') => {
                "no shell is used; give each word as a string of its own".to_owned()
            }
            ErrorKind::NotFound if program.contains('/') => {
                format!("it was looked for from `{}`", self.folder.display())
            }
            ErrorKind::NotFound => {
                format!("it was looked for on PATH; for one beside the plugin file, write `./{program}`")
            }
            _ => "it must be an executable file; or put its interpreter before it".to_owned(),
        };
        error(format!("the pass {name} cannot run `{program}`: {problem}")).with_help(help)
    }

    fn read(&self, cx: &Context, output: Vec<u8>) -> Result<Module, Diagnostics> {
        let source = Input::new(format!("<output of {}>", self.info.name()), output)
            .into_source(cx)
            .map_err(|problem| {
                // Its advice is about saving a file.
                Diagnostic::error(problem.location(), problem.message())
            })?;
        let mut options = ParseOptions::default();
        // The pass manager refuses what the pass is not declared to introduce.
        (options.allow_unregistered, options.resolve_locations) = (true, true);
        let module = parse(cx, source, 0..cx.source(source).text().len(), options)?;
        verify(&module).map(|()| module)
    }

    fn blame(&self, Diagnostics(errors): Diagnostics) -> Diagnostics {
        let note =
            format!("this is in what `{}` wrote for the pass {}", self.command_line(), self.info.name());
        Diagnostics(errors.into_iter().map(|error| error.with_note(Location::UNKNOWN, &note)).collect())
    }
}

fn with_standard_error(failure: Diagnostic, bytes: &[u8]) -> Diagnostic {
    let text = String::from_utf8_lossy(bytes);
    let lines: Vec<&str> = text.trim_end().lines().collect();
    let skipped = lines.len().saturating_sub(MAX_LINES_SHOWN);
    let heading = if skipped == 0 { "its standard error was" } else { "its standard error ended with" };
    match lines.is_empty() {
        true => failure,
        false => failure.with_note(Location::UNKNOWN, format!("{heading}:\n{}", lines[skipped..].join("\n"))),
    }
}
