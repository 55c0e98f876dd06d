//! A program's environment, and time.

use alloc::vec::Vec;
use core::ffi::CStr;

use super::{after_writes, c, c_string, status, with_files};
use crate::{Str, utf8};

const NANOSECONDS: i64 = 1_000_000_000;

pub(crate) fn environment() -> Option<Str> {
    let variables = with_files(|_| {
        let mut variables = Vec::new();
        // SAFETY: `environ` is null, or points to C strings and then a null. No thread may change it while others run.
        unsafe {
            let mut next = c::environ;
            while !next.is_null() && !next.read().is_null() {
                variables.extend(CStr::from_ptr(next.read()).to_bytes_with_nul());
                next = next.add(1);
            }
        }
        Ok(variables)
    });
    utf8::decode(&variables.unwrap_or_default())
}

pub(crate) fn home(user: Str) -> Option<Str> {
    let home = with_files(|_| {
        let name = c_string(user)?;
        // SAFETY: the name is a C string. A record holds C strings, which last until the next look-up.
        unsafe {
            let user = if name.is_empty() { c::getpwuid(c::getuid()) } else { c::getpwnam(name.as_ptr()) };
            Ok(user.as_ref().map(|user| CStr::from_ptr(user.home).to_bytes().to_vec()))
        }
    });
    utf8::decode(&home.ok().flatten().unwrap_or_default())
}

pub(crate) fn id() -> i64 {
    // SAFETY: it takes nothing.
    status(with_files(|_| c::checked(|| unsafe { c::getpid() })))
}

pub(crate) fn error_text(error: i64) -> Option<Str> {
    // SAFETY: `strerror` gives a C string for any number, which lasts until this thread asks again.
    utf8::decode(unsafe { CStr::from_ptr(c::strerror(error as i32)) }.to_bytes())
}

pub(crate) fn clock(kind: i64) -> i64 {
    let mut time = c::Time::default();
    // SAFETY: `time` has the layout that the call fills.
    let outcome = c::checked(|| unsafe { c::clock_gettime(kind.clamp(0, 2) as i32, &mut time) });
    status(outcome.map(|_| time.seconds.saturating_mul(NANOSECONDS).saturating_add(time.nanoseconds)))
}

pub(crate) fn sleep(nanoseconds: i64) -> i64 {
    let mut left = c::Time { seconds: nanoseconds / NANOSECONDS, nanoseconds: nanoseconds % NANOSECONDS };
    // SAFETY: both times have the layout that the call expects.
    status(after_writes(|_| c::checked(|| unsafe { c::nanosleep(&{ left }, &mut left) })))
}
