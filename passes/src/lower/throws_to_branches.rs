//! `throws-to-branches`: a function that may throw returns the exception, or none, as one more result, and
//! its callers test that. Other functions do not change.

use super::checks_to_throws::CHECKED_OPS;
use super::{branch_out, uncaught};
use crate::analysis::throwing::Throwing;
use rustc_hash::FxHashMap;
use terrace_dialects::{arith, cf, class, func, mem};
use terrace_ir::interfaces::Inlinable;
use terrace_ir::{
    Attr, AttrCodec, Block, Context, Diagnostics, Ident, Module, Op, Rewriter, Symbol, Type, Value,
};
use terrace_pipeline::{Pass, PassContext, PassInfo};

/// The variants of [`outcome_type`].
const RETURNED: u32 = 0;
pub(super) const THREW: u32 = 1;

/// The type of the added result.
pub(super) fn outcome_type(cx: &Context) -> Type {
    class::Union { variants: vec![Type::NONE, class::AnyRef.intern(cx)] }.intern(cx)
}

fn with_outcome(signature: Type, cx: &Context) -> Option<Attr> {
    let (inputs, results) = signature.as_function(cx)?;
    Type::write(Type::function(cx, inputs, &[results, &[outcome_type(cx)]].concat()), cx)
}

pub(super) struct ThrowsToBranches;

impl Pass for ThrowsToBranches {
    fn info(&self) -> PassInfo {
        PassInfo::new("throws-to-branches")
            .summary("Returns exceptions as one more result, which callers test, and records tracebacks on the way.")
            .removes("class.throw")
            .needs_absent(CHECKED_OPS)
            .needs_absent("scf")
            .introduces([arith::DIALECT, cf::DIALECT, func::DIALECT, mem::DIALECT])
            .introduces(["!class.union", "class.wrap", "class.is", "class.unwrap", "!class.str", "class.string"])
            .introduces(["!class.any", "!class.ref", "class.upcast", "class.downcast", "class.isinstance", "class.name_of"])
    }

    fn run(&self, module: &mut Module, _: &PassContext) -> Result<(), Diagnostics> {
        let throwing = module.analysis::<Throwing>();
        let handler = uncaught::handler(module)?;
        let boundaries = uncaught::boundaries(module, &throwing);
        let renamed: FxHashMap<Symbol, Symbol> = boundaries.iter().copied().collect();
        module.rewrite_functions(|function, b| match function.view::<func::Func>(b.module()) {
            Some(function) if throwing.function(function.sym_name(b.module())) => {
                rewrite_body(function, b, &throwing, &renamed)
            }
            _ => refuse_any(b.walk().filter(|&op| throwing.op(op, b)), b),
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
        uncaught::wrap(
            b,
            &boundaries,
            handler.map(|handler| renamed.get(&handler).copied().unwrap_or(handler)),
        );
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

fn rewrite_body(
    function: func::Func,
    b: &mut Rewriter,
    throwing: &Throwing,
    renamed: &FxHashMap<Symbol, Symbol>,
) -> Result<(), Diagnostics> {
    let (sources, returns): (Vec<Op>, Vec<Op>) = b
        .walk()
        .filter(|&op| op.is::<func::Return>(b) || throwing.op(op, b))
        .partition(|op| !op.is::<func::Return>(b));
    refuse_any(sources.iter().copied().filter(|op| op.parent(b).is_some()), b)?;
    for op in returns {
        let none = mem::zero(b.before(op), Type::NONE);
        let outcome = class::wrap(b, RETURNED, none, outcome_type(b));
        func::r#return(b, &[op.operands(b), &[outcome]].concat());
        b.erase(op);
    }
    let mut exits = Exits::new(function, b);
    for &op in sources.iter().rev() {
        b.before(op);
        let outcome = match op.view::<class::Throw>(b) {
            Some(throw) => {
                let exception = class::upcast(b, throw.exception(b), class::AnyRef.intern(b));
                class::wrap(b, THREW, exception, outcome_type(b))
            }
            None => call_and_test(op, b, renamed),
        };
        exits.leave(b, outcome);
        b.erase(op);
    }
    Ok(())
}

/// Repeats the call `op` with the added result, and returns that, at the end of the block where it threw.
fn call_and_test(op: Op, b: &mut Rewriter, renamed: &FxHashMap<Symbol, Symbol>) -> Value {
    let mut state = op.to_state(b);
    state.results(&[outcome_type(b)]);
    let call = b.create(state);
    if let Some(&inner) = call.view::<func::Call>(b).and_then(|call| renamed.get(&call.callee(b))) {
        b.set_attr(call, "callee", Some(Attr::symbol(b, inner)));
    }
    op.results(b).zip(call.results(b)).for_each(|(old, new)| b.replace_uses(old, new));
    let outcome = call.result(b, op.results(b).len());
    let threw = class::is(b, THREW, outcome);
    let exit = branch_out(b, threw, true);
    b.at_end(exit);
    outcome
}

/// The blocks by which an exception leaves one function. All throwing sites share them.
struct Exits {
    name: String,
    results: Vec<Type>,
    untraced: Option<Block>,
    /// The blocks that record the frame which they are given, by where they go next, and with which frame.
    traced: FxHashMap<(Block, Option<Ident>), Block>,
}

impl Exits {
    fn new(function: func::Func, b: &Rewriter) -> Exits {
        let module = b.module();
        let name = function.frame_name(module).text(module).to_owned();
        Exits {
            name,
            results: function.signature(module).1.to_vec(),
            untraced: None,
            traced: FxHashMap::default(),
        }
    }

    /// Frames are recorded one by one, so that the runtime counts repeats the same with and without inlining.
    fn leave(&mut self, b: &mut Rewriter, outcome: Value) {
        let mut next = (self.untraced(b), None);
        for frame in class::traceback_frames(b, b.location(), &self.name) {
            next = (self.traced(b, next), Some(b.ident(&frame)));
        }
        jump(b, next, outcome);
    }

    fn untraced(&mut self, b: &mut Rewriter) -> Block {
        *self.untraced.get_or_insert_with(|| {
            let block = b.append_block(b.root(), &[outcome_type(b)]);
            b.detour(|b| {
                let zeros: Vec<Value> =
                    self.results.iter().map(|&ty| mem::zero(b.at_end(block), ty)).collect();
                let values = [&zeros, block.arguments(b)].concat();
                func::r#return(b.at_end(block), &values);
            });
            block
        })
    }

    fn traced(&mut self, b: &mut Rewriter, next: (Block, Option<Ident>)) -> Block {
        *self.traced.entry(next).or_insert_with(|| {
            let block = b.append_block(b.root(), &[outcome_type(b), class::Str.intern(b)]);
            let (outcome, frame) = (block.arguments(b)[0], block.arguments(b)[1]);
            b.detour(|b| {
                func::call_external(b.at_end(block), "terrace_trace_push", &[frame], &[]);
                jump(b, next, outcome);
            });
            block
        })
    }
}

fn jump(b: &mut Rewriter, (exit, frame): (Block, Option<Ident>), outcome: Value) {
    let frame = frame.map(|frame| class::string_literal(b, frame));
    cf::br(b, exit, &[&[outcome], frame.as_slice()].concat());
}
