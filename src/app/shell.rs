//! The frame loop: take in what came from outside, update the scene, draw it, and let the top screen answer.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::time::Instant;

use macroquad::input::{MouseButton, get_dropped_files, is_mouse_button_pressed, is_quit_requested, prevent_quit};
use macroquad::window::next_frame;

use super::journal::Journal;
use super::launch::{Home, Launch, Opening};
use super::logging;
use super::screen::Screen;
use super::services::Services;
use super::stack::Stack;
use super::stopwatch::{Report, Stopwatch};
use super::window::Window;
use crate::audio::{Cue, Piece};
use crate::base::Failure;
use crate::engine::FrameLimiter;
use crate::game::{Alert, ImportPreview, LibraryNews, MedalJudge, Mode, RaceRequest, Visit};
use crate::language::text;
use crate::platform::{Interrupt, MENU_JOB_SLICE, RACE_JOB_SLICE, desktop};
use crate::screens::menus::TitleScreen;
use crate::screens::{Backdrop, Go, Overlay, RaceScreen, Route, ToLoad};
use crate::store::{Action, MenuAction};
use crate::ui::{Tone, Ui, format, window};

struct Shell {
    stack: Stack,
    backdrop: Backdrop,
    overlay: Overlay,
    judge: MedalJudge,
    /// Of dropped files, until each can be shown.
    previews: VecDeque<Box<ImportPreview>>,
    journal: Option<Journal>,
    stopwatch: Stopwatch,
    launch: Launch,
    window: Window,
    ui: Ui,
    services: Services,
}

/// Opens the window, and returns once it has closed, every thread has ended and every save is on disk.
pub fn run(home: Home, opening: Opening, launch: Launch) -> Result<Report, Failure> {
    logging::start(&home.folder);
    let mut graphics = home.settings.settings().graphics;
    if !launch.is_size_given {
        graphics.size = desktop::fitted(graphics.size);
    }
    window::open(&graphics, run_frames(home, opening, launch))?
}

/// Opens the window on the menus.
pub fn play() -> Result<(), Failure> {
    run(Home::open()?, Opening::Menus, Launch::default()).map(drop)
}

async fn run_frames(home: Home, opening: Opening, launch: Launch) -> Result<Report, Failure> {
    let interrupt = Interrupt::catch()?;
    prevent_quit();
    let mut shell = Shell::open(home, opening, launch)?;
    let mut limiter = FrameLimiter::new(0);
    let mut last_frame = Instant::now();
    let outcome = loop {
        let now = Instant::now();
        let elapsed_s = (now - std::mem::replace(&mut last_frame, now)).as_secs_f64();
        if let Err(failure) = shell.frame(elapsed_s) {
            break Err(failure);
        }
        if shell.is_done() || is_quit_requested() || interrupt.is_raised() {
            break shell.launch.screenshot.as_deref().map_or(Ok(()), window::save_screenshot);
        }
        limiter.set_max_fps(shell.services.settings.settings().graphics.max_fps);
        limiter.wait();
        next_frame().await;
    };
    let report = shell.close();
    outcome.map(|()| report)
}

impl Shell {
    fn open(home: Home, opening: Opening, launch: Launch) -> Result<Self, Failure> {
        logging::note_driver();
        let mut ui = Ui::open();
        let (mut services, has_lowered_quality) = Services::start(home, launch.is_quality_given, &mut ui)?;
        if launch.are_assists_given {
            services.profile.give_way_to_assists();
        }
        let mut open = |route| Screen::open(route, &mut services, &launch, &mut ui);
        let first = match opening {
            Opening::Menus => open(Route::Title)?,
            Opening::Race(setup) => open(ToLoad::Race(RaceRequest::new(Mode::CommandLine, *setup)).route())?,
            Opening::SavedRace(saved) => open(ToLoad::SavedRace(*saved).route())?,
            Opening::Replay(replay) => open(ToLoad::Replay(*replay).route())?,
            Opening::Join(request) => open(Route::Join(request))?,
            Opening::CarEditor(car) => Screen::car_editor(*car, &services),
            Opening::Editor(request) => Screen::editor(*request, &services, &mut ui),
        };
        services.report_launch(&mut ui, has_lowered_quality, launch.screenshot.is_some());
        let mut stack = Stack::default();
        stack.push(first, &mut ui);
        Ok(Self {
            stack,
            backdrop: Backdrop::default(),
            overlay: Overlay::default(),
            judge: MedalJudge::default(),
            previews: VecDeque::new(),
            journal: Journal::from_environment()?,
            stopwatch: Stopwatch::new(services.machine.plan.mode()),
            launch,
            window: Window::new(&services.settings.settings().graphics)?,
            ui,
            services,
        })
    }

    fn frame(&mut self, elapsed_s: f64) -> Result<(), Failure> {
        self.take_input(elapsed_s);
        self.take_file_changes();
        self.take_network_news();
        self.open_preview()?;
        self.services.apply_settings(&mut self.ui)?;
        self.update_scene(elapsed_s)?;
        self.draw_scene(elapsed_s)?;
        let Some(screen) = self.stack.top() else { return Ok(()) };
        let screen_id = screen.id();
        let go = screen.frame(&mut self.services, &mut self.ui)?;
        self.end_frame(screen_id, elapsed_s)?;
        self.steer_window();
        self.follow(go)?;
        self.services.machine.jobs.run_slice(if self.stack.race().is_some() { RACE_JOB_SLICE } else { MENU_JOB_SLICE });
        Ok(())
    }

    fn steer_window(&mut self) {
        let race = self.stack.race().map(|screen| screen.race());
        let is_racing = race.is_some_and(|race| !race.engine().status().paused && !race.is_concluded());
        let is_watching = matches!(self.stack.top(), Some(Screen::Replay(replay)) if replay.is_playing());
        let is_typing = self.ui.is_typing() || self.stack.top().is_some_and(|screen| screen.is_typing());
        self.window.follow(&self.services.settings.settings().graphics, is_typing, is_racing || is_watching);
    }

    fn is_done(&self) -> bool {
        self.stack.is_empty() || self.launch.quit_after_s.is_some_and(|limit_s| self.stopwatch.has_run_for(limit_s))
    }

    fn take_input(&mut self, elapsed_s: f64) {
        let Services { input, settings, disk, .. } = &mut self.services;
        input.set_typing(self.ui.is_typing());
        input.poll();
        self.ui.begin(input.menu().iter().copied(), elapsed_s);
        self.ui.take_keystrokes(input.keystrokes());
        self.ui.turn_wheel(input.wheel_notches());
        self.ui.pad_hints = input.menu_is_pad();
        let accessibility = settings.settings().accessibility;
        self.ui.hud_scale = accessibility.hud_scale;
        self.ui.colour_blind = accessibility.colour_blind;
        self.ui.is_calm = accessibility.reduced_motion;
        input.notices().iter().for_each(|notice| self.ui.toast(Tone::Plain, notice.clone()));
        if input.pressed(Action::Fullscreen) {
            settings.change(disk, |settings| settings.graphics.fullscreen ^= true);
        }
        if input.pressed(Action::Overlay) {
            self.overlay.toggle();
        }
        let dropped = get_dropped_files().into_iter().filter_map(|file| file.path);
        dropped.chain(desktop::take_dropped_files()).for_each(|path| self.take_dropped(path));
    }

    /// A file that the top screen has no use for is imported.
    fn take_dropped(&mut self, path: PathBuf) {
        if !self.stack.top().is_some_and(|screen| screen.take_dropped(&self.services, &path)) {
            self.services.library.import(path);
        }
    }

    fn take_file_changes(&mut self) {
        let Services { profile, library, machine, .. } = &mut self.services;
        for news in library.update() {
            match news {
                LibraryNews::Imported { kind, name, notes } => {
                    self.ui.toast(Tone::Good, text!("imported", kind = kind, name = name));
                    notes.into_iter().for_each(|note| self.ui.toast(Tone::Warning, note));
                }
                LibraryNews::Opened(preview) => {
                    if self.stack.race().is_some() {
                        self.ui.toast(Tone::Plain, text!("preview-after-race"));
                    }
                    self.previews.push_back(preview);
                }
                LibraryNews::Lap(lap) => self.ui.toast(Tone::Good, profile.take_in_lap(*lap, library)),
                LibraryNews::Packed(zip) => {
                    self.ui.toast(Tone::Good, text!("pack-made", file = zip.display().to_string()))
                }
                LibraryNews::Problem(problem) => self.ui.warn(problem),
                LibraryNews::Mended(problem) => self.ui.withdraw_toast(&problem),
            }
        }
        profile.update();
        if self.stack.race().is_none_or(|screen| screen.race().is_concluded()) {
            self.judge.update(profile, library, &machine.jobs);
        }
        for (track, medal) in self.judge.won.drain(..) {
            let won = text!("race-medal", medal = medal.name());
            self.ui.toast(Tone::Good, won.placed(format::pair(&won, &track)));
        }
        self.services.report_unsaved(&mut self.ui);
    }

    /// A new online race closes whatever is over the lobby, which then loads it.
    fn take_network_news(&mut self) {
        if self.services.online.visit().is_some() {
            self.ui.prepare_for_any_script();
        }
        match self.services.online.update() {
            Some(Alert::Chat) => self.services.audio.play(Cue::Chat),
            Some(Alert::Countdown) => self.services.audio.play(Cue::Light),
            // The lobby says it on a page of its own, to which a race that has been cut off returns.
            Some(Alert::Ended(cause)) if !self.stack.top().is_some_and(|screen| screen.shows_endings()) => {
                self.ui.toast(Tone::Warning, cause);
            }
            Some(Alert::Ended(_)) | None => {}
        }
        while self.services.online.visit().is_some_and(Visit::has_ticket)
            && self.stack.top().is_some_and(|screen| !matches!(screen, Screen::Lobby(_)))
        {
            self.close_top();
        }
    }

    fn open_preview(&mut self) -> Result<(), Failure> {
        let is_free = self.stack.race().is_none() && self.stack.top().is_some_and(|screen| screen.can_wait());
        self.previews.pop_front_if(|_| is_free).map_or(Ok(()), |preview| self.push(Route::Import(preview)))
    }

    fn update_scene(&mut self, elapsed_s: f64) -> Result<(), Failure> {
        let Some(screen) = self.stack.scene() else {
            return self.backdrop.update(self.services.machine.scene_tools(), &mut self.services.audio, elapsed_s);
        };
        self.backdrop.rest();
        screen.update_scene(&mut self.services, &mut self.ui, elapsed_s)?;
        if let Screen::Race(race) = screen {
            self.stopwatch.observe(race.race().engine(), elapsed_s);
        }
        Ok(())
    }

    fn draw_scene(&mut self, elapsed_s: f64) -> Result<(), Failure> {
        if let Some(screen) = self.stack.scene() {
            return screen.draw_scene(&mut self.ui, elapsed_s);
        }
        let is_title = matches!(self.stack.top(), Some(Screen::Title(_)));
        let hidden = if is_title { TitleScreen::hides_left(&self.ui) } else { 0.0 };
        self.backdrop.draw(&mut self.ui, hidden, elapsed_s)
    }

    fn end_frame(&mut self, screen_id: &str, elapsed_s: f64) -> Result<(), Failure> {
        let Services { input, audio, settings, machine, online, .. } = &mut self.services;
        let gpu = machine.gpu.take_usage();
        let race = self.stack.race().map(RaceScreen::race);
        self.overlay.measure(&machine.plan, &machine.jobs, race, gpu, elapsed_s);
        self.overlay.draw(&mut self.ui, &machine.plan);
        self.ui.end();
        // While driving, the same keys steer, and no widget has the focus.
        if let Some(cue) = menu_cue(input.menu()).filter(|_| !self.ui.focused_id().is_empty()) {
            audio.play(cue);
        }
        let piece = self.stack.scene().map(|screen| screen.music()).or(self.stack.top().map(|screen| screen.music()));
        if let Err(problem) = audio.play_music(piece.unwrap_or(Piece::Menu), settings.settings().sound, &machine.jobs) {
            self.ui.complain(problem);
        }
        audio.end_frame(settings.settings().sound);
        if let Some(journal) = &mut self.journal {
            journal.note(screen_id, &self.ui, self.stack.race(), online.visit(), gpu)?;
        }
        Ok(())
    }

    fn follow(&mut self, go: Go) -> Result<(), Failure> {
        match go {
            Go::Stay => return Ok(()),
            Go::Back => self.close_top(),
            Go::BackWith(path) => {
                self.close_top();
                self.take_dropped(path);
            }
            Go::GiveUp(failure) => {
                self.close_top();
                self.give_up(failure)?;
            }
            Go::Push(route) => self.push(route)?,
            Go::PushBoth(routes) => (*routes).into_iter().try_for_each(|route| self.push(route))?,
            Go::Replace(route) => {
                self.close_top();
                self.push(route)?;
            }
        }
        self.services.profile.reread();
        Ok(())
    }

    fn push(&mut self, route: Route) -> Result<(), Failure> {
        // Opening a screen may set the focus, which belongs to the screen below until then.
        let focus_below = self.ui.focus;
        let opened = Screen::open(route, &mut self.services, &self.launch, &mut self.ui);
        self.ui.focus = focus_below;
        match opened {
            Ok(screen) => self.stack.push(screen, &mut self.ui),
            Err(failure) => self.give_up(failure)?,
        }
        Ok(())
    }

    /// A screen that fails ends the game only if there is none to go back to.
    fn give_up(&mut self, failure: Failure) -> Result<(), Failure> {
        if self.stack.is_empty() {
            return Err(failure);
        }
        self.ui.complain(failure);
        Ok(())
    }

    fn close_top(&mut self) {
        if let Some(screen) = self.stack.pop(&mut self.ui) {
            screen.close(&mut self.services);
        }
        self.stack.top().into_iter().for_each(Screen::refresh);
    }

    fn close(mut self) -> Report {
        self.backdrop.rest();
        while !self.stack.is_empty() {
            self.close_top();
        }
        self.services.profile.finish_saving();
        self.services.report_unsaved(&mut self.ui);
        self.stopwatch.report(self.services.online.last_crossing.take())
    }
}

fn menu_cue(presses: &[MenuAction]) -> Option<Cue> {
    let pressed = presses.first().map(|action| match action {
        MenuAction::Accept => Cue::MenuAccept,
        MenuAction::Back => Cue::MenuBack,
        _ => Cue::MenuMove,
    });
    pressed.or(is_mouse_button_pressed(MouseButton::Left).then_some(Cue::MenuMove))
}
