//! Tells the audio what the screens show, and what the player does in the menus.

use macroquad::input::{MouseButton, is_mouse_button_pressed};

use super::App;
use super::stage::RaceScene;
use crate::audio::{Cue, Listener};
use crate::render::View;
use crate::sim::situation::{Event, Situation};
use crate::store::{Camera, MenuAction};
use crate::ui::Ui;

/// A race that no screen passes here in a frame is silent.
pub(super) fn hear(app: &mut App, stage: &RaceScene, situation: &Situation, events: &[Event], views: &[View]) {
    let listener = |view: &View| {
        let (position, forward) = view.listener();
        Listener { car: view.car, forward, post: (view.camera == Camera::Tv).then_some(position) }
    };
    app.audio.hear(&stage.prepared, situation, events, &views.iter().map(listener).collect::<Vec<_>>());
}

pub(super) fn hear_behind_menu(app: &mut App, stage: &RaceScene, situation: &Situation, views: &[View]) {
    hear(app, stage, situation, &[], views);
    app.audio.subdue();
}

pub(super) fn end_frame(app: &mut App, ui: &Ui) {
    let pressed = app.input.menu().first().map(|action| match action {
        MenuAction::Accept => Cue::MenuAccept,
        MenuAction::Back => Cue::MenuBack,
        _ => Cue::MenuMove,
    });
    let cue = pressed.or(is_mouse_button_pressed(MouseButton::Left).then_some(Cue::MenuMove));
    // While driving, the same keys steer, and no widget has the focus.
    if let Some(cue) = cue.filter(|_| !ui.focused_id().is_empty()) {
        app.audio.play(cue);
    }
    app.audio.end_frame(app.active.sound);
}
