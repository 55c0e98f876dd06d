//! Calls the runtime through its table, on a host of the test's own. Expected values are CPython 3.13's.

use std::cell::{Cell, RefCell};
use std::ptr::NonNull;

use terrace_runtime::{Contents, FUNCTIONS, Host, Str, Stream, function, with_host};

#[derive(Default)]
struct TestHost {
    output: RefCell<Vec<u8>>,
    errors: RefCell<Vec<u8>>,
    status: Cell<Option<i32>>,
    arguments: Vec<Vec<u8>>,
    trace: RefCell<Vec<Str>>,
}

fn leak(size: usize) -> NonNull<u8> {
    NonNull::from(vec![0u128; size / 16 + 1].leak()).cast()
}

// SAFETY: the memory is zeroed, aligned like `u128`, and never freed.
unsafe impl Host for TestHost {
    fn allocate(&self, size: usize, _contents: Contents) -> Option<NonNull<u8>> {
        (size < 1 << 20).then(|| leak(size))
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
    fn call(&self, name: &str, arguments: &[u64]) -> u64 {
        let function = function(&format!("terrace_{name}")).unwrap();
        // SAFETY: the tests pass arguments of the right kinds.
        with_host(self, || unsafe { (function.call)(arguments) })
    }
}

fn call(name: &str, arguments: &[u64]) -> u64 {
    TestHost::default().call(name, arguments)
}

fn string(text: &str) -> u64 {
    let bytes = Str::literal(text.chars().map(u32::from));
    let memory = leak(bytes.len());
    // SAFETY: the memory is fresh and large enough.
    unsafe { memory.as_ptr().copy_from(bytes.as_ptr(), bytes.len()) };
    memory.as_ptr() as u64
}

/// Also checks the width, as strings of different widths never compare equal.
#[track_caller]
fn assert_string(address: u64, expected: &str) {
    // SAFETY: the address is the result of a function that returns a string.
    let actual = unsafe { Str::from_raw(address as *const u8) };
    assert_eq!(actual.code_points().filter_map(char::from_u32).collect::<String>(), expected);
    assert_eq!(call("str_equal", &[address, string(expected)]), 1, "{expected} is too wide");
}

#[test]
fn impossible_allocations_are_refused() {
    assert_ne!(call("alloc_array", &[0, 8]), 0);
    for (count, size) in [(-1i64, 8i64), (-1, -8), (-1, 0), (1 << 61, 8)] {
        assert_eq!(call("alloc_array", &[count as u64, size as u64]), 0);
    }
    assert_eq!(call("alloc_atomic", &[-1i64 as u64]), 0);
    assert_eq!(call("str_repeat", &[string("😀😀"), i64::MAX as u64]), 0);
}

#[test]
fn results_have_the_narrowest_width() {
    assert_string(call("str_concat", &[string("é"), string("€😀")]), "é€😀");
    assert_string(call("str_repeat", &[string("€a"), 2]), "€a€a");
    assert_string(call("str_repeat", &[string("€"), -1i64 as u64]), "");
    for (start, stop, expected) in
        [(0i64, 2i64, "aé"), (1, 3, "é€"), (-2, 99, "€😀"), (3, 1, ""), (-9, 1, "a")]
    {
        assert_string(call("str_slice", &[string("aé€😀"), start as u64, stop as u64]), expected);
    }
    for character in ['\0', 'ÿ', 'Ā', '\u{10ffff}'] {
        assert_string(call("str_from_char", &[character as u64]), &character.to_string());
    }
    let parts = [string("a"), string(""), string("b")];
    for (count, expected) in [(0, ""), (1, "a"), (3, "a€€b")] {
        assert_string(call("str_join", &[string("€"), parts.as_ptr() as u64, count]), expected);
    }
}

#[test]
fn strings_are_compared_indexed_and_searched_by_code_point() {
    for (left, right, order) in
        [("a", "b", -1), ("ab", "a", 1), ("€", "€", 0), ("ȁ", "ǿ", 1), ("ÿ", "😀", -1)]
    {
        assert_eq!(call("str_compare", &[string(left), string(right)]) as i64, order);
        assert_eq!(call("str_equal", &[string(left), string(right)]) == 1, order == 0);
    }
    for (index, code) in [(-1i64, -1), (1, 0x1f600), (2, -1)] {
        assert_eq!(call("str_char_at", &[string("a😀"), index as u64]) as i64, code);
    }
    let searches = [
        ("ab", 0i64, 1),
        ("ab", 2, 4),
        ("ab", -2, 4),
        ("€", 0, 3),
        ("😀", 0, -1),
        ("", 6, 6),
        ("", 7, -1),
        ("ba", 0, -1),
    ];
    for (needle, start, found) in searches {
        assert_eq!(call("str_find", &[string("aab€ab"), string(needle), start as u64]) as i64, found);
    }
}

#[test]
fn repr_of_strings() {
    for (text, expected) in [
        ("", "''"),
        ("it's", r#""it's""#),
        ("'\"\\", r#"'\'"\\'"#),
        ("\t\n\r\0\x7f\u{a0}\u{ad}é", r"'\t\n\r\x00\x7f\xa0\xadé'"),
        ("\u{2028}\u{e0001}", r"'\u2028\U000e0001'"),
        ("e\u{301}😀", "'e\u{301}😀'"),
    ] {
        assert_string(call("str_repr", &[string(text)]), expected);
    }
}

#[test]
fn repr_of_numbers() {
    assert_string(call("str_from_i64", &[i64::MIN as u64]), "-9223372036854775808");
    // The last two lie midway between two shortest spellings.
    for expected in "0.0 -0.0 1.5 100.0 0.30000000000000004 0.0001 1e-05 1000000000000000.0 1e+16 1e+23 5e-324 \
                     123456.789 -1.7976931348623157e+308 inf -inf nan 2.9802322387695312e-08 1125899906842624.2"
        .split(' ')
    {
        assert_string(call("str_from_f64", &[expected.parse::<f64>().unwrap().to_bits()]), expected);
    }
}

fn parse(name: &str, text: &str) -> Result<u64, u64> {
    let mut value = 0u64;
    match call(name, &[string(text), &raw mut value as u64]) {
        0 => Ok(value),
        status => Err(status),
    }
}

#[test]
fn parsing_integers() {
    for (text, value) in
        [(" -1_000\n", -1000), ("+007", 7), ("\u{a0}٤٢", 42), ("-9223372036854775808", i64::MIN)]
    {
        assert_eq!(parse("str_parse_i64", text), Ok(value as u64), "{text}");
    }
    for text in
        ["", "-", "- 1", "+-1", "_1", "1_", "1__0", "1.0", "0x10", "²", "\x1c1", "99999999999999999999x"]
    {
        assert_eq!(parse("str_parse_i64", text), Err(1), "{text}");
    }
    assert_eq!(parse("str_parse_i64", "9223372036854775808"), Err(2));
}

#[test]
fn parsing_floats() {
    let infinity = f64::INFINITY;
    for (text, value) in
        [(" 1_0.5e-1 ", 1.05), ("-.5", -0.5), ("5.", 5.0), ("-InFinity", -infinity), ("1e999", infinity)]
    {
        assert_eq!(parse("str_parse_f64", text), Ok(value.to_bits()), "{text}");
    }
    for text in ["", ".", "e5", "1e", "1_.5", "1._5", "in_f", "0x1p3", "1 2"] {
        assert_eq!(parse("str_parse_f64", text), Err(1), "{text}");
    }
}

#[test]
fn float_arithmetic() {
    let apply = |name, left: f64, right: f64| call(name, &[left.to_bits(), right.to_bits()]);
    for (left, right, quotient, remainder) in [
        (-7.5, 2.0, -4.0f64, 0.5f64),
        (7.5, -2.0, -4.0, -0.5),
        (6.0, -3.0, -2.0, -0.0),
        (0.0, -1.0, -0.0, -0.0),
        (1.0, 0.1, 9.0, 0.09999999999999995),
        (-1.0, f64::INFINITY, -1.0, f64::INFINITY),
    ] {
        assert_eq!(apply("f64_floordiv", left, right), quotient.to_bits(), "{left} // {right}");
        assert_eq!(apply("f64_mod", left, right), remainder.to_bits(), "{left} % {right}");
    }
    assert_eq!(apply("f64_pow", -2.0, -3.0), (-0.125f64).to_bits());
    assert_eq!(apply("f64_pow", f64::NAN, 0.0), 1f64.to_bits());
}

#[test]
fn large_integers_are_not_rounded_early() {
    let odd = (1i64 << 53) + 1;
    for (left, right, quotient) in [
        (odd, 3, 3002399751580331.0f64),
        (i64::MIN, -1, 9.223372036854776e18),
        (0, -odd, -0.0),
        (1, -odd, -1.1102230246251564e-16),
    ] {
        assert_eq!(call("i64_truediv", &[left as u64, right as u64]), quotient.to_bits(), "{left} / {right}");
    }
    for (left, right, order) in [
        (odd, odd as f64, 1),
        (i64::MAX, i64::MAX as f64, -1),
        (i64::MIN, i64::MIN as f64, 0),
        (0, -0.5, 1),
        (0, f64::NAN, 2),
    ] {
        assert_eq!(call("compare_i64_f64", &[left as u64, right.to_bits()]) as i64, order);
    }
}

#[test]
fn printing_and_arguments() {
    let host = TestHost { arguments: vec![b"name".into(), b"\xc3\xa9\xff".into()], ..TestHost::default() };
    host.call("print_i64", &[host.call("arg_count", &[])]);
    host.call("print_f64", &[0.5f64.to_bits()]);
    host.call("print_str", &[host.call("arg", &[1])]);
    host.call("print_newline", &[]);
    assert_eq!(*host.output.borrow(), b"20.5\xc3\xa9\xff\n");
    host.call("abort", &[host.call("arg", &[1])]);
    assert_eq!(*host.errors.borrow(), "é\\udcff\n".as_bytes());
    assert_eq!(host.status.get(), Some(1));
}

#[test]
fn tracebacks_start_outermost_and_fold_repeats() {
    let host = TestHost::default();
    host.call("trace_push", &[string("caught\n")]);
    host.call("trace_clear", &[]);
    for (site, count) in [("g\n", 4), ("f\n", 10), ("main\n", 1)] {
        for _ in 0..count {
            host.call("trace_push", &[string(site)]);
        }
    }
    host.call("trace_print", &[]);
    assert_eq!(
        String::from_utf8(host.errors.take()).unwrap(),
        "Traceback (most recent call last):\nmain\nf\nf\nf\n  [Previous line repeated 7 more times]\n\
         g\ng\ng\n  [Previous line repeated 1 more time]\n"
    );
}

#[test]
fn the_reference_page_lists_every_function() {
    let page = std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/runtime.md")).unwrap();
    let rows = FUNCTIONS.iter().map(|function| {
        let parameters: Vec<_> =
            function.parameters.iter().map(|(name, kind)| format!("{name}: {kind}")).collect();
        let result = function.result.map(|kind| format!(" -> {kind}")).unwrap_or_default();
        format!("| `{}({}){result}` | {} |\n", function.name, parameters.join(", "), function.doc)
    });
    let table: String = rows.collect();
    assert!(page.contains(&table), "the table in docs/runtime.md should be:\n{table}");
}
