//! The meshes of a race's cars, and how one car is listed for drawing.

use std::ops::Range;

use glam::{Affine3A, Vec3, vec3};

use super::body::Dimensions;
use super::cockpit::{Cockpit, Dials, Instruments};
use super::paints::{BODY, GLASS, HEADLAMP, TAIL_LAMP};
use super::pose::CarPose;
use super::seat::Seat;
use super::shape::{Shape, whole};
use super::wheel;
use super::wreck::Wreck;
use crate::render::detail::Detail;
use crate::render::gpu::{Instance, Layer, MeshId, MeshStore};
use crate::render::mesh::{ADVANCE, Material, Mesh};
use crate::render::palette::BLACK;
use crate::sim::situation::WHEELS;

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
fn left_middle(mesh: &Mesh, material: Material) -> Option<Vec3> {
    let mut part = mesh.clone();
    part.vertices.retain(|vertex| vertex.material == material as u8 && vertex.position[1] > 0.0);
    (!part.vertices.is_empty()).then(|| part.bounds().centre())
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
    pub wheels: [MeshId; WHEELS],
    /// Their layers among its textures.
    liveries: Range<u8>,
    pub(super) near_wreck: Wreck,
    far_wreck: Wreck,
    plates: Vec<Affine3A>,
    /// The middle of the left headlamp and of the left tail lamp.
    pub lamps: [Vec3; 2],
}

impl CarModel {
    fn new(shape: &Shape, store: &mut impl MeshStore) -> Self {
        let Shape { size, near, far, .. } = shape;
        let speck = store.add(&speck(size));
        store.use_textures(shape.textures.as_deref());
        let seat = Seat::of(size, shape.style);
        let wheels: Vec<MeshId> = shape.wheels.iter().map(|wheel| store.add(wheel)).collect();
        let model = Self {
            size: *size,
            seat,
            cockpit: Cockpit::new(&near.mesh, &seat, store),
            near: store.add(&whole(near)),
            far: store.add(&whole(far)),
            speck,
            wheels: std::array::from_fn(|wheel| wheels[wheel % wheels.len()]),
            liveries: shape.liveries.clone(),
            near_wreck: Wreck::new(near, size, Detail::Near, store),
            far_wreck: Wreck::new(far, size, Detail::Far, store),
            plates: near.plates.clone(),
            lamps: [(HEADLAMP, 1.0), (TAIL_LAMP, -1.0)].map(|(paint, way)| {
                let usual = vec3(way * size.half_length_m, 0.65 * size.half_width_m, 0.5 * size.height_m);
                left_middle(&near.mesh, paint.material).unwrap_or(usual)
            }),
        };
        store.use_textures(None);
        model
    }

    /// The car's body, in its picture if its kind has any.
    pub(super) fn painted(&self, car: &CarPose) -> Instance {
        let mut instance = car.instance;
        if !self.liveries.is_empty() && !car.is_ghost {
            instance.pattern = Instance::FIRST_PICTURE
                + self.liveries.start
                + car.paintwork.livery.picture % self.liveries.len() as u8;
        }
        instance
    }

    fn list(&self, car: &CarPose, whole: MeshId, wreck: &Wreck, layer: &mut Layer) {
        let instance = self.painted(car);
        if !car.is_dented() {
            return layer.push((whole, instance));
        }
        layer.push((wreck.hull, instance));
        for piece in &wreck.pieces {
            layer.extend(piece.placement(car, &self.size).map(|at| (piece.mesh, instance.moved_to(car.body * at))));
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
    pub fn new(shapes: &[Shape], store: &mut impl MeshStore) -> Self {
        let digits = std::array::from_fn(|digit| {
            let mut mesh = Mesh::default();
            mesh.text(&digit.to_string(), 1.0, BLACK.into());
            store.add(&mesh)
        });
        let models = shapes.iter().map(|shape| CarModel::new(shape, store)).collect();
        Self { models, digits, instruments: Instruments::new(store) }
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
        let model = &self.models[car.paintwork.model];
        let cockpit = &model.cockpit;
        layer.push((cockpit.outside, model.painted(car)));
        cockpit.list(car, dials, &self.instruments, layer);
        self.list_wheels(car, layer);
    }

    fn list_wheels(&self, car: &CarPose, layer: &mut Layer) {
        let model = &self.models[car.paintwork.model];
        if car.has_wheels {
            let wheel = |placement| wheel::in_compound(car.part_at(placement), car.condition.compound);
            layer.extend(model.wheels.into_iter().zip(car.wheels(&model.size).map(wheel)));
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
