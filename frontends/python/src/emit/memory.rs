//! Records, and loads and stores. A large aggregate is never in registers: as a value, it is the address of a copy.

use terrace_dialects::{arith, class, mem};
use terrace_ir::{self as ir, Attr, Diagnostic, Rewriter, Source, Symbol, Value};

use super::Emitter;
use super::function::{Diverged, FunctionEmitter};
use crate::check::tree::{Address, FunctionId, SlotId, Step};
use crate::check::types::{Type, TypeKind};
use crate::resolve::tree::{ClassDef, Representation};

impl Emitter<'_> {
    pub(super) fn is_large(&self, ty: Type) -> bool {
        self.checked.large.contains(&ty)
    }

    /// The type of a place that holds a `ty`.
    pub(super) fn stored_type(&mut self, ty: Type) -> ir::Type {
        let value = self.ty(ty);
        mem::pointee(self.cx, value).filter(|_| self.is_large(ty)).unwrap_or(value)
    }

    fn record_symbol(&self, ty: Type) -> Symbol {
        self.cx.symbol(&self.checked.types.symbol(ty))
    }

    pub(super) fn value_type(&mut self, ty: Type, class: &ClassDef, arguments: &[Type]) -> ir::Type {
        let cx = self.cx;
        let stored = match &class.representation {
            Some(Representation::Union) => mem::Union { name: self.record_symbol(ty) }.intern(cx),
            Some(Representation::Array) => mem::Array {
                element: self.stored_type(arguments[0]),
                length: self.checked.types.length(arguments[1]),
            }
            .intern(cx),
            Some(Representation::Ir(text)) if text == "$T" => self.stored_type(arguments[0]),
            Some(Representation::Ir(text)) => self.spelt_type(text, class, arguments),
            _ => mem::Struct { name: self.record_symbol(ty) }.intern(cx),
        };
        if class.is_flat() || self.is_large(ty) { mem::pointer_to(cx, stored) } else { stored }
    }

    fn spelt_type(&mut self, template: &str, class: &ClassDef, arguments: &[Type]) -> ir::Type {
        let mut parameters: Vec<_> = class.type_parameters.iter().zip(arguments).collect();
        parameters.sort_by_key(|(parameter, _)| std::cmp::Reverse(parameter.name.len()));
        let mut text = template.to_owned();
        for (parameter, &argument) in
            parameters.into_iter().filter(|(each, _)| template.contains(&format!("${}", each.name)))
        {
            let spelling = match self.checked.types.kind(argument) {
                TypeKind::Number(number) => number.to_string(),
                _ => self.stored_type(argument).display(self.cx),
            };
            text = text.replace(&format!("${}", parameter.name), &spelling);
        }
        self.has_foreign_ir |= !self.program.is_library(class.span.module);
        let location = self.sources.location(class.span);
        self.parsed(&text, "a type", location, |parser| parser.ty()).unwrap_or(ir::Type::I64)
    }

    /// Reads a piece of IR that the program spells out, and reports at `location` what is wrong with it.
    pub(super) fn parsed<T>(
        &mut self,
        text: &str,
        what: &str,
        location: ir::Location,
        read: impl for<'t> FnOnce(&mut ir::Parser<'t>) -> Result<T, Diagnostic>,
    ) -> Option<T> {
        let source = self.cx.add_source(Source::library("<text>", text));
        let problem = match ir::parse_fragment(self.cx, source, 0..text.len(), |parser| {
            Ok((read(parser)?, parser.is_at_end()))
        }) {
            Ok((parsed, true)) => return Some(parsed),
            Ok(_) => "more follows it".to_owned(),
            Err(error) => error.message().to_owned(),
        };
        self.errors.push(Diagnostic::error(location, format!("`{text}` is not {what} of the IR: {problem}")));
        None
    }

    pub(super) fn record_definitions(&mut self, b: &mut Rewriter) {
        for (&ty, record) in &self.checked.records {
            let Some(class) = self.checked.types.value_class(ty) else { continue };
            let field = |(name, ty): &(String, Type)| {
                let stored = self.stored_type(*ty);
                (
                    self.cx.ident(name),
                    mem::pointee(self.cx, stored).filter(|_| name.contains('.')).unwrap_or(stored),
                )
            };
            let (fields, symbol) = (record.fields.iter().map(field).collect(), self.record_symbol(ty));
            b.at(self.sources.location(class.span));
            let op: ir::Op = match class.representation {
                Some(Representation::Union) => mem::define_union(b, symbol, fields).into(),
                Some(Representation::Struct { is_packed }) => {
                    mem::define_struct(b, symbol, is_packed, fields).into()
                }
                _ => mem::define_struct(b, symbol, false, fields).into(),
            };
            b.set_attr(op, mem::SOURCE_NAME, Some(Attr::string(self.cx, &class.name)));
            if class.is_flat() {
                let ancestors =
                    class.order.iter().map(|&each| &self.program.classes[each]).filter(|each| each.is_flat());
                let name = |each: &ClassDef| {
                    format!("{}.{}", self.program.modules[each.span.module].name, each.name)
                };
                b.set_attr(
                    op,
                    mem::SOURCE_ORDER,
                    Some(Attr::array(self.cx, ancestors.map(|each| Attr::string(self.cx, &name(each))))),
                );
            }
        }
    }
}

impl FunctionEmitter<'_, '_, '_> {
    pub fn zero(&mut self, ty: Type) -> Value {
        let stored = self.emitter.stored_type(ty);
        if self.emitter.is_large(ty) { mem::alloc(self.b, stored, None) } else { mem::zero(self.b, stored) }
    }

    pub fn load(&mut self, address: Value, ty: Type, is_volatile: bool) -> Value {
        if !self.emitter.is_large(ty) {
            return self.load_whole(address, is_volatile);
        }
        let copy = self.zero(ty);
        self.copy(copy, address, (false, is_volatile));
        copy
    }

    pub fn store(&mut self, value: Value, address: Value, ty: Type, is_volatile: bool) {
        match self.emitter.is_large(ty) {
            true => self.copy(address, value, (is_volatile, false)),
            false => self.store_whole(value, address, is_volatile),
        }
    }

    fn load_whole(&mut self, address: Value, is_volatile: bool) -> Value {
        let value = mem::load(self.b, address);
        if let Some(op) = value.defining_op(self.b).filter(|_| is_volatile) {
            self.b.set_attr(op, "volatile", Some(Attr::unit(self.b)));
        }
        value
    }

    fn store_whole(&mut self, value: Value, address: Value, is_volatile: bool) {
        let op = mem::store(self.b, value, address);
        self.b.set_attr(op, "volatile", is_volatile.then(|| Attr::unit(self.b)));
    }

    /// The flags say which side is volatile.
    fn copy(&mut self, target: Value, source: Value, (writes, reads): (bool, bool)) {
        if writes || reads {
            let whole = self.load_whole(source, reads);
            return self.store_whole(whole, target, writes);
        }
        let one = arith::integer(self.b, 1, ir::Type::I64);
        mem::copy_values(self.b, target, source, one);
    }

    /// Throws what `fault` makes if `reference` is null.
    pub fn require_set(&mut self, reference: Value, fault: FunctionId) {
        let pointer = mem::cast(self.b, reference, mem::untyped_pointer(self.b));
        let (null, yes) = (mem::zero(self.b, pointer.ty(self.b)), self.boolean(true));
        let is_null = mem::equal(self.b, pointer, null);
        let is_set = arith::xori(self.b, is_null, yes);
        class::check(self.b, Some(self.emitter.function_symbol(fault)), is_set);
    }

    fn slot_type(&self, field: SlotId) -> Type {
        self.emitter.checked.slots[field].ty.unwrap_or(Type::NEVER)
    }

    fn field_address(&mut self, object: Value, field: SlotId) -> Value {
        let stored = self.emitter.stored_type(self.slot_type(field));
        class::field_address(self.b, self.emitter.field_name(field), object, mem::pointer_to(self.b, stored))
    }

    pub fn get_field(&mut self, object: Value, field: SlotId) -> Value {
        let ty = self.slot_type(field);
        if self.emitter.is_large(ty) {
            let address = self.field_address(object, field);
            return self.load(address, ty, false);
        }
        let ty = self.ty(ty);
        class::get(self.b, self.emitter.field_name(field), object, ty)
    }

    pub fn set_field(&mut self, object: Value, field: SlotId, value: Value) {
        if self.emitter.is_large(self.slot_type(field)) {
            let address = self.field_address(object, field);
            return self.copy(address, value, (false, false));
        }
        class::set(self.b, self.emitter.field_name(field), object, value);
    }

    /// The part of a `@novirtual` object that is one of its bases.
    pub fn part(&mut self, object: Value, steps: &[Step]) -> Value {
        steps.iter().fold(object, |object, Step { name, ty }| {
            let (name, ty) = (self.emitter.cx.ident(name), self.ty(*ty));
            mem::field(self.b, name, object, ty)
        })
    }

    pub fn place_address(&mut self, address: &Address, pointer: Type) -> Result<Value, Diverged> {
        let (location, pointer) = (self.b.location(), self.ty(pointer));
        Ok(match address {
            Address::Variable(storage) => {
                self.address(*storage).unwrap_or_else(|| self.new_slot(ir::Type::NONE))
            }
            Address::Field { object, field } => {
                let object = self.value(object)?;
                self.b.at(location);
                // This is for the test that the field is set.
                if !self.emitter.is_large(self.slot_type(*field)) {
                    self.get_field(object, *field);
                }
                self.field_address(object, *field)
            }
            Address::Member { whole, steps, name } => {
                let whole = self.value(whole)?;
                self.b.at(location);
                let part = self.part(whole, steps);
                mem::field(self.b, self.emitter.cx.ident(name), part, pointer)
            }
            Address::Copy(original) => {
                let (value, stored) = (self.value(original)?, self.emitter.stored_type(original.ty));
                let slot = self.new_slot(stored);
                self.store(value, slot, original.ty, false);
                slot
            }
        })
    }
}
