//! Sizes and rates on a link. `docs/online.md` states them.

use super::files::MAX_FILES_BYTES;
use crate::base::MIB;
use crate::net::allowance::Rate;
use crate::net::transport::Limits;

/// A race's track and cars together, as they are sent. A server sends no larger message.
pub const MAX_CONTENT_BYTES: usize = 4 * MIB;

/// A racing client sends about 60 packets a second. The burst allows for acknowledging a large track.
pub const FROM_A_CLIENT: Limits = Limits {
    message_bytes: 8 * 1024,
    packets: Rate { per_s: 500.0, burst: 2_000.0 },
    bytes: Rate { per_s: 100_000.0, burst: 500_000.0 },
    backlog_bytes: 3 * MAX_CONTENT_BYTES + MAX_FILES_BYTES,
};

pub const FROM_A_SERVER: Limits = Limits {
    message_bytes: MAX_CONTENT_BYTES,
    packets: Rate { per_s: 2_000.0, burst: 24_000.0 },
    bytes: Rate { per_s: MIB as f64, burst: 24.0 * MIB as f64 },
    backlog_bytes: MIB,
};
