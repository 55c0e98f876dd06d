//! Tests of what lit tests cannot well hold: generated input, and the library as a whole.

use std::fmt::Write;

use terrace_dialects::Dialects;
use terrace_pipeline::{Frontend, Input, Registry};

use crate::PythonFrontend;

/// The messages of the errors in a program. One without errors must give valid IR.
fn errors(text: &str) -> Vec<String> {
    let cx = Registry::default().plugin(Dialects).context();
    let verified = PythonFrontend.compile(&cx, Input::new("test.py", text)).map(|module| {
        terrace_ir::verify(&module)
            .unwrap_or_else(|invalid| panic!("{}\n{text}", invalid.0[0].headline(&cx)));
    });
    verified.err().unwrap_or_default().0.iter().map(|error| error.message().to_owned()).collect()
}

#[track_caller]
fn assert_refused(text: &str, message: &str) {
    let errors = errors(text);
    assert!(matches!(&errors[..], [only] if only.contains(message)), "{errors:?}");
}

#[track_caller]
fn assert_accepted(text: &str) {
    assert_eq!(errors(text), [""; 0]);
}

#[test]
fn runaway_nesting_is_refused() {
    let count = 100_000;
    for expression in [
        format!("{}1{}", "(".repeat(count), ")".repeat(count)),
        format!("{}1", "-".repeat(count)),
        format!("{}1", "1 + ".repeat(count)),
        format!("{}1", "1 + ".repeat(5000)),
        format!("{}1", "1 or ".repeat(5000)),
        format!("{}1", "1 < ".repeat(5000)),
        format!("print{}", "(1, 2)".repeat(count)),
        format!("{}1", "lambda a, b: ".repeat(count)),
    ] {
        assert_refused(&format!("x = {expression}\n"), "nested too deeply");
    }
    assert_refused(&format!("if 0: pass\n{}", "elif 0: pass\n".repeat(5000)), "nested too deeply");
}

#[test]
fn nesting_within_the_limit_compiles() {
    assert_accepted(&format!("n = 1\nprint({}n)", "n + ".repeat(1900)));
    assert_accepted(&format!("n = 1\nprint({}n)", "n or ".repeat(1900)));
    assert_accepted(&format!("n = 1\nif n: pass\n{}", "elif n: pass\n".repeat(1900)));
    let loops: String =
        (0..90).map(|depth| format!("{}for n{depth} in range(2):\n", " ".repeat(depth))).collect();
    assert_accepted(&format!("{loops}{}pass\n", " ".repeat(90)));
}

#[test]
fn types_that_grow_without_end_are_refused() {
    assert_refused("x = 1\nwhile x:\n    x = [x]\n", "without end");
    assert_refused(&format!("x = 1\n{}", "x = (x, x)\n".repeat(60)), "too large");
    assert_refused("x = (1,)\nwhile x:\n    x = (x, 1)\n", "without end");
    let starts: String = (0..=300).map(|index| format!("x{index} = 1\n")).collect();
    let shifts: String = (0..300).map(|index| format!("    x{index} = x{}\n", index + 1)).collect();
    assert_refused(&format!("{starts}while x0:\n{shifts}    x300 = None\n"), "keep changing");
    let class = "class Nest[T]:\n    def __init__(self, item: T) -> None:\n        self.next = Nest([item]).next\nNest(1)\n";
    assert!(errors(class).iter().any(|error| error.contains("without end")));
}

#[test]
fn deep_and_wide_hierarchies_compile() {
    let method = "    def depth(self) -> int:\n        return 1 + super().depth()\n";
    let mut text = "class C0:\n    def depth(self) -> int:\n        return 0\n".to_owned();
    for index in 1..1000 {
        write!(text, "class C{index}(C{}):\n{method}", index - 1).unwrap();
    }
    let bases: Vec<String> = (0..200).map(|index| format!("Base{index}")).collect();
    for base in &bases {
        write!(text, "class {base}(C0):\n{method}").unwrap();
    }
    write!(
        text,
        "class Wide({}):\n    pass\nfor each in [C999(), Wide()]:\n    print(each.depth())\n",
        bases.join(", ")
    )
    .unwrap();
    assert_accepted(&text);
}

#[test]
fn every_prefix_of_a_program_is_compiled_or_refused() {
    let program = "class A[T]:\n    def __init__(self, x: 'T | None') -> None:\n        self.x = x\n\
        def f(a: A[int], /, *, b: int = -1) -> str:\n    for i in range(b):\n        if a.x and i:\n            \
        return f'{a.x!r}é'\n    else:\n        raise ValueError\nprint(f(A(1), b=2))\n";
    let accepted = program.char_indices().step_by(3).filter(|&(end, _)| errors(&program[..end]).is_empty());
    assert!(accepted.count() > 0);
    assert_accepted(program);
}

#[test]
fn odd_bytes_are_handled() {
    assert_refused("x = 1\0", "null bytes");
    assert_refused("# coding: ascii\nprint('é')", "has no byte 0xc3");
    assert_refused("print('\\ud800')", "surrogate");
    assert_accepted("\u{feff}def größe() -> str:\r\n\treturn '''a\r\nb'''\r\nprint(größe())");
}

#[test]
fn the_plain_functions_of_the_library_have_no_errors() {
    let resolved =
        crate::resolve::resolve("all.py", &crate::reference::use_of_everything(), None, &Default::default());
    assert_eq!(crate::check::check(&resolved.program, resolved.errors, |_| true).err(), None);
}
