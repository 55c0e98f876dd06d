//! Reading a file: its aliases, and its regions with the names of their values and blocks.

use super::Parser;
use super::deferred::Deferred;
use crate::{
    Block, Body, Context, Diagnostic, Location, Module, Op, OpDef, Region, SourceId, Type, Value, builtin,
    traits,
};
use rustc_hash::FxHashMap;
use std::collections::hash_map::Entry;
use std::ops::Range;

/// How [`parse`] reads.
#[derive(Clone, Copy, Default, Debug)]
#[non_exhaustive]
pub struct ParseOptions {
    /// Keep the ops, types and attributes of unknown dialects, instead of refusing them.
    pub allow_unregistered: bool,
    /// Make a `"file":line:column` in one of the context's sources a span of it again, so that messages can
    /// quote the line. For IR that comes back from another tool.
    pub resolve_locations: bool,
    /// The text descends from one that was printed with [`crate::PrintOptions::for_mlir`].
    #[doc(hidden)]
    pub from_mlir: bool,
}

/// Reads the bytes `range` of `source`. Ops that are not inside one `module` are put into one. The result
/// is well formed, but not verified.
pub fn parse(
    cx: &Context,
    source: SourceId,
    range: Range<usize>,
    options: ParseOptions,
) -> Result<Module, Diagnostic> {
    let start = Location::span(source, range.start..range.start);
    let read = |defers: bool| {
        let mut reader = Reader::new(Parser::new(cx, source, range.clone(), options), defers);
        reader.file().map(|resources| (resources, reader.frame.body))
    };
    // Only reading in order finds the first error.
    let (resources, body) = read(true).or_else(|_| read(false))?;
    let is_one_module = body.top_level().map(|op| op.is::<builtin::Module>(&body)).eq([true]);
    let module = if is_one_module {
        Module { outer: body, resources: Vec::new() }
    } else {
        Module::around(body, start)
    };
    Ok(Module { resources, ..module })
}

/// Runs `read` at the start of the bytes `range` of `source`, for text that holds types or attributes but is
/// not IR.
pub fn parse_fragment<'a, T>(
    cx: &'a Context,
    source: SourceId,
    range: Range<usize>,
    read: impl FnOnce(&mut Parser<'a>) -> Result<T, Diagnostic>,
) -> Result<T, Diagnostic> {
    read(&mut Parser::new(cx, source, range, ParseOptions::default()))
}

/// An argument of a region's entry block that a custom syntax names before the region.
#[derive(Clone, Copy)]
pub struct RegionArgument<'a> {
    pub(super) name: ValueName<'a>,
    /// Its type.
    pub ty: Type,
    pub(super) location: Location,
}

/// `%name` or `%name#index`, and where it was written.
#[derive(Clone, Copy)]
pub(super) struct ValueName<'a> {
    pub(super) name: &'a str,
    pub(super) index: u32,
    pub(super) location: Location,
}

pub(super) struct Reader<'a> {
    pub(super) parser: Parser<'a>,
    pub(super) frame: Frame<'a>,
    /// The dialect of an op whose name has none.
    pub(super) default_dialect: &'static str,
    /// Whether the bodies of functions are left for later.
    pub(super) defers: bool,
}

/// The use of a name that is not defined yet: its stand-in, and the type if the use gave one.
type EarlyUse<'a> = (ValueName<'a>, Value, Option<Type>);

/// The body being filled, and the names in it.
pub(super) struct Frame<'a> {
    pub(super) body: Body,
    /// The first of the values that a name stands for, and their number.
    values: FxHashMap<&'a str, (Value, u32)>,
    /// The names of `values` in order of definition, so that a region can drop its own.
    defined: Vec<&'a str>,
    /// Whether a region inside the body's root is being read. Only those drop names.
    is_nested: bool,
    awaited: FxHashMap<&'a str, Vec<EarlyUse<'a>>>,
    /// The blocks of the innermost region. One that is not defined yet has the place of its first use.
    blocks: FxHashMap<&'a str, (Block, Option<Location>)>,
    pub(super) deferred: Vec<(Op, Deferred<'a>)>,
}

impl<'a> Frame<'a> {
    fn new(cx: &Context) -> Self {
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

    fn check_blocks_defined(&self) -> Result<(), Diagnostic> {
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

    fn check_values_defined(&self) -> Result<(), Diagnostic> {
        match self.awaited.values().flatten().min_by_key(|(_, stand_in, _)| stand_in.index()) {
            Some((usage, ..)) => {
                Err(Diagnostic::error(usage.location, format!("`{}` is not defined", usage.name)))
            }
            None => Ok(()),
        }
    }
}

impl<'a> Reader<'a> {
    pub(super) fn new(parser: Parser<'a>, defers: bool) -> Self {
        Reader { frame: Frame::new(parser.cx), parser, default_dialect: "builtin", defers }
    }

    fn file(&mut self) -> Result<Vec<String>, Diagnostic> {
        let block = self.append_block(self.frame.body.root());
        let mut resources = Vec::new();
        while let Some(byte) = self.parser.peek() {
            match byte {
                b'#' | b'!' => self.alias_definition(byte)?,
                b'{' if self.parser.is_at("{-#") => resources.push(self.parser.bracketed_text("{")?),
                _ => self.op(block)?,
            }
        }
        self.read_deferred()?;
        self.frame.check_blocks_defined()?;
        self.frame.check_values_defined().map(|()| resources)
    }

    fn alias_definition(&mut self, sigil: u8) -> Result<(), Diagnostic> {
        let parser = &mut self.parser;
        let (location, name) = (parser.here(), parser.sigil_name(sigil, "an alias")?);
        parser.expect("=")?;
        let read_ahead =
            parser.location_aliases.as_ref().and_then(|places| places.get(name)) == Some(&parser.at);
        let is_repeated = if sigil == b'#' {
            let alias = parser.alias(Parser::attr)?;
            parser.attr_aliases.insert(name, alias).is_some() && !read_ahead
        } else {
            let alias = parser.alias(Parser::ty)?;
            parser.type_aliases.insert(name, alias).is_some()
        };
        match (is_repeated, name.contains('.')) {
            (true, _) => Err(Diagnostic::error(location, format!("the alias `{name}` is defined twice"))),
            (_, true) => Err(Diagnostic::error(location, "an alias cannot have a `.` in its name")),
            _ => Ok(()),
        }
    }

    pub(super) fn append_block(&mut self, region: Region) -> Block {
        let block = self.frame.body.create_block();
        self.frame.body.link_block(block, region, None);
        block
    }

    #[inline]
    pub(super) fn value_name(&mut self) -> Result<ValueName<'a>, Diagnostic> {
        let parser = &mut self.parser;
        let start = parser.at;
        let name = parser.sigil_name(b'%', "a value such as `%name`")?;
        let index = if parser.at == parser.last_end && parser.eat("#") { parser.integer()? } else { 0 };
        Ok(ValueName { name, index, location: parser.since(start) })
    }

    /// Takes `%name: type`.
    pub(super) fn argument(&mut self) -> Result<RegionArgument<'a>, Diagnostic> {
        let name = self.value_name()?;
        self.parser.expect(":")?;
        Ok(RegionArgument { name, ty: self.parser.ty()?, location: name.location })
    }

    fn add_argument(&mut self, block: Block, argument: RegionArgument<'a>) -> Result<(), Diagnostic> {
        let value = self.frame.body.add_argument(block, argument.ty, argument.location);
        self.frame.define(argument.name, value, 1)
    }

    /// Takes the region of an isolated op of the kind `def`, as a body.
    pub(super) fn body(
        &mut self,
        def: &'static OpDef,
        arguments: &[RegionArgument<'a>],
    ) -> Result<Body, Diagnostic> {
        self.body_in(Frame::new(self.parser.cx), def, arguments)
    }

    pub(super) fn body_in(
        &mut self,
        frame: Frame<'a>,
        def: &'static OpDef,
        arguments: &[RegionArgument<'a>],
    ) -> Result<Body, Diagnostic> {
        let outer = std::mem::replace(&mut self.frame, frame);
        let read =
            self.fill_region(self.frame.body.root(), def, arguments).and_then(|()| self.read_deferred());
        let inner = std::mem::replace(&mut self.frame, outer);
        read?;
        inner.check_values_defined().map_err(|error| {
            let is_outside = inner.awaited.keys().any(|name| self.frame.values.contains_key(name));
            if is_outside {
                error.with_help(format!("a '{}' cannot use values from outside it", def.name))
            } else {
                error
            }
        })?;
        Ok(inner.body)
    }

    /// Takes a region of an op of the kind `def`, which is not isolated.
    pub(super) fn region(
        &mut self,
        def: &'static OpDef,
        arguments: &[RegionArgument<'a>],
    ) -> Result<Region, Diagnostic> {
        let (region, outer_values) = (self.frame.body.create_region(), self.frame.defined.len());
        let outer_blocks = std::mem::take(&mut self.frame.blocks);
        let was_nested = std::mem::replace(&mut self.frame.is_nested, true);
        self.fill_region(region, def, arguments)?;
        (self.frame.blocks, self.frame.is_nested) = (outer_blocks, was_nested);
        for name in self.frame.defined.drain(outer_values..) {
            self.frame.values.remove(name);
        }
        Ok(region)
    }

    fn fill_region(
        &mut self,
        region: Region,
        def: &'static OpDef,
        arguments: &[RegionArgument<'a>],
    ) -> Result<(), Diagnostic> {
        self.parser.reach_depth(self.parser.depth + 1)?;
        self.parser.expect("{")?;
        self.parser.depth += 1;
        let own_dialect = if def.has::<traits::DefaultDialect>() { def.dialect() } else { "" };
        let outer_dialect = std::mem::replace(&mut self.default_dialect, own_dialect);
        let starts_with_op = !self.parser.is_at("^") && !self.parser.is_at("}");
        let needs_block = def.has::<traits::NoTerminator>() && !self.parser.is_at("^");
        let mut block =
            (starts_with_op || needs_block || !arguments.is_empty()).then(|| self.append_block(region));
        for (&argument, entry) in arguments.iter().zip(block.into_iter().cycle()) {
            self.add_argument(entry, argument)?;
        }
        while !self.parser.eat("}") {
            match block {
                Some(block) if !self.parser.is_at("^") => self.op(block)?,
                _ => block = Some(self.block_header(region)?),
            }
        }
        self.default_dialect = outer_dialect;
        self.parser.depth -= 1;
        self.frame.check_blocks_defined()
    }

    fn block_header(&mut self, region: Region) -> Result<Block, Diagnostic> {
        let (location, name) = (self.parser.here(), self.parser.sigil_name(b'^', "a block such as `^name`")?);
        let block = match self.frame.blocks.entry(name) {
            Entry::Vacant(entry) => entry.insert((self.frame.body.create_block(), None)).0,
            Entry::Occupied(mut entry) => match entry.get_mut().1.take() {
                Some(_) => entry.get().0,
                None => {
                    return Err(Diagnostic::error(location, format!("the block `{name}` is defined twice")));
                }
            },
        };
        self.frame.body.link_block(block, region, None);
        if self.parser.eat("(") && !self.parser.eat(")") {
            loop {
                let mut argument = self.argument()?;
                argument.location = self.parser.trailing_location()?.unwrap_or(argument.location);
                self.add_argument(block, argument)?;
                if !self.parser.eat(",") {
                    break self.parser.expect(")")?;
                }
            }
        }
        self.parser.expect(":").map(|()| block)
    }
}
