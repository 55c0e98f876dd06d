//! Runs the tests in lit-tests/, in which `terrace` is this crate's binary.

use std::process::Command;

#[test]
fn lit() {
    let status = Command::new(env!("CARGO_BIN_EXE_box-lang")).arg("lit").status();
    assert!(status.expect("the binary starts").success());
}
