//! The C libraries of a program that runs in the compiler's process.

use std::ffi::{CStr, CString, c_char, c_int, c_void};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

unsafe extern "C" {
    fn dlopen(file: *const c_char, flags: c_int) -> *mut c_void;
    fn dlsym(library: *mut c_void, name: *const c_char) -> *mut c_void;
    fn dlerror() -> *const c_char;
}

/// `RTLD_NOW | RTLD_GLOBAL`. A library that lacks a symbol must fail to load, and not at some later call.
const NOW_AND_GLOBAL: c_int = 0x102;

/// These come with the C library, and have no file that could be loaded by such a name.
const ALWAYS_THERE: [&str; 6] = ["c", "m", "dl", "pthread", "rt", "util"];

/// A look-up in libm goes on into libc, on which it depends.
// SAFETY: the name is a C string, and loading libm has no side effects.
static LIBM: LazyLock<usize> =
    LazyLock::new(|| unsafe { dlopen(c"libm.so.6".as_ptr(), NOW_AND_GLOBAL) } as usize);

/// Loaded libraries, which stay so until the process ends. The default is libc and libm alone.
#[derive(Default)]
pub struct Libraries(Vec<usize>);

impl Libraries {
    /// Loads `libNAME.so` for each name, or `FILE` for `:FILE`, from one of `folders` or else from the system's.
    /// The error is a message.
    ///
    /// # Safety
    ///
    /// This runs the libraries' constructors.
    pub unsafe fn load(names: &[String], folders: &[PathBuf]) -> Result<Libraries, String> {
        let names: Vec<&String> =
            names.iter().filter(|name| !ALWAYS_THERE.contains(&name.as_str())).collect();
        let mut failures = usize::MAX;
        // One library may need the symbols of a later one without naming it.
        loop {
            // SAFETY: the caller's promise.
            let outcomes: Vec<_> = names.iter().map(|name| unsafe { load_one(name, folders) }).collect();
            let before = std::mem::replace(&mut failures, outcomes.iter().filter(|one| one.is_err()).count());
            if failures == 0 || failures >= before {
                return outcomes.into_iter().collect::<Result<_, _>>().map(Libraries);
            }
        }
    }

    /// The address of a symbol in the first library that has it, or else in libc or libm. The compiler's other
    /// libraries do not count: executables lack them.
    pub fn address(&self, name: &str) -> Option<usize> {
        let name = CString::new(name).ok()?;
        let find = |handle: usize| {
            // SAFETY: no handle is ever closed, and null stands for the whole process.
            let address = unsafe { dlsym(handle as *mut c_void, name.as_ptr()) } as usize;
            (address != 0).then_some(address)
        };
        let standard = find(*LIBM);
        // Each library leads on to libc, which must not hide a later library's definition.
        let own = self.0.iter().filter_map(|&handle| find(handle)).find(|&address| Some(address) != standard);
        // A preloaded library may replace libc's `malloc`, and then all must call that one.
        own.or_else(|| standard.and_then(|standard| find(0).or(Some(standard))))
    }
}

/// What to say of a library that is nowhere.
pub fn missing_library(name: &str) -> String {
    format!("cannot find the library `{name}`; name its folder with -L")
}

/// What to say of a symbol that no library has.
pub fn missing_symbol(name: &str) -> String {
    format!("`{name}` is used, but not defined by the program, the runtime or a C library")
}

/// # Safety
///
/// As for [`Libraries::load`].
unsafe fn load_one(name: &str, folders: &[PathBuf]) -> Result<usize, String> {
    let file = name.strip_prefix(':').map_or_else(|| format!("lib{name}.so"), str::to_owned);
    let find = |file: &str| {
        folders.iter().map(|folder| Path::new(".").join(folder).join(file)).find(|path| path.exists())
    };
    let path = find(&file).unwrap_or_else(|| PathBuf::from(&file));
    let path = CString::new(path.as_os_str().as_bytes()).ok().filter(|path| !path.is_empty());
    let path = path.ok_or_else(|| missing_library(name))?;
    // SAFETY: the caller's promise. After a failure, `dlerror` gives a C string.
    let reason = unsafe {
        match dlopen(path.as_ptr(), NOW_AND_GLOBAL) {
            handle if !handle.is_null() => return Ok(handle as usize),
            _ => CStr::from_ptr(dlerror()).to_string_lossy().into_owned(),
        }
    };
    Err(match reason.starts_with(&format!("{file}: cannot open")) {
        true if find(&format!("lib{name}.a")).is_some() => {
            format!("the library `{name}` is static, which only `build` can link; to run, make it shared")
        }
        true => missing_library(name),
        false => format!("cannot load the library `{name}`: {reason}"),
    })
}
