//! The track editor.
//!
//! `model` is all that needs no window: the document, its edits and files, the mouse's tools, and the jobs that
//! survey the track. `paint` draws the map. This screen joins them, with `chrome`, `panel` and `commands`.

mod browser;
mod chrome;
mod commands;
mod form;
mod model;
mod paint;
mod panel;
mod picture;

pub use model::Subject;

use std::path::{Path, PathBuf};

use glam::DVec2;
use macroquad::math::{Rect, Vec2};

use super::context::complain;
use super::library::find_or_stand_in;
use super::{App, Failure, Go, Screen};
use crate::base::FileError;
use crate::input::Gesture;
use crate::store::MenuAction;
use crate::track::validate::MIN_POINTS;
use crate::view::ui::{Tone, Ui};
use browser::{Browser, Choice};
use chrome::Areas;
use commands::Command;
use form::Form;
use model::{Camera, Hand, Handle, Project, Scene, Survey, Tool, Tracing, edits};
use paint::{ground, marks, readout, road};
use panel::Tab;
use picture::Picture;

const ZOOM_PER_NOTCH: f64 = 1.2;
const NUDGE_M: f64 = 1.0;
const PAN_STEP: f32 = 60.0;
const FIRST_OPACITY: f64 = 0.7;

/// What the editor opens on, read before there is a window so that a bad file is reported at once.
pub struct Brief {
    project: Project,
    seed: u64,
    picture: Option<PathBuf>,
}

impl Brief {
    pub(crate) fn read(home: &Path, subject: &Subject, picture: Option<&Path>) -> Result<Self, FileError> {
        picture.map(picture::read).transpose()?;
        let seed = if let Subject::Random(seed) = subject { *seed } else { 0 };
        Ok(Self { project: Project::open(home, subject)?, seed, picture: picture.map(Path::to_owned) })
    }
}

pub(super) struct EditorScreen {
    project: Project,
    survey: Survey,
    hand: Hand,
    camera: Camera,
    form: Form,
    tab: Tab,
    /// Of the random circuit that was last made.
    seed: u64,
    picture: Option<Picture>,
    /// A picture that goes on the sheet once it has been read.
    arriving: Option<Picture>,
    /// Where the problems were last drawn, each with its point.
    cards: Vec<(Rect, Option<usize>)>,
    browser: Option<Browser>,
    is_leaving: bool,
}

impl EditorScreen {
    pub fn new(Brief { mut project, seed, picture }: Brief, app: &App, ui: &mut Ui) -> Self {
        project.notes.drain(..).for_each(|note| ui.toast(Tone::Plain, note));
        let choices = app.choices.get();
        let car = find_or_stand_in(&app.library.cars, &choices.car, ui).spec;
        let mut camera = Camera::new(Areas::of(ui.area()).view);
        camera.fit(project.document.sheet());
        Self {
            survey: Survey::new(&car, choices.rules.physics),
            hand: Hand::new(&project.document),
            form: Form::default(),
            tab: Tab::Track,
            picture: None,
            arriving: picture.map(|file| Picture::load(file, &app.jobs)),
            cards: Vec::new(),
            browser: None,
            is_leaving: false,
            project,
            camera,
            seed,
        }
    }

    /// From a menu. What can't be opened is reported.
    pub fn push(subject: &Subject, app: &App, ui: &mut Ui) -> Go {
        let brief = Brief::read(&app.home, subject, None).inspect_err(|error| complain(ui, error));
        brief.map_or(Go::Stay, |brief| Go::push(Self::new(brief, app, ui)))
    }

    /// The track that was open stays behind as a draft.
    fn open(&mut self, subject: &Subject, app: &App, ui: &mut Ui) {
        self.project.close(&app.disk);
        match Brief::read(&app.home, subject, None) {
            Ok(brief) => *self = Self { form: std::mem::take(&mut self.form), ..Self::new(brief, app, ui) },
            Err(error) => complain(ui, error),
        }
    }

    fn zoom(&mut self, notches: f64, at: Vec2) {
        self.camera.zoom(ZOOM_PER_NOTCH.powf(notches), at);
    }

    fn is_on_map(&self, at: Vec2) -> bool {
        self.camera.view.contains(at) && !self.cards.iter().any(|(card, _)| card.contains(at))
    }

    fn follow_mouse(&mut self, gesture: Gesture, ui: &Ui) {
        match gesture {
            Gesture::Press { button, at, shift } if self.is_on_map(ui.point_at(at)) => {
                let (document, road) = (&mut self.project.document, &self.survey.road);
                self.tab = match self.hand.press((button, shift), ui.point_at(at), document, road, &self.camera) {
                    Some(Handle::Point(_)) if self.hand.tool == Tool::Shape => Tab::Point,
                    Some(Handle::Start | Handle::PitEnd(_)) => Tab::Road,
                    _ => self.tab,
                };
            }
            Gesture::Move(at) => self.hand.move_to(ui.point_at(at), &mut self.project.document, &mut self.camera),
            Gesture::Release => self.hand.release(&mut self.project.document),
            Gesture::Wheel { notches, at } if self.is_on_map(ui.point_at(at)) => {
                self.zoom(notches.into(), ui.point_at(at))
            }
            _ => {}
        }
    }

    /// With the mouse on the map, the arrows nudge the selection or else pan, and leave the panel alone.
    fn follow_arrows(&mut self, ui: &mut Ui) {
        let ways = [
            (MenuAction::Up, DVec2::Y),
            (MenuAction::Down, DVec2::NEG_Y),
            (MenuAction::Left, DVec2::NEG_X),
            (MenuAction::Right, DVec2::X),
        ];
        let way = ways.into_iter().find(|(nav, _)| ui.take(*nav)).filter(|_| !self.hand.is_dragging());
        let middle = self.camera.view.center();
        match (way, &self.hand.selection[..]) {
            (Some((_, way)), []) => {
                self.camera.pin(self.camera.ground_at(middle) + way * self.camera.metres(PAN_STEP), middle)
            }
            (Some((_, way)), chosen) => {
                self.project.document.change(|sheet| edits::shift(&mut sheet.track, chosen, way * NUDGE_M))
            }
            (None, _) => {}
        }
        if ui.take(MenuAction::Accept) && self.hand.tool == Tool::Draw {
            self.hand.tool = Tool::Shape;
        }
    }

    /// The picture takes the mouse while its tab is open.
    fn match_tool_to_tab(&mut self) {
        let document = &self.project.document;
        if self.tab == Tab::Picture && document.sheet().tracing.is_some() {
            self.hand.tool = Tool::Picture;
        } else if self.hand.tool == Tool::Picture {
            self.hand.tool = Tool::Shape;
        }
        self.hand.follow(document);
    }

    fn update_pictures(&mut self, app: &App, ui: &mut Ui) {
        if let Some(Err(failure)) = self.arriving.as_mut().map(Picture::update) {
            complain(ui, failure);
            self.arriving = None;
        }
        if let Some(picture) = self.arriving.take_if(|picture| picture.texture.is_some() && !self.hand.is_dragging()) {
            self.lay_down(picture);
        }
        let wanted = self.project.document.sheet().tracing.as_ref().map(|tracing| &tracing.file);
        if wanted != self.picture.as_ref().map(|picture| &picture.file) {
            self.picture = wanted.map(|file| Picture::load(file.clone(), &app.jobs));
        }
        if let Some(Err(failure)) = self.picture.as_mut().map(Picture::update) {
            complain(ui, failure);
        }
    }

    /// A new picture fills the view. One that is on the sheet already stays where it was put.
    fn lay_down(&mut self, mut picture: Picture) {
        picture.file = std::path::absolute(&picture.file).unwrap_or(picture.file);
        let (view, size_px) = (self.camera.view, picture.texture.as_ref().map_or(Vec2::ONE, |texture| texture.size()));
        let tracing = Tracing {
            file: picture.file.clone(),
            centre: self.camera.ground_at(view.center()),
            width_m: self.camera.metres(0.94 * size_px.x * (view.size() / size_px).min_element()).round(),
            height_per_width: (size_px.y / size_px.x).into(),
            opacity: FIRST_OPACITY,
        };
        let document = &mut self.project.document;
        document.change(|sheet| {
            sheet.tracing = sheet.tracing.take().filter(|old| old.file == tracing.file).or(Some(tracing))
        });
        if document.track().points.len() >= MIN_POINTS {
            self.tab = Tab::Picture;
        }
        self.picture = Some(picture);
    }

    fn draw_map(&mut self, app: &App, ui: &mut Ui, areas: Areas) {
        let (sheet, camera) = (self.project.document.sheet(), &self.camera);
        let picture = sheet.tracing.as_ref().zip(self.picture.as_ref().and_then(|picture| picture.texture.as_ref()));
        picture.into_iter().for_each(|(tracing, texture)| ground::draw_picture(ui, camera, tracing, texture));
        ground::draw_grid(ui, camera);
        road::draw(ui, camera, &self.survey, picture.is_none().then(|| ground::colour(sheet.track.theme)));
        if sheet.track.points.is_empty() && picture.is_none() {
            readout::draw_welcome(ui, areas.view);
        }
        let pointer =
            Some(ui.pointer()).filter(|at| self.is_on_map(*at) && !self.hand.is_dragging() && !self.is_leaving);
        marks::draw(ui, Scene { sheet, road: &self.survey.road, camera }, &self.hand, pointer);
        ground::draw_scale(ui, camera);
        readout::draw_figures(ui, areas.figures, &self.survey, app.active.units, self.hand.selection.last().copied());
    }

    /// A click on a problem goes to its point.
    fn list_problems(&mut self, ui: &mut Ui, room: Rect) {
        let points = &self.project.document.track().points;
        let problems = if points.len() < MIN_POINTS { &[] } else { &self.survey.road.problems[..] };
        self.cards = readout::draw_problems(ui, room, problems);
        let clicked = self.cards.iter().find(|(card, _)| ui.click_in(*card).is_some());
        if let Some(index) = clicked.and_then(|(_, point)| *point).filter(|index| *index < points.len()) {
            self.camera.pin(points[index].position(), self.camera.view.center());
            (self.hand.selection, self.tab) = (vec![index], Tab::Point);
        }
    }

    /// Works the map with this frame's gestures, and returns the commands among them.
    fn take_input(&mut self, app: &App, ui: &mut Ui) -> Vec<Command> {
        let mut gestures = if self.is_leaving { Vec::new() } else { app.input.gestures().to_vec() };
        if self.form.is_typing() {
            ui.discard_presses();
        }
        self.form.begin(ui, &mut gestures);
        gestures.iter().for_each(|gesture| self.follow_mouse(*gesture, ui));
        if self.is_on_map(ui.pointer()) {
            self.follow_arrows(ui);
        }
        self.match_tool_to_tab();
        let back = ui.take(MenuAction::Back).then_some(Command::Back);
        gestures.into_iter().filter_map(Command::of).chain(back).collect()
    }

    fn edit(&mut self, app: &mut App, ui: &mut Ui) -> Go {
        let areas = Areas::of(ui.area());
        self.camera.view = areas.view;
        let mut commands = self.take_input(app, ui);
        self.update_pictures(app, ui);
        self.survey.update(&self.project.document, &app.jobs).unwrap_or_else(|panic| complain(ui, panic));

        self.draw_map(app, ui, areas);
        self.list_problems(ui, areas.problems());
        self.toolbar(ui, areas.toolbar, &mut commands);
        self.side_panel(ui, areas.panel, &mut commands);
        self.footer(ui, areas, &mut commands);
        self.form.end(ui);
        if !self.hand.is_dragging() && !self.form.is_scrubbing() {
            self.project.document.settle();
        }
        if self.is_leaving {
            return self.ask_about_leaving(ui);
        }
        let mut outcomes = commands.into_iter().map(|command| self.obey(command, app, ui));
        outcomes.find(|go| !matches!(go, Go::Stay)).unwrap_or(Go::Stay)
    }
}

impl Screen for EditorScreen {
    fn name(&self) -> &'static str {
        if self.browser.is_some() { "open track" } else { "editor" }
    }

    fn scene(&mut self, _: &mut App, ui: &mut Ui) -> Result<bool, Failure> {
        let area = ui.area();
        ui.fill(area, ground::colour(self.project.document.track().theme));
        Ok(true)
    }

    fn frame(&mut self, app: &mut App, ui: &mut Ui) -> Go {
        let mut go = Go::Stay;
        match self.browser.as_mut().map(|browser| browser.frame(app, ui)) {
            None => go = self.edit(app, ui),
            Some(None) => {}
            Some(Some(choice)) => {
                self.browser = None;
                ui.focus_on(0);
                if let Choice::Open(subject) = choice {
                    self.open(&subject, app, ui);
                }
            }
        }
        if self.project.keep(&app.disk) {
            self.announce_saved(app, ui);
        }
        go
    }

    fn take_dropped(&mut self, app: &App, file: &Path) -> bool {
        let is_picture = picture::is_picture(file);
        if is_picture {
            self.arriving = Some(Picture::load(file.to_owned(), &app.jobs));
        }
        is_picture
    }

    fn close(&mut self, app: &mut App) {
        self.project.close(&app.disk);
    }
}
