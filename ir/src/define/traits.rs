//! Traits: what an op declares about itself, so that passes need not know its name.

use crate::{Diagnostic, Op, OpView, Verifier};
use std::any::TypeId;
use std::marker::PhantomData;

/// A property that ops can declare. Any type can be one.
pub trait OpTrait: 'static {
    /// A bit of its own, which makes asking about a built-in trait quick.
    #[doc(hidden)]
    const BIT: u32 = 0;

    /// Checks what the trait demands of `op`.
    fn verify(_op: Op, _verifier: &Verifier) -> Result<(), Diagnostic> {
        Ok(())
    }
}

/// A trait, as an op's declaration holds it.
#[doc(hidden)]
pub struct TraitDef {
    pub name: &'static str,
    pub(crate) id: TypeId,
    pub(crate) verify: fn(Op, &Verifier) -> Result<(), Diagnostic>,
}

impl TraitDef {
    pub const fn new<T: OpTrait>(name: &'static str) -> TraitDef {
        TraitDef { name, id: TypeId::of::<T>(), verify: T::verify }
    }
}

macro_rules! traits {
    ($($(#[$doc:meta])* $bit:literal $name:ident $($verify:ident)?;)*) => {$(
        $(#[$doc])*
        pub struct $name;

        impl OpTrait for $name {
            const BIT: u32 = 1 << $bit;

            $(fn verify(op: Op, verifier: &Verifier) -> Result<(), Diagnostic> { $verify(op, verifier) })?
        }
    )*};
}

traits! {
    /// The op ends its block.
    0 Terminator;
    /// The op's one region uses no value from outside, and is stored as a [`crate::Body`] of its own.
    1 IsolatedFromAbove;
    /// The blocks of the op's regions need no terminator.
    2 NoTerminator;
    /// The symbols that ops inside this isolated op refer to are those defined directly in it.
    3 SymbolTable;
    /// The op is isolated, and its body is code that function passes work on.
    4 FunctionLike;
    /// The op has no effect and cannot fail, so it may be removed, merged and run where it would not have.
    5 Pure;
    /// The order of the op's operands does not matter.
    6 Commutative;
    /// The op's result is the value of its first attribute.
    7 ConstantLike;
    /// The op's operands and results all have one type, which builders infer.
    8 SameOperandsAndResultType same_operand_and_result_types;
    /// The op's operands all have one type.
    9 SameTypeOperands same_operand_types;
    /// The ops of the op's own dialect that are directly inside it are written without the dialect's name.
    10 DefaultDialect;
    /// Within the op's regions, a value may be used before its definition.
    11 GraphRegions;
    /// The op's results depend on memory. Like the next five, this says that the op has no effect but those
    /// that it declares; an op that declares none, and is not [`Pure`], may do anything.
    12 ReadsMemory;
    /// The op changes memory, or anything else that can be observed.
    13 WritesMemory;
    /// Each run of the op gives a new address.
    14 Allocates;
    /// The op may throw, end the program or never finish.
    15 MayFail;
    /// The op is undefined for some operands, so it must stay under the tests that rule those out.
    16 Guarded;
    /// The op has the effects of the ops in its regions.
    17 RecursiveEffects;
    /// The op runs its regions any number of times, and they may use values from just before it.
    18 LoopLike;
    /// Each of the op's regions has at most one block.
    19 SingleBlock single_block;
    /// The op only hands the values of its variadic groups on, as calls, returns and loops do. So where a
    /// conversion splits a type, it can hand on the parts in their place.
    20 PassesValues;
    /// The op's result is the tuple of its operands.
    21 PacksTuple;
    /// The op's result is the element of its operand, a tuple, at the index that its first attribute gives.
    22 ReadsTuple;
    /// The terminator neither returns nor goes to a block: it throws, or is never reached. So it means the same
    /// in any function and any region.
    23 Diverges;
    /// What the op does is bound to the call of its function, as stack memory that only the return frees is.
    /// A function that has such an op is not inlined.
    24 TiedToFrame;
}

fn single_block(op: Op, v: &Verifier) -> Result<(), Diagnostic> {
    match op.regions(v).iter().all(|region| region.blocks(v).nth(1).is_none()) {
        true => Ok(()),
        false => Err(op.error(v, "allows only one block in each region")),
    }
}

fn same_operand_types(op: Op, v: &Verifier) -> Result<(), Diagnostic> {
    match op.operands(v).windows(2).all(|pair| pair[0].ty(v) == pair[1].ty(v)) {
        true => Ok(()),
        false => Err(op.error(v, "requires all operands to have the same type")),
    }
}

fn same_operand_and_result_types(op: Op, v: &Verifier) -> Result<(), Diagnostic> {
    let mut types = op.operands(v).iter().copied().chain(op.results(v)).map(|value| value.ty(v));
    let first = types.next();
    match types.all(|ty| Some(ty) == first) {
        true => Ok(()),
        false => Err(op.error(v, "requires the same type for all operands and results")),
    }
}

/// The op is directly inside a `P`.
pub struct HasParent<P>(PhantomData<P>);

impl<P: OpView> OpTrait for HasParent<P> {
    fn verify(op: Op, v: &Verifier) -> Result<(), Diagnostic> {
        match v.parent_of(op) {
            Some((parent, body)) if parent.is::<P>(body) => Ok(()),
            _ => Err(op.error(v, format!("must be directly inside a '{}'", P::def().name))),
        }
    }
}
