//! Takes apart an object that only its own function looks into: each field becomes a stack slot.

use super::population::Kind;
use super::{is_cast, uses_through_casts};
use crate::common::field_name;
use rustc_hash::FxHashMap;
use terrace_dialects::class::{self, Hierarchy};
use terrace_dialects::mem;
use terrace_ir::{Body, Ident, Op, Rewriter, Value};

/// Whether `user` only reads or writes a field of its operand `index`, and cannot fail.
fn is_access(user: Op, index: usize, body: &Body) -> bool {
    user.is::<class::Read>(body) || user.is::<class::Set>(body) && index == 0
}

/// Gives the values that a closure was made with to the ops that ask it for them.
pub(super) fn forward_captures(maker: Op, b: &mut Rewriter) -> bool {
    let Some(closure) = maker.view::<class::Closure>(b) else { return false };
    let users = uses_through_casts(closure.result(b), b)
        .into_iter()
        .filter_map(|(op, _)| op.view::<class::Captured>(b));
    let users: Vec<_> = users.filter(|user| user.function(b) == closure.function(b)).collect();
    for &user in &users {
        let value = closure.captures(b)[user.index(b) as usize];
        _ = b.replace(user, &[value]);
    }
    !users.is_empty()
}

/// Replaces the object that `maker` makes, if nothing but its fields is used. Then no two objects of `maker`
/// are live at once, so they can share their slots.
pub(super) fn replace(maker: Op, kind: Kind, classes: &Hierarchy, b: &mut Rewriter) -> bool {
    let uses = uses_through_casts(maker.result(b, 0), b);
    let field = |user: Op, body: &Body| classes.field(kind.class, field_name(user, body)?);
    // After a cast that cannot succeed, the field may be another class's.
    let fits = |user: Op, body: &Body| {
        let value = user.operands(body).get(1).copied().unwrap_or_else(|| user.result(body, 0));
        field(user, body).is_some_and(|field| field.ty == value.ty(body))
    };
    let is_plain =
        |&(user, index): &(Op, usize)| is_cast(user, b) || is_access(user, index, b) && fits(user, b);
    let Some(entry) = b.entry().filter(|_| uses.iter().all(is_plain)) else { return false };
    let mut slots = FxHashMap::<Ident, Value>::default();
    let (casts, accesses): (Vec<Op>, Vec<Op>) =
        uses.into_iter().map(|(user, _)| user).partition(|&user| is_cast(user, b));
    for user in accesses {
        let &class::FieldInfo { name, ty, .. } = field(user, b).expect("it fits");
        let slot = *slots.entry(name).or_insert_with(|| {
            let location = maker.location(b);
            let slot = mem::alloca(b.at_start(entry).at(location), ty);
            let declared = classes[kind.class].mro.iter().flat_map(|&ancestor| &classes[ancestor].fields);
            b.before(maker);
            let start = declared
                .filter(|field| field.name == name)
                .find_map(|field| field.build_default(b))
                .unwrap_or_else(|| mem::zero(b, ty));
            mem::store(b, start, slot);
            slot
        });
        match user.view::<class::Set>(b) {
            Some(set) => {
                let value = set.value(b);
                mem::store(b.before(user), value, slot);
                b.erase(user);
            }
            None => {
                let value = mem::load(b.before(user), slot);
                _ = b.replace(user, &[value]);
            }
        }
    }
    casts.into_iter().rev().chain([maker]).for_each(|op| b.erase(op));
    true
}
