//! Builds and runs real programs with the toolchains that are installed.

mod languages;
mod support;
