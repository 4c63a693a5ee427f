//! What every screen shares, and how a changed setting takes effect.

use std::path::PathBuf;

use macroquad::miniquad::window::{set_fullscreen, set_window_size};

use super::stopwatch::Stopwatch;
use super::{Failure, Home, Launch};
use crate::audio::Audio;
use crate::base::tell;
use crate::content::Catalogue;
use crate::game::Library;
use crate::game::{Choices, Seasons};
use crate::input::Input;
use crate::platform::{Disk, IoThread, JobPool, ThreadPlan};
use crate::render::Gpu;
use crate::store::{Quality, Records, Settings, SettingsFile, Stored};
use crate::ui::{Tone, Ui};

const LOWERED_QUALITY: &str = "There is no graphics card in use, so the quality is set to Low. Settings can change it.";
const SLOW_QUALITY: &str = "There is no graphics card in use. Low quality, in Settings, runs much faster.";

pub(super) struct App {
    pub home: PathBuf,
    pub launch: Launch,
    pub settings: SettingsFile,
    /// The settings as they were last applied.
    pub active: Settings,
    pub choices: Stored<Choices>,
    pub seasons: Stored<Seasons>,
    pub records: Stored<Records>,
    pub library: Library,
    /// From the file browser. The next frame takes it as if it had been dropped on the window.
    pub chosen_file: Option<PathBuf>,
    pub input: Input,
    pub audio: Audio,
    pub gpu: Gpu,
    pub plan: ThreadPlan,
    pub jobs: JobPool,
    pub disk: Disk,
    pub stopwatch: Stopwatch,
    /// Wall time since the last frame.
    pub elapsed_s: f64,
    /// Whether this is a first run that found no graphics card, and so chose Low.
    has_lowered_quality: bool,
    /// Dropped last, when it finishes every save.
    _io: IoThread,
}

impl App {
    pub fn start(Home { folder: home, mut settings }: Home, launch: Launch) -> Result<Self, Failure> {
        let (mut gpu, mut first) = (Gpu::new(settings.settings().graphics.quality)?, Settings::default());
        let needs_low = gpu.is_software() && settings.is_missing();
        if needs_low {
            first.graphics.quality = Quality::Low;
        }
        let has_lowered_quality = needs_low && !launch.is_quality_given;
        if has_lowered_quality {
            settings.override_for_run(|settings| settings.graphics.quality = Quality::Low);
            gpu = Gpu::new(Quality::Low)?;
        }
        let active = settings.settings().clone();
        let plan = active.thread_plan();
        let (io, jobs) = (IoThread::start(&plan)?, JobPool::start(&plan)?);
        // The first run leaves a commented file for the player to edit.
        settings.create(&io.disk(), first);
        Ok(Self {
            choices: Stored::open(home.join("choices.ron")),
            seasons: Stored::open(home.join("seasons.ron")),
            records: Stored::open(home.join(Records::FILE)),
            library: Library::new(Catalogue::new(&home), &jobs),
            chosen_file: None,
            input: Input::start(&active.controls),
            audio: Audio::start(),
            disk: io.disk(),
            stopwatch: Stopwatch::new(plan.mode()),
            elapsed_s: 0.0,
            _io: io,
            home,
            launch,
            settings,
            active,
            plan,
            jobs,
            gpu,
            has_lowered_quality,
        })
    }

    /// Threading changes with the next race, and vsync with the next launch.
    pub fn apply_settings(&mut self) -> Result<(), Failure> {
        if *self.settings.settings() == self.active {
            return Ok(());
        }
        let old = std::mem::replace(&mut self.active, self.settings.settings().clone());
        let new = &self.active;
        if new.controls != old.controls {
            self.input.set_controls(&new.controls);
        }
        if (new.threading, new.robot_threads, new.affinity) != (old.threading, old.robot_threads, old.affinity) {
            self.plan = new.thread_plan();
            self.jobs.replan(&self.plan)?;
        }
        if new.graphics.quality != old.graphics.quality {
            self.gpu = Gpu::new(new.graphics.quality)?;
        }
        if new.graphics.fullscreen != old.graphics.fullscreen {
            set_fullscreen(new.graphics.fullscreen);
        }
        if new.graphics.size != old.graphics.size {
            // macroquad's own call multiplies by the desktop's scale, which opening the window doesn't.
            set_window_size(new.graphics.size.0, new.graphics.size.1);
        }
        Ok(())
    }

    /// Tells the player what was found amiss at launch.
    pub fn report_launch(&self, ui: &mut Ui) {
        let is_slow = self.gpu.is_software() && self.active.graphics.quality == Quality::High;
        if self.has_lowered_quality {
            tell(format_args!("note: {LOWERED_QUALITY}"));
        }
        match self.launch.screenshot {
            None if self.has_lowered_quality => ui.toast(Tone::Plain, LOWERED_QUALITY),
            None if is_slow => ui.toast(Tone::Warning, SLOW_QUALITY),
            _ => {}
        }
        self.settings.warning().into_iter().for_each(|warning| ui.complain(warning));
        let problems = [self.choices.problem(), self.seasons.problem(), self.records.problem()];
        problems.into_iter().flatten().for_each(|problem| ui.complain(problem));
        self.library.watch_problem().into_iter().for_each(|problem| ui.complain(problem));
    }

    /// Tells the player of saves that have failed since it was last called.
    pub fn report_unsaved(&self, ui: &mut Ui) {
        self.disk.failures().into_iter().for_each(|failure| ui.complain(failure));
    }
}

pub(super) fn stand_in<T: crate::content::Content + Clone>(
    listing: &crate::content::Listing<T>,
    id: &str,
    ui: &mut Ui,
) -> crate::content::Item<T> {
    let (item, warning) = crate::game::find_or_stand_in(listing, id);
    warning.into_iter().for_each(|warning| ui.complain(warning));
    item
}
