//! MLIR's `arith` dialect: wrapping integer arithmetic, IEEE 754 floats, comparisons and casts.

mod casts;
mod conditions;
mod floats;
mod integers;
mod reassociate;

use casts::merge_resizes;
use conditions::{
    compare_before_widening, compare_with_constant_last, negate_comparison, select_on_inverted,
};
use reassociate::{cancel_to_negation, merge_constants, merge_offsets};
use terrace_ir::constraints::*;
use terrace_ir::traits::*;
use terrace_ir::{Attr, Context, Diagnostic, Op, Rewriter, Type, TypeKind, Value, Verifier, dialect};

#[doc(inline)]
pub use self::arith::*;
pub use crate::flags::{FastMath, Overflow};
pub(crate) use integers::inverted;

type Int = OrOpaque<Integer>;
type Real = OrOpaque<Float>;

macro_rules! declare {
    (
        wrapping { $($(#[$wrapping_doc:meta])* $wrapping:ident [$($wrapping_trait:ty),*] $($wrapping_pattern:ident)*;)* }
        integer { $($(#[$integer_doc:meta])* $integer:ident [$($integer_trait:ty),*] $($integer_pattern:ident)*;)* }
        float { $($(#[$float_doc:meta])* $float:ident [$($float_trait:ty),*];)* }
        cast { $($(#[$cast_doc:meta])* $cast:ident($from:ty) -> $to:ty $(, $cast_pattern:ident)?;)* }
        $($rest:tt)*
    ) => { dialect! {
        /// Wrapping integer arithmetic, IEEE 754 floats, comparisons and casts.
        #[upstream]
        #[constants(build_constant)]
        #[doc(hidden)]
        arith {
            $($rest)*
            $(
                $(#[$wrapping_doc])*
                #[traits(Pure, SameOperandsAndResultType $(, $wrapping_trait)*)]
                #[fold(integers::$wrapping)]
                #[canonicalize($($wrapping_pattern),*)]
                #[syntax("$lhs `,` $rhs ($overflowFlags^)? `:` type($result)")]
                op $wrapping[overflowFlags?: Overflow](lhs: Int, rhs: Int) -> (result: Int);
            )*
            $(
                $(#[$integer_doc])*
                #[traits(SameOperandsAndResultType $(, $integer_trait)*)]
                #[fold(integers::$integer)]
                #[canonicalize($($integer_pattern),*)]
                #[syntax("$lhs `,` $rhs `:` type($result)")]
                op $integer(lhs: Int, rhs: Int) -> (result: Int);
            )*
            $(
                $(#[$float_doc])*
                #[traits(Pure, SameOperandsAndResultType $(, $float_trait)*)]
                #[fold(floats::$float)]
                #[syntax("$lhs `,` $rhs ($fastmath^)? `:` type($result)")]
                op $float[fastmath?: FastMath](lhs: Real, rhs: Real) -> (result: Real);
            )*
            $(
                $(#[$cast_doc])*
                #[traits(Pure)]
                #[fold(casts::$cast)]
                #[canonicalize($($cast_pattern)?)]
                #[syntax("$value `:` type($value) `to` type($result)")]
                #[verify(verify_cast)]
                op $cast(value: $from) -> (result: $to);
            )*
        }
    } };
}

declare! {
    wrapping {
        /// The sum, which wraps.
        addi [Commutative] merge_offsets;
        /// The difference, which wraps.
        subi [] merge_offsets cancel_to_negation;
        /// The product, which wraps.
        muli [Commutative] merge_constants;
        /// Shifts left. A count of the width or more gives poison.
        shli [];
    }
    integer {
        /// The signed quotient, rounded towards zero. It is undefined for a zero divisor and on overflow.
        divsi [Guarded];
        /// The unsigned quotient. It is undefined for a zero divisor.
        divui [Guarded];
        /// The signed remainder, with the sign of the dividend. It is undefined where `divsi` is.
        remsi [Guarded];
        /// The unsigned remainder. It is undefined for a zero divisor.
        remui [Guarded];
        /// The bits that are set in both.
        andi [Pure, Commutative] merge_constants;
        /// The bits that are set in either.
        ori [Pure, Commutative] merge_constants;
        /// The bits that are set in just one.
        xori [Pure, Commutative] merge_constants negate_comparison;
        /// Shifts right, copying the sign. A count of the width or more gives poison.
        shrsi [Pure];
        /// Shifts right, filling with zeros. A count of the width or more gives poison.
        shrui [Pure];
        /// The smaller, read as signed.
        minsi [Pure, Commutative];
        /// The larger, read as signed.
        maxsi [Pure, Commutative];
        /// The smaller, read as unsigned.
        minui [Pure, Commutative];
        /// The larger, read as unsigned.
        maxui [Pure, Commutative];
    }
    float {
        /// The sum.
        addf [Commutative];
        /// The difference.
        subf [];
        /// The product.
        mulf [Commutative];
        /// The quotient.
        divf [];
        /// The remainder, with the sign of the dividend.
        remf [];
    }
    cast {
        /// Widens an integer by its sign.
        extsi(Int) -> Int, merge_resizes;
        /// Widens an integer with zeros.
        extui(Int) -> Int, merge_resizes;
        /// Widens a float.
        extf(Real) -> Real;
        /// Rounds a float to a narrower one.
        truncf(Real) -> Real;
        /// Rounds a signed integer to a float.
        sitofp(Int) -> Real;
        /// Rounds an unsigned integer to a float.
        uitofp(Int) -> Real;
        /// Rounds a float towards zero, to a signed integer. One that does not fit gives poison.
        fptosi(Real) -> Int;
        /// Rounds a float towards zero, to an unsigned integer. One that does not fit gives poison.
        fptoui(Real) -> Int;
        /// Reads the bits of a number as another type of the same width.
        bitcast(Any) -> Any;
        /// Converts between `index` and an integer, by the sign.
        index_cast(Int) -> Int;
    }

    /// How `cmpi` compares: `s` reads the integers as signed, and `u` as unsigned.
    enum IntPredicate { eq, ne, slt, sle, sgt, sge, ult, ule, ugt, uge }

    /// How `cmpf` compares: with a NaN, those with `o` are false and those with `u` are true.
    enum FloatPredicate { r#false, oeq, ogt, oge, olt, ole, one, ord, ueq, ugt, uge, ult, ule, une, uno, r#true }

    /// A number.
    #[traits(Pure, ConstantLike)]
    #[syntax("attr_dict $value")]
    #[verify(verify_constant)]
    op constant[value: Attr] -> (result: Any = value.ty(cx));

    /// Drops an integer's high bits.
    #[traits(Pure)]
    #[fold(casts::trunci)]
    #[canonicalize(merge_resizes)]
    #[syntax("$value ($overflowFlags^)? `:` type($value) `to` type($result)")]
    #[verify(verify_cast)]
    op trunci[overflowFlags?: Overflow](value: Int) -> (result: Int);

    /// The float with the other sign.
    #[traits(Pure, SameOperandsAndResultType)]
    #[fold(floats::negf)]
    #[syntax("$operand ($fastmath^)? `:` type($result)")]
    op negf[fastmath?: FastMath](operand: Real) -> (result: Real);

    /// Compares two integers.
    #[traits(Pure, SameTypeOperands)]
    #[fold(conditions::cmpi)]
    #[canonicalize(compare_with_constant_last)]
    #[canonicalize(compare_before_widening)]
    #[syntax("$predicate `,` $lhs `,` $rhs `:` type($lhs)")]
    op cmpi[predicate: IntPredicate](lhs: Int, rhs: Int) -> (result: OrOpaque<I1> = truth_type(lhs, cx));

    /// Compares two floats.
    #[traits(Pure, SameTypeOperands)]
    #[fold(conditions::cmpf)]
    #[syntax("$predicate `,` $lhs `,` $rhs ($fastmath^)? `:` type($lhs)")]
    op cmpf[predicate: FloatPredicate, fastmath?: FastMath](lhs: Real, rhs: Real) -> (result: OrOpaque<I1> = truth_type(lhs, cx));

    /// The second operand if the first is true, and else the third.
    ///
    /// ```text
    /// %r = arith.select %condition, %x, %y : i64
    /// ```
    #[traits(Pure)]
    #[fold(conditions::select)]
    #[canonicalize(select_on_inverted)]
    #[custom_syntax(parse_select, print_select)]
    #[verify(verify_select)]
    op select(condition: OrOpaque<I1>, if_true: Any, if_false: Any) -> (result: Any = if_true);
}

/// Builds the constant `value` of the integer type `ty`.
pub fn integer(b: &mut Rewriter, value: i64, ty: Type) -> Value {
    constant(b, Attr::integer(b, value, ty))
}

/// Builds the constant `value` of the float type `ty`.
pub fn float(b: &mut Rewriter, value: f64, ty: Type) -> Value {
    constant(b, Attr::float(b, value, ty))
}

fn build_constant(b: &mut Rewriter, value: Attr, ty: Type) -> Option<Value> {
    (value.ty(b) == Some(ty)).then(|| constant(b, value))
}

/// The type of a comparison of `operand`s. That of vectors and tensors is not known here.
pub(crate) fn truth_type(operand: Type, cx: &Context) -> Option<Type> {
    match operand.kind(cx) {
        TypeKind::Opaque(text) if text.contains('<') => None,
        _ => Some(Type::I1),
    }
}

fn parse_select(parser: &mut terrace_ir::OpParser) -> Result<(), Diagnostic> {
    let operands = parser.operands()?;
    parser.attr_dict(false)?;
    parser.expect(":")?;
    let ty = parser.ty()?;
    parser.check_types(&operands, &[Type::I1, ty, ty])?;
    parser.state().operands(&operands).results(&[ty]);
    Ok(())
}

fn print_select(op: Select, printer: &mut terrace_ir::OpPrinter) {
    let body = printer.body();
    if op.condition(body).ty(body) != Type::I1 {
        return printer.generic_instead(*op);
    }
    printer.gap();
    printer.values(op.operands(body).iter().copied()).attr_dict(*op, false, |_| false);
    printer.text(" : ").ty(op.result(body).ty(body));
}

fn verify_constant(op: Constant, v: &Verifier) -> Result<(), Diagnostic> {
    op.value(v).ty(v).map(drop).ok_or_else(|| op.error(v, "needs a value that has a type"))
}

fn verify_select(op: Select, v: &Verifier) -> Result<(), Diagnostic> {
    v.expect_types(*op, "a last operand of type", &[op.if_false(v).ty(v)], &[op.if_true(v).ty(v)])
}

fn verify_cast(op: Op, v: &Verifier) -> Result<(), Diagnostic> {
    let (from, to) = (op.operands(v)[0].ty(v), op.result(v, 0).ty(v));
    let width = |ty: Type| match ty {
        Type::F32 => Some(32),
        Type::F64 => Some(64),
        _ => ty.integer_width(v),
    };
    let is_opaque = |ty: Type| matches!(ty.kind(v), TypeKind::Opaque(_));
    let (is_valid, rule) = match op.name(v) {
        _ if is_opaque(from) || is_opaque(to) => return Ok(()),
        _ if op.is::<IndexCast>(v) => {
            ((from == Type::INDEX) != (to == Type::INDEX), "between index and an integer")
        }
        _ if op.is::<Bitcast>(v) => {
            (width(from).is_some() && width(from) == width(to), "between numbers of one width")
        }
        name if name.starts_with("arith.ext") => (width(from) < width(to), "to a wider type"),
        name if name.starts_with("arith.trunc") => (width(from) > width(to), "to a narrower type"),
        _ => return Ok(()),
    };
    if is_valid { Ok(()) } else { Err(op.error(v, format!("must convert {rule}"))) }
}
