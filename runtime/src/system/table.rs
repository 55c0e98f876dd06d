//! The files that a program has open. The table outlives the program's own objects, so that it can write out and
//! close what the program drops.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::ffi::c_int;

use super::{Outcome, c};
use crate::host;

const BUFFER_SIZE: usize = 32 << 10;

/// With so many files open, it is worth a collection to find those that were dropped.
const MANY: usize = 512;

/// The files that one program has opened. Dropping this writes them out and closes them.
#[derive(Default)]
pub struct Files {
    open: BTreeMap<c_int, File>,
    /// Those that have unwritten bytes, oldest first.
    waiting: Vec<c_int>,
    /// How many were still in use when that was last looked at.
    in_use: usize,
}

struct File {
    /// The address of the program's handle, which does not keep that alive.
    handle: usize,
    unwritten: Vec<u8>,
    /// The `errno` of a write that failed, until the program is told.
    failure: Option<c_int>,
}

impl Files {
    /// None yet.
    pub const fn new() -> Self {
        Self { open: BTreeMap::new(), waiting: Vec::new(), in_use: 0 }
    }

    /// Writes out every file. It neither allocates nor frees.
    pub fn flush(&mut self) {
        for descriptor in self.waiting.drain(..) {
            let Some(file) = self.open.get_mut(&descriptor) else { continue };
            file.failure = file.failure.or(c::write_all(descriptor, &file.unwritten).err());
            file.unwritten.clear();
        }
    }

    pub(super) fn add(&mut self, descriptor: c_int, handle: usize) {
        self.open.insert(descriptor, File { handle, unwritten: Vec::new(), failure: None });
    }

    /// Fails if a write to the file has, since this was last asked.
    pub(super) fn check(&mut self, descriptor: c_int) -> Outcome {
        self.open.get_mut(&descriptor).and_then(|file| file.failure.take()).map_or(Ok(0), Err)
    }

    pub(super) fn write(&mut self, descriptor: c_int, bytes: &[u8]) -> Outcome {
        // Nothing tells a library that the process ends, so it keeps nothing back.
        let may_wait = !host::current(|host| host.is_library());
        let fits = |file: &&mut File| may_wait && file.unwritten.len() + bytes.len() <= BUFFER_SIZE;
        let Some(file) = self.open.get_mut(&descriptor).filter(fits) else {
            self.flush();
            return self.check(descriptor).and_then(|_| c::write_all(descriptor, bytes));
        };
        self.waiting.extend((file.unwritten.is_empty() && !bytes.is_empty()).then_some(descriptor));
        file.unwritten.extend(bytes);
        Ok(0)
    }

    pub(super) fn close(&mut self, descriptor: c_int) -> Outcome {
        self.flush();
        let written = self.check(descriptor);
        self.open.remove(&descriptor);
        // SAFETY: it takes any number. Linux frees the descriptor even if this fails, so it is not tried again.
        if unsafe { c::close(descriptor) } == 0 { written } else { written.and(Err(c::errno())) }
    }

    /// Makes a call that needs a new descriptor, for which dropped files may have to be closed.
    pub(super) fn with_room<T>(&mut self, mut call: impl FnMut() -> Outcome<T>) -> Outcome<T> {
        if self.open.len() >= MANY.max(2 * self.in_use) {
            self.close_dropped();
        }
        call().or_else(|error| {
            if error != c::EMFILE && error != c::ENFILE {
                return Err(error);
            }
            self.close_dropped();
            call()
        })
    }

    fn close_dropped(&mut self) {
        let (descriptors, mut handles): (Vec<c_int>, Vec<usize>) =
            self.open.iter().map(|(&descriptor, file)| (descriptor, file.handle)).unzip();
        host::current(|host| host.clear_unreachable(&mut handles));
        for (descriptor, handle) in descriptors.into_iter().zip(handles) {
            let handle = core::ptr::with_exposed_provenance::<i64>(handle);
            // SAFETY: the word is aligned, and in a live object. That may be a later one in the handle's place.
            if handle.is_null() || unsafe { handle.read() } != descriptor.into() {
                // Nobody is left to hear of a failure.
                _ = self.close(descriptor);
            }
        }
        self.in_use = self.open.len();
    }
}

impl Drop for Files {
    fn drop(&mut self) {
        while let Some(&descriptor) = self.open.keys().next() {
            _ = self.close(descriptor);
        }
    }
}
