//! The progress bar before a race or a replay, while jobs work out the racing lines and the scenery.

use std::sync::Arc;
use std::time::Duration;

use super::heading::{race_title, session_heading};
use super::route::{Go, Route, ToLoad};
use super::scene::{SceneLoader, SceneTools};
use crate::base::Failure;
use crate::game::{Library, Mode};
use crate::language::{text, translate_content};
use crate::platform::JobPool;
use crate::sim::race::Preparation;
use crate::sim::track::{Theme, TrackSpec};
use crate::store::MenuAction;
use crate::ui::style::{self, BODY, HEADING, TITLE};
use crate::ui::{Layout, Ui};

/// With no job thread, loading takes this much of each frame.
const LOADING_SLICE: Duration = Duration::from_millis(40);

pub struct LoadingScreen {
    loader: SceneLoader,
    /// Until it is handed on, with its scene.
    to_load: Option<Box<ToLoad>>,
    heading: String,
    track: TrackSpec,
    reverse: bool,
}

impl LoadingScreen {
    pub fn new(to_load: Box<ToLoad>, jobs: &JobPool) -> Self {
        let load = |preparation| SceneLoader::new(preparation, jobs);
        let (title, setup, loader) = match &*to_load {
            ToLoad::Race(request) => {
                (race_title(&request.purpose.mode), &request.setup, load(Preparation::new(request.setup.clone())))
            }
            ToLoad::Online(ticket) => {
                (race_title(&Mode::Online), &ticket.prepared.setup, SceneLoader::Prepared(Arc::clone(&ticket.prepared)))
            }
            ToLoad::SavedRace(saved) => (text!("loading-saved-race").into(), saved.setup(), load(saved.preparation())),
            ToLoad::Replay(replay) => (text!("loading-replay").into(), replay.setup(), load(replay.preparation())),
        };
        Self {
            loader,
            heading: session_heading(&title, setup),
            track: setup.track.clone(),
            reverse: setup.reverse,
            to_load: Some(to_load),
        }
    }

    pub fn frame(&mut self, ui: &mut Ui, library: &Library, tools: SceneTools) -> Go {
        self.draw(ui, library);
        if ui.take(MenuAction::Back) {
            return Go::Back;
        }
        tools.jobs.run_slice(LOADING_SLICE);
        match self.loader.advance(tools) {
            Ok(None) => Go::Stay,
            Ok(Some(scene)) => {
                self.to_load.take().map_or(Go::Back, |to_load| Go::Replace(Route::Loaded(to_load, Box::new(scene))))
            }
            Err(cause) => Go::GiveUp(Self::explain(&self.track, &cause)),
        }
    }

    pub fn theme(&self) -> Theme {
        self.track.theme
    }

    /// For whatever keeps a race on `track` from starting.
    pub fn explain(track: &TrackSpec, cause: &Failure) -> Failure {
        text!("loading-failed", track = &track.name, cause = cause.to_string()).into()
    }

    fn draw(&self, ui: &mut Ui, library: &Library) {
        let mut room = ui.area().centred(900.0, 400.0);
        ui.meter(room.cut_bottom(12.0), self.loader.progress() as f32, style::ORANGE);
        room.cut_bottom(36.0);
        let map = room.cut_right(400.0);
        if let Some(facts) = library.facts(&self.track, self.reverse) {
            ui.track_map(&facts.outline, map, 5.0);
        }
        room.cut_right(30.0);
        room.cut_top(90.0);
        ui.text(room.cut_top(34.0), &self.heading, HEADING.size(20.0).colour(style::AMBER));
        ui.text(room.cut_top(70.0), &self.track.name, TITLE.size(52.0));
        ui.paragraph(room, &translate_content(&self.track.description), BODY.size(19.0).colour(style::MIST));
    }
}
