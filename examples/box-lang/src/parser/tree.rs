//! The program as it is written.

use terrace::ir::Location;

#[derive(Clone, Copy)]
pub struct Name<'a> {
    pub text: &'a str,
    pub location: Location,
}

pub struct BoxDefinition<'a> {
    pub name: Name<'a>,
    pub is_static: bool,
    pub bases: Vec<Name<'a>>,
    pub fields: Vec<Name<'a>>,
    pub methods: Vec<Method<'a>>,
}

pub struct Method<'a> {
    pub name: Name<'a>,
    pub parameters: Vec<Name<'a>>,
    pub body: Block<'a>,
}

pub type Block<'a> = Vec<(Statement<'a>, Location)>;

pub enum Statement<'a> {
    Local(Vec<(Name<'a>, Option<Expression<'a>>)>),
    Assign { target: Expression<'a>, value: Expression<'a> },
    Evaluate(Expression<'a>),
    Print(Expression<'a>),
    If { arms: Vec<(Expression<'a>, Block<'a>)>, otherwise: Block<'a> },
    Loop { condition: Expression<'a>, body: Block<'a> },
    Break,
    Continue,
    Return(Option<Expression<'a>>),
}

pub struct Expression<'a> {
    pub kind: Box<Kind<'a>>,
    pub location: Location,
}

pub enum Kind<'a> {
    Literal(Literal<'a>),
    Name(Name<'a>),
    Me,
    Field { object: Expression<'a>, field: Name<'a> },
    Call { object: Expression<'a>, method: Name<'a>, arguments: Vec<Expression<'a>> },
    BaseCall { base: Name<'a>, method: Name<'a>, arguments: Vec<Expression<'a>> },
    New { name: Name<'a>, arguments: Vec<Expression<'a>> },
    Operate(Operator, Vec<Expression<'a>>),
    Logical(Connective, Expression<'a>, Expression<'a>),
}

#[derive(Clone, Copy)]
pub enum Literal<'a> {
    Null,
    Boolean(bool),
    Integer(i64),
    String(&'a str),
}

/// The operators that evaluate all of their operands.
#[derive(Clone, Copy)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Negate,
    Not,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
}

#[derive(Clone, Copy)]
pub enum Connective {
    And,
    Or,
}
