//! The machine that code is made for: LLVM's optimiser and code generator.

use std::ffi::CString;
use std::ptr;
use std::sync::Once;

use llvm_sys::target::*;
use llvm_sys::target_machine::*;
use llvm_sys::transforms::pass_builder::*;
use terrace_pipeline::OptLevel;

use crate::Error;
use crate::module::{Module, check, take_buffer, take_message};
use crate::translate::translate;
use crate::upstream;

#[derive(Clone)]
pub(crate) enum Processor {
    /// This machine's, with all its extensions.
    Host,
    /// Any of this architecture.
    Generic,
    /// One that LLVM knows by this name.
    Named(CString),
}

impl Processor {
    pub(crate) fn named(name: &str) -> Result<Processor, Error> {
        let unknown = || Error::UnknownProcessor(name.into());
        let processor = match name {
            "native" => return Ok(Processor::Host),
            "generic" => return Ok(Processor::Generic),
            "" => return Err(unknown()),
            _ => Processor::Named(CString::new(name).map_err(|_| unknown())?),
        };
        // LLVM tells only by a warning or a fatal error, the second once it has a function to compile.
        let is_silent = upstream::is_silent(|| {
            let Ok(target) = Target::new(OptLevel::O0, &processor) else { return };
            let module = translate("llvm.func @probe() { llvm.return }", &target);
            _ = module.and_then(|mut module| target.emit(&mut module, LLVMCodeGenFileType::LLVMObjectFile));
        });
        let is_silent = is_silent.map_err(|error| Error::CodeGeneration(error.to_string()))?;
        if is_silent { Ok(processor) } else { Err(unknown()) }
    }
}

pub(crate) struct Target {
    machine: LLVMTargetMachineRef,
    level: OptLevel,
}

impl Target {
    pub(crate) fn new(level: OptLevel, processor: &Processor) -> Result<Self, Error> {
        static INITIALIZE: Once = Once::new();
        // SAFETY: these only fill LLVM's registry, before anything reads it. A failure shows in the look-up below.
        INITIALIZE.call_once(|| unsafe {
            LLVM_InitializeNativeTarget();
            LLVM_InitializeNativeAsmPrinter();
            LLVM_InitializeNativeAsmParser();
        });
        let effort = match level {
            OptLevel::O0 => LLVMCodeGenOptLevel::LLVMCodeGenLevelNone,
            OptLevel::O1 => LLVMCodeGenOptLevel::LLVMCodeGenLevelLess,
            _ => LLVMCodeGenOptLevel::LLVMCodeGenLevelDefault,
        };
        // SAFETY: LLVM hands over the three strings and any message, and copies the strings that it is given.
        unsafe {
            let own = |message| CString::new(take_message(message)).unwrap_or_default();
            let triple = own(LLVMGetDefaultTargetTriple());
            let (name, features) = match processor {
                Processor::Host => (own(LLVMGetHostCPUName()), own(LLVMGetHostCPUFeatures())),
                Processor::Named(name) => (name.clone(), CString::default()),
                Processor::Generic if cfg!(target_arch = "x86_64") => (c"x86-64".into(), CString::default()),
                Processor::Generic => (c"generic".into(), CString::default()),
            };
            let (mut target, mut message) = (ptr::null_mut(), ptr::null_mut());
            if LLVMGetTargetFromTriple(triple.as_ptr(), &mut target, &mut message) != 0 {
                return Err(Error::CodeGeneration(take_message(message)));
            }
            let machine = LLVMCreateTargetMachine(
                target,
                triple.as_ptr(),
                name.as_ptr(),
                features.as_ptr(),
                effort,
                LLVMRelocMode::LLVMRelocPIC,
                LLVMCodeModel::LLVMCodeModelSmall,
            );
            Ok(Self { machine, level })
        }
    }

    pub(crate) fn triple(&self) -> String {
        // SAFETY: the machine is live, and the text is ours to free.
        unsafe { take_message(LLVMGetTargetMachineTriple(self.machine)) }
    }

    pub(crate) fn data_layout(&self) -> String {
        // SAFETY: the machine is live, and the layout and its text are ours to free.
        unsafe {
            let layout = LLVMCreateTargetDataLayout(self.machine);
            let text = take_message(LLVMCopyStringRepOfTargetData(layout));
            LLVMDisposeTargetData(layout);
            text
        }
    }

    pub(crate) fn optimize(&self, module: &mut Module) -> Result<(), Error> {
        let pipeline = match self.level {
            OptLevel::O0 => c"default<O0>,globaldce",
            OptLevel::O1 => c"globaldce,default<O1>",
            _ => c"globaldce,default<O2>",
        };
        // SAFETY: the module and the machine are live, and the options are freed after their last use.
        unsafe {
            let options = LLVMCreatePassBuilderOptions();

            LLVMPassBuilderOptionsSetSLPVectorization(options, (self.level == OptLevel::O2).into());
            let result = check(LLVMRunPasses(module.raw(), pipeline.as_ptr(), self.machine, options));
            LLVMDisposePassBuilderOptions(options);
            result
        }
    }

    pub(crate) fn emit(&self, module: &mut Module, kind: LLVMCodeGenFileType) -> Result<Vec<u8>, Error> {
        let (mut message, mut buffer) = (ptr::null_mut(), ptr::null_mut());
        // SAFETY: the module and the machine are live; LLVM hands over either a message or a buffer.
        unsafe {
            if LLVMTargetMachineEmitToMemoryBuffer(
                self.machine,
                module.raw(),
                kind,
                &mut message,
                &mut buffer,
            ) != 0
            {
                return Err(Error::CodeGeneration(take_message(message)));
            }
            Ok(take_buffer(buffer))
        }
    }
}

impl Drop for Target {
    fn drop(&mut self) {
        // SAFETY: the machine is ours.
        unsafe { LLVMDisposeTargetMachine(self.machine) }
    }
}
