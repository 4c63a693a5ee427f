//! The progress bar before a race or a replay, while jobs work out the racing lines and the scenery.

use std::time::Duration;

use super::race_screen::RaceScreen;
use super::saves::Note;
use crate::app::stage::{RaceScene, SceneLoader};
use crate::app::viewer::Viewer;
use crate::app::{App, Failure, Go, Screen};
use crate::game::RaceRequest;
use crate::replay::{Replay, SavedRace};
use crate::sim::race::{RaceSetup, Session};
use crate::sim::track::TrackSpec;
use crate::store::MenuAction;
use crate::ui::style::{self, BODY, HEADING, TITLE};
use crate::ui::{Layout, Ui, format};

/// With no job thread, loading takes this much of each frame.
const LOADING_SLICE: Duration = Duration::from_millis(40);

/// Makes the screen that follows, from the loaded stage.
type Sequel = Box<dyn FnOnce(&mut App, &mut Ui, RaceScene) -> Result<Go, Failure>>;

pub(in crate::app) struct LoadingScreen {
    loader: SceneLoader,
    sequel: Option<Sequel>,
    heading: String,
    track: TrackSpec,
    reverse: bool,
    is_essential: bool,
}

impl LoadingScreen {
    pub fn race(app: &App, RaceRequest { purpose, setup }: RaceRequest) -> Self {
        let title = purpose.mode.title();
        Self::new(app, title, setup, Box::new(|app, _, stage| Ok(Go::replace(RaceScreen::start(app, stage, purpose)?))))
    }

    pub fn saved_race(app: &App, saved: SavedRace) -> Self {
        let setup = saved.setup().clone();
        let sequel: Sequel = Box::new(|app, _, stage| {
            let note = Note::read(&saved.note)?;
            Ok(Go::replace(RaceScreen::resume(app, stage, saved, note)?))
        });
        Self::new(app, "Saved race", setup, sequel)
    }

    pub fn replay(app: &App, replay: Replay) -> Self {
        let setup = replay.setup().clone();
        Self::new(app, "Replay", setup, Box::new(|app, ui, stage| Ok(Go::replace(Viewer::new(app, ui, stage, replay)))))
    }

    /// Makes a failure end the game, where there is no menu to go back to.
    pub fn or_fail(self) -> Self {
        Self { is_essential: true, ..self }
    }

    fn new(app: &App, title: &str, setup: RaceSetup, sequel: Sequel) -> Self {
        let heading = match setup.session {
            Session::Race { laps } => format!("{title}  ·  {}", format::count(laps as usize, "lap")),
            Session::Qualifying { laps } => format!("Qualifying  ·  {}", format::count(laps as usize, "flying lap")),
            Session::Practice => title.into(),
        };
        let (track, reverse) = (setup.track.clone(), setup.reverse);
        Self {
            loader: SceneLoader::new(app, setup),
            sequel: Some(sequel),
            heading,
            track,
            reverse,
            is_essential: false,
        }
    }

    fn advance(&mut self, app: &mut App, ui: &mut Ui) -> Result<Go, Failure> {
        app.jobs.run_slice(LOADING_SLICE);
        let Some(stage) = self.loader.advance(app)? else { return Ok(Go::Stay) };
        self.sequel.take().map_or(Ok(Go::Back), |sequel| sequel(app, ui, stage))
    }
}

impl Screen for LoadingScreen {
    fn name(&self) -> &'static str {
        "loading"
    }

    fn scene(&mut self, _: &mut App, ui: &mut Ui) -> Result<bool, Failure> {
        ui.dusk();
        Ok(true)
    }

    fn frame(&mut self, app: &mut App, ui: &mut Ui) -> Go {
        let mut room = ui.area().centred(900.0, 400.0);
        ui.meter(room.cut_bottom(12.0), self.loader.progress() as f32, style::ORANGE);
        room.cut_bottom(36.0);
        let map = room.cut_right(400.0);
        if let Some(facts) = app.library.facts(&self.track, self.reverse) {
            ui.track_map(&facts.outline, map, 5.0);
        }
        room.cut_right(30.0);
        room.cut_top(90.0);
        ui.text(room.cut_top(34.0), &self.heading, HEADING.size(20.0).colour(style::AMBER));
        ui.text(room.cut_top(70.0), &self.track.name, TITLE.size(52.0));
        ui.paragraph(room, &self.track.description, BODY.size(19.0).colour(style::MIST));
        if ui.take(MenuAction::Back) {
            return Go::Back;
        }
        self.advance(app, ui).unwrap_or_else(|failure| {
            let message = format!("{} can't be raced: {failure}", self.track.name);
            if self.is_essential {
                return Go::Fail(message.into());
            }
            ui.complain(message);
            Go::Back
        })
    }
}
