//! `run` and `build`: lower a program to a back end's target, and hand it over.

use super::depfile;
use super::header::Header;
use crate::cli::{Build, CodeArguments, InputOptions, PipelineOptions, Run, WatchOptions};
use crate::diagnostics;
use crate::failure::{Failure, error};
use crate::files::write_text;
use crate::outputs::check_distinct;
use crate::session::Session;
use std::path::Path;
use std::process::ExitCode;
use terrace_ir::Module;
use terrace_pipeline::{Backend, CodeOptions, Limits};

pub(super) fn run(session: &Session, run: Run) -> Result<ExitCode, Failure> {
    let limits = Limits::from(&run.limits);
    let has_limits = limits != Limits::default();
    let default = if has_limits || !cfg!(feature = "llvm") { "vm" } else { "llvm" };
    let backend = session.backend(run.code.backend.as_deref().unwrap_or(default))?;
    if has_limits && !backend.enforces_limits() {
        let problem = error(format!("the {} back end has no limits on steps, depth or heap", backend.name()));
        return Err(Failure::Usage(problem.with_help("use --backend=vm")));
    }
    let outputs = [("program's output", Some(Path::new("-")))];
    let (module, mut options) =
        lower(session, backend, &run.input, &run.code, &run.pipeline, &run.watch, &outputs)?;
    options.limits = limits;
    let arguments: Vec<_> = std::iter::once(run.input.file.into_os_string()).chain(run.args).collect();
    // The system keeps the low byte of a status.
    Ok(ExitCode::from(backend.run(&module, &options, &arguments)? as u8))
}

pub(super) fn build(session: &Session, build: &Build) -> Result<(), Failure> {
    let outputs = [("output", Some(&*build.output)), ("depfile", build.depfile.as_deref())];
    let backend = session.backend(build.code.backend.as_deref().unwrap_or("llvm"))?;
    if !backend.builds_files() {
        return Err(Failure::Usage(error(format!("the {} back end cannot build files", backend.name()))));
    }
    session.cx.set_source_folder(build.input.file.parent().unwrap_or(Path::new("")));
    let (module, mut options) =
        lower(session, backend, &build.input, &build.code, &build.pipeline, &build.watch, &outputs)?;
    options.debug_info = build.debug_info;
    let header = Header::of(&module, build)?;
    let rest =
        [("report", build.watch.report.as_deref()), ("header", header.as_ref().map(|header| &*header.path))];
    check_distinct(&session.files_read(&build.input.file), &[outputs, rest].concat())?;
    if let Some(path) = &build.depfile {
        let rule = depfile::rule(session, build)?;
        write_text(path, |output| output.write_all(&rule))?;
    }
    backend.build(&module, &options, build.emit.into(), &build.output)?;
    header.map_or(Ok(()), Header::write)
}

fn lower(
    session: &Session,
    backend: &dyn Backend,
    input: &InputOptions,
    code: &CodeArguments,
    pipeline: &PipelineOptions,
    watch: &WatchOptions,
    outputs: &[(&str, Option<&Path>)],
) -> Result<(Module, CodeOptions), Failure> {
    let mut request = session.request(pipeline, Some(backend.target()))?;
    let mut options = session.code_options(request.level, &code.libraries);
    options.gc_stress = code.gc_stress;
    options.target_cpu.clone_from(&code.target_cpu);
    backend.check_options(&options).map_err(Failure::Usage)?;
    let (mut watch, verify_each) =
        (session.watch(watch, &mut request)?, pipeline.verify_each.unwrap_or(false));
    let loaded = watch.timed("Parser", || session.load(input))?;
    let outcome = session.transform(&|| session.module(&loaded), &request, verify_each, &mut watch);
    let report = ("report", watch.options.report.as_deref());
    check_distinct(&session.files_read(&input.file), &[outputs, &[report]].concat())?;
    watch.write_report(&input.file, &outcome, &session.cx)?;
    let module = outcome?;
    watch.finish();
    diagnostics::show(&session.cx, &session.cx.take_reports());
    Ok((module, options))
}
