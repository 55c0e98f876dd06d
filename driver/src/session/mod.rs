//! The steps that the commands share. This file runs a pipeline.

mod input;
mod options;

pub(crate) use input::Loaded;

use crate::reproducer::{self, Trail};
use crate::watch::Watch;
use terrace_ir::{Context, Diagnostics, Location, Module};
use terrace_pipeline::{Observer, PassManager, PipelineError, Registry, Request};

pub(crate) struct Session<'a> {
    pub(crate) registry: &'a Registry,
    pub(crate) cx: Context,
}

impl Session<'_> {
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
        let hint = reproducer::save(&text, path, self.registry);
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
