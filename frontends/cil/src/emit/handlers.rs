//! A try and its handlers. Each filter, and each run of catches by class, is one op around those that come before it.

use super::control::{FunctionEmitter, leave_for};
use super::objects::SET;
use crate::tree::{Acceptance, BlockId, Handler, ScopeId, ScopeKind, Variable};
use crate::world::{Set, Ty};
use terrace_dialects::{arith, cf, class, func, mem};
use terrace_ir::{Op, Rewriter, Symbol, Type, Value};

/// A function that has yet to be defined, and says whether one of the `handlers` takes an exception.
pub(super) struct Filter<'e> {
    name: Symbol,
    handlers: &'e [Handler],
    captured: Vec<Variable>,
}

fn class_of(handler: &Handler) -> Option<Ty> {
    if let Handler::Catch { accepts: Acceptance::Class(class), .. } = *handler { Some(class) } else { None }
}

impl<'e> FunctionEmitter<'e> {
    /// Returns the number of the block to go on at, and the blocks that it may be.
    pub(super) fn emit_try(
        &mut self,
        b: &mut Rewriter,
        attempt: ScopeId,
        first: BlockId,
    ) -> (Value, Set<BlockId>) {
        let handlers =
            if let ScopeKind::Try(handlers) = &self.code[attempt].kind { &handlers[..] } else { &[] };
        let groups: Vec<_> =
            handlers.chunk_by(|one, next| class_of(one).and(class_of(next)).is_some()).collect();
        let mut onward = Set::default();
        (self.protect(b, &groups, (attempt, first), &mut onward), onward)
    }

    fn protect(
        &mut self,
        b: &mut Rewriter,
        groups: &[&'e [Handler]],
        area: (ScopeId, BlockId),
        onward: &mut Set<BlockId>,
    ) -> Value {
        let (&group, inner) = groups.split_last().expect("a try that is entered has handlers");
        let (op, outside, location) = (self.guard(b, group), b.block(), b.location());
        let [attempt, second] = [0, 1].map(|index| op.regions(b)[index]);
        let start = b.append_block(attempt, &[]);
        if inner.is_empty() {
            onward.extend(self.emit_area(b.at_end(start), area.0, area.1));
        } else {
            let number = self.protect(b.at_end(start), inner, area, onward);
            class::leave(b, &[number]);
        }
        let thrown =
            if op.is::<class::Ensure>(b) { class::optional_exception(b) } else { class::AnyRef.intern(b) };
        let handler = b.at(location).append_block(second, &[thrown]);
        let thrown = handler.arguments(b.at_end(handler))[0];
        match group[0] {
            Handler::Cleanup { entry, only_on_throw } => {
                self.emit_cleanup(b, entry, only_on_throw.then_some(thrown))
            }
            Handler::Catch { .. } => self.emit_catches(b, group, thrown, onward),
        }
        op.result(b.at_end(outside).at(location), 0)
    }

    fn guard(&mut self, b: &mut Rewriter, handlers: &'e [Handler]) -> Op {
        let (accepts, exception, entry) = match handlers[0] {
            Handler::Cleanup { .. } => return *class::ensure(b, &[Type::I32]),
            Handler::Catch { .. } if !self.emitter.has_filters => return *class::r#try(b, &[Type::I32]),
            Handler::Catch { accepts, exception, entry } => (accepts, exception, entry),
        };
        let mut captured = Vec::new();
        if let Acceptance::Filter(test) = accepts
            && let ScopeKind::Filter(used) = &self.code[self.code[test].scope].kind
        {
            captured.extend(used.iter().copied().filter(|&variable| variable != exception));
        }
        let name = b.symbol(&format!("{}#filter{}", self.name.text(b), entry.0));
        let addresses: Vec<Value> = captured.iter().map(|&variable| self.address(variable)).collect();
        self.filters.push(Filter { name, handlers, captured });
        *class::try_when(b, name, &addresses, &[Type::I32])
    }

    /// A fault is a cleanup that only runs if something was `thrown`.
    fn emit_cleanup(&mut self, b: &mut Rewriter, entry: BlockId, thrown: Option<Value>) {
        if let Some(thrown) = thrown {
            let (threw, [run, skip]) =
                (class::is(b, SET, thrown), [(); 2].map(|()| b.block_after(b.block(), &[])));
            cf::cond_br(b, threw, run, &[], skip, &[]);
            class::resume(b.at_end(skip));
            b.at_end(run);
        }
        self.emit_area(b, self.code[entry].scope, entry);
    }

    fn emit_catches(
        &mut self,
        b: &mut Rewriter,
        handlers: &[Handler],
        thrown: Value,
        onward: &mut Set<BlockId>,
    ) {
        for handler in handlers {
            let Handler::Catch { exception, entry, .. } = *handler else { continue };
            let (takes, [next, caught]) =
                (self.takes(b, handler, thrown), [(); 2].map(|()| b.block_after(b.block(), &[])));
            cf::cond_br(b, takes, caught, &[], next, &[]);
            let reference = self.emitter.wrap(b.at_end(caught), thrown);
            mem::store(b, reference, self.address(exception));
            leave_for(b, entry);
            onward.insert(entry);
            b.at_end(next);
        }
        class::rethrow(b, thrown);
    }

    /// Whether `thrown` is of the class that `handler` catches. A filter has been asked already.
    fn takes(&self, b: &mut Rewriter, handler: &Handler, thrown: Value) -> Value {
        match class_of(handler).filter(|&class| class != Ty::OBJECT) {
            Some(class) => class::isinstance(b, self.emitter.names.classes[&class], thrown),
            None => arith::integer(b, 1, Type::I1),
        }
    }

    pub(super) fn define_filters(&mut self, b: &mut Rewriter) {
        for Filter { name, handlers, captured } in std::mem::take(&mut self.filters) {
            let addresses =
                captured.iter().map(|&variable| mem::pointer_to(b, self.emitter.ty(self.code[variable])));
            let inputs: Vec<Type> = [class::AnyRef.intern(b)].into_iter().chain(addresses).collect();
            let function = func::define(b, name, (&inputs, &[Type::I1]), |b, given| {
                captured
                    .iter()
                    .zip(&given[1..])
                    .for_each(|(variable, &address)| self.variables[variable.0] = Some(address));
                self.emit_filter(b, handlers, given[0]);
            });
            self.emitter.describe_frame(b, function, self.method);
        }
    }

    fn emit_filter(&mut self, b: &mut Rewriter, handlers: &[Handler], thrown: Value) {
        if let Handler::Catch { accepts: Acceptance::Filter(test), exception, .. } = handlers[0] {
            self.place_variable(b, exception);
            let reference = self.emitter.wrap(b, thrown);
            mem::store(b, reference, self.address(exception));
            self.emit_area(b, self.code[test].scope, test);
            return;
        }
        let mut any = arith::integer(b, 0, Type::I1);
        for handler in handlers {
            let takes = self.takes(b, handler, thrown);
            any = arith::ori(b, any, takes);
        }
        func::r#return(b, &[any]);
    }
}
