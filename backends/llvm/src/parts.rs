//! Cuts a large program into parts, which LLVM can optimise and compile at the same time.
//!
//! The cuts depend on the program alone, so the output is the same on any number of cores. The first part defines
//! all variables. A small function is copied to each part that calls it, where it can still be inlined.

use std::collections::HashMap;
use std::{iter, ptr};

use llvm_sys::core::*;
use llvm_sys::prelude::*;
use llvm_sys::{LLVMAttributeFunctionIndex, LLVMLinkage, LLVMVisibility};

use crate::Error;
use crate::module::{Module, Symbol};

/// The fewest instructions in a part. A smaller one gains less than it costs to make.
const LEAST_PART: usize = 10_000;

/// Each part reads the whole program first.
const MAX_PARTS: usize = 16;

/// The most instructions in a function that is copied.
const MAX_COPIED: usize = 60;

pub(crate) struct Parts {
    bitcode: Vec<u8>,
    /// For each function of the module, the part that defines it for the others, if any does.
    owners: Vec<Option<usize>>,
    pub(crate) count: usize,
}

impl Parts {
    /// Gives names to what the parts of a whole program will share. Objects that are to be loaded one by one may
    /// lie far apart, so only for a linker are those names hidden.
    pub(crate) fn of(module: &Module, is_for_linker: bool) -> Option<Parts> {
        let functions = module.functions();
        let sizes: Vec<usize> = functions.iter().map(|&function| size(function)).collect();
        let total: usize = sizes.iter().sum();
        let count = (total / LEAST_PART).min(MAX_PARTS);
        (count > 1 && can_be_cut(module)).then_some(())?;
        let (mut homes, mut before) = (HashMap::new(), 0);
        for (&function, &size) in functions.iter().zip(&sizes) {
            let is_copied =
                size <= MAX_COPIED && is_local(function) && callers(function).all(|at| at.is_some());
            homes.extend((size > 0 && !is_copied).then_some((function.raw(), before * count / total)));
            before += size;
        }
        let owner = |&function: &Symbol| {
            let home = homes.get(&function.raw())?;
            let stays_home =
                callers(function).all(|caller| caller.and_then(|at| homes.get(&at)) == Some(home));
            (!is_local(function) || !stays_home).then_some(*home)
        };
        let owners: Vec<Option<usize>> = functions.iter().map(owner).collect();
        let shared = functions.iter().zip(&owners).filter_map(|(&function, owner)| owner.and(Some(function)));
        for symbol in shared.chain(module.variables()).filter(|&symbol| is_local(symbol)) {
            share(symbol, is_for_linker);
        }
        Some(Parts { bitcode: module.to_bitcode(), owners, count })
    }

    /// The part numbered `part`, in a context of its own. It has functions that nothing in it uses.
    pub(crate) fn module(&self, part: usize) -> Result<Module, Error> {
        let module = Module::from_bitcode(&self.bitcode)?;
        for (function, owner) in module.functions().into_iter().zip(&self.owners) {
            if owner.is_some_and(|owner| owner != part) {
                // SAFETY: the function is the module's, and is not used again.
                unsafe { declare_function(&module, function) };
            }
        }
        for variable in module.variables().into_iter().filter(|variable| part > 0 && variable.is_defined()) {
            // SAFETY: as above.
            unsafe { declare_variable(&module, variable) };
        }
        Ok(module)
    }
}

/// Aliases, assembly and LLVM's own lists all tie definitions together in ways that are not followed here.
fn can_be_cut(module: &Module) -> bool {
    let mut assembly_length = 0;
    // SAFETY: the module is live.
    let has_ties = unsafe {
        LLVMGetModuleInlineAsm(module.raw(), &mut assembly_length);
        !LLVMGetFirstGlobalAlias(module.raw()).is_null() || !LLVMGetFirstGlobalIFunc(module.raw()).is_null()
    };
    !has_ties
        && assembly_length == 0
        && module.variables().iter().all(|each| !each.name().starts_with("llvm."))
}

/// `first`, and each that `next` leads to, until one is null.
///
/// # Safety
///
/// The list must stay as it is while it is walked.
unsafe fn list<T>(
    first: *mut T,
    next: unsafe extern "C" fn(*mut T) -> *mut T,
) -> impl Iterator<Item = *mut T> {
    let present = |pointer: *mut T| (!pointer.is_null()).then_some(pointer);
    // SAFETY: the caller's promise.
    iter::successors(present(first), move |&at| present(unsafe { next(at) }))
}

fn size(function: Symbol) -> usize {
    // SAFETY: the function is live, and nothing changes it.
    unsafe {
        let blocks = list(LLVMGetFirstBasicBlock(function.raw()), LLVMGetNextBasicBlock);
        blocks.map(|block| list(LLVMGetFirstInstruction(block), LLVMGetNextInstruction).count()).sum()
    }
}

/// For each use of `function`, the function that it is in, if it is a direct call.
fn callers(function: Symbol) -> impl Iterator<Item = Option<LLVMValueRef>> {
    // SAFETY: the function is live, and each question is put only to the kind of value that it suits.
    unsafe {
        list(LLVMGetFirstUse(function.raw()), LLVMGetNextUse).map(|used| {
            let user = LLVMGetUser(used);
            let is_callee = !LLVMIsACallInst(user).is_null()
                && LLVMGetOperandUse(user, LLVMGetNumOperands(user) as u32 - 1) == used;
            is_callee.then(|| LLVMGetBasicBlockParent(LLVMGetInstructionParent(user)))
        })
    }
}

fn is_local(symbol: Symbol) -> bool {
    // SAFETY: the symbol is a live global value.
    let linkage = unsafe { LLVMGetLinkage(symbol.raw()) };
    matches!(linkage, LLVMLinkage::LLVMInternalLinkage | LLVMLinkage::LLVMPrivateLinkage)
}

fn share(symbol: Symbol, is_hidden: bool) {
    // No name of C's has a dot.
    symbol.rename(&format!("{}.shared", symbol.name()));
    // SAFETY: the symbol is a live definition.
    unsafe {
        LLVMSetLinkage(symbol.raw(), LLVMLinkage::LLVMExternalLinkage);
        if is_hidden {
            LLVMSetVisibility(symbol.raw(), LLVMVisibility::LLVMHiddenVisibility);
        }
    }
}

/// Gives `new` the uses and the name of `old`. A symbol that was once local would still be taken to lie near.
///
/// # Safety
///
/// Both must be global values of one module.
unsafe fn take_over(new: LLVMValueRef, old: Symbol) {
    let name = old.name();
    old.rename("");
    // SAFETY: the caller's promise, and the name comes with its length.
    unsafe {
        LLVMSetValueName2(new, name.as_ptr().cast(), name.len());
        LLVMSetVisibility(new, LLVMGetVisibility(old.raw()));
        LLVMReplaceAllUsesWith(old.raw(), new);
    }
}

/// # Safety
///
/// The function must be the module's, and is deleted.
unsafe fn declare_function(module: &Module, function: Symbol) {
    let old = function.raw();
    // SAFETY: the caller's promise, and each list of attributes has the length that LLVM gave.
    unsafe {
        let new = LLVMAddFunction(module.raw(), c"".as_ptr(), LLVMGlobalGetValueType(old));
        LLVMSetFunctionCallConv(new, LLVMGetFunctionCallConv(old));
        for place in (0..=LLVMCountParams(old)).chain([LLVMAttributeFunctionIndex]) {
            let mut attributes = vec![ptr::null_mut(); LLVMGetAttributeCountAtIndex(old, place) as usize];
            LLVMGetAttributesAtIndex(old, place, attributes.as_mut_ptr());
            attributes.into_iter().for_each(|attribute| LLVMAddAttributeAtIndex(new, place, attribute));
        }
        take_over(new, function);
        LLVMDeleteFunction(old);
    }
}

/// A constant keeps its value, for the optimiser to read.
///
/// # Safety
///
/// The variable must be a definition of the module, and is deleted.
unsafe fn declare_variable(module: &Module, variable: Symbol) {
    let old = variable.raw();
    // SAFETY: the caller's promise.
    unsafe {
        let (ty, space) = (LLVMGlobalGetValueType(old), LLVMGetPointerAddressSpace(LLVMTypeOf(old)));
        let new = LLVMAddGlobalInAddressSpace(module.raw(), ty, c"".as_ptr(), space);
        LLVMSetAlignment(new, LLVMGetAlignment(old));
        if LLVMIsGlobalConstant(old) != 0 {
            LLVMSetGlobalConstant(new, 1);
            LLVMSetInitializer(new, LLVMGetInitializer(old));
            LLVMSetLinkage(new, LLVMLinkage::LLVMAvailableExternallyLinkage);
        }
        take_over(new, variable);
        LLVMDeleteGlobal(old);
    }
}
