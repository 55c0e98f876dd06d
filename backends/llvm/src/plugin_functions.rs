//! Binds a module's declarations to the runtime functions that plugins add.

use std::io::Write;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::{mem, ptr, slice};

use llvm_sys::core::*;
use llvm_sys::prelude::*;
use terrace_pipeline::{Emit, RuntimeFunction, Scalar};

use crate::Error;
use crate::builder::fill;
use crate::compile::Goal;
use crate::module::{Module, Place, Symbol};

/// Code for the JIT gets the addresses of `functions`, which must stay in place while it runs. For an executable,
/// this gives the libraries to link.
pub(crate) fn bind(
    module: &Module,
    functions: &[RuntimeFunction],
    goal: Goal,
) -> Result<Vec<PathBuf>, Error> {
    let mut libraries = Vec::new();
    for symbol in module.symbols().into_iter().filter(|symbol| !symbol.is_defined()) {
        let name = symbol.name();
        let Some(function) = functions.iter().find(|function| function.name() == name) else { continue };
        if terrace_runtime::function(&name).is_some() {
            return Err(Error::ReservedFunction(name));
        }
        symbol.check_type(&name, type_text(function))?;
        match goal {
            // SAFETY: the symbol is a declaration with the function's type.
            Goal::Jit => unsafe { define_stub(module, symbol, function) },
            Goal::File { emit } => {
                widen_arguments(module, symbol, function);
                if matches!(emit, Emit::Executable | Emit::Shared) && symbol.is_used() {
                    let library = function.library().ok_or(Error::FunctionWithoutLibrary(name))?.to_owned();
                    libraries.extend((!libraries.contains(&library)).then_some(library));
                }
            }
        }
    }
    Ok(libraries)
}

pub(crate) fn type_text(function: &RuntimeFunction) -> String {
    let spell = |&scalar: &Scalar| match scalar {
        Scalar::Float(32) => "float".to_owned(),
        Scalar::Float(_) => "double".to_owned(),
        _ => format!("i{}", scalar.width()),
    };
    let parameters: Vec<_> = function.parameters().iter().map(spell).collect();
    format!("{} ({})", function.result().as_ref().map_or("void".to_owned(), spell), parameters.join(", "))
}

/// C functions count on their caller to extend a narrow argument.
fn widen_arguments(module: &Module, symbol: Symbol, function: &RuntimeFunction) {
    for (index, scalar) in function.parameters().iter().enumerate() {
        match scalar {
            Scalar::Signed(..32) => module.add_attribute(symbol, Place::Parameter(index), "signext", 0),
            Scalar::Unsigned(..32) => module.add_attribute(symbol, Place::Parameter(index), "zeroext", 0),
            _ => {}
        }
    }
}

/// Gives the declaration a body that stores its arguments as words, and hands them to [`call_from_program`].
///
/// # Safety
///
/// `symbol` must declare a function of the type of `function`.
unsafe fn define_stub(module: &Module, symbol: Symbol, function: &RuntimeFunction) {
    let (context, stub, name) = (module.context(), symbol.raw(), c"".as_ptr());
    let result_width = function.result().map_or(64, Scalar::width);
    // SAFETY: all values and types are this module's, and the caller vouches for the parameters and the result.
    unsafe {
        let (word, pointer) = (LLVMInt64TypeInContext(context), LLVMPointerTypeInContext(context, 0));
        let constant = |value: usize| LLVMConstInt(word, value as u64, 0);
        let address = |value: usize| LLVMConstIntToPtr(constant(value), pointer);
        fill(module, stub, |builder| {
            let words =
                LLVMBuildArrayAlloca(builder, word, constant(function.parameters().len().max(1)), name);
            for (index, scalar) in function.parameters().iter().enumerate() {
                let width = scalar.width();
                let argument: LLVMValueRef = LLVMGetParam(stub, index as u32);
                let bits = LLVMBuildBitCast(builder, argument, LLVMIntTypeInContext(context, width), name);
                let slot = LLVMBuildGEP2(builder, word, words, &mut constant(index), 1, name);
                LLVMBuildStore(builder, LLVMBuildZExtOrBitCast(builder, bits, word, name), slot);
            }
            let signature = LLVMFunctionType(word, [pointer, pointer].as_mut_ptr(), 2, 0);
            let callee = address(call_from_program as *const () as usize);
            let mut arguments = [address(ptr::from_ref(function) as usize), words];
            let result = LLVMBuildCall2(builder, signature, callee, arguments.as_mut_ptr(), 2, name);
            function.result()?;
            let bits =
                LLVMBuildTruncOrBitCast(builder, result, LLVMIntTypeInContext(context, result_width), name);
            Some(LLVMBuildBitCast(builder, bits, LLVMGetReturnType(LLVMGlobalGetValueType(stub)), name))
        });
    }
}

/// A panic cannot unwind through compiled code, so it ends the program.
///
/// # Safety
///
/// `arguments` must point to a word for each parameter, and a program must be running on this thread.
unsafe extern "C" fn call_from_program(function: &RuntimeFunction, arguments: *const u64) -> u64 {
    // SAFETY: the caller's promise.
    let arguments = unsafe { slice::from_raw_parts(arguments, function.parameters().len()) };
    // Rust and the program buffer their output apart, and flushing both keeps it in order.
    // SAFETY: the caller's promise.
    unsafe { terrace_runtime::native::flush_output() };
    let result = catch_unwind(AssertUnwindSafe(|| function.call(arguments))).ok();
    _ = std::io::stdout().flush();
    result.unwrap_or_else(|| {
        _ = writeln!(std::io::stderr(), "error: the runtime function `{}` panicked", function.name());
        let exit = terrace_runtime::function("terrace_exit").expect("the runtime has it");
        // SAFETY: this is the function's type, and the frames that it leaves own nothing.
        unsafe { mem::transmute::<usize, extern "C" fn(i32)>((exit.address)() as usize)(1) };
        0
    })
}
