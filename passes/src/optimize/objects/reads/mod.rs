//! `reuse-reads`: a field or a global is not read again until something may have written it, and a function that
//! only reads is not called again.

mod footprints;
mod hoist;
mod reuse;

use crate::optimize::canonicalize::simplify;
use footprints::{Footprints, Places};
use terrace_ir::{Body, Cfg, Diagnostics, Module};
use terrace_pipeline::{OptLevel, Pass, PassContext, PassInfo};

pub(super) struct ReuseReads;

impl Pass for ReuseReads {
    fn info(&self) -> PassInfo {
        PassInfo::new("reuse-reads")
            .summary("Reuses what was read or written until it may have changed, and reads before a loop what the loop leaves alone.")
            .optimizes_from(OptLevel::O2)
            .needs_present(["class.read", "class.get"])
            .introduces_anything()
            .after("cse")
            .before("eqsat")
            .before("licm")
    }

    fn run(&self, module: &mut Module, _: &PassContext) -> Result<(), Diagnostics> {
        let Some(footprints) = Footprints::of(module) else { return Ok(()) };
        module.rewrite_functions(|_, b| {
            b.erase_unreachable_blocks();
            let writes = writes_by_block(&footprints, b);
            let reused = reuse::run(&footprints, &writes, b);
            let hoisted = hoist::run(&footprints, &writes, b);
            b.log().count("reads reused", reused);
            b.log().count("reads hoisted", hoisted);
            if reused + hoisted > 0 {
                simplify(b);
            }
            Ok(())
        })?;
        Ok(())
    }
}

fn writes_by_block(footprints: &Footprints, body: &Body) -> Vec<Places> {
    let mut writes = vec![Places::default(); body.block_capacity()];
    for &block in body.analysis::<Cfg>().order() {
        let ops = block.ops(body).map(|op| footprints.op(op, body).writes);
        writes[block.index()] = ops.fold(Places::default(), |all, more| all | more);
    }
    writes
}
