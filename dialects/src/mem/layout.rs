//! Sizes, alignments and offsets: the C layout of a 64-bit target. Every user reads them here.

use super::{Address, Array, DefineStruct, DefineUnion, Struct, Union};
use petgraph::algo::kosaraju_scc;
use petgraph::graph::DiGraph;
use rustc_hash::FxHashMap;
use terrace_ir::{Analysis, Body, Constraint, Context, Ident, Symbol, Type, TypeKind};

/// How a type lies in memory.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub struct Layout {
    /// The size in bytes, which is a multiple of the alignment.
    pub size: u64,
    /// The alignment in bytes.
    pub align: u64,
    /// Whether it may hold an address, so that the collector must look at it.
    pub has_pointers: bool,
}

/// The layout of an address.
pub const POINTER: Layout = Layout { size: 8, align: 8, has_pointers: true };

const EMPTY: Layout = Layout { size: 0, align: 1, has_pointers: false };

/// No machine has the addresses for a larger value.
const MAX_SIZE: u64 = 1 << 48;

/// A struct or union that the module defines.
pub struct Record {
    /// The names and types of its fields.
    pub fields: Vec<(Ident, Type)>,
    /// Whether it has no padding.
    pub is_packed: bool,
    /// Whether its fields share their bytes.
    pub is_union: bool,
    /// Whether it holds a value of its own type, which no size allows.
    pub contains_itself: bool,
    places: FxHashMap<Ident, usize>,
    /// With the offset of each field. It is absent while a field has a type of a higher level.
    layout: Option<(Layout, Vec<u64>)>,
}

impl Record {
    /// The place and type of the field called `name`.
    pub fn field(&self, name: Ident) -> Option<(usize, Type)> {
        self.places.get(&name).map(|&index| (index, self.fields[index].1))
    }

    /// The offset in bytes of the field called `name`.
    pub fn offset(&self, name: Ident) -> Option<u64> {
        Some(self.layout.as_ref()?.1[self.field(name)?.0])
    }
}

/// The layouts of a module's types. It is an analysis of the module's body.
pub struct DataLayout {
    cx: Context,
    records: FxHashMap<Symbol, Record>,
}

impl Analysis for DataLayout {
    fn compute(module: &Body) -> DataLayout {
        let structs = module
            .top_level_of::<DefineStruct>()
            .map(|op| (op.sym_name(module), op.fields(module), op.packed(module), false));
        let unions = module
            .top_level_of::<DefineUnion>()
            .map(|op| (op.sym_name(module), op.fields(module), false, true));
        let mut this = DataLayout { cx: module.context().clone(), records: FxHashMap::default() };
        let has_static_header =
            |name| module.lookup(name).is_some_and(|op| op.attr(module, super::STATIC_HEADER).is_some());
        let mut contains = DiGraph::<Symbol, ()>::new();
        let mut nodes = FxHashMap::default();
        for (name, fields, is_packed, is_union) in structs.chain(unions) {
            let places = fields.iter().enumerate().map(|(index, field)| (field.0, index)).collect();
            this.records.insert(
                name,
                Record { fields, is_packed, is_union, contains_itself: false, places, layout: None },
            );
            nodes.insert(name, contains.add_node(name));
        }
        for outer in contains.node_indices() {
            let mut inner = Vec::new();
            this.records[&contains[outer]]
                .fields
                .iter()
                .for_each(|field| records_held_by(field.1, module, &mut inner));
            inner
                .iter()
                .filter_map(|name| nodes.get(name))
                .for_each(|&held| _ = contains.add_edge(outer, held, ()));
        }
        // The components come with the contained before those that contain them.
        for component in kosaraju_scc(&contains) {
            for &node in &component {
                let record = &this.records[&contains[node]];
                let types = record.fields.iter().map(|field| field.1);
                let mut layout = this.arrange(types.clone(), record.is_packed, record.is_union);
                if let Some((whole, _)) = layout.as_mut().filter(|_| has_static_header(contains[node])) {
                    whole.has_pointers =
                        types.skip(1).filter_map(|ty| this.of(ty)).any(|field| field.has_pointers);
                }
                let contains_itself = component.len() > 1 || contains.contains_edge(node, node);
                this.records
                    .entry(contains[node])
                    .and_modify(|record| (record.layout, record.contains_itself) = (layout, contains_itself));
            }
        }
        this
    }
}

fn record_name(ty: Type, cx: &Context) -> Option<Symbol> {
    ty.view::<Struct>(cx).map(|ty| ty.name).or_else(|| Some(ty.view::<Union>(cx)?.name))
}

fn records_held_by(ty: Type, cx: &Context, found: &mut Vec<Symbol>) {
    found.extend(record_name(ty, cx));
    if !Address::accepts(ty, cx) {
        ty.for_each_child(cx, &mut |child| records_held_by(child, cx, found));
    }
}

impl DataLayout {
    /// The struct or union called `name`.
    pub fn record(&self, name: Symbol) -> Option<&Record> {
        self.records.get(&name)
    }

    /// The definition of `ty`, if it is a struct or union.
    pub fn record_of(&self, ty: Type) -> Option<&Record> {
        self.record(record_name(ty, &self.cx)?)
    }

    /// Whether the module defines a packed struct, so that a pointer may be misaligned.
    #[doc(hidden)]
    pub fn has_packed_struct(&self) -> bool {
        self.records.values().any(|record| record.is_packed)
    }

    /// How many elements `aggregate` has, if it is a tuple, struct or array.
    pub fn element_count(&self, aggregate: Type) -> Option<usize> {
        let of_struct =
            || self.record_of(aggregate).filter(|record| !record.is_union).map(|record| record.fields.len());
        let of_array = || aggregate.view::<Array>(&self.cx).map(|array| array.length as usize);
        aggregate.as_tuple(&self.cx).map(<[Type]>::len).or_else(of_struct).or_else(of_array)
    }

    /// The type of the element at `index` of a tuple, struct or array.
    pub fn element(&self, aggregate: Type, index: usize) -> Option<Type> {
        self.element_count(aggregate).filter(|&count| index < count)?;
        let of_struct = || self.record_of(aggregate).map(|record| record.fields[index].1);
        let of_array = || aggregate.view::<Array>(&self.cx).map(|array| array.element);
        aggregate.as_tuple(&self.cx).map(|elements| elements[index]).or_else(of_struct).or_else(of_array)
    }

    /// The offset and type of each element of a tuple, struct or array that has a layout.
    pub fn elements(&self, aggregate: Type) -> Vec<(u64, Type)> {
        let types = (0..).map_while(|index| self.element(aggregate, index));
        let is_packed = self.record_of(aggregate).is_some_and(|record| record.is_packed);
        let offsets = self.arrange(types.clone(), is_packed, false).map_or(Vec::new(), |arranged| arranged.1);
        offsets.into_iter().zip(types).collect()
    }

    /// The layout of `ty`. Functions, types of higher levels and types too large for memory have none.
    pub fn of(&self, ty: Type) -> Option<Layout> {
        let scalar = |size: u64| Some(Layout { size, align: size, has_pointers: false });
        match ty.kind(&self.cx) {
            TypeKind::Integer(width @ 1..=128, _) => scalar(u64::from(width.div_ceil(8).next_power_of_two())),
            TypeKind::F32 => scalar(4),
            TypeKind::F64 | TypeKind::Index => scalar(8),
            TypeKind::None => Some(EMPTY),
            TypeKind::Tuple(elements) => Some(self.arrange(elements.iter().copied(), false, false)?.0),
            _ if Address::accepts(ty, &self.cx) => Some(POINTER),
            _ => match ty.view::<Array>(&self.cx) {
                Some(Array { element, length }) => {
                    let element = self.of(element)?;
                    Some(Layout {
                        size: element.size.checked_mul(length.into()).filter(|&size| size <= MAX_SIZE)?,
                        ..element
                    })
                }
                None => Some(self.record_of(ty)?.layout.as_ref()?.0),
            },
        }
    }

    fn arrange(
        &self,
        fields: impl Iterator<Item = Type>,
        is_packed: bool,
        is_union: bool,
    ) -> Option<(Layout, Vec<u64>)> {
        let (mut whole, mut offsets) = (EMPTY, Vec::new());
        for field in fields {
            let field = self.of(field)?;
            let align = if is_packed { 1 } else { field.align };
            let offset = if is_union { 0 } else { whole.size.next_multiple_of(align) };
            offsets.push(offset);
            let size = Some(whole.size.max(offset + field.size)).filter(|&size| size <= MAX_SIZE)?;
            whole = Layout {
                size,
                align: whole.align.max(align),
                has_pointers: whole.has_pointers || field.has_pointers,
            };
        }
        Some((Layout { size: whole.size.next_multiple_of(whole.align), ..whole }, offsets))
    }
}
