//! Finds out whether melior's crates will find the LLVM that they need. Their own errors do not say what to install.
//!
//! It is a crate of its own, on which two build scripts wait, because Cargo starts first what most others wait for.
//! So its build script fails before theirs do.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The variables by which mlir-sys and tblgen find `bin/llvm-config`. Without them, they look on `PATH`.
pub const PREFIXES: [&str; 2] = ["MLIR_SYS_220_PREFIX", "TABLEGEN_220_PREFIX"];

const INSTALL: &str = "On Debian: apt install g++ make llvm-22-dev libmlir-22-dev libpolly-22-dev libclang-22-dev \
    clang-22 libgc-dev libzstd-dev zlib1g-dev libxml2-dev libz3-dev";
const CHOOSE: &str = "Put its `bin` first on PATH. On Debian: PATH=/usr/lib/llvm-22/bin:$PATH cargo ...";
const DO_WITHOUT: &str = "With --no-default-features, Terrace needs no LLVM, and runs programs on its VM.";

type Environment<'a> = &'a dyn Fn(&str) -> Option<OsString>;

/// What is missing and what to do about it, in a few lines.
pub fn problem(variable: Environment) -> Option<String> {
    let config = |name| {
        variable(name).map_or("llvm-config".into(), |prefix| Path::new(&prefix).join("bin/llvm-config"))
    };
    let configs = PREFIXES.map(config);
    let found = match configs.iter().find_map(|config| wrong_version(config)) {
        Some(wrong) => format!("{wrong}.\n{INSTALL}\n{CHOOSE}"),
        None => format!("{} is missing.\n{INSTALL}", missing_part(&configs[0], variable)?),
    };
    Some(format!("Terrace needs LLVM 22 with MLIR, but {found}\n{DO_WITHOUT}"))
}

fn ask(program: &Path, arguments: &[&str]) -> Option<String> {
    let output =
        Command::new(program).args(arguments).output().ok().filter(|output| output.status.success())?;
    Some(String::from_utf8_lossy(&output.stdout).trim().to_owned())
}

fn wrong_version(config: &Path) -> Option<String> {
    match ask(config, &["--version"]) {
        Some(version) if version.starts_with("22.") => None,
        Some(version) => Some(format!("`{}` is version {version}", config.display())),
        None => Some(format!("`{}` cannot be run", config.display())),
    }
}

fn missing_part(config: &Path, variable: Environment) -> Option<String> {
    let [headers, libraries] =
        ["--includedir", "--libdir"].map(|flag| ask(config, &[flag]).map(PathBuf::from));
    if !headers?.join("mlir-c/IR.h").exists() {
        return Some("MLIR".to_owned());
    }
    // Folders that only rustc is told of cannot be searched here.
    if variable("CARGO_ENCODED_RUSTFLAGS").is_some_and(|flags| flags.to_string_lossy().contains("-L")) {
        return None;
    }
    let (libraries, compiler) = (libraries?, PathBuf::from(variable("CC").unwrap_or("cc".into())));
    let is_found = |file: &str| {
        // A compiler that does not find a file prints its bare name. One that cannot be asked has the benefit of the doubt.
        let path = ask(&compiler, &[&format!("-print-file-name={file}")]);
        libraries.join(file).exists() || path.is_none_or(|path| path != file)
    };
    let listed = ask(config, &["--link-static", "--system-libs"]).unwrap_or_default();
    let names = listed.split_whitespace().filter_map(|flag| flag.strip_prefix("-l")).chain(["gc"]);
    let mut missing =
        names.filter(|name| !["so", "a"].iter().any(|kind| is_found(&format!("lib{name}.{kind}"))));
    missing.next().map(|name| format!("the library lib{name}"))
}
