//! Finds what is wrong with a mod's models and pictures, with no window.

use super::cars::{CarFiles, Shape};
use super::mesh::can_letter;
use crate::base::{FileError, has_extension};
use crate::content::model::{Budget, Model};
use crate::language::{Text, text};
use crate::sim::car::CarSpec;
use crate::sim::track::{PICTURE_EXTENSIONS, Thing, TrackSpec};

#[derive(Debug, Default)]
pub struct Findings {
    pub errors: Vec<FileError>,
    pub warnings: Vec<Text>,
}

pub fn inspect_car(car: &CarSpec) -> Findings {
    let files = CarFiles::read(car);
    let shape = Shape::of(car, &files);
    let lacks = [(shape.has_wheels(), text!("model-no-wheels")), (shape.has_paint(), text!("model-no-paint"))];
    Findings { errors: files.problems, warnings: lacks.into_iter().filter(|(has, _)| !has).map(|(_, it)| it).collect() }
}

pub fn inspect_track(track: &TrackSpec) -> Findings {
    let mut budget = Budget::TRACK;
    let things = track.things();
    let errors = things.iter().filter_map(|thing| match thing {
        Thing::Model(name) => Model::read(&track.files, name, &mut budget).err(),
        Thing::Poster(name) => budget.read_picture(&track.files, name).err(),
        _ => None,
    });
    let adverts = track.adverts.iter().map(String::as_str).filter(|it| !has_extension(it, PICTURE_EXTENSIONS));
    let unlettered =
        things.iter().filter_map(Thing::words).chain(adverts).filter(|words| !words.chars().all(can_letter));
    let warnings = unlettered.map(|words| text!("sign-letters", words = words)).collect();
    Findings { errors: errors.collect(), warnings }
}
