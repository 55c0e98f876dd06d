//! A function's type as libffi knows it, and its values as registers hold them.

use libffi::middle::{self, Cif};
use terrace_ir::{Context, Type};

#[derive(Clone)]
pub(super) struct Signature {
    pub(super) cif: Cif,
    pub(super) inputs: Vec<Type>,
    pub(super) results: Vec<Type>,
}

impl Signature {
    /// In `inputs` and `results`, `index` stands for any address.
    pub(super) fn new(
        inputs: &[Type],
        results: &[Type],
        fixed: Option<usize>,
        cx: &Context,
    ) -> Result<Signature, String> {
        let describe = |&ty: &Type| match ty {
            Type::I32 => Ok(middle::Type::i32()),
            Type::I64 => Ok(middle::Type::i64()),
            Type::INDEX => Ok(middle::Type::pointer()),
            Type::F32 => Ok(middle::Type::f32()),
            Type::F64 => Ok(middle::Type::f64()),
            _ => Err(format!("{} cannot pass to or from C", ty.display(cx))),
        };
        let parameters = inputs.iter().map(describe).collect::<Result<Vec<_>, _>>()?;
        let result = match results {
            [] => middle::Type::void(),
            [only] => describe(only)?,
            [first, second] if !is_narrow(*first) && !is_narrow(*second) => {
                middle::Type::structure([describe(first)?, describe(second)?])
            }
            _ => return Err("a C function has at most one result".into()),
        };
        let cif = match fixed {
            Some(fixed) => Cif::try_new_variadic(parameters, fixed.min(inputs.len()), result),
            None => Cif::try_new(parameters, result),
        };
        let cif = cif.map_err(|_| "libffi cannot call a function of this type")?;
        Ok(Signature { cif, inputs: inputs.to_vec(), results: results.to_vec() })
    }
}

fn is_narrow(ty: Type) -> bool {
    ty == Type::I32 || ty == Type::F32
}

/// The register for C's value at `address`. The other way needs no code: the value is the register's first bytes.
///
/// # Safety
///
/// A value of type `ty` must be there.
pub(super) unsafe fn read(address: *const i64, ty: Type) -> i64 {
    // SAFETY: the caller's promise.
    unsafe { if is_narrow(ty) { address.cast::<i32>().read().into() } else { address.read() } }
}

const _: () = assert!(cfg!(target_endian = "little"));
