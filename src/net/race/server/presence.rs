//! Judges from a player's inputs whether they are there, and whether they lag.

use crate::base::math::lerp;

/// A robot takes over after this many frames without a new input.
const AWAY_FRAMES: u32 = 50;
/// On the grid, a player has this many frames to be heard for the first time.
const GRID_FRAMES: u32 = 125;
/// A car becomes a ghost when so many of its last 64 inputs were late, or the round trip takes so many frames.
const LAGGING: Lag = Lag { late_inputs: 16, round_trip_frames: 30.0 };
/// It is solid again below both of these.
const RECOVERED: Lag = Lag { late_inputs: 5, round_trip_frames: 25.0 };
const ROUND_TRIP_SMOOTHING: f64 = 0.1;

struct Lag {
    late_inputs: u32,
    round_trip_frames: f64,
}

#[derive(Default)]
pub(super) struct Presence {
    /// Until a robot takes over. At zero, the player is away.
    frames_left: u32,
    has_been_on_time: bool,
    /// A bit for each of the last frames, set if its input was late.
    late: u64,
    round_trip_frames: f64,
    is_lagging: bool,
}

impl Presence {
    /// One who joins later is away until their first input is on time, so the robot drives while they load.
    pub fn new(is_on_grid: bool) -> Self {
        Self { frames_left: if is_on_grid { GRID_FRAMES } else { 0 }, ..Self::default() }
    }

    pub fn is_away(&self) -> bool {
        self.frames_left == 0
    }

    pub fn is_lagging(&self) -> bool {
        self.is_lagging
    }

    pub fn note_round_trip(&mut self, frames: u32) {
        self.round_trip_frames = lerp(self.round_trip_frames, frames.into(), ROUND_TRIP_SMOOTHING);
    }

    /// A frame has used a new input or none, and that was its own or an older one.
    pub fn note_frame(&mut self, has_input: bool, is_on_time: bool) {
        self.has_been_on_time |= is_on_time;
        let is_heard = is_on_time || has_input && !self.is_away();
        self.frames_left = if is_heard { AWAY_FRAMES } else { self.frames_left.saturating_sub(1) };
        if self.is_away() {
            return;
        }
        self.late = self.late << 1 | u64::from(self.has_been_on_time && !is_on_time);
        let limit = if self.is_lagging { RECOVERED } else { LAGGING };
        self.is_lagging =
            self.late.count_ones() >= limit.late_inputs || self.round_trip_frames >= limit.round_trip_frames;
    }
}
