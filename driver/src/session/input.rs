//! Reading a file into a module.

use super::Session;
use crate::cli::InputOptions;
use crate::commands::rules;
use crate::failure::{Failure, error};
use crate::files::cannot_read;
use crate::{plugin_file, upstream};
use std::io::Read;
use std::ops::Range;
use std::path::{Path, PathBuf};
use terrace_ir::{Diagnostic, Diagnostics, Location, Module, ParseOptions, SourceId, parse, verify};
use terrace_pipeline::{Frontend, Input};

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

const STANDARD_INPUT: &str = "<stdin>";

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
        let bytes = bytes.map_err(|problem| cannot_read(path, problem))?;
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
        verify(&module).map_err(|errors| Diagnostics(errors.into_iter().map(blame).collect()))?;
        Ok(module)
    }
}
