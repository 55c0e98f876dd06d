//! The definitions of the classes that the IR mentions.

use std::rc::Rc;

use rustc_hash::FxHashMap;
use terrace_dialects::class;
use terrace_ir::{self as ir, Rewriter, Symbol};

use super::Emitter;
use crate::check::tree::SlotPlace;
use crate::check::types::{Type, TypeKind};
use crate::resolve::tree::ClassDefId;

impl Emitter<'_> {
    fn class_parts(&self, ty: Type) -> (ClassDefId, Rc<[Type]>) {
        let TypeKind::Object(class, arguments) = self.checked.types.kind(ty) else {
            unreachable!("only objects have classes")
        };
        (*class, arguments.clone())
    }

    pub(super) fn class_symbol(&mut self, ty: Type) -> Symbol {
        self.classes.insert(ty);
        let (class, arguments) = self.class_parts(ty);
        let (class, arguments) =
            (&self.program.classes[class], self.checked.types.argument_symbols(&arguments, self.program));
        self.cx.symbol(&format!("{}.{}{arguments}", self.program.modules[class.span.module].name, class.name))
    }

    pub(super) fn class_definitions(&mut self, b: &mut Rewriter) {
        let (checked, cx) = (self.checked, self.cx);
        let mut fields: FxHashMap<Type, Vec<(&str, Type)>> = FxHashMap::default();
        for slot in checked.slots.values() {
            if let (SlotPlace::Field { owner, name }, Some(ty)) = (&slot.place, slot.ty) {
                fields.entry(*owner).or_default().push((name, ty));
            }
        }
        let mut methods: FxHashMap<ClassDefId, Vec<(&str, Symbol)>> = FxHashMap::default();
        for (&(class, selector), &function) in &checked.methods {
            methods
                .entry(class)
                .or_default()
                .push((&checked.selector_names[&selector], self.function_symbol(function)));
        }

        // Bases and fields mention more classes.
        let mut definitions = Vec::new();
        while let Some(&ty) = self.classes.get_index(definitions.len()) {
            let (id, _) = self.class_parts(ty);
            let bases: Vec<Symbol> = checked.bases[id].iter().map(|&base| self.class_symbol(base)).collect();
            let members = &self.program.classes[id].members;
            let mut own = fields.remove(&ty).unwrap_or_default();
            own.sort_by_key(|(name, _)| members.get_index_of(*name));
            let own: Vec<(&str, ir::Type)> = own.into_iter().map(|(name, ty)| (name, self.ty(ty))).collect();
            definitions.push((id, self.class_symbol(ty), bases, own));
        }
        definitions.sort_by_key(|&(id, ..)| id);

        for (id, symbol, bases, fields) in definitions {
            let definition = &self.program.classes[id];
            let location = self.sources.location(definition.span);
            // The library's classes are sound when zeroed.
            let is_library = self.program.modules[definition.span.module].is_library;
            let unset = (!is_library).then(|| self.function_symbol(checked.support.unset_field));
            let class = class::def(b.at(location), symbol, Some(cx.ident(&definition.name)), bases);
            b.in_body_of(class, |b| {
                let members = b.entry().unwrap_or_else(|| b.append_block(b.root(), &[]));
                b.at_end(members).at(location);
                for (name, ty) in fields {
                    class::field(b, cx.ident(name), ty, unset);
                }
                for &(selector, function) in methods.get(&id).into_iter().flatten() {
                    class::method(b, cx.ident(selector), function);
                }
            });
        }
    }
}
