//! What the probe says of LLVMs that are scripts.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use terrace_llvm_probe::{PREFIXES, problem};

fn problem_of(version: Option<&str>, files: &[&str]) -> Option<String> {
    let prefix = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| {
        let path = prefix.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, text).unwrap();
        fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
    };
    if let Some(version) = version {
        let answers =
            format!("--version) echo {version};; --link-static) echo -lrare;; *) echo \"${{0%/bin/*}}\"");
        write("bin/llvm-config", &format!("#!/bin/sh\ncase $1 in {answers};; esac\n"));
    }
    files.iter().for_each(|file| write(file, ""));
    problem(&|name| PREFIXES.contains(&name).then(|| prefix.path().into()))
}

// One test, as a script cannot be run while another thread that is starting a process holds it open.
#[test]
fn each_missing_part_is_named_with_what_to_install() {
    let cases: [(_, &[&str], _); 4] = [
        (None, &[], "llvm-config` cannot be run"),
        (Some("14.0.6"), &[], "is version 14.0.6"),
        (Some("22.1.0"), &[], "MLIR is missing"),
        (Some("22.1.0"), &["mlir-c/IR.h"], "the library librare is missing"),
    ];
    for (version, files, expected) in cases {
        let message = problem_of(version, files).unwrap();
        assert!(message.contains(expected) && message.contains("apt install"), "{message}");
    }
    assert_eq!(problem_of(Some("22.1.0"), &["mlir-c/IR.h", "librare.a", "libgc.a"]), None);
}
