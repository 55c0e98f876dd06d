//! The symbols for what the VM does not run itself: imports, and the entries by which C calls in.

use terrace_dialects::func::Func;
use terrace_dialects::{mem, vm};
use terrace_ir::{Attr, Constraint, Context, Declined, Rewrite, Rewriter, Symbol, Type};

/// A symbol that a translated function needs the module to have.
pub(super) enum Needed {
    /// A function of the runtime, with its number of parameters.
    Allocator(Symbol, usize),
    /// The import that calls C functions of this type by their address.
    Indirect(Type),
    /// The entry of a function.
    Entry(Symbol),
}

impl Needed {
    pub(super) fn symbol(&self, cx: &Context) -> Symbol {
        match *self {
            Needed::Allocator(symbol, _) => symbol,
            Needed::Indirect(ty) => cx.symbol(&format!("<c>.{}", ty.display(cx))),
            Needed::Entry(function) => cx.symbol(&format!("<entry>.{}", function.text(cx))),
        }
    }

    pub(super) fn declare(self, b: &mut Rewriter) -> Rewrite {
        let symbol = self.symbol(b);
        match self {
            Needed::Allocator(_, parameters) => {
                let ty = Type::function(b, &vec![Type::I64; parameters], &[Type::INDEX]);
                b.declare(symbol, move |b| _ = vm::import(b, symbol, ty));
            }
            Needed::Indirect(ty) => b.declare(symbol, move |b| {
                let import = vm::import(b, symbol, ty);
                b.set_attr(import, "indirect", Some(Attr::unit(b)));
            }),
            Needed::Entry(target) => {
                let function = b.module().lookup_as::<Func>(target).ok_or("it names no function")?;
                let ty = outside_type(function.signature(b.module()), b)?;
                b.declare(symbol, move |b| _ = vm::entry(b, symbol, target, ty));
            }
        }
        Ok(())
    }
}

/// Replaces a declaration by an import, with the attributes that it has for C.
pub(super) fn import(function: Func, b: &mut Rewriter) -> Rewrite {
    let import = vm::import(b, function.sym_name(b), outside_type(function.signature(b), b)?);
    for key in [mem::SYMBOL, mem::FIXED] {
        b.set_attr(import, key, function.attr(b, key));
    }
    Ok(())
}

/// A signature as an import or an entry has it. The two words of a record that C returns are two results.
pub(super) fn outside_type((inputs, results): (&[Type], &[Type]), cx: &Context) -> Result<Type, Declined> {
    let results = if let [only] = results { only.as_tuple(cx).unwrap_or(results) } else { results };
    let [inputs, results] =
        [inputs, results].map(|types| types.iter().map(|&ty| scalar(ty, cx)).collect::<Result<Vec<_>, _>>());
    Ok(Type::function(cx, &inputs?, &results?))
}

fn scalar(ty: Type, cx: &Context) -> Result<Type, Declined> {
    match ty {
        Type::INDEX => Ok(Type::I64),
        _ if mem::Address::accepts(ty, cx) => Ok(Type::INDEX),
        _ if ty.is_float() || ty.integer_width(cx).is_some_and(|width| (1..=64).contains(&width)) => Ok(ty),
        _ => Err(format!("the VM cannot pass {} to or from a function that it does not run", ty.display(cx))
            .into()),
    }
}
