//! `scf-to-cf`: the blocks of each loop and conditional move out to the region around it, joined by branches.

use terrace_dialects::arith::IntPredicate::{Slt, Ugt, Ult};
use terrace_dialects::{arith, cf, scf};
use terrace_ir::traits::{NoTerminator, SingleBlock};
use terrace_ir::{Block, Body, Op, OpDef, OpView, Region, Rewrite, Rewriter, Value};
use terrace_pipeline::Lowering;

fn structured_ops() -> [&'static OpDef; 4] {
    [scf::For::def(), scf::If::def(), scf::While::def(), scf::ExecuteRegion::def()]
}

fn is_structured(op: Op, body: &Body) -> bool {
    structured_ops().into_iter().any(|def| std::ptr::eq(def, op.def(body)))
}

pub(super) fn pass() -> Lowering {
    let pass = Lowering::new("scf-to-cf")
        .alias("convert-scf-to-cf")
        .summary("Turns structured loops and conditionals into blocks and branches.")
        .removes(scf::DIALECT)
        .introduces([arith::DIALECT, cf::DIALECT])
        // These go with the op that holds them, which is where an error belongs.
        .legal_if(|_: scf::Yield, _| true)
        .legal_if(|_: scf::Condition, _| true);
    structured_ops().into_iter().fold(pass, |pass, def| pass.pattern_for(def, lower_nest))
}

/// Lowers all of the nest that `op` is in. From the outside in, and from the end of each block, no block or op
/// moves twice.
fn lower_nest(op: Op, b: &mut Rewriter) -> Rewrite {
    let nest = std::iter::successors(Some(op), |op| op.parent(b).filter(|&parent| is_structured(parent, b)));
    let outermost = nest.last().unwrap_or(op);
    check_room_for_blocks(outermost, b)?;
    let mut pending = vec![outermost];
    while let Some(op) = pending.pop() {
        let blocks = op.regions(b).iter().flat_map(|region| region.blocks(b));
        pending.extend(blocks.flat_map(|block| block.ops(b)).filter(|&inner| is_structured(inner, b)));
        let rest = b.after(op).split_block();
        let results: Vec<Value> = op.result_types(b).iter().map(|&ty| b.add_argument(rest, ty)).collect();
        if let Some(op) = op.view(b) {
            lower_for(op, rest, b);
        } else if let Some(op) = op.view(b) {
            lower_while(op, rest, b);
        } else {
            lower_choice(op, rest, b);
        }
        b.replace(op, &results)?;
    }
    Ok(())
}

fn check_room_for_blocks(op: Op, b: &Rewriter) -> Rewrite {
    let holder = match op.parent(b) {
        Some(parent) => parent.def(b),
        None => b.function().ok_or("it is not in a function")?.def(b.module()),
    };
    match holder.is_registered() && !holder.has::<SingleBlock>() && !holder.has::<NoTerminator>() {
        true => Ok(()),
        false => Err("the op that holds it is not known to allow several blocks".into()),
    }
}

/// Moves the blocks of `region` to before `rest`, and has `leave` build what takes the place of each yield or
/// condition, from its operands. Returns the first block, or `rest` if there is none.
fn move_out(region: Region, rest: Block, b: &mut Rewriter, leave: impl Fn(&mut Rewriter, &[Value])) -> Block {
    let entry = region.entry(b).unwrap_or(rest);
    let ends = region.blocks(b).filter_map(|block| block.last_op(b));
    for end in ends.filter(|end| end.is::<scf::Yield>(b) || end.is::<scf::Condition>(b)).collect::<Vec<_>>() {
        let operands = end.operands(b).to_vec();
        b.detour(|b| leave(b.before(end), &operands));
        b.erase(end);
    }
    b.inline_region(region, rest);
    entry
}

/// Lowers an `scf.if` or an `scf.execute_region`.
fn lower_choice(op: Op, rest: Block, b: &mut Rewriter) {
    let regions = op.regions(b).to_vec();
    let entry = |region| move_out(region, rest, b, |b, values| _ = cf::br(b, rest, values));
    let entries: Vec<Block> = regions.into_iter().map(entry).collect();
    match op.view::<scf::If>(b) {
        Some(op) => _ = cf::cond_br(b, op.condition(b), entries[0], &[], entries[1], &[]),
        None => _ = cf::br(b, entries[0], &[]),
    }
}

fn lower_while(op: scf::While, rest: Block, b: &mut Rewriter) {
    let after = op.after(b).entry(b).unwrap_or(rest);
    let before = move_out(op.before(b), rest, b, |b, operands| {
        cf::cond_br(b, operands[0], after, &operands[1..], rest, &operands[1..]);
    });
    move_out(op.after(b), rest, b, |b, values| _ = cf::br(b, before, values));
    let initial = op.initial(b).to_vec();
    cf::br(b, before, &initial);
}

fn lower_for(op: scf::For, rest: Block, b: &mut Rewriter) {
    let (lower, upper, step, initial) = (op.lower(b), op.upper(b), op.step(b), op.initial(b).to_vec());
    let less = if op.unsigned_cmp(b) { Ult } else { Slt };
    let each = op.each(b).entry(b).unwrap_or(rest);
    move_out(op.each(b), rest, b, |b, carried| {
        let counter = each.arguments(b)[0];
        let next = arith::addi(b, counter, step);
        // A longer step can wrap past the bound, but the distance to the bound always fits without a sign.
        let goes_on = if b.folder().integer(step) == Some(1) {
            arith::cmpi(b, less, next, upper)
        } else {
            let distance = arith::subi(b, upper, counter);
            arith::cmpi(b, Ugt, distance, step)
        };
        cf::cond_br(b, goes_on, each, &[&[next], carried].concat(), rest, carried);
    });
    let runs = arith::cmpi(b, less, lower, upper);
    cf::cond_br(b, runs, each, &[&[lower], &initial[..]].concat(), rest, &initial);
}
