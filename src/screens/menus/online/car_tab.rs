//! Who plays at this computer, in which cars and paints.

use macroquad::math::Rect;

use crate::game::{Library, LocalDriver, Profile, Visit, find};
use crate::language::text;
use crate::net::{Driver, MAX_DRIVERS, MAX_NAME_CHARS, Offer, Offers, Plan, Request};
use crate::screens::menus::cards::garage_link;
use crate::screens::menus::cars::CarCard;
use crate::screens::menus::paint::{pattern_name, swatch_row};
use crate::screens::route::{GarageVisit, Go, Route};
use crate::sim::car::{Assists, CarSpec, Livery, LiveryPattern};
use crate::sim::race::livery;
use crate::ui::style::{self, BODY, GAP};
use crate::ui::{Field, Layout, Ui};

const ROW: f32 = 39.0;

pub(super) struct CarTab {
    /// Whose rows are shown, from 0.
    player: usize,
    card: CarCard,
}

impl CarTab {
    pub fn new(card: CarCard) -> Self {
        Self { player: 0, card }
    }

    /// The players as the server is to know them, each with the garage's set-up for this track.
    pub fn drivers(visit: &Visit, profile: &Profile, plan: &Plan, assists: Assists) -> Vec<Driver> {
        let offers = visit.session().offers();
        let track = offers.track_name(&plan.track).unwrap_or_default();
        let entry = |player| {
            let local = &profile.online().driver(player, &visit.given);
            let mut driver = local.entry(assists);
            if let Some(car) = allowed_car(local, plan, offers) {
                driver.car.clone_from(&car.id);
                driver.setup = profile.car_setup(track, &car.name);
            }
            driver
        };
        (0..profile.online().players).map(entry).collect()
    }

    pub fn frame(
        &mut self,
        ui: &mut Ui,
        mut rows: Rect,
        visit: &mut Visit,
        plan: &Plan,
        profile: &mut Profile,
        library: &Library,
    ) -> Go {
        self.seat_rows(ui, &mut rows, visit, profile);
        self.name_row(ui, rows.cut_top(ROW), visit, profile);
        let offers = visit.session().offers();
        let mut driver = profile.online().drivers[self.player].clone();
        let mut car = allowed_car(&profile.online().driver(self.player, &visit.given), plan, offers);
        let cars: Vec<_> = allowed_cars(plan, offers).map(Some).collect();
        let label = text!("setup-car");
        let is_picked = ui.choice(rows.cut_top(ROW), &label, &mut car, &cars, |car| car.map_or("", |it| &it.name));
        if is_picked {
            driver.car = car.map_or(driver.car, |car| car.id.clone());
        }
        if let Some(paint) = swatch_row(ui, rows.cut_top(ROW), &text!("lobby-paint"), driver.livery.body_rgb) {
            driver.livery = livery(paint, driver.livery.pattern);
        }
        let pattern = &mut driver.livery.pattern;
        ui.choice(rows.cut_top(ROW), &text!("lobby-pattern"), pattern, &LiveryPattern::ALL, pattern_name);

        // The host's own cars come only with the race, so the garage and the stand use this player's copy.
        let spec = car.and_then(|car| find(&library.cars, &car.id).filter(|own| own.spec.name == car.name));
        let track_name = offers.track_name(&plan.track).unwrap_or_default().to_owned();
        let mut go = Go::Stay;
        if let Some(car) = spec.map(|own| &own.spec)
            && garage_link(ui, rows.cut_top(ROW), profile.car_setup(&track_name, &car.name))
        {
            let visit = GarageVisit { track_name, car: car.clone(), level: plan.rules.physics };
            go = Go::Push(Route::Garage(Box::new(visit)));
        }
        rows.cut_top(GAP / 2.0);
        self.draw_stand(ui, rows, spec.map(|own| &own.spec), driver.livery);
        profile.change_online(|choices| choices.drivers[self.player] = driver);
        visit.given.car.take_if(|_| is_picked && self.player == 0);
        go
    }

    fn seat_rows(&mut self, ui: &mut Ui, rows: &mut Rect, visit: &mut Visit, profile: &mut Profile) {
        let mut is_spectator = visit.session().me().is_some_and(|me| me.is_spectator);
        if ui.toggle(rows.cut_top(ROW), &text!("lobby-spectate"), &mut is_spectator) {
            visit.request(Request::Spectate(is_spectator));
        }
        players_row(ui, rows.cut_top(ROW), profile);
        let players = profile.online().players;
        self.player = self.player.min(players - 1);
        if players > 1 {
            let seats: Vec<_> = (0..players).collect();
            let name = |player: &usize| text!("player-number", number = player + 1);
            ui.choice(rows.cut_top(ROW), &text!("lobby-choosing-for"), &mut self.player, &seats, name);
        }
    }

    /// A name that was given for this visit is remembered only once it is edited.
    fn name_row(&self, ui: &mut Ui, rect: Rect, visit: &mut Visit, profile: &mut Profile) {
        let shown = profile.online().driver(self.player, &visit.given).name;
        let mut name = shown.clone();
        ui.field(rect, Field::new(&text!("online-name"), MAX_NAME_CHARS), &mut name);
        if name != shown {
            visit.given.name.take_if(|_| self.player == 0);
            profile.change_online(|choices| choices.drivers[self.player].name = name);
        }
    }

    fn draw_stand(&mut self, ui: &mut Ui, rect: Rect, car: Option<&CarSpec>, livery: Livery) {
        ui.panel(rect);
        let Some(car) = car else {
            return ui.text(rect.inset(GAP, 0.0), &text!("lobby-car-from-host"), BODY.colour(style::MIST).centre());
        };
        self.card.repaint(livery, self.player as u16 + 1);
        self.card.draw_stand(ui, rect, car);
    }
}

pub(super) fn players_row(ui: &mut Ui, rect: Rect, profile: &mut Profile) {
    let counts: Vec<_> = (1..=MAX_DRIVERS).collect();
    let mut players = profile.online().players;
    ui.amount(rect, &text!("lobby-players-here"), &mut players, &counts, usize::to_string);
    profile.change_online(|choices| choices.players = players);
}

fn allowed_cars<'a>(plan: &Plan, offers: &'a Offers) -> impl Iterator<Item = &'a Offer> {
    offers.cars.iter().filter(|car| plan.cars.is_empty() || plan.cars.contains(&car.id))
}

/// The driver's wish, which is kept for another race if this one doesn't allow it.
fn allowed_car<'a>(driver: &LocalDriver, plan: &Plan, offers: &'a Offers) -> Option<&'a Offer> {
    allowed_cars(plan, offers).find(|car| car.id == driver.car).or_else(|| allowed_cars(plan, offers).next())
}
