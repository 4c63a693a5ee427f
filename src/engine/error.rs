//! Why a race could not be run.

use std::io;

use crate::base::Fault;
use crate::language::text;
use crate::platform::Panic;

#[derive(Debug, thiserror::Error)]
pub enum EngineError {
    #[error(transparent)]
    Thread(#[from] io::Error),
    #[error(transparent)]
    Panic(#[from] Panic),
    #[error("{}", text!("race-not-resumable", cause = &.0.cause))]
    Unusable(#[from] Fault),
}
