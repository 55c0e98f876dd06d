//! `mem-to-vm`: the whole mem level to the vm dialect. Every value changes its type and many become several,
//! so each function is translated into a new body.

mod arithmetic;
mod function;
mod globals;
mod memory;
mod scalars;

use crate::optimize::symbol_dce::{erase_unused, pinned_symbols};
use rustc_hash::FxHashSet;
use terrace_dialects::mem::DataLayout;
use terrace_dialects::{arith, cf, class, func, math, mem, scf, vm};
use terrace_ir::{Body, Constraint, Declined, Diagnostics, Module, Op, Rewrite, Rewriter, Type};
use terrace_pipeline::{Pass, PassContext, PassInfo};

pub(super) struct MemToVm;

impl Pass for MemToVm {
    fn info(&self) -> PassInfo {
        PassInfo::new("mem-to-vm")
            .summary("Turns the mem level into the VM's instructions, with one register for each scalar.")
            .removes([mem::DIALECT, func::DIALECT, arith::DIALECT, math::DIALECT, cf::DIALECT])
            .needs_absent([class::DIALECT, scf::DIALECT])
            .introduces(vm::DIALECT)
            .priority(super::to_llvm::LAST)
    }

    fn run(&self, module: &mut Module, _: &PassContext) -> Result<(), Diagnostics> {
        erase_unused_declarations(module);
        let layout = &*module.analysis::<DataLayout>();
        let bodies = module.rewrite_functions(|function, b| match function.is::<func::Func>(b.module()) {
            true => Ok(Some(function::translate(b, layout)?)),
            false => Ok(None),
        })?;
        let (b, mut errors) = (&mut module.rewriter(), Diagnostics::default());
        let mut bodies = bodies.into_iter().peekable();
        for op in b.top_level().collect::<Vec<_>>() {
            let body = bodies.next_if(|(function, _)| *function == op).and_then(|(_, body)| body);
            if let Err(Declined(reason)) = lower_definition(op, body, b.before(op), layout) {
                errors.0.push(op.error(b, format!("cannot be lowered: {reason}")));
            }
        }
        errors.into_result()
    }
}

/// A function that nothing calls need not have a type that the VM can import.
fn erase_unused_declarations(module: &mut Module) {
    let cannot_import = |function: &func::Func| {
        let (inputs, results) = function.signature(module);
        !function.is_defined(module)
            && inputs.iter().chain(results).any(|&ty| imported_type(ty, module).is_err())
    };
    let unfit: FxHashSet<Op> = module.top_level_of().filter(cannot_import).map(Op::from).collect();
    if !unfit.is_empty() {
        let pinned = pinned_symbols(module);
        erase_unused(&mut module.rewriter(), &pinned, |op| unfit.contains(&op));
    }
}

fn lower_definition(op: Op, body: Option<Body>, b: &mut Rewriter, layout: &DataLayout) -> Rewrite {
    if let Some(function) = op.view::<func::Func>(b) {
        let (name, (inputs, results)) = (function.sym_name(b), function.signature(b));
        match body {
            Some(body) => {
                let counts = results.iter().map(|&ty| Ok(scalars::of(ty, layout, b)?.len() as u32));
                let new = vm::func(b, name, counts.sum::<Result<u32, Declined>>()?);
                b.set_body(new, body);
                b.set_attr(new, class::FRAME_NAME, op.attr(b, class::FRAME_NAME));
            }
            None => {
                let [inputs, results] = [inputs, results]
                    .map(|types| types.iter().map(|&ty| imported_type(ty, b)).collect::<Result<Vec<_>, _>>());
                vm::import(b, name, Type::function(b, &inputs?, &results?));
            }
        }
    } else if let Some(global) = op.view::<mem::Global>(b) {
        globals::lower(global, b, layout)?;
    } else if !op.is::<mem::DefineStruct>(b) && !op.is::<mem::DefineUnion>(b) {
        return if op.results(b).len() == 0 { Ok(()) } else { Err("it is not in a function".into()) };
    }
    b.replace(op, &[])
}

fn imported_type(ty: Type, body: &Body) -> Result<Type, Declined> {
    match ty {
        Type::INDEX => Ok(Type::I64),
        _ if mem::Address::accepts(ty, body) => Ok(Type::INDEX),
        _ if ty.is_float() || ty.integer_width(body).is_some_and(|width| (1..=64).contains(&width)) => Ok(ty),
        _ => {
            Err(format!("the VM cannot pass {} to or from a function that it does not run", ty.display(body))
                .into())
        }
    }
}
