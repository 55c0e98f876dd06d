//! `eqsat`: the pass, its options and its reports.

use super::commit::{self, Needs, Outcome};
use super::describe::{self, Describer};
use super::extract::Extraction;
use super::function::{self, Function, Source};
use super::graph::Heads;
use super::library::Library;
use super::pictures::Pictures;
use super::saturate::{Limits, Saturation, Stop};
use super::{RuleSet, draft};
use crate::optimize::simplify_cfg;
use std::path::PathBuf;
use terrace_ir::interfaces::Branch;
use terrace_ir::{Diagnostic, Diagnostics, Location, Module, Op, Rewriter, Severity, traits};
use terrace_pipeline::{OptLevel, Pass, PassContext, PassInfo, PassOption};

const WITH: PassOption<Vec<String>> =
    PassOption::new("with", "", "Optional rule sets to use too, such as fast-math.");
const WITHOUT: PassOption<Vec<String>> = PassOption::new("without", "", "Rule sets to leave out.");
const ITERATIONS: PassOption<usize> =
    PassOption::new("iterations", "16", "How often the rules are applied at most.");
const NODES: PassOption<usize> = PassOption::new(
    "nodes",
    "5000",
    "How many nodes a function's graph may have, besides two for each of its values.",
);
const EXPLAIN: PassOption<bool> =
    PassOption::new("explain", "false", "Say at each replaced op which rules led there.");
const REPORT: PassOption<bool> = PassOption::new(
    "report",
    "false",
    "Say for each function why saturation stopped, and how often each rule applied.",
);
const DOT: PassOption<PathBuf> =
    PassOption::new("dot", "", "A folder in which to write each function's graph, for Graphviz.");

pub(super) struct Eqsat;

struct Settings {
    library: Library,
    limits: Limits,
    explains: bool,
    reports: bool,
    pictures: Option<Pictures>,
}

impl Pass for Eqsat {
    fn info(&self) -> PassInfo {
        PassInfo::new("eqsat")
            .summary(
                "Finds all forms of each function's pure ops that the rules allow, and keeps the cheapest.",
            )
            .optimizes_from(OptLevel::O2)
            .introduces_anything()
            .after("cse")
            .before("licm")
            .before("dce")
            .works_on_functions()
            .option(WITH)
            .option(WITHOUT)
            .option(ITERATIONS)
            .option(NODES)
            .option(EXPLAIN)
            .option(REPORT)
            .option(DOT)
    }

    fn run(&self, module: &mut Module, cx: &PassContext) -> Result<(), Diagnostics> {
        let (with, without, sets) =
            (cx.option(WITH), cx.option(WITHOUT), || cx.registry().provided::<RuleSet>());
        if let Some(unknown) = with.iter().chain(&without).find(|name| sets().all(|set| set.0 != *name)) {
            let names: Vec<_> = sets().map(|set| set.0).collect();
            let error =
                Diagnostic::error(Location::UNKNOWN, format!("there is no rule set called `{unknown}`"));
            return Err(error
                .with_help(format!("the choices are: {}", names.join(", ")))
                .suggesting(unknown, names)
                .into());
        }
        let is_listed = |names: &[String], name: &str| names.iter().any(|listed| listed == name);
        let chosen = || {
            sets().filter(|(name, set)| {
                !is_listed(&without, name) && (!set.is_optional || is_listed(&with, name))
            })
        };
        let settings = Settings {
            library: Library::new(module, chosen())?.with_costs(chosen())?,
            limits: Limits { iterations: cx.option(ITERATIONS), nodes: cx.option(NODES) },
            explains: cx.option(EXPLAIN),
            reports: cx.option(REPORT),
            pictures: Pictures::new(cx.option(DOT)),
        };
        cx.for_each_function(module, &|b| Ok(settings.optimize(b)?))
    }
}

impl Settings {
    fn optimize(&self, b: &mut Rewriter) -> Result<(), Diagnostic> {
        let (Some(owner), Some(module), location) = (b.function(), b.enclosing_module(), b.location()) else {
            return Ok(());
        };
        if owner.has::<traits::GraphRegions>(module) {
            return Ok(());
        }
        let mut heads = Heads::new(module, &self.library);
        let function = &function::import(b, &mut heads);
        let mut saturation = Saturation::new(function, heads, &self.library, self.explains);
        let stop = saturation.run(self.limits);
        if let Stop::Contradiction(rule) = stop {
            let culprit = rule
                .map_or("the rules".to_owned(), |rule| format!("the rule {}", self.library.rules[rule].name));
            let message =
                format!("eqsat left this function alone, as {culprit} made two different values equal");
            b.log().report(
                Diagnostic::new(Severity::Warning, location, message)
                    .with_help("`terrace rules check` finds wrong rules"),
            );
            return Ok(());
        }
        let needs = Needs::new(b, function, &saturation);
        let extraction = Extraction::new(&saturation, function, |item| needs.is_shared(item));
        if let Some(pictures) = &self.pictures {
            pictures.save(
                function_name(b),
                &Describer { body: b, function }.dot(&saturation.graph, &extraction),
            )?;
        }
        let draft = draft::draft(b, function, &saturation, &extraction);
        let outcome = commit::decide(b, function, &needs, &draft);
        self.report(&saturation, stop, &outcome, location, b);
        if self.explains {
            let term = |&item: &u32| {
                Some((
                    item,
                    describe::chosen_term(&saturation.graph, &extraction, saturation.classes[item as usize]?),
                ))
            };
            let terms: Vec<_> = outcome.replaced.iter().filter_map(term).collect();
            terms.into_iter().for_each(|(item, term)| explain(&mut saturation, function, item, term, b));
        }
        commit::commit(b, function, &draft, &outcome.replaced);
        let is_decided = |op: Op| {
            op.successors(b).len() > 1
                && op.interface::<dyn Branch>(b).is_some_and(|branch| branch.taken(&b.folder()).is_some())
        };
        if b.walk().any(is_decided) {
            simplify_cfg::simplify(b);
        }
        Ok(())
    }

    fn report(
        &self,
        saturation: &Saturation,
        stop: Stop,
        outcome: &Outcome,
        location: Location,
        b: &Rewriter,
    ) {
        let applied = self.library.rules.iter().zip(&saturation.applied).filter(|(_, count)| **count > 0);
        applied.clone().for_each(|(rule, &count)| b.log().count(&format!("uses of {}", rule.name), count));
        let why = match stop {
            Stop::Saturated | Stop::Contradiction(_) => "saturated",
            Stop::Iterations => "stopped at the limit on iterations",
            Stop::Nodes => "stopped at the limit on nodes",
            Stop::Steps => "stopped at the limit on matching",
        };
        b.log().count(&format!("functions {why}"), 1);
        b.log().count("ops replaced", outcome.replaced.len());
        if self.reports {
            let (graph, Outcome { cost_before, cost_after, .. }) = (&saturation.graph, outcome);
            let (nodes, classes, iterations) =
                (graph.total_number_of_nodes(), graph.number_of_classes(), saturation.iterations);
            let message = format!(
                "eqsat {why} in @{}: iterations {iterations}, nodes {nodes}, classes {classes}, cost from {cost_before} to {cost_after}",
                function_name(b)
            );
            let remark = Diagnostic::new(Severity::Remark, location, message);
            let uses = applied.map(|(rule, count)| format!("{count} of {}", rule.name));
            let dropped = saturation.dropped.iter().map(|(rule, reason)| {
                format!("a value from {} was dropped: {reason}", self.library.rules[*rule].name)
            });
            b.log().report(
                uses.chain(dropped).fold(remark, |remark, note| remark.with_note(Location::UNKNOWN, note)),
            );
        }
    }
}

fn function_name<'b>(b: &'b Rewriter) -> &'b str {
    b.function().and_then(|function| function.symbol(b.module())).map_or("function", |symbol| symbol.text(b))
}

fn explain(
    saturation: &mut Saturation,
    function: &Function,
    item: u32,
    term: Vec<(egg::Id, super::graph::Node)>,
    b: &Rewriter,
) {
    let (Source::Op(op, ..), Some(from)) = (&function[item].source, saturation.classes[item as usize]) else {
        return;
    };
    let to = describe::add_term(&mut saturation.graph, term).unwrap_or(from);
    let steps = Describer { body: b, function }.explain(&mut saturation.graph, from, to);
    let why = match (steps.is_empty(), function[item].value) {
        (true, None) => ", as it cannot fail",
        (true, Some(_)) => " by an equal op",
        (false, _) => "",
    };
    let remark = Diagnostic::new(
        Severity::Remark,
        op.location(b),
        format!("eqsat replaced this '{}'{why}", op.name(b)),
    );
    b.log().report(steps.into_iter().fold(remark, |remark, step| remark.with_note(Location::UNKNOWN, step)));
}
