//! The `.rules` format: its tree, its reader and its type checker.

mod expression;
mod overlap;
mod parse;
mod parse_expression;
mod type_set;
mod typing;

pub(super) use expression::{Binary, Expression, Knowledge, Operand, Query};
pub(super) use overlap::overlap;
pub(super) use parse::parse;
pub(super) use type_set::TypeSet;

use terrace_ir::{Attr, AttrKind, Context, Location, OpDef, Type, traits};

/// A place in [`Rule::terms`].
pub(super) type TermId = usize;

/// `left => right if condition`, or the meaning of an op: `left = right fails if condition`.
#[derive(Clone)]
pub(super) struct Rule {
    pub(super) name: String,
    pub(super) location: Location,
    /// The rule is known to change results, and is not checked.
    pub(super) is_inexact: bool,
    /// The left side, each op before its operands, and then the right side in the same way.
    pub(super) terms: Vec<Term>,
    /// Where the right side starts.
    pub(super) right: TermId,
    pub(super) condition: Option<Expression>,
    /// For each [`Term::slot`], the types that it may have.
    pub(super) types: Vec<TypeSet>,
}

#[derive(Clone)]
pub(super) struct Term {
    pub(super) kind: TermKind,
    pub(super) location: Location,
    pub(super) annotation: Option<Annotation>,
    /// It is `true` or `false`, and so an `i1`.
    pub(super) is_truth: bool,
    /// The first of the terms that must have the same type as this one.
    pub(super) slot: TermId,
}

#[derive(Clone)]
pub(super) enum Annotation {
    Type(Type),
    Variable(String),
}

#[derive(Clone)]
pub(super) enum TermKind {
    /// A variable, with the term of the left side where it first occurs.
    Variable(String, TermId),
    Integer(i128),
    Float(f64),
    Computed(Expression),
    Op(Application),
}

#[derive(Clone)]
pub(super) struct Application {
    pub(super) def: &'static OpDef,
    /// One for each declared attribute.
    pub(super) attrs: Vec<AttrPattern>,
    pub(super) operands: Vec<TermId>,
}

/// A term of the left side, and the place of an attribute among those of its op.
pub(super) type AttrSource = (TermId, usize);

#[derive(Clone)]
pub(super) enum AttrPattern {
    Omitted,
    Exact(Option<Attr>),
    /// A variable, with the place where it first occurs.
    Variable(String, AttrSource),
    Computed(Expression),
}

impl Rule {
    pub(super) fn left(&self) -> &[Term] {
        &self.terms[..self.right]
    }

    pub(super) fn application(&self, term: TermId) -> Option<&Application> {
        match &self.terms[term].kind {
            TermKind::Op(application) => Some(application),
            _ => None,
        }
    }

    /// The condition, and each computed constant and attribute.
    pub(super) fn expressions(&self) -> impl Iterator<Item = &Expression> {
        let terms = self.terms.iter().filter_map(|term| {
            if let TermKind::Computed(computed) = &term.kind { Some(computed) } else { None }
        });
        let attrs = (0..self.terms.len()).filter_map(|term| self.application(term)).flat_map(|op| &op.attrs);
        let attrs =
            attrs.filter_map(
                |attr| if let AttrPattern::Computed(computed) = attr { Some(computed) } else { None },
            );
        terms.chain(attrs).chain(&self.condition)
    }

    /// The op that the left side is.
    pub(super) fn root(&self) -> &'static OpDef {
        self.application(0).expect("the left side of a rule is an op").def
    }
}

/// Whether a pattern that leaves an attribute of `def` out matches `slot`. What an op throws is no matter.
pub(super) fn is_omissible(def: &OpDef, slot: Option<Attr>, cx: &Context) -> bool {
    slot.is_none_or(|attr| def.has::<traits::MayFail>() && matches!(attr.kind(cx), AttrKind::Symbol(_)))
}

/// The signed value that the literal `value` stands for in `width` bits, if it fits them. An `i1` is written
/// `true` or -1, so that a rule about 1 means the same at every width.
pub(super) fn literal_value(value: i128, width: u32) -> Option<i128> {
    let fits = (-1 << (width - 1)..1 << (width - u32::from(width == 1))).contains(&value);
    fits.then(|| value << (128 - width) >> (128 - width))
}
