//! The context: what all bodies of a compilation share. It holds interned data, sources, the dialects
//! that the parser knows and the log, and nothing else.

use crate::interner::Interner;
use crate::{
    AttrKind, DialectDef, LocationKind, Log, OpDef, ParametricDef, Source, TypeKind, builtin, types,
};
use rustc_hash::FxHashMap;
use std::num::NonZeroU32;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

/// Interned types, attributes, names and sources. Clones share one set of tables, across threads.
#[derive(Clone)]
pub struct Context(pub(crate) Arc<Tables>);

pub(crate) struct Tables {
    pub(crate) types: Interner<TypeKind>,
    pub(crate) attrs: Interner<AttrKind>,
    pub(crate) locations: Interner<LocationKind>,
    pub(crate) sources: boxcar::Vec<Source>,
    pub(crate) source_folder: OnceLock<PathBuf>,
    pub(crate) log: Log,
    idents: Interner<Box<str>>,
    dialects: Vec<&'static DialectDef>,
    ops: FxHashMap<&'static str, &'static OpDef>,
}

impl Context {
    /// Makes a context whose parser knows `dialects` and the builtin dialect.
    pub fn new(dialects: impl IntoIterator<Item = &'static DialectDef>) -> Self {
        let mut dialects: Vec<_> = dialects.into_iter().chain([builtin::DIALECT]).collect();
        dialects.sort_by_key(|dialect| dialect.name);
        dialects.dedup_by_key(|dialect| dialect.name);
        let ops = dialects.iter().flat_map(|dialect| dialect.ops).map(|&op| (op.name, op)).collect();
        let tables = Tables {
            types: Interner::new(),
            attrs: Interner::new(),
            locations: Interner::new(),
            sources: boxcar::Vec::new(),
            source_folder: OnceLock::new(),
            log: Log::default(),
            idents: Interner::new(),
            dialects,
            ops,
        };
        for kind in types::predefined() {
            tables.types.intern(kind);
        }
        Self(Arc::new(tables))
    }

    /// This context. On a body or a rewriter, it gives the context behind it.
    pub fn context(&self) -> &Context {
        self
    }

    /// The known dialects, in order of name.
    pub fn dialects(&self) -> &[&'static DialectDef] {
        &self.0.dialects
    }

    /// The known dialect called `name`.
    pub fn dialect(&self, name: &str) -> Option<&'static DialectDef> {
        self.0.dialects.iter().copied().find(|dialect| dialect.name == name)
    }

    /// The definition of the op called `name`, such as `arith.addi`.
    pub fn op_def(&self, name: &str) -> Option<&'static OpDef> {
        self.0.ops.get(name).copied()
    }

    /// The definition of the type called `name`, such as `mem.ptr`.
    pub fn type_def(&self, name: &str) -> Option<&'static ParametricDef> {
        self.dialect(name.split_once('.')?.0)?.types.iter().copied().find(|def| def.name == name)
    }

    /// The definition of the attribute called `name`.
    pub fn attr_def(&self, name: &str) -> Option<&'static ParametricDef> {
        self.dialect(name.split_once('.')?.0)?.attrs.iter().copied().find(|def| def.name == name)
    }

    /// Interns a name or a string.
    pub fn ident(&self, text: &str) -> Ident {
        Ident(self.0.idents.intern_with::<_, str>(text, |text| text, Box::from))
    }

    /// Interns the name of a symbol.
    pub fn symbol(&self, name: &str) -> Symbol {
        Symbol(self.ident(name))
    }
}

/// An interned string. It has no order, because output must not depend on the order of interning.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Ident(NonZeroU32);

impl Ident {
    /// The text.
    pub fn text(self, cx: &Context) -> &str {
        cx.0.idents.get(self.0)
    }
}

/// The name by which ops refer to a function, a class or a global: `@name`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Symbol(pub Ident);

impl Symbol {
    /// The name, without the `@`.
    pub fn text(self, cx: &Context) -> &str {
        self.0.text(cx)
    }
}
