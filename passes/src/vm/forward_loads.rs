//! `vm-forward-loads`: a load of what a register is known to hold goes.

use terrace_dialects::vm::{self, Binary, Width};
use terrace_ir::{Block, Cfg, Diagnostics, Effects, Rewriter, Value};
use terrace_pipeline::{FunctionPass, OptLevel, PassContext, PassInfo};

/// How many places are remembered, which keeps the time linear.
const MAX_KNOWN: usize = 32;

pub(super) struct ForwardLoads;

/// What is in memory at an offset from an address.
#[derive(Clone, Copy)]
struct Known {
    place: (Value, i32, Width),
    value: Value,
    /// A store keeps only the low bytes, so its value is not yet as a load would give it.
    is_extended: bool,
}

impl FunctionPass for ForwardLoads {
    fn info(&self) -> PassInfo {
        PassInfo::new("vm-forward-loads")
            .summary("Replaces a load by the value that was last read or written there, if nothing can have changed it.")
            .optimizes_from(OptLevel::O1)
            .needs_present("vm.load")
            .introduces("vm.binary_imm")
            .after("vm-fold-immediates")
    }

    fn run(&self, b: &mut Rewriter, _: &PassContext) -> Result<(), Diagnostics> {
        let cfg = b.analysis::<Cfg>();
        let mut at_end: Vec<Vec<Known>> = vec![Vec::new(); b.block_capacity()];
        for &block in cfg.order() {
            let inherited = if let [(branch, _)] = *cfg.predecessors(block) {
                at_end[branch.block(b).index()].clone()
            } else {
                Vec::new()
            };
            at_end[block.index()] = forward(block, inherited, b);
        }
        Ok(())
    }
}

fn forward(block: Block, mut known: Vec<Known>, b: &mut Rewriter) -> Vec<Known> {
    for op in block.ops(b).collect::<Vec<_>>() {
        if let Some(load) = op.view::<vm::Load>(b).filter(|load| !load.volatile(b)) {
            let place @ (_, _, width) = (load.address(b), load.offset(b), load.width(b));
            match known.iter_mut().find(|known| known.place == place) {
                Some(known) => {
                    if !std::mem::replace(&mut known.is_extended, true) {
                        known.value =
                            vm::binary_imm(b.before(op), Binary::Extend, 64 - 8 * width.bytes(), known.value);
                    }
                    _ = b.replace(op, &[known.value]);
                    b.log().count("loads forwarded", 1);
                }
                None => known.push(Known { place, value: load.result(b), is_extended: true }),
            }
        } else if let Some(store) = op.view::<vm::Store>(b).filter(|store| !store.volatile(b)) {
            let place @ (address, offset, width) = (store.address(b), store.offset(b), store.width(b));
            let ends_before = |start: i32, width: Width, other: i32| {
                i64::from(start) + i64::from(width.bytes()) <= other.into()
            };
            // Any two addresses may be near each other, so only offsets from one address are known to differ.
            known.retain(|&Known { place: (other, start, size), .. }| {
                other == address && (ends_before(start, size, offset) || ends_before(offset, width, start))
            });
            known.push(Known { place, value: store.value(b), is_extended: width == Width::B64 });
        } else if op.effects(b).has_any(Effects::WRITES) {
            known.clear();
        }
        if known.len() > MAX_KNOWN {
            known.remove(0);
        }
    }
    known
}
