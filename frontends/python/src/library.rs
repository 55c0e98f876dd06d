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
    file!("_machine", false),
    file!("_runtime", false),
];

/// CPython's built-in names that the library lacks. Using one is unsupported, not a misspelling.
pub const MISSING_BUILTINS: &str = "aiter anext ascii bin breakpoint bytearray bytes callable classmethod \
    complex copyright credits delattr dict dir enumerate exit filter format frozenset getattr hasattr hash pow \
    help hex id input issubclass iter license map memoryview next oct open property quit reversed round set \
    setattr slice sorted staticmethod type zip Ellipsis NotImplemented BaseExceptionGroup ExceptionGroup \
    EOFError FileExistsError FileNotFoundError GeneratorExit ImportError IOError KeyboardInterrupt \
    ModuleNotFoundError OSError PermissionError StopIteration SyntaxError SystemExit TimeoutError \
    UnicodeError Warning __debug__ __doc__ __file__";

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
