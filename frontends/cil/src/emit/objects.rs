//! References, and what is done through them: fields, arrays and calls.

use super::Emitter;
use super::definitions::{ITEMS, WORDS};
use crate::tree::{Action, Support};
use crate::world::{Field, Place, Ty};
use terrace_dialects::arith::IntPredicate;
use terrace_dialects::{arith, cf, class, func, mem};
use terrace_ir::{Attr, Ident, Rewriter, Type, Value};

/// The variant of a reference that is not null.
pub(super) const SET: u32 = 1;

/// What `build` gives if the condition is true, and else `otherwise`.
pub(super) fn only_if(
    b: &mut Rewriter,
    condition: Value,
    otherwise: Value,
    build: impl FnOnce(&mut Rewriter) -> Value,
) -> Value {
    let join = b.block_after(b.block(), &[otherwise.ty(b)]);
    let then = b.block_after(b.block(), &[]);
    cf::cond_br(b, condition, then, &[], join, &[otherwise]);
    let value = build(b.at_end(then));
    cf::br(b, join, &[value]);
    join.arguments(b.at_end(join))[0]
}

/// The zeros of `ty`, in the form that folders know.
pub(super) fn zero(b: &mut Rewriter, ty: Type) -> Value {
    match () {
        () if ty.is::<class::Union>(b) => {
            let none = mem::zero(b, Type::NONE);
            class::wrap(b, 1 - SET, none, ty)
        }
        () if ty.is_float() => arith::float(b, 0.0, ty),
        () if ty.integer_width(b).is_some() => arith::integer(b, 0, ty),
        () => mem::zero(b, ty),
    }
}

impl Emitter<'_> {
    pub(super) fn class_type(&self, class: Ty) -> Type {
        class::reference_to(self.cx, self.names.classes[&self.world.class_of(class)])
    }

    pub(super) fn wrap(&self, b: &mut Rewriter, mut object: Value) -> Value {
        if !object.ty(b).is::<class::AnyRef>(b) {
            object = class::upcast(b, object, class::AnyRef.intern(b));
        }
        class::wrap(b, SET, object, self.reference)
    }

    /// The object of `reference`. It throws if that is null.
    pub(super) fn unwrap(&self, b: &mut Rewriter, reference: Value) -> Value {
        if let Some(wrap) = reference.defined_by::<class::Wrap>(b).filter(|wrap| wrap.variant(b) == SET) {
            return wrap.value(b);
        }
        let is_set = class::is(b, SET, reference);
        class::check(b, self.fault(Support::NullReference), is_set);
        class::unwrap(b, SET, reference)
    }

    /// The same, as the `class` that it is known to have.
    pub(super) fn object(&self, b: &mut Rewriter, reference: Value, class: Ty) -> Value {
        let (object, ty) = (self.unwrap(b, reference), self.class_type(class));
        let source = object.defined_by::<class::Upcast>(b).map(|cast| cast.object(b));
        source.filter(|source| source.ty(b) == ty).unwrap_or_else(|| class::downcast(b, object, ty))
    }

    pub(super) fn is_instance(&self, b: &mut Rewriter, reference: Value, class: Ty, if_null: bool) -> Value {
        let (is_set, otherwise) = (class::is(b, SET, reference), arith::integer(b, if_null.into(), Type::I1));
        only_if(b, is_set, otherwise, |b| {
            let object = class::unwrap(b, SET, reference);
            class::isinstance(b, self.names.classes[&class], object)
        })
    }

    pub(super) fn check_cast(&self, b: &mut Rewriter, passes: Value, reference: Value, ty: Ty) {
        let [rest, failure] = [(); 2].map(|()| b.block_after(b.block(), &[]));
        cf::cond_br(b, passes, rest, &[], failure, &[]);
        let name = b.ident(&self.world.runtime_name(ty));
        let name = class::string_literal(b.at_end(failure), name);
        let exception = self.support(b, Support::InvalidCast, &[reference, name]);
        let exception = class::unwrap(b, SET, exception);
        class::throw(b, exception);
        b.at_end(rest);
    }

    pub(super) fn get(&self, b: &mut Rewriter, holder: Value, field: Field) -> Value {
        let (owner, ty) = (self.world[field].owner, self.ty(self.world[field].ty));
        match self.world.is_struct(owner).then(|| self.world.known_layout(owner).place(field)) {
            Some(Some(Place::Member(index))) => mem::extract(b, index, holder, ty),
            _ => {
                let object = self.object(b, holder, owner);
                class::read(b, self.names.fields[&field], object, ty)
            }
        }
    }

    pub(super) fn field_address(&self, b: &mut Rewriter, holder: Value, field: Field) -> Value {
        let (owner, name) = (self.world[field].owner, self.names.fields[&field]);
        let pointer = mem::pointer_to(b, self.ty(self.world[field].ty));
        if !self.world.is_struct(owner) {
            let object = self.object(b, holder, owner);
            return class::field_address(b, name, object, pointer);
        }
        let layout = self.world.known_layout(owner);
        match layout.place(field).zip(self.words_type(layout)) {
            Some((Place::InWords(offset), words)) => {
                let words = mem::field(b, b.ident(WORDS), holder, mem::pointer_to(b, words));
                let offset = arith::integer(b, offset.into(), Type::I64);
                at_offset(b, words, offset, pointer)
            }
            _ => mem::field(b, name, holder, pointer),
        }
    }

    pub(super) fn duplicate(&self, b: &mut Rewriter, reference: Value, ty: Ty) -> Value {
        let (class, original) = (self.world.class_of(ty), self.object(b, reference, ty));
        let copy = class::new(b, self.names.classes[&class]);
        let lineage = std::iter::successors(Some(class), |level| self.program.classes[level].base);
        let payloads =
            self.program.classes[&class].supertypes.iter().copied().filter(|_| self.world.is_value(class));
        for (name, ty) in lineage.chain(payloads).flat_map(|level| self.own_fields(level)) {
            let value = class::read(b, name, original, ty);
            class::set(b, name, copy, value);
        }
        self.wrap(b, copy)
    }

    /// The field that every array's length is in.
    fn length_field(&self) -> Ident {
        let mut fields = self.program.classes[&Ty::ARRAY].fields.iter();
        self.names.fields
            [fields.find(|&&field| self.world.field_def(field).name == "length").expect("arrays have it")]
    }

    pub(super) fn new_array(&self, b: &mut Rewriter, ty: Ty, length: Value) -> Value {
        let most = arith::integer(b, i32::MAX.into(), length.ty(b));
        let fits = arith::cmpi(b, IntPredicate::Ule, length, most);
        class::check(b, self.fault(Support::Overflow), fits);
        let (element, count) = (self.ty(self.world.element(ty).unwrap_or(ty)), wide(b, length));
        let (items, array) = (mem::alloc(b, element, Some(count)), class::new(b, self.names.classes[&ty]));
        let length = if length.ty(b) == Type::I32 { length } else { arith::trunci(b, length, Type::I32) };
        class::set(b, self.length_field(), array, length);
        class::set(b, b.ident(ITEMS), array, items);
        self.wrap(b, array)
    }

    /// The length of an array of the type `ty`, and the address of its first element.
    fn contents(&self, b: &mut Rewriter, reference: Value, ty: Ty) -> (Value, Value) {
        let (array, element) = (self.object(b, reference, ty), self.ty(self.world.element(ty).unwrap_or(ty)));
        let length = class::read(b, self.length_field(), array, Type::I32);
        (length, class::read(b, b.ident(ITEMS), array, mem::pointer_to(b, element)))
    }

    pub(super) fn element_address(&self, b: &mut Rewriter, array: Value, ty: Ty, index: Value) -> Value {
        let (length, items) = self.contents(b, array, ty);
        let length = if index.ty(b) == Type::I32 { length } else { wide(b, length) };
        let is_inside = arith::cmpi(b, IntPredicate::Ult, index, length);
        class::check(b, self.fault(Support::IndexOutOfRange), is_inside);
        let index = wide(b, index);
        mem::element(b, items, index)
    }

    pub(super) fn check_covariance(&self, b: &mut Rewriter, array: Value, ty: Ty, value: Value) {
        if self.program.classes[&ty].has_covariant_arrays {
            let object = self.unwrap(b, array);
            let (is_exact, yes) =
                (class::is_exactly(b, self.names.classes[&ty], object), arith::integer(b, 1, Type::I1));
            let is_narrower = arith::xori(b, is_exact, yes);
            let fits = only_if(b, is_narrower, yes, |b| {
                let accepts = self.support(b, Support::Accepts, &[array, value]);
                arith::trunci(b, accepts, Type::I1)
            });
            class::check(b, self.fault(Support::ArrayTypeMismatch), fits);
        }
    }

    pub(super) fn fill(&self, b: &mut Rewriter, array: Value, ty: Ty, (field, size): (Field, u32)) {
        let (def, bytes) = (self.world[field].def, mem::pointer_to(b, Type::I8));
        let data = self
            .world
            .field_def(field)
            .data
            .and_then(|address| self.world.assembly(def.origin).data(address, size as usize).ok());
        let (name, value) = (
            b.symbol(&format!("data#{:?}#{}", def.origin, def.index)),
            Attr::bytes(b, data.unwrap_or_default()),
        );
        let stored = mem::Array { element: Type::I8, length: size }.intern(b);
        b.declare(name, move |b| _ = mem::global(b, name, stored, true, Some(value)));
        let element = self.world.element(ty).and_then(|element| self.world.primitive(element));
        let (length, items) = self.contents(b, array, ty);
        let [stride, size] = [element.map_or(1, |number| number.bits() / 8), size]
            .map(|number| arith::integer(b, number.into(), Type::I64));
        let length = wide(b, length);
        let count = arith::muli(b, length, stride);
        let is_enough = arith::cmpi(b, IntPredicate::Ule, count, size);
        class::check(b, self.fault(Support::IndexOutOfRange), is_enough);
        let source = mem::address_of(b, name, mem::pointer_to(b, stored));
        let [target, source] = [items, source].map(|address| mem::cast(b, address, bytes));
        mem::copy_values(b, target, source, count);
    }

    /// Does an `action` that is a call.
    pub(super) fn call(&self, b: &mut Rewriter, action: Action, arguments: &[Value]) -> Option<Value> {
        let call = match action {
            Action::Call(routine) => {
                let (prototype, mut arguments) =
                    (&self.program.functions[&routine].prototype, arguments.to_vec());
                if prototype.has_receiver {
                    arguments[0] = self.object(b, arguments[0], prototype.parameters[0]);
                }
                let results = Vec::from_iter(prototype.result.map(|ty| self.ty(ty)));
                *func::call(b, self.names.functions[&routine], &arguments, &results)
            }
            Action::CallVirtual(slot, class) => {
                let (object, results) =
                    (self.object(b, arguments[0], class), self.slot_type(slot).as_function(b)?.1.to_vec());
                *class::call_virtual(b, self.names.selectors[&slot], object, &arguments[1..], &results)
            }
            _ => return None,
        };
        call.results(b).next()
    }
}

fn wide(b: &mut Rewriter, number: Value) -> Value {
    if number.ty(b) == Type::I64 { number } else { arith::extsi(b, number, Type::I64) }
}

/// The `pointer` that lies `offset` bytes after `address`.
pub(super) fn at_offset(b: &mut Rewriter, address: Value, offset: Value, pointer: Type) -> Value {
    let bytes = mem::cast(b, address, mem::pointer_to(b, Type::I8));
    let address = mem::element(b, bytes, offset);
    mem::cast(b, address, pointer)
}
