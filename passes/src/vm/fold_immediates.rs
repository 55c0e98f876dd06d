//! `vm-fold-immediates`: small constants go into the instructions that use them.

use terrace_dialects::vm::{self, Binary};
use terrace_ir::{Attr, Body, Declined, Op, Rewrite, Rewriter, Type, Value};
use terrace_pipeline::Optimization;

pub(super) fn pass() -> Optimization {
    Optimization::new("vm-fold-immediates")
        .summary(
            "Puts small constants into the instructions that use them, and offsets into loads and stores.",
        )
        .pattern(binary)
        .pattern(test)
        .pattern(element)
        .pattern(|op: vm::Load, b| add_offset(*op, op.offset(b), b))
        .pattern(|op: vm::Store, b| add_offset(*op, op.offset(b), b))
}

fn immediate(value: Value, body: &Body) -> Result<i32, Declined> {
    let constant = value.constant(body).and_then(|constant| constant.as_integer(body));
    Ok(constant.and_then(|constant| constant.try_into().ok()).ok_or("no operand is a small constant")?)
}

fn binary(op: vm::BinaryOp, b: &mut Rewriter) -> Rewrite {
    let (operation, lhs, rhs) = (op.operation(b), op.lhs(b), op.rhs(b));
    let (lhs, rhs) =
        if operation.is_commutative() && immediate(rhs, b).is_err() { (rhs, lhs) } else { (lhs, rhs) };
    let result = vm::binary_imm(b, operation, immediate(rhs, b)?, lhs);
    b.replace(op, &[result])
}

fn test(op: vm::TestOp, b: &mut Rewriter) -> Rewrite {
    let (test, lhs, rhs) = match (op.test(b).mirrored(), immediate(op.rhs(b), b)) {
        (Some(mirrored), Err(_)) => (mirrored, op.rhs(b), op.lhs(b)),
        _ => (op.test(b), op.lhs(b), op.rhs(b)),
    };
    let result = vm::test_imm(b, test, immediate(rhs, b)?, lhs);
    b.replace(op, &[result])
}

fn element(op: vm::Element, b: &mut Rewriter) -> Rewrite {
    let offset =
        immediate(op.index(b), b)?.checked_mul(op.stride(b)).ok_or("the offset would be too large")?;
    let result = vm::binary_imm(b, Binary::Add, offset, op.address(b));
    b.replace(op, &[result])
}

fn add_offset(op: Op, offset: i32, b: &mut Rewriter) -> Rewrite {
    let sum = op.operands(b)[0].defined_by::<vm::BinaryImm>(b).filter(|sum| sum.operation(b) == Binary::Add);
    let sum = sum.ok_or("the address is no sum with a constant")?;
    let offset = offset.checked_add(sum.rhs(b)).ok_or("the offset would be too large")?;
    b.set_attr(op, "offset", Some(Attr::integer(b, offset.into(), Type::I64)));
    b.set_operand(op, 0, sum.lhs(b));
    Ok(())
}
