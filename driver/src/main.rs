//! The `terrace` command.

fn main() -> std::process::ExitCode {
    terrace::Driver::new().main()
}
