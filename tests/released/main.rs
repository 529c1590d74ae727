//! Programs that compiled against a release, and so must compile against every later one.
//!
//! They cover what `cargo-semver-checks` can't see. This crate must use no dependency but
//! `no_frills`, since another's trait impls would hide or cause a fault in type inference.

mod checks;
mod since_0_1_0;
mod since_0_2_0;
mod since_0_2_1;
