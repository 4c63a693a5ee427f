//! The frame loop: input, the scene, the top screen, and the way out.

use std::time::Instant;

use macroquad::input::{get_dropped_files, is_quit_requested, prevent_quit};
use macroquad::window::next_frame;

use super::backdrop::Backdrop;
use super::editor::EditorScreen;
use super::journal::Journal;
use super::menus::Title;
use super::overlay::Overlay;
use super::screen::Stack;
use super::session::LoadingScreen;
use super::{App, Failure, Go, Home, Launch, Opening, Report, sound};
use crate::base::tell;
use crate::engine::FrameLimiter;
use crate::game::{Mode, RaceRequest};
use crate::platform::{Interrupt, MENU_JOB_SLICE, RACE_JOB_SLICE};
use crate::store::Action;
use crate::ui::{Tone, Ui, window};

struct Shell {
    stack: Stack,
    backdrop: Backdrop,
    journal: Option<Journal>,
    overlay: Overlay,
    ui: Ui,
    app: App,
}

pub(super) async fn run(home: Home, opening: Opening, launch: Launch) -> Result<Report, Failure> {
    let interrupt = Interrupt::catch()?;
    prevent_quit();
    let mut shell = Shell::open(App::start(home, launch)?, opening)?;
    let mut limiter = FrameLimiter::new(0);
    let mut last_frame = Instant::now();
    let outcome = loop {
        let now = Instant::now();
        shell.app.elapsed_s = (now - std::mem::replace(&mut last_frame, now)).as_secs_f64();
        match shell.frame() {
            Ok(true) if !is_quit_requested() && !interrupt.is_raised() => {}
            Ok(_) => break shell.app.launch.screenshot.as_deref().map_or(Ok(()), window::save_screenshot),
            Err(failure) => break Err(failure),
        }
        limiter.set_max_fps(shell.app.active.graphics.max_fps);
        limiter.wait();
        next_frame().await;
    };
    let report = shell.close();
    outcome.map(|()| report)
}

impl Shell {
    fn open(mut app: App, opening: Opening) -> Result<Self, Failure> {
        let (mut stack, mut ui) = (Stack::default(), Ui::open());
        let first = match opening {
            Opening::Menus => Go::push(Title::default()),
            Opening::Race(setup) => {
                Go::push(LoadingScreen::race(&app, RaceRequest::new(Mode::CommandLine, *setup)).or_fail())
            }
            Opening::Replay(replay) => Go::push(LoadingScreen::replay(&app, *replay).or_fail()),
            Opening::Editor(brief) => Go::push(EditorScreen::new(*brief, &app, &mut ui)),
        };
        app.report_launch(&mut ui);
        app.audio.warning().into_iter().for_each(|warning| tell(format_args!("warning: {warning}")));
        stack.follow(first, &mut app, &mut ui)?;
        Ok(Self {
            stack,
            backdrop: Backdrop::default(),
            journal: Journal::from_environment()?,
            overlay: Overlay::default(),
            ui,
            app,
        })
    }

    /// Says whether there is to be another.
    fn frame(&mut self) -> Result<bool, Failure> {
        self.gather()?;
        let Self { stack, backdrop, journal, overlay, ui, app } = self;
        if stack.draw_scene(app, ui)? {
            backdrop.rest();
        } else {
            let hidden = stack.top().map_or(0.0, |screen| screen.hides_left(ui));
            backdrop.draw(app, ui, hidden)?;
        }
        let Some(screen) = stack.top() else { return Ok(false) };
        let (name, go) = (screen.name(), screen.frame(app, ui));
        let gpu = app.gpu.take_usage();
        overlay.frame(app, stack.engine(), gpu, ui);
        ui.end();
        sound::end_frame(app, ui);
        if let Some(journal) = journal {
            journal.note(name, ui.focused_id(), stack.engine(), gpu)?;
        }
        stack.follow(go, app, ui)?;
        app.jobs.run_slice(if stack.engine().is_some() { RACE_JOB_SLICE } else { MENU_JOB_SLICE });
        let is_time_up = app.launch.quit_after_s.is_some_and(|limit_s| app.stopwatch.has_run_for(limit_s));
        Ok(stack.top().is_some() && !is_time_up)
    }

    /// Takes in everything that came from outside since the last frame.
    fn gather(&mut self) -> Result<(), Failure> {
        let Self { stack, ui, app, .. } = self;
        app.input.poll();
        ui.begin(app.input.menu().iter().copied(), app.elapsed_s);
        ui.pad_hints = app.input.menu_is_pad();
        app.input.notices().iter().for_each(|notice| ui.toast(Tone::Plain, notice.to_string()));
        if app.input.pressed(Action::Fullscreen) {
            app.settings.change(&app.disk, |settings| settings.graphics.fullscreen ^= true);
        }
        for path in get_dropped_files().into_iter().filter_map(|file| file.path).chain(app.chosen_file.take()) {
            if !stack.top().is_some_and(|screen| screen.take_dropped(app, &path)) {
                app.library.import(path);
            }
        }
        for news in app.library.update() {
            match news {
                crate::game::LibraryNews::Imported { kind, name, notes } => {
                    ui.toast(Tone::Good, format!("The {kind} \"{name}\" is ready to race."));
                    notes.into_iter().for_each(|note| ui.toast(Tone::Warning, note));
                }
                crate::game::LibraryNews::Problem(problem) => ui.complain(problem),
                crate::game::LibraryNews::Mended(problem) => ui.withdraw_toast(&problem),
            }
        }
        app.report_unsaved(ui);
        app.apply_settings()
    }

    fn close(self) -> Report {
        let Self { stack, backdrop, mut ui, mut app, .. } = self;
        drop(backdrop);
        stack.close_all(&mut app, &mut ui);
        app.disk.flush();
        app.report_unsaved(&mut ui);
        app.stopwatch.report()
    }
}
