//! A player's keys and axes, in the steps that cross the network. Every copy of the race uses these, the player's too.

use super::bits::{BitReader, BitWriter};
use super::fault::{PeerFault, require};
use crate::sim::car::DriverInput;

const KEY_BITS: u32 = 7;
/// A step is a quarter of a degree on a wheel that turns 900.
const STEER: Axis = Axis { least: -2047, most: 2047, bits: 12, change_bits: 6 };
const PEDAL: Axis = Axis { least: 0, most: 127, bits: 7, change_bits: 4 };

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Input {
    keys: u8,
    steer: i16,
    throttle: i16,
    brake: i16,
}

impl From<DriverInput> for Input {
    fn from(input: DriverInput) -> Self {
        let DriverInput {
            left,
            right,
            accelerate,
            brake,
            handbrake,
            steer_axis,
            throttle_axis,
            brake_axis,
            steer_is_wheel,
            never_reverses,
        } = input;
        let keys = [left, right, accelerate, brake, handbrake, steer_is_wheel, never_reverses];
        Self {
            keys: keys.into_iter().enumerate().map(|(bit, is_down)| u8::from(is_down) << bit).sum(),
            steer: STEER.level(steer_axis),
            throttle: PEDAL.level(throttle_axis),
            brake: PEDAL.level(brake_axis),
        }
    }
}

impl From<Input> for DriverInput {
    fn from(input: Input) -> Self {
        let [left, right, accelerate, brake, handbrake, steer_is_wheel, never_reverses] =
            std::array::from_fn(|bit| input.keys >> bit & 1 == 1);
        Self {
            left,
            right,
            accelerate,
            brake,
            handbrake,
            steer_axis: STEER.share(input.steer),
            throttle_axis: PEDAL.share(input.throttle),
            brake_axis: PEDAL.share(input.brake),
            steer_is_wheel,
            never_reverses,
        }
    }
}

impl Input {
    /// Writes how it differs from `before`: 1 bit if it doesn't, about 16 for a smooth hand, and at most 41.
    pub fn write(self, before: Self, bits: &mut BitWriter) {
        bits.flag(self != before);
        if self == before {
            return;
        }
        bits.flag(self.keys != before.keys);
        if self.keys != before.keys {
            bits.number(self.keys.into(), KEY_BITS);
        }
        STEER.write(self.steer, before.steer, bits);
        PEDAL.write(self.throttle, before.throttle, bits);
        PEDAL.write(self.brake, before.brake, bits);
    }

    pub fn read(before: Self, bits: &mut BitReader) -> Result<Self, PeerFault> {
        if !bits.flag() {
            return Ok(before);
        }
        Ok(Self {
            keys: if bits.flag() { bits.number(KEY_BITS) as u8 } else { before.keys },
            steer: STEER.read(before.steer, bits)?,
            throttle: PEDAL.read(before.throttle, bits)?,
            brake: PEDAL.read(before.brake, bits)?,
        })
    }

    /// One car's inputs in successive frames.
    pub fn write_run(run: impl IntoIterator<Item = Self>, bits: &mut BitWriter) {
        let mut before = Self::default();
        run.into_iter().for_each(|input| input.write(std::mem::replace(&mut before, input), bits));
    }

    pub fn read_run(count: usize, bits: &mut BitReader) -> Result<Vec<Self>, PeerFault> {
        let mut before = Self::default();
        (0..count).map(|_| Self::read(before, bits).inspect(|input| before = *input)).collect()
    }
}

struct Axis {
    least: i16,
    most: i16,
    bits: u32,
    /// A change that fits in this many bits is sent in place of the level.
    change_bits: u32,
}

impl Axis {
    fn level(&self, share: f32) -> i16 {
        let share = if share.is_finite() { share } else { 0.0 };
        ((share * f32::from(self.most)).round() as i16).clamp(self.least, self.most)
    }

    fn share(&self, level: i16) -> f32 {
        f32::from(level) / f32::from(self.most)
    }

    fn reach(&self) -> i16 {
        1 << (self.change_bits - 1)
    }

    fn write(&self, level: i16, before: i16, bits: &mut BitWriter) {
        let change = level - before;
        bits.flag(change != 0);
        if change == 0 {
            return;
        }
        let is_small = (-self.reach()..self.reach()).contains(&change);
        bits.flag(is_small);
        if is_small {
            bits.number((change + self.reach()) as u32, self.change_bits);
        } else {
            bits.number((level - self.least) as u32, self.bits);
        }
    }

    fn read(&self, before: i16, bits: &mut BitReader) -> Result<i16, PeerFault> {
        if !bits.flag() {
            return Ok(before);
        }
        let level = match bits.flag() {
            true => before + bits.number(self.change_bits) as i16 - self.reach(),
            false => self.least + bits.number(self.bits) as i16,
        };
        require((self.least..=self.most).contains(&level), "axis-beyond-its-end")?;
        Ok(level)
    }
}
