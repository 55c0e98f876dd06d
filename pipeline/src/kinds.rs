//! Kinds: the names by which passes and targets speak of ops and types.
//!
//! An op's kind is its name (`arith.addi`), and a type's is its name with `!` (`!mem.ptr`). A dialect's name
//! stands for all of its kinds. Integers, floats, `index`, `none`, tuples and function types are allowed at
//! every level and have no kind; MLIR's other builtin types are `!builtin.memref` and so on.

use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::{BTreeMap, BTreeSet};
use terrace_ir::{Body, DialectDef, Location, Module, Op, Type, TypeKind};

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
}

impl Target {
    /// The level at which only `legal` kinds are left.
    pub fn new(name: &str, legal: impl Into<Kinds>) -> Target {
        Target { name: name.to_owned(), legal: [legal.into(), "builtin.module".into()].into() }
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

/// The kinds that a module holds, each with a place where it occurs.
#[derive(Clone, Default, Debug)]
pub struct Inventory(BTreeMap<String, Location>);

impl Inventory {
    /// Looks through all of `module`.
    pub fn of(module: &Module) -> Inventory {
        let mut survey = Survey::default();
        module.walk_nested(|op, body| survey.op(op, body));
        survey.found.0.extend(survey.ops.into_iter().map(|(name, location)| (name.to_owned(), location)));
        survey.found
    }

    /// The kinds, in order of name.
    pub fn kinds(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    /// Where `kind` first occurs, if it does.
    pub fn location(&self, kind: &str) -> Option<Location> {
        self.0.get(kind).copied()
    }
}

#[derive(Default)]
struct Survey<'a> {
    found: Inventory,
    ops: FxHashMap<&'a str, Location>,
    types: FxHashSet<Type>,
}

impl<'a> Survey<'a> {
    fn op(&mut self, op: Op, body: &'a Body) {
        let location = op.location(body);
        self.ops.entry(op.name(body)).or_insert(location);
        op.results(body).for_each(|result| self.ty(result.ty(body), location, body));
        op.all_attrs(body).for_each(|attr| attr.for_each_type(body, &mut |ty| self.ty(ty, location, body)));
        let nested = op.body(body).map(|nested| (nested.root(), nested));
        for (region, body) in op.regions(body).iter().map(|&region| (region, body)).chain(nested) {
            for argument in region.blocks(body).flat_map(|block| block.arguments(body)) {
                self.ty(argument.ty(body), location, body);
            }
        }
    }

    fn ty(&mut self, ty: Type, location: Location, body: &Body) {
        if ty.is_predefined() || !self.types.insert(ty) {
            return;
        }
        let kind = match ty.kind(body) {
            TypeKind::Dialect(def, _) => Some(format!("!{}", def.name)),
            TypeKind::Opaque(text) => {
                let name = text.split('<').next().unwrap_or(text);
                Some(if name.starts_with('!') { name.to_owned() } else { format!("!builtin.{name}") })
            }
            _ => None,
        };
        if let Some(kind) = kind {
            self.found.0.entry(kind).or_insert(location);
        }
        ty.for_each_child(body, &mut |child| self.ty(child, location, body));
    }
}
