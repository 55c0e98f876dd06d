//! `mem-to-vm`: the whole mem level to the vm dialect. Every value changes its type and many become several,
//! so each function is translated into a new body.

mod arithmetic;
mod function;
mod globals;
mod memory;
mod outside;
mod scalars;

use super::refusal;
use crate::optimize::symbol_dce::{erase_unused, pinned_symbols};
use rustc_hash::FxHashSet;
use terrace_dialects::mem::DataLayout;
use terrace_dialects::{arith, cf, class, func, math, mem, scf, vm};
use terrace_ir::{Body, Declined, Diagnostics, Module, Op, Rewrite, Rewriter};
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
        super::c_abi::lower(module)?;
        erase_unused_declarations(module);
        add_entries_for_own_exports(module);
        let layout = &*module.analysis::<DataLayout>();
        let bodies = module.rewrite_functions(|function, b| match function.is::<func::Func>(b.module()) {
            true => Ok(Some(function::translate(b, layout)?)),
            false => Ok(None),
        })?;
        let (b, mut errors) = (&mut module.rewriter(), Diagnostics::default());
        let mut bodies = bodies.into_iter().peekable();
        for op in b.top_level().collect::<Vec<_>>() {
            let body = bodies.next_if(|(function, _)| *function == op).and_then(|(_, body)| body);
            if let Err(reason) = lower_definition(op, body, b.before(op), layout) {
                errors.push(refusal(op, b, &reason));
            }
        }
        errors.into_result()
    }
}

/// A function that nothing calls need not have a type that the VM can import.
fn erase_unused_declarations(module: &mut Module) {
    let cannot_import = |function: &func::Func| {
        !function.is_defined(module) && outside::outside_type(function.signature(module), module).is_err()
    };
    let unfit: FxHashSet<Op> = module.top_level_of().filter(cannot_import).map(Op::from).collect();
    if !unfit.is_empty() {
        let pinned = pinned_symbols(module);
        erase_unused(&mut module.rewriter(), &pinned, |op| unfit.contains(&op));
    }
}

fn lower_definition(op: Op, body: Option<Body>, b: &mut Rewriter, layout: &DataLayout) -> Rewrite {
    if let Some(function) = op.view::<func::Func>(b) {
        let (name, (_, results)) = (function.sym_name(b), function.signature(b));
        match body {
            Some(body) => {
                let counts = results.iter().map(|&ty| Ok(scalars::of(ty, layout, b)?.len() as u32));
                let new = vm::func(b, name, counts.sum::<Result<u32, Declined>>()?);
                b.set_body(new, body);
                b.set_attr(new, class::FRAME_NAME, op.attr(b, class::FRAME_NAME));
            }
            None => outside::import(function, b)?,
        }
    } else if let Some(global) = op.view::<mem::Global>(b) {
        globals::lower(global, b, layout)?;
    } else if !op.is::<mem::DefineStruct>(b) && !op.is::<mem::DefineUnion>(b) {
        return if op.results(b).len() == 0 { Ok(()) } else { Err("it is not in a function".into()) };
    }
    b.replace(op, &[])
}

/// An export needs an entry only if the module also declares a C function of its name.
fn add_entries_for_own_exports(module: &mut Module) {
    let functions = || module.top_level_of::<func::Func>();
    let declared: FxHashSet<&str> = functions().filter_map(|op| op.c_name(module)).collect();
    let wanted = |op: func::Func| {
        let name = op
            .attr(module, mem::EXPORT)
            .filter(|name| name.as_str(module).is_some_and(|name| declared.contains(name)))?;
        Some((op, name, outside::outside_type(op.signature(module), module).ok()?))
    };
    for (op, name, ty) in functions().filter_map(wanted).collect::<Vec<_>>() {
        let b = &mut module.rewriter();
        let (target, symbol) = (op.sym_name(b), outside::Needed::Entry(op.sym_name(b)).symbol(b));
        let entry = vm::entry(b.before(op), symbol, target, ty);
        b.set_attr(entry, mem::EXPORT, Some(name));
    }
}
