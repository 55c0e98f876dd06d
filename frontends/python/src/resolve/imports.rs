//! `import` statements: the names that they bind, and what they do when they run.

use ruff_python_ast::{self as ast, Expr, Stmt};
use ruff_text_size::Ranged;

use super::names::{Outline, Pending, Unsettled};
use super::parse::span_in;
use super::scope::{Meaning, Scope};
use super::syntax::{items, last_name, simple_assignment, string_literal};
use super::tree::{Binding, ExprKind, Statement, StatementKind};
use super::{Notes, Resolver};
use crate::error::{Error, ModuleId, Span};

const UNBOUND: &str = "is not bound by the host";

/// One name that an import binds.
struct Imported {
    name: String,
    span: Span,
    origin: Origin,
}

enum Origin {
    Module(ModuleId),
    /// A member of a module, and the submodule of that name if there is one.
    Member(ModuleId, String, Option<ModuleId>),
    Missing,
}

pub(super) fn is_future(import: &ast::StmtImportFrom) -> bool {
    import.level == 0 && import.module.as_ref().is_some_and(|name| name.as_str() == "__future__")
}

/// Whether a condition is `TYPE_CHECKING`. This is asked before any name has a meaning.
pub(super) fn is_type_checking(condition: &Expr) -> bool {
    last_name(condition) == Some("TYPE_CHECKING")
        && condition.as_attribute_expr().is_none_or(|attribute| attribute.value.is_name_expr())
}

impl Notes {
    fn chain(&self, module: ModuleId, node: &impl Ranged) -> &[ModuleId] {
        self.imported.get(&span_in(module, node.range())).map_or(&[], Vec::as_slice)
    }

    fn imported_names(&self, module: ModuleId, statement: &Stmt) -> Vec<Imported> {
        let bound = |alias: &ast::Alias, origin| {
            let name = alias.asname.as_ref().unwrap_or(&alias.name);
            let first_part = name.as_str().split('.').next().unwrap_or_default();
            Imported { name: first_part.to_owned(), span: span_in(module, alias.name.range), origin }
        };
        match statement {
            Stmt::Import(import) => Vec::from_iter(import.names.iter().map(|alias| {
                let chain = self.chain(module, alias);
                let found = if alias.asname.is_some() { chain.last() } else { chain.first() };
                bound(alias, found.map_or(Origin::Missing, |&found| Origin::Module(found)))
            })),
            Stmt::ImportFrom(import) if !is_future(import) => {
                let source = self.chain(module, import).last().copied();
                let member = |name: &str, submodule| {
                    source
                        .map_or(Origin::Missing, |source| Origin::Member(source, name.to_owned(), submodule))
                };
                if let [star] = &import.names[..]
                    && star.name.as_str() == "*"
                {
                    let span = span_in(module, star.range);
                    let names = self.starred.get(&span).into_iter().flatten();
                    return names
                        .map(|name| Imported { name: name.clone(), span, origin: member(name, None) })
                        .collect();
                }
                let submodule = |alias| self.chain(module, alias).first().copied();
                import.names.iter().map(|alias| bound(alias, member(&alias.name, submodule(alias)))).collect()
            }
            _ => Vec::new(),
        }
    }
}

impl Resolver {
    pub(super) fn declare_imports(&mut self, outline: &Outline, all: &[Outline], unsettled: &mut Unsettled) {
        let module = outline.module;
        for &statement in &outline.assignments.imports {
            let index = outline.statements.partition_point(|outer| outer.end() <= statement.start());
            let outer = &outline.statements[index];
            match statement {
                Stmt::ImportFrom(import) if is_future(import) => self.import_features(outline, import, index),
                Stmt::ImportFrom(import) if import.names[0].name.as_str() == "*" => {
                    let source = self.notes.chain(module, import).last();
                    let source = source.and_then(|&source| all.iter().find(|each| each.module == source));
                    let names = source.map(|source| self.public_names(source, unsettled)).unwrap_or_default();
                    self.notes.starred.insert(span_in(module, import.names[0].range), names);
                }
                _ => {}
            }
            let never_runs = outer.as_if_stmt().is_some_and(|choice| {
                is_type_checking(&choice.test)
                    && choice.body.last().is_some_and(|last| statement.end() <= last.end())
            });
            for Imported { name, span, origin } in self.notes.imported_names(module, statement) {
                let key = (module, name.clone());
                // As in a stub, `import name as name` hands the name on.
                let is_handed_on = statement.as_import_from_stmt().is_some_and(|import| {
                    import.names.iter().any(|alias| alias.name.as_str() == name && alias.asname.is_some())
                });
                if self.program.is_library(module) && !is_handed_on {
                    self.program.modules[module].hidden.insert(name.clone());
                }
                if std::ptr::eq(outer, statement) {
                    self.notes.bound_by.entry(key.clone()).or_insert(index);
                } else if !never_runs {
                    self.notes.marker(&self.program, key.clone(), span);
                }
                match origin {
                    Origin::Module(found) => self.bind(&name, span, Binding::Module(found)),
                    Origin::Member(source, member, _) => {
                        unsettled.entry(key).or_default().push((Pending::Member(source, member), span))
                    }
                    Origin::Missing => self.bind(&name, span, Binding::Refused),
                }
            }
        }
    }

    /// What `import *` takes: the names in `__all__`, or else all that do not start with an underscore.
    fn public_names(&self, source: &Outline, unsettled: &Unsettled) -> Vec<String> {
        let listed =
            source.statements.iter().filter_map(simple_assignment).find(|(name, ..)| *name == "__all__");
        if let Some(names) = listed.and_then(|(_, value, _)| items(value)) {
            return names.iter().filter_map(string_literal).map(str::to_owned).collect();
        }
        let pending = unsettled.keys().filter(|(module, _)| *module == source.module).map(|(_, name)| name);
        let names = self.program.modules[source.module].names.keys().chain(pending);
        let module = &self.program.modules[source.module];
        names.filter(|name| !name.starts_with(['_', '*']) && module.offers(name)).cloned().collect()
    }

    fn import_features(&mut self, outline: &Outline, import: &ast::StmtImportFrom, index: usize) {
        let is_first =
            outline.statements[..=index].iter().enumerate().all(|(index, earlier)| match earlier {
                Stmt::Expr(docstring) => index == 0 && docstring.value.is_string_literal_expr(),
                Stmt::ImportFrom(import) => is_future(import),
                _ => false,
            });
        for alias in &import.names {
            let span = span_in(outline.module, alias.range);
            match alias.name.as_str() {
                _ if !is_first => self.notes.errors.push(late_future(span)),
                "annotations" => drop(self.notes.lazy_annotations.insert(outline.module)),
                "absolute_import" | "division" | "print_function" | "unicode_literals" => {}
                other => self
                    .notes
                    .errors
                    .push(Error::unsupported(span, format!("the future feature `{other}` is"))),
            }
        }
    }
}

fn late_future(span: Span) -> Error {
    Error::new(span, "`from __future__` imports must come first in the file")
}

impl Scope<'_> {
    /// What `source.name` stands for.
    pub(super) fn module_member(&mut self, source: ModuleId, name: &str, span: Span) -> Binding {
        let module = &self.program.modules[source];
        let is_visible = |name: &str| module.offers(name) || self.program.is_library(span.module);
        let submodule = module.submodules.get(name).map(|&submodule| Binding::Module(submodule));
        let found = module.names.get(name).filter(|_| is_visible(name)).copied().or(submodule);
        if let Some(binding) = found.or(module.names.get("*").copied()) {
            return binding;
        }
        let error = if self.program.host == Some(source) {
            self.notes.unbound.insert(name.to_owned());
            if self.notes.hosting.as_ref().is_some_and(|hosting| hosting.is_lenient) {
                return Binding::Unavailable(UNBOUND);
            }
            Error::new(span, format!("`{name}` {UNBOUND}"))
        } else if module.is_library {
            Error::new(span, format!("`{}.{name}` is unknown or not supported yet", module.import_name))
        } else {
            Error::new(span, format!("the module `{}` has no `{name}`", module.import_name))
        };
        let error =
            error.suggesting(name, module.names.keys().map(String::as_str).filter(|name| is_visible(name)));
        self.notes.errors.push(error);
        Binding::Refused
    }

    /// Gives the current function the names that one of its imports binds.
    pub(super) fn declare_local_imports(&mut self, statement: &Stmt) {
        match statement {
            Stmt::ImportFrom(import) if is_future(import) => self.report(late_future(self.span(import))),
            Stmt::ImportFrom(import) if import.names[0].name.as_str() == "*" => {
                self.report(Error::new(self.span(import), "syntax error: `import *` inside a function"))
            }
            _ => {}
        }
        for Imported { name, span, origin } in self.notes.imported_names(self.module, statement) {
            let (binding, source) = match origin {
                Origin::Module(module) => (Binding::Module(module), Some(module)),
                Origin::Member(source, member, _) => {
                    (self.module_member(source, &member, span), Some(source))
                }
                Origin::Missing => (Binding::Refused, None),
            };
            match (binding, self.frame().names.get(&name).copied()) {
                (Binding::Global(_), Some(Meaning::Local(_))) => {}
                (Binding::Global(_), None) => _ = self.add_local(&name),
                (_, Some(earlier)) if earlier != Meaning::Item(binding) => {
                    self.report(super::names::redefinition(&name, span))
                }
                _ => {
                    let started = source.and_then(|source| self.program.modules[source].initializer);
                    self.frame().import_guards.extend(started.map(|(_, started)| (name.clone(), started)));
                    self.frame().names.insert(name, Meaning::Item(binding));
                }
            }
        }
    }

    /// Runs the modules, copies the variables, and notes that the other names are bound.
    pub(super) fn import(&mut self, statement: &Stmt, out: &mut Vec<Statement>) {
        let span = self.span(statement);
        let run = |module: &ModuleId| StatementKind::Import(*module).at(span);
        match statement {
            Stmt::Import(import) => out
                .extend(import.names.iter().flat_map(|alias| self.notes.chain(self.module, alias)).map(run)),
            _ => out.extend(self.notes.chain(self.module, statement).iter().map(run)),
        }
        for Imported { name, span, origin } in self.notes.imported_names(self.module, statement) {
            if let Origin::Member(source, member, submodule) = origin {
                let binding = self.quietly(|scope| scope.module_member(source, &member, span));
                let is_submodule = submodule.is_some_and(|submodule| binding == Binding::Module(submodule));
                out.extend(submodule.filter(|_| is_submodule).as_ref().map(run));
                let marker = match binding {
                    Binding::Global(_) if self.program.is_library(source) => None,
                    Binding::Global(global) => Some(global),
                    _ => self.notes.markers.get(&(source, member)).copied().filter(|_| !is_submodule),
                };
                let guarded = |value: ExprKind| match marker {
                    Some(marker) => ExprKind::AfterDefinition {
                        marker,
                        fault: "_import_error",
                        value: Box::new(value.at(span)),
                    },
                    None => value,
                };
                match binding {
                    Binding::Global(global) => {
                        let value = guarded(ExprKind::Global { global, is_bound: true }).at(span);
                        out.push(self.named_target(&name, span).assigned(value));
                    }
                    _ => out.extend(marker.map(|_| guarded(ExprKind::None).at(span).evaluated())),
                }
            }
            if !self.is_in_function() {
                out.extend(self.mark_defined(&name, span));
            }
        }
    }
}
