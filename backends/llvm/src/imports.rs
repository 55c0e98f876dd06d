//! What a module declares and does not define: checks its type, and tells LLVM what the runtime does.

use llvm_sys::LLVMTypeKind;
use llvm_sys::core::*;
use terrace_pipeline::RuntimeFunction;
use terrace_runtime::libraries::Libraries;
use terrace_runtime::native::{ENTER_SYMBOL, START_SYMBOL};
use terrace_runtime::{Effect, Function, Kind};

use crate::Error;
use crate::builder::parameters;
use crate::module::{Module, Place, Symbol};

// The values of LLVM's `memory`, `allockind` and `allocsize` attributes.
const READS_ARGUMENTS: u64 = 0b01;
const WRITES_ARGUMENTS: u64 = 0b10;
const USES_HIDDEN_STATE: u64 = 0b11 << 2;
const ALLOCATES_ZEROED: u64 = 0b1_0001;
const SIZE_IS_FIRST_ARGUMENT: u64 = u32::MAX as u64;

/// Gives the names that the module needs from C libraries. Unless it is `linked` here, they may be anyone's.
pub(crate) fn check_and_annotate(
    module: &Module,
    of_plugins: &[RuntimeFunction],
    is_linked: bool,
) -> Result<Vec<String>, Error> {
    let mut imports = Vec::new();
    for symbol in module.symbols().into_iter().filter(|symbol| !symbol.is_defined()) {
        let name = symbol.name();
        if let Some(function) = terrace_runtime::function(&name) {
            symbol.check_type(&name, type_text(function))?;
            annotate(module, symbol, function);
        } else if symbol.is_used()
            && !name.starts_with("llvm.")
            && of_plugins.iter().all(|function| function.name() != name)
        {
            if is_linked && !is_fit_for_c(symbol) {
                return Err(Error::UnfitForC(name));
            }
            imports.push(name);
        }
    }
    Ok(imports)
}

/// Whether LLVM passes the values of `symbol` as C does. It has to be told how to extend a narrow integer, and
/// spreads an aggregate over registers, which is right only for a result of two words.
fn is_fit_for_c(symbol: Symbol) -> bool {
    use LLVMTypeKind::*;
    let function = symbol.raw();
    // SAFETY: the symbol is live, and each question is put only to the kind of value or type that it suits.
    unsafe {
        if LLVMIsAFunction(function).is_null() {
            return true;
        }
        let is_aggregate = |ty| matches!(LLVMGetTypeKind(ty), LLVMStructTypeKind | LLVMArrayTypeKind);
        let width = |ty| (LLVMGetTypeKind(ty) == LLVMIntegerTypeKind).then(|| LLVMGetIntTypeWidth(ty));
        let is_word = |ty| {
            width(ty) == Some(64) || matches!(LLVMGetTypeKind(ty), LLVMDoubleTypeKind | LLVMPointerTypeKind)
        };
        let is_extended = |place| {
            let kind = |name: &str| LLVMGetEnumAttributeKindForName(name.as_ptr().cast(), name.len());
            ["signext", "zeroext"]
                .iter()
                .any(|name| !LLVMGetEnumAttributeAtIndex(function, place, kind(name)).is_null())
        };
        let result = LLVMGetReturnType(LLVMGlobalGetValueType(function));
        let is_two_words = LLVMGetTypeKind(result) == LLVMStructTypeKind
            && LLVMCountStructElementTypes(result) == 2
            && (0..2).all(|index| is_word(LLVMStructGetTypeAtIndex(result, index)));
        (!is_aggregate(result) || is_two_words)
            && (1..).zip(parameters(function)).all(|(place, parameter)| {
                let ty = LLVMTypeOf(parameter);
                !is_aggregate(ty) && (width(ty).is_none_or(|width| width >= 32) || is_extended(place))
            })
    }
}

pub(crate) fn uses_runtime(module: &Module) -> bool {
    let is_runtime = |name: &str| {
        [START_SYMBOL, ENTER_SYMBOL].contains(&name) || terrace_runtime::function(name).is_some()
    };
    module
        .functions()
        .iter()
        .any(|symbol| !symbol.is_defined() && symbol.is_used() && is_runtime(&symbol.name()))
}

pub(crate) fn type_text(function: &Function) -> String {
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

/// Whether libc or libm defines a symbol.
pub(crate) fn c_library_has(name: &str) -> bool {
    Libraries::default().address(name).is_some()
}
