//! The generic optimisations. They name no op, and ask about traits, effects and interfaces instead.

mod canonicalize;
mod cse;
mod dce;
mod edges;
mod sccp;
mod simplify_cfg;

use terrace_pipeline::Registry;

pub(crate) fn register(registry: &mut Registry) {
    registry.pass(canonicalize::Canonicalize);
    registry.pass(cse::Cse);
    registry.pass(dce::Dce);
    registry.pass(sccp::Sccp);
    registry.pass(simplify_cfg::SimplifyCfg);
}
