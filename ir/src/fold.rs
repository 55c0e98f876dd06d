//! Folding: finding that an op's results are constants or values that exist already, without an edit.

use crate::{Attr, Body, Op, Rewriter, Type, Value};
use smallvec::{SmallVec, smallvec};

/// What a folder can see. It dereferences to the body that the op is in.
#[derive(Clone, Copy)]
pub struct Folder<'a> {
    body: &'a Body,
    module: &'a Body,
    assumed: Option<&'a dyn Fn(Value) -> Option<Attr>>,
}

impl std::ops::Deref for Folder<'_> {
    type Target = Body;

    fn deref(&self) -> &Body {
        self.body
    }
}

impl<'a> Folder<'a> {
    /// A folder for the ops of `body`, whose symbols are defined in `module`.
    pub fn new(body: &'a Body, module: &'a Body) -> Self {
        Folder { body, module, assumed: None }
    }

    /// This folder with `constants` to say which values are constant, as an analysis finds them.
    pub fn assuming(self, constants: &'a dyn Fn(Value) -> Option<Attr>) -> Self {
        Folder { assumed: Some(constants), ..self }
    }

    /// The body of the enclosing module.
    pub fn module(&self) -> &'a Body {
        self.module
    }

    /// The constant that `value` is known to be.
    #[inline]
    pub fn constant(&self, value: Value) -> Option<Attr> {
        self.assumed.and_then(|assumed| assumed(value)).or_else(|| value.constant(self.body))
    }

    /// The integer that `value` is known to be: 0 or 1 for an `i1`, and else extended by its sign.
    #[inline]
    pub fn integer(&self, value: Value) -> Option<i64> {
        self.constant(value)?.as_integer(self)
    }

    /// The float that `value` is known to be.
    pub fn float(&self, value: Value) -> Option<f64> {
        self.constant(value)?.as_float(self)
    }
}

/// What one result of an op folds to.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Folded {
    /// A value that exists, and is visible at the op.
    Value(Value),
    /// A constant.
    Constant(Attr),
}

impl From<Value> for Folded {
    fn from(value: Value) -> Folded {
        Folded::Value(value)
    }
}

impl From<Attr> for Folded {
    fn from(constant: Attr) -> Folded {
        Folded::Constant(constant)
    }
}

/// What each result of an op folds to. The op then goes, so it must have no effect with these operands.
///
/// Make one from a [`Value`], an [`Attr`] or a [`Folded`], or collect one for an op with more results or none.
#[derive(Clone, PartialEq, Eq, Debug, Default)]
pub struct Fold(SmallVec<[Folded; 2]>);

impl Fold {
    /// One entry for each result.
    pub fn results(&self) -> &[Folded] {
        &self.0
    }
}

impl<T: Into<Folded>> From<T> for Fold {
    fn from(only: T) -> Fold {
        Fold(smallvec![only.into()])
    }
}

impl<T: Into<Folded>> FromIterator<T> for Fold {
    fn from_iter<I: IntoIterator<Item = T>>(results: I) -> Fold {
        Fold(results.into_iter().map(Into::into).collect())
    }
}

impl Op {
    /// What the op's folder makes of it.
    #[inline]
    pub fn fold(self, folder: &Folder) -> Option<Fold> {
        let fold = self.def(folder).fold?(self, folder)?;
        let results = self.results(folder);
        assert!(
            fold.0.len() == results.len(),
            "the folder of `{}` gave the wrong number of results",
            self.name(folder)
        );
        // Where a value may be used before its definition, an op can be its own operand.
        let is_own = |folded: &Folded| results.clone().any(|result| *folded == Folded::Value(result));
        (!fold.0.iter().any(is_own)).then_some(fold)
    }
}

impl Rewriter<'_> {
    /// A folder for the ops of this body.
    pub fn folder(&self) -> Folder<'_> {
        Folder::new(self, self.module())
    }

    /// Builds the constant `value` of type `ty` with the dialect called `dialect`, or else with the first
    /// other one, in order of name, that can.
    pub fn constant(&mut self, value: Attr, ty: Type, dialect: &str) -> Option<Value> {
        let cx = self.context().clone();
        let dialects = cx.dialect(dialect).into_iter().chain(cx.dialects().iter().copied());
        dialects.filter_map(|dialect| dialect.constant).find_map(|build| build(self, value, ty))
    }
}
