//! Gives C functions the names that they have in C. `func-to-llvm` leaves those in string attributes.

use std::ffi::CString;

use llvm_sys::LLVMLinkage;
use llvm_sys::core::*;
use llvm_sys::prelude::*;
use terrace_dialects::mem;
use terrace_pipeline::RuntimeFunction;

use crate::builder::{fill, parameters};
use crate::module::{Module, Symbol};
use crate::{Error, imports, plugin_functions};

/// The functions that C may call, each with its name there.
pub(crate) fn exports(module: &Module) -> Vec<(String, Symbol<'_>)> {
    let defined = module.functions().into_iter().filter(|function| function.is_defined());
    defined.filter_map(|function| Some((function.string_attribute(mem::EXPORT)?, function))).collect()
}

/// After this, each C function has one declaration, of its own name.
pub(crate) fn bind(module: &Module, of_plugins: &[RuntimeFunction]) -> Result<(), Error> {
    let exports = exports(module);
    let exported = |name: &str| exports.iter().find(|export| export.0 == name).map(|export| export.1);
    let mut declarations = Vec::new();
    for function in module.functions().into_iter().filter(|function| !function.is_defined()) {
        let given = function.string_attribute(mem::SYMBOL);
        let fixed = function.string_attribute(mem::FIXED).and_then(|count| count.parse::<usize>().ok());
        if given.is_some() || fixed.is_some() || exported(&function.name()).is_some() {
            declarations.push((function, given.unwrap_or(function.name()), fixed));
            // Its name in the module may be that of another in C.
            function.rename("");
        }
    }
    for (function, name, fixed) in declarations.into_iter().filter(|(function, ..)| function.is_used()) {
        let of_plugin = of_plugins.iter().find(|function| function.name() == name);
        let expected = terrace_runtime::function(&name).map(imports::type_text);
        if let Some(expected) = expected.or(of_plugin.map(plugin_functions::type_text)) {
            function.check_type(&name, expected)?;
        }
        // SAFETY: all values and types are this module's. A call holds its own type, so any function can take the
        // place of its callee, and the stub passes on the arguments of the declaration.
        unsafe {
            let ty = c_type(function, fixed);
            let target = exported(&name).map_or_else(|| declare(module, &name, ty), Symbol::raw);
            if fixed.is_none() {
                LLVMReplaceAllUsesWith(function.raw(), target);
                continue;
            }
            function.rename(&format!("{name}.variadic"));
            LLVMSetLinkage(function.raw(), LLVMLinkage::LLVMInternalLinkage);
            fill(module, function.raw(), |builder| {
                let arguments = &mut parameters(function.raw());
                let count = arguments.len() as u32;
                Some(LLVMBuildCall2(builder, ty, target, arguments.as_mut_ptr(), count, c"".as_ptr()))
            });
        }
    }
    for function in module.functions().into_iter().filter(|function| !function.is_defined()) {
        if function.name().is_empty() && !function.is_used() {
            // SAFETY: nothing refers to it.
            unsafe { LLVMDeleteFunction(function.raw()) };
        }
    }
    Ok(())
}

/// The type of `function`, made variadic after `fixed` parameters.
fn c_type(function: Symbol, fixed: Option<usize>) -> LLVMTypeRef {
    // SAFETY: the symbol is a live function, and the list comes with its length.
    unsafe {
        let ty = LLVMGlobalGetValueType(function.raw());
        let Some(fixed) = fixed else { return ty };
        let mut types: Vec<_> =
            parameters(function.raw()).into_iter().take(fixed).map(|value| LLVMTypeOf(value)).collect();
        LLVMFunctionType(LLVMGetReturnType(ty), types.as_mut_ptr(), types.len() as u32, 1)
    }
}

/// The declaration called `name`. A definition of the module's own makes way for it.
///
/// # Safety
///
/// `ty` must be a function type of the module's context.
unsafe fn declare(module: &Module, name: &str, ty: LLVMTypeRef) -> LLVMValueRef {
    match module.symbol(name) {
        Some(known) if !known.is_defined() => return known.raw(),
        Some(own) => own.rename(&format!("program.{name}")),
        None => {}
    }
    // SAFETY: the caller's promise.
    unsafe { LLVMAddFunction(module.raw(), CString::new(name).unwrap_or_default().as_ptr(), ty) }
}
