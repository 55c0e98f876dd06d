//! Arithmetic, comparisons and conversions.

use super::Emitter;
use crate::read::{Arithmetic, Comparison, Primitive, Test};
use crate::tree::{Math, Support};
use crate::world::Ty;
use terrace_dialects::arith::{FloatPredicate, IntPredicate};
use terrace_dialects::{arith, class, math};
use terrace_ir::{Rewriter, Type, Value};

pub(super) fn compare_with(b: &mut Rewriter, predicate: IntPredicate, value: Value, constant: i64) -> Value {
    let constant = arith::integer(b, constant, value.ty(b));
    arith::cmpi(b, predicate, value, constant)
}

fn width(ty: Type, b: &Rewriter) -> u32 {
    ty.integer_width(b).unwrap_or(if ty == Type::F32 { 32 } else { 64 })
}

pub(super) fn compare(
    b: &mut Rewriter,
    Comparison { test, is_unsigned }: Comparison,
    lhs: Value,
    rhs: Value,
) -> Value {
    use {FloatPredicate as F, IntPredicate as I};
    let (on_integers, on_floats) = match test {
        Test::Equal => ([I::Eq; 2], [F::Oeq; 2]),
        Test::Unequal => ([I::Ne; 2], [F::Une; 2]),
        Test::AtLeast => ([I::Sge, I::Uge], [F::Oge, F::Uge]),
        Test::Greater => ([I::Sgt, I::Ugt], [F::Ogt, F::Ugt]),
        Test::AtMost => ([I::Sle, I::Ule], [F::Ole, F::Ule]),
        Test::Less => ([I::Slt, I::Ult], [F::Olt, F::Ult]),
    };
    match lhs.ty(b).is_float() {
        true => arith::cmpf(b, on_floats[usize::from(is_unsigned)], lhs, rhs),
        false => arith::cmpi(b, on_integers[usize::from(is_unsigned)], lhs, rhs),
    }
}

pub(super) fn function(b: &mut Rewriter, function: Math, operands: &[Value]) -> Value {
    let (x, y) = (operands[0], operands[operands.len() - 1]);
    match function {
        Math::Negate => arith::negf(b, x),
        Math::Abs => math::absf(b, x),
        Math::Sqrt => math::sqrt(b, x),
        Math::Floor => math::floor(b, x),
        Math::Ceiling => math::ceil(b, x),
        Math::Truncate => math::trunc(b, x),
        Math::RoundEven => math::roundeven(b, x),
        Math::Exp => math::exp(b, x),
        Math::Log => math::log(b, x),
        Math::Sin => math::sin(b, x),
        Math::Cos => math::cos(b, x),
        Math::Pow => math::powf(b, x, y),
        Math::CopySign => math::copysign(b, x, y),
    }
}

impl Emitter<'_> {
    pub(super) fn convert(&self, b: &mut Rewriter, value: Value, from: Ty, to: Ty) -> Value {
        let [is_from_signed, is_to_signed] =
            [from, to].map(|ty| self.world.primitive(ty).is_some_and(Primitive::is_signed));
        let (from, to) = (value.ty(b), self.ty(to));
        let grows = width(from, b) < width(to, b);
        let cast = match (from.is_float(), to.is_float()) {
            _ if from == to => return value,
            (true, true) if grows => arith::extf,
            (true, true) => arith::truncf,
            (true, false) if is_to_signed => arith::fptosi,
            (true, false) => arith::fptoui,
            (false, true) if is_from_signed => arith::sitofp,
            (false, true) => arith::uitofp,
            (false, false) if !grows => arith::trunci,
            (false, false) if is_from_signed => arith::extsi,
            (false, false) => arith::extui,
        };
        cast(b, value, to)
    }

    pub(super) fn arithmetic(
        &self,
        b: &mut Rewriter,
        operation: Arithmetic,
        lhs: Value,
        mut rhs: Value,
    ) -> Value {
        use Arithmetic::*;
        let (ty, overflow) = (lhs.ty(b), self.fault(Support::Overflow));
        match operation {
            Divide | DivideUnsigned | Remainder | RemainderUnsigned if !ty.is_float() => {
                self.check_division(b, lhs, rhs, matches!(operation, Divide | Remainder))
            }
            ShiftLeft | ShiftRight | ShiftRightUnsigned => {
                let mask = arith::integer(b, i64::from(width(ty, b)) - 1, ty);
                rhs = arith::andi(b, rhs, mask);
            }
            AddCheckedUnsigned | SubtractCheckedUnsigned | MultiplyCheckedUnsigned => {
                let fits = fits_unsigned(b, operation, lhs, rhs);
                class::check(b, overflow, fits);
            }
            _ => {}
        }
        let build = match (operation, ty.is_float()) {
            (Add, true) => arith::addf,
            (Subtract, true) => arith::subf,
            (Multiply, true) => arith::mulf,
            (Divide, true) => arith::divf,
            (Remainder, true) => arith::remf,
            (Add | AddCheckedUnsigned, _) => arith::addi,
            (Subtract | SubtractCheckedUnsigned, _) => arith::subi,
            (Multiply | MultiplyCheckedUnsigned, _) => arith::muli,
            (Divide, _) => arith::divsi,
            (DivideUnsigned, _) => arith::divui,
            (Remainder, _) => arith::remsi,
            (RemainderUnsigned, _) => arith::remui,
            (And, _) => arith::andi,
            (Or, _) => arith::ori,
            (Xor, _) => arith::xori,
            (ShiftLeft, _) => arith::shli,
            (ShiftRight, _) => arith::shrsi,
            (ShiftRightUnsigned, _) => arith::shrui,
            (AddChecked, _) => return class::add(b, overflow, lhs, rhs),
            (SubtractChecked, _) => return class::sub(b, overflow, lhs, rhs),
            (MultiplyChecked, _) => return class::mul(b, overflow, lhs, rhs),
        };
        build(b, lhs, rhs)
    }

    /// As in .NET, the remainder of the smallest integer by -1 overflows too.
    fn check_division(&self, b: &mut Rewriter, lhs: Value, rhs: Value, is_signed: bool) {
        if rhs.constant(b).and_then(|divisor| divisor.as_integer(b)).is_some_and(|divisor| divisor > 0) {
            return;
        }
        let is_not_zero = compare_with(b, IntPredicate::Ne, rhs, 0);
        class::check(b, self.fault(Support::DivideByZero), is_not_zero);
        if is_signed {
            let smallest = -1 << (width(lhs.ty(b), b) - 1);
            let [one, other] = [(lhs, smallest), (rhs, -1)]
                .map(|(side, edge)| compare_with(b, IntPredicate::Ne, side, edge));
            let fits = arith::ori(b, one, other);
            class::check(b, self.fault(Support::Overflow), fits);
        }
    }
}

fn fits_unsigned(b: &mut Rewriter, operation: Arithmetic, lhs: Value, rhs: Value) -> Value {
    let [most, one] = [-1, 1].map(|number| arith::integer(b, number, lhs.ty(b)));
    let limit = match operation {
        Arithmetic::AddCheckedUnsigned => arith::xori(b, lhs, most),
        Arithmetic::SubtractCheckedUnsigned => lhs,
        _ => {
            let divisor = arith::maxui(b, lhs, one);
            arith::divui(b, most, divisor)
        }
    };
    arith::cmpi(b, IntPredicate::Ule, rhs, limit)
}
