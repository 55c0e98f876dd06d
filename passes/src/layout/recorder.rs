//! Watches a pipeline, and notes each fact about a class at the step that settles it. It decides nothing: slots
//! come from the plans of the two lowerings, and bytes from the structs that they leave.

use super::{ClassLayout, Content, Field, Object, Part, Purpose, Slot};
use crate::lower::dispatch_to_vtables::{self, Vtables};
use crate::lower::objects_to_mem::{self, Objects};
use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};
use std::sync::Arc;
use terrace_dialects::class::{ClassId, Hierarchy, ObjectLayout};
use terrace_dialects::mem::{self, DataLayout};
use terrace_ir::{Attr, Context, Diagnostic, Ident, Module, Symbol, Type};
use terrace_pipeline::{Observer, Step};

type Ordered<K, V> = IndexMap<K, V, FxBuildHasher>;

/// An observer of a pipeline that lowers classes.
#[derive(Default)]
pub struct Recorder {
    /// Passes add classes and fields, erase classes and convert types, so the first sight of each is kept.
    classes: Ordered<Symbol, ClassLayout>,
    own_fields: FxHashMap<Symbol, Ordered<Ident, Type>>,
    /// For the cell of each flag, the field that it is about.
    flags: FxHashMap<Ident, Ident>,
    purposes: FxHashMap<(Symbol, u32), Purpose>,
    /// Only classes with objects have one.
    vtables: FxHashMap<Symbol, Vec<Slot>>,
    /// The first layout in which all objects have a size. A plugin's types may be lowered after the classes.
    sizes: Option<Arc<DataLayout>>,
}

impl Observer for Recorder {
    fn before(&mut self, step: &Step, module: &Module) {
        self.note_classes(module);
        self.note_sizes(module);
        // Where there is no plan, the pass is about to say why.
        match step.info().name() {
            dispatch_to_vtables::NAME => self.note_purposes(module),
            objects_to_mem::NAME => self.note_vtables(module),
            _ => {}
        }
    }
}

impl Recorder {
    fn note_classes(&mut self, module: &Module) {
        let classes = module.analysis::<Hierarchy>();
        let symbols = |ids: &[ClassId]| ids.iter().map(|&id| classes[id].symbol).collect();
        for class in classes.ids().map(|id| &classes[id]) {
            self.classes.entry(class.symbol).or_insert_with(|| ClassLayout {
                symbol: class.symbol,
                display_name: class.op.display_name(module),
                location: class.op.location(module),
                bases: symbols(&class.bases),
                implements: symbols(&class.interfaces),
                mro: symbols(class.split_mro().0),
                interfaces: symbols(class.split_mro().1),
                fields: Vec::new(),
                object: None,
            });
            let own = self.own_fields.entry(class.symbol).or_default();
            for field in &class.fields {
                own.entry(field.name).or_insert(field.ty);
                self.flags.extend(field.flag(module).map(|flag| (flag.name, field.name)));
            }
        }
    }

    fn note_purposes(&mut self, module: &Module) {
        let layout = module.analysis::<ObjectLayout>();
        let Ok(plan) = Vtables::assign(module, &layout) else { return };
        let by_symbol = |((class, index), purpose): ((ClassId, u32), Purpose)| {
            ((layout.classes()[class].symbol, index), purpose)
        };
        self.purposes.extend(plan.purposes().into_iter().map(by_symbol));
    }

    fn note_vtables(&mut self, module: &Module) {
        let layout = module.analysis::<ObjectLayout>();
        let Ok(plan) = Objects::plan(module, &layout) else { return };
        for class in layout.possible_classes(None) {
            let symbol = layout.classes()[class].symbol;
            let slot = |(index, word): (u32, &Option<(Type, Attr)>)| {
                let value = word.map(|(_, value)| value);
                let purpose = match value.map(|value| value.view::<mem::OffsetOf>(module)) {
                    Some(Some(offset)) => Purpose::Offset(offset.field),
                    Some(None) => Purpose::Given,
                    None => Purpose::Unused,
                };
                Slot { purpose: self.purposes.get(&(symbol, index)).copied().unwrap_or(purpose), value }
            };
            let slots = (0..).zip(plan.vtable(class)).map(slot).collect();
            self.vtables.insert(symbol, slots);
            self.sizes = None;
        }
    }

    fn note_sizes(&mut self, module: &Module) {
        if self.sizes.is_none() && !self.vtables.is_empty() {
            let sizes = module.analysis::<DataLayout>();
            let has_size = |&name: &Symbol| sizes.of(mem::Struct { name }.intern(module)).is_some();
            self.sizes = self.vtables.keys().all(has_size).then_some(sizes);
        }
    }

    /// All classes that were seen, in the order of their definitions. `module` is what the pipeline left.
    pub fn finish(mut self, module: &Module) -> Result<Vec<ClassLayout>, Diagnostic> {
        self.note_sizes(module);
        let sizes = self.sizes.take().unwrap_or_else(|| module.analysis::<DataLayout>());
        let mut classes: Vec<ClassLayout> = std::mem::take(&mut self.classes).into_values().collect();
        for class in &mut classes {
            let fields = self.fields_of(class);
            if let Some(vtable) = self.vtables.remove(&class.symbol) {
                class.object =
                    Some(self.object(class.symbol, &fields, vtable, &sizes, module).ok_or_else(|| {
                        let name = class.symbol.text(module);
                        Diagnostic::error(
                            class.location,
                            format!("the objects of @{name} have no size that fits in memory"),
                        )
                    })?);
            }
            class.fields = fields.into_values().collect();
        }
        Ok(classes)
    }

    fn fields_of(&self, class: &ClassLayout) -> Ordered<Ident, Field> {
        let mut fields = Ordered::default();
        for &owner in class.mro.iter().chain(&class.interfaces).rev() {
            for (&name, &ty) in &self.own_fields[&owner] {
                fields.entry(name).or_insert(Field { name, ty, owner });
            }
        }
        fields
    }

    fn object(
        &self,
        class: Symbol,
        fields: &Ordered<Ident, Field>,
        mut vtable: Vec<Slot>,
        sizes: &DataLayout,
        cx: &Context,
    ) -> Option<Object> {
        let (layout, record) = (sizes.of(mem::Struct { name: class }.intern(cx))?, sizes.record(class)?);
        let padding = |offset, end| {
            (offset < end).then(|| Part { offset, size: end - offset, content: Content::Padding })
        };
        let (mut parts, mut end) = (Vec::new(), 0);
        for &(name, ty) in &record.fields {
            let content = match fields.get(&name) {
                _ if parts.is_empty() => Content::Header,
                Some(&field) => Content::Field(field, ty),
                None => Content::Flag(*fields.get(self.flags.get(&name)?)?, ty),
            };
            let (offset, size) = (record.offset(name)?, sizes.of(ty)?.size);
            parts.extend(padding(end, offset));
            parts.push(Part { offset, size, content });
            end = offset + size;
        }
        parts.extend(padding(end, layout.size));
        for slot in &mut vtable {
            if let Purpose::Offset(cell) = slot.purpose {
                slot.value = Some(Attr::integer(cx, record.offset(cell)? as i64, Type::I64));
            }
        }
        Some(Object { layout, parts, vtable })
    }
}
