//! `vm-fuse-loops`: a counted loop steps its counter, tests it and jumps back, all in one instruction.
//!
//! The encoder does that where a `vm.step` is followed by a jump to a block that only tests the stepped value.
//! This pass brings loops into that shape.

use super::split_edge;
use crate::analysis::Loops;
use terrace_dialects::vm::{self, Binary, Test};
use terrace_ir::{Block, Body, Cfg, Diagnostics, Op, Rewriter, Value};
use terrace_pipeline::{FunctionPass, OptLevel, PassContext, PassInfo};

pub(super) struct FuseLoops;

impl FunctionPass for FuseLoops {
    fn info(&self) -> PassInfo {
        PassInfo::new("vm-fuse-loops")
            .summary("Makes one instruction of a loop's step, its test and its jump back.")
            .optimizes_from(OptLevel::O1)
            .needs_present("vm.binary_imm")
            .introduces(["vm.step", "vm.br", "vm.br_if", "vm.constant"])
            .after("vm-fuse-branches")
    }

    fn run(&self, b: &mut Rewriter, _: &PassContext) -> Result<(), Diagnostics> {
        let (cfg, loops) = (b.analysis::<Cfg>(), b.analysis::<Loops>());
        // No branch is replaced until all edges have been seen to, as one loop's header can be another's latch.
        let mut tests = Vec::new();
        for id in loops.ids() {
            let header = loops[id].header;
            let Some((test, position)) = counter_test(header, b) else { continue };
            let mut is_fused = false;
            for &(branch, edge) in cfg.predecessors(header) {
                is_fused |= loops.contains(id, branch.block(b))
                    && sink_step(branch, edge as usize, position, b).is_some();
            }
            tests.extend(is_fused.then_some((test, header.arguments(b)[position])));
        }
        b.log().count("loops fused", tests.len());
        tests.into_iter().for_each(|(test, counter)| test_counter_first(test, counter, b));
        Ok(())
    }
}

/// If `header` only tests one of its arguments: the branch, and the position of that argument.
fn counter_test(header: Block, body: &Body) -> Option<(Op, usize)> {
    let branch = header.first_op(body)?;
    let test = branch
        .view::<vm::BrIf>(body)
        .map(|op| op.test(body))
        .or(branch.view::<vm::BrIfImm>(body).map(|op| op.test(body)))?;
    let mut candidates = branch.own_operands(body).iter().take(if test.mirrored().is_some() { 2 } else { 1 });
    Some((
        branch,
        candidates
            .find_map(|operand| header.arguments(body).iter().position(|argument| argument == operand))?,
    ))
}

/// Computes the counter's next value on the edge itself, if it is the counter plus a small number.
fn sink_step(branch: Op, edge: usize, position: usize, b: &mut Rewriter) -> Option<()> {
    let (header, passed) = branch.successor(b, edge);
    let (counter, next) = (header.arguments(b)[position], passed[position]);
    let only_here =
        |value: Value| value.defined_by::<vm::BinaryImm>(b).filter(|_| value.uses(b).nth(1).is_none());
    let wrap = only_here(next).filter(|op| op.operation(b) == Binary::Extend);
    let sum = only_here(wrap.map_or(next, |op| op.lhs(b))).filter(|op| op.lhs(b) == counter)?;
    let (amount, most_bits) = match sum.operation(b) {
        Binary::Add => (sum.rhs(b), 64),
        Binary::Sub => (sum.rhs(b).checked_neg()?, 64),
        Binary::Add32 => (sum.rhs(b), 32),
        Binary::Sub32 => (sum.rhs(b).checked_neg()?, 32),
        _ => return None,
    };
    let (amount, bits) =
        (i8::try_from(amount).ok()?, (64 - wrap.map_or(0, |op| op.rhs(b) as u32 % 64)).min(most_bits));
    let jump = if branch.is::<vm::Br>(b) { branch } else { split_edge(branch, edge, branch.block(b), b) };
    let stepped = vm::step(b.before(jump), amount.into(), bits, counter);
    b.replace_uses(next, stepped);
    wrap.into_iter().chain([sum]).for_each(|op| b.erase(op));
    Some(())
}

/// The fused instruction has the counter on the left, and its bound in a register.
fn test_counter_first(branch: Op, counter: Value, b: &mut Rewriter) {
    let (test, bound): (Option<Test>, Value) =
        match (branch.view::<vm::BrIf>(b), branch.view::<vm::BrIfImm>(b)) {
            (Some(op), _) if op.lhs(b) != counter => (op.test(b).mirrored(), op.lhs(b)),
            (_, Some(op)) => {
                let (entry, bound) = (b.entry().expect("a function with a loop has an entry"), op.rhs(b));
                (Some(op.test(b)), vm::constant(b.at_start(entry), bound.into()))
            }
            _ => return,
        };
    let [yes, no] =
        [0, 1].map(|index| branch.successor(b, index)).map(|(block, values)| (block, values.to_vec()));
    vm::br_if(
        b.before(branch),
        test.expect("only such a test was chosen"),
        counter,
        bound,
        yes.0,
        &yes.1,
        no.0,
        &no.1,
    );
    b.erase(branch);
}
