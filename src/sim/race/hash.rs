//! The hash of a state, which is the same on every processor.
//!
//! `min` and `max` of two zeros give either, and x86 and Arm choose differently. So -0 is hashed as 0.

use postcard::ser_flavors::Flavor;
use serde::Serialize;
use xxhash_rust::xxh3::xxh3_64;

pub(super) fn hash(value: &impl Serialize) -> u64 {
    let bytes: Vec<u8> =
        postcard::serialize_with_flavor(value, UnsignedZeros(Vec::new())).expect("plain data always serialises");
    xxh3_64(&bytes)
}

/// Collects postcard's bytes. It is handed each float whole, and no integer or string has the bytes of a -0.
struct UnsignedZeros(Vec<u8>);

impl Flavor for UnsignedZeros {
    type Output = Vec<u8>;

    #[inline]
    fn try_extend(&mut self, bytes: &[u8]) -> postcard::Result<()> {
        if bytes == (-0.0_f32).to_le_bytes() || bytes == (-0.0_f64).to_le_bytes() {
            self.0.resize(self.0.len() + bytes.len(), 0);
        } else {
            self.0.extend_from_slice(bytes);
        }
        Ok(())
    }

    #[inline]
    fn try_push(&mut self, byte: u8) -> postcard::Result<()> {
        self.0.push(byte);
        Ok(())
    }

    fn finalize(self) -> postcard::Result<Vec<u8>> {
        Ok(self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sign_of_a_zero_is_ignored() {
        assert_eq!(hash(&(-0.0_f32, [-0.0_f64, 1.0])), hash(&(0.0_f32, [0.0_f64, 1.0])));
    }

    #[test]
    fn every_other_bit_counts() {
        let floats = (-f32::from_bits(1), -f64::from_bits(1), -2.0_f64);
        let lookalikes = (floats, [0_u8, 0, 0, 0x80], 1_u32 << 31, 1_u64 << 63, i32::MIN, "text");
        assert_eq!(hash(&lookalikes), xxh3_64(&postcard::to_stdvec(&lookalikes).unwrap()));
    }
}
