//! `devirtualize`: a virtual call that can run only one function becomes a call of it. One that can run a few
//! small functions tests the object's class, so that they can be inlined.

use super::population::{Kind, Message, Population, bound_of, call_directly};
use crate::optimize::heat::{is_cold, weight};
use crate::optimize::remarks::remark;
use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashSet};
use terrace_dialects::{cf, class, func};
use terrace_ir::traits::SingleBlock;
use terrace_ir::{Diagnostics, Module, Op, Rewriter, Symbol, Value};
use terrace_pipeline::{OptLevel, Pass, PassContext, PassInfo, PassOption};

const MAX_TESTS: PassOption<usize> = PassOption::new(
    "max-tests",
    "2",
    "The most tests of an object's class that may take the place of one virtual call.",
);

/// A test pays only where it lets a function be inlined.
const SMALL: usize = 80;

/// The search for the targets of a call gives up past this many, unless that many could be tested for.
const MANY: usize = 16;

pub(super) struct Devirtualize;

impl Pass for Devirtualize {
    fn info(&self) -> PassInfo {
        PassInfo::new("devirtualize")
            .summary("Turns virtual calls with one target, or a few small ones, into direct calls.")
            .option(MAX_TESTS)
            .optimizes_from(OptLevel::O2)
            .needs_present(["class.call_virtual", "class.call_next"])
            .introduces_anything()
            .after("mem2reg")
            .before("inline")
    }

    fn run(&self, module: &mut Module, cx: &PassContext) -> Result<(), Diagnostics> {
        let Some(population) = Population::of(module) else { return Ok(()) };
        let is_small =
            |function: &func::Func| function.body(module).is_some_and(|body| weight(body, SMALL).is_some());
        let small =
            module.top_level_of().filter(is_small).map(|function| function.sym_name(module)).collect();
        let program = Program { population, small, max_tests: cx.option(MAX_TESTS) };
        module.rewrite_functions(|_, b| {
            let calls =
                b.walk().filter_map(|op| Some((op, Message::of(op, b, &program.population.classes)?)));
            // From the end, so that splitting a block moves each op once.
            calls
                .collect::<Vec<_>>()
                .into_iter()
                .rev()
                .for_each(|(op, message)| program.resolve(op, message, b));
            Ok(())
        })?;
        Ok(())
    }
}

struct Program {
    population: Population,
    small: FxHashSet<Symbol>,
    max_tests: usize,
}

impl Program {
    fn resolve(&self, op: Op, message: Message, b: &mut Rewriter) {
        let Some(mut targets) = self.targets(op.operands(b)[0], message, b) else { return };
        let at_least = if targets.len() > self.most_targets() { "at least " } else { "" };
        // No test tells a closure's class, so those come last; and else the target that would need most tests.
        let has_closure = |kinds: &[Kind]| kinds.iter().any(|kind| kind.closure.is_some());
        targets.sort_by_cached_key(|_, kinds| (has_closure(kinds), kinds.len()));
        let Some((last, _)) = targets.pop() else { return };
        if targets.is_empty() {
            let call = call_directly(op, last, b.before(op));
            _ = b.replace_with(op, call);
            return b.log().count("calls made direct", 1);
        }
        let tests: usize = targets.values().map(Vec::len).sum();
        let obstacle = if targets.values().any(|kinds| has_closure(kinds)) {
            "they are closures"
        } else if tests > self.max_tests {
            "that would take too many tests of the class"
        } else if !targets.keys().chain([&last]).any(|target| self.small.contains(target)) {
            "none is small enough to inline"
        } else if is_cold(op.block(b), b) || op.parent(b).is_some_and(|holder| holder.has::<SingleBlock>(b)) {
            return;
        } else {
            return self.guard(op, &targets, last, b);
        };
        let (selector, count) = (message.selector.text(b), targets.len() + 1);
        remark(op, b, || {
            format!(
                "the call of `{selector}` stays virtual: it may run {at_least}{count} functions, and {obstacle}"
            )
        });
    }

    fn most_targets(&self) -> usize {
        MANY.max(self.max_tests.saturating_add(1))
    }

    /// The functions that may answer, each with the kinds of object for which it does.
    fn targets(
        &self,
        object: Value,
        message: Message,
        b: &Rewriter,
    ) -> Option<IndexMap<Symbol, Vec<Kind>, FxBuildHasher>> {
        let classes = &self.population.classes;
        let exact = Kind::of(object, b, classes);
        let bound = if exact.is_some() { None } else { Some(bound_of(object, b, classes)?) };
        let mut targets = IndexMap::<_, Vec<_>, _>::default();
        for kind in exact.into_iter().chain(bound.into_iter().flat_map(|bound| self.population.kinds(bound)))
        {
            targets.entry(kind.target(message, classes)?).or_default().push(kind);
            if targets.len() > self.most_targets() {
                break;
            }
        }
        Some(targets)
    }

    fn guard(
        &self,
        op: Op,
        tested: &IndexMap<Symbol, Vec<Kind>, FxBuildHasher>,
        last: Symbol,
        b: &mut Rewriter,
    ) {
        let (object, mut block) = (op.operands(b)[0], op.block(b));
        let rest = b.before(op).split_block();
        let results: Vec<Value> = op.result_types(b).iter().map(|&ty| b.add_argument(rest, ty)).collect();
        let call_in = |block, target, b: &mut Rewriter| {
            let results: Vec<Value> = call_directly(op, target, b.at_end(block)).results(b).collect();
            cf::br(b, rest, &results);
        };
        for (&target, kinds) in tested {
            let hit = b.block_after(block, &[]);
            for kind in kinds {
                let miss = b.block_after(hit, &[]);
                let is_it =
                    class::is_exactly(b.at_end(block), self.population.classes[kind.class].symbol, object);
                cf::cond_br(b, is_it, hit, &[], miss, &[]);
                block = miss;
            }
            call_in(hit, target, b);
        }
        call_in(block, last, b);
        _ = b.replace(op, &results);
        b.log().count("calls guarded", 1);
    }
}
