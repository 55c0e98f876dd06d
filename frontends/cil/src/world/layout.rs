//! Where the fields of a struct lie.
//!
//! A struct in sequential layout is a struct of the mem dialect, whose offsets are .NET's if it holds no reference.
//! Any other keeps its numbers in one run of words, at .NET's offsets, and its references as members beside that.

use super::{Field, Map, Ty, World};
use crate::problem::{Checked, require};
use std::rc::Rc;

/// What the VM can hold as a value.
const MAX_SIZE: u32 = 32 << 10;
const MAX_DEPTH: usize = 64;

#[derive(Clone, Copy)]
pub(crate) enum Place {
    /// With its index among the members.
    Member(u32),
    /// At this offset in the words.
    InWords(u32),
}

pub(crate) struct Layout {
    /// In .NET.
    pub(crate) size: u32,
    align: u32,
    pub(crate) has_references: bool,
    pub(crate) fields: Map<Field, Place>,
    /// The bytes in each word, and their number. The words come after the members.
    pub(crate) words: Option<(u32, u32)>,
}

impl Layout {
    pub(crate) fn place(&self, field: Field) -> Option<Place> {
        self.fields.get(&field).copied()
    }
}

/// A field, and the bytes that it takes.
struct Extent {
    field: Field,
    start: u32,
    end: u32,
    has_references: bool,
}

impl World<'_> {
    pub(crate) fn layout(&mut self, ty: Ty) -> Checked<Rc<Layout>> {
        self.layout_within(ty, MAX_DEPTH)
    }

    /// The layout of a struct whose [`World::layout`] has been asked for.
    pub(crate) fn known_layout(&self, ty: Ty) -> &Layout {
        &self.layouts[&ty]
    }

    /// Each struct whose layout has been asked for, after those that it contains.
    pub(crate) fn structs(&self) -> impl Iterator<Item = (Ty, &Layout)> {
        self.layouts.iter().filter(|&(&ty, _)| self.is_struct(ty)).map(|(&ty, layout)| (ty, &**layout))
    }

    fn layout_within(&mut self, ty: Ty, depth: usize) -> Checked<Rc<Layout>> {
        if let Some(known) = self.layouts.get(&ty) {
            return Ok(known.clone());
        }
        require!(depth > 0, "the struct `{}` contains itself, or is nested too deeply", self.describe(ty));
        let layout = match self.primitive(ty).map(|primitive| primitive.bits() / 8) {
            _ if self.is_struct(ty) => self.arrange(ty, depth - 1)?,
            size => {
                let (has_references, size) = (size.is_none(), size.unwrap_or(8));
                Layout { size, align: size, has_references, fields: Map::default(), words: None }
            }
        };
        Ok(self.layouts.entry(ty).or_insert(Rc::new(layout)).clone())
    }

    fn arrange(&mut self, ty: Ty, depth: usize) -> Checked<Layout> {
        let def = self.definition(ty).ok_or("a struct has no definition")?;
        let packing = if def.packing.is_power_of_two() { def.packing.into() } else { 8 };
        let (mut extents, mut end, mut align, mut is_natural) =
            (Vec::new(), 0u32, 1, !def.has_explicit_layout());
        let too_large =
            |world: &World| format!("the struct `{}` has more than {MAX_SIZE} bytes", world.describe(ty));
        for field in self.instance_fields(ty)? {
            let inner = self.layout_within(self[field].ty, depth)?;
            let start = match self.field_def(field).offset {
                _ if !def.has_explicit_layout() => end.next_multiple_of(inner.align.min(packing)),
                offset => {
                    offset.ok_or_else(|| format!("a field of `{}` has no offset", self.describe(ty)))?
                }
            };
            require!(start <= MAX_SIZE - inner.size, "{}", too_large(self));
            (end, align) = (end.max(start + inner.size), align.max(inner.align.min(packing)));
            is_natural &= inner.align <= packing;
            extents.push(Extent {
                field,
                start,
                end: start + inner.size,
                has_references: inner.has_references,
            });
        }
        require!(def.size <= MAX_SIZE, "{}", too_large(self));
        self.check_overlaps(ty, &extents)?;
        let size = if def.size == 0 { end.next_multiple_of(align) } else { end.max(def.size) }.max(1);
        let is_natural = is_natural && size == end.next_multiple_of(align);
        let mut members = 0;
        let mut place = |extent: &Extent| {
            let is_member = is_natural || extent.has_references;
            members += u32::from(is_member);
            if is_member { Place::Member(members - 1) } else { Place::InWords(extent.start) }
        };
        let fields = extents.iter().map(|extent| (extent.field, place(extent))).collect();
        // A size that is no multiple of the alignment takes smaller words.
        let word = 1 << (align | size).trailing_zeros();
        let (has_references, words) =
            (extents.iter().any(|extent| extent.has_references), (word, size / word));
        Ok(Layout { size, align: word, has_references, fields, words: (!is_natural).then_some(words) })
    }

    /// A reference that shared its bytes could be forged.
    fn check_overlaps(&self, ty: Ty, extents: &[Extent]) -> Checked<()> {
        let mut ordered: Vec<&Extent> = extents.iter().collect();
        ordered.sort_by_key(|extent| extent.start);
        let (mut end, mut end_of_references) = (0, 0);
        for extent in ordered {
            let is_apart = extent.start >= if extent.has_references { end } else { end_of_references };
            let name = self.field_def(extent.field).name;
            require!(is_apart, "in `{}`, a reference overlaps another field, at `{name}`", self.describe(ty));
            end = end.max(extent.end);
            end_of_references = if extent.has_references { extent.end } else { end_of_references };
        }
        Ok(())
    }
}
