//! The checks of the vm dialect. The VM trusts what they have passed.

use super::{Address, Call, Entry, Func, Global, Import, Return, Step, values_in_order};
use terrace_ir::{AttrKind, Body, Diagnostic, Op, Symbol, Type, Verifier};

impl Func {
    /// How many registers the function takes.
    pub fn parameter_count(self, module: &Body) -> usize {
        self.body(module).and_then(|body| Some(body.entry()?.arguments(body).len())).unwrap_or(0)
    }

    /// The register of each value, if they have been assigned.
    pub fn assigned_registers(self, module: &Body) -> Option<&[i64]> {
        match self.registers(module)?.kind(module) {
            AttrKind::IntegerArray(_, registers) => Some(registers),
            _ => None,
        }
    }
}

pub(super) fn verify_func(op: Func, v: &Verifier) -> Result<(), Diagnostic> {
    let body = op.body(v).filter(|body| body.entry().is_some()).ok_or_else(|| op.error(v, "needs a body"))?;
    if !values_in_order(body).all(|value| value.ty(body) == Type::I64) {
        return Err(op.error(v, "has a value that is no i64"));
    }
    let is_complete = |registers: &[i64]| {
        registers.len() == values_in_order(body).count() && registers.iter().all(|&number| number >= 0)
    };
    match op.registers(v).is_none() || op.assigned_registers(v).is_some_and(is_complete) {
        true => Ok(()),
        false => Err(op.error(v, "needs its registers to be an array with a number for each value")),
    }
}

fn check_addressable(user: Op, symbol: Symbol, v: &Verifier) -> Result<(), Diagnostic> {
    let module = v.module();
    match module
        .lookup(symbol)
        .is_some_and(|op| op.is::<Func>(module) || op.is::<Import>(module) || op.is::<Entry>(module))
    {
        true => Ok(()),
        false => v.resolve::<Global>(user, symbol).map(drop),
    }
}

pub(super) fn verify_address(op: Address, v: &Verifier) -> Result<(), Diagnostic> {
    check_addressable(*op, op.target(v), v)
}

pub(super) fn verify_step(op: Step, v: &Verifier) -> Result<(), Diagnostic> {
    match i8::try_from(op.amount(v)).is_ok() && (1..=64).contains(&op.bits(v)) {
        true => Ok(()),
        false => Err(op.error(v, "needs an amount that fits 8 bits, and 1 to 64 bits")),
    }
}

pub(super) fn verify_global(op: Global, v: &Verifier) -> Result<(), Diagnostic> {
    let (size, offsets, targets) = (op.size(v), op.offsets(v), op.targets(v));
    let data = op.data(v).map_or(Some(&[][..]), |data| data.as_bytes(v));
    if data.is_none_or(|data| data.len() as i64 > size) {
        return Err(op.error(v, "needs its data to be a string that fits its size"));
    } else if offsets.len() != targets.len() || !offsets.iter().all(|offset| (0..=size - 8).contains(offset))
    {
        return Err(op.error(v, "needs an offset within its size for each target"));
    }
    targets.into_iter().try_for_each(|target| check_addressable(*op, target, v))
}

/// Checks that `user` gives `callee` as many registers as it takes, and expects as many as it gives.
fn check_counts(user: Op, callee: Symbol, counts: (usize, usize), v: &Verifier) -> Result<(), Diagnostic> {
    let module = v.module();
    let (parameters, results) = match module.lookup_as::<Import>(callee) {
        Some(import) => {
            let (inputs, results) = import.function_type(module).as_function(v).unwrap_or_default();
            (inputs.len(), results.len())
        }
        None => {
            let callee = v.resolve::<Func>(user, callee)?;
            (callee.parameter_count(module), callee.result_count(module) as usize)
        }
    };
    match counts == (parameters, results) {
        true => Ok(()),
        false => {
            Err(user
                .error(v, format!("calls a function that takes {parameters} and gives {results} registers")))
        }
    }
}

pub(super) fn verify_call(op: Call, v: &Verifier) -> Result<(), Diagnostic> {
    check_counts(*op, op.callee(v), (op.arguments(v).len(), op.outputs(v).len()), v)
}

pub(super) fn verify_entry(op: Entry, v: &Verifier) -> Result<(), Diagnostic> {
    let (inputs, results) = op.function_type(v).as_function(v).unwrap_or_default();
    check_counts(*op, op.target(v), (inputs.len(), results.len()), v)
}

pub(super) fn verify_return(op: Return, v: &Verifier) -> Result<(), Diagnostic> {
    let expected =
        v.parent_of(*op).and_then(|(parent, body)| Some(parent.view::<Func>(body)?.result_count(body)));
    match expected == Some(op.values(v).len() as u32) {
        true => Ok(()),
        false => Err(op.error(v, format!("must give {} registers", expected.unwrap_or(0)))),
    }
}
