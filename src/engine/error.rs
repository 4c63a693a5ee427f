//! Why a race could not be run.

use std::io;

use crate::base::Fault;
use crate::platform::Panic;

#[derive(Debug, thiserror::Error)]
pub enum EngineError {
    #[error(transparent)]
    Thread(#[from] io::Error),
    #[error(transparent)]
    Panic(#[from] Panic),
    #[error("this race can't be resumed: {}", .0.cause)]
    Unusable(#[from] Fault),
}
