//! Compiles this crate's own sources into the object file that is linked into executables.
//!
//! Stable Cargo cannot depend on such an artefact, and an installed compiler has no checkout to find it in.

use std::env;
use std::process::Command;

fn main() {
    println!("cargo::rustc-check-cfg=cfg(terrace_standalone)");
    println!("cargo::rerun-if-changed=src");
    if env::var_os("CARGO_FEATURE_NATIVE").is_none() {
        return;
    }
    let variable = |name| env::var_os(name).unwrap_or_else(|| panic!("Cargo sets {name}"));
    // Link-time optimisation, which rustc only does when it also makes the archive, folds what is used of
    // `core` and `alloc` into one small object. The archive adds megabytes of helpers that every C compiler
    // has too, so only the object is kept. A relative source path keeps the checkout's place out of it.
    let status = Command::new(variable("RUSTC"))
        .current_dir(variable("CARGO_MANIFEST_DIR"))
        .args(["src/lib.rs", "--edition=2024", "--crate-name=terrace_runtime", "--crate-type=staticlib"])
        .args([
            "--cfg=terrace_standalone",
            "--cfg=feature=\"native\"",
            "--cap-lints=allow",
            "--emit=obj,link",
        ])
        .args(["-Copt-level=3", "-Cpanic=abort", "-Clto=fat", "-Ccodegen-units=1", "-Cstrip=debuginfo"])
        .arg("--target")
        .arg(variable("TARGET"))
        .arg("--out-dir")
        .arg(variable("OUT_DIR"))
        .status()
        .expect("rustc runs");
    assert!(status.success(), "the standalone runtime did not compile");
}
