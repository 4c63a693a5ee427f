//! A time trial's leaderboard, where the player picks a ghost to race, and shares laps.

use std::path::PathBuf;

use macroquad::math::Rect;

use super::cards::{CARD_PADDING, LIST_WIDTH};
use crate::game::{GhostChoice, Library, MedalTimes, Profile, RecordKey};
use crate::language::{Text, text};
use crate::platform::Receipt;
use crate::screens::route::{FilePurpose, Go, Route, Trial};
use crate::ui::style::{self, BODY, BUTTON, FIGURE, GAP, HEADING, ROW, STRONG};
use crate::ui::{Layout, Scroll, Tone, Ui, format};

pub struct GhostScreen {
    trial: Trial,
    scroll: Scroll,
    exporting: Option<(PathBuf, Receipt)>,
}

struct Entry {
    choice: GhostChoice,
    name: String,
    time_s: Option<f64>,
}

/// The row that leads here. Says whether it was pressed.
pub(super) fn link(ui: &mut Ui, rect: Rect, profile: &Profile, key: &RecordKey) -> bool {
    let name = match &profile.choices().ghost {
        GhostChoice::Robot => text!("ghost-robot").into(),
        GhostChoice::Nobody => text!("ghost-nobody").into(),
        GhostChoice::Friend(name) if profile.leaderboard().of(key).iter().any(|lap| lap.driver == *name) => {
            name.clone()
        }
        GhostChoice::Own | GhostChoice::Friend(_) => text!("ghost-own").into(),
    };
    ui.link(rect, &text!("ghosts"), &name).pressed
}

impl GhostScreen {
    pub fn new(trial: Trial) -> Self {
        Self { trial, scroll: Scroll::default(), exporting: None }
    }

    pub fn frame(&mut self, ui: &mut Ui, profile: &mut Profile, library: &Library) -> Go {
        let Trial { track, car, .. } = &self.trial;
        let mut room = ui.page(&text!("ghosts-title"), &format::pair(&track.name, &car.name));
        let mut side = room.cut_right(LIST_WIDTH - 40.0);
        room.cut_right(GAP);
        let entries = self.entries(profile, library);
        let mut picked = None;
        ui.list(room, &mut self.scroll, entries.len(), ROW + 6.0, |ui, rank, rect| {
            let entry = &entries[rank];
            let (response, mut inside) =
                ui.row(rect, &Text::verbatim(format!("ghost:{:?}", entry.choice), &entry.name));
            let place = inside.cut_left(40.0);
            let gap = inside.cut_right(90.0);
            if let Some((time_s, best_s)) = entry.time_s.zip(entries[0].time_s) {
                ui.text(place, &(rank + 1).to_string(), FIGURE.size(20.0).colour(response.accent()));
                ui.text(
                    gap,
                    &if rank > 0 { format::delta(time_s - best_s, 3) } else { String::new() },
                    STRONG.colour(response.accent()).right(),
                );
                ui.text(
                    inside.cut_right(120.0),
                    &format::time(time_s),
                    FIGURE.size(20.0).colour(response.ink()).right(),
                );
            }
            if entry.choice == profile.choices().ghost {
                ui.text(
                    inside.cut_right(80.0),
                    &text!("ghost-chosen"),
                    style::CAPTION.colour(response.accent()).right(),
                );
            }
            ui.text(inside, &entry.name, BUTTON.colour(response.ink()));
            picked = response.pressed.then(|| entry.choice.clone()).or(picked.take());
        });
        let go = self.sharing(ui, &mut side, profile);
        let is_left = ui.footer(&ui.focused_help().unwrap_or_else(|| text!("ghosts-help").into()));
        if let Some(ghost) = picked {
            profile.change_choices(|choices| choices.ghost = ghost);
            return Go::Back;
        }
        go.or_back(is_left)
    }

    /// Quickest first, and then those without a time.
    fn entries(&self, profile: &Profile, library: &Library) -> Vec<Entry> {
        let Trial { key, track, car } = &self.trial;
        let entry = |choice, name: Text, time_s| Entry { choice, name: name.into(), time_s };
        let robot_s = library.medal_times(key, track, car).map(MedalTimes::robot_lap_s);
        let mut entries = vec![
            entry(GhostChoice::Own, text!("ghost-own"), profile.records().best(key).map(|record| record.time_s)),
            entry(GhostChoice::Robot, text!("ghost-robot"), robot_s),
            entry(GhostChoice::Nobody, text!("ghost-nobody"), None),
        ];
        let others = profile.leaderboard().of(key).into_iter().filter(|lap| lap.profile != Some(profile.identity().id));
        entries.extend(others.map(|lap| Entry {
            choice: GhostChoice::Friend(lap.driver.clone()),
            name: lap.driver.clone(),
            time_s: Some(lap.time_s),
        }));
        entries.sort_by(|a, b| a.time_s.unwrap_or(f64::MAX).total_cmp(&b.time_s.unwrap_or(f64::MAX)));
        entries
    }

    fn sharing(&mut self, ui: &mut Ui, side: &mut Rect, profile: &Profile) -> Go {
        if ui.button(side.cut_top(ROW + 6.0), &text!("ghosts-export")) {
            let laps = profile.leaderboard().of(&self.trial.key);
            match laps.into_iter().find(|lap| lap.profile == Some(profile.identity().id)) {
                Some(lap) => self.exporting = Some(profile.export_lap(lap)),
                None => ui.toast(Tone::Warning, text!("ghosts-nothing-to-export")),
            }
        }
        if let Some((path, _)) = self.exporting.take_if(|(_, receipt)| receipt.take() == Some(true)) {
            ui.toast(Tone::Good, text!("ghosts-exported", path = path.display().to_string()));
        }
        let is_importing = ui.button(side.cut_top(ROW + 6.0), &text!("ghosts-import"));
        side.cut_top(GAP);
        let card = side.cut_top(250.0);
        ui.panel(card);
        let mut inside = card.inset(CARD_PADDING, 16.0);
        ui.text(inside.cut_top(40.0), &text!("ghosts-share"), HEADING.size(20.0));
        ui.paragraph(inside, &text!("ghosts-share.message"), BODY.size(16.0).colour(style::MIST));
        if is_importing { Go::Push(Route::Files(FilePurpose::Lap)) } else { Go::Stay }
    }
}
