//! Finds and parses the modules that a program imports: beside its file first, and then in the library.
//! The library itself imports no files.

use std::path::{Path, PathBuf};

use indexmap::IndexMap;
use petgraph::graphmap::DiGraphMap;
use ruff_python_ast::statement_visitor::{self, StatementVisitor};
use ruff_python_ast::{self as ast, Stmt};
use ruff_text_size::{Ranged, TextRange};
use rustc_hash::{FxHashMap, FxHashSet};
use terrace_pipeline::BadText;

use super::Resolver;
use super::deferred::{self, Place};
use super::doctests::Doctests;
use super::imports::is_type_checking;
use super::parse::{self, span_in};
use super::tree::Module;
use crate::error::{Error, ModuleId, Span};
use crate::library::{self, LibraryFile, Loading};

/// A parsed module.
pub(super) struct Source {
    pub module: ModuleId,
    pub statements: Vec<Stmt>,
    /// The library's functions, which are not among the statements.
    pub deferred: Vec<Place>,
    pub library: Option<&'static LibraryFile>,
    /// It has a syntax error, so nothing is known of its names.
    pub is_broken: bool,
}

struct Loader<'r> {
    resolver: &'r mut Resolver,
    library: FxHashMap<&'static str, ModuleId>,
    files: FxHashMap<String, ModuleId>,
    /// Where the submodules of each package are.
    folders: FxHashMap<ModuleId, PathBuf>,
    root: Option<PathBuf>,
    symbols: FxHashSet<String>,
    /// Each comes after those that it imports, unless they import it too.
    sources: Vec<Source>,
    runs: DiGraphMap<ModuleId, ()>,
}

/// As in CPython, that of the file that a link leads to. It stays relative, so that builds hold no absolute path.
fn script_folder(file: &Path) -> PathBuf {
    const MAX_LINKS: usize = 40;
    let folder = |file: &Path| file.parent().unwrap_or(Path::new("")).to_owned();
    let target = |link: &PathBuf| Some(folder(link).join(link.read_link().ok()?));
    folder(&std::iter::successors(Some(file.to_owned()), target).take(MAX_LINKS).last().unwrap_or_default())
}

impl Resolver {
    /// The module of the given file, and all the sources. Its own is the last.
    pub(super) fn load(&mut self, file_name: &str, text: &str) -> (ModuleId, Vec<Source>, Option<Doctests>) {
        let host = self.notes.hosting.as_ref().map(|hosting| (hosting.module.clone(), hosting.name.clone()));
        let root = host.is_none().then(|| script_folder(Path::new(file_name)));
        let (library, files, folders, sources, runs) = Default::default();
        let symbols = FxHashSet::from_iter(["builtins".to_owned()]);
        let mut loader = Loader { resolver: self, library, files, folders, root, symbols, sources, runs };
        let waits = |name| library::WHEN_SPELT.iter().any(|row| row.0 == name);
        let is_early = |file: &&LibraryFile| matches!(file.loading, Loading::Builtin | Loading::Always);
        for file in library::FILES.iter().filter(is_early).filter(|file| !waits(file.name)) {
            loader.library_module(file.name);
        }
        if let Some((text, _)) = &host {
            let module = loader.add_module("host", "<library>/host.py".to_owned(), text, true);
            loader.library.insert("host", module);
            loader.resolver.program.host = Some(module);
            loader.read(module, None);
        }
        let main = loader.add_module("main", file_name.to_owned(), text, false);
        let runs_tests = loader.resolver.notes.runs_tests;
        let stem = Path::new(file_name).file_stem().unwrap_or_default().to_string_lossy();
        let name = if runs_tests { &stem } else { "__main__" };
        loader.resolver.program.modules[main].import_name = host.map_or(name.to_owned(), |host| host.1);
        if runs_tests {
            loader.library_module("doctest");
        }
        loader.read(main, None);
        let doctests = loader.library.contains_key("doctest").then(|| loader.read_doctests()).flatten();
        let Loader { sources, runs, .. } = loader;
        let cycles = petgraph::algo::kosaraju_scc(&runs).into_iter().filter(|modules| modules.len() > 1);
        self.notes.cyclic = cycles.flatten().collect();
        (main, sources, doctests)
    }
}

impl Loader<'_> {
    fn add_module(&mut self, import_name: &str, file_name: String, text: &str, is_library: bool) -> ModuleId {
        let mut name = import_name.to_owned();
        while !self.symbols.insert(name.clone()) {
            name.push('$');
        }
        self.resolver.program.modules.push(Module {
            name,
            import_name: import_name.to_owned(),
            file_name,
            text: text.to_owned(),
            is_library,
            names: IndexMap::new(),
            submodules: IndexMap::new(),
            hidden: FxHashSet::default(),
            appended: Vec::new(),
            initializer: None,
        })
    }

    fn library_module(&mut self, name: &str) -> Option<ModuleId> {
        if let Some(&known) = self.library.get(name) {
            return Some(known);
        }
        let file = library::FILES.iter().find(|file| file.name == name)?;
        let module = self.add_module(name, format!("<library>/{name}.py"), &file.text(), true);
        if file.loading == Loading::Builtin {
            let definition = &mut self.resolver.program.modules[module];
            (definition.name, definition.import_name) = ("builtins".to_owned(), "builtins".to_owned());
        }
        self.library.insert(file.name, module);
        if let Loading::PartOf(whole) = file.loading {
            let (whole, modules) = (self.library_module(whole)?, &mut self.resolver.program.modules);
            modules[module].name = modules[whole].name.clone();
            modules[module].import_name = modules[whole].import_name.clone();
        }
        self.read(module, Some(file));
        Some(module)
    }

    /// Parses a module, and loads what it imports.
    fn read(&mut self, module: ModuleId, library: Option<&'static LibraryFile>) {
        let Module { text, is_library, .. } = &self.resolver.program.modules[module];
        let (deferred, parsed) = match is_library {
            true if text.is_empty() => (Vec::new(), Ok(Vec::new())),
            true => {
                let (functions, rest) = deferred::split(text);
                (functions, Ok(parse::parse_library(&rest)))
            }
            false => (Vec::new(), parse::parse_module(module, text)),
        };
        let is_broken = parsed.is_err();
        let mut statements =
            parsed.map_err(|error| self.resolver.notes.errors.push(error)).unwrap_or_default();
        if !self.resolver.program.is_library(module) {
            self.resolver.scope(module, 0).note_docstring(Span::empty(module, 0), &statements);
            super::spelt_out::spell_out(module, &mut self.resolver.program.modules[module], &mut statements);
            statements = self.resolver.move_inner_classes(module, statements);
        }
        let mut imports = Imports { found: Vec::new(), runs: true };
        imports.visit_body(&statements);
        for (statement, runs) in imports.found {
            self.load_import(module, statement, runs);
        }
        for (file, names) in library::WHEN_SPELT.into_iter().filter(|_| library.is_none()) {
            let text = &self.resolver.program.modules[module].text;
            if names.iter().any(|name| text.contains(name))
                || file == "_complex" && may_have_imaginary_literal(text)
            {
                self.library_module(file);
            }
        }
        self.sources.push(Source { module, statements, deferred, library, is_broken });
    }

    /// The doctests of the module that was read last, which stays the last.
    fn read_doctests(&mut self) -> Option<Doctests> {
        let main = self.sources.pop()?;
        let doctests = self.resolver.read_doctests(main.module, &main.statements);
        let mut imports = Imports { found: Vec::new(), runs: true };
        imports.visit_body(&doctests.statements);
        for (statement, _) in imports.found {
            let known = self.resolver.notes.errors.len();
            self.load_import(main.module, statement, true);
            self.resolver.notes.import_errors.extend(
                self.resolver
                    .notes
                    .errors
                    .drain(known..)
                    .map(|error| (span_in(main.module, statement.range()), error)),
            );
        }
        self.sources.push(main);
        Some(doctests)
    }

    fn load_import(&mut self, importer: ModuleId, statement: &Stmt, runs: bool) {
        let note = |this: &mut Self, range: TextRange, chain: Vec<ModuleId>| {
            chain.iter().filter(|_| runs).for_each(|&module| _ = this.runs.add_edge(importer, module, ()));
            this.resolver.notes.imported.insert(span_in(importer, range), chain);
        };
        match statement {
            Stmt::Import(import) => {
                for alias in &import.names {
                    if let Some(chain) = self.find(&alias.name, span_in(importer, alias.name.range)) {
                        note(self, alias.range, chain);
                    }
                }
            }
            Stmt::ImportFrom(import) if !super::imports::is_future(import) => {
                let span = span_in(importer, import.module.as_ref().map_or(import.range, |name| name.range));
                let name = self.absolute_name(import, span);
                let Some((chain, name)) = name.and_then(|name| Some((self.find(&name, span)?, name))) else {
                    return;
                };
                for alias in &import.names {
                    let path = format!("{name}.{}", alias.name);
                    if let Some(submodule) = self.child(chain.last().copied(), &path, span) {
                        note(self, alias.range, vec![submodule]);
                    }
                }
                note(self, import.range, chain);
            }
            _ => {}
        }
    }

    fn absolute_name(&mut self, import: &ast::StmtImportFrom, span: Span) -> Option<String> {
        let name = import.module.as_ref().map(|name| name.as_str());
        if import.level == 0 {
            return name.map(str::to_owned);
        }
        let mut parts: Vec<&str> =
            self.resolver.program.modules[span.module].import_name.split('.').collect();
        let climbed = import.level as usize - usize::from(self.folders.contains_key(&span.module));
        if climbed >= parts.len() {
            let error = Error::new(span, "this relative import goes beyond the outermost package");
            self.resolver.notes.errors.push(error.with_help("the file that is run is in no package"));
            return None;
        }
        parts.truncate(parts.len() - climbed);
        parts.extend(name);
        Some(parts.join("."))
    }

    /// The module of a dotted name, after its packages.
    fn find(&mut self, name: &str, span: Span) -> Option<Vec<ModuleId>> {
        let mut chain = Vec::new();
        for end in name.match_indices('.').map(|(end, _)| end).chain([name.len()]) {
            let Some(module) = self.child(chain.last().copied(), &name[..end], span) else {
                self.report_missing(&name[..end], span);
                return None;
            };
            chain.push(module);
        }
        Some(chain)
    }

    fn child(&mut self, parent: Option<ModuleId>, name: &str, span: Span) -> Option<ModuleId> {
        let (program, last) = (&self.resolver.program, name.rsplit('.').next().unwrap_or(name));
        let is_for_library = program.is_library(parent.unwrap_or(span.module)) || is_unshadowed(name);
        let folder = parent.map_or(self.root.as_ref(), |parent| self.folders.get(&parent));
        let path = folder.filter(|_| !is_for_library && last != "*").map(|folder| folder.join(last));
        let may_be_library = parent.is_none_or(|parent| program.is_library(parent))
            && (!name.starts_with('_') || program.is_library(span.module));
        let module = (path.as_ref().and_then(|path| self.file_module(name, path, span)))
            .or_else(|| may_be_library.then(|| self.library_module(name)).flatten())
            .or_else(|| self.bare_package(name, path?))?;
        if self.library.get("terrace") == Some(&module) {
            self.resolver.program.systems.get_or_insert(([module, self.library["_systems"]], span));
        }
        if self.library.get("typing") == Some(&module) && !self.resolver.program.is_library(span.module) {
            self.load_forwarded(span.module);
        }
        if let Some(parent) = parent {
            self.resolver.program.modules[parent].submodules.insert(last.to_owned(), module);
        }
        Some(module)
    }

    fn load_forwarded(&mut self, importer: ModuleId) {
        let text = &self.resolver.program.modules[importer].text;
        let is_spelt = |name: &str| text.contains(name) || text.contains("typing import *");
        let wanted: Vec<_> = library::FORWARDED.iter().filter(|(name, ..)| is_spelt(name)).collect();
        wanted.into_iter().for_each(|(_, module, _)| _ = self.library_module(module));
    }

    fn file_module(&mut self, name: &str, path: &Path, span: Span) -> Option<ModuleId> {
        if let Some(&known) = self.files.get(name) {
            return Some(known);
        }
        let candidates = [(path.join("__init__.py"), true), (path.with_extension("py"), false)];
        let (file, is_package) = candidates.into_iter().find(|(file, _)| file.is_file())?;
        let file_name = file.to_string_lossy().into_owned();
        let decoded = std::fs::read(&file).map(super::decode);
        let text = match &decoded {
            Ok(Ok(text) | Err(BadText { text, .. })) => text,
            Err(_) => "",
        };
        let module = self.add_module(name, file_name.clone(), text, false);
        self.files.insert(name.to_owned(), module);
        self.folders.extend(is_package.then(|| (module, path.to_owned())));
        let error = match decoded {
            Ok(Ok(_)) => {
                self.read(module, None);
                return Some(module);
            }
            Ok(Err(BadText { offset, message, help, .. })) => {
                Error::new(Span::empty(module, offset), message).with_help(help)
            }
            Err(problem) => Error::new(span, format!("cannot read {file_name}: {problem}")),
        };
        self.resolver.notes.errors.push(error);
        let (statements, deferred) = Default::default();
        self.sources.push(Source { module, statements, deferred, library: None, is_broken: true });
        Some(module)
    }

    /// A folder without an `__init__.py`.
    fn bare_package(&mut self, name: &str, path: PathBuf) -> Option<ModuleId> {
        path.is_dir().then_some(())?;
        let module = self.add_module(name, path.to_string_lossy().into_owned(), "", false);
        self.files.insert(name.to_owned(), module);
        self.folders.insert(module, path);
        self.read(module, None);
        Some(module)
    }

    fn report_missing(&mut self, name: &str, span: Span) {
        let host = self.resolver.program.host.map(|_| "host");
        let public = library::FILES.iter().map(|file| file.name).filter(|name| !name.starts_with('_'));
        let mut known: Vec<&str> = public.chain(host).collect();
        known.sort_unstable();
        let files = match host {
            Some(_) => "a script imports no files",
            None if is_unshadowed(name) => "CPython has its own, which no file can replace",
            None => "no such file is beside the program's",
        };
        let help = format!("{files}; the library has {}", known.join(", "));
        let error = Error::new(span, format!("cannot find the module `{name}`")).with_help(help);
        self.resolver.notes.errors.push(error.suggesting(name, known));
    }
}

fn is_unshadowed(name: &str) -> bool {
    library::is_listed(library::UNSHADOWED_MODULES, name)
}

fn may_have_imaginary_literal(text: &str) -> bool {
    let ends_a_number =
        |before: &str| before.trim_end_matches('.').ends_with(|each: char| each.is_ascii_digit());
    text.match_indices(['j', 'J']).any(|(at, _)| ends_a_number(&text[..at]))
}

/// The import statements of a module, at any depth, and whether each can run.
struct Imports<'a> {
    found: Vec<(&'a Stmt, bool)>,
    runs: bool,
}

impl<'a> StatementVisitor<'a> for Imports<'a> {
    fn visit_stmt(&mut self, statement: &'a Stmt) {
        match statement {
            Stmt::Import(_) | Stmt::ImportFrom(_) => self.found.push((statement, self.runs)),
            Stmt::If(choice) if is_type_checking(&choice.test) => {
                let runs = std::mem::replace(&mut self.runs, false);
                self.visit_body(&choice.body);
                self.runs = runs;
                choice.elif_else_clauses.iter().for_each(|clause| self.visit_body(&clause.body));
            }
            _ => statement_visitor::walk_stmt(self, statement),
        }
    }
}
