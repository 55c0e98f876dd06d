//! Translates the ops of arith and math. The VM computes on 64 bits, so an op on fewer reads its operands as
//! signed or as unsigned, and wraps its result.

use super::function::{Registers, Translator};
use super::scalars;
use terrace_dialects::arith::{self, FloatPredicate};
use terrace_dialects::vm::{self, Binary, Test, Unary};
use terrace_ir::{AttrKind, Declined, Op, Type, Value};

/// How an integer op reads its operands.
#[derive(Clone, Copy, PartialEq)]
enum Reading {
    /// The high bits do not matter, and the result needs no wrapping.
    Bitwise,
    /// The high bits do not matter.
    Modular,
    Signed,
    Unsigned,
}

fn integer_operation(name: &str) -> Option<(Binary, Reading)> {
    use Reading::*;
    Some(match name {
        "andi" => (Binary::And, Bitwise),
        "ori" => (Binary::Or, Bitwise),
        "xori" => (Binary::Xor, Bitwise),
        // Extending by the sign keeps the unsigned order.
        "minui" => (Binary::Umin, Bitwise),
        "maxui" => (Binary::Umax, Bitwise),
        "addi" => (Binary::Add, Modular),
        "subi" => (Binary::Sub, Modular),
        "muli" => (Binary::Mul, Modular),
        "shli" => (Binary::Shl, Modular),
        "divsi" => (Binary::Div, Signed),
        "remsi" => (Binary::Rem, Signed),
        "shrsi" => (Binary::Shr, Signed),
        "minsi" => (Binary::Min, Signed),
        "maxsi" => (Binary::Max, Signed),
        "divui" => (Binary::Udiv, Unsigned),
        "remui" => (Binary::Urem, Unsigned),
        "shrui" => (Binary::Ushr, Unsigned),
        _ => return None,
    })
}

/// The one instruction for an op on 32 bits that would otherwise take several.
fn narrow_operation(name: &str) -> Option<Binary> {
    Some(match name {
        "addi" => Binary::Add32,
        "subi" => Binary::Sub32,
        "muli" => Binary::Mul32,
        "divui" => Binary::Udiv32,
        "remui" => Binary::Urem32,
        "shli" => Binary::Shl32,
        "shrui" => Binary::Ushr32,
        "addf" => Binary::Fadd32,
        "subf" => Binary::Fsub32,
        "mulf" => Binary::Fmul32,
        "divf" => Binary::Fdiv32,
        "powf" => Binary::Pow32,
        _ => return None,
    })
}

/// In the order of `arith::IntPredicate`.
const INTEGER_TESTS: [Test; 10] = {
    use Test::*;
    [Eq, Ne, Lt, Le, Gt, Ge, Ult, Ule, Ugt, Uge]
};

impl Translator<'_, '_> {
    /// The register form of the low `bits` of `value`.
    pub(super) fn wrap(&mut self, value: Value, bits: u32) -> Value {
        match bits {
            64 => value,
            1 => self.with_constant(Binary::And, value, 1),
            _ => self.with_constant(Binary::Extend, value, (64 - bits).into()),
        }
    }

    pub(super) fn signed(&mut self, value: Value, bits: u32) -> Value {
        if bits == 1 { self.with_constant(Binary::Extend, value, 63) } else { value }
    }

    fn unsigned(&mut self, value: Value, bits: u32) -> Value {
        if bits == 1 || bits == 64 {
            value
        } else {
            self.with_constant(Binary::And, value, (u64::MAX >> (64 - bits)) as i64)
        }
    }

    fn widened(&mut self, value: Value, bits: u32) -> Value {
        if bits == 32 { vm::unary_op(&mut self.b, Unary::From32, value) } else { value }
    }

    /// An `f64` has over twice the digits of an `f32`, so rounding an exact operation twice does no harm.
    fn narrowed(&mut self, value: Value, bits: u32) -> Value {
        if bits == 32 { vm::unary_op(&mut self.b, Unary::To32, value) } else { value }
    }

    pub(super) fn arithmetic(&mut self, op: Op) -> Result<Registers, Declined> {
        let (old, x) = (self.old, self.all(op.operands(self.old)));
        if op.is::<arith::Select>(old) {
            let (yes, no) = x[1..].split_at(x.len() / 2);
            return Ok(yes
                .iter()
                .zip(no)
                .map(|(&yes, &no)| vm::select(&mut self.b, x[0], yes, no))
                .collect());
        }
        let bits = |value: Value| scalars::bits(value.ty(old), old).ok_or("the VM has no such numbers");
        let to = bits(op.result(old, 0))?;
        let value = match op.view::<arith::Constant>(old).map(|constant| constant.value(old).kind(old)) {
            Some(&AttrKind::Integer(value, _)) => vm::constant(&mut self.b, value),
            Some(&AttrKind::Float(raw, ty)) => {
                vm::constant(&mut self.b, if ty == Type::F32 { (raw as i32).into() } else { raw as i64 })
            }
            Some(_) => return Err("the VM has no such constants".into()),
            None => {
                let (name, from) =
                    (op.def(old).name.split_once('.').map_or("", |name| name.1), bits(op.operands(old)[0])?);
                let narrow = narrow_operation(name).filter(|_| from == 32);
                let value = narrow
                    .map(|operation| vm::binary_op(&mut self.b, operation, x[0], x[1]))
                    .or_else(|| self.on_integers(op, name, &x, (from, to)))
                    .or_else(|| self.on_floats(op, name, &x, (from, to)));
                value.ok_or("the VM has nothing like it")?
            }
        };
        Ok(smallvec::smallvec![value])
    }

    fn on_integers(&mut self, op: Op, name: &str, x: &[Value], (from, to): (u32, u32)) -> Option<Value> {
        let old = self.old;
        let mut read = |reading| {
            [x[0], x[x.len() - 1]].map(|value| match reading {
                Reading::Signed => self.signed(value, from),
                Reading::Unsigned => self.unsigned(value, from),
                Reading::Bitwise | Reading::Modular => value,
            })
        };
        if let Some((operation, reading)) = integer_operation(name) {
            let [lhs, rhs] = read(reading);
            let result = vm::binary_op(&mut self.b, operation, lhs, rhs);
            let is_in_range = reading == Reading::Bitwise || (reading == Reading::Signed && to > 1);
            return Some(if is_in_range { result } else { self.wrap(result, to) });
        } else if let Some(comparison) = op.view::<arith::Cmpi>(old) {
            let test = INTEGER_TESTS[comparison.predicate(old) as usize];
            let [lhs, rhs] = read(if matches!(test, Test::Lt | Test::Le | Test::Gt | Test::Ge) {
                Reading::Signed
            } else {
                Reading::Bitwise
            });
            return Some(vm::test_op(&mut self.b, test, lhs, rhs));
        }
        let (value, conversion) = match (name, to) {
            ("bitcast", _) => return Some(x[0]),
            ("extui", _) => return Some(self.unsigned(x[0], from)),
            ("extsi" | "index_cast" | "trunci", _) if from <= to => return Some(self.signed(x[0], from)),
            ("index_cast" | "trunci", _) => return Some(self.wrap(x[0], to)),
            ("sitofp", 64) => (self.signed(x[0], from), Unary::FromSigned),
            ("sitofp", _) => (self.signed(x[0], from), Unary::FromSigned32),
            ("uitofp", 64) => (self.unsigned(x[0], from), Unary::FromUnsigned),
            ("uitofp", _) => (self.unsigned(x[0], from), Unary::FromUnsigned32),
            _ => return None,
        };
        Some(vm::unary_op(&mut self.b, conversion, value))
    }

    fn on_floats(&mut self, op: Op, name: &str, x: &[Value], (from, to): (u32, u32)) -> Option<Value> {
        let sign = -1 << (from - 1);
        let (unary, binary) = match (name, from) {
            ("negf", _) => return Some(self.with_constant(Binary::Xor, x[0], sign)),
            ("absf", _) => return Some(self.with_constant(Binary::And, x[0], !sign)),
            ("copysign", _) => {
                let parts = [
                    self.with_constant(Binary::And, x[0], !sign),
                    self.with_constant(Binary::And, x[1], sign),
                ];
                return Some(vm::binary_op(&mut self.b, Binary::Or, parts[0], parts[1]));
            }
            ("exp", 32) => return Some(vm::unary_op(&mut self.b, Unary::Exp32, x[0])),
            ("log", 32) => return Some(vm::unary_op(&mut self.b, Unary::Log32, x[0])),
            ("sin", 32) => return Some(vm::unary_op(&mut self.b, Unary::Sin32, x[0])),
            ("cos", 32) => return Some(vm::unary_op(&mut self.b, Unary::Cos32, x[0])),
            ("extf" | "truncf" | "cmpf", _) => (None, None),
            ("fptosi", _) => (Some(Unary::ToSigned), None),
            ("fptoui", _) => (Some(Unary::ToUnsigned), None),
            ("sqrt", _) => (Some(Unary::Sqrt), None),
            ("floor", _) => (Some(Unary::Floor), None),
            ("ceil", _) => (Some(Unary::Ceil), None),
            ("trunc", _) => (Some(Unary::Trunc), None),
            ("roundeven", _) => (Some(Unary::RoundEven), None),
            ("exp", _) => (Some(Unary::Exp), None),
            ("log", _) => (Some(Unary::Log), None),
            ("sin", _) => (Some(Unary::Sin), None),
            ("cos", _) => (Some(Unary::Cos), None),
            ("addf", _) => (None, Some(Binary::Fadd)),
            ("subf", _) => (None, Some(Binary::Fsub)),
            ("mulf", _) => (None, Some(Binary::Fmul)),
            ("divf", _) => (None, Some(Binary::Fdiv)),
            ("remf", _) => (None, Some(Binary::Frem)),
            ("powf", _) => (None, Some(Binary::Pow)),
            _ => return None,
        };
        let x: Registers = x.iter().map(|&value| self.widened(value, from)).collect();
        if let Some(comparison) = op.view::<arith::Cmpf>(self.old) {
            return Some(self.compare_floats(comparison.predicate(self.old), x[0], x[1]));
        }
        let result = unary.map_or(x[0], |operation| vm::unary_op(&mut self.b, operation, x[0]));
        let result = binary.map_or(result, |operation| vm::binary_op(&mut self.b, operation, x[0], x[1]));
        Some(if name.starts_with("fpto") { self.wrap(result, to) } else { self.narrowed(result, to) })
    }

    fn compare_floats(&mut self, predicate: FloatPredicate, x: Value, y: Value) -> Value {
        use FloatPredicate::*;
        let b = &mut self.b;
        let holds = match predicate {
            False | True => vm::constant(b, 0),
            Oeq => vm::test_op(b, Test::Feq, x, y),
            Une => vm::test_op(b, Test::Fne, x, y),
            Olt | Uge => vm::test_op(b, Test::Flt, x, y),
            Ole | Ugt => vm::test_op(b, Test::Fle, x, y),
            Ogt | Ule => vm::test_op(b, Test::Flt, y, x),
            Oge | Ult => vm::test_op(b, Test::Fle, y, x),
            Uno | Ord => vm::test_op(b, Test::Unordered, x, y),
            One | Ueq => {
                let (below, above) = (vm::test_op(b, Test::Flt, x, y), vm::test_op(b, Test::Flt, y, x));
                vm::binary_op(b, Binary::Or, below, above)
            }
        };
        if matches!(predicate, True | Uge | Ugt | Ule | Ult | Ord | Ueq) {
            self.with_constant(Binary::Xor, holds, 1)
        } else {
            holds
        }
    }
}
