//! Functions that the VM does not run itself: the runtime's, plugins', C's, and those that lead to a host.

use crate::c;
use crate::embed::Service;
use crate::machine::Machine;
use crate::stop::{Halt, Stop};
use terrace_dialects::{mem, vm};
use terrace_ir::{Body, Context, Diagnostic, Type};
use terrace_pipeline::{RuntimeFunction, Scalar};
use terrace_runtime::Kind;

pub(crate) enum Import {
    Runtime(&'static terrace_runtime::Function),
    Plugin(RuntimeFunction),
    Host(Service),
    C(c::Function),
    /// One that cannot be had, and that the program never names.
    Unused,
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
        Scalar::Float(32) => Type::F32,
        Scalar::Float(_) => Type::F64,
        _ => Type::integer(cx, scalar.width()),
    }
}

/// What the function that `op` declares is called outside the module.
pub(crate) fn outside_name(op: vm::Import, module: &Body) -> &str {
    op.attr(module, mem::SYMBOL)
        .and_then(|name| name.as_str(module))
        .unwrap_or(op.sym_name(module).text(module))
}

impl Import {
    /// The C function at `address`, or at the first argument, with the type that `op` declares.
    pub(crate) fn of_c(op: vm::Import, module: &Body, address: Option<usize>) -> Result<Import, String> {
        let fixed = op.attr(module, mem::FIXED).and_then(|count| count.as_integer(module)?.try_into().ok());
        c::Function::new(address, op.function_type(module), fixed, module).map(Import::C)
    }

    /// The function that `op` declares, if the runtime or a plugin has one of its name.
    pub(crate) fn resolve(
        op: vm::Import,
        module: &Body,
        plugins: &[RuntimeFunction],
    ) -> Result<Option<Import>, Diagnostic> {
        let name = outside_name(op, module);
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

    /// Returns the address of the results, as registers hold them.
    ///
    /// # Safety
    ///
    /// The `count` words at `words` must be the arguments that the function asks for, and the last on the
    /// machine's stack. The machine must be the runtime's host.
    #[inline(never)]
    pub(crate) unsafe fn call(
        &self,
        machine: &Machine,
        words: *mut i64,
        count: usize,
    ) -> Result<*const i64, Halt> {
        // SAFETY: the caller's promises. The stack has a margin, so there is room for a result.
        unsafe {
            let arguments = std::slice::from_raw_parts(words.cast(), count);
            *words = match self {
                Import::Runtime(function) => (function.call)(arguments) as i64,
                Import::C(function) => return function.call(machine, words),
                Import::Unused => return Err(machine.halt(Stop::Unreachable)),
                Import::Host(service) => service.call(machine, arguments)?,
                Import::Plugin(function) => {
                    // It may print by other means.
                    machine.flush();
                    in_register(machine.guarded(|| function.call(arguments))? as i64, function.result())
                }
            };
        }
        machine.go_on().map(|()| words.cast_const())
    }
}

fn in_register(word: i64, scalar: Option<Scalar>) -> i64 {
    match scalar {
        Some(Scalar::Unsigned(1)) => word & 1,
        Some(scalar) => word << (64 - scalar.width()) >> (64 - scalar.width()),
        None => 0,
    }
}
