use crate::{fails, host};
use terrace::Driver;
use terrace::embed::{ErrorKind, Grant};
use terrace::ir::{Context, Diagnostics, Module, parse};
use terrace::pipeline::{Bindings, Frontend, HostInterface, Input, Plugin, Registry};

#[test]
fn python_reaches_nothing_but_the_host() {
    let attempts = [
        "import subprocess",
        "import _system",
        "import _runtime",
        "import _hosting",
        "from _compiler import extern",
        "from host import _extern",
        "print([1]._items)",
    ];
    for source in attempts {
        fails(host().load("test.py", source), ErrorKind::Compile, "test.py:1:");
    }
}

#[test]
fn the_library_does_not_lead_outside() {
    let attempts = [
        ("open('notes', 'w').write('x')", "use files"),
        ("io.open(0, 'rb').read()", "use files"),
        ("list(map(os.remove, ['notes']))", "use files"),
        ("os.path.exists('notes')", "use files"),
        ("os.path.abspath('notes')", "use files"),
        ("os.getenv('HOME')", "read the environment"),
        ("os.path.expanduser('~')", "read the environment"),
        ("sys.argv", "read the environment"),
        ("input()", "read standard input"),
        ("sys.stdin.buffer", "read standard input"),
        ("print(1, file=sys.stderr)", "write to standard error"),
        ("time.sleep(1)", "sleep"),
        ("sys.exit(1)", "end the process"),
        ("quit()", "end the process"),
        ("raise SystemExit", "end the process"),
    ];
    for (attempt, deed) in attempts {
        let source = format!("import io, os, sys, time\ndef unused() -> None:\n    {attempt}\n");
        let message = format!("error: the host does not allow scripts to {deed}");
        let error = fails(host().load("test.py", source), ErrorKind::Compile, &message);
        assert!(error.to_string().contains("test.py:3:"), "{error}");
    }
}

#[test]
fn what_stays_inside_is_allowed() {
    let source = "
import io, math, os, sys, time
def work() -> str:
    text = io.StringIO()
    for file in (text, sys.stdout):
        print(os.path.join('a', 'b'), math.isqrt(17), time.time() > 0, file=file, flush=True)
    return text.getvalue()
";
    assert_eq!(host().load("test.py", source).unwrap().call::<String>("work", ()).unwrap(), "a/b 4 True\n");
}

#[test]
fn the_systems_layer_needs_a_grant() {
    let source = "x = 1\nfrom terrace import from_c_string\n";
    fails(
        host().load("test.py", source),
        ErrorKind::Compile,
        "test.py:2:6: error: the host does not allow scripts to use pointers",
    );
}

#[test]
fn a_script_imports_no_files() {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("script-imports");
    std::fs::create_dir_all(folder.join("package")).unwrap();
    for file in ["beside.py", "package/__init__.py", "package/inner.py"] {
        std::fs::write(folder.join(file), "value = 1\n").unwrap();
    }
    let load = |source: &str| host().load(folder.join("test.py"), source);
    for source in ["import beside", "from package.inner import value", "def f() -> None:\n    import beside"]
    {
        fails(load(source), ErrorKind::Compile, "a script imports no files");
    }
    fails(load("from . import beside"), ErrorKind::Compile, "beyond the outermost package");
    fails(
        host().load(folder.join("package.inner.py"), "from . import inner"),
        ErrorKind::Compile,
        "imports no files",
    );
}

#[test]
fn raw_ir_is_not_loaded() {
    fails(
        host().load("test.mlir", "func.func @main() { return }"),
        ErrorKind::Compile,
        "is not the name of a script",
    );
}

/// A language that can say anything, to show that the check needs no help from a front end.
struct Raw;

impl Plugin for Raw {
    fn register(&self, registry: &mut Registry) {
        registry.frontend(Raw);
    }
}

impl Frontend for Raw {
    fn name(&self) -> &str {
        "raw"
    }

    fn extensions(&self) -> &[&str] {
        &["raw"]
    }

    fn compile(&self, cx: &Context, input: Input) -> Result<Module, Diagnostics> {
        let source = input.into_source(cx)?;
        Ok(parse(cx, source, 0..cx.source(source).text().len(), Default::default())?)
    }

    fn compile_script(
        &self,
        cx: &Context,
        input: Input,
        _: &HostInterface,
        bindings: &mut Bindings,
    ) -> Result<Module, Diagnostics> {
        bindings.exports.push(("answer".to_owned(), cx.symbol("answer")));
        self.compile(cx, input)
    }
}

#[test]
fn pointers_and_externs_each_need_a_grant() {
    let source = "
func.func private @terrace_print_newline()
func.func @answer(%n: i64) -> i64 {
  %slot = mem.alloca i64
  mem.store %n, %slot : i64
  %bytes = mem.cast %slot : !mem.ptr<i64> to !mem.ptr<i8>
  %low = mem.load %bytes : i8
  %wide = arith.extui %low : i8 to i64
  return %wide : i64
}
func.func @main() { return }
";
    let host = Driver::new().plugin(Raw).host();
    // SAFETY: the script above is sound.
    let (pointers, externs) = unsafe { (Grant::pointers(), Grant::externs()) };
    let load = |grants: &[Grant]| {
        grants.iter().fold(host.clone(), |host, &grant| host.grant(grant)).load("test.raw", source)
    };
    fails(
        load(&[externs]),
        ErrorKind::Compile,
        "test.raw:6:12: error: the host does not allow scripts to use pointers",
    );
    fails(
        load(&[pointers]),
        ErrorKind::Compile,
        "test.raw:2:1: error: the host does not allow scripts to declare outside",
    );
    assert_eq!(load(&[pointers, externs]).unwrap().call::<i64>("answer", (0x12a,)).unwrap(), 42);
}
