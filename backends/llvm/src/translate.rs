//! From MLIR text in the `llvm` dialect to an LLVM module.

use std::sync::mpsc;

use melior::Context;
use melior::diagnostic::DiagnosticSeverity;
use melior::ir::attribute::StringAttribute;
use melior::ir::operation::OperationMutLike;

use crate::Error;
use crate::module::Module;
use crate::target::Target;

pub(crate) fn translate(text: &str, target: &Target) -> Result<Module, Error> {
    if let Some(offset) = text.find('\0') {
        let line = text[..offset].matches('\n').count() + 1;
        return Err(Error::InvalidModule(format!("line {line} holds a NUL byte; in a string, write `\\00`")));
    }
    let context = Context::new_with_threading(false);
    melior::utility::register_all_llvm_translations(&context);
    let (sender, errors) = mpsc::channel();
    context.attach_diagnostic_handler(move |diagnostic| {
        if matches!(diagnostic.severity(), DiagnosticSeverity::Error) {
            sender.send(format!("{}: {diagnostic}", diagnostic.location())).ok();
        }
        true
    });
    let refusal = || match errors.try_iter().collect::<Vec<_>>().join("\n") {
        messages if messages.is_empty() => {
            Error::InvalidModule("it does not translate to valid LLVM IR".into())
        }
        messages => Error::InvalidModule(messages),
    };
    let mut source = melior::ir::Module::parse(&context, text).ok_or_else(refusal)?;
    // Translation already folds addresses and picks alignments, so it has to know the layout.
    for (name, value) in [("llvm.data_layout", target.data_layout()), ("llvm.target_triple", target.triple())]
    {
        source.as_operation_mut().set_attribute(name, StringAttribute::new(&context, &value).into());
    }
    let operation = source.as_operation().to_raw();
    // SAFETY: the operation is a verified module, and translation gives null or a new module in that context.
    unsafe { Module::new(|llvm| mlir_sys::mlirTranslateModuleToLLVMIR(operation, llvm.cast()).cast()) }
        .ok_or_else(refusal)
}
