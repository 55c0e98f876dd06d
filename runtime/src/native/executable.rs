//! What only the standalone runtime has: the start of an executable, and what `std` would otherwise supply.

use alloc::vec::Vec;
use core::alloc::{GlobalAlloc, Layout};
use core::ffi::{CStr, c_char};

use super::{Entry, FLAG_GC_STRESS, libc, out_of_memory, streams};

/// # Safety
///
/// `count` and `values` must be those of C's `main`, and `entry` sound to call.
#[unsafe(no_mangle)]
unsafe extern "C" fn terrace_start(
    count: i32,
    values: *const *const c_char,
    entry: Entry,
    flags: i64,
) -> i32 {
    // SAFETY: the caller's promises. Without a list of roots, the collector scans every global.
    unsafe {
        let arguments: Vec<Vec<u8>> =
            (0..count as usize).map(|index| CStr::from_ptr(*values.add(index)).to_bytes().into()).collect();
        super::start(entry, &arguments, None, flags & FLAG_GC_STRESS != 0)
    }
}

unsafe extern "C" {
    fn free(memory: *mut u8);
}

struct Malloc;

#[global_allocator]
static ALLOCATOR: Malloc = Malloc;

// SAFETY: `malloc` aligns to 16 bytes, and no type in the runtime needs more.
unsafe impl GlobalAlloc for Malloc {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let memory = libc::malloc(layout.size());
        if memory.is_null() { out_of_memory() } else { memory }
    }

    unsafe fn dealloc(&self, memory: *mut u8, _layout: Layout) {
        // SAFETY: the memory came from `malloc`.
        unsafe { free(memory) }
    }
}

#[panic_handler]
fn panic(_information: &core::panic::PanicInfo) -> ! {
    streams::write_error(b"internal error in Terrace's runtime\n");
    libc::_exit(70)
}

/// `core` and `alloc` come compiled for unwinding, so their code names this. Nothing unwinds, so nothing calls it.
#[unsafe(no_mangle)]
extern "C" fn rust_eh_personality() -> ! {
    libc::_exit(70)
}
