//! Proves text rules with Z3, for each choice of number types that makes both sides valid.
//!
//! An e-graph uses a rule both ways. So for operands that are not poison, the sides must have the same outcome:
//! both fail, both are undefined, or both compute one value and agree on whether it is poison. Where an operand is
//! poison, the right side may only be better defined.

mod case;
mod commutative;
mod counter_example;
mod encode;
mod instances;
mod integers;
mod meanings;
mod primitives;
mod samples;
mod script;
mod solver;

pub(super) use primitives::has_meaning;

use super::RuleSet;
use super::graph::Heads;
use super::library::{Definition, Library};
use super::rules::Rule;
use case::Case;
use encode::Problem;
use instances::Instance;
use rayon::prelude::*;
use rustc_hash::FxHashSet;
use script::Script;
use solver::{Answer, Solver};
use std::sync::OnceLock;
use terrace_ir::{Body, Context, Diagnostic, Diagnostics, Location};
use terrace_pipeline::Registry;

/// What the prover found out about one rule.
#[derive(Debug)]
#[non_exhaustive]
pub struct Checked {
    /// The names of the set and of the rule: `integers/add_zero`.
    pub name: String,
    /// Where it is written.
    pub location: Location,
    /// Whether it holds.
    pub verdict: Verdict,
}

/// Whether a rule holds.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Verdict {
    /// It holds.
    Proved,
    /// It does not hold, for these values.
    Refuted(String),
    /// It could not be modelled or decided, for this reason.
    Unproved(String),
    /// It is marked as changing results, and was not looked at.
    Inexact,
}

/// Checks the rules of the sets for whose name `is_wanted` holds. The meanings of ops come from all sets. A
/// meaning in a wanted set that goes against its op's declaration is listed too, as `SET/define OP`. One that
/// a built-in meaning overrides gets a warning in the log.
pub fn check_rules(
    registry: &Registry,
    cx: &Context,
    is_wanted: impl Fn(&str) -> bool,
) -> Result<Vec<Checked>, Diagnostics> {
    let library = &Library::new(cx, registry.provided::<RuleSet>())?;
    let prover = Prover { cx, library, commutativity: vec![OnceLock::new(); library.meanings.len()] };
    let rules: Vec<_> = library.rules.iter().filter(|entry| is_wanted(&entry.set)).collect();
    let checked = rules.par_iter().map(|entry| {
        let (location, verdict) = match &entry.definition {
            Definition::Rust(_) => (Location::UNKNOWN, Verdict::Unproved("it is written in Rust".to_owned())),
            Definition::Text(rule) if rule.is_inexact => (rule.location, Verdict::Inexact),
            Definition::Text(rule) => (rule.location, prover.check(rule)?),
        };
        Ok(Checked { name: entry.name.clone(), location, verdict })
    });
    let mut checked = checked.collect::<Result<Vec<_>, Diagnostic>>()?;
    for (index, meaning) in library.meanings.iter().enumerate().filter(|(_, meaning)| is_wanted(&meaning.set))
    {
        library.override_warning(meaning, cx).into_iter().for_each(|warning| cx.log().report(warning));
        if let [(_, verdict @ Verdict::Refuted(_))] = &prover.commutativity(index)?[..] {
            let name = format!("{}/define {}", meaning.set, meaning.rule.name);
            checked.push(Checked { name, location: meaning.rule.location, verdict: verdict.clone() });
        }
    }
    Ok(checked)
}

struct Prover<'a> {
    cx: &'a Context,
    library: &'a Library,
    /// For each meaning, once it has been needed.
    commutativity: Vec<OnceLock<Result<commutative::Faults, Diagnostic>>>,
}

/// Z3 starts only once there is a question for it.
fn started(solver: &mut Option<Solver>) -> Result<&mut Solver, Diagnostic> {
    match solver {
        Some(solver) => Ok(solver),
        None => Ok(solver.insert(Solver::start()?)),
    }
}

impl Prover<'_> {
    fn check(&self, rule: &Rule) -> Result<Verdict, Diagnostic> {
        let instances = match instances::all(rule, self.cx) {
            Ok(instances) => instances,
            Err(reason) => return Ok(Verdict::Unproved(reason)),
        };
        let ((cases, doubt), mut solver) = (self.cases(rule, instances.iter()), None);
        if let Some(verdict) = self.decide(&cases, &mut solver)?.or(doubt.map(Verdict::Unproved)) {
            return Ok(verdict);
        }
        let Some(solver) = &mut solver else {
            return Ok(Verdict::Unproved(
                "it never applies, as no number types make both sides valid".to_owned(),
            ));
        };
        let mut may_apply = false;
        for (_, case) in &cases {
            if let Some(reason) = self.misuse(case, solver)? {
                return Ok(Verdict::Unproved(reason));
            }
            may_apply = may_apply
                || case.script.assumptions.is_empty()
                || !matches!(solver.solve(&case.script, "true")?, Answer::Impossible);
        }
        Ok(match (may_apply, &rule.condition) {
            (true, _) => Verdict::Proved,
            (false, Some(_)) => {
                Verdict::Unproved("it never applies, as its condition cannot hold".to_owned())
            }
            (false, None) => {
                Verdict::Unproved("it never applies, as what it computes has no value".to_owned())
            }
        })
    }

    /// The different cases among `instances`, and why some could not be modelled.
    fn cases<'i>(
        &self,
        rule: &Rule,
        instances: impl Iterator<Item = &'i Instance>,
    ) -> (Vec<(&'i Instance, Case)>, Option<String>) {
        let module = Body::new(self.cx);
        let mut heads = Heads::new(&module, self.library);
        let (mut cases, mut seen, mut doubt) = (Vec::new(), FxHashSet::default(), None);
        for instance in instances {
            match Case::new(rule, instance, &self.library.meanings, &mut heads) {
                Ok(case) => {
                    let uses: Vec<_> = case.uses.iter().map(|used| (used.meaning, used.operand)).collect();
                    if seen.insert((case.script.clone(), case.differs.clone(), uses)) {
                        cases.push((instance, case));
                    }
                }
                Err(Problem::Invalid) => {}
                Err(Problem::Unmodelled(reason)) => _ = doubt.get_or_insert(reason),
            }
        }
        (cases, doubt)
    }

    /// The verdict, unless the sides agree in all `cases`.
    fn decide(
        &self,
        cases: &[(&Instance, Case)],
        solver: &mut Option<Solver>,
    ) -> Result<Option<Verdict>, Diagnostic> {
        for (_, case) in cases {
            let (solver, rows) = (started(solver)?, samples::rows(&case.script.unknowns));
            if let Some(row) = solver.find(&case.script, &case.differs, &rows)?
                && let Answer::Possible =
                    solver.solve(&case.script, &format!("(and {} {})", Script::having(row), case.differs))?
            {
                return Ok(Some(Verdict::Refuted(case.describe(solver, self.cx)?)));
            }
        }
        for (instance, case) in cases {
            let solver = started(solver)?;
            for goal in &case.counter_examples {
                match solver.solve(&case.script, goal)? {
                    Answer::Impossible => {}
                    Answer::Possible => return Ok(Some(Verdict::Refuted(case.describe(solver, self.cx)?))),
                    Answer::Unknown => {
                        let types = instance.describe(self.cx);
                        return Ok(Some(Verdict::Unproved(format!("Z3 could not decide it for {types}"))));
                    }
                }
            }
        }
        Ok(None)
    }

    /// How a meaning that `case` relies on goes against what the pass assumes of its op.
    fn misuse(&self, case: &Case, solver: &mut Solver) -> Result<Option<String>, Diagnostic> {
        for used in &case.uses {
            let mut faults = self.commutativity(used.meaning)?.iter();
            if let Some((_, Verdict::Refuted(reason) | Verdict::Unproved(reason))) =
                faults.find(|(ty, _)| ty.is_none() || *ty == used.operand)
            {
                return Ok(Some(reason.clone()));
            }
            let Some(strays) = &used.strays else { continue };
            let deed = match solver.solve(&case.script, strays)? {
                Answer::Impossible => continue,
                Answer::Possible if solver.value(&used.poison)? == 1 => "can make poison",
                Answer::Possible => "can hide an operand's poison",
                Answer::Unknown => "may make or hide poison",
            };
            let op = &self.library.meanings[used.meaning].rule.name;
            return Ok(Some(format!(
                "'{op}' {deed}, but eqsat takes it to be poison exactly when an operand is"
            )));
        }
        Ok(None)
    }
}
