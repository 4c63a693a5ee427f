//! One frame of the car editor.

use std::path::{Path, PathBuf};

use macroquad::math::Rect;

use super::curve::Curve;
use super::rows::Rows;
use super::work::Work;
use crate::base::has_extension;
use crate::base::math::ring;
use crate::content::Item;
use crate::content::model::MODEL_EXTENSIONS;
use crate::editor::command::Command;
use crate::editor::form::Form;
use crate::editor::media;
use crate::editor::needs::{Needs, Request};
use crate::language::text;
use crate::render::Showroom;
use crate::sim::car::CarSpec;
use crate::sim::track::PICTURE_EXTENSIONS;
use crate::ui::car_figures::{Figure, draw_figure, figures};
use crate::ui::style::{self, BODY, GAP, ROW, SMALL};
use crate::ui::{Layout, Tone, Ui};

const PANEL_WIDTH: f32 = 480.0;
/// How fast the car turns on show, and how it stands at first.
const TURN_RAD_PER_S: f64 = 0.3;
const FIRST_TURN_RAD: f64 = -0.65;

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Car,
    Engine,
    Gears,
    Grip,
    Springs,
    Body,
}

const TABS: [Tab; 6] = [Tab::Car, Tab::Engine, Tab::Gears, Tab::Grip, Tab::Springs, Tab::Body];

pub struct CarEditor {
    work: Work,
    form: Form,
    curve: Curve,
    showroom: Showroom,
    /// Among [`TABS`].
    tab: usize,
    gear: usize,
    is_rear: bool,
    /// The names of those beside the car's file.
    models: Vec<String>,
    /// The last that were measured.
    figures: Vec<Figure>,
    dropped: Option<PathBuf>,
}

impl CarEditor {
    pub fn new(car: Item<CarSpec>, needs: &Needs) -> Self {
        let work = Work::new(car, needs.library.catalogue.clone());
        Self {
            showroom: Showroom::new(needs.gpu, needs.jobs, needs.driver.livery, needs.driver.number),
            models: media::names_in(&work.folder(), MODEL_EXTENSIONS),
            form: Form::default(),
            curve: Curve::default(),
            tab: 0,
            gear: 0,
            is_rear: false,
            figures: Vec::new(),
            dropped: None,
            work,
        }
    }

    /// Says whether the file is a model or a picture, which then becomes its body or a livery.
    pub fn take_dropped(&mut self, file: &Path) -> bool {
        self.dropped =
            (has_extension(file, MODEL_EXTENSIONS) || has_extension(file, PICTURE_EXTENSIONS)).then(|| file.into());
        self.dropped.is_some()
    }

    pub fn is_typing(&self) -> bool {
        self.form.is_typing()
    }

    pub fn frame(&mut self, needs: &Needs, ui: &mut Ui) -> Option<Request> {
        let mut gestures = needs.gestures.to_vec();
        if self.form.is_typing() {
            ui.discard_presses();
        }
        self.form.begin(ui, &mut gestures);
        let mut commands: Vec<Command> = gestures.into_iter().filter_map(Command::of).collect();
        self.bring_in_dropped(ui);

        let mut room = ui.page(&text!("workshop-car-editor"), &self.work.car.name);
        let mut panel = room.cut_left(PANEL_WIDTH);
        room.cut_left(GAP);
        self.show_tabs(ui, panel.cut_top(42.0));
        self.show_rows(ui, panel, needs);
        self.form.end(ui);
        if !self.form.is_dragging() && !self.curve.is_dragging() {
            self.work.commit(needs.disk);
        }
        commands.extend(
            ui.primary_button(room.cut_bottom(54.0), &text!("editor-test-drive")).then_some(Command::TestDrive),
        );
        let [undo, redo] = room.cut_bottom(ROW).columns(0.0);
        commands.extend(ui.button(undo, &text!("editor-undo")).then_some(Command::Undo));
        commands.extend(ui.button(redo, &text!("editor-redo")).then_some(Command::Redo));
        self.show_car(ui, room, needs);
        let is_left = ui.footer(&ui.focused_help().unwrap_or_default());

        let request = commands.into_iter().find_map(|command| self.run(command, needs, ui));
        request.or(is_left.then_some(Request::Leave))
    }

    fn run(&mut self, command: Command, needs: &Needs, ui: &mut Ui) -> Option<Request> {
        match (command, self.work.car.validate()) {
            (Command::Undo, _) => self.work.undo(needs.disk),
            (Command::Redo, _) => self.work.redo(needs.disk),
            (Command::TestDrive, Ok(())) => return Some(Request::TestCar(Box::new(self.work.car.clone()))),
            (Command::TestDrive, Err(fault)) => ui.toast(Tone::Warning, fault),
            _ => {}
        }
        None
    }

    fn bring_in_dropped(&mut self, ui: &mut Ui) {
        let name = match self.dropped.take().map(|file| media::bring_in(&self.work.folder(), &file)) {
            None => return,
            Some(Err(problem)) => return ui.complain(problem),
            Some(Ok(name)) => name,
        };
        if has_extension(&name, MODEL_EXTENSIONS) {
            self.work.car.body.model = Some(name);
            self.models = media::names_in(&self.work.folder(), MODEL_EXTENSIONS);
        } else {
            self.work.car.body.liveries.insert(0, name);
        }
    }

    fn show_tabs(&mut self, ui: &mut Ui, rect: Rect) {
        if self.form.is_typing() {
            // A click here ends the typing. The tab stays, as the row must be drawn once more to take the text.
            ui.click_in(rect);
        }
        let label = |tab| match tab {
            Tab::Car => text!("car-editor-tab-car"),
            Tab::Engine => text!("car-editor-tab-engine"),
            Tab::Gears => text!("car-editor-tab-gears"),
            Tab::Grip => text!("car-editor-tab-grip"),
            Tab::Springs => text!("car-editor-tab-springs"),
            Tab::Body => text!("car-editor-tab-body"),
        };
        ui.tabs(rect, &TABS.map(label), &mut self.tab);
    }

    fn show_rows(&mut self, ui: &mut Ui, mut room: Rect, needs: &Needs) {
        if TABS[self.tab] == Tab::Car {
            self.show_other_cars(ui, room.cut_top(ROW), needs);
        }
        let mut rows = Rows { ui, form: &mut self.form, car: &mut self.work.car, room };
        match TABS[self.tab] {
            Tab::Car => rows.car(),
            Tab::Engine => {
                rows.engine();
                rows.ui.panel(rows.room);
                self.curve.frame(rows.ui, rows.room, &mut rows.car.engine);
            }
            Tab::Gears => rows.gears(&mut self.gear),
            Tab::Grip => rows.grip(),
            Tab::Springs => rows.springs(&mut self.is_rear),
            Tab::Body => rows.body(&self.models),
        }
    }

    fn show_other_cars(&mut self, ui: &mut Ui, rect: Rect, needs: &Needs) {
        let cars = &needs.library.cars.items;
        let step = ui.stepper(rect, &text!("car-editor-open"), &self.work.car.name);
        if step != 0 && !cars.is_empty() {
            let own = cars.iter().position(|item| item.spec == self.work.car).unwrap_or(0);
            *self = Self::new(cars[ring(own, step as isize, cars.len())].clone(), needs);
        }
    }

    fn show_car(&mut self, ui: &mut Ui, rect: Rect, needs: &Needs) {
        let car = &self.work.car;
        let faults = car.faults();
        if faults.is_empty() {
            self.showroom.show(car);
            self.showroom.take_problems().into_iter().take(1).for_each(|problem| ui.warn(problem.into()));
            let measured = figures(car, needs.choices.rules.physics, needs.library, needs.units);
            self.figures = if measured.is_empty() { std::mem::take(&mut self.figures) } else { measured };
        }
        ui.panel(rect);
        let mut room = rect.inset(GAP, 12.0);
        let (state, colour) = match (faults.first(), self.work.file()) {
            (Some(fault), _) => (text!("car-editor-unsaved", problem = fault.to_string()), style::RED),
            (None, Some(file)) => (text!("editor-saved-as", file = file.display().to_string()), style::GREEN),
            (None, None) => (text!("car-editor-shipped"), style::MIST),
        };
        ui.paragraph(
            room.cut_top(44.0),
            &state,
            if faults.is_empty() { SMALL } else { BODY.size(15.0) }.colour(colour),
        );
        let table = room.cut_bottom(3.0 * 36.0);
        for (index, figure) in self.figures.iter().cloned().enumerate() {
            let column = table.column(index / 3, 2, 2.0 * GAP);
            draw_figure(ui, Rect { y: column.y + 36.0 * (index % 3) as f32, ..column }, figure);
        }
        ui.flush();
        let turn_rad = FIRST_TURN_RAD + ui.show_time_s().unwrap_or(0.0) * TURN_RAD_PER_S;
        self.showroom.draw(ui.to_screen(room), turn_rad as f32);
    }
}
