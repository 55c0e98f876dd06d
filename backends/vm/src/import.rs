//! Functions that the VM does not run itself: the runtime's, and plugins'.

use std::panic::{AssertUnwindSafe, catch_unwind};
use terrace_dialects::vm;
use terrace_ir::{Body, Context, Diagnostic, Type};
use terrace_pipeline::{RuntimeFunction, Scalar};
use terrace_runtime::Kind;

pub(crate) enum Import {
    Runtime(&'static terrace_runtime::Function),
    Plugin(RuntimeFunction),
}

fn runtime_type(kind: Kind) -> Type {
    match kind {
        Kind::I32 => Type::I32,
        Kind::I64 => Type::I64,
        Kind::F64 => Type::F64,
        Kind::Str | Kind::Pointer => Type::INDEX,
    }
}

fn plugin_type(scalar: Scalar, cx: &Context) -> Type {
    match scalar {
        Scalar::Signed(bits) | Scalar::Unsigned(bits) => Type::integer(cx, bits),
        Scalar::Float(32) => Type::F32,
        Scalar::Float(_) => Type::F64,
    }
}

impl Import {
    /// The function that `op` declares, if there is one of its name.
    pub(crate) fn resolve(
        op: vm::Import,
        module: &Body,
        plugins: &[RuntimeFunction],
    ) -> Result<Option<Import>, Diagnostic> {
        let name = op.sym_name(module).text(module);
        let (import, inputs, result): (_, Vec<Type>, _) = if let Some(function) =
            terrace_runtime::function(name)
        {
            let inputs = function.parameters.iter().map(|parameter| runtime_type(parameter.1)).collect();
            (Import::Runtime(function), inputs, function.result.map(runtime_type))
        } else if let Some(function) = plugins.iter().find(|function| function.name() == name) {
            let inputs = function.parameters().iter().map(|&scalar| plugin_type(scalar, module)).collect();
            (
                Import::Plugin(function.clone()),
                inputs,
                function.result().map(|scalar| plugin_type(scalar, module)),
            )
        } else {
            return Ok(None);
        };
        let (expected, found) =
            (Type::function(module, &inputs, result.as_slice()), op.function_type(module));
        if expected == found {
            return Ok(Some(import));
        }
        let [expected, found] = [expected, found].map(|ty| ty.display(module).replace("index", "ptr"));
        Err(Diagnostic::error(
            op.location(module),
            format!("the function `{name}` has type `{expected}`, but is declared as `{found}`"),
        ))
    }

    /// Returns the result as a register holds it, or nothing if a plugin's function panicked.
    ///
    /// # Safety
    ///
    /// The `arguments` must be what the function asks for, and the machine must be the runtime's host.
    #[inline]
    pub(crate) unsafe fn call(&self, arguments: &[u64]) -> Option<i64> {
        match self {
            // SAFETY: the caller's promise.
            Import::Runtime(function) => Some(unsafe { (function.call)(arguments) } as i64),
            Import::Plugin(function) => {
                let word = catch_unwind(AssertUnwindSafe(|| function.call(arguments))).ok()? as i64;
                Some(match function.result() {
                    Some(Scalar::Unsigned(1)) => word & 1,
                    Some(Scalar::Signed(bits) | Scalar::Unsigned(bits) | Scalar::Float(bits)) => {
                        word << (64 - bits) >> (64 - bits)
                    }
                    None => 0,
                })
            }
        }
    }
}
