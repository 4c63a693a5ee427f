//! The track editor as a screen.

use std::path::{Path, PathBuf};

use super::context::stand_in;
use super::menus::{ImportScreen, Wanted};
use super::session::LoadingScreen;
use super::{App, Failure, Go, Screen};
use crate::editor::{Editor, Needs, OpenRequest, PICTURE_EXTENSIONS, Request, Subject};
use crate::game::{Choices, Mode, TrackChoice, fresh_seed};
use crate::sim::track::TrackSpec;
use crate::ui::Ui;

const PICTURES: Wanted = Wanted { title: "Choose a picture", verb: "Trace", extensions: PICTURE_EXTENSIONS };

pub(super) struct EditorScreen(Editor);

impl EditorScreen {
    pub fn new(request: OpenRequest, app: &App, ui: &mut Ui) -> Self {
        Self(Editor::new(request, &needs(app), ui))
    }

    /// From a menu. What can't be opened is reported.
    pub fn push(subject: &Subject, app: &App, ui: &mut Ui) -> Go {
        let request = OpenRequest::read(&app.home, subject, None).inspect_err(|error| ui.complain(error));
        request.map_or(Go::Stay, |request| Go::push(Self::new(request, app, ui)))
    }
}

impl Screen for EditorScreen {
    fn name(&self) -> &'static str {
        self.0.id()
    }

    fn scene(&mut self, _: &mut App, ui: &mut Ui) -> Result<bool, Failure> {
        self.0.draw_background(ui);
        Ok(true)
    }

    fn frame(&mut self, app: &mut App, ui: &mut Ui) -> Go {
        match self.0.frame(&needs(app), ui) {
            None => Go::Stay,
            Some(Request::Leave) => Go::Back,
            Some(Request::TestDrive(track)) => drive(Mode::TestDrive, *track, app, ui),
            Some(Request::Race(track)) => drive(Mode::QuickRace, *track, app, ui),
            Some(Request::ChoosePicture) => Go::push(ImportScreen::new(PICTURES)),
            Some(Request::Saved(file)) => {
                choose_track(&file, app);
                Go::Stay
            }
        }
    }

    fn take_dropped(&mut self, app: &App, file: &Path) -> bool {
        self.0.take_dropped(&app.jobs, file)
    }

    fn close(&mut self, app: &mut App) {
        self.0.close(&app.disk);
    }
}

fn needs(app: &App) -> Needs<'_> {
    Needs {
        home: &app.home,
        disk: &app.disk,
        jobs: &app.jobs,
        library: &app.library,
        choices: app.choices.get(),
        units: app.active.units,
        gestures: app.input.gestures(),
    }
}

fn drive(mode: Mode, track: TrackSpec, app: &App, ui: &mut Ui) -> Go {
    let choices = Choices { reverse: false, ..app.choices.get().clone() };
    let cars = app.library.cars_led_by(&stand_in(&app.library.cars, &choices.car, ui).spec);
    Go::push(LoadingScreen::race(app, choices.request(mode, track, cars, app.active.assists, fresh_seed())))
}

fn choose_track(file: &Path, app: &mut App) {
    app.library.reload_file(file);
    let is_this = |path: &PathBuf| path.canonicalize().ok() == file.canonicalize().ok();
    if let Some(item) = app.library.tracks.items.iter().find(|item| item.path.as_ref().is_some_and(is_this)) {
        app.choices.change(&app.disk, |choices| choices.track = TrackChoice::Named(item.id.clone()));
    }
}
