//! `symbol-dce`: erases the private symbols that nothing else leads to.

use crate::analysis::references::{References, walk_in_table};
use rustc_hash::FxHashSet;
use terrace_ir::traits::SymbolTable;
use terrace_ir::{Body, Diagnostics, Module, Op, Rewriter, Symbol};
use terrace_pipeline::{OptLevel, Pass, PassContext, PassInfo};

pub(super) struct SymbolDce;

impl Pass for SymbolDce {
    fn info(&self) -> PassInfo {
        PassInfo::new("symbol-dce")
            .summary("Erases the private functions and other symbols that no public one leads to.")
            .optimizes_from(OptLevel::O1)
            .before("mem2reg")
            .before("inline")
            .priority(100)
    }

    fn run(&self, module: &mut Module, _: &PassContext) -> Result<(), Diagnostics> {
        let pinned = pinned_symbols(module);
        for_each_table(&mut module.rewriter(), &|b| erase_unused(b, &pinned, |_| true));
        Ok(())
    }
}

/// Calls `edit` on the body that `b` edits, and on those of all symbol tables in it.
pub(super) fn for_each_table(b: &mut Rewriter, edit: &dyn Fn(&mut Rewriter)) {
    edit(b);
    for table in b.walk().filter(|op| op.has::<SymbolTable>(b) && op.body(b).is_some()).collect::<Vec<_>>() {
        let mut body = b.take_body(table);
        for_each_table(&mut Rewriter::new(&mut body), edit);
        b.set_body(table, body);
    }
}

/// The names that may be used from outside their table: the program's entry, what the attributes of a table
/// name, and what a path leads to.
pub(crate) fn pinned_symbols(module: &Module) -> FxHashSet<Symbol> {
    let (mut of_tables, mut of_all, mut has_inner_table) =
        (References::default(), References::default(), false);
    let (root, outer) = module.op();
    of_tables.add_op(root, outer);
    let mut pending: Vec<&Body> = vec![module];
    while let Some(body) = pending.pop() {
        for op in body.walk() {
            if op.has::<SymbolTable>(body) {
                has_inner_table = true;
                of_tables.add_op(op, body);
            }
            pending.extend(op.body(body).filter(|nested| nested.has_nested_bodies()));
        }
    }
    if has_inner_table {
        outer.walk_nested(|op, body| of_all.add_op(op, body));
    }
    of_tables.found.into_iter().chain(of_all.found_nested).chain([module.symbol("main")]).collect()
}

/// Whether only references inside its table can keep `op` alive. An unknown op may matter in other ways.
pub(super) fn is_discardable(op: Op, table: &Body, pinned: &FxHashSet<Symbol>) -> bool {
    op.symbol(table).is_some_and(|symbol| !pinned.contains(&symbol))
        && op.is_private(table)
        && op.def(table).is_registered()
        && !op.is_used(table)
}

/// Erases each symbol of the table that `b` edits which `may_go`, unless one that stays leads to it.
pub(crate) fn erase_unused(b: &mut Rewriter, pinned: &FxHashSet<Symbol>, may_go: impl Fn(Op) -> bool) {
    let (candidates, mut pending): (Vec<Op>, Vec<Op>) =
        b.top_level().partition(|&op| may_go(op) && is_discardable(op, b, pinned));
    let (mut unused, mut references) =
        (FxHashSet::from_iter(candidates.iter().copied()), References::default());
    while let Some(live) = pending.pop().filter(|_| !unused.is_empty()) {
        walk_in_table(live, b, &mut |op, body| references.add_op(op, body));
        let named = references.found.drain(..).filter_map(|symbol| b.lookup(symbol));
        pending.extend(named.filter(|op| unused.remove(op)));
    }
    b.log().count("symbols erased", unused.len());
    candidates.into_iter().filter(|op| unused.contains(op)).for_each(|op| b.erase(op));
}
