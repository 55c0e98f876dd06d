//! One run of a program. It is lowered here, and run by a second process, which wrong code may well bring down.

use crate::child::{self, Outcome};
use crate::cli::{InputOptions, Parity, RunLowered};
use crate::failure::{Failure, error};
use crate::files::{cannot_read, temporary_folder};
use crate::session::Session;
use std::fs::{self, File};
use std::path::Path;
use std::process::{ExitCode, Stdio};
use std::{fmt, io};
use tempfile::TempDir;
use terrace_ir::{Diagnostics, Module, PrintOptions};
use terrace_pipeline::{Backend, Observer, OptLevel, Pipeline, Request};

/// What the program did, or why it could not be compiled.
pub(super) type Attempt = Result<Outcome, Diagnostics>;

/// How a program is compiled and run.
pub(super) struct Setting<'a> {
    pub(super) backend: &'a dyn Backend,
    request: Request,
}

impl<'a> Setting<'a> {
    pub(super) fn new(backend: &'a dyn Backend, level: OptLevel, request: &Request) -> Setting<'a> {
        let mut request = request.clone();
        request.level = level;
        Setting { backend, request }
    }

    /// The same back end, with only the passes that it needs.
    pub(super) fn plain(&self) -> Setting<'a> {
        let mut plain = Setting::new(self.backend, OptLevel::O0, &self.request);
        (plain.request.passes, plain.request.preferred) = (Pipeline::default(), Vec::new());
        plain
    }

    pub(super) fn is_plain(&self) -> bool {
        self.request.level == OptLevel::O0
            && self.request.passes.steps().is_empty()
            && self.request.preferred.is_empty()
    }
}

impl fmt::Display for Setting<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} -O{}", self.backend.name(), self.request.level as u8)?;
        let named: Vec<String> = self.request.passes.steps().iter().map(ToString::to_string).collect();
        let chosen = [named, self.request.preferred.clone()].concat();
        if chosen.is_empty() { Ok(()) } else { write!(f, " with {}", chosen.join(",")) }
    }
}

pub(super) struct Runner<'a> {
    session: &'a Session<'a>,
    options: &'a Parity,
    folder: TempDir,
}

impl<'a> Runner<'a> {
    pub(super) fn new(session: &'a Session<'a>, options: &'a Parity) -> Result<Self, Failure> {
        Ok(Runner { session, options, folder: temporary_folder()? })
    }

    pub(super) fn run(&self, module: &Module, setting: &Setting) -> Result<Attempt, Failure> {
        let lowered = match self.lower(module, setting, &mut []) {
            Ok(lowered) => lowered,
            Err(errors) => return Ok(Err(errors)),
        };
        let input = match &self.options.stdin {
            Some(path) => File::open(path).map_err(|problem| cannot_read(path, problem))?.into(),
            None => Stdio::null(),
        };
        let attempt = self
            .session
            .cx
            .log()
            .during(&format!("running on {setting}"), || self.start(&lowered, setting, input));
        Ok(attempt.map_err(|problem| error(format!("cannot run the program: {problem}")))?)
    }

    pub(super) fn lower(
        &self,
        module: &Module,
        setting: &Setting,
        observers: &mut [&mut dyn Observer],
    ) -> Result<Module, Diagnostics> {
        let (mut request, mut module) = (setting.request.clone(), module.clone());
        request.target = Some(self.session.registry.find_target(setting.backend.target())?.clone());
        let verify_each = self.options.pipeline.verify_each.unwrap_or(self.options.each_pass);
        let outcome = self.session.run_passes(&mut module, &request, verify_each, observers);
        // Each run would repeat the warnings.
        self.session.cx.take_reports();
        outcome.map(|()| module).map_err(|failure| failure.errors)
    }

    fn start(&self, lowered: &Module, setting: &Setting, input: Stdio) -> io::Result<Attempt> {
        let [file, refusal] = ["lowered.mlir", "refusal"].map(|name| self.folder.path().join(name));
        let mut print = PrintOptions::default();
        print.locations = true;
        fs::write(&file, lowered.print(print))?;
        fs::write(&refusal, "")?;
        let mut command = child::own_command()?;
        command
            .arg("run-lowered")
            .arg(&file)
            .arg(setting.backend.name())
            .arg((setting.request.level as u8).to_string());
        let libraries = &self.options.libraries;
        command.args(libraries.names.iter().map(|name| format!("-l={name}")));
        for folder in &libraries.folders {
            // With `./` before it, a relative path cannot be taken for a flag.
            command.arg("-L").arg(Path::new(".").join(folder));
        }
        command.arg(&refusal).arg("--").arg(&self.options.input.file).args(&self.options.args).stdin(input);
        let outcome = child::capture(&mut command, self.options.timeout, |child| _ = child.kill())?;
        let reason = fs::read_to_string(&refusal)?;
        Ok(if reason.is_empty() { Ok(outcome) } else { Err(error(reason).into()) })
    }
}

/// The second process. It runs no passes.
pub(in crate::commands) fn run_lowered(session: &Session, run: &RunLowered) -> Result<ExitCode, Failure> {
    let input = InputOptions {
        is_tested: false,
        file: run.file.clone(),
        allow_unregistered_dialect: true,
        read_with_mlir: false,
    };
    let (backend, input) = (session.backend(&run.backend)?, session.load(&input)?);
    let options = session.code_options(run.level.into(), &run.libraries);
    let status = session.module(&input).and_then(|module| backend.run(&module, &options, &run.args));
    let status = status.inspect_err(|Diagnostics(errors)| {
        _ = fs::write(
            &run.refusal,
            errors.first().map_or("the back end refused it", |first| first.message()),
        );
    })?;
    Ok(ExitCode::from(status as u8))
}
