//! What the `scf` ops demand of their regions.

use super::{Condition, ExecuteRegion, For, If, While, Yield};
use terrace_ir::traits::Diverges;
use terrace_ir::{Diagnostic, Op, OpView, Region, Type, Verifier};

type Checked = Result<(), Diagnostic>;

/// Checks that `region` of `op`, which messages call `name`, takes `arguments`, and that each way out of it is
/// an `End` that hands on `results`.
fn check_region<End: OpView>(
    op: Op,
    (name, region): (&str, Region),
    (arguments, results): (&[Type], &[Type]),
    v: &Verifier,
) -> Checked {
    let entry = region.entry(v).ok_or_else(|| op.error(v, format!("needs a block in its {name}")))?;
    v.expect_types(op, &format!("in its {name} the arguments"), &entry.argument_types(v), arguments)?;
    let ends = region.blocks(v).filter_map(|block| block.last_op(v));
    for end in ends.filter(|end| end.successors(v).len() == 0 && !end.has::<Diverges>(v)) {
        if end.is::<End>(v) {
            let values = &end.operand_types(v)[usize::from(end.is::<Condition>(v))..];
            v.expect_types(end, "values", values, results)?;
        } else if !op.is::<ExecuteRegion>(v) {
            let error = op.error(v, format!("needs its {name} to end with '{}'", End::def().name));
            return Err(error.with_note(end.location(v), "it ends here"));
        }
    }
    Ok(())
}

pub(super) fn verify_for(op: For, v: &Verifier) -> Checked {
    let (operands, results) = (op.operand_types(v), op.result_types(v));
    v.expect_types(*op, "bounds and a step of types", &operands[..3], &[operands[0]; 3])?;
    v.expect_types(*op, "results", &results, &operands[3..])?;
    check_region::<Yield>(*op, ("region", op.each(v)), (&operands[2..], &results), v)
}

pub(super) fn verify_if(op: If, v: &Verifier) -> Checked {
    let results = op.result_types(v);
    check_region::<Yield>(*op, ("first region", op.if_true(v)), (&[], &results), v)?;
    match op.if_false(v).entry(v) {
        Some(_) => check_region::<Yield>(*op, ("second region", op.if_false(v)), (&[], &results), v),
        None if results.is_empty() => Ok(()),
        None => Err(op.error(v, "has results, so it needs an `else`")),
    }
}

pub(super) fn verify_while(op: While, v: &Verifier) -> Checked {
    let (initial, results) = (op.operand_types(v), op.result_types(v));
    check_region::<Condition>(*op, ("first region", op.before(v)), (&initial, &results), v)?;
    check_region::<Yield>(*op, ("second region", op.after(v)), (&results, &initial), v)
}

pub(super) fn verify_execute_region(op: ExecuteRegion, v: &Verifier) -> Checked {
    check_region::<Yield>(*op, ("region", op.once(v)), (&[], &op.result_types(v)), v)
}

pub(super) fn verify_yield(op: Yield, v: &Verifier) -> Checked {
    match v.parent_of(*op) {
        Some((parent, body)) if parent.name(body).starts_with("scf.") => Ok(()),
        _ => Err(op.error(v, "must be directly inside an op of the scf dialect")),
    }
}
