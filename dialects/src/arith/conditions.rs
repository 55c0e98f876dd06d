//! The folders and canonical patterns of comparisons and `select`.

use super::integers::inverted;
use super::{Cmpf, Cmpi, Extsi, Extui, FloatPredicate, IntPredicate, Select, Xori};
use crate::known::{Known, Pair, float, truth};
use std::cmp::Ordering;
use terrace_ir::{Folded, Folder, Rewrite, Rewriter, Type};

impl IntPredicate {
    fn holds(self, order: Ordering) -> bool {
        match self {
            Self::Eq => order.is_eq(),
            Self::Ne => order.is_ne(),
            Self::Slt | Self::Ult => order.is_lt(),
            Self::Sle | Self::Ule => order.is_le(),
            Self::Sgt | Self::Ugt => order.is_gt(),
            Self::Sge | Self::Uge => order.is_ge(),
        }
    }

    fn is_unsigned(self) -> bool {
        matches!(self, Self::Ult | Self::Ule | Self::Ugt | Self::Uge)
    }

    /// The predicate for the operands in the other order, and the one with the opposite answer.
    fn swapped_and_negated(self) -> (Self, Self) {
        match self {
            Self::Eq => (Self::Eq, Self::Ne),
            Self::Ne => (Self::Ne, Self::Eq),
            Self::Slt => (Self::Sgt, Self::Sge),
            Self::Sle => (Self::Sge, Self::Sgt),
            Self::Sgt => (Self::Slt, Self::Sle),
            Self::Sge => (Self::Sle, Self::Slt),
            Self::Ult => (Self::Ugt, Self::Uge),
            Self::Ule => (Self::Uge, Self::Ugt),
            Self::Ugt => (Self::Ult, Self::Ule),
            Self::Uge => (Self::Ule, Self::Ult),
        }
    }

    fn compare(self, a: i64, b: Known) -> bool {
        let unsigned = || Known { signed: a, ..b }.unsigned().cmp(&b.unsigned());
        self.holds(if self.is_unsigned() { unsigned() } else { a.cmp(&b.signed) })
    }
}

pub(super) fn cmpi(op: Cmpi, f: &Folder) -> Option<Folded> {
    let (pair, predicate) = (Pair::of(*op, f), op.predicate(f));
    if pair.lhs == pair.rhs && op.result(f).ty(f) == Type::I1 {
        return Some(truth(predicate.holds(Ordering::Equal), f));
    }
    let right = pair.right?;
    if let Some(left) = pair.left {
        return Some(truth(predicate.compare(left.signed, right), f));
    }
    // A truth value, perhaps widened, has two values to try.
    let flag = match pair.lhs.defining_op(f) {
        Some(cast) if cast.is::<Extui>(f) => (cast.operands(f)[0], 1),
        Some(cast) if cast.is::<Extsi>(f) => (cast.operands(f)[0], -1),
        _ => (pair.lhs, -1),
    };
    if flag.0.ty(f) == Type::I1 {
        return match (predicate.compare(0, right), predicate.compare(flag.1, right)) {
            (false, true) => Some(flag.0.into()),
            (if_false, if_true) => (if_false == if_true).then(|| truth(if_true, f)),
        };
    }
    let ends = if predicate.is_unsigned() { [0, -1] } else { [right.smallest(), !right.smallest()] };
    let answer = predicate.holds(Ordering::Equal);
    ends.iter().all(|&end| predicate.compare(end, right) == answer).then(|| truth(answer, f))
}

pub(super) fn cmpf(op: Cmpf, f: &Folder) -> Option<Folded> {
    use FloatPredicate::*;
    let order = float(op.lhs(f), f)?.partial_cmp(&float(op.rhs(f), f)?);
    let holds = match (op.predicate(f), order) {
        (predicate, None) => matches!(predicate, Ueq | Ugt | Uge | Ult | Ule | Une | Uno | True),
        (False | Uno, _) => false,
        (True | Ord, _) => true,
        (Oeq | Ueq, Some(order)) => order.is_eq(),
        (One | Une, Some(order)) => order.is_ne(),
        (Ogt | Ugt, Some(order)) => order.is_gt(),
        (Oge | Uge, Some(order)) => order.is_ge(),
        (Olt | Ult, Some(order)) => order.is_lt(),
        (Ole | Ule, Some(order)) => order.is_le(),
    };
    (op.result(f).ty(f) == Type::I1).then(|| truth(holds, f))
}

pub(super) fn select(op: Select, f: &Folder) -> Option<Folded> {
    let (condition, if_true, if_false) = (op.condition(f), op.if_true(f), op.if_false(f));
    if let Some(known) = Known::of(condition, f) {
        return Some(if known.signed == 0 { if_false } else { if_true }.into());
    }
    let is = |value, signed| Known::of(value, f).is_some_and(|known| known.signed == signed);
    if if_true == if_false {
        return Some(if_true.into());
    } else if if_true.ty(f) == condition.ty(f) && is(if_true, -1) && is(if_false, 0) {
        return Some(condition.into());
    }
    let test = condition.defined_by::<Cmpi>(f)?;
    let compares_them =
        [[if_true, if_false], [if_false, if_true]].iter().any(|arms| test.operands(f) == arms);
    match test.predicate(f) {
        IntPredicate::Eq if compares_them => Some(if_false.into()),
        IntPredicate::Ne if compares_them => Some(if_true.into()),
        _ => None,
    }
}

pub(super) fn compare_with_constant_last(op: Cmpi, b: &mut Rewriter) -> Rewrite {
    let Pair { lhs, rhs, left: Some(_), right: None } = Pair::of(*op, &b.folder()) else {
        return Err("it has no lone constant on the left".into());
    };
    let swapped = super::cmpi(b, op.predicate(b).swapped_and_negated().0, rhs, lhs);
    b.replace(op, &[swapped])
}

/// A widened integer is zero if it was before.
pub(super) fn compare_before_widening(op: Cmpi, b: &mut Rewriter) -> Rewrite {
    let (predicate, is_zero) = (op.predicate(b), Pair::of(*op, &b.folder()).right_is(0));
    let widening = op
        .lhs(b)
        .defined_by::<Extui>(b)
        .filter(|_| is_zero && matches!(predicate, IntPredicate::Eq | IntPredicate::Ne));
    let narrow =
        widening.map(|widening| widening.value(b)).filter(|narrow| narrow.ty(b).integer_width(b).is_some());
    let narrow = narrow.ok_or("it does not compare a widened integer with zero")?;
    let zero = super::integer(b, 0, narrow.ty(b));
    let test = super::cmpi(b, predicate, narrow, zero);
    b.replace(op, &[test])
}

pub(super) fn negate_comparison(op: Xori, b: &mut Rewriter) -> Rewrite {
    let test = op.lhs(b).defined_by::<Cmpi>(b).filter(|_| inverted(op.result(b), &b.folder()).is_some());
    let test = test.filter(|test| super::truth_type(test.lhs(b).ty(b), b).is_some());
    let test = test.ok_or("it does not invert a comparison")?;
    let negated = super::cmpi(b, test.predicate(b).swapped_and_negated().1, test.lhs(b), test.rhs(b));
    b.replace(op, &[negated])
}

pub(super) fn select_on_inverted(op: Select, b: &mut Rewriter) -> Rewrite {
    let condition = inverted(op.condition(b), &b.folder()).ok_or("its condition is not inverted")?;
    let swapped = super::select(b, condition, op.if_false(b), op.if_true(b));
    b.replace(op, &[swapped])
}
