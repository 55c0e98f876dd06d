//! `heap-to-stack`: what cannot be reached once its function has returned lives in that function's frame.
//!
//! An address that goes through no block argument and into no memory is dead by the time that its op runs again,
//! so one slot serves all runs of the op.

use crate::analysis::CallGraph;
use crate::optimize::heat::is_cold;
use crate::optimize::remarks::{own_place, remark};
use rustc_hash::FxHashSet;
use terrace_dialects::mem::{self, DataLayout};
use terrace_dialects::{class, func};
use terrace_ir::{Body, Diagnostics, Module, Op, Symbol, Value};
use terrace_pipeline::{OptLevel, Pass, PassContext, PassInfo};

/// The most bytes for one object, and for those of one frame. A function that may recurse gets less.
const MAX_OBJECT: u64 = 256;
const MAX_FRAME: u64 = 4096;
const MAX_RECURSIVE_FRAME: u64 = 128;

pub(super) struct HeapToStack;

impl Pass for HeapToStack {
    fn info(&self) -> PassInfo {
        PassInfo::new("heap-to-stack")
            .summary("Puts in the frame what is allocated on the heap and does not escape.")
            .optimizes_from(OptLevel::O2)
            .needs_present("mem.alloc")
            .needs_absent(class::DIALECT)
            .introduces(["mem.alloca", "mem.zero", "mem.store"])
            .after("inline")
            .after("canonicalize")
            .before("cse")
    }

    fn run(&self, module: &mut Module, _: &PassContext) -> Result<(), Diagnostics> {
        let (graph, layout) = (module.analysis::<CallGraph>(), module.analysis::<DataLayout>());
        let borrowed = borrowed_parameters(module, &graph);
        module.rewrite_functions(|function, b| {
            let may_recurse = graph.may_recurse(function);
            let mut room = if may_recurse { MAX_RECURSIVE_FRAME } else { MAX_FRAME };
            for alloc in b.walk().filter_map(|op| op.view::<mem::Alloc>(b)).collect::<Vec<_>>() {
                let (ty, address) = (alloc.element(b), alloc.result(b));
                let Some(size) =
                    layout.of(ty).map(|layout| layout.size).filter(|_| alloc.operands(b).is_empty())
                else {
                    continue;
                };
                if let Some((user, how)) = escape(address, b, &borrowed) {
                    if let Some(mem::Struct { name }) = ty.view(b).filter(|_| !is_cold(alloc.block(b), b)) {
                        remark(*alloc, b, || explain(name, user, how, b));
                    }
                } else if (1..=MAX_OBJECT.min(room)).contains(&size) && alloc.parent(b).is_none() {
                    room -= size;
                    let (slot, zeros) = (mem::alloca(b.before(alloc), ty), mem::zero(b, ty));
                    mem::store(b, zeros, slot);
                    _ = b.replace(alloc, &[slot]);
                    b.log().count("allocations moved", 1);
                }
            }
            Ok(())
        })?;
        Ok(())
    }
}

fn explain(class: Symbol, user: Op, how: &str, body: &Body) -> String {
    let place = match own_place(user, body) {
        Some(place) => place.position(body).map_or(String::new(), |place| format!(" at {place}")),
        None => " by the library".to_owned(),
    };
    format!("this `{}` is on the heap: it is {how}{place}", class.text(body))
}

/// Parameters, by function and index.
type Parameters = FxHashSet<(Symbol, usize)>;

/// The pointers that their functions do not keep.
fn borrowed_parameters(module: &Body, graph: &CallGraph) -> Parameters {
    let mut borrowed = Parameters::default();
    for group in graph.bottom_up() {
        let mut candidates = Vec::new();
        for (name, body) in
            group.iter().filter_map(|function| function.symbol(module).zip(function.body(module)))
        {
            let parameters =
                body.entry().into_iter().flat_map(|entry| entry.arguments(body).iter().copied().enumerate());
            let pointers = parameters.filter(|(_, value)| value.ty(body).is::<mem::Ptr>(body));
            candidates.extend(pointers.map(|(index, value)| ((name, index), value, body)));
        }
        // Within a recursion, each is taken to be borrowed until shown otherwise.
        borrowed.extend(candidates.iter().map(|&(key, ..)| key));
        let mut count = usize::MAX;
        while std::mem::replace(&mut count, candidates.len()) != count {
            candidates.retain(|&(key, value, body)| {
                escape(value, body, &borrowed).is_none() || !borrowed.remove(&key)
            });
        }
    }
    borrowed
}

/// An op by which `address` may outlive the call, and how.
fn escape(address: Value, body: &Body, borrowed: &Parameters) -> Option<(Op, &'static str)> {
    let (mut pending, mut seen) = (vec![address], FxHashSet::default());
    while let Some(address) = pending.pop() {
        for (user, index) in address.uses(body) {
            if user.is::<mem::Cast>(body) || user.is::<mem::Field>(body) || user.is::<mem::Element>(body) {
                pending.extend(user.results(body).filter(|&derived| seen.insert(derived)));
                continue;
            }
            let is_read =
                user.is::<mem::Load>(body) || user.is::<mem::Equal>(body) || user.is::<mem::CopyValues>(body);
            let how = match user.view::<func::Call>(body) {
                Some(call) if borrowed.contains(&(call.callee(body), index)) => continue,
                Some(_) => "given to a function that may keep it",
                None if is_read || user.is::<mem::Store>(body) && index == 1 => continue,
                None if user.is::<mem::Store>(body) => "stored",
                None if user.is::<func::Return>(body) => "returned",
                None if user.is::<mem::CallIndirect>(body) => "given to a virtual call",
                None if user.successors(body).len() > 0 => "held in a variable that may also hold another",
                None => "put in a tuple or a union",
            };
            return Some((user, how));
        }
    }
    None
}
