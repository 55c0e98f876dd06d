//! The parts of the string functions that a Python program cannot well show. Expected values are CPython 3.13's.

mod support;

use std::collections::HashSet;

use support::{TestHost, assert_string, call, string};

const END: u64 = i64::MAX as u64;

/// Every string of these letters, up to a length.
fn words(letters: [char; 2], longest: u32) -> impl Iterator<Item = String> {
    let spell = move |bits: usize| (0..bits.ilog2()).map(|place| letters[bits >> place & 1]).collect();
    (1..2 << longest).map(spell)
}

#[test]
fn searches_agree_with_trying_every_place() {
    for letters in [['a', 'b'], ['a', '€']] {
        let needles: Vec<_> = words(letters, 6).map(|needle| (string(&needle), needle)).collect();
        for text in words(letters, 10) {
            let index = |found: Option<usize>| found.map_or(-1, |end| text[..end].chars().count() as i64);
            let address = string(&text);
            for (needle_address, needle) in &needles {
                let results = ["str_find", "str_rfind", "str_count"]
                    .map(|name| call(name, &[address, *needle_address, 0, END]) as i64);
                let count = text.matches(needle).count() as i64;
                assert_eq!(
                    results,
                    [index(text.find(needle)), index(text.rfind(needle)), count],
                    "{needle} in {text}"
                );
            }
        }
    }
}

#[test]
fn a_needle_that_nearly_matches_everywhere_takes_linear_time() {
    let half = "a".repeat(500_000);
    let text = string(&half.repeat(4));
    for needle in [format!("{half}b"), format!("b{half}"), format!("{half}b{half}")] {
        for name in ["str_find", "str_rfind"] {
            assert_eq!(call(name, &[text, string(&needle), 0, END]) as i64, -1);
        }
    }
}

#[test]
fn slices_with_a_step() {
    for (start, stop, step, expected) in [
        (0, i64::MAX, 2, "a€b"),
        (i64::MAX, i64::MIN, -1, "b😀€éa"),
        (-2, 0, -2, "😀é"),
        (1, -9, -1, "éa"),
        (1, 3, -1, ""),
        (-9, 9, i64::MAX, "a"),
        (9, -9, i64::MIN, "b"),
        (0, 5, 0, ""),
    ] {
        assert_string(
            call("str_stride", &[string("aé€😀b"), start as u64, stop as u64, step as u64]),
            expected,
        );
    }
}

#[test]
fn results_are_narrowed_and_widened() {
    assert_string(call("str_replace", &[string("a€"), string("€"), string("é"), END]), "aé");
    assert_string(call("str_strip", &[string("😀a€😀"), string("😀"), 1, 1]), "a€");
    assert_string(call("str_upper", &[string("ÿ")]), "Ÿ");
    assert_string(call("str_lower", &[string("Ÿ")]), "ÿ");
    assert_string(call("format_str", &[string("a€"), string("3.1")]), "a  ");
    assert_string(call("format_i64", &[10, string("€<2")]), "10");
}

#[test]
fn escaping_what_is_not_ascii() {
    assert_string(call("str_escape_non_ascii", &[string("'\\né€😀'")]), r"'\n\xe9\u20ac\U0001f600'");
}

#[test]
fn a_hash_depends_on_the_text_alone() {
    let hash = |string| call("str_hash", &[string]) as i64;
    let made = call("str_concat", &[string("several "), string("words €")]);
    assert_eq!([hash(made), hash(made)], [hash(string("several words €")); 2]);
    assert_eq!(hash(call("str_from_char", &['a' as u64])), hash(string("a")));
    assert_eq!(hash(string("")), 0);

    let hashes: HashSet<i64> = words(['\0', 'a'], 11).map(|word| hash(string(&word))).collect();
    assert_eq!(hashes.len(), 4095);
    assert!(hashes.iter().all(|&hash| hash >= 0));
    for shift in [0, 55] {
        assert_eq!(hashes.iter().map(|hash| hash >> shift & 0xff).collect::<HashSet<_>>().len(), 256);
    }
}

#[test]
fn the_host_is_charged_for_what_is_gone_through() {
    let text = call("str_concat", &[string(&" ".repeat(10_000)), string("x")]);
    let (space, x) = (string(" "), string("x"));
    for (name, arguments, work) in [
        ("str_find", &[text, x, 0, END][..], 10_001),
        ("str_find", &[text, x, 0, 1000], 1000),
        ("str_find", &[text, space, 0, END], 0),
        ("str_rfind", &[text, x, 0, END], 0),
        ("str_count", &[text, space, 0, END], 10_001),
        ("str_starts_with", &[text, space, 5000, END], 0),
        ("str_replace", &[text, space, string(""), END], 10_001),
        ("str_strip_spaces", &[text, 1, 1], 10_000),
        ("str_skip", &[text, 9000, 1], 1000),
        ("str_isspace", &[text], 10_000),
        ("str_isalpha", &[text], 0),
        ("str_hash", &[text], 10_001),
        // It is remembered.
        ("str_hash", &[text], 0),
    ] {
        let host = TestHost::default();
        host.call(name, arguments);
        assert_eq!(host.work.get(), work, "{name}");
    }
}

#[test]
fn huge_results_are_refused_without_being_made() {
    for spec in ["9223372036854775807", "😀^9223372036854775807", "09223372036854775807,", ".2000000000f"] {
        assert_eq!(call("format_f64", &[1f64.to_bits(), string(spec)]), 0, "{spec}");
    }
    assert_eq!(call("str_expand_tabs", &[string("\t\t\t"), END]), 0);
    let long = string(&"a".repeat(1_000_000));
    assert_eq!(call("str_replace", &[long, string(""), long, END]), 0);
    assert_string(call("format_f64", &[0.5f64.to_bits(), string(".2000000000g")]), "0.5");
}

#[test]
fn invalid_format_specifications() {
    for (type_name, spec, message) in [
        ("int", "+#012_x", ""),
        ("int", "5 d", "Invalid format specifier '5 d' for object of type 'int'"),
        ("bool", "s", "Unknown format code 's' for object of type 'bool'"),
        ("float", "é", r"Unknown format code '\xe9' for object of type 'float'"),
        ("str", "_", "Cannot specify '_' with 's'."),
        ("int", ",x", "Cannot specify ',' with 'x'."),
        ("int", ",,", "Cannot specify ',' with ','."),
        ("int", "_,", "Cannot specify both ',' and '_'."),
        ("float", ".f", "Format specifier missing precision"),
        ("str", "9223372036854775808", "Too many decimal digits in format string"),
        ("int", ".2147483647f", "precision too big"),
        ("str", " ", "Space not allowed in string format specifier"),
        ("str", "-", "Sign not allowed in string format specifier"),
        ("str", "z", "Negative zero coercion (z) not allowed in string format specifier"),
        ("str", "#", "Alternate form (#) not allowed in string format specifier"),
        ("str", "=", "'=' alignment not allowed in string format specifier"),
        ("int", ".1", "Precision not allowed in integer format specifier"),
        ("int", "z", "Negative zero coercion (z) not allowed in integer format specifier"),
        ("int", "+c", "Sign not allowed with integer format specifier 'c'"),
        ("int", "#c", "Alternate form (#) not allowed with integer format specifier 'c'"),
    ] {
        assert_string(call("format_error", &[string(spec), string(type_name)]), message);
    }
    assert_string(call("format_i64", &[1, string("s")]), "");
    assert_string(call("format_i64", &[0x110000, string("c")]), "");
}
