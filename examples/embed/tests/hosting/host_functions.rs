use crate::{Point, fails, host, load};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex};
use terrace::embed::{ErrorKind, Function, Object, Script};

#[test]
fn a_script_calls_what_the_host_allows() {
    let host =
        host().function("middle", |a: Point, b: Point| Point { x: (a.x + b.x) / 2.0, y: (a.y + b.y) / 2.0 });
    let host = host.function("words", |text: String| text.split(' ').map(str::to_owned).collect::<Vec<_>>());
    let source = "
import host
def run() -> str:
    return repr(host.middle(host.Point(0, 0), host.Point(y=4, x=2))) + host.words('a b c')[1]
";
    assert_eq!(load(&host, source).call::<String>("run", ()).unwrap(), "Point(x=1.0, y=2.0)b");
}

#[test]
fn a_failure_of_the_host_is_an_exception() {
    let source = "
from host import parse
def careless(text: str) -> int:
    return parse(text)
";
    let script = load(&host().function("parse", |text: String| text.parse::<i64>()), source);
    assert_eq!(script.call::<i64>("careless", ("12",)).unwrap(), 12);
    fails(
        script.call::<i64>("careless", ("x",)),
        ErrorKind::Raised,
        "RuntimeError: invalid digit found in string",
    );
}

#[test]
fn a_script_catches_a_failure_of_the_host() {
    let source = "
from host import parse
def careful(text: str) -> str:
    try:
        outcome = str(parse(text))
    except ValueError:
        outcome = 'the wrong handler'
    except RuntimeError as error:
        outcome = f'caught: {error}'
    return outcome
";
    let script = load(&host().function("parse", |text: String| text.parse::<i64>()), source);
    assert_eq!(script.call::<String>("careful", ("x",)).unwrap(), "caught: invalid digit found in string");
    assert_eq!(script.call::<String>("careful", ("12",)).unwrap(), "12");
}

#[test]
fn all_that_is_unbound_is_listed() {
    let source =
        "from host import here, gone\nimport host\ndef f() -> None:\n    host.lost()\n    gone()\n    here()";
    let error =
        fails(host().function("here", || ()).load("test.py", source), ErrorKind::Compile, "test.py:1:");
    assert_eq!(error.unbound(), ["gone", "lost"]);
}

#[test]
fn a_name_that_scripts_cannot_write_is_refused() {
    for name in ["class", "two words", "", "_hidden", "f(): pass\n#"] {
        fails(
            host().function(name, || ()).load("test.py", ""),
            ErrorKind::Compile,
            "cannot use the host's name",
        );
    }
}

#[test]
fn printing_is_captured_in_order() {
    let log = Arc::new(Mutex::new(String::new()));
    let (printed, noted) = (log.clone(), log.clone());
    let host = host().on_print(move |text| printed.lock().unwrap().push_str(text));
    let host = host.function("note", move || noted.lock().unwrap().push('*'));
    let script = load(
        &host,
        "from host import note\nprint('é', 1)\ndef f() -> None:\n    print('a', end='')\n    note()\n    print('b', end='')",
    );
    script.call::<()>("f", ()).unwrap();
    assert_eq!(*log.lock().unwrap(), "é 1\na*b");
}

#[test]
fn script_functions_serve_as_callbacks() {
    let handlers = Arc::new(Mutex::new(Vec::<Function>::new()));
    let registered = handlers.clone();
    let subscribe = move |script: &Script, name: String| {
        script.find_function(&name).map(|found| registered.lock().unwrap().push(found))
    };
    let source = "
from host import subscribe
def double(n: int) -> int:
    return 2 * n
def negate(n: int) -> int:
    return -n
subscribe('double')
subscribe('negate')
";
    let script = load(&host().function("subscribe", subscribe), source);
    let results: Vec<i64> =
        handlers.lock().unwrap().iter().map(|handler| script.call(handler, (5,)).unwrap()).collect();
    assert_eq!(results, [10, -5]);
}

#[test]
fn the_host_and_the_script_call_each_other() {
    let host = host().function("again", |script: &Script, n: i64| script.call::<String>("count", (n,)));
    let host =
        host.function("size_of", |script: &Script, item: Object| script.call::<i64>("Crate.size", (item,)));
    let source = "
from host import again, size_of
class Crate:
    def size(self) -> int:
        return 7
def count(n: int) -> str:
    mine = str(n)
    return str(size_of(Crate())) if n == 0 else again(n - 1) + mine
";
    let script = load(&host, source);
    assert_eq!(script.call::<String>("count", (3,)).unwrap(), "7123");
    fails(script.call::<String>("count", (-1,)), ErrorKind::Depth, "have called each other 100 times");
    assert_eq!(script.call::<String>("count", (1,)).unwrap(), "71");
}

#[test]
fn a_script_cannot_be_called_before_its_globals_are_set() {
    let host = host().function("early", |script: &Script| script.call::<String>("get", ()));
    let source = "from host import early\ndef get() -> str:\n    return text\nearly()\ntext = 'late'";
    fails(host.load("test.py", source), ErrorKind::Raised, "cannot be called until the script has loaded");
}

#[test]
fn a_panic_of_the_host_passes_through_the_script() {
    let host = host().function("check", |n: i64| assert!(n > 0, "on purpose"));
    let script = load(&host, "from host import check\ndef f(n: int) -> int:\n    check(n)\n    return n");
    let payload = catch_unwind(AssertUnwindSafe(|| script.call::<i64>("f", (0,)))).unwrap_err();
    assert_eq!(payload.downcast_ref::<&str>(), Some(&"on purpose"));
    assert_eq!(script.call::<i64>("f", (1,)).unwrap(), 1);
}
