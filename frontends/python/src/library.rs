//! The library's source, which is typed Python embedded in the compiler.

use std::borrow::Cow;
use std::path::Path;

use crate::resolve::tree::Special;

/// One module of the library.
pub struct LibraryFile {
    /// The name that imports it. A leading underscore hides it from users.
    pub name: &'static str,
    /// Its file in `lib/`, without the extension.
    path: &'static str,
    text: &'static str,
    pub loading: Loading,
    pub exports: &'static [Exports],
}

impl LibraryFile {
    /// A debug build reads the folder that `TERRACE_PYTHON_LIBRARY` names, so that an edit there needs no build.
    pub fn text(&self) -> Cow<'static, str> {
        let folder = cfg!(debug_assertions).then(|| std::env::var_os("TERRACE_PYTHON_LIBRARY")).flatten();
        let file = folder.map(|folder| Path::new(&folder).join(format!("{}.py", self.path)));
        file.and_then(|file| std::fs::read_to_string(file).ok()).map_or(self.text.into(), Cow::Owned)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Loading {
    /// Its names belong to the module `builtins`.
    Builtin,
    Always,
    OnImport,
    /// It is read with that module, and its classes pass for that module's own.
    PartOf(&'static str),
}

macro_rules! file {
    ($name:literal, $loading:ident) => {
        file!($name, $loading, $name)
    };
    ($name:literal, $loading:ident, $file:expr) => {
        LibraryFile {
            name: $name,
            path: $file,
            text: include_str!(concat!("../lib/", $file, ".py")),
            loading: Loading::$loading,
            exports: &[],
        }
    };
}

macro_rules! module {
    ($name:literal) => {
        file!($name, OnImport, concat!("modules/", $name))
    };
}

macro_rules! part {
    ($whole:literal, $name:literal) => {
        LibraryFile { loading: Loading::PartOf($whole), ..file!($name, OnImport) }
    };
}

/// A module that has no source of its own.
const fn facade(name: &'static str, exports: &'static [Exports]) -> LibraryFile {
    LibraryFile { name, path: "", text: "", loading: Loading::OnImport, exports }
}

/// Pairs of a name that a module has, and the name in `builtins` that it stands for.
type Exports = &'static [(&'static str, &'static str)];

const TYPING: Exports = &[
    ("AbstractSet", "_AbstractSet"),
    ("Dict", "dict"),
    ("FrozenSet", "frozenset"),
    ("List", "list"),
    ("LiteralString", "str"),
    ("NamedTuple", "_NamedTuple"),
    ("Set", "set"),
    ("SupportsAbs", "_SupportsAbs"),
    ("SupportsFloat", "_SupportsFloat"),
    ("SupportsIndex", "_SupportsIndex"),
    ("SupportsInt", "_SupportsInt"),
    ("SupportsRound", "_SupportsRound"),
    ("Text", "str"),
    ("Tuple", "tuple"),
    ("TypedDict", "_TypedDict"),
];

/// What `typing` and `collections.abc` both have.
const PROTOCOLS: Exports = &[
    ("Callable", "_Callable"),
    ("Collection", "_Collection"),
    ("Container", "_Container"),
    ("Generator", "_generator"),
    ("Hashable", "_Hashable"),
    ("ItemsView", "_ItemsView"),
    ("Iterable", "_Iterable"),
    ("Iterator", "_Iterator"),
    ("KeysView", "_KeysView"),
    ("Mapping", "_Mapping"),
    ("MutableMapping", "_MutableMapping"),
    ("MutableSequence", "_MutableSequence"),
    ("MutableSet", "_MutableSet"),
    ("Reversible", "_Reversible"),
    ("Sequence", "_Sequence"),
    ("Sized", "_Sized"),
    ("ValuesView", "_ValuesView"),
];

/// Names of `typing` that stand for another module's. That module is read only for a program that spells the name.
pub const FORWARDED: &[(&str, &str, &str)] = &[
    ("BinaryIO", "_streams", "_BufferedIOBase"),
    ("ChainMap", "_chain_maps", "ChainMap"),
    ("ContextManager", "contextlib", "AbstractContextManager"),
    ("Counter", "_counters", "Counter"),
    ("DefaultDict", "_default_dicts", "defaultdict"),
    ("Deque", "_deques", "deque"),
    ("IO", "_streams", "_IO"),
    ("OrderedDict", "_ordered_dicts", "OrderedDict"),
    ("TextIO", "_streams", "_TextIOBase"),
];

pub const FILES: &[LibraryFile] = &[
    file!("_objects", Builtin),
    file!("_printing", Builtin),
    file!("_protocols", Builtin),
    file!("_set_protocols", Builtin),
    file!("_mapping_protocols", Builtin),
    file!("_exceptions", Builtin),
    file!("_os_errors", Builtin),
    file!("_exits", Builtin),
    file!("_syntax_errors", Builtin),
    file!("_warning_classes", Builtin),
    file!("_faults", Builtin),
    file!("_unpacking", Builtin),
    file!("_integers", Builtin),
    file!("_floats", Builtin),
    file!("_strings", Builtin),
    file!("_code_points", Builtin),
    file!("_templates", Builtin),
    file!("_percent_templates", Builtin),
    file!("_brace_templates", Builtin),
    file!("_binary", Builtin),
    file!("_bytes", Builtin),
    file!("_bytearrays", Builtin),
    file!("_encodings", Builtin),
    file!("_lists", Builtin),
    file!("_tuples", Builtin),
    file!("_dicts", Builtin),
    file!("_sets", Builtin),
    file!("_ranges", Builtin),
    file!("_iterators", Builtin),
    file!("_generators", Builtin),
    file!("_functions", Builtin),
    file!("_dynamic", Builtin),
    file!("_contexts", Builtin),
    file!("_complex", Builtin),
    file!("_reflection", Builtin),
    file!("_files", Builtin),
    file!("_sorting", Always),
    file!("_timsort", Always),
    file!("_hosting", Always),
    file!("_machine", Always),
    file!("_runtime", Always),
    file!("_expectations", OnImport),
    file!("_naturals", OnImport),
    file!("_sha512", OnImport),
    file!("_binary_files", OnImport),
    file!("_standard_streams", OnImport),
    file!("_streams", OnImport),
    file!("_system", OnImport),
    file!("_text_files", OnImport),
    file!("_environment", OnImport),
    file!("_reals", OnImport),
    file!("_sized", OnImport),
    file!("_systems", OnImport),
    facade("_compiler", &[]),
    facade("abc", &[&[("ABC", "_ABC")]]),
    module!("bisect"),
    module!("collections"),
    part!("collections", "_chain_maps"),
    part!("collections", "_counters"),
    part!("collections", "_default_dicts"),
    part!("collections", "_deques"),
    part!("collections", "_ordered_dicts"),
    facade("collections.abc", &[PROTOCOLS, &[("Set", "_AbstractSet")]]),
    module!("contextlib"),
    module!("copy"),
    module!("dataclasses"),
    module!("doctest"),
    module!("enum"),
    module!("errno"),
    module!("functools"),
    module!("heapq"),
    module!("io"),
    module!("itertools"),
    module!("math"),
    module!("operator"),
    module!("os"),
    file!("os.path", OnImport, "modules/os_path"),
    module!("random"),
    module!("statistics"),
    module!("string"),
    module!("sys"),
    module!("terrace"),
    module!("time"),
    module!("timeit"),
    facade("types", &[&[("TracebackType", "_traceback"), ("NoneType", "_NoneType")]]),
    facade("typing", &[TYPING, PROTOCOLS]),
];

/// The names that the compiler itself gives meaning to, after the modules that have them.
pub const SPECIALS: &[(&str, &str, Special)] = &[
    ("builtins", "NotImplemented", Special::NotImplemented),
    ("builtins", "__debug__", Special::Debug),
    ("builtins", "__doc__", Special::ModuleDoc),
    ("builtins", "__file__", Special::ModuleFile),
    ("builtins", "__name__", Special::ModuleName),
    ("builtins", "abs", Special::Abs),
    ("builtins", "classmethod", Special::ClassMethod),
    ("builtins", "isinstance", Special::IsInstance),
    ("builtins", "issubclass", Special::IsSubclass),
    ("builtins", "print", Special::Print),
    ("builtins", "property", Special::Property),
    ("builtins", "staticmethod", Special::StaticMethod),
    ("builtins", "super", Special::Super),
    ("builtins", "type", Special::Type),
    ("_compiler", "Inferred", Special::Inferred),
    ("_compiler", "CAN_REDIRECT", Special::CanRedirect),
    ("_compiler", "per_class", Special::PerClass),
    ("_compiler", "run_examples", Special::RunExamples),
    ("_compiler", "SHOWS_CONTEXTS", Special::ShowsContexts),
    ("_compiler", "dynamic", Special::Dynamic),
    ("_compiler terrace", "extern", Special::Extern),
    ("_compiler", "has_method", Special::HasAttr),
    ("_compiler terrace", "intrinsic", Special::Intrinsic),
    ("_compiler terrace", "ir_type", Special::IrType),
    ("abc", "ABCMeta", Special::AbstractMetaclass),
    ("abc", "abstractmethod", Special::AbstractMethod),
    ("dataclasses", "InitVar", Special::InitVar),
    ("dataclasses", "KW_ONLY", Special::KeywordsOnly),
    ("dataclasses", "dataclass", Special::Dataclass),
    ("dataclasses", "field", Special::Field),
    ("dataclasses", "replace", Special::Replace),
    ("enum", "auto", Special::Auto),
    ("enum", "unique", Special::Unique),
    ("functools", "cached_property", Special::CachedProperty),
    ("functools", "total_ordering", Special::TotalOrdering),
    ("functools", "wraps", Special::Wraps),
    ("operator", "attrgetter", Special::AttributeGetter),
    ("operator", "methodcaller", Special::MethodCaller),
    ("terrace", "addressof", Special::AddressOf),
    ("terrace", "alignof", Special::AlignOf),
    ("terrace", "alloc", Special::Alloc),
    ("terrace", "export", Special::Export),
    ("terrace", "novirtual", Special::NoVirtual),
    ("terrace", "offsetof", Special::OffsetOf),
    ("terrace", "packed", Special::Packed),
    ("terrace", "sizeof", Special::SizeOf),
    ("terrace", "struct", Special::Struct),
    ("terrace", "union", Special::UntaggedUnion),
    ("terrace", "zeroed", Special::Zeroed),
    ("typing", "Annotated", Special::Annotated),
    ("typing", "Any", Special::Any),
    ("typing", "ClassVar", Special::ClassVar),
    ("typing", "Concatenate", Special::Concatenate),
    ("terrace typing", "Final", Special::Final),
    ("typing", "Generic", Special::Generic),
    ("typing", "Literal", Special::Literal),
    ("typing", "Never", Special::Never),
    ("typing", "NewType", Special::NewType),
    ("typing", "NoReturn", Special::Never),
    ("typing", "NotRequired", Special::NotRequired),
    ("typing", "Optional", Special::Optional),
    ("typing", "ParamSpec", Special::ParamSpec),
    ("typing", "Protocol", Special::Protocol),
    ("typing", "Required", Special::Required),
    ("typing", "Self", Special::SelfType),
    ("typing", "TYPE_CHECKING", Special::TypeChecking),
    ("typing", "Type", Special::Type),
    ("typing", "TypeAlias", Special::TypeAlias),
    ("typing", "TypeGuard", Special::TypeGuard),
    ("typing", "TypeIs", Special::TypeGuard),
    ("typing", "TypeVar", Special::TypeVar),
    ("typing", "Union", Special::Union),
    ("typing", "assert_never", Special::AssertNever),
    ("typing", "cast", Special::Cast),
    ("typing", "final", Special::FinalDecorator),
    ("typing", "no_type_check", Special::Inert),
    ("typing", "overload", Special::Overload),
    ("typing", "override", Special::Inert),
    ("typing", "runtime_checkable", Special::RuntimeCheckable),
];

/// Files of built-in names that are read only for a program that has one of these in its text.
pub const WHEN_SPELT: [(&str, &[&str]); 4] = [
    ("_complex", &["complex"]),
    ("_files", &["open", "input"]),
    ("_syntax_errors", &["SyntaxError", "IndentationError", "TabError"]),
    ("_warning_classes", &["Warning"]),
];

/// The modules that CPython has built in, frozen or imported before it looks at any file of a program's.
pub const UNSHADOWED_MODULES: &str = "__main__ _abc _ast _codecs _collections _collections_abc _functools _imp _io \
    _locale _operator _signal _sitebuiltins _sre _stat _string _symtable _thread _tokenize _tracemalloc _typing \
    _warnings _weakref abc atexit builtins codecs encodings errno faulthandler gc genericpath io itertools marshal \
    ntpath os posix posixpath pwd runpy site stat sys time zipimport";

/// Built-in names that stand for other ones.
pub const BUILTIN_ALIASES: [(&str, &str); 2] = [("EnvironmentError", "OSError"), ("IOError", "OSError")];

/// CPython's built-in names that the library lacks. Using one is unsupported, not a misspelling.
pub const MISSING_BUILTINS: &str = "aiter anext breakpoint copyright credits delattr dir help license \
    memoryview BaseExceptionGroup Ellipsis ExceptionGroup UnicodeTranslateError __annotations__ __build_class__ \
    __builtins__ __cached__ __loader__ __package__ __spec__";

/// What CPython's `object` gives every class, and the library's does not.
pub const MISSING_OBJECT_MEMBERS: &str = "__delattr__ __dict__ __dir__ __doc__ __ge__ __getattribute__ __getstate__ \
    __gt__ __le__ __lt__ __module__ __reduce__ __reduce_ex__ __setattr__ __sizeof__ __subclasshook__";

/// Built-in functions that need an interpreter at run time.
pub const DYNAMIC_BUILTINS: &str = "compile eval exec globals locals vars __import__";

/// Whether CPython has a built-in of this name that the library lacks.
pub fn is_missing_builtin(name: &str) -> bool {
    is_listed(MISSING_BUILTINS, name) || is_listed(DYNAMIC_BUILTINS, name)
}

/// Whether `name` is one of the words of `list`.
pub fn is_listed(list: &str, name: &str) -> bool {
    list.split_whitespace().any(|word| word == name)
}
