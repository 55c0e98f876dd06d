//! What a module declares and does not define: checks that it exists, and tells LLVM what the runtime does.

use std::ffi::{CString, c_char, c_int, c_void};
use std::sync::LazyLock;

use terrace_pipeline::RuntimeFunction;
use terrace_runtime::native::START_SYMBOL;
use terrace_runtime::{Effect, Function, Kind};

use crate::Error;
use crate::module::{Module, Place, Symbol};

// The values of LLVM's `memory`, `allockind` and `allocsize` attributes.
const READS_ARGUMENTS: u64 = 0b01;
const WRITES_ARGUMENTS: u64 = 0b10;
const USES_HIDDEN_STATE: u64 = 0b11 << 2;
const ALLOCATES_ZEROED: u64 = 0b1_0001;
const SIZE_IS_FIRST_ARGUMENT: u64 = u32::MAX as u64;

/// Unless the module `must_run` as it is, whoever links it may supply more symbols.
pub(crate) fn check_and_annotate(
    module: &Module,
    of_plugins: &[RuntimeFunction],
    must_run: bool,
) -> Result<(), Error> {
    let mut undefined = Vec::new();
    for symbol in module.symbols().into_iter().filter(|symbol| !symbol.is_defined()) {
        let name = symbol.name();
        if let Some(function) = terrace_runtime::function(&name) {
            let (expected, found) = (type_text(function), symbol.type_text());
            if expected != found {
                return Err(Error::WrongRuntimeSignature { name, expected, found });
            }
            annotate(module, symbol, function);
        } else if must_run
            && symbol.is_used()
            && !name.starts_with("llvm.")
            && !c_library_has(&name)
            && of_plugins.iter().all(|function| function.name() != name)
        {
            undefined.push(name);
        }
    }
    if undefined.is_empty() { Ok(()) } else { Err(Error::UndefinedSymbols(undefined)) }
}

pub(crate) fn uses_runtime(module: &Module) -> bool {
    let is_runtime = |name: &str| name == START_SYMBOL || terrace_runtime::function(name).is_some();
    module
        .functions()
        .iter()
        .any(|symbol| !symbol.is_defined() && symbol.is_used() && is_runtime(&symbol.name()))
}

fn type_text(function: &Function) -> String {
    let spell = |kind| match kind {
        Kind::I32 => "i32",
        Kind::I64 => "i64",
        Kind::F64 => "double",
        Kind::Str | Kind::Pointer => "ptr",
    };
    let parameters: Vec<_> = function.parameters.iter().map(|&(_, kind)| spell(kind)).collect();
    format!("{} ({})", function.result.map_or("void", spell), parameters.join(", "))
}

fn annotate(module: &Module, symbol: Symbol, function: &Function) {
    let add = |place, name, value| module.add_attribute(symbol, place, name, value);
    let flags = |names: &[&'static str]| names.iter().for_each(|name| add(Place::Function, name, 0));
    let memory = |effects| add(Place::Function, "memory", effects);
    flags(&["nounwind"]);
    match function.effect {
        Effect::Pure => {
            flags(&["willreturn", "speculatable"]);
            memory(0);
        }
        Effect::Reads | Effect::Stores => {
            flags(&["willreturn"]);
            memory(READS_ARGUMENTS | if function.effect == Effect::Stores { WRITES_ARGUMENTS } else { 0 });
            for (index, &(_, kind)) in function.parameters.iter().enumerate() {
                if matches!(kind, Kind::Str | Kind::Pointer) {
                    add(Place::Parameter(index), "captures", 0);
                }
            }
        }
        Effect::Allocates => {
            // The collector reads the whole heap, but changes nothing that the program can still reach.
            memory(USES_HIDDEN_STATE);
            add(Place::Result, "noalias", 0);
            add(Place::Result, "nonnull", 0);
            add(Place::Result, "align", 16);
            // These let LLVM drop an unused object. Not so an array: an absurd size must still be an error.
            if function.parameters.len() == 1 {
                add(Place::Function, "allockind", ALLOCATES_ZEROED);
                add(Place::Function, "allocsize", SIZE_IS_FIRST_ARGUMENT);
                module.add_string_attribute(symbol, "alloc-family", "terrace");
            }
        }
        Effect::MakesString => add(Place::Result, "nonnull", 0),
        Effect::InputOutput => {}
        Effect::Traces => flags(&["cold"]),
        Effect::Exits => flags(&["cold", "noreturn"]),
    }
}

/// Whether libc or libm defines a symbol. The compiler's other libraries do not count: executables lack them.
pub(crate) fn c_library_has(name: &str) -> bool {
    unsafe extern "C" {
        fn dlopen(file: *const c_char, flags: c_int) -> *mut c_void;
        fn dlsym(library: *mut c_void, name: *const c_char) -> *mut c_void;
    }
    const LAZY_AND_GLOBAL: c_int = 0x101;
    // A look-up in libm goes on into libc, on which it depends.
    // SAFETY: the name is a C string, and loading libm has no side effects.
    static LIBM: LazyLock<usize> =
        LazyLock::new(|| unsafe { dlopen(c"libm.so.6".as_ptr(), LAZY_AND_GLOBAL) } as usize);
    // SAFETY: the handle is never closed, and null stands for the whole process.
    CString::new(name).is_ok_and(|name| !unsafe { dlsym(*LIBM as *mut c_void, name.as_ptr()) }.is_null())
}
