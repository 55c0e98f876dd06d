//! Boehm's collector: its set-up, its roots, and allocation from it.

use core::cell::Cell;
use core::ffi::{c_char, c_int, c_uint, c_void};
use core::ptr::NonNull;

use super::ProgramState;
use crate::Contents;

/// How much a program allocates between collections, at the least. Boehm's default suits far smaller heaps.
const LEAST_BYTES_BETWEEN_COLLECTIONS: usize = 3 << 20;

/// An object of this many bytes may well be the reason for the heap to grow.
const LARGE: usize = 64 << 10;

/// With this, as much is allocated between collections as was reached, against two thirds by default.
const USUAL_DIVISOR: usize = 2;

/// The heap also grows by that part of its size, on top of what is asked for. A large object needs no such extra.
const DIVISOR_FOR_LARGE: usize = 16;

/// A global that may hold references.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Root {
    /// Its address.
    pub start: usize,
    /// Its size in bytes.
    pub size: usize,
}

/// `struct GC_stack_base`.
#[repr(C)]
struct StackBase(usize);

type PushRoots = Option<unsafe extern "C" fn()>;

#[link(name = "gc")]
unsafe extern "C" {
    fn GC_init();
    fn GC_is_init_called() -> c_int;
    fn GC_malloc(size: usize) -> *mut u8;
    fn GC_malloc_atomic(size: usize) -> *mut u8;
    fn GC_gcollect();
    fn GC_get_bytes_since_gc() -> usize;
    fn GC_get_heap_size() -> usize;
    fn GC_base(address: usize) -> usize;
    fn GC_is_marked(object: usize) -> c_int;
    fn GC_call_with_alloc_lock(work: unsafe extern "C" fn(usize) -> usize, argument: usize) -> usize;
    fn GC_enable();
    fn GC_disable();
    fn GC_set_all_interior_pointers(enabled: c_int);
    fn GC_set_free_space_divisor(divisor: usize);
    fn GC_set_markers_count(count: c_uint);
    fn GC_set_min_bytes_allocd(bytes: usize);
    fn GC_set_no_dls(enabled: c_int);
    fn GC_set_warn_proc(handler: unsafe extern "C" fn(*mut c_char, usize));
    fn GC_ignore_warn_proc(message: *mut c_char, argument: usize);
    fn GC_clear_roots();
    fn GC_get_push_other_roots() -> PushRoots;
    fn GC_set_push_other_roots(push: PushRoots);
    fn GC_push_all_eager(start: usize, end: usize);
    fn GC_set_stackbottom(thread: *mut c_void, base: *const StackBase);
    fn GC_allow_register_threads();
    fn GC_register_my_thread(base: *const StackBase) -> c_int;
    fn GC_unregister_my_thread() -> c_int;
}

static STRESS: ProgramState<Cell<bool>> = ProgramState(Cell::new(false));
static ROOTS: ProgramState<Cell<&[Root]>> = ProgramState(Cell::new(&[]));
static PUSH_STACKS: ProgramState<Cell<PushRoots>> = ProgramState(Cell::new(None));

/// Readies the collector for a program that is about to run on this thread, on the stack below `stack_top`.
/// If `roots` are given, they stand in for the data segments, which in a compiler are large.
///
/// # Safety
///
/// `roots` and what they describe must stay valid until [`detach`]. Only code on that stack may allocate.
pub(super) unsafe fn attach(stack_top: usize, roots: Option<&[Root]>, stress: bool) {
    let base = StackBase(stack_top);
    STRESS.0.set(stress);
    // SAFETY: the caller's promises; the options are set before `GC_init`, as Boehm asks.
    unsafe {
        ROOTS.0.set(&*core::ptr::from_ref(roots.unwrap_or_default()));
        if GC_is_init_called() != 0 {
            GC_allow_register_threads();
            GC_register_my_thread(&base);
            return;
        }
        GC_set_warn_proc(GC_ignore_warn_proc);
        GC_set_all_interior_pointers(1);
        GC_set_markers_count(1);
        GC_set_min_bytes_allocd(LEAST_BYTES_BETWEEN_COLLECTIONS);
        GC_set_free_space_divisor(USUAL_DIVISOR);
        GC_set_no_dls(roots.is_some().into());
        GC_set_stackbottom(core::ptr::null_mut(), &base);
        // `GC_init` would collect, and we are not on the program's stack yet.
        GC_disable();
        GC_init();
        GC_enable();
        if roots.is_some() {
            GC_clear_roots();
            PUSH_STACKS.0.set(GC_get_push_other_roots());
            GC_set_push_other_roots(Some(push_roots));
        }
    }
}

/// Readies the collector for a library that runs on this thread's own stack. Gives whether the thread is new to it.
///
/// # Safety
///
/// If it is, the thread must call [`forget_thread`] before it ends.
#[cfg(terrace_standalone)]
pub(super) unsafe fn join(stress: bool) -> bool {
    unsafe extern "C" {
        fn GC_get_stack_base(base: *mut StackBase) -> c_int;
        fn GC_thread_is_registered() -> c_int;
    }
    STRESS.0.set(stress);
    // SAFETY: the caller's promise. The stack is this thread's for as long as it lives.
    unsafe {
        let is_new = GC_is_init_called() == 0 || GC_thread_is_registered() == 0;
        if is_new {
            let mut base = StackBase(0);
            if GC_get_stack_base(&mut base) != 0 {
                super::out_of_memory();
            }
            attach(base.0, None, stress);
        }
        // A JIT may have started the collector, and told it to leave out the globals of libraries.
        GC_set_no_dls(0);
        is_new
    }
}

/// Undoes [`attach`], so that the next program can run on another thread.
///
/// # Safety
///
/// This thread's program must have ended.
pub(super) unsafe fn detach() {
    ROOTS.0.set(&[]);
    // SAFETY: `attach` registered this thread, and it uses the heap no more.
    unsafe { forget_thread() };
}

/// Touches no state of the program, so another thread may be running that.
///
/// # Safety
///
/// The collector must know this thread, which must use the heap no more.
pub(super) unsafe fn forget_thread() {
    // SAFETY: the caller's promise.
    unsafe { GC_unregister_my_thread() };
}

/// Marks from the roots directly, as the table behind `GC_add_roots` has a fixed size.
unsafe extern "C" fn push_roots() {
    // SAFETY: Boehm calls this while it marks, and the roots are valid while a program runs.
    unsafe {
        for root in ROOTS.0.get() {
            GC_push_all_eager(root.start, root.start + root.size);
        }
        if let Some(push_stacks) = PUSH_STACKS.0.get() {
            push_stacks();
        }
    }
}

pub(super) fn clear_unreachable(addresses: &mut [usize]) {
    unsafe extern "C" fn if_marked(address: usize) -> usize {
        // SAFETY: `GC_base` takes any address, and gives an object's or null. The lock is held.
        unsafe {
            let object = GC_base(address);
            if object != 0 && GC_is_marked(object) != 0 { address } else { 0 }
        }
    }
    // SAFETY: a program is running on this thread, and marks last until the next collection.
    unsafe {
        GC_gcollect();
        addresses.iter_mut().for_each(|address| *address = GC_call_with_alloc_lock(if_marked, *address));
    }
}

#[inline]
pub(super) fn allocate(size: usize, contents: Contents) -> Option<NonNull<u8>> {
    if size > isize::MAX as usize {
        return None;
    }
    // SAFETY: Boehm gives `size` bytes or null, and initialises itself if C code called in without a start.
    unsafe {
        // Boehm asks whether a collection is due before it counts the new object, and so would grow the heap.
        let is_due =
            || GC_get_bytes_since_gc() + size >= LEAST_BYTES_BETWEEN_COLLECTIONS.max(GC_get_heap_size() / 2);
        if STRESS.0.get() || (size >= LARGE && is_due()) {
            GC_gcollect();
        }
        if size >= LARGE {
            GC_set_free_space_divisor(DIVISOR_FOR_LARGE);
        }
        let object = match contents {
            Contents::Scanned => NonNull::new(GC_malloc(size)),
            Contents::Atomic => {
                NonNull::new(GC_malloc_atomic(size)).inspect(|start| start.write_bytes(0, size))
            }
        };
        if size >= LARGE {
            GC_set_free_space_divisor(USUAL_DIVISOR);
        }
        object
    }
}
