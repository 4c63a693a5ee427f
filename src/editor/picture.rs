//! Reads the picture to trace over, on a job, and keeps its texture.

use std::path::{Path, PathBuf};

use image::{ImageFormat, RgbaImage};
use macroquad::texture::Texture2D;

use crate::base::{Failure, FileError, MAX_FILE_BYTES, read_bytes};
use crate::content::{decode_picture, require_sides};
use crate::language::text;
use crate::platform::{JobPool, Priority, Ticket, one_step};

const MAX_SIDE_PX: u32 = 10_000;
/// Every graphics card takes a texture of this size. Larger pictures are scaled down to it.
const TEXTURE_SIDE_PX: u32 = 4096;

/// By its name alone. Kinds that can't be read count too, so that they get the picture's error and not an import's.
pub(super) fn is_picture(file: &Path) -> bool {
    ImageFormat::from_path(file).is_ok()
}

pub(super) fn read(file: &Path) -> Result<RgbaImage, FileError> {
    let pixels = decode(file)
        .map_err(|cause| FileError::new(file.display(), text!("picture-untraceable", cause = cause.to_string())))?;
    Ok(match pixels.width().max(pixels.height()) > TEXTURE_SIDE_PX {
        true => image::DynamicImage::from(pixels).thumbnail(TEXTURE_SIDE_PX, TEXTURE_SIDE_PX).into_rgba8(),
        false => pixels,
    })
}

fn decode(file: &Path) -> Result<RgbaImage, Failure> {
    let bytes = read_bytes(file, MAX_FILE_BYTES)?;
    decode_picture(&bytes, |width, height| require_sides(width, height, MAX_SIDE_PX))
}

/// One picture, from when it is asked for.
pub(super) struct Picture {
    pub file: PathBuf,
    pub texture: Option<Texture2D>,
    reading: Ticket<Result<RgbaImage, FileError>>,
}

impl Picture {
    pub fn load(file: PathBuf, pool: &JobPool) -> Self {
        let wanted = file.clone();
        Self { file, texture: None, reading: pool.submit(Priority::LOADING, one_step(move || read(&wanted))) }
    }

    /// Call it every frame. A failure is returned once.
    pub fn update(&mut self) -> Result<(), Failure> {
        if let Some(outcome) = self.reading.take() {
            let pixels = outcome??;
            self.texture = Some(Texture2D::from_rgba8(pixels.width() as u16, pixels.height() as u16, &pixels));
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_picture_is_read_by_its_contents_and_a_bad_one_is_named() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("map of Å.JPG");
        let save = |width| image::GrayImage::new(width, 10).save_with_format(&file, ImageFormat::Png).unwrap();
        save(2 * TEXTURE_SIDE_PX);
        assert!(is_picture(&file));
        assert_eq!(read(&file).unwrap().dimensions(), (TEXTURE_SIDE_PX, 5));

        let whole = std::fs::read(&file).unwrap();
        for bytes in [&whole[..whole.len() / 2], b"\xff\xd8\xff\xe0 cut off", b"GIF89a", b""] {
            std::fs::write(&file, bytes).unwrap();
            assert!(read(&file).unwrap_err().to_string().contains("map of Å.JPG: can't be traced"));
        }
        save(MAX_SIDE_PX + 1);
        assert!(read(&file).unwrap_err().cause.contains("10001 by 10 pixels"));
    }
}
