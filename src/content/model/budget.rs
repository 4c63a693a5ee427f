//! How much the models and pictures of one car or one track may hold together. Each is counted before it is read.

use image::RgbaImage;
use image::imageops::thumbnail;

use crate::base::{FileError, Files, describe};
use crate::content::picture::{decode_picture, require_sides};
use crate::language::{Text, text};

const CAR_TRIANGLES: usize = 500_000;
const TRACK_TRIANGLES: usize = 2_000_000;
const MAX_PICTURES: usize = 96;
const MAX_SIDE_PX: u32 = 8192;
const MAX_MEGAPIXELS: usize = 200;
/// A larger picture is scaled down as it is read.
const KEPT_SIDE_PX: u32 = 2048;

#[derive(Clone, Copy, Debug)]
pub struct Budget {
    most_triangles: usize,
    triangles: usize,
    pictures: usize,
    pixels: usize,
}

impl Budget {
    pub const CAR: Self = Self { most_triangles: CAR_TRIANGLES, triangles: 0, pictures: 0, pixels: 0 };
    pub const TRACK: Self = Self { most_triangles: TRACK_TRIANGLES, ..Self::CAR };

    pub(super) fn take_triangles(&mut self, count: usize) -> Result<(), Text> {
        if count > self.most_triangles - self.triangles {
            return Err(text!("model-too-many-triangles", most = self.most_triangles));
        }
        self.triangles += count;
        Ok(())
    }

    pub fn read_picture(&mut self, files: &Files, name: &str) -> Result<RgbaImage, FileError> {
        self.decode(&files.read(name)?).map_err(|cause| files.error(name, cause))
    }

    pub(super) fn decode(&mut self, bytes: &[u8]) -> Result<RgbaImage, Text> {
        let picture = decode_picture(bytes, |width, height| self.take_picture(width, height));
        let picture = picture.map_err(|failure| describe(failure.as_ref()))?;
        let (width, height) = picture.dimensions();
        let shrinking = width.max(height).div_ceil(KEPT_SIDE_PX);
        Ok(if shrinking > 1 {
            thumbnail(&picture, width.div_ceil(shrinking), height.div_ceil(shrinking))
        } else {
            picture
        })
    }

    fn take_picture(&mut self, width: u32, height: u32) -> Result<(), Text> {
        require_sides(width, height, MAX_SIDE_PX)?;
        let pixels = self.pixels + width as usize * height as usize;
        if self.pictures == MAX_PICTURES || pixels > MAX_MEGAPIXELS * 1_000_000 {
            return Err(text!("model-too-many-pictures", most = MAX_PICTURES, megapixels = MAX_MEGAPIXELS));
        }
        self.pictures += 1;
        self.pixels = pixels;
        Ok(())
    }
}
