//! Declarations: the tables that [`crate::dialect!`] writes, and the vocabulary that it is written in.

mod codec;
pub mod constraints;
pub mod interfaces;
pub mod traits;

pub use codec::{AttrCodec, AttrDef, Name, Slot, SymbolName};
pub use constraints::Constraint;
pub use traits::{OpTrait, TraitDef};

use crate::{
    Attr, Body, Context, Diagnostic, Fold, Folder, Op, OpParser, OpPrinter, Parser, Printer, Rewrite,
    Rewriter, Type, Value, Verifier,
};
use std::any::{Any, TypeId};
use std::ops::Range;

/// A named family of ops, types and attributes.
pub struct DialectDef {
    /// The prefix of its members' names.
    pub name: &'static str,
    /// Its documentation.
    pub doc: &'static str,
    /// Whether it is a part of one of MLIR's dialects, whose other members are then kept like unknown ones.
    pub is_upstream: bool,
    /// Its ops.
    pub ops: &'static [&'static OpDef],
    /// Its types.
    pub types: &'static [&'static ParametricDef],
    /// Its attributes.
    pub attrs: &'static [&'static ParametricDef],
    #[doc(hidden)]
    pub constant: Option<BuildConstant>,
}

impl DialectDef {
    /// A dialect that declares nothing, and whose ops, types and attributes are all kept as they are.
    pub const fn open(name: &'static str, doc: &'static str) -> DialectDef {
        DialectDef { name, doc, is_upstream: true, ops: &[], types: &[], attrs: &[], constant: None }
    }
}

type BuildConstant = fn(&mut Rewriter, Attr, Type) -> Option<Value>;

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

/// An interface, as a declaration holds it.
pub struct InterfaceDef {
    /// The trait's name.
    pub name: &'static str,
    /// The function that gives the view as a boxed `dyn`. Its type says which interface this is.
    pub view: &'static (dyn Any + Send + Sync),
}

impl InterfaceDef {
    #[inline]
    pub(crate) fn find<F: Copy + 'static>(interfaces: &[InterfaceDef]) -> Option<F> {
        interfaces.iter().find_map(|interface| interface.view.downcast_ref().copied())
    }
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
    pub fn is_inferred(&self) -> bool {
        self.infer.is_some()
    }

    /// The type that the declaration gives this result of `op`.
    pub(crate) fn inferred(&self, op: Op, body: &Body) -> Option<Type> {
        let operand = |group| op.operand_group(body, group).first().map(|value| value.ty(body));
        self.infer?(&Infer { cx: body, operand: &operand, slots: op.slots(body) })
    }
}

/// How an op is written, besides the generic form.
pub enum Syntax {
    /// In no other way.
    Generic,
    /// As these elements say.
    Format(&'static [Element]),
    /// As two functions read and write it.
    Custom(fn(&mut OpParser) -> Result<(), Diagnostic>, fn(Op, &mut OpPrinter)),
}

/// One piece of a syntax. The numbers are places in the op's declaration.
#[derive(Clone, Copy)]
pub enum Element {
    /// A keyword or punctuation.
    Literal(&'static str),
    /// A group of operands.
    Operand(usize),
    /// An attribute.
    Attr(usize),
    /// The types of a group.
    Types(TypeSource),
    /// The types of all operands and results, as a function type.
    Signature,
    /// A successor with the values passed to it.
    Successor(usize),
    /// A region.
    Region(usize),
    /// The attributes that appear nowhere else; the flag puts `attributes` before them.
    AttrDict(bool),
    /// Elements that are written only if the one at the given place among them has a value.
    Optional(usize, &'static [Element]),
}

/// Whose types an [`Element::Types`] stands for.
#[derive(Clone, Copy)]
pub enum TypeSource {
    /// Those of an operand group.
    Operand(usize),
    /// Those of a result group.
    Result(usize),
}

type ParseParameters = fn(&mut Parser) -> Result<Box<[Option<Attr>]>, Diagnostic>;
type PrintParameters = fn(&[Option<Attr>], &mut Printer);
type VerifyParameters = fn(&[Option<Attr>], &Body) -> Result<(), String>;

/// All that is declared about a kind of type or attribute.
pub struct ParametricDef {
    /// The full name, such as `mem.ptr`.
    pub name: &'static str,
    /// Its documentation.
    pub doc: &'static str,
    /// Its parameters.
    pub parameters: &'static [AttrDef],
    #[doc(hidden)]
    pub traits: &'static [TypeId],
    #[doc(hidden)]
    pub syntax: Option<(ParseParameters, PrintParameters)>,
    #[doc(hidden)]
    pub verify: Option<VerifyParameters>,
    #[doc(hidden)]
    pub interfaces: &'static [InterfaceDef],
}

impl ParametricDef {
    /// Whether the declaration lists the marker type `T` among its traits.
    pub fn has<T: 'static>(&self) -> bool {
        self.traits.contains(&TypeId::of::<T>())
    }

    pub(crate) fn interface<I: ?Sized + 'static>(&self, parameters: &[Slot], cx: &Context) -> Option<Box<I>> {
        InterfaceDef::find::<fn(&[Slot], &Context) -> Option<Box<I>>>(self.interfaces)?(parameters, cx)
    }
}

impl PartialEq for ParametricDef {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for ParametricDef {}

impl std::hash::Hash for ParametricDef {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        std::ptr::hash(self, state);
    }
}

impl std::fmt::Debug for ParametricDef {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.name)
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

/// The parameters of a dialect's type, as a struct. Get one with [`Type::view`].
pub trait TypeView: Sized {
    /// The declaration.
    fn def() -> &'static ParametricDef;

    #[doc(hidden)]
    fn read(parameters: &[Option<Attr>], cx: &Context) -> Option<Self>;
}

/// The parameters of a dialect's attribute, as a struct. Get one with [`Attr::view`].
pub trait AttrView: Sized {
    /// The declaration.
    fn def() -> &'static ParametricDef;

    #[doc(hidden)]
    fn read(parameters: &[Option<Attr>], cx: &Context) -> Option<Self>;
}
