//! Numbers packed bit to bit. Zeros at the end are left off, and read back as zeros, so zero should mean "no more".

use super::fault::{PeerFault, require};

#[derive(Default)]
pub(super) struct BitWriter {
    bytes: Vec<u8>,
    written: usize,
}

impl BitWriter {
    pub fn flag(&mut self, is_set: bool) {
        self.bytes.resize(self.written / 8 + 1, 0);
        self.bytes[self.written / 8] |= u8::from(is_set) << (self.written % 8);
        self.written += 1;
    }

    pub fn number(&mut self, value: u32, width: u32) {
        debug_assert!(value >> width == 0);
        (0..width).for_each(|bit| self.flag(value >> bit & 1 == 1));
    }

    pub fn finish(mut self) -> Vec<u8> {
        while self.bytes.pop_if(|byte| *byte == 0).is_some() {}
        self.bytes
    }
}

pub(super) struct BitReader<'a> {
    bytes: &'a [u8],
    read: usize,
}

impl<'a> BitReader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, read: 0 }
    }

    pub fn flag(&mut self) -> bool {
        let is_set = self.bytes.get(self.read / 8).is_some_and(|byte| byte >> (self.read % 8) & 1 == 1);
        self.read += 1;
        is_set
    }

    pub fn number(&mut self, width: u32) -> u32 {
        (0..width).map(|bit| u32::from(self.flag()) << bit).sum()
    }

    pub fn finish(self) -> Result<(), PeerFault> {
        let used = self.bytes.last().map_or(0, |last| self.bytes.len() * 8 - last.leading_zeros() as usize);
        require(used <= self.read && self.bytes.last() != Some(&0), "more-inputs-than-cars")
    }
}
