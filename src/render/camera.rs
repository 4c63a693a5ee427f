//! The cameras that ride with a car, and the fixed one.

use glam::{FloatExt, Vec2, Vec3, vec3};

use super::cars::{CarPose, Dimensions, Seat};
use super::easing::{Follower, ease, settling};
use super::lens::Shot;
use super::site::Site;
use super::taste::Taste;
use crate::sim::situation::{CarSituation, PitStatus};
use crate::store::Camera;

/// The cameras from above put the car this far down the picture.
const CAR_DOWN_SHARE: f32 = 0.68;
/// Cameras have pulled back fully by this speed.
const FAST_MPS: f32 = 70.0;
const ZOOM_LAG_S: f32 = 0.9;
const SLOPE_LAG_S: f32 = 0.6;
const CHASE_SLOPE_LAG_S: f32 = 0.4;
const HEIGHT_LAG_S: f32 = 0.2;
/// A camera's height ignores a body that rises by less than the first, and never lags by more than the second.
const IGNORED_LIFT_M: f32 = 0.12;
const MOST_HEIGHT_LAG_M: f32 = 0.9;
const HORIZON_LAG_S: f32 = 0.12;
/// How much of the body's pitch and roll on its springs the bonnet camera takes.
const BONNET_TILT_SHARE: f32 = 0.35;
/// Between these speeds the chase camera comes to look along the car's path, and all but ignores its nose.
const DRIFT_VIEW_MPS: [f32; 2] = [7.0, 18.0];
/// A car that lands this far from where it was heading has been moved, and the camera cuts to it.
const JUMP_M: f32 = 25.0;
/// The picture's shape for which fields of view are given. A narrower one sees more above and below.
const NARROWEST_ASPECT: f32 = 1.3;
/// During a pit stop the camera swings out over the pit lane, and looks at the car from this far round from behind.
const PIT_TURN_RAD: f32 = 0.85;
const PIT_STOP: FollowStyle = FollowStyle { range_m: [9.6; 2], pitch_deg: [35.0; 2], field_deg: [42.0; 2], ..CHASE };
/// It swings out between these times into the stop, and back between these before its end.
const PIT_SWING_OUT_S: [f32; 2] = [0.0, 0.8];
const PIT_SWING_BACK_S: [f32; 2] = [0.9, 0.1];

/// How a camera that follows from behind is set, at rest and at speed.
struct FollowStyle {
    range_m: [f32; 2],
    /// How steeply it looks down on the car.
    pitch_deg: [f32; 2],
    field_deg: [f32; 2],
    turn_lag_s: f32,
}

const TILTED: FollowStyle =
    FollowStyle { range_m: [25.0, 32.0], pitch_deg: [36.0, 35.0], field_deg: [44.0, 46.0], turn_lag_s: 0.42 };
const TOP: FollowStyle =
    FollowStyle { range_m: [62.0, 92.0], pitch_deg: [84.0, 80.0], field_deg: [42.0, 42.0], turn_lag_s: 0.8 };
const CHASE: FollowStyle =
    FollowStyle { range_m: [8.2, 8.4], pitch_deg: [17.0, 15.5], field_deg: [52.0, 62.0], turn_lag_s: 0.14 };

/// The car that a camera watches.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub car: &'a CarSituation,
    pub pose: &'a CarPose,
    pub size: &'a Dimensions,
    pub seat: &'a Seat,
}

/// What a camera remembers between frames, so that it moves smoothly.
#[derive(Clone, Copy, Debug, Default)]
pub struct CameraMotion {
    taste: Taste,
    /// Where the car was.
    followed: Option<Vec3>,
    heading: Vec2,
    speed_mps: f32,
    slope: f32,
    height: Follower,
    /// Straight up from the road.
    up: Vec3,
}

impl CameraMotion {
    /// `elapsed_s` is race time, so that the camera keeps up at any speed and holds still in a pause.
    pub fn shoot(
        &mut self,
        (camera, taste): (Camera, Taste),
        site: &Site,
        subject: Subject,
        aspect: f32,
        elapsed_s: f32,
    ) -> Shot {
        self.taste = taste;
        let style = match camera {
            Camera::Top => &TOP,
            Camera::Chase => &CHASE,
            _ => &TILTED,
        };
        self.follow(camera, site, subject, style, elapsed_s);
        let shot = match camera {
            Camera::Bonnet | Camera::Cockpit if self.pit_swing(subject.car) >= 0.5 => {
                self.behind_car(site, subject, &CHASE)
            }
            Camera::Bonnet => self.on_bonnet(subject),
            Camera::Cockpit => in_cockpit(subject),
            _ => self.behind_car(site, subject, style),
        };
        let widening = (NARROWEST_ASPECT / aspect).max(1.0) * taste.field_of_view;
        Shot { field_deg: 2.0 * ((shot.field_deg.to_radians() / 2.0).tan() * widening).atan().to_degrees(), ..shot }
    }

    fn follow(
        &mut self,
        camera: Camera,
        site: &Site,
        Subject { car, pose, size, .. }: Subject,
        style: &FollowStyle,
        elapsed_s: f32,
    ) {
        let speed_mps = car.motion.speed_mps() as f32;
        let nose = car.motion.forward.as_vec2();
        let is_continuous =
            self.followed.is_some_and(|before| before.distance(pose.position()) < JUMP_M + speed_mps * elapsed_s);
        let share = |lag_s| if is_continuous { settling(elapsed_s, lag_s) } else { 1.0 };
        self.followed = Some(pose.position());

        // Following the car's path more than its nose keeps a slide or a spin from swinging the picture.
        let velocity = car.motion.velocity.as_vec2();
        let is_reversing = car.drivetrain.gear < 0;
        let drift_view =
            if camera == Camera::Chase { ease(DRIFT_VIEW_MPS[0], DRIFT_VIEW_MPS[1], speed_mps) } else { 0.0 };
        let path = if is_reversing { Vec2::ZERO } else { velocity * (0.5 + 1.5 * drift_view) };
        let mut wanted = (nose * 6.0 + path).normalize_or(nose);
        let ahead_m = f64::from(12.0 + 0.9 * speed_mps);
        let road = site.on_road(car.place.distance_m + ahead_m, 0.0) - site.on_road(car.place.distance_m, 0.0);
        let with_road = ease(0.0, 0.6, wanted.dot(site.forward(car.place.section).truncate()));
        if camera != Camera::Chase {
            wanted = (wanted + road.truncate().normalize_or_zero() * 1.3 * with_road).normalize_or(nose);
        }
        let turn_rad = if is_continuous { self.heading.angle_to(wanted) * share(style.turn_lag_s) } else { 0.0 };
        self.heading =
            if is_continuous { Vec2::from_angle(turn_rad).rotate(self.heading).normalize_or(nose) } else { wanted };
        self.speed_mps = self.speed_mps.lerp(speed_mps, share(ZOOM_LAG_S));
        let slope = if camera == Camera::Chase { pose.footprint.x_axis.z } else { road.z / ahead_m as f32 * with_road };
        self.slope =
            self.slope.lerp(slope, share(if camera == Camera::Chase { CHASE_SLOPE_LAG_S } else { SLOPE_LAG_S }));
        self.up = self.up.lerp(pose.footprint.z_axis.into(), share(HORIZON_LAG_S));
        let height_m = pose.road_point().z + (pose.clearance_m(size) - IGNORED_LIFT_M).max(0.0);
        match is_continuous {
            true => self.height.follow(height_m, elapsed_s, HEIGHT_LAG_S, MOST_HEIGHT_LAG_M),
            false => self.height = Follower::at(height_m),
        }
    }

    fn behind_car(&self, site: &Site, Subject { car, pose, size, .. }: Subject, style: &FollowStyle) -> Shot {
        let swing = self.pit_swing(car);
        let at_speed = |[slow, fast]: [f32; 2]| slow.lerp(fast, self.haste());
        let setting = |of: fn(&FollowStyle) -> [f32; 2]| at_speed(of(style)).lerp(at_speed(of(&PIT_STOP)), swing);
        let garage_side = site.track().pit_lane.map_or(0.0, |pit| pit.side.sign() as f32);
        let heading = Vec2::from_angle(PIT_TURN_RAD * garage_side * swing).rotate(self.heading);
        let field_deg = setting(|style| style.field_deg);
        // A kart is small, but its crew is not.
        let least_scale = 0.62.lerp(0.85, swing);
        let scale = (size.half_length_m / 2.2).clamp(least_scale, 1.2).max(size.height_m / 1.8 * (1.0 - 0.2 * swing));
        let range_m = setting(|style| style.range_m) * scale * self.taste.distance;
        let pitch_rad = (setting(|style| style.pitch_deg).to_radians() - self.slope.atan() * 0.85).clamp(-0.3, 1.5);
        let direction = |down_rad: f32| (heading * down_rad.cos()).extend(-down_rad.sin());
        let target = pose.road_point().with_z(self.height.value + size.height_m * 0.55);
        let mut eye = target - direction(pitch_rad) * range_m;
        let floor_m = site.under(site.position_of(eye), car.place.section).z + 1.4;
        eye.z = eye.z.max(floor_m.min(target.z + range_m));
        let pitch_rad = (eye.z - target.z).atan2(eye.truncate().distance(target.truncate()));
        let above_car_rad =
            ((2.0 * CAR_DOWN_SHARE - 1.0) * (1.0 - swing) * (field_deg.to_radians() / 2.0).tan()).atan();
        Shot { eye, forward: direction(pitch_rad - above_car_rad), up: Vec3::Z, field_deg, near_m: range_m * 0.12 }
    }

    fn on_bonnet(&self, Subject { pose, seat, .. }: Subject) -> Shot {
        let eye = pose.body.transform_point3(seat.bonnet_eye);
        // From behind the driver's head, it looks down far enough to show the whole nose.
        let dip = if seat.bonnet_eye.x < 0.0 { 0.17 } else { 0.07 };
        let up = self.up.lerp(pose.body.z_axis.into(), BONNET_TILT_SHARE).normalize_or(Vec3::Z);
        let ahead = Vec3::from(pose.footprint.x_axis).reject_from_normalized(up).normalize_or(Vec3::X);
        Shot {
            // On its roof, the car has the camera underground.
            eye: eye.with_z(eye.z.max(pose.road_point().z + 0.4)),
            forward: (ahead - up * dip).normalize(),
            up,
            field_deg: 54.0.lerp(61.0, self.haste()),
            near_m: 0.3,
        }
    }

    /// From 0 to 1, how far it has pulled back and widened for the speed.
    fn haste(&self) -> f32 {
        if self.taste.is_calm { 0.5 } else { (self.speed_mps / FAST_MPS).min(1.0) }
    }

    /// From 0 to 1, how far it has swung out to show a pit stop.
    fn pit_swing(&self, car: &CarSituation) -> f32 {
        let PitStatus::Serviced { left_s, total_s } = car.pit.status else { return 0.0 };
        let out = ease(PIT_SWING_OUT_S[0], PIT_SWING_OUT_S[1], (total_s - left_s) as f32);
        if self.taste.is_calm {
            0.0
        } else {
            out.min(1.0 - ease(PIT_SWING_BACK_S[0], PIT_SWING_BACK_S[1], left_s as f32))
        }
    }
}

/// It is fixed to the body, as the dashboard is.
fn in_cockpit(Subject { pose, seat, .. }: Subject) -> Shot {
    Shot {
        eye: pose.body.transform_point3(seat.eye),
        forward: pose.body.transform_vector3(vec3(1.0, 0.0, -0.09)).normalize(),
        up: pose.body.z_axis.into(),
        field_deg: 58.0,
        near_m: 0.22,
    }
}

/// Stands still past the start line, and looks back down the grid.
pub fn fixed(site: &Site) -> Shot {
    Shot::looking_at(site.on_road(34.0, 3.0) + Vec3::Z * 15.0, site.on_road(-35.0, 0.0), 48.0, 2.0)
}

/// Looks back from over the tail.
pub fn rear_view(Subject { pose, size, .. }: Subject) -> Shot {
    Shot {
        eye: pose.footprint.transform_point3(vec3(-size.half_length_m * 0.5, 0.0, size.height_m + 0.25))
            + Vec3::Z * pose.clearance_m(size),
        forward: pose.footprint.transform_vector3(vec3(-1.0, 0.0, -0.04)).normalize(),
        up: pose.footprint.z_axis.into(),
        field_deg: 20.0,
        near_m: 1.0,
    }
}
