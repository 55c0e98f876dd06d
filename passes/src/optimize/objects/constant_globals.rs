//! `constant-globals`: a global that is given one number, before it is read, is that number.

use super::population::is_whole_program;
use crate::analysis::references::References;
use crate::common::{global_at, is_plain_access};
use rustc_hash::{FxHashMap, FxHashSet};
use terrace_dialects::{arith, mem};
use terrace_ir::{Attr, Body, Diagnostics, Module, Op, Symbol};
use terrace_pipeline::{Greedy, OptLevel, Pass, PassContext, PassInfo};

/// How long a chain of constants may be, each computed from the last.
const ROUNDS: usize = 4;

pub(super) struct ConstantGlobals;

impl Pass for ConstantGlobals {
    fn info(&self) -> PassInfo {
        PassInfo::new("constant-globals")
            .summary("Replaces the loads of a global that is written first, and only with one number, by that number.")
            .optimizes_from(OptLevel::O1)
            .needs_present("mem.global")
            .introduces_anything()
            .after("mem2reg")
            .before("inline")
            .before("sccp")
            .before("canonicalize")
    }

    fn run(&self, module: &mut Module, _: &PassContext) -> Result<(), Diagnostics> {
        let is_marked = |global: &mem::Global| global.attr(module, mem::WRITTEN_FIRST).is_some();
        let marked: Vec<mem::Global> = module.top_level_of().filter(is_marked).collect();
        if marked.is_empty() || !is_whole_program(module) {
            return Ok(());
        }
        let mut open = written_once(module, marked.iter().map(|global| global.sym_name(module)).collect());
        let mut constants = FxHashMap::<Symbol, Attr>::default();
        for round in 0..=ROUNDS {
            let found = module.rewrite_functions(|_, b| {
                for load in b.walk().filter_map(|op| op.view::<mem::Load>(b)).collect::<Vec<_>>() {
                    if let Some(&value) =
                        global_at(load.address(b), b).and_then(|global| constants.get(&global))
                    {
                        let value = arith::constant(b.before(load), value);
                        _ = b.replace(load, &[value]);
                    }
                }
                if stores(&open, b).any(|(_, value)| value.is_none()) {
                    Greedy::new().apply(b);
                }
                Ok(stores(&open, b).filter_map(|(global, value)| Some((global, value?))).collect::<Vec<_>>())
            })?;
            constants = found.into_iter().flat_map(|(_, found)| found).collect();
            if constants.is_empty() || round == ROUNDS {
                break;
            }
            module.log().count("globals made constant", constants.len());
            open.retain(|global| !constants.contains_key(global));
        }
        for global in marked {
            module.rewriter().set_attr(global, mem::WRITTEN_FIRST, None);
        }
        Ok(())
    }
}

/// The stores to `globals`, each with its number if that is known.
fn stores<'a>(
    globals: &'a FxHashSet<Symbol>,
    body: &'a Body,
) -> impl Iterator<Item = (Symbol, Option<Attr>)> + 'a {
    body.walk().filter_map(|op| {
        let store = op.view::<mem::Store>(body)?;
        let number = store
            .value(body)
            .defined_by::<arith::Constant>(body)
            .and_then(|_| store.value(body).constant(body));
        Some((global_at(store.address(body), body).filter(|global| globals.contains(global))?, number))
    })
}

/// Those of `globals` that have one store, and are otherwise only loaded.
fn written_once(module: &Body, mut globals: FxHashSet<Symbol>) -> FxHashSet<Symbol> {
    let (mut written, mut others) = (FxHashSet::default(), References::default());
    module.walk_nested(|op, body| {
        let Some(address) = op.view::<mem::AddressOf>(body) else { return others.add_op(op, body) };
        let global = address.target(body);
        let is_typed = module.lookup_as::<mem::Global>(global).map(|global| global.ty(module))
            == mem::pointee(body, address.result(body).ty(body));
        let is_plain = |(user, index): (Op, usize)| {
            is_plain_access(user, index, body) && (user.is::<mem::Load>(body) || written.insert(global))
        };
        if !is_typed || !address.result(body).uses(body).all(is_plain) {
            globals.remove(&global);
        }
    });
    others.found.iter().for_each(|global| _ = globals.remove(global));
    globals
}
