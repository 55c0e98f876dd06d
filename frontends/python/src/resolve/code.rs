//! The statements and expressions of the resolved tree. What can be said with others is not among them.

use super::operators::{BinaryOperator, Comparison, UnaryOperator};
use super::tree::{ClassDefId, FunctionDefId, GlobalDefId, LocalId, TypeExpr};
use crate::error::{ModuleId, Span};

#[derive(Clone)]
pub struct Statement {
    pub kind: StatementKind,
    pub span: Span,
}

#[derive(Clone)]
pub enum StatementKind {
    Evaluate(Expr),
    Assign {
        targets: Vec<Expr>,
        value: Expr,
    },
    Update {
        target: Expr,
        operator: BinaryOperator,
        value: Expr,
    },
    /// Unbinds a local, if it is bound.
    Unbind(LocalId),
    DeleteItem {
        object: Expr,
        index: Expr,
    },
    If {
        condition: Expr,
        then: Vec<Statement>,
        otherwise: Vec<Statement>,
    },
    While {
        condition: Expr,
        body: Vec<Statement>,
        otherwise: Vec<Statement>,
    },
    For {
        target: Expr,
        iterable: Expr,
        body: Vec<Statement>,
        otherwise: Vec<Statement>,
    },
    /// `subject` is the local of each case's pattern. It has the value of `origin`, which is narrowed with it.
    Match {
        subject: LocalId,
        origin: Option<Expr>,
        cases: Vec<Case>,
    },
    Break,
    Continue,
    Return(Option<Expr>),
    Raise {
        exception: Expr,
        cause: Option<Expr>,
    },
    /// Raises what a handler caught, without adding to its traceback.
    Reraise(LocalId),
    /// The handler takes every exception. `otherwise` runs if there was none.
    Try {
        body: Vec<Statement>,
        caught: LocalId,
        handler: Vec<Statement>,
        otherwise: Vec<Statement>,
    },
    /// `pending` gets the exception that is on its way, or `None`.
    Finally {
        body: Vec<Statement>,
        pending: Option<LocalId>,
        cleanup: Vec<Statement>,
    },
    Assert {
        condition: Expr,
        message: Option<Expr>,
    },
    /// Runs a module, unless it has started.
    Import(ModuleId),
    /// Adds an item, or a key and its value, to the innermost comprehension.
    Collect(Vec<Expr>),
    /// Gives a variable of a comprehension a cell that no earlier closure has.
    Renew(LocalId),
    Refused,
}

#[derive(Clone)]
pub struct Case {
    pub pattern: Pattern,
    /// Assigns the names that the pattern captures, once all of it has matched.
    pub bindings: Vec<Statement>,
    pub guard: Option<Expr>,
    pub body: Vec<Statement>,
}

#[derive(Clone)]
pub struct Pattern {
    pub kind: PatternKind,
    /// Holds the value that is matched.
    pub local: LocalId,
    pub span: Span,
}

#[derive(Clone)]
pub enum PatternKind {
    Any,
    Capture(Box<Pattern>, LocalId),
    /// Matches what equals the value. `None`, `True` and `False` are matched by identity.
    Value(Expr),
    Or(Vec<Pattern>),
    Class {
        class: ClassDefId,
        positional: Vec<Pattern>,
        named: Vec<(Name, Pattern)>,
    },
    /// The item at `star` takes a list of any length.
    Sequence {
        items: Vec<Pattern>,
        star: Option<usize>,
    },
    Mapping {
        entries: Vec<(Expr, Pattern)>,
        rest: Option<Box<Pattern>>,
    },
}

#[derive(Clone)]
pub struct Expr {
    pub kind: ExprKind,
    pub span: Span,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Container {
    List,
    Set,
    Dict,
}

#[derive(Clone)]
pub enum ExprKind {
    None,
    NotImplemented,
    Bool(bool),
    Int(i64),
    /// A literal that only a `u64` can hold, as its bits.
    Unsigned(i64),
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
    Function(FunctionDefId),
    /// A class, with its type arguments if they are stated.
    Class(ClassDefId, Vec<TypeExpr>),
    /// A nested function, a lambda or a new generator, with the defaults that are evaluated now.
    Closure {
        function: FunctionDefId,
        defaults: Vec<Expr>,
    },
    Tuple(Vec<Expr>),
    /// The items of a dictionary are tuples of a key and a value.
    Display(Container, Vec<Expr>),
    /// In a display, a target or a call's arguments: `*value`. In a dictionary, `**value`.
    Starred(Box<Expr>),
    Comprehension(Container, Vec<Statement>),
    Attribute {
        object: Box<Expr>,
        name: Name,
    },
    /// `super(after, receiver).name`
    Super {
        after: ClassDefId,
        receiver: Box<Expr>,
        name: Name,
    },
    Index {
        object: Box<Expr>,
        index: Box<Expr>,
    },
    /// The start, stop and step of a slice, as the index of an item.
    Slice(Box<[Expr; 3]>),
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
        callee: Box<Expr>,
        arguments: Vec<Argument>,
    },
    /// Calls a method that the language relies on. The error for a type that lacks it ends in `problem`.
    Special {
        receiver: Box<Expr>,
        name: &'static str,
        arguments: Vec<Argument>,
        problem: &'static str,
    },
    Print(Vec<Argument>),
    TypeOf(Box<Expr>),
    Test {
        value: Box<Expr>,
        test: TypeTest,
    },
    /// `typing.cast`, which is checked at run time.
    Cast(Box<Expr>, TypeExpr),
    AssertNever(Box<Expr>),
    AddressOf(Box<Expr>),
    /// An object of the type that lies at the address zero, or else that address. It only tells the layout.
    Nowhere {
        ty: TypeExpr,
        is_value: bool,
    },
    /// `target := value`
    Named {
        target: Box<Expr>,
        value: Box<Expr>,
    },
    After {
        statements: Vec<Statement>,
        value: Box<Expr>,
    },
    /// A raw yield gives the tuple of what was sent and what was thrown, and raises nothing.
    Yield {
        value: Box<Expr>,
        is_raw: bool,
    },
    /// `value` names a definition, which binds `marker`, and may not have run. `fault` makes the exception.
    AfterDefinition {
        marker: GlobalDefId,
        fault: &'static str,
        value: Box<Expr>,
    },
    Refused,
}

#[derive(Clone)]
pub struct FormatPart {
    pub value: Expr,
    /// The built-in function that `!r`, `!s` or `!a` stands for.
    pub conversion: Option<&'static str>,
    pub specification: Option<Expr>,
}

impl FormatPart {
    pub fn plain(value: Expr) -> Self {
        Self { value, conversion: None, specification: None }
    }
}

/// What `isinstance`, `issubclass`, `except` or the library's `has_method` asks.
#[derive(Clone)]
pub enum TypeTest {
    Instance(Vec<ClassDefId>),
    Subclass(Vec<ClassDefId>),
    Caught(Vec<ClassDefId>),
    /// Whether it is an instance of a class that is known only at run time.
    InstanceOf(Box<Expr>),
    HasMethod(String),
    HasAttribute(String),
}

#[derive(Clone)]
pub struct Argument {
    /// `**` for a mapping of keywords.
    pub keyword: Option<Name>,
    pub value: Expr,
}

#[derive(Clone)]
pub struct Name {
    pub text: String,
    pub span: Span,
}

impl From<Expr> for Argument {
    fn from(value: Expr) -> Self {
        Self { keyword: None, value }
    }
}

impl ExprKind {
    pub fn at(self, span: Span) -> Expr {
        Expr { kind: self, span }
    }
}

impl StatementKind {
    pub fn at(self, span: Span) -> Statement {
        Statement { kind: self, span }
    }
}

/// Shorthand for the code that the resolver writes itself. All of it has the place of the first operand.
impl Expr {
    pub fn attribute(self, name: &str) -> Expr {
        let span = self.span;
        ExprKind::Attribute { object: Box::new(self), name: Name { text: name.to_owned(), span } }.at(span)
    }

    pub fn item(self, index: i64) -> Expr {
        let span = self.span;
        ExprKind::Index { object: Box::new(self), index: Box::new(ExprKind::Int(index).at(span)) }.at(span)
    }

    pub fn call(self, arguments: impl IntoIterator<Item = Expr>) -> Expr {
        let (span, arguments) = (self.span, arguments.into_iter().map(Argument::from).collect());
        ExprKind::Call { callee: Box::new(self), arguments }.at(span)
    }

    pub fn special(self, name: &'static str, arguments: Vec<Expr>, problem: &'static str) -> Expr {
        let (span, arguments) = (self.span, arguments.into_iter().map(Argument::from).collect());
        ExprKind::Special { receiver: Box::new(self), name, arguments, problem }.at(span)
    }

    pub fn compare(self, comparison: Comparison, other: Expr) -> Expr {
        let span = self.span;
        ExprKind::Compare { first: Box::new(self), rest: vec![(comparison, other)] }.at(span)
    }

    pub fn is_none(&self) -> Expr {
        self.clone().compare(Comparison::Is { negated: false }, ExprKind::None.at(self.span))
    }

    pub fn is_not_implemented(&self) -> Expr {
        self.clone().compare(Comparison::Is { negated: false }, ExprKind::NotImplemented.at(self.span))
    }

    pub fn tested(self, test: TypeTest) -> Expr {
        let span = self.span;
        ExprKind::Test { value: Box::new(self), test }.at(span)
    }

    pub fn type_of(self) -> Expr {
        let span = self.span;
        ExprKind::TypeOf(Box::new(self)).at(span)
    }

    pub fn after(self, statements: Vec<Statement>) -> Expr {
        let span = self.span;
        ExprKind::After { statements, value: Box::new(self) }.at(span)
    }

    pub fn evaluated(self) -> Statement {
        let span = self.span;
        StatementKind::Evaluate(self).at(span)
    }

    pub fn returned(self) -> Statement {
        let span = self.span;
        StatementKind::Return(Some(self)).at(span)
    }

    pub fn assigned(self, value: Expr) -> Statement {
        let span = self.span;
        StatementKind::Assign { targets: vec![self], value }.at(span)
    }

    pub fn choosing(self, then: Vec<Statement>, otherwise: Vec<Statement>) -> Statement {
        let span = self.span;
        StatementKind::If { condition: self, then, otherwise }.at(span)
    }

    /// The expression inside any checks that definitions have run.
    pub fn unguarded(&self) -> &Expr {
        match &self.kind {
            ExprKind::AfterDefinition { value, .. } => value.unguarded(),
            _ => self,
        }
    }
}
