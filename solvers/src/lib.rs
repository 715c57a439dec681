//! Optimized solvers: one module per problem, each with `solve(&str) -> String` for a legal input.
//!
//! This crate depends on nothing else in the workspace, so that agreeing with the reference means
//! something.

#![forbid(unsafe_code)]
