//! Conventions of the whole workspace: which crate may use which, and which have no `unsafe`.

use std::fs::read_to_string;
use std::path::Path;

/// Each folder, and the crates of ours that it may depend on.
const ALLOWED: [(&str, &[&str]); 9] = [
    ("ir", &["terrace-ir-macros"]),
    ("pipeline", &["terrace-ir"]),
    ("dialects", &["terrace-ir", "terrace-pipeline"]),
    ("passes", &["terrace-ir", "terrace-pipeline", "terrace-dialects"]),
    ("frontends/cil", &["terrace-ir", "terrace-pipeline", "terrace-dialects"]),
    ("frontends/python", &["terrace-ir", "terrace-pipeline", "terrace-dialects"]),
    ("backends/llvm", &["terrace-ir", "terrace-pipeline", "terrace-dialects", "terrace-runtime"]),
    ("backends/vm", &["terrace-ir", "terrace-pipeline", "terrace-dialects", "terrace-runtime"]),
    ("runtime", &[]),
];

fn read(folder: &str, file: &str) -> String {
    read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(folder).join(file)).unwrap()
}

fn dependencies(folder: &str) -> Vec<String> {
    let manifest: toml::Table = read(folder, "Cargo.toml").parse().unwrap();
    assert!(!manifest.contains_key("target"), "{folder} has dependencies that this test does not read");
    manifest["dependencies"].as_table().unwrap().keys().cloned().collect()
}

#[test]
fn crates_depend_only_on_the_layers_below() {
    for (folder, allowed) in ALLOWED {
        for name in dependencies(folder).iter().filter(|name| name.starts_with("terrace")) {
            assert!(allowed.contains(&name.as_str()), "{folder} depends on {name}");
        }
    }
}

#[test]
fn only_the_llvm_back_end_knows_melior() {
    let users = ALLOWED.iter().map(|entry| entry.0).chain(["driver"]);
    let users: Vec<_> =
        users.filter(|folder| dependencies(folder).iter().any(|name| name == "melior")).collect();
    assert_eq!(users, ["backends/llvm"]);
}

#[test]
fn the_runtime_has_no_dependencies() {
    assert_eq!(dependencies("runtime"), [""; 0]);
}

#[test]
fn the_framework_forbids_unsafe_code() {
    let folders =
        ["ir", "ir/macros", "pipeline", "dialects", "passes", "frontends/cil", "frontends/python", "driver"];
    for folder in folders {
        assert!(read(folder, "src/lib.rs").contains("#![forbid(unsafe_code)]"), "{folder}");
    }
}
