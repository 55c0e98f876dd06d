//! The resolved tree: the supported part of Python's syntax, with every name bound to its definition.

use std::cell::OnceCell;
use std::ops::Range;

use indexmap::IndexMap;

use super::operators::{BinaryOperator, Comparison, UnaryOperator};
use crate::error::{ModuleId, Span};
use crate::ids::{Arena, Table, define_ids};

define_ids! {
    /// A `def`, or the statements of a module.
    FunctionDefId;
    /// A `class` statement.
    ClassDefId;
    /// A module's variable that functions share.
    GlobalDefId;
    /// A variable of one function. Parameters come first.
    LocalId;
}

/// Every module of a program, the library included.
#[derive(Default)]
pub struct Program {
    pub modules: Table<ModuleId, Module>,
    pub functions: Arena<FunctionDefId, FunctionHead>,
    pub classes: Table<ClassDefId, ClassDef>,
    pub globals: Arena<GlobalDefId, GlobalDef>,
    /// The names of `builtins`, with the private ones that only the compiler and library use.
    pub builtins: IndexMap<String, Binding>,
    /// The statements of the user's modules, in the order in which they run.
    pub initializers: Vec<FunctionDefId>,
    /// The module `host`, if the program is a script.
    pub host: Option<ModuleId>,
}

impl Program {
    /// `Class.method` or `function`.
    pub fn qualified_name(&self, function: &FunctionHead) -> String {
        let name = &function.name;
        function.class.map_or(name.clone(), |class| format!("{}.{name}", self.classes[class].name))
    }
}

pub struct Module {
    /// What qualifies its symbols.
    pub name: String,
    pub file_name: String,
    pub text: String,
    pub is_library: bool,
    pub names: IndexMap<String, Binding>,
}

/// What a module-level name stands for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Binding {
    Global(GlobalDefId),
    Function(FunctionDefId),
    Class(ClassDefId),
    Module(ModuleId),
    Special(Special),
    /// A lenient host's script goes without it, so each use is an error, which ends in these words.
    Unavailable(&'static str),
    /// Its definition was refused, so its uses report nothing more.
    Refused,
}

/// Names that the compiler itself gives meaning to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Special {
    Print,
    Abs,
    IsInstance,
    HasAttr,
    Super,
    ModuleName,
    Tuple,
    Optional,
    Union,
    Never,
    Final,
    FinalDecorator,
    Override,
    Overload,
    Extern,
    Intrinsic,
}

/// What is known of a function before it is read. [`Program::function`] gives the rest.
pub struct FunctionHead {
    pub name: String,
    pub span: Span,
    pub class: Option<ClassDefId>,
    /// The library may define a name several times; a call takes the first that fits.
    pub next_overload: Option<FunctionDefId>,
    pub is_overloaded: bool,
    /// The bytes of its definition. Those of a library function are read when it is needed.
    pub text: Range<usize>,
    pub(super) definition: OnceCell<FunctionDef>,
}

pub struct FunctionDef {
    pub name: String,
    pub span: Span,
    pub class: Option<ClassDefId>,
    /// Its own type parameters, which are numbered after those of its class.
    pub type_parameters: Vec<TypeParameter>,
    pub parameters: Vec<Parameter>,
    pub result: TypeExpr,
    pub locals: Table<LocalId, LocalDef>,
    pub body: Body,
    /// Whether it calls some `__init__` before any other code can see its receiver.
    pub delegates_first: bool,
    /// Part of it was refused, so what seems to be missing from it may not be.
    pub is_incomplete: bool,
}

pub enum Body {
    Statements(Vec<Statement>),
    /// A function of the runtime, by its symbol.
    Extern(String),
    /// One IR op, with the functions that make the exceptions it may throw.
    Intrinsic {
        name: String,
        faults: Vec<FunctionDefId>,
    },
    /// The definition was refused, so calls of it report nothing more.
    Refused,
}

pub struct TypeParameter {
    pub name: String,
    pub bound: Option<TypeExpr>,
}

pub struct Parameter {
    pub name: String,
    pub span: Span,
    pub by_position: bool,
    pub by_keyword: bool,
    /// Absent only for a method's receiver.
    pub annotation: Option<TypeExpr>,
    pub default: Option<DefaultValue>,
}

pub enum DefaultValue {
    Literal(Expr),
    /// Evaluated by the `def` statement, and kept in this variable.
    Stored(GlobalDefId),
}

pub struct LocalDef {
    pub name: String,
    pub annotation: Option<TypeExpr>,
}

pub struct GlobalDef {
    pub name: String,
    pub span: Span,
    pub annotation: Option<TypeExpr>,
    /// The function whose assignments give it its type, if it has no annotation.
    pub assigned_in: Option<FunctionDefId>,
}

pub struct ClassDef {
    pub name: String,
    pub span: Span,
    pub type_parameters: Vec<TypeParameter>,
    pub bases: Vec<ClassDefId>,
    pub members: IndexMap<String, Member>,
    pub is_final: bool,
    /// A base or decorator was refused, so nothing is known about its instances.
    pub is_incomplete: bool,
}

pub enum Member {
    Method(FunctionDefId),
    Field(FieldDef),
    Refused,
}

pub struct FieldDef {
    pub span: Span,
    pub annotation: Option<TypeExpr>,
    /// The method whose assignments give it its type, if it has no annotation.
    pub assigned_in: Option<FunctionDefId>,
}

#[derive(Clone)]
pub struct TypeExpr {
    pub kind: TypeExprKind,
    pub span: Span,
}

#[derive(Clone)]
pub enum TypeExprKind {
    None,
    Never,
    Class(ClassDefId, Vec<TypeExpr>),
    Tuple(Vec<TypeExpr>),
    Union(Vec<TypeExpr>),
    Parameter(usize),
    Refused,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Variable {
    Local(LocalId),
    Global(GlobalDefId),
}

pub struct Statement {
    pub kind: StatementKind,
    pub span: Span,
}

pub enum StatementKind {
    Evaluate(Expr),
    Assign { targets: Vec<Expr>, value: Expr },
    Update { target: Expr, operator: BinaryOperator, value: Expr },
    If { condition: Expr, then: Vec<Statement>, otherwise: Vec<Statement> },
    While { condition: Expr, body: Vec<Statement>, otherwise: Vec<Statement> },
    For { target: Expr, iterable: Expr, body: Vec<Statement>, otherwise: Vec<Statement> },
    Break,
    Continue,
    Return(Option<Expr>),
    Raise(Expr),
    Assert { condition: Expr, message: Option<Expr> },
    Refused,
}

pub struct Expr {
    pub kind: ExprKind,
    pub span: Span,
}

pub enum ExprKind {
    None,
    Bool(bool),
    Int(i64),
    Float(f64),
    Str(String),
    /// An f-string: the parts are converted to text and joined.
    Format(Vec<FormatPart>),
    Local(LocalId),
    /// `is_bound` says that the module assigns it before this function can run.
    Global {
        global: GlobalDefId,
        is_bound: bool,
    },
    Tuple(Vec<Expr>),
    List(Vec<Expr>),
    Attribute {
        object: Box<Expr>,
        name: Name,
    },
    Index {
        object: Box<Expr>,
        index: Box<Expr>,
    },
    Unary {
        operator: UnaryOperator,
        operand: Box<Expr>,
    },
    Binary {
        left: Box<Expr>,
        operator: BinaryOperator,
        right: Box<Expr>,
    },
    Compare {
        first: Box<Expr>,
        rest: Vec<(Comparison, Expr)>,
    },
    Not(Box<Expr>),
    Logical {
        is_and: bool,
        left: Box<Expr>,
        right: Box<Expr>,
    },
    Conditional {
        condition: Box<Expr>,
        then: Box<Expr>,
        otherwise: Box<Expr>,
    },
    Call {
        callee: Callee,
        arguments: Vec<Argument>,
    },
    Test {
        value: Box<Expr>,
        test: TypeTest,
    },
    /// `value` names a function or class whose definition, which binds `marker`, may not have run.
    AfterDefinition {
        marker: GlobalDefId,
        value: Box<Expr>,
    },
    Refused,
}

pub struct FormatPart {
    pub value: Expr,
    pub uses_repr: bool,
}

/// What `isinstance` or `hasattr` asks.
pub enum TypeTest {
    Instance(Vec<TestedClass>),
    HasMethod(String),
}

#[derive(Clone, Copy)]
pub enum TestedClass {
    None,
    Tuple,
    Class(ClassDefId),
}

pub enum Callee {
    Function(FunctionDefId),
    Class {
        class: ClassDefId,
        type_arguments: Option<Vec<TypeExpr>>,
    },
    Method {
        receiver: Box<Expr>,
        name: Name,
    },
    /// `Class.method(receiver)`.
    ClassMember {
        class: ClassDefId,
        name: Name,
    },
    /// `super(after, receiver).method()`.
    Super {
        after: ClassDefId,
        receiver: Box<Expr>,
        name: Name,
    },
    Value(Box<Expr>),
    Print,
}

pub struct Argument {
    pub keyword: Option<Name>,
    pub value: Expr,
}

pub struct Name {
    pub text: String,
    pub span: Span,
}
