//! The track and the car that the menus open on.

use crate::game::{Library, Profile, find_or_stand_in};
use crate::sim::car::CarSpec;
use crate::sim::track::TrackSpec;
use crate::ui::Ui;

/// One that has gone is replaced, once, with a message.
pub fn chosen_content(ui: &mut Ui, profile: &mut Profile, library: &Library) -> (TrackSpec, CarSpec) {
    let (car, car_warning) = find_or_stand_in(&library.cars, &profile.choices().car);
    let (choice, track, track_warning) = library.chosen_track(&profile.choices().track);
    car_warning.into_iter().chain(track_warning).for_each(|warning| ui.warn(warning));
    profile.change_choices(|choices| {
        choices.track = choice;
        choices.car = car.id;
    });
    (track, car.spec)
}
