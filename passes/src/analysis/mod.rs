//! Facts about a whole module that passes share.

pub(crate) mod throwing;
