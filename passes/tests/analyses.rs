//! The dataflow solver with a lattice that needs widening, and liveness.

use terrace_dialects::{arith, cf, func};
use terrace_ir::{Block, Body, Context, Module, Op, ParseOptions, Source, Value, parse};
use terrace_passes::analysis::{Dataflow, Facts, Liveness};

const LOOP: &str = r#"
func.func @f(%again: i1, %unused: i64) -> i64 {
  %one = arith.constant 1 : i64
  %five = arith.constant 5 : i64
  cf.cond_br %again, ^join(%one : i64), ^join(%five : i64)
^join(%start: i64):
  cf.br ^loop(%start : i64)
^loop(%i: i64):
  %next = arith.addi %i, %one : i64
  cf.cond_br %again, ^loop(%next : i64), ^done
^done:
  "other.holder"() ({ "other.use"(%five) : (i64) -> () }) : () -> ()
  return %next : i64
^unreachable:
  %never = arith.addi %one, %one : i64
  cf.br ^loop(%never : i64)
}"#;

fn read(text: &str) -> Module {
    let cx = Context::new([arith::DIALECT, cf::DIALECT, func::DIALECT]);
    let mut options = ParseOptions::default();
    options.allow_unregistered = true;
    parse(&cx, cx.add_source(Source::new("test.mlir", text)), 0..text.len(), options).unwrap()
}

fn parts(module: &Module) -> (&Body, [Block; 5], [Value; 4]) {
    let body = module.top_level().next().unwrap().body(module).unwrap();
    let blocks: Vec<Block> = body.root().blocks(body).collect();
    let results: Vec<Value> = body.walk().flat_map(|op| op.results(body)).collect();
    (body, blocks.try_into().unwrap(), results.try_into().unwrap())
}

/// The least and the greatest that an integer may be, where sums saturate.
struct Ranges<'a>(&'a Body);

impl Dataflow for Ranges<'_> {
    type Fact = (i64, i64);

    fn unknown(&self, _: Value) -> (i64, i64) {
        (i64::MIN, i64::MAX)
    }

    fn join(&self, a: &(i64, i64), b: &(i64, i64)) -> (i64, i64) {
        (a.0.min(b.0), a.1.max(b.1))
    }

    fn transfer(&self, op: Op, result: Value, facts: &Facts<(i64, i64)>) -> (i64, i64) {
        if let Some(sum) = op.view::<arith::Addi>(self.0) {
            let (a, b) = (facts[sum.lhs(self.0)], facts[sum.rhs(self.0)]);
            return (a.0.saturating_add(b.0), a.1.saturating_add(b.1));
        }
        let constant = result.constant(self.0).and_then(|constant| constant.as_integer(self.0));
        constant.map_or(self.unknown(result), |value| (value, value))
    }

    fn widen(&self, old: &(i64, i64), joined: (i64, i64)) -> (i64, i64) {
        (if joined.0 < old.0 { i64::MIN } else { old.0 }, if joined.1 > old.1 { i64::MAX } else { old.1 })
    }
}

#[test]
fn only_back_edges_widen() {
    let module = read(LOOP);
    let (body, [_, join, head, _, unreachable], [_, _, next, never]) = parts(&module);
    let facts = Facts::solve(&Ranges(body), body);
    assert_eq!(facts[join.arguments(body)[0]], (1, 5));
    assert_eq!(facts[head.arguments(body)[0]], (1, i64::MAX));
    assert_eq!(facts[next], (2, i64::MAX));
    assert!(facts.is_executable(head) && !facts.is_executable(unreachable));
    assert_eq!(facts.get(never), None);
}

#[test]
fn values_are_live_around_loops_and_up_to_uses_in_regions() {
    let module = read(LOOP);
    let (body, [entry, join, head, done, unreachable], [one, five, next, _]) = parts(&module);
    let (liveness, again) = (body.analysis::<Liveness>(), entry.arguments(body)[0]);
    assert_eq!(liveness.live_in(entry), []);
    assert_eq!(liveness.live_out(entry), [again, one, five]);
    assert_eq!(liveness.live_in(join), [again, one, five]);
    assert_eq!(liveness.live_in(head), [again, one, five]);
    assert_eq!(liveness.live_out(head), [again, one, five, next]);
    assert_eq!(liveness.live_in(done), [five, next]);
    assert_eq!(liveness.live_in(unreachable), []);
    let (sum, holder) = (head.first_op(body).unwrap(), done.first_op(body).unwrap());
    assert!(
        liveness.is_live_after(one, sum, body) && !liveness.is_live_after(head.arguments(body)[0], sum, body)
    );
    assert!(liveness.is_live_after(next, holder, body) && !liveness.is_live_after(five, holder, body));
}
