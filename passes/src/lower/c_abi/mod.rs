//! The first step of both `mem-to-llvm` and `mem-to-vm`: after it, only scalars pass to and from C.
//!
//! It is no pass of its own, because attributes call for it and the scheduler sees only kinds.

mod classify;
mod marshal;

use super::refusal;
use crate::optimize::symbol_dce::{erase_unused, pinned_symbols};
use classify::{Convention, is_record};
pub(super) use classify::{check_scalar, check_variadic};
use rustc_hash::{FxHashMap, FxHashSet};
use terrace_dialects::func::{self, Func};
use terrace_dialects::mem::{self, DataLayout};
use terrace_ir::{Attr, Body, Diagnostics, Module, Op, Rewriter, Symbol, Type};

pub(super) fn lower(module: &mut Module) -> Result<(), Diagnostics> {
    let layout = &*module.analysis::<DataLayout>();
    let (mut callbacks, mut has_calls) = (FxHashSet::default(), false);
    module.walk_nested(|op, body| {
        callbacks.extend(op.view::<mem::Callback>(body).map(|callback| callback.target(body)));
        has_calls |= op.is::<mem::CallC>(body);
    });
    let imports = used_imports(module);
    let (b, mut errors, mut entries) = (&mut module.rewriter(), Diagnostics::default(), FxHashMap::default());
    for function in b.top_level_of::<Func>().collect::<Vec<_>>() {
        let (name, is_import) = (function.sym_name(b), imports.contains(&Op::from(function)));
        let is_entered = callbacks.contains(&name) || function.attr(b, mem::EXPORT).is_some();
        if !is_import && !is_entered {
            continue;
        }
        let fixed = function.attr(b, mem::FIXED).and_then(|fixed| fixed.as_integer(b));
        let signature = function.signature(b);
        let scalars =
            match check_variadic(signature.0, fixed).and_then(|()| Convention::of(signature, layout, b)) {
                Ok(Some(convention)) if is_import => define_import(b, function, &convention),
                Ok(Some(convention)) => define_entry(b, function, &convention),
                Ok(None) => continue,
                Err(reason) => {
                    errors.push(refusal(*function, b, &reason));
                    continue;
                }
            };
        entries.insert(name, scalars);
    }
    if has_calls || !callbacks.is_empty() {
        let outcome = module.rewrite_functions(|_, b| lower_body(b, &entries, layout));
        errors.0.extend(outcome.err().into_iter().flat_map(|found| found.0));
    }
    errors.into_result()
}

/// The declarations that are sure to be C's. Any other may be the runtime's or a plugin's, which the back end knows.
fn used_imports(module: &mut Module) -> FxHashSet<Op> {
    let is_import = |function: &Func| {
        let (inputs, results) = function.signature(module);
        let has_record = || inputs.iter().chain(results).any(|&ty| is_record(ty, module));
        !function.is_defined(module)
            && ([mem::SYMBOL, mem::FIXED].iter().any(|name| function.attr(module, name).is_some())
                || has_record() && function.c_name(module).is_some())
    };
    let imports: FxHashSet<Op> = module.top_level_of().filter(is_import).map(Op::from).collect();
    if !imports.is_empty() {
        // The body that a declaration gets here would count as a use of the C function.
        let pinned = pinned_symbols(module);
        erase_unused(&mut module.rewriter(), &pinned, |op| imports.contains(&op));
    }
    imports
}

fn name_for_scalars(function: Func, module: &Body) -> Symbol {
    module.unused_symbol(&format!("{}.c", function.sym_name(module).text(module)))
}

/// Gives the declaration `function` a body that calls a new one of scalars, and returns the name of that.
fn define_import(b: &mut Rewriter, function: Func, convention: &Convention) -> Symbol {
    let (name, results) = (name_for_scalars(function, b), convention.result.as_slice());
    let ty = Type::function(b, &convention.inputs, results);
    let import = func::func(b.before(function), name, ty).make_private(b);
    let c_name = function.attr(b, mem::SYMBOL).unwrap_or(Attr::string(b, function.sym_name(b).text(b)));
    // On x86-64, variadic arguments go where fixed ones would.
    let fixed =
        function.attr(b, mem::FIXED).map(|_| Attr::integer(b, convention.inputs.len() as i64, Type::I64));
    for (key, value) in [(mem::SYMBOL, Some(c_name)), (mem::FIXED, fixed)] {
        b.set_attr(import, key, value);
        b.set_attr(function, key, None);
    }
    let inputs = function.signature(b).0.to_vec();
    b.in_body_of(function, |b| {
        let entry = b.append_block(b.root(), &inputs);
        let arguments = entry.arguments(b).to_vec();
        let result = marshal::call_out(b.at_end(entry), convention, &arguments, |b, scalars| {
            func::call(b, name, scalars, results).results(b).next()
        });
        func::r#return(b, result.as_slice());
    });
    name
}

/// Adds a function of scalars that C calls in place of `function`, and returns its name.
fn define_entry(b: &mut Rewriter, function: Func, convention: &Convention) -> Symbol {
    let (name, target, (inputs, results)) =
        (name_for_scalars(function, b), function.sym_name(b), function.signature(b));
    let (inputs, results) = (inputs.to_vec(), results.to_vec());
    let signature = (&*convention.inputs, convention.result.as_slice());
    let entry = func::define(b.after(function), name, signature, |b, scalars| {
        let result = marshal::call_in(b, convention, scalars, &inputs, |b, arguments| {
            func::call(b, target, arguments, &results).results(b).next()
        });
        func::r#return(b, result.as_slice());
    });
    b.set_attr(entry, mem::EXPORT, function.attr(b, mem::EXPORT));
    b.set_attr(entry, "sym_visibility", function.attr(b, "sym_visibility"));
    b.set_attr(function, mem::EXPORT, None);
    name
}

fn lower_body(
    b: &mut Rewriter,
    entries: &FxHashMap<Symbol, Symbol>,
    layout: &DataLayout,
) -> Result<(), Diagnostics> {
    let mut errors = Diagnostics::default();
    for op in b.walk().collect::<Vec<_>>() {
        if let Some(&entry) = op.view::<mem::Callback>(b).and_then(|op| entries.get(&op.target(b))) {
            b.set_attr(op, "target", Some(Attr::symbol(b, entry)));
        } else if let Some(call) = op.view::<mem::CallC>(b) {
            match Convention::of((&op.operand_types(b)[1..], &op.result_types(b)), layout, b) {
                Ok(Some(convention)) => {
                    let (callee, arguments) = (call.callee(b), call.arguments(b).to_vec());
                    let result = marshal::call_out(b.before(op), &convention, &arguments, |b, scalars| {
                        mem::call_c(b, callee, scalars, convention.result.as_slice()).results(b).next()
                    });
                    _ = b.replace(op, result.as_slice());
                }
                Ok(None) => {}
                Err(reason) => errors.push(refusal(op, b, &reason)),
            }
        }
    }
    errors.into_result()
}
