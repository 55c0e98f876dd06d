//! Decides what each module-level name stands for.
//!
//! That may depend on other names, also in other modules: `Pair = tuple[int, int]` is an alias only if `tuple` is
//! the class, and an import of a variable makes a new one. Such names are settled when they are first asked for.

use indexmap::IndexMap;
use ruff_python_ast::{self as ast, Expr, Stmt};
use ruff_text_size::Ranged;

use super::Resolver;
use super::assignments::{Assignments, certainly_assigned};
use super::deferred::Place;
use super::loading::Source;
use super::parse::span_in;
use super::syntax::{head, simple_assignment};
use super::tree::{Binding, ClassDefId, FunctionDefId, Role, Special};
use crate::error::{Error, ModuleId, Span};
use crate::library::{self, Loading};

/// A module's statements, with the ids given to its definitions.
pub(super) struct Outline<'a> {
    pub module: ModuleId,
    pub statements: &'a [Stmt],
    /// One entry for each statement.
    pub definitions: Vec<Definition<'a>>,
    pub assignments: Assignments<'a>,
    /// The library's functions, which are not among the statements.
    pub deferred: &'a [Place],
}

#[derive(Clone, Copy)]
pub(super) enum Definition<'a> {
    Function(FunctionDefId, &'a ast::StmtFunctionDef),
    Class(ClassDefId, &'a ast::StmtClassDef),
    Other,
}

/// A statement that binds a name, to what is not known yet.
pub(super) enum Pending<'a> {
    Member(ModuleId, String),
    Function(FunctionDefId, &'a [ast::Decorator]),
    /// The only assignment of a variable, at the top level.
    Assigned(&'a Expr, Option<&'a Expr>),
    Variable,
}

pub(super) type Unsettled<'a> = IndexMap<(ModuleId, String), Vec<(Pending<'a>, Span)>>;

impl Resolver {
    pub(super) fn declare_names<'a>(&mut self, sources: &'a [Source]) -> Vec<Outline<'a>> {
        let mut unsettled = Unsettled::new();
        self.program.builtins.extend(specials("builtins"));
        let mut outlines = Vec::new();
        for source in sources {
            outlines.push(self.declare_definitions(source, &mut unsettled));
            if source.library.is_some_and(|file| file.loading == Loading::Builtin) {
                self.program.builtins.extend(self.program.modules[source.module].names.clone());
            }
        }
        self.forward_names(sources);
        for (alias, name) in library::BUILTIN_ALIASES {
            self.program.builtins.insert(alias.to_owned(), self.program.builtins[name]);
        }
        for (source, outline) in sources.iter().zip(&outlines) {
            if let Some(file) = source.library {
                let builtin =
                    |&(name, builtin): &(&str, &str)| (name.to_owned(), self.program.builtins[builtin]);
                let names: Vec<_> =
                    specials(file.name).chain(file.exports.concat().iter().map(builtin)).collect();
                self.program.modules[source.module].names.extend(names);
            }
            if source.is_broken {
                self.program.modules[source.module].names.insert("*".to_owned(), Binding::Refused);
            }
            self.declare_imports(outline, &outlines, &mut unsettled);
            self.declare_variables(outline, &mut unsettled);
        }
        for (module, name) in unsettled.keys().cloned().collect::<Vec<_>>() {
            self.settle(module, &name, &mut unsettled);
        }
        outlines.iter().for_each(|outline| self.declare_initializer(outline));
        outlines
    }

    fn forward_names(&mut self, sources: &[Source]) {
        let find = |name| {
            Some(sources.iter().find(|each| each.library.is_some_and(|file| file.name == name))?.module)
        };
        if let Some(typing) = find("typing") {
            let variable = self.declare_type_variable("AnyStr", Role::Declared);
            self.program.modules[typing].names.insert("AnyStr".to_owned(), variable);
        }
        for &(name, module, original) in library::FORWARDED {
            let binding =
                find(module).and_then(|module| self.program.modules[module].names.get(original).copied());
            if let Some((typing, binding)) = find("typing").zip(binding) {
                self.program.modules[typing].names.insert(name.to_owned(), binding);
            }
        }
    }

    fn declare_definitions<'a>(&mut self, source: &'a Source, unsettled: &mut Unsettled<'a>) -> Outline<'a> {
        let Source { module, ref statements, ref deferred, .. } = *source;
        for place in deferred.iter().filter(|place| place.class.is_none()) {
            let (name, span) = self.name_at(module, place);
            let id = self.program.declare_function(&name, span, None, place.lines.clone());
            if !self.link_overload(id) {
                self.program.modules[module].names.insert(name, Binding::Function(id));
            }
        }
        let mut definitions = Vec::new();
        for (index, statement) in statements.iter().enumerate() {
            let mut definition = Definition::Other;
            let (name, range) = match statement {
                Stmt::FunctionDef(function) => (function.name.as_str(), function.name.range),
                Stmt::ClassDef(class) => (class.name.as_str(), class.name.range),
                Stmt::TypeAlias(alias) if let Expr::Name(name) = &*alias.name => {
                    (name.id.as_str(), name.range)
                }
                _ => {
                    definitions.push(definition);
                    continue;
                }
            };
            let span = span_in(module, range);
            match statement {
                Stmt::FunctionDef(function) if super::decorators::is_stub(function) => {}
                Stmt::FunctionDef(_) if self.notes.skips_whole(span) => self.bind(
                    name,
                    span,
                    Binding::Unavailable("was skipped, as its signature does not compile"),
                ),
                Stmt::FunctionDef(function) => {
                    let id = self.program.declare_function(name, span, None, function.range.into());
                    let pending = Pending::Function(id, &function.decorator_list);
                    unsettled.entry((module, name.to_owned())).or_default().push((pending, span));
                    definition = Definition::Function(id, function);
                }
                Stmt::ClassDef(class) => {
                    let id = self.declare_class(name, span);
                    self.bind(name, span, Binding::Class(id));
                    definition = Definition::Class(id, class);
                }
                _ => {
                    let alias = self.declare_alias(name, span);
                    self.bind(name, span, alias);
                }
            }
            match self.notes.runner_of(span).filter(|_| statement.is_class_def_stmt()) {
                Some(_) => _ = self.notes.marker(&self.program, (module, name.to_owned()), span),
                None => _ = self.notes.bound_by.insert((module, name.to_owned()), index),
            }
            definitions.push(definition);
        }
        Outline { module, statements, definitions, assignments: Assignments::of(statements), deferred }
    }

    pub(super) fn name_at(&self, module: ModuleId, place: &Place) -> (String, Span) {
        let span = Span { module, start: place.name.start as u32, end: place.name.end as u32 };
        (self.program.modules[module].text[place.name.clone()].to_owned(), span)
    }

    fn declare_variables<'a>(&mut self, outline: &Outline<'a>, unsettled: &mut Unsettled<'a>) {
        let (module, assignments) = (outline.module, &outline.assignments);
        let mut only = IndexMap::new();
        for (index, statement) in outline.statements.iter().enumerate() {
            for name in
                certainly_assigned(statement).into_iter().filter(|name| !assignments.unbound.contains(name))
            {
                self.notes.bound_by.entry((module, name.to_owned())).or_insert(index);
            }
            if let Some((name, value, annotation)) = simple_assignment(statement)
                && !assignments.rebound.contains(name)
            {
                only.insert(name, Pending::Assigned(value, annotation));
            }
        }
        let mut add = |name: &str, pending, range| {
            unsettled.entry((module, name.to_owned())).or_default().push((pending, span_in(module, range)))
        };
        for (&name, &range) in &assignments.variables {
            add(name, only.swap_remove(name).unwrap_or(Pending::Variable), range);
        }
        assignments.global_inside.iter().for_each(|&(name, range)| add(name, Pending::Variable, range));
        // A function that is defined inside another statement is a closure, which a variable holds.
        for (&name, &range) in &assignments.functions {
            let index = outline.statements.partition_point(|statement| statement.end() <= range.start());
            if !outline.statements[index].is_function_def_stmt() {
                add(name, Pending::Variable, range);
            }
        }
        for &name in assignments.types.keys() {
            // What is not bound by now is defined inside another statement, which will be refused.
            self.program.modules[module].names.entry(name.to_owned()).or_insert(Binding::Refused);
        }
    }

    /// What `name` stands for in `module`, if it is bound there.
    fn settle(&mut self, module: ModuleId, name: &str, unsettled: &mut Unsettled) -> Option<Binding> {
        // A name that is being settled is in neither place, which ends a cycle.
        let all = unsettled.swap_remove(&(module, name.to_owned())).unwrap_or_default();
        let number = match all[..] {
            [(Pending::Assigned(Expr::NumberLiteral(literal), _), _)] => {
                literal.value.as_int().and_then(|number| number.as_u64()?.try_into().ok())
            }
            _ => None,
        };
        for (pending, span) in all {
            let binding = match pending {
                Pending::Member(source, member) => {
                    self.settle(source, &member, unsettled);
                    match self.scope(module, 0).module_member(source, &member, span) {
                        Binding::Global(_) if !self.program.is_library(module) => None,
                        binding => Some(binding),
                    }
                }
                Pending::Function(id, decorators) => {
                    let mut heads = decorators.iter().map(|each| head(&each.expression));
                    let is_special =
                        |head| matches!(self.peek(module, head, unsettled), Some(Binding::Special(_)));
                    heads.all(is_special).then_some(Binding::Function(id))
                }
                Pending::Assigned(value, annotation) => {
                    self.type_definition(name, span, value, annotation, unsettled)
                }
                Pending::Variable => None,
            };
            match binding {
                Some(binding) => self.bind(name, span, binding),
                None => self.declare_global(name, span),
            }
        }
        let binding = self.program.modules[module].names.get(name).copied();
        if let (Some(Binding::Global(global)), Some(number)) = (binding, number) {
            self.notes.numbers.insert(global, number);
        }
        binding
    }

    /// What a name or dotted name stands for, without reporting anything.
    pub(super) fn peek(
        &mut self,
        module: ModuleId,
        name: &Expr,
        unsettled: &mut Unsettled,
    ) -> Option<Binding> {
        match name {
            Expr::Name(name) => self
                .settle(module, &name.id, unsettled)
                .or_else(|| self.program.builtins.get(&*name.id).copied()),
            Expr::Attribute(attribute) => {
                let Binding::Module(source) = self.peek(module, &attribute.value, unsettled)? else {
                    return None;
                };
                let submodule = self.program.modules[source].submodules.get(attribute.attr.as_str()).copied();
                self.settle(source, &attribute.attr, unsettled).or(submodule.map(Binding::Module))
            }
            _ => None,
        }
    }

    /// Binds a name to a definition. Importing the same thing again changes nothing.
    pub(super) fn bind(&mut self, name: &str, span: Span, binding: Binding) {
        let names = &mut self.program.modules[span.module].names;
        if let Some(earlier) = names.insert(name.to_owned(), binding).filter(|&earlier| earlier != binding) {
            names.insert(name.to_owned(), Binding::Refused);
            if earlier != Binding::Refused && binding != Binding::Refused {
                self.notes.errors.push(redefinition(name, span));
            }
        }
    }

    /// Makes `name` a module variable, unless it is one.
    fn declare_global(&mut self, name: &str, span: Span) {
        if !matches!(self.program.modules[span.module].names.get(name), Some(Binding::Global(_))) {
            let global = self.program.add_global(name.to_owned(), span, None);
            self.bind(name, span, Binding::Global(global));
        }
    }
}

pub(super) fn redefinition(name: &str, span: Span) -> Error {
    Error::new(span, format!("`{name}` is defined more than once"))
        .with_help("a function, class or import cannot be rebound; use another name")
}

/// The names of a module that the compiler itself gives meaning to.
fn specials(module: &str) -> impl Iterator<Item = (String, Binding)> {
    let names = library::SPECIALS.iter().filter(move |(modules, ..)| library::is_listed(modules, module));
    names.map(|&(_, name, special): &(_, &str, Special)| (name.to_owned(), Binding::Special(special)))
}
