//! Proves text rules with Z3, for each choice of number types that makes both sides valid.
//!
//! An e-graph uses a rule both ways. So for operands that are not poison, the sides must have the same outcome:
//! both fail, both are undefined, both are poison, or both have one value. Where an operand is poison, the right
//! side may only be better defined.

mod encode;
mod instances;
mod integers;
mod primitives;
mod solver;

use super::RuleSet;
use super::library::{Definition, Library};
use super::rules::Rule;
use encode::{Encoding, Problem};
use rayon::prelude::*;
use solver::{Answer, Solver};
use std::collections::BTreeSet;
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
#[derive(Debug, PartialEq)]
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

/// Checks the rules of the sets for whose name `is_wanted` holds. The meanings of ops come from all sets.
pub fn check_rules(
    registry: &Registry,
    cx: &Context,
    is_wanted: impl Fn(&str) -> bool,
) -> Result<Vec<Checked>, Diagnostics> {
    let sets = || registry.provided::<RuleSet>();
    let (all, wanted) = (Library::new(cx, sets())?, Library::new(cx, sets().filter(|set| is_wanted(set.0)))?);
    let checked = wanted.rules.par_iter().map(|entry| {
        let (location, verdict) = match &entry.definition {
            Definition::Rust(_) => (Location::UNKNOWN, Verdict::Unproved("it is written in Rust".to_owned())),
            Definition::Text(rule) if rule.is_inexact => (rule.location, Verdict::Inexact),
            Definition::Text(rule) => (rule.location, check(rule, &all, &Body::new(cx))?),
        };
        Ok(Checked { name: entry.name.clone(), location, verdict })
    });
    Ok(checked.collect::<Result<_, Diagnostic>>()?)
}

fn check(rule: &Rule, library: &Library, module: &Body) -> Result<Verdict, Diagnostic> {
    let instances = match instances::all(rule, module) {
        Ok(instances) => instances,
        Err(reason) => return Ok(Verdict::Unproved(reason)),
    };
    let (mut solver, mut proved, mut doubt) = (None, BTreeSet::new(), None);
    let mut heads = super::graph::Heads::new(module, library);
    for instance in &instances {
        let encoding = match Encoding::new(rule, instance, &library.meanings, &mut heads) {
            Ok(encoding) if !proved.contains(&encoding.script) => encoding,
            Ok(_) | Err(Problem::Invalid) => continue,
            Err(Problem::Unmodelled(reason)) => {
                doubt.get_or_insert(reason);
                continue;
            }
        };
        let solver = match &mut solver {
            Some(solver) => solver,
            None => solver.insert(Solver::start()?),
        };
        for goal in &encoding.counter_examples {
            match solver.solve(&encoding.script, goal)? {
                Answer::Impossible => {}
                Answer::Possible => return Ok(Verdict::Refuted(encoding.describe(solver, module)?)),
                Answer::Unknown => {
                    return Ok(Verdict::Unproved(format!(
                        "Z3 could not decide it for {}",
                        instance.describe(module)
                    )));
                }
            }
        }
        proved.insert(encoding.script);
    }
    Ok(match doubt {
        Some(reason) => Verdict::Unproved(reason),
        None if proved.is_empty() => Verdict::Unproved("no number types make both sides valid".to_owned()),
        None => Verdict::Proved,
    })
}
