//! Passes that are wrong, each in one way.

use crate::conversions::unbox;
use crate::dialect as test;
use terrace::dialects::{arith, cf, class};
use terrace::ir::{Dominators, OpView};
use terrace::prelude::*;

pub struct Faults;

struct Faulty(PassInfo, fn(&mut Rewriter));

impl FunctionPass for Faulty {
    fn info(&self) -> PassInfo {
        self.0.clone()
    }

    fn run(&self, b: &mut Rewriter, _: &PassContext) -> Result<(), Diagnostics> {
        self.1(b);
        Ok(())
    }
}

fn terminator(b: &Rewriter) -> Op {
    b.entry().and_then(|entry| entry.last_op(b)).expect("a function has a terminator")
}

impl Plugin for Faults {
    fn register(&self, r: &mut Registry) {
        r.pass(Faulty(PassInfo::new("test-panic"), |_| panic!("on purpose")));
        r.pass(Faulty(PassInfo::new("test-break-ir"), |b| b.erase(terminator(b))));
        r.pass(Faulty(PassInfo::new("test-use-erased"), |b| {
            let op = terminator(b);
            b.erase(op);
            b.before(op);
        }));
        r.pass(Faulty(PassInfo::new("test-undeclared"), |b| {
            test::start(b.before(terminator(b)));
        }));
        r.pass(Faulty(PassInfo::new("test-idle").removes("test.constant").priority(-1), |_| {}));
        r.pass(Faulty(PassInfo::new("test-stale").introduces(cf::DIALECT).keeps::<Dominators>(), |b| {
            b.analysis::<Dominators>();
            let rest = b.before(terminator(b)).split_block();
            cf::br(b, rest, &[]);
        }));
        r.pass(Faulty(PassInfo::new("test-endless"), |b| _ = Greedy::new().pattern(rebuild).apply(b)));
        r.pass(Faulty(PassInfo::new("test-careless"), |b| _ = Greedy::new().pattern(careless).apply(b)));
        r.pass(Faulty(PassInfo::new("test-hesitant"), |b| _ = Greedy::new().pattern(hesitant).apply(b)));
        r.pass(Faulty(PassInfo::new("test-wrong-order"), |b| {
            change_each(b, |op: class::Sub, b| swap_operands(*op, b));
        }));
        r.pass(Faulty(PassInfo::new("test-wrong-comparison"), |b| {
            change_each(b, |op: arith::Cmpi, b| swap_operands(*op, b));
        }));
        r.pass(Faulty(PassInfo::new("test-wrong-sign"), |b| {
            change_each(b, |op: arith::Subf, b| swap_operands(*op, b));
        }));
        r.pass(Lowering::new("test-endless-lowering").pattern(rebuild).priority(-1));
        r.pass(
            Lowering::new("test-endless-types")
                .split_type(|twice: test::Twice, types| {
                    vec![test::Twice { content: twice.intern(types) }.intern(types); 2]
                })
                .priority(-2),
        );
        r.pass(Lowering::new("test-no-type-rule").pattern(unbox).priority(-1));
    }
}

pub fn change_each<T: OpView>(b: &mut Rewriter, change: fn(T, &mut Rewriter)) {
    b.walk().filter_map(|op| op.view::<T>(b)).collect::<Vec<_>>().into_iter().for_each(|op| change(op, b));
}

pub fn swap_operands(op: Op, b: &mut Rewriter) {
    let (lhs, rhs) = (op.operands(b)[0], op.operands(b)[1]);
    b.set_operand(op, 0, rhs);
    b.set_operand(op, 1, lhs);
}

fn rebuild(op: test::Emit, b: &mut Rewriter) -> Rewrite {
    b.create(op.to_state(b));
    b.replace(op, &[])
}

fn careless(op: test::Emit, b: &mut Rewriter) -> Rewrite {
    b.set_attr(op, "touched", Some(Attr::unit(b)));
    Err("it changed its mind".into())
}

/// This is allowed: what it built is dead, and is taken away again.
fn hesitant(_: test::Emit, b: &mut Rewriter) -> Rewrite {
    let one = arith::integer(b, 1, Type::I64);
    arith::addi(b, one, one);
    Err("it changed its mind".into())
}
