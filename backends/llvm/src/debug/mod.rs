//! Debug information, as the locations from which MLIR makes LLVM's: which functions are described, and where
//! each of their ops is.
//!
//! Code with no file on disk has no lines, so a debugger steps over it. Where it was inlined, it has the line
//! of its call.

mod frames;
mod table;

use std::collections::{HashMap, HashSet};

use terrace_dialects::{class, llvm};
use terrace_ir::interfaces::CallLike;
use terrace_ir::{Body, Location, Module, Op, PrintOptions, Symbol};
use terrace_pipeline::OptLevel;

use self::frames::{Frame, frames, place};
use self::table::{Alias, Table};

/// A function that the module defines.
struct Function<'a> {
    op: Op,
    symbol: Symbol,
    body: &'a Body,
}

/// The module as text, with debug information.
pub(crate) fn print(module: &Module, level: OptLevel) -> String {
    let define = |op: llvm::Func| {
        let body = op.body(module).filter(|body| body.entry().is_some())?;
        Some(Function { op: *op, symbol: op.sym_name(module), body })
    };
    let functions: Vec<Function> = module.top_level_of().filter_map(define).collect();
    let (shown, hidden): (Vec<_>, Vec<_>) = functions.iter().partition(|function| is_shown(function, module));
    let (module_op, outer) = module.op();
    let places = std::iter::once(module_op.location(outer))
        .chain(shown.iter().map(|function| function.op.location(module)));
    let main_file = places.filter_map(|location| place(module, location)).next().map(|place| place.file);
    let mut table = Table::new(module, main_file, level != OptLevel::O0);
    let mut aliases = HashMap::new();
    let carriers = carriers(&shown, &hidden);
    let described = shown.iter().map(|&function| (function, true));
    for (function, is_shown) in described.chain(carriers.into_iter().map(|function| (function, false))) {
        describe(function, is_shown, module, &mut table, &mut aliases);
    }
    let text = module.print_with(PrintOptions::default(), &|op, printer| {
        if let Some(alias) = aliases.get(&key(op, printer.body())) {
            printer.text(&format!(" loc({alias})"));
        }
    });
    table.into_text() + &text
}

/// An op's handle means something only in its body.
fn key(op: Op, body: &Body) -> (usize, Op) {
    (std::ptr::from_ref(body).addr(), op)
}

fn source_name<'a>(function: &Function, module: &'a Body) -> Option<&'a str> {
    function.op.attr(module, class::DEBUG_NAME)?.as_str(module)
}

/// Whether someone wrote the function. One that a compiler made has only the place of what it was made for.
fn is_shown(function: &Function, module: &Body) -> bool {
    let (body, own) = (function.body, function.op.location(module));
    let has_line = |op: Op| op.location(body) != own && frames(body, op.location(body)).0.is_some();
    place(module, own).is_some() && (source_name(function, module).is_some() || body.walk().any(has_line))
}

/// The hidden functions that hold shown code, or may once LLVM has inlined. Its lines are lost unless they are
/// described too.
fn carriers<'f, 'a>(shown: &[&Function], hidden: &[&'f Function<'a>]) -> Vec<&'f Function<'a>> {
    let mut pending: Vec<Symbol> = shown.iter().map(|function| function.symbol).collect();
    let mut callers = HashMap::<Symbol, Vec<Symbol>>::new();
    for &&Function { symbol, body, .. } in hidden {
        if body.walk().any(|op| !frames(body, op.location(body)).1.is_empty()) {
            pending.push(symbol);
        }
        for callee in body.walk().filter_map(|op| op.interface::<dyn CallLike>(body)?.target(body)) {
            callers.entry(callee).or_default().push(symbol);
        }
    }
    let mut reached = HashSet::new();
    while let Some(symbol) = pending.pop() {
        reached.insert(symbol);
        pending.extend(callers.remove(&symbol).unwrap_or_default());
    }
    hidden.iter().copied().filter(|function| reached.contains(&function.symbol)).collect()
}

fn describe<'a>(
    function: &Function<'a>,
    is_shown: bool,
    module: &'a Body,
    table: &mut Table<'a>,
    aliases: &mut HashMap<(usize, Op), Alias>,
) {
    let (body, own) = (function.body, function.op.location(module));
    let name = source_name(function, module).unwrap_or(function.symbol.text(module));
    let definition = place(module, own).filter(|_| is_shown);
    // The brackets keep a breakpoint on a function of the same name from stopping here.
    let scope = table.function(&if is_shown { name.to_owned() } else { format!("<{name}>") }, definition);
    aliases.insert(key(function.op, module), table.location(scope, definition));
    let mut known = HashMap::<Location, Alias>::new();
    for op in body.walk() {
        let alias = known.entry(op.location(body)).or_insert_with_key(|&location| {
            let (outermost, inlined) = frames(body, location);
            // What has the function's own place is not spelt out, so no breakpoint or step should stop at it.
            let outermost = table.location(scope, outermost.filter(|_| is_shown && location != own));
            inlined.into_iter().fold(outermost, |call, Frame { function, place }| {
                table.inlined(function.unwrap_or(name), place, call)
            })
        });
        aliases.insert(key(op, body), *alias);
    }
}
