//! The canonical patterns of the `scf` ops.

use super::{ExecuteRegion, For, If, Yield};
use terrace_ir::{Op, Region, Rewrite, Rewriter};

pub(super) fn take_known_side(op: If, b: &mut Rewriter) -> Rewrite {
    let truth = b.folder().integer(op.condition(b)).ok_or("its condition is not a constant")?;
    replace_by_region(*op, if truth != 0 { op.if_true(b) } else { op.if_false(b) }, b)
}

pub(super) fn inline_only_block(op: ExecuteRegion, b: &mut Rewriter) -> Rewrite {
    if op.no_inline(b) || op.once(b).blocks(b).nth(1).is_some() {
        return Err("it has several blocks, or says no_inline".into());
    }
    replace_by_region(*op, op.once(b), b)
}

pub(super) fn skip_empty_range(op: For, b: &mut Rewriter) -> Rewrite {
    let (lower, upper, folder) = (op.lower(b), op.upper(b), b.folder());
    let is_empty = match folder.integer(lower).zip(folder.integer(upper)) {
        Some((lower, upper)) if op.unsigned_cmp(b) => lower as u64 >= upper as u64,
        // Read as signed, a true `i1` is -1.
        Some((first, end)) if lower.ty(b).integer_width(b) == Some(1) => first <= end,
        Some((lower, upper)) => lower >= upper,
        None => lower == upper,
    };
    is_empty.then_some(()).ok_or("it may run")?;
    let initial = op.initial(b).to_vec();
    b.replace(op, &initial)
}

/// Puts the one block of `region`, if it has one, in the place of `op`.
fn replace_by_region(op: Op, region: Region, b: &mut Rewriter) -> Rewrite {
    let Some(block) = region.entry(b) else { return b.replace(op, &[]) };
    let end = block.last_op(b).and_then(|last| last.view::<Yield>(b)).ok_or("its region does not yield")?;
    let values = end.values(b).to_vec();
    b.erase(end);
    b.before(op).inline_block(block, &[]);
    b.replace(op, &values)
}
