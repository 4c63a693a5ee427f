//! Keeps the picture that is shown in step with the sheet, and puts a new one on it.

use std::path::PathBuf;

use macroquad::texture::Texture2D;

use super::model::{Camera, Document, Tracing};
use super::picture::Picture;
use crate::platform::JobPool;
use crate::ui::Ui;

const FIRST_OPACITY: f64 = 0.7;
/// How much of the view a new picture fills.
const FIRST_VIEW_SHARE: f32 = 0.94;

#[derive(Default)]
pub(super) struct PictureLayer {
    shown: Option<Picture>,
    /// It goes on the sheet once it has been read.
    arriving: Option<Picture>,
}

impl PictureLayer {
    pub fn texture(&self) -> Option<&Texture2D> {
        self.shown.as_ref()?.texture.as_ref()
    }

    pub fn add(&mut self, file: PathBuf, pool: &JobPool) {
        self.arriving = Some(Picture::load(std::path::absolute(&file).unwrap_or(file), pool));
    }

    /// Call it every frame. Says whether a new picture has just gone on the sheet. None does during a drag.
    pub fn update(&mut self, document: &mut Document, camera: &Camera, pool: &JobPool, ui: &mut Ui) -> bool {
        if let Some(Err(failure)) = self.arriving.as_mut().map(Picture::update) {
            ui.complain(failure);
            self.arriving = None;
        }
        let tracing = self.arriving.as_ref().and_then(|picture| filling(camera, picture));
        let tracing = tracing.filter(|_| !document.is_previewing());
        let is_new = tracing.is_some();
        if let Some(tracing) = tracing {
            // One that is on the sheet already stays where it was put.
            document.change(|sheet| {
                sheet.tracing = sheet.tracing.take().filter(|old| old.file == tracing.file).or(Some(tracing))
            });
            self.shown = self.arriving.take();
        }
        let wanted = document.sheet().tracing.as_ref().map(|tracing| &tracing.file);
        if wanted != self.shown.as_ref().map(|picture| &picture.file) {
            self.shown = wanted.map(|file| Picture::load(file.clone(), pool));
        }
        if let Some(Err(failure)) = self.shown.as_mut().map(Picture::update) {
            ui.complain(failure);
        }
        is_new
    }
}

/// Where a picture fills the view, once it has been read.
fn filling(camera: &Camera, picture: &Picture) -> Option<Tracing> {
    let view = camera.view;
    let size_px = picture.texture.as_ref()?.size();
    Some(Tracing {
        file: picture.file.clone(),
        centre: camera.ground_at(view.center()),
        width_m: camera.metres(FIRST_VIEW_SHARE * size_px.x * (view.size() / size_px).min_element()).round(),
        height_per_width: (size_px.y / size_px.x).into(),
        opacity: FIRST_OPACITY,
    })
}
