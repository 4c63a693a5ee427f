//! Every screen: how it is opened, and what it is handed.

use std::path::Path;
use std::sync::Arc;

use super::editor_requests::answer_editor;
use super::launch::Launch;
use super::services::Services;
use crate::audio::Piece;
use crate::base::Failure;
use crate::content::Item;
use crate::editor::{CarEditor, Editor, OpenRequest, Subject};
use crate::game::{RunOptions, RunningRace, find_or_stand_in};
use crate::screens::menus::{
    CarCard, CarScreen, CareerScreen, ChampionshipScreen, DailyScreen, FileScreen, GhostScreen, HostScreen,
    ImportScreen, JoinScreen, LobbyScreen, PackScreen, ProfileScreen, RaceSetupScreen, RecordsScreen, ReplaysScreen,
    SchoolScreen, SeasonScreen, TitleScreen, TrackScreen, TrophyScreen, WorkshopScreen,
};
use crate::screens::settings::{DeviceScreen, KeysScreen, SettingsScreen};
use crate::screens::{GarageScreen, Go, LoadingScreen, RaceScene, RaceScreen, ReplayScreen, Route, ToLoad, menus};
use crate::sim::car::CarSpec;
use crate::ui::{Tone, Ui};

/// With the models, pictures and sounds of one race. `twincam check` lists them all.
const MOST_PROBLEMS_TOLD: usize = 3;

pub(super) enum Screen {
    Title(TitleScreen),
    RaceSetup(RaceSetupScreen),
    Tracks(TrackScreen),
    Cars(CarScreen),
    Garage(Box<GarageScreen>),
    Championships(ChampionshipScreen),
    Season(Box<SeasonScreen>),
    Modes,
    Career(Box<CareerScreen>),
    School(SchoolScreen),
    Daily(Box<DailyScreen>),
    Ghosts(Box<GhostScreen>),
    Profile(ProfileScreen),
    Trophies(Box<TrophyScreen>),
    Online(JoinScreen),
    Host(HostScreen),
    Lobby(Box<LobbyScreen>),
    Replays(ReplaysScreen),
    Records(RecordsScreen),
    Workshop(Box<WorkshopScreen>),
    Files(FileScreen),
    Import(Box<ImportScreen>),
    Editor(Box<Editor>),
    CarEditor(Box<CarEditor>),
    Pack(PackScreen),
    Settings(SettingsScreen),
    Keys(KeysScreen),
    Controller(DeviceScreen),
    Loading(LoadingScreen),
    Race(Box<RaceScreen>),
    Replay(Box<ReplayScreen>),
}

impl Screen {
    pub fn open(route: Route, services: &mut Services, launch: &Launch, ui: &mut Ui) -> Result<Self, Failure> {
        let gpu = &services.machine.gpu;
        let card = || CarCard::new(gpu, &services.machine.jobs, services.profile.identity());
        Ok(match route {
            Route::Title => Self::Title(TitleScreen::default()),
            Route::RaceSetup(mode) => Self::RaceSetup(RaceSetupScreen::new(mode, card())),
            Route::Tracks => Self::Tracks(TrackScreen::default()),
            Route::Cars => Self::Cars(CarScreen::new(card())),
            Route::Garage(visit) => Self::Garage(Box::new(GarageScreen::new(*visit, card()))),
            Route::Championships => Self::Championships(ChampionshipScreen::new(card())),
            Route::Rallies => Self::Championships(ChampionshipScreen::of_rallies(card())),
            Route::Season(series) => Self::Season(Box::new(SeasonScreen::new(series, gpu))),
            Route::Modes => Self::Modes,
            Route::Career(id) => Self::Career(Box::new(CareerScreen::new(id, card()))),
            Route::School => Self::School(SchoolScreen::default()),
            Route::Daily => Self::Daily(Box::new(DailyScreen::new(card()))),
            Route::Ghosts(trial) => Self::Ghosts(Box::new(GhostScreen::new(*trial))),
            Route::Profile => Self::Profile(ProfileScreen::new(card())),
            Route::Trophies => Self::Trophies(Box::new(TrophyScreen::new(gpu, &services.profile, &services.library))),
            Route::Online => Self::Online(JoinScreen::default()),
            Route::Host => Self::Host(HostScreen::default()),
            Route::Join(request) => {
                let drivers = services.profile.online().entries(&request.given, services.assists());
                services.online.join(*request, drivers, &services.machine.plan)?;
                Self::Lobby(Box::new(LobbyScreen::for_guest(launch.autopilot, card())))
            }
            Route::Lobby => Self::Lobby(Box::new(LobbyScreen::for_host(card()))),
            Route::Replays => Self::Replays(ReplaysScreen::default()),
            Route::Records => Self::Records(RecordsScreen::default()),
            Route::Workshop => Self::Workshop(Box::new(WorkshopScreen::new(card()))),
            Route::Pack => Self::Pack(PackScreen::new(services.profile.identity())),
            Route::CarEditor => {
                Self::car_editor(find_or_stand_in(&services.library.cars, &services.profile.choices().car).0, services)
            }
            Route::Files(purpose) => Self::Files(FileScreen::new(purpose)),
            Route::Import(preview) => Self::Import(Box::new(ImportScreen::new(*preview))),
            Route::Editor => {
                Self::editor(OpenRequest::read(services.profile.folder(), &Subject::Latest, None)?, services, ui)
            }
            Route::Settings => Self::Settings(SettingsScreen::default()),
            Route::Keys(set) => Self::Keys(KeysScreen::new(set)),
            Route::Controller(info) => Self::Controller(DeviceScreen::new(info)),
            Route::Loading(mut to_load) => {
                match &mut *to_load {
                    ToLoad::Race(request) => services.profile.fit_out(request),
                    ToLoad::SavedRace(saved) => services.library.find_files(saved.setup_mut()),
                    ToLoad::Replay(replay) => services.library.find_files(replay.setup_mut()),
                    ToLoad::Online(_) => {}
                }
                Self::Loading(LoadingScreen::new(to_load, &services.machine.jobs))
            }
            Route::Loaded(to_load, mut scene) => {
                let prepared = Arc::clone(&scene.prepared);
                let problems = scene.world.problems.drain(..).chain(services.audio.fit_engines(&prepared.setup.cars));
                problems.take(MOST_PROBLEMS_TOLD).for_each(|problem| ui.warn(problem.into()));
                Self::loaded(*to_load, *scene, services, launch, ui)
                    .map_err(|cause| LoadingScreen::explain(&prepared.setup.track, &cause))?
            }
        })
    }

    pub fn editor(request: OpenRequest, services: &Services, ui: &mut Ui) -> Self {
        Self::Editor(Box::new(Editor::new(request, &services.editor_needs(), ui)))
    }

    pub fn car_editor(car: Item<CarSpec>, services: &Services) -> Self {
        Self::CarEditor(Box::new(CarEditor::new(car, &services.editor_needs())))
    }

    fn loaded(
        to_load: ToLoad,
        scene: RaceScene,
        services: &mut Services,
        launch: &Launch,
        ui: &mut Ui,
    ) -> Result<Self, Failure> {
        let Services { settings, profile, library, input, machine, .. } = services;
        let settings = settings.settings();
        let prepared = Arc::clone(&scene.prepared);
        let is_demonstration =
            matches!(&to_load, ToLoad::Race(request) if request.purpose.mode.rules().is_demonstration);
        let options = RunOptions {
            plan: machine.plan.clone(),
            assists: profile.assists(settings),
            first_profile_assists: settings.assists,
            speed: launch.speed.unwrap_or(1.0),
            autopilot: launch.autopilot || is_demonstration,
            scr: launch.scr.clone(),
        };
        let race = match to_load {
            ToLoad::Race(request) => RunningRace::start(request, prepared, options, profile)?,
            ToLoad::Online(ticket) => RunningRace::online(ticket, options, profile)?,
            ToLoad::SavedRace(saved) => RunningRace::resume(saved, prepared, options, profile, library)?,
            ToLoad::Replay(replay) => {
                replay.caveat(profile.versions()).into_iter().for_each(|caveat| ui.toast(Tone::Warning, caveat));
                replay
                    .edited_content(&library.tracks, &library.cars)
                    .into_iter()
                    .for_each(|edit| ui.toast(Tone::Warning, edit));
                return Ok(Self::Replay(Box::new(ReplayScreen::new(replay, scene, settings, &machine.jobs))));
            }
        };
        let mut screen = RaceScreen::new(race, scene, settings, launch.quit_after_s.is_some());
        screen.begin(ui, input, profile);
        Ok(Self::Race(Box::new(screen)))
    }

    /// For the journal.
    pub fn id(&self) -> &'static str {
        match self {
            Self::Title(_) => "title",
            Self::RaceSetup(_) => "set-up",
            Self::Tracks(_) => "tracks",
            Self::Cars(_) => "cars",
            Self::Garage(_) => "garage",
            Self::Championships(_) => "championships",
            Self::Season(_) => "season",
            Self::Modes => "modes",
            Self::Career(_) => "career",
            Self::School(_) => "school",
            Self::Daily(_) => "daily",
            Self::Ghosts(_) => "ghosts",
            Self::Profile(_) => "profile",
            Self::Trophies(_) => "trophies",
            Self::Online(_) => "online",
            Self::Host(_) => "host",
            Self::Lobby(lobby) => lobby.id(),
            Self::Replays(_) => "replays",
            Self::Records(_) => "records",
            Self::Workshop(_) => "workshop",
            Self::Files(_) => "import",
            Self::Import(_) => "import-preview",
            Self::Editor(editor) => editor.id(),
            Self::CarEditor(_) => "car-editor",
            Self::Pack(_) => "pack",
            Self::Settings(_) => "settings",
            Self::Keys(_) => "keys",
            Self::Controller(_) => "controller",
            Self::Loading(_) => "loading",
            Self::Race(race) => race.id(),
            Self::Replay(replay) => replay.id(),
        }
    }

    pub fn music(&self) -> Piece {
        match self {
            Self::Race(race) => race.music(),
            Self::Replay(replay) => Piece::Race(replay.theme()),
            Self::Loading(loading) => Piece::Race(loading.theme()),
            Self::Season(season) if season.is_celebrating() => Piece::Fanfare,
            Self::Trophies(_) => Piece::Fanfare,
            _ => Piece::Menu,
        }
    }

    /// For when the screen over it has closed, which may have changed what it shows.
    pub fn refresh(&mut self) {
        match self {
            Self::Title(screen) => screen.refresh(),
            Self::Season(screen) => screen.refresh(),
            Self::Career(screen) => screen.refresh(),
            Self::Records(screen) => screen.refresh(),
            _ => {}
        }
    }

    /// Whether it fills the window behind itself and the screens above it. Where none does, robots race there.
    pub fn has_scene(&self) -> bool {
        matches!(
            self,
            Self::Trophies(_)
                | Self::Editor(_)
                | Self::CarEditor(_)
                | Self::Loading(_)
                | Self::Race(_)
                | Self::Replay(_)
        )
    }

    /// Whether it tells the player by itself when a server has ended the visit.
    pub fn shows_endings(&self) -> bool {
        match self {
            Self::Race(race) => !race.shows_results(),
            other => matches!(other, Self::Lobby(_)),
        }
    }

    /// Whether an import's preview may open over it unasked.
    pub fn can_wait(&self) -> bool {
        !matches!(self, Self::Import(_) | Self::Loading(_) | Self::Race(_) | Self::Replay(_))
    }

    /// The editors have fields of their own, of which the `Ui` knows nothing.
    pub fn is_typing(&self) -> bool {
        match self {
            Self::Editor(editor) => editor.is_typing(),
            Self::CarEditor(editor) => editor.is_typing(),
            _ => false,
        }
    }

    /// Moves its scene on to this frame.
    pub fn update_scene(&mut self, services: &mut Services, ui: &mut Ui, elapsed_s: f64) -> Result<(), Failure> {
        let Services { settings, profile, library, input, audio, machine, .. } = services;
        match self {
            Self::Race(race) => {
                race.follow_settings(settings.settings(), profile.assists(settings.settings()), machine.scene_tools())?;
                race.update(ui, profile, library, elapsed_s)?;
                race.give_feedback(audio, input);
                machine.dashboard.iter().for_each(|dashboard| race.report_to(dashboard));
            }
            Self::Replay(replay) => replay.update(machine.scene_tools(), audio, elapsed_s)?,
            _ => {}
        }
        Ok(())
    }

    pub fn draw_scene(&mut self, ui: &mut Ui, elapsed_s: f64) -> Result<(), Failure> {
        match self {
            Self::Race(race) => race.draw_scene(ui, elapsed_s)?,
            Self::Replay(replay) => replay.draw_scene(ui, elapsed_s)?,
            Self::Editor(editor) => editor.draw_background(ui),
            Self::Trophies(trophies) => trophies.draw_scene(ui),
            _ => ui.dusk(),
        }
        Ok(())
    }

    /// Draws its widgets and answers the player. Only the top screen is called.
    pub fn frame(&mut self, services: &mut Services, ui: &mut Ui) -> Result<Go, Failure> {
        let request = match self {
            Self::Editor(editor) => editor.frame(&services.editor_needs(), ui),
            Self::CarEditor(editor) => editor.frame(&services.editor_needs(), ui),
            _ => None,
        };
        if let Some(request) = request {
            return Ok(answer_editor(request, services));
        }
        let Services { settings: file, languages, profile, library, input, machine, disk, online, .. } = services;
        let settings = file.settings();
        Ok(match self {
            Self::Title(screen) => screen.frame(ui, profile, library),
            Self::Modes => menus::modes_frame(ui),
            Self::Career(screen) => screen.frame(ui, profile, library, settings),
            Self::School(screen) => screen.frame(ui, profile, library, settings),
            Self::Daily(screen) => screen.frame(ui, profile, library, settings),
            Self::Ghosts(screen) => screen.frame(ui, profile, library),
            Self::Profile(screen) => screen.frame(ui, profile, library, settings.units),
            Self::Trophies(screen) => screen.frame(ui),
            Self::RaceSetup(screen) => screen.frame(ui, profile, library, settings, input),
            Self::Tracks(screen) => screen.frame(ui, profile, library, settings.units),
            Self::Cars(screen) => screen.frame(ui, profile, library, settings.units),
            Self::Garage(screen) => screen.frame(ui, profile),
            Self::Championships(screen) => screen.frame(ui, profile, library, settings.units),
            Self::Season(screen) => screen.frame(ui, profile, library, settings),
            Self::Online(screen) => screen.frame(ui, profile, settings),
            Self::Host(screen) => screen.frame(ui, online, profile, library, settings, &machine.plan),
            Self::Lobby(screen) => {
                online.visit_mut().map_or(Go::Back, |visit| screen.frame(ui, visit, profile, library, settings, input))
            }
            Self::Replays(screen) => screen.frame(ui, profile),
            Self::Records(screen) => screen.frame(ui, profile, library),
            Self::Workshop(screen) => screen.frame(ui, library, profile.folder(), &machine.jobs),
            Self::Files(screen) => screen.frame(ui),
            Self::Import(screen) => screen.frame(ui, library, profile, &machine.jobs, settings.units),
            Self::Editor(_) | Self::CarEditor(_) => Go::Stay,
            Self::Pack(screen) => screen.frame(ui, library, profile.folder()),
            Self::Settings(screen) => screen.frame(ui, file, profile, input.controllers(), languages),
            Self::Keys(screen) => screen.frame(ui, file, disk, input.key_pressed()),
            Self::Controller(screen) => screen.frame(ui, file, disk, input),
            Self::Loading(screen) => screen.frame(ui, library, machine.scene_tools()),
            Self::Race(screen) => match online.visit_mut() {
                Some(visit) => screen.frame_online(ui, input, profile, library, settings, visit)?,
                None => screen.frame(ui, input, profile, library, settings)?,
            },
            Self::Replay(screen) => screen.frame(ui, input, profile),
        })
    }

    /// Says whether it has a use for a file that was dropped on the window.
    pub fn take_dropped(&mut self, services: &Services, file: &Path) -> bool {
        match self {
            Self::Editor(editor) => editor.take_dropped(&services.machine.jobs, file),
            Self::CarEditor(editor) => editor.take_dropped(file),
            _ => false,
        }
    }

    /// The last chance to save, whether the screen was left or the window is closing.
    pub fn close(self, services: &mut Services) {
        match self {
            Self::Editor(mut editor) => editor.close(&services.disk),
            Self::Lobby(_) => services.online.leave(&services.machine.plan),
            Self::Race(mut race) => {
                race.close(&mut services.input, &mut services.profile, &services.library);
                services.online.last_crossing = race.race().crossing();
            }
            _ => {}
        }
    }
}
