//! The third stage: writes the typed tree out as IR. It infers nothing, and the only errors that it finds are
//! in IR that the program spells out.

mod bindings;
mod classes;
mod conversions;
mod expressions;
mod foreign;
mod function;
mod handlers;
mod header;
mod intrinsics;
mod memory;
mod ops;
mod statements;

use rustc_hash::FxHashMap;
use terrace_dialects::{arith, class, func, mem};
use terrace_ir::{self as ir, Attr, Context, Diagnostic, Diagnostics, Location, Module, Rewriter, Symbol};
use terrace_pipeline::Bindings;

use self::function::FunctionEmitter;
use crate::check::tree::{Body, CheckedProgram, Function, FunctionId, SlotId, SlotPlace};
use crate::check::types::{Type, TypeKind};
use crate::resolve::tree::Program;
use crate::sources::Sources;

pub fn emit(
    cx: &Context,
    program: &Program,
    checked: &CheckedProgram,
    sources: &Sources,
    bindings: Option<&mut Bindings>,
) -> Result<Module, Diagnostics> {
    let (types, class_symbols, callbacks, has_foreign_ir, errors) = Default::default();
    let mut emitter =
        Emitter { cx, program, checked, sources, types, class_symbols, callbacks, has_foreign_ir, errors };
    let mut module = Module::new(cx, emitter.definition_location(checked.main));
    let b = &mut module.rewriter();
    emitter.record_definitions(b);
    emitter.class_definitions(b);
    emitter.globals(b);
    emitter.entry_point(b);
    // The user's functions go first, for those who read the IR.
    let mut functions: Vec<FunctionId> = checked.functions.ids().collect();
    functions.sort_by_key(|&id| {
        let span = program.function(checked.functions[id].definition).span;
        (program.is_library(span.module), span)
    });
    for function in functions {
        emitter.function(b, function);
    }
    emitter.c_entries(b);
    emitter.declare_use_of_pointers(b);
    if let Some((boundary, bindings)) = checked.boundary.as_ref().zip(bindings) {
        emitter.bind(boundary, bindings);
    }
    if !checked.exports.is_empty() {
        module.set_attr(mem::HEADER, Some(Attr::string(cx, &header::header(checked))));
    }
    emitter.errors.dedup_by_key(|error| error.location());
    Diagnostics(emitter.errors).into_result()?;
    if emitter.has_foreign_ir {
        ir::verify(&module)?;
    }
    Ok(module)
}

struct Emitter<'a> {
    cx: &'a Context,
    program: &'a Program,
    checked: &'a CheckedProgram<'a>,
    sources: &'a Sources,
    types: FxHashMap<Type, ir::Type>,
    class_symbols: FxHashMap<Type, Symbol>,
    /// The functions whose addresses C may be given.
    callbacks: indexmap::IndexSet<FunctionId>,
    /// The program names ops or types of the IR, which nothing has checked.
    has_foreign_ir: bool,
    errors: Vec<Diagnostic>,
}

impl Emitter<'_> {
    fn ty(&mut self, ty: Type) -> ir::Type {
        if let Some(&known) = self.types.get(&ty) {
            return known;
        }
        use TypeKind::*;
        let (cx, checked) = (self.cx, self.checked);
        let lowered = match checked.types.kind(ty) {
            Error | Never | None | NotImplemented | Function(_) | ClassName(..) | Number(_) | Variable(_)
            | Reserved(_) => ir::Type::NONE,
            Bool => ir::Type::I1,
            Int => ir::Type::I64,
            Float => ir::Type::F64,
            Str => class::Str.intern(cx),
            Pointer(item) => mem::pointer_to(cx, self.stored_type(*item)),
            Value(class, arguments) => self.value_type(ty, &self.program.classes[*class], arguments),
            Tuple(items) => ir::Type::tuple(cx, &self.all_types(items)),
            Union(members) => class::Union { variants: self.all_types(members) }.intern(cx),
            Object(..) | Interface(..) | Closure(_) | Marker(_) => {
                class::reference_to(cx, self.class_symbol(ty))
            }
            Class(stored) | Bound(stored, _) | Keywords(_, stored) => self.ty(*stored),
        };
        self.types.insert(ty, lowered);
        lowered
    }

    /// Whether values of the type need any storage.
    fn has_data(&mut self, ty: Type) -> bool {
        self.ty(ty) != ir::Type::NONE
    }

    fn all_types(&mut self, types: &[Type]) -> Vec<ir::Type> {
        types.iter().map(|&ty| self.ty(ty)).collect()
    }

    /// The results of a function that returns `ty`.
    fn results(&mut self, ty: Type) -> Vec<ir::Type> {
        if self.has_data(ty) { vec![self.ty(ty)] } else { Vec::new() }
    }

    fn function_symbol(&self, function: FunctionId) -> Symbol {
        self.cx.symbol(&self.checked.functions[function].symbol)
    }

    /// The symbol of a global's value, or with a `suffix`, of something that belongs to it.
    fn global_symbol(&self, slot: SlotId, suffix: &str) -> Symbol {
        let SlotPlace::Global(global) = self.checked.slots[slot].place else {
            unreachable!("a field is not a global")
        };
        let global = &self.program.globals[global];
        self.cx.symbol(&format!("{}.{}{suffix}", self.program.modules[global.span.module].name, global.name))
    }

    fn bound_flag_symbol(&self, slot: SlotId) -> Symbol {
        self.global_symbol(slot, "$bound")
    }

    fn definition_location(&self, function: FunctionId) -> Location {
        self.sources.location(self.program.function(self.checked.functions[function].definition).span)
    }

    /// For code that the program does not spell out. It is in the library, so tracebacks leave it out.
    fn hidden_location(&self) -> Location {
        self.definition_location(self.checked.support.report_uncaught)
    }

    fn globals(&mut self, b: &mut Rewriter) {
        for (id, slot) in self.checked.slots.iter() {
            let SlotPlace::Global(global) = slot.place else { continue };
            b.at(self.sources.location(self.program.globals[global].span));
            if let Some(ty) = slot.ty.filter(|&ty| self.has_data(ty)) {
                let stored = self.stored_type(ty);
                let variable = mem::global(b, self.global_symbol(id, ""), stored, false, None);
                // A read that may come too early looks at the flag first.
                let is_library =
                    b.location().as_span().is_none_or(|(source, _)| b.source(source).is_library());
                if !is_library && [ir::Type::I64, ir::Type::F64, ir::Type::I1].contains(&stored) {
                    b.set_attr(variable, mem::WRITTEN_FIRST, Some(ir::Attr::unit(b)));
                }
            }
            if slot.is_tested {
                mem::global(b, self.bound_flag_symbol(id), ir::Type::I1, false, None);
            }
        }
    }

    /// `@main`, which runs the program, and the functions that keep tracebacks and report what is left uncaught.
    fn entry_point(&mut self, b: &mut Rewriter) {
        b.at(self.hidden_location());
        let location = b.location();
        let main = func::define(b, self.cx.symbol("main"), (&[], &[]), |b, _| {
            func::call(b.at(location), self.function_symbol(self.checked.main), &[], &[]);
            func::r#return(b.at(location), &[]);
        });
        let (report, handler) = (self.checked.support.report_uncaught, self.cx.symbol("builtins.<uncaught>"));
        b.set_attr(main, class::UNCAUGHT, Some(Attr::symbol(self.cx, handler)));
        let exception = self.all_types(&self.checked.functions[report].parameters);
        func::define(b, handler, (&exception, &[ir::Type::I32]), |b, exception| {
            let status =
                func::call(b.at(location), self.function_symbol(report), exception, &[ir::Type::I64])
                    .result(b, 0);
            let status = arith::trunci(b, status, ir::Type::I32);
            func::r#return(b, &[status]);
        })
        .make_private(b);
        let (tracer, parameters) =
            (self.cx.symbol("builtins.<trace>"), [class::AnyRef.intern(self.cx), class::Str.intern(self.cx)]);
        b.set_attr(main, class::TRACE, Some(Attr::symbol(self.cx, tracer)));
        func::define(b, tracer, (&parameters, &[]), |b, parameters| {
            let thrown = class::downcast(b.at(location), parameters[0], exception[0]);
            func::call(b, self.function_symbol(self.checked.support.trace), &[thrown, parameters[1]], &[]);
            func::r#return(b, &[]);
        })
        .make_private(b);
    }

    fn function(&mut self, b: &mut Rewriter, id: FunctionId) {
        let checked = self.checked;
        let Function { parameters, result, body, definition, .. } = &checked.functions[id];
        if let Some(Body::Foreign(name)) = body {
            return self.foreign_function(b.at(self.definition_location(id)), id, name);
        }
        let Some(body @ (Body::Statements { .. } | Body::Extern { .. })) = body else { return };
        let (inputs, results, symbol) =
            (self.all_types(parameters), self.results(*result), self.function_symbol(id));
        let location = self.definition_location(id);
        b.at(location);
        let Body::Statements { locals, statements } = body else {
            let function = func::func(b, symbol, ir::Type::function(self.cx, &inputs, &results));
            function.make_private(b);
            b.set_attr(
                function,
                mem::PURE,
                matches!(body, Body::Extern { is_pure: true }).then(|| Attr::unit(self.cx)),
            );
            return;
        };
        let (head, definition) = (&self.program.functions[*definition], self.program.function(*definition));
        let function = func::define(b, symbol, (&inputs, &results), |b, parameters| {
            let fixed_location = definition.is_generated.then(|| self.hidden_location());
            b.at(fixed_location.unwrap_or(location));
            FunctionEmitter::emit(self, b, (symbol, fixed_location), locals, parameters, statements);
        });
        function.make_private(b);
        if !definition.is_generated && !self.program.is_library(definition.span.module) {
            b.set_attr(function, class::FRAME_NAME, Some(Attr::string(self.cx, &definition.name)));
            let qualified = head.class.map(|_| self.program.qualified_name(head));
            b.set_attr(function, class::DEBUG_NAME, qualified.map(|name| Attr::string(self.cx, &name)));
        }
    }
}
