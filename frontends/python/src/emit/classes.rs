//! The definitions of the classes that the IR mentions.

use terrace_dialects::class;
use terrace_ir::{self as ir, AttrCodec, Ident, Rewriter, Symbol};

use super::Emitter;
use crate::check::tree::{Class, SelectorId, SlotId, SlotPlace};
use crate::check::types::{Type, TypeKind};

/// The selector of the statements of a generator. No method of a program has such a name.
pub const RESUME: &str = "generator.resume";

impl Emitter<'_> {
    pub(super) fn class_symbol(&mut self, ty: Type) -> Symbol {
        let (cx, program, types) = (self.cx, self.program, &self.checked.types);
        *self.class_symbols.entry(ty).or_insert_with(|| match types.kind(ty) {
            TypeKind::Object(class, _)
                if program.modules[program.classes[*class].span.module].name == "builtins" =>
            {
                cx.symbol(&format!("builtins.{}", types.symbol(ty)))
            }
            _ => cx.symbol(&types.symbol(ty)),
        })
    }

    pub(super) fn selector_name(&self, selector: SelectorId) -> Ident {
        self.cx.ident(&self.checked.selectors[&selector].name)
    }

    pub(super) fn field_name(&self, field: SlotId) -> Ident {
        let SlotPlace::Field { name, .. } = &self.checked.slots[field].place else {
            unreachable!("a global is not a field")
        };
        self.cx.ident(name)
    }

    /// The field of a closure for one of the values that it holds.
    pub(super) fn capture_name(&self, index: usize) -> Ident {
        self.cx.ident(&format!("captured.{index}"))
    }

    pub(super) fn class_definitions(&mut self, b: &mut Rewriter) {
        for (&ty, definition) in &self.checked.classes {
            let location = definition.span.map_or(ir::Location::UNKNOWN, |span| self.sources.location(span));
            let [bases, interfaces] = [&definition.bases, &definition.interfaces]
                .map(|all| all.iter().map(|&each| self.class_symbol(each)).collect::<Vec<_>>());
            let class = class::def(
                b.at(location),
                self.class_symbol(ty),
                Some(self.cx.ident(&definition.name)),
                bases,
            );
            if !interfaces.is_empty() {
                b.set_attr(class, "interfaces", Vec::<Symbol>::write(interfaces, self.cx));
            }
            b.in_body_of(class, |b| {
                let members = b.entry().unwrap_or_else(|| b.append_block(b.root(), &[]));
                self.class_members(b.at_end(members).at(location), ty, definition);
            });
        }
    }

    fn class_members(&mut self, b: &mut Rewriter, ty: Type, definition: &Class) {
        let checked = self.checked;
        // The library's classes are sound when zeroed.
        let is_library = definition.span.is_none_or(|span| self.program.is_library(span.module));
        let unset = (!is_library).then(|| self.function_symbol(checked.support.unset_field));
        for &field in &definition.fields {
            let ty = checked.slots[field].ty.unwrap_or(Type::NEVER);
            class::field(
                b,
                self.field_name(field),
                self.stored_type(ty),
                unset.filter(|_| !self.is_large(ty)),
            );
        }
        for (index, &captured) in
            checked.types.captures.get(&ty).iter().flat_map(|all| all.iter()).enumerate()
        {
            class::field(b, self.capture_name(index), self.ty(captured), None);
        }
        for &(selector, function) in &definition.methods {
            let (name, info) = (self.selector_name(selector), &checked.selectors[&selector]);
            match function {
                Some(function) => _ = class::method(b, name, self.function_symbol(function)),
                None => _ = class::abstract_method(b, name, self.signature(&info.parameters, info.result)),
            }
        }
        if let Some((parameters, result)) = &definition.resumes {
            class::abstract_method(b, self.cx.ident(RESUME), self.signature(&parameters[1..], *result));
        }
    }

    fn signature(&mut self, parameters: &[Type], result: Type) -> ir::Type {
        ir::Type::function(self.cx, &self.all_types(parameters), &self.results(result))
    }
}
