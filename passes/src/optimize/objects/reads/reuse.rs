//! Replaces a read by the value that an op before it read or wrote.

use super::footprints::{Footprints, Places};
use crate::common::{field_name, global_at};
use crate::optimize::objects::uncast;
use terrace_dialects::{class, func, mem};
use terrace_ir::{Block, Body, Cfg, Dominators, Ident, Op, Rewriter, Symbol, Value};

/// How many things are remembered, which keeps the time linear.
const MAX_KNOWN: usize = 48;

/// How many blocks are searched for writes between a block and its dominator.
const MAX_BETWEEN: usize = 256;

#[derive(Clone, Copy, PartialEq)]
enum Subject {
    Field(Value, Ident),
    Global(Symbol),
    /// An address, and the index of an element from there.
    Memory(Value, Option<Value>),
    Call(Symbol),
}

/// What `source` has read, written or returned, which holds until one of `places` is written.
#[derive(Clone, Copy)]
struct Known {
    subject: Subject,
    source: Op,
    places: Places,
}

pub(super) fn run(footprints: &Footprints, writes: &[Places], b: &mut Rewriter) -> usize {
    let (cfg, dominators) = (b.analysis::<Cfg>(), b.analysis::<Dominators>());
    let (mut at_end, mut count) = (vec![Vec::<Known>::new(); b.block_capacity()], 0);
    let mut search = Between { cfg: &cfg, writes, last_asked: vec![None; b.block_capacity()] };
    for &block in cfg.order() {
        let mut known = Vec::new();
        if let Some(parent) = dominators.parent(block).filter(|parent| !at_end[parent.index()].is_empty()) {
            let written = search.writes(parent, block, b);
            known.extend(at_end[parent.index()].iter().filter(|known| !known.places.meets(written)));
        }
        for op in block.ops(b).collect::<Vec<_>>() {
            count += usize::from(visit(op, &mut known, footprints, b));
        }
        if !dominators.children(block).is_empty() {
            at_end[block.index()] = known;
        }
    }
    count
}

struct Between<'a> {
    cfg: &'a Cfg,
    writes: &'a [Places],
    /// For each block, the last one in whose search it was met.
    last_asked: Vec<Option<Block>>,
}

impl Between<'_> {
    /// What may be written from the end of `dominator` to the start of `block`.
    fn writes(&mut self, dominator: Block, block: Block, body: &Body) -> Places {
        let (mut pending, mut written) = (vec![block], Places::default());
        for _ in 0..MAX_BETWEEN {
            let Some(next) = pending.pop() else { return written };
            for source in self.cfg.predecessors(next).iter().map(|(branch, _)| branch.block(body)) {
                if source != dominator && self.last_asked[source.index()].replace(block) != Some(block) {
                    written = written | self.writes[source.index()];
                    pending.push(source);
                }
            }
        }
        Places::ALL
    }
}

fn subject(op: Op, body: &Body) -> Option<Subject> {
    let at = |address: Value| match (global_at(address, body), address.defined_by::<mem::Element>(body)) {
        (Some(global), _) => Subject::Global(global),
        (_, Some(element)) => Subject::Memory(element.address(body), Some(element.index(body))),
        _ => Subject::Memory(address, None),
    };
    if op.is::<class::Read>(body) || op.is::<class::Get>(body) || op.is::<class::Set>(body) {
        // A union holds one object, however often that is taken out.
        let object = uncast(op.operands(body)[0], body);
        let holder = object.defined_by::<class::Unwrap>(body).map_or(object, |unwrap| unwrap.value(body));
        return Some(Subject::Field(holder, field_name(op, body)?));
    }
    (op.view::<mem::Load>(body).filter(|load| !load.volatile(body)).map(|load| at(load.address(body))))
        .or_else(|| {
            op.view::<mem::Store>(body).filter(|op| !op.volatile(body)).map(|op| at(op.address(body)))
        })
        .or_else(|| op.view::<func::Call>(body).map(|call| Subject::Call(call.callee(body))))
}

/// The results of `op`, if the earlier `source` of the same subject shows them.
fn results_from(source: Op, op: Op, body: &Body) -> Option<Vec<Value>> {
    let values = match (source.view::<class::Set>(body), source.view::<mem::Store>(body)) {
        (Some(set), _) => vec![set.value(body)],
        (_, Some(store)) => vec![store.value(body)],
        // Only a read with a test shows that the field is set.
        _ if source.is::<class::Read>(body) && op.is::<class::Get>(body) => return None,
        _ if op.is::<func::Call>(body) && op.operands(body) != source.operands(body) => return None,
        _ => source.results(body).collect(),
    };
    values.iter().map(|value| value.ty(body)).eq(op.result_types(body)).then_some(values)
}

/// Replaces `op` if its results are known, and else notes what it shows and what it spoils.
fn visit(op: Op, known: &mut Vec<Known>, footprints: &Footprints, b: &mut Rewriter) -> bool {
    let footprint = footprints.op(op, b);
    let only_reads = footprint.writes.is_empty();
    if !only_reads {
        known.retain(|known| !known.places.meets(footprint.writes));
    }
    let Some(subject) = subject(op, b).filter(|_| only_reads || !op.is::<func::Call>(b)) else {
        return false;
    };
    let mut alike = known.iter().filter(|known| only_reads && known.subject == subject);
    if let Some(values) = alike.find_map(|known| results_from(known.source, op, b)) {
        return b.replace(op, &values).is_ok();
    } else if known.len() == MAX_KNOWN {
        known.remove(0);
    }
    known.push(Known { subject, source: op, places: footprint.reads | footprint.writes });
    false
}
