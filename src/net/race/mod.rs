//! The protocol of one race.
