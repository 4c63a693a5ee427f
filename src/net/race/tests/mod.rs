//! Races over a fake network, by a fake clock.

mod benchmark;
mod decoding;
mod faults;
mod lag;
mod network;
mod races;
mod stages;
mod trial;
