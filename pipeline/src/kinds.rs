//! Kinds: the names by which passes and targets speak of ops and types.
//!
//! An op's kind is its name (`arith.addi`), and a type's is its name with `!` (`!mem.ptr`). A dialect's name
//! stands for all of its kinds. Integers, floats, `index`, `none`, tuples and function types are allowed at
//! every level and have no kind; MLIR's other builtin types are `!builtin.memref` and so on.

use std::collections::BTreeSet;
use terrace_ir::DialectDef;

/// A set of kinds. Make one from a dialect, from a name, or from an array of either.
#[derive(Clone, Default, PartialEq, Eq, Debug)]
pub struct Kinds(BTreeSet<String>);

impl Kinds {
    /// Whether the set has `kind` or its dialect.
    pub fn contains(&self, kind: &str) -> bool {
        self.0.contains(kind) || self.0.contains(dialect_of(kind))
    }

    /// The names that the set was made from, in order.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(String::as_str)
    }

    /// Whether the set has nothing.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn add(&mut self, other: impl Into<Kinds>) {
        self.0.append(&mut other.into().0);
    }
}

pub(crate) fn dialect_of(kind: &str) -> &str {
    kind.trim_start_matches('!').split('.').next().unwrap_or(kind)
}

/// The kinds that `dialect` declares.
pub(crate) fn members_of(dialect: &DialectDef) -> impl Iterator<Item = String> {
    dialect
        .ops
        .iter()
        .map(|op| op.name.to_owned())
        .chain(dialect.types.iter().map(|ty| format!("!{}", ty.name)))
}

impl From<&str> for Kinds {
    fn from(name: &str) -> Kinds {
        Kinds([name.to_owned()].into())
    }
}

impl From<&DialectDef> for Kinds {
    fn from(dialect: &DialectDef) -> Kinds {
        dialect.name.into()
    }
}

impl<T: Into<Kinds>, const N: usize> From<[T; N]> for Kinds {
    fn from(parts: [T; N]) -> Kinds {
        parts.into_iter().collect()
    }
}

impl<T: Into<Kinds>> FromIterator<T> for Kinds {
    fn from_iter<I: IntoIterator<Item = T>>(parts: I) -> Kinds {
        Kinds(parts.into_iter().flat_map(|part| part.into().0).collect())
    }
}

/// A level to lower to, for `--to` and for back ends.
#[derive(Clone, Debug)]
pub struct Target {
    name: String,
    legal: Kinds,
    pub(crate) optimizes_itself: bool,
}

impl Target {
    /// The level at which only `legal` kinds are left.
    pub fn new(name: &str, legal: impl Into<Kinds>) -> Target {
        let legal = [legal.into(), "builtin.module".into()].into();
        Target { name: name.to_owned(), legal, optimizes_itself: false }
    }

    /// What takes over at this level has an optimiser of its own. So the only optimisations that run here are
    /// those that ask for its ops with `needs_present`.
    pub fn optimizes_itself(self) -> Target {
        Target { optimizes_itself: true, ..self }
    }

    /// What `--to` calls it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The kinds that may be left.
    pub fn legal(&self) -> &Kinds {
        &self.legal
    }
}
