//! MLIR's attributes for DWARF's files, functions and lines, as aliases to put before a module's text.

use std::collections::HashMap;
use std::fmt::{self, Display, Write};

use terrace_ir::{Attr, Context, Position};

/// The file of code that has none.
const NO_FILE: &str = "<generated>";

#[derive(Clone, Copy)]
pub(super) struct Alias(usize);

impl Display for Alias {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#debug{}", self.0)
    }
}

/// A function's entry, and the file that it is in.
#[derive(Clone, Copy)]
pub(super) struct Scope<'a> {
    alias: Alias,
    file: &'a str,
}

pub(super) struct Table<'a> {
    cx: &'a Context,
    text: String,
    aliases: HashMap<String, Alias>,
    unit: Alias,
    is_optimized: bool,
    /// By their names and files.
    inlined: HashMap<(&'a str, &'a str), Scope<'a>>,
}

impl<'a> Table<'a> {
    pub(super) fn new(cx: &'a Context, main_file: Option<&'a str>, is_optimized: bool) -> Self {
        let (text, aliases, inlined) = Default::default();
        let mut table = Table { cx, text, aliases, unit: Alias(0), is_optimized, inlined };
        let file = table.file(main_file.unwrap_or(NO_FILE));
        // It claims to be C, which every debugger knows, and in which a name may have dots.
        table.unit = table.define(format!(
            "#llvm.di_compile_unit<id = {}, sourceLanguage = DW_LANG_C, file = {file}, producer = \"Terrace {}\", \
             isOptimized = {is_optimized}, emissionKind = Full, nameTableKind = None>",
            table.fresh_id(),
            env!("CARGO_PKG_VERSION"),
        ));
        table
    }

    pub(super) fn into_text(self) -> String {
        self.text
    }

    /// A new function; without a place, at line 0.
    pub(super) fn function(&mut self, name: &str, place: Option<Position<'a>>) -> Scope<'a> {
        let (file, line) = place.map_or((NO_FILE, 0), |place| (place.file, place.line));
        let (unit, name, entry) = (self.unit, self.quoted(name), self.file(file));
        let flags = if self.is_optimized { "Definition|Optimized" } else { "Definition" };
        // It has no linkage name, which gdb would show in place of the name.
        let alias = self.define(format!(
            "#llvm.di_subprogram<id = {}, compileUnit = {unit}, scope = {entry}, name = {name}, file = {entry}, \
             line = {line}, scopeLine = {line}, subprogramFlags = \"{flags}\", \
             type = #llvm.di_subroutine_type<callingConvention = DW_CC_normal>>",
            self.fresh_id()
        ));
        Scope { alias, file }
    }

    /// A place in a function; without one, line 0, which stands for none.
    pub(super) fn location(&mut self, scope: Scope, place: Option<Position>) -> Alias {
        let (file, line, column) = place.map_or((scope.file, 0, 0), |at| (at.file, at.line, at.column));
        let mut within = scope.alias;
        if file != scope.file {
            let file = self.file(file);
            within = self.define(format!(
                "#llvm.di_lexical_block_file<scope = {within}, file = {file}, discriminator = 0>"
            ));
        }
        self.define(format!("loc(fused<{within}>[{}:{line}:{column}])", self.quoted(file)))
    }

    /// A place in the function `name`, which was inlined at `call`.
    pub(super) fn inlined(&mut self, name: &'a str, place: Position<'a>, call: Alias) -> Alias {
        let known = self.inlined.get(&(name, place.file)).copied();
        // Where it was defined is no longer known.
        let mut definition = place;
        definition.line = 0;
        let scope = known.unwrap_or_else(|| self.function(name, Some(definition)));
        self.inlined.insert((name, place.file), scope);
        let callee = self.location(scope, Some(place));
        self.define(format!("loc(callsite({callee} at {call}))"))
    }

    fn file(&mut self, name: &str) -> Alias {
        // The folder's own name would make the output depend on where it was built.
        self.define(format!("#llvm.di_file<{} in \".\">", self.quoted(name)))
    }

    /// Counts down, to keep clear of the numbers in the module's own attributes.
    fn fresh_id(&self) -> String {
        format!("distinct[{}]<>", u64::MAX / 2 - self.aliases.len() as u64)
    }

    fn define(&mut self, value: String) -> Alias {
        let next = Alias(self.aliases.len());
        *self.aliases.entry(value).or_insert_with_key(|value| {
            _ = writeln!(self.text, "{next} = {value}");
            next
        })
    }

    fn quoted(&self, text: &str) -> String {
        Attr::string(self.cx, text).display(self.cx)
    }
}
