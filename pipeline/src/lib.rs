//! Terrace's plugin traits, registry, scheduler and pass drivers.
