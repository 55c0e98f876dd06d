//! Seeded random edits keep use lists right, and what they build survives printing, parsing and copying.

use fastrand::Rng;
use std::collections::BTreeSet;
use terrace_ir::constraints::*;
use terrace_ir::traits::*;
use terrace_ir::*;

dialect! {
    /// Ops of each shape.
    test {
        /// A function.
        #[traits(IsolatedFromAbove, FunctionLike, NoTerminator, GraphRegions)]
        #[syntax("$sym_name $body")]
        op function[sym_name: SymbolName] regions(body);

        /// An op with groups of every size.
        #[syntax("`[` $many `]` (`and` $maybe^)? (`tag` $tag^)? `:` signature")]
        op mix[tag: Option<i64>](many: [Any], maybe?: Any) -> (outputs: [Any]);

        /// An op with a region.
        #[traits(NoTerminator, GraphRegions)]
        #[syntax("$inner")]
        op nest regions(inner);
    }
}

fn read(cx: &Context, text: &str) -> Module {
    let source = cx.add_source(Source::new("test.mlir", text));
    parse(cx, source, 0..text.len(), ParseOptions::default()).unwrap()
}

fn generic(module: &Module) -> String {
    let mut options = PrintOptions::default();
    options.generic = true;
    module.print(options)
}

/// Only ops of the entry block have results, and it is a graph region, so any op may use any value.
fn random_edit(rng: &mut Rng, b: &mut Rewriter) {
    let ops: Vec<Op> = b.walk().collect();
    let values: Vec<Value> = ops.iter().flat_map(|op| op.results(b)).collect();
    let some_values = |rng: &mut Rng, most: usize| -> Vec<Value> {
        (0..rng.usize(..=most)).filter_map(|_| rng.choice(&values).copied()).collect()
    };
    let entry = b.entry().unwrap();
    let op = rng.choice(ops);
    match (rng.usize(..8), op) {
        (0, Some(op)) if !op.is_used(b) => b.erase(op),
        (1, Some(op)) if !op.operands(b).is_empty() => {
            b.set_operand(op, rng.usize(..op.operands(b).len()), *rng.choice(&values).unwrap());
        }
        (2, _) if !values.is_empty() => {
            b.replace_uses(*rng.choice(&values).unwrap(), *rng.choice(&values).unwrap())
        }
        (3, Some(op)) => b.at_start(entry).move_here(op),
        (4, _) => {
            let nest = test::nest(b.at_end(entry));
            let block = b.append_block(nest.inner(b), &[]);
            test::mix(b.at_end(block), None, &some_values(rng, 2), None, &[]);
        }
        _ => {
            let types: Vec<Type> =
                (0..rng.usize(..3)).map(|_| [Type::I1, Type::F64, Type::NONE][rng.usize(..3)]).collect();
            let tag = rng.bool().then(|| rng.i64(..));
            test::mix(b.at_end(entry), tag, &some_values(rng, 3), some_values(rng, 1).pop(), &types);
        }
    }
}

fn assert_use_lists_match_operands(body: &Body) {
    let key = |value: Value, user: Op, place: usize| (value.index(), user.index(), place);
    let from_operands: BTreeSet<_> = body
        .walk()
        .flat_map(|op| op.operands(body).iter().enumerate().map(move |(place, &value)| key(value, op, place)))
        .collect();
    let results = body.walk().flat_map(|op| op.results(body));
    let from_uses: Vec<_> = results
        .flat_map(|value| value.uses(body).map(move |(user, place)| key(value, user, place)))
        .collect();
    assert_eq!(from_uses.len(), from_operands.len());
    assert_eq!(BTreeSet::from_iter(from_uses), from_operands);
}

fn random_module(cx: &Context, seed: u64) -> Module {
    let (mut rng, mut module) = (Rng::with_seed(seed), Module::new(cx, Location::UNKNOWN));
    let b = &mut module.rewriter();
    let function = test::function(b, cx.symbol("f"));
    b.in_body_of(function, |b| {
        b.append_block(b.root(), &[]);
        for _ in 0..60 {
            random_edit(&mut rng, b);
            assert_use_lists_match_operands(b);
        }
    });
    module
}

#[test]
fn random_modules_verify_and_read_back_in_both_forms() {
    let cx = Context::new([test::DIALECT]);
    for seed in 0..100 {
        let module = random_module(&cx, seed);
        assert_eq!(verify(&module), Ok(()), "seed {seed}");
        let expected = generic(&module);
        assert_eq!(generic(&read(&cx, &expected)), expected, "seed {seed}");
        assert_eq!(generic(&read(&cx, &module.to_string())), expected, "seed {seed}");
        assert_eq!(generic(&module.clone()), expected, "seed {seed}");
    }
}

#[test]
fn compaction_frees_slots_and_keeps_the_meaning() {
    let cx = Context::new([test::DIALECT]);
    let mut module = random_module(&cx, 1);
    let before = generic(&module);
    let churn = |_, b: &mut Rewriter| {
        for _ in 0..1000 {
            let op = test::mix(b, None, &[], None, &[]);
            b.erase(op);
        }
        Ok(())
    };
    module.rewrite_functions(churn).unwrap();
    module.compact();
    assert_eq!(generic(&module), before);
    assert!(module.top_level().next().unwrap().body(&module).unwrap().op_capacity() < 100);
}

#[test]
fn damaged_text_is_refused_or_read_but_never_panics() {
    let cx = Context::new([test::DIALECT]);
    let (mut rng, mut refused) = (Rng::with_seed(7), 0);
    let module = random_module(&cx, 3);
    for original in [generic(&module), module.to_string()].iter().cycle().take(3000) {
        let mut text = original.clone();
        let start = rng.usize(..text.len());
        let pieces =
            ["", "%0", "^bb1", "{", "}", "\"", "#a", "!a.b<", "é", "-", "0x", "loc(", ": ", "\\", "\0"];
        text.replace_range(start..text.len().min(start + rng.usize(..6)), pieces[rng.usize(..pieces.len())]);
        let source = cx.add_source(Source::new("test.mlir", &*text));
        let outcome = parse(&cx, source, 0..text.len(), ParseOptions::default()).map_err(Diagnostics::from);
        if let Err(Diagnostics(errors)) = outcome.and_then(|module| verify(&module)) {
            assert!(errors[0].location().position(&cx).is_some(), "{text}");
            refused += 1;
        }
    }
    assert!(refused > 1500);
}

#[test]
#[should_panic(expected = "a `test.mix` op was used after it was erased")]
fn touching_an_erased_op_says_so() {
    let mut module = Module::new(&Context::new([]), Location::UNKNOWN);
    let b = &mut module.rewriter();
    let op = test::mix(b, None, &[], None, &[]);
    b.erase(op);
    op.many(b);
}

#[test]
#[cfg(debug_assertions)]
#[should_panic(expected = "an op was used with a body that it is not in")]
fn a_handle_of_another_body_says_so() {
    let cx = Context::new([]);
    let [mut first, mut second] = [(); 2].map(|()| Module::new(&cx, Location::UNKNOWN));
    let op = test::mix(&mut first.rewriter(), None, &[], None, &[]);
    test::mix(&mut second.rewriter(), None, &[], None, &[]);
    op.many(&second);
}
