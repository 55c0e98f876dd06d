//! `generators-to-state-machines`: a function that yields starts by going to where it stopped. What it needs
//! after a yield lives in fields of its first argument.

use super::closures_to_objects::CLOSURE_OPS;
use super::compare;
use super::throws_to_branches::THROWING_OPS;
use crate::analysis::Liveness;
use crate::common::{after_definition, is_generator, is_plain_access, members_block};
use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};
use terrace_dialects::arith::IntPredicate::Ult;
use terrace_dialects::{arith, cf, class, func, mem};
use terrace_ir::traits::ConstantLike;
use terrace_ir::{Block, Diagnostics, Ident, Module, Op, Rewriter, Symbol, Type, Value};
use terrace_pipeline::{Pass, PassContext, PassInfo};

/// The attribute of a function that names the exact class of its first argument, where that is known.
pub(super) const STATE_CLASS: &str = "class.state";

pub(super) struct GeneratorsToStateMachines;

impl Pass for GeneratorsToStateMachines {
    fn info(&self) -> PassInfo {
        PassInfo::new("generators-to-state-machines")
            .summary(
                "Turns each function that yields into one that keeps its place and its values in an object.",
            )
            .removes("class.yield")
            .needs_absent("scf")
            .needs_absent(THROWING_OPS)
            .needs_absent(super::checks_to_throws::CHECKED_OPS)
            .needs_absent(CLOSURE_OPS)
            .introduces([arith::DIALECT, cf::DIALECT, func::DIALECT, mem::DIALECT])
            .introduces(["class.field", "class.set", "class.read", "class.downcast"])
    }

    fn run(&self, module: &mut Module, _: &PassContext) -> Result<(), Diagnostics> {
        let b = &mut module.rewriter();
        let classes: FxHashMap<Symbol, class::Def> =
            b.top_level_of::<class::Def>().map(|class| (class.sym_name(b), class)).collect();
        for function in b.top_level_of::<func::Func>().collect::<Vec<_>>() {
            let exact = function.attr(b, STATE_CLASS).and_then(|attr| attr.as_symbol(b));
            if exact.is_some() {
                b.set_attr(function, STATE_CLASS, None);
            }
            let declared = function.signature(b).0.first().and_then(|ty| ty.view::<class::Ref>(b));
            let holder =
                exact.or(declared.map(|declared| declared.class)).filter(|_| is_generator(*function, b));
            let Some((&holder, &class)) = holder.and_then(|holder| classes.get_key_value(&holder)) else {
                continue;
            };
            let (name, location) = (function.sym_name(b), function.location(b));
            let fields = b.in_body_of(function, |b| rewrite(name, holder, b.at(location)))?;
            b.in_body_of(class, |b| {
                let members = members_block(b);
                for (name, ty) in fields {
                    class::field(b.at_end(members).at(location), name, ty, None);
                }
            });
        }
        Ok(())
    }
}

/// The object that keeps a function's state, and the fields that it has been given for that.
struct State {
    function: Symbol,
    object: Value,
    fields: Vec<(Ident, Type)>,
}

impl State {
    /// Several functions may keep their state in one object, so the names have the function's.
    fn add_field(&mut self, ty: Type, b: &Rewriter) -> Ident {
        let name = b.ident(&format!("{}.{}", self.function.text(b), self.fields.len()));
        self.fields.push((name, ty));
        name
    }
}

fn rewrite(function: Symbol, holder: Symbol, b: &mut Rewriter) -> Result<Vec<(Ident, Type)>, Diagnostics> {
    let location = b.location();
    b.erase_unreachable_blocks();
    let yields: Vec<Op> = b.walk().filter(|op| op.is::<class::Yield>(b)).collect();
    let nested = yields.iter().filter(|op| op.parent(b).is_some());
    Diagnostics(nested.map(|op| op.error(b, "must be directly inside its function by now")).collect())
        .into_result()?;
    let Some(entry) = b.entry() else { return Ok(Vec::new()) };

    // Each call comes through the entry, so the first one hands its arguments on, like any other values.
    let (parameters, start) = (entry.arguments(b).to_vec(), b.at_start(entry).split_block());
    for &parameter in &parameters[1..] {
        let argument = b.add_argument(start, parameter.ty(b));
        b.replace_uses(parameter, argument);
    }
    let first = cf::br(b.at_end(entry).at(location), start, &parameters[1..]);
    let holder = class::reference_to(b, holder);
    let object = class::downcast(b.before(first), parameters[0], holder);
    let mut state = State { function, object, fields: Vec::new() };
    let place = state.add_field(Type::I32, b);
    let slots: Vec<_> = b.walk().filter_map(|op| op.view::<mem::Alloca>(b)).collect();
    slots.into_iter().for_each(|slot| move_slot(slot, &mut state, start, b));

    let mut targets = vec![start];
    for &op in &yields {
        let rest = b.after(op).split_block();
        let received: Vec<Value> = op.results(b).collect();
        for &old in &received {
            let new = b.add_argument(rest, old.ty(b));
            b.replace_uses(old, new);
        }
        cf::br(b, rest, &received);
        targets.push(rest);
    }
    let liveness = b.analysis::<Liveness>();
    let live = targets[1..].iter().flat_map(|&block| liveness.live_in(block)).copied();
    let kept: IndexSet<Value, FxBuildHasher> = live.filter(|value| value.block(b) != entry).collect();
    kept.into_iter().for_each(|value| keep(value, &mut state, b));

    for (&op, number) in yields.iter().zip(1..) {
        let number = arith::integer(b.before(op), number, Type::I32);
        class::set(b, place, object, number);
        func::r#return(b, &Vec::from(op.operands(b)));
        op.block(b).last_op(b).into_iter().for_each(|branch| b.erase(branch));
        b.erase(op);
    }
    let number = class::read(b.before(first), place, object, Type::I32);
    let zero = arith::integer(b, 0, Type::I32);
    class::set(b, place, object, zero);
    b.erase(first);
    dispatch(b.at_end(entry), number, 0, &targets, &parameters[1..]);
    Ok(state.fields)
}

/// A stack slot ends with each call. One that is only loaded and stored becomes a field; any other goes to the
/// heap, once for the whole run.
fn move_slot(slot: mem::Alloca, state: &mut State, start: Block, b: &mut Rewriter) {
    let (address, ty) = (slot.result(b), slot.element(b));
    let uses: Vec<(Op, usize)> = address.uses(b).collect();
    if uses.iter().all(|&(op, index)| is_plain_access(op, index, b)) {
        let field = state.add_field(ty, b);
        for (op, _) in uses {
            b.before(op);
            match op.view::<mem::Store>(b) {
                Some(store) => _ = class::set(b, field, state.object, store.value(b)),
                None => {
                    let value = class::read(b, field, state.object, ty);
                    b.replace_uses(op.result(b, 0), value);
                }
            }
            b.erase(op);
        }
    } else {
        let memory = mem::alloc(b.at_start(start), ty, None);
        b.replace_uses(address, memory);
    }
    b.erase(slot);
}

#[derive(Clone, Copy)]
enum Source {
    Field(Ident),
    Constant(Op),
}

/// Makes each use of `value` in another block read it from a field, or build it again if it is a constant.
fn keep(value: Value, state: &mut State, b: &mut Rewriter) {
    let (home, ty, definition) = (value.block(b), value.ty(b), value.defining_op(b));
    let users: IndexSet<Op, FxBuildHasher> =
        value.uses(b).map(|(op, _)| op).filter(|op| op.block(b) != home).collect();
    let source = match definition.filter(|op| op.has::<ConstantLike>(b)) {
        Some(constant) => Source::Constant(constant),
        None => {
            let field = state.add_field(ty, b);
            after_definition(value, b);
            class::set(b, field, state.object, value);
            Source::Field(field)
        }
    };
    for user in users {
        b.before(user);
        let copy = match source {
            Source::Field(field) => class::read(b, field, state.object, ty),
            Source::Constant(op) => b.create(op.to_state(b)).result(b, 0),
        };
        for index in 0..user.operands(b).len() {
            if user.operands(b)[index] == value {
                b.set_operand(user, index, copy);
            }
        }
    }
}

/// Goes to the one of `targets` that has `number`, counted from `first`, by halving them.
fn dispatch(b: &mut Rewriter, number: Value, first: usize, targets: &[Block], arguments: &[Value]) {
    if let [only] = *targets {
        cf::br(b, only, arguments);
        return;
    }
    let (half, block) = (targets.len() / 2, b.block());
    let (high, low) = (b.block_after(block, &[]), b.block_after(block, &[]));
    let is_low = compare(b, number, Ult, (first + half) as i64);
    cf::cond_br(b, is_low, low, &[], high, &[]);
    dispatch(b.at_end(low), number, first, &targets[..half], arguments);
    dispatch(b.at_end(high), number, first + half, &targets[half..], arguments);
}
