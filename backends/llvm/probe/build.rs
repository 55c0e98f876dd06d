//! Fails the build if `problem` finds one.

#[path = "src/lib.rs"]
mod probe;

fn main() {
    for name in probe::PREFIXES.iter().chain(&["CC", "LIBRARY_PATH"]) {
        println!("cargo::rerun-if-env-changed={name}");
    }
    if let Some(problem) = probe::problem(&|name| std::env::var_os(name)) {
        problem.lines().for_each(|line| println!("cargo::error={line}"));
    }
}
