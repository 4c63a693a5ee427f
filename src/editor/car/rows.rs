//! The rows of each tab of the car editor.

use macroquad::math::Rect;

use super::labels::{label_and_step, style_name};
use crate::base::math::rounded;
use crate::content::last_part;
use crate::editor::form::Form;
use crate::editor::quantity::{Quantity, plain};
use crate::language::text;
use crate::sim::car::{BodyStyle, CarSpec, Drive, MAX_GEARS};
use crate::ui::car_figures::drive_name;
use crate::ui::{Layout, Ui};

const ROW_HEIGHT: f32 = 39.0;
/// A new top gear has this share of the ratio of the one below.
const NEXT_GEAR_SHARE: f64 = 0.86;

const CYLINDERS: Quantity = plain(|| text!("car-editor-cylinders"), 0.0..=16.0, 1.0);
const TORQUE: Quantity = plain(|| text!("car-editor-torque"), 10.0..=10_000.0, 5.0);
const GEARS: Quantity = plain(|| text!("car-editor-gears"), 1.0..=MAX_GEARS as f64, 1.0);
const RATIO: Quantity = plain(|| text!("car-editor-ratio"), 0.3..=20.0, 0.02);

/// One frame of them.
pub(super) struct Rows<'a> {
    pub ui: &'a mut Ui,
    pub form: &'a mut Form,
    pub car: &'a mut CarSpec,
    pub room: Rect,
}

impl Rows<'_> {
    pub fn car(&mut self) {
        let row = self.row();
        if let Some(name) =
            self.form.text(self.ui, row, &text!("editor-name"), &self.car.name).filter(|name| !name.is_empty())
        {
            self.car.name = name;
        }
        let row = self.row();
        if let Some(words) = self.form.text(self.ui, row, &text!("editor-description"), &self.car.description) {
            self.car.description = words;
        }
        let row = self.row();
        self.ui.choice(
            row,
            &text!("car-editor-drive"),
            &mut self.car.drive,
            &[Drive::Rear, Drive::Front, Drive::All],
            |it| drive_name(*it),
        );
        self.numbers(|field| !field.contains('.') && !["roll_deg_per_g", "tank_l"].contains(&field));
    }

    pub fn engine(&mut self) {
        let row = self.row();
        if let Some(cylinders) = self.form.number(self.ui, row, &CYLINDERS, self.car.engine.cylinders.into()) {
            self.car.engine.cylinders = cylinders as u8;
            self.car.battery_kwh.take_if(|_| cylinders > 0.0);
        }
        self.numbers(|field| field.starts_with("engine."));
        if self.car.engine.is_electric() {
            self.optional_numbers("battery_kwh")
        } else {
            self.numbers(|field| field == "tank_l")
        }
        let row = self.row();
        let curve = &mut self.car.engine.torque_rpm_nm;
        let peak_nm = curve.iter().map(|point| point.1).fold(1.0, f64::max);
        if let Some(wanted_nm) = self.form.number(self.ui, row, &TORQUE, peak_nm) {
            curve.iter_mut().for_each(|point| point.1 = rounded(point.1 * wanted_nm / peak_nm, 1));
        }
    }

    /// `gear` is the one whose ratio is shown, from 0.
    pub fn gears(&mut self, gear: &mut usize) {
        self.numbers(|field| field.starts_with("gearbox."));
        let [count_row, gear_row, ratio_row] = [(); 3].map(|()| self.row());
        let ratios = &mut self.car.gearbox.ratios;
        if let Some(count) = self.form.number(self.ui, count_row, &GEARS, ratios.len() as f64) {
            let higher =
                std::iter::successors(ratios.last().copied(), |last| Some(rounded(last * NEXT_GEAR_SHARE, 2))).skip(1);
            *ratios = ratios.iter().copied().chain(higher).take(count as usize).collect();
        }
        *gear = (*gear).min(ratios.len() - 1);
        self.ui.choice(gear_row, &text!("car-editor-gear"), gear, &(0..ratios.len()).collect::<Vec<_>>(), |gear| {
            (gear + 1).to_string()
        });
        ratios[*gear] = self.form.number(self.ui, ratio_row, &RATIO, ratios[*gear]).unwrap_or(ratios[*gear]);
    }

    pub fn grip(&mut self) {
        self.numbers(|field| ["tyres.", "brakes.", "aero."].iter().any(|group| field.starts_with(group)));
    }

    pub fn springs(&mut self, is_rear: &mut bool) {
        self.numbers(|field| field == "roll_deg_per_g");
        let row = self.row();
        let name = |is_rear: &bool| if *is_rear { text!("car-editor-rear") } else { text!("car-editor-front") };
        self.ui.choice(row, &text!("car-editor-axle"), is_rear, &[false, true], name);
        self.optional_numbers(if *is_rear { "suspension.rear." } else { "suspension.front." });
    }

    /// `models` are the names of those on offer.
    pub fn body(&mut self, models: &[String]) {
        let [style, model, wing, rims, liveries] = [(); 5].map(|()| self.row());
        let body = &mut self.car.body;
        self.ui.choice(style, &text!("car-editor-style"), &mut body.style, &BodyStyle::ALL, style_name);
        let models: Vec<Option<String>> = [None].into_iter().chain(models.iter().cloned().map(Some)).collect();
        let name = |model: &Option<String>| match model {
            Some(file) => last_part(file).to_owned(),
            None => String::from(text!("car-editor-by-style")),
        };
        self.ui.choice(model, &text!("car-editor-model"), &mut body.model, &models, name);
        let name = |wing: &Option<bool>| match wing {
            None => text!("car-editor-by-style"),
            Some(true) => text!("car-editor-with"),
            Some(false) => text!("car-editor-without"),
        };
        self.ui.choice(wing, &text!("car-editor-wing"), &mut body.wing, &[None, Some(true), Some(false)], name);
        body.rim_rgb = self.form.colour(self.ui, rims, &text!("car-editor-rims"), body.rim_rgb).unwrap_or(body.rim_rgb);
        if let Some(names) = self.form.list(self.ui, liveries, &text!("car-editor-liveries"), &body.liveries) {
            body.liveries = names;
        }
        self.numbers(|field| field.starts_with("body."));
    }

    fn numbers(&mut self, is_wanted: impl Fn(&str) -> bool) {
        for (field, value, range) in self.car.numbers_mut().filter(|(field, ..)| is_wanted(field)) {
            let Some((label, step)) = label_and_step(field) else { continue };
            *value = self
                .form
                .number(self.ui, self.room.cut_top(ROW_HEIGHT), &plain(label, range, step), *value)
                .unwrap_or(*value);
        }
    }

    /// Those whose fields begin so. Each shows what is derived for it until it is given.
    fn optional_numbers(&mut self, start: &str) {
        let mut derived = self.car.with_derived_numbers();
        let usual = derived.optional_numbers_mut().map(|(_, value, _)| value.unwrap_or(0.0));
        for ((field, value, range), usual) in
            self.car.optional_numbers_mut().zip(usual).filter(|it| it.0.0.starts_with(start))
        {
            let Some((label, step)) = label_and_step(&field) else { continue };
            let row = self.room.cut_top(ROW_HEIGHT);
            *value = self.form.optional(self.ui, row, &plain(label, range, step), *value, usual).unwrap_or(*value);
        }
    }

    fn row(&mut self) -> Rect {
        self.room.cut_top(ROW_HEIGHT)
    }
}
