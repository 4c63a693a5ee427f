//! The rows of each tab of the side panel.

use macroquad::math::Rect;

use super::Command;
use super::form::{Form, Quantity};
use super::model::{Document, Road, Sheet, Tracing, edits};
use crate::game::RANDOM_SEEDS;
use crate::sim::track::pit_lane::MIN_LANE_LENGTH_M;
use crate::sim::track::validate::{BANK_DEG, HEIGHT_M, MAX_LENGTH_M, MIN_LENGTH_M, MIN_RADIUS_M, RUNOFF_M, WIDTH_M};
use crate::sim::track::{PitLaneSpec, PointSpec, Side, Surface, Theme};
use crate::ui::style::{self, BODY, CAPTION};
use crate::ui::{Layout, Ui};

const ROW_HEIGHT: f32 = 39.0;

const fn metres(label: &'static str, range: std::ops::RangeInclusive<f64>, step: f64) -> Quantity {
    Quantity { label, range, step, unit: " m" }
}

const WIDTH: Quantity = metres("Width", WIDTH_M, 0.5);
const RUNOFF: Quantity = metres("Run-off", RUNOFF_M, 1.0);
const LEFT_RUNOFF: Quantity = metres("Left run-off", RUNOFF_M, 1.0);
const RIGHT_RUNOFF: Quantity = metres("Right run-off", RUNOFF_M, 1.0);
const RADIUS: Quantity = metres("Radius", MIN_RADIUS_M..=edits::MAX_RADIUS_M, 2.0);
const HEIGHT: Quantity = metres("Height", HEIGHT_M, 0.5);
const LENGTH: Quantity = metres("Lap length", MIN_LENGTH_M..=MAX_LENGTH_M, 50.0);
const START: Quantity = metres("Start line", -MAX_LENGTH_M..=MAX_LENGTH_M, 5.0);
const PIT_ENDS: [Quantity; 2] = [metres("Pit entry", START.range, 5.0), metres("Pit exit", START.range, 5.0)];
const PICTURE_WIDTH: Quantity = metres("Picture width", Tracing::WIDTH_M, 10.0);
const BANKING: Quantity = Quantity { label: "Banking", range: BANK_DEG, step: 0.5, unit: "°" };
const SCENERY: Quantity = Quantity { label: "Scenery", range: 0.0..=300.0, step: 10.0, unit: "%" };
const OPACITY: Quantity = Quantity { label: "Opacity", range: 0.0..=100.0, step: 5.0, unit: "%" };
const SEED: Quantity = Quantity { label: "Random seed", range: 0.0..=(RANDOM_SEEDS - 1) as f64, step: 1.0, unit: "" };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tab {
    Track,
    Road,
    Point,
    Picture,
}

impl Tab {
    pub const ALL: [Self; 4] = [Self::Track, Self::Road, Self::Point, Self::Picture];
    pub const NAMES: [&str; 4] = ["Track", "Road", "Point", "Picture"];
}

/// One frame of the panel.
pub(super) struct Panel<'a> {
    pub ui: &'a mut Ui,
    pub form: &'a mut Form,
    pub document: &'a mut Document,
    pub road: &'a Road,
    pub commands: &'a mut Vec<Command>,
    pub room: Rect,
}

impl Panel<'_> {
    pub fn track_rows(&mut self, seed: u64) {
        let row = self.row();
        if let Some(name) =
            self.form.text(self.ui, row, "Name", &self.document.track().name).filter(|name| !name.is_empty())
        {
            self.set(|sheet| sheet.track.name = name);
        }
        let row = self.row();
        if let Some(text) = self.form.text(self.ui, row, "Description", &self.document.track().description) {
            self.set(|sheet| sheet.track.description = text);
        }
        let (row, mut theme) = (self.row(), self.document.track().theme);
        if self.ui.choice(row, "Theme", &mut theme, &Theme::ALL, |theme| format!("{theme:?}")) {
            self.set(|sheet| sheet.track.theme = theme);
        }
        self.number(&SCENERY, self.document.track().scenery * 100.0, |sheet, percent| {
            sheet.track.scenery = percent / 100.0
        });
        if let Some(length_m) = self.road.length_m() {
            self.number(&LENGTH, length_m.round(), edits::set_length);
            let row = self.row();
            if self.ui.button(row, "Reverse the direction") {
                self.set(|sheet| edits::reverse(&mut sheet.track));
            }
        }
        self.heading("Start another track");
        let row = self.row();
        let seed = self.form.number(self.ui, row, &SEED, seed as f64);
        self.commands.extend(seed.map(|seed| Command::Seed(seed as u64)));
        let [new, random] = self.row().columns(0.0);
        self.button(new, "New", Command::New);
        self.button(random, "Random", Command::Random);
    }

    pub fn road_rows(&mut self) {
        let track = self.document.track();
        let (width_m, mut surface, runoff_m, start_m) = (track.width_m, track.surface, track.runoff_m, track.start_m);
        let (verge, usual_verge) = (track.runoff_surface, track.theme.runoff_surface());
        self.number(&WIDTH, width_m, |sheet, width_m| sheet.track.width_m = width_m);
        let row = self.row();
        if self.ui.choice(row, "Surface", &mut surface, &Surface::ALL, |surface| format!("{surface:?}")) {
            self.set(|sheet| sheet.track.surface = surface);
        }
        self.number(&RUNOFF, runoff_m, |sheet, runoff_m| sheet.track.runoff_m = runoff_m);
        if let Some(verge) = self.surface("Verges", verge, usual_verge) {
            self.set(|sheet| sheet.track.runoff_surface = verge);
        }
        self.heading("Start and pits");
        let start_m = self.road.length_m().map_or(start_m, |length_m| edits::around_start_m(start_m, length_m));
        self.number(&START, start_m, |sheet, start_m| edits::set_start(&mut sheet.track, start_m));
        self.pit_rows();
    }

    pub fn point_rows(&mut self, chosen: &[usize]) {
        let track = self.document.track();
        let Some(&index) = chosen.last() else {
            return self.advise("Click a point to set its width, height, banking and surface.\n\nShift-click another to take in the stretch between them.");
        };
        let (point, width_m, runoff_m, surface) = (track.points[index], track.width_m, track.runoff_m, track.surface);
        let verge = track.runoff_surface.unwrap_or(track.theme.runoff_surface());
        self.corner_rows(chosen, point);

        let half_m = point.width_m.unwrap_or(width_m) / 2.0;
        let given_m = point.left_m.or(point.right_m).or(point.width_m);
        let given_m = given_m.map(|_| point.left_m.unwrap_or(half_m) + point.right_m.unwrap_or(half_m));
        self.point_number(chosen, &WIDTH, [given_m, Some(width_m)], |point, width_m| {
            (point.width_m, point.left_m, point.right_m) = (width_m, None, None);
        });
        let section = self.road.sections().iter().find(|section| section.point == index);
        let road_height_m = section.map(|section| (section.height_m * 10.0).round() / 10.0);
        self.point_number(chosen, &HEIGHT, [point.height_m, road_height_m], |point, value| point.height_m = value);
        self.point_number(chosen, &BANKING, [point.bank_deg, None], |point, value| point.bank_deg = value);
        if let Some(surface) = self.surface("Surface", point.surface, surface) {
            self.set_points(chosen, |point| point.surface = surface);
        }
        let [left, right] = [point.runoff_left_m, point.runoff_right_m].map(|given| [given, Some(runoff_m)]);
        self.point_number(chosen, &LEFT_RUNOFF, left, |point, value| point.runoff_left_m = value);
        self.point_number(chosen, &RIGHT_RUNOFF, right, |point, value| point.runoff_right_m = value);
        if let Some(verge) = self.surface("Verges", point.runoff_surface, verge) {
            self.set_points(chosen, |point| point.runoff_surface = verge);
        }
        let [reset, delete] = self.row().columns(0.0);
        if self.ui.button(reset, "Reset") {
            self.set_points(chosen, |point| {
                *point = PointSpec { radius_m: point.radius_m, ..PointSpec::at(point.x_m, point.y_m) }
            });
        }
        self.button(delete, "Delete", Command::Delete);
    }

    pub fn picture_rows(&mut self) {
        let row = self.row();
        self.button(row, "Choose a picture", Command::ChoosePicture);
        let Some(tracing) = self.document.sheet().tracing.clone() else {
            return self.advise("Or drop a PNG or JPEG on this window, such as a map or a sketch, and draw over it.");
        };
        self.heading(&tracing.file.file_name().unwrap_or_default().display().to_string());
        self.number(&PICTURE_WIDTH, tracing.width_m.round(), |sheet, width_m| {
            sheet.tracing = Some(Tracing { width_m, ..tracing.clone() });
        });
        self.number(&OPACITY, tracing.opacity * 100.0, |sheet, percent| {
            sheet.tracing = Some(Tracing { opacity: percent / 100.0, ..tracing });
        });
        let row = self.row();
        if self.ui.button(row, "Remove the picture") {
            self.set(|sheet| sheet.tracing = None);
        }
        self.advise("Drag the picture to move it, or a corner to scale it.\n\nOr trace it at any size, and then type the true lap length on the Track tab.");
    }

    fn corner_rows(&mut self, chosen: &[usize], point: PointSpec) {
        match chosen {
            [index] => self.heading(&format!("Point {index}")),
            _ => self.heading(&format!("{} points", chosen.len())),
        }
        let (row, mut is_corner) = (self.row(), point.radius_m.is_some());
        if self.ui.toggle(row, "Corner", &mut is_corner) {
            self.commands.push(Command::Corner);
        }
        if let Some(radius_m) = point.radius_m {
            self.number(&RADIUS, radius_m, |sheet, radius_m| edits::set_radius(&mut sheet.track, chosen, radius_m));
        }
    }

    fn pit_rows(&mut self) {
        let asked = self.document.track().pit_lane;
        let built_m = self.road.pit_lane().zip(self.road.length_m());
        let built_m =
            built_m.map(|((_, ends_m), length_m)| ends_m.map(|end_m| edits::around_start_m(end_m, length_m).round()));
        let ends_m = match asked {
            PitLaneSpec::At { entry_m, exit_m, .. } => [entry_m, exit_m],
            _ => built_m.unwrap_or([-MIN_LANE_LENGTH_M, MIN_LANE_LENGTH_M].map(|end_m| (end_m * 0.7).round())),
        };
        let lane = |side, [entry_m, exit_m]: [f64; 2]| PitLaneSpec::At { side, entry_m, exit_m };
        let options = [PitLaneSpec::Auto, lane(Side::Left, ends_m), lane(Side::Right, ends_m), PitLaneSpec::Off];
        let name = |lane: &PitLaneSpec| match lane {
            PitLaneSpec::Auto => "Automatic",
            PitLaneSpec::At { side: Side::Left, .. } => "On the left",
            PitLaneSpec::At { side: Side::Right, .. } => "On the right",
            PitLaneSpec::Off => "None",
        };
        let (row, mut chosen) = (self.row(), asked);
        if self.ui.choice(row, "Pit lane", &mut chosen, &options, name) {
            return self.set(|sheet| sheet.track.pit_lane = chosen);
        }
        let PitLaneSpec::At { side, .. } = asked else { return };
        for (end, quantity) in PIT_ENDS.iter().enumerate() {
            self.number(quantity, ends_m[end], |sheet, end_m| {
                sheet.track.pit_lane =
                    lane(side, std::array::from_fn(|other| if other == end { end_m } else { ends_m[other] }));
            });
        }
    }

    fn number(&mut self, quantity: &Quantity, value: f64, edit: impl FnOnce(&mut Sheet, f64)) {
        let row = self.row();
        if let Some(value) = self.form.number(self.ui, row, quantity, value) {
            self.set(|sheet| edit(sheet, value));
        }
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
    fn surface(&mut self, label: &str, mut given: Option<Surface>, usual: Surface) -> Option<Option<Surface>> {
        let options: Vec<_> = [None].into_iter().chain(Surface::ALL.map(Some)).collect();
        let name = |given: &Option<Surface>| given.map_or(format!("({usual:?})"), |surface| format!("{surface:?}"));
        let row = self.row();
        self.ui.choice(row, label, &mut given, &options, name).then_some(given)
    }

    fn set_points(&mut self, chosen: &[usize], edit: impl Fn(&mut PointSpec)) {
        self.set(|sheet| chosen.iter().for_each(|index| edit(&mut sheet.track.points[*index])));
    }

    fn set(&mut self, edit: impl FnOnce(&mut Sheet)) {
        if self.form.is_scrubbing() { self.document.preview(edit) } else { self.document.change(edit) }
    }

    fn button(&mut self, rect: Rect, label: &str, command: Command) {
        self.commands.extend(self.ui.button(rect, label).then_some(command));
    }

    fn heading(&mut self, text: &str) {
        let mut rect = self.room.cut_top(30.0).inset(16.0, 0.0);
        self.ui.text(rect.cut_bottom(24.0), text, CAPTION.colour(style::AMBER));
    }

    fn advise(&mut self, text: &str) {
        self.ui.paragraph(self.room.inset(16.0, 14.0), text, BODY.size(16.0).colour(style::MIST));
    }

    fn row(&mut self) -> Rect {
        self.room.cut_top(ROW_HEIGHT)
    }
}

/// A line about the row with this label.
pub(super) fn help(label: &str) -> Option<&'static str> {
    Some(match label {
        "Scenery" => "How thickly trees, rocks and houses stand.",
        "Lap length" => "Scales the whole layout, and the picture with it.",
        "Random seed" => "Each number always makes the same circuit. Unsaved work stays under Open.",
        "Width" | "Run-off" | "Left run-off" | "Right run-off" | "Radius" | "Picture width" => {
            "Drag the number sideways, roll the wheel over it, or click it and type."
        }
        "Height" => "The road runs smoothly between the points that have a height.",
        "Banking" => "Positive raises the right edge, which suits a left turn.",
        "Surface" | "Verges" => "A point's surface holds up to the next point. One in brackets is inherited.",
        "Corner" => "A corner is an arc between two straights. The road passes through any other point.",
        "Start line" => "Past the first point. You can also drag its flag on the map.",
        "Pit lane" | "Pit entry" | "Pit exit" => {
            "Measured from the start line. You can also drag In and Out on the map."
        }
        "Reset" => "Gives the point the road's own width, height, banking and surfaces.",
        "Test drive" => "Drive it alone. Esc brings you back.",
        "Race" => "Race robots here, with the car, laps and difficulty of your last quick race.",
        "Save" => "Adds the track to the game. Until then, every edit is kept as a draft.",
        _ => return None,
    })
}
