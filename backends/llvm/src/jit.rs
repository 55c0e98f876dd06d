//! Loads an object into this process, binds it to the runtime, and runs it.

use std::ffi::{CStr, CString, OsString, c_void};
use std::os::unix::ffi::OsStrExt;
use std::sync::{Arc, Mutex};
use std::{mem, ptr, slice};

use llvm_sys::core::LLVMCreateMemoryBufferWithMemoryRangeCopy;
use llvm_sys::error::LLVMErrorRef;
use llvm_sys::orc2::lljit::*;
use llvm_sys::orc2::*;
use terrace_runtime::FUNCTIONS;
use terrace_runtime::libraries::Libraries;
use terrace_runtime::native::{self, Entry, Root};

use crate::Error;
use crate::compile::Compiled;
use crate::module::check;
use crate::program::{ENTRY_SYMBOL, ROOTS_SYMBOL};
use crate::upstream::hold_off_forks;

pub(crate) fn run(
    compiled: &Compiled,
    libraries: &Libraries,
    arguments: &[OsString],
    gc_stress: bool,
) -> Result<i32, Error> {
    let mut symbols: Vec<_> =
        FUNCTIONS.iter().map(|function| (function.name, (function.address)())).collect();
    let mut undefined = Vec::new();
    for name in &compiled.imports {
        match libraries.address(name) {
            Some(address) => symbols.push((name, address)),
            None => undefined.push(name.clone()),
        }
    }
    if !undefined.is_empty() {
        return Err(Error::UndefinedSymbols(undefined));
    }
    let guard = hold_off_forks();
    let jit = Jit::new()?;
    let loaded = jit.load(&symbols, &compiled.parts);
    drop(guard);
    let (entry, roots) = loaded?;
    let arguments: Vec<_> = arguments.iter().map(|argument| argument.as_bytes().to_vec()).collect();
    // SAFETY: `program` gave both symbols these types, and `jit` keeps them loaded. What the program itself does
    // is trusted, as the crate's `run` says.
    Ok(unsafe {
        let roots = slice::from_raw_parts(roots as *const Root, compiled.root_count);
        native::run(mem::transmute::<usize, Entry>(entry), &arguments, roots, gc_stress)
    })
}

/// The cause of a failed look-up, which LLVM reports apart from the failure.
type Cause = Mutex<Option<Error>>;

struct Jit {
    raw: LLVMOrcLLJITRef,
    cause: Arc<Cause>,
}

extern "C" fn note_cause(cause: *mut c_void, error: LLVMErrorRef) {
    // SAFETY: LLVM hands over the error, with the pointer that the `Jit` keeps alive.
    let (cause, error) = unsafe { (&*cause.cast::<Cause>(), check(error).err()) };
    if let Ok(mut cause) = cause.lock() {
        *cause = cause.take().or(error);
    }
}

impl Jit {
    /// A JIT that finds the C library's symbols in this process.
    fn new() -> Result<Self, Error> {
        let (mut raw, cause) = (ptr::null_mut(), Arc::<Cause>::default());
        // SAFETY: a null builder asks for the defaults, and `cause` is dropped after the JIT that points to it.
        unsafe {
            check(LLVMOrcCreateLLJIT(&mut raw, ptr::null_mut()))?;
            let session = LLVMOrcLLJITGetExecutionSession(raw);
            LLVMOrcExecutionSessionSetErrorReporter(
                session,
                note_cause,
                Arc::as_ptr(&cause).cast_mut().cast(),
            );
        }
        Ok(Self { raw, cause })
    }

    /// Gives the addresses of the entry and of the table of roots.
    fn load(&self, symbols: &[(&str, usize)], objects: &[Vec<u8>]) -> Result<(usize, usize), Error> {
        self.bind(symbols)?;
        objects.iter().try_for_each(|object| self.add_object(object))?;
        Ok((self.address(ENTRY_SYMBOL)?, self.address(ROOTS_SYMBOL)?))
    }

    fn bind(&self, symbols: &[(&str, usize)]) -> Result<(), Error> {
        let exported_and_callable = LLVMJITSymbolGenericFlags::LLVMJITSymbolGenericFlagsExported as u8
            | LLVMJITSymbolGenericFlags::LLVMJITSymbolGenericFlagsCallable as u8;
        let bind = |&(name, address): &(&str, usize)| {
            let name = CString::new(name).unwrap_or_default();
            LLVMOrcCSymbolMapPair {
                // SAFETY: the JIT is live, and copies the name.
                Name: unsafe { LLVMOrcLLJITMangleAndIntern(self.raw, name.as_ptr()) },
                Sym: LLVMJITEvaluatedSymbol {
                    Address: address as u64,
                    Flags: LLVMJITSymbolFlags { GenericFlags: exported_and_callable, TargetFlags: 0 },
                },
            }
        };
        let mut symbols: Vec<_> = symbols.iter().map(bind).collect();
        // SAFETY: the unit takes over the interned names, and the library takes over the unit.
        unsafe {
            let unit = LLVMOrcAbsoluteSymbols(symbols.as_mut_ptr(), symbols.len());
            check(LLVMOrcJITDylibDefine(LLVMOrcLLJITGetMainJITDylib(self.raw), unit))
        }
    }

    fn add_object(&self, object: &[u8]) -> Result<(), Error> {
        // SAFETY: the buffer is a copy of the slice, and the JIT takes it over.
        unsafe {
            let buffer = LLVMCreateMemoryBufferWithMemoryRangeCopy(
                object.as_ptr().cast(),
                object.len(),
                c"program".as_ptr(),
            );
            check(LLVMOrcLLJITAddObjectFile(self.raw, LLVMOrcLLJITGetMainJITDylib(self.raw), buffer))
        }
    }

    fn address(&self, name: &CStr) -> Result<usize, Error> {
        let mut address = 0;
        // SAFETY: the JIT is live, and the name is a C string.
        match unsafe { check(LLVMOrcLLJITLookup(self.raw, &mut address, name.as_ptr())) } {
            Ok(()) => Ok(address as usize),
            Err(error) => Err(self.cause.lock().ok().and_then(|mut cause| cause.take()).unwrap_or(error)),
        }
    }
}

impl Drop for Jit {
    fn drop(&mut self) {
        let _guard = hold_off_forks();
        // SAFETY: the JIT is ours, and none of its code is running. A failure to free it changes no result.
        unsafe { check(LLVMOrcDisposeLLJIT(self.raw)).ok() };
    }
}
