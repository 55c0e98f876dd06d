//! Small objects, which come from lists that Boehm fills a block at a time.
//!
//! `GC_malloc` would look up its thread's lists, and add a byte to each object so that a pointer past its end keeps
//! it alive. Only arrays need that byte.

use core::cell::Cell;
use core::ffi::{c_int, c_uint, c_void};
use core::ptr::{NonNull, null_mut};

use super::ProgramState;
use crate::Contents;

const GRANULE: usize = 16;
const SIZES: usize = 17;

/// Boehm's kind for objects without pointers.
const ATOMIC_KIND: c_int = 0;

type Callback = Option<unsafe extern "C" fn()>;

#[link(name = "gc")]
unsafe extern "C" {
    fn GC_new_free_list() -> *mut *mut c_void;
    fn GC_new_kind(lists: *mut *mut c_void, descriptor: usize, adds_size: c_int, clears: c_int) -> c_uint;
    fn GC_generic_malloc_many(size: usize, kind: c_int, list: *mut *mut u8);
    fn GC_get_start_callback() -> Callback;
    fn GC_set_start_callback(callback: Callback);
}

/// By contents and by granules: free objects, each of which is zeros but for a link in its first word.
static LISTS: ProgramState<[[Cell<*mut u8>; SIZES]; 2]> =
    ProgramState([const { [const { Cell::new(null_mut()) }; SIZES] }; 2]);
static SCANNED_KIND: ProgramState<Cell<Option<c_int>>> = ProgramState(Cell::new(None));
static IS_ON: ProgramState<Cell<bool>> = ProgramState(Cell::new(false));

/// Turns the lists on or off. They serve a program that is alone in the process with its collector: another
/// thread's collection could come between the two steps of [`take`].
///
/// # Safety
///
/// The collector must have started, and no program may be running.
pub(super) unsafe fn set_enabled(is_on: bool) {
    forget_all();
    // SAFETY: the caller's promise. A descriptor of zero, with the size added, has the whole object scanned.
    unsafe {
        if is_on && SCANNED_KIND.0.get().is_none() && GC_get_start_callback().is_none() {
            SCANNED_KIND.0.set(Some(GC_new_kind(GC_new_free_list(), 0, 1, 1) as c_int));
            GC_set_start_callback(Some(forget_all));
        }
    }
    IS_ON.0.set(is_on && SCANNED_KIND.0.get().is_some());
}

/// Runs before each collection, which then frees what the lists held.
extern "C" fn forget_all() {
    LISTS.0.iter().flatten().for_each(|list| list.set(null_mut()));
}

fn list_for(size: usize, contents: Contents) -> Option<&'static Cell<*mut u8>> {
    LISTS.0[usize::from(matches!(contents, Contents::Atomic))].get(size.checked_add(GRANULE - 1)? / GRANULE)
}

/// A zeroed object, if the list for its size has one.
#[inline(always)]
pub(super) fn take(size: usize, contents: Contents) -> Option<NonNull<u8>> {
    let list = list_for(size, contents)?;
    let object = NonNull::new(list.get())?;
    // SAFETY: an object on a list is ours, and starts with its link.
    list.set(unsafe { object.cast::<*mut u8>().replace(null_mut()) });
    Some(object)
}

/// Fills the empty list for `size`, if there is one, and takes an object from it.
pub(super) fn refill(size: usize, contents: Contents) -> Option<NonNull<u8>> {
    let list = list_for(size, contents).filter(|_| IS_ON.0.get() && size > 0)?;
    let (size, mut first) = (size.next_multiple_of(GRANULE), null_mut::<u8>());
    let kind = if matches!(contents, Contents::Atomic) { ATOMIC_KIND } else { SCANNED_KIND.0.get()? };
    // SAFETY: Boehm gives a list of objects of this size, which it has cleared only if they are scanned.
    unsafe {
        GC_generic_malloc_many(size, kind, &mut first);
        let mut object = if kind == ATOMIC_KIND { first } else { null_mut() };
        while !object.is_null() {
            // A call of `memset` would cost more than these few words.
            (1..size / size_of::<usize>())
                .for_each(|word| object.cast::<usize>().add(word).write_volatile(0));
            object = object.cast::<*mut u8>().read();
        }
    }
    list.set(first);
    take(size, contents)
}
