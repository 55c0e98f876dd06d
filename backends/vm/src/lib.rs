//! Terrace's register VM: the back end `vm`.
//!
//! `link` and `encode` turn a module of the vm dialect into a `Program`, whose instructions `interpret` runs on a
//! `Machine`. Code uses real addresses, into a `heap` of the machine's own, so a module is trusted as native code is.
//! [`embed`] checks scripts before it runs them.

mod backend;
pub mod embed;
mod encode;
mod exchange;
mod heap;
mod import;
mod instruction;
mod interpret;
mod link;
mod machine;
mod report;
mod stop;

pub use backend::Vm;
