//! What a skipped example would have assigned or changed is in doubt, so an example that needs it is skipped too.
//!
//! A variable of a docstring is in doubt until it is assigned again, and one of the module for the rest of the run. The
//! skipped example has no types, so this goes by names: to name a function or a class is to run all of its code.

use indexmap::IndexSet;
use ruff_python_ast::{self as ast, Expr, Stmt};
use rustc_hash::{FxHashMap, FxHashSet};

use super::mentions::Mentions;
use crate::library::is_listed;
use crate::resolve::assignments::Assignments;
use crate::resolve::names::Outline;
use crate::resolve::syntax::{last_name, simple_assignment};
use crate::resolve::tree::{Binding, Module, Program};

/// The functions whose results have no state.
const CONSTANT_MAKERS: &str = "abs auto bool bytes complex cos exp field float frozenset int join len log max min ord \
    pow radians range round sin sqrt str sum";

/// How much of a value can be changed.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Changeable {
    Nothing,
    /// It is a container whose items cannot.
    Itself,
    Parts,
}

/// What some code may do to the module's variables.
#[derive(Clone, Default)]
struct Reach<'a> {
    read: IndexSet<&'a str>,
    changed: IndexSet<&'a str>,
}

/// What one example may do.
pub struct Effects<'a> {
    /// The names that it reads and assigns itself.
    named: IndexSet<&'a str>,
    assigned: Vec<&'a str>,
    reach: Reach<'a>,
}

#[derive(Default)]
pub struct Doubts<'a> {
    /// What defines each of the module's names.
    definitions: FxHashMap<&'a str, Mentions<'a>>,
    changeable: FxHashMap<&'a str, Changeable>,
    doubtful_globals: FxHashSet<&'a str>,
    /// The module's variables that functions assign, each with whether an example may have done so.
    rebound: FxHashMap<&'a str, bool>,
    /// The variables of the current docstring, each with what its value may lead to.
    locals: FxHashMap<&'a str, Reach<'a>>,
    doubtful_locals: FxHashSet<&'a str>,
}

impl<'a> Doubts<'a> {
    pub fn new(program: &'a Program, outline: &Outline<'a>) -> Self {
        let mut doubts = Self::default();
        doubts.rebound.extend(outline.assignments.global_inside.iter().map(|&(name, _)| (name, false)));
        doubts.add_other_modules(program, outline);
        for (name, binding) in &program.modules[outline.module].names {
            if matches!(binding, Binding::Global(_)) && !outline.assignments.functions.contains_key(&**name) {
                doubts.changeable.insert(name, Changeable::Parts);
            }
        }
        for statement in outline.statements {
            let (name, changeable) = match statement {
                Stmt::FunctionDef(function) => (function.name.as_str(), Changeable::Nothing),
                // A class that was moved out of a definition is reached with that.
                Stmt::ClassDef(class) => (class.name.split('.').next().unwrap_or_default(), of_class(class)),
                _ if let Some((name, value, _)) = simple_assignment(statement) => {
                    if !outline.assignments.rebound.contains(name) {
                        doubts.changeable.remove(name);
                    }
                    (name, of_value(value))
                }
                _ => continue,
            };
            doubts.definitions.entry(name).or_default().add(std::slice::from_ref(statement));
            let known = doubts.changeable.entry(name).or_insert(changeable);
            *known = changeable.max(*known);
        }
        doubts
    }

    /// Another module that has a state counts as one variable, which all that is imported from it leads to.
    fn add_other_modules(&mut self, program: &'a Program, outline: &Outline) {
        let has_state = |module: &Module| match module.is_library {
            true => module.import_name == "random" && program.spells("seed("),
            false => module.names.values().any(|binding| matches!(binding, Binding::Global(_))),
        };
        let others = program.modules.iter().filter(|&(id, module)| id != outline.module && has_state(module));
        for (id, module) in others {
            self.changeable.insert(&module.import_name, Changeable::Parts);
            for (name, &binding) in &program.modules[outline.module].names {
                if binding == Binding::Module(id)
                    || module.names.contains_key(name) && !outline.assignments.binds(name)
                {
                    self.definitions.entry(name).or_default().named.insert(&module.import_name);
                }
            }
        }
    }

    pub fn start_docstring(&mut self) {
        self.locals.clear();
        self.doubtful_locals.clear();
    }

    pub fn effects_of(&self, example: &'a [Stmt]) -> Effects<'a> {
        let (mut own, mut reach) = (Mentions::default(), Reach::default());
        own.add(example);
        for behind in own.named.iter().filter_map(|name| self.locals.get(name)) {
            reach.read.extend(&behind.read);
            reach.changed.extend(&behind.changed);
        }
        let mut next = reach.read.len();
        self.extend(&mut reach, &own, |name| !self.locals.contains_key(name));
        while let Some(&name) = reach.read.get_index(next) {
            next += 1;
            if let Some(definition) = self.definitions.get(name) {
                self.extend(&mut reach, definition, |_| true);
            }
        }
        let assignments = Assignments::of(example);
        let assigned = assignments.variables.into_keys().chain(assignments.functions.into_keys()).collect();
        Effects { named: own.named, assigned, reach }
    }

    fn extend(&self, reach: &mut Reach<'a>, mentions: &Mentions<'a>, is_global: impl Fn(&str) -> bool) {
        for &name in mentions.named.iter().filter(|name| is_global(name)) {
            let is_changed = match self.changeable.get(name) {
                Some(Changeable::Parts) => true,
                Some(Changeable::Itself) => mentions.handled.contains(name),
                Some(Changeable::Nothing) | None => false,
            };
            reach.read.insert(name);
            reach.changed.extend(is_changed.then_some(name));
        }
        reach.changed.extend(mentions.assigned.iter().filter(|name| is_global(name)));
    }

    /// Why the example cannot be run, if what it needs is in doubt.
    pub fn objection(&self, Effects { named, reach, .. }: &Effects<'a>) -> Option<String> {
        let local = named.iter().find(|name| self.doubtful_locals.contains(*name));
        if let Some(name) =
            local.or_else(|| reach.read.iter().find(|name| self.doubtful_globals.contains(*name)))
        {
            return Some(format!("it needs `{name}`, which depends on a skipped example"));
        }
        // CPython gives the examples a copy of the module's variables, made before the first one runs.
        let is_outdated = |name: &&&str| {
            !self.locals.contains_key(*name)
                && self
                    .rebound
                    .get(*name)
                    .is_some_and(|&was_assigned| was_assigned || reach.changed.contains(*name))
        };
        let name = named.iter().find(is_outdated)?;
        Some(format!("a function has assigned `{name}`, and CPython would show its earlier value"))
    }

    pub fn note_run(&mut self, Effects { assigned, reach, .. }: Effects<'a>) {
        self.rebound
            .iter_mut()
            .for_each(|(name, was_assigned)| *was_assigned |= reach.changed.contains(name));
        for name in assigned {
            self.doubtful_locals.remove(name);
            self.locals.insert(name, reach.clone());
        }
    }

    pub fn note_skipped(&mut self, Effects { named, assigned, reach }: Effects<'a>) {
        self.doubtful_locals
            .extend(named.into_iter().filter(|name| self.locals.contains_key(name)).chain(assigned));
        self.doubtful_globals.extend(reach.changed);
    }
}

/// What a name in the value stands for is not counted here, since it is reached by that name.
fn of_value(value: &Expr) -> Changeable {
    let container = |items: &mut dyn Iterator<Item = &Expr>, own| {
        if items.map(of_value).all(|item| item == Changeable::Nothing) { own } else { Changeable::Parts }
    };
    match value {
        Expr::Tuple(tuple) => container(&mut tuple.iter(), Changeable::Nothing),
        Expr::List(list) if !list.is_empty() => container(&mut list.iter(), Changeable::Itself),
        Expr::Dict(entries) if !entries.is_empty() => {
            container(&mut entries.iter_values(), Changeable::Itself)
        }
        Expr::ListComp(list) => container(&mut std::iter::once(&*list.elt), Changeable::Itself),
        Expr::DictComp(entries) => container(&mut std::iter::once(&*entries.value), Changeable::Itself),
        Expr::Set(_) | Expr::SetComp(_) => Changeable::Itself,
        Expr::BinOp(binary) => of_value(&binary.left).max(of_value(&binary.right)),
        Expr::If(choice) => of_value(&choice.body).max(of_value(&choice.orelse)),
        Expr::Call(call) if last_name(&call.func).is_some_and(|name| is_listed(CONSTANT_MAKERS, name)) => {
            Changeable::Nothing
        }
        Expr::List(_) | Expr::Dict(_) | Expr::Call(_) | Expr::Generator(_) => Changeable::Parts,
        _ => Changeable::Nothing,
    }
}

/// Any object of a class can reach its attributes.
fn of_class(class: &ast::StmtClassDef) -> Changeable {
    let mut attributes = class.body.iter().filter_map(simple_assignment);
    match attributes.any(|(name, value, _)| !name.ends_with("__") && of_value(value) != Changeable::Nothing) {
        true => Changeable::Parts,
        false => Changeable::Nothing,
    }
}
