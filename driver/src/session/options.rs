//! From flags to what the pass manager and the back ends take.

use super::Session;
use crate::cli::{LibraryArguments, PipelineOptions, WatchOptions};
use crate::failure::{Failure, error};
use crate::report;
use crate::watch::Watch;
use terrace_pipeline::{Backend, CodeOptions, OptLevel, PassInfo, Pipeline, Request};

/// What both pattern drivers trace under.
const PATTERNS_TOPIC: &str = "patterns";

impl<'a> Session<'a> {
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
}
