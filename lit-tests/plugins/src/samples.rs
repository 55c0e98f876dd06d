//! Code that the docs quote, and the dialect and the pass that their commands name. lit-tests/docs runs it.

use terrace::dialects::class;
use terrace::prelude::*;

pub struct Samples;

impl Plugin for Samples {
    fn register(&self, registry: &mut Registry) {
        registry.dialect(my::DIALECT).pass(MyPass).pass(CountBlocks).pass(CountOps);
        let is_multiple = |value: i64, of: i32| value % i64::from(of) == 0;
        registry.function(RuntimeFunction::new("is_multiple", is_multiple));
    }
}

dialect! {
    /// What a reader of the docs might declare.
    my {
        /// A square of numbers.
        type matrix(rows: u32, element: Type);    // !my.matrix<2, f64>
        /// The bounds of a number.
        attr range(low: i64, high: i64);          // #my.range<0, 9>
        /// Which way to round.
        enum Rounding { down, nearest, up }       // written as the bare word

        /// Multiplies by a float.
        #[traits(Pure)]
        #[syntax("$value `,` $factor")]
        #[fold(fold_scale)]
        op scale(value: F64, factor: F64) -> (result: F64);

        /// Multiplies by a constant.
        #[traits(Pure, SameOperandsAndResultType)]
        op times[by: i64](value: Integer) -> (result: Integer);

        /// Adds, and fails if that overflows.
        #[traits(MayFail, SameOperandsAndResultType)]
        op add(lhs: Integer, rhs: Integer) -> (result: Integer);

        /// Rounds to a whole number.
        #[traits(Pure)]
        #[syntax("$mode $value")]
        op round[mode: Rounding](value: F64) -> (result: F64);
    }
}

fn fold_scale(op: my::Scale, f: &Folder) -> Option<Value> {
    (f.float(op.factor(f))? == 1.0).then(|| op.value(f))
}

/// Miscompiles each subtraction, and fails on `my.scale`.
struct MyPass;

impl FunctionPass for MyPass {
    fn info(&self) -> PassInfo {
        PassInfo::new("my-pass")
    }

    fn run(&self, b: &mut Rewriter, _: &PassContext) -> Result<(), Diagnostics> {
        crate::faults::change_each(b, |op: class::Sub, b| crate::faults::swap_operands(*op, b));
        let scale = b.walk().find(|op| op.view::<my::Scale>(b).is_some());
        scale.map_or(Ok(()), |op| Err(op.error(b, "is too much for this pass").into()))
    }
}

struct CountBlocks;

const LIMIT: PassOption<u32> = PassOption::new("limit", "8", "The most blocks that a function may have.");

impl FunctionPass for CountBlocks {
    fn info(&self) -> PassInfo {
        PassInfo::new("count-blocks").summary("Counts blocks.").option(LIMIT)
    }

    fn run(&self, b: &mut Rewriter, cx: &PassContext) -> Result<(), Diagnostics> {
        let blocks = b.root().blocks(b).count();
        b.log().count("blocks", blocks);
        match blocks <= cx.option(LIMIT) as usize {
            true => Ok(()),
            false => Err(Diagnostic::error(b.location(), "this function has too many blocks").into()),
        }
    }
}

struct OpCount(usize);

impl Analysis for OpCount {
    fn compute(body: &Body) -> Self {
        OpCount(body.walk().count())
    }
}

struct CountOps;

impl FunctionPass for CountOps {
    fn info(&self) -> PassInfo {
        PassInfo::new("count-ops")
    }

    fn run(&self, b: &mut Rewriter, _: &PassContext) -> Result<(), Diagnostics> {
        let ops = b.analysis::<OpCount>().0;
        b.log().count("ops", ops);
        Ok(())
    }
}
