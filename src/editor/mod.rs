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
mod needs;
mod paint;
mod panel;
mod picture;
mod underlay;

#[cfg_attr(not(test), allow(unused_imports))]
pub use model::{Draft, DraftSource, Sheet, Subject, Tracing};
pub use needs::{Needs, Request};
pub use picture::PICTURE_EXTENSIONS;

use std::path::{Path, PathBuf};

use macroquad::math::Rect;

use crate::base::FileError;
use crate::game::find_or_stand_in;
use crate::platform::{Disk, JobPool};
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
pub struct OpenRequest {
    project: Project,
    seed: u64,
    picture: Option<PathBuf>,
}

impl OpenRequest {
    pub fn read(home: &Path, subject: &Subject, picture: Option<&Path>) -> Result<Self, FileError> {
        picture.map(picture::read).transpose()?;
        let seed = if let Subject::Random(seed) = subject { *seed } else { 0 };
        Ok(Self { project: Project::open(home, subject)?, seed, picture: picture.map(Path::to_owned) })
    }
}

pub struct Editor {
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
    has_saved: bool,
}

impl Editor {
    pub fn new(OpenRequest { mut project, seed, picture }: OpenRequest, needs: &Needs, ui: &mut Ui) -> Self {
        project.notes.drain(..).for_each(|note| ui.toast(Tone::Plain, note));
        let choices = needs.choices;
        let (car, warning) = find_or_stand_in(&needs.library.cars, &choices.car);
        warning.into_iter().for_each(|warning| ui.complain(warning));
        let mut camera = Camera::new(Areas::of(ui.area()).view);
        camera.fit(project.document.sheet());
        let mut underlay = Underlay::default();
        picture.into_iter().for_each(|file| underlay.add(file, needs.jobs));
        Self {
            survey: Survey::new(&car.spec, choices.rules.physics),
            hand: Hand::new(&project.document),
            form: Form::default(),
            tab: Tab::Track,
            underlay,
            cards: Vec::new(),
            browser: None,
            is_leaving: false,
            has_saved: false,
            project,
            camera,
            seed,
        }
    }

    /// The track that was open stays behind as a draft.
    fn open(&mut self, subject: &Subject, needs: &Needs, ui: &mut Ui) {
        self.project.close(needs.disk);
        match OpenRequest::read(needs.home, subject, None) {
            Ok(brief) => *self = Self { form: std::mem::take(&mut self.form), ..Self::new(brief, needs, ui) },
            Err(error) => ui.complain(error),
        }
    }

    /// Works the map with this frame's gestures, and returns the commands among them.
    fn take_input(&mut self, needs: &Needs, ui: &mut Ui) -> Vec<Command> {
        let mut gestures = if self.is_leaving { Vec::new() } else { needs.gestures.to_vec() };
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

    fn edit(&mut self, needs: &Needs, ui: &mut Ui) -> Option<Request> {
        let areas = Areas::of(ui.area());
        self.camera.view = areas.view;
        ui.keep_toasts_above(areas.view.bottom());
        let mut commands = self.take_input(needs, ui);
        let document = &mut self.project.document;
        if self.underlay.update(document, &self.camera, needs.jobs, ui) && document.track().points.len() >= MIN_POINTS {
            self.tab = Tab::Picture;
        }
        self.survey.update(&self.project.document, needs.jobs).unwrap_or_else(|panic| ui.complain(panic));

        self.draw_map(needs, ui, areas);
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
        commands.into_iter().find_map(|command| self.obey(command, needs, ui))
    }

    /// For the journal.
    pub fn id(&self) -> &'static str {
        if self.browser.is_some() { "open track" } else { "editor" }
    }

    pub fn draw_background(&self, ui: &mut Ui) {
        let area = ui.area();
        ui.fill(area, ground::colour(self.project.document.track().theme));
    }

    pub fn frame(&mut self, needs: &Needs, ui: &mut Ui) -> Option<Request> {
        let mut go = None;
        match self.browser.as_mut().map(|browser| browser.frame(needs, ui)) {
            None => go = self.edit(needs, ui),
            Some(None) => {}
            Some(Some(choice)) => {
                self.browser = None;
                ui.focus_on(0);
                if let Choice::Open(subject) = choice {
                    self.open(&subject, needs, ui);
                }
            }
        }
        self.has_saved |= self.project.keep(needs.disk);
        go.or_else(|| self.announce_saved(ui))
    }

    pub fn take_dropped(&mut self, jobs: &JobPool, file: &Path) -> bool {
        let is_picture = picture::is_picture(file);
        if is_picture {
            self.underlay.add(file.to_owned(), jobs);
        }
        is_picture
    }

    pub fn close(&mut self, disk: &Disk) {
        self.project.close(disk);
    }
}
