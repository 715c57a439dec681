#![no_main]
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| gridfuzz_fuzz::solver(env!("CARGO_BIN_NAME"), bytes));
