//! Races for the tests of this folder.

use std::sync::Arc;
use std::time::Duration;

use glam::Vec3;

use super::mesh::Mesh;
use super::plan::Plan;
use super::scene::Scene;
use super::site::Site;
use super::terrain::{Landscape, Terrain};
use super::trackside::{self, ChunkMeshes, Layout};
use crate::content::Catalogue;
use crate::platform::{JobPool, ThreadPlan, Threading};
use crate::sim::car::CarSpec;
use crate::sim::race::{Entrant, PreparedRace, RaceSetup, Rules, Session};
use crate::sim::track::{PointSpec, Theme, TrackSpec};
use crate::store::Quality;

pub fn prepared_race(track: TrackSpec, reverse: bool, cars: usize) -> Arc<PreparedRace> {
    let entrants = (0..cars).map(|slot| Entrant { grid_slot: slot, ..Entrant::robot(slot) }).collect();
    let session = Session::Race { laps: 1 };
    let setup = RaceSetup {
        track,
        reverse,
        cars: vec![CarSpec::default()],
        entrants,
        session,
        rules: Rules::default(),
        seed: 1,
    };
    PreparedRace::prepare(setup).unwrap()
}

/// Steep and banked, with stretches side by side at different heights, and far from the origin.
pub fn hillside_track() -> TrackSpec {
    let corners = [
        (0.0, 0.0, 0.0, 0.0),
        (300.0, 0.0, 14.0, 0.0),
        (300.0, 34.0, 18.0, 0.0),
        (80.0, 34.0, 42.0, 0.0),
        (80.0, 68.0, 46.0, 0.0),
        (320.0, 68.0, 66.0, 18.0),
        (320.0, 240.0, 55.0, 18.0),
        (-160.0, 240.0, 16.0, -8.0),
        (-160.0, 0.0, 0.0, 0.0),
    ];
    let points = corners.map(|(x_m, y_m, height_m, bank_deg)| PointSpec {
        height_m: Some(height_m + 2000.0),
        bank_deg: Some(bank_deg),
        radius_m: (x_m != 0.0).then_some(15.0),
        ..PointSpec::at(x_m + 6e6, y_m - 4e6)
    });
    TrackSpec { name: "Hillside".into(), theme: Theme::Alpine, points: points.into(), ..TrackSpec::default() }
}

pub fn hillside() -> Arc<PreparedRace> {
    prepared_race(hillside_track(), false, 2)
}

pub fn shipped(name: &str) -> TrackSpec {
    Catalogue::shipped().find(name).unwrap().spec
}

pub fn pool(threading: Threading) -> JobPool {
    JobPool::start(&ThreadPlan::new(threading, false)).unwrap()
}

pub fn plan(prepared: Arc<PreparedRace>, quality: Quality) -> (Arc<Landscape>, Arc<Layout>) {
    let Plan { landscape, layout, .. } = Plan::of(Site::new(prepared, quality));
    (landscape, layout)
}

/// Runs the terrain's jobs until it wants no more.
pub fn settle(
    terrain: &mut Terrain,
    pool: &JobPool,
    eye: Vec3,
    store: &mut Vec<Option<Mesh>>,
) -> Vec<Arc<super::terrain::Tile>> {
    loop {
        pool.finish_all();
        let tiles = terrain.update(&[eye], Duration::MAX, store).unwrap();
        if terrain.waiting() == 0 {
            return tiles;
        }
    }
}

/// A whole scene with its terrain refined around the start line, and its meshes.
pub fn scene(prepared: Arc<PreparedRace>, quality: Quality) -> (Scene, Vec<Option<Mesh>>) {
    let plan = Plan::of(Site::new(prepared, quality));
    let landscape = Arc::clone(&plan.landscape);
    let layout = Arc::clone(&plan.layout);
    let mut store = Vec::new();
    let pool = pool(Threading::Mono);
    let site = &landscape.site;
    let mut scene = Scene::new(plan, &mut store);
    scene.chunks =
        trackside::chunks(site).map(|sections| ChunkMeshes::build(site, &layout, sections).store(&mut store)).collect();
    let mut terrain = Terrain::new(Arc::clone(&landscape), pool.jobs());
    scene.tiles = settle(&mut terrain, &pool, site.on_road(0.0, 0.0), &mut store);
    (scene, store)
}
