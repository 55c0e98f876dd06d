//! What handlers, closures and generators must satisfy.

use super::*;
use crate::func::Func;
use rustc_hash::FxHashMap;
use terrace_ir::{Analysis, Body, Diagnostic, Location, Op, Region, Verifier};

type Checked = Result<(), Diagnostic>;

/// Checks that `region` of `op` takes `arguments`, and that each way out of it is known.
fn check_region(op: Op, (name, region): (&str, Region), arguments: &[Type], v: &Verifier) -> Checked {
    let entry = region.entry(v).ok_or_else(|| op.error(v, format!("needs a block in its {name}")))?;
    v.expect_types(op, &format!("in its {name} the arguments"), &entry.argument_types(v), arguments)?;
    let may_resume = op.is::<Ensure>(v) && region == op.regions(v)[1];
    let ends = region.blocks(v).filter_map(|block| block.last_op(v));
    for end in ends.filter(|end| end.successors(v).len() == 0 && !end.has::<Diverges>(v)) {
        if end.is::<Leave>(v) {
            v.expect_types(end, "values", &end.operand_types(v), &op.result_types(v))?;
        } else if !(may_resume && end.is::<Resume>(v)) {
            let wanted = if may_resume { "'class.resume' or 'class.leave'" } else { "'class.leave'" };
            let error = op.error(v, format!("needs its {name} to end with {wanted}"));
            return Err(error.with_note(end.location(v), "it ends here"));
        }
    }
    Ok(())
}

pub(super) fn verify_try(op: Try, v: &Verifier) -> Checked {
    check_region(*op, ("first region", op.attempt(v)), &[], v)?;
    check_region(*op, ("handler", op.handler(v)), &[AnyRef.intern(v)], v)
}

pub(super) fn verify_try_when(op: TryWhen, v: &Verifier) -> Checked {
    let (inputs, results) = v.resolve::<Func>(op, op.filter(v))?.signature(v.module());
    let given = [&[AnyRef.intern(v)], &op.operand_types(v)[..]].concat();
    v.expect_types(*op, "a filter with parameters", inputs, &given)?;
    v.expect_types(*op, "a filter with results", results, &[Type::I1])?;
    check_region(*op, ("first region", op.attempt(v)), &[], v)?;
    check_region(*op, ("handler", op.handler(v)), &[AnyRef.intern(v)], v)
}

pub(super) fn verify_ensure(op: Ensure, v: &Verifier) -> Checked {
    check_region(*op, ("first region", op.attempt(v)), &[], v)?;
    check_region(*op, ("cleanup", op.cleanup(v)), &[optional_exception(v)], v)
}

pub(super) fn verify_leave(op: Leave, v: &Verifier) -> Checked {
    match op.parent(v) {
        Some(parent) if parent.is::<Try>(v) || parent.is::<TryWhen>(v) || parent.is::<Ensure>(v) => Ok(()),
        _ => Err(op.error(v, "must be directly inside a 'class.try' or a 'class.ensure'")),
    }
}

/// The first closure of each function.
struct Closures(FxHashMap<Symbol, (Ident, Vec<Type>, Location)>);

impl Analysis for Closures {
    fn compute(module: &Body) -> Closures {
        let mut first = FxHashMap::default();
        module.walk_nested(|op, body| {
            if let Some(closure) = op.view::<Closure>(body) {
                let shape = || (closure.selector(body), op.operand_types(body).to_vec(), op.location(body));
                first.entry(closure.function(body)).or_insert_with(shape);
            }
        });
        Closures(first)
    }
}

pub(super) fn verify_closure(op: Closure, v: &Verifier) -> Checked {
    let (inputs, results) = v.resolve::<Func>(op, op.function(v))?.signature(v.module());
    let (ty, selector, classes) = (op.result(v).ty(v), op.selector(v), v.module().analysis::<Hierarchy>());
    let class = classes.class_of(ty).filter(|_| inputs.first() == Some(&ty));
    let class =
        class.ok_or_else(|| op.error(v, "needs a function whose first parameter has its result's type"))?;
    let method = classes.method(class, selector, None).filter(|method| !method.is_final);
    let problem = || op.error(v, format!("needs a class with a method `{}` to override", selector.text(v)));
    if method.ok_or_else(problem)?.signature.is_some_and(|ty| ty != Type::function(v, &inputs[1..], results))
    {
        return Err(op.error(v, format!("needs a function with the signature of `{}`", selector.text(v))));
    }
    check_no_abstract_method(*op, class, Some(selector), v)?;
    match v.module().analysis::<Closures>().0.get(&op.function(v)) {
        Some((first, types, location)) if *first != selector || **types != *op.operand_types(v) => {
            let error = op.error(v, "differs in its types or selector from another closure of its function");
            Err(error.with_note(*location, "that one is here"))
        }
        _ => Ok(()),
    }
}

pub(super) fn verify_captured(op: Captured, v: &Verifier) -> Checked {
    let (inputs, _) = v.resolve::<Func>(op, op.function(v))?.signature(v.module());
    v.expect_types(*op, "a closure of type", &op.operand_types(v), &inputs[..inputs.len().min(1)])?;
    // With no closure of the function, the op never runs.
    let closures = v.module().analysis::<Closures>();
    let Some((_, types, location)) = closures.0.get(&op.function(v)) else { return Ok(()) };
    match types.get(op.index(v) as usize) {
        Some(&ty) => v.expect_types(*op, "a result of type", &op.result_types(v), &[ty]),
        None => Err(op.error(v, "reads past the captured values").with_note(*location, "they are these")),
    }
}

pub(super) fn verify_yield(op: Yield, v: &Verifier) -> Checked {
    let outermost = std::iter::successors(Some(*op), |op| op.parent(v)).last().unwrap_or(*op);
    let function =
        v.parent_of(outermost).and_then(|(holder, body)| Some(holder.view::<Func>(body)?.signature(body)));
    match function {
        Some(([state, received @ ..], results)) if state.is::<Ref>(v) => {
            v.expect_types(*op, "values", &op.operand_types(v), results)?;
            v.expect_types(*op, "results", &op.result_types(v), received)
        }
        _ => Err(op.error(v, "must be in a function whose first parameter is a !class.ref")),
    }
}
