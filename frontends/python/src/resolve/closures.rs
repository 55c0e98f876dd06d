//! The variables of each function, and how the functions inside it reach them.
//!
//! A closure has a copy of a variable that cannot change while the closure can still run. Any other variable that
//! it names lives in a cell, which both use.

use rustc_hash::{FxHashMap, FxHashSet};

use super::assignments::Assignments;
use super::scope::{Meaning, Scope};
use super::tree::{Binding, Capture, FunctionKind, GlobalDefId, LocalDef, LocalId};
use crate::error::{Error, Span};
use crate::ids::Table;

pub(super) struct Frame {
    pub kind: FunctionKind,
    pub locals: Table<LocalId, LocalDef>,
    pub names: FxHashMap<String, Meaning>,
    /// For each name that an import in the function binds, the variable that says that its module has run.
    pub import_guards: FxHashMap<String, GlobalDefId>,
    pub declared_global: FxHashSet<String>,
    /// Locals declared `Final`, each with its one assignment.
    pub final_locals: FxHashMap<LocalId, Span>,
    pub captures: Vec<Capture>,
    /// The names among `names` that are those of `captures`.
    captured: FxHashMap<String, usize>,
    /// Locals that are bound here, on every path.
    pub certain: Vec<LocalId>,
    /// Locals that are bound once, and those that may be unbound again.
    pub stable: FxHashSet<LocalId>,
    pub unbound: FxHashSet<LocalId>,
    /// Locals that only a `:=` in a generator expression assigns, and that the function itself never names.
    pub unnamed: FxHashSet<LocalId>,
    /// It cannot run after the call that it is an argument of.
    pub is_transient: bool,
    pub loop_depth: usize,
    pub comprehension_depth: usize,
    /// What each `except` clause around this point has caught.
    pub handled: Vec<LocalId>,
    pub returns_inside_with: bool,
    pub thawed: Vec<Span>,
    /// It runs doctests, which print the values of expression statements.
    pub shows_values: bool,
    /// It has captured the object of a struct's method, and may run when that is gone.
    pub may_outlive_address: bool,
}

impl Frame {
    pub fn new(kind: FunctionKind) -> Self {
        Self {
            kind,
            locals: Table::default(),
            names: FxHashMap::default(),
            import_guards: FxHashMap::default(),
            declared_global: FxHashSet::default(),
            final_locals: FxHashMap::default(),
            captures: Vec::new(),
            captured: FxHashMap::default(),
            certain: Vec::new(),
            stable: FxHashSet::default(),
            unbound: FxHashSet::default(),
            unnamed: FxHashSet::default(),
            is_transient: false,
            loop_depth: 0,
            comprehension_depth: 0,
            handled: Vec::new(),
            returns_inside_with: false,
            thawed: Vec::new(),
            shows_values: false,
            may_outlive_address: false,
        }
    }

    /// Notes how often `assignments` bind a local. A parameter is bound once before them.
    pub fn classify(&mut self, local: LocalId, name: &str, assignments: &Assignments, is_parameter: bool) {
        let is_shared = assignments.nonlocal_inside.contains(name);
        let is_rebound =
            if is_parameter { assignments.binds(name) } else { assignments.rebound.contains(name) };
        self.locals[local].is_shared = is_shared;
        self.stable.extend((!is_shared && !is_rebound).then_some(local));
        self.unnamed.extend((!is_parameter && !assignments.named.contains(name)).then_some(local));
        self.unbound.extend(assignments.unbound.contains(name).then_some(local));
    }

    /// Whether `name` is a variable of the function's own.
    pub fn owns(&self, name: &str) -> bool {
        self.names.contains_key(name) && !self.captured.contains_key(name)
    }

    fn may_copy(&self, local: LocalId, is_transient: bool) -> bool {
        (self.stable.contains(&local) || is_transient && !self.locals[local].is_shared)
            && !self.unbound.contains(&local)
            && (self.certain.contains(&local) || self.captures.iter().any(|capture| capture.inner == local))
    }
}

impl Scope<'_> {
    /// What `name` stands for in the current function or one around it.
    pub fn function_name(&mut self, name: &str) -> Option<Meaning> {
        self.reach(self.frames.len() - 1, name, true)
    }

    /// Makes `name` known to the function at `depth`, for a use that is transient or not.
    fn reach(&mut self, depth: usize, name: &str, is_transient: bool) -> Option<Meaning> {
        let frame = &self.frames[depth];
        let capture = frame.captured.get(name).copied();
        let own = frame.names.get(name).copied();
        if let Some(own) =
            own.filter(|&own| capture.is_none_or(|index| own != Meaning::Local(frame.captures[index].inner)))
        {
            self.awaited_definitions
                .extend(frame.import_guards.get(name).map(|&guard| (guard, "_undefined_name")));
            return Some(own);
        }
        if depth == 0 || frame.declared_global.contains(name) {
            return None;
        }
        let is_transient = is_transient && frame.is_transient;
        let outer = match self.reach(depth - 1, name, is_transient)? {
            Meaning::Local(outer) => outer,
            other => return Some(other),
        };
        let [around, frame] = &mut self.frames[depth - 1..=depth] else { return None };
        let index = capture.unwrap_or_else(|| {
            let inner = frame.locals.push(LocalDef { name: name.to_owned(), ..LocalDef::default() });
            frame.captured.insert(name.to_owned(), frame.captures.len());
            frame.captures.push(Capture { outer, inner, shares_cell: false });
            frame.final_locals.extend(around.final_locals.get(&outer).map(|&span| (inner, span)));
            frame.stable.extend(around.stable.contains(&outer).then_some(inner));
            frame.captures.len() - 1
        });
        let inner = frame.captures[index].inner;
        frame.names.insert(name.to_owned(), Meaning::Local(inner));
        let is_address = around.locals[outer].is_address;
        (frame.locals[inner].is_address, frame.locals[inner].is_copied) = (is_address, !is_address);
        around.locals[outer].is_copied |= !is_transient;
        frame.may_outlive_address |= is_address && (!is_transient || around.may_outlive_address);
        if !around.may_copy(outer, is_transient) {
            frame.captures[index].shares_cell = true;
            around.locals[outer].is_cell = true;
            (frame.locals[inner].is_cell, frame.locals[inner].is_shared) = (true, true);
            frame.locals[inner].annotation = around.locals[outer].annotation.clone();
            frame.unbound.insert(inner);
        }
        Some(Meaning::Local(inner))
    }

    /// Gives the current function the variables and imports of its body. Its parameters are there.
    pub fn declare_locals(&mut self, assignments: &Assignments) {
        for name in &assignments.late_declarations {
            let keyword =
                if assignments.declared_global.contains_key(name.as_str()) { "global" } else { "nonlocal" };
            self.report(Error::new(
                self.span(*name),
                format!("`{name}` is used before its `{keyword}` declaration"),
            ));
        }
        let global = assignments.declared_global.iter().map(|declared| (declared, "global"));
        for ((&name, range), keyword) in
            global.chain(assignments.declared_nonlocal.iter().map(|each| (each, "nonlocal")))
        {
            let (span, name) = (self.span(range), self.mangled(name));
            if self.frame().names.contains_key(&name) {
                self.report(Error::new(span, format!("`{name}` is both a parameter and {keyword}")));
            } else if keyword == "global" {
                self.frame().declared_global.insert(name);
            } else if !self.is_of_a_function_around(&name) {
                self.report(Error::new(span, format!("no function around this one has a variable `{name}`")));
                self.frame().names.insert(name, Meaning::Item(Binding::Refused));
            }
        }
        for &name in assignments.variables.keys().chain(assignments.functions.keys()) {
            let mangled = self.mangled(name);
            let is_foreign = assignments.declared_global.contains_key(name)
                || assignments.declared_nonlocal.contains_key(name);
            if !is_foreign && !self.frame().names.contains_key(&mangled) {
                let local = self.add_local(&mangled);
                self.frame().classify(local, name, assignments, false);
            }
        }
        for &name in assignments.types.keys() {
            self.frame().names.insert(name.to_owned(), Meaning::Item(Binding::Refused));
        }
        assignments.imports.iter().for_each(|import| self.declare_local_imports(import));
        assignments.annotated.iter().for_each(|annotated| self.annotate_local(annotated));
    }

    fn is_of_a_function_around(&self, name: &str) -> bool {
        let mut around = self.frames.iter().rev().skip(1).filter(|frame| frame.kind != FunctionKind::Module);
        around.any(|frame| matches!(frame.names.get(name), Some(Meaning::Local(_))))
    }

    fn annotate_local(&mut self, annotated: &ruff_python_ast::StmtAnnAssign) {
        if annotated.target.is_attribute_expr() && self.class.is_none() {
            self.report(super::fields::misplaced_annotation(self.span(&*annotated.target)));
        }
        let Some(target) = annotated.target.as_name_expr() else { return };
        let (name, span) = (self.mangled(&target.id), self.span(target));
        let Some(&Meaning::Local(local)) = self.frame().names.get(&name) else {
            let (kind, place) = match self.frame().declared_global.contains(&name) {
                true => ("global", "at the top level"),
                false => ("not this function's", "where it is made"),
            };
            let message = format!("`{}` is {kind}, so it cannot be annotated here", target.id);
            return self.report(Error::new(span, message).with_help(format!("annotate it {place}")));
        };
        let declaration = self.declaration(&annotated.annotation, false);
        let earlier = self.frame().locals[local].annotation.take();
        let annotation = declaration.annotation.filter(|annotation| !annotation.is_partial());
        self.frame().locals[local].annotation = self.notes.merge_annotations(&target.id, earlier, annotation);
        self.frame().final_locals.extend(declaration.is_final.then_some((local, span)));
    }
}
