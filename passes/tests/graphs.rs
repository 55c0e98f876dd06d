//! The analyses of loops and of calls.

use terrace_dialects::{cf, func, mem};
use terrace_ir::{Block, Context, Module, Op, ParseOptions, Source, parse, verify};
use terrace_passes::analysis::{CallGraph, Loops};

fn read(text: &str) -> Module {
    let cx = Context::new([cf::DIALECT, func::DIALECT, mem::DIALECT]);
    let source = cx.add_source(Source::new("test.mlir", text));
    let module = parse(&cx, source, 0..text.len(), ParseOptions::default()).expect("the text parses");
    verify(&module).expect("the module verifies");
    module
}

#[test]
fn loops_nest_and_irreducible_cycles_are_none() {
    let module = read(
        "func.func @f(%c: i1) {
           cf.br ^b1
         ^b1: cf.br ^b2
         ^b2: cf.cond_br %c, ^b2, ^b3
         ^b3: cf.cond_br %c, ^b1, ^b4
         ^b4: cf.cond_br %c, ^b1, ^b5
         ^b5: cf.cond_br %c, ^b6, ^b7
         ^b6: cf.br ^b7
         ^b7: cf.cond_br %c, ^b6, ^b8
         ^b8: cf.br ^b8
         ^unreachable: cf.br ^b1
         }",
    );
    let body = module.top_level().find_map(|op| op.body(&module)).expect("there is a function");
    let (loops, blocks) = (body.analysis::<Loops>(), Vec::from_iter(body.root().blocks(body)));
    let numbers = |some: &[Block]| Vec::from_iter((0..blocks.len()).filter(|&at| some.contains(&blocks[at])));
    let describe = |id| {
        let all: Vec<Block> = blocks.iter().copied().filter(|&block| loops.contains(id, block)).collect();
        (loops[id].depth, numbers(&loops[id].latches), numbers(&loops[id].blocks), numbers(&all))
    };
    assert_eq!(
        Vec::from_iter(loops.ids().map(describe)),
        [
            (1, vec![3, 4], vec![1, 3, 4], vec![1, 2, 3, 4]),
            (2, vec![2], vec![2], vec![2]),
            (1, vec![8], vec![8], vec![8])
        ]
    );
    assert_eq!(loops.innermost(blocks[2]).and_then(|inner| loops[inner].parent), loops.innermost(blocks[1]));
}

#[test]
fn callees_come_first_and_cycles_are_grouped() {
    let module = read(
        "func.func @top() { call @even() : () -> () call @even() : () -> () call @own() : () -> () return }
         func.func @even() { call @odd() : () -> () return }
         func.func @odd() { call @even() : () -> () call @own() : () -> () return }
         func.func @own() { call @own() : () -> () call @leaf() : () -> () return }
         func.func @leaf() { %address = mem.address_of @top : !mem.ptr return }",
    );
    let graph = module.analysis::<CallGraph>();
    let name = |op: Op| op.symbol(&module).expect("a function has a name").text(&module);
    let names = |ops: &mut dyn Iterator<Item = Op>| Vec::from_iter(ops.map(name)).join(" ");
    let function = |name| module.lookup(module.symbol(name)).expect("it is defined");
    let groups = Vec::from_iter(graph.bottom_up().map(|group| names(&mut group.iter().copied())));
    assert_eq!(groups, ["leaf", "own", "even odd", "top"]);
    assert_eq!(names(&mut module.top_level().filter(|&op| graph.is_recursive(op))), "even odd own");
    assert_eq!(names(&mut module.top_level().filter(|&op| graph.is_address_taken(op))), "top");
    assert_eq!(names(&mut graph.callees(function("top"))), "own even even");
    assert_eq!(names(&mut graph.callers(function("even"))), "odd top top");
}
