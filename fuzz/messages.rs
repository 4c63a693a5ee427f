//! Gives any bytes to every decoder of what a server or a client may send. `scripts/fuzz` runs it.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| twincam::internals::net::decode_any(bytes));
