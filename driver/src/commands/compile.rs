//! `run` and `build`: lower a program to a back end's target, and hand it over.

use crate::cli::{Build, CodeArguments, InputOptions, PipelineOptions, Run, WatchOptions};
use crate::report;
use crate::session::{Failure, Session, check_output_differs};
use std::process::ExitCode;
use terrace_ir::Module;
use terrace_pipeline::{Backend, CodeOptions};

pub(super) fn run(session: &Session, run: Run) -> Result<ExitCode, Failure> {
    let (backend, module, options) = lower(session, &run.input, &run.code, &run.pipeline, &run.watch)?;
    let arguments: Vec<_> = std::iter::once(run.input.file.into_os_string()).chain(run.args).collect();
    // The system keeps the low byte of a status.
    Ok(ExitCode::from(backend.run(&module, &options, &arguments)? as u8))
}

pub(super) fn build(session: &Session, build: &Build) -> Result<(), Failure> {
    check_output_differs(&build.input.file, &build.output)?;
    let (backend, module, options) =
        lower(session, &build.input, &build.code, &build.pipeline, &build.watch)?;
    Ok(backend.build(&module, &options, build.emit.into(), &build.output)?)
}

fn lower<'a>(
    session: &Session<'a>,
    input: &InputOptions,
    code: &CodeArguments,
    pipeline: &PipelineOptions,
    watch: &WatchOptions,
) -> Result<(&'a dyn Backend, Module, CodeOptions), Failure> {
    let backend = session.registry.find_backend(&code.backend).map_err(Failure::Usage)?;
    let request = session.request(pipeline, Some(backend.target()))?;
    let (mut watch, verify_each) = (session.watch(watch)?, pipeline.verify_each.unwrap_or(false));
    let input = watch.timed("Parser", || session.load(input))?;
    let module = session.transform(&|| session.module(&input), &request, verify_each, &mut watch)?;
    watch.finish();
    report::show(&session.cx, &session.cx.take_reports());
    let mut options = CodeOptions::default();
    (options.level, options.gc_stress) = (request.level, code.gc_stress);
    options.functions = session.registry.functions().cloned().collect();
    Ok((backend, module, options))
}
