//! Why a module could not be run or built.

use std::path::PathBuf;
use std::{fmt, io};

use terrace_runtime::libraries::missing_symbol;

/// Why a module could not be run or built.
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// MLIR refused the text. Holds its diagnostics.
    InvalidModule(String),
    /// The module defines no function `main`.
    MissingEntry,
    /// `main` has this type, which is not an entry's.
    IllTypedEntry(String),
    /// The module uses these symbols, and nothing defines them.
    UndefinedSymbols(Vec<String>),
    /// A C library is missing, or does not load. Holds the message.
    Library(String),
    /// This C function is declared with a type that C passes in another way than LLVM would.
    UnfitForC(String),
    /// A shared library would export nothing.
    NoExports,
    /// A function is exported by this name, which the C library has too.
    ExportHidesC(String),
    /// A runtime function is declared with a type that it does not have.
    WrongRuntimeSignature {
        /// The function.
        name: String,
        /// Its type.
        expected: String,
        /// The declared type.
        found: String,
    },
    /// A plugin adds a function with this name, which the runtime has too.
    ReservedFunction(String),
    /// An executable uses this function of a plugin, which names no library for it.
    FunctionWithoutLibrary(String),
    /// LLVM has no processor of this name.
    UnknownProcessor(String),
    /// LLVM could not make or load code. Holds its message.
    CodeGeneration(String),
    /// The linker could not be started.
    MissingLinker {
        /// The program that was tried.
        linker: PathBuf,
        /// Why it did not start.
        source: io::Error,
    },
    /// The linker failed. Holds its messages.
    Link(String),
    /// A file could not be written.
    Write {
        /// The file.
        path: PathBuf,
        /// Why not.
        source: io::Error,
    },
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::InvalidModule(messages) => write!(f, "MLIR refused the module: {messages}"),
            Self::MissingEntry => write!(f, "the program has no entry: define a function `main`"),
            Self::IllTypedEntry(found) => {
                write!(
                    f,
                    "`main` must take no arguments and return nothing or an i32, but its type is `{found}`"
                )
            }
            Self::UndefinedSymbols(names) => {
                f.write_str(&names.iter().map(|name| missing_symbol(name)).collect::<Vec<_>>().join("\n"))
            }
            Self::Library(message) => f.write_str(message),
            Self::UnfitForC(name) => write!(
                f,
                "the C function `{name}` has a type that cannot pass to or from C; widen a narrow integer to i32, \
                 and use a `mem.struct` for an aggregate"
            ),
            Self::NoExports => {
                write!(f, "a shared library needs a function to export, and the program has none")
            }
            Self::ExportHidesC(name) => {
                write!(
                    f,
                    "cannot export `{name}`, as that would replace the C library's; give it another name"
                )
            }
            Self::WrongRuntimeSignature { name, expected, found } => {
                write!(f, "the runtime function `{name}` has type `{expected}`, but is declared as `{found}`")
            }
            Self::ReservedFunction(name) => {
                write!(
                    f,
                    "a plugin adds the function `{name}`, which the runtime already has; give it another name"
                )
            }
            Self::FunctionWithoutLibrary(name) => write!(
                f,
                "`{name}` is a plugin's function, which an executable cannot call; use `run`, have the plugin \
                 name a library with `linked_from`, or use --emit=obj and link a definition yourself"
            ),
            Self::UnknownProcessor(name) => write!(
                f,
                "--target-cpu: LLVM knows no 64-bit processor called `{name}`; use `native`, `generic`, or one that `llc -mcpu=help` lists"
            ),
            Self::CodeGeneration(message) => write!(f, "LLVM failed: {message}"),
            Self::MissingLinker { linker, source } => write!(
                f,
                "cannot run the linker `{}`: {source}; install a C compiler (on Debian, `apt install gcc \
                 libc6-dev`) or name one in CC",
                linker.display()
            ),
            Self::Link(messages) => write!(f, "linking failed: {messages}"),
            Self::Write { path, source } => write!(f, "cannot write `{}`: {source}", path.display()),
        }
    }
}

impl std::error::Error for Error {}
