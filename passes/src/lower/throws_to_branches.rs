//! `throws-to-branches`: a function that may throw returns the exception, or none, as one more result, and
//! its callers test that. Other functions do not change.

use super::checks_to_throws::CHECKED_OPS;
use super::closures_to_objects::CLOSURE_OPS;
use super::filters_to_handlers::FILTERED_OP;
use super::handlers::Handlers;
use super::tracing::{Recorder, Tracer};
use super::{branch_out, uncaught};
use crate::analysis::throwing::{Throwing, is_guard};
use rustc_hash::FxHashMap;
use terrace_dialects::class::optional_exception;
use terrace_dialects::{arith, cf, class, func, mem};
use terrace_ir::{Attr, AttrCodec, Context, Diagnostics, Module, Op, Rewriter, Symbol, Type, Value};
use terrace_pipeline::{Pass, PassContext, PassInfo};

/// The variants of [`optional_exception`], which is the type of the added result.
pub(super) const RETURNED: u32 = 0;
pub(super) const THREW: u32 = 1;

pub(super) const THROWING_OPS: [&str; 6] =
    ["class.throw", "class.rethrow", "class.try", "class.ensure", "class.leave", "class.resume"];

fn with_outcome(signature: Type, cx: &Context) -> Option<Attr> {
    let (inputs, results) = signature.as_function(cx)?;
    Type::write(Type::function(cx, inputs, &[results, &[optional_exception(cx)]].concat()), cx)
}

pub(super) struct ThrowsToBranches;

impl Pass for ThrowsToBranches {
    fn info(&self) -> PassInfo {
        PassInfo::new("throws-to-branches")
            .summary("Returns exceptions as one more result, turns handlers into blocks, and records tracebacks on the way.")
            .removes(THROWING_OPS)
            .needs_absent(CLOSURE_OPS)
            .needs_absent(CHECKED_OPS)
            .needs_absent(["scf", FILTERED_OP])
            .introduces([arith::DIALECT, cf::DIALECT, func::DIALECT, mem::DIALECT])
            .introduces(["!class.union", "class.wrap", "class.is", "class.unwrap", "!class.str", "class.string"])
            .introduces(["!class.any", "!class.ref", "class.upcast", "class.downcast", "class.isinstance", "class.name_of"])
    }

    fn run(&self, module: &mut Module, _: &PassContext) -> Result<(), Diagnostics> {
        let throwing = module.analysis::<Throwing>();
        let mut hooks = uncaught::Hooks::of(module)?;
        let boundaries = uncaught::boundaries(module, &throwing);
        let renamed: FxHashMap<Symbol, Symbol> = boundaries.iter().copied().collect();
        let program =
            Program { throwing: &throwing, renamed: &renamed, recorder: Recorder::new(module, hooks) };
        module.rewrite_functions(|function, b| match function.view::<func::Func>(b.module()) {
            Some(function) => rewrite_body(function, b, &program),
            None => refuse_any(b.walk().filter(|&op| throwing.op(op, b) || is_guard(op, b)), b),
        })?;
        let b = &mut module.rewriter();
        for op in b.top_level().collect::<Vec<_>>() {
            match (op.view::<func::Func>(b), op.view::<class::Def>(b)) {
                (Some(function), _) if throwing.function(function.sym_name(b)) => {
                    if !function.is_defined(b) {
                        return Err(op
                            .error(b, "has no body, so it cannot override a method that may throw")
                            .into());
                    }
                    b.set_attr(op, "function_type", with_outcome(function.function_type(b), b));
                    b.set_attr(op, "res_attrs", None);
                }
                (_, Some(class)) => update_methods(class, b, &throwing, &renamed),
                _ => {}
            }
        }
        hooks.report = hooks.report.map(|report| renamed.get(&report).copied().unwrap_or(report));
        hooks.trace.into_iter().for_each(|trace| super::mark_cold(trace, b));
        uncaught::wrap(b, &boundaries, hooks);
        Ok(())
    }
}

fn refuse_any(ops: impl Iterator<Item = Op>, b: &Rewriter) -> Result<(), Diagnostics> {
    Diagnostics(ops.map(|op| op.error(b, "may throw, so it must be directly inside a 'func.func'")).collect())
        .into_result()
}

fn update_methods(
    class: class::Def,
    b: &mut Rewriter,
    throwing: &Throwing,
    renamed: &FxHashMap<Symbol, Symbol>,
) {
    let name = class.sym_name(b);
    b.in_body_of(class, |b| {
        for member in b.top_level().collect::<Vec<_>>() {
            if let Some(&inner) =
                member.view::<class::Method>(b).and_then(|method| renamed.get(&method.function(b)))
            {
                b.set_attr(member, "function", Some(Attr::symbol(b, inner)));
            } else if let Some(method) = member.view::<class::AbstractMethod>(b)
                && throwing.method(name, method.selector(b))
            {
                b.set_attr(member, "signature", with_outcome(method.signature(b), b));
            }
        }
    });
}

/// What the rewriting of each function needs to know of the module.
struct Program<'a> {
    throwing: &'a Throwing,
    renamed: &'a FxHashMap<Symbol, Symbol>,
    recorder: Recorder,
}

fn rewrite_body(function: func::Func, b: &mut Rewriter, program: &Program) -> Result<(), Diagnostics> {
    let sources: Vec<Op> = b.walk().filter(|&op| program.throwing.op(op, b)).collect();
    let guards: Vec<Op> = b.walk().filter(|&op| is_guard(op, b)).collect();
    let is_buried =
        |op: &Op| std::iter::successors(op.parent(b), |op| op.parent(b)).any(|holder| !is_guard(holder, b));
    refuse_any(sources.iter().chain(&guards).copied().filter(is_buried), b)?;
    let throws = program.throwing.function(function.sym_name(b.module()));
    if throws {
        let exits = b.walk().filter(|op| op.is::<func::Return>(b) || op.is::<class::Yield>(b));
        exits.collect::<Vec<_>>().into_iter().for_each(|op| add_no_exception(op, b));
    }
    let mut handlers = Handlers::new(function, throws, &guards, b);
    let targets: Vec<_> = sources.iter().map(|&op| handlers.target(op, b)).collect();
    let mut tracer = Tracer::new(function, program.recorder, b);
    handlers.flatten(&guards, &mut tracer, b);
    for (&op, target) in sources.iter().zip(targets).rev() {
        b.before(op);
        let is_throw = op.is::<class::Throw>(b);
        let exception = if is_throw || op.is::<class::Rethrow>(b) {
            class::upcast(b, op.operands(b)[0], class::AnyRef.intern(b))
        } else {
            call_and_test(op, b, program.renamed)
        };
        if is_throw {
            tracer.start(b);
        }
        tracer.go(b, exception, target, !op.is::<class::Rethrow>(b));
        b.erase(op);
    }
    if !guards.is_empty() {
        b.erase_unreachable_blocks();
    }
    Ok(())
}

/// Makes a return or a yield give the added result.
fn add_no_exception(op: Op, b: &mut Rewriter) {
    let none = mem::zero(b.before(op), Type::NONE);
    let outcome = class::wrap(b, RETURNED, none, optional_exception(b));
    let values = [op.operands(b), &[outcome]].concat();
    if op.is::<class::Yield>(b) {
        let new = class::r#yield(b, &values, &op.result_types(b));
        op.results(b).zip(new.results(b)).for_each(|(old, new)| b.replace_uses(old, new));
    } else {
        func::r#return(b, &values);
    }
    b.erase(op);
}

/// Repeats the call `op` with the added result, and returns the exception, at the end of the block where it threw.
fn call_and_test(op: Op, b: &mut Rewriter, renamed: &FxHashMap<Symbol, Symbol>) -> Value {
    let mut state = op.to_state(b);
    state.results(&[optional_exception(b)]);
    let call = b.create(state);
    if let Some(&inner) = call.view::<func::Call>(b).and_then(|call| renamed.get(&call.callee(b))) {
        b.set_attr(call, "callee", Some(Attr::symbol(b, inner)));
    }
    op.results(b).zip(call.results(b)).for_each(|(old, new)| b.replace_uses(old, new));
    let outcome = call.result(b, op.results(b).len());
    let threw = class::is(b, THREW, outcome);
    let exit = branch_out(b, threw, true);
    class::unwrap(b.at_end(exit), THREW, outcome)
}
