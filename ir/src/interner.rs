//! A table that gives equal items one index, and is filled through a shared reference.

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;
use std::borrow::Borrow;
use std::hash::{BuildHasher, Hash};
use std::num::NonZeroU32;
use std::sync::{Mutex, PoisonError};

/// Threads that intern different items seldom meet on one lock.
const SHARDS: usize = 16;

pub(crate) struct Interner<T> {
    items: boxcar::Vec<T>,
    shards: [Mutex<HashTable<NonZeroU32>>; SHARDS],
}

impl<T: Hash + Eq> Interner<T> {
    pub(crate) fn new() -> Self {
        Self { items: boxcar::Vec::new(), shards: Default::default() }
    }

    pub(crate) fn get(&self, id: NonZeroU32) -> &T {
        self.items.get(id.get() as usize - 1).expect("a type, attribute or name of another context was used")
    }

    pub(crate) fn intern(&self, item: T) -> NonZeroU32 {
        self.intern_with(item, |item| item, |item| item)
    }

    /// Interns by a borrowed form, so that an item which is already present costs no allocation.
    pub(crate) fn intern_with<K, Q>(&self, key: K, view: fn(&K) -> &Q, own: fn(K) -> T) -> NonZeroU32
    where
        T: Borrow<Q>,
        Q: Hash + Eq + ?Sized,
    {
        let hash = FxBuildHasher.hash_one(view(&key));
        let shard = &self.shards[(hash >> 32) as usize % SHARDS];
        let mut table = shard.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(&id) = table.find(hash, |&id| self.get(id).borrow() == view(&key)) {
            return id;
        }
        let index = self.items.push(own(key));
        let id = u32::try_from(index + 1).ok().and_then(NonZeroU32::new).expect("over 2^32 interned items");
        table.insert_unique(hash, id, |&id| FxBuildHasher.hash_one(self.get(id)));
        id
    }
}
