//! Passes that only report what they see: options, interfaces and cached analyses.

use crate::dialect::Weighted;
use std::sync::atomic::{AtomicUsize, Ordering};
use terrace::ir::{Analysis, Location, Severity};
use terrace::prelude::*;

pub struct Inspections;

impl Plugin for Inspections {
    fn register(&self, r: &mut Registry) {
        r.pass(ShowOptions).pass(Weigh).pass(CountBlocks);
        r.pass(Touch(PassInfo::new("test-touch")));
        r.pass(Touch(PassInfo::new("test-touch-keeping").keeps::<Blocks>()));
    }
}

fn remark(cx: &Context, location: Location, message: String) {
    cx.log().report(Diagnostic::new(Severity::Remark, location, message));
}

const COUNT: PassOption<u32> = PassOption::new("count", "3", "How many.");
const LOUD: PassOption<bool> = PassOption::new("loud", "false", "Whether to shout.");
const TEXT: PassOption<String> = PassOption::new("text", "", "What to say.");
const SIZES: PassOption<Vec<i64>> = PassOption::new("sizes", "", "Some numbers.");

struct ShowOptions;

impl Pass for ShowOptions {
    fn info(&self) -> PassInfo {
        PassInfo::new("test-options")
            .summary("Shows its options.")
            .option(COUNT)
            .option(LOUD)
            .option(TEXT)
            .option(SIZES)
    }

    fn run(&self, module: &mut Module, cx: &PassContext) -> Result<(), Diagnostics> {
        let (count, loud, text, sizes) =
            (cx.option(COUNT), cx.option(LOUD), cx.option(TEXT), cx.option(SIZES));
        remark(module, Location::UNKNOWN, format!("count={count} loud={loud} text=<{text}> sizes={sizes:?}"));
        Ok(())
    }
}

struct Weigh;

impl FunctionPass for Weigh {
    fn info(&self) -> PassInfo {
        PassInfo::new("test-weigh")
    }

    fn run(&self, b: &mut Rewriter, _: &PassContext) -> Result<(), Diagnostics> {
        for op in b.walk() {
            let of_types = op.result_types(b).into_iter().filter_map(|ty| ty.interface::<dyn Weighted>(b));
            let of_attrs = op.attr(b, "load").and_then(|attr| attr.interface::<dyn Weighted>(b));
            for weighted in op.interface::<dyn Weighted>(b).into_iter().chain(of_types).chain(of_attrs) {
                remark(b, op.location(b), format!("weighs {}", weighted.weight(b)));
            }
        }
        Ok(())
    }
}

static COMPUTED: AtomicUsize = AtomicUsize::new(0);

#[derive(PartialEq)]
struct Blocks(usize);

impl Analysis for Blocks {
    fn compute(body: &Body) -> Blocks {
        COMPUTED.fetch_add(1, Ordering::Relaxed);
        Blocks(body.root().blocks(body).count())
    }
}

struct CountBlocks;

impl FunctionPass for CountBlocks {
    fn info(&self) -> PassInfo {
        PassInfo::new("test-count-blocks")
    }

    fn run(&self, b: &mut Rewriter, _: &PassContext) -> Result<(), Diagnostics> {
        let blocks = b.analysis::<Blocks>().0;
        b.log().count("blocks", blocks);
        b.log().count("computed", COMPUTED.swap(0, Ordering::Relaxed));
        Ok(())
    }
}

/// Marks each function's first op.
struct Touch(PassInfo);

impl FunctionPass for Touch {
    fn info(&self) -> PassInfo {
        self.0.clone()
    }

    fn run(&self, b: &mut Rewriter, _: &PassContext) -> Result<(), Diagnostics> {
        let first = b.top_level().next().expect("a function has an op");
        b.set_attr(first, "touched", Some(Attr::unit(b)));
        Ok(())
    }
}
