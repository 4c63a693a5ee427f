//! The track and the car that the menus open on.

use crate::game::{Library, Profile, TrackChoice, find_or_stand_in};
use crate::sim::car::CarSpec;
use crate::sim::track::TrackSpec;
use crate::ui::Ui;

/// One that has gone is replaced, once, with a message.
pub fn chosen_content(ui: &mut Ui, profile: &mut Profile, library: &Library) -> (TrackSpec, CarSpec) {
    let (car, warning) = find_or_stand_in(&library.cars, &profile.choices().car);
    warning.into_iter().for_each(|warning| ui.warn(warning));
    let (choice, track) = match &profile.choices().track {
        &TrackChoice::Random(seed) => (TrackChoice::Random(seed), TrackSpec::clone(&library.random_track(seed))),
        &TrackChoice::RandomStage(seed) => {
            (TrackChoice::RandomStage(seed), TrackSpec::clone(&library.random_stage(seed)))
        }
        TrackChoice::Named(id) => {
            let (track, warning) = find_or_stand_in(&library.tracks, id);
            warning.into_iter().for_each(|warning| ui.warn(warning));
            (TrackChoice::Named(track.id), track.spec)
        }
    };
    profile.change_choices(|choices| {
        choices.track = choice;
        choices.car = car.id;
    });
    (track, car.spec)
}
