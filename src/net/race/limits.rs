//! What either side accepts from the other.

use crate::base::MIB;
use crate::net::allowance::Rate;

/// It leaves room for QUIC's header in the smallest packet that QUIC allows.
pub const MAX_DATAGRAM_BYTES: usize = 1_000;
/// From a server, whose largest message is a snapshot.
pub const MAX_RELIABLE_BYTES: usize = MIB;
/// From a client, whose largest is a set-up.
pub(super) const MAX_ORDER_BYTES: usize = 256;
/// A snapshot, once it is unpacked.
pub(super) const MAX_STATE_BYTES: usize = 8 * MIB;
/// All the frames of a race, which is five hours of 32 players. Whoever joins after that gets no replay.
pub(super) const MAX_HISTORY_BYTES: usize = 64 * MIB;

/// Robots' cars don't count.
pub const MAX_DRIVEN_CARS: usize = 32;
pub(super) const MAX_CARS_PER_PEER: usize = 4;

/// A client predicts no further than this past its confirmed race, and a server ignores inputs that are earlier.
pub(super) const MAX_LEAD_FRAMES: u32 = 150;
/// Each input is in this many of its client's datagrams.
pub(super) const INPUTS_PER_DATAGRAM: usize = 8;
pub(super) const ORDERS_PER_DATAGRAM: usize = 3;
pub(super) const ORDERS_PER_FRAME: usize = 4;
pub(super) const MAX_WAITING_ORDERS: usize = 512;
pub(super) const MAX_COMMANDS_PER_FRAME: usize = 256;
/// Received, and not yet raced.
pub(super) const MAX_WAITING_FRAMES: usize = 4_000;

/// A client holds orders back to keep to this.
pub(super) const ORDERS_SENT: Rate = Rate { per_s: 20.0, burst: 40.0 };
/// The bursts allow for all that piles up while a connection or a process stalls.
pub(super) const ORDERS_ACCEPTED: Rate = Rate { per_s: 25.0, burst: 400.0 };
pub(super) const MESSAGES_FROM_CLIENT: Rate = Rate { per_s: 200.0, burst: 2_000.0 };
pub(super) const MESSAGES_FROM_SERVER: Rate = Rate { per_s: 300.0, burst: 15_000.0 };
/// A client that asks more often has to wait.
pub(super) const SNAPSHOTS: Rate = Rate { per_s: 0.5, burst: 3.0 };
