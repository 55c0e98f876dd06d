//! The `terrace` command.

#[cfg(feature = "mimalloc")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// The allocator reserves a gibibyte at once, which under a cap leaves no room for stacks. It reads its settings
/// before `main`, so the process starts again.
#[cfg(feature = "mimalloc")]
fn fit_allocator_to_cap() {
    use std::os::unix::process::CommandExt;
    const SETTING: &str = "MIMALLOC_ARENA_RESERVE";
    if terrace::pipeline::memory_cap().is_some()
        && std::env::var_os(SETTING).is_none()
        && let Ok(program) = std::env::current_exe()
    {
        let mut arguments = std::env::args_os();
        let name = arguments.next().unwrap_or_default();
        // If this fails, the cap may still be wide enough.
        _ = std::process::Command::new(program).arg0(name).args(arguments).env(SETTING, "64MiB").exec();
    }
}

fn main() -> std::process::ExitCode {
    #[cfg(feature = "mimalloc")]
    fit_allocator_to_cap();
    terrace::Driver::new().main()
}
