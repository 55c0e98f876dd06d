//! The embedding API, used as a host would.

mod allocations;
mod assemblies;
mod callbacks;
mod calls;
mod coroutines;
mod host_functions;
mod limits;
mod pipelines;
mod reloading;
mod samples;
mod sandbox;

use terrace::Driver;
use terrace::embed::{Error, ErrorKind, Host, Script, host_struct};

#[derive(Clone, PartialEq, Debug)]
struct Point {
    x: f64,
    y: f64,
}
host_struct!(Point { x: f64, y: f64 });

fn host() -> Host {
    Driver::new().host()
}

#[track_caller]
fn load(host: &Host, source: &str) -> Script {
    host.load("test.py", source).unwrap_or_else(|error| panic!("{error}"))
}

/// Checks that `outcome` is an error of that kind, with `text` somewhere in it.
#[track_caller]
fn fails<T: std::fmt::Debug>(outcome: Result<T, Error>, kind: ErrorKind, text: &str) -> Error {
    let error = outcome.unwrap_err();
    assert!(error.kind() == kind && error.to_string().contains(text), "{:?}: {error}", error.kind());
    error
}
