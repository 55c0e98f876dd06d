//! Turns a module into a whole program: its entry, its linkage, and its roots for the collector.

use std::ffi::{CStr, CString};

use llvm_sys::comdat::LLVMSetComdat;
use llvm_sys::core::*;
use llvm_sys::prelude::*;
use llvm_sys::target::{LLVMABISizeOfType, LLVMGetModuleDataLayout};
use llvm_sys::{LLVMLinkage, LLVMVisibility};
use terrace_runtime::native::{FLAG_GC_STRESS, START_SYMBOL};

use crate::Error;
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
    }
}

pub(crate) fn find_main(module: &Module) -> Result<Option<Symbol<'_>>, Error> {
    let main = module.functions().into_iter().find(|symbol| symbol.is_defined() && symbol.name() == "main");
    match main.map(Symbol::type_text) {
        Some(found) if found != "void ()" && found != "i32 ()" => Err(Error::IllTypedEntry(found)),
        _ => Ok(main),
    }
}

/// Hides every definition from the linker, and gives the new function [`ENTRY_SYMBOL`].
pub(crate) fn make_whole(module: &Module, main: Symbol) -> Result<LLVMValueRef, Error> {
    for symbol in module.symbols() {
        let name = symbol.name();
        if name == "llvm.global_ctors" || name == "llvm.global_dtors" {
            let reason = "a program cannot have global constructors or destructors; call them from `main`";
            return Err(Error::InvalidModule(reason.into()));
        }
        let is_ours = name == "main" || name == START_SYMBOL || name.starts_with("terrace.");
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
    // SAFETY: all values and types are this module's, and `main` takes no arguments.
    unsafe {
        let status_type = LLVMInt32TypeInContext(module.context());
        Ok(define(module, ENTRY_SYMBOL, function_type(status_type, &mut []), |builder, _| {
            let result = call(builder, main.raw(), &mut []);
            if LLVMTypeOf(result) == status_type { result } else { LLVMConstInt(status_type, 0, 0) }
        }))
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
pub(crate) fn add_c_main(module: &Module, entry: LLVMValueRef, gc_stress: bool) {
    let start_name = CString::new(START_SYMBOL).unwrap_or_default();
    // SAFETY: all values and types are this module's, and the call matches the declaration above it.
    unsafe {
        let context = module.context();
        let (int, long) = (LLVMInt32TypeInContext(context), LLVMInt64TypeInContext(context));
        let pointer = LLVMPointerTypeInContext(context, 0);
        let start_type = function_type(int, &mut [int, pointer, pointer, long]);
        let start = LLVMAddFunction(module.raw(), start_name.as_ptr(), start_type);
        let flags = LLVMConstInt(long, if gc_stress { FLAG_GC_STRESS as u64 } else { 0 }, 0);
        LLVMSetLinkage(entry, LLVMLinkage::LLVMInternalLinkage);
        define(module, c"main", function_type(int, &mut [int, pointer]), |builder, main| {
            call(builder, start, &mut [LLVMGetParam(main, 0), LLVMGetParam(main, 1), entry, flags])
        });
    }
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

/// # Safety
///
/// The types must be live, and of one context.
unsafe fn function_type(result: LLVMTypeRef, parameters: &mut [LLVMTypeRef]) -> LLVMTypeRef {
    // SAFETY: the caller's promise.
    unsafe { LLVMFunctionType(result, parameters.as_mut_ptr(), parameters.len() as u32, 0) }
}

/// Defines a function of one block, which returns what `body` gives.
///
/// # Safety
///
/// The type must be a function type of the module's context, and `body` must give a value of its result type.
unsafe fn define(
    module: &Module,
    name: &CStr,
    signature: LLVMTypeRef,
    body: impl FnOnce(LLVMBuilderRef, LLVMValueRef) -> LLVMValueRef,
) -> LLVMValueRef {
    // SAFETY: the caller's promise; the builder is freed after its last use.
    unsafe {
        let function = LLVMAddFunction(module.raw(), name.as_ptr(), signature);
        let builder = LLVMCreateBuilderInContext(module.context());
        LLVMPositionBuilderAtEnd(
            builder,
            LLVMAppendBasicBlockInContext(module.context(), function, c"".as_ptr()),
        );
        LLVMBuildRet(builder, body(builder, function));
        LLVMDisposeBuilder(builder);
        function
    }
}

/// # Safety
///
/// The builder must be placed in a block, and the arguments must suit the function.
unsafe fn call(
    builder: LLVMBuilderRef,
    function: LLVMValueRef,
    arguments: &mut [LLVMValueRef],
) -> LLVMValueRef {
    // SAFETY: the caller's promise.
    unsafe {
        let (signature, count) = (LLVMGlobalGetValueType(function), arguments.len() as u32);
        let result =
            LLVMBuildCall2(builder, signature, function, arguments.as_mut_ptr(), count, c"".as_ptr());
        LLVMSetInstructionCallConv(result, LLVMGetFunctionCallConv(function));
        result
    }
}
