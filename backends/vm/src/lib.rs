//! Terrace's register VM: the back end `vm`.
//!
//! `link` and `encode` turn a module of the vm dialect into a `Program`, whose instructions `interpret` runs on a
//! `Machine`. Code uses real addresses, into a `heap` of the machine's own, so a module is trusted as native code is.
//! [`embed`] checks scripts before it runs them.

mod backend;
#[cfg_attr(not(all(feature = "c", target_os = "linux", target_env = "gnu")), path = "without_c.rs")]
mod c;
mod dispatch;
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
#[cfg(test)]
mod testing;

pub use backend::Vm;
