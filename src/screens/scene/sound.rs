//! Tells the audio what the screens show. A race that no screen passes here in a frame is silent.

use crate::audio::{Audio, Listener};
use crate::render::{Staging, View};
use crate::sim::race::PreparedRace;
use crate::sim::situation::{Event, Situation};
use crate::store::Camera;

pub fn hear(audio: &mut Audio, prepared: &PreparedRace, situation: &Situation, events: &[Event], views: &[View]) {
    let listener = |view: &View| {
        let (position, forward) = view.listener();
        Listener {
            car: view.car,
            forward,
            post: (view.camera == Camera::Tv || matches!(view.staging, Some(Staging::Free(_)))).then_some(position),
        }
    };
    audio.hear(prepared, situation, events, &views.iter().map(listener).collect::<Vec<_>>());
}

pub fn hear_behind_menu(audio: &mut Audio, prepared: &PreparedRace, situation: &Situation, views: &[View]) {
    hear(audio, prepared, situation, &[], views);
    audio.subdue();
}
