//! What an engine does beside racing.

use crate::platform::Spool;

#[derive(Clone, Debug, Default)]
pub struct Extras {
    pub record: bool,
    /// Where the recording goes as it grows. Without one it stays in memory.
    pub spool: Option<Spool>,
    pub rewind: bool,
}
