//! The structs, classes, globals and functions of the module.

use super::Emitter;
use super::control::FunctionEmitter;
use crate::places::printable;
use crate::tree::{Class, Definition, Function, Prototype, Routine, Site};
use crate::world::{Layout, Method, Place, Ty};
use terrace_dialects::{class, func, mem};
use terrace_ir::{Attr, Ident, Rewriter, Symbol, Type, Value};

/// The member of a struct that holds the fields with offsets of their own.
pub(super) const WORDS: &str = "#words";

/// The field of an array that points at its elements.
pub(super) const ITEMS: &str = "#items";

/// Defines a private function, whose body gives its result if it has one.
pub(super) fn define(
    b: &mut Rewriter,
    name: &str,
    (inputs, result): (&[Type], Option<Type>),
    body: impl FnOnce(&mut Rewriter, &[Value]) -> Option<Value>,
) -> Symbol {
    let name = b.symbol(name);
    func::define(b, name, (inputs, result.as_slice()), |b, parameters| {
        let result = body(b, parameters);
        func::r#return(b, result.as_slice());
    })
    .make_private(b);
    name
}

pub(super) fn fill_class(b: &mut Rewriter, class: class::Def, fill: impl FnOnce(&mut Rewriter)) {
    b.in_body_of(class, |b| {
        let members = b.entry().unwrap_or_else(|| b.append_block(b.root(), &[]));
        fill(b.at_end(members));
    });
}

impl Emitter<'_> {
    pub(super) fn define_data(&self, b: &mut Rewriter) {
        self.world
            .structs()
            .for_each(|(ty, layout)| self.define_struct(b.at(self.places.of_type(ty)), ty, layout));
        self.program
            .classes
            .iter()
            .for_each(|(&ty, class)| self.define_class(b.at(self.places.of_type(ty)), ty, class));
        b.at(self.places.library);
        for &field in &self.program.statics {
            mem::global(b, self.names.statics[&field], self.ty(self.world[field].ty), false, None);
        }
        for place in 0..self.program.literals.len() {
            mem::global(b, b.symbol(&format!("literal#{place}")), self.reference, false, None);
        }
    }

    pub(super) fn literal_address(&self, b: &mut Rewriter, place: usize) -> Value {
        mem::address_of(b, b.symbol(&format!("literal#{place}")), mem::pointer_to(b, self.reference))
    }

    pub(super) fn words_type(&self, layout: &Layout) -> Option<Type> {
        let (size, length) = layout.words?;
        Some(mem::Array { element: Type::integer(self.cx, 8 * size), length }.intern(self.cx))
    }

    fn define_struct(&self, b: &mut Rewriter, ty: Ty, layout: &Layout) {
        let members = layout.fields.iter().filter(|(_, place)| matches!(place, Place::Member(_)));
        let members = members.map(|(&field, _)| (self.names.fields[&field], self.ty(self.world[field].ty)));
        let words = self.words_type(layout).map(|words| (b.ident(WORDS), words));
        mem::define_struct(b, self.names.structs[&ty], false, members.chain(words).collect());
    }

    /// The fields that `ty` itself declares.
    pub(super) fn own_fields(&self, ty: Ty) -> Vec<(Ident, Type)> {
        let fields = self.program.classes[&ty].fields.iter();
        let fields = fields.map(|&field| (self.names.fields[&field], self.ty(self.world[field].ty)));
        let element =
            (self.world.library_name(ty) == Some("Vector`1")).then(|| self.ty(self.world.arguments(ty)[0]));
        fields
            .chain(element.map(|element| (self.cx.ident(ITEMS), mem::pointer_to(self.cx, element))))
            .collect()
    }

    fn define_class(&self, b: &mut Rewriter, ty: Ty, class: &Class) {
        let bases = class.base.iter().map(|base| self.names.classes[base]).collect();
        let def = class::def(b, self.names.classes[&ty], Some(b.ident(&self.world.runtime_name(ty))), bases);
        let supertypes = class.supertypes.iter().map(|other| Attr::symbol(b, self.names.classes[other]));
        let supertypes = (!class.supertypes.is_empty()).then(|| Attr::array(b, supertypes));
        b.set_attr(def, "interfaces", supertypes);
        let ancestors = std::iter::successors(class.base, |base| self.program.classes[base].base);
        let inherited = ancestors.map(|base| &self.program.classes[&base]).find(|base| base.is_instantiated);
        fill_class(b, def, |b| {
            self.own_fields(ty).into_iter().for_each(|(name, ty)| _ = class::field(b, name, ty, None));
            for &slot in class.slots.keys().filter(|&slot| !class.methods.contains_key(slot)) {
                class::abstract_method(b, self.names.selectors[&slot], self.slot_type(slot));
            }
            for (slot, routine) in &class.methods {
                if inherited.is_none_or(|base| base.methods.get(slot) != Some(routine)) {
                    class::method(b, self.names.selectors[slot], self.names.functions[routine]);
                }
            }
        });
    }

    /// The type of a virtual method, without the object.
    pub(super) fn slot_type(&self, slot: Method) -> Type {
        let (inputs, results) = self.signature(&self.program.classes[&self.world[slot].owner].slots[&slot]);
        Type::function(self.cx, &inputs[1..], &results)
    }

    pub(super) fn signature(&self, prototype: &Prototype) -> (Vec<Type>, Vec<Type>) {
        let mut inputs: Vec<Type> = prototype.parameters.iter().map(|&ty| self.ty(ty)).collect();
        if prototype.has_receiver {
            inputs[0] = self.class_type(prototype.parameters[0]);
        }
        (inputs, prototype.result.iter().map(|&ty| self.ty(ty)).collect())
    }

    pub(super) fn define_function(&self, b: &mut Rewriter, routine: Routine, function: &Function) {
        let (name, (inputs, results)) = (self.names.functions[&routine], self.signature(&function.prototype));
        let method = if let Routine::Method(method) = routine { Some(method) } else { None };
        b.at(self.places.library);
        match &function.definition {
            Definition::Runtime => {
                let ty = Type::function(b, &inputs, &results);
                b.declare(name, move |b| _ = func::func(b, name, ty).make_private(b));
            }
            Definition::Host(_, passage, caller) => self.define_import(b, name, passage, *caller),
            Definition::Code(code) => {
                b.at(method.map_or(self.places.library, |method| self.places.of(Site { method, offset: 0 })));
                let mut emitter = FunctionEmitter::new(self, code, method, name);
                let defined = func::define(b, name, (&inputs, &results), |b, parameters| {
                    emitter.emit_body(b, parameters, function.prototype.has_receiver)
                });
                self.describe_frame(b, defined, method);
                emitter.define_filters(b);
            }
        }
    }

    pub(super) fn describe_frame(&self, b: &mut Rewriter, function: func::Func, method: Option<Method>) {
        function.make_private(b);
        if let Some(method) = method {
            let name = printable(&self.world.describe_method(method));
            b.set_attr(function, class::FRAME_NAME, Some(Attr::string(b, &name)));
            b.set_attr(
                function,
                "no_inline",
                self.world.method_def(method).is_never_inlined().then(|| Attr::unit(b)),
            );
        }
    }
}
