//! `checks-to-throws`: makes the test and the throw in each op that can fail explicit.

use super::{branch_out, compare};
use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use terrace_dialects::arith::IntPredicate::{Eq, Ne, Slt};
use terrace_dialects::class::Hierarchy;
use terrace_dialects::{arith, cf, class, func, mem};
use terrace_ir::{Attr, Diagnostics, Module, Op, Rewrite, Rewriter, Symbol, Value};
use terrace_pipeline::{Conversion, Pass, PassContext, PassInfo};

/// The ops that throw without being a `class.throw` or a call.
pub(super) const CHECKED_OPS: [&str; 7] =
    ["class.check", "class.add", "class.sub", "class.mul", "class.floordiv", "class.mod", "class.get"];

const OVERFLOW: &str = "integer overflow";
const ZERO: &str = "division by zero";

pub(super) struct ChecksToThrows;

impl Pass for ChecksToThrows {
    fn info(&self) -> PassInfo {
        PassInfo::new("checks-to-throws")
            .summary("Turns checked arithmetic, checks and field reads into tests, branches and throws.")
            .removes(CHECKED_OPS)
            .needs_absent("scf")
            .introduces([arith::DIALECT, cf::DIALECT, func::DIALECT, mem::DIALECT])
            .introduces([
                "class.throw",
                "class.read",
                "class.is_set",
                "class.name_of",
                "class.string",
                "!class.str",
            ])
    }

    fn run(&self, module: &mut Module, _: &PassContext) -> Result<(), Diagnostics> {
        let classes = module.analysis::<Hierarchy>();
        let mut faults = IndexSet::<Symbol, FxBuildHasher>::default();
        module.walk_nested(|op, body| {
            if op.is::<class::Field>(body) || CHECKED_OPS.contains(&op.name(body)) {
                faults.extend(op.slots(body).iter().filter_map(|&slot| slot?.as_symbol(body)));
            }
        });
        faults.into_iter().for_each(|fault| super::mark_cold(fault, &mut module.rewriter()));
        Conversion::new()
            .pattern(|op: class::Check, b| {
                fail_if(b, op.condition(b), false, op.fault(b), "a check failed");
                b.replace(op, &[])
            })
            .pattern(|op: class::Add, b| {
                arithmetic(*op, op.overflow(b), b, |b, l, r| *mem::add_overflow(b, l, r))
            })
            .pattern(|op: class::Sub, b| {
                arithmetic(*op, op.overflow(b), b, |b, l, r| *mem::sub_overflow(b, l, r))
            })
            .pattern(|op: class::Mul, b| {
                arithmetic(*op, op.overflow(b), b, |b, l, r| *mem::mul_overflow(b, l, r))
            })
            .pattern(floor_divide)
            .pattern(modulo)
            .pattern(|op, b| get(op, b, &classes))
            .pattern(|op: class::Field, b| {
                if op.unset(b).is_some() {
                    b.set_attr(op, "unset", None);
                    b.set_attr(op, "tracked", Some(Attr::unit(b)));
                }
                Ok(())
            })
            .apply(module)
    }
}

fn throw(b: &mut Rewriter, fault: Symbol, arguments: &[Value]) {
    let module = b.module();
    let results = module.lookup_as::<func::Func>(fault).map(|fault| fault.signature(module).1.to_vec());
    let exception = func::call(b, fault, arguments, &results.unwrap_or_default()).result(b, 0);
    class::throw(b, exception);
}

fn fail_if(b: &mut Rewriter, condition: Value, fails_if: bool, fault: Option<Symbol>, problem: &str) {
    let exit = branch_out(b, condition, fails_if);
    b.detour(|b| match fault {
        Some(fault) => throw(b.at_end(exit), fault, &[]),
        None => {
            let place =
                b.location().recorded_position(b).map_or(String::new(), |position| format!("{position}: "));
            let text = b.ident(&format!("{place}{problem}"));
            let message = class::string_literal(b.at_end(exit), text);
            func::call_external(b, "terrace_abort", &[message], &[]);
            mem::unreachable(b);
        }
    });
}

fn arithmetic(
    op: Op,
    fault: Option<Symbol>,
    b: &mut Rewriter,
    build: fn(&mut Rewriter, Value, Value) -> Op,
) -> Rewrite {
    let wrapping = build(b, op.operands(b)[0], op.operands(b)[1]);
    fail_if(b, wrapping.result(b, 1), true, fault, OVERFLOW);
    b.replace(op, &[wrapping.result(b, 0)])
}

fn known(value: Value, b: &Rewriter) -> Option<i64> {
    value.constant(b)?.as_integer(b)
}

fn check_divisor(b: &mut Rewriter, divisor: Value, fault: Option<Symbol>) {
    if known(divisor, b).is_none_or(|divisor| divisor == 0) {
        let is_zero = compare(b, divisor, Eq, 0);
        fail_if(b, is_zero, true, fault, ZERO);
    }
}

/// Whether rounding towards zero went up, which it did if there is a remainder of the divisor's opposite sign.
fn rounded_up(b: &mut Rewriter, remainder: Value, divisor: Value) -> Value {
    if known(divisor, b).is_some_and(|divisor| divisor > 0) {
        return compare(b, remainder, Slt, 0);
    }
    let signs = arith::xori(b, remainder, divisor);
    let (signs_differ, is_inexact) = (compare(b, signs, Slt, 0), compare(b, remainder, Ne, 0));
    arith::andi(b, signs_differ, is_inexact)
}

fn floor_divide(op: class::Floordiv, b: &mut Rewriter) -> Rewrite {
    let (lhs, rhs) = (op.lhs(b), op.rhs(b));
    let width = rhs.ty(b).integer_width(b).ok_or("the divisor is not an integer")?;
    check_divisor(b, rhs, op.zero(b));
    if known(rhs, b).is_none_or(|divisor| divisor == -1) {
        let (is_smallest, is_minus_one) = (compare(b, lhs, Eq, -1 << (width - 1)), compare(b, rhs, Eq, -1));
        let overflows = arith::andi(b, is_smallest, is_minus_one);
        fail_if(b, overflows, true, op.overflow(b), OVERFLOW);
    }
    let (quotient, remainder) = (arith::divsi(b, lhs, rhs), arith::remsi(b, lhs, rhs));
    let (is_too_high, one) = (rounded_up(b, remainder, rhs), arith::integer(b, 1, lhs.ty(b)));
    let lower = arith::subi(b, quotient, one);
    let result = arith::select(b, is_too_high, lower, quotient);
    b.replace(op, &[result])
}

fn modulo(op: class::Modulo, b: &mut Rewriter) -> Rewrite {
    let (lhs, mut rhs) = (op.lhs(b), op.rhs(b));
    check_divisor(b, rhs, op.zero(b));
    if known(rhs, b).is_none_or(|divisor| divisor == -1) {
        // The machine traps on the smallest integer modulo -1. Modulo 1, every remainder is the same zero.
        let (is_minus_one, one) = (compare(b, rhs, Eq, -1), arith::integer(b, 1, lhs.ty(b)));
        rhs = arith::select(b, is_minus_one, one, rhs);
    }
    let remainder = arith::remsi(b, lhs, rhs);
    let (has_wrong_sign, shifted) = (rounded_up(b, remainder, rhs), arith::addi(b, remainder, rhs));
    let result = arith::select(b, has_wrong_sign, shifted, remainder);
    b.replace(op, &[result])
}

fn get(op: class::Get, b: &mut Rewriter, classes: &Hierarchy) -> Rewrite {
    let (object, name) = (op.object(b), op.field(b));
    let field = classes
        .class_of(object.ty(b))
        .and_then(|class| classes.field(class, name))
        .ok_or("the field is unknown")?;
    if let Some(fault) = field.unset {
        let is_set = class::is_set(b, name, object);
        let exit = branch_out(b, is_set, false);
        b.detour(|b| {
            let names = [class::name_of(b.at_end(exit), object), class::string_literal(b, name)];
            throw(b, fault, &names);
        });
    }
    let value = class::read(b, name, object, field.ty);
    b.replace(op, &[value])
}
