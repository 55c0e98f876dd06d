//! The names visible at one point of a module, and the rules for looking one up.

use ruff_python_ast::Expr;
use ruff_text_size::Ranged;
use rustc_hash::FxHashMap;

use super::Notes;
use super::closures::Frame;
use super::parse::span_in;
use super::tree::{
    Binding, ClassDefId, ExprKind, FunctionKind, GlobalDefId, LocalDef, LocalId, Program, Role, Special,
    Statement, TypeExprKind, TypeParameter,
};
use crate::error::{Error, ModuleId, Span};
use crate::library::{DYNAMIC_BUILTINS, MISSING_BUILTINS, is_listed};

pub(super) struct Scope<'r> {
    pub program: &'r Program,
    pub notes: &'r mut Notes,
    pub module: ModuleId,
    /// How many of the module's statements have certainly run when this code runs.
    pub position: usize,
    pub class: Option<ClassDefId>,
    /// What the body of the class has defined so far, while that body is what is being read.
    pub class_names: FxHashMap<String, Binding>,
    /// The name of the first parameter of the method that this is in.
    pub receiver: Option<String>,
    pub type_parameters: Vec<TypeParameter>,
    /// A signature is being read, so a `TypeVar` that is not in scope becomes a type parameter.
    pub takes_type_variables: bool,
    /// Type parameters that a function around this leaves to those in it.
    pub handed_down: Option<ruff_python_ast::TypeParams>,
    /// The functions that this is in, outermost first.
    pub frames: Vec<Frame>,
    /// Markers of the definitions named in the current expression that may not have run, with their faults.
    pub awaited_definitions: Vec<(GlobalDefId, &'static str)>,
    /// Inside a quoted annotation, ranges refer to the quoted text, so its span stands for them all.
    pub quoted_span: Option<Span>,
}

/// What a name, or a dotted name that starts with a module, stands for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Meaning {
    Local(LocalId),
    TypeParameter(usize),
    Item(Binding),
}

impl Notes {
    /// The variable that is bound once the definition of a module's name has run.
    pub fn marker(&mut self, program: &Program, key: (ModuleId, String), span: Span) -> GlobalDefId {
        *self.markers.entry(key).or_insert_with_key(|(_, name)| {
            let none = TypeExprKind::None.at(span);
            program.add_global(format!("{name}$defined"), span, Some(none))
        })
    }
}

impl<'r> Scope<'r> {
    pub fn new(program: &'r Program, notes: &'r mut Notes, module: ModuleId, position: usize) -> Self {
        Self {
            program,
            notes,
            module,
            position,
            class: None,
            class_names: FxHashMap::default(),
            receiver: None,
            type_parameters: Vec::new(),
            takes_type_variables: false,
            handed_down: None,
            frames: vec![Frame::new(FunctionKind::Module)],
            awaited_definitions: Vec::new(),
            quoted_span: None,
        }
    }

    /// Makes this the scope of a class's body.
    pub fn enter_class(&mut self, class: ClassDefId) {
        self.class = Some(class);
        self.type_parameters = self.program.classes[class].type_parameters.clone();
    }

    pub fn frame(&mut self) -> &mut Frame {
        self.frames.last_mut().expect("there is always a frame")
    }

    pub fn is_in_function(&self) -> bool {
        self.frames.last().is_some_and(|frame| frame.kind != FunctionKind::Module)
    }

    pub fn span(&self, node: &impl Ranged) -> Span {
        self.quoted_span.unwrap_or_else(|| span_in(self.module, node.range()))
    }

    pub fn text_of(&self, node: &impl Ranged) -> &'r str {
        let span = self.span(node);
        &self.program.modules[self.module].text[span.start as usize..span.end as usize]
    }

    pub fn report(&mut self, error: Error) {
        self.notes.errors.push(error);
    }

    pub fn unsupported(&mut self, node: &impl Ranged, subject: impl AsRef<str>) {
        self.report(Error::unsupported(self.span(node), subject));
    }

    /// What `look` finds, without its errors or its checks at run time.
    pub fn quietly<T>(&mut self, look: impl FnOnce(&mut Self) -> T) -> T {
        let (errors, awaited) = (self.notes.errors.len(), self.awaited_definitions.len());
        let found = look(self);
        self.notes.errors.truncate(errors);
        self.awaited_definitions.truncate(awaited);
        found
    }

    pub fn is_library(&self) -> bool {
        self.program.is_library(self.module)
    }

    pub fn add_local(&mut self, name: &str) -> LocalId {
        let local = self.hidden_local(name);
        self.frame().names.insert(name.to_owned(), Meaning::Local(local));
        local
    }

    /// A local that no name stands for.
    pub fn hidden_local(&mut self, name: &str) -> LocalId {
        self.frame().locals.push(LocalDef { name: name.to_owned(), ..LocalDef::default() })
    }

    pub fn mangled(&self, name: &str) -> String {
        self.class.map_or_else(|| name.to_owned(), |class| self.program.classes[class].mangled(name))
    }

    pub fn builtin(&self, name: &str) -> Option<Binding> {
        let is_hidden = name.starts_with('_') && !name.ends_with("__") && !self.is_library();
        self.program.builtins.get(name).copied().filter(|_| !is_hidden)
    }

    /// The definition that a name or dotted name stands for, without reporting or capturing anything.
    pub fn peek(&mut self, expression: &Expr) -> Option<Binding> {
        match expression {
            Expr::Name(name) => {
                let text = self.mangled(&name.id);
                match self.frames.iter().rev().find_map(|frame| frame.names.get(&text)) {
                    _ if self.class_names.contains_key(&text) => self.class_names.get(&text).copied(),
                    Some(&Meaning::Item(binding)) => Some(binding),
                    Some(_) => None,
                    None if self.type_parameter_named(&text).is_some() => None,
                    None => {
                        let text = self.module_level_name(text, self.span(name));
                        self.program.modules[self.module].names.get(&text).copied().or(self.builtin(&text))
                    }
                }
            }
            Expr::Attribute(attribute) => match self.peek(&attribute.value)? {
                Binding::Module(module) => Some(
                    self.quietly(|scope| scope.module_member(module, &attribute.attr, scope.span(attribute))),
                ),
                Binding::Class(outer) => self.inner_class(outer, &attribute.attr),
                refused => Some(refused).filter(|&binding| binding == Binding::Refused),
            },
            _ => None,
        }
    }

    pub fn special(&mut self, expression: &Expr) -> Option<Special> {
        if let Binding::Special(special) = self.peek(expression)? { Some(special) } else { None }
    }

    /// The meaning of a name or dotted name. `is_evaluated` is false where Python does not look the
    /// name up, as in a quoted annotation. Other expressions have no meaning of their own.
    pub fn meaning(&mut self, expression: &Expr, is_evaluated: bool) -> Option<Meaning> {
        match expression {
            Expr::Name(name) => Some(self.look_up(&name.id, self.span(name), is_evaluated)),
            Expr::Attribute(attribute) if let Some(Binding::Class(outer)) = self.peek(&attribute.value) => {
                let inner = self.inner_class(outer, &attribute.attr)?;
                self.meaning(&attribute.value, is_evaluated);
                Some(Meaning::Item(inner))
            }
            Expr::Attribute(attribute) if attribute.attr.as_str() != "__name__" => {
                matches!(self.peek(&attribute.value)?, Binding::Module(_) | Binding::Refused).then_some(())?;
                let Meaning::Item(Binding::Module(module)) = self.meaning(&attribute.value, is_evaluated)?
                else {
                    return Some(Meaning::Item(Binding::Refused));
                };
                let (name, span) = (attribute.attr.as_str(), self.span(&attribute.attr));
                let member = self.module_member(module, name, span);
                let marker = match member {
                    Binding::Unavailable(reason) => {
                        return Some(Meaning::Item(self.report_unavailable(name, span, reason)));
                    }
                    Binding::Global(global) => Some(global),
                    Binding::Module(submodule) => {
                        self.program.modules[submodule].initializer.map(|parts| parts.1)
                    }
                    _ => self.notes.markers.get(&(module, name.to_owned())).copied(),
                };
                let is_checked =
                    is_evaluated && !self.program.is_library(module) && !attribute.ctx.is_store();
                self.awaited_definitions
                    .extend(marker.filter(|_| is_checked).map(|marker| (marker, "_module_lacks")));
                Some(Meaning::Item(member))
            }
            _ => None,
        }
    }

    fn type_parameter_named(&self, name: &str) -> Option<usize> {
        self.type_parameters.iter().rposition(|each| {
            each.name == name
                && each.variable.is_none()
                && matches!(each.role, Role::Declared | Role::Signature)
        })
    }

    pub fn look_up(&mut self, name: &str, span: Span, is_evaluated: bool) -> Meaning {
        let text = self.mangled(name);
        if let Some(&binding) = self.class_names.get(&text) {
            return Meaning::Item(binding);
        }
        if let Some(meaning) = self.function_name(&text) {
            return meaning;
        }
        if let Some(index) = self.type_parameter_named(&text) {
            return Meaning::TypeParameter(index);
        }
        let text = self.module_level_name(text, span);
        if self.reaches_out_of_class(&text, span) {
            return Meaning::Item(Binding::Refused);
        }
        let binding = match self.program.modules[self.module].names.get(&text) {
            Some(&Binding::Global(global)) => {
                if self.is_in_function() {
                    self.notes.shared.insert(global);
                }
                Binding::Global(global)
            }
            Some(Binding::Refused) => Binding::Refused,
            Some(&Binding::Unavailable(reason)) => self.report_unavailable(&text, span, reason),
            Some(&binding) if !is_evaluated || self.is_bound(&text) => binding,
            Some(&binding) => self.await_definition(text, span, binding),
            None if text == "__class__" && self.receiver.is_some() => {
                self.class.map_or(Binding::Refused, Binding::Class)
            }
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
        let key = (self.module, name);
        let may_have_run = match self.notes.bound_by.contains_key(&key) {
            true => self.is_in_function(),
            false => self.notes.markers.contains_key(&key),
        };
        if !may_have_run || self.builtin(&key.1).is_some() {
            let help = "move the definition up; in an annotation, put the whole type in quotes";
            self.report(
                Error::new(span, format!("`{}` is used before it is defined", key.1)).with_help(help),
            );
            return Binding::Refused;
        }
        let marker = self.notes.marker(self.program, key, span);
        self.awaited_definitions.push((marker, "_undefined_name"));
        binding
    }

    /// The statement that notes that a module's name is bound, if anything asks.
    pub fn mark_defined(&self, name: &str, span: Span) -> Option<Statement> {
        let global = *self.notes.markers.get(&(self.module, name.to_owned()))?;
        Some(ExprKind::Global { global, is_bound: false }.at(span).assigned(ExprKind::None.at(span)))
    }

    fn report_unavailable(&mut self, name: &str, span: Span, reason: &str) -> Binding {
        self.report(Error::new(span, format!("`{name}` {reason}")));
        Binding::Refused
    }

    fn report_unknown(&mut self, name: &str, span: Span) -> Binding {
        let error = if is_listed(DYNAMIC_BUILTINS, name) {
            Error::new(span, format!("`{name}` needs an interpreter, so it cannot be compiled"))
        } else if is_listed(MISSING_BUILTINS, name) {
            Error::unsupported(span, format!("the built-in `{name}` is"))
        } else {
            let program = self.program;
            let builtins = program.builtins.keys().filter(|name| !name.starts_with('_'));
            let locals = self.frames.iter().flat_map(|frame| frame.names.keys());
            let known = locals.chain(program.modules[self.module].names.keys()).chain(builtins);
            let known = known.map(String::as_str).chain(["True", "False", "None"]);
            Error::new(span, format!("`{name}` is not defined")).suggesting(name, known)
        };
        self.report(error);
        Binding::Refused
    }
}
