//! Reading a file: its aliases, regions and blocks.

use super::Parser;
use super::frame::{Frame, ValueName};
use crate::{
    Block, Body, Context, Diagnostic, Location, Module, OpDef, Region, SourceId, Type, builtin, traits,
};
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
    #[doc(hidden)]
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
#[doc(hidden)]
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

pub(super) struct Reader<'a> {
    pub(super) parser: Parser<'a>,
    pub(super) frame: Frame<'a>,
    /// The dialect of an op whose name has none.
    pub(super) default_dialect: &'static str,
    /// Whether the bodies of functions are left for later.
    pub(super) defers: bool,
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
