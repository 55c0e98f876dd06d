//! `sccp`: sparse conditional constant propagation, on what the ops' own folders know.

use super::edges;
use crate::analysis::{Dataflow, Facts};
use terrace_ir::interfaces::Branch;
use terrace_ir::{Attr, Block, Cfg, Diagnostics, Folded, Folder, Op, Rewriter, Value, ValueDef, traits};
use terrace_pipeline::{FunctionPass, OptLevel, PassContext, PassInfo};

pub(super) struct Sccp;

impl FunctionPass for Sccp {
    const RUNS_OUTSIDE_FUNCTIONS: bool = true;

    fn info(&self) -> PassInfo {
        PassInfo::new("sccp")
            .summary(
                "Finds the values that are constant on all paths that can run, and drops the other paths.",
            )
            .optimizes_from(OptLevel::O2)
            .introduces_anything()
            .after("mem2reg")
            .after("inline")
    }

    fn run(&self, b: &mut Rewriter, _: &PassContext) -> Result<(), Diagnostics> {
        let facts = Facts::solve(&Constants(b.folder()), b);
        take_decided_branches(&facts, b);
        b.erase_unreachable_blocks();
        let blocks = b.analysis::<Cfg>().order().to_vec();
        let results = |block: Block| block.ops(b).flat_map(|op| op.results(b));
        let values =
            blocks.iter().flat_map(|&block| block.arguments(b).iter().copied().chain(results(block)));
        let values = values.filter(|value| value.is_used(b) && value.constant(b).is_none());
        let mut found: Vec<(Value, Attr)> =
            values.filter_map(|value| Some((value, (*facts.get(value)?)?))).collect();
        found.retain(|&(value, constant)| replace_by_constant(value, constant, b));
        b.log().count("constants found", found.len());
        for (value, _) in found.into_iter().rev() {
            // An op that may fail can go too if it folds, as it cannot fail with these operands.
            let op = (!value.is_erased(b)).then(|| value.defining_op(b)).flatten();
            let is_spent = |op: &Op| op.is_dead(b) || (!op.is_used(b) && op.fold(&b.folder()).is_some());
            if let Some(op) = op.filter(is_spent) {
                b.erase(op);
            }
        }
        Ok(())
    }
}

fn replace_by_constant(value: Value, constant: Attr, b: &mut Rewriter) -> bool {
    // The constant is of the dialect of the code around it, if that has constants.
    let neighbour = match value.def(b) {
        ValueDef::Result(op, _) => {
            b.before(op);
            Some(op)
        }
        ValueDef::Argument(block, _) => {
            let location = value.location(b);
            block.last_op(b.at_start(block).at(location))
        }
    };
    let dialect = neighbour.map_or("", |op| op.def(b).dialect());
    b.constant(constant, value.ty(b), dialect).map(|built| b.replace_uses(value, built)).is_some()
}

/// Turns each branch that can only go one way into a jump. Returns whether there was one.
pub(super) fn decide_branches(b: &mut Rewriter) -> bool {
    take_decided_branches(&Facts::solve(&Constants(b.folder()), b), b)
}

fn take_decided_branches(facts: &Facts<Option<Attr>>, b: &mut Rewriter) -> bool {
    let (cfg, constants) = (b.analysis::<Cfg>(), Constants(b.folder()));
    let terminators =
        cfg.order().iter().filter(|&&block| facts.is_executable(block)).filter_map(|block| block.last_op(b));
    let decision = |op: Op| Some((op, op.interface::<dyn Branch>(b)?, constants.taken(op, facts)?));
    let decided: Vec<_> = terminators.filter(|op| op.successors(b).len() > 1).filter_map(decision).collect();
    decided.iter().for_each(|(op, branch, index)| edges::take(*op, &**branch, *index, b));
    b.log().count("branches decided", decided.len());
    !decided.is_empty()
}

/// The fact of a value is its constant, if it has one.
struct Constants<'a>(Folder<'a>);

impl Constants<'_> {
    /// Calls `ask` with a folder that knows the facts of the operands of `op`. A folder may look further back,
    /// but must not see what is only assumed there, since `op` is not visited again when that turns out wrong.
    fn with_operands<T>(&self, op: Op, facts: &Facts<Option<Attr>>, ask: impl FnOnce(&Folder) -> T) -> T {
        let assumed = |value: Value| (*facts.get(value)?).filter(|_| op.operands(&self.0).contains(&value));
        ask(&self.0.assuming(&assumed))
    }
}

impl Dataflow for Constants<'_> {
    type Fact = Option<Attr>;

    fn unknown(&self, _: Value) -> Option<Attr> {
        None
    }

    fn join(&self, a: &Option<Attr>, b: &Option<Attr>) -> Option<Attr> {
        a.filter(|_| a == b)
    }

    fn transfer(&self, op: Op, result: Value, facts: &Facts<Option<Attr>>) -> Option<Attr> {
        if op.has::<traits::ConstantLike>(&self.0) {
            return result.constant(&self.0);
        }
        self.with_operands(op, facts, |f| {
            let fold = op.fold(f)?;
            match *op.results(f).zip(fold.results()).find(|(own, _)| *own == result)?.1 {
                Folded::Constant(constant) => Some(constant),
                Folded::Value(value) => f.constant(value),
            }
        })
    }

    fn taken(&self, terminator: Op, facts: &Facts<Option<Attr>>) -> Option<usize> {
        let branch = terminator.interface::<dyn Branch>(&self.0)?;
        self.with_operands(terminator, facts, |f| branch.taken(f))
    }
}
