//! The free camera, which the driving controls or the mouse fly, and the photo mode, which stops time for it.

use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use macroquad::math::Vec2;
use macroquad::texture::get_screen_data;

use crate::base::{file_safe, write_atomically};
use crate::game::Profile;
use crate::input::Input;
use crate::language::text;
use crate::platform::Receipt;
use crate::render::{Flight, Staging, View};
use crate::replay::Playback;
use crate::store::{Action, MenuAction};
use crate::ui::{Layout, Tone, Ui, style, window};

/// It moves at this speed beside the car, and faster by this share of its distance from it.
const SPEED_MPS: f32 = 3.0;
const SPEED_PER_S: f32 = 0.7;
const TURN_RPS: f32 = 1.2;
const ZOOM_PER_S: f32 = 1.0;
const DRAG_RAD: f32 = 0.003;
const WHEEL_ZOOM: f32 = 0.15;
/// The keys are named for this long after the last press.
const HINT_S: f64 = 4.0;
const MAX_NAME_LETTERS: usize = 40;

pub(super) struct Flying {
    pub is_photo_mode: bool,
    /// Of the frame.
    pub elapsed_s: f64,
    idle_s: f64,
    dragged_to: Option<Vec2>,
    saving: Option<(PathBuf, Receipt)>,
}

impl Flying {
    pub fn begin(view: &mut View, playback: &mut Playback, is_photo_mode: bool) -> Self {
        view.staging = view.free_camera().map(Staging::Free);
        playback.paused |= is_photo_mode;
        Self { is_photo_mode, elapsed_s: 0.0, idle_s: 0.0, dragged_to: None, saving: None }
    }

    /// Call it before anything is drawn over the scene. Says whether the player is still flying.
    pub fn frame(
        &mut self,
        ui: &mut Ui,
        input: &Input,
        view: &mut View,
        playback: &mut Playback,
        (profile, track): (&Profile, &str),
    ) -> bool {
        let flight = self.flight(ui, input, view.free_camera().map_or(0.0, |camera| camera.range_m()));
        if let Some(Staging::Free(camera)) = &mut view.staging {
            camera.fly(flight);
        }
        self.idle_s = if ui.is_in_use() { 0.0 } else { self.idle_s + self.elapsed_s };
        match ui.take(MenuAction::Accept) {
            true if self.is_photo_mode => self.saving = Some(photograph(profile, track)),
            true => playback.paused ^= true,
            false => {}
        }
        if let Some((path, _)) = self.saving.take_if(|(_, receipt)| receipt.take() == Some(true)) {
            ui.toast(Tone::Good, text!("photo-saved", path = path.display().to_string()));
        }
        let is_left = ui.take(MenuAction::Back) || self.idle_s < HINT_S && self.draw_hints(ui, input);
        view.staging.take_if(|_| is_left);
        !is_left
    }

    fn flight(&mut self, ui: &Ui, input: &Input, range_m: f32) -> Flight {
        let elapsed_s = self.elapsed_s as f32;
        let axis = |more, less| elapsed_s * (f32::from(input.held(more)) - f32::from(input.held(less)));
        let speed_mps = SPEED_MPS + SPEED_PER_S * range_m;
        let ahead = axis(Action::Accelerate, Action::Brake);
        let left = axis(Action::SteerLeft, Action::SteerRight);
        let mut flight = match input.held(Action::Camera) {
            true => Flight { tilt_rad: ahead * TURN_RPS / 2.0, sideways_m: left * speed_mps, ..Flight::default() },
            false => Flight { forward_m: ahead * speed_mps, turn_rad: left * TURN_RPS, ..Flight::default() },
        };
        flight.up_m = axis(Action::ShiftUp, Action::ShiftDown) * speed_mps / 2.0;
        flight.zoom = axis(Action::PitMore, Action::PitLess) * ZOOM_PER_S + ui.wheel_notches() * WHEEL_ZOOM;
        let dragged_to = ui.drag_from(ui.area());
        if let Some((from, to)) = std::mem::replace(&mut self.dragged_to, dragged_to).zip(dragged_to) {
            flight.turn_rad += (to.x - from.x) * DRAG_RAD;
            flight.tilt_rad += (to.y - from.y) * DRAG_RAD;
        }
        flight
    }

    /// Says whether the way back was clicked.
    fn draw_hints(&self, ui: &mut Ui, input: &Input) -> bool {
        let strip = ui.area().cut_bottom(44.0);
        ui.fill(strip, style::PANEL);
        let mut room = strip.inset(20.0, 0.0);
        let keys = |actions: &[Action]| {
            actions.iter().map(|action| input.short_prompt(0, 1, *action)).collect::<Vec<_>>().join(" ")
        };
        let [back, accept] =
            if ui.pad_hints { [text!("pad-b"), text!("pad-a")] } else { [text!("key-escape"), text!("key-enter")] };
        let is_clicked = ui.hint(&mut room, &back, &text!("hint-back"));
        let hints = [
            (accept.into(), if self.is_photo_mode { text!("photo-take") } else { text!("flying-pause") }),
            (keys(&[Action::Accelerate, Action::Brake]), text!("flying-move")),
            (keys(&[Action::ShiftUp, Action::ShiftDown]), text!("flying-rise")),
            (keys(&[Action::PitLess, Action::PitMore]), text!("flying-zoom")),
            (keys(&[Action::Camera]), text!("flying-tilt")),
        ];
        for (key, action) in &hints {
            ui.hint(&mut room, key, action);
        }
        is_clicked
    }
}

/// Takes what has been drawn so far, and has the `io` thread encode it.
fn photograph(profile: &Profile, track: &str) -> (PathBuf, Receipt) {
    let picture = get_screen_data();
    let when_ms = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis();
    let path = profile.folder().join("photos").join(format!("{} {when_ms}.png", file_safe(track, MAX_NAME_LETTERS)));
    let save = move |path: &Path| write_atomically(path, &window::encode_png(&picture).map_err(io::Error::other)?);
    (path.clone(), profile.disk().run_with_receipt(path, save))
}
