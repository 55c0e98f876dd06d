//! The `terrace` command, with matrices.

fn main() -> std::process::ExitCode {
    terrace::Driver::new().plugin(matrix::Matrix).main()
}
