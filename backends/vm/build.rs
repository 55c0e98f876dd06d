//! Tells the interpreter whether a call in tail position becomes a jump, which Rust does not promise.

fn main() {
    let is = |name, values: &[&str]| std::env::var(name).is_ok_and(|value| values.contains(&value.as_str()));
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(has_tail_calls)");
    if is("OPT_LEVEL", &["2", "3"])
        && is("CARGO_CFG_TARGET_ARCH", &["x86_64", "aarch64"])
        && std::env::var_os("CARGO_CFG_DEBUG_ASSERTIONS").is_none()
    {
        println!("cargo::rustc-cfg=has_tail_calls");
    }
}
