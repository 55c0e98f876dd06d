//! `vm-assign-registers`: values share registers where their lives allow it.
//!
//! The values that branches pass to each other form a group, which has a register that no other value gets. A
//! member takes it if it is free, and then the branch needs no move. All others take the lowest free one.

use crate::analysis::Liveness;
use petgraph::unionfind::UnionFind;
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::BTreeSet;
use terrace_dialects::vm;
use terrace_ir::{Attr, AttrKind, Block, Body, Cfg, Diagnostics, Module, Type, Value};
use terrace_pipeline::{OptLevel, Pass, PassContext, PassInfo};

pub(super) struct AssignRegisters;

impl Pass for AssignRegisters {
    fn info(&self) -> PassInfo {
        PassInfo::new("vm-assign-registers")
            .summary(
                "Gives each value a register, so that frames are small and branches seldom move anything.",
            )
            .optimizes_from(OptLevel::O0)
            .needs_present("vm.func")
            // Any later change to a body would make its registers wrong.
            .priority(i32::MIN)
    }

    fn run(&self, module: &mut Module, _: &PassContext) -> Result<(), Diagnostics> {
        let assigned = module.rewrite_functions(|function, b| {
            Ok(function.is::<vm::Func>(b.module()).then(|| {
                b.erase_unreachable_blocks();
                Attr::new(b, AttrKind::IntegerArray(Type::I32, assign(b)))
            }))
        })?;
        let b = &mut module.rewriter();
        assigned
            .into_iter()
            .filter(|entry| entry.1.is_some())
            .for_each(|(function, registers)| b.set_attr(function, "registers", registers));
        Ok(())
    }
}

struct Assignment {
    groups: Vec<usize>,
    /// The register of each group that has several members, once it has one.
    homes: FxHashMap<usize, Option<u32>>,
    registers: Vec<u32>,
    /// The registers that belong to no group.
    spare: Vec<u32>,
    count: u32,
    taken: FxHashSet<u32>,
    free: BTreeSet<u32>,
}

fn assign(body: &Body) -> Box<[i64]> {
    let (cfg, liveness) = (body.analysis::<Cfg>(), body.analysis::<Liveness>());
    let (mut groups, mut members) = (UnionFind::new(body.value_capacity()), Vec::new());
    for &block in cfg.order() {
        for &(branch, index) in cfg.predecessors(block) {
            let passed = block.arguments(body).iter().zip(branch.successor(body, index as usize).1);
            members.extend(
                passed.filter(|(to, from)| groups.union(to.index(), from.index())).map(|pair| pair.0.index()),
            );
        }
    }
    let groups = groups.into_labeling();
    let homes = members.into_iter().map(|member| (groups[member], None)).collect();
    let (registers, (spare, count, taken, free)) = (vec![0; body.value_capacity()], Default::default());
    let mut this = Assignment { groups, homes, registers, spare, count, taken, free };
    cfg.order().iter().for_each(|&block| this.block(block, body, &liveness));
    vm::values_in_order(body).map(|value| this.registers[value.index()].into()).collect()
}

impl Assignment {
    fn block(&mut self, block: Block, body: &Body, liveness: &Liveness) {
        self.taken = liveness.live_in(block).iter().map(|value| self.registers[value.index()]).collect();
        self.free = self.spare.iter().copied().filter(|register| !self.taken.contains(register)).collect();
        let mut last_users: FxHashMap<Value, _> = block
            .ops(body)
            .flat_map(|op| op.operands(body).iter().map(move |&value| (value, Some(op))))
            .collect();
        last_users.extend(liveness.live_out(block).iter().map(|&value| (value, None)));
        // So in the entry block, each parameter gets the register in which it arrives.
        self.define_all(block.arguments(body).iter().copied(), body);
        for op in block.ops(body) {
            op.operands(body)
                .iter()
                .filter(|value| last_users[value] == Some(op))
                .for_each(|&value| self.release(value));
            self.define_all(op.results(body), body);
        }
    }

    fn define_all(&mut self, values: impl Iterator<Item = Value> + Clone, body: &Body) {
        values.clone().for_each(|value| self.define(value));
        values.filter(|value| !value.is_used(body)).for_each(|value| self.release(value));
    }

    fn define(&mut self, value: Value) {
        let mut fresh = || {
            self.count += 1;
            self.count - 1
        };
        let home =
            self.homes.get_mut(&self.groups[value.index()]).map(|home| *home.get_or_insert_with(&mut fresh));
        let register = home
            .filter(|home| !self.taken.contains(home))
            .or_else(|| self.free.pop_first())
            .unwrap_or_else(|| {
                self.spare.push(fresh());
                self.spare[self.spare.len() - 1]
            });
        self.taken.insert(register);
        self.registers[value.index()] = register;
    }

    fn release(&mut self, value: Value) {
        let register = self.registers[value.index()];
        if self.taken.remove(&register) && self.spare.binary_search(&register).is_ok() {
            self.free.insert(register);
        }
    }
}
