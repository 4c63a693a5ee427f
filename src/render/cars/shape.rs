//! One kind of car before it reaches the GPU: its style's body, or else its own model, with its pictures.

use std::ops::Range;
use std::sync::Arc;

use glam::{Affine3A, Vec3};
use image::RgbaImage;

use super::body::{Body, CORNERS, Dimensions};
use super::modelled::{self, Modelled, moved};
use super::{closed_body, kart, open_wheel, template, truck, wheel};
use crate::base::FileError;
use crate::content::model::{Budget, Export, Model};
use crate::render::detail::Detail;
use crate::render::mesh::{Mesh, Textures};
use crate::render::palette::{RED, WHITE};
use crate::sim::car::{BodyStyle, CarSpec};
use crate::sim::situation::WHEELS;

const FAR_TRIANGLES: usize = 1_500;

/// What a car's file names, as far as it could be read.
#[derive(Default)]
pub struct CarFiles {
    model: Option<Model>,
    /// The model's, and then the liveries.
    textures: Option<Arc<Textures>>,
    /// Their layers.
    liveries: Range<u8>,
    pub problems: Vec<FileError>,
}

impl CarFiles {
    pub fn read(spec: &CarSpec) -> Self {
        let mut budget = Budget::CAR;
        let mut problems = Vec::new();
        let read = spec.body.model.as_ref().map(|name| Model::read(&spec.files, name, &mut budget));
        let mut model = read.and_then(|read| read.map_err(|problem| problems.push(problem)).ok());
        let mut pictures = model.as_mut().map(|model| std::mem::take(&mut model.pictures)).unwrap_or_default();
        let first = pictures.len() as u8;
        for name in &spec.body.liveries {
            pictures.extend(budget.read_picture(&spec.files, name).map_err(|problem| problems.push(problem)).ok());
        }
        Self {
            model,
            textures: Textures::of(&pictures, Textures::MAX_BYTES).map(Into::into),
            liveries: first..pictures.len() as u8,
            problems,
        }
    }
}

pub struct Shape {
    pub(super) size: Dimensions,
    pub(super) style: BodyStyle,
    pub(super) near: Body,
    /// Has its wheels built in.
    pub(super) far: Body,
    /// Each centred on its hub, with its outer face to the left. One may stand for all four.
    pub(super) wheels: Vec<Mesh>,
    pub(super) textures: Option<Arc<Textures>>,
    pub(super) liveries: Range<u8>,
}

impl Shape {
    pub fn of(spec: &CarSpec, files: &CarFiles) -> Self {
        let mut size = Dimensions::of(spec);
        let (mut near, mut far, wheels) = match &files.model {
            Some(model) => {
                let Modelled { size: fitted, body, wheels } = modelled::fit(model, size);
                size = fitted;
                let mut with_wheels = body.mesh.clone();
                (0..WHEELS).for_each(|wheel| with_wheels.append(&moved(&wheels[wheel], on_hub(&size, wheel))));
                let far = Body { mesh: with_wheels.simplified(FAR_TRIANGLES), ..body.clone() };
                (body, far, wheels.into())
            }
            None => (styled(spec, Detail::Near), styled(spec, Detail::Far), vec![wheel::detailed(&size, &spec.body)]),
        };
        if !files.liveries.is_empty() {
            for body in [&mut near, &mut far] {
                [&mut body.mesh, &mut body.wing].into_iter().for_each(template::open_to_liveries);
            }
        }
        let style = spec.body.style;
        Self { size, style, near, far, wheels, textures: files.textures.clone(), liveries: files.liveries.clone() }
    }

    pub fn has_wheels(&self) -> bool {
        !self.wheels[0].indices.is_empty()
    }

    pub fn has_paint(&self) -> bool {
        self.near.mesh.vertices.iter().any(template::is_painted)
    }

    /// To paint a livery on.
    pub fn template(&self) -> RgbaImage {
        template::draw(&whole(&self.near))
    }

    /// With the names by which a model's parts are found.
    pub fn export(&self) -> Export {
        let mut export = Export::default();
        let mut add = |name: &str, mesh: &Mesh, placement| {
            let added = export.add_mesh(name, &mesh.to_parts(RED));
            export.place(name, added, placement);
        };
        add("body", &whole(&self.near), Affine3A::IDENTITY);
        for (wheel, corner) in ["front_left", "front_right", "rear_left", "rear_right"].into_iter().enumerate() {
            add(&format!("wheel_{corner}"), &self.wheels[wheel % self.wheels.len()], on_hub(&self.size, wheel));
        }
        let mut disc = Mesh::default();
        disc.disc::<10>(Vec3::Z * 0.01, 1.0, WHITE.into());
        (1..)
            .zip(&self.near.plates)
            .for_each(|(number, plate)| add(&format!("number_{number}"), &moved(&disc, *plate), Affine3A::IDENTITY));
        export
    }
}

fn on_hub(size: &Dimensions, wheel: usize) -> Affine3A {
    let outward = Affine3A::from_rotation_z(if CORNERS[wheel].1 > 0.0 { 0.0 } else { std::f32::consts::PI });
    Affine3A::from_translation(size.hubs()[wheel]) * outward
}

fn styled(spec: &CarSpec, detail: Detail) -> Body {
    let size = Dimensions::of(spec);
    let mut body = match spec.body.style {
        BodyStyle::OpenWheel => open_wheel::build(&size, spec.body.wing.unwrap_or(true), detail),
        BodyStyle::Kart => kart::build(&size, spec.body.wing.unwrap_or(false), detail),
        BodyStyle::Truck => truck::build(&size, spec.body.wing.unwrap_or(true), detail),
        style => closed_body::build(&size, style, spec.body.wing, detail),
    };
    for plate in &body.plates {
        body.mesh.placed(*plate, |mesh| mesh.disc::<10>(Vec3::ZERO, 1.0, WHITE.into()));
    }
    if detail == Detail::Far {
        size.hubs().into_iter().for_each(|hub| wheel::plain(&mut body.mesh, &size, hub));
    }
    Body { mesh: template::mapped(&body.mesh, &size), wing: template::mapped(&body.wing, &size), ..body }
}

/// With its wing on.
pub(super) fn whole(body: &Body) -> Mesh {
    let mut mesh = body.mesh.clone();
    mesh.append(&body.wing);
    mesh
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::car::BodySpec;

    #[test]
    fn every_style_fills_the_outline_that_its_file_gives() {
        for (style, (length_m, width_m, height_m)) in BodyStyle::ALL.into_iter().flat_map(|style| {
            [(4.4, 1.9, 1.2), (2.0, 1.0, 0.5), (6.5, 2.6, 3.0), (2.0, 2.6, 3.0)].map(|size| (style, size))
        }) {
            let spec = CarSpec {
                body: BodySpec { style, length_m, width_m, height_m, ..BodySpec::default() },
                ..CarSpec::default()
            };
            for detail in [Detail::Near, Detail::Far] {
                let points: Vec<Vec3> =
                    whole(&styled(&spec, detail)).vertices.iter().map(|it| it.position.into()).collect();
                assert!(points.iter().all(|point| point.is_finite() && point.z > -0.01), "{:?}", spec.body);
                let reach = points.iter().fold(Vec3::ZERO, |most, point| most.max(point.abs())).as_dvec3();
                assert!(
                    (reach.x - length_m / 2.0).abs() < 0.2 && (reach.y - width_m / 2.0).abs() < 0.2,
                    "{:?}: {reach}",
                    spec.body
                );
            }
        }
    }

    #[test]
    fn a_file_can_take_the_wing_off_or_put_one_on() {
        for style in BodyStyle::ALL {
            let faces = |wing| {
                let spec =
                    CarSpec { body: BodySpec { style, wing: Some(wing), ..BodySpec::default() }, ..CarSpec::default() };
                whole(&styled(&spec, Detail::Near)).indices.len()
            };
            assert!(faces(true) > faces(false), "{style:?}");
        }
    }
}
