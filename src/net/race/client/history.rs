//! Every frame from the grid on, kept packed until the replay has taken it.
//!
//! A replay is verified from the grid, so it can't follow the confirmed race, which may begin at a snapshot or go wrong.

use crate::net::race::fault::{PeerFault, require};
use crate::net::race::frame::PackedFrame;
use crate::net::race::input::Input;
use crate::net::race::limits::MAX_HISTORY_BYTES;
use crate::sim::situation::Command;

/// No frame is this large, so one that still doesn't read with so much to hand never will.
const LARGEST_FRAME_BYTES: usize = 64 << 10;

pub(super) struct History {
    /// Frames without a gap, and how much of them has been taken.
    bytes: Vec<u8>,
    taken: usize,
    /// How much the server still owes of the time before the first snapshot.
    missing: usize,
    /// The frames since that snapshot, which wait here for the gap to close.
    later: Vec<u8>,
    /// Without it, no more frames are kept.
    is_whole: bool,
    held: Vec<Input>,
}

impl History {
    pub fn new(cars: usize) -> Self {
        let held = vec![Input::default(); cars];
        Self { bytes: Vec::new(), taken: 0, missing: 0, later: Vec::new(), is_whole: true, held }
    }

    pub fn expect(&mut self, past_bytes: Option<usize>) {
        self.missing = past_bytes.unwrap_or(0);
        self.is_whole = past_bytes.is_some();
    }

    pub fn has_gap(&self) -> bool {
        self.missing > 0
    }

    pub fn add_past(&mut self, bytes: &[u8]) -> Result<(), PeerFault> {
        require((1..=self.missing).contains(&bytes.len()), "history-past-its-end")?;
        self.missing -= bytes.len();
        self.bytes.extend(bytes);
        self.close_gap();
        Ok(())
    }

    pub fn add(&mut self, frame: &PackedFrame) {
        self.is_whole &= self.bytes.len() + self.later.len() < MAX_HISTORY_BYTES;
        if self.is_whole {
            self.later.extend(postcard::to_stdvec(frame).expect("plain data always serialises"));
            self.close_gap();
        }
    }

    fn close_gap(&mut self) {
        if !self.has_gap() {
            self.bytes.append(&mut self.later);
        }
    }

    /// The commands of the next frame, if that has come.
    pub fn take_frame(&mut self) -> Result<Option<Vec<Command>>, PeerFault> {
        let left = &self.bytes[self.taken..];
        let Ok((packed, rest)) = postcard::take_from_bytes::<PackedFrame>(left) else {
            let may_be_incomplete = left.is_empty() || self.has_gap() && left.len() < LARGEST_FRAME_BYTES;
            require(may_be_incomplete, "history-makes-no-sense")?;
            self.bytes.drain(..std::mem::take(&mut self.taken));
            return Ok(None);
        };
        self.taken = self.bytes.len() - rest.len();
        let frame = packed.unpack(&self.held)?;
        let commands = frame.commands_after(&self.held).collect();
        self.held = frame.inputs;
        Ok(Some(commands))
    }
}
