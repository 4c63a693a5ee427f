//! What an editor asks of the game around it: a test drive, a picture to trace, or to choose the track it has saved.

use std::path::Path;

use super::services::Services;
use crate::editor;
use crate::game::{Choices, Mode, TrackChoice, find_or_stand_in, fresh_seed};
use crate::screens::{FilePurpose, Go, Route, ToLoad};
use crate::sim::car::CarSpec;
use crate::sim::track::{PICTURE_EXTENSIONS, TrackSpec};

pub(super) fn answer_editor(request: editor::Request, services: &mut Services) -> Go {
    match request {
        editor::Request::Leave => Go::Back,
        editor::Request::TestDrive(track) => race_draft(Mode::TestDrive, *track, services),
        editor::Request::TestCar(car) => test_car(*car, services),
        editor::Request::Race(track) => race_draft(Mode::QuickRace, *track, services),
        editor::Request::ChoosePicture => Go::Push(Route::Files(FilePurpose::Trace(PICTURE_EXTENSIONS))),
        editor::Request::Saved(file) => {
            choose_saved_track(&file, services);
            Go::Stay
        }
    }
}

fn race_draft(mode: Mode, track: TrackSpec, services: &Services) -> Go {
    let choices = Choices { reverse: false, ..services.profile.choices().clone() };
    let (car, _) = find_or_stand_in(&services.library.cars, &choices.car);
    let cars = services.library.cars_led_by(&car.spec);
    let request = choices.request(mode, track, cars, services.assists(), fresh_seed());
    Go::Push(ToLoad::Race(request).route())
}

fn test_car(car: CarSpec, services: &Services) -> Go {
    let choices = Choices { mixed_field: false, ..services.profile.choices().clone() };
    let (_, track, _) = services.library.chosen_track(&choices.track);
    let request = choices.request(Mode::TestDrive, track, vec![car], services.assists(), fresh_seed());
    Go::Push(ToLoad::Race(request).route())
}

/// A track that is saved in the user's folder becomes the one that the race menus open on.
fn choose_saved_track(file: &Path, services: &mut Services) {
    services.library.reload_file(file);
    let is_this =
        |path: &Path| path.file_name() == file.file_name() && path.canonicalize().ok() == file.canonicalize().ok();
    if let Some(item) = services.library.tracks.items.iter().find(|item| item.path.as_deref().is_some_and(is_this)) {
        services.profile.change_choices(|choices| choices.track = TrackChoice::Named(item.id.clone()));
    }
}
