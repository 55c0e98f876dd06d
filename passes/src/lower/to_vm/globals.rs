//! A global's initial value, as bytes and the places of addresses among them.

use terrace_dialects::mem::{self, DataLayout};
use terrace_dialects::vm;
use terrace_ir::{Attr, AttrKind, Rewrite, Rewriter};

pub(super) fn lower(op: mem::Global, b: &mut Rewriter, layout: &DataLayout) -> Rewrite {
    let whole = layout.of(op.ty(b)).ok_or("its type has no size")?;
    let (mut data, mut offsets, mut targets) = (Vec::new(), Vec::new(), Vec::new());
    let mut pending = Vec::from_iter(op.value(b).map(|value| (0, value, op.ty(b))));
    while let Some((offset, value, ty)) = pending.pop() {
        let field =
            value.view(b).and_then(|mem::OffsetOf { record, field }| layout.record(record)?.offset(field));
        let number = |bits: u64| {
            bits.to_le_bytes()[..layout.of(ty).map_or(0, |layout| layout.size.min(8) as usize)].to_vec()
        };
        let bytes = match (value.kind(b), field, value.as_bytes(b)) {
            (AttrKind::Unit, ..) => continue,
            (AttrKind::Symbol(symbol), ..) => {
                offsets.push(offset as i64);
                targets.push(*symbol);
                continue;
            }
            (AttrKind::Array(items), ..) => {
                let elements = layout.elements(ty).into_iter().zip(items).rev();
                pending.extend(elements.map(|((inner, ty), &item)| (offset + inner, item, ty)));
                continue;
            }
            (AttrKind::Integer(value, _), ..) => number(*value as u64),
            (AttrKind::Float(bits, _), ..) => number(*bits),
            (_, Some(field), _) => number(field),
            (.., Some(bytes)) => bytes.to_vec(),
            _ => return Err(format!("the VM cannot start a global as {}", value.display(b)).into()),
        };
        // The parts come in the order of their offsets.
        data.resize(offset as usize, 0);
        data.extend(bytes);
    }
    let data = (!data.is_empty()).then(|| Attr::bytes(b, &data));
    vm::global(
        b,
        op.sym_name(b),
        whole.size as i64,
        whole.has_pointers && !op.constant(b),
        data,
        offsets,
        targets,
    );
    Ok(())
}
