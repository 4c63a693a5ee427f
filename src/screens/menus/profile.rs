//! The showroom, where a profile gets its name, number and looks, and its statistics.

use macroquad::math::Rect;

use super::cards::{CARD_PADDING, LIST_WIDTH};
use super::cars::CarCard;
use super::lengths::distance;
use super::paint::{pattern_name, swatch_row};
use crate::base::math::ring;
use crate::content::id_of;
use crate::game::{Identity, Library, MAX_NAME_LETTERS, MAX_PROFILES, NUMBERS, PrizeLivery, Profile, ProfileId};
use crate::language::text;
use crate::screens::route::{Go, Route};
use crate::sim::car::{Livery, LiveryPattern};
use crate::store::Units;
use crate::ui::style::{FIGURE, GAP, ROW};
use crate::ui::{Canvas, Field, Layout, Ui, format};

const STATISTICS_HEIGHT: f32 = 150.0;

pub struct ProfileScreen {
    card: CarCard,
    /// In the library.
    car: Option<usize>,
    is_spelling: bool,
    is_asking_to_remove: bool,
}

impl ProfileScreen {
    pub fn new(card: CarCard) -> Self {
        Self { card, car: None, is_spelling: false, is_asking_to_remove: false }
    }

    pub fn frame(&mut self, ui: &mut Ui, profile: &mut Profile, library: &Library, units: Units) -> Go {
        let mut driver = profile.identity().clone();
        let mut room = ui.page(&text!("profile"), &driver.title());
        let mut rows = room.cut_left(LIST_WIDTH);
        room.cut_left(GAP);
        let name = text!("profile-name");
        self.is_spelling |=
            ui.field(rows.cut_top(ROW), Field::new(&name, MAX_NAME_LETTERS), &mut driver.name) && ui.pad_hints;
        looks_rows(ui, &mut rows, &mut driver, &profile.achievements().liveries);
        let cars = &library.cars.items;
        let shown =
            self.car.get_or_insert_with(|| cars.iter().position(|car| car.id == profile.choices().car).unwrap_or(0));
        let car = cars.get(*shown).or(cars.first()).map(|car| &car.spec);
        let step = ui.stepper(rows.cut_top(ROW), &text!("profile-car"), car.map_or("", |car| &car.name));
        *shown = ring(*shown, step as isize, cars.len().max(1));
        if let Some(pictures) = car.map(|car| &car.body.liveries).filter(|pictures| !pictures.is_empty()) {
            let worn = usize::from(driver.livery.picture) % pictures.len();
            let step = ui.stepper(rows.cut_top(ROW), &text!("profile-picture"), &id_of(pictures[worn].as_ref()));
            if step != 0 {
                driver.livery.picture = ring(worn, step as isize, pictures.len()) as u8;
            }
        }
        rows.cut_top(GAP);
        let go = if ui.button(rows.cut_top(ROW), &text!("trophies")) { Go::Push(Route::Trophies) } else { Go::Stay };
        rows.cut_top(GAP);
        let other = self.profile_rows(ui, &mut rows, profile);

        draw_statistics(ui, room.cut_bottom(STATISTICS_HEIGHT), profile, units);
        room.cut_bottom(GAP);
        ui.panel(room);
        self.card.repaint(driver.livery, driver.number);
        car.into_iter().for_each(|car| self.card.draw_stand(ui, room.inset(GAP, GAP), car));

        let is_left = ui.footer(&ui.focused_help().unwrap_or_default());
        self.is_spelling = self.is_spelling && !ui.letter_pad(&name, &mut driver.name, MAX_NAME_LETTERS);
        keep(driver, profile);
        other.into_iter().for_each(|id| profile.switch_to(id));
        if ui.ask(&mut self.is_asking_to_remove, &text!("ask-remove-profile")) {
            let removed = profile.identity().id;
            profile.switch_to(ProfileId::FIRST);
            profile.remove(removed);
            ui.focus_on(0);
        }
        go.or_back(is_left)
    }

    /// Gives the profile to change to.
    fn profile_rows(&mut self, ui: &mut Ui, rows: &mut Rect, profile: &mut Profile) -> Option<ProfileId> {
        let identities = profile.identities().clone();
        let own = profile.identity().id;
        let mut wanted = own;
        let ids: Vec<ProfileId> = identities.all.iter().map(|identity| identity.id).collect();
        if ids.len() > 1 {
            ui.choice(rows.cut_top(ROW), &text!("profile-switch"), &mut wanted, &ids, |id| identities.get(*id).title());
        }
        if ids.len() < MAX_PROFILES && ui.button(rows.cut_top(ROW), &text!("profile-new")) {
            let newcomer = identities.newcomer();
            wanted = newcomer.id;
            profile.put_identity(newcomer);
            ui.focus_on(0);
        }
        self.is_asking_to_remove |= own != ProfileId::FIRST && ui.button(rows.cut_top(ROW), &text!("profile-remove"));
        (wanted != own).then_some(wanted)
    }
}

/// A change goes for online play too.
fn keep(driver: Identity, profile: &mut Profile) {
    if driver != *profile.identity() {
        profile.change_online(|online| {
            online.drivers[0].livery = driver.livery;
            online.drivers[0].name.clone_from(&driver.name);
        });
        profile.put_identity(driver);
    }
}

fn looks_rows(ui: &mut Ui, rows: &mut Rect, driver: &mut Identity, prizes: &[PrizeLivery]) {
    let numbers: Vec<u16> = NUMBERS.collect();
    ui.choice(rows.cut_top(ROW), &text!("profile-number"), &mut driver.number, &numbers, u16::to_string);
    let livery = &mut driver.livery;
    livery.body_rgb =
        swatch_row(ui, rows.cut_top(ROW), &text!("lobby-paint"), livery.body_rgb).unwrap_or(livery.body_rgb);
    let trim = swatch_row(ui, rows.cut_top(ROW), &text!("profile-trim"), livery.accent_rgb);
    livery.accent_rgb = trim.unwrap_or(livery.accent_rgb);
    let mut patterns = LiveryPattern::ALL.to_vec();
    for prize in prizes {
        patterns.extend(Some(prize.pattern).filter(|pattern| !patterns.contains(pattern)));
    }
    ui.choice(rows.cut_top(ROW), &text!("lobby-pattern"), &mut livery.pattern, &patterns, pattern_name);

    let worn = prizes.iter().position(|prize| Livery { picture: livery.picture, ..prize.livery() } == *livery);
    let shown = match worn {
        Some(index) => prizes[index].name.clone(),
        None => text!("profile-liveries-won", count = prizes.len()).into(),
    };
    let step = ui.stepper(rows.cut_top(ROW), &text!("profile-livery"), &shown);
    if step != 0 && !prizes.is_empty() {
        let prize = &prizes[worn.map_or(0, |index| ring(index, step as isize, prizes.len()))];
        *livery = Livery { picture: livery.picture, ..prize.livery() };
    }
}

fn draw_statistics(canvas: &mut Canvas, rect: Rect, profile: &Profile, units: Units) {
    const ACROSS: usize = 5;
    let all = profile.statistics();
    let medals = profile.records().all().filter(|(_, record)| record.medal.is_some()).count();
    let figures = [
        (text!("statistics-races"), all.races.to_string()),
        (text!("column-wins"), all.wins.to_string()),
        (text!("statistics-podiums"), all.podiums.to_string()),
        (text!("statistics-passes"), all.passes.to_string()),
        (text!("statistics-medals"), medals.to_string()),
        (text!("column-laps"), all.laps.to_string()),
        (text!("statistics-distance"), distance(units, all.driven_m(), 0)),
        (text!("statistics-time"), format::clock(all.driven_s)),
        (text!("statistics-flight"), text!("in-seconds", amount = format!("{:.1}", all.longest_flight_s)).into()),
        (text!("statistics-car"), all.favourite_car().unwrap_or(format::NONE).into()),
    ];
    canvas.panel(rect);
    let mut room = rect.inset(CARD_PADDING, 16.0);
    let height = room.h / 2.0;
    for line in figures.chunks(ACROSS) {
        let strip = room.cut_top(height).inset(0.0, 4.0);
        for (index, (caption, figure)) in line.iter().enumerate() {
            canvas.stat(strip.column(index, ACROSS, 8.0), caption, figure, FIGURE.size(20.0));
        }
    }
}
