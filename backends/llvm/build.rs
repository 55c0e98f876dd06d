//! Only waits for `terrace-llvm-probe`, which says why.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
}
