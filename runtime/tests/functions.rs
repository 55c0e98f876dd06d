//! Calls the runtime through its table, on a host of the test's own. Expected values are CPython 3.13's.

mod support;

use support::{TestHost, assert_string, call, string};
use terrace_runtime::FUNCTIONS;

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
fn utf16_has_a_unit_in_each_place() {
    let (split, mut units) = (call("utf16_split", &[string("é😀")]), [0u16; 3]);
    call("utf16_store", &[split, units.as_mut_ptr() as u64]);
    assert_eq!(units, [0xe9, 0xd83d, 0xde00]);
    for (count, expected) in [(0, ""), (1, "é"), (2, "é\u{fffd}"), (3, "é😀")] {
        assert_string(call("utf16_join", &[call("utf16_load", &[units.as_ptr() as u64, count])]), expected);
    }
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
        assert_eq!(call("str_find", &[string("aab€ab"), string(needle), start as u64, 6]) as i64, found);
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

fn parse(name: &str, arguments: &[u64]) -> Result<u64, u64> {
    let mut value = 0u64;
    match call(name, &[arguments, &[&raw mut value as u64]].concat()) {
        0 => Ok(value),
        status => Err(status),
    }
}

#[test]
fn parsing_integers() {
    for (text, value) in
        [(" -1_000\n", -1000), ("+007", 7), ("\u{a0}٤٢", 42), ("-9223372036854775808", i64::MIN)]
    {
        assert_eq!(parse("str_parse_i64", &[string(text), 10]), Ok(value as u64), "{text}");
    }
    for text in
        ["", "-", "- 1", "+-1", "_1", "1_", "1__0", "1.0", "0x10", "²", "\x1c1", "99999999999999999999x"]
    {
        assert_eq!(parse("str_parse_i64", &[string(text), 10]), Err(1), "{text}");
    }
    assert_eq!(parse("str_parse_i64", &[string("9223372036854775808"), 10]), Err(2));
}

#[test]
fn parsing_integers_in_other_bases() {
    let (ones, zeros) = ("1".repeat(4301), "0".repeat(4301));
    for (text, base, expected) in [
        ("-0X_f_F", 16, Ok(-255i64)),
        ("0b1", 16, Ok(0xb1)),
        ("0o17", 0, Ok(15)),
        ("0_0", 0, Ok(0)),
        ("Zz", 36, Ok(1295)),
        (&zeros, 2, Ok(0)),
        ("017", 0, Err(1)),
        ("0x", 0, Err(1)),
        ("0x__1", 0, Err(1)),
        ("0x+1", 16, Err(1)),
        ("2", 2, Err(1)),
        ("0", 1, Err(1)),
        ("0", 37, Err(1)),
        (&ones, 2, Err(2)),
        (&ones, 3, Err(3)),
    ] {
        assert_eq!(parse("str_parse_i64", &[string(text), base]).map(u64::cast_signed), expected, "{text}");
    }
}

#[test]
fn parsing_floats() {
    let infinity = f64::INFINITY;
    for (text, value) in
        [(" 1_0.5e-1 ", 1.05), ("-.5", -0.5), ("5.", 5.0), ("-InFinity", -infinity), ("1e999", infinity)]
    {
        assert_eq!(parse("str_parse_f64", &[string(text)]), Ok(value.to_bits()), "{text}");
    }
    for text in ["", ".", "e5", "1e", "1_.5", "1._5", "in_f", "0x1p3", "1 2"] {
        assert_eq!(parse("str_parse_f64", &[string(text)]), Err(1), "{text}");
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
fn rounding_goes_by_the_exact_value_and_ties_to_even() {
    for (value, decimals, rounded) in [
        (2.5, 0i64, 2.0f64),
        (-0.4, 0, -0.0),
        (2.675, 2, 2.67),
        (0.125, 2, 0.12),
        (250.0, -2, 200.0),
        (50.0, -2, 0.0),
        (50.00000000000001, -2, 100.0),
        (5e-324, i64::MAX, 5e-324),
        (-1e308, i64::MIN, -0.0),
        (f64::MAX, -308, f64::INFINITY),
    ] {
        assert_eq!(call("f64_round", &[f64::to_bits(value), decimals as u64]), rounded.to_bits(), "{value}");
    }
}

#[test]
fn powers_modulo_a_number() {
    for (base, exponent, modulus, result) in [
        (-2i64, 3i64, 5i64, 2i64),
        (2, 3, -5, 3),
        (38, -1, 97, 23),
        (5, 0, 1, 0),
        (0, -1, 1, 0),
        (i64::MAX, i64::MAX, i64::MIN, i64::MAX),
        (2, -1, 4, -1),
        (2, 2, 0, -1),
    ] {
        assert_eq!(
            call("i64_power_modulo", &[base, exponent, modulus].map(i64::cast_unsigned)) as i64,
            result
        );
    }
}

#[test]
fn an_address_is_the_pointer() {
    let object = call("alloc", &[8]);
    assert_eq!(call("address", &[object]), object);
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
fn a_host_without_files_keeps_the_system_out_of_reach() {
    let (mut word, refused) = (0i64, -1i64 as u64);
    let place = (&raw mut word) as u64;
    assert_eq!(call("file_open", &[string("Cargo.toml"), string("r"), place]), refused);
    assert_eq!(call("file_read", &[place, place, 1]), refused);
    assert_eq!(call("path_chdir", &[string(".")]), refused);
    assert_eq!(call("sleep", &[1]), refused);
    assert_string(call("process_environment", &[]), "");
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
