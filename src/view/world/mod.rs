#![allow(unused)]
use crate::{platform::*, situation::*, store::*};
use glam::DVec2;
use macroquad::math::Rect;
pub struct Gpu;
impl Gpu {
    pub fn new(q: Quality) -> std::io::Result<Self> {
        Ok(Gpu)
    }
}
pub struct Loading;
impl Loading {
    pub fn new(g: &Gpu, f: std::sync::Arc<crate::race::Fixture>, p: &JobPool) -> Self {
        Loading
    }
    pub fn progress(&self) -> f64 {
        0.0
    }
    pub fn advance(&mut self) -> Result<Option<World>, Panic> {
        Ok(Some(World))
    }
}
pub struct World;
pub struct Counters {
    pub terrain_s: f64,
}
impl World {
    pub fn counters(&self) -> Counters {
        Counters { terrain_s: 0.0 }
    }
    pub fn restart(&mut self) {}
    pub fn start_mirror_thread(&mut self, p: &ThreadPlan) -> std::io::Result<()> {
        Ok(())
    }
    pub fn draw(&mut self, f: &Frame, v: &mut [View]) -> Result<(), Panic> {
        macroquad::window::clear_background(macroquad::color::Color::from_hex(0x7fa04a));
        Ok(())
    }
}
pub struct Ghost {
    pub car: CarId,
    pub position: DVec2,
    pub forward: DVec2,
    pub height_m: f64,
}
pub struct Frame<'a> {
    pub situation: &'a Situation,
    pub events: &'a [Event],
    pub ghosts: &'a [Ghost],
    pub elapsed_s: f64,
}
#[derive(Default)]
pub struct View {
    pub camera: Camera,
    pub car: CarId,
    pub viewport: Rect,
    pub mirror: Option<Rect>,
    pub marked: bool,
    pub fixed: bool,
    pub braking_guide: bool,
}
impl View {
    pub fn new(camera: Camera, car: CarId) -> Self {
        Self { camera, car, ..Self::default() }
    }
    pub fn listener(&self) -> (glam::DVec2, glam::DVec2) {
        (glam::DVec2::ZERO, glam::DVec2::Y)
    }
}
pub struct Showroom;
impl Showroom {
    pub fn new(g: &Gpu, c: &crate::car::CarSpec, l: crate::car::Livery, n: u16) -> Self {
        Self
    }
    pub fn draw(&mut self, r: Rect, t: f32) {}
}
