//! What the ops of `arith` and `math` mean, in SMT-LIB. All other meanings are defined by these.
//!
//! SMT-LIB has one NaN, so nothing is proved of a NaN's sign or payload, and the ops that show them have no
//! meaning here.

use super::encode::{Outcome, Slot};
use super::integers::{Integer, bits};
use super::script::any;
use terrace_dialects::arith::{FloatPredicate, IntPredicate};
use terrace_ir::{Attr, AttrCodec, Context, OpDef, Type};

const ARITH: &str = "addi subi muli andi ori xori minsi maxsi minui maxui shli shrsi shrui divui remui divsi remsi \
                     extsi extui trunci index_cast cmpi select addf subf mulf divf negf extf truncf sitofp uitofp cmpf";
const MATH: &str = "absf sqrt floor ceil trunc roundeven";

pub(in crate::eqsat) fn has_meaning(def: &OpDef) -> bool {
    match def.name.split_once('.') {
        Some(("arith", name)) => ARITH.split(' ').any(|known| known == name),
        Some(("math", name)) => MATH.split(' ').any(|known| known == name),
        _ => false,
    }
}

/// A value, and whether it is poison.
#[derive(Clone)]
pub(super) struct Symbolic {
    pub(super) ty: Type,
    pub(super) value: String,
    pub(super) poison: String,
}

/// The bits of a float type's exponent and significand.
fn float_format(ty: Type) -> &'static str {
    if ty == Type::F32 { "8 24" } else { "11 53" }
}

pub(super) fn float_constant(raw: u64, ty: Type) -> String {
    format!("((_ to_fp {}) {})", float_format(ty), bits(raw.into(), if ty == Type::F32 { 32 } else { 64 }))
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

/// The outcome of an op that [`has_meaning`]. Of its attributes, only a predicate and overflow flags are modelled.
pub(super) fn meaning(
    def: &OpDef,
    slots: &[Slot],
    operands: &[Symbolic],
    ty: Type,
    cx: &Context,
) -> Result<Outcome, String> {
    let (name, mut predicate, mut overflows) =
        (def.name.split_once('.').map_or("", |parts| parts.1), None, Vec::new());
    for (attr, slot) in def.attrs.iter().zip(slots) {
        let unmodelled = || format!("the `{}` of '{}' is not modelled", attr.name, def.name);
        match (attr.name, slot) {
            (_, Slot::Known(None)) => {}
            ("predicate", &Slot::Known(given)) => predicate = given,
            ("overflowFlags", &Slot::Known(given)) => {
                let text = attr.display(given, cx);
                let flags = text.strip_prefix("overflow").ok_or_else(unmodelled)?;
                for flag in
                    flags.trim_matches(['<', '>']).split(',').map(str::trim).filter(|&flag| flag != "none")
                {
                    overflows.push(overflow(name, flag, operands, ty, cx).ok_or_else(unmodelled)?);
                }
            }
            _ => return Err(unmodelled()),
        }
    }
    let mut outcome = without_flags(name, predicate, operands, ty, cx)
        .ok_or_else(|| format!("'{}' has no meaning for {}", def.name, ty.display(cx)))?;
    outcome.result.poison = any(overflows.iter().chain([&outcome.result.poison]));
    Ok(outcome)
}

/// The truth that the op breaks the promise `flag`.
fn overflow(name: &str, flag: &str, operands: &[Symbolic], ty: Type, cx: &Context) -> Option<String> {
    let (extension, shift_back) = match flag {
        "nsw" => ("sign_extend", "bvashr"),
        "nuw" => ("zero_extend", "bvlshr"),
        _ => return None,
    };
    let (first, width) = (operands.first()?, ty.integer_width(cx)?);
    let (x, y) = (&first.value, &operands.last()?.value);
    let extend = |value: &str, more: u32| format!("((_ {extension} {more}) {value})");
    let wraps = |operator, more| {
        let wrapped = extend(&format!("({operator} {x} {y})"), more);
        format!("(distinct {wrapped} ({operator} {} {}))", extend(x, more), extend(y, more))
    };
    Some(match name {
        "addi" => wraps("bvadd", 1),
        "subi" => wraps("bvsub", 1),
        "muli" => wraps("bvmul", width),
        "shli" => format!("(distinct {x} ({shift_back} (bvshl {x} {y}) {y}))"),
        "trunci" => {
            let lost = first.ty.integer_width(cx)?.checked_sub(width)?;
            format!("(distinct {x} {})", extend(&format!("((_ extract {} 0) {x})", width - 1), lost))
        }
        _ => return None,
    })
}

fn without_flags(
    name: &str,
    predicate: Option<Attr>,
    operands: &[Symbolic],
    ty: Type,
    cx: &Context,
) -> Option<Outcome> {
    let (first, last) = (operands.first()?, operands.last()?);
    let (x, y, width) = (&*first.value, &*last.value, first.ty.integer_width(cx).unwrap_or(0));
    let mut poison = any(operands.iter().map(|operand| &operand.poison));
    let mut undefined = "false".to_owned();
    let (binary, rounded) =
        (|operator| format!("({operator} {x} {y})"), |operator| format!("({operator} RNE {x} {y})"));
    let pick = |order| format!("(ite ({order} {x} {y}) {x} {y})");
    let value = match name {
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
        "cmpi" => bit(&match IntPredicate::read(predicate, cx)?.keyword() {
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
        "cmpf" => bit(&compare_floats(FloatPredicate::read(predicate, cx)?.keyword(), x, y)),
        _ => return None,
    };
    Some(Outcome { undefined, ..Outcome::of(Symbolic { ty, value, poison }) })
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
