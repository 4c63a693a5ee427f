//! Checks the files that go with mods.

use std::path::Path;

use serde_json::json;

use super::Report;
use crate::base::{FileError, Files, Source};
use crate::content::model::{Budget, Model};
use crate::game::Manifest;

pub(super) fn model(path: &Path) -> Result<Report, FileError> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let mut budget = Budget::TRACK;
    let model = Model::read(&Files::beside(path, &[&name]), &name, &mut budget)?;
    let triangles: usize = model.parts.iter().map(|part| part.indices.len() / 3).sum();
    let pictures = model.pictures.len();
    Ok(Report {
        text: format!("a model\n  triangles {triangles}, pictures {pictures}"),
        json: json!({"kind": "model", "triangles": triangles, "pictures": pictures}),
        warnings: Vec::new(),
    })
}

pub(super) fn manifest(path: &Path) -> Result<Report, FileError> {
    let title = Manifest::parse(&Source::read(path)?)?.name;
    Ok(Report {
        text: "a pack's manifest".into(),
        json: json!({"kind": "pack manifest", "title": title}),
        warnings: Vec::new(),
    })
}
