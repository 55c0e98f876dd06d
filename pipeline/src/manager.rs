//! Runs pipelines, and holds each pass to its declaration.

use crate::declaration::Foresight;
use crate::rewrite::key;
use crate::schedule::{Progress, check_reaches, derive};
use crate::steps::{MODULE, Reason};
use crate::{Inventory, Kinds, PassContext, PassInfo, Registry, Request, Step, Target};
use rustc_hash::FxHashSet;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};
use terrace_ir::{Context, Diagnostic, Diagnostics, Location, Module, traits, verify};

/// Each new plan follows a pass that added what it could not name. Past this many, such passes are in a loop.
const MAX_PLANS: usize = 32;

/// Watches a [`PassManager`] work.
pub trait Observer {
    /// Called before a pass runs.
    fn before(&mut self, _step: &Step, _module: &Module) {}

    /// Called once a pass has run for `elapsed`, and its result has been checked.
    fn after(&mut self, _step: &Step, _module: &Module, _elapsed: Duration) {}

    /// Called instead of `after` if the pass gave an error or a result that was refused, but did not panic. The
    /// module may not verify.
    fn failed(&mut self, _step: &Step, _module: &Module) {}
}

/// Why a pipeline stopped. The module may be half converted, or worse, and is of no more use.
#[derive(Debug)]
#[non_exhaustive]
pub struct PipelineError {
    /// What to tell the user.
    pub errors: Diagnostics,
    /// Whether a pass is to blame, rather than the input: it panicked, broke the IR or broke its declaration.
    pub is_fault: bool,
}

impl From<Diagnostics> for PipelineError {
    fn from(errors: Diagnostics) -> Self {
        PipelineError { errors, is_fault: false }
    }
}

fn fault(errors: impl Into<Diagnostics>) -> PipelineError {
    PipelineError { errors: errors.into(), is_fault: true }
}

/// What a module holds. It is found out only when asked, as most optimisations run whatever that is.
#[derive(Default)]
struct Present(Option<Inventory>);

impl Present {
    fn of(&mut self, module: &Module) -> &Inventory {
        self.0.get_or_insert_with(|| Inventory::of(module))
    }

    fn has_any(&mut self, kinds: &Kinds, module: &Module) -> bool {
        !kinds.is_empty() && self.of(module).kinds().any(|kind| kinds.contains(kind))
    }

    /// The same, where the answer is most likely yes, which the first few ops may show.
    fn has_any_expected(&mut self, kinds: &Kinds, module: &Module) -> bool {
        let mut seen = FxHashSet::default();
        let bodies = module.top_level().filter_map(|op| op.body(module)).chain([&**module]);
        let mut ops = bodies.flat_map(|body| body.walk().map(move |op| (op, body)));
        (self.0.is_none()
            && ops.any(|(op, body)| seen.insert(key(op.def(body))) && kinds.contains(op.name(body))))
            || self.has_any(kinds, module)
    }
}

/// Runs passes.
pub struct PassManager<'a> {
    registry: &'a Registry,
    verify_each: bool,
    observers: Vec<&'a mut dyn Observer>,
}

impl<'a> PassManager<'a> {
    /// A manager that verifies the module after each pass.
    pub fn new(registry: &'a Registry) -> Self {
        PassManager { registry, verify_each: true, observers: Vec::new() }
    }

    /// With `false`, the module is verified only after the last pass, and the optimisations that the scheduler
    /// places are not held to their declarations.
    pub fn verify_each(self, verify_each: bool) -> Self {
        PassManager { verify_each, ..self }
    }

    /// Adds an observer.
    pub fn observer(mut self, observer: &'a mut dyn Observer) -> Self {
        self.observers.push(observer);
        self
    }

    /// Runs the request's passes on `module`, which must verify, and then those that reach its target.
    pub fn run(&mut self, request: &Request, module: &mut Module) -> Result<(), PipelineError> {
        if request.passes.steps().is_empty() && request.target.is_none() {
            return Ok(());
        }
        let present = &mut Present::default();
        if let Some(target) = request.target.as_ref().filter(|_| request.is_complete) {
            check_reaches(self.registry, present.of(module), request, target)?;
        }
        request.named_passes().steps().iter().try_for_each(|step| self.step(step, module, present))?;
        if let Some(target) = &request.target {
            if !request.is_complete {
                self.lower(request, target, module, present)?;
            }
            let problem =
                |kind: &str| format!("the pipeline left '{kind}', which the target {} lacks", target.name());
            present.of(module).errors(|kind| (!target.legal().contains(kind)).then(|| problem(kind)))?;
        }
        if self.verify_each {
            return Ok(());
        }
        let note = "a pass left the IR like this; --verify-each names it";
        guarded("the verifier", || verify(module).map_err(|errors| fault(with_note(errors, note))))
    }

    /// Follows the derived plan for as long as the module holds only what that plan expects.
    fn lower(
        &mut self,
        request: &Request,
        target: &Target,
        module: &mut Module,
        present: &mut Present,
    ) -> Result<(), PipelineError> {
        let (mut progress, mut last) = (Progress::default(), String::new());
        'plans: for _ in 0..MAX_PLANS {
            let mut plan =
                derive(self.registry, present.of(module), request, target, &progress)?.into_iter().peekable();
            while let Some(planned) = plan.next() {
                if has_work(&planned.step, present, module) {
                    self.step(&planned.step, module, present)?;
                    last.clone_from(&planned.step.info().name);
                }
                let stage_goes_on =
                    plan.peek().is_some_and(|next| matches!(next.step.reason, Reason::Optimizes(_)));
                if !stage_goes_on && !present.of(module).kinds().all(|kind| planned.expected.contains(kind)) {
                    progress = planned.progress;
                    continue 'plans;
                }
            }
            return Ok(());
        }
        let message = format!("the pass {last} keeps adding ops that need lowering again");
        Err(fault(Diagnostic::error(Location::UNKNOWN, message)))
    }

    fn step(&mut self, step: &Step, module: &mut Module, present: &mut Present) -> Result<(), PipelineError> {
        let (info, name) = (step.info(), step.info().name());
        let problem = |kind: &str| format!("the pass {name} cannot run until '{kind}' has been lowered");
        let is_checked = self.verify_each || !matches!(step.reason, Reason::Optimizes(_));
        let before =
            present.0.take().or_else(|| is_checked.then(|| Inventory::of(module))).filter(|_| is_checked);
        if let Some(before) = &before {
            before.errors(|kind| info.declared.needs_absent.contains(kind).then(|| problem(kind)))?;
        }
        self.observers.iter_mut().for_each(|observer| observer.before(step, module));
        let mut run = || {
            let (start, kept) = (Instant::now(), &info.declared.keeps);
            module.keep_analyses(kept);
            let (log_owner, cx) = (Context::clone(module), PassContext { registry: self.registry, step });
            log_owner.log().during(name, || run_nested(&cx, &step.nesting, module))?;
            module.keep_analyses(&[]);
            let elapsed = start.elapsed();
            if self.verify_each {
                check_result(info, module)?;
            }
            module.compact();
            let Some(before) = &before else { return Ok(elapsed) };
            check_declaration(step, before, present.of(module), module).map(|()| elapsed).map_err(fault)
        };
        let elapsed = guarded(&format!("the pass {name}"), || Ok(run()))?.inspect_err(|_| {
            // The pass's error matters more than what a broken module does to an observer.
            _ = guarded("an observer", || {
                self.observers.iter_mut().for_each(|observer| observer.failed(step, module));
                Ok(())
            });
        })?;
        self.observers.iter_mut().for_each(|observer| observer.after(step, module, elapsed));
        Ok(())
    }
}

/// A plan allows for all that may be there. This asks about what is.
fn has_work(step: &Step, present: &mut Present, module: &Module) -> bool {
    let declared = &step.info().declared;
    match step.reason {
        Reason::Optimizes(_) => {
            !present.has_any(&declared.needs_absent, module)
                && (declared.needs_present.is_empty()
                    || present.has_any_expected(&declared.needs_present, module))
        }
        _ => present.has_any(&declared.removes, module),
    }
}

fn run_nested(cx: &PassContext, nesting: &[String], module: &mut Module) -> Result<(), Diagnostics> {
    match nesting.split_first() {
        Some((kind, inner)) if kind == MODULE => {
            module.edit_nested_modules(|nested| run_nested(cx, inner, nested))
        }
        _ => cx.step.pass.pass.run(module, cx),
    }
}

/// Turns a panic in `work` into an error that blames `culprit`.
fn guarded<T>(culprit: &str, work: impl FnOnce() -> Result<T, PipelineError>) -> Result<T, PipelineError> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|payload| {
        let text =
            payload.downcast_ref::<String>().map(String::as_str).or(payload.downcast_ref::<&str>().copied());
        let message = format!("{culprit} panicked: {}", text.unwrap_or("it gave no message"));
        Err(fault(Diagnostic::error(Location::UNKNOWN, message)))
    })
}

fn with_note(Diagnostics(errors): Diagnostics, note: &str) -> Diagnostics {
    Diagnostics(errors.into_iter().map(|error| error.with_note(Location::UNKNOWN, note)).collect())
}

fn check_result(info: &PassInfo, module: &mut Module) -> Result<(), PipelineError> {
    let (name, kept) = (info.name(), &info.declared.keeps);
    if let Some(stale) = (!kept.is_empty()).then(|| module.stale_analysis(kept)).flatten() {
        let message = format!("the pass {name} is declared to keep the analysis {stale}, but made it wrong");
        return Err(fault(Diagnostic::error(Location::UNKNOWN, message)));
    }
    verify(module)
        .map_err(|errors| fault(with_note(errors, &format!("the pass {name} left the IR like this"))))
}

fn check_declaration(
    step: &Step,
    before: &Inventory,
    after: &Inventory,
    cx: &Context,
) -> Result<(), Diagnostics> {
    let (name, declared) = (step.info().name(), &step.info().declared);
    let may_add = |kind: &str| match declared.foresight {
        _ if declared.introduces.contains(kind) => true,
        Foresight::Whole => false,
        Foresight::AddsTupleOps => cx
            .op_def(kind)
            .is_some_and(|def| def.has::<traits::PacksTuple>() || def.has::<traits::ReadsTuple>()),
        Foresight::AddsAnything | Foresight::Nothing => true,
    };
    after.errors(|kind| {
        if declared.removes.contains(kind) && step.nesting.is_empty() {
            Some(format!("the pass {name} is declared to remove '{kind}', but left this one"))
        } else if before.location(kind).is_none() && !may_add(kind) {
            Some(format!("the pass {name} made a '{kind}', which it is not declared to introduce"))
        } else {
            None
        }
    })
}
