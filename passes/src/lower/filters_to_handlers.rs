//! `filters-to-handlers`: each `class.try` and `class.try_when` that is under way gets a record in its frame, and
//! the records form a chain. A module without filters never comes here, and pays nothing.
//!
//! Nothing can be seen to happen between a throw and the first handler or cleanup that it meets. So the chain is
//! searched there, and throws stay as they are. The record that was chosen travels beside the exception, in a global.

use super::checks_to_throws::CHECKED_OPS;
use super::closures_to_objects::CLOSURE_OPS;
use super::throws_to_branches::THREW;
use super::{branch_out, is_null, uncaught, unpack};
use crate::analysis::throwing::attempts;
use crate::common::is_runtime_function;
use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashSet};
use terrace_dialects::class::optional_exception;
use terrace_dialects::{arith, cf, class, func, mem};
use terrace_ir::{Block, Body, Diagnostics, Location, Module, Op, Region, Rewriter, Symbol, Type, Value};
use terrace_pipeline::{Pass, PassContext, PassInfo};

pub(super) const FILTERED_OP: &str = "class.try_when";

/// The fields of a record. One whose test is null takes every exception.
const FIELDS: [&str; 3] = ["outer", "test", "captures"];

pub(super) struct FiltersToHandlers;

impl Pass for FiltersToHandlers {
    fn info(&self) -> PassInfo {
        PassInfo::new("filters-to-handlers")
            .summary(
                "Keeps a chain of the handlers under way, and asks their filters before any cleanup runs.",
            )
            .removes(FILTERED_OP)
            .needs_absent(CLOSURE_OPS)
            .needs_absent(CHECKED_OPS)
            .needs_absent("scf")
            .introduces([arith::DIALECT, cf::DIALECT, func::DIALECT, mem::DIALECT])
            .introduces(["class.try", "class.leave", "class.rethrow", "!class.any"])
            .introduces(["!class.union", "class.wrap", "class.is", "class.unwrap"])
    }

    fn run(&self, module: &mut Module, _: &PassContext) -> Result<(), Diagnostics> {
        let (chain, entries) = (Chain::new(module), entries(module));
        chain.define(module.rewriter().at(Location::UNKNOWN));
        let calls_back =
            |function: &func::Func| !function.is_defined(module) && !is_runtime_function(*function, module);
        let outside: FxHashSet<Symbol> =
            module.top_level_of().filter(calls_back).map(|function| function.sym_name(module)).collect();
        module.rewrite_functions(|function, b| {
            let Some(entry) = b.entry() else { return Ok(()) };
            for op in b.walk().collect::<Vec<_>>() {
                let leaves = op.view::<func::Call>(b).is_some_and(|call| outside.contains(&call.callee(b)));
                if leaves || op.is::<mem::CallC>(b) || op.is::<mem::CallIndirect>(b) {
                    chain.set_aside(op, b);
                } else if op.is::<class::Yield>(b) && is_in_attempt(op, b) {
                    return Err(op.error(b, "cannot be under a handler in a module that has filters").into());
                } else if let Some(op) = op.view::<class::Ensure>(b) {
                    chain.choose_before(op.cleanup(b), b);
                } else if op.is::<class::Try>(b) || op.is::<class::TryWhen>(b) {
                    chain.link(op, entry, b);
                }
            }
            // A call that was cut off may have left a chain whose frames are gone.
            if function.symbol(b.module()).is_some_and(|name| entries.contains(&name)) {
                chain.forget(b.at_start(entry));
            }
            Ok(())
        })?;
        Ok(())
    }
}

fn is_in_attempt(op: Op, body: &Body) -> bool {
    attempts(op, body).any(|holder| holder.is::<class::Try>(body) || holder.is::<class::TryWhen>(body))
}

/// The functions that are only called from outside, or through their addresses.
fn entries(module: &Body) -> FxHashSet<Symbol> {
    let mut entries = uncaught::escaping(module);
    module.walk_nested(|op, body| {
        let called = (op.view::<func::Call>(body).map(|call| call.callee(body)))
            .or_else(|| op.view::<class::Method>(body).map(|method| method.function(body)))
            .or_else(|| op.view::<class::TryWhen>(body).map(|op| op.filter(body)));
        called.into_iter().for_each(|called| _ = entries.remove(&called));
    });
    entries
}

struct Chain {
    record: Symbol,
    /// The global with the innermost record.
    active: Symbol,
    /// The global with the record that the exception under way goes to. It is null until that has been asked.
    chosen: Symbol,
    choose: Symbol,
    /// For each filter, the function that a record's test points at, and the types that it captures.
    tests: IndexMap<Symbol, (Symbol, Vec<Type>), FxBuildHasher>,
}

fn global(b: &mut Rewriter, name: Symbol) -> Value {
    mem::address_of(b, name, mem::pointer_to(b, mem::untyped_pointer(b)))
}

fn read(b: &mut Rewriter, name: Symbol) -> Value {
    let address = global(b, name);
    mem::load(b, address)
}

fn write(b: &mut Rewriter, name: Symbol, value: Option<Value>) {
    let (value, address) = (value.unwrap_or_else(|| mem::zero(b, mem::untyped_pointer(b))), global(b, name));
    mem::store(b, value, address);
}

fn test_type(b: &Rewriter) -> Type {
    Type::function(b, &[class::AnyRef.intern(b), mem::untyped_pointer(b)], &[Type::I1])
}

impl Chain {
    fn new(module: &Body) -> Chain {
        let mut tests = IndexMap::default();
        module.walk_nested(|op, body| {
            if let Some(filter) = op.view::<class::TryWhen>(body).map(|op| op.filter(body)) {
                let name = || module.unused_symbol(&format!("{}.test", filter.text(body)));
                tests.entry(filter).or_insert_with(|| (name(), op.operand_types(body).to_vec()));
            }
        });
        let [record, active, chosen, choose] = ["record", "active", "chosen", "choose"]
            .map(|name| module.unused_symbol(&format!("filters.{name}")));
        Chain { record, active, chosen, choose, tests }
    }

    fn define(&self, b: &mut Rewriter) {
        let pointer = mem::untyped_pointer(b);
        mem::define_struct(b, self.record, false, FIELDS.map(|name| (b.ident(name), pointer)).to_vec());
        for name in [self.active, self.chosen] {
            mem::global(b, name, pointer, false, None);
        }
        func::define(b, self.choose, (&[optional_exception(b)], &[pointer]), |b, thrown| {
            self.search(b, thrown[0])
        })
        .make_private(b);
        for (&filter, (test, captured)) in &self.tests {
            let signature = (&[class::AnyRef.intern(b), pointer][..], &[Type::I1][..]);
            func::define(b, *test, signature, |b, given| call_filter(b, filter, given, captured))
                .make_private(b);
        }
    }

    fn fields(&self, b: &mut Rewriter, record: Value) -> [Value; 3] {
        let record = mem::cast(b, record, mem::pointer_to(b, mem::Struct { name: self.record }.intern(b)));
        FIELDS.map(|name| mem::field(b, b.ident(name), record, mem::pointer_to(b, mem::untyped_pointer(b))))
    }

    /// Gives the record that takes what was `thrown`, and leaves `chosen` null for the code that runs next.
    /// If no record takes it, that is an address which none has.
    fn search(&self, b: &mut Rewriter, thrown: Value) {
        let pointer = mem::untyped_pointer(b);
        let return_if = |b: &mut Rewriter, condition, wanted, value| {
            let exit = branch_out(b, condition, wanted);
            b.detour(|b| func::r#return(b.at_end(exit), &[value]));
        };
        let (known, threw) = (read(b, self.chosen), class::is(b, THREW, thrown));
        write(b, self.chosen, None);
        let is_open = is_null(b, known);
        let must_search = arith::andi(b, threw, is_open);
        return_if(b, must_search, false, known);
        let (head, innermost) = (b.block_after(b.block(), &[pointer]), read(b, self.active));
        cf::br(b, head, &[innermost]);
        let record = head.arguments(b.at_end(head))[0];
        let (is_end, nowhere) = (is_null(b, record), mem::address_of(b, self.chosen, pointer));
        return_if(b, is_end, true, nowhere);
        let [outer, test, captures] = self.fields(b, record).map(|field| mem::load(b, field));
        let takes_all = is_null(b, test);
        return_if(b, takes_all, true, record);
        let (test, exception) =
            (mem::cast(b, test, mem::pointer_to(b, test_type(b))), class::unwrap(b, THREW, thrown));
        let accepts = mem::call_indirect(b, test, &[exception, captures], &[Type::I1]).result(b, 0);
        return_if(b, accepts, true, record);
        cf::br(b, head, &[outer]);
    }

    fn forget(&self, b: &mut Rewriter) {
        write(b, self.active, None);
        write(b, self.chosen, None);
    }

    /// No exception comes back out of `call`, so none in it may ask the filters around it.
    fn set_aside(&self, call: Op, b: &mut Rewriter) {
        let active = read(b.before(call), self.active);
        write(b, self.active, None);
        write(b.after(call), self.chosen, None);
        write(b, self.active, Some(active));
    }

    fn choose_before(&self, cleanup: Region, b: &mut Rewriter) {
        let Some(entry) = cleanup.entry(b) else { return };
        let (thrown, pointer) = (entry.arguments(b)[0], mem::untyped_pointer(b));
        let chosen = func::call(b.at_start(entry), self.choose, &[thrown], &[pointer]).result(b, 0);
        let ends = cleanup.blocks(b).filter_map(|block| block.last_op(b));
        for resume in ends.filter(|end| end.is::<class::Resume>(b)).collect::<Vec<_>>() {
            write(b.before(resume), self.chosen, Some(chosen));
        }
    }

    /// Keeps a record of `op` in the chain while its first region runs. `frame` is the function's first block.
    fn link(&self, op: Op, frame: Block, b: &mut Rewriter) {
        let pointer = mem::untyped_pointer(b);
        let slot = |b: &mut Rewriter, ty| b.detour(|b| mem::alloca(b.at_start(frame), ty));
        let ty = mem::Struct { name: self.record }.intern(b);
        let record = slot(b.before(op), ty);
        let (record, outer) = (mem::cast(b, record, pointer), read(b, self.active));
        let filter = op.view::<class::TryWhen>(b).map(|op| &self.tests[&op.filter(b)]);
        let [test, captures] = match filter {
            Some((test, captured)) => {
                let ty = Type::tuple(b, captured);
                let (place, values) = (slot(b, ty), mem::pack(b, &Vec::from(op.operands(b)), ty));
                mem::store(b, values, place);
                [mem::address_of(b, *test, pointer), mem::cast(b, place, pointer)]
            }
            None => [mem::zero(b, pointer); 2],
        };
        for (value, field) in [outer, test, captures].into_iter().zip(self.fields(b, record)) {
            mem::store(b, value, field);
        }
        write(b, self.active, Some(record));
        write(b.after(op), self.active, Some(outer));
        let Some(handler) = op.regions(b)[1].entry(b) else { return };
        let exception = handler.arguments(b.at_start(handler))[0];
        if filter.is_none() {
            write(b, self.active, Some(outer));
            return write(b, self.chosen, None);
        }
        let thrown = class::wrap(b, THREW, exception, optional_exception(b));
        let chosen = func::call(b, self.choose, &[thrown], &[pointer]).result(b, 0);
        write(b, self.active, Some(outer));
        let is_for_this = mem::equal(b, chosen, record);
        let onward = branch_out(b, is_for_this, false);
        write(b.at_end(onward), self.chosen, Some(chosen));
        class::rethrow(b, exception);
        let results = op.result_types(b);
        let plain = class::r#try(b.before(op), &results);
        b.move_contents(op, plain);
        _ = b.replace_with(op, plain);
    }
}

/// Calls `filter` on the exception and the address of the captures that are `given`. One that throws declines.
fn call_filter(b: &mut Rewriter, filter: Symbol, given: &[Value], captured: &[Type]) {
    let place = mem::cast(b, given[1], mem::pointer_to(b, Type::tuple(b, captured)));
    let (captures, mut arguments) = (mem::load(b, place), vec![given[0]]);
    arguments.extend(unpack(b, captures, captured));
    let guard = class::r#try(b, &[Type::I1]);
    func::r#return(b, &[guard.result(b, 0)]);
    let attempt = b.append_block(guard.attempt(b), &[]);
    let accepts = func::call(b.at_end(attempt), filter, &arguments, &[Type::I1]).result(b, 0);
    class::leave(b, &[accepts]);
    let handler = b.append_block(guard.handler(b), &[class::AnyRef.intern(b)]);
    let no = arith::integer(b.at_end(handler), 0, Type::I1);
    class::leave(b, &[no]);
}
