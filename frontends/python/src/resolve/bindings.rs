//! What a name can stand for.

use super::tree::{AliasId, ClassDefId, FunctionDefId, GlobalDefId, TypeVariableId};
use crate::error::ModuleId;

/// What a module-level name stands for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Binding {
    Global(GlobalDefId),
    Function(FunctionDefId),
    Class(ClassDefId),
    Alias(AliasId),
    TypeVariable(TypeVariableId),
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
    IsSubclass,
    HasAttr,
    Super,
    Type,
    ModuleName,
    NotImplemented,
    Property,
    StaticMethod,
    ClassMethod,
    AbstractMethod,
    AbstractMetaclass,
    Any,
    Annotated,
    Literal,
    Optional,
    Union,
    Never,
    SelfType,
    Final,
    ClassVar,
    TypeAlias,
    TypeVar,
    ParamSpec,
    Concatenate,
    Generic,
    Protocol,
    TypeChecking,
    Cast,
    AssertNever,
    FinalDecorator,
    /// A decorator that only type checkers and debuggers heed.
    Inert,
    Wraps,
    RuntimeCheckable,
    Overload,
    Dataclass,
    Field,
    InitVar,
    KeywordsOnly,
    Replace,
    TotalOrdering,
    AttributeGetter,
    MethodCaller,
    Auto,
    Unique,
    Extern,
    Intrinsic,
    Dynamic,
    RunExamples,
    /// Whether the program may have `print` write elsewhere.
    CanRedirect,
    Inferred,
    Struct,
    Packed,
    UntaggedUnion,
    NoVirtual,
    IrType,
    Export,
    SizeOf,
    AlignOf,
    OffsetOf,
    AddressOf,
    Alloc,
    Zeroed,
}
