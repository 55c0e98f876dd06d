//! Arithmetic, comparisons and conversions.

use super::builder::Builder;
use crate::problem::{Checked, refuse, require};
use crate::read::Primitive::{self, Double, Int32, Int64, IntPtr, Single, UInt64};
use crate::read::{Arithmetic, Comparison, Conversion, Test};
use crate::tree::{Action, Math, Support, Temp};
use crate::world::Ty;

impl Builder<'_, '_, '_> {
    fn number(&self, value: Temp) -> Checked<Primitive> {
        Ok(self.primitive(value).ok_or_else(|| self.misfit(value, "a number"))?)
    }

    fn whole_number(&self, value: Temp) -> Checked<Primitive> {
        Ok(self
            .primitive(value)
            .filter(|number| !number.is_float())
            .ok_or_else(|| self.misfit(value, "an integer"))?)
    }

    /// Two numbers of the stack in the type that they are combined in.
    fn alike(&mut self, lhs: Temp, rhs: Temp) -> Checked<([Temp; 2], Primitive)> {
        let common = match (self.number(lhs)?, self.number(rhs)?) {
            (left, right) if left == right => left,
            (Int32 | IntPtr, Int32 | IntPtr) => IntPtr,
            (Single | Double, Single | Double) => Double,
            (left, right) => {
                refuse!("the stack has `{left:?}` and `{right:?}`, which no instruction combines")
            }
        };
        Ok(([self.convert(lhs, common.into())?, self.convert(rhs, common.into())?], common))
    }

    pub(super) fn arithmetic(&mut self, operation: Arithmetic, lhs: Temp, rhs: Temp) -> Checked<Temp> {
        use Arithmetic::*;
        if matches!(operation, ShiftLeft | ShiftRight | ShiftRightUnsigned) {
            let ty = self.whole_number(lhs)?.into();
            let count = self.coerce(rhs, Ty::INT32).and_then(|count| self.convert(count, ty))?;
            return self.add(Action::Arithmetic(operation), &[lhs, count], ty);
        } else if !matches!(operation, Add | Subtract | Multiply | Divide | Remainder) {
            self.whole_number(lhs)?;
        }
        let (operands, common) = self.alike(lhs, rhs)?;
        self.add(Action::Arithmetic(operation), &operands, common.into())
    }

    pub(super) fn negate(&mut self, value: Temp) -> Checked<Temp> {
        let ty = self.code[value];
        if self.number(value)?.is_float() {
            return self.add(Action::Math(Math::Negate), &[value], ty);
        }
        let zero = self.integer(0, ty)?;
        self.arithmetic(Arithmetic::Subtract, zero, value)
    }

    pub(super) fn complement(&mut self, value: Temp) -> Checked<Temp> {
        let ones = self.integer(-1, self.whole_number(value)?.into())?;
        self.arithmetic(Arithmetic::Xor, value, ones)
    }

    /// Whether `value` is neither zero nor null.
    pub(super) fn truth(&mut self, value: Temp) -> Checked<Temp> {
        if self.world.is_reference(self.code[value]) {
            return self.add(Action::IsSet, &[value], Ty::TRUTH);
        }
        let zero = self.integer(0, self.whole_number(value)?.into())?;
        self.compare(Comparison { test: Test::Unequal, is_unsigned: false }, value, zero)
    }

    fn invert(&mut self, truth: Temp) -> Checked<Temp> {
        let yes = self.integer(1, Ty::TRUTH)?;
        self.add(Action::Arithmetic(Arithmetic::Xor), &[truth, yes], Ty::TRUTH)
    }

    pub(super) fn compare(&mut self, comparison: Comparison, lhs: Temp, rhs: Temp) -> Checked<Temp> {
        if !self.world.is_reference(self.code[lhs]) {
            let (operands, _) = self.alike(lhs, rhs)?;
            return self.add(Action::Compare(comparison), &operands, Ty::TRUTH);
        }
        // `cgt.un` is how CIL spells `!=` of references.
        let asks_unequal = comparison.is_unsigned && matches!(comparison.test, Test::Unequal | Test::Greater);
        require!(asks_unequal || comparison.test == Test::Equal, "references have no order to compare");
        let (answer, tells_unequal) =
            match [lhs, self.reference(rhs)?].map(|side| self.code[side] == Ty::NULL) {
                [_, true] => (self.truth(lhs)?, true),
                [true, _] => (self.truth(rhs)?, true),
                _ => (self.add(Action::Identical, &[lhs, rhs], Ty::TRUTH)?, false),
            };
        if asks_unequal == tells_unequal { Ok(answer) } else { self.invert(answer) }
    }

    pub(super) fn conversion(&mut self, conversion: Conversion, value: Temp) -> Checked<Temp> {
        let (Conversion { to, is_checked, is_from_unsigned }, from) = (conversion, self.number(value)?);
        if from.is_float() && !to.is_float() {
            return self.round_towards_zero(value, to, is_checked);
        }
        // Without a check, the target's sign says how a narrower source is extended.
        let is_unsigned = is_from_unsigned || !is_checked && !to.is_signed() && !to.is_float();
        let from = if is_unsigned { from.unsigned() } else { from };
        let value = self.convert(value, from.into())?;
        if is_checked {
            let ((least, most), (lowest, highest)) = (to.range(), from.range());
            for (test, bound, matters) in
                [(Test::AtLeast, least, least > lowest), (Test::AtMost, most, most < highest)]
            {
                if matters {
                    let bound = self.integer(bound as i64, from.into())?;
                    let fits = self.add(
                        Action::Compare(Comparison { test, is_unsigned }),
                        &[value, bound],
                        Ty::TRUTH,
                    )?;
                    self.run(Action::Check(Support::Overflow), &[fits])?;
                }
            }
        }
        self.convert(value, to.into())
    }

    /// As in .NET 9 and later, a value out of range gives the nearest end of it, and NaN gives zero.
    fn round_towards_zero(&mut self, value: Temp, to: Primitive, is_checked: bool) -> Checked<Temp> {
        let value = self.convert(value, Ty::DOUBLE)?;
        if is_checked {
            let (least, most) = to.range();
            let below = ((least - 1) as f64).min((least as f64).next_down());
            for (test, bound) in [(Test::Greater, below), (Test::Less, (most + 1) as f64)] {
                let bound = self.add(Action::Float(bound), &[], Ty::DOUBLE)?;
                let fits = self.compare(Comparison { test, is_unsigned: false }, value, bound)?;
                self.run(Action::Check(Support::Overflow), &[fits])?;
            }
        }
        let wide = match to.bits() {
            ..32 => Int32,
            32 => to,
            _ if to.is_signed() => Int64,
            _ => UInt64,
        };
        let whole = self.ask("Saturating", &format!("To{wide:?}"), &[], &[value])?;
        self.convert(whole, to.into())
    }

    pub(super) fn check_finite(&mut self, value: Temp) -> Checked<Temp> {
        require!(self.number(value)?.is_float(), "{}", self.misfit(value, "a float"));
        let magnitude = self.add(Action::Math(Math::Abs), &[value], self.code[value])?;
        let infinity = self.add(Action::Float(f64::INFINITY), &[], self.code[value])?;
        let is_finite =
            self.compare(Comparison { test: Test::Less, is_unsigned: false }, magnitude, infinity)?;
        self.run(Action::Check(Support::Overflow), &[is_finite]).map(|()| value)
    }
}
