//! The flags that choose the threads for one run.

use clap::builder::RangedU64ValueParser;

use super::Outcome;
use crate::base::tell;
use crate::platform::{MAX_ROBOT_THREADS, ThreadPlan, Threading, user_folder};
use crate::store::{Settings, SettingsFile};

#[derive(Clone, Debug, clap::Args)]
#[command(next_help_heading = "Threads")]
pub(super) struct ThreadFlags {
    /// Everything on one thread (mono), the race on its own (dual), or the robots too (multi) [default: from settings.ron]
    #[arg(long, value_enum)]
    threading: Option<Threading>,
    /// How many threads the robots have in multi mode, from 1 to 64 [default: from the usable cores]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..=MAX_ROBOT_THREADS as u64))]
    robot_threads: Option<usize>,
    /// Pin the graphics and simulation threads to different cores
    #[arg(long)]
    affinity: bool,
}

impl ThreadFlags {
    /// The settings file's choices, with these flags over them.
    pub(super) fn plan(&self) -> Outcome<ThreadPlan> {
        let file = SettingsFile::read(&user_folder()?);
        if let Some(warning) = file.warning() {
            tell(format_args!("warning: {warning}"));
        }
        let mut settings = file.settings().clone();
        self.override_settings(&mut settings);
        Ok(settings.thread_plan())
    }

    pub(super) fn override_settings(&self, settings: &mut Settings) {
        settings.threading = self.threading.unwrap_or(settings.threading);
        settings.robot_threads = self.robot_threads.unwrap_or(settings.robot_threads);
        settings.affinity |= self.affinity;
    }
}
