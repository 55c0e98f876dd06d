//! The `terrace` command, with matrices and vectors.

use linear::Linear;
use matrix::Matrix;
use terrace::Driver;

/// Either order gives the same compiler, and the tests set `LINEAR_FIRST` to show it.
fn main() -> std::process::ExitCode {
    match std::env::var_os("LINEAR_FIRST") {
        Some(_) => Driver::new().plugin(Linear).plugin(Matrix).main(),
        None => Driver::new().plugin(Matrix).plugin(Linear).main(),
    }
}
