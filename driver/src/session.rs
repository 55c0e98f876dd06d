//! The steps that the commands share: reading a file into a module, and running a pipeline on it.

use crate::cli::{InputOptions, LibraryArguments, PipelineOptions, WatchOptions};
use crate::commands::rules;
use crate::reproducer::{self, Trail};
use crate::watch::Watch;
use crate::{plugin_file, report, upstream};
use std::io::{self, Read, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};
use terrace_ir::{Context, Diagnostic, Diagnostics, Location, Module, ParseOptions, SourceId, parse, verify};
use terrace_pipeline::{
    Backend, CodeOptions, Contents, Frontend, Input, Observer, OptLevel, PassInfo, PassManager, Pipeline,
    PipelineError, Registry, Request, stream_output,
};

/// Why a command stopped.
pub(crate) enum Failure {
    /// The input has errors.
    Input(Diagnostics),
    /// The command was called wrongly.
    Usage(Diagnostic),
}

impl<T: Into<Diagnostics>> From<T> for Failure {
    fn from(errors: T) -> Failure {
        Failure::Input(errors.into())
    }
}

pub(crate) fn error(message: impl Into<String>) -> Diagnostic {
    Diagnostic::error(Location::UNKNOWN, message)
}

/// A file that has been read, and what is to turn it into IR.
pub(crate) enum Loaded<'a> {
    Ir(SourceId, Range<usize>, Reading),
    Source(&'a dyn Frontend, Input),
    /// Source whose tests are to be run.
    Tests(&'a dyn Frontend, Input),
}

/// How to read IR.
#[derive(Clone, Copy)]
pub(crate) struct Reading {
    pub(crate) allow_unregistered: bool,
    with_mlir: bool,
}

/// What both pattern drivers trace under.
const PATTERNS_TOPIC: &str = "patterns";
const STANDARD_INPUT: &str = "<stdin>";

pub(crate) struct Session<'a> {
    pub(crate) registry: &'a Registry,
    pub(crate) cx: Context,
}

impl<'a> Session<'a> {
    pub(crate) fn load(&self, options: &InputOptions) -> Result<Loaded<'a>, Failure> {
        let path = options.file.as_path();
        let is_standard_input = path == "-";
        let extension = path.extension().and_then(|extension| extension.to_str()).unwrap_or_default();
        let bytes = match is_standard_input {
            true => {
                let mut bytes = Vec::new();
                std::io::stdin().read_to_end(&mut bytes).map(|_| bytes)
            }
            false => std::fs::read(path),
        };
        let bytes = bytes.map_err(|problem| error(format!("cannot read `{}`: {problem}", path.display())))?;
        let input = Input::new(if is_standard_input { Path::new(STANDARD_INPUT) } else { path }, bytes);
        let reading = Reading {
            allow_unregistered: options.allow_unregistered_dialect,
            with_mlir: options.read_with_mlir,
        };
        let name = input.path().display();
        let frontend: &dyn Frontend = match self.registry.find_frontend(extension) {
            Some(frontend) if reading.with_mlir => {
                let message = format!(
                    "--read-with-mlir is for IR, but `{name}` is for the {} front end",
                    frontend.name()
                );
                return Err(Failure::Usage(error(message)));
            }
            Some(frontend) => frontend,
            None if options.is_tested => {
                return Err(error(format!("`{name}` is not source code, so it has no tests")).into());
            }
            None if !upstream::is_bytecode(&input) => {
                let source = input.into_source(&self.cx)?;
                return Ok(Loaded::Ir(source, 0..self.cx.source(source).text().len(), reading));
            }
            None if !reading.with_mlir => {
                return Err(error(format!("`{name}` is MLIR bytecode"))
                    .with_help("pass --read-with-mlir to read it")
                    .into());
            }
            None if reading.allow_unregistered => &upstream::Bytecode { allow_unregistered: true },
            None => &upstream::Bytecode { allow_unregistered: false },
        };
        Ok(if options.is_tested { Loaded::Tests(frontend, input) } else { Loaded::Source(frontend, input) })
    }

    /// The verified IR of `input`.
    pub(crate) fn module(&self, input: &Loaded) -> Result<Module, Diagnostics> {
        self.cx.log().during("reading the input", || match input {
            Loaded::Ir(source, bytes, options) => self.parse(*source, bytes.clone(), *options),
            Loaded::Source(frontend, input) => {
                self.verified(*frontend, frontend.compile(&self.cx, input.clone())?)
            }
            Loaded::Tests(frontend, input) => {
                self.verified(*frontend, frontend.compile_tests(&self.cx, input.clone())?)
            }
        })
    }

    /// `input`, the files that its front end has read so far, and the files of rules and plugins.
    pub(crate) fn files_read(&self, input: &Path) -> Vec<PathBuf> {
        let read = self.cx.sources().filter(|source| !source.is_library()).map(|source| source.name().into());
        let flagged = rules::paths(self.registry).chain(plugin_file::paths(self.registry)).map(PathBuf::from);
        std::iter::once(input.to_owned()).chain(read).chain(flagged).collect()
    }

    fn parse(&self, source: SourceId, bytes: Range<usize>, reading: Reading) -> Result<Module, Diagnostics> {
        let mut options = ParseOptions::default();
        options.allow_unregistered = reading.allow_unregistered;
        if reading.with_mlir {
            let module = upstream::read_text(&self.cx, source, bytes, options)?;
            return verify(&module).map(|()| module);
        }
        let module = parse(&self.cx, source, bytes, options).map_err(|problem| {
            let problem = upstream::with_suggestion(&self.cx, problem);
            let name = self.cx.source(source).name();
            if name == STANDARD_INPUT || name.ends_with(".mlir") {
                return problem;
            }
            let endings: Vec<_> = self.registry.extensions().map(|ending| format!(".{ending}")).collect();
            let note = format!("the file was read as IR; source files end in {}", endings.join(" or "));
            problem.with_note(Location::UNKNOWN, note)
        })?;
        verify(&module).map(|()| module)
    }

    fn verified(&self, frontend: &dyn Frontend, module: Module) -> Result<Module, Diagnostics> {
        let note = format!("this is a fault of the {} front end", frontend.name());
        let blame = |error: Diagnostic| error.with_note(Location::UNKNOWN, &note);
        verify(&module).map_err(|errors| Diagnostics(errors.0.into_iter().map(blame).collect()))?;
        Ok(module)
    }

    /// Checks the names in `options`, before any input is read.
    pub(crate) fn request(
        &self,
        options: &PipelineOptions,
        target: Option<&str>,
    ) -> Result<Request, Failure> {
        let mut request = Request::default();
        let parse = |text: &String| Pipeline::parse(self.registry, &self.cx, text).map_err(Failure::Usage);
        let parse_all = |texts: &[String]| {
            let pipelines = texts.iter().map(parse).collect::<Result<Vec<_>, _>>()?;
            Ok::<Pipeline, Failure>(pipelines.iter().flat_map(Pipeline::steps).cloned().collect())
        };
        (request.passes, request.options) =
            (parse_all(&options.pass_pipeline)?, parse_all(&options.pass_options)?);
        request.target =
            target.map(|name| self.registry.find_target(name)).transpose().map_err(Failure::Usage)?.cloned();
        request.level = options.level.into();
        let own_name = |name: &String| self.registry.find_pass_info(name).map(|info| info.name().to_owned());
        let own_names =
            |names: &[String]| names.iter().map(own_name).collect::<Result<_, _>>().map_err(Failure::Usage);
        (request.disabled, request.preferred) =
            (own_names(&options.disable_pass)?, own_names(&options.prefer_pass)?);
        request.check(self.registry).map_err(Failure::Usage)?;
        Ok(request)
    }

    pub(crate) fn backend(&self, name: &str) -> Result<&'a dyn Backend, Failure> {
        let explain = |problem| match name {
            "llvm" => error("this terrace was built without LLVM")
                .with_help("build it with the Cargo feature `llvm`"),
            _ => problem,
        };
        self.registry.find_backend(name).map_err(explain).map_err(Failure::Usage)
    }

    pub(crate) fn code_options(&self, level: OptLevel, libraries: &LibraryArguments) -> CodeOptions {
        let mut options = CodeOptions::default();
        (options.level, options.functions) = (level, self.registry.functions().cloned().collect());
        (options.libraries, options.library_folders) = (libraries.names.clone(), libraries.folders.clone());
        options
    }

    /// Checks the names in `options`, and turns on the traces and remarks, some of which `request` must ask for.
    pub(crate) fn watch<'o>(
        &self,
        options: &'o WatchOptions,
        request: &mut Request,
    ) -> Result<Watch<'o>, Failure> {
        for name in options.mlir_print_ir_before.iter().chain(&options.mlir_print_ir_after) {
            self.registry.find_pass_info(name).map_err(Failure::Usage)?;
        }
        let topics = || self.registry.passes().map(PassInfo::name).chain([PATTERNS_TOPIC]);
        if let Some(name) = options.debug_only.iter().find(|name| !topics().any(|topic| topic == *name)) {
            let problem = error(format!("there is no topic called `{name}` to trace"))
                .with_help(format!("a topic is `{PATTERNS_TOPIC}`, or the name of a pass"));
            return Err(Failure::Usage(problem.suggesting(name, topics())));
        }
        let is_source = |ending: &str| ending == "mlir" || self.registry.find_frontend(ending).is_some();
        if let Some(path) = &options.report
            && path.extension().and_then(|ending| ending.to_str()).is_some_and(is_source)
        {
            let problem = error(format!("the report `{}` is named like a source file", path.display()));
            return Err(Failure::Usage(problem.with_help("end its name in .html")));
        }
        self.cx.log().trace_topics(&options.debug_only);
        if options.remarks || options.report.is_some() {
            self.cx.log().ask_for_remarks();
        }
        if options.report.is_some() {
            let explaining = Pipeline::parse(self.registry, &self.cx, report::PASS_OPTIONS)?;
            request.options = explaining.steps().iter().chain(request.options.steps()).cloned().collect();
        }
        Ok(Watch::new(options))
    }

    /// Runs `request` on what `read` gives. If a pass is at fault, this reads again to leave a reproducer.
    pub(crate) fn transform(
        &self,
        read: &dyn Fn() -> Result<Module, Diagnostics>,
        request: &Request,
        verify_each: bool,
        watch: &mut Watch,
    ) -> Result<Module, Diagnostics> {
        let (mut module, mut trail) = (watch.timed("Parser", read)?, Trail::default());
        let Err(failed) = self.run_passes(&mut module, request, verify_each, &mut [watch, &mut trail]) else {
            return Ok(module);
        };
        let path = watch.options.mlir_pass_pipeline_crash_reproducer.as_deref();
        if !(failed.is_fault || path.is_some()) || trail.is_empty() {
            return Err(failed.errors);
        }
        let reports = self.cx.take_reports();
        let (text, again) = reproducer::narrow(self.registry, read()?, trail);
        self.cx.take_reports();
        reports.into_iter().for_each(|report| self.cx.log().report(report));
        let Diagnostics(mut errors) = again.filter(|again| again.is_fault).unwrap_or(failed).errors;
        let hint = reproducer::save(
            &text,
            path,
            &(plugin_file::flags(self.registry) + &rules::flags(self.registry)),
        );
        let last = errors.pop().map(|last| last.with_note(Location::UNKNOWN, hint));
        Err(Diagnostics(errors.into_iter().chain(last).collect()))
    }

    pub(crate) fn run_passes(
        &self,
        module: &mut Module,
        request: &Request,
        verify_each: bool,
        observers: &mut [&mut dyn Observer],
    ) -> Result<(), PipelineError> {
        let manager = PassManager::new(self.registry).verify_each(verify_each);
        observers
            .iter_mut()
            .fold(manager, |manager, observer| manager.observer(*observer))
            .run(request, module)
    }
}

pub(crate) fn write_text(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), Failure> {
    let problem = |problem| error(format!("cannot write `{}`: {problem}", path.display())).into();
    stream_output(path, Contents::Text, write).map_err(problem)
}

pub(crate) fn temporary_folder() -> Result<tempfile::TempDir, Diagnostic> {
    let folder = tempfile::Builder::new().prefix("terrace-").tempdir();
    folder.map_err(|problem| error(format!("cannot make a temporary folder: {problem}")))
}
