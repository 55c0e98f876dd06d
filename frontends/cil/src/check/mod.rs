//! The third stage: verifies each method that can run, once for each of its type arguments, into the typed tree.
//!
//! So the verifier only ever sees closed types, and needs no constraints. A virtual method can run once something
//! calls its slot and something makes an object of its class.

mod arrays;
mod builder;
mod calls;
mod casts;
mod classes;
mod crossings;
mod delegates;
mod escapes;
mod fields;
mod flow;
mod hosting;
mod instructions;
mod intrinsics;
mod numbers;
mod routines;
mod scopes;
mod statics;

use crate::problem::{Checked, Problem};
use crate::tree::{Program, Routine, Site, Support};
use crate::world::{Method, Origin, Set, World};
use rustc_hash::FxHashSet;
use std::collections::VecDeque;
use terrace_pipeline::HostInterface;

/// A problem, and where it is.
pub(crate) struct Refusal {
    pub(crate) problem: Problem,
    /// The instruction of the program that has it, or that leads to the library's method which does.
    pub(crate) site: Option<Site>,
    pub(crate) in_library: Option<Method>,
}

#[derive(Default)]
pub(crate) struct Findings {
    pub(crate) errors: Vec<Refusal>,
    /// The methods that a lenient host does without.
    pub(crate) skipped: Vec<(Method, Refusal)>,
    pub(crate) unbound: Set<String>,
}

struct Checker<'w, 'a> {
    world: &'w mut World<'a>,
    host: Option<&'w HostInterface>,
    program: Program,
    findings: Findings,
    /// The nearest instruction of the program to what is being checked.
    site: Option<Site>,
    requested: FxHashSet<Routine>,
    pending: VecDeque<(Routine, Option<Site>)>,
    dispatch: classes::Dispatch,
    initializers: statics::Initializers,
    crossings: crossings::Crossings,
}

/// The program is what its entry point leads to. With a `host`, or without an entry point, each public method counts too.
pub(crate) fn check(world: &mut World, host: Option<&HostInterface>) -> (Program, Findings) {
    let (program, findings, site, requested, pending, dispatch, initializers, crossings) = Default::default();
    let mut checker = Checker {
        world,
        host,
        program,
        findings,
        site,
        requested,
        pending,
        dispatch,
        initializers,
        crossings,
    };
    if let Err(problem) = checker.run() {
        checker.findings.errors.push(Refusal { problem, site: checker.site, in_library: None });
    }
    (checker.program, checker.findings)
}

impl Checker<'_, '_> {
    fn run(&mut self) -> Checked<()> {
        use Support::*;
        let always =
            [NullReference, IndexOutOfRange, Overflow, DivideByZero, ArrayTypeMismatch, Literal, Report];
        always.into_iter().try_for_each(|support| self.need(support))?;
        if self.is_library() {
            self.request_public_methods()?;
        } else {
            self.request(Routine::Entry)?;
        }
        if self.host.is_some() {
            [FromHost, ToHost, HostFailure, BeginCall, CurrentCall, ResumeCall]
                .into_iter()
                .try_for_each(|support| self.need(support))?;
            self.export_all()?;
        }
        while let Some((routine, site)) = self.pending.pop_front() {
            self.site = site;
            self.define(routine)?;
            self.bind_slots()?;
        }
        self.drop_skipped_exports();
        self.relate_classes()
    }

    fn need(&mut self, support: Support) -> Checked<()> {
        if !self.program.support.contains_key(&support) {
            let method = self.world.helper("Support", &format!("{support:?}"), &[])?;
            self.request(Routine::Method(method))?;
            self.program.support.insert(support, method);
        }
        Ok(())
    }

    /// Whether nothing can run the assembly. It can still be checked, as far as that goes without knowing its host.
    fn is_library(&self) -> bool {
        self.host.is_none() && self.world.assembly(Origin::Program).entry.is_none()
    }

    fn is_of_program(&self, method: Method) -> bool {
        self.world[method].def.origin == Origin::Program
    }

    /// Records that `method`, or a function that is none, cannot be compiled. Returns whether the load goes on.
    fn refuse(&mut self, method: Option<Method>, problem: Problem) -> Checked<bool> {
        if self.world.is_exhausted() || self.dispatch.has_failed() {
            return Err(problem);
        }
        self.findings.unbound.extend(problem.unbound.clone());
        let in_library = method.filter(|&method| !self.is_of_program(method));
        let refusal = Refusal { problem, site: self.site, in_library };
        let skipped = method.filter(|_| self.host.is_some_and(|host| host.is_lenient));
        match skipped {
            Some(method) => self.findings.skipped.push((method, refusal)),
            None => self.findings.errors.push(refusal),
        }
        Ok(skipped.is_some())
    }
}
