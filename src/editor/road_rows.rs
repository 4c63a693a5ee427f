//! The rows of the side panel's tabs for the track, its road, its points, and the picture that it is traced from.

use super::command::Command;
use super::model::{Tracing, edits, heights};
use super::names::surface_name;
use super::panel::Panel;
use super::quantity::{Quantity, degrees, metres, percent, plain};
use crate::content::landmarks;
use crate::game::RANDOM_SEEDS;
use crate::language::{Text, text};
use crate::sim::track::pit_lane::MIN_LANE_LENGTH_M;
use crate::sim::track::validate::{
    BANK_DEG, HEIGHT_M, MAX_LENGTH_M, MAX_STAGE_M, MIN_LENGTH_M, MIN_RADIUS_M, RUNOFF_M, STAGE_WIDTH_M, WIDTH_M,
};
use crate::sim::track::{PitLaneSpec, PointSpec, Side, Surface, Theme, TrackSpec};
use crate::ui::{Layout, format};

/// Where no pit lane was built, a new one reaches this share of the least length to either side of the start line.
const FIRST_PIT_END_SHARE: f64 = 0.7;

const WIDTH: Quantity = metres(|| text!("editor-width"), WIDTH_M, 0.5);
const STAGE_WIDTH: Quantity = Quantity { range: STAGE_WIDTH_M, ..WIDTH };
const STAGE_LENGTH: Quantity = metres(|| text!("editor-stage-length"), MIN_LENGTH_M..=MAX_STAGE_M, 50.0);
const STAGE_START: Quantity = Quantity { range: 0.0..=MAX_STAGE_M, ..START };
const RUNOFF: Quantity = metres(|| text!("editor-runoff"), RUNOFF_M, 1.0);
const LEFT_RUNOFF: Quantity = metres(|| text!("editor-left-runoff"), RUNOFF_M, 1.0);
const RIGHT_RUNOFF: Quantity = metres(|| text!("editor-right-runoff"), RUNOFF_M, 1.0);
const RADIUS: Quantity = metres(|| text!("editor-radius"), MIN_RADIUS_M..=edits::MAX_RADIUS_M, 2.0);
const HEIGHT: Quantity = metres(|| text!("editor-height"), HEIGHT_M, 0.5);
const LENGTH: Quantity = metres(|| text!("editor-lap-length"), MIN_LENGTH_M..=MAX_LENGTH_M, 50.0);
const START: Quantity = metres(|| text!("editor-start-line"), -MAX_LENGTH_M..=MAX_LENGTH_M, 5.0);
const PIT_ENTRY: Quantity = metres(|| text!("editor-pit-entry"), START.range, 5.0);
const PIT_EXIT: Quantity = metres(|| text!("editor-pit-exit"), START.range, 5.0);
const PICTURE_WIDTH: Quantity = metres(|| text!("editor-picture-width"), Tracing::WIDTH_M, 10.0);
const SCENERY: Quantity = percent(|| text!("editor-scenery"), 0.0..=300.0, 10.0);
const OPACITY: Quantity = percent(|| text!("editor-opacity"), 0.0..=100.0, 5.0);
const BANKING: Quantity = degrees(|| text!("editor-banking"), BANK_DEG, 0.5);
const SEED: Quantity = plain(|| text!("editor-seed"), 0.0..=(RANDOM_SEEDS - 1) as f64, 1.0);

impl Panel<'_> {
    pub fn track_rows(&mut self, seed: u64) {
        let row = self.row();
        if let Some(name) = self
            .form
            .text(self.ui, row, &text!("editor-name"), &self.document.track().name)
            .filter(|name| !name.is_empty())
        {
            self.set(|sheet| sheet.track.name = name);
        }
        let row = self.row();
        if let Some(text) =
            self.form.text(self.ui, row, &text!("editor-description"), &self.document.track().description)
        {
            self.set(|sheet| sheet.track.description = text);
        }
        let row = self.row();
        let mut is_open = self.document.track().open;
        let kind = |is_open: &bool| if *is_open { text!("editor-kind-stage") } else { text!("editor-kind-circuit") };
        if self.ui.choice(row, &text!("editor-kind"), &mut is_open, &[false, true], kind) {
            self.set(|sheet| edits::set_open(&mut sheet.track, is_open));
        }
        let row = self.row();
        let mut theme = self.document.track().theme;
        if self.ui.choice(row, &text!("editor-theme"), &mut theme, &Theme::ALL, |theme| format::theme(*theme)) {
            self.set(|sheet| sheet.track.theme = theme);
        }
        self.number(&SCENERY, self.document.track().scenery * 100.0, |sheet, percent| {
            sheet.track.scenery = percent / 100.0
        });
        if let Some(length_m) = self.road.length_m() {
            self.number(if is_open { &STAGE_LENGTH } else { &LENGTH }, length_m.round(), edits::set_length);
            let row = self.row();
            if self.ui.button(row, &text!("editor-reverse")) {
                self.set(|sheet| landmarks::reverse(&mut sheet.track));
            }
        }
        self.heading(&text!("editor-another-track"));
        let row = self.row();
        let seed = self.form.number(self.ui, row, &SEED, seed as f64);
        self.commands.extend(seed.map(|seed| Command::Seed(seed as u64)));
        let [new, random] = self.row().columns(0.0);
        self.button(new, &text!("editor-new"), Command::New);
        self.button(random, &text!("editor-random"), Command::Random);
    }

    pub fn road_rows(&mut self) {
        let TrackSpec { width_m, mut surface, runoff_m, runoff_surface, start_m, theme, .. } = *self.document.track();
        self.number(self.width(), width_m, |sheet, width_m| sheet.track.width_m = width_m);
        let row = self.row();
        if self.ui.choice(row, &text!("editor-surface"), &mut surface, &Surface::ALL, surface_name) {
            self.set(|sheet| sheet.track.surface = surface);
        }
        self.number(&RUNOFF, runoff_m, |sheet, runoff_m| sheet.track.runoff_m = runoff_m);
        if let Some(verge) = self.surface(&text!("editor-verges"), runoff_surface, theme.runoff_surface()) {
            self.set(|sheet| sheet.track.runoff_surface = verge);
        }
        let row = self.row();
        let mut has_barriers = self.document.track().has_barriers();
        if self.ui.toggle(row, &text!("editor-barriers"), &mut has_barriers) {
            self.set(|sheet| sheet.track.barriers = Some(has_barriers));
        }
        if self.document.track().open {
            return self
                .number(&STAGE_START, start_m, |sheet, start_m| landmarks::set_start(&mut sheet.track, start_m));
        }
        self.heading(&text!("editor-start-and-pits"));
        let start_m = self.road.length_m().map_or(start_m, |length_m| landmarks::around_start_m(start_m, length_m));
        self.number(&START, start_m, |sheet, start_m| landmarks::set_start(&mut sheet.track, start_m));
        self.pit_rows();
    }

    pub fn point_rows(&mut self, chosen: &[usize]) {
        let track = self.document.track();
        let Some(&index) = chosen.last() else {
            return self.advise(&text!("editor-advice-no-point"));
        };
        let point = track.points[index];
        let TrackSpec { width_m, runoff_m, surface, .. } = *track;
        let verge = track.runoff_surface.unwrap_or(track.theme.runoff_surface());
        self.corner_rows(chosen, point);

        let half_m = point.width_m.unwrap_or(width_m) / 2.0;
        let given_m = point.left_m.or(point.right_m).or(point.width_m);
        let given_m = given_m.map(|_| point.left_m.unwrap_or(half_m) + point.right_m.unwrap_or(half_m));
        self.point_number(chosen, self.width(), [given_m, Some(width_m)], |point, width_m| {
            *point = PointSpec { width_m, left_m: None, right_m: None, ..*point };
        });
        let section = self.road.sections().iter().find(|section| section.point == index);
        let road_height_m = section.map(|section| landmarks::to_decimetre(section.height_m));
        let row = self.row();
        if let Some(height_m) = self.form.optional(self.ui, row, &HEIGHT, point.height_m, road_height_m.unwrap_or(0.0))
        {
            self.set(|sheet| heights::set(&mut sheet.track, chosen, height_m));
        }
        self.point_number(chosen, &BANKING, [point.bank_deg, None], |point, value| point.bank_deg = value);
        if let Some(surface) = self.surface(&text!("editor-surface"), point.surface, surface) {
            self.set_points(chosen, |point| point.surface = surface);
        }
        let [left, right] = [point.runoff_left_m, point.runoff_right_m].map(|given| [given, Some(runoff_m)]);
        self.point_number(chosen, &LEFT_RUNOFF, left, |point, value| point.runoff_left_m = value);
        self.point_number(chosen, &RIGHT_RUNOFF, right, |point, value| point.runoff_right_m = value);
        if let Some(verge) = self.surface(&text!("editor-verges"), point.runoff_surface, verge) {
            self.set_points(chosen, |point| point.runoff_surface = verge);
        }
        let [reset, delete] = self.row().columns(0.0);
        if self.ui.button(reset, &text!("editor-reset")) {
            self.set_points(chosen, |point| {
                *point = PointSpec { radius_m: point.radius_m, ..PointSpec::at(point.x_m, point.y_m) }
            });
        }
        self.button(delete, &text!("editor-delete"), Command::Delete);
    }

    pub fn picture_rows(&mut self) {
        let row = self.row();
        self.button(row, &text!("editor-choose-picture"), Command::ChoosePicture);
        let Some(tracing) = self.document.sheet().tracing.clone() else {
            return self.advise(&text!("editor-advice-no-picture"));
        };
        self.heading(&tracing.file.file_name().unwrap_or_default().display().to_string());
        self.number(&PICTURE_WIDTH, tracing.width_m.round(), |sheet, width_m| {
            sheet.tracing = Some(Tracing { width_m, ..tracing.clone() });
        });
        self.number(&OPACITY, tracing.opacity * 100.0, |sheet, percent| {
            sheet.tracing = Some(Tracing { opacity: percent / 100.0, ..tracing });
        });
        let row = self.row();
        if self.ui.button(row, &text!("editor-remove-picture")) {
            self.set(|sheet| sheet.tracing = None);
        }
        self.advise(&text!("editor-advice-picture"));
    }

    fn width(&self) -> &'static Quantity {
        if self.document.track().open { &STAGE_WIDTH } else { &WIDTH }
    }

    fn corner_rows(&mut self, chosen: &[usize], point: PointSpec) {
        match chosen {
            [index] => self.heading(&text!("editor-point", point = *index)),
            _ => self.heading(&text!("editor-points", count = chosen.len())),
        }
        let row = self.row();
        let mut is_corner = point.radius_m.is_some();
        if self.ui.toggle(row, &text!("editor-corner"), &mut is_corner) {
            self.commands.push(Command::Corner);
        }
        if let Some(radius_m) = point.radius_m {
            self.number(&RADIUS, radius_m, |sheet, radius_m| edits::set_radius(&mut sheet.track, chosen, radius_m));
        }
    }

    fn pit_rows(&mut self) {
        let asked = self.document.track().pit_lane;
        let built_m = self.road.pit_lane().zip(self.road.length_m());
        let built_m = built_m
            .map(|((_, ends_m), length_m)| ends_m.map(|end_m| landmarks::around_start_m(end_m, length_m).round()));
        let ends_m = match asked {
            PitLaneSpec::At { entry_m, exit_m, .. } => [entry_m, exit_m],
            _ => built_m
                .unwrap_or([-MIN_LANE_LENGTH_M, MIN_LANE_LENGTH_M].map(|end_m| (end_m * FIRST_PIT_END_SHARE).round())),
        };
        let lane = |side, [entry_m, exit_m]: [f64; 2]| PitLaneSpec::At { side, entry_m, exit_m };
        let options = [PitLaneSpec::Auto, lane(Side::Left, ends_m), lane(Side::Right, ends_m), PitLaneSpec::Off];
        let name = |lane: &PitLaneSpec| match lane {
            PitLaneSpec::Auto => text!("editor-pit-lane-auto"),
            PitLaneSpec::At { side: Side::Left, .. } => text!("editor-pit-lane-left"),
            PitLaneSpec::At { side: Side::Right, .. } => text!("editor-pit-lane-right"),
            PitLaneSpec::Off => text!("editor-pit-lane-off"),
        };
        let row = self.row();
        let mut chosen = asked;
        if self.ui.choice(row, &text!("editor-pit-lane"), &mut chosen, &options, name) {
            return self.set(|sheet| sheet.track.pit_lane = chosen);
        }
        let PitLaneSpec::At { side, .. } = asked else { return };
        let [entry_m, exit_m] = ends_m;
        self.number(&PIT_ENTRY, entry_m, |sheet, entry_m| sheet.track.pit_lane = lane(side, [entry_m, exit_m]));
        self.number(&PIT_EXIT, exit_m, |sheet, exit_m| sheet.track.pit_lane = lane(side, [entry_m, exit_m]));
    }

    fn point_number(
        &mut self,
        chosen: &[usize],
        quantity: &Quantity,
        [given, usual]: [Option<f64>; 2],
        edit: fn(&mut PointSpec, Option<f64>),
    ) {
        let row = self.row();
        if let Some(value) = self.form.optional(self.ui, row, quantity, given, usual.unwrap_or(0.0)) {
            self.set_points(chosen, |point| edit(point, value));
        }
    }

    /// A surface that may be left to the track or the theme. Returns the new choice.
    fn surface(&mut self, label: &Text, mut given: Option<Surface>, usual: Surface) -> Option<Option<Surface>> {
        let options: Vec<_> = [None].into_iter().chain(Surface::ALL.map(Some)).collect();
        let name = |given: &Option<Surface>| match given {
            Some(surface) => surface_name(surface),
            None => text!("editor-inherited", value = surface_name(&usual)),
        };
        let row = self.row();
        self.ui.choice(row, label, &mut given, &options, name).then_some(given)
    }

    fn set_points(&mut self, chosen: &[usize], edit: impl Fn(&mut PointSpec)) {
        self.set(|sheet| chosen.iter().for_each(|index| edit(&mut sheet.track.points[*index])));
    }
}
