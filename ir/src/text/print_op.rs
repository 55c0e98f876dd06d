//! Writing ops, blocks and regions.

use super::Printer;
use super::names::{Counts, Name, Names};
use super::print_generic::declared_attrs;
use crate::define::Syntax;
use crate::{Block, Body, Location, Module, Op, OpDef, Region, Value, traits};
use rayon::prelude::*;
use smallvec::SmallVec;
use std::io::{self, Write};
use std::sync::Arc;

/// How much text is gathered before it is written out.
const CHUNK_BYTES: usize = 1 << 16;

/// How many of a module's ops are printed at once, in parallel.
const BATCH_OPS: usize = 128;

/// How a module is written.
#[derive(Clone, Copy, Default, Debug)]
#[non_exhaustive]
pub struct PrintOptions {
    /// Write every op in the generic form. Unlike custom syntax, it is safe on IR that does not verify.
    pub generic: bool,
    /// Write the locations of ops and arguments.
    pub locations: bool,
    /// In the generic form, write the ops of dialects that MLIR lacks so that its passes can follow symbols
    /// through them. It does not look into such an op's properties, so they become attributes; and it takes
    /// one with a single region for a possible symbol table, so that gets a second, empty region.
    #[doc(hidden)]
    pub for_mlir: bool,
}

/// Writes more text at the end of an op.
pub(crate) type Suffix<'a> = &'a (dyn Fn(Op, &mut OpPrinter) + Sync);

pub(crate) fn print_module(module: &Module, options: PrintOptions, suffix: Option<Suffix>) -> String {
    print(module, options, suffix, None)
}

pub(crate) fn write_module(module: &Module, options: PrintOptions, output: &mut dyn Write) -> io::Result<()> {
    let mut outcome = Ok(());
    let mut write = |text: &str| {
        if outcome.is_ok() {
            outcome = output.write_all(text.as_bytes());
        }
    };
    let rest = print(module, options, None, Some(&mut write));
    write(&rest);
    outcome
}

/// Returns the text that has not gone to `sink`.
fn print<'a>(
    module: &'a Module,
    options: PrintOptions,
    suffix: Option<Suffix<'a>>,
    sink: Option<&'a mut dyn FnMut(&str)>,
) -> String {
    let (op, outer) = module.op();
    let names = Arc::new(Names::new(outer, Counts::default()));
    let mut printer = OpPrinter {
        printer: Printer::new(outer),
        body: outer,
        names,
        options,
        indent: 0,
        default_dialect: "builtin",
        suffix,
        sink,
    };
    printer.op(op);
    for resources in &module.resources {
        printer.text("\n").text(resources).text("\n");
    }
    printer.printer.finish()
}

/// Writes the rest of an op after its name. It dereferences to the [`Printer`] for tokens, types and attributes.
pub struct OpPrinter<'a> {
    printer: Printer<'a>,
    pub(super) body: &'a Body,
    names: Arc<Names>,
    pub(super) options: PrintOptions,
    indent: usize,
    default_dialect: &'static str,
    suffix: Option<Suffix<'a>>,
    sink: Option<&'a mut dyn FnMut(&str)>,
}

impl<'a> std::ops::Deref for OpPrinter<'a> {
    type Target = Printer<'a>;

    fn deref(&self) -> &Printer<'a> {
        &self.printer
    }
}

impl std::ops::DerefMut for OpPrinter<'_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.printer
    }
}

impl<'a> OpPrinter<'a> {
    /// The body that the op is in.
    pub fn body(&self) -> &'a Body {
        self.body
    }

    /// Writes a value's name.
    #[inline]
    pub fn value(&mut self, value: Value) -> &mut Self {
        match self.names.values[value.index()] {
            Name::Value(number) => self.text("%").integer(number),
            Name::Argument(number) => self.text("%arg").integer(number),
            Name::Missing => self.text("%<erased>"),
        };
        self
    }

    /// Writes values' names, with commas between them.
    pub fn values(&mut self, values: impl IntoIterator<Item = Value>) -> &mut Self {
        for (index, value) in values.into_iter().enumerate() {
            self.text(if index > 0 { ", " } else { "" });
            self.value(value);
        }
        self
    }

    pub(super) fn block_name(&mut self, block: Block) {
        let number = self.names.blocks[block.index()];
        self.text("^bb").integer(number);
    }

    /// Writes the name of the argument at `index` of the isolated op `op`.
    pub fn body_argument(&mut self, index: usize) -> &mut Self {
        let number = self.names.totals.arguments + index as u32;
        self.text("%arg").integer(number);
        self
    }

    /// Writes ` loc(...)`, if locations were asked for.
    pub fn trailing_location(&mut self, location: Location) {
        if self.options.locations {
            self.text(" ").location(location);
        }
    }

    /// Writes the attributes of `op`, if it has any but the declared ones for whose name `is_shown` holds.
    /// With `keyword`, `attributes` comes before them.
    pub fn attr_dict(&mut self, op: Op, keyword: bool, is_shown: impl Fn(&str) -> bool) {
        let body = self.body;
        let mut entries: SmallVec<[_; 4]> =
            declared_attrs(op, body).filter(|(name, _)| !is_shown(name)).collect();
        entries.extend(op.discardable_attrs(body).iter().map(|&(name, value)| (name.text(body), value)));
        if !entries.is_empty() {
            entries.sort_by_key(|entry| entry.0);
            self.text(if keyword { " attributes " } else { " " }).dictionary(entries);
        }
    }

    /// Writes the region of `op` at `index`. Unless `name_arguments` is set, the syntax has named the entry
    /// block's arguments already.
    pub fn region(&mut self, op: Op, index: usize, name_arguments: bool) {
        self.region_without(op, index, name_arguments, |_, _| false);
    }

    /// As [`OpPrinter::region`], but leaves out the ops for which `is_implied` holds.
    pub fn region_without(
        &mut self,
        op: Op,
        index: usize,
        name_arguments: bool,
        is_implied: fn(Op, &Body) -> bool,
    ) {
        let (outer, def) = (self.body, op.def(self.body));
        let own_dialect = if def.has::<traits::DefaultDialect>() { def.dialect() } else { "" };
        let outer_dialect = std::mem::replace(&mut self.default_dialect, own_dialect);
        match op.body(outer) {
            Some(body) => {
                let names = Arc::new(Names::new(body, self.names.totals));
                let outer_names = std::mem::replace(&mut self.names, names);
                self.body = body;
                self.blocks(body.root(), def, name_arguments, is_implied);
                (self.body, self.names) = (outer, outer_names);
            }
            None => match op.regions(outer).get(index) {
                Some(&region) => self.blocks(region, def, name_arguments, is_implied),
                None => _ = self.text("{<detached>}"),
            },
        }
        self.default_dialect = outer_dialect;
    }

    fn blocks(
        &mut self,
        region: Region,
        def: &OpDef,
        name_arguments: bool,
        is_implied: fn(Op, &Body) -> bool,
    ) {
        let body = self.body;
        self.text("{\n");
        for (index, block) in region.blocks(body).enumerate() {
            let is_implicit = def.has::<traits::NoTerminator>() && !self.options.generic;
            let is_empty = block.first_op(body).is_none() && !is_implicit;
            if index > 0 || (name_arguments && (is_empty || !block.arguments(body).is_empty())) {
                self.block_header(block);
            }
            self.indent += 1;
            let ops = block.ops(body).filter(|&op| !is_implied(op, body));
            match def.has::<traits::SymbolTable>() {
                true => ops.collect::<Vec<_>>().chunks(BATCH_OPS).for_each(|batch| self.in_parallel(batch)),
                false => ops.for_each(|op| self.op(op)),
            }
            self.indent -= 1;
        }
        self.start_line();
        self.text("}");
    }

    fn in_parallel(&mut self, ops: &[Op]) {
        if let [only] = *ops {
            return self.op(only);
        }
        let &mut OpPrinter { body, ref names, options, indent, default_dialect, suffix, .. } = self;
        let print = |&op: &Op| {
            let (printer, names) = (Printer::new(body), names.clone());
            let mut printer =
                OpPrinter { printer, body, names, options, indent, default_dialect, suffix, sink: None };
            printer.op(op);
            printer.printer.finish()
        };
        for text in ops.par_iter().map(print).collect::<Vec<_>>() {
            self.text(&text);
            self.flush();
        }
    }

    /// Only call this at the end of a line, as a syntax may look back at its own.
    #[inline]
    fn flush(&mut self) {
        if let Some(sink) = self.sink.as_mut().filter(|_| self.printer.out.len() >= CHUNK_BYTES) {
            sink(&self.printer.out);
            self.printer.out.clear();
        }
    }

    fn start_line(&mut self) {
        for _ in 0..self.indent {
            self.printer.text("  ");
        }
    }

    fn block_header(&mut self, block: Block) {
        let (body, arguments) = (self.body, block.arguments(self.body));
        self.start_line();
        self.block_name(block);
        for (index, &argument) in arguments.iter().enumerate() {
            self.text(if index == 0 { "(" } else { ", " });
            self.value(argument).text(": ").ty(argument.ty(body));
            self.trailing_location(argument.location(body));
        }
        self.text(if arguments.is_empty() { ":\n" } else { "):\n" });
    }

    fn op(&mut self, op: Op) {
        let (body, def) = (self.body, op.def(self.body));
        self.start_line();
        if op.results(body).len() > 0 {
            self.values(op.results(body)).text(" = ");
        }
        let is_plain = !self.options.generic && op.undeclared_properties(body).is_none();
        match def.syntax {
            Syntax::Format(elements) if is_plain && self.can_format(op, elements) => {
                self.custom_name(def).format(op, elements)
            }
            Syntax::Custom(_, print) if is_plain => print(op, self.custom_name(def)),
            _ => self.generic(op),
        }
        self.trailing_location(op.location(body));
        if let Some(suffix) = self.suffix {
            suffix(op, self);
        }
        self.text("\n");
        self.flush();
    }

    fn custom_name(&mut self, def: &OpDef) -> &mut Self {
        let short = def.name.strip_prefix(self.default_dialect).and_then(|rest| rest.strip_prefix('.'));
        self.text(short.filter(|short| !short.contains('.')).unwrap_or(def.name));
        self
    }
}
