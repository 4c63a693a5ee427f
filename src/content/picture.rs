//! Decodes and encodes pictures.

use std::io::Cursor;

use image::{ImageFormat, RgbaImage};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use crate::base::Failure;
use crate::language::{Text, text};

/// Reads a PNG or a JPEG. `allow` is asked about its width and height before any pixel is.
pub fn decode_picture(bytes: &[u8], allow: impl FnOnce(u32, u32) -> Result<(), Text>) -> Result<RgbaImage, Failure> {
    match image::guess_format(bytes) {
        Ok(ImageFormat::Png) => {
            let reader = || image::io::Reader::with_format(Cursor::new(bytes), ImageFormat::Png);
            let (width, height) = reader().into_dimensions()?;
            allow(width, height)?;
            Ok(reader().decode()?.into_rgba8())
        }
        Ok(ImageFormat::Jpeg) => {
            let options = DecoderOptions::default().jpeg_set_out_colorspace(ColorSpace::RGBA);
            let mut decoder = JpegDecoder::new_with_options(Cursor::new(bytes), options);
            decoder.decode_headers()?;
            let (width, height) = decoder.info().map_or((0, 0), |about| (about.width.into(), about.height.into()));
            allow(width, height)?;
            Ok(RgbaImage::from_raw(width, height, decoder.decode()?).ok_or_else(|| text!("picture-unusual-colours"))?)
        }
        _ => Err(text!("picture-unknown-format").into()),
    }
}

pub fn require_sides(width: u32, height: u32, most_px: u32) -> Result<(), Text> {
    match width.min(height) > 0 && width.max(height) <= most_px {
        true => Ok(()),
        false => Err(text!("picture-size", width = width, height = height, most = most_px)),
    }
}

pub fn encode_png(picture: &RgbaImage) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, ImageFormat::Png).expect("memory can be written to");
    bytes.into_inner()
}
