//! The verified program: each method that can run, for each of its type arguments, with typed values in the place of
//! the evaluation stack.

use crate::read::{Arithmetic, Comparison};
use crate::world::{Field, Map, Method, Set, Ty};
use std::rc::Rc;

#[derive(Default)]
pub(crate) struct Program {
    pub(crate) functions: Map<Routine, Function>,
    /// With the bases of each.
    pub(crate) classes: Map<Ty, Class>,
    pub(crate) statics: Set<Field>,
    pub(crate) literals: Set<Vec<u16>>,
    /// The functions that generated code calls.
    pub(crate) support: Map<Support, Method>,
    /// The static constructors that have no effect but to set their fields, and run at the start.
    pub(crate) early_constructors: Vec<Method>,
    /// What a host may call, with overloads side by side.
    pub(crate) exports: Vec<Export>,
    /// Each list, struct, delegate and iterator that crosses to or from a host.
    pub(crate) handles: Map<Ty, Rc<Crossing>>,
}

/// A class, an interface, an array type, or the box of a value type.
#[derive(Default)]
pub(crate) struct Class {
    pub(crate) base: Option<Ty>,
    /// The other classes of the program that it is a subtype of, and its base is not.
    pub(crate) supertypes: Vec<Ty>,
    /// Only those that are used.
    pub(crate) fields: Set<Field>,
    /// The virtual methods that it declares and that are called.
    pub(crate) slots: Map<Method, Prototype>,
    pub(crate) is_instantiated: bool,
    /// If it has objects: what each slot that they can be called by runs.
    pub(crate) methods: Map<Method, Routine>,
    /// Whether it is an array type, and an array of another type can pass for one.
    pub(crate) has_covariant_arrays: bool,
}

/// The name of a function.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Routine {
    Method(Method),
    /// Takes an object of the class, and calls a method of the value in it, or a static method that takes it.
    Forward(Ty, Method),
    /// The `Invoke` of a [`crate::world::Kind::Bound`].
    Invoke(Ty),
    /// Runs the entry point, if there is one, and gives the exit status.
    Entry,
}

/// Each is the method of that name in the library's `Terrace.Support`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub(crate) enum Support {
    NullReference,
    IndexOutOfRange,
    InvalidCast,
    Overflow,
    DivideByZero,
    ArrayTypeMismatch,
    Accepts,
    Literal,
    Report,
    FromHost,
    ToHost,
    HostFailure,
    BeginCall,
    CurrentCall,
    ResumeCall,
}

#[derive(Clone)]
pub(crate) struct Prototype {
    /// Whether the first parameter is an object of its class, and never null.
    pub(crate) has_receiver: bool,
    pub(crate) parameters: Vec<Ty>,
    pub(crate) result: Option<Ty>,
}

pub(crate) struct Function {
    pub(crate) prototype: Prototype,
    pub(crate) definition: Definition,
}

pub(crate) enum Definition {
    Code(Code),
    /// The function of the runtime that has the method's name.
    Runtime,
    /// A function of the host, with the place that first calls it.
    Host(String, Passage, Option<Site>),
}

/// An instruction of the program.
#[derive(Clone, Copy)]
pub(crate) struct Site {
    pub(crate) method: Method,
    pub(crate) offset: u32,
}

macro_rules! handles {
    ($($(#[$doc:meta])* $name:ident => $table:ident: $item:ty;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub(crate) struct $name(pub(crate) usize);

        impl std::ops::Index<$name> for Code {
            type Output = $item;

            fn index(&self, handle: $name) -> &$item {
                &self.$table[handle.0]
            }
        }
    )*};
}

handles! {
    /// A value, which is set once. Only those of the first block are used outside their own.
    Temp => temps: Ty;
    /// A place in the frame, which starts as zeros.
    Variable => variables: Ty;
    BlockId => blocks: Block;
    ScopeId => scopes: Scope;
}

/// The first block takes the parameters, and the first scope is the whole method.
#[derive(Default)]
pub(crate) struct Code {
    pub(crate) temps: Vec<Ty>,
    pub(crate) variables: Vec<Ty>,
    pub(crate) blocks: Vec<Block>,
    pub(crate) scopes: Vec<Scope>,
}

impl Code {
    /// `scope`, and then each that it lies in.
    pub(crate) fn outwards(&self, scope: ScopeId) -> impl Iterator<Item = ScopeId> + '_ {
        std::iter::successors(Some(scope), |&scope| self[scope].parent)
    }
}

pub(crate) struct Scope {
    pub(crate) parent: Option<ScopeId>,
    pub(crate) kind: ScopeKind,
}

pub(crate) enum ScopeKind {
    Method,
    /// It has catches or one cleanup. Their scopes lie beside it.
    Try(Vec<Handler>),
    /// With where the exception is kept.
    Catch(Variable),
    /// With the variables that it uses.
    Filter(Set<Variable>),
    Cleanup,
}

#[derive(Clone, Copy)]
pub(crate) enum Handler {
    Catch { accepts: Acceptance, exception: Variable, entry: BlockId },
    Cleanup { entry: BlockId, only_on_throw: bool },
}

#[derive(Clone, Copy)]
pub(crate) enum Acceptance {
    Class(Ty),
    Filter(BlockId),
}

pub(crate) struct Block {
    pub(crate) scope: ScopeId,
    /// Of its first instruction, and of its last.
    pub(crate) offsets: (u32, u32),
    pub(crate) parameters: Vec<Temp>,
    pub(crate) steps: Vec<Step>,
    pub(crate) exit: Exit,
}

pub(crate) struct Step {
    pub(crate) action: Action,
    pub(crate) operands: Vec<Temp>,
    pub(crate) result: Option<Temp>,
    pub(crate) offset: u32,
}

/// It may leave tries and catches, and enter tries.
pub(crate) struct Edge {
    pub(crate) target: BlockId,
    pub(crate) arguments: Vec<Temp>,
}

pub(crate) enum Exit {
    Jump(Edge),
    Branch(Temp, [Edge; 2]),
    /// The last edge is for any other value.
    Switch(Temp, Vec<Edge>),
    Return(Option<Temp>),
    Throw(Temp),
    Rethrow(Temp),
    EndCleanup,
    /// Ends a filter.
    Decide(Temp),
}

/// One that looks into an object throws if that is null.
#[derive(Clone, Copy)]
pub(crate) enum Action {
    Integer(i64),
    Float(f64),
    Zero,
    /// With its place among [`Program::literals`].
    Literal(usize),

    /// The operand, with another type for the same bits.
    Retype,
    /// Between numbers, by the sign of the operand's type. A float must fit the integer that it becomes.
    Convert,
    Bitcast,
    Arithmetic(Arithmetic),
    Math(Math),
    Compare(Comparison),
    Select,
    /// Throws unless the operand is true.
    Check(Support),
    /// Takes whether a cast to this type succeeds, and the object, which its exception names.
    CheckCast(Ty),

    AddressOf(Variable),
    StaticAddress(Field),
    /// In an object, or in the struct at an address.
    FieldAddress(Field),
    Load,
    /// Takes the address first.
    Store,
    /// Of an object, or a member of a struct.
    Get(Field),
    Set(Field),
    /// Takes the target, the source and a count.
    Copy,
    /// Reads from a string of the runtime, at an offset in bytes.
    Peek,

    /// An object of the result's class, with no constructor run.
    New,
    /// The same, with the fields of the operand.
    Duplicate,
    IsSet,
    Identical,
    IsInstance {
        class: Ty,
        if_null: bool,
    },
    IsExactly(Ty),
    ClassName,

    NewArray,
    ElementAddress,
    /// Throws if the array cannot hold the value, which its static type can.
    CheckCovariance,
    /// Fills an array from the data of a field, which has this many bytes.
    Fill(Field, u32),

    Call(Routine),
    /// With a class that the object is known to have.
    CallVirtual(Method, Ty),
}

/// Each is the method of that name in the library's `Terrace.Intrinsic`.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Math {
    Negate,
    Abs,
    Sqrt,
    Floor,
    Ceiling,
    Truncate,
    RoundEven,
    Exp,
    Log,
    Sin,
    Cos,
    Pow,
    CopySign,
}

pub(crate) struct Export {
    pub(crate) method: Method,
    /// The class that it makes, if it is a constructor.
    pub(crate) makes: Option<Ty>,
    pub(crate) action: Action,
    pub(crate) passage: Passage,
}

/// How the parameters and the result of a function cross to or from a host.
pub(crate) struct Passage {
    pub(crate) parameters: Vec<Rc<Crossing>>,
    pub(crate) result: Option<Rc<Crossing>>,
}

pub(crate) struct Crossing {
    pub(crate) ty: Ty,
    pub(crate) way: Way,
}

pub(crate) enum Way {
    /// It cannot cross.
    None,
    Bool,
    Integer,
    Float,
    Text,
    Object,
    Nullable(Rc<Crossing>),
    Tuple(Vec<Rc<Crossing>>),
    /// With the host's name for it, and for each member.
    Struct(&'static str, Vec<(&'static str, Rc<Crossing>)>),
    /// With the methods that make it, add to it, count it and read it.
    List(Rc<Crossing>, [Method; 4]),
    /// With its slot `Invoke`.
    Callback(Method, Passage),
    /// With the methods that step it, read what it yielded and close it.
    Coroutine(Rc<Crossing>, [Method; 3]),
    /// As another type, with the methods from that and to it.
    As(Rc<Crossing>, [Method; 2]),
}
