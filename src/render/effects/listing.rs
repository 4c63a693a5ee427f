//! Gathers every effect in one picture into one mesh.

use super::{guides, lights, rain, shade};
use crate::render::cars::CarPose;
use crate::render::mesh::Mesh;
use crate::render::picture::Picture;
use crate::render::scene::Scene;

/// From the ground up, which is the order that they blend in. `cars` are those in view.
pub fn list(scene: &Scene, picture: &Picture, cars: &[(usize, &CarPose)], has_shadow_maps: bool, mesh: &mut Mesh) {
    scene.effects.skids.list(&picture.lens, mesh);
    guides::on_road(scene, picture, mesh);
    shade::list(scene, &picture.lens, cars, has_shadow_maps, mesh);
    scene.effects.particles.list(&picture.lens, mesh);
    lights::list(scene, picture, cars, mesh);
    rain::list(scene, picture, mesh);
    guides::marker(scene, picture, mesh);
}
