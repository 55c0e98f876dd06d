//! Builds the small functions that the back end adds to a module.

use std::ffi::CStr;

use llvm_sys::core::*;
use llvm_sys::debuginfo::LLVMGetSubprogram;
use llvm_sys::prelude::*;

use crate::module::{Module, Symbol};

/// # Safety
///
/// The types must be live, and of one context.
pub(crate) unsafe fn function_type(result: LLVMTypeRef, parameters: &mut [LLVMTypeRef]) -> LLVMTypeRef {
    // SAFETY: the caller's promise.
    unsafe { LLVMFunctionType(result, parameters.as_mut_ptr(), parameters.len() as u32, 0) }
}

/// Defines a function of one block, which returns what `body` gives.
///
/// # Safety
///
/// The type must be a function type of the module's context, and `body` must give a value of its result type.
pub(crate) unsafe fn define<'m>(
    module: &'m Module,
    name: &CStr,
    signature: LLVMTypeRef,
    body: impl FnOnce(LLVMBuilderRef, LLVMValueRef) -> LLVMValueRef,
) -> Symbol<'m> {
    // SAFETY: the caller's promise.
    unsafe {
        let function = LLVMAddFunction(module.raw(), name.as_ptr(), signature);
        fill(module, function, |builder| Some(body(builder, function)));
        Symbol::from_raw(function)
    }
}

/// Gives a declaration one block, which returns what `body` gives. That may be a call with no result.
///
/// # Safety
///
/// The function must be the module's, and `body` must give a value of its result type, unless that is `void`.
pub(crate) unsafe fn fill(
    module: &Module,
    function: LLVMValueRef,
    body: impl FnOnce(LLVMBuilderRef) -> Option<LLVMValueRef>,
) {
    let context = module.context();
    // SAFETY: the caller's promise; the builder is freed after its last use.
    unsafe {
        let builder = LLVMCreateBuilderInContext(context);
        LLVMPositionBuilderAtEnd(builder, LLVMAppendBasicBlockInContext(context, function, c"".as_ptr()));
        match body(builder).filter(|&result| LLVMTypeOf(result) != LLVMVoidTypeInContext(context)) {
            Some(result) => LLVMBuildRet(builder, result),
            None => LLVMBuildRetVoid(builder),
        };
        LLVMDisposeBuilder(builder);
    }
}

/// # Safety
///
/// The value must be a live function.
pub(crate) unsafe fn parameters(function: LLVMValueRef) -> Vec<LLVMValueRef> {
    // SAFETY: the caller's promise.
    unsafe { (0..LLVMCountParams(function)).map(|index| LLVMGetParam(function, index)).collect() }
}

/// # Safety
///
/// The builder must be placed in a block, and the arguments must suit the function.
pub(crate) unsafe fn call(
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
        // The functions made here have no debug information, so code inlined into them would lose its lines.
        if !LLVMGetSubprogram(function).is_null() {
            let kind = LLVMGetEnumAttributeKindForName(c"noinline".as_ptr(), "noinline".len());
            let attribute = LLVMCreateEnumAttribute(LLVMGetTypeContext(signature), kind, 0);
            LLVMAddCallSiteAttribute(result, llvm_sys::LLVMAttributeFunctionIndex, attribute);
        }
        result
    }
}
