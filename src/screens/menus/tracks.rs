//! Track choice, and the card that shows a track's map, length and record.

use macroquad::math::Rect;

use super::cards::{LIST_WIDTH, titled_card};
use super::chosen::chosen_content;
use super::lengths::draw_track_figures;
use crate::game::{Library, Profile, RANDOM_SEEDS, RecordKey, TrackChoice, random_seed};
use crate::language::{Text, text};
use crate::screens::route::Go;
use crate::sim::track::TrackSpec;
use crate::store::Units;
use crate::ui::style::{BUTTON, GAP};
use crate::ui::{Layout, Scroll, Ui, format};

const ROW_HEIGHT: f32 = 55.0;

pub(super) fn step_seed(seed: u64, step: i32) -> u64 {
    if step == 0 {
        seed
    } else {
        (seed % RANDOM_SEEDS + RANDOM_SEEDS).saturating_add_signed(step.into()) % RANDOM_SEEDS
    }
}

#[derive(Default)]
pub struct TrackScreen {
    scroll: Scroll,
    /// The row with the focus, once the screen has opened on the chosen track. The last two are random.
    shown: Option<usize>,
    seed: u64,
}

impl TrackScreen {
    pub fn frame(&mut self, ui: &mut Ui, profile: &mut Profile, library: &Library, units: Units) -> Go {
        let (_, car) = chosen_content(ui, profile, library);
        let named = library.tracks.items.iter().map(|item| (TrackChoice::Named(item.id.clone()), &item.spec));
        let mut tracks: Vec<(TrackChoice, &TrackSpec)> = named.collect();
        let mut current = profile.choices().track.clone();
        if self.shown.is_none() {
            self.seed = current.seed_mut().map_or_else(random_seed, |seed| *seed);
        }
        let random = [library.random_track(self.seed), library.random_stage(self.seed)];
        tracks.extend(TrackChoice::random(self.seed).into_iter().zip(random.iter().map(|spec| &**spec)));
        if self.shown.is_none() {
            ui.focus_on(tracks.iter().position(|(choice, _)| *choice == current).unwrap_or(0));
        }

        let mut room = ui.page(&text!("tracks-title"), "");
        let list = room.cut_left(LIST_WIDTH);
        room.cut_left(GAP);
        let mut picked = None;
        ui.list(list, &mut self.scroll, tracks.len(), ROW_HEIGHT, |ui, index, rect| {
            let (choice, spec) = &tracks[index];
            let is_random = !matches!(choice, TrackChoice::Named(_));
            let label = match choice {
                TrackChoice::Named(id) => Text::verbatim(format!("track:{id}"), &spec.name),
                TrackChoice::Random(_) => text!("tracks-random"),
                TrackChoice::RandomStage(_) => text!("tracks-random-stage"),
            };
            let (response, mut inside) = ui.row(rect, &label);
            let thumbnail = inside.cut_right(72.0).inset(0.0, 2.0);
            if let Some(facts) = ui.is_visible().then(|| library.facts(spec, false)).flatten() {
                ui.track_thumbnail(&facts.outline, thumbnail, response.accent());
            }
            ui.text(inside, &label, BUTTON.colour(response.ink()));
            self.shown = response.focused.then_some(index).or(self.shown);
            picked = response.pressed.then(|| choice.clone()).or(picked.take());
            if is_random {
                self.seed = step_seed(self.seed, ui.sideways(response));
            }
        });
        let (choice, track) = &tracks[self.shown.unwrap_or(0).min(tracks.len() - 1)];
        let choices = profile.choices();
        let key = profile.record_key(track, choices.reverse, &car, choices.rules.physics);
        draw_card(ui, room, track, &key, profile, library, units);

        let help = (!matches!(choice, TrackChoice::Named(_))).then(|| text!("tracks-random-help"));
        let is_left = ui.footer(help.as_deref().unwrap_or(""));
        if let Some(track) = picked {
            profile.change_choices(|choices| choices.track = track);
            return Go::Back;
        }
        Go::Stay.or_back(is_left)
    }
}

/// With the record under `key`.
pub(super) fn draw_card(
    ui: &mut Ui,
    rect: Rect,
    track: &TrackSpec,
    key: &RecordKey,
    profile: &Profile,
    library: &Library,
    units: Units,
) {
    let mut room = titled_card(ui, rect, &track.name, &format::theme(track.theme), &track.description);
    let record_s = profile.records().best(key).map(|record| record.time_s);
    let Some(facts) = library.facts(track, key.reverse) else { return };
    let record = (text!("track-record"), format::optional_time(record_s));
    draw_track_figures(ui, room.cut_bottom(50.0), &facts, units, record);
    ui.track_map(&facts.outline, room.inset(0.0, 8.0), (room.h / 60.0).clamp(3.5, 6.0));
}
