//! The typed tree. Everything is decided here: each conversion, call target, run-time check and the
//! order of evaluation, which is always left to right.

use std::rc::Rc;

use indexmap::IndexMap;
use rustc_hash::FxHashSet;

use super::systems::Place;
use super::types::{Type, Types};
use crate::error::Span;
use crate::ids::{Table, define_ids};
use crate::resolve::tree::{ClassDefId, FunctionDefId, GlobalDefId, LocalId};

define_ids! {
    /// A function with its type arguments, or an entry of a vtable.
    FunctionId;
    /// A field of one class, or a global variable.
    SlotId;
    /// A method name with the shape and types of a call.
    SelectorId;
    /// A value that is computed once and used where that computation dominates.
    TemporaryId;
}

/// A whole program without errors.
pub struct CheckedProgram<'p> {
    pub types: Types<'p>,
    /// Only those with a body are used.
    pub functions: Table<FunctionId, Function>,
    pub slots: Table<SlotId, Slot>,
    pub selectors: IndexMap<SelectorId, SelectorInfo>,
    /// The classes of the IR, in the order of their definitions. The types of values mention no others.
    pub classes: IndexMap<Type, Class>,
    /// The structs, unions and `@novirtual` classes.
    pub records: IndexMap<Type, Record>,
    /// The aggregates whose values are the addresses of copies, which never change.
    pub large: FxHashSet<Type>,
    /// The methods that change their structs.
    pub changing: FxHashSet<FunctionId>,
    /// The functions that C may call.
    pub exports: Vec<FunctionId>,
    /// The statements of the file that is run.
    pub main: FunctionId,
    pub support: Support,
    pub boundary: Option<Boundary>,
}

pub struct Record {
    /// For a `@novirtual` class, a base comes as a field with a dot in its name.
    pub fields: Vec<(String, Type)>,
    /// C has a type for it.
    pub is_plain: bool,
}

/// A base of a `@novirtual` class, and its name among the fields.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub name: String,
    pub ty: Type,
}

#[derive(Clone)]
pub enum Address {
    Variable(Storage),
    Field {
        object: Expr,
        field: SlotId,
    },
    /// A field of the struct at the address `whole`, or of the `@novirtual` object that it is.
    Member {
        whole: Expr,
        steps: Vec<Step>,
        name: String,
    },
    /// A new place in the function's frame, which starts as this value.
    Copy(Expr),
}

pub struct SelectorInfo {
    pub name: String,
    /// Its methods are in the classes that define them, so a call of it starts its search after this class.
    pub after: Option<ClassDefId>,
    pub parameters: Vec<Type>,
    pub result: Type,
}

#[derive(Default)]
pub struct Class {
    /// What `type(x).__name__` gives.
    pub name: String,
    pub span: Option<Span>,
    pub bases: Vec<Type>,
    pub interfaces: Vec<Type>,
    pub fields: Vec<SlotId>,
    /// An interface has no functions for its methods.
    pub methods: Vec<(SelectorId, Option<FunctionId>)>,
    /// If it is a class of generators, the parameters and the result of their statements.
    pub resumes: Option<(Vec<Type>, Type)>,
}

/// What a host can reach in a script.
pub struct Boundary {
    pub exports: Vec<FunctionId>,
    pub imports: Vec<FunctionId>,
    pub structs: Vec<Type>,
    /// For each type of list, the functions of a [`terrace_pipeline::ListClass`].
    pub lists: Vec<[FunctionId; 4]>,
    /// For each `Callable`, the function that calls it.
    pub callbacks: Vec<FunctionId>,
    /// For each `Iterator` and `Generator`, the functions of a [`terrace_pipeline::CoroutineClass`].
    pub coroutines: Vec<[FunctionId; 2]>,
    pub failure: FunctionId,
}

/// What emitted code needs of the library, whatever the program does.
#[derive(Clone, Copy)]
pub struct Support {
    pub unset_field: FunctionId,
    pub report_uncaught: FunctionId,
    pub trace: FunctionId,
}

pub struct Function {
    pub symbol: String,
    /// The definition that it specialises. The entries of vtables share an empty one.
    pub definition: FunctionDefId,
    pub type_arguments: Rc<[Type]>,
    pub parameters: Vec<Type>,
    pub result: Type,
    pub body: Option<Body>,
}

pub enum Body {
    Statements {
        locals: Table<LocalId, Local>,
        statements: Vec<Statement>,
    },
    Extern {
        is_pure: bool,
    },
    /// It calls the C function of this name.
    Foreign(String),
    /// Its calls become the op that its definition names.
    Op,
    /// Its calls become the op `name`, which may throw what one of `faults` returns.
    Intrinsic {
        name: String,
        faults: Vec<FunctionId>,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub struct Local {
    pub ty: Type,
    /// Some [`ExprKind::IsBound`] asks about it.
    pub is_tested: bool,
}

pub struct Slot {
    pub place: SlotPlace,
    /// Unknown until it is inferred, which never happens to one that nothing assigns or reads.
    pub ty: Option<Type>,
    /// Some [`ExprKind::IsBound`] asks about it.
    pub is_tested: bool,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum SlotPlace {
    Field { owner: Type, name: String },
    Global(GlobalDefId),
}

#[derive(Clone, Copy)]
pub enum Storage {
    Local(LocalId),
    Global(SlotId),
}

#[derive(Clone)]
pub enum Statement {
    Evaluate(Expr),
    Let(TemporaryId, Expr),
    Store {
        storage: Storage,
        value: Expr,
    },
    SetField {
        object: Expr,
        field: SlotId,
        value: Expr,
    },
    StoreAt {
        address: Expr,
        value: Expr,
        is_volatile: bool,
    },
    If {
        condition: Expr,
        then: Vec<Statement>,
        otherwise: Vec<Statement>,
    },
    /// `otherwise` runs when the condition fails, and is outside the loop.
    Loop {
        condition: Expr,
        body: Vec<Statement>,
        otherwise: Vec<Statement>,
    },
    /// A variable of the compiler's own, which [`Statement::Advance`] changes.
    Counter(TemporaryId, Expr),
    /// Adds to a counter, wrapping around.
    Advance {
        counter: TemporaryId,
        step: Expr,
    },
    Unbind(Storage),
    /// `otherwise` runs if nothing was thrown, and is outside the handler's reach.
    Try {
        body: Vec<Statement>,
        caught: (TemporaryId, Type),
        handler: Vec<Statement>,
        otherwise: Vec<Statement>,
        span: Span,
    },
    /// `pending` is an optional exception.
    Ensure {
        body: Vec<Statement>,
        pending: Option<(TemporaryId, Type)>,
        cleanup: Vec<Statement>,
        span: Span,
    },
    Rethrow(Expr),
    Break,
    Continue(Span),
    Return(Expr),
    Raise {
        exception: Expr,
        span: Span,
    },
}

#[derive(Clone)]
pub struct Expr {
    pub kind: ExprKind,
    pub ty: Type,
    pub span: Span,
}

#[derive(Clone)]
pub enum ExprKind {
    /// The only value of its type.
    None,
    Bool(bool),
    Int(i64),
    Float(f64),
    Str(Rc<str>),
    Parameter(usize),
    Temporary(TemporaryId),
    Counter(TemporaryId),
    Load(Storage),
    IsBound(Storage),
    Field {
        object: Box<Expr>,
        field: SlotId,
    },
    IsSet {
        object: Box<Expr>,
        field: SlotId,
    },
    /// A zeroed object.
    New,
    /// The value whose bytes are zero.
    Zero,
    /// Whether a method changes its struct, which is known once all are checked.
    Changes(FunctionId),
    Address(Box<Address>),
    Deref {
        address: Box<Expr>,
        place: Place,
        /// A part of the value is volatile.
        has_volatile: bool,
    },
    /// A closure that holds these values.
    Closure(Vec<Expr>),
    Captured {
        closure: Box<Expr>,
        index: usize,
    },
    /// A generator whose statements are `function`, which reads the values as [`ExprKind::Kept`].
    Generator {
        function: FunctionId,
        values: Vec<Expr>,
    },
    Kept(usize),
    /// Gives the tuple of what was sent and what was thrown.
    Yield(Box<Expr>),
    Tuple(Vec<Expr>),
    TupleItem {
        tuple: Box<Expr>,
        index: usize,
    },
    Call {
        target: CallTarget,
        arguments: Vec<Expr>,
    },
    /// A conversion that cannot fail.
    Convert {
        value: Box<Expr>,
        conversion: Conversion,
    },
    /// A narrowing that an alias or a call may have made untrue. It throws what `fault` returns if so.
    Assume {
        value: Box<Expr>,
        conversion: Conversion,
        fault: FunctionId,
        is_fresh: bool,
    },
    Not(Box<Expr>),
    Same(Box<Expr>, Box<Expr>),
    IsVariant {
        union: Box<Expr>,
        index: usize,
    },
    IsInstance {
        object: Box<Expr>,
        class: Type,
    },
    If {
        condition: Box<Expr>,
        then: Box<Expr>,
        otherwise: Box<Expr>,
    },
    Block {
        statements: Vec<Statement>,
        value: Box<Expr>,
    },
    /// Control never gets here, or the program has errors.
    Unreachable,
}

#[derive(Clone, Copy)]
pub enum CallTarget {
    Direct(FunctionId),
    /// Found by the class of the first argument, which is a `holder`. `after` is the class that `super` names.
    Virtual {
        selector: SelectorId,
        holder: Type,
        after: Option<Type>,
    },
    /// Goes on with a generator.
    Resume,
    /// The first argument is a `CFunction`.
    C,
}

/// How a value of one type becomes a value of another.
#[derive(Clone, Debug, PartialEq)]
pub enum Conversion {
    Identity,
    BoolToInt,
    BoolToFloat,
    IntToFloat,
    /// To a type that is stored alike.
    Reinterpret,
    /// To a pointer of another type.
    Cast,
    /// To the part of a `@novirtual` object that is a base.
    Part {
        from: Type,
        to: Type,
        steps: Vec<Step>,
    },
    /// From a function to the address at which C can call it.
    Callback(FunctionId),
    Upcast,
    /// To a subclass, or across to another base of the object's class.
    Downcast(Type),
    /// From a reference of the first type to a protocol that all such objects have.
    Enter(Type, Type),
    /// The same, where only some of them have it.
    Filter(Type, Type),
    /// Puts the value in the field of a new object of this class, and converts that.
    Box {
        class: Type,
        field: SlotId,
        then: Box<Conversion>,
    },
    Unbox {
        class: Type,
        field: SlotId,
    },
    /// Makes an object that stands for its class, and converts that.
    Prototype {
        class: Type,
        then: Box<Conversion>,
    },
    /// Calls a function, and converts its result.
    Through {
        function: FunctionId,
        then: Box<Conversion>,
    },
    /// Converts to the member number `index` of a union, and wraps that.
    Wrap {
        index: usize,
        inner: Box<Conversion>,
    },
    /// Wraps an object as the first of these members of a union that it is an instance of.
    WrapByClass(Vec<(usize, Conversion)>),
    /// From a union that is known to hold its member of this number.
    Unwrap(usize),
    /// One conversion for each member of the union that is converted.
    Cases(Vec<Conversion>),
    /// One conversion for each item.
    Tuple(Vec<Conversion>),
    /// No value of the first type has the second.
    Impossible,
}

impl Conversion {
    /// The class that an object must be an instance of for this narrowing.
    pub fn tested_class(&self) -> Option<Type> {
        match *self {
            Conversion::Downcast(class) | Conversion::Filter(_, class) | Conversion::Unbox { class, .. } => {
                Some(class)
            }
            _ => None,
        }
    }
}

impl Expr {
    /// A value of which only the type matters.
    pub fn placeholder(ty: Type, span: Span) -> Self {
        Self::new(ExprKind::Parameter(0), ty, span)
    }

    /// `next`, after this is evaluated.
    pub fn then(self, next: Expr) -> Self {
        match self.kind {
            ExprKind::None | ExprKind::Temporary(_) | ExprKind::Parameter(_) => next,
            _ => next.after(vec![Statement::Evaluate(self)]),
        }
    }

    pub fn new(kind: ExprKind, ty: Type, span: Span) -> Self {
        Self { kind, ty, span }
    }

    pub fn error(span: Span) -> Self {
        Self::new(ExprKind::Unreachable, Type::ERROR, span)
    }

    pub fn unreachable(span: Span) -> Self {
        Self::new(ExprKind::Unreachable, Type::NEVER, span)
    }

    pub fn none(span: Span) -> Self {
        Self::new(ExprKind::None, Type::NONE, span)
    }

    pub fn bool(value: bool, span: Span) -> Self {
        Self::new(ExprKind::Bool(value), Type::BOOL, span)
    }

    pub fn int(value: i64, span: Span) -> Self {
        Self::new(ExprKind::Int(value), Type::INT, span)
    }

    pub fn str(value: &str, span: Span) -> Self {
        Self::new(ExprKind::Str(value.into()), Type::STR, span)
    }

    pub fn is_error(&self) -> bool {
        self.ty == Type::ERROR
    }

    /// This value, computed after `statements`.
    pub fn after(self, statements: Vec<Statement>) -> Self {
        if statements.is_empty() {
            return self;
        }
        let (ty, span) = (self.ty, self.span);
        Self::new(ExprKind::Block { statements, value: Box::new(self) }, ty, span)
    }

    pub fn converted(self, conversion: Conversion, ty: Type) -> Self {
        if conversion == Conversion::Identity {
            return Self { ty, ..self };
        }
        let span = self.span;
        Self::new(ExprKind::Convert { value: Box::new(self), conversion }, ty, span)
    }

    pub fn negated(self) -> Self {
        let span = self.span;
        Self::new(ExprKind::Not(Box::new(self)), Type::BOOL, span)
    }

    /// `then if self else otherwise`, where both have the type `ty`.
    pub fn choose(self, then: Self, otherwise: Self, ty: Type) -> Self {
        let span = self.span;
        let (condition, then, otherwise) = (Box::new(self), Box::new(then), Box::new(otherwise));
        Self::new(ExprKind::If { condition, then, otherwise }, ty, span)
    }

    /// `self or other`, where both are `bool`s.
    pub fn or(self, other: Self, span: Span) -> Self {
        self.choose(Self::bool(true, span), other, Type::BOOL)
    }

    /// The value at its declared type, without what is only assumed about it.
    pub fn widest(self) -> Self {
        match self.kind {
            ExprKind::Assume { value, .. } => *value,
            _ => self,
        }
    }

    pub fn widest_type(&self) -> Type {
        match &self.kind {
            ExprKind::Assume { value, .. } => value.ty,
            _ => self.ty,
        }
    }

    /// The type to infer other types from: an assumed one only if nothing can have changed the value.
    pub fn settled_type(&self) -> Type {
        if matches!(self.kind, ExprKind::Assume { is_fresh: false, .. }) {
            self.widest_type()
        } else {
            self.ty
        }
    }

    pub fn settled(self) -> Self {
        if self.settled_type() == self.ty { self } else { self.widest() }
    }
}
