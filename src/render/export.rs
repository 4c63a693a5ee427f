//! A whole track as glTF, to build scenery around.

use std::sync::Arc;

use glam::{Affine3A, Vec3};

use super::detail::Detail;
use super::mesh::{Mesh, from_bytes};
use super::objects::{all_objects, standing};
use super::plan::Plan;
use super::site::Site;
use super::terrain::ground_along;
use super::trackside::{ChunkMeshes, chunks};
use crate::content::model::Export;
use crate::sim::race::PreparedRace;
use crate::store::Quality;

/// The road, what stands beside it and the nearby land, in the track's own coordinates.
pub fn export_track(prepared: Arc<PreparedRace>) -> Export {
    let Plan { landscape, layout, things, .. } = Plan::of(Site::new(prepared, Quality::Low));
    let site = &landscape.site;
    let to_track = Affine3A::from_translation(site.in_track_space(Vec3::ZERO).as_vec3());
    let mut export = Export::default();
    let add = |export: &mut Export, name: &str, mesh: &Mesh| {
        let added = export.add_mesh(name, &mesh.to_parts(Vec3::ONE));
        export.place(name, added, to_track);
    };
    for (number, sections) in chunks(site).enumerate() {
        let chunk = ChunkMeshes::build(site, &layout, sections);
        add(&mut export, &format!("road_{number}"), &chunk.ground);
        add(&mut export, &format!("trackside_{number}"), &chunk.structures);
    }
    let mut props = Vec::new();
    for (number, (ground, scenery)) in ground_along(&landscape).enumerate() {
        add(&mut export, &format!("ground_{number}"), &ground);
        for item in scenery {
            let name = format!("{:?}", item.prop).to_lowercase();
            if props.iter().all(|(prop, _)| *prop != item.prop) {
                let [red, green, blue, _] = item.instance.tint;
                let parts = item.prop.mesh(&site.palette, Detail::Near).to_parts(from_bytes([red, green, blue]));
                props.push((item.prop, export.add_mesh(&name, &parts)));
            }
            let mesh = props.iter().find(|(prop, _)| *prop == item.prop).and_then(|(_, mesh)| *mesh);
            export.place(&name, mesh, to_track * item.instance.placement());
        }
    }
    let objects = all_objects(site.spec());
    for (thing, shape) in &things.shapes {
        let mesh = export.add_mesh("object", &shape.near.to_parts(shape.rgb));
        for object in objects.iter().filter(|object| object.what == *thing) {
            export.place("object", mesh, to_track * standing(object, &landscape));
        }
    }
    export
}
