//! Where fields lie in objects.
//!
//! An object is one header word, the address of its class's vtable, and then its cells. The layout is a
//! list of types, not of sizes, so a field may have a type that is yet to be lowered.

use super::{AnyRef, ClassId, FieldInfo, Hierarchy, New, Ref, Str};
use rustc_hash::{FxHashMap, FxHashSet};
use std::sync::Arc;
use terrace_ir::{Analysis, AttrCodec, Body, Context, Ident, Name, Rewriter, Type, Value};

/// A part of an object: a field's value, or the flag that says that it has been written.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
#[doc(hidden)]
pub struct Cell {
    /// Its name in the object's struct.
    pub name: Ident,
    /// Its type.
    pub ty: Type,
}

impl FieldInfo {
    /// The cell of the field's value.
    #[doc(hidden)]
    pub fn cell(&self) -> Cell {
        Cell { name: self.name, ty: self.ty }
    }

    /// Builds the field's default, if this declaration of it has one.
    #[doc(hidden)]
    pub fn build_default(&self, b: &mut Rewriter) -> Option<Value> {
        let default = self.default?;
        Some(match Name::read(Some(default), b) {
            Some(text) => super::string_literal(b, text),
            None => crate::arith::constant(b, default),
        })
    }

    /// The cell that records that the field was written. A reference needs none: it is null until then.
    #[doc(hidden)]
    pub fn flag(&self, cx: &Context) -> Option<Cell> {
        let is_reference = self.ty.is::<Ref>(cx) || self.ty.is::<AnyRef>(cx) || self.ty.is::<Str>(cx);
        (self.is_tracked && !is_reference)
            .then(|| Cell { name: cx.ident(&format!("{}.is_set", self.name.text(cx))), ty: Type::I1 })
    }
}

/// How code that knows an object's class only in part finds a cell.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[doc(hidden)]
pub enum Placement {
    /// All objects that it can meet have the cell where those of this class do.
    Fixed(ClassId),
    /// The offset differs among them, and must come from the vtable.
    Varying,
    /// There are no such objects.
    Never,
}

/// The cells of each class's objects. It is an analysis of the module's body, with the functions in place.
#[doc(hidden)]
pub struct ObjectLayout {
    classes: Arc<Hierarchy>,
    is_instantiated: Vec<bool>,
    cells: Vec<Vec<Cell>>,
    /// For each cell of an instantiated class, a number that two cells share if the types up to them agree.
    prefixes: FxHashMap<(ClassId, Ident), usize>,
}

impl Analysis for ObjectLayout {
    fn compute(module: &Body) -> ObjectLayout {
        let classes = module.analysis::<Hierarchy>();
        let mut is_instantiated = vec![false; classes.ids().len()];
        module.walk_nested(|op, body| {
            if let Some(class) = op.view::<New>(body).and_then(|new| classes.find(new.class(body))) {
                is_instantiated[class.index()] = true;
            }
        });
        let mut cells = vec![Vec::new(); is_instantiated.len()];
        for &class in classes.bases_first() {
            // Starting with the first base's cells keeps every offset fixed under single inheritance.
            let inherited =
                classes[class].bases.first().map_or(Vec::new(), |base| cells[base.index()].clone());
            cells[class.index()] = extend(inherited, class, &classes, module);
        }
        let (mut prefixes, mut numbers) = (FxHashMap::default(), FxHashMap::default());
        for class in classes.ids().filter(|class| is_instantiated[class.index()]) {
            cells[class.index()].iter().fold(0, |before, cell| {
                let fresh = numbers.len() + 1;
                let number = *numbers.entry((before, cell.ty)).or_insert(fresh);
                prefixes.insert((class, cell.name), number);
                number
            });
        }
        ObjectLayout { classes, is_instantiated, cells, prefixes }
    }
}

fn extend(mut cells: Vec<Cell>, class: ClassId, classes: &Hierarchy, cx: &Context) -> Vec<Cell> {
    let mut seen: FxHashSet<Ident> = cells.iter().map(|cell| cell.name).collect();
    let declared = classes[class].mro.iter().rev().flat_map(|&ancestor| &classes[ancestor].fields);
    let new_fields = declared.filter(|field| seen.insert(field.name));
    let mut new: Vec<Cell> =
        new_fields.flat_map(|field| [Some(field.cell()), field.flag(cx)]).flatten().collect();
    // The narrow cells go last, where they share their padding.
    new.sort_by_key(|cell| std::cmp::Reverse(cell.ty.integer_width(cx).map_or(64, |width| width.min(64))));
    cells.append(&mut new);
    cells
}

impl ObjectLayout {
    /// The classes that are laid out.
    pub fn classes(&self) -> &Hierarchy {
        &self.classes
    }

    /// Whether the module makes objects of exactly `class`.
    pub fn is_instantiated(&self, class: ClassId) -> bool {
        self.is_instantiated[class.index()]
    }

    /// The classes that an object can have, given that it is a `bound`. With no bound, it may be anything.
    pub fn possible_classes(&self, bound: Option<ClassId>) -> Vec<ClassId> {
        let all = bound
            .map_or_else(|| self.classes.ids().collect(), |bound| self.classes[bound].subclasses.clone());
        all.into_iter().filter(|&class| self.is_instantiated(class)).collect()
    }

    /// The cells after the header of an object of exactly `class`, in order.
    pub fn cells(&self, class: ClassId) -> &[Cell] {
        &self.cells[class.index()]
    }

    /// How to find `cell` in an object that is known to be a `bound`.
    pub fn placement(&self, bound: ClassId, cell: Cell) -> Placement {
        let possible = self.possible_classes(Some(bound));
        let Some(&first) = possible.first() else { return Placement::Never };
        let prefix = |class: ClassId| self.prefixes.get(&(class, cell.name));
        match possible.iter().all(|&class| prefix(class) == prefix(first)) {
            true => Placement::Fixed(if self.is_instantiated(bound) { bound } else { first }),
            false => Placement::Varying,
        }
    }
}
