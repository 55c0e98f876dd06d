//! The library's source, which is typed Python embedded in the compiler.

/// One file of the library.
pub struct LibraryFile {
    /// The name that imports it. A leading underscore hides it from users.
    pub name: &'static str,
    pub text: &'static str,
    /// Whether its names belong to the module `builtins`.
    pub is_builtin: bool,
}

macro_rules! file {
    ($name:literal, $is_builtin:literal) => {
        LibraryFile {
            name: $name,
            text: include_str!(concat!("../lib/", $name, ".py")),
            is_builtin: $is_builtin,
        }
    };
}

pub const FILES: &[LibraryFile] = &[
    file!("_objects", true),
    file!("_exceptions", true),
    file!("_integers", true),
    file!("_floats", true),
    file!("_strings", true),
    file!("_lists", true),
    file!("_ranges", true),
    file!("_functions", true),
    file!("_hosting", false),
    file!("_machine", false),
    file!("_runtime", false),
];

/// CPython's built-in names that the library lacks. Using one is unsupported, not a misspelling.
pub const MISSING_BUILTINS: &str = "\
    aiter anext ascii bin breakpoint bytearray bytes callable classmethod complex copyright credits \
    delattr dict dir enumerate exit filter format frozenset getattr hasattr hash help hex id input \
    issubclass iter license map memoryview next oct open pow property quit reversed round set setattr \
    slice sorted staticmethod type zip BaseExceptionGroup BlockingIOError BrokenPipeError BufferError \
    BytesWarning ChildProcessError ConnectionAbortedError ConnectionError ConnectionRefusedError \
    ConnectionResetError DeprecationWarning EOFError Ellipsis EncodingWarning EnvironmentError \
    ExceptionGroup FileExistsError FileNotFoundError FloatingPointError FutureWarning GeneratorExit \
    IOError ImportError ImportWarning IndentationError InterruptedError IsADirectoryError \
    KeyboardInterrupt ModuleNotFoundError NotADirectoryError NotImplemented OSError \
    PendingDeprecationWarning PermissionError ProcessLookupError PythonFinalizationError ReferenceError \
    ResourceWarning RuntimeWarning StopAsyncIteration StopIteration SyntaxError SyntaxWarning SystemError \
    SystemExit TabError TimeoutError UnicodeDecodeError UnicodeEncodeError UnicodeError \
    UnicodeTranslateError UnicodeWarning UserWarning Warning _IncompleteInputError __annotations__ \
    __build_class__ __builtins__ __cached__ __debug__ __doc__ __file__ __loader__ __package__ __spec__";

/// What CPython's `object` gives every class, and the library's does not.
pub const MISSING_OBJECT_MEMBERS: &str = "__class__ __delattr__ __dict__ __dir__ __doc__ __eq__ __format__ \
    __ge__ __getattribute__ __getstate__ __gt__ __hash__ __init_subclass__ __le__ __lt__ __module__ __ne__ \
    __new__ __reduce__ __reduce_ex__ __repr__ __setattr__ __sizeof__ __str__ __subclasshook__";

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
