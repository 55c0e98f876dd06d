//! `run` and `build`: lower a program to a back end's target, and hand it over.

use crate::cli::{Build, CodeArguments, InputOptions, PipelineOptions, Run};
use crate::session::{Failure, Session, check_output_differs};
use std::process::ExitCode;
use terrace_ir::Module;
use terrace_pipeline::{Backend, CodeOptions};

pub(super) fn run(session: &Session, run: Run) -> Result<ExitCode, Failure> {
    let (backend, module, options) = lower(session, &run.input, &run.code, &run.pipeline)?;
    let arguments: Vec<_> = std::iter::once(run.input.file.into_os_string()).chain(run.args).collect();
    // The system keeps the low byte of a status.
    Ok(ExitCode::from(backend.run(&module, &options, &arguments)? as u8))
}

pub(super) fn build(session: &Session, build: &Build) -> Result<(), Failure> {
    check_output_differs(&build.input.file, &build.output)?;
    let (backend, module, options) = lower(session, &build.input, &build.code, &build.pipeline)?;
    Ok(backend.build(&module, &options, build.emit.into(), &build.output)?)
}

fn lower<'a>(
    session: &Session<'a>,
    input: &InputOptions,
    code: &CodeArguments,
    pipeline: &PipelineOptions,
) -> Result<(&'a dyn Backend, Module, CodeOptions), Failure> {
    let backend = session.registry.find_backend(&code.backend).map_err(Failure::Usage)?;
    let request = session.request(pipeline, Some(backend.target()))?;
    let mut module = session.read(input)?;
    session.transform(&mut module, &request, pipeline.verify_each.unwrap_or(false))?;
    let mut options = CodeOptions::default();
    (options.level, options.gc_stress) = (request.level, code.gc_stress);
    Ok((backend, module, options))
}
