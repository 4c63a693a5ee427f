use std::collections::HashMap;

use glam::{FloatExt, Vec2, ivec2};

use super::grid::CELLS;
use super::skirt::Skirt;
use super::*;
use crate::platform::Threading;
use crate::render::mesh::Mesh;
use crate::render::samples;
use crate::sim::track::{Side, Theme, TrackSpec};

fn landscape(track: TrackSpec) -> Arc<Landscape> {
    samples::plan(samples::prepared_race(track, false, 1), Quality::High).0
}

fn in_every_theme() -> impl Iterator<Item = Arc<Landscape>> {
    Theme::ALL.into_iter().map(|theme| landscape(TrackSpec { theme, ..samples::hillside_track() }))
}

fn key_at(level: u8, position: Vec2) -> PatchKey {
    PatchKey { level, index: (position / PatchKey { level, index: IVec2::ZERO }.size_m()).floor().as_ivec2() }
}

/// Patches of every size, on the road and beside it.
fn keys_along(landscape: &Landscape) -> impl Iterator<Item = PatchKey> {
    let places = [(0.0, 0.0), (420.0, 20.0), (700.0, 0.0), (1000.0, -150.0)];
    let positions = places.map(|(distance_m, offset_m)| landscape.site.on_road(distance_m, offset_m).truncate());
    (0..=ROOT_LEVEL).flat_map(move |level| positions.map(|position| key_at(level, position)))
}

#[test]
fn neighbours_agree_on_heights_and_normals_along_their_edges() {
    for landscape in in_every_theme() {
        for key in keys_along(&landscape) {
            let here = Samples::take(&landscape, key);
            for (across, along) in [(IVec2::X, IVec2::Y), (IVec2::Y, IVec2::X)] {
                let there = Samples::take(&landscape, PatchKey { index: key.index + across, ..key });
                for at in (0..=CELLS).map(|step| along * step) {
                    assert_eq!(here.point(at + across * CELLS), there.point(at), "{key:?}");
                    assert_eq!(here.normal(at + across * CELLS), there.normal(at), "{key:?}");
                }
            }
        }
    }
}

#[test]
fn skirts_close_the_cracks_between_patches_of_different_sizes() {
    for landscape in in_every_theme() {
        for (key, smaller) in
            keys_along(&landscape).flat_map(|key| [(key, 1), (key, 2)]).filter(|it| it.0.level >= it.1)
        {
            let coarse = Samples::take(&landscape, key);
            // The smaller neighbour lies against the south end of the east edge.
            let ratio = 1 << smaller;
            let fine = Samples::take(
                &landscape,
                PatchKey { level: key.level - smaller, index: (key.index + IVec2::X) * ratio },
            );
            let coarse_skirt = Skirt::new(&landscape, &coarse);
            let fine_skirt = Skirt::new(&landscape, &fine);
            for step in 0..CELLS {
                let point = fine.point(ivec2(0, step));
                let fine_hem_m = fine_skirt.hem_m([ivec2(0, step), ivec2(0, step + 1)]).unwrap()[0];
                let [from_m, to_m] = coarse_skirt.hem_m([0, 1].map(|end| ivec2(CELLS, step / ratio + end))).unwrap();
                assert!(fine_hem_m < coarse.drawn_at(point.truncate()).0.height_m, "{key:?}");
                assert!(from_m.lerp(to_m, (step % ratio) as f32 / ratio as f32) < point.z, "{key:?}");
            }
        }
    }
}

#[test]
fn the_ground_never_pokes_through_the_track_at_any_level() {
    let tracks = [
        samples::hillside_track(),
        samples::shipped("lovers-knot"),
        samples::shipped("sunspire"),
        samples::shipped("marmot-pass"),
        samples::shipped("jackdaw-col"),
    ];
    for landscape in tracks.map(landscape) {
        let site = &landscape.site;
        let mut patches = HashMap::new();
        for (index, side) in (0..site.track().sections.len()).flat_map(|index| Side::BOTH.map(|side| (index, side))) {
            let distance_m = site.track().distance_of(index);
            let edge = site.on_road(distance_m, site.section(index).edge(side).road_m * side.sign());
            let barrier = site.barrier(index, side);
            for point in [site.on_road(distance_m + 1.0, 0.0), edge, edge.midpoint(barrier), barrier] {
                for key in (0..=ROOT_LEVEL).map(|level| key_at(level, point.truncate())) {
                    let ground = patches
                        .entry(key)
                        .or_insert_with(|| Samples::take(&landscape, key))
                        .drawn_at(point.truncate())
                        .0;
                    assert!(
                        ground.height_m < point.z,
                        "at {distance_m} m of {}, {key:?}: {ground:?}",
                        site.track().length_m
                    );
                }
            }
        }
    }
}

#[test]
fn the_ground_meets_the_barriers_of_a_rolling_track() {
    let landscape = landscape(samples::shipped("larkfield"));
    for index in (0..landscape.site.track().sections.len()).step_by(25) {
        let barrier = landscape.site.barrier(index, Side::Left);
        let ground = Samples::take(&landscape, key_at(0, barrier.truncate())).drawn_at(barrier.truncate()).0;
        assert!(barrier.z - ground.height_m < 1.0, "section {index}");
    }
}

#[test]
fn a_patch_is_the_same_whichever_thread_builds_it() {
    let landscape = landscape(samples::hillside_track());
    let requests: Vec<Request> =
        keys_along(&landscape).filter(|key| key.level > 0).map(Request::Split).step_by(3).collect();
    let [alone, threaded] = [Threading::Mono, Threading::Multi].map(|threading| {
        let pool = samples::pool(threading);
        let tickets: Vec<_> =
            requests.iter().map(|it| pool.submit(Priority::NORMAL, PatchJob::new(&landscape, *it))).collect();
        pool.finish_all();
        tickets.iter().flat_map(|ticket| ticket.take().unwrap().unwrap()).collect::<Vec<Patch>>()
    });
    assert_eq!(alone.len(), 4 * requests.len());
    assert!(alone.iter().any(|patch| !patch.scenery.is_empty()));
    assert!(alone == threaded);
}

#[test]
fn no_scenery_stands_on_the_track() {
    for landscape in in_every_theme() {
        for key in keys_along(&landscape) {
            let scenery = scatter::place(&landscape, &Samples::take(&landscape, key));
            assert!(scenery.iter().all(|item| landscape.site.is_off_track(item.foot)), "{key:?}");
        }
    }
}

#[test]
fn a_patch_is_asked_for_once_and_drawn_until_its_children_arrive() {
    let pool = samples::pool(Threading::Mono);
    let mut store = Vec::new();
    let mut terrain = Terrain::new(landscape(samples::hillside_track()), pool.jobs());
    let area = |tiles: &[Arc<Tile>]| tiles.iter().map(|tile| f64::from(tile.key.size_m()).powi(2)).sum::<f64>();
    let roots = samples::settle(&mut terrain, &pool, Vec3::splat(1e6), &mut store);
    assert_eq!(roots.len(), terrain.roots.len());

    let first = terrain.update(&[Vec3::ZERO], Duration::MAX, &mut store).unwrap();
    let asked = pool.waiting();
    let second = terrain.update(&[Vec3::ZERO], Duration::MAX, &mut store).unwrap();
    assert!(asked > 0);
    assert_eq!((pool.waiting(), first.len(), second.len()), (asked, roots.len(), roots.len()));
    while terrain.waiting() > 0 {
        pool.run_slice(Duration::from_millis(5));
        assert_eq!(area(&terrain.update(&[Vec3::ZERO], Duration::ZERO, &mut store).unwrap()), area(&roots));
    }
    assert!(terrain.tiles.keys().any(|key| key.level == 0));
}

#[test]
fn memory_is_bounded_and_results_for_what_is_gone_are_dropped() {
    let pool = samples::pool(Threading::Mono);
    let mut store = Vec::<Option<Mesh>>::new();
    let mut terrain = Terrain::new(samples::plan(samples::hillside(), Quality::Low).0, pool.jobs());
    for step in 0..8 {
        let position = Vec2::from_angle(step as f32) * 2500.0;
        let eye = position.extend(terrain.landscape.height_m(position));
        samples::settle(&mut terrain, &pool, eye, &mut store);
        assert!((60..300).contains(&terrain.patches()), "{} patches", terrain.patches());
    }
    // These splits are finished, but the camera leaves before they are collected.
    terrain.update(&[Vec3::ZERO], Duration::MAX, &mut store).unwrap();
    pool.finish_all();
    for _ in 0..100 {
        terrain.update(&[Vec3::splat(1e6)], Duration::ZERO, &mut store).unwrap();
    }
    assert_eq!((terrain.patches(), store.iter().flatten().count()), (terrain.roots.len(), terrain.roots.len()));

    terrain.update(&[Vec3::ZERO], Duration::MAX, &mut store).unwrap();
    assert!(pool.waiting() > 0);
    drop(terrain);
    assert_eq!(pool.waiting(), 0);
}

#[test]
fn meshes_are_freed_as_fast_as_they_come_however_far_the_camera_moves_in_a_frame() {
    let pool = samples::pool(Threading::Mono);
    let mut store = Vec::<Option<Mesh>>::new();
    let mut terrain = Terrain::new(samples::plan(samples::hillside(), Quality::Low).0, pool.jobs());
    let mut most_patches = 0;
    for frame in 0..40 {
        let position = Vec2::from_angle(frame as f32 * 0.1) * 2000.0;
        terrain.update(&[position.extend(terrain.landscape.height_m(position))], Duration::MAX, &mut store).unwrap();
        pool.finish_all();
        most_patches = most_patches.max(terrain.patches());
        assert!(store.iter().flatten().count() <= most_patches, "frame {frame}");
    }
    assert!(store.len() > 40 * EXTRA_FREED_A_FRAME + most_patches, "the camera is too slow to tell");
}
