//! What an assembly defines, gathered from the many tables that describe it.

use super::Token;
use super::streams::Streams;
use crate::problem::{Checked, require};
use clrmeta::{Metadata, TableId};
use std::ops::Range;

/// How deep types may be nested in each other.
pub(crate) const MAX_ENCLOSING: usize = 32;

#[derive(Default)]
pub(crate) struct TypeDef<'a> {
    pub(crate) namespace: &'a str,
    pub(crate) name: &'a str,
    flags: u32,
    pub(crate) base: Option<Token>,
    pub(crate) interfaces: Vec<Token>,
    pub(crate) enclosing: Option<usize>,
    pub(crate) parameters: Vec<TypeParameter>,
    pub(crate) fields: Range<usize>,
    pub(crate) methods: Range<usize>,
    /// Each virtual method that it implements explicitly, with the method that does.
    pub(crate) overrides: Vec<(Token, Token)>,
    /// The most alignment of a field, and the least size. Zero leaves each open.
    pub(crate) packing: u16,
    pub(crate) size: u32,
    /// Whether it has `[Flags]`.
    pub(crate) is_flags: bool,
}

#[derive(Default)]
pub(crate) struct MethodDef<'a> {
    pub(crate) owner: usize,
    pub(crate) name: &'a str,
    flags: u16,
    code_flags: u16,
    pub(crate) signature: &'a [u8],
    pub(crate) parameters: Vec<TypeParameter>,
    /// The address of its body, unless it has none.
    pub(crate) body: Option<u32>,
    /// The library and the name that `[DllImport]` gives.
    pub(crate) import: Option<(&'a str, &'a str)>,
}

#[derive(Default)]
pub(crate) struct FieldDef<'a> {
    pub(crate) owner: usize,
    pub(crate) name: &'a str,
    flags: u16,
    pub(crate) signature: &'a [u8],
    pub(crate) offset: Option<u32>,
    /// The address of the bytes that it stands for.
    pub(crate) data: Option<u32>,
    pub(crate) constant: Option<&'a [u8]>,
}

#[derive(Clone)]
pub(crate) struct TypeParameter {
    flags: u16,
    pub(crate) constraints: Vec<Token>,
}

/// Who may use a member from another assembly.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Access {
    Nobody,
    Subclasses,
    Everybody,
}

fn access(flags: u16) -> Access {
    match flags & 7 {
        4 | 5 => Access::Subclasses,
        6 => Access::Everybody,
        _ => Access::Nobody,
    }
}

/// Defines a test for each flag.
macro_rules! flags {
    ($($ty:ty { $($name:ident: $word:ident & $bit:literal,)* })*) => {$(
        impl $ty {
            $(pub(crate) fn $name(&self) -> bool { self.$word & $bit != 0 })*
        }
    )*};
}

flags! {
    TypeDef<'_> {
        has_explicit_layout: flags & 0x10,
        is_interface: flags & 0x20,
        is_abstract: flags & 0x80,
        is_sealed: flags & 0x100,
        is_before_field_init: flags & 0x10_0000,
    }
    MethodDef<'_> {
        is_static: flags & 0x10,
        is_final: flags & 0x20,
        is_virtual: flags & 0x40,
        is_new_slot: flags & 0x100,
        is_abstract: flags & 0x400,
        is_never_inlined: code_flags & 0x8,
    }
    FieldDef<'_> {
        is_static: flags & 0x10,
        is_literal: flags & 0x40,
    }
    TypeParameter {
        is_covariant: flags & 0x1,
        is_contravariant: flags & 0x2,
        needs_reference: flags & 0x4,
        needs_value: flags & 0x8,
    }
}

impl TypeDef<'_> {
    pub(crate) fn is_public(&self) -> bool {
        matches!(self.flags & 7, 1 | 2)
    }
}

impl MethodDef<'_> {
    pub(crate) fn access(&self) -> Access {
        access(self.flags)
    }

    pub(crate) fn is_constructor(&self) -> bool {
        matches!(self.name, ".ctor" | ".cctor")
    }
}

impl FieldDef<'_> {
    pub(crate) fn access(&self) -> Access {
        access(self.flags)
    }
}

pub(crate) struct Definitions<'a> {
    pub(crate) types: Vec<TypeDef<'a>>,
    pub(crate) methods: Vec<MethodDef<'a>>,
    pub(crate) fields: Vec<FieldDef<'a>>,
}

fn row<T>(rows: &mut [T], number: u32) -> Checked<&mut T> {
    Ok(rows.get_mut((number as usize).wrapping_sub(1)).ok_or("a table names a row that is not there")?)
}

/// The run of rows that each type owns, given where each run starts. Together they cover all `count` rows.
fn runs(starts: impl Iterator<Item = u32>, count: usize) -> Checked<Vec<Range<usize>>> {
    let starts: Vec<usize> = starts.map(|start| (start as usize).wrapping_sub(1)).chain([count]).collect();
    require!(
        starts[0] == 0 && starts.is_sorted(),
        "the members of its types overlap, or lie outside their table"
    );
    Ok(starts.windows(2).map(|pair| pair[0]..pair[1]).collect())
}

impl<'a> Definitions<'a> {
    pub(super) fn read(tables: &Metadata, heaps: Streams<'a>) -> Checked<Definitions<'a>> {
        let mut this = Definitions { types: Vec::new(), methods: Vec::new(), fields: Vec::new() };
        let fields = runs(tables.type_defs.iter().map(|row| row.field_list), tables.fields.len())?;
        let methods = runs(tables.type_defs.iter().map(|row| row.method_list), tables.method_defs.len())?;
        for (owner, ((row, fields), methods)) in tables.type_defs.iter().zip(fields).zip(methods).enumerate()
        {
            for row in &tables.fields[fields.clone()] {
                let (name, signature) = (heaps.name(row.name)?, heaps.blob(row.signature)?);
                this.fields.push(FieldDef {
                    owner,
                    name,
                    flags: row.flags,
                    signature,
                    ..FieldDef::default()
                });
            }
            for row in &tables.method_defs[methods.clone()] {
                this.methods.push(MethodDef {
                    owner,
                    name: heaps.name(row.name)?,
                    flags: row.flags,
                    code_flags: row.impl_flags,
                    signature: heaps.blob(row.signature)?,
                    body: Some(row.rva).filter(|&address| address != 0),
                    ..MethodDef::default()
                });
            }
            this.types.push(TypeDef {
                namespace: heaps.name(row.type_namespace)?,
                name: heaps.name(row.type_name)?,
                flags: row.flags,
                base: (!row.extends.is_null()).then(|| row.extends.into()),
                fields,
                methods,
                ..TypeDef::default()
            });
        }
        this.describe_types(tables, heaps)?;
        this.describe_members(tables, heaps)?;
        this.add_parameters(tables)?;
        Ok(this)
    }

    fn describe_types(&mut self, tables: &Metadata, heaps: Streams<'a>) -> Checked<()> {
        let types = &mut self.types;
        for link in &tables.interface_impls {
            row(types, link.class)?.interfaces.push(link.interface.into());
        }
        for link in &tables.method_impls {
            row(types, link.class)?.overrides.push((link.method_declaration.into(), link.method_body.into()));
        }
        for layout in &tables.class_layouts {
            let ty = row(types, layout.parent)?;
            (ty.packing, ty.size) = (layout.packing_size, layout.class_size);
        }
        for link in &tables.nested_classes {
            row(types, link.enclosing_class)?;
            row(types, link.nested_class)?.enclosing = Some(link.enclosing_class as usize - 1);
        }
        for ty in types.iter() {
            let mut outwards = std::iter::successors(ty.enclosing, |&outer| types[outer].enclosing);
            require!(
                outwards.nth(MAX_ENCLOSING).is_none(),
                "`{}` is nested in itself, or too deeply",
                ty.name
            );
        }
        for attribute in &tables.custom_attributes {
            let constructor = Token::from(attribute.attr_type);
            let class = match constructor.row_in(TableId::MemberRef, &tables.member_refs) {
                Some(member) => Token::from(member.class)
                    .row_in(TableId::TypeRef, &tables.type_refs)
                    .and_then(|class| heaps.name(class.type_name).ok()),
                None => constructor
                    .row_in(TableId::MethodDef, &self.methods)
                    .map(|method| types[method.owner].name),
            };
            if attribute.parent.table == Some(TableId::TypeDef) && class == Some("FlagsAttribute") {
                row(types, attribute.parent.row)?.is_flags = true;
            }
        }
        Ok(())
    }

    fn describe_members(&mut self, tables: &Metadata, heaps: Streams<'a>) -> Checked<()> {
        for layout in &tables.field_layouts {
            row(&mut self.fields, layout.field)?.offset = Some(layout.offset);
        }
        for data in &tables.field_rvas {
            row(&mut self.fields, data.field)?.data = Some(data.rva);
        }
        for constant in
            tables.constants.iter().filter(|constant| constant.parent.table == Some(TableId::Field))
        {
            row(&mut self.fields, constant.parent.row)?.constant = Some(heaps.blob(constant.value)?);
        }
        for import in
            tables.impl_maps.iter().filter(|map| map.member_forwarded.table == Some(TableId::MethodDef))
        {
            let library = tables.module_refs.get((import.import_scope as usize).wrapping_sub(1));
            let library = heaps.name(library.ok_or("an import names no library")?.name)?;
            row(&mut self.methods, import.member_forwarded.row)?.import =
                Some((library, heaps.name(import.import_name)?));
        }
        Ok(())
    }

    fn add_parameters(&mut self, tables: &Metadata) -> Checked<()> {
        let blank =
            |row: &clrmeta::GenericParamRow| TypeParameter { flags: row.flags, constraints: Vec::new() };
        let mut parameters: Vec<TypeParameter> = tables.generic_params.iter().map(blank).collect();
        for link in &tables.generic_param_constraints {
            row(&mut parameters, link.owner)?.constraints.push(link.constraint.into());
        }
        for (link, parameter) in tables.generic_params.iter().zip(parameters) {
            let earlier = match link.owner.table {
                Some(TableId::TypeDef) => &mut row(&mut self.types, link.owner.row)?.parameters,
                _ => &mut row(&mut self.methods, link.owner.row)?.parameters,
            };
            require!(earlier.len() == usize::from(link.number), "its type parameters are out of order");
            earlier.push(parameter);
        }
        Ok(())
    }
}
