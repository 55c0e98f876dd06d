//! Turns a module into a whole program: its entry, its exports, its linkage, and its roots for the collector.

use std::ffi::{CStr, CString};

use llvm_sys::comdat::LLVMSetComdat;
use llvm_sys::core::*;
use llvm_sys::debuginfo::{LLVMDISubprogramGetLine, LLVMGetSubprogram};
use llvm_sys::target::{LLVMABISizeOfType, LLVMGetModuleDataLayout};
use llvm_sys::{LLVMLinkage, LLVMVisibility};
use terrace_runtime::native::{ENTER_SYMBOL, FLAG_GC_STRESS, START_SYMBOL};

use crate::Error;
use crate::builder::{call, define, function_type, parameters};
use crate::imports::c_library_has;
use crate::module::{Module, Place, Symbol};

/// The function `i32 ()` that calls the program's `main`.
pub(crate) const ENTRY_SYMBOL: &CStr = c"terrace.entry";
/// An array of the runtime's `Root`.
pub(crate) const ROOTS_SYMBOL: &CStr = c"terrace.roots";

pub(crate) fn annotate_definitions(module: &Module) {
    for function in module.functions().into_iter().filter(|function| function.is_defined()) {
        module.add_attribute(function, Place::Function, "nounwind", 0);
        // A large frame must not step over the stack's guard, and endless recursion must reach it.
        module.add_string_attribute(function, "probe-stack", "inline-asm");
        module.add_string_attribute(function, "disable-tail-calls", "true");
        set_apart_if_without_lines(function);
    }
}

/// A debugger takes code at line 0 for more of the line before it, unless a section starts between them.
fn set_apart_if_without_lines(function: Symbol) {
    // SAFETY: the symbol is a live function, and only an entry that exists is read.
    unsafe {
        let entry = LLVMGetSubprogram(function.raw());
        if !entry.is_null() && LLVMDISubprogramGetLine(entry) == 0 {
            let section = LLVMGetSection(function.raw());
            if section.is_null() || CStr::from_ptr(section).is_empty() {
                LLVMSetSection(function.raw(), c".text.generated".as_ptr());
            }
        }
    }
}

pub(crate) fn find_main(module: &Module) -> Result<Option<Symbol<'_>>, Error> {
    let main = module.functions().into_iter().find(|symbol| symbol.is_defined() && symbol.name() == "main");
    match main.map(Symbol::type_text) {
        Some(found) if found != "void ()" && found != "i32 ()" => Err(Error::IllTypedEntry(found)),
        _ => Ok(main),
    }
}

/// Hides every definition from the linker.
pub(crate) fn make_whole(module: &Module) -> Result<(), Error> {
    for symbol in module.symbols() {
        let name = symbol.name();
        if name == "llvm.global_ctors" || name == "llvm.global_dtors" {
            let reason = "a program cannot have global constructors or destructors; call them from `main`";
            return Err(Error::InvalidModule(reason.into()));
        }
        let is_ours = ["main", START_SYMBOL, ENTER_SYMBOL].contains(&&*name) || name.starts_with("terrace.");
        if symbol.is_defined() && !name.starts_with("llvm.") {
            internalize(symbol)?;
            // LLVM takes a function called `floor` or `memcpy` for C's, and adds calls of its own to those.
            if is_ours || c_library_has(&name) {
                symbol.rename(&format!("program.{name}"));
            }
        } else if is_ours && !symbol.is_used() {
            symbol.rename(&format!("program.{name}"));
        }
    }
    Ok(())
}

/// Adds the function [`ENTRY_SYMBOL`].
pub(crate) fn add_entry<'m>(module: &'m Module, main: Symbol) -> Symbol<'m> {
    // SAFETY: all values and types are this module's, and `main` takes no arguments.
    unsafe {
        let status_type = LLVMInt32TypeInContext(module.context());
        define(module, ENTRY_SYMBOL, function_type(status_type, &mut []), |builder, _| {
            let result = call(builder, main.raw(), &mut []);
            if LLVMTypeOf(result) == status_type { result } else { LLVMConstInt(status_type, 0, 0) }
        })
    }
}

fn internalize(symbol: Symbol) -> Result<(), Error> {
    let value = symbol.raw();
    // SAFETY: the symbol is a live definition, and each call is made only for the kind of value that it suits.
    unsafe {
        if LLVMGetLinkage(value) != LLVMLinkage::LLVMPrivateLinkage {
            LLVMSetVisibility(value, LLVMVisibility::LLVMDefaultVisibility);
            LLVMSetLinkage(value, LLVMLinkage::LLVMInternalLinkage);
        }
        if !LLVMIsAGlobalObject(value).is_null() {
            LLVMSetComdat(value, std::ptr::null_mut());
        }
        // The collector does not scan thread-local storage.
        if !LLVMIsAGlobalVariable(value).is_null() && LLVMIsThreadLocal(value) != 0 {
            return Err(Error::InvalidModule(format!(
                "a program's global `{}` cannot be thread-local",
                symbol.name()
            )));
        }
    }
    Ok(())
}

/// Adds C's `main`, which hands `entry` to the runtime.
pub(crate) fn add_c_main(module: &Module, entry: Symbol, gc_stress: bool) {
    let start_name = CString::new(START_SYMBOL).unwrap_or_default();
    // SAFETY: all values and types are this module's, and the call matches the declaration above it.
    unsafe {
        let context = module.context();
        let (int, long) = (LLVMInt32TypeInContext(context), LLVMInt64TypeInContext(context));
        let pointer = LLVMPointerTypeInContext(context, 0);
        let start_type = function_type(int, &mut [int, pointer, pointer, long]);
        let start = LLVMAddFunction(module.raw(), start_name.as_ptr(), start_type);
        let flags = LLVMConstInt(long, if gc_stress { FLAG_GC_STRESS as u64 } else { 0 }, 0);
        LLVMSetLinkage(entry.raw(), LLVMLinkage::LLVMInternalLinkage);
        define(module, c"main", function_type(int, &mut [int, pointer]), |builder, main| {
            call(builder, start, &mut [LLVMGetParam(main, 0), LLVMGetParam(main, 1), entry.raw(), flags])
        });
    }
}

/// The function that each export of a library calls first. It hands `entry`, if there is one, to the runtime.
pub(crate) fn add_library_start<'m>(
    module: &'m Module,
    entry: Option<Symbol>,
    gc_stress: bool,
) -> Symbol<'m> {
    let enter_name = CString::new(ENTER_SYMBOL).unwrap_or_default();
    // SAFETY: all values and types are this module's, and the call matches the declaration above it.
    unsafe {
        let context = module.context();
        let (void, long) = (LLVMVoidTypeInContext(context), LLVMInt64TypeInContext(context));
        let pointer = LLVMPointerTypeInContext(context, 0);
        let enter =
            LLVMAddFunction(module.raw(), enter_name.as_ptr(), function_type(void, &mut [pointer, long]));
        let flags = LLVMConstInt(long, if gc_stress { FLAG_GC_STRESS as u64 } else { 0 }, 0);
        let start = define(module, c"terrace.start", function_type(void, &mut []), |builder, _| {
            call(builder, enter, &mut [entry.map_or(LLVMConstNull(pointer), Symbol::raw), flags])
        });
        entry
            .into_iter()
            .chain([start])
            .for_each(|own| LLVMSetLinkage(own.raw(), LLVMLinkage::LLVMInternalLinkage));
        start
    }
}

/// Adds the function `name`, which calls `start`, if there is one, and then `target`.
pub(crate) fn add_export(
    module: &Module,
    name: &str,
    target: Symbol,
    start: Option<Symbol>,
) -> Result<(), Error> {
    if c_library_has(name) {
        return Err(Error::ExportHidesC(name.into()));
    }
    if let Some(own) = module.symbol(name) {
        own.rename(&format!("program.{name}"));
    }
    let name = CString::new(name).unwrap_or_default();
    // SAFETY: all values are this module's, `start` takes no arguments, and the export has the type of `target`.
    unsafe {
        define(module, &name, LLVMGlobalGetValueType(target.raw()), |builder, export| {
            start.into_iter().for_each(|start| _ = call(builder, start.raw(), &mut []));
            call(builder, target.raw(), &mut parameters(export))
        });
    }
    Ok(())
}

/// Lists the mutable globals in [`ROOTS_SYMBOL`], and gives their number. Taking their addresses would hinder
/// the optimiser, so this comes after it.
pub(crate) fn add_root_table(module: &Module) -> usize {
    // SAFETY: all values and types are this module's, and each list comes with its length.
    unsafe {
        let (context, layout) = (module.context(), LLVMGetModuleDataLayout(module.raw()));
        let long = LLVMInt64TypeInContext(context);
        let mut roots = Vec::new();
        for variable in module.variables() {
            if variable.is_defined()
                && LLVMIsGlobalConstant(variable.raw()) == 0
                && !variable.name().starts_with("llvm.")
            {
                let size =
                    LLVMConstInt(long, LLVMABISizeOfType(layout, LLVMGlobalGetValueType(variable.raw())), 0);
                roots.push(LLVMConstStructInContext(context, [variable.raw(), size].as_mut_ptr(), 2, 0));
            }
        }
        let contents = LLVMConstStructInContext(context, roots.as_mut_ptr(), roots.len() as u32, 0);
        let table = LLVMAddGlobal(module.raw(), LLVMTypeOf(contents), ROOTS_SYMBOL.as_ptr());
        LLVMSetInitializer(table, contents);
        LLVMSetAlignment(table, 8);
        roots.len()
    }
}
