//! `append-in-place`: a string that a loop keeps adding to grows where it is, so the loop takes linear time.
//!
//! Strings never change, so this is only done to one that nothing else can see. Such a string comes from the loop's
//! own last addition, and each use of it only reads it or is its last. A flag travels with it to say that it did.

use crate::analysis::Liveness;
use crate::optimize::edges::{has_known_sources, sources};
use indexmap::IndexMap;
use petgraph::algo::kosaraju_scc;
use petgraph::graph::DiGraph;
use rustc_hash::{FxBuildHasher, FxHashMap};
use terrace_dialects::{arith, class, func, mem};
use terrace_ir::{Body, Cfg, Diagnostics, Op, Rewriter, Type, Value, ValueDef};
use terrace_pipeline::{FunctionPass, OptLevel, PassContext, PassInfo};

const CONCAT: &str = "terrace_str_concat";
const APPEND: &str = "terrace_str_append";

pub(super) struct AppendInPlace;

impl FunctionPass for AppendInPlace {
    fn info(&self) -> PassInfo {
        PassInfo::new("append-in-place")
            .summary("Lets a string that a loop adds to, and that nothing else can see, grow where it is.")
            .optimizes_from(OptLevel::O1)
            .needs_present("class.string")
            .introduces(["arith.constant", "func.call", "func.func"])
            .after("canonicalize")
            .after("reuse-reads")
            .after("eqsat")
            .after("licm")
    }

    fn run(&self, b: &mut Rewriter, _: &PassContext) -> Result<(), Diagnostics> {
        let concat = b.symbol(CONCAT);
        let is_concat = |op: &Op| op.view::<func::Call>(b).is_some_and(|call| call.callee(b) == concat);
        if b.module().lookup_as::<func::Func>(concat).is_none_or(|function| function.is_defined(b.module())) {
            return Ok(());
        }
        let additions: Vec<Op> = b.walk().filter(is_concat).filter(|&op| is_addition(op, b)).collect();
        if additions.iter().any(|op| op.operands(b)[0].defining_op(b).is_none()) {
            let cfg = b.analysis::<Cfg>();
            cycles(&additions, &cfg, b).iter().for_each(|cycle| grow_in_place(cycle, &cfg, b));
        }
        Ok(())
    }
}

fn is_addition(call: Op, body: &Body) -> bool {
    let types = [call.operand_types(body).to_vec(), call.result_types(body).to_vec()];
    types.each_ref().map(Vec::len) == [2, 1] && types.iter().flatten().all(|ty| ty.is::<class::Str>(body))
}

/// The groups of unshared strings in which each becomes the others, by an addition or as a block's argument.
fn cycles(additions: &[Op], cfg: &Cfg, b: &Rewriter) -> Vec<Vec<Value>> {
    let liveness = b.analysis::<Liveness>();
    let joins = cfg.order().iter().filter(|&&block| has_known_sources(block, cfg, b));
    let arguments =
        joins.flat_map(|block| block.arguments(b)).filter(|value| value.ty(b).is::<class::Str>(b));
    let strings = arguments.copied().chain(additions.iter().map(|op| op.result(b, 0)));
    let mut graph = DiGraph::<Value, ()>::new();
    let nodes: IndexMap<_, _, FxBuildHasher> = strings
        .filter(|&string| {
            string
                .uses(b)
                .all(|(user, index)| only_reads(user, b) || is_last(string, user, index, &liveness, b))
        })
        .map(|string| (string, graph.add_node(string)))
        .collect();
    for (&string, &node) in &nodes {
        let earlier: Vec<Value> = match string.def(b) {
            ValueDef::Argument(block, index) => sources(block, index as usize, cfg, b).collect(),
            ValueDef::Result(op, _) => Some(op.operands(b)[0])
                .filter(|&left| is_last(left, op, 0, &liveness, b))
                .into_iter()
                .collect(),
        };
        earlier
            .iter()
            .filter_map(|value| nodes.get(value))
            .for_each(|&from| _ = graph.add_edge(from, node, ()));
    }
    let groups = kosaraju_scc(&graph)
        .into_iter()
        .map(|group| Vec::from_iter(group.into_iter().map(|node| graph[node])));
    groups
        .filter(|group| group.len() > 1 && group.iter().any(|string| string.defining_op(b).is_some()))
        .collect()
}

/// Whether `user` is done with its strings once it has run, and leaves no way to them.
fn only_reads(user: Op, b: &Rewriter) -> bool {
    if let Some(cast) = user.view::<mem::Cast>(b) {
        return cast.result(b).uses(b).all(|(load, _)| load.is::<mem::Load>(b) && user.next(b) == Some(load));
    }
    user.view::<func::Call>(b).is_some_and(|call| {
        let is_pure = b
            .module()
            .lookup(call.callee(b))
            .is_some_and(|callee| callee.attr(b.module(), mem::PURE).is_some());
        let gives_numbers = user.results(b).all(|result| result.ty(b).is_predefined());
        call.callee(b).text(b) == CONCAT || (is_pure && gives_numbers)
    })
}

/// Whether nothing has `string` after its use as the operand `index` of `user`, but what that use gives it to.
fn is_last(string: Value, user: Op, index: usize, liveness: &Liveness, body: &Body) -> bool {
    let is_once = |values: &[Value]| values.iter().filter(|&&value| value == string).count() <= 1;
    if user.block(body).region(body) != string.block(body).region(body) {
        return false;
    } else if index < user.own_operands(body).len() {
        return is_once(user.operands(body)) && !liveness.is_live_after(string, user, body);
    }
    (0..user.successors(body).len()).map(|edge| user.successor(body, edge)).all(|(block, passed)| {
        !passed.contains(&string) || (is_once(passed) && !liveness.live_in(block).contains(&string))
    })
}

fn grow_in_place(cycle: &[Value], cfg: &Cfg, b: &mut Rewriter) {
    let entry = b.entry().expect("a function with a loop has an entry");
    let [no, yes] = [0, 1].map(|flag| arith::integer(b.at_start(entry), flag, Type::I64));
    let flag_of = |string: Value, b: &mut Rewriter| match string.def(b) {
        ValueDef::Argument(block, _) => b.add_argument(block, Type::I64),
        ValueDef::Result(..) => yes,
    };
    let flags: FxHashMap<Value, Value> = cycle.iter().map(|&string| (string, flag_of(string, b))).collect();
    for &string in cycle {
        let ValueDef::Argument(block, index) = string.def(b) else { continue };
        for &(branch, edge) in cfg.predecessors(block) {
            let passed = branch.successor(b, edge as usize).1;
            let passed = [passed, &[flags.get(&passed[index as usize]).copied().unwrap_or(no)]].concat();
            b.set_successor(branch, edge as usize, block, &passed);
        }
    }
    let additions = cycle.iter().filter_map(|string| string.defining_op(b));
    for (op, flag) in additions.map(|op| (op, flags[&op.operands(b)[0]])).collect::<Vec<_>>() {
        let (arguments, results) = ([op.operands(b), &[flag]].concat(), op.result_types(b));
        let append = func::call_external(b.before(op), APPEND, &arguments, &results);
        _ = b.replace_with(op, append);
        b.log().count("additions made in place", 1);
    }
}
