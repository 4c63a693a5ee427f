//! The pictures of one model, as layers of one size, so that all of it takes one draw call.

use image::RgbaImage;
use image::imageops::{FilterType, resize};

const MAX_SIDE_PX: u32 = 2048;
/// With more, each layer is made smaller.
const MAX_BYTES: usize = 96 << 20;

#[derive(Debug)]
pub struct Textures {
    pub side_px: u32,
    /// Red, green, blue and opacity, layer after layer.
    pub bytes: Vec<u8>,
}

impl Textures {
    pub fn of(pictures: &[RgbaImage]) -> Option<Self> {
        let largest_px = pictures.iter().map(|picture| picture.width().max(picture.height())).max()?;
        let mut side_px = largest_px.next_power_of_two().min(MAX_SIDE_PX);
        while pictures.len() * layer_bytes(side_px) > MAX_BYTES {
            side_px /= 2;
        }
        let layer = |picture: &RgbaImage| match picture.dimensions() == (side_px, side_px) {
            true => picture.to_vec(),
            false => resize(picture, side_px, side_px, FilterType::Triangle).into_raw(),
        };
        Some(Self { side_px, bytes: pictures.iter().map(layer).collect::<Vec<_>>().concat() })
    }

    pub fn layers(&self) -> usize {
        self.bytes.len() / layer_bytes(self.side_px)
    }
}

fn layer_bytes(side_px: u32) -> usize {
    4 * (side_px as usize).pow(2)
}
