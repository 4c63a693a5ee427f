//! Races over a fake network.
