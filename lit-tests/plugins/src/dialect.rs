//! A dialect with one of each thing that a declaration can have.

use terrace::ir::{Name, OpTrait};
use terrace::prelude::*;

pub use self::test::*;

dialect! {
    /// Ops for tests.
    #[constants(build_constant)]
    test {
        /// Two integers.
        #[implements(Weighted)]
        type pair;

        /// A type that is split into no parts.
        type token;

        /// A value of another type.
        type boxed(content: Type);

        /// Two values of another type.
        type twice(content: Type);

        /// A weight.
        #[implements(Weighted)]
        attr grams(count: u32);

        /// A constant box.
        #[traits(Pure, ConstantLike)]
        #[syntax("$value `:` type($result)")]
        op constant[value: Attr] -> (result: Boxed);

        /// Makes a pair.
        #[traits(Pure)]
        #[syntax("$first `,` $second")]
        op make(first: I64, second: I64) -> (result: Pair);

        /// Swaps a pair.
        #[traits(Pure)]
        #[syntax("$pair")]
        #[fold(fold_swap)]
        op swap(pair: Pair) -> (result: Pair);

        /// The first of a pair.
        #[traits(Pure)]
        #[syntax("$pair")]
        #[canonicalize(first_of_make)]
        op first(pair: Pair) -> (result: I64);

        /// Multiplies by a factor.
        #[traits(Pure, SameOperandsAndResultType)]
        op scale[factor: i64](value: Integer) -> (result: Integer);

        /// Combines two numbers, in a way that each test defines.
        #[traits(Pure, Commutative, SameOperandsAndResultType)]
        op mix(lhs: Integer, rhs: Integer) -> (result: Integer);

        /// The sum of some numbers, less that of others.
        #[traits(Pure)]
        op difference(added: [I64], taken: [I64]) -> (result: I64);

        /// Makes a token.
        #[traits(Pure)]
        #[syntax("")]
        op start -> (result: Token);

        /// Boxes a value.
        #[traits(Pure)]
        #[syntax("$value `:` type($value)")]
        #[fold(fold_wrap)]
        op wrap(value: Any) -> (result: Boxed = Boxed { content: value }.intern(cx));

        /// Makes two of a value.
        #[traits(Pure)]
        #[syntax("$value `:` type($value)")]
        op repeat(value: Any) -> (result: Twice = Twice { content: value }.intern(cx));

        /// Has an effect that depends on a label, an optional operand and any others.
        #[traits(EvenOperands)]
        #[implements(Weighted)]
        #[syntax("$label (`if` $guard^)? `(` $values `)` (`:` type($values)^)?")]
        op emit[label: Name](guard?: I1, values: [Any]);
    }
}

/// An interface of ops, types and attributes.
pub trait Weighted {
    fn weight(&self, body: &Body) -> usize;
}

impl Weighted for Emit {
    fn weight(&self, body: &Body) -> usize {
        self.values(body).len()
    }
}

impl Weighted for Pair {
    fn weight(&self, _: &Body) -> usize {
        16
    }
}

impl Weighted for Grams {
    fn weight(&self, _: &Body) -> usize {
        self.count as usize
    }
}

/// A trait with a check of its own.
pub struct EvenOperands;

impl OpTrait for EvenOperands {
    fn verify(op: Op, v: &Verifier) -> Result<(), Diagnostic> {
        match op.attr(v, "even").is_some() && op.operands(v).len() % 2 == 1 {
            true => Err(op.error(v, "must have an even number of operands")),
            false => Ok(()),
        }
    }
}

fn build_constant(b: &mut Rewriter, value: Attr, ty: Type) -> Option<Value> {
    ty.is::<Boxed>(b).then(|| constant(b, value, ty))
}

fn fold_swap(op: Swap, f: &Folder) -> Option<Value> {
    Some(op.pair(f).defined_by::<Swap>(f)?.pair(f))
}

fn fold_wrap(op: Wrap, f: &Folder) -> Option<Attr> {
    f.constant(op.value(f))
}

fn first_of_make(op: First, b: &mut Rewriter) -> Rewrite {
    let make = op.pair(b).defined_by::<Make>(b).ok_or("the pair is not made here")?;
    b.replace(op, &[make.first(b)])
}
