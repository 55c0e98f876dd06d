//! Reading one op: its result names, then its generic form or its custom syntax.

use super::deferred::Deferred;
use super::frame::ValueName;
use super::reader::Reader;
use super::{Parser, RegionArgument};
use crate::define::Syntax;
use crate::verify::{check_shape, counted};
use crate::{Attr, Block, Body, Diagnostic, Few, Ident, Location, OpDef, OpState, Type, Value, traits};
use smallvec::SmallVec;

/// Reads the rest of an op after its name. It dereferences to the [`Parser`] for tokens, types and attributes.
pub struct OpParser<'r, 'a> {
    pub(super) reader: &'r mut Reader<'a>,
    pub(super) state: OpState,
    /// The place of the op's name.
    pub(super) location: Location,
    deferred: Option<Deferred<'a>>,
}

impl<'a> std::ops::Deref for OpParser<'_, 'a> {
    type Target = Parser<'a>;

    fn deref(&self) -> &Parser<'a> {
        &self.reader.parser
    }
}

impl std::ops::DerefMut for OpParser<'_, '_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.reader.parser
    }
}

impl<'a> Reader<'a> {
    pub(super) fn op(&mut self, block: Block) -> Result<(), Diagnostic> {
        let names = self.result_names()?;
        let start = self.parser.at;
        let is_generic = self.parser.peek() == Some(b'"');
        let state = if is_generic { self.generic_name()? } else { OpState::new(self.custom_name()?) };
        let (def, location) = (state.def, self.parser.since(start));
        let mut parser = OpParser { reader: self, state, location, deferred: None };
        match def.syntax {
            _ if is_generic => parser.generic()?,
            Syntax::Format(elements) => parser.format(elements)?,
            Syntax::Custom(parse, _) => parse(&mut parser)?,
            Syntax::Generic => {
                let error = Diagnostic::error(location, format!("'{}' has no custom syntax", def.name));
                return Err(error.with_help(format!("write it as \"{}\"(...) : (...) -> (...)", def.name)));
            }
        }
        let OpParser { state, deferred, .. } = parser;
        let given_location = self.parser.trailing_location()?;
        let body = &mut self.frame.body;
        let op = body.create_op(state, location, block, None);
        check_shape(op, body)?;
        let (named, count) =
            (names.iter().map(|&(_, count)| count as usize).sum::<usize>(), op.results(body).len());
        if named != count && named != 0 {
            return Err(op.error(body, format!("has {}, but {named} are named", counted(count, "result"))));
        }
        if let Some(location) = given_location {
            body.set_location(op, location);
        }
        if let Some(deferred) = deferred {
            self.frame.deferred.push((op, deferred));
        }
        let mut index = 0;
        for (name, count) in names {
            self.frame.define(name, op.result(&self.frame.body, index), count)?;
            index += count as usize;
        }
        Ok(())
    }

    fn result_names(&mut self) -> Result<SmallVec<[(ValueName<'a>, u32); 2]>, Diagnostic> {
        let mut names = SmallVec::new();
        while self.parser.peek() == Some(b'%') {
            let name = self.value_name()?;
            let count = if self.parser.eat(":") { self.parser.integer()? } else { 1 };
            if count == 0 || name.index != 0 {
                return Err(Diagnostic::error(
                    name.location,
                    "results are named as `%name` or `%name:count`",
                ));
            }
            names.push((name, count));
            if !self.parser.eat(",") {
                return self.parser.expect("=").map(|()| names);
            }
        }
        if names.is_empty() { Ok(names) } else { Err(self.parser.expected("a value such as `%name`")) }
    }

    fn custom_name(&mut self) -> Result<&'static OpDef, Diagnostic> {
        let (cx, start) = (self.parser.cx, self.parser.at);
        let name = self.parser.peek_word().ok_or_else(|| self.parser.expected("an op"))?;
        self.parser.advance(name.len());
        let in_dialect = |dialect: &str| cx.op_def(&format!("{dialect}.{name}"));
        let def =
            cx.op_def(name).or_else(|| in_dialect(self.default_dialect)).or_else(|| in_dialect("builtin"));
        def.ok_or_else(|| {
            let help = "an op that no dialect here declares can be read in its generic form";
            self.unknown_op(name, self.parser.since(start), help)
        })
    }

    fn generic_name(&mut self) -> Result<OpState, Diagnostic> {
        let (cx, start) = (self.parser.cx, self.parser.at);
        let bytes = self.parser.string_bytes()?;
        let name = String::from_utf8_lossy(&bytes);
        let dialect = name.split_once('.').and_then(|(dialect, _)| cx.dialect(dialect));
        let is_open = dialect.map_or(self.parser.options.allow_unregistered, |dialect| dialect.is_upstream);
        match cx.op_def(&name) {
            Some(def) => Ok(OpState::new(def)),
            None if is_open && !name.is_empty() => Ok(OpState::unregistered(cx, &name)),
            None => {
                let help = match dialect {
                    Some(_) => "`terrace list ops` shows the ops of each dialect",
                    None => "pass --allow-unregistered-dialect to keep the ops of unknown dialects",
                };
                Err(self.unknown_op(&name, self.parser.since(start), help))
            }
        }
    }

    fn unknown_op(&self, name: &str, location: Location, help: &str) -> Diagnostic {
        let known = self.parser.cx.dialects().iter().flat_map(|dialect| dialect.ops).map(|def| def.name);
        let error = Diagnostic::error(location, format!("unknown op '{}'", name.escape_debug()));
        error.with_help(help).suggesting(name, known)
    }
}

impl<'a> OpParser<'_, 'a> {
    /// The op being read, to which a custom syntax adds operands, results and successors in declared order.
    pub fn state(&mut self) -> &mut OpState {
        &mut self.state
    }

    /// An error at the op's name.
    pub fn error(&self, message: impl std::fmt::Display) -> Diagnostic {
        Diagnostic::error(self.location, format!("'{}' op {message}", self.state.def.name))
    }

    /// Takes a value's name. Its type is not checked here.
    pub fn operand(&mut self) -> Result<Value, Diagnostic> {
        let name = self.reader.value_name()?;
        self.reader.frame.resolve(name, None)
    }

    /// Takes any number of values' names, with commas between them.
    pub fn operands(&mut self) -> Result<Few<Value>, Diagnostic> {
        let names = self.value_names()?;
        names.into_iter().map(|name| self.reader.frame.resolve(name, None)).collect()
    }

    /// An error unless the `operands` that are defined so far have the `types` that the text gives them.
    pub fn check_types(&self, operands: &[Value], types: &[Type]) -> Result<(), Diagnostic> {
        let body = &self.reader.frame.body;
        let agrees = |(value, ty): (&Value, &Type)| value.is_erased(body) || value.ty(body) == *ty;
        match operands.len() == types.len() && operands.iter().zip(types).all(agrees) {
            true => Ok(()),
            false => Err(self.error("has operands that do not have the types written for them")),
        }
    }

    pub(super) fn value_names(&mut self) -> Result<SmallVec<[ValueName<'a>; 4]>, Diagnostic> {
        let mut names = SmallVec::new();
        let mut more = self.peek() == Some(b'%');
        while more {
            names.push(self.reader.value_name()?);
            let before_comma = (self.at, self.last_end);
            more = self.eat(",") && self.peek() == Some(b'%');
            if !more {
                (self.at, self.last_end) = before_comma;
            }
        }
        Ok(names)
    }

    /// Takes `%name: type`, for [`OpParser::region`].
    pub fn argument(&mut self) -> Result<RegionArgument<'a>, Diagnostic> {
        self.reader.argument()
    }

    /// Takes `%name`, for an argument of [`OpParser::region`] whose type is written elsewhere.
    pub fn untyped_argument(&mut self, ty: Type) -> Result<RegionArgument<'a>, Diagnostic> {
        let name = self.reader.value_name()?;
        Ok(RegionArgument { name, ty, location: name.location })
    }

    /// Takes the `loc(...)` that may follow `argument`.
    pub fn argument_location(&mut self, argument: &mut RegionArgument) -> Result<(), Diagnostic> {
        argument.location = self.trailing_location()?.unwrap_or(argument.location);
        Ok(())
    }

    /// Takes the op's next region, whose entry block has `arguments`.
    pub fn region(&mut self, arguments: &[RegionArgument<'a>]) -> Result<(), Diagnostic> {
        let def = self.state.def;
        if def.has::<traits::IsolatedFromAbove>() && self.state.extra().body.is_none() {
            if self.reader.defers && def.has::<traits::FunctionLike>() {
                self.deferred = self.reader.defer(def, arguments);
            }
            let body = if self.deferred.is_some() {
                Body::new(self.cx)
            } else {
                self.reader.body(def, arguments)?
            };
            self.state.body(body);
        } else {
            self.state.region(self.reader.region(def, arguments)?);
        }
        Ok(())
    }

    /// Ends the region that was just taken with an op of the kind `def`, unless it has its terminator.
    pub fn imply_terminator(&mut self, def: &'static OpDef) {
        let Some(&region) = self.state.extra().regions.last() else { return };
        let last_block = region.blocks(&self.reader.frame.body).last();
        let block = last_block.unwrap_or_else(|| self.reader.append_block(region));
        let body = &mut self.reader.frame.body;
        if !block.last_op(body).is_some_and(|last| last.has::<traits::Terminator>(body)) {
            body.create_op(OpState::new(def), self.location, block, None);
        }
    }

    pub(super) fn block(&mut self) -> Result<Block, Diagnostic> {
        let (start, name) = (self.at, self.sigil_name(b'^', "a block such as `^name`")?);
        let location = self.since(start);
        Ok(self.reader.frame.block(name, location))
    }

    /// Sets the declared attribute called `name`.
    #[track_caller]
    pub fn set_attr(&mut self, name: &str, value: Option<Attr>) {
        let index = self.state.def.attr_index(name).expect("the op declares no such attribute");
        self.state.slots[index] = value;
    }

    /// Takes `{name = value}` if it is there; with `keyword`, `attributes {name = value}`.
    #[inline]
    pub fn attr_dict(&mut self, keyword: bool) -> Result<(), Diagnostic> {
        if if keyword { self.eat("attributes") } else { self.is_at("{") && !self.is_at("{-#") } {
            let entries = self.dictionary()?;
            self.state.extra().attributes = self.store_declared(entries);
        }
        Ok(())
    }

    /// Stores those of `entries` that the op declares, and returns a dictionary of the rest.
    pub(super) fn store_declared(&mut self, mut entries: Vec<(Ident, Attr)>) -> Option<Attr> {
        let (cx, def) = (self.cx, self.state.def);
        entries.retain(|&(name, value)| {
            let index = def.attr_index(name.text(cx));
            index
                .map(|index| self.state.slots[index] = (def.attrs[index].normalize)(Some(value), cx))
                .is_none()
        });
        (!entries.is_empty()).then(|| Attr::dictionary(cx, entries))
    }

    pub(super) fn resolve_all(
        &mut self,
        names: &[ValueName<'a>],
        types: &[Type],
    ) -> Result<SmallVec<[Value; 4]>, Diagnostic> {
        if names.len() != types.len() {
            let (values, types) = (counted(names.len(), "value"), counted(types.len(), "type"));
            return Err(Diagnostic::error(self.location, format!("this op lists {values}, but {types}")));
        }
        names.iter().zip(types).map(|(&name, &ty)| self.reader.frame.resolve(name, Some(ty))).collect()
    }
}
