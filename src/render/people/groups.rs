//! Finds who is at work near the cameras, and poses them.

use glam::Vec3;

use super::kit::{Kit, Sketch};
use super::visit::{self, Visit};
use super::{crew, marshals};
use crate::render::cars::{CarPose, Fleet};
use crate::render::gpu::{Layer, MeshStore};
use crate::render::site::Site;
use crate::render::trackside::Layout;
use crate::sim::situation::{CarId, PitStatus, Situation};

const CREW_RANGE_M: f32 = 200.0;
const MARSHAL_RANGE_M: f32 = 350.0;
const FLAG_SIGHT_M: f64 = 300.0;
const MOST_CREWS: usize = 6;
/// Around a crew, or a marshal and the flag.
const GROUP_RADIUS_M: f32 = 7.0;

#[derive(Clone, Debug)]
pub struct People {
    kit: Kit,
    /// Each with its middle.
    groups: Vec<(Vec3, Layer)>,
}

impl People {
    pub fn new(store: &mut impl MeshStore) -> Self {
        Self { kit: Kit::new(store), groups: Vec::new() }
    }

    /// The first step of a frame. It also lifts each car that has a crew, and takes off its wheels.
    /// Of cars that share a box, a `watched` one has the crew.
    pub fn place_crews(
        &mut self,
        (site, fleet): (&Site, &Fleet),
        situation: &Situation,
        poses: &mut [CarPose],
        eyes: &[Vec3],
        watched: &[CarId],
    ) {
        self.groups.clear();
        let Some(pit) = &site.track().pit_lane else { return };
        let expected = situation.cars.iter().enumerate().filter(|(id, car)| visit::turnout(pit, *id, car) > 0.0);
        let mut boxes: Vec<_> = expected
            .map(|(id, car)| {
                let claim = (watched.contains(&id), matches!(car.pit.status, PitStatus::Serviced { .. }));
                (range_m(eyes, visit::box_middle(site, pit, id)), std::cmp::Reverse(claim), id)
            })
            .filter(|(range_m, ..)| *range_m < CREW_RANGE_M)
            .collect();
        boxes.sort_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
        boxes.dedup_by_key(|(.., id)| *id % pit.box_count());
        boxes.sort_by_key(|(.., id)| !watched.contains(id));
        for (.., id) in boxes.into_iter().take(MOST_CREWS) {
            let pose = &mut poses[id];
            let model = &fleet.models[pose.paintwork.model];
            let visit = Visit::new(site, pit, id, &situation.cars[id], pose, model.size);
            let outfit = crew::outfit(pose);
            let mut sketch = Sketch { kit: &self.kit, frame: visit.frame, outfit, layer: Layer::new() };
            crew::draw(&mut sketch, &visit, pose, model.wheels[0]);
            self.groups.push((visit.frame.translation.into(), sketch.layer));
        }
    }

    pub fn place_marshals(&mut self, site: &Site, layout: &Layout, situation: &Situation, eyes: &[Vec3], time_s: f32) {
        let outfit = marshals::outfit();
        let may_be_near =
            |beat: &u32| range_m(eyes, marshals::middle(site, *beat)) < MARSHAL_RANGE_M + marshals::FURTHEST_M;
        for beat in marshals::warned_beats(site, situation).into_iter().filter(may_be_near) {
            let station = marshals::station(site, layout, beat);
            if let Some(frame) = station.filter(|frame| range_m(eyes, frame.translation.into()) < MARSHAL_RANGE_M) {
                let mut sketch = Sketch { kit: &self.kit, frame, outfit, layer: Layer::new() };
                marshals::draw(&mut sketch, beat, time_s);
                self.groups.push((frame.translation.into(), sketch.layer));
            }
        }
    }

    /// From when the leader comes into sight of the finish.
    pub fn place_flag(&mut self, site: &Site, situation: &Situation, eyes: &[Vec3], time_s: f32) {
        let setup = &site.prepared.setup;
        let Some(laps) = setup.session.laps().filter(|_| setup.session.is_race()) else { return };
        let to_go_m =
            f64::from(laps) * site.track().length_m - situation.cars[situation.standings[0]].progress.distance_m;
        if to_go_m >= FLAG_SIGHT_M {
            return;
        }
        let frame = marshals::finish_station(site);
        if range_m(eyes, frame.translation.into()) < MARSHAL_RANGE_M {
            let mut sketch = Sketch { kit: &self.kit, frame, outfit: marshals::outfit(), layer: Layer::new() };
            marshals::draw_chequered(&mut sketch, time_s);
            self.groups.push((frame.translation.into(), sketch.layer));
        }
    }

    /// `is_wanted` takes the centre and radius of a sphere.
    pub fn list(&self, is_wanted: impl Fn(Vec3, f32) -> bool, layer: &mut Layer) {
        let wanted = self.groups.iter().filter(|(middle, _)| is_wanted(*middle, GROUP_RADIUS_M));
        layer.extend(wanted.flat_map(|(_, group)| group));
    }
}

fn range_m(eyes: &[Vec3], point: Vec3) -> f32 {
    eyes.iter().map(|eye| eye.distance(point)).fold(f32::MAX, f32::min)
}
