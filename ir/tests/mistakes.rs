//! A mistake in a `dialect!` declaration gives a compile error at the mistake.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// A member of a dialect, with `»` where an error must start, and words that the error must have.
const MISTAKES: &[(&str, &str)] = &[
    ("»operation add;", "expected `op`, `type`, `attr` or `enum`"),
    ("#[»triats(Pure)] op add;", "the options here are"),
    ("#[traits(»Puer)] op add;", "Puer"),
    ("#[traits(»String)] op add;", "OpTrait"),
    ("op add(lhs: »Flaot);", "Flaot"),
    ("op add(lhs: »String);", "Constraint"),
    ("op add[count: »char];", "AttrCodec"),
    ("type pair(first: »char);", "AttrCodec"),
    ("op add(lhs: F64, »lhs: F64);", "two parts called `lhs`"),
    ("op add; op »add;", "two members called `add`"),
    ("type pair; op »pair;", "write `pair as OtherName`"),
    ("op add -> (first: [Any], »second: [Any]);", "only one group of results"),
    ("op add(lhs: F64) -> (sum: Any = »rhs);", "rhs"),
    ("op add(lhs: F64) -> (sum: Any = »1.0);", "Option"),
    ("op jump successors(»target);", "needs the trait `Terminator`"),
    ("#[traits(IsolatedFromAbove)] op »scope;", "exactly one region"),
    (r#"#[syntax(»"$rhs")] op neg(lhs: F64);"#, "called `rhs`"),
    (r#"#[syntax(»"$lhs")] op add(lhs: F64, rhs: F64);"#, "must have `$rhs` once"),
    (r#"#[syntax(»"$lhs")] op neg(lhs: Any) -> (result: Any);"#, "add `type($result)`"),
    (r#"#[syntax(»"$lhs `,")] op neg(lhs: F64);"#, "not closed"),
    ("#[verify(»missing)] op add;", "missing"),
    ("#[verify(»unfit)] op add;", "argument"),
    ("#[fold(»unfit)] op add;", "argument"),
    ("#[canonicalize(»unfit)] op add;", "argument"),
    ("#[implements(»Shape)] op add;", "Shape"),
];

/// rustc's errors for `member`, which is all of line 2. Each is one line.
fn errors(library: &Path, member: &str) -> String {
    let source = format!(
        "use terrace_ir::{{constraints::*, dialect, traits::*}}; trait Shape {{}} fn unfit() {{}} dialect! {{ d {{\n{member}\n}} }}"
    );
    let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()))
        .args([
            "-",
            "--edition=2024",
            "--crate-type=lib",
            "--emit=metadata",
            "--error-format=short",
            "-Awarnings",
        ])
        .args(["--out-dir", env!("CARGO_TARGET_TMPDIR")])
        .arg(format!("--extern=terrace_ir={}", library.display()))
        .arg(format!("-Ldependency={}", library.parent().unwrap().display()))
        .stdin(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    rustc.stdin.take().unwrap().write_all(source.as_bytes()).unwrap();
    String::from_utf8(rustc.wait_with_output().unwrap().stderr).unwrap()
}

/// The library as Cargo built it for this test, which saves building it again. One that is newer has the same source.
fn library() -> PathBuf {
    let beside = std::env::current_exe().unwrap().parent().unwrap().read_dir().unwrap();
    let mut built: Vec<_> = beside.map(|entry| entry.unwrap().path()).collect();
    built.retain(|path| path.file_name().unwrap().to_string_lossy().starts_with("libterrace_ir-"));
    built.retain(|path| path.extension().is_some_and(|extension| extension == "rlib"));
    built.sort_by_key(|path| path.metadata().unwrap().modified().unwrap());
    built
        .into_iter()
        .rfind(|path| errors(path, "op add(lhs: F64);").is_empty())
        .expect("a right declaration compiles")
}

#[test]
fn the_first_error_is_at_the_mistake() {
    let library = library();
    let check = |&(member, words): &(&str, &str)| {
        let place = format!("<anon>:2:{}: error", member.find('»').unwrap() + 1);
        let errors = errors(&library, &member.replace('»', ""));
        let first = errors.lines().next().unwrap_or_default();
        (!first.starts_with(&place) || !first.contains(words)).then(|| format!("{member}\n{errors}"))
    };
    let wrong: Vec<_> = MISTAKES.iter().filter_map(check).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}
