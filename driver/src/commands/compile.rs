//! `run` and `build`: lower a program to a back end's target, and hand it over.

use super::header::Header;
use crate::cli::{Build, CodeArguments, InputOptions, PipelineOptions, Run, WatchOptions};
use crate::report;
use crate::session::{Failure, Session, check_output_differs, error};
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
    let (module, mut options) = lower(session, backend, &run.input, &run.code, &run.pipeline, &run.watch)?;
    options.limits = limits;
    let arguments: Vec<_> = std::iter::once(run.input.file.into_os_string()).chain(run.args).collect();
    // The system keeps the low byte of a status.
    Ok(ExitCode::from(backend.run(&module, &options, &arguments)? as u8))
}

pub(super) fn build(session: &Session, build: &Build) -> Result<(), Failure> {
    check_output_differs(&build.input.file, &build.output)?;
    let backend = session.backend(build.code.backend.as_deref().unwrap_or("llvm"))?;
    let (module, mut options) =
        lower(session, backend, &build.input, &build.code, &build.pipeline, &build.watch)?;
    options.debug_info = build.debug_info;
    let header = Header::of(&module, build)?;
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
) -> Result<(Module, CodeOptions), Failure> {
    let request = session.request(pipeline, Some(backend.target()))?;
    let mut options = session.code_options(request.level, &code.libraries);
    options.gc_stress = code.gc_stress;
    options.target_cpu.clone_from(&code.target_cpu);
    backend.check_options(&options).map_err(Failure::Usage)?;
    let (mut watch, verify_each) = (session.watch(watch)?, pipeline.verify_each.unwrap_or(false));
    let input = watch.timed("Parser", || session.load(input))?;
    let module = session.transform(&|| session.module(&input), &request, verify_each, &mut watch)?;
    watch.finish();
    report::show(&session.cx, &session.cx.take_reports());
    Ok((module, options))
}
