//! The system calls in use, as the C library of 64-bit Linux has them. Anywhere else each fails with `ENOSYS`.

use core::ffi::{CStr, c_char, c_int, c_uint, c_void};

use super::Outcome;

pub(super) const EPERM: c_int = 1;
const EINTR: c_int = 4;
pub(super) const EISDIR: c_int = 21;
pub(super) const EINVAL: c_int = 22;
pub(super) const ENFILE: c_int = 23;
pub(super) const EMFILE: c_int = 24;
pub(super) const EILSEQ: c_int = 84;

pub(super) const O_WRONLY: c_int = 1;
pub(super) const O_RDWR: c_int = 2;
pub(super) const O_CREAT: c_int = 0x40;
pub(super) const O_EXCL: c_int = 0x80;
pub(super) const O_TRUNC: c_int = 0x200;
pub(super) const O_APPEND: c_int = 0x400;
pub(super) const O_CLOEXEC: c_int = 0x8_0000;
pub(super) const AT_FDCWD: c_int = -100;
pub(super) const AT_SYMLINK_NOFOLLOW: c_int = 0x100;
pub(super) const AT_EMPTY_PATH: c_int = 0x1000;
const STATX_BASIC_STATS: c_uint = 0x7ff;
pub(super) const PATH_MAX: usize = 4096;

/// `struct timespec`. In a `struct statx`, the upper half of the nanoseconds is reserved, and zero.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub(crate) struct Time {
    pub(super) seconds: i64,
    pub(super) nanoseconds: i64,
}

/// `struct statx`, which unlike `struct stat` is the same on every architecture.
#[derive(Default)]
#[repr(C)]
pub(crate) struct Status {
    _mask_to_group: [u32; 7],
    pub(super) mode: u16,
    pub(super) inode: u64,
    pub(super) size: u64,
    _blocks_and_attributes: [u64; 2],
    _accessed_born_and_changed: [Time; 3],
    pub(super) modified: Time,
    _represented_device: u64,
    pub(super) device: u64,
    _spare: [u64; 14],
}

const _: () = assert!(size_of::<Status>() == 256);

/// The start of `struct dirent`.
#[repr(C)]
pub(crate) struct DirectoryEntry {
    _inode_to_kind: [u8; 19],
    pub(super) name: c_char,
}

/// The start of `struct passwd`.
#[repr(C)]
pub(crate) struct User {
    _name_to_description: [usize; 4],
    pub(super) home: *const c_char,
}

macro_rules! functions {
    ($(fn $name:ident($($parameter:ident: $ty:ty),*) -> $result:ty = $failure:expr;)*) => {$(
        #[cfg(all(target_os = "linux", target_pointer_width = "64"))]
        unsafe extern "C" {
            pub(crate) fn $name($($parameter: $ty),*) -> $result;
        }
        #[cfg(not(all(target_os = "linux", target_pointer_width = "64")))]
        pub(crate) unsafe fn $name($(_: $ty),*) -> $result {
            $failure
        }
    )*};
}

functions! {
    fn __errno_location() -> *mut c_int = alloc::boxed::Box::leak(38.into());
    fn strerror(error: c_int) -> *const c_char = c"Function not implemented".as_ptr();
    fn close(descriptor: c_int) -> c_int = -1;
    fn read(descriptor: c_int, bytes: *mut c_void, count: usize) -> isize = -1;
    fn write(descriptor: c_int, bytes: *const u8, count: usize) -> isize = -1;
    fn lseek(descriptor: c_int, offset: i64, whence: c_int) -> i64 = -1;
    fn ftruncate(descriptor: c_int, size: i64) -> c_int = -1;
    fn isatty(descriptor: c_int) -> c_int = 0;
    fn statx(base: c_int, path: *const c_char, flags: c_int, mask: c_uint, status: *mut Status) -> c_int = -1;
    fn unlink(path: *const c_char) -> c_int = -1;
    fn rename(old: *const c_char, new: *const c_char) -> c_int = -1;
    fn mkdir(path: *const c_char, mode: c_uint) -> c_int = -1;
    fn rmdir(path: *const c_char) -> c_int = -1;
    fn chdir(path: *const c_char) -> c_int = -1;
    fn getcwd(buffer: *mut c_char, size: usize) -> *mut c_char = core::ptr::null_mut();
    fn readlink(path: *const c_char, buffer: *mut u8, size: usize) -> isize = -1;
    fn opendir(path: *const c_char) -> *mut c_void = core::ptr::null_mut();
    fn readdir(directory: *mut c_void) -> *const DirectoryEntry = core::ptr::null();
    fn closedir(directory: *mut c_void) -> c_int = -1;
    fn getpid() -> c_int = -1;
    fn getuid() -> c_uint = 0;
    fn getpwuid(id: c_uint) -> *const User = core::ptr::null();
    fn getpwnam(name: *const c_char) -> *const User = core::ptr::null();
    fn clock_gettime(clock: c_int, time: *mut Time) -> c_int = -1;
    fn nanosleep(wanted: *const Time, left: *mut Time) -> c_int = -1;
}

#[cfg(all(target_os = "linux", target_pointer_width = "64"))]
unsafe extern "C" {
    pub(super) static mut environ: *const *const c_char;
    pub(super) fn open(path: *const c_char, flags: c_int, ...) -> c_int;
}

#[cfg(not(all(target_os = "linux", target_pointer_width = "64")))]
#[expect(non_upper_case_globals)]
pub(super) const environ: *const *const c_char = core::ptr::null();

#[cfg(not(all(target_os = "linux", target_pointer_width = "64")))]
pub(super) unsafe fn open(_path: *const c_char, _flags: c_int, _mode: c_int) -> c_int {
    -1
}

pub(crate) fn errno() -> c_int {
    // SAFETY: the location is this thread's, and always valid.
    unsafe { *__errno_location() }
}

/// The result of a call that gives a negative number if it fails. One that a signal interrupts is made again.
pub(super) fn checked<T: TryInto<i64>>(mut call: impl FnMut() -> T) -> Outcome {
    loop {
        match call().try_into() {
            Ok(result @ 0..) => return Ok(result),
            _ if errno() == EINTR => {}
            _ => return Err(errno()),
        }
    }
}

pub(super) fn status_of(base: c_int, path: &CStr, flags: c_int) -> Outcome<Status> {
    let mut status = Status::default();
    // SAFETY: the path is a C string, and `status` has the size and layout that the call fills.
    checked(|| unsafe { statx(base, path.as_ptr(), flags, STATX_BASIC_STATS, &mut status) })?;
    Ok(status)
}

pub(crate) fn write_all(descriptor: c_int, mut bytes: &[u8]) -> Outcome {
    while !bytes.is_empty() {
        // SAFETY: the pointer and length are a slice's.
        bytes = &bytes[checked(|| unsafe { write(descriptor, bytes.as_ptr(), bytes.len()) })? as usize..];
    }
    Ok(0)
}
