//! The track editor.
//!
//! `model` is all that needs no window: the document, its edits and files, the mouse's tools, and the jobs that
//! survey the track. `paint` draws the map. This screen joins them, with `map`, `chrome`, `panel` and `commands`.

mod browser;
mod chrome;
mod commands;
mod form;
mod map;
mod model;
mod paint;
mod panel;
mod picture;
mod underlay;

pub use model::Subject;
#[cfg(test)]
pub(super) use model::{Draft, DraftSource, Sheet, Tracing};

use std::path::{Path, PathBuf};

use macroquad::math::Rect;

use super::{App, Failure, Go, Screen};
use crate::base::FileError;
use crate::sim::track::validate::MIN_POINTS;
use crate::store::MenuAction;
use crate::ui::{Tone, Ui};
use browser::{Browser, Choice};
use chrome::Areas;
use commands::Command;
use form::Form;
use model::{Camera, Hand, Project, Survey};
use paint::ground;
use panel::Tab;
use underlay::Underlay;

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
    underlay: Underlay,
    /// Where the problems were last drawn, each with its point.
    cards: Vec<(Rect, Option<usize>)>,
    browser: Option<Browser>,
    is_leaving: bool,
}

impl EditorScreen {
    pub fn new(Brief { mut project, seed, picture }: Brief, app: &App, ui: &mut Ui) -> Self {
        project.notes.drain(..).for_each(|note| ui.toast(Tone::Plain, note));
        let choices = app.choices.get();
        let car = crate::app::context::stand_in(&app.library.cars, &choices.car, ui).spec;
        let mut camera = Camera::new(Areas::of(ui.area()).view);
        camera.fit(project.document.sheet());
        let mut underlay = Underlay::default();
        picture.into_iter().for_each(|file| underlay.add(file, &app.jobs));
        Self {
            survey: Survey::new(&car, choices.rules.physics),
            hand: Hand::new(&project.document),
            form: Form::default(),
            tab: Tab::Track,
            underlay,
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
        let brief = Brief::read(&app.home, subject, None).inspect_err(|error| ui.complain(error));
        brief.map_or(Go::Stay, |brief| Go::push(Self::new(brief, app, ui)))
    }

    /// The track that was open stays behind as a draft.
    fn open(&mut self, subject: &Subject, app: &App, ui: &mut Ui) {
        self.project.close(&app.disk);
        match Brief::read(&app.home, subject, None) {
            Ok(brief) => *self = Self { form: std::mem::take(&mut self.form), ..Self::new(brief, app, ui) },
            Err(error) => ui.complain(error),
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
        ui.keep_toasts_above(areas.view.bottom());
        let mut commands = self.take_input(app, ui);
        let document = &mut self.project.document;
        if self.underlay.update(document, &self.camera, &app.jobs, ui) && document.track().points.len() >= MIN_POINTS {
            self.tab = Tab::Picture;
        }
        self.survey.update(&self.project.document, &app.jobs).unwrap_or_else(|panic| ui.complain(panic));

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
            self.underlay.add(file.to_owned(), &app.jobs);
        }
        is_picture
    }

    fn close(&mut self, app: &mut App) {
        self.project.close(&app.disk);
    }
}
