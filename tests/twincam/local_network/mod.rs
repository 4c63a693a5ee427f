//! Discovery and port mapping. Each test runs in a network namespace of its own, from which nothing can get out.

mod discovery;
mod gateway;
mod namespace;
mod port_map;
#[cfg(feature = "desktop")]
mod serving;
