//! Works the television camera: keeps to a post while it has the cars in sight, and frames them.

use glam::{FloatExt, Vec3};

use super::director::Story;
use super::posts::{self, DEPARTURE_M, WAIST_M};
use super::sight::{Spot, is_clear};
use crate::render::camera::Subject;
use crate::render::easing::{Follower, ease, settling};
use crate::render::lens::Shot;
use crate::render::scene::Scene;
use crate::render::site::Site;
use crate::render::trackside::Layout;
use crate::sim::situation::Situation;

/// The picture's height around one car, on the road and in its pit box.
const FRAME_M: f32 = 10.0;
const PIT_FRAME_M: f32 = 6.2;
const WIDEST_FIELD_DEG: f32 = 68.0;
/// However the cars lie, each has at least this much of the picture above and below it.
const LEAST_ROOM_M: f32 = 1.5;
/// A rival is framed in full within the first distance, and left out from the second.
const RIVAL_RANGE_M: [f32; 2] = [40.0, 55.0];
/// The camera cuts rather than stretch over cars that are further apart than this.
const WIDEST_SPREAD_DEG: f32 = 76.0;
const REFRAMING_LAG_S: f32 = 0.35;
const ZOOM_LAG_S: f32 = 0.8;
const HEIGHT_LAG_S: f32 = 0.2;
const MOST_HEIGHT_LAG_M: f32 = 0.9;
/// A rival may slip out of sight, or out of the picture, until a shot is this old.
const LEAST_SHOT_S: f32 = 2.0;
/// A car that goes backwards, as in a rewind, is followed this far.
const FURTHEST_M: f64 = 220.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct Operator {
    post: Option<Spot>,
    age_s: f32,
    /// From the car to the rival, as far as that is framed. It is eased, so that a new rival doesn't jerk the picture.
    to_rival: Vec3,
    frame_m: f32,
    height: Follower,
}

impl Operator {
    /// `aspect` is the picture's width over its height.
    pub fn shoot(&mut self, scene: &Scene, situation: &Situation, story: Story, aspect: f32, elapsed_s: f32) -> Shot {
        let site = scene.site();
        let layout = &scene.layout;
        let subject = scene.subject(situation, story.car);
        let car = waist(subject);
        let range_m = |rival: &Spot| rival.point.distance(car.point);
        let rival =
            story.rival.map(|id| waist(scene.subject(situation, id))).filter(|rival| range_m(rival) < RIVAL_RANGE_M[1]);
        let pit_post =
            posts::in_pit_lane(site, story.car, subject.car).filter(|post| is_clear(site, layout, *post, car));
        let kept = self.post.filter(|post| self.may_keep(site, layout, *post, car, rival));
        let post =
            pit_post.or(kept).unwrap_or_else(|| next_post(site, layout, car, rival, subject.car.motion.speed_mps()));
        let is_cut = self.post.replace(post).is_none_or(|before| before.point != post.point);
        self.age_s = if is_cut { 0.0 } else { self.age_s + elapsed_s };

        let share = |lag_s| if is_cut { 1.0 } else { settling(elapsed_s, lag_s) };
        let presence = |rival: &Spot| ease(RIVAL_RANGE_M[1], RIVAL_RANGE_M[0], range_m(rival));
        let to_rival = rival.map_or(Vec3::ZERO, |rival| (rival.point - car.point) * presence(&rival));
        self.to_rival = self.to_rival.lerp(to_rival, share(REFRAMING_LAG_S));
        let is_stopping = pit_post.is_some() && subject.car.motion.speed_mps() < 10.0;
        let frame_m =
            if is_stopping { PIT_FRAME_M } else { FRAME_M } * (subject.size.half_length_m / 2.2).clamp(0.75, 1.3);
        self.frame_m = self.frame_m.lerp(frame_m, share(ZOOM_LAG_S));
        match is_cut {
            true => self.height = Follower::at(car.point.z),
            false => self.height.follow(car.point.z, elapsed_s, HEIGHT_LAG_S, MOST_HEIGHT_LAG_M),
        }
        self.frame(post.point, car.point.with_z(self.height.value + WAIST_M / 2.0), aspect)
    }

    fn may_keep(&self, site: &Site, layout: &Layout, post: Spot, car: Spot, rival: Option<Spot>) -> bool {
        let past_m = site.track().gap_m(post.place.distance_m, car.place.distance_m);
        let has_lost = |rival: Spot| {
            let spread_rad = (car.point - post.point).angle_between(rival.point - post.point);
            spread_rad > WIDEST_SPREAD_DEG.to_radians() || !is_clear(site, layout, post, rival)
        };
        (-FURTHEST_M..DEPARTURE_M).contains(&past_m)
            && is_clear(site, layout, post, car)
            && (self.age_s < LEAST_SHOT_S || !rival.is_some_and(has_lost))
    }

    /// Looks between the two cars, with the same room around each.
    fn frame(&self, eye: Vec3, car: Vec3, aspect: f32) -> Shot {
        let sights = [car - eye, car + self.to_rival - eye];
        let [to_car, to_rival] = sights.map(|sight| sight.normalize_or(Vec3::X));
        // Of cars that can't both fit, the one that is followed stays in the picture.
        let spread_rad = to_car.angle_between(to_rival);
        let forward = to_car.rotate_towards(to_rival, spread_rad.min(WIDEST_SPREAD_DEG.to_radians()) / 2.0);
        let right = forward.cross(Vec3::Z).normalize_or(Vec3::X);
        let up = right.cross(forward);
        let half_field = |sight: Vec3| {
            let half_frame_m = self.frame_m / 2.0;
            let across_m = (sight.dot(right).abs() + 0.8 * half_frame_m) / aspect;
            let above_m = sight.dot(up).abs();
            across_m.max(above_m * 0.5 + half_frame_m).max(above_m + LEAST_ROOM_M).atan2(sight.dot(forward))
        };
        let field_deg = 2.0 * half_field(sights[0]).max(half_field(sights[1])).to_degrees();
        Shot::looking_at(eye, eye + forward * 100.0, field_deg.min(WIDEST_FIELD_DEG), 1.0)
    }
}

fn waist(Subject { car, pose, size, .. }: Subject) -> Spot {
    Spot { point: pose.road_point() + Vec3::Z * (WAIST_M + pose.clearance_m(size)), place: car.place }
}

/// One that sees both cars, or else the one that is followed.
fn next_post(site: &Site, layout: &Layout, car: Spot, rival: Option<Spot>, speed_mps: f64) -> Spot {
    let at_m = car.place.distance_m;
    let for_both = rival.and_then(|rival| {
        let front_m = at_m + site.track().gap_m(at_m, rival.place.distance_m).max(0.0);
        posts::best(site, layout, &[car, rival], front_m, speed_mps)
    });
    for_both
        .or_else(|| posts::best(site, layout, &[car], at_m, speed_mps))
        .unwrap_or_else(|| posts::overhead(site, car))
}
