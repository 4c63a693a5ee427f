//! What lives as long as the window, and how a changed setting takes effect. It never leaves this folder.

use std::sync::Arc;

use super::launch::Home;
use crate::agents::Dashboard;
use crate::audio::Audio;
use crate::base::{Failure, tell};
use crate::content::Catalogue;
use crate::editor;
use crate::game::{Library, Online, Profile};
use crate::input::Input;
use crate::language::{speak, text};
use crate::platform::{Disk, IoThread, JobPool, ThreadPlan, desktop};
use crate::render::Gpu;
use crate::screens::SceneTools;
use crate::sim::car::Assists;
use crate::sim::race::Versions;
use crate::store::{Languages, Quality, Settings, SettingsFile};
use crate::ui::{Tone, Ui};

pub(super) struct Services {
    pub settings: SettingsFile,
    pub languages: Languages,
    pub profile: Profile,
    pub library: Library,
    pub online: Online,
    pub input: Input,
    pub audio: Audio,
    pub machine: Machine,
    pub disk: Disk,
    /// Dropped last, when it finishes every save.
    _io: IoThread,
}

/// The graphics card and the threads.
pub(super) struct Machine {
    pub gpu: Gpu,
    pub plan: ThreadPlan,
    pub jobs: JobPool,
    pub dashboard: Option<Dashboard>,
    /// The settings that those were last set from.
    applied: Settings,
}

impl Machine {
    pub fn scene_tools(&self) -> SceneTools<'_> {
        SceneTools { gpu: &self.gpu, quality: self.applied.graphics.quality, jobs: &self.jobs, plan: &self.plan }
    }
}

impl Services {
    /// A first run that finds no graphics card chooses Low, unless `is_quality_given`. Also says whether it did.
    pub fn start(
        Home { folder, mut settings, languages }: Home,
        is_quality_given: bool,
        ui: &mut Ui,
    ) -> Result<(Self, bool), Failure> {
        choose_language(&languages, &settings.settings().language, ui);
        let mut gpu = working_gpu(&mut settings, ui)?;
        let needs_low = gpu.is_software() && settings.is_missing();
        let mut first = Settings::default();
        if needs_low {
            first.graphics.quality = Quality::Low;
        }
        let has_lowered_quality = needs_low && !is_quality_given;
        if has_lowered_quality {
            settings.override_for_run(|settings| settings.graphics.quality = Quality::Low);
            gpu = Gpu::new(Quality::Low)?;
        }
        let applied = settings.settings().clone();
        let plan = applied.thread_plan();
        let io = IoThread::start(&plan)?;
        let jobs = JobPool::start(&plan)?;
        // The first run leaves a commented file for the player to edit.
        settings.create(&io.disk(), first);
        let services = Self {
            profile: Profile::open(&folder, io.disk(), Versions::CURRENT),
            library: Library::new(Catalogue::new(&folder).with_cache(), &jobs),
            online: Online::new(&folder),
            input: Input::start(&applied.controls),
            audio: Audio::start(&folder.join("music")),
            machine: Machine { dashboard: dashboard(&applied, &plan), gpu, plan, jobs, applied },
            disk: io.disk(),
            _io: io,
            settings,
            languages,
        };
        Ok((services, has_lowered_quality))
    }

    /// Threading changes with the next race, and vsync with the next launch.
    pub fn apply_settings(&mut self, ui: &mut Ui) -> Result<(), Failure> {
        let machine = &mut self.machine;
        if self.settings.settings().graphics.quality != machine.gpu.quality() {
            machine.gpu = working_gpu(&mut self.settings, ui)?;
        }
        let new = self.settings.settings();
        if *new == machine.applied {
            return Ok(());
        }
        let old = std::mem::replace(&mut machine.applied, new.clone());
        if new.controls != old.controls {
            self.input.set_controls(&new.controls);
        }
        if (new.threading, new.robot_threads, new.affinity) != (old.threading, old.robot_threads, old.affinity) {
            machine.plan = new.thread_plan();
            machine.jobs.replan(&machine.plan)?;
        }
        if new.telemetry != old.telemetry {
            machine.dashboard = dashboard(new, &machine.plan);
        }
        if new.language != old.language {
            choose_language(&self.languages, &new.language, ui);
        }
        Ok(())
    }

    pub fn assists(&self) -> Assists {
        self.profile.assists(self.settings.settings())
    }

    pub fn editor_needs(&self) -> editor::Needs<'_> {
        editor::Needs {
            home: self.profile.folder(),
            disk: &self.disk,
            jobs: &self.machine.jobs,
            gpu: &self.machine.gpu,
            driver: self.profile.identity(),
            library: &self.library,
            choices: self.profile.choices(),
            units: self.settings.settings().units,
            gestures: self.input.gestures(),
        }
    }

    /// Tells the player what was found amiss at launch. Advice stays out of a screenshot.
    pub fn report_launch(&self, ui: &mut Ui, has_lowered_quality: bool, takes_screenshot: bool) {
        let lowered = text!("launch-lowered-quality");
        let is_slow = self.machine.gpu.is_software() && self.machine.applied.graphics.quality == Quality::High;
        if has_lowered_quality {
            tell(format_args!("note: {lowered}"));
        }
        if has_lowered_quality && !takes_screenshot {
            ui.toast(Tone::Plain, lowered);
        } else if is_slow && !takes_screenshot {
            ui.toast(Tone::Warning, text!("launch-slow-quality"));
        }
        self.settings.warning().into_iter().for_each(|warning| ui.warn(warning));
        self.languages.problems.iter().chain(self.profile.problems()).for_each(|problem| ui.complain(problem.clone()));
        if let Some(cause) = self.library.watch_problem() {
            ui.warn(text!("launch-no-watcher", cause = cause.to_string()));
        }
        self.audio.warning().into_iter().for_each(|warning| tell(format_args!("warning: {warning}")));
    }

    /// Tells the player of saves that have failed since it was last called.
    pub fn report_unsaved(&self, ui: &mut Ui) {
        for failure in self.disk.failures() {
            ui.warn(failure.message());
        }
    }
}

/// A game that can't send telemetry is still worth playing.
fn dashboard(settings: &Settings, plan: &ThreadPlan) -> Option<Dashboard> {
    let address = settings.telemetry.enabled.then_some(settings.telemetry.address)?;
    let warning = |cause: std::io::Error| {
        text!("telemetry-cannot-send", address = address.to_string(), cause = cause.to_string())
    };
    Dashboard::start(address, plan).map_err(warning).map_err(tell).ok()
}

/// If the driver fails at high quality, this run goes on at low.
fn working_gpu(settings: &mut SettingsFile, ui: &mut Ui) -> Result<Gpu, Failure> {
    let (gpu, fault) = Gpu::at_best(settings.settings().graphics.quality)?;
    if let Some(cause) = fault {
        settings.override_for_run(|settings| settings.graphics.quality = gpu.quality());
        ui.warn(text!("launch-high-failed", cause = cause.to_string()));
    }
    Ok(gpu)
}

/// English stands in for a language that is gone, or that no font can draw.
fn choose_language(languages: &Languages, setting: &str, ui: &mut Ui) {
    speak(Arc::clone(&languages.all[0]));
    match languages.chosen(setting, &desktop::languages()) {
        Some(language) if ui.prepare_for_language(&language.code(), &language.name()) => speak(Arc::clone(language)),
        Some(language) => ui.warn(text!("language-no-font", code = language.code())),
        None => ui.warn(text!("language-unknown", code = setting)),
    }
}
