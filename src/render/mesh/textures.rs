//! The pictures of one model, as layers of one size, so that all of it takes one draw call.

use image::RgbaImage;
use image::imageops::{FilterType, resize};

#[derive(Debug)]
pub struct Textures {
    /// The width and height of each layer.
    pub size_px: [u32; 2],
    /// Red, green, blue and opacity, layer after layer.
    pub bytes: Vec<u8>,
}

impl Textures {
    /// For a car, or for any one thing.
    pub const MAX_BYTES: usize = 96 << 20;

    /// Each is stretched to the widest and the tallest, and all are made smaller until they fit in `most_bytes`.
    pub fn of(pictures: &[RgbaImage], most_bytes: usize) -> Option<Self> {
        let width_px = pictures.iter().map(RgbaImage::width).max()?;
        let height_px = pictures.iter().map(RgbaImage::height).max()?;
        let mut size_px = [width_px, height_px];
        while pictures.len() * layer_bytes(size_px) > most_bytes && size_px != [1, 1] {
            size_px = size_px.map(|side_px| side_px.div_ceil(2));
        }
        let layer = |picture: &RgbaImage| match picture.dimensions() == size_px.into() {
            true => picture.to_vec(),
            false => resize(picture, size_px[0], size_px[1], FilterType::Triangle).into_raw(),
        };
        Some(Self { size_px, bytes: pictures.iter().map(layer).collect::<Vec<_>>().concat() })
    }

    pub fn layers(&self) -> usize {
        self.bytes.len() / layer_bytes(self.size_px)
    }
}

fn layer_bytes([width_px, height_px]: [u32; 2]) -> usize {
    4 * width_px as usize * height_px as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_banner_keeps_its_shape_and_shrinks_only_to_fit() {
        let size_within = |bytes| Textures::of(&[RgbaImage::new(300, 20)], bytes).unwrap().size_px;
        assert_eq!([24_000, 23_999, 0].map(size_within), [[300, 20], [150, 10], [1, 1]]);
    }
}
