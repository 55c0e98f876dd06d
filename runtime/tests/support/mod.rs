//! A host of the tests' own, and calls through the runtime's table.

use std::cell::{Cell, RefCell};
use std::ptr::NonNull;

use terrace_runtime::{Contents, Host, Str, Stream, function, with_host};

#[derive(Default)]
pub struct TestHost {
    pub output: RefCell<Vec<u8>>,
    pub errors: RefCell<Vec<u8>>,
    pub status: Cell<Option<i32>>,
    pub arguments: Vec<Vec<u8>>,
    pub trace: RefCell<Vec<Str>>,
    pub work: Cell<usize>,
}

fn leak(size: usize) -> NonNull<u8> {
    NonNull::from(vec![0u128; size / 16 + 1].leak()).cast()
}

// SAFETY: the memory is zeroed, aligned like `u128`, and never freed.
unsafe impl Host for TestHost {
    fn allocate(&self, size: usize, _contents: Contents) -> Option<NonNull<u8>> {
        (size < 1 << 20).then(|| leak(size))
    }

    fn charge(&self, work: usize) {
        self.work.set(self.work.get() + work);
    }

    fn write(&self, stream: Stream, bytes: &[u8]) {
        if stream == Stream::Output { &self.output } else { &self.errors }.borrow_mut().extend(bytes);
    }

    fn exit(&self, status: i32) {
        self.status.set(Some(status));
    }

    fn arguments(&self) -> &[Vec<u8>] {
        &self.arguments
    }

    fn trace(&self) -> &RefCell<Vec<Str>> {
        &self.trace
    }
}

impl TestHost {
    pub fn call(&self, name: &str, arguments: &[u64]) -> u64 {
        let function = function(&format!("terrace_{name}")).unwrap();
        // SAFETY: the tests pass arguments of the right kinds.
        with_host(self, || unsafe { (function.call)(arguments) })
    }
}

pub fn call(name: &str, arguments: &[u64]) -> u64 {
    TestHost::default().call(name, arguments)
}

pub fn string(text: &str) -> u64 {
    let bytes = Str::literal(text.chars().map(u32::from));
    let memory = leak(bytes.len());
    // SAFETY: the memory is fresh and large enough.
    unsafe { memory.as_ptr().copy_from(bytes.as_ptr(), bytes.len()) };
    memory.as_ptr() as u64
}

/// Also checks the width, as strings of different widths never compare equal.
#[track_caller]
pub fn assert_string(address: u64, expected: &str) {
    // SAFETY: the address is the result of a function that returns a string.
    let actual = unsafe { Str::from_raw(address as *const u8) };
    assert_eq!(actual.code_points().filter_map(char::from_u32).collect::<String>(), expected);
    assert_eq!(call("str_equal", &[address, string(expected)]), 1, "{expected} is too wide");
}
