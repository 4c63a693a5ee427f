//! Every track against every car, with the medal that each pair has won. Pressing one sets up its time trial.

use macroquad::math::Rect;

use crate::content::Item;
use crate::game::{Library, Medal, Profile};
use crate::language::{Text, text};
use crate::screens::medal_card;
use crate::sim::car::CarSpec;
use crate::sim::track::TrackSpec;
use crate::ui::style::{self, CAPTION, STRONG};
use crate::ui::{Layout, Scroll, Ui};

const ROW_HEIGHT: f32 = 32.0;
const NAME_WIDTH: f32 = 190.0;
/// With more cars than this, those that have won a medal come first, and the rest are left out.
const MOST_CARS: usize = 12;

/// Of one direction and one level of physics. Looking each medal up takes too long to do on every frame.
pub(super) struct MedalWall {
    pub reverse: bool,
    /// Ids and names.
    cars: Vec<[String; 2]>,
    /// Those with a medal come first.
    tracks: Vec<([String; 2], Vec<Option<Medal>>)>,
    scroll: Scroll,
}

impl MedalWall {
    pub fn new(profile: &Profile, library: &Library, reverse: bool) -> Self {
        let records = profile.records();
        let has_record = |track: &str, car: &str| records.all().any(|(key, _)| key.track == track && key.car == car);
        let mut cars: Vec<&Item<CarSpec>> = library.cars.items.iter().collect();
        if cars.len() > MOST_CARS {
            cars.sort_by_key(|car| (records.all().all(|(key, _)| key.car != car.spec.name), car.path.is_some()));
            cars.truncate(MOST_CARS);
        }
        let medal = |track: &TrackSpec, car: &CarSpec| {
            let key = || profile.record_key(track, reverse, car, profile.choices().rules.physics);
            has_record(&track.name, &car.name).then(|| records.medal(&key())).flatten()
        };
        let row = |track: &Item<TrackSpec>| {
            (
                [track.id.clone(), track.spec.name.clone()],
                cars.iter().map(|car| medal(&track.spec, &car.spec)).collect(),
            )
        };
        let mut tracks: Vec<([String; 2], Vec<Option<Medal>>)> = library.tracks.items.iter().map(row).collect();
        tracks.sort_by_key(|(_, medals)| medals.iter().all(Option::is_none));
        Self {
            reverse,
            tracks,
            cars: cars.iter().map(|car| [car.id.clone(), car.spec.name.clone()]).collect(),
            scroll: Scroll::default(),
        }
    }

    pub fn tally(&self) -> Text {
        let count =
            |medal| self.tracks.iter().flat_map(|(_, medals)| medals).filter(|won| **won == Some(medal)).count();
        let [platinum, gold, silver, bronze] = Medal::BEST_FIRST.map(count);
        text!("wall-tally", platinum = platinum, gold = gold, silver = silver, bronze = bronze)
    }

    /// Gives the ids of the track and the car that were pressed.
    pub fn frame(&mut self, ui: &mut Ui, rect: Rect) -> Option<[String; 2]> {
        ui.panel(rect);
        let mut room = rect.inset(12.0, 6.0);
        let mut headings = room.cut_top(40.0);
        let width = headings.w - NAME_WIDTH - 14.0;
        let cell = |row: Rect, car| Rect { x: row.x + NAME_WIDTH, w: width, ..row }.column(car, self.cars.len(), 2.0);
        headings.cut_top(4.0);
        for (index, [_, name]) in self.cars.iter().enumerate() {
            let (first, rest) = name.split_once(' ').unwrap_or((name, ""));
            let mut heading = cell(headings, index);
            ui.text(heading.cut_top(16.0), first, CAPTION.size(12.0).centre());
            ui.text(heading.cut_top(16.0), rest, CAPTION.size(12.0).centre());
        }
        let mut pressed = None;
        ui.list(room, &mut self.scroll, self.tracks.len(), ROW_HEIGHT, |ui, index, row| {
            let ([track, name], medals) = &self.tracks[index];
            ui.fill(row, style::fade(style::SLATE, if index % 2 == 0 { 0.7 } else { 0.0 }));
            ui.text(Rect { x: row.x + 10.0, w: NAME_WIDTH - 14.0, ..row }, name, STRONG.size(16.0));
            for (column, ([car, _], medal)) in self.cars.iter().zip(medals).enumerate() {
                let response = ui.interact(cell(row, column), "wall");
                if response.focused {
                    ui.slab(cell(row, column).inset(4.0, 1.0), style::CREAM);
                }
                if ui.is_visible() {
                    medal_card::draw_medal(ui, cell(row, column).center(), 12.0, *medal);
                }
                pressed = response.pressed.then(|| [track.clone(), car.clone()]).or(pressed.take());
            }
        });
        pressed
    }
}
