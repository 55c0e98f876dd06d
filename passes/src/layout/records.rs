//! The structs and unions that a program defines itself, as against those that its classes become.

use indexmap::IndexMap;
use terrace_dialects::mem::{self, DataLayout, Layout};
use terrace_ir::{Ident, Location, Module, Symbol, Type};
use terrace_pipeline::{Observer, Step};

/// One struct or union.
pub struct RecordLayout {
    /// Its symbol.
    pub symbol: Symbol,
    /// Its name in the source, if the front end gave one.
    pub display_name: Option<Ident>,
    /// Where it is defined.
    pub location: Location,
    /// What it is: a `struct`, a `packed struct`, a `union` or a `novirtual class`.
    pub kind: &'static str,
    /// If it is a class, that and its ancestors.
    pub mro: Vec<Ident>,
    /// The structs of its bases, which lie inside it.
    pub bases: Vec<Symbol>,
    /// Its size and alignment. One that holds a type of a higher level has none if the program does not use it.
    pub layout: Option<Layout>,
    /// Its fields in order, with those of its bases.
    pub fields: Vec<RecordField>,
}

/// A field of a [`RecordLayout`].
pub struct RecordField {
    /// Its name.
    pub name: Ident,
    /// The struct that declares it.
    pub owner: Symbol,
    /// Its type before any lowering.
    pub ty: Type,
    /// Its offset and its size.
    pub bytes: Option<(u64, u64)>,
    /// The bases to go through, and then its name.
    path: Vec<Ident>,
}

/// An observer of a pipeline, which notes the place of each field at the first step that settles it.
#[derive(Default)]
pub struct Records(Option<IndexMap<Symbol, RecordLayout>>);

impl Observer for Records {
    fn before(&mut self, _: &Step, module: &Module) {
        self.note(module);
    }
}

impl Records {
    /// All that were seen, in the order of their definitions. `module` is what the pipeline left.
    pub fn finish(mut self, module: &Module) -> Vec<RecordLayout> {
        self.note(module);
        self.0.unwrap_or_default().into_values().collect()
    }

    fn note(&mut self, module: &Module) {
        let sizes = module.analysis::<DataLayout>();
        for record in self
            .0
            .get_or_insert_with(|| declared(module, &sizes))
            .values_mut()
            .filter(|each| each.layout.is_none())
        {
            record.layout = sizes.of(mem::Struct { name: record.symbol }.intern(module));
            record
                .fields
                .iter_mut()
                .for_each(|field| field.bytes = place(record.symbol, &field.path, &sizes, module));
        }
    }
}

fn declared(module: &Module, sizes: &DataLayout) -> IndexMap<Symbol, RecordLayout> {
    let structs = module
        .top_level()
        .filter_map(|op| Some((op, op.view::<mem::DefineStruct>(module)?.sym_name(module))));
    let unions =
        module.top_level().filter_map(|op| Some((op, op.view::<mem::DefineUnion>(module)?.sym_name(module))));
    let mut all = IndexMap::new();
    for (op, symbol, record) in
        structs.chain(unions).filter_map(|(op, symbol)| Some((op, symbol, sizes.record(symbol)?)))
    {
        let name = |attr: terrace_ir::Attr| Some(module.ident(attr.as_str(module)?));
        let order = op.attr(module, mem::SOURCE_ORDER).and_then(|order| order.as_array(module));
        let kind = match (order, record.is_union, record.is_packed) {
            (Some(_), ..) => "novirtual class",
            (_, true, _) => "union",
            (_, _, true) => "packed struct",
            _ => "struct",
        };
        let mut fields = Vec::new();
        add_fields(symbol, &[], sizes, module, &mut fields);
        let layout = RecordLayout {
            symbol,
            display_name: op.attr(module, mem::SOURCE_NAME).and_then(name),
            location: op.location(module),
            kind,
            mro: order.unwrap_or_default().iter().copied().filter_map(name).collect(),
            bases: record.fields.iter().filter_map(|&(name, ty)| base(name, ty, module)).collect(),
            layout: None,
            fields,
        };
        all.insert(symbol, layout);
    }
    all.sort_by_cached_key(|_, record| {
        record.location.position(module).map(|place| (place.file.to_owned(), place.line))
    });
    all
}

/// A base is a field that has the name of its struct.
fn base(name: Ident, ty: Type, module: &Module) -> Option<Symbol> {
    ty.view::<mem::Struct>(module).map(|inner| inner.name).filter(|inner| inner.0 == name)
}

fn add_fields(
    owner: Symbol,
    path: &[Ident],
    sizes: &DataLayout,
    module: &Module,
    fields: &mut Vec<RecordField>,
) {
    for &(name, ty) in
        sizes.record(owner).iter().filter(|record| !record.contains_itself).flat_map(|record| &record.fields)
    {
        let path = [path, &[name]].concat();
        match base(name, ty, module) {
            Some(base) => add_fields(base, &path, sizes, module, fields),
            None => fields.push(RecordField { name, owner, ty, bytes: None, path }),
        }
    }
}

fn place(record: Symbol, path: &[Ident], sizes: &DataLayout, module: &Module) -> Option<(u64, u64)> {
    let (mut ty, mut offset) = (mem::Struct { name: record }.intern(module), 0);
    for &name in path {
        let record = sizes.record_of(ty)?;
        (offset, ty) = (offset + record.offset(name)?, record.field(name)?.1);
    }
    Some((offset, sizes.of(ty)?.size))
}
