//! The optimisations. Outside `objects` and `rare_paths`, they name no op, and ask about traits, effects and interfaces instead.

mod block_arguments;
mod canonicalize;
mod cse;
mod dce;
mod edges;
mod heat;
mod inline;
mod licm;
mod mem2reg;
mod objects;
mod rare_paths;
mod remarks;
mod sccp;
pub(crate) mod simplify_cfg;
pub(crate) mod symbol_dce;

use terrace_pipeline::Registry;

pub(crate) fn register(registry: &mut Registry) {
    registry.pass(canonicalize::Canonicalize);
    registry.pass(cse::Cse);
    registry.pass(dce::Dce);
    registry.pass(inline::Inline);
    registry.pass(licm::Licm);
    registry.pass(mem2reg::Mem2Reg);
    objects::register(registry);
    registry.pass(rare_paths::RarePaths);
    registry.pass(sccp::Sccp);
    registry.pass(simplify_cfg::SimplifyCfg);
    registry.pass(symbol_dce::SymbolDce);
}
