//! The program with its names bound. Only the members of a value are still looked up by name, at run time.

pub use crate::parser::tree::{Connective, Literal, Name, Operator};
use std::collections::{BTreeMap, BTreeSet};
use terrace::ir::Location;

/// A place in [`Program::boxes`].
pub type BoxId = usize;

/// A method's variables are numbered from its parameters on.
pub type LocalId = usize;

pub struct Program<'a> {
    pub boxes: Vec<BoxDefinition<'a>>,
    /// The static boxes, each with its `birth` if it has one.
    pub statics: Vec<(BoxId, Option<MethodId<'a>>)>,
    /// The static box `Main`, and its `main`.
    pub entry: (BoxId, MethodId<'a>),
    pub used: UsedMembers<'a>,
}

/// The names that follow a dot.
#[derive(Default)]
pub struct UsedMembers<'a> {
    pub fields: BTreeSet<&'a str>,
    /// With the numbers of arguments that each is called with.
    pub methods: BTreeMap<&'a str, BTreeSet<usize>>,
}

pub struct BoxDefinition<'a> {
    pub name: Name<'a>,
    pub bases: Vec<BoxId>,
    pub fields: Vec<Name<'a>>,
    pub methods: Vec<Method<'a>>,
}

#[derive(Clone, Copy)]
pub struct MethodId<'a> {
    pub owner: BoxId,
    pub name: &'a str,
}

pub struct Method<'a> {
    pub name: Name<'a>,
    pub arity: usize,
    pub local_count: usize,
    pub body: Block<'a>,
}

pub type Block<'a> = Vec<(Statement<'a>, Location)>;

pub enum Statement<'a> {
    SetLocal(LocalId, Expression<'a>),
    SetField { object: Expression<'a>, field: &'a str, value: Expression<'a> },
    Evaluate(Expression<'a>),
    Print(Expression<'a>),
    If { arms: Vec<(Expression<'a>, Block<'a>)>, otherwise: Block<'a> },
    Loop { condition: Expression<'a>, body: Block<'a> },
    Break,
    Continue,
    Return(Expression<'a>),
}

pub struct Expression<'a> {
    pub kind: Box<Kind<'a>>,
    pub location: Location,
}

pub enum Kind<'a> {
    Literal(Literal<'a>),
    Local(LocalId),
    Static(BoxId),
    Me,
    Field { object: Expression<'a>, field: &'a str },
    Call { object: Expression<'a>, method: &'a str, arguments: Vec<Expression<'a>> },
    BaseCall { method: MethodId<'a>, arguments: Vec<Expression<'a>> },
    New { id: BoxId, birth: Option<MethodId<'a>>, arguments: Vec<Expression<'a>> },
    Operate(Operator, Vec<Expression<'a>>),
    Logical(Connective, Expression<'a>, Expression<'a>),
}
