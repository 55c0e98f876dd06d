//! A module as a program: its functions numbered and encoded, and its globals laid out.

use crate::encode::{self, Code};
use crate::heap::Zeroed;
use crate::import::Import;
use rustc_hash::FxHashMap;
use std::ops::Range;
use terrace_dialects::vm;
use terrace_ir::{Body, Diagnostic, Diagnostics, Module, Op, Symbol};
use terrace_pipeline::RuntimeFunction;

pub(crate) enum Function {
    Code(Code),
    Import(Import),
}

pub(crate) struct Program {
    /// A function's address is that of its entry here, so this never grows.
    pub(crate) functions: Vec<Function>,
    numbers: FxHashMap<Symbol, usize>,
    /// The addresses of the globals that may hold references.
    pub(crate) roots: Range<usize>,
    _globals: Zeroed,
}

/// What the symbols of a module stand for.
#[derive(Default)]
pub(crate) struct Symbols {
    pub(crate) functions: FxHashMap<Symbol, usize>,
    pub(crate) addresses: FxHashMap<Symbol, usize>,
}

impl Symbols {
    /// Only an import can be missing from a module that has been verified.
    pub(crate) fn undefined(symbol: Symbol, user: Op, body: &Body) -> Diagnostic {
        let message = format!(
            "`{}` is used, but not defined by the program, the runtime or a plugin",
            symbol.text(body)
        );
        Diagnostic::error(user.location(body), message).with_help("the VM does not call the C library")
    }
}

impl Program {
    /// `provided` gives the imports that are neither the runtime's nor a plugin's.
    pub(crate) fn new(
        module: &Module,
        plugins: &[RuntimeFunction],
        provided: fn(&str) -> Option<Import>,
    ) -> Result<Program, Diagnostics> {
        let mut imports = Vec::new();
        for op in module.top_level_of::<vm::Import>() {
            let symbol = op.sym_name(module);
            let import = Import::resolve(op, module, plugins)?.or_else(|| provided(symbol.text(module)));
            imports.extend(import.map(|import| (symbol, import)));
        }
        let defined: Vec<vm::Func> = module.top_level_of().collect();
        let (mut functions, mut symbols) =
            (Vec::<Function>::with_capacity(imports.len() + defined.len()), Symbols::default());
        for (index, symbol) in imports
            .iter()
            .map(|import| import.0)
            .chain(defined.iter().map(|op| op.sym_name(module)))
            .enumerate()
        {
            symbols.functions.insert(symbol, index);
            symbols.addresses.insert(symbol, functions.as_ptr().wrapping_add(index).expose_provenance());
        }
        let (globals, roots) = lay_out_globals(module, &mut symbols)?;
        functions.extend(imports.into_iter().map(|import| Function::Import(import.1)));
        for op in defined {
            functions.push(Function::Code(encode::function(op, module, &symbols)?));
        }
        Ok(Program { functions, numbers: symbols.functions, roots, _globals: globals })
    }

    /// The code of a `vm.func` of the module.
    pub(crate) fn function(&self, symbol: Symbol) -> &Code {
        match &self.functions[self.numbers[&symbol]] {
            Function::Code(code) => code,
            Function::Import(_) => unreachable!("only a function with a body is asked for"),
        }
    }
}

/// Those that are scanned come first, so that they are one range of roots.
fn lay_out_globals(module: &Module, symbols: &mut Symbols) -> Result<(Zeroed, Range<usize>), Diagnostic> {
    let mut globals: Vec<vm::Global> = module.top_level_of().collect();
    globals.sort_by_key(|op| !op.scanned(module));
    let size = |op: &vm::Global| (op.size(module) as usize).max(1).next_multiple_of(16);
    let total = globals.iter().map(size).fold(16, usize::saturating_add);
    let too_large = || {
        Diagnostic::error(
            module.op().0.location(module.op().1),
            "there is no memory for the program's globals",
        )
    };
    let memory = Zeroed::new(total, 16).ok_or_else(too_large)?;
    let (mut next, mut roots) = (memory.start(), memory.start()..memory.start());
    for op in &globals {
        symbols.addresses.insert(op.sym_name(module), next);
        next += size(op);
        roots.end = if op.scanned(module) { next } else { roots.end };
    }
    for op in globals {
        let start = std::ptr::with_exposed_provenance_mut::<u8>(symbols.addresses[&op.sym_name(module)]);
        let data = op.data(module).and_then(|data| data.as_bytes(module)).unwrap_or_default();
        // SAFETY: the verifier has checked that the data fits the global, which lies in `memory`.
        unsafe { start.copy_from_nonoverlapping(data.as_ptr(), data.len()) };
        for (offset, target) in op.offsets(module).into_iter().zip(op.targets(module)) {
            let address =
                *symbols.addresses.get(&target).ok_or_else(|| Symbols::undefined(target, *op, module))?;
            // SAFETY: it has checked the same of each offset.
            unsafe { start.add(offset as usize).cast::<usize>().write_unaligned(address) };
        }
    }
    Ok((memory, roots))
}
