//! How a subcommand ends.

use crate::base::Failure;

/// An error is printed, and the exit code is 1. Wrong usage has already exited with 2.
pub(super) type Outcome<T = ()> = Result<T, Failure>;
