//! Facts computed from a body, kept until the body changes.

use super::Body;
use rustc_hash::FxHashMap;
use std::any::{Any, TypeId};
use std::sync::{Arc, OnceLock, PoisonError, RwLock};

/// A fact about a body that is worth computing once. Ask for it with [`Body::analysis`].
pub trait Analysis: Any + Send + Sync {
    /// Computes the fact. It may ask for other analyses, but not for itself.
    fn compute(body: &Body) -> Self;
}

type Stored = Arc<dyn Any + Send + Sync>;

/// An analysis that a pass promises to leave true, so that its edits need not drop it.
#[derive(Clone, Copy, Debug)]
#[doc(hidden)]
pub struct KeptAnalysis {
    pub name: &'static str,
    id: TypeId,
    is_current: fn(&Stored, &Body) -> bool,
}

impl KeptAnalysis {
    pub fn of<A: Analysis + PartialEq>() -> KeptAnalysis {
        KeptAnalysis {
            name: std::any::type_name::<A>().rsplit("::").next().unwrap_or_default(),
            id: TypeId::of::<A>(),
            is_current: |stored, body| stored.downcast_ref() == Some(&*body.analysis::<A>()),
        }
    }
}

#[derive(Default)]
struct Entries {
    all: FxHashMap<TypeId, Arc<OnceLock<Stored>>>,
    kept: Vec<TypeId>,
    /// Whether the next edit may have something to drop. This makes all other edits cost one test.
    is_fresh: bool,
}

#[derive(Default)]
pub(super) struct Cache(RwLock<Entries>);

impl Cache {
    #[inline]
    fn entries(&mut self) -> &mut Entries {
        self.0.get_mut().unwrap_or_else(PoisonError::into_inner)
    }

    #[inline]
    pub(super) fn invalidate(&mut self) {
        let Entries { all, kept, is_fresh } = self.entries();
        if std::mem::take(is_fresh) {
            all.retain(|id, _| kept.contains(id));
        }
    }
}

impl Body {
    /// The analysis `A` of this body, computed now unless it was since the last edit.
    pub fn analysis<A: Analysis>(&self) -> Arc<A> {
        let (entries, id) = (&self.analyses.0, TypeId::of::<A>());
        let known = entries.read().unwrap_or_else(PoisonError::into_inner).all.get(&id).cloned();
        let entry = known.unwrap_or_else(|| {
            let mut entries = entries.write().unwrap_or_else(PoisonError::into_inner);
            entries.is_fresh = true;
            entries.all.entry(id).or_default().clone()
        });
        let result = entry.get_or_init(|| Arc::new(A::compute(self))).clone();
        result.downcast().expect("analyses are stored under their own type")
    }

    /// From now on, edits drop all analyses but `kept`.
    pub(crate) fn keep_analyses(&mut self, kept: &[KeptAnalysis]) {
        let entries = self.analyses.entries();
        (entries.kept, entries.is_fresh) = (kept.iter().map(|analysis| analysis.id).collect(), true);
    }

    /// Computes those of `kept` that are cached afresh, and returns the first that was out of date.
    pub(crate) fn stale_analysis(&mut self, kept: &[KeptAnalysis]) -> Option<&'static str> {
        let cached = std::mem::take(&mut self.analyses.entries().all);
        let is_stale = |analysis: &&KeptAnalysis| {
            let stored = cached.get(&analysis.id).and_then(|entry| entry.get());
            stored.is_some_and(|stored| !(analysis.is_current)(stored, self))
        };
        kept.iter().find(is_stale).map(|analysis| analysis.name)
    }
}
