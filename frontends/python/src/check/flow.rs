//! What is known about variables at one point of a function.

use std::collections::{BTreeMap, BTreeSet};

use super::Checker;
use super::body::BodyChecker;
use super::types::Type;
use crate::ids::Table;
use crate::resolve::tree::{self as source, ClassDefId, ExprKind, GlobalDefId, LocalId};

#[derive(Clone, PartialEq, Default)]
pub struct Flow<'p> {
    pub is_reachable: bool,
    /// Only the function itself changes its locals, so their types are certain.
    pub locals: Table<LocalId, LocalState>,
    /// Narrowings of fields and globals, which other code may undo.
    pub assumptions: BTreeMap<Path<'p>, Assumption>,
    pub bound_globals: BTreeSet<GlobalDefId>,
}

#[derive(Clone, Copy, PartialEq, Default)]
pub struct LocalState {
    /// Absent if no path assigns it.
    pub ty: Option<Type>,
    /// Every path assigns it.
    pub is_bound: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Assumption {
    pub ty: Type,
    /// No call or store to a field has happened since.
    pub is_fresh: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Variable {
    Local(LocalId),
    /// A local that another function may assign.
    Shared(LocalId),
    Global(GlobalDefId),
    Class(ClassDefId),
}

/// A variable, or a chain of fields and items that starts at one.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Path<'p> {
    pub root: Variable,
    pub steps: Vec<Step<'p>>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Step<'p> {
    Field(&'p str),
    Item(i64),
    Key(&'p str),
    ItemAt(LocalId),
}

impl<'p> Path<'p> {
    pub fn with(mut self, step: Step<'p>) -> Self {
        self.steps.push(step);
        self
    }

    /// The library changes items without the flow's knowledge, so what is assumed of them is never fresh.
    pub fn has_items(&self) -> bool {
        self.steps.iter().any(|step| !matches!(step, Step::Field(_)))
    }

    pub fn as_local(&self) -> Option<LocalId> {
        match self.root {
            Variable::Local(local) if self.steps.is_empty() => Some(local),
            _ => None,
        }
    }
}

impl<'p> BodyChecker<'_, 'p> {
    pub fn local_path(&self, local: LocalId) -> Path<'p> {
        if self.definition.locals[local].is_shared { Variable::Shared(local) } else { Variable::Local(local) }
            .into()
    }

    pub fn path(&self, expression: &'p source::Expr) -> Option<Path<'p>> {
        match &expression.kind {
            ExprKind::Local(local) => Some(self.local_path(*local)),
            ExprKind::Global { global, .. } => Some(Variable::Global(*global).into()),
            ExprKind::Class(class, _) => Some(Variable::Class(*class).into()),
            ExprKind::Named { target: inner, .. } | ExprKind::AfterDefinition { value: inner, .. } => {
                self.path(inner)
            }
            ExprKind::Attribute { object, name } => Some(self.path(object)?.with(Step::Field(&name.text))),
            ExprKind::Index { object, index } => Some(self.path(object)?.with(match &index.kind {
                ExprKind::Int(index) => Step::Item(*index),
                ExprKind::Str(key) => Step::Key(key),
                ExprKind::Local(index) => Step::ItemAt(*index),
                _ => return None,
            })),
            _ => None,
        }
    }
}

impl From<Variable> for Path<'_> {
    fn from(root: Variable) -> Self {
        Self { root, steps: Vec::new() }
    }
}

impl<'p> Flow<'p> {
    pub fn unreachable() -> Self {
        Self::default()
    }

    /// Forgets what was assumed about a path that is assigned, and about the paths through it.
    pub fn forget(&mut self, path: &Path) {
        let index = match path.root {
            Variable::Local(local) | Variable::Shared(local) if path.steps.is_empty() => {
                Some(Step::ItemAt(local))
            }
            _ => None,
        };
        self.assumptions.retain(|known, _| {
            let is_through_it = known.root == path.root && known.steps.starts_with(&path.steps);
            !is_through_it && index.is_none_or(|index| !known.steps.contains(&index))
        });
    }

    /// Notes that code ran which may have changed any field or global.
    pub fn age(&mut self) {
        for (_, assumption) in self.assumptions.iter_mut().filter(|(path, _)| path.as_local().is_none()) {
            assumption.is_fresh = false;
        }
    }

    fn assumption(&self, path: &Path<'p>) -> Option<Assumption> {
        let certain = || Some(Assumption { ty: self.locals[path.as_local()?].ty?, is_fresh: true });
        self.assumptions.get(path).copied().or_else(certain)
    }
}

impl<'p> Checker<'p> {
    /// What is known where two paths meet.
    pub fn join(&mut self, mut first: Flow<'p>, second: Flow<'p>) -> Flow<'p> {
        if !first.is_reachable || !second.is_reachable {
            return if first.is_reachable { first } else { second };
        }
        let mut assumptions = BTreeMap::new();
        for path in first.assumptions.keys().chain(second.assumptions.keys()) {
            if let (Some(one), Some(other)) = (first.assumption(path), second.assumption(path)) {
                let ty = self.union([one.ty, other.ty]);
                assumptions.insert(path.clone(), Assumption { ty, is_fresh: one.is_fresh && other.is_fresh });
            }
        }
        first.assumptions = assumptions;
        first.bound_globals.retain(|global| second.bound_globals.contains(global));
        for (local, &other) in second.locals.iter() {
            first.locals[local] = self.join_states(first.locals[local], other);
        }
        first
    }

    pub fn join_states(&mut self, first: LocalState, second: LocalState) -> LocalState {
        let ty = match (first.ty, second.ty) {
            (Some(one), Some(other)) if one != other => Some(self.union([one, other])),
            (one, other) => one.or(other),
        };
        LocalState { ty, is_bound: first.is_bound && second.is_bound }
    }
}
