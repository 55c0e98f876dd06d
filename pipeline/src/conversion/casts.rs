//! The end of a conversion: types change in place, and the casts that bridged old and new go.

use super::TypeConverter;
use terrace_ir::builtin::UnrealizedConversionCast as Cast;
use terrace_ir::{
    Attr, Body, Diagnostic, Folded, Op, OpDef, OpState, OpTrait, Rewriter, Type, Value, traits,
};

pub(super) fn casts(body: &Body) -> Vec<Cast> {
    body.walk().filter_map(|op| op.view(body)).collect()
}

/// Removes the casts that do nothing or undo another, and those that `is_new` and unused.
pub(super) fn cancel(b: &mut Rewriter, is_new: impl Fn(Cast) -> bool) {
    let (mut casts, mut changed) = (casts(b), true);
    while std::mem::take(&mut changed) {
        for &cast in &casts {
            if let Some(fold) = cast.fold(&b.folder()) {
                let value =
                    |folded: &Folded| if let Folded::Value(value) = *folded { Some(value) } else { None };
                changed |=
                    b.replace(cast, &fold.results().iter().filter_map(value).collect::<Vec<_>>()).is_ok();
            }
        }
        for &cast in casts.iter().rev() {
            if !cast.is_erased(b) && is_new(cast) && !cast.is_used(b) {
                b.erase(cast);
                changed = true;
            }
        }
        casts.retain(|cast| !cast.is_erased(b));
    }
}

fn op_with<T: OpTrait>(body: &Body) -> Option<&'static OpDef> {
    body.dialects().iter().flat_map(|dialect| dialect.ops).copied().find(|def| def.has::<T>())
}

/// Where a value that is split is still needed whole, it is a tuple. This builds and reads those tuples.
pub(super) fn materialize_tuples(b: &mut Rewriter, types: &TypeConverter) {
    let Some((pack, read)) = op_with::<traits::PacksTuple>(b).zip(op_with::<traits::ReadsTuple>(b)) else {
        return;
    };
    let is_whole_of = |whole: &[Type], parts: &[Type]| {
        matches!(*whole, [whole] if types.is_split(whole)) && types.flatten(whole) == types.flatten(parts)
    };
    for cast in casts(b) {
        let (inputs, from, to) = (cast.inputs(b).to_vec(), cast.operand_types(b), cast.result_types(b));
        let mut build = |def, operands: &[Value], ty: Type, index: Option<usize>| {
            let mut state = OpState::new(def);
            state.operands(operands).results(&[ty]);
            if let Some(index) = index {
                state.slot(0, Some(Attr::integer(b, index as i64, Type::I64)));
            }
            b.before(cast).create(state).result(b, 0)
        };
        let values: Vec<Value> = if to.len() != 1 && is_whole_of(&from, &to) {
            to.iter().enumerate().map(|(index, &ty)| build(read, &inputs, ty, Some(index))).collect()
        } else if from.len() != 1 && is_whole_of(&to, &from) {
            vec![build(pack, &inputs, to[0], None)]
        } else {
            continue;
        };
        _ = b.replace(cast, &values);
    }
}

fn values(body: &Body, ops: &[Op]) -> Vec<Value> {
    let regions =
        std::iter::once(body.root()).chain(ops.iter().flat_map(|op| op.regions(body).iter().copied()));
    let blocks = regions.flat_map(|region| region.blocks(body));
    let arguments = blocks.flat_map(|block| block.arguments(body).iter().copied());
    arguments.chain(ops.iter().flat_map(|op| op.results(body))).collect()
}

/// Refuses a value whose type the rules cannot convert, before a pattern asks for its parts.
pub(super) fn check_types(body: &Body, types: &TypeConverter) -> Result<(), Diagnostic> {
    let check = |value: Value| types.try_convert(value.ty(body), || value.location(body)).map(drop);
    values(body, &body.walk().collect::<Vec<_>>()).into_iter().try_for_each(check)
}

/// Converts every type in the body where it stands: in block arguments, results and attributes.
pub(super) fn retype(b: &mut Rewriter, types: &TypeConverter) -> Result<(), Diagnostic> {
    let ops: Vec<Op> = b.walk().collect();
    for value in values(b, &ops) {
        b.set_type(value, types.try_convert(value.ty(b), || value.location(b))?);
    }
    for op in ops {
        let (location, mut outcome) = (op.location(b), Ok(()));
        let mut convert = |ty| {
            types.try_convert(ty, || location).unwrap_or_else(|error| {
                outcome = Err(error);
                ty
            })
        };
        b.map_attrs(op, |attr| attr.map_types(types, &mut convert));
        outcome?;
    }
    Ok(())
}

pub(super) fn left_over(cast: Cast, body: &Body) -> Diagnostic {
    let list = |types: &[Type]| types.iter().map(|ty| ty.display(body)).collect::<Vec<_>>().join(", ");
    let (from, to) = (list(&cast.operand_types(body)), list(&cast.result_types(body)));
    let error = Diagnostic::error(
        cast.location(body),
        format!("lowering this gives ({from}) where ({to}) is needed"),
    )
    .with_help(
        "replace the op by values of its converted types, or add a type rule that makes the two the same",
    );
    match cast.results(body).flat_map(|result| result.uses(body)).last() {
        Some((user, _)) => {
            error.with_note(user.location(body), format!("'{}' uses it here", user.name(body)))
        }
        None => error,
    }
}
