//! The mouse's tools, and the jobs that follow them.

use glam::DVec2;
use macroquad::input::MouseButton::{self, Left, Right};
use macroquad::math::{Rect, Vec2, vec2};

use super::fixtures::{at, document_of, oblong};
use crate::content::Catalogue;
use crate::editor::model::{Analysis, Camera, Document, Handle, Road, Tool, Tools, Tracing, edits};
use crate::platform::{JobPool, ThreadPlan, Threading};
use crate::sim::physics::PhysicsLevel;
use crate::sim::track::{PitLaneSpec, PointSpec, Side, TrackSpec};

struct TestMap {
    document: Document,
    tools: Tools,
    camera: Camera,
}

impl TestMap {
    fn new(track: TrackSpec) -> Self {
        let document = document_of(track);
        Self { tools: Tools::new(&document), camera: Camera::new(Rect::new(0.0, 0.0, 800.0, 600.0)), document }
    }

    fn drag_with(&mut self, how: (MouseButton, bool), from: Vec2, to: Vec2) {
        let road = Road::of(self.document.track());
        self.tools.press(how, from, &mut self.document, &road, &self.camera);
        for at in [from.midpoint(to), to] {
            self.tools.move_to(at, &mut self.document, &mut self.camera);
        }
        self.tools.release(&mut self.document);
    }

    fn click(&mut self, how: (MouseButton, bool), position: DVec2) {
        self.drag_with(how, self.camera.place(position), self.camera.place(position));
    }

    fn drag(&mut self, handle: Handle, to: DVec2) {
        let road = Road::of(self.document.track());
        let handles = self.tools.map_view(self.document.sheet(), &road, &self.camera).handles();
        let (_, from) = handles.into_iter().find(|(other, _)| *other == handle).unwrap();
        self.drag_with((Left, false), from, self.camera.place(to));
    }

    fn positions(&self) -> Vec<DVec2> {
        self.document.track().points.iter().map(PointSpec::position).collect()
    }
}

#[test]
fn clicks_draw_a_lap_that_can_then_be_added_to_dragged_and_cut() {
    let mut map = TestMap::new(TrackSpec::default());
    let drawn = [at(-200.0, -100.0), at(200.0, -100.0), at(200.0, 100.0), at(-200.0, 100.0)];
    drawn.into_iter().chain([drawn[0]]).for_each(|position| map.click((Left, false), position));
    assert_eq!((map.positions(), map.tools.active), (drawn.to_vec(), Tool::Shape));

    let on_road = Road::of(map.document.track()).sections()[100].centre;
    map.click((Left, false), on_road);
    assert!(map.positions()[1].distance(on_road) < 0.1);
    map.drag(Handle::Point(1), at(0.0, -250.0));
    assert!(map.positions()[1].distance(at(0.0, -250.0)) < 0.2);
    map.click((Right, false), at(0.0, -250.0));
    assert_eq!(map.positions(), drawn);

    let middle = map.camera.place(DVec2::ZERO);
    map.drag_with((Left, false), middle, middle + vec2(50.0, 20.0));
    assert_eq!((map.camera.place(DVec2::ZERO), map.positions()), (middle + vec2(50.0, 20.0), drawn.to_vec()));
}

#[test]
fn a_shift_click_takes_the_shorter_way_round() {
    let mut map = TestMap::new(oblong());
    map.click((Left, false), at(300.0, 0.0));
    map.click((Left, true), at(-300.0, 0.0));
    assert_eq!(map.tools.selection, [1, 0, 4]);
}

#[test]
fn the_radius_the_start_line_and_the_pits_have_handles() {
    let mut map = TestMap::new(oblong());
    map.click((Left, false), at(300.0, 0.0));
    let apex = at(300.0, 0.0) + edits::apex_per_radius(&oblong(), 1) * 100.0;
    map.drag(Handle::Radius(1), apex);
    assert_eq!(map.document.track().points[1].radius_m, Some(100.0));
    map.drag(Handle::Start, at(80.0, 30.0));
    assert_eq!(map.document.track().start_m, 80.0);
    map.drag(Handle::PitEnd(0), at(-200.0, 30.0));
    assert!(matches!(map.document.track().pit_lane, PitLaneSpec::At { side: Side::Left, entry_m: -280.0, .. }));
}

#[test]
fn a_picture_scales_about_its_opposite_corner() {
    let mut map = TestMap::new(oblong());
    let tracing =
        Tracing { file: "map.png".into(), centre: DVec2::ZERO, width_m: 200.0, height_per_width: 0.5, opacity: 1.0 };
    map.document.change(|sheet| sheet.tracing = Some(tracing));
    map.tools.active = Tool::Picture;
    map.drag(Handle::PictureCorner(1), at(300.0, 150.0));
    let [_, dragged, _, opposite] = map.document.sheet().tracing.as_ref().unwrap().corners();
    assert!(dragged.distance(at(300.0, 150.0)) < 0.01 && opposite.distance(at(-100.0, -50.0)) < 0.01);
}

#[test]
fn the_lap_time_and_the_errors_follow_a_drag_that_has_not_ended() {
    let pool = JobPool::start(&ThreadPlan::new(Threading::Mono, false)).unwrap();
    let mut analysis = Analysis::new(&Catalogue::shipped().find("gt").unwrap().spec, PhysicsLevel::default());
    let mut document = document_of(oblong());
    let mut drag_by = |by_m| {
        document.preview(|sheet| edits::shift(&mut sheet.track, &[2, 3], by_m));
        for _ in 0..4 {
            analysis.update(&document, &pool).unwrap();
            pool.finish_all();
        }
        (analysis.line.as_ref().map(|line| line.lap_s), analysis.road.problems.iter().any(|problem| problem.is_error))
    };
    let [(short_s, _), (long_s, is_broken)] = [at(0.0, 10.0), at(0.0, 300.0)].map(&mut drag_by);
    assert!(long_s.unwrap() > short_s.unwrap() + 5.0 && !is_broken);
    assert_eq!(drag_by(at(0.0, -198.0)), (None, true));
}

#[test]
fn a_stage_is_drawn_from_end_to_end_and_can_be_closed_into_a_circuit() {
    let mut map = TestMap::new(TrackSpec { open: true, ..TrackSpec::default() });
    for position in [at(0.0, 0.0), at(300.0, 0.0), at(300.0, 200.0), at(0.0, 200.0)] {
        map.click((Left, false), position);
    }
    map.document.change(|sheet| edits::set_corners(&mut sheet.track, &[0, 1, 2, 3], true));
    let is_corner: Vec<bool> = map.document.track().points.iter().map(|point| point.radius_m.is_some()).collect();
    assert_eq!(is_corner, [false, true, true, false]);
    let stage = Road::of(map.document.track());
    let [start, .., finish] = stage.timed_sections() else { panic!("{:?}", stage.problems) };
    assert!(start.centre.distance(at(0.0, 0.0)) < 1.0 && finish.centre.distance(at(0.0, 200.0)) < 1.0);

    map.tools.active = Tool::Shape;
    map.drag(Handle::Start, at(100.0, 0.0));
    assert_eq!(map.document.track().start_m, 100.0);
    map.click((Left, false), at(0.0, 0.0));
    map.click((Left, true), at(0.0, 200.0));
    assert_eq!(map.tools.selection, [0, 1, 2, 3], "a stretch never goes round by the ends");

    map.document.change(|sheet| edits::set_open(&mut sheet.track, false));
    assert!(Road::of(map.document.track()).track.is_some_and(|circuit| circuit.length_m > stage.length_m().unwrap()));
}
