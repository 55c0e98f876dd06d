//! `objects-to-mem`: a class becomes a struct and a constant vtable, and a reference becomes a pointer.

use super::checks_to_throws::CHECKED_OPS;
use super::closures_to_objects::CLOSURE_OPS;
use super::dispatch_to_vtables::DISPATCH_OPS;
use super::throws_to_branches::THROWING_OPS;
use super::{cast_address, is_null, not};
use crate::common::field_name;
use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};
use std::collections::BTreeSet;
use terrace_dialects::class::{Cell, ClassId, FieldInfo, ObjectLayout, Placement, Slots};
use terrace_dialects::{arith, class, mem};
use terrace_ir::{
    Attr, Body, Context, Declined, Diagnostics, Module, Op, Rewrite, Rewriter, Symbol, Type, Value,
};
use terrace_pipeline::{Conversion, Pass, PassContext, PassInfo};

/// The name of an object's first word. No source language has such a name.
const HEADER: &str = "class.vtable";

/// A hand-written slot index must not make a vtable that fills the memory.
const MAX_SLOT: u32 = 1 << 24;

pub(crate) const NAME: &str = "objects-to-mem";

pub(super) struct ObjectsToMem;

impl Pass for ObjectsToMem {
    fn info(&self) -> PassInfo {
        PassInfo::new(NAME)
            .summary("Turns classes into structs and vtables, and their fields into loads and stores.")
            .removes([
                "class.def",
                "class.field",
                "class.slot",
                "!class.ref",
                "!class.any",
                "class.new",
                "class.read",
            ])
            .removes(["class.set", "class.is_set", "class.load_slot", "class.is_exactly", "class.same"])
            .removes(["class.upcast", "class.downcast", "class.field_address"])
            .needs_absent(["class.yield", "!class.union"])
            .needs_absent(THROWING_OPS)
            .needs_absent(CLOSURE_OPS)
            .needs_absent(CHECKED_OPS)
            .needs_absent(DISPATCH_OPS)
            .introduces([arith::DIALECT, mem::DIALECT])
            .introduces(["class.string"])
    }

    fn run(&self, module: &mut Module, _: &PassContext) -> Result<(), Diagnostics> {
        let layout = module.analysis::<ObjectLayout>();
        let objects = Objects::plan(module, &layout)?;
        let same_pointer = |op: Op, b: &mut Rewriter| {
            let pointer = b.converted(op.operands(b)[0]);
            b.replace(op, &[pointer])
        };
        Conversion::new()
            .convert_type(|_: class::Ref, types| mem::untyped_pointer(types))
            .convert_type(|_: class::AnyRef, types| mem::untyped_pointer(types))
            .pattern(|op, b| objects.define(op, b))
            .pattern(|op, b| objects.allocate(op, b))
            .pattern(|op, b| objects.read(op, b))
            .pattern(|op: class::FieldAddress, b| {
                let (bound, field) = objects.field_of(*op, b)?;
                let address = objects.address(b, op.object(b), bound, field.cell());
                b.replace(op, &[address])
            })
            .pattern(|op, b| objects.set(op, b))
            .pattern(|op, b| objects.is_set(op, b))
            .pattern(|op, b| objects.is_exactly(op, b))
            .pattern(|op: class::LoadSlot, b| {
                let object = b.converted(op.object(b));
                let value = load_slot(b, object, op.index(b), b.converted_type(op.result(b).ty(b)));
                b.replace(op, &[value])
            })
            .pattern(|op: class::Same, b| {
                let objects = b.all_converted(|body| op.operands(body));
                let same = mem::equal(b, objects[0], objects[1]);
                b.replace(op, &[same])
            })
            .pattern(|op: class::Upcast, b| same_pointer(*op, b))
            .pattern(|op: class::Downcast, b| same_pointer(*op, b))
            .apply(module)
    }
}

fn header_address(b: &mut Rewriter, object: Value) -> Value {
    cast_address(b, object, mem::pointer_to(b, mem::untyped_pointer(b)))
}

fn load_slot(b: &mut Rewriter, object: Value, index: u32, ty: Type) -> Value {
    let header = header_address(b, object);
    let vtable = mem::load(b, header);
    let (slots, index) =
        (mem::cast(b, vtable, mem::pointer_to(b, ty)), arith::integer(b, index.into(), Type::I64));
    let slot = mem::element(b, slots, index);
    mem::load(b, slot)
}

/// The class that the field access `op` knows its object to be of, and the field.
fn accessed(op: Op, body: &Body, layout: &ObjectLayout) -> Option<(ClassId, FieldInfo)> {
    let reads = op.is::<class::Read>(body) || op.is::<class::IsSet>(body);
    (reads || op.is::<class::Set>(body) || op.is::<class::FieldAddress>(body)).then_some(())?;
    let class = layout.classes().class_of(op.operands(body)[0].ty(body))?;
    Some((class, *layout.classes().field(class, field_name(op, body)?)?))
}

pub(crate) struct Objects<'a> {
    layout: &'a ObjectLayout,
    placements: FxHashMap<(ClassId, Cell), Placement>,
    /// For a cell whose place varies in a family of classes, the slot that has its offset.
    offset_slots: FxHashMap<(ClassId, Cell), u32>,
    slots: Slots<(Type, Attr)>,
    vtables: Vec<Symbol>,
}

impl<'a> Objects<'a> {
    pub(crate) fn plan(module: &Body, layout: &'a ObjectLayout) -> Result<Self, Diagnostics> {
        let classes = layout.classes();
        let mut slots = Slots::new(classes);
        for (class, body) in classes.ids().filter_map(|class| Some((class, classes[class].op.body(module)?)))
        {
            for slot in body.top_level_of::<class::Slot>() {
                let index = Some(slot.index(body)).filter(|&index| index < MAX_SLOT);
                slots.set(
                    class,
                    index.ok_or_else(|| slot.error(body, "has too large an index"))?,
                    (slot.ty(body), slot.value(body)),
                );
            }
        }
        let mut placements = FxHashMap::default();
        let mut varying = IndexMap::<(ClassId, Cell), BTreeSet<ClassId>, FxBuildHasher>::default();
        module.walk_nested(|op, body| {
            let Some((bound, field)) = accessed(op, body, layout) else { return };
            for cell in [Some(field.cell()), field.flag(body)].into_iter().flatten() {
                placements.entry((bound, cell)).or_insert_with(|| {
                    let placement = layout.placement(bound, cell);
                    if placement == Placement::Varying {
                        varying
                            .entry((classes[bound].family, cell))
                            .or_default()
                            .extend(layout.possible_classes(Some(bound)));
                    }
                    placement
                });
            }
        });
        varying.sort_by_cached_key(|_, holders| std::cmp::Reverse(holders.len()));
        let offset = |class: ClassId, cell: Cell| {
            mem::OffsetOf { record: classes[class].symbol, field: cell.name }.intern(module)
        };
        let offset_slots = varying
            .into_iter()
            .map(|(key, holders)| {
                (
                    key,
                    slots.add(
                        holders.into_iter().map(|class| (class, (Type::I64, offset(class, key.1)))).collect(),
                    ),
                )
            })
            .collect();
        let vtables = classes
            .ids()
            .map(|class| module.unused_symbol(&format!("{}.vtable", classes[class].symbol.text(module))))
            .collect();
        Ok(Objects { layout, placements, offset_slots, slots, vtables })
    }

    fn class(&self, symbol: Symbol) -> Result<ClassId, Declined> {
        self.layout.classes().find(symbol).ok_or("its class is not directly in the module".into())
    }

    fn struct_type(&self, class: ClassId, cx: &Context) -> Type {
        mem::Struct { name: self.layout.classes()[class].symbol }.intern(cx)
    }

    /// The words of the vtable of `class`. Even an empty one has a word, because its address tells the class.
    pub(crate) fn vtable(&self, class: ClassId) -> &[Option<(Type, Attr)>] {
        Some(self.slots.table(class)).filter(|table| !table.is_empty()).unwrap_or(&[None])
    }

    fn define(&self, op: class::Def, b: &mut Rewriter) -> Rewrite {
        let class = self.class(op.sym_name(b))?;
        if self.layout.is_instantiated(class) {
            let cells = self.layout.cells(class).iter().map(|cell| (cell.name, cell.ty));
            let record = mem::define_struct(
                b,
                op.sym_name(b),
                false,
                [(b.ident(HEADER), mem::untyped_pointer(b))].into_iter().chain(cells).collect(),
            );
            b.set_attr(record, mem::STATIC_HEADER, Some(Attr::unit(b)));
            let hole = (Type::I64, Attr::integer(b, 0, Type::I64));
            let (types, values): (Vec<_>, Vec<_>) =
                self.vtable(class).iter().map(|entry| entry.unwrap_or(hole)).unzip();
            mem::global(
                b,
                self.vtables[class.index()],
                Type::tuple(b, &types),
                true,
                Some(Attr::array(b, values)),
            );
        }
        b.replace(op, &[])
    }

    fn allocate(&self, op: class::New, b: &mut Rewriter) -> Rewrite {
        let (class, pointer) = (self.class(op.class(b))?, mem::untyped_pointer(b));
        let object = mem::alloc(b, self.struct_type(class, b), None);
        let initialize = |b: &mut Rewriter, name, value: Value| {
            let address = mem::field(b, name, object, mem::pointer_to(b, value.ty(b)));
            mem::store(b, value, address);
        };
        let vtable = mem::address_of(b, self.vtables[class.index()], pointer);
        initialize(b, b.ident(HEADER), vtable);
        let classes = self.layout.classes();
        // Bases first, so that the default which comes first in the MRO is the one that stays.
        for field in classes[class].mro.iter().rev().flat_map(|&ancestor| &classes[ancestor].fields) {
            let Some(value) = field.build_default(b) else { continue };
            initialize(b, field.name, value);
            if let Some(flag) = field.flag(b) {
                let yes = arith::integer(b, 1, Type::I1);
                initialize(b, flag.name, yes);
            }
        }
        let object = mem::cast(b, object, pointer);
        b.replace(op, &[object])
    }

    fn field_of(&self, op: Op, b: &Rewriter) -> Result<(ClassId, FieldInfo), Declined> {
        accessed(op, b, self.layout).ok_or("its field is unknown".into())
    }

    fn address(&self, b: &mut Rewriter, object: Value, bound: ClassId, cell: Cell) -> Value {
        let (object, pointer) = (b.converted(object), mem::pointer_to(b, b.converted_type(cell.ty)));
        match self.placements[&(bound, cell)] {
            Placement::Fixed(class) => {
                let object = mem::cast(b, object, mem::pointer_to(b, self.struct_type(class, b)));
                mem::field(b, cell.name, object, pointer)
            }
            Placement::Varying => {
                let offset = load_slot(
                    b,
                    object,
                    self.offset_slots[&(self.layout.classes()[bound].family, cell)],
                    Type::I64,
                );
                let bytes = mem::cast(b, object, mem::pointer_to(b, Type::I8));
                let address = mem::element(b, bytes, offset);
                cast_address(b, address, pointer)
            }
            Placement::Never => mem::cast(b, object, pointer),
        }
    }

    fn read(&self, op: class::Read, b: &mut Rewriter) -> Rewrite {
        let (bound, field) = self.field_of(*op, b)?;
        let address = self.address(b, op.object(b), bound, field.cell());
        let value = mem::load(b, address);
        b.replace(op, &[value])
    }

    fn set(&self, op: class::Set, b: &mut Rewriter) -> Rewrite {
        let (bound, field) = self.field_of(*op, b)?;
        let (address, value) = (self.address(b, op.object(b), bound, field.cell()), b.converted(op.value(b)));
        mem::store(b, value, address);
        if let Some(flag) = field.flag(b) {
            let (address, yes) = (self.address(b, op.object(b), bound, flag), arith::integer(b, 1, Type::I1));
            mem::store(b, yes, address);
        }
        b.replace(op, &[])
    }

    fn is_set(&self, op: class::IsSet, b: &mut Rewriter) -> Rewrite {
        let (bound, field) = self.field_of(*op, b)?;
        let flag = field.flag(b);
        let address = self.address(b, op.object(b), bound, flag.unwrap_or(field.cell()));
        let mut value = mem::load(b, address);
        if flag.is_none() {
            let pointer = cast_address(b, value, mem::untyped_pointer(b));
            let is_unset = is_null(b, pointer);
            value = not(b, is_unset);
        }
        b.replace(op, &[value])
    }

    fn is_exactly(&self, op: class::IsExactly, b: &mut Rewriter) -> Rewrite {
        let class = self.class(op.class(b))?;
        let result = if self.layout.is_instantiated(class) {
            let object = b.converted(op.object(b));
            let header = header_address(b, object);
            let (found, wanted) = (
                mem::load(b, header),
                mem::address_of(b, self.vtables[class.index()], mem::untyped_pointer(b)),
            );
            mem::equal(b, found, wanted)
        } else {
            arith::integer(b, 0, Type::I1)
        };
        b.replace(op, &[result])
    }
}
