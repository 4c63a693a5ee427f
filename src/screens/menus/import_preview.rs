//! Shows what an import has made over the file's own lines, and lets the player change its course, direction and start.

use macroquad::math::Rect;

use super::cards::{LIST_WIDTH, titled_card};
use super::lengths::{distance, draw_track_figures};
use super::source_map::SourceMap;
use crate::content::CandidateKind;
use crate::game::{ImportPreview, Library, MadeTrack, Profile, TrackChoice};
use crate::language::{Text, text};
use crate::platform::JobPool;
use crate::screens::route::Go;
use crate::store::Units;
use crate::ui::style::{self, BODY, CAPTION, GAP, ROW, SMALL};
use crate::ui::{Layout, Scroll, Tone, Ui};

/// About this many presses move the start from one end of its range to the other.
const START_STEPS: f64 = 100.0;
/// The most of the card that notes may take from the map.
const MAX_NOTES_HEIGHT: f32 = 130.0;
const ROAD_WIDTH: f32 = 3.5;

pub struct ImportScreen {
    preview: ImportPreview,
    map: SourceMap,
    scroll: Scroll,
    /// The track is to be kept as soon as it is made. It holds whether to leave then.
    keeping: Option<bool>,
}

impl ImportScreen {
    pub fn new(preview: ImportPreview) -> Self {
        Self { preview, map: SourceMap::default(), scroll: Scroll::default(), keeping: None }
    }

    pub fn frame(
        &mut self,
        ui: &mut Ui,
        library: &mut Library,
        profile: &mut Profile,
        pool: &JobPool,
        units: Units,
    ) -> Go {
        self.preview.update(pool);
        let file = self.preview.importer().path().file_name().unwrap_or_default().display().to_string();
        let mut room = ui.page(&text!("preview-title"), &file);
        let mut list = room.cut_left(LIST_WIDTH);
        room.cut_left(GAP);
        self.controls(ui, &mut list);
        list.cut_top(GAP);
        self.candidates(ui, list, units);
        self.card(ui, room, units);
        let is_left = ui.footer(&ui.focused_help().unwrap_or_default());
        Go::Stay.or_back(self.keep(ui, library, profile) || is_left)
    }

    fn controls(&mut self, ui: &mut Ui, list: &mut Rect) {
        if ui.primary_button(list.cut_top(56.0), &text!("preview-keep")) {
            self.keeping = Some(true);
        }
        if self.preview.importer().candidates().len() > 1
            && ui.button(list.cut_top(ROW), &text!("preview-keep-and-stay"))
        {
            self.keeping = Some(false);
        }
        let direction = if self.preview.is_reversed() { text!("preview-reversed") } else { text!("preview-as-found") };
        if ui.stepper(list.cut_top(ROW), &text!("preview-direction"), &direction) != 0 {
            self.preview.turn_round();
        }
        let [least_m, most_m] = self.preview.start_range_m();
        let step_m = (((most_m - least_m) / START_STEPS / 10.0).round().max(1.0) * 10.0) as f32;
        let range_m = [least_m as f32, (most_m as f32).max(step_m)];
        let mut start_m = self.preview.start_m() as f32;
        let shown = text!("in-metres", amount = format!("{start_m:.0}"));
        if ui.slider(list.cut_top(ROW), &text!("preview-start"), &mut start_m, range_m, step_m, &shown) {
            self.preview.move_start_to(f64::from(start_m).round());
        }
    }

    fn candidates(&mut self, ui: &mut Ui, list: Rect, units: Units) {
        let candidates = self.preview.importer().candidates();
        let mut picked = self.preview.picked();
        let shown = picked;
        ui.list(list, &mut self.scroll, candidates.len(), ROW, |ui, index, rect| {
            let label = Text::verbatim(format!("candidate:{}", index + 1), &candidates[index].name);
            let (response, mut inside) = ui.row(rect, &label);
            let detail = text!(
                "preview-candidate",
                kind = kind_name(candidates[index].kind()),
                length = distance(units, self.preview.length_m(index), 2)
            );
            ui.text(inside.cut_right(150.0), &detail, CAPTION.colour(response.accent()).right());
            let mark = inside.cut_left(18.0);
            if index == shown {
                ui.disc(mark.center().with_x(mark.x + 5.0), 5.0, style::ORANGE);
            }
            ui.text(inside, &label, BODY.colour(response.ink()));
            picked = if response.pressed { index } else { picked };
        });
        self.preview.pick(picked);
    }

    fn card(&mut self, ui: &mut Ui, rect: Rect, units: Units) {
        let candidate = &self.preview.importer().candidates()[self.preview.picked()];
        let mut room = titled_card(ui, rect, &candidate.name, &kind_name(candidate.kind()), "");
        let figures = room.cut_bottom(50.0);
        let (words, colour) = match self.preview.shown() {
            None => (text!("preview-making").into(), style::MIST),
            Some(Err(cause)) => (text!("preview-refused", cause = cause).into(), style::RED),
            Some(Ok(made)) => (listed(&made.imported.notes), style::AMBER),
        };
        let words_height = ui.paragraph_height(room.w, &words, SMALL).min(MAX_NOTES_HEIGHT);
        ui.paragraph(room.cut_bottom(words_height + 8.0), &words, SMALL.colour(colour));

        let area = room.inset(0.0, 8.0);
        let map = self.map.draw(ui, area, self.preview.importer(), self.preview.picked());
        if let Some(Ok(made)) = self.preview.shown() {
            let pit_lane: Vec<_> = made.pit_lane.iter().map(|position| map.place(*position)).collect();
            ui.track_on_map(&made.facts.outline, map, ROAD_WIDTH);
            ui.line(&pit_lane, ROAD_WIDTH, style::GREEN);
            draw_figures(ui, figures, made, units);
        }
        if let Some(click) = ui.click_in(area) {
            self.preview.move_start_near(map.position(click));
        }
    }

    /// Says whether the player is done.
    fn keep(&mut self, ui: &mut Ui, library: &mut Library, profile: &mut Profile) -> bool {
        let (Some(leaves), Some(answer)) = (self.keeping, self.preview.current()) else { return false };
        self.keeping = None;
        let kept = answer.as_ref().map_err(|cause| text!("preview-refused", cause = cause)).and_then(|made| {
            library.keep_import(self.preview.importer().path(), made.imported.clone()).map_err(Text::from)
        });
        match kept {
            Ok(id) => {
                let name = &self.preview.importer().candidates()[self.preview.picked()].name;
                ui.toast(Tone::Good, text!("imported", kind = text!("kind-track"), name = name));
                profile.change_choices(|choices| choices.track = TrackChoice::Named(id));
                leaves
            }
            Err(problem) => {
                ui.warn(problem);
                false
            }
        }
    }
}

fn draw_figures(ui: &mut Ui, rect: Rect, made: &MadeTrack, units: Units) {
    let facts = &made.facts;
    let pit_lane = if facts.has_pit_lane { text!("preview-pits-green") } else { text!("preview-pits-none") };
    draw_track_figures(ui, rect, facts, units, (text!("preview-pits"), pit_lane.into()));
}

fn listed(notes: &[Text]) -> String {
    notes.iter().map(|note| text!("preview-note", note = note).to_string()).collect::<Vec<_>>().join("\n")
}

fn kind_name(kind: CandidateKind) -> Text {
    if kind == CandidateKind::Stage { text!("preview-stage") } else { text!("preview-circuit") }
}
