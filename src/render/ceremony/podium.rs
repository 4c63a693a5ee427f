//! The first three on their steps, with their cups, the winner's car and confetti. The camera looks along y.

use std::f32::consts::{PI, TAU};

use glam::{Affine3A, Vec2, Vec3, vec3};
use macroquad::math::Rect;

use super::cup::{DESIGNS, chequered_wall, cup};
use crate::render::atmosphere::Atmosphere;
use crate::render::cars::{CarFiles, CarPose, Fleet, Paintwork, Shape};
use crate::render::detail::Detail;
use crate::render::dice::Dice;
use crate::render::gpu::{DrawList, Gpu, GpuMeshes, Instance, Layer, MeshId, MeshStore};
use crate::render::lens::{Lens, Shot};
use crate::render::mesh::{Material, Mesh, Paint, Rgb, facing, hex};
use crate::render::palette::{BLACK, FESTIVE, WHITE};
use crate::render::people::{Figure, Kit, Sketch};
use crate::sim::car::CarSpec;
use crate::sim::race::Entrant;

/// By place: where the step's middle is, and its height.
const STEPS_M: [[f32; 2]; 3] = [[0.0, 0.95], [-1.75, 0.65], [1.75, 0.45]];
const METALS: [Rgb; 3] = [hex(0xffc23d), hex(0xd4dcea), hex(0xd98a52)];
const CUPS_M: [f32; 3] = [0.8, 0.55, 0.5];
const CONFETTI: i64 = 160;
const CONFETTI_HEIGHT_M: f32 = 7.0;
const CHEERS_HZ: f32 = 0.8;

pub struct Podium {
    meshes: GpuMeshes,
    stage: MeshId,
    cup: MeshId,
    kit: Kit,
    fleet: Fleet,
    /// Winner first.
    drivers: Vec<Paintwork>,
}

impl Podium {
    /// `car` is the winner's. Of the `finishers`, it takes the first three.
    pub fn new<'a>(gpu: &Gpu, car: &CarSpec, finishers: impl Iterator<Item = &'a Entrant>) -> Self {
        let mut meshes = GpuMeshes::new(gpu);
        let paintwork = |entrant: &Entrant| Paintwork { model: 0, ..Paintwork::of(entrant) };
        Self {
            stage: meshes.add(&stage()),
            cup: meshes.add(&cup(DESIGNS - 1)),
            kit: Kit::new(&mut meshes),
            fleet: Fleet::new(&[Shape::of(car, &CarFiles::read(car))], &mut meshes),
            drivers: finishers.take(STEPS_M.len()).map(paintwork).collect(),
            meshes,
        }
    }

    /// Without a time it stands still. Returns where the foot of each step is, from (0, 0) at the top left to (1, 1).
    pub fn draw(&self, viewport: Rect, time_s: Option<f32>) -> Vec<[f32; 2]> {
        let arrived = time_s.map_or(1.0, |time_s| 1.0 - (-time_s / 1.2).exp());
        let sway = time_s.map_or(0.0, |time_s| (time_s * 0.35).sin());
        let back_m = 9.6 * (1.45 * viewport.h / viewport.w.max(1.0)).max(1.0);
        let eye = vec3(0.7 * sway - 4.0 * (1.0 - arrived), -back_m - 3.0 * (1.0 - arrived), 2.3);
        let lens = Lens::new(Shot::looking_at(eye, vec3(0.0, 0.0, 1.65), 32.0, 1.0), Vec2::new(viewport.w, viewport.h));
        let mut list = DrawList { lens, scenery: vec![(self.stage, Instance::in_place())], ..DrawList::default() };
        for (place, driver) in self.drivers.iter().enumerate() {
            self.list_driver(place, driver, time_s.unwrap_or(0.3), &mut list.cars);
        }
        self.list_car(&mut list);
        if let Some(time_s) = time_s {
            self.list_confetti(time_s, &mut list.cars);
        }
        self.meshes.gpu.draw(&list, &Atmosphere::studio(), viewport);
        let feet = STEPS_M.iter().take(self.drivers.len()).map(|[x, _]| vec3(*x, -0.75, 0.0));
        feet.map(|foot| lens.project(foot).unwrap_or_default().into()).collect()
    }

    fn list_driver(&self, place: usize, driver: &Paintwork, time_s: f32, layer: &mut Layer) {
        let [x, height_m] = STEPS_M[place];
        let outfit = CarPose::parked(*driver, Vec3::ZERO, Vec3::X, Vec3::Z).instance;
        let frame = Affine3A::from_translation(vec3(x, 0.0, height_m));
        let mut sketch = Sketch { kit: &self.kit, frame, outfit, layer: Layer::new() };
        let cheer = (TAU * CHEERS_HZ * time_s + 2.0 * place as f32).sin();
        let mut figure =
            Figure { foot: Vec2::ZERO, facing: Vec2::NEG_Y, crouch: 0.05 - 0.05 * cheer, stride: 0.0, hands: None };
        let foot_of_cup = if place == 0 { vec3(0.0, -0.16, 1.84 + 0.1 * cheer) } else { vec3(-0.24, -0.3, 0.98) };
        figure.hands = Some(match place {
            0 => [0.17, -0.17].map(|beside_m| foot_of_cup + vec3(beside_m, 0.0, 0.05)),
            _ => [vec3(0.52 + 0.16 * cheer, -0.1, 1.9), foot_of_cup],
        });
        figure.draw(&mut sketch);
        let placement = Affine3A::from_translation(foot_of_cup) * Affine3A::from_scale(Vec3::splat(CUPS_M[place]));
        sketch.add(self.cup, placement, Instance::in_place().tinted(METALS[place], 1.0));
        layer.append(&mut sketch.layer);
    }

    fn list_car(&self, list: &mut DrawList) {
        let Some(winner) = self.drivers.first() else { return };
        let size = &self.fleet.models[0].size;
        let middle = vec3(3.3 + size.half_width_m, 0.9, 0.0);
        let mut car = CarPose::parked(*winner, middle, vec3(-0.32, -1.0, 0.0), Vec3::Z);
        car.steer_rad = -0.3;
        self.fleet.list_shape(&car, Detail::Near, &mut list.cars);
        self.fleet.list_number(&car, &mut list.cars);
        let floor = [Vec3::X * size.half_length_m * 1.4, Vec3::Y * size.half_width_m * 2.0];
        let shade = Paint::new(Material::Unlit, Vec3::ZERO).faded(0.8);
        list.effects.soft_spot(middle + Vec3::Z * 0.02, floor.map(|axis| car.footprint.transform_vector3(axis)), shade);
    }

    fn list_confetti(&self, time_s: f32, layer: &mut Layer) {
        let mut sketch =
            Sketch { kit: &self.kit, frame: Affine3A::IDENTITY, outfit: Instance::in_place(), layer: Layer::new() };
        for piece in 0..CONFETTI {
            let dice = &mut Dice::new(&[piece]);
            let fallen_m = dice.between(0.0, CONFETTI_HEIGHT_M) + time_s * dice.between(0.5, 1.0);
            let turn_rad = time_s * dice.between(2.0, 6.0) + dice.between(0.0, TAU);
            let x = dice.between(-5.5, 5.5) + 0.2 * (turn_rad / 2.0).sin();
            let at = vec3(x, dice.between(-3.5, 2.0), CONFETTI_HEIGHT_M - fallen_m % CONFETTI_HEIGHT_M);
            let edges =
                [vec3(turn_rad.cos(), turn_rad.sin(), 0.3), vec3(0.3, (0.7 * turn_rad).sin(), (0.7 * turn_rad).cos())];
            sketch.sheet(at, edges.map(|edge| edge * 0.07), dice.pick(&FESTIVE[..6]));
        }
        layer.append(&mut sketch.layer);
    }
}

fn stage() -> Mesh {
    const WALL_Y: f32 = 4.0;
    const ORANGE: Paint = Paint::matte(0xff5d2e);
    let mut mesh = Mesh::default();
    mesh.cuboid([-30.0, -20.0, -0.1], [30.0, WALL_Y, 0.0], Paint::matte(0x3a4158));
    mesh.cuboid([-3.0, -1.3, 0.0], [3.0, 1.3, 0.02], Paint::matte(0x9c2a2a));
    chequered_wall(&mut mesh, vec3(-24.0, WALL_Y, 0.0), [60, 14], 0.8, Paint::matte(0x2c3a5e));
    mesh.cuboid([-24.0, WALL_Y - 0.1, 0.0], [24.0, WALL_Y, 0.9], ORANGE);
    mesh.cuboid([-24.0, WALL_Y - 0.1, 1.0], [24.0, WALL_Y, 1.2], METALS[0].into());
    let upright = |at: Vec3| facing(at, Vec3::X, Vec3::Z);
    for x in [-5.2, 5.2] {
        mesh.placed(upright(vec3(x, WALL_Y - 0.05, 3.2)), |mesh| mesh.text("TWINCAM", 0.7, WHITE.into()));
    }
    for (place, [x, height_m]) in STEPS_M.into_iter().enumerate() {
        mesh.block(vec3(x, 0.0, 0.0), [1.7, 1.4, height_m - 0.06], WHITE.into());
        mesh.block(vec3(x, 0.0, height_m - 0.06), [1.74, 1.46, 0.06], METALS[place].into());
        let number = (place + 1).to_string();
        mesh.placed(upright(vec3(x, -0.71, height_m / 2.0 - 0.02)), |mesh| {
            mesh.text(&number, 0.6 * height_m, BLACK.into())
        });
    }
    let dice = &mut Dice::new(&[0]);
    for x in [-3.4, -4.5, -5.6] {
        mesh.lathe(vec3(x, 1.6, 0.0), 8, &[(0.24, 0.0), (0.34, 0.55), (0.0, 0.55)], WHITE.into());
        mesh.lump(vec3(x, 1.6, 1.0), vec3(0.46, 0.46, 0.58), dice, Paint::matte(0x3f8a4a));
    }
    for flag in -24_i16..24 {
        let top = |flag: i16| vec3(f32::from(flag) * 0.5, 2.6, 4.95 - 0.45 * (f32::from(flag) * PI / 12.0).sin().abs());
        let tip = top(flag).midpoint(top(flag + 1)) - Vec3::Z * 0.42;
        mesh.face([top(flag), tip, top(flag + 1)], FESTIVE[flag.rem_euclid(6) as usize].into());
    }
    mesh
}
