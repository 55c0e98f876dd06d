//! The resolved program: its modules and their definitions, with every name bound.

use std::cell::OnceCell;
use std::ops::Range;

use indexmap::IndexMap;
use rustc_hash::FxHashSet;

pub use super::bindings::*;
pub use super::code::*;
pub use super::type_expressions::*;
use crate::error::{ModuleId, Span};
use crate::ids::{Arena, Table, define_ids};

define_ids! {
    /// A `def`, a lambda, the body of a generator, or the statements of a module.
    FunctionDefId;
    /// A `class` statement.
    ClassDefId;
    /// A module's variable that functions share, or an attribute of a class.
    GlobalDefId;
    /// A variable of one function. Parameters come first.
    LocalId;
    /// A name for a type.
    AliasId;
    /// A `TypeVar` or a `ParamSpec`.
    TypeVariableId;
}

/// Every module of a program, the library included.
#[derive(Default)]
pub struct Program {
    pub modules: Table<ModuleId, Module>,
    pub functions: Arena<FunctionDefId, FunctionHead>,
    pub classes: Table<ClassDefId, ClassDef>,
    /// The classes, each after its bases.
    pub class_order: Vec<ClassDefId>,
    pub globals: Arena<GlobalDefId, GlobalDef>,
    pub aliases: Table<AliasId, AliasDef>,
    pub type_variables: Table<TypeVariableId, TypeParameter>,
    /// The names of `builtins`, with the private ones that only the compiler and library use.
    pub builtins: IndexMap<String, Binding>,
    /// The statements of each module that has any, after those of the modules that it imports. The last are
    /// those of the program's own file.
    pub initializers: Vec<FunctionDefId>,
    /// The module `host`, if the program is a script.
    pub host: Option<ModuleId>,
    /// By the names of their definitions. That of a module has an empty span.
    pub docstrings: elsa::FrozenMap<Span, String>,
    /// The function that runs the doctests, if the program has any use for them.
    pub examples: Option<FunctionDefId>,
    /// It names `__context__`, so it keeps track of the exception that is being handled.
    pub shows_contexts: bool,
    /// If the program imports `terrace`: that module and the one behind it, and the first place that does.
    pub systems: Option<([ModuleId; 2], Span)>,
}

impl Program {
    /// `Class.method` or `function`.
    pub fn qualified_name(&self, function: &FunctionHead) -> String {
        let name = &function.name;
        function.class.map_or(name.clone(), |class| format!("{}.{name}", self.classes[class].name))
    }

    pub fn is_library(&self, module: ModuleId) -> bool {
        self.modules[module].is_library
    }

    pub fn library_module(&self, name: &str) -> Option<ModuleId> {
        self.modules
            .iter()
            .find(|(_, module)| module.is_library && module.import_name == name)
            .map(|(id, _)| id)
    }

    /// Whether the text of any of the program's own modules has `name`.
    pub fn spells(&self, name: &str) -> bool {
        self.modules.values().any(|module| !module.is_library && module.text.contains(name))
    }

    /// A function of a module of the library, if the program has that module.
    pub fn library_function(&self, module: &str, name: &str) -> Option<FunctionDefId> {
        if let &Binding::Function(function) = self.modules[self.library_module(module)?].names.get(name)? {
            Some(function)
        } else {
            None
        }
    }

    pub fn line_of(&self, span: Span) -> usize {
        let module = &self.modules[span.module];
        module.text[..original_offset(&module.appended, span.start)].matches('\n').count() + 1
    }

    /// The name that programs know a class by. The library hides some of its own behind an underscore.
    pub fn class_name(&self, class: ClassDefId) -> &str {
        let ClassDef { name, span, .. } = &self.classes[class];
        if self.is_library(span.module) {
            name.trim_start_matches('_')
        } else {
            name.rsplit('.').next().unwrap_or(name)
        }
    }

    /// The same, after the names of the definitions around it.
    pub fn qualified_class_name(&self, class: ClassDefId) -> &str {
        let ClassDef { name, span, .. } = &self.classes[class];
        if self.is_library(span.module) { self.class_name(class) } else { name }
    }

    /// Whether `class` is, or inherits from, the class that a module of the library calls `name`.
    pub fn extends_library_class(&self, class: ClassDefId, name: &str) -> bool {
        self.classes[class].order.iter().any(|&each| self.is_library_class(each, name))
    }

    pub fn is_library_class(&self, class: ClassDefId, name: &str) -> bool {
        self.classes[class].name == name && self.is_library(self.classes[class].span.module)
    }

    /// The class that the library calls `name`.
    pub fn builtin_class(&self, name: &str) -> ClassDefId {
        match self.builtins.get(name) {
            Some(&Binding::Class(class)) => class,
            _ => panic!("the library lacks the class `{name}`"),
        }
    }

    pub fn systems_name(&self, name: &str) -> Option<Binding> {
        self.systems?.0.iter().find_map(|&module| self.modules[module].names.get(name).copied())
    }

    /// A function of the module behind `terrace`, which the program imports.
    pub fn systems_function(&self, name: &str) -> FunctionDefId {
        match self.systems_name(name) {
            Some(Binding::Function(function)) => function,
            _ => panic!("the library lacks the function `{name}`"),
        }
    }

    /// The function that the library calls `name`.
    pub fn builtin_function(&self, name: &str) -> FunctionDefId {
        match self.builtins.get(name) {
            Some(&Binding::Function(function)) => function,
            _ => panic!("the library lacks the function `{name}`"),
        }
    }
}

pub struct Module {
    /// What qualifies its symbols.
    pub name: String,
    /// Its `__name__`.
    pub import_name: String,
    pub file_name: String,
    pub text: String,
    /// The lines that follow the file in `text`: doctests, and definitions that are spelt out.
    pub appended: Vec<Appended>,
    pub is_library: bool,
    pub names: IndexMap<String, Binding>,
    /// What a module of the library imports for its own use.
    pub hidden: FxHashSet<String>,
    pub submodules: IndexMap<String, ModuleId>,
    /// Its statements, and the variable that is bound once they have started to run.
    pub initializer: Option<(FunctionDefId, GlobalDefId)>,
}

/// A line that stands for `length` bytes at `origin` in the file.
#[derive(Clone)]
pub struct Appended {
    pub start: usize,
    pub origin: usize,
    pub length: usize,
}

/// The place in the file that an offset in a module's text stands for.
pub fn original_offset(appended: &[Appended], offset: u32) -> usize {
    let offset = offset as usize;
    let line = appended[..appended.partition_point(|line| line.start <= offset)].last();
    line.map_or(offset, |line| line.origin + line.length.min(offset - line.start))
}

impl Module {
    /// Whether a program may use one of its names.
    pub fn offers(&self, name: &str) -> bool {
        !self.is_library || !name.starts_with('_') && !self.hidden.contains(name)
    }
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

#[derive(Clone, Copy, PartialEq)]
pub enum FunctionKind {
    /// A function of a module, or a static method.
    Plain,
    Method,
    ClassMethod,
    Property,
    /// A nested function or a lambda. Its first parameter, which no name stands for, has what it captured.
    Closure,
    /// The statements of a generator. It takes the generator, what is sent and what is thrown.
    Generator,
    Module,
}

pub struct FunctionDef {
    pub name: String,
    pub span: Span,
    pub class: Option<ClassDefId>,
    pub kind: FunctionKind,
    /// All that are in scope. The first `inherited` are those of its class, or of the function around it.
    pub type_parameters: Vec<TypeParameter>,
    pub inherited: usize,
    pub parameters: Vec<Parameter>,
    /// Absent if the body gives it. For the statements of a generator, this is what its function declares.
    pub result: Option<TypeExpr>,
    /// The annotation of a result that the body gives, which types its empty displays and its records.
    pub vague_result: Option<TypeExpr>,
    pub locals: Table<LocalId, LocalDef>,
    pub captures: Vec<Capture>,
    /// The place, after what it captures, of the function whose name it has taken.
    pub wraps: Option<usize>,
    pub body: Body,
    /// The name by which C can call it.
    pub export: Option<String>,
    /// The program's `@overload` signatures for it.
    pub stubs: Vec<FunctionDefId>,
    /// It may return `NotImplemented`, besides its result.
    pub declines: bool,
    /// It reaches its end if the manager swallows an exception, which most never do.
    pub returns_inside_with: bool,
    /// The names in its calls of `object.__setattr__`, which may assign frozen fields.
    pub thawed: Vec<Span>,
    pub is_abstract: bool,
    pub is_final: bool,
    pub dispatch: Dispatch,
    /// What `TypeGuard` says its first argument is if it returns true.
    pub guards: Option<TypeExpr>,
    /// The program does not spell it out, so it is checked only if it is used, and tracebacks leave it out.
    pub is_generated: bool,
    /// Part of it was refused, so what seems to be missing from it may not be.
    pub is_incomplete: bool,
}

impl FunctionDef {
    /// The number of parameters that come before those which a call's arguments go to.
    pub fn receivers(&self) -> usize {
        usize::from(!matches!(self.kind, FunctionKind::Plain | FunctionKind::Module))
    }

    pub fn own_type_parameters(&self) -> &[TypeParameter] {
        &self.type_parameters[self.inherited..]
    }

    /// Whether it is a method of a struct or the like, and its first parameter has the address of its object.
    pub fn takes_address(&self) -> bool {
        self.locals.values().next().is_some_and(|first| first.is_address)
    }

    pub fn is_refused(&self) -> bool {
        matches!(self.body, Body::Refused)
    }
}

/// Whether a function of the library is specialised for the class that its first argument has at run time.
#[derive(Clone, Copy, PartialEq, Default)]
pub enum Dispatch {
    #[default]
    Static,
    /// If the argument is known only by a protocol.
    OnProtocols,
    /// Also if it may be of a subclass.
    OnClasses,
}

pub enum Body {
    Statements(Vec<Statement>),
    /// A function of the runtime, by its symbol.
    Extern {
        symbol: String,
        is_pure: bool,
    },
    /// One IR op, with the functions that make the exceptions it may throw.
    Intrinsic {
        name: String,
        faults: Vec<FunctionDefId>,
    },
    /// A function of C's, by its name.
    Foreign(String),
    /// Any op of the IR, which the program names.
    Op {
        name: String,
        attributes: Vec<(String, Literal)>,
    },
    /// The definition was refused, so calls of it report nothing more.
    Refused,
}

#[derive(Clone)]
pub enum Literal {
    Flag(bool),
    Int(i64),
    Float(f64),
    /// An attribute as the IR spells it.
    Text(String),
}

/// A variable that a closure takes from the function around it.
#[derive(Clone, Copy)]
pub struct Capture {
    pub outer: LocalId,
    pub inner: LocalId,
    /// Both use one cell. Otherwise the closure has a copy of the value, which cannot change while it runs.
    pub shares_cell: bool,
}

#[derive(Clone)]
pub struct TypeParameter {
    pub name: String,
    pub role: Role,
    pub bound: Option<TypeExpr>,
    pub constraints: Vec<TypeExpr>,
    pub variable: Option<TypeVariableId>,
}

impl TypeParameter {
    pub(super) fn new(name: &str, role: Role) -> Self {
        Self { name: name.to_owned(), role, bound: None, constraints: Vec::new(), variable: None }
    }
}

/// What gives a type parameter its argument. Programs spell out only `Declared` and `Signature`.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Declared,
    /// What the annotation of a parameter leaves open. It is `Any` if the call does not tell.
    Gradual {
        prefers_any: bool,
    },
    /// A `ParamSpec`. It has no type of its own: the functions that it describes keep their exact types.
    Signature,
    /// `Self`, or the type of a closure.
    Receiver,
    /// The exact type of one argument, which fits the bound.
    Argument,
    /// The bound if the argument fits that, or else its own type: the method may decline it.
    Operand,
    /// The types of all the arguments that `*args` or `**kwargs` takes.
    Pack,
    /// The type that the caller expects of the result.
    Hint,
}

pub struct Parameter {
    pub name: String,
    pub span: Span,
    pub kind: ParameterKind,
    /// Absent only for a receiver that has the type of its class. For `*args`, it is that of one item.
    pub annotation: Option<TypeExpr>,
    pub default: Option<DefaultValue>,
    /// The source of the only values that it takes, if the library annotates it with `Literal`.
    pub literals: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum ParameterKind {
    Positional,
    Either,
    Keyword,
    Rest,
    Keywords,
}

impl Parameter {
    pub(super) fn positional(name: &str, span: Span) -> Self {
        Self {
            name: name.to_owned(),
            span,
            kind: ParameterKind::Positional,
            annotation: None,
            default: None,
            literals: Vec::new(),
        }
    }

    pub fn by_position(&self) -> bool {
        matches!(self.kind, ParameterKind::Positional | ParameterKind::Either)
    }

    pub fn by_keyword(&self) -> bool {
        matches!(self.kind, ParameterKind::Keyword | ParameterKind::Either)
    }

    pub fn is_variadic(&self) -> bool {
        matches!(self.kind, ParameterKind::Rest | ParameterKind::Keywords)
    }
}

#[derive(Clone)]
pub enum DefaultValue {
    /// Evaluated by each call.
    Constant(Expr),
    /// Evaluated by the `def` statement, and kept in this variable.
    Stored(GlobalDefId),
    /// Evaluated with the closure, which keeps it at this place after what it captures.
    Captured(usize),
}

#[derive(Default)]
pub struct LocalDef {
    pub name: String,
    pub annotation: Option<TypeExpr>,
    /// It lives on the heap, where closures can reach it.
    pub is_cell: bool,
    /// Another function may assign it.
    pub is_shared: bool,
    /// It holds the address of what its name stands for.
    pub is_address: bool,
    /// A closure and the function around it each have their own.
    pub is_copied: bool,
}

pub struct GlobalDef {
    pub name: String,
    pub span: Span,
    pub annotation: Option<TypeExpr>,
    /// The function whose assignments give it its type, if it has no annotation.
    pub assigned_in: Option<FunctionDefId>,
    /// The variable whose type it has, if it is an attribute that hides an inherited one once it is assigned.
    pub hides: Option<GlobalDefId>,
    /// It is an attribute that the body of its class does not assign.
    pub is_late: bool,
    /// What reading it gives, if it is one of the library's.
    pub on_demand: Option<OnDemand>,
}

pub enum OnDemand {
    Constant(Expr),
    /// The function that each read calls.
    Computed(FunctionDefId),
}

pub struct AliasDef {
    pub name: String,
    pub span: Span,
    pub type_parameters: Vec<TypeParameter>,
    pub value: TypeExpr,
    /// An assignment made it, so at run time it is its value. One from a `type` statement is not.
    pub is_assigned: bool,
    /// `NewType` made it, so calling it gives the argument.
    pub is_new_type: bool,
}

#[derive(Clone, Copy, PartialEq, Default)]
pub enum ClassKind {
    #[default]
    Plain,
    Protocol {
        is_checkable: bool,
    },
    Enum,
    NamedTuple,
    TypedDict,
}

/// How the values of a class are stored, if they are not objects with a vtable.
#[derive(Clone, PartialEq)]
pub enum Representation {
    Struct {
        is_packed: bool,
    },
    Union,
    Array,
    /// `@novirtual`: a reference to the fields alone.
    Flat {
        is_depth_first: bool,
    },
    /// A type of the IR, in whose text `$Name` stands for a type parameter.
    Ir(String),
}

/// An entry in a method resolution order of CPython's.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Ancestor {
    Class(ClassDefId),
    Generic,
    Protocol,
}

pub struct ClassDef {
    pub name: String,
    pub span: Span,
    pub kind: ClassKind,
    pub representation: Option<Representation>,
    pub type_parameters: Vec<TypeParameter>,
    /// Each with its type arguments.
    pub bases: Vec<(ClassDefId, Vec<TypeExpr>)>,
    /// `Generic` and `Protocol` among the bases, each with the number of classes before it.
    pub markers: Vec<(usize, Ancestor)>,
    /// Its method resolution order.
    pub order: Vec<ClassDefId>,
    /// What its body defines. The setter of a property `x` is called `x.setter`.
    pub members: IndexMap<String, Member>,
    /// What its objects hold.
    pub fields: IndexMap<String, FieldDef>,
    /// What it declares in place of fields, if it is a `TypedDict`.
    pub keys: IndexMap<String, KeyDef>,
    /// The fields that a class pattern takes by position.
    pub match_arguments: Option<Vec<String>>,
    pub is_final: bool,
    /// It or an ancestor is an `ABC`, so abstract methods forbid objects.
    pub heeds_abstract_methods: bool,
    /// A base or decorator was refused, so nothing is known about its instances.
    pub is_incomplete: bool,
}

impl ClassDef {
    /// Whether its values have parts that can be changed, and are copied when they are assigned.
    pub fn is_aggregate(&self) -> bool {
        use Representation::*;
        matches!(self.representation, Some(Struct { .. } | Union | Array))
    }

    pub fn is_flat(&self) -> bool {
        matches!(self.representation, Some(Representation::Flat { .. }))
    }

    pub fn is_protocol(&self) -> bool {
        matches!(self.kind, ClassKind::Protocol { .. })
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Member {
    Method(FunctionDefId),
    Attribute(GlobalDefId, AttributeKind),
    /// `__hash__ = None`, which defining `__eq__` implies.
    Disabled,
    Refused,
}

#[derive(Clone, Copy, PartialEq)]
pub enum AttributeKind {
    Plain,
    /// Only a class may be assigned it.
    ClassVar,
    Final,
    /// A member of an enum. It is final, and the enum's `__init__` runs before it is bound.
    EnumMember,
    /// What a decorator made of a static method.
    DecoratedStatic,
    /// What a decorator made of a method.
    Decorated,
}

pub struct KeyDef {
    pub annotation: TypeExpr,
    pub is_required: bool,
}

pub struct FieldDef {
    pub span: Span,
    pub annotation: Option<TypeExpr>,
    /// The method whose assignments give it its type, if it has no annotation.
    pub assigned_in: Option<FunctionDefId>,
    /// The attribute of the class that it hides, and has the type of if nothing else gives it one.
    pub hides: Option<GlobalDefId>,
    pub is_frozen: bool,
    /// Only a constructor may assign it.
    pub is_final: bool,
}
