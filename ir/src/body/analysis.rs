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

type Entry = Arc<OnceLock<Arc<dyn Any + Send + Sync>>>;

#[derive(Default)]
pub(super) struct Cache(RwLock<FxHashMap<TypeId, Entry>>);

impl Cache {
    #[inline]
    pub(super) fn clear(&mut self) {
        let entries = self.0.get_mut().unwrap_or_else(PoisonError::into_inner);
        if !entries.is_empty() {
            entries.clear();
        }
    }
}

impl Body {
    /// The analysis `A` of this body, computed now unless it was since the last edit.
    pub fn analysis<A: Analysis>(&self) -> Arc<A> {
        let (entries, id) = (&self.analyses.0, TypeId::of::<A>());
        let known = entries.read().unwrap_or_else(PoisonError::into_inner).get(&id).cloned();
        let entry = known.unwrap_or_else(|| {
            entries.write().unwrap_or_else(PoisonError::into_inner).entry(id).or_default().clone()
        });
        let result = entry.get_or_init(|| Arc::new(A::compute(self))).clone();
        result.downcast().expect("analyses are stored under their own type")
    }
}
