//! The allocation functions, which check sizes and leave the rest to the host.

use core::ptr::NonNull;

use crate::{Contents, host};

pub(crate) fn scanned(size: i64) -> Option<NonNull<u8>> {
    allocate_object(size, Contents::Scanned)
}

pub(crate) fn atomic(size: i64) -> Option<NonNull<u8>> {
    allocate_object(size, Contents::Atomic)
}

pub(crate) fn scanned_array(count: i64, element_size: i64) -> Option<NonNull<u8>> {
    allocate(count, element_size, Contents::Scanned)
}

pub(crate) fn atomic_array(count: i64, element_size: i64) -> Option<NonNull<u8>> {
    allocate(count, element_size, Contents::Atomic)
}

#[inline]
fn allocate_object(size: i64, contents: Contents) -> Option<NonNull<u8>> {
    host::current(|host| host.allocate_object(usize::try_from(size).unwrap_or(usize::MAX), contents))
}

#[inline]
fn allocate(count: i64, element_size: i64, contents: Contents) -> Option<NonNull<u8>> {
    let size = match count.checked_mul(element_size) {
        Some(size) if count >= 0 && element_size >= 0 => usize::try_from(size).unwrap_or(usize::MAX),
        _ => usize::MAX,
    };
    host::current(|host| host.allocate(size, contents))
}
