//! What the VM can compute. Each operation is described here alone: the dialect's keywords, the folders, the
//! opcodes and the interpreter are all made from this table.

use terrace_ir::{Attr, AttrCodec, Context, Diagnostic, Parser, Printer};

/// Calls the macro `$then` with the table. Operands and results are the 64 bits of a register, as `i64`.
#[doc(hidden)]
#[macro_export]
macro_rules! vm_operations {
    ($then:ident) => {
        $then! {
            /// An operation on two registers. None can fail: a zero divisor gives zero, and only the low six bits
            /// of a shift's count matter. Those that end in 32 are about an `i32` or an `f32`.
            Binary |a, b| -> i64 {
                Add "add" a.wrapping_add(b);
                Sub "sub" a.wrapping_sub(b);
                Mul "mul" a.wrapping_mul(b);
                Div "div" a.checked_div(b).unwrap_or(0);
                Rem "rem" a.checked_rem(b).unwrap_or(0);
                FloorDiv "floor_div" a.checked_div(b).unwrap_or(0) - i64::from(rounds_up(a, b));
                Mod "mod" a.checked_rem(b).unwrap_or(0) + if rounds_up(a, b) { b } else { 0 };
                Udiv "udiv" (a as u64).checked_div(b as u64).unwrap_or(0) as i64;
                Urem "urem" (a as u64).checked_rem(b as u64).unwrap_or(0) as i64;
                And "and" a & b;
                Or "or" a | b;
                Xor "xor" a ^ b;
                Shl "shl" a.wrapping_shl(b as u32);
                Shr "shr" a.wrapping_shr(b as u32);
                Ushr "ushr" (a as u64).wrapping_shr(b as u32) as i64;
                Extend "extend" a.wrapping_shl(b as u32).wrapping_shr(b as u32);
                Min "min" a.min(b);
                Max "max" a.max(b);
                Umin "umin" (a as u64).min(b as u64) as i64;
                Umax "umax" (a as u64).max(b as u64) as i64;
                Add32 "add32" (a.wrapping_add(b) as i32).into();
                Sub32 "sub32" (a.wrapping_sub(b) as i32).into();
                Mul32 "mul32" (a.wrapping_mul(b) as i32).into();
                Udiv32 "udiv32" ((a as u32).checked_div(b as u32).unwrap_or(0) as i32).into();
                Urem32 "urem32" ((a as u32).checked_rem(b as u32).unwrap_or(0) as i32).into();
                Shl32 "shl32" (a as i32).wrapping_shl(b as u32).into();
                Ushr32 "ushr32" ((a as u32).wrapping_shr(b as u32) as i32).into();
                Fadd "fadd" bits(float(a) + float(b));
                Fsub "fsub" bits(float(a) - float(b));
                Fmul "fmul" bits(float(a) * float(b));
                Fdiv "fdiv" bits(float(a) / float(b));
                Frem "frem" bits(float(a) % float(b));
                Pow "pow" bits(float(a).powf(float(b)));
                Fadd32 "fadd32" bits32(float32(a) + float32(b));
                Fsub32 "fsub32" bits32(float32(a) - float32(b));
                Fmul32 "fmul32" bits32(float32(a) * float32(b));
                Fdiv32 "fdiv32" bits32(float32(a) / float32(b));
                Pow32 "pow32" bits32(float32(a).powf(float32(b)));
            }
            /// A question about two registers.
            Test |a, b| -> bool {
                Eq "eq" a == b;
                Ne "ne" a != b;
                Lt "lt" a < b;
                Le "le" a <= b;
                Gt "gt" a > b;
                Ge "ge" a >= b;
                Ult "ult" (a as u64) < b as u64;
                Ule "ule" a as u64 <= b as u64;
                Ugt "ugt" a as u64 > b as u64;
                Uge "uge" a as u64 >= b as u64;
                Feq "feq" float(a) == float(b);
                Fne "fne" float(a) != float(b);
                Flt "flt" float(a) < float(b);
                Fle "fle" float(a) <= float(b);
                NotFlt "not_flt" !float(a).lt(&float(b));
                NotFle "not_fle" !float(a).le(&float(b));
                Unordered "unordered" float(a).is_nan() || float(b).is_nan();
                AddOverflows "add_overflows" a.checked_add(b).is_none();
                SubOverflows "sub_overflows" a.checked_sub(b).is_none();
                MulOverflows "mul_overflows" a.checked_mul(b).is_none();
            }
            /// An operation on one register. Those that end in 32 are about an `f32`.
            Unary |a| -> i64 {
                Sqrt "sqrt" bits(float(a).sqrt());
                Floor "floor" bits(float(a).floor());
                Ceil "ceil" bits(float(a).ceil());
                Trunc "trunc" bits(float(a).trunc());
                RoundEven "roundeven" bits(float(a).round_ties_even());
                Exp "exp" bits(float(a).exp());
                Log "log" bits(float(a).ln());
                Sin "sin" bits(float(a).sin());
                Cos "cos" bits(float(a).cos());
                Exp32 "exp32" bits32(float32(a).exp());
                Log32 "log32" bits32(float32(a).ln());
                Sin32 "sin32" bits32(float32(a).sin());
                Cos32 "cos32" bits32(float32(a).cos());
                From32 "from32" bits(float32(a).into());
                To32 "to32" bits32(float(a) as f32);
                FromSigned "from_signed" bits(a as f64);
                FromUnsigned "from_unsigned" bits(a as u64 as f64);
                FromSigned32 "from_signed32" bits32(a as f32);
                FromUnsigned32 "from_unsigned32" bits32(a as u64 as f32);
                ToSigned "to_signed" float(a) as i64;
                ToUnsigned "to_unsigned" float(a) as u64 as i64;
            }
        }
    };
}

/// Whether `a / b`, which rounds towards zero, is above the true quotient.
#[inline(always)]
fn rounds_up(a: i64, b: i64) -> bool {
    a.checked_rem(b).is_some_and(|remainder| remainder != 0 && remainder ^ b < 0)
}

#[inline]
fn float(word: i64) -> f64 {
    f64::from_bits(word as u64)
}

#[inline]
fn bits(value: f64) -> i64 {
    value.to_bits() as i64
}

#[inline]
fn float32(word: i64) -> f32 {
    f32::from_bits(word as u32)
}

#[inline]
fn bits32(value: f32) -> i64 {
    (value.to_bits() as i32).into()
}

macro_rules! declare {
    ($($(#[$doc:meta])* $family:ident |$($argument:ident),*| -> $result:ty { $($case:ident $keyword:literal $value:expr;)* })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, Debug)]
        pub enum $family {
            $(#[doc = concat!("`", stringify!($value), "`")] $case,)*
        }

        impl $family {
            /// Every operation, in the order of their numbers.
            pub const ALL: &[$family] = &[$($family::$case),*];

            const KEYWORDS: &[&str] = &[$($keyword),*];

            /// The result.
            #[inline(always)]
            pub fn apply(self, $($argument: i64),*) -> $result {
                match self {
                    $($family::$case => $value,)*
                }
            }
        }

        /// It is stored as its keyword, so that adding an operation changes no stored IR.
        impl AttrCodec for $family {
            type Value = $family;
            const DESCRIPTION: &'static str = concat!("one of the strings", $(" ", $keyword),*);

            fn read(slot: Option<Attr>, cx: &Context) -> Option<$family> {
                match slot?.as_str(cx)? {
                    $($keyword => Some($family::$case),)*
                    _ => None,
                }
            }

            fn write(value: $family, cx: &Context) -> Option<Attr> {
                Some(Attr::string(cx, Self::KEYWORDS[value as usize]))
            }

            fn parse(parser: &mut Parser) -> Result<$family, Diagnostic> {
                parser.one_of(Self::KEYWORDS).map(|index| Self::ALL[index])
            }

            fn print(value: $family, printer: &mut Printer) {
                printer.text(Self::KEYWORDS[value as usize]);
            }
        }
    )*};
}

vm_operations!(declare);

impl Binary {
    /// The operations that can overflow, each with the test of that.
    pub const CHECKED: &[(Binary, Test)] = &[
        (Binary::Add, Test::AddOverflows),
        (Binary::Sub, Test::SubOverflows),
        (Binary::Mul, Test::MulOverflows),
    ];

    /// Whether the order of the operands does not matter.
    pub fn is_commutative(self) -> bool {
        use Binary::*;
        matches!(self, Add | Add32 | Mul | Mul32 | And | Or | Xor | Min | Max | Umin | Umax)
    }
}

fn partner(pairs: &[(Test, Test)], test: Test) -> Option<Test> {
    pairs
        .iter()
        .flat_map(|&(first, second)| [(first, second), (second, first)])
        .find(|pair| pair.0 == test)
        .map(|pair| pair.1)
}

impl Test {
    /// The test that gives the same answer with the operands the other way round.
    pub fn mirrored(self) -> Option<Test> {
        use Test::*;
        let is_symmetric = matches!(self, Eq | Ne | Feq | Fne | Unordered | AddOverflows | MulOverflows);
        partner(&[(Lt, Gt), (Le, Ge), (Ult, Ugt), (Ule, Uge)], self).or(is_symmetric.then_some(self))
    }

    /// The test that gives the other answer.
    pub fn negated(self) -> Option<Test> {
        use Test::*;
        partner(
            &[(Eq, Ne), (Lt, Ge), (Le, Gt), (Ult, Uge), (Ule, Ugt), (Feq, Fne), (Flt, NotFlt), (Fle, NotFle)],
            self,
        )
    }
}
