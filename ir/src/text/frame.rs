//! The names of the values and blocks in a body that is being read.

use super::deferred::Deferred;
use crate::{Block, Body, Context, Diagnostic, Location, Op, Type, Value};
use rustc_hash::FxHashMap;

/// `%name` or `%name#index`, and where it was written.
#[derive(Clone, Copy)]
pub(super) struct ValueName<'a> {
    pub(super) name: &'a str,
    pub(super) index: u32,
    pub(super) location: Location,
}

/// The use of a name that is not defined yet: its stand-in, and the type if the use gave one.
type EarlyUse<'a> = (ValueName<'a>, Value, Option<Type>);

/// The body being filled, and the names in it.
pub(super) struct Frame<'a> {
    pub(super) body: Body,
    /// The first of the values that a name stands for, and their number.
    pub(super) values: FxHashMap<&'a str, (Value, u32)>,
    /// The names of `values` in order of definition, so that a region can drop its own.
    pub(super) defined: Vec<&'a str>,
    /// Whether a region inside the body's root is being read. Only those drop names.
    pub(super) is_nested: bool,
    pub(super) awaited: FxHashMap<&'a str, Vec<EarlyUse<'a>>>,
    /// The blocks of the innermost region. One that is not defined yet has the place of its first use.
    pub(super) blocks: FxHashMap<&'a str, (Block, Option<Location>)>,
    pub(super) deferred: Vec<(Op, Deferred<'a>)>,
}

impl<'a> Frame<'a> {
    pub(super) fn new(cx: &Context) -> Self {
        Frame::with_room(cx, 0)
    }

    /// A frame for about this many `lines`. Growing as it fills would leave a third of its memory unused.
    pub(super) fn with_room(cx: &Context, lines: usize) -> Self {
        let (defined, awaited, blocks, deferred) = Default::default();
        let values = FxHashMap::with_capacity_and_hasher(lines, Default::default());
        Frame {
            body: Body::with_room(cx, lines),
            values,
            defined,
            awaited,
            blocks,
            deferred,
            is_nested: false,
        }
    }

    /// The value that `name` stands for, which must have the type `expected` if one is given.
    #[inline]
    pub(super) fn resolve(
        &mut self,
        name: ValueName<'a>,
        expected: Option<Type>,
    ) -> Result<Value, Diagnostic> {
        match self.values.get(name.name) {
            Some(&(first, count)) => self.select(name, first, count, expected),
            None => {
                let stand_in = self.body.create_placeholder(expected.unwrap_or(Type::NONE));
                self.awaited.entry(name.name).or_default().push((name, stand_in, expected));
                Ok(stand_in)
            }
        }
    }

    #[inline]
    fn select(
        &self,
        name: ValueName,
        first: Value,
        count: u32,
        expected: Option<Type>,
    ) -> Result<Value, Diagnostic> {
        if name.index >= count {
            return Err(Diagnostic::error(
                name.location,
                format!("`{}` has no result #{}", name.name, name.index),
            ));
        }
        let (body, value) = (&self.body, first.plus(name.index as usize));
        match expected {
            Some(expected) if expected != value.ty(body) => {
                let (found, expected) = (value.ty(body).display(body), expected.display(body));
                let message = format!("`{}` has type {found}, but is used as {expected}", name.name);
                Err(Diagnostic::error(name.location, message)
                    .with_note(value.location(body), "it is defined here"))
            }
            _ => Ok(value),
        }
    }

    pub(super) fn define(&mut self, name: ValueName<'a>, first: Value, count: u32) -> Result<(), Diagnostic> {
        if let Some((earlier, _)) = self.values.insert(name.name, (first, count)) {
            let error = Diagnostic::error(name.location, format!("`{}` is defined twice", name.name));
            return Err(error.with_note(earlier.location(&self.body), "first here"));
        }
        if self.is_nested {
            self.defined.push(name.name);
        }
        if !self.awaited.is_empty() {
            for (usage, stand_in, expected) in self.awaited.remove(name.name).unwrap_or_default() {
                let value = self.select(usage, first, count, expected)?;
                self.body.replace_uses(stand_in, value, |_| {});
            }
        }
        Ok(())
    }

    pub(super) fn block(&mut self, name: &'a str, location: Location) -> Block {
        self.blocks.entry(name).or_insert_with(|| (self.body.create_block(), Some(location))).0
    }

    pub(super) fn check_blocks_defined(&self) -> Result<(), Diagnostic> {
        let missing = self
            .blocks
            .iter()
            .filter_map(|(name, &(block, first_use))| Some((block.index(), name, first_use?)));
        match missing.min_by_key(|(order, ..)| *order) {
            Some((_, name, location)) => {
                Err(Diagnostic::error(location, format!("the block `{name}` is not defined")))
            }
            None => Ok(()),
        }
    }

    pub(super) fn check_values_defined(&self) -> Result<(), Diagnostic> {
        match self.awaited.values().flatten().min_by_key(|(_, stand_in, _)| stand_in.index()) {
            Some((usage, ..)) => {
                Err(Diagnostic::error(usage.location, format!("`{}` is not defined", usage.name)))
            }
            None => Ok(()),
        }
    }
}
