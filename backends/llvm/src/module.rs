//! An owned LLVM module, and handles to its functions and variables.

use std::cell::RefCell;
use std::ffi::{CStr, c_char, c_void};
use std::iter;
use std::marker::PhantomData;
use std::ptr::NonNull;
use std::rc::Rc;

use llvm_sys::bit_reader::LLVMParseBitcodeInContext2;
use llvm_sys::bit_writer::LLVMWriteBitcodeToMemoryBuffer;
use llvm_sys::core::*;
use llvm_sys::error::{LLVMDisposeErrorMessage, LLVMErrorRef, LLVMGetErrorMessage};
use llvm_sys::prelude::*;
use llvm_sys::{LLVMDiagnosticSeverity, LLVMValue};

use crate::Error;

/// An LLVM context that collects errors; by default LLVM prints them and exits.
struct Context {
    raw: LLVMContextRef,
    errors: Rc<RefCell<Vec<String>>>,
}

impl Drop for Context {
    fn drop(&mut self) {
        // SAFETY: the context is ours. This also frees the module in it.
        unsafe { LLVMContextDispose(self.raw) }
    }
}

extern "C" fn collect_error(diagnostic: LLVMDiagnosticInfoRef, errors: *mut c_void) {
    // SAFETY: LLVM passes a live diagnostic, and the pointer to the list that the context keeps alive.
    unsafe {
        if LLVMGetDiagInfoSeverity(diagnostic) == LLVMDiagnosticSeverity::LLVMDSError {
            let errors = &*errors.cast::<RefCell<Vec<String>>>();
            errors.borrow_mut().push(take_message(LLVMGetDiagInfoDescription(diagnostic)));
        }
    }
}

pub(crate) struct Module {
    raw: LLVMModuleRef,
    context: Context,
}

impl Module {
    /// # Safety
    ///
    /// `create` must give null, or a new module in the context that it is passed.
    pub(crate) unsafe fn new(create: impl FnOnce(LLVMContextRef) -> LLVMModuleRef) -> Option<Self> {
        // SAFETY: the list of errors is dropped after the context that points to it.
        let context = unsafe {
            let context = Context { raw: LLVMContextCreate(), errors: Rc::default() };
            let errors = Rc::as_ptr(&context.errors).cast_mut().cast();
            LLVMContextSetDiagnosticHandler(context.raw, Some(collect_error), errors);
            context
        };
        let raw = create(context.raw);
        (!raw.is_null()).then_some(Self { raw, context })
    }

    pub(crate) fn from_bitcode(bitcode: &[u8]) -> Result<Self, Error> {
        // SAFETY: the buffer borrows the slice, and is freed once all of it has been read. A failure gives null.
        let module = unsafe {
            Module::new(|context| {
                let buffer = LLVMCreateMemoryBufferWithMemoryRange(
                    bitcode.as_ptr().cast(),
                    bitcode.len(),
                    c"program".as_ptr(),
                    0,
                );
                let mut raw = std::ptr::null_mut();
                LLVMParseBitcodeInContext2(context, buffer, &mut raw);
                LLVMDisposeMemoryBuffer(buffer);
                raw
            })
        };
        module.ok_or_else(|| Error::CodeGeneration("it cannot read its own bitcode".into()))
    }

    pub(crate) fn to_bitcode(&self) -> Vec<u8> {
        // SAFETY: the module is live, and the buffer is ours to free.
        unsafe { take_buffer(LLVMWriteBitcodeToMemoryBuffer(self.raw)) }
    }

    pub(crate) fn raw(&self) -> LLVMModuleRef {
        self.raw
    }

    pub(crate) fn context(&self) -> LLVMContextRef {
        self.context.raw
    }

    /// Fails if LLVM has reported errors.
    pub(crate) fn take_errors(&self) -> Result<(), Error> {
        let errors = self.context.errors.take();
        if errors.is_empty() {
            Ok(())
        } else {
            Err(Error::CodeGeneration(errors.join("\n").trim_end().into()))
        }
    }

    pub(crate) fn to_text(&self) -> String {
        // SAFETY: the module is live, and the text is ours to free.
        unsafe { take_message(LLVMPrintModuleToString(self.raw)) }
    }

    pub(crate) fn functions(&self) -> Vec<Symbol<'_>> {
        self.list(LLVMGetFirstFunction, LLVMGetNextFunction)
    }

    pub(crate) fn variables(&self) -> Vec<Symbol<'_>> {
        self.list(LLVMGetFirstGlobal, LLVMGetNextGlobal)
    }

    pub(crate) fn symbols(&self) -> Vec<Symbol<'_>> {
        [self.functions(), self.variables(), self.list(LLVMGetFirstGlobalAlias, LLVMGetNextGlobalAlias)]
            .concat()
    }

    /// The function or variable called `name`.
    pub(crate) fn symbol(&self, name: &str) -> Option<Symbol<'_>> {
        let (start, length) = (name.as_ptr().cast(), name.len());
        // SAFETY: the module is live, and the name comes with its length.
        let found = unsafe {
            [
                LLVMGetNamedFunctionWithLength(self.raw, start, length),
                LLVMGetNamedGlobalWithLength(self.raw, start, length),
            ]
        };
        found.into_iter().find_map(NonNull::new).map(|value| Symbol(value, PhantomData))
    }

    fn list(
        &self,
        first: unsafe extern "C" fn(LLVMModuleRef) -> LLVMValueRef,
        next: unsafe extern "C" fn(LLVMValueRef) -> LLVMValueRef,
    ) -> Vec<Symbol<'_>> {
        // SAFETY: `first` and `next` walk one of the live module's lists.
        let values =
            unsafe { iter::successors(NonNull::new(first(self.raw)), |at| NonNull::new(next(at.as_ptr()))) };
        values.map(|value| Symbol(value, PhantomData)).collect()
    }

    /// Adds an attribute that LLVM knows by name; `value` is 0 for those that take none.
    pub(crate) fn add_attribute(&self, function: Symbol, place: Place, name: &str, value: u64) {
        // SAFETY: the name comes with its length, and the function is this module's.
        unsafe {
            let kind = LLVMGetEnumAttributeKindForName(name.as_ptr().cast(), name.len());
            assert_ne!(kind, 0, "LLVM has no attribute `{name}`");
            let attribute = LLVMCreateEnumAttribute(self.context(), kind, value);
            LLVMAddAttributeAtIndex(function.raw(), place.index(), attribute);
        }
    }

    pub(crate) fn add_string_attribute(&self, function: Symbol, key: &str, value: &str) {
        let (key_length, value_length) = (key.len() as u32, value.len() as u32);
        let (key, value) = (key.as_ptr().cast(), value.as_ptr().cast());
        // SAFETY: both strings come with their lengths, and the function is this module's.
        unsafe {
            let attribute = LLVMCreateStringAttribute(self.context(), key, key_length, value, value_length);
            LLVMAddAttributeAtIndex(function.raw(), Place::Function.index(), attribute);
        }
    }
}

/// What an attribute describes.
#[derive(Clone, Copy)]
pub(crate) enum Place {
    Function,
    Result,
    Parameter(usize),
}

impl Place {
    fn index(self) -> u32 {
        match self {
            Self::Function => llvm_sys::LLVMAttributeFunctionIndex,
            Self::Result => llvm_sys::LLVMAttributeReturnIndex,
            Self::Parameter(index) => index as u32 + 1,
        }
    }
}

/// A function, variable or alias of a module. Optimisation deletes symbols, so it borrows the module mutably.
#[derive(Clone, Copy)]
pub(crate) struct Symbol<'module>(NonNull<LLVMValue>, PhantomData<&'module Module>);

impl Symbol<'_> {
    /// # Safety
    ///
    /// `value` must be a global value of a module that outlives the result.
    pub(crate) unsafe fn from_raw(value: LLVMValueRef) -> Self {
        Symbol(NonNull::new(value).expect("a global value is not null"), PhantomData)
    }

    pub(crate) fn raw(self) -> LLVMValueRef {
        self.0.as_ptr()
    }

    pub(crate) fn name(self) -> String {
        let mut length = 0;
        // SAFETY: the symbol is live, and LLVM gives a name's start and its length.
        let bytes = unsafe {
            let start = LLVMGetValueName2(self.raw(), &mut length);
            if length == 0 { &[] } else { std::slice::from_raw_parts(start.cast(), length) }
        };
        String::from_utf8_lossy(bytes).into_owned()
    }

    /// LLVM adds a suffix if the name is taken.
    pub(crate) fn rename(self, name: &str) {
        // SAFETY: the symbol is live, and the name comes with its length.
        unsafe { LLVMSetValueName2(self.raw(), name.as_ptr().cast(), name.len()) }
    }

    /// The value of a function's string attribute.
    pub(crate) fn string_attribute(self, key: &str) -> Option<String> {
        let (place, mut length) = (Place::Function.index(), 0);
        // SAFETY: the symbol is a live function, and both strings come with their lengths.
        let bytes = unsafe {
            let found =
                LLVMGetStringAttributeAtIndex(self.raw(), place, key.as_ptr().cast(), key.len() as u32);
            let start = LLVMGetStringAttributeValue(NonNull::new(found)?.as_ptr(), &mut length);
            std::slice::from_raw_parts(Some(start).filter(|_| length > 0)?.cast(), length as usize)
        };
        Some(String::from_utf8_lossy(bytes).into_owned())
    }

    pub(crate) fn is_defined(self) -> bool {
        // SAFETY: the symbol is a live global value.
        unsafe { LLVMIsDeclaration(self.raw()) == 0 }
    }

    pub(crate) fn is_used(self) -> bool {
        // SAFETY: the symbol is live.
        unsafe { !LLVMGetFirstUse(self.raw()).is_null() }
    }

    /// The function's or the contents' type, as LLVM spells it: `i32 (ptr, i64)`, say.
    pub(crate) fn type_text(self) -> String {
        // SAFETY: the symbol is a live global value, and the text is ours to free.
        unsafe { take_message(LLVMPrintTypeToString(LLVMGlobalGetValueType(self.raw()))) }
    }

    /// Fails unless this has the `expected` type, which is that of the runtime function `name`.
    pub(crate) fn check_type(self, name: &str, expected: String) -> Result<(), Error> {
        match self.type_text() {
            found if found == expected => Ok(()),
            found => Err(Error::WrongRuntimeSignature { name: name.to_owned(), expected, found }),
        }
    }
}

/// Copies and frees a message.
///
/// # Safety
///
/// `message` must be a C string that LLVM handed over for `LLVMDisposeMessage`.
pub(crate) unsafe fn take_message(message: *mut c_char) -> String {
    // SAFETY: the caller's promise.
    unsafe {
        let text = CStr::from_ptr(message).to_string_lossy().into_owned();
        LLVMDisposeMessage(message);
        text
    }
}

/// Copies and frees a buffer.
///
/// # Safety
///
/// LLVM must have handed it over.
pub(crate) unsafe fn take_buffer(buffer: LLVMMemoryBufferRef) -> Vec<u8> {
    // SAFETY: the caller's promise.
    unsafe {
        let bytes =
            std::slice::from_raw_parts(LLVMGetBufferStart(buffer).cast(), LLVMGetBufferSize(buffer)).to_vec();
        LLVMDisposeMemoryBuffer(buffer);
        bytes
    }
}

/// Consumes the result of an LLVM call.
///
/// # Safety
///
/// `error` must be null, or an error that has not been consumed.
pub(crate) unsafe fn check(error: LLVMErrorRef) -> Result<(), Error> {
    if error.is_null() {
        return Ok(());
    }
    // SAFETY: the caller's promise; the message is freed once it is copied.
    unsafe {
        let message = LLVMGetErrorMessage(error);
        let text = CStr::from_ptr(message).to_string_lossy().into_owned();
        LLVMDisposeErrorMessage(message);
        Err(Error::CodeGeneration(text))
    }
}
