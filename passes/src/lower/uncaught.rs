//! Where exceptions end. None may cross a C frame, so `@main`, each export and each function whose address is
//! taken gets a wrapper of its old name and signature, which reports the exception and ends the program.

use super::branch_out;
use super::throws_to_branches::THREW;
use crate::analysis::throwing::Throwing;
use rustc_hash::FxHashSet;
use terrace_dialects::{arith, class, func, mem};
use terrace_ir::{Attr, AttrKind, Body, Constraint, Diagnostic, Rewriter, Symbol, Type, Value};

/// The functions that `@main` names for dealing with exceptions.
#[derive(Clone, Copy)]
pub(super) struct Hooks {
    pub report: Option<Symbol>,
    pub trace: Option<Symbol>,
}

impl Hooks {
    pub(super) fn of(module: &Body) -> Result<Hooks, Diagnostic> {
        let reports = |inputs: &[Type], results: &[Type]| matches!((inputs, results), (&[exception], [Type::I32]) if class::Object::accepts(exception, module));
        let traces = |inputs: &[Type], results: &[Type]| {
            inputs == [class::AnyRef.intern(module), class::Str.intern(module)] && results.is_empty()
        };
        Ok(Hooks {
            report: hook(module, class::UNCAUGHT, "from an object to an i32", reports)?,
            trace: hook(module, class::TRACE, "of a !class.any and a !class.str, with no results", traces)?,
        })
    }
}

fn hook(
    module: &Body,
    name: &str,
    description: &str,
    fits: impl Fn(&[Type], &[Type]) -> bool,
) -> Result<Option<Symbol>, Diagnostic> {
    let main = module.lookup(module.symbol("main"));
    let Some((main, attr)) = main.and_then(|main| Some((main, main.attr(module, name)?))) else {
        return Ok(None);
    };
    let function = attr.as_symbol(module).and_then(|name| module.lookup_as::<func::Func>(name));
    match function.map(|function| function.signature(module)) {
        Some((inputs, results)) if fits(inputs, results) => Ok(attr.as_symbol(module)),
        _ => Err(main.error(module, format!("needs its '{name}' to name a function {description}"))),
    }
}

/// The symbols that are used otherwise than in a call or as a method.
pub(super) fn escaping(module: &Body) -> FxHashSet<Symbol> {
    let mut escaping = FxHashSet::from_iter([module.symbol("main")]);
    let exports = module.top_level().filter(|op| op.attr(module, mem::EXPORT).is_some());
    escaping.extend(exports.filter_map(|op| op.symbol(module)));
    module.walk_nested(|op, body| {
        if !op.is::<func::Call>(body) && !op.is::<class::Method>(body) {
            op.slots(body).iter().flatten().for_each(|attr| {
                attr.walk(body, &mut |kind| {
                    escaping.extend(if let AttrKind::Symbol(symbol) = *kind { Some(symbol) } else { None })
                });
            });
        }
    });
    escaping
}

/// The functions that need a wrapper, each with the name that it takes to make way for it.
pub(super) fn boundaries(module: &Body, throwing: &Throwing) -> Vec<(Symbol, Symbol)> {
    let escaping = escaping(module);
    let names = module.top_level_of::<func::Func>().map(|function| function.sym_name(module));
    let wrapped = names.filter(|&name| escaping.contains(&name) && throwing.function(name));
    wrapped.map(|name| (name, module.unused_symbol(&format!("{}.throwing", name.text(module))))).collect()
}

/// Renames each of `boundaries`, which return their outcome by now, and adds its wrapper.
pub(super) fn wrap(b: &mut Rewriter, boundaries: &[(Symbol, Symbol)], hooks: Hooks) {
    let functions: Vec<func::Func> = boundaries.iter().filter_map(|&(name, _)| b.lookup_as(name)).collect();
    for (&function, &(_, inner)) in functions.iter().zip(boundaries) {
        b.set_attr(function, "sym_name", Some(Attr::string(b, inner.text(b))));
        b.set_attr(function, class::UNCAUGHT, None);
        b.set_attr(function, class::TRACE, None);
    }
    for (&function, &(name, inner)) in functions.iter().zip(boundaries) {
        let (inputs, results) = function.signature(b);
        let (inputs, results, visibility) =
            (inputs.to_vec(), results.to_vec(), function.attr(b, "sym_visibility"));
        let returned = results.len() - 1;
        let wrapper =
            func::define(b.after(function), name, (&inputs, &results[..returned]), |b, parameters| {
                let values: Vec<Value> = func::call(b, inner, parameters, &results).results(b).collect();
                let threw = class::is(b, THREW, values[returned]);
                let exit = branch_out(b, threw, true);
                func::r#return(b, &values[..returned]);
                let exception = class::unwrap(b.at_end(exit), THREW, values[returned]);
                report(b, exception, hooks);
            });
        b.set_attr(wrapper, "sym_visibility", visibility);
        b.set_attr(wrapper, mem::EXPORT, function.attr(b, mem::EXPORT));
        b.set_attr(function, mem::EXPORT, None);
        function.make_private(b);
    }
}

fn report(b: &mut Rewriter, exception: Value, hooks: Hooks) {
    if hooks.trace.is_none() {
        func::call_external(b, "terrace_trace_print", &[], &[]);
    }
    if let Some(handler) = hooks.report.and_then(|name| b.module().lookup_as::<func::Func>(name)) {
        let (name, (inputs, results)) = (handler.sym_name(b.module()), handler.signature(b.module()));
        let (parameter, results) = (inputs[0], results.to_vec());
        let applies = match parameter.view::<class::Ref>(b) {
            Some(class::Ref { class }) => class::isinstance(b, class, exception),
            None => arith::integer(b, 1, Type::I1),
        };
        let handle = branch_out(b, applies, true);
        b.detour(|b| {
            let exception = class::downcast(b.at_end(handle), exception, parameter);
            let call = func::call(b, name, &[exception], &results);
            if let Some(outcome) = call.results(b).nth(1) {
                let threw = class::is(b, THREW, outcome);
                let failed = branch_out(b, threw, true);
                b.detour(|b| report_by_name(b.at_end(failed), exception));
            }
            func::call_external(b, "terrace_exit", &[call.result(b, 0)], &[]);
            mem::unreachable(b);
        });
    }
    report_by_name(b, exception);
}

fn report_by_name(b: &mut Rewriter, exception: Value) {
    let name = class::name_of(b, exception);
    func::call_external(b, "terrace_abort", &[name], &[]);
    mem::unreachable(b);
}
