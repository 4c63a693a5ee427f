//! Tests of the whole scene that need no window.

use std::sync::Arc;

use glam::Vec2;
use macroquad::math::Rect;

use super::gpu::{DrawList, Layer};
use super::mirror::MirrorThread;
use super::picture::Picture;
use super::plan::Plan;
use super::scene::Scene;
use super::site::Site;
use super::trackside::{self, ChunkMeshes};
use super::view::compose;
use super::*;
use crate::base::time::TICKS_PER_SECOND;
use crate::content::Catalogue;
use crate::platform::{ThreadPlan, Threading};
use crate::sim::car::CarSpec;
use crate::sim::race::{PreparedRace, Race};
use crate::sim::situation::{CarId, Event, EventKind, Part, PitStatus, Situation};
use crate::sim::track::{JumpSpec, Surface, Theme, TrackSpec};
use crate::store::{Camera, Quality};

const SCREEN: Vec2 = Vec2::new(1280.0, 720.0);

fn view(camera: Camera) -> View {
    let mut view = View::new(camera, 0);
    view.viewport = Rect::new(0.0, 0.0, SCREEN.x, SCREEN.y);
    view.mirror = Some(Rect::new(450.0, 10.0, 380.0, 100.0));
    view
}

fn aim(scene: &mut Scene, view: &mut View, situation: &Situation) -> (Picture, Picture) {
    let frame = FrameInput { situation, events: &[], ghosts: &[], elapsed_s: 0.04 };
    let (ahead, behind) = compose(scene, &frame, std::slice::from_mut(view));
    (ahead[0], behind[0])
}

fn layers(list: &DrawList) -> Vec<&Layer> {
    let casters = list.shadows.iter().flatten().map(|map| &map.casters);
    [&list.scenery, &list.silhouette, &list.cars, &list.sky, &list.ghosts, &list.ghosts]
        .into_iter()
        .chain(casters)
        .collect()
}

fn draw_calls(list: &DrawList) -> usize {
    1 + layers(list).iter().map(|layer| layer.chunk_by(|a, b| a.0 == b.0).count()).sum::<usize>()
}

#[test]
fn the_default_camera_shows_a_large_car_and_the_road_ahead_all_round_a_lap() {
    for name in ["kestrel", "marmot-pass"] {
        let prepared = samples::prepared_race(samples::shipped(name), false, 1);
        let plan = Plan::of(Site::new(Arc::clone(&prepared), Quality::Low));
        let mut scene = Scene::new(plan, &mut Vec::new());
        let mut race = Race::new(prepared);
        let mut view = view(Camera::Tilted);
        while race.situation().cars[0].progress.laps == 0 {
            (0..TICKS_PER_SECOND / 25).for_each(|_| race.step(&mut Vec::new()));
            let lens = aim(&mut scene, &mut view, race.situation()).0.lens;
            let car = &race.situation().cars[0];
            let track = scene.site().track();
            let at_m = car.place.distance_m;
            let ahead = track.place_at(at_m + 1.5 * car.motion.speed_mps(), 0.0);
            let seen = view.project(track.position_at(ahead.distance_m, 0.0), track.height_at(&ahead));
            assert!(seen.is_some(), "{name} at {at_m} m");

            let half = scene.cars[0].forward() * scene.size_of(&scene.cars[0]).half_length_m;
            let [nose, tail] = [half, -half].map(|end| lens.project(scene.cars[0].position() + end).unwrap() * SCREEN);
            assert!(nose.distance(tail) >= 35.0, "{name} at {at_m} m");
        }
    }
}

#[test]
fn wheels_meet_the_road_until_a_jump_and_the_chase_camera_keeps_the_car_in_view() {
    let jumps = vec![JumpSpec { at_m: 70.0, height_m: 1.5, ramp_m: 9.0, landing_m: None }];
    let prepared = samples::prepared_race(TrackSpec { jumps, ..samples::hillside_track() }, false, 1);
    let plan = Plan::of(Site::new(Arc::clone(&prepared), Quality::Low));
    let mut scene = Scene::new(plan, &mut Vec::new());
    let mut race = Race::new(prepared);
    let mut view = view(Camera::Chase);
    let mut highest_m = 0.0_f32;
    while race.situation().cars[0].progress.distance_m < 150.0 {
        (0..TICKS_PER_SECOND / 25).for_each(|_| race.step(&mut Vec::new()));
        let lens = aim(&mut scene, &mut view, race.situation()).0.lens;
        let car = &race.situation().cars[0];
        let pose = &scene.cars[0];
        let size = scene.size_of(pose);
        for (tread, load_n) in pose.treads(size).into_iter().zip(car.wheels.load_n) {
            let above_m = tread.z - scene.site().under(scene.site().position_of(tread), car.place.section).z;
            assert!(above_m > -0.08 && (load_n == 0.0 || above_m < 0.08), "{above_m} m at {:?}", car.place);
        }
        assert!((0.4..0.95).contains(&lens.project(pose.position()).unwrap().y), "at {:?}", car.place);
        highest_m = highest_m.max(pose.clearance_m(size));
    }
    assert!(highest_m > 0.5);
}

#[test]
fn every_camera_keeps_256_cars_under_300_draw_calls() {
    let prepared = samples::prepared_race(samples::shipped("larkfield"), false, 256);
    let (mut scene, _) = samples::scene(Arc::clone(&prepared), Quality::High);
    let race = Race::new(prepared);
    for camera in Camera::ALL {
        let (ahead, behind) = aim(&mut scene, &mut view(camera), race.situation());
        let ahead = scene.list(&ahead);
        let behind = scene.list(&behind);
        assert!(!ahead.cars.is_empty() && behind.cars.len() > 10, "{camera:?}");
        assert!(draw_calls(&ahead) + draw_calls(&behind) < 300, "{camera:?}");
    }
}

/// A large field on the grid, which has been shown once from the bonnet of the first car, with no mirror.
fn shown_from_pole() -> (Scene, Situation, [View; 1]) {
    let prepared = samples::prepared_race(samples::shipped("larkfield"), false, 100);
    let plan = Plan::of(Site::new(Arc::clone(&prepared), Quality::High));
    let mut scene = Scene::new(plan, &mut Vec::new());
    let situation = Race::new(prepared).situation().clone();
    let mut views = [view(Camera::Bonnet)];
    views[0].mirror = None;
    show(&mut scene, &situation, &[], &mut views);
    (scene, situation, views)
}

fn show(scene: &mut Scene, situation: &Situation, ghosts: &[Ghost], views: &mut [View]) -> Picture {
    compose(scene, &FrameInput { situation, events: &[], ghosts, elapsed_s: 0.04 }, views).0[0]
}

#[test]
fn a_car_out_of_sight_may_lag_but_not_in_the_first_frame_after_a_cut() {
    let (mut scene, mut situation, mut views) = shown_from_pole();
    let before = scene.cars[16].position();
    situation.cars[16].motion.position.x += 1.0;
    show(&mut scene, &situation, &[], &mut views);
    assert_eq!(scene.cars[16].position(), before);
    views[0].looks_back = true;
    show(&mut scene, &situation, &[], &mut views);
    assert!((scene.cars[16].position().x - before.x - 1.0).abs() < 0.01);
}

#[test]
fn a_distant_car_that_stands_is_solid_as_soon_as_it_is_tangible() {
    let (mut scene, mut situation, mut views) = shown_from_pole();
    let site = scene.site();
    let eye = site.in_track_space(scene.cars[16].position()) + glam::DVec3::new(-500.0, 0.0, 5.0);
    views[0].staging = Some(Staging::At { eye, forward: glam::Vec3::X, field_deg: 60.0 });
    for is_intangible in [true, false] {
        situation.cars[16].intangible = is_intangible;
        situation.cars[16].lagging = is_intangible;
        show(&mut scene, &situation, &[], &mut views);
        assert_eq!(scene.cars[16].opacity() < 1.0, is_intangible);
    }
}

#[test]
fn a_ghost_has_no_headlights_and_is_in_no_shadow_map() {
    let (mut scene, mut situation, _) = shown_from_pole();
    situation.time_of_day_s = 0.0;
    let motion = situation.cars[0].motion;
    let ghost = Ghost {
        car: 0,
        rgb: [255; 3],
        position: motion.position + motion.forward * 6.0,
        forward: motion.forward,
        height_m: motion.height_m,
        stance: Default::default(),
        travel_m: [0.0; 4],
    };
    let [without, with] = [&[][..], &[ghost][..]].map(|ghosts| {
        let picture = show(&mut scene, &situation, ghosts, &mut [view(Camera::Chase)]);
        scene.list(&picture)
    });
    let beams = |list: &DrawList| list.headlights.iter().map(|beam| beam.position).collect::<Vec<_>>();
    let casters = |list: &DrawList| list.shadows.iter().flatten().map(|map| map.casters.len()).sum::<usize>();
    assert!(without.ghosts.is_empty() && !with.ghosts.is_empty() && !with.headlights.is_empty());
    assert_eq!((beams(&with), casters(&with)), (beams(&without), casters(&without)));
}

#[test]
fn a_camera_that_circles_a_car_stays_between_the_barriers_and_shows_it_whole() {
    let prepared = samples::prepared_race(samples::shipped("old-quay"), false, 1);
    let plan = Plan::of(Site::new(Arc::clone(&prepared), Quality::Low));
    let mut scene = Scene::new(plan, &mut Vec::new());
    let race = Race::new(prepared);
    let mut views = [view(Camera::Chase)];
    for step in 0..32_u8 {
        views[0].staging = Some(Staging::Around { turn_rad: f32::from(step) * 0.2, is_close: false });
        let lens = show(&mut scene, race.situation(), &[], &mut views).lens;
        assert!(!scene.site().is_off_track(lens.eye), "at step {step}");
        let car = &scene.cars[0];
        for end in [-1.0, 1.0].map(|way| car.position() + car.forward() * way * scene.size_of(car).half_length_m) {
            assert!((lens.project(end).unwrap() - 0.5).abs().max_element() < 0.3, "at step {step}");
        }
    }
}

#[test]
fn the_mirror_thread_lists_what_the_main_thread_would_and_swaps_left_for_right() {
    let prepared = samples::prepared_race(samples::shipped("thimble"), true, 8);
    let (mut scene, _) = samples::scene(Arc::clone(&prepared), Quality::Low);
    let race = Race::new(prepared);
    let (_, behind) = aim(&mut scene, &mut view(Camera::Chase), race.situation());
    let on_the_left = scene.cars[0].footprint.transform_point3(glam::vec3(-20.0, 2.0, 1.0));
    assert!(behind.lens.project(on_the_left).unwrap().x < 0.5);

    let plan = ThreadPlan::new(Threading::Multi, false);
    let scene = Arc::new(scene);
    let thread = MirrorThread::start(&plan).unwrap();
    let listed = thread.list(&scene, vec![behind], || ()).unwrap();
    let inline = scene.list(&behind);
    assert!(!inline.cars.is_empty() && layers(&listed[0]) == layers(&inline) && listed[0].effects == inline.effects);
    assert_eq!((Arc::strong_count(&scene), plan.running()[0].0.as_str()), (1, "mirror"));
    drop(thread);
    assert!(plan.running().is_empty());
}

#[test]
fn any_track_is_dressed_with_sound_geometry() {
    let runoffs_m = [0.0, 40.0, 3.0].into_iter().cycle();
    for ((surface, theme), runoff_m) in Surface::ALL.into_iter().zip(Theme::ALL.into_iter().cycle()).zip(runoffs_m) {
        let track = TrackSpec { theme, surface, runoff_m, runoff_surface: Some(surface), ..samples::hillside_track() };
        let (landscape, layout) = samples::plan(samples::prepared_race(track, runoff_m > 10.0, 1), Quality::Low);
        let site: &Site = &landscape.site;
        assert!(layout.plots.len() > 10, "{surface:?}");
        for sections in trackside::chunks(site) {
            let middle = site.on_road(site.track().distance_of(sections.start.midpoint(sections.end)), 0.0);
            let meshes = ChunkMeshes::build(site, &layout, sections);
            for mesh in [meshes.ground, meshes.structures, meshes.far] {
                let is_near = |position: [f32; 3]| middle.distance(position.into()) < 250.0;
                assert!(
                    !mesh.indices.is_empty() && mesh.vertices.iter().all(|vertex| is_near(vertex.position)),
                    "{surface:?}"
                );
            }
        }
    }
}

/// Every style of body, parked on the grid of a track with a pit lane.
fn one_of_each_style() -> (Scene, Situation) {
    let mut setup = samples::prepared_race(samples::shipped("thimble"), false, 9).setup.clone();
    setup.cars = Catalogue::shipped().list::<CarSpec>().items.into_iter().map(|item| item.spec).collect();
    setup.entrants.iter_mut().zip(0..setup.cars.len()).for_each(|(entrant, car)| entrant.car = car);
    let prepared = PreparedRace::prepare(setup).unwrap();
    let plan = Plan::of(Site::new(Arc::clone(&prepared), Quality::Low));
    (Scene::new(plan, &mut Vec::new()), Race::new(prepared).situation().clone())
}

/// Shows one frame from behind `car`, and returns the people in it.
fn people(scene: &mut Scene, situation: &Situation, car: CarId) -> Layer {
    let mut view = view(Camera::Chase);
    view.car = car;
    aim(scene, &mut view, situation);
    let mut layer = Layer::new();
    scene.people.list(|_, _| true, &mut layer);
    assert!(layer.iter().all(|(_, instance)| instance.placement().is_finite()));
    layer
}

fn in_its_box(scene: &Scene, situation: &Situation, id: CarId, status: PitStatus) -> Situation {
    let track = scene.site().track();
    let pit = track.pit_lane.unwrap();
    let mut situation = situation.clone();
    let car = &mut situation.cars[id];
    let above_road_m = car.motion.z_m - track.height_at(&car.place);
    car.place = track.place_at(pit.entry_m + pit.box_along_m(id), pit.box_offset_m());
    car.motion.position = track.position_at(car.place.distance_m, car.place.offset_m);
    car.motion.z_m = track.height_at(&car.place) + above_road_m;
    car.pit.status = status;
    situation
}

#[test]
fn a_crew_lifts_any_car_and_takes_its_wheels_whatever_was_shown_before() {
    let (mut scene, grid) = one_of_each_style();
    for id in 0..grid.cars.len() {
        assert!(people(&mut scene, &grid, id).is_empty());
        let stages = [PitStatus::Arriving, PitStatus::Serviced { left_s: 3.0, total_s: 5.0 }, PitStatus::Leaving];
        let [arrived, serviced, released] = stages.map(|status| in_its_box(&scene, &grid, id, status));
        assert!(!people(&mut scene, &arrived, id).is_empty());
        let on_ground_m = scene.cars[id].position().z;
        let at_work = people(&mut scene, &serviced, id);
        assert!(scene.cars[id].position().z > on_ground_m + 0.05 && !scene.cars[id].has_wheels, "car {id}");
        people(&mut scene, &released, id);
        assert!(scene.cars[id].position().z == on_ground_m && scene.cars[id].has_wheels, "car {id}");
        assert!(people(&mut scene, &serviced, id) == at_work, "car {id}");
    }
}

#[test]
fn each_part_of_any_car_bends_hangs_and_then_lies_on_the_road() {
    let (mut scene, grid) = one_of_each_style();
    for (id, (index, part)) in
        (0..grid.cars.len()).flat_map(|id| Part::ALL.into_iter().enumerate().map(move |it| (id, it)))
    {
        let mut situation = grid.clone();
        let [scuffed, bent, hanging, gone] = [0.01, 0.1, 0.25, 0.5].map(|dent| {
            situation.cars[id].condition.dents[index] = dent;
            people(&mut scene, &situation, id);
            let mut layer = Layer::new();
            scene.fleet.list_body(&scene.cars[id], &mut layer);
            layer.iter().map(|(_, instance)| instance.placement()).collect::<Vec<_>>()
        });
        assert!(scuffed != bent && bent != hanging && gone.len() < hanging.len(), "{part:?} of car {id}");

        scene.restart();
        let events = [Event { tick: situation.tick, kind: EventKind::PartLost { car: id, part } }];
        let frame = FrameInput { situation: &situation, events: &events, ghosts: &[], elapsed_s: 0.04 };
        compose(&mut scene, &frame, &mut []);
        let site = scene.site().clone();
        (0..8).for_each(|_| scene.litter.advance(&site, 1.0));
        let is_on_road = |centre: glam::Vec3, _| {
            (0.0..0.5).contains(&(centre.z - site.under(site.position_of(centre), grid.cars[id].place.section).z))
        };
        let mut litter = Layer::new();
        scene.litter.list(is_on_road, &mut litter);
        assert_eq!(litter.len(), hanging.len() - gone.len(), "{part:?} of car {id}");
    }
}

#[test]
fn marshals_wave_before_a_hazard_and_not_after_it() {
    let (mut scene, mut situation) = one_of_each_style();
    situation.cars[1].progress.hazard = true;
    situation.cars[1].place = scene.site().track().place_at(200.0, 0.0);
    let marshals = people(&mut scene, &situation, 0);
    let site = scene.site();
    let at_m = |point| {
        let nearest = (0..site.track().sections.len()).map(|index| site.track().distance_of(index));
        nearest.min_by(|a, b| site.on_road(*a, 0.0).distance(point).total_cmp(&site.on_road(*b, 0.0).distance(point)))
    };
    let places_m =
        marshals.iter().step_by(10).filter_map(|(_, instance)| at_m(instance.placement().translation.into()));
    let gaps_m: Vec<_> = places_m.map(|place_m| site.track().gap_m(place_m, 200.0)).collect();
    assert!(gaps_m.len() > 5 && gaps_m.iter().all(|gap_m| (-5.0..280.0).contains(gap_m)), "{gaps_m:?}");
}

#[test]
fn wrecks_and_crews_share_their_draw_calls() {
    let prepared = samples::prepared_race(samples::shipped("thimble"), false, 40);
    let plan = Plan::of(Site::new(Arc::clone(&prepared), Quality::Low));
    let mut scene = Scene::new(plan, &mut Vec::new());
    let mut situation = Race::new(prepared).situation().clone();
    for id in 0..40 {
        situation = in_its_box(&scene, &situation, id, PitStatus::Serviced { left_s: 3.0, total_s: 5.0 });
        situation.cars[id].condition.dents = [0.25; 4];
    }
    let mut view = view(Camera::Tv);
    let (picture, _) = aim(&mut scene, &mut view, &situation);
    let cars = scene.list(&picture).cars;
    assert!(cars.len() > 200 && cars.chunk_by(|a, b| a.0 == b.0).count() < 32, "{} instances", cars.len());
}
