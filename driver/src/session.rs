//! The steps that the commands share: reading a file into a module, and running a pipeline on it.

use crate::cli::{InputOptions, PipelineOptions};
use std::io::Read;
use std::ops::Range;
use std::path::Path;
use terrace_ir::{Context, Diagnostic, Diagnostics, Location, Module, ParseOptions, SourceId, parse, verify};
use terrace_pipeline::{Frontend, Input, Inventory, PassManager, Registry, Request, schedule};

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
    Ir(SourceId),
    Source(&'a dyn Frontend, Input),
}

pub(crate) struct Session<'a> {
    pub(crate) registry: &'a Registry,
    pub(crate) cx: Context,
}

impl<'a> Session<'a> {
    pub(crate) fn load(&self, path: &Path) -> Result<Loaded<'a>, Failure> {
        let is_standard_input = path == "-";
        let extension = path.extension().and_then(|extension| extension.to_str()).unwrap_or_default();
        let frontend = self.registry.find_frontend(extension);
        let bytes = match is_standard_input {
            true => {
                let mut bytes = Vec::new();
                std::io::stdin().read_to_end(&mut bytes).map(|_| bytes)
            }
            false => std::fs::read(path),
        };
        let bytes = bytes.map_err(|problem| error(format!("cannot read `{}`: {problem}", path.display())))?;
        let input = Input::new(if is_standard_input { Path::new("<stdin>") } else { path }, bytes);
        Ok(match frontend {
            Some(frontend) => Loaded::Source(frontend, input),
            None => Loaded::Ir(input.into_source(&self.cx)?),
        })
    }

    pub(crate) fn parse(
        &self,
        source: SourceId,
        bytes: Range<usize>,
        input: &InputOptions,
    ) -> Result<Module, Diagnostics> {
        let mut options = ParseOptions::default();
        options.allow_unregistered = input.allow_unregistered_dialect;
        let module = parse(&self.cx, source, bytes, options).map_err(|problem| {
            if input.file == Path::new("-") || input.file.extension().is_some_and(|ending| ending == "mlir") {
                return problem;
            }
            let endings: Vec<_> = self.registry.extensions().map(|ending| format!(".{ending}")).collect();
            let note = format!("the file was read as IR; source files end in {}", endings.join(" or "));
            problem.with_note(Location::UNKNOWN, note)
        })?;
        verify(&module).map(|()| module)
    }

    pub(crate) fn compile(&self, frontend: &dyn Frontend, input: Input) -> Result<Module, Diagnostics> {
        let module = frontend.compile(&self.cx, input)?;
        let blame = |error: Diagnostic| {
            error
                .with_note(Location::UNKNOWN, format!("this is a fault of the {} front end", frontend.name()))
        };
        verify(&module).map_err(|errors| Diagnostics(errors.0.into_iter().map(blame).collect()))?;
        Ok(module)
    }

    /// The verified IR of the input file.
    pub(crate) fn read(&self, input: &InputOptions) -> Result<Module, Failure> {
        Ok(match self.load(&input.file)? {
            Loaded::Ir(source) => self.parse(source, 0..self.cx.source(source).text().len(), input)?,
            Loaded::Source(frontend, input) => self.compile(frontend, input)?,
        })
    }

    /// Checks the names in `options`, before any input is read.
    pub(crate) fn request(
        &self,
        options: &PipelineOptions,
        target: Option<&str>,
    ) -> Result<Request, Failure> {
        let mut request = Request::default();
        request.passes = options
            .pass_pipeline
            .iter()
            .map(|name| name.trim().to_owned())
            .filter(|name| !name.is_empty())
            .collect();
        request
            .passes
            .iter()
            .try_for_each(|name| self.registry.find_pass_info(name).map(drop))
            .map_err(Failure::Usage)?;
        request.target =
            target.map(|name| self.registry.find_target(name)).transpose().map_err(Failure::Usage)?.cloned();
        request.level = options.level.into();
        Ok(request)
    }

    pub(crate) fn transform(
        &self,
        module: &mut Module,
        request: &Request,
        verify_each: bool,
    ) -> Result<(), Diagnostics> {
        let present = if request.target.is_some() { Inventory::of(module) } else { Inventory::default() };
        let mut manager = PassManager::default();
        manager.verify_each = verify_each;
        manager.run(&schedule(self.registry, &present, request)?, module)
    }
}

/// Refuses an `output` that is the input file, which writing it would destroy.
pub(crate) fn check_output_differs(input: &Path, output: &Path) -> Result<(), Failure> {
    match (input.canonicalize(), output.canonicalize()) {
        (Ok(input), Ok(same)) if input == same && input.is_file() => {
            Err(Failure::Usage(error(format!("the output `{}` is the input file", output.display()))))
        }
        _ => Ok(()),
    }
}
