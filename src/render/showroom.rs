//! One car on a turntable.

use std::time::Duration;

use glam::{Vec2, Vec3, vec3};
use macroquad::math::Rect;

use super::atmosphere::Atmosphere;
use super::cars::{CarFiles, CarPose, Fleet, Paintwork, Shape};
use super::detail::Detail;
use super::gpu::{DrawList, Gpu, GpuMeshes};
use super::lens::{Lens, Shot};
use super::mesh::{Material, Paint};
use crate::base::FileError;
use crate::platform::{JobPool, Jobs, Priority, one_step};
use crate::sim::car::{CarSpec, Livery};

const FIELD_DEG: f32 = 22.0;

pub struct Showroom {
    meshes: GpuMeshes,
    fleet: Fleet,
    paintwork: Paintwork,
    spec: CarSpec,
    files: CarFiles,
    reading: Jobs<(), CarFiles>,
}

impl Showroom {
    /// It has a plain car until it is told what to show.
    pub fn new(gpu: &Gpu, jobs: &JobPool, livery: Livery, number: u16) -> Self {
        let spec = CarSpec::default();
        let files = CarFiles::default();
        let mut meshes = GpuMeshes::new(gpu);
        let fleet = Fleet::new(&[Shape::of(&spec, &files)], &mut meshes);
        Self { meshes, fleet, paintwork: Paintwork { model: 0, livery, number }, spec, files, reading: jobs.jobs() }
    }

    /// Call it once a frame. A car has its style's body until a job has read its files.
    pub fn show(&mut self, spec: &CarSpec) {
        let old = &self.spec;
        let has_other_files =
            (&old.files, &old.body.model, &old.body.liveries) != (&spec.files, &spec.body.model, &spec.body.liveries);
        let mut is_stale =
            has_other_files || (&old.body, old.wheelbase_m, &old.tyres) != (&spec.body, spec.wheelbase_m, &spec.tyres);
        if has_other_files {
            let wanted = spec.clone();
            self.files = CarFiles::default();
            self.reading.retain(|()| false);
            self.reading.submit((), Priority::LOADING, one_step(move || CarFiles::read(&wanted)));
        }
        self.reading.collect(Duration::ZERO, |(), files| {
            self.files = files.unwrap_or_default();
            is_stale = true;
        });
        if is_stale {
            self.meshes = GpuMeshes::new(&self.meshes.gpu);
            self.fleet = Fleet::new(&[Shape::of(spec, &self.files)], &mut self.meshes);
            self.spec = spec.clone();
        }
    }

    /// With the car's model or liveries, each told once.
    pub fn take_problems(&mut self) -> Vec<FileError> {
        std::mem::take(&mut self.files.problems)
    }

    pub fn repaint(&mut self, livery: Livery, number: u16) {
        self.paintwork = Paintwork { livery, number, ..self.paintwork };
    }

    /// Draws over whatever is in `viewport`, with the car turned anticlockwise from facing right.
    pub fn draw(&self, viewport: Rect, turn_rad: f32) {
        let size = &self.fleet.models[0].size;
        let mut car = CarPose::parked(self.paintwork, Vec3::ZERO, Vec2::from_angle(turn_rad).extend(0.0), Vec3::Z);
        car.steer_rad = 0.3;
        // However it turns, the car stays within the picture.
        let half_height_m = (size.half_length_m * 1.2 * viewport.h / viewport.w.max(1.0))
            .max(0.62 * size.height_m + 0.36 * size.half_length_m);
        let target = Vec3::Z * size.height_m * 0.3;
        let eye = target + vec3(0.0, -0.96, 0.28) * half_height_m / (FIELD_DEG.to_radians() / 2.0).tan();
        let lens = Lens::new(Shot::looking_at(eye, target, FIELD_DEG, 1.0), Vec2::new(viewport.w, viewport.h));
        let mut list = DrawList { lens, ..DrawList::default() };
        self.fleet.list_shape(&car, Detail::Near, &mut list.cars);
        self.fleet.list_number(&car, &mut list.cars);
        let floor = [Vec3::X * size.half_length_m * 1.4, Vec3::Y * size.half_width_m * 2.0]
            .map(|axis| car.footprint.transform_vector3(axis));
        for spread in [1.0, 0.9] {
            list.effects.soft_spot(
                Vec3::ZERO,
                floor.map(|axis| axis * spread),
                Paint::new(Material::Unlit, Vec3::ZERO).faded(0.8),
            );
        }
        self.meshes.gpu.draw(&list, &Atmosphere::studio(), viewport);
    }
}
