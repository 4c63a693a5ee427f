//! Split screen: each player's profile and car.

use macroquad::math::Rect;

use crate::game::{Choices, Library, Profile, ProfileId, RaceRequest, find};
use crate::language::{Text, text};
use crate::screens::route::{Go, Route};
use crate::ui::{Layout, Ui};

const ROW: f32 = 41.0;

/// The first player's profile is the one that the game is open on, and their car is on the first tab.
pub(super) fn rows(ui: &mut Ui, rows: &mut Rect, choices: &mut Choices, profile: &Profile, library: &Library) -> Go {
    let label = |player: usize| Text::verbatim(format!("player:{player}"), text!("player-number", number = player));
    let opens_profiles = ui.link(rows.cut_top(ROW), &label(1), &profile.identity().title()).pressed;
    let cars: Vec<Option<String>> =
        [None].into_iter().chain(library.cars.items.iter().map(|car| Some(car.id.clone()))).collect();
    for index in 0..choices.players - 1 {
        let mut own = seated(choices, profile)[index];
        let is_free = |id: &ProfileId| {
            *id != profile.identity().id && (own == Some(*id) || !seated(choices, profile).contains(&Some(*id)))
        };
        let free = profile.identities().all.iter().map(|identity| identity.id).filter(is_free);
        let profiles: Vec<Option<ProfileId>> = [None].into_iter().chain(free.map(Some)).collect();
        let name = |id: &Option<ProfileId>| id.map_or(text!("guest").into(), |id| profile.identities().get(id).title());
        ui.choice(rows.cut_top(ROW), &label(index + 2), &mut own, &profiles, name);
        let guest = &mut choices.guests[index];
        guest.profile = own;
        let car_name = |id: &Option<String>| match id.as_ref().and_then(|id| find(&library.cars, id)) {
            Some(car) => car.spec.name.clone(),
            None => text!("guest-same-car").into(),
        };
        ui.choice(rows.cut_top(ROW), &text!("guest-car", number = index + 2), &mut guest.car, &cars, car_name);
    }
    if opens_profiles { Go::Push(Route::Profile) } else { Go::Stay }
}

/// Each guest's profile, unless that has been removed, or has become the first player's.
fn seated(choices: &Choices, profile: &Profile) -> Vec<Option<ProfileId>> {
    let is_usable = |id: &ProfileId| *id != profile.identity().id && profile.identities().get(*id).id == *id;
    choices.guests[..choices.players - 1].iter().map(|guest| guest.profile.filter(is_usable)).collect()
}

/// Gives the players after the first their profiles and cars.
pub(super) fn seat(request: &mut RaceRequest, choices: &Choices, profile: &Profile, library: &Library) {
    let guests = request.local_cars.len() - 1;
    request.purpose.guests = seated(choices, profile).into_iter().take(guests).collect();
    for (index, guest) in choices.guests.iter().take(guests).enumerate() {
        if let Some(car) = guest.car.as_ref().and_then(|id| find(&library.cars, id)) {
            request.seat_in(index + 1, &car.spec);
        }
    }
}
