//! The registers that a value of each type takes.

use terrace_dialects::mem::{self, DataLayout};
use terrace_ir::{Constraint, Context, Declined, Type};

/// A larger aggregate can be in memory, but not be a value.
const MAX_SCALARS: usize = 4096;

/// A part of a value that fills one register.
#[derive(Clone, Copy)]
pub(super) struct Scalar {
    /// Where it lies in the value, in bytes.
    pub(super) offset: u64,
    pub(super) bits: u32,
}

pub(super) fn bits(ty: Type, cx: &Context) -> Option<u32> {
    match ty {
        Type::F32 => Some(32),
        _ if ty == Type::F64 || mem::Address::accepts(ty, cx) => Some(64),
        _ => ty.integer_width(cx).filter(|width| (1..=64).contains(width)),
    }
}

pub(super) fn of(ty: Type, layout: &DataLayout, cx: &Context) -> Result<Vec<Scalar>, Declined> {
    let (mut scalars, mut pending) = (Vec::new(), vec![(0, ty)]);
    let too_large = || format!("{} is too large to be a value on the VM", ty.display(cx));
    while let Some((offset, part)) = pending.pop() {
        let size = layout.of(part).filter(|_| part.integer_width(cx).is_none() || bits(part, cx).is_some());
        let size = size.ok_or_else(|| format!("the VM has no values of the type {}", part.display(cx)))?;
        if let Some(bits) = bits(part, cx) {
            scalars.push(Scalar { offset, bits });
        } else if size.size > 8 * MAX_SCALARS as u64 {
            return Err(too_large().into());
        } else if part.is::<mem::Union>(cx) {
            let step = size.align.min(8);
            scalars.extend(
                (0..size.size / step)
                    .map(|index| Scalar { offset: offset + index * step, bits: 8 * step as u32 }),
            );
        } else if size.size > 0 {
            pending.extend(
                layout.elements(part).into_iter().rev().map(|(inner, element)| (offset + inner, element)),
            );
        }
    }
    if scalars.len() <= MAX_SCALARS { Ok(scalars) } else { Err(too_large().into()) }
}
