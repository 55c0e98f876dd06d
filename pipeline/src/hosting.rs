//! What a front end is told of the Rust program that hosts a script, and what it tells in return.

use terrace_ir::{Diagnostic, Symbol};

/// The type of a value that passes between a host and a script. Objects, callbacks and coroutines are
/// references, and all else is copied.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub enum HostType {
    /// No value: `none`, or no result.
    Unit,
    /// An `i1`.
    Bool,
    /// An `i64`.
    Int,
    /// An `f64`.
    Float,
    /// A `!class.str`.
    Text,
    /// A reference to an object of any class.
    Object,
    /// A `!class.union` of `none` and this type.
    Optional(&'static HostType),
    /// An object of one of [`Bindings::lists`].
    List(&'static HostType),
    /// A `tuple`.
    Tuple(&'static [HostType]),
    /// An object of one of [`Bindings::structs`].
    Struct(&'static HostStruct),
    /// An object of one of [`Bindings::callbacks`], with these parameters and this result.
    Callback(&'static [HostType], &'static HostType),
    /// An object of one of [`Bindings::coroutines`], with what it yields, is sent and returns.
    Coroutine(&'static [HostType; 3]),
}

/// A plain struct of the host.
#[derive(PartialEq, Eq, Debug)]
#[non_exhaustive]
pub struct HostStruct {
    /// What scripts call it.
    pub name: &'static str,
    /// Its fields, in order.
    pub fields: &'static [(&'static str, HostType)],
}

impl HostStruct {
    #[doc(hidden)]
    pub const fn new(name: &'static str, fields: &'static [(&'static str, HostType)]) -> HostStruct {
        HostStruct { name, fields }
    }
}

/// The name and type of a function of the host.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct HostSignature {
    /// What scripts call it.
    pub name: String,
    /// The types of its parameters.
    pub parameters: &'static [HostType],
    /// The type of its result.
    pub result: HostType,
}

impl HostSignature {
    #[doc(hidden)]
    pub fn new(name: &str, parameters: &'static [HostType], result: HostType) -> HostSignature {
        HostSignature { name: name.to_owned(), parameters, result }
    }
}

/// All that a script may use of its host.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct HostInterface {
    /// The functions.
    pub functions: Vec<HostSignature>,
    /// The structs, which include all that the functions and the other structs mention.
    pub structs: Vec<&'static HostStruct>,
    /// Whether a function that does not compile is to be skipped, and raise the reason if it is called.
    pub is_lenient: bool,
}

/// Where a host finds things in the module of a script. Each symbol is that of a `func.func` or a `class.def`.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Bindings {
    /// The functions that the host may call, by the names that it calls them. Several in a row may share a name,
    /// and a call then goes to the first whose type fits.
    pub exports: Vec<(String, Symbol)>,
    /// The functions without a body that stand for the host's, by the host's names.
    pub imports: Vec<(String, Symbol)>,
    /// The classes that stand for the host's structs, by the host's names. They have the same fields.
    pub structs: Vec<(String, Symbol)>,
    /// The list classes that those functions and structs mention.
    pub lists: Vec<ListClass>,
    /// For each class of function values that they mention, a function `(callback, tuple<arguments>) -> result`.
    pub callbacks: Vec<Symbol>,
    /// The classes of coroutines that they mention.
    pub coroutines: Vec<CoroutineClass>,
    /// A function from a message to the exception to throw when a function of the host fails.
    pub failure: Option<Symbol>,
    /// The functions that were skipped, each with the reason.
    pub skipped: Vec<(String, Diagnostic)>,
    /// What the script needs and the host lacks. This is filled in also if the script is refused.
    pub unbound: Vec<String>,
    /// Whether any reference of the language may be none. An optional text, object or list then also fits where the
    /// host has no `Option`, and none is an error there.
    pub has_nullable_references: bool,
    /// Whether the front end has proved each use of a typed pointer safe. The sandbox then allows those uses. It still
    /// refuses all that makes an address of a number, or calls one.
    pub has_verified_pointers: bool,
}

/// A class whose objects are copied to and from a host's vectors, by functions that run none of the script's code.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct ListClass {
    /// `() -> list`
    pub empty: Symbol,
    /// `(list, item) -> ()`
    pub append: Symbol,
    /// `(list) -> i64`
    pub length: Symbol,
    /// `(list, i64) -> item`
    pub item: Symbol,
}

impl ListClass {
    /// The class with these functions.
    pub fn new(empty: Symbol, append: Symbol, length: Symbol, item: Symbol) -> ListClass {
        ListClass { empty, append, length, item }
    }
}

/// A class whose objects a host runs one step at a time. `T?` stands for a `!class.union` of `none` and `tuple<T>`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct CoroutineClass {
    /// `(coroutine, sent?) -> tuple<yielded?, result?>`, which gives neither if the coroutine had already ended.
    pub resume: Symbol,
    /// `(coroutine) -> ()`, which ends it early and runs its cleanups.
    pub close: Symbol,
}

impl CoroutineClass {
    /// The class with these functions.
    pub fn new(resume: Symbol, close: Symbol) -> CoroutineClass {
        CoroutineClass { resume, close }
    }
}
