//! The whole race, for a client that joins, returns or disagrees.

use std::sync::Arc;

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use serde::{Deserialize, Serialize};

use super::fault::{PeerFault, require};
use super::frame::{FRAME_TICKS, Frame, FrameNumber, FramedRace, PackedFrame, frame_at};
use super::input::Input;
use super::limits::{MAX_HISTORY_BYTES, MAX_STATE_BYTES};
use crate::sim::race::{PreparedRace, Race, RaceState};
use crate::sim::situation::CarSituation;

/// The quickest, since the server packs it between two frames.
const COMPRESSION_LEVEL: u8 = 1;
/// More than a year, and far from where a frame's number would overflow.
const LAST_FRAME: FrameNumber = FrameNumber::MAX / 2;
const FARTHEST_M: f64 = 1e7;
const FASTEST_MPS: f64 = 1e3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Snapshot {
    state: Vec<u8>,
    held: PackedFrame,
    /// The size of the frames that came before it, if the server still has them all.
    pub history_bytes: Option<usize>,
}

impl Snapshot {
    pub fn of(framed: &mut FramedRace, history_bytes: Option<usize>) -> Self {
        let state = postcard::to_stdvec(framed.race.state()).expect("plain data always serialises");
        let held = Frame { inputs: framed.held.clone(), commands: Vec::new() };
        let held = held.pack(&vec![Input::default(); framed.held.len()]);
        Self { state: compress_to_vec(&state, COMPRESSION_LEVEL), held, history_bytes }
    }

    pub fn state(&self) -> Result<RaceState, PeerFault> {
        let bytes = decompress_to_vec_with_limit(&self.state, MAX_STATE_BYTES)
            .map_err(|_| PeerFault::Malformed("snapshot-damaged-or-too-large"))?;
        read_state(&bytes)
    }

    pub fn restore(&self, prepared: &Arc<PreparedRace>) -> Result<FramedRace, PeerFault> {
        require(self.history_bytes.is_none_or(|bytes| bytes <= MAX_HISTORY_BYTES), "too-long-history")?;
        let held = self.held.unpack(&vec![Input::default(); prepared.setup.entrants.len()])?.inputs;
        let state = self.state()?;
        let situation = state.situation();
        let is_between_frames = situation.tick.is_multiple_of(FRAME_TICKS) && frame_at(situation.tick) < LAST_FRAME;
        require(is_between_frames, "snapshot-of-no-frame")?;
        #[expect(clippy::eq_op, reason = "it finds a NaN anywhere in the state")]
        let has_only_numbers = state == state;
        require(has_only_numbers && situation.cars.iter().all(is_on_earth), "snapshot-with-impossible-numbers")?;
        let race =
            Race::restore(Arc::clone(prepared), state).map_err(|fault| PeerFault::BadState(fault.to_string()))?;
        Ok(FramedRace { race, held })
    }

    /// With its unpacked state changed, as a faulty server might send it.
    #[cfg(test)]
    pub fn tampered(&self, tamper: impl FnOnce(&mut Vec<u8>)) -> Self {
        let mut bytes = decompress_to_vec_with_limit(&self.state, MAX_STATE_BYTES).unwrap();
        tamper(&mut bytes);
        Self { state: compress_to_vec(&bytes, COMPRESSION_LEVEL), ..self.clone() }
    }
}

pub(super) fn read_state(bytes: &[u8]) -> Result<RaceState, PeerFault> {
    match postcard::take_from_bytes(bytes) {
        Ok((state, [])) => Ok(state),
        _ => Err(PeerFault::Malformed("snapshot-holds-no-race")),
    }
}

fn is_on_earth(car: &CarSituation) -> bool {
    let motion = &car.motion;
    let distances_m = [motion.position.length(), motion.z_m, motion.height_m, car.place.distance_m, car.place.offset_m];
    let speeds_mps = [motion.speed_mps(), motion.climb_mps, motion.yaw_rate_rps];
    distances_m.iter().all(|distance_m| distance_m.abs() < FARTHEST_M)
        && speeds_mps.iter().all(|speed_mps| speed_mps.abs() < FASTEST_MPS)
        && motion.forward.is_normalized()
}
