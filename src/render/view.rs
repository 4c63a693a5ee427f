//! One picture of the race: which car it watches, how, and where in the window.

use glam::{DVec2, DVec3, Vec2};
use macroquad::math::{Rect, vec2};
use macroquad::window::{screen_height, screen_width};

use super::camera::{self, CameraMotion};
use super::frame_input::FrameInput;
use super::lens::Lens;
use super::look_back;
use super::picture::Picture;
use super::scene::Scene;
use super::shake::Shake;
use super::staging::{FreeCamera, Staging};
use super::taste::Taste;
use super::tv::{Director, Operator, Story};
use crate::sim::situation::{CarId, Situation};
use crate::store::Camera;

/// Keep it between frames, as it holds the camera's motion.
#[derive(Clone, Debug)]
pub struct View {
    pub camera: Camera,
    pub car: CarId,
    /// An empty one stands for the whole window.
    pub viewport: Rect,
    /// Where the rear-view mirror goes, if it is on.
    pub mirror: Option<Rect>,
    /// Points out the car and its pit box.
    pub marked: bool,
    pub braking_guide: bool,
    /// Turns any camera but the TV's round, to face the cars behind.
    pub looks_back: bool,
    /// Replaces the camera with one that stands still over the grid.
    pub fixed: bool,
    /// Replaces the camera.
    pub staging: Option<Staging>,
    pub taste: Taste,
    /// Lets the director choose `car`.
    pub directed: bool,
    director: Director,
    /// Whom the director has `car` fighting.
    rival: Option<CarId>,
    operator: Operator,
    motion: CameraMotion,
    shake: Shake,
    /// Where a free camera would take over from the last picture.
    as_free: Option<FreeCamera>,
    /// The car that the camera has been following.
    followed: CarId,
    lens: Lens,
    /// The eye in the track's own coordinates.
    eye: DVec3,
}

impl View {
    pub fn new(camera: Camera, car: CarId) -> Self {
        Self {
            camera,
            car,
            viewport: Rect::default(),
            mirror: None,
            marked: false,
            braking_guide: false,
            looks_back: false,
            fixed: false,
            staging: None,
            taste: Taste::default(),
            shake: Shake::default(),
            as_free: None,
            directed: false,
            director: Director::default(),
            rival: None,
            operator: Operator::default(),
            motion: CameraMotion::default(),
            followed: car,
            lens: Lens::default(),
            eye: DVec3::ZERO,
        }
    }

    /// Where a point of the track was in the window when this was last drawn, unless it was out of the picture.
    pub fn project(&self, position: DVec2, height_m: f64) -> Option<macroquad::math::Vec2> {
        let share = self.lens.project(self.lens.eye + (position.extend(height_m) - self.eye).as_vec3())?;
        let area = self.area();
        (share == share.clamp(Vec2::ZERO, Vec2::ONE)).then(|| area.point() + area.size() * vec2(share.x, share.y))
    }

    /// Where the camera is on the plane, and the unit direction in which it faces.
    pub fn listener(&self) -> (DVec2, DVec2) {
        (self.eye.truncate(), self.lens.right.truncate().perp().as_dvec2().normalize_or(DVec2::X))
    }

    pub fn is_facing_back(&self) -> bool {
        self.looks_back && self.camera != Camera::Tv && self.staging.is_none()
    }

    /// One that begins where the last picture was taken from.
    pub fn free_camera(&self) -> Option<FreeCamera> {
        self.as_free
    }

    pub(super) fn area(&self) -> Rect {
        if self.viewport == Rect::default() {
            Rect::new(0.0, 0.0, screen_width(), screen_height())
        } else {
            self.viewport
        }
    }

    fn car_in(&self, situation: &Situation) -> CarId {
        self.car.min(situation.cars.len() - 1)
    }

    /// Asks the director, if it has one, which cars to show.
    fn direct(&mut self, scene: &Scene, frame: &FrameInput) {
        self.shake.feel(self.car, frame.events);
        if !self.directed {
            self.director = Director::default();
            self.rival = None;
            return;
        }
        let session = scene.site().prepared.setup.session;
        let flag_m =
            session.laps().filter(|_| session.is_race()).map(|laps| f64::from(laps) * scene.site().track().length_m);
        let story = self.director.watch(frame.situation, frame.events, flag_m, frame.elapsed_s);
        self.car = story.car;
        self.rival = story.rival;
    }

    /// Moves the camera, and says what to draw ahead and in the mirror.
    fn aim(&mut self, scene: &Scene, situation: &Situation, elapsed_s: f32) -> (Picture, Option<Picture>) {
        let car = self.car_in(situation);
        if std::mem::replace(&mut self.followed, car) != car {
            self.motion = CameraMotion::default();
            self.operator = Operator::default();
        }
        let site = scene.site();
        let subject = scene.subject(situation, car);
        let area = self.area();
        let aspect = area.w / area.h.max(1.0);
        let shot = if self.camera == Camera::Tv {
            self.motion = CameraMotion::default();
            self.operator.shoot(scene, situation, Story { car, rival: self.rival }, aspect, elapsed_s)
        } else {
            self.operator = Operator::default();
            let shot = self.motion.shoot((self.camera, self.taste), site, subject, aspect, elapsed_s);
            self.shake.apply(shot, subject.car, self.taste.shake, elapsed_s)
        };
        let shot = if self.fixed { camera::fixed(site) } else { scene.clear_of_ground(shot, self.camera) };
        let shot = if self.is_facing_back() { look_back::shot(self.camera, site, subject) } else { shot };
        let shot = self.staging.as_mut().map_or(shot, |staging| staging.shoot(scene, subject));
        self.as_free = Some(FreeCamera::taking_over(shot, subject.pose.road_point()));
        self.lens = Lens::new(shot, Vec2::new(area.w, area.h));
        self.eye = site.in_track_space(shot.eye);
        let ahead = Picture {
            lens: self.lens,
            camera: match self.camera {
                _ if self.fixed || self.staging.is_some() => Camera::Tv,
                // It has left the car, to look back or to show a pit stop.
                Camera::Cockpit if shot.eye != subject.pose.body.transform_point3(subject.seat.eye) => Camera::Bonnet,
                Camera::Tilted | Camera::Top if self.looks_back => Camera::Chase,
                camera => camera,
            },
            car,
            situation: *subject.car,
            marked: self.marked,
            braking_guide: self.braking_guide,
            colour_blind: self.taste.colour_blind,
            units: self.taste.units,
        };
        let behind = self.mirror.map(|glass| Picture {
            lens: Lens::new(camera::rear_view(subject), Vec2::new(glass.w, glass.h)).mirrored(),
            camera: Camera::Bonnet,
            marked: false,
            braking_guide: false,
            ..ahead
        });
        (ahead, behind)
    }
}

/// Brings the scene and the cameras up to a frame. Gives the picture ahead of each view, and those of the mirrors.
pub(super) fn compose(scene: &mut Scene, frame: &FrameInput, views: &mut [View]) -> (Vec<Picture>, Vec<Picture>) {
    let mut followed = Vec::new();
    for view in views.iter_mut() {
        view.direct(scene, frame);
        followed.push(view.car_in(frame.situation));
        followed.extend(view.rival);
    }
    let elapsed_s = scene.begin_frame(frame, &followed);
    let (ahead, mirrors): (Vec<Picture>, Vec<Option<Picture>>) =
        views.iter_mut().map(|view| view.aim(scene, frame.situation, elapsed_s)).unzip();
    let mirrors: Vec<Picture> = mirrors.into_iter().flatten().collect();
    scene.finish_frame(frame, &ahead, &mirrors);
    (ahead, mirrors)
}
