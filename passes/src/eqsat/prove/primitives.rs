//! What the ops of `arith` and `math` mean, in SMT-LIB. All other meanings are defined by these.
//!
//! SMT-LIB has one NaN, so nothing is proved of a NaN's sign or payload, and the ops that show them have no
//! meaning here.

use super::integers::{Integer, bits};
use terrace_dialects::arith::{FloatPredicate, IntPredicate};
use terrace_ir::{Attr, AttrCodec, Context, Type};

/// A value, and whether it is poison.
#[derive(Clone)]
pub(super) struct Symbolic {
    pub(super) ty: Type,
    pub(super) value: String,
    pub(super) poison: String,
}

/// The result of an op, and whether running it is undefined.
pub(super) struct Meaning {
    pub(super) value: String,
    pub(super) poison: String,
    pub(super) undefined: String,
}

/// The bits of a float type's exponent and significand.
pub(super) fn float_format(ty: Type) -> &'static str {
    if ty == Type::F32 { "8 24" } else { "11 53" }
}

pub(super) fn sort(ty: Type, cx: &Context) -> String {
    ty.integer_width(cx).map_or_else(
        || format!("(_ FloatingPoint {})", float_format(ty)),
        |width| format!("(_ BitVec {width})"),
    )
}

fn bit(truth: &str) -> String {
    format!("(ite {truth} #b1 #b0)")
}

/// `slots` are the op's attributes. Of those only a predicate is modelled, so any other must be absent.
pub(super) fn meaning(
    name: &str,
    slots: &[Option<Attr>],
    operands: &[Symbolic],
    ty: Type,
    cx: &Context,
) -> Option<Meaning> {
    let is_comparison = matches!(name, "arith.cmpi" | "arith.cmpf");
    slots.iter().skip(is_comparison.into()).all(Option::is_none).then_some(())?;
    let (first, last) = (operands.first()?, operands.last()?);
    let (x, y, width) = (&*first.value, &*last.value, first.ty.integer_width(cx).unwrap_or(0));
    let mut poison = format!(
        "(or false {})",
        operands.iter().map(|operand| &*operand.poison).collect::<Vec<_>>().join(" ")
    );
    let mut undefined = "false".to_owned();
    let (binary, rounded) =
        (|operator| format!("({operator} {x} {y})"), |operator| format!("({operator} RNE {x} {y})"));
    let pick = |order| format!("(ite ({order} {x} {y}) {x} {y})");
    let value = match name.strip_prefix("arith.").or(name.strip_prefix("math."))? {
        "addi" => binary("bvadd"),
        "subi" => binary("bvsub"),
        "muli" => binary("bvmul"),
        "andi" => binary("bvand"),
        "ori" => binary("bvor"),
        "xori" => binary("bvxor"),
        "minsi" => pick("bvslt"),
        "maxsi" => pick("bvsgt"),
        "minui" => pick("bvult"),
        "maxui" => pick("bvugt"),
        shift @ ("shli" | "shrsi" | "shrui") => {
            poison = format!("(or {poison} (bvugt {y} {}))", bits(i128::from(width) - 1, width));
            binary(if shift == "shli" {
                "bvshl"
            } else if shift == "shrsi" {
                "bvashr"
            } else {
                "bvlshr"
            })
        }
        division @ ("divui" | "remui" | "divsi" | "remsi") => {
            let (zero, unsigned) =
                (bits(0, width), binary(if division.starts_with("div") { "bvudiv" } else { "bvurem" }));
            undefined = format!("(or {} (= {y} {zero}))", last.poison);
            if division.ends_with("ui") {
                unsigned
            } else {
                let (smallest, minus_one) = (bits(1 << (width - 1), width), bits(-1, width));
                undefined = format!(
                    "(or {undefined} (and (or {} (= {x} {smallest})) (= {y} {minus_one})))",
                    first.poison
                );
                // This case of SMT-LIB's own definition is spelled out, or Z3 would compare two dividers bit by bit.
                let signed = binary(if division == "divsi" { "bvsdiv" } else { "bvsrem" });
                format!("(ite (and (bvsge {x} {zero}) (bvsge {y} {zero})) {unsigned} {signed})")
            }
        }
        "extsi" | "trunci" | "index_cast" => {
            Integer { text: x.to_owned(), width }.resized(ty.integer_width(cx)?)
        }
        "extui" => format!("((_ zero_extend {}) {x})", ty.integer_width(cx)?.checked_sub(width)?),
        "cmpi" => bit(&match IntPredicate::read(slots[0], cx)?.keyword() {
            "eq" => binary("="),
            "ne" => binary("distinct"),
            order => format!("(bv{order} {x} {y})"),
        }),
        "select" => {
            let (is_set, chosen) = (format!("(= {x} #b1)"), &operands[1]);
            poison = format!("(or {} (ite {is_set} {} {}))", first.poison, chosen.poison, last.poison);
            format!("(ite {is_set} {} {y})", chosen.value)
        }
        "addf" => rounded("fp.add"),
        "subf" => rounded("fp.sub"),
        "mulf" => rounded("fp.mul"),
        "divf" => rounded("fp.div"),
        "negf" => format!("(fp.neg {x})"),
        "absf" => format!("(fp.abs {x})"),
        "sqrt" => format!("(fp.sqrt RNE {x})"),
        "floor" => format!("(fp.roundToIntegral RTN {x})"),
        "ceil" => format!("(fp.roundToIntegral RTP {x})"),
        "trunc" => format!("(fp.roundToIntegral RTZ {x})"),
        "roundeven" => format!("(fp.roundToIntegral RNE {x})"),
        "extf" | "truncf" | "sitofp" => format!("((_ to_fp {}) RNE {x})", float_format(ty)),
        "uitofp" => format!("((_ to_fp_unsigned {}) RNE {x})", float_format(ty)),
        "cmpf" => bit(&compare_floats(FloatPredicate::read(slots[0], cx)?.keyword(), x, y)),
        _ => return None,
    };
    Some(Meaning { value, poison, undefined })
}

fn compare_floats(predicate: &str, x: &str, y: &str) -> String {
    let unordered = format!("(or (fp.isNaN {x}) (fp.isNaN {y}))");
    let ordered = match &predicate[1..] {
        _ if matches!(predicate, "true" | "false") => return predicate.to_owned(),
        "rd" => return format!("(not {unordered})"),
        "no" => return unordered,
        "ne" => format!("(or (fp.lt {x} {y}) (fp.gt {x} {y}))"),
        "ge" => format!("(fp.geq {x} {y})"),
        "le" => format!("(fp.leq {x} {y})"),
        order => format!("(fp.{order} {x} {y})"),
    };
    if predicate.starts_with('u') { format!("(or {unordered} {ordered})") } else { ordered }
}
