//! Follows control through a method, and turns its evaluation stack into values.
//!
//! Blocks are taken in the order of their offsets. So all paths forward have met at a block, and widened the types on
//! its stack, before it is verified. A path backward has to fit what was found then, as ECMA-335 demands.

use super::builder::Builder;
use super::escapes;
use super::scopes::Scopes;
use crate::problem::{Checked, refuse, require};
use crate::read::{Body, Clause, ClauseKind, Op, Primitive};
use crate::tree::{
    Acceptance, Action, BlockId, Code, Edge, Exit, Handler, ScopeId, ScopeKind, Temp, Variable,
};
use crate::world::{Kind, Method, Ty};
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::BTreeSet;

/// An argument that is never written needs no place in the frame.
#[derive(Clone, Copy)]
pub(super) enum Argument {
    Value(Temp),
    Variable(Variable),
}

pub(super) struct Flow<'b, 'c, 'w, 'a> {
    pub(super) b: Builder<'c, 'w, 'a>,
    pub(super) method: Method,
    pub(super) body: &'b Body,
    pub(super) arguments: Vec<Argument>,
    pub(super) locals: Vec<Variable>,
    stack: Vec<Temp>,
    scopes: Scopes<'b>,
    /// The offsets that control can come to from elsewhere than the instruction before.
    leaders: FxHashSet<u32>,
    blocks: FxHashMap<u32, BlockId>,
    pending: BTreeSet<u32>,
}

pub(super) fn verify(mut b: Builder, method: Method, body: &Body) -> Checked<Code> {
    let (arguments, scopes) = (place_arguments(&mut b, body)?, Scopes::new(&mut b, body)?);
    let locals = body.locals.map_or(Ok(Vec::new()), |token| b.world.locals_at(method, token))?;
    let locals = locals.into_iter().map(|ty| b.variable(ty)).collect::<Checked<_>>()?;
    let targets = body.instructions.iter().flat_map(|instruction| instruction.op.targets()).copied();
    let bounds = body.clauses.iter().flat_map(Clause::ranges).flat_map(|range| [range.start, range.end]);
    let (leaders, (stack, blocks, pending)) = (targets.chain(bounds).collect(), Default::default());
    b.initialize_on_entry(method)?;
    let mut flow = Flow { b, method, body, arguments, locals, stack, scopes, leaders, blocks, pending };
    flow.jump(0, false)?;
    while let Some(offset) = flow.pending.pop_first() {
        flow.verify_block(offset)?;
    }
    escapes::check(&mut flow.b, method)?;
    Ok(flow.b.finish())
}

fn place_arguments(b: &mut Builder, body: &Body) -> Checked<Vec<Argument>> {
    // A filter becomes a function of its own, which sees only variables.
    let has_filter = body.clauses.iter().any(|clause| clause.filter().is_some());
    let written = body.instructions.iter().filter_map(|instruction| match instruction.op {
        Op::ArgumentAddress(index) | Op::StoreArgument(index) => Some(usize::from(index)),
        _ => None,
    });
    let (written, parameters): (FxHashSet<usize>, _) = (written.collect(), b.parameters());
    let place = |(index, value): (usize, Temp)| {
        if !has_filter && !written.contains(&index) {
            return Ok(Argument::Value(value));
        }
        let variable = b.variable(b.code[value])?;
        b.address_of(variable)
            .and_then(|address| b.store(address, value))
            .map(|()| Argument::Variable(variable))
    };
    parameters.into_iter().enumerate().map(place).collect()
}

impl Flow<'_, '_, '_, '_> {
    pub(super) fn push(&mut self, value: Temp) -> Checked<()> {
        require!(
            self.stack.len() < self.body.max_stack,
            "the stack grows past the {} values that the method declares",
            self.body.max_stack
        );
        self.b.widen(value).map(|value| self.stack.push(value))
    }

    /// The top `count` values, with the topmost last.
    pub(super) fn pop_many(&mut self, count: usize) -> Checked<Vec<Temp>> {
        let depth = self.stack.len();
        let rest = depth
            .checked_sub(count)
            .ok_or_else(|| format!("the stack has too few values: {depth}, not {count}"))?;
        Ok(self.stack.split_off(rest))
    }

    pub(super) fn pop<const N: usize>(&mut self) -> Checked<[Temp; N]> {
        self.pop_many(N).map(|values| std::array::from_fn(|index| values[index]))
    }

    /// The instruction after that at `index`, if nothing else leads to it.
    pub(super) fn sole_successor(&self, index: usize) -> Option<&Op> {
        self.body
            .instructions
            .get(index + 1)
            .filter(|next| !self.leaders.contains(&next.offset))
            .map(|next| &next.op)
    }

    fn verify_block(&mut self, offset: u32) -> Checked<()> {
        self.b.block = self.blocks[&offset];
        self.stack = self.b.code[self.b.block].parameters.clone();
        for index in self.body.index_of(offset).. {
            let (instruction, next) = (&self.body.instructions[index], self.body.instructions.get(index + 1));
            self.b.offset = instruction.offset;
            if let Some(site) = self.b.site.as_mut().filter(|site| site.method == self.method) {
                site.offset = instruction.offset;
            }
            let next =
                || next.map(|next| next.offset).ok_or("control runs past the end of the method".into());
            if self.transfer(&instruction.op, next)? {
                break;
            }
            self.execute(index)?;
            if self.leaders.contains(&next()?) {
                return self.jump(next()?, false);
            }
        }
        Ok(())
    }

    /// Ends the block, if `op` does that. Returns whether it does.
    fn transfer(&mut self, op: &Op, next: impl Fn() -> Checked<u32>) -> Checked<bool> {
        let scope = self.b.code[self.b.block].scope;
        let exit = match *op {
            Op::Jump(target) => Exit::Jump(self.edge(target, false)?),
            Op::Leave(target) => {
                self.stack.clear();
                Exit::Jump(self.edge(target, true)?)
            }
            Op::JumpIf(wanted, target) => {
                let condition = self.pop().and_then(|[value]| self.b.truth(value))?;
                let [taken, other] = [self.edge(target, false)?, self.edge(next()?, false)?];
                Exit::Branch(condition, if wanted { [taken, other] } else { [other, taken] })
            }
            Op::JumpOn(comparison, target) => {
                let condition = self.pop().and_then(|[lhs, rhs]| self.b.compare(comparison, lhs, rhs))?;
                Exit::Branch(condition, [self.edge(target, false)?, self.edge(next()?, false)?])
            }
            Op::Switch(ref targets) => {
                let number = self.pop().and_then(|[value]| self.b.coerce(value, Ty::INT32))?;
                let edges = targets.iter().copied().chain([next()?]).map(|target| self.edge(target, false));
                Exit::Switch(number, edges.collect::<Checked<_>>()?)
            }
            Op::Return => {
                require!(scope == ScopeId(0), "`ret` cannot leave a protected block");
                let value = self.pop_many(self.b.has_result().into())?.pop();
                require!(self.stack.is_empty(), "the stack is not empty at `ret`");
                return self.b.return_with(value).map(|()| true);
            }
            Op::Throw => Exit::Throw(self.pop().and_then(|[exception]| self.b.reference(exception))?),
            Op::Rethrow => {
                let kept = |scope: ScopeId| {
                    if let ScopeKind::Catch(kept) = self.b.code[scope].kind { Some(kept) } else { None }
                };
                let is_open = |&scope: &ScopeId| !matches!(self.b.code[scope].kind, ScopeKind::Filter(_));
                let kept = self.b.code.outwards(scope).take_while(is_open).find_map(kept);
                let address = self.b.address_of(kept.ok_or("`rethrow` is outside any catch block")?)?;
                Exit::Rethrow(self.b.load(address)?)
            }
            Op::EndFinally if matches!(self.b.code[scope].kind, ScopeKind::Cleanup) => Exit::EndCleanup,
            Op::EndFilter if matches!(self.b.code[scope].kind, ScopeKind::Filter(_)) => Exit::Decide(
                self.pop()
                    .and_then(|[answer]| self.b.coerce(answer, Ty::INT32))
                    .and_then(|answer| self.b.truth(answer))?,
            ),
            Op::EndFinally | Op::EndFilter => refuse!("`endfinally` or `endfilter` is outside its block"),
            _ => return Ok(false),
        };
        self.b.end(exit);
        Ok(true)
    }

    fn jump(&mut self, offset: u32, is_leave: bool) -> Checked<()> {
        self.edge(offset, is_leave).map(|edge| self.b.end(Exit::Jump(edge)))
    }

    /// The way from the current block, with the stack as it is, to the instruction at `offset`.
    fn edge(&mut self, offset: u32, is_leave: bool) -> Checked<Edge> {
        let (from, to) = (self.b.code[self.b.block].scope, self.scopes.at(self.body.index_of(offset)));
        let entered = self.scopes.entered(from, (to, offset), is_leave, &self.b.code)?;
        require!(
            entered.is_empty() || self.stack.is_empty(),
            "the stack is not empty where a try block starts"
        );
        self.b.world.spend(1 + self.stack.len())?;
        let (mut arguments, types) =
            (self.stack.clone(), Vec::from_iter(self.stack.iter().map(|&value| self.b.code[value])));
        let is_value = |&ty: &Ty| !matches!(self.b.world[ty], Kind::Function(_) | Kind::Data(_));
        require!(
            types.iter().all(is_value),
            "the address of a method, or the handle of a field, must be used at once"
        );
        if !self.blocks.contains_key(&offset) {
            self.blocks.insert(offset, self.b.new_block(to, offset, &types)?);
            self.pending.insert(offset);
        }
        let (target, can_widen) = (self.blocks[&offset], self.pending.contains(&offset));
        let parameters = self.b.code[target].parameters.clone();
        let depths = (arguments.len(), parameters.len());
        require!(
            depths.0 == depths.1,
            "the stack's depth is {} on one path to IL_{offset:04x}, and {} on another",
            depths.0,
            depths.1
        );
        for (argument, parameter) in arguments.iter_mut().zip(parameters) {
            *argument = self.merge(*argument, parameter, can_widen)?;
        }
        entered.into_iter().try_for_each(|scope| self.open_handlers(scope))?;
        Ok(Edge { target, arguments })
    }

    fn merge(&mut self, value: Temp, parameter: Temp, can_widen: bool) -> Checked<Temp> {
        let (given, known) = (self.b.code[value], self.b.code[parameter]);
        if can_widen && self.b.world.is_reference(given) && self.b.world.is_reference(known) {
            self.b.code.temps[parameter.0] = self.b.world.either(known, given)?;
            return Ok(value);
        }
        let width = |ty| self.b.world.primitive(ty).map(Primitive::bits);
        require!(
            width(given) <= width(known),
            "{}",
            self.b.misfit(value, &format!("`{}`", self.b.world.describe(known)))
        );
        self.b.coerce(value, known)
    }

    /// Once control enters a try, it can reach the handlers.
    fn open_handlers(&mut self, attempt: ScopeId) -> Checked<()> {
        let clauses = self.scopes.take_clauses(attempt);
        let (block, stack) = (self.b.block, std::mem::take(&mut self.stack));
        for clause in &clauses {
            let scope = self.scopes.beside(attempt, &clause.handler, self.body, &self.b.code)?;
            let handler = match (clause.kind, &self.b.code[scope].kind) {
                (ClauseKind::Catch(token), &ScopeKind::Catch(exception)) => {
                    let class = self.b.world.type_at(self.method, token)?;
                    require!(self.b.world.is_reference(class), "a value type cannot be caught");
                    self.b.mention(class)?;
                    let entry = self.start(scope, clause.handler.start, Some((exception, class)))?;
                    Handler::Catch { accepts: Acceptance::Class(class), exception, entry }
                }
                (_, &ScopeKind::Catch(exception)) => {
                    let (range, taken) = (
                        clause.filter().ok_or("its exception clauses overlap")?,
                        Some((exception, Ty::OBJECT)),
                    );
                    let filter = self.scopes.beside(attempt, &range, self.body, &self.b.code)?;
                    let accepts = Acceptance::Filter(self.start(filter, range.start, taken)?);
                    Handler::Catch {
                        accepts,
                        exception,
                        entry: self.start(scope, clause.handler.start, taken)?,
                    }
                }
                _ => {
                    require!(clauses.len() == 1, "a try block with a `finally` cannot have other handlers");
                    Handler::Cleanup {
                        entry: self.start(scope, clause.handler.start, None)?,
                        only_on_throw: clause.kind == ClauseKind::Fault,
                    }
                }
            };
            if let ScopeKind::Try(handlers) = &mut self.b.code.scopes[attempt.0].kind {
                handlers.push(handler);
            }
        }
        (self.b.block, self.stack) = (block, stack);
        Ok(())
    }

    /// The first block of a handler or a filter, which puts the exception on the stack.
    fn start(&mut self, scope: ScopeId, offset: u32, exception: Option<(Variable, Ty)>) -> Checked<BlockId> {
        let block = self.b.new_block(scope, offset, &[])?;
        (self.b.block, self.stack) = (block, Vec::new());
        if let Some((variable, class)) = exception {
            let address = self.b.address_of(variable)?;
            self.stack.push(self.b.add(Action::Load, &[address], class)?);
        }
        self.jump(offset, false).map(|()| block)
    }
}
