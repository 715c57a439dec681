//! Builds and runs real programs with the toolchains that are installed.

mod as_saved;
mod both_ways;
mod building;
mod checked;
mod languages;
mod limits;
mod local_files;
mod reminders;
mod support;
