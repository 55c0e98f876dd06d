//! The declaration of an op.

use super::{AttrDef, InterfaceDef, OpTrait, Syntax, TraitDef};
use crate::{Attr, Body, Context, Diagnostic, Fold, Folder, Op, Rewrite, Rewriter, Type, Verifier};
use std::any::TypeId;
use std::ops::Range;

/// All that is declared about a kind of op.
pub struct OpDef {
    /// The full name, such as `arith.addi`.
    pub name: &'static str,
    /// Its documentation.
    pub doc: &'static str,
    /// Its groups of operands.
    pub operands: &'static [GroupDef],
    /// Its groups of results.
    pub results: &'static [GroupDef],
    /// Its attributes.
    pub attrs: &'static [AttrDef],
    /// The names of its successors.
    pub successors: &'static [&'static str],
    /// The names of its regions.
    pub regions: &'static [&'static str],
    #[doc(hidden)]
    pub traits: &'static [TraitDef],
    #[doc(hidden)]
    pub trait_bits: u32,
    #[doc(hidden)]
    pub stores_segments: bool,
    #[doc(hidden)]
    pub symbol_slot: Option<usize>,
    #[doc(hidden)]
    pub syntax: Syntax,
    #[doc(hidden)]
    pub verify: Option<VerifyOp>,
    #[doc(hidden)]
    pub interfaces: &'static [InterfaceDef],
    #[doc(hidden)]
    pub fold: Option<fn(Op, &Folder) -> Option<Fold>>,
    #[doc(hidden)]
    pub canonical_patterns: &'static [PatternDef],
}

/// A canonicalisation pattern, as an op's declaration holds it.
pub struct PatternDef {
    /// The function's name.
    pub name: &'static str,
    /// The function.
    pub rewrite: fn(Op, &mut Rewriter) -> Rewrite,
}

type VerifyOp = fn(Op, &Verifier) -> Result<(), Diagnostic>;

static UNREGISTERED: OpDef = OpDef {
    name: "<unregistered>",
    doc: "",
    operands: &[],
    results: &[],
    attrs: &[],
    successors: &[],
    regions: &[],
    traits: &[],
    trait_bits: 0,
    stores_segments: false,
    symbol_slot: None,
    syntax: Syntax::Generic,
    verify: None,
    interfaces: &[],
    fold: None,
    canonical_patterns: &[],
};

impl OpDef {
    pub(crate) fn unregistered() -> &'static OpDef {
        &UNREGISTERED
    }

    /// Whether a dialect declares the op.
    #[inline]
    pub fn is_registered(&self) -> bool {
        !std::ptr::eq(self, &UNREGISTERED)
    }

    /// The name of the op's dialect.
    pub fn dialect(&self) -> &'static str {
        self.name.split_once('.').map_or("", |(dialect, _)| dialect)
    }

    pub(crate) fn is_unknown_to_mlir(&self, cx: &Context) -> bool {
        cx.dialect(self.dialect()).is_some_and(|dialect| !dialect.is_upstream)
    }

    /// Whether the op has the trait `T`.
    #[inline]
    pub fn has<T: OpTrait>(&self) -> bool {
        match T::BIT {
            0 => self.traits.iter().any(|declared| declared.id == TypeId::of::<T>()),
            bit => self.trait_bits & bit != 0,
        }
    }

    /// The place of the attribute called `name` among the declared ones.
    pub fn attr_index(&self, name: &str) -> Option<usize> {
        self.attrs.iter().position(|attr| attr.name == name)
    }

    /// The group of each of `count` operands, if the op can have that many and at most one group varies.
    #[doc(hidden)]
    pub fn operand_groups(&self, count: usize) -> Option<impl Iterator<Item = &'static GroupDef> + use<>> {
        let groups = self.operands;
        let fixed = groups.iter().filter(|group| group.multiplicity == Multiplicity::One).count();
        let spare = count.checked_sub(fixed).filter(|_| !self.stores_segments)?;
        let varying = groups.iter().find(|group| group.multiplicity != Multiplicity::One);
        let size = move |group: &GroupDef| if group.multiplicity == Multiplicity::One { 1 } else { spare };
        let fits = varying.map_or(spare == 0, |group| group.multiplicity.allows(spare));
        fits.then(|| groups.iter().flat_map(move |group| std::iter::repeat_n(group, size(group))))
    }

    /// The type that the declaration gives the first result of an op with these operand types and attributes.
    #[doc(hidden)]
    pub fn infer_result(&self, cx: &Context, operands: &[Type], slots: &[Option<Attr>]) -> Option<Type> {
        let operand = |group: usize| {
            let mut typed = self.operand_groups(operands.len())?.zip(operands);
            typed.find(|(own, _)| std::ptr::eq(*own, &self.operands[group])).map(|(_, &ty)| ty)
        };
        self.results.first()?.infer?(&Infer { cx, operand: &operand, slots })
    }

    /// Whether the generic form needs `operandSegmentSizes` to tell the operand groups apart.
    pub(crate) fn has_segment_sizes(&self) -> bool {
        self.operands.iter().filter(|group| group.multiplicity != Multiplicity::One).count()
            + self.successors.len()
            > 1
    }
}

/// How many values a group of operands or results has.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub enum Multiplicity {
    /// Exactly one.
    One,
    /// One or none.
    Optional,
    /// Any number.
    Variadic,
}

impl Multiplicity {
    /// Whether a group may have `count` values.
    pub(crate) fn allows(self, count: usize) -> bool {
        match self {
            Multiplicity::One => count == 1,
            Multiplicity::Optional => count <= 1,
            Multiplicity::Variadic => true,
        }
    }

    /// Where group `index` lies among `total` values, when at most one of `groups` can vary.
    #[inline]
    pub(crate) fn group_range(groups: &[GroupDef], total: usize, index: usize) -> Range<usize> {
        let varying = groups.iter().position(|group| group.multiplicity != Multiplicity::One);
        match varying {
            Some(varying) if index == varying => index..index + total + 1 - groups.len(),
            Some(varying) if index > varying => {
                index + total - groups.len()..index + total + 1 - groups.len()
            }
            _ => index..index + 1,
        }
    }
}

/// A named group of operands or results.
pub struct GroupDef {
    /// The name of its accessor.
    pub name: &'static str,
    /// How many values it has.
    pub multiplicity: Multiplicity,
    /// What types they may have, in words.
    pub description: &'static str,
    #[doc(hidden)]
    pub accepts: fn(Type, &Context) -> bool,
    #[doc(hidden)]
    pub infer: Option<fn(&Infer) -> Option<Type>>,
}

/// What the type of a result is inferred from.
pub struct Infer<'a> {
    /// The context.
    pub cx: &'a Context,
    /// The type of the first value of an operand group, if it has one and the type is known.
    pub operand: &'a dyn Fn(usize) -> Option<Type>,
    /// The declared attributes.
    pub slots: &'a [Option<Attr>],
}

impl GroupDef {
    /// Whether a value of the group may have the type `ty`.
    pub fn accepts(&self, ty: Type, cx: &Context) -> bool {
        (self.accepts)(ty, cx)
    }

    /// Whether this is a result whose type follows from the operands and attributes.
    #[doc(hidden)]
    pub fn is_inferred(&self) -> bool {
        self.infer.is_some()
    }

    /// The type that the declaration gives this result of `op`.
    pub(crate) fn inferred(&self, op: Op, body: &Body) -> Option<Type> {
        let operand = |group| op.operand_group(body, group).first().map(|value| value.ty(body));
        self.infer?(&Infer { cx: body, operand: &operand, slots: op.slots(body) })
    }
}

/// An op of a known kind, with named accessors. It dereferences to the plain [`Op`].
pub trait OpView: Copy + Into<Op> + 'static {
    /// The declaration.
    fn def() -> &'static OpDef;

    /// Wraps `op` without looking at it. Use [`Op::view`].
    #[doc(hidden)]
    fn assume(op: Op) -> Self;
}
