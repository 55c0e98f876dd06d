//! `split-slots`: a struct in the frame whose fields are only loaded and stored gets a slot for each, and those
//! become values. It comes after inlining, which shows what the struct's methods do with its address.

use crate::common::is_plain_access;
use crate::optimize::mem2reg::promote_slots;
use terrace_dialects::mem::{self, DataLayout, Record};
use terrace_ir::{Body, Diagnostics, Op, Rewriter, Value};
use terrace_pipeline::{FunctionPass, OptLevel, PassContext, PassInfo};

/// Each copy of a struct becomes an op for each field, so a larger one stays whole. So do those that lie deeper in others.
const MAX_FIELDS: usize = 32;
const MAX_DEPTH: usize = 4;

pub(super) struct SplitSlots;

impl FunctionPass for SplitSlots {
    fn info(&self) -> PassInfo {
        PassInfo::new("split-slots")
            .summary("Turns the fields of a struct in the frame into values, if its address goes nowhere.")
            .optimizes_from(OptLevel::O1)
            .needs_present("!mem.struct")
            .introduces_anything()
            .after("mem2reg")
            .after("inline")
            .before("sccp")
            .before("canonicalize")
    }

    fn run(&self, b: &mut Rewriter, _: &PassContext) -> Result<(), Diagnostics> {
        let (layout, mut count) = (b.module().analysis::<DataLayout>(), 0);
        let mut slots: Vec<mem::Alloca> = b.walk().filter_map(|op| op.view(b)).collect();
        let is_struct = |slot: &mem::Alloca| slot.element(b).is::<mem::Struct>(b);
        if !slots.iter().any(is_struct) {
            return Ok(());
        }
        for _ in 0..MAX_DEPTH {
            for slot in std::mem::take(&mut slots) {
                let record = layout.record_of(slot.element(b)).filter(|record| !record.is_union);
                if let Some(record) = record.filter(|record| record.fields.len() <= MAX_FIELDS)
                    && is_only_accessed(slot.result(b), &layout, b)
                {
                    slots.extend(split(slot, record, b));
                    count += 1;
                }
            }
        }
        b.log().count("slots split", count);
        promote_slots(b);
        Ok(())
    }
}

/// Whether all that is done with `address`, and with those of the fields there, is plain loads and stores.
fn is_only_accessed(address: Value, layout: &DataLayout, body: &Body) -> bool {
    let mut pending = vec![address];
    while let Some(address) = pending.pop() {
        let is_in_struct = || {
            let record = mem::pointee(body, address.ty(body)).and_then(|ty| layout.record_of(ty));
            record.is_some_and(|record| !record.is_union)
        };
        for (user, index) in address.uses(body) {
            match user.view::<mem::Field>(body) {
                Some(field) if is_in_struct() => pending.push(field.result(body)),
                _ if is_plain_access(user, index, body) => {}
                _ => return false,
            }
        }
    }
    true
}

fn split(slot: mem::Alloca, record: &Record, b: &mut Rewriter) -> Vec<mem::Alloca> {
    let parts: Vec<Value> = record.fields.iter().map(|field| mem::alloca(b.before(slot), field.1)).collect();
    for user in slot.result(b).uses(b).map(|(user, _)| user).collect::<Vec<Op>>() {
        b.before(user);
        let results = if let Some(field) = user.view::<mem::Field>(b) {
            Vec::from_iter(record.field(field.field(b)).map(|(index, _)| parts[index]))
        } else if let Some(store) = user.view::<mem::Store>(b) {
            for (index, (&part, field)) in (0..).zip(parts.iter().zip(&record.fields)) {
                let value = mem::extract(b, index, store.value(b), field.1);
                mem::store(b, value, part);
            }
            Vec::new()
        } else {
            let values: Vec<Value> = parts.iter().map(|&part| mem::load(b, part)).collect();
            vec![mem::pack(b, &values, slot.element(b))]
        };
        _ = b.replace(user, &results);
    }
    b.erase(slot);
    parts.into_iter().filter_map(|part| part.defined_by(b)).collect()
}
