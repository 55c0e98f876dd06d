//! Binds the names that `import` statements bring in.

use ruff_python_ast::{self as ast, Stmt};

use super::Resolver;
use super::modules::Outline;
use super::parse::span_in;
use super::scope::Scope;
use super::tree::Binding;
use crate::error::{Error, ModuleId, Span};

const UNBOUND: &str = "is not bound by the host";

impl Resolver {
    pub(super) fn import_names(&mut self, outline: &Outline) {
        let module = outline.module;
        for (index, statement) in outline.statements.iter().enumerate() {
            match statement {
                Stmt::Import(import) => {
                    for alias in &import.names {
                        let found = self.find_module(alias.name.as_str(), span_in(module, alias.name.range));
                        self.bind_import(
                            module,
                            alias,
                            found.map_or(Binding::Refused, Binding::Module),
                            index,
                        );
                    }
                }
                Stmt::ImportFrom(import) => self.import_from(outline, import, index),
                _ => {}
            }
        }
    }

    fn import_from(&mut self, outline: &Outline, import: &ast::StmtImportFrom, index: usize) {
        let module = outline.module;
        let span = span_in(module, import.range);
        let source = match &import.module {
            Some(name) if import.level == 0 && name.as_str() == "__future__" => {
                return self.import_features(outline, import, index);
            }
            Some(name) if import.level == 0 => self.find_module(name.as_str(), span_in(module, name.range)),
            _ => {
                self.notes.errors.push(Error::unsupported(span, "relative imports are"));
                None
            }
        };
        for alias in &import.names {
            let span = span_in(module, alias.name.range);
            if alias.name.as_str() == "*" {
                self.notes
                    .errors
                    .push(Error::unsupported(span, "`import *` is").with_help("import each name"));
                continue;
            }
            let binding = source.map_or(Binding::Refused, |source| {
                self.scope(module, index).module_member(source, &alias.name, span)
            });
            self.bind_import(module, alias, binding, index);
        }
    }

    fn import_features(&mut self, outline: &Outline, import: &ast::StmtImportFrom, index: usize) {
        let is_first = outline.statements[..index].iter().enumerate().all(|(index, earlier)| match earlier {
            Stmt::Expr(docstring) => index == 0 && docstring.value.is_string_literal_expr(),
            Stmt::ImportFrom(import) => {
                import.module.as_ref().is_some_and(|name| name.as_str() == "__future__")
            }
            _ => false,
        });
        for alias in &import.names {
            let span = span_in(outline.module, alias.range);
            match alias.name.as_str() {
                _ if !is_first => {
                    self.notes
                        .errors
                        .push(Error::new(span, "`from __future__` imports must come first in the file"));
                }
                "annotations" => drop(self.notes.lazy_annotations.insert(outline.module)),
                "absolute_import" | "division" | "print_function" | "unicode_literals" => {}
                other => self
                    .notes
                    .errors
                    .push(Error::unsupported(span, format!("the future feature `{other}` is"))),
            }
        }
    }

    fn find_module(&mut self, name: &str, span: Span) -> Option<ModuleId> {
        let is_hidden = name.starts_with('_') && !self.program.is_library(span.module);
        let found = self.importable.get(name).copied().filter(|_| !is_hidden);
        if found.is_none() {
            let mut known: Vec<_> =
                self.importable.keys().filter(|name| !name.starts_with('_')).copied().collect();
            known.sort_unstable();
            let help =
                format!("importing other files is not supported yet; the library has {}", known.join(", "));
            let error = Error::new(span, format!("cannot find the module `{name}`")).with_help(help);
            self.notes.errors.push(error.suggesting(name, known));
        }
        found
    }

    fn bind_import(&mut self, module: ModuleId, alias: &ast::Alias, binding: Binding, index: usize) {
        let name = alias.asname.as_ref().unwrap_or(&alias.name);
        let first_part = name.as_str().split('.').next().unwrap_or_default();
        if self.program.modules[module].names.get(first_part) != Some(&binding) {
            self.bind(first_part, span_in(module, name.range), binding, index);
        }
    }
}

impl Scope<'_> {
    /// What `source.name` stands for.
    pub(super) fn module_member(&mut self, source: ModuleId, name: &str, span: Span) -> Binding {
        let module = &self.program.modules[source];
        let is_visible = |name: &str| !name.starts_with('_') || self.program.is_library(span.module);
        let found = match (module.name.as_str(), name) {
            ("typing", "List") => self.program.builtins.get("list"),
            _ => module.names.get(name).filter(|_| is_visible(name)),
        };
        if let Some(&binding) = found {
            return binding;
        }
        let error = if self.program.host == Some(source) {
            self.notes.unbound.insert(name.to_owned());
            if self.notes.hosting.as_ref().is_some_and(|hosting| hosting.is_lenient) {
                return Binding::Unavailable(UNBOUND);
            }
            Error::new(span, format!("`{name}` {UNBOUND}"))
        } else {
            Error::new(span, format!("`{}.{name}` is unknown or not supported yet", module.name))
        };
        let error =
            error.suggesting(name, module.names.keys().map(String::as_str).filter(|name| is_visible(name)));
        self.notes.errors.push(error);
        Binding::Refused
    }
}
