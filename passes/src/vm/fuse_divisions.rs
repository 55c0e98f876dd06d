//! `vm-fuse-divisions`: a division and the ops that make it round down become one instruction.

use terrace_dialects::vm::{self, Binary, Test};
use terrace_ir::{Body, Diagnostics, Rewrite, Rewriter, Value};
use terrace_pipeline::{FunctionPass, Greedy, OptLevel, PassContext, PassInfo};

pub(super) struct FuseDivisions;

impl FunctionPass for FuseDivisions {
    fn info(&self) -> PassInfo {
        PassInfo::new("vm-fuse-divisions")
            .summary(
                "Makes one instruction of a division or remainder and the correction that rounds it down.",
            )
            .optimizes_from(OptLevel::O1)
            .needs_present("vm.select")
            .introduces(["vm.binary", "vm.binary_imm", "vm.constant"])
            .after("vm-fold-immediates")
    }

    fn run(&self, b: &mut Rewriter, _: &PassContext) -> Result<(), Diagnostics> {
        if b.walk().any(|op| op.is::<vm::Select>(b)) {
            Greedy::new().pattern(fuse).apply(b);
        }
        Ok(())
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Operand {
    Register(Value),
    Number(i64),
}

use Operand::{Number, Register};

fn operand(value: Value, body: &Body) -> Operand {
    value.defined_by::<vm::Constant>(body).map_or(Register(value), |constant| Number(constant.value(body)))
}

/// The operands of the `operation` that gives `value`.
fn operands(value: Value, operation: Binary, body: &Body) -> Option<(Value, Operand)> {
    let (found, lhs, rhs) = match value.defined_by::<vm::BinaryImm>(body) {
        Some(op) => (op.operation(body), op.lhs(body), Number(op.rhs(body).into())),
        None => value
            .defined_by::<vm::BinaryOp>(body)
            .map(|op| (op.operation(body), op.lhs(body), operand(op.rhs(body), body)))?,
    };
    (found == operation).then_some((lhs, rhs))
}

/// What `value` is the answer of `test` for, against `number`.
fn tested(value: Value, test: Test, number: i32, body: &Body) -> Option<Value> {
    let op = value.defined_by::<vm::TestImm>(body)?;
    ((op.test(body), op.rhs(body)) == (test, number)).then(|| op.lhs(body))
}

/// The dividend and divisor, if `condition` says whether their remainder has the divisor's opposite sign.
fn wrong_sign(condition: Value, body: &Body) -> Option<(Value, Operand)> {
    if let Some(remainder) = tested(condition, Test::Lt, 0, body) {
        return operands(remainder, Binary::Rem, body).filter(|(_, divisor)| matches!(divisor, Number(1..)));
    }
    let (signs_differ, Register(is_inexact)) = operands(condition, Binary::And, body)? else { return None };
    let (signs, remainder) =
        (tested(signs_differ, Test::Lt, 0, body)?, tested(is_inexact, Test::Ne, 0, body)?);
    let division = operands(remainder, Binary::Rem, body)?;
    (operands(signs, Binary::Xor, body)? == (remainder, division.1)).then_some(division)
}

/// The divisor that `divisor` stands in for where that is -1, on which other machines trap.
fn unguarded(divisor: Value, body: &Body) -> Option<Value> {
    let guard = divisor.defined_by::<vm::Select>(body)?;
    let original = tested(guard.condition(body), Test::Eq, -1, body)?;
    (operand(guard.if_true(body), body) == Number(1) && guard.if_false(body) == original).then_some(original)
}

fn fuse(op: vm::Select, b: &mut Rewriter) -> Rewrite {
    let division @ (dividend, divisor) = wrong_sign(op.condition(b), b).ok_or("it tests no remainder")?;
    let (corrected, plain) = (op.if_true(b), op.if_false(b));
    let corrects = |operation, correction, amount| {
        operands(plain, operation, b) == Some(division)
            && operands(corrected, correction, b) == Some((plain, amount))
    };
    let (operation, divisor) = match divisor {
        _ if corrects(Binary::Div, Binary::Sub, Number(1))
            || corrects(Binary::Div, Binary::Add, Number(-1)) =>
        {
            (Binary::FloorDiv, divisor)
        }
        _ if !corrects(Binary::Rem, Binary::Add, divisor) => return Err("it corrects no division".into()),
        Register(guarded) => (Binary::Mod, Register(unguarded(guarded, b).unwrap_or(guarded))),
        Number(_) => (Binary::Mod, divisor),
    };
    let result = match divisor {
        Number(number) if let Ok(small) = number.try_into() => vm::binary_imm(b, operation, small, dividend),
        Number(number) => {
            let divisor = vm::constant(b, number);
            vm::binary_op(b, operation, dividend, divisor)
        }
        Register(divisor) => vm::binary_op(b, operation, dividend, divisor),
    };
    b.replace(op, &[result])
}
