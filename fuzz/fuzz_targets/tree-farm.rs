#![no_main]
gridfuzz_fuzz::target!();
