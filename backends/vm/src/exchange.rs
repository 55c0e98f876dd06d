//! What a host and its script hand to each other: a queue of words for the values in passing, and the objects that
//! the host keeps. The collector sees both.
//!
//! One side puts in all the words of a call's arguments or results, and the other takes them out before any more of
//! the script or the host runs. So one queue serves calls that nest.

use std::sync::{Arc, Weak};

/// Enough for the scalars of any call, which therefore allocates nothing.
const LEAST_CAPACITY: usize = 256;

/// Each side says what it puts in and what it expects, so that a number is never taken for an address.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Sort {
    Number,
    Text,
    Object,
    /// Comes before an object that can be a callback or a coroutine, with its class's place in the bindings.
    Handle,
    /// Whether an optional has a value, which then follows. It is left out where one side has no optional.
    Presence,
}

pub(crate) struct Exchange {
    words: Vec<(Sort, i64)>,
    taken: usize,
    /// About as much as the host would need for a copy of the values.
    pub(crate) bytes: usize,
    kept: Vec<Weak<i64>>,
}

impl Exchange {
    pub(crate) fn new() -> Exchange {
        Exchange { words: Vec::with_capacity(LEAST_CAPACITY), taken: 0, bytes: 0, kept: Vec::new() }
    }

    pub(crate) fn clear(&mut self) {
        self.words.clear();
        (self.taken, self.bytes) = (0, 0);
    }

    pub(crate) fn give(&mut self, sort: Sort, word: i64) {
        if self.taken > 0 {
            self.clear();
        }
        self.words.push((sort, word));
    }

    /// The next word, if it is of that sort. It stays a root until the next is given.
    pub(crate) fn take(&mut self, sort: Sort) -> Option<i64> {
        let &(_, word) = self.words.get(self.taken).filter(|next| next.0 == sort)?;
        self.taken += 1;
        Some(word)
    }

    /// Keeps the object at `address` alive for as long as the result is.
    pub(crate) fn keep(&mut self, address: i64) -> Arc<i64> {
        if self.kept.len() == self.kept.capacity() {
            self.kept.retain(|kept| kept.strong_count() > 0);
            self.kept.reserve(self.kept.len());
        }
        let address = Arc::new(address);
        self.kept.push(Arc::downgrade(&address));
        address
    }

    pub(crate) fn roots(&self) -> Vec<i64> {
        let passing = self
            .words
            .iter()
            .filter(|(sort, _)| matches!(sort, Sort::Text | Sort::Object))
            .map(|&(_, word)| word);
        passing.chain(self.kept.iter().filter_map(Weak::upgrade).map(|address| *address)).collect()
    }
}
