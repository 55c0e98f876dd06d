//! The names visible at one point of a module, and the rules for looking one up.

use ruff_python_ast::{self as ast, Expr};
use ruff_text_size::Ranged;
use rustc_hash::{FxHashMap, FxHashSet};

use super::Notes;
use super::parse::span_in;
use super::tree::{Binding, ClassDefId, GlobalDefId, LocalDef, LocalId, Program};
use crate::error::{Error, ModuleId, Span};
use crate::ids::Table;
use crate::library::{DYNAMIC_BUILTINS, MISSING_BUILTINS, is_listed};

pub(super) struct Scope<'r> {
    pub program: &'r Program,
    pub notes: &'r mut Notes,
    pub module: ModuleId,
    /// How many of the module's statements have certainly run when this code runs.
    pub position: usize,
    pub class: Option<ClassDefId>,
    pub type_parameters: Vec<String>,
    pub is_in_function: bool,
    pub loop_depth: usize,
    pub locals: Table<LocalId, LocalDef>,
    pub local_names: FxHashMap<String, LocalId>,
    /// Locals declared `Final`, each with its one assignment.
    pub final_locals: FxHashMap<LocalId, Span>,
    /// Names whose definition inside this function was refused.
    pub refused_names: FxHashSet<String>,
    /// Markers of the definitions named in the current expression that may not have run.
    pub awaited_definitions: Vec<GlobalDefId>,
    /// Inside a quoted annotation, ranges refer to the quoted text, so its span stands for them all.
    pub quoted_span: Option<Span>,
}

/// What a name, or a dotted name that starts with a module, stands for.
#[derive(Clone, Copy)]
pub(super) enum Meaning {
    Local(LocalId),
    TypeParameter(usize),
    Item(Binding),
}

impl<'r> Scope<'r> {
    pub fn new(program: &'r Program, notes: &'r mut Notes, module: ModuleId, position: usize) -> Self {
        Self {
            program,
            notes,
            module,
            position,
            class: None,
            type_parameters: Vec::new(),
            is_in_function: false,
            loop_depth: 0,
            locals: Table::default(),
            local_names: FxHashMap::default(),
            final_locals: FxHashMap::default(),
            refused_names: FxHashSet::default(),
            awaited_definitions: Vec::new(),
            quoted_span: None,
        }
    }

    /// Makes this the scope of a class's body.
    pub fn enter_class(&mut self, class: ClassDefId) {
        self.class = Some(class);
        self.type_parameters =
            self.program.classes[class].type_parameters.iter().map(|each| each.name.clone()).collect();
    }

    pub fn into_locals(self) -> Table<LocalId, LocalDef> {
        self.locals
    }

    pub fn span(&self, node: &impl Ranged) -> Span {
        self.quoted_span.unwrap_or_else(|| span_in(self.module, node.range()))
    }

    pub fn report(&mut self, error: Error) {
        self.notes.errors.push(error);
    }

    pub fn unsupported(&mut self, node: &impl Ranged, subject: impl AsRef<str>) {
        self.report(Error::unsupported(self.span(node), subject));
    }

    pub fn is_library(&self) -> bool {
        self.program.is_library(self.module)
    }

    pub fn add_local(&mut self, name: &str) -> LocalId {
        let local = self.locals.push(LocalDef { name: name.to_owned(), annotation: None });
        self.local_names.insert(name.to_owned(), local);
        local
    }

    /// Makes locals of the module's variables that no function names.
    pub fn localize_unshared_globals(&mut self) {
        for (name, &binding) in &self.program.modules[self.module].names {
            let Binding::Global(global) = binding else { continue };
            if self.notes.shared.contains(&global) || self.builtin(name).is_some() {
                continue;
            }
            let local = self.add_local(name);
            self.locals[local].annotation = self.program.globals[global].annotation.clone();
            self.final_locals.extend(self.notes.final_globals.get(&global).map(|&span| (local, span)));
        }
    }

    pub fn mangled(&self, name: &str) -> String {
        self.class.map_or_else(|| name.to_owned(), |class| self.program.classes[class].mangled(name))
    }

    fn builtin(&self, name: &str) -> Option<Binding> {
        let is_hidden = name.starts_with('_') && !name.ends_with("__") && !self.is_library();
        self.program.builtins.get(name).copied().filter(|_| !is_hidden)
    }

    /// The meaning of a name or dotted name. `is_evaluated` is false where Python does not look the
    /// name up, as in a quoted annotation. Other expressions have no meaning of their own.
    pub fn meaning(&mut self, expression: &Expr, is_evaluated: bool) -> Option<Meaning> {
        match expression {
            Expr::Name(name) => Some(self.look_up(name, is_evaluated)),
            Expr::Attribute(attribute) => {
                let Expr::Name(base) = &*attribute.value else { return None };
                let binding = self.program.modules[self.module].names.get(base.id.as_str());
                if !matches!(binding, Some(Binding::Module(_) | Binding::Refused)) {
                    return None;
                }
                let span = self.span(&attribute.attr);
                match self.look_up(base, is_evaluated) {
                    Meaning::Item(Binding::Module(module)) => {
                        Some(Meaning::Item(match self.module_member(module, &attribute.attr, span) {
                            Binding::Unavailable(reason) => {
                                self.report_unavailable(&attribute.attr, span, reason)
                            }
                            member => member,
                        }))
                    }
                    refused @ Meaning::Item(Binding::Refused) => Some(refused),
                    _ => None,
                }
            }
            _ => None,
        }
    }

    fn look_up(&mut self, name: &ast::ExprName, is_evaluated: bool) -> Meaning {
        let (span, text) = (self.span(name), self.mangled(&name.id));
        if let Some(&local) = self.local_names.get(&text) {
            return Meaning::Local(local);
        }
        if self.refused_names.contains(&text) {
            return Meaning::Item(Binding::Refused);
        }
        if let Some(index) = self.type_parameters.iter().rposition(|parameter| *parameter == text) {
            return Meaning::TypeParameter(index);
        }
        let binding = match self.program.modules[self.module].names.get(&text) {
            Some(&Binding::Global(global)) => {
                if self.is_in_function {
                    self.notes.shared.insert(global);
                }
                Binding::Global(global)
            }
            Some(Binding::Refused) => Binding::Refused,
            Some(&Binding::Unavailable(reason)) => self.report_unavailable(&text, span, reason),
            Some(&binding) if !is_evaluated || self.is_bound(&text) => binding,
            Some(&binding) => self.await_definition(text, span, binding),
            None => self.builtin(&text).unwrap_or_else(|| self.report_unknown(&text, span)),
        };
        Meaning::Item(binding)
    }

    /// Whether the module has certainly bound `name` by the time this code runs.
    pub fn is_bound(&self, name: &str) -> bool {
        self.is_library()
            || self
                .notes
                .bound_by
                .get(&(self.module, name.to_owned()))
                .is_some_and(|&index| index < self.position)
    }

    /// Handles a use of a definition that has not certainly run.
    fn await_definition(&mut self, name: String, span: Span, binding: Binding) -> Binding {
        let can_be_checked = self.builtin(&name).is_none()
            && match binding {
                Binding::Function(function) => self.program.functions[function].span.module == self.module,
                Binding::Class(class) => self.program.classes[class].span.module == self.module,
                _ => false,
            };
        if !self.is_in_function || !can_be_checked {
            let help = "move the definition up; in an annotation, put the whole type in quotes";
            self.report(Error::new(span, format!("`{name}` is used before it is defined")).with_help(help));
            return Binding::Refused;
        }
        let key = (self.module, name);
        let marker = match self.notes.markers.get(&key) {
            Some(&marker) => marker,
            None => self.program.add_global(key.1.clone(), span, None),
        };
        self.notes.markers.insert(key, marker);
        self.awaited_definitions.push(marker);
        binding
    }

    fn report_unavailable(&mut self, name: &str, span: Span, reason: &str) -> Binding {
        self.report(Error::new(span, format!("`{name}` {reason}")));
        Binding::Refused
    }

    fn report_unknown(&mut self, name: &str, span: Span) -> Binding {
        let error = if is_listed(DYNAMIC_BUILTINS, name) {
            Error::new(span, format!("`{name}` needs an interpreter, so it cannot be compiled"))
        } else if name == "__class__" && self.class.is_some() && self.is_in_function {
            Error::unsupported(span, "`__class__` is").with_help("name the class")
        } else if is_listed(MISSING_BUILTINS, name) {
            Error::unsupported(span, format!("the built-in `{name}` is"))
        } else {
            let program = self.program;
            let builtins = program.builtins.keys().filter(|name| !name.starts_with('_'));
            let known =
                self.local_names.keys().chain(program.modules[self.module].names.keys()).chain(builtins);
            let known = known.map(String::as_str).chain(["True", "False", "None"]);
            Error::new(span, format!("`{name}` is not defined")).suggesting(name, known)
        };
        self.report(error);
        Binding::Refused
    }
}
