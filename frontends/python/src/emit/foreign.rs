//! The functions that stand between the program's and C's. C gets every narrow integer as an `i32`.

use terrace_dialects::{arith, func, mem};
use terrace_ir::{self as ir, Attr, Rewriter, Symbol, Value};

use super::Emitter;
use crate::check::Number;
use crate::check::tree::{Function, FunctionId};
use crate::check::types::Type;
use crate::resolve::tree::ParameterKind;

impl Emitter<'_> {
    fn narrow_integer(&self, ty: Type) -> Option<Number> {
        self.checked
            .types
            .number(ty)
            .filter(|number| matches!(number, Number::Signed(..32) | Number::Unsigned(..32)))
    }

    fn c_type(&mut self, ty: Type) -> ir::Type {
        if self.narrow_integer(ty).is_some() { ir::Type::I32 } else { self.stored_type(ty) }
    }

    pub(super) fn c_results(&mut self, ty: Type) -> Vec<ir::Type> {
        Vec::from_iter(self.has_data(ty).then(|| self.c_type(ty)))
    }

    pub(super) fn pass_to_c(&self, b: &mut Rewriter, value: Value, ty: Type) -> Value {
        match self.narrow_integer(ty) {
            Some(Number::Signed(_)) => arith::extsi(b, value, ir::Type::I32),
            Some(_) => arith::extui(b, value, ir::Type::I32),
            None if self.is_large(ty) => mem::load(b, value),
            None => value,
        }
    }

    pub(super) fn take_from_c(&mut self, b: &mut Rewriter, value: Value, ty: Type) -> Value {
        if self.narrow_integer(ty).is_some() {
            return arith::trunci(b, value, self.ty(ty));
        }
        if !self.is_large(ty) {
            return value;
        }
        let copy = mem::alloc(b, value.ty(b), None);
        mem::store(b, value, copy);
        copy
    }

    /// Defines a function that calls the C function `name`.
    pub(super) fn foreign_function(&mut self, b: &mut Rewriter, id: FunctionId, name: &str) {
        let Function { parameters, result, symbol, definition, .. } = &self.checked.functions[id];
        let rest = self
            .program
            .function(*definition)
            .parameters
            .iter()
            .position(|each| each.kind == ParameterKind::Rest);
        let (inputs, outputs, results) =
            (self.all_types(parameters), self.results(*result), self.c_results(*result));
        let (declared, location, mut passed) =
            (self.cx.symbol(&format!("{symbol}.c")), b.location(), Vec::new());
        let wrapper = func::define(b, self.cx.symbol(symbol), (&inputs, &outputs), |b, values| {
            let fixed = rest.unwrap_or(values.len());
            b.at(location);
            let mut arguments: Vec<Value> = values[..fixed]
                .iter()
                .zip(parameters)
                .map(|(&value, &ty)| self.pass_to_c(b, value, ty))
                .collect();
            let further =
                rest.and_then(|rest| self.checked.types.tuple_items(parameters[rest])).unwrap_or_default();
            for (index, &ty) in (0..).zip(further.iter()) {
                let value = mem::extract(b, index, values[fixed], self.ty(ty));
                arguments.push(if value.ty(b) == ir::Type::F32 {
                    arith::extf(b, value, ir::Type::F64)
                } else {
                    self.pass_to_c(b, value, ty)
                });
            }
            passed = arguments.iter().map(|argument| argument.ty(b)).collect();
            let returned = func::call(b, declared, &arguments, &results).results(b).next();
            let returned = returned.map(|value| self.take_from_c(b, value, *result));
            func::r#return(b, returned.as_slice());
        });
        wrapper.make_private(b);
        let declaration =
            func::func(b, declared, ir::Type::function(self.cx, &passed, &results)).make_private(b);
        b.set_attr(declaration, mem::SYMBOL, Some(Attr::string(self.cx, name)));
        b.set_attr(
            declaration,
            mem::FIXED,
            rest.map(|fixed| Attr::integer(self.cx, fixed as i64, ir::Type::I64)),
        );
    }

    pub(super) fn entry_symbol(&self, function: FunctionId, suffix: &str) -> Symbol {
        self.cx.symbol(&format!("{}.{suffix}", self.checked.functions[function].symbol))
    }

    /// Defines what C calls: the exports, and the functions whose addresses it may be given.
    pub(super) fn c_entries(&mut self, b: &mut Rewriter) {
        for function in std::mem::take(&mut self.callbacks) {
            self.c_entry(b, function, "callback").make_private(b);
        }
        for &function in &self.checked.exports {
            let (entry, definition) =
                (self.c_entry(b, function, "export"), self.checked.functions[function].definition);
            let name = self.program.function(definition).export.as_ref();
            b.set_attr(entry, mem::EXPORT, name.map(|name| Attr::string(self.cx, name)));
        }
    }

    fn c_entry(&mut self, b: &mut Rewriter, id: FunctionId, suffix: &str) -> func::Func {
        let Function { parameters, result, .. } = &self.checked.functions[id];
        let inputs: Vec<ir::Type> = parameters.iter().map(|&ty| self.c_type(ty)).collect();
        let (outputs, results) = (self.c_results(*result), self.results(*result));
        b.at(self.definition_location(id));
        func::define(b, self.entry_symbol(id, suffix), (&inputs, &outputs), |b, values| {
            b.at(self.hidden_location());
            let arguments: Vec<Value> =
                values.iter().zip(parameters).map(|(&value, &ty)| self.take_from_c(b, value, ty)).collect();
            let returned = func::call(b, self.function_symbol(id), &arguments, &results).results(b).next();
            let returned = returned.map(|value| self.pass_to_c(b, value, *result));
            func::r#return(b, returned.as_slice());
        })
    }

    /// The library's code is trusted, and `terrace` hands out unchecked parts of it. So a script that imports it gets
    /// an op which a host refuses unless it allows pointers.
    pub(super) fn declare_use_of_pointers(&self, b: &mut Rewriter) {
        let Some((_, span)) = self.program.systems.filter(|_| self.program.host.is_some()) else { return };
        let location = self.sources.location(span);
        func::define(b.at(location), self.cx.symbol("builtins.<pointers>"), (&[], &[]), |b, _| {
            let null = mem::zero(b.at(location), mem::untyped_pointer(self.cx));
            mem::to_integer(b, null);
            func::r#return(b, &[]);
        })
        .make_private(b);
    }
}
