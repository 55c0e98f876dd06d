//! A module as a program: its functions numbered and encoded, and its globals laid out.

use crate::c::{self, Libraries};
use crate::encode::{self, Code, Encoded};
use crate::heap::Zeroed;
use crate::import::{self, Import};
use rustc_hash::{FxHashMap, FxHashSet};
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};
use terrace_dialects::{mem, vm};
use terrace_ir::{Body, Diagnostic, Diagnostics, Module, Symbol};
use terrace_pipeline::RuntimeFunction;

pub(crate) enum Function {
    Code(Code),
    Import(Import),
}

pub(crate) struct Program {
    /// No other program of the process has had this number.
    #[cfg_attr(not(feature = "c"), expect(dead_code))]
    pub(crate) identity: u64,
    /// A function's address is that of its entry here, so this never grows.
    pub(crate) functions: Vec<Function>,
    pub(crate) code: Encoded,
    numbers: FxHashMap<Symbol, usize>,
    /// The addresses of the globals that may hold references.
    pub(crate) roots: Range<usize>,
    _globals: Zeroed,
}

/// What the symbols of a module stand for.
#[derive(Default)]
pub(crate) struct Symbols {
    /// The number of each function. The imports come first.
    pub(crate) functions: FxHashMap<Symbol, usize>,
    pub(crate) imports: usize,
    pub(crate) addresses: FxHashMap<Symbol, usize>,
}

impl Program {
    /// `provided` gives the imports that are a host's. All that are not the runtime's or a plugin's either are C's.
    pub(crate) fn new(
        module: &Module,
        plugins: &[RuntimeFunction],
        libraries: &Libraries,
        provided: fn(&str) -> Option<Import>,
    ) -> Result<Program, Diagnostics> {
        static PROGRAMS: AtomicU64 = AtomicU64::new(0);
        let identity = PROGRAMS.fetch_add(1, Ordering::Relaxed);
        let imports: Vec<vm::Import> = module.top_level_of().collect();
        let defined: Vec<vm::Func> = module.top_level_of().collect();
        let (mut functions, mut symbols) =
            (Vec::<Function>::with_capacity(imports.len() + defined.len()), Symbols::default());
        let names =
            imports.iter().map(|op| op.sym_name(module)).chain(defined.iter().map(|op| op.sym_name(module)));
        for (index, symbol) in names.enumerate() {
            symbols.functions.insert(symbol, index);
            symbols.addresses.insert(symbol, functions.as_ptr().wrapping_add(index).expose_provenance());
        }
        symbols.imports = imports.len();
        let exports = add_entries(module, identity, &mut symbols)?;
        let mut missing = Vec::new();
        for op in imports {
            let name = import::outside_name(op, module);
            let own = exports.get(name).copied();
            let known = if own.is_some() { None } else { Import::resolve(op, module, plugins)? };
            let found = match known.or_else(|| provided(op.sym_name(module).text(module))) {
                Some(known) => Ok(known),
                None if op.indirect(module) => Import::of_c(op, module, None),
                None => match own.or_else(|| libraries.address(name)) {
                    Some(address) => Import::of_c(op, module, Some(address)),
                    None => Err(c::missing_symbol(name)),
                },
            };
            let found = found.map_err(|reason| missing.push((op, reason)));
            functions.push(Function::Import(found.unwrap_or(Import::Unused)));
        }
        refuse_if_used(module, missing)?;
        shorten_entries(module, &functions, &mut symbols);
        let (globals, roots) = lay_out_globals(module, &mut symbols)?;
        let (code, codes) = encode::module(&defined, module, &symbols)?;
        functions.extend(codes.into_iter().map(Function::Code));
        Ok(Program { identity, functions, code, numbers: symbols.functions, roots, _globals: globals })
    }

    /// The code of a `vm.func` of the module.
    pub(crate) fn function(&self, symbol: Symbol) -> &Code {
        match &self.functions[self.numbers[&symbol]] {
            Function::Code(code) => code,
            Function::Import(_) => unreachable!("only a function with a body is asked for"),
        }
    }
}

/// Gives each `vm.entry` its address, and returns those of the exports among them by name.
fn add_entries<'m>(
    module: &'m Body,
    program: u64,
    symbols: &mut Symbols,
) -> Result<FxHashMap<&'m str, usize>, Diagnostic> {
    let mut exports = FxHashMap::default();
    for op in module.top_level_of::<vm::Entry>() {
        let address =
            c::entry(program, symbols.addresses[&op.target(module)], op.function_type(module), module);
        let address = address.map_err(|reason| Diagnostic::error(op.location(module), reason))?;
        symbols.addresses.insert(op.sym_name(module), address);
        exports.extend(op.attr(module, mem::EXPORT).and_then(|name| Some((name.as_str(module)?, address))));
    }
    Ok(exports)
}

/// C can call a function of its own without the VM, and so from any thread.
fn shorten_entries(module: &Body, imports: &[Function], symbols: &mut Symbols) {
    for op in module.top_level_of::<vm::Entry>() {
        if let Some(Function::Import(Import::C(function))) =
            imports.get(symbols.functions[&op.target(module)])
        {
            symbols.addresses.extend(function.address().map(|address| (op.sym_name(module), address)));
        }
    }
}

/// An error for each of the `missing` imports that the module names.
fn refuse_if_used(module: &Body, missing: Vec<(vm::Import, String)>) -> Result<(), Diagnostics> {
    let mut used = FxHashSet::default();
    if !missing.is_empty() {
        module.walk_nested(|op, body| {
            used.extend(op.view::<vm::Call>(body).map(|call| call.callee(body)));
            used.extend(op.view::<vm::Address>(body).map(|address| address.target(body)));
            used.extend(op.view::<vm::Entry>(body).map(|entry| entry.target(body)));
            used.extend(op.view::<vm::Global>(body).into_iter().flat_map(|global| global.targets(body)));
        });
    }
    let missing = missing.into_iter().filter(|(op, _)| used.contains(&op.sym_name(module)));
    Diagnostics(missing.map(|(op, reason)| Diagnostic::error(op.location(module), reason)).collect())
        .into_result()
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
        // SAFETY: the global lies in `memory`, to which nothing else refers yet.
        let bytes = unsafe { std::slice::from_raw_parts_mut(start, size(&op)) };
        let data = op.data(module).and_then(|data| data.as_bytes(module)).unwrap_or_default();
        bytes[..data.len()].copy_from_slice(data);
        for (offset, target) in op.offsets(module).into_iter().zip(op.targets(module)) {
            let address = symbols.addresses[&target].to_ne_bytes();
            bytes[offset as usize..][..address.len()].copy_from_slice(&address);
        }
    }
    Ok((memory, roots))
}
