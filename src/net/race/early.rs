//! Inputs that the server passes on before their frame, so that clients have less to guess.

use super::bits::{BitReader, BitWriter};
use super::fault::{PeerFault, require};
use super::frame::FrameNumber;
use super::input::Input;
use super::limits::{MAX_DRIVEN_CARS, MAX_LEAD_FRAMES};
use crate::sim::situation::CarId;

const COUNT_BITS: u32 = 2;
pub(super) const LONGEST_RUN: usize = 1 << COUNT_BITS;
/// Most runs begin within this many bits' worth of frames.
const SOON_BITS: u32 = 3;
const LATER_BITS: u32 = MAX_LEAD_FRAMES.ilog2() + 1;

/// One car's inputs in successive frames.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Run {
    pub car: CarId,
    pub first: FrameNumber,
    pub inputs: Vec<Input>,
}

/// The runs are in the order of their cars, and none begins before `frame`.
pub(super) fn pack(runs: &[Run], frame: FrameNumber) -> Vec<u8> {
    let mut bits = BitWriter::default();
    let mut next_car = 0;
    for run in runs {
        (next_car..=run.car).for_each(|car| bits.flag(car == run.car));
        next_car = run.car + 1;
        let wait = run.first - frame;
        let is_soon = wait < 1 << SOON_BITS;
        bits.flag(is_soon);
        bits.number(wait, if is_soon { SOON_BITS } else { LATER_BITS });
        bits.number(run.inputs.len() as u32 - 1, COUNT_BITS);
        Input::write_run(run.inputs.iter().copied(), &mut bits);
    }
    bits.finish()
}

pub(super) fn unpack(bytes: &[u8], frame: FrameNumber, cars: usize) -> Result<Vec<Run>, PeerFault> {
    let mut bits = BitReader::new(bytes);
    let mut runs = Vec::new();
    for car in 0..cars {
        if !bits.flag() {
            continue;
        }
        require(runs.len() < MAX_DRIVEN_CARS, "inputs-for-too-many-cars")?;
        let wait_bits = if bits.flag() { SOON_BITS } else { LATER_BITS };
        let first = frame.saturating_add(bits.number(wait_bits));
        let count = bits.number(COUNT_BITS) as usize + 1;
        runs.push(Run { car, first, inputs: Input::read_run(count, &mut bits)? });
    }
    bits.finish()?;
    Ok(runs)
}
