//! The meshes of a race's cars, and how one car is listed for drawing.

use glam::{Affine3A, Vec3, vec3};

use super::body::{Body, Dimensions};
use super::cockpit::{Cockpit, Dials, Instruments};
use super::paints::{BODY, GLASS, HEADLAMP, TAIL_LAMP};
use super::pose::CarPose;
use super::seat::Seat;
use super::wreck::Wreck;
use super::{closed_body, kart, open_wheel, truck, wheel};
use crate::render::detail::Detail;
use crate::render::gpu::{Layer, MeshId, MeshStore};
use crate::render::mesh::{ADVANCE, Material, Mesh};
use crate::render::palette::{BLACK, WHITE};
use crate::sim::car::{BodyStyle, CarSpec};

fn body(spec: &CarSpec, detail: Detail) -> Body {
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
    body
}

/// With its wing on.
fn whole(body: &Body) -> Mesh {
    let mut mesh = body.mesh.clone();
    mesh.append(&body.wing);
    mesh
}

fn speck(size: &Dimensions) -> Mesh {
    let mut mesh = Mesh::default();
    let length_m = 2.0 * size.half_length_m;
    let width_m = 2.0 * size.half_width_m;
    let level = |share: f32| Vec3::Z * size.height_m * share;
    mesh.block(level(0.15), [length_m, width_m, size.height_m * 0.5], BODY);
    mesh.block(level(0.65), [length_m * 0.4, width_m * 0.7, size.height_m * 0.3], GLASS);
    mesh
}

/// The middle of what is made of `material` on a mesh's left side.
fn left_middle(mesh: &Mesh, material: Material) -> Vec3 {
    let mut part = mesh.clone();
    part.vertices.retain(|vertex| vertex.material == material as u8 && vertex.position[1] > 0.0);
    part.bounds().centre()
}

#[derive(Clone, Debug)]
pub struct CarModel {
    pub size: Dimensions,
    pub seat: Seat,
    cockpit: Cockpit,
    near: MeshId,
    /// Has its wheels built in.
    far: MeshId,
    /// For a car only a few pixels long.
    speck: MeshId,
    pub wheel: MeshId,
    pub(super) near_wreck: Wreck,
    far_wreck: Wreck,
    plates: Vec<Affine3A>,
    /// The middle of the left headlamp and of the left tail lamp.
    pub lamps: [Vec3; 2],
}

impl CarModel {
    fn list(&self, car: &CarPose, whole: MeshId, wreck: &Wreck, layer: &mut Layer) {
        if !car.is_dented() {
            return layer.push((whole, car.instance));
        }
        layer.push((wreck.hull, car.instance));
        for piece in &wreck.pieces {
            layer.extend(piece.placement(car, &self.size).map(|at| (piece.mesh, car.instance.moved_to(car.body * at))));
        }
    }

    /// A number goes where its panel does.
    fn plate_on(&self, car: &CarPose, plate: Affine3A) -> Option<Affine3A> {
        if !car.is_dented() {
            return Some(plate);
        }
        let middle = Vec3::from(plate.translation);
        let crushed = Affine3A::from_translation(car.crushed(middle, &self.size) - middle) * plate;
        match self.near_wreck.pieces.iter().find(|piece| piece.bounds.range_m(middle) < 0.01) {
            Some(piece) => Some(piece.placement(car, &self.size)? * crushed),
            None => Some(crushed),
        }
    }
}

/// The meshes of each kind of car, and the digits that all share.
#[derive(Clone, Debug)]
pub struct Fleet {
    pub models: Vec<CarModel>,
    digits: [MeshId; 10],
    instruments: Instruments,
}

impl Fleet {
    pub fn new(specs: &[CarSpec], store: &mut impl MeshStore) -> Self {
        let digits = std::array::from_fn(|digit| {
            let mut mesh = Mesh::default();
            mesh.text(&digit.to_string(), 1.0, BLACK.into());
            store.add(&mesh)
        });
        let models = specs.iter().map(|spec| {
            let size = Dimensions::of(spec);
            let near = body(spec, Detail::Near);
            let far = body(spec, Detail::Far);
            let near_wreck = Wreck::new(&near, &size, Detail::Near, store);
            let far_wreck = Wreck::new(&far, &size, Detail::Far, store);
            let meshes = [whole(&near), whole(&far), speck(&size), wheel::detailed(&size, &spec.body)];
            let [near_id, far, speck, wheel] = meshes.map(|mesh| store.add(&mesh));
            let lamps = [HEADLAMP, TAIL_LAMP].map(|paint| left_middle(&near.mesh, paint.material));
            let seat = Seat::of(&size, spec.body.style);
            let cockpit = Cockpit::new(&near.mesh, &seat, store);
            CarModel {
                size,
                seat,
                cockpit,
                lamps,
                near: near_id,
                far,
                speck,
                wheel,
                near_wreck,
                far_wreck,
                plates: near.plates,
            }
        });
        Self { models: models.collect(), digits, instruments: Instruments::new(store) }
    }

    /// The body and wheels.
    pub fn list_shape(&self, car: &CarPose, detail: Detail, layer: &mut Layer) {
        let model = &self.models[car.paintwork.model];
        if detail == Detail::Far && car.has_wheels {
            return model.list(car, model.far, &model.far_wreck, layer);
        }
        self.list_body(car, layer);
        self.list_wheels(car, layer);
    }

    /// As its driver sees it.
    pub fn list_cockpit(&self, car: &CarPose, dials: &Dials, layer: &mut Layer) {
        let cockpit = &self.models[car.paintwork.model].cockpit;
        layer.push((cockpit.outside, car.instance));
        cockpit.list(car, dials, &self.instruments, layer);
        self.list_wheels(car, layer);
    }

    fn list_wheels(&self, car: &CarPose, layer: &mut Layer) {
        let model = &self.models[car.paintwork.model];
        if car.has_wheels {
            let wheel = |placement| wheel::in_compound(car.part_at(placement), car.condition.compound);
            layer.extend(car.wheels(&model.size).map(|placement| (model.wheel, wheel(placement))));
        }
    }

    pub fn list_number(&self, car: &CarPose, layer: &mut Layer) {
        let model = &self.models[car.paintwork.model];
        let number = car.paintwork.number;
        let count = number.checked_ilog10().unwrap_or(0) + 1;
        let scale = Affine3A::from_scale(Vec3::splat((1.75 / (count as f32 * ADVANCE + 0.1)).min(1.25)));
        let plates = model.plates.iter().filter_map(|plate| model.plate_on(car, *plate));
        for (plate, place) in plates.flat_map(|plate| (0..count).map(move |place| (plate, place))) {
            let along =
                Affine3A::from_translation(vec3(((count - 1) as f32 / 2.0 - place as f32) * ADVANCE, 0.0, 0.03));
            let digit = self.digits[usize::from(number / 10_u16.pow(place) % 10)];
            layer.push((digit, car.part_at(car.body * plate * scale * along)));
        }
    }

    pub fn list_speck(&self, car: &CarPose, layer: &mut Layer) {
        layer.push((self.models[car.paintwork.model].speck, car.instance));
    }

    pub fn list_body(&self, car: &CarPose, layer: &mut Layer) {
        let model = &self.models[car.paintwork.model];
        model.list(car, model.near, &model.near_wreck, layer);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::car::BodySpec;

    const STYLES: [BodyStyle; 9] = [
        BodyStyle::Coupe,
        BodyStyle::Hatchback,
        BodyStyle::OpenWheel,
        BodyStyle::Rally,
        BodyStyle::Stock,
        BodyStyle::Classic,
        BodyStyle::Fastback,
        BodyStyle::Kart,
        BodyStyle::Truck,
    ];

    #[test]
    fn every_style_fills_the_outline_that_its_file_gives() {
        for (style, (length_m, width_m, height_m)) in STYLES.into_iter().flat_map(|style| {
            [(4.4, 1.9, 1.2), (2.0, 1.0, 0.5), (6.5, 2.6, 3.0), (2.0, 2.6, 3.0)].map(|size| (style, size))
        }) {
            let spec = CarSpec {
                body: BodySpec { style, length_m, width_m, height_m, ..BodySpec::default() },
                ..CarSpec::default()
            };
            for detail in [Detail::Near, Detail::Far] {
                let points: Vec<Vec3> =
                    whole(&body(&spec, detail)).vertices.iter().map(|it| it.position.into()).collect();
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
        for style in STYLES {
            let faces = |wing| {
                let spec =
                    CarSpec { body: BodySpec { style, wing: Some(wing), ..BodySpec::default() }, ..CarSpec::default() };
                whole(&body(&spec, Detail::Near)).indices.len()
            };
            assert!(faces(true) > faces(false), "{style:?}");
        }
    }
}
