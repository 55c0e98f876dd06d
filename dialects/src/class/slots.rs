//! Where entries lie in vtables.

use super::{ClassId, Hierarchy};

/// The vtables being filled. An entry must have one index in all classes where it is looked up, so two
/// entries may share an index unless some class has both: this is a colouring, done greedily.
#[doc(hidden)]
pub struct Slots<T> {
    tables: Vec<Vec<Option<T>>>,
}

impl<T> Slots<T> {
    /// An empty vtable for each of `classes`.
    pub fn new(classes: &Hierarchy) -> Self {
        Slots { tables: classes.ids().map(|_| Vec::new()).collect() }
    }

    /// Finds an index that is past the end in each class of `entries`, and puts them there. Adding the entries
    /// of most classes first leaves no holes under single inheritance.
    pub fn add(&mut self, entries: Vec<(ClassId, T)>) -> u32 {
        let index =
            entries.iter().map(|(class, _)| self.tables[class.index()].len()).max().unwrap_or(0) as u32;
        entries.into_iter().for_each(|(class, entry)| self.set(class, index, entry));
        index
    }

    /// Puts `entry` at `index` in the vtable of `class`.
    pub fn set(&mut self, class: ClassId, index: u32, entry: T) {
        let table = &mut self.tables[class.index()];
        table.resize_with(table.len().max(index as usize + 1), || None);
        table[index as usize] = Some(entry);
    }

    /// The vtable of `class`, with `None` for its holes.
    pub fn table(&self, class: ClassId) -> &[Option<T>] {
        &self.tables[class.index()]
    }
}
