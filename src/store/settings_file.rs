//! `settings.ron`, which the player and the settings screen both edit.
//!
//! A save reads the file as it then is and changes only the values that the screen changed. So comments,
//! edits made while the game runs and the file's own values for command-line flags all stay.

use std::io;
use std::path::{Path, PathBuf};

use ron::ser::PrettyConfig;

use super::Settings;
use super::files::lock_folder_of;
use super::ron_edit::apply_changes;
use super::settings::SETTINGS_FORMAT_VERSION;
use crate::base::{FileError, Source, readable_text, write_atomically};
use crate::language::{Text, text};
use crate::platform::Disk;

const FILE_NAME: &str = "settings.ron";
const FIRST_FILE: &str = include_str!("first_settings.ron");
/// A binding lies deeper than this, and is written on one line.
const LINE_BREAK_DEPTH: usize = 5;

#[derive(Clone, Debug)]
pub struct SettingsFile {
    path: PathBuf,
    settings: Settings,
    problem: Option<FileError>,
}

impl SettingsFile {
    /// Writes nothing. A file that is missing or broken gives the defaults.
    pub fn read(home: &Path) -> Self {
        let path = home.join(FILE_NAME);
        match current_text(&path).and_then(|source| parse(&source)) {
            Ok(settings) => Self { path, settings, problem: None },
            Err(problem) => Self { path, settings: Settings::default(), problem: Some(problem) },
        }
    }

    /// Finds what is wrong with a settings file of any name.
    pub fn check(path: &Path) -> Result<(), FileError> {
        let source = Source::read(path)?;
        if source.text.trim().is_empty() { Ok(()) } else { parse(&source).map(drop) }
    }

    /// The user's folder that `path` is the settings file of, if it has that name.
    pub fn home_of(path: &Path) -> Option<&Path> {
        path.parent().filter(|_| path.ends_with(FILE_NAME))
    }

    /// [`Self::read`], and writes a commented file where there is none.
    #[cfg(any(test, feature = "internals"))]
    pub fn open(home: &Path, disk: &Disk) -> Self {
        let file = Self::read(home);
        file.create(disk, Settings::default());
        file
    }

    /// Whether there is no file yet, as on the first run.
    pub fn is_missing(&self) -> bool {
        self.path.symlink_metadata().is_err()
    }

    /// Writes a commented file that holds `first`, where there is none. This run's settings stay as they are.
    pub fn create(&self, disk: &Disk, first: Settings) {
        disk.run(self.path.clone(), move |path| match path.symlink_metadata() {
            Ok(_) => Ok(()),
            Err(_) => {
                let text = edited_text(FIRST_FILE, &Settings::default(), &first).map_err(io::Error::other)?;
                write_atomically(path, text.as_bytes())
            }
        });
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Why the defaults are in use instead of the file.
    pub fn problem(&self) -> Option<&FileError> {
        self.problem.as_ref()
    }

    /// [`Self::problem`], with what it means for the player.
    pub fn warning(&self) -> Option<Text> {
        self.problem().map(|problem| text!("settings-broken", problem = problem.to_string()))
    }

    /// For command-line flags, which are never saved.
    pub fn override_for_run(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.settings);
    }

    /// Holds for this run even if the save fails, which [`Disk::failures`] then tells.
    pub fn change(&mut self, disk: &Disk, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        if self.settings != before {
            let after = self.settings.clone();
            disk.run(self.path.clone(), move |path| save_changes(path, &before, &after));
        }
    }
}

/// A file that is missing or blank stands for the first one.
fn current_text(path: &Path) -> Result<Source, FileError> {
    let source = path.exists().then(|| Source::read(path)).transpose()?;
    Ok(source
        .filter(|source| !source.text.trim().is_empty())
        .unwrap_or_else(|| Source::new(path.display(), FIRST_FILE)))
}

fn parse(source: &Source) -> Result<Settings, FileError> {
    source.require_version(SETTINGS_FORMAT_VERSION)?;
    let settings: Settings = source.parse_ron()?;
    settings.validate().map_err(|fault| source.blame(&fault))?;
    Ok(settings)
}

fn save_changes(path: &Path, before: &Settings, after: &Settings) -> io::Result<()> {
    let left_alone = |error: FileError| {
        let fault = error.place.map_or(error.cause, |(line, _)| text!("settings-bad-line", line = line));
        io::Error::other(text!("settings-change-unsaved", cause = fault))
    };
    let _lock = lock_folder_of(path)?;
    let source = current_text(path).map_err(left_alone)?;
    parse(&source).map_err(left_alone)?;
    let edited = edited_text(&source.text, before, after).map_err(io::Error::other)?;
    parse(&Source::new(&source.name, &edited)).map_err(io::Error::other)?;
    // A rename would replace a file that its owner has made read-only.
    if path.metadata().is_ok_and(|file| file.permissions().readonly()) {
        return Err(io::Error::other(text!("file-read-only")));
    }
    write_atomically(path, readable_text(&edited)?)
}

fn edited_text(text: &str, before: &Settings, after: &Settings) -> Result<String, ron::Error> {
    let layout = PrettyConfig::new().new_line("\n").depth_limit(LINE_BREAK_DEPTH).compact_arrays(true);
    let serialise = |settings| ron::ser::to_string_pretty(settings, layout.clone());
    apply_changes(text, &serialise(before)?, &serialise(after)?)
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::platform::{IoThread, ThreadPlan, Threading};
    use crate::store::{Action, Binding, DeviceSettings, Key, Quality, Units};

    struct Home {
        folder: tempfile::TempDir,
        io: IoThread,
    }

    impl Home {
        fn new() -> Self {
            let io = IoThread::start(&ThreadPlan::new(Threading::Mono, false)).unwrap();
            Self { folder: tempfile::tempdir().unwrap(), io }
        }

        fn with(text: &str) -> Self {
            let home = Self::new();
            home.write(text);
            home
        }

        fn write(&self, text: &str) {
            std::fs::write(self.folder.path().join(FILE_NAME), text).unwrap();
        }

        fn open(&self) -> SettingsFile {
            SettingsFile::open(self.folder.path(), &self.io.disk())
        }

        fn text(&self) -> String {
            self.io.disk().flush();
            std::fs::read_to_string(self.folder.path().join(FILE_NAME)).unwrap()
        }
    }

    #[test]
    fn the_first_run_writes_a_commented_file_with_the_defaults() {
        let home = Home::new();
        home.open();
        assert_eq!(home.text(), FIRST_FILE);
        assert_eq!(parse(&Source::new("first", FIRST_FILE)), Ok(Settings::default()));
    }

    #[test]
    fn the_examples_in_the_docs_are_valid() {
        for page in [include_str!("../../docs/settings.md"), include_str!("../../docs/controls.md")] {
            let example = page.split("```ron").nth(1).and_then(|rest| rest.split("```").next()).unwrap();
            assert_ne!(parse(&Source::new("example", example)).unwrap(), Settings::default());
        }
    }

    #[test]
    fn a_save_changes_one_value_and_keeps_comments_flags_and_edits_made_meanwhile() {
        let home = Home::with("(threading: Dual)");
        let mut file = home.open();
        file.override_for_run(|settings| settings.graphics.max_fps = 2);
        home.write("// mine\nSettings(\n    units: /* why */ Metric, // so\n    threading: Mono // last\n) // end\n");
        file.change(&home.io.disk(), |settings| {
            (settings.units, settings.graphics.quality) = (Units::Imperial, Quality::Low)
        });
        let expected = "// mine\nSettings(\n    units: /* why */ Imperial, // so\n    threading: Mono, // last\n    \
            graphics: (\n        quality: Low,\n    ),\n) // end\n";
        assert_eq!(home.text(), expected);
    }

    #[test]
    fn a_broken_file_is_reported_by_place_and_never_written() {
        let cases = [
            ("(\n  threading: Duel,\n)", (2, 14), "did you mean `Dual`?"),
            ("(\n  sound: (master: 1.1))", (2, 19), "1.1 is out of range"),
            ("(sound: (master: NaN))", (1, 18), "not a finite number"),
            ("(version: 2, novelty: 1)", (1, 11), "update Twincam"),
        ];
        for (text, place, cause) in cases {
            let home = Home::with(text);
            let mut file = home.open();
            let problem = file.problem().unwrap();
            assert!(problem.place == Some(place) && problem.cause.contains(cause), "{problem}");
            file.change(&home.io.disk(), |settings| settings.affinity ^= true);
            assert_ne!(file.settings().affinity, Settings::default().affinity);
            assert_eq!(home.text(), text);
            assert!(file.warning().unwrap().starts_with("All settings are at their defaults"));
            let refusal = format!("line {} has an error, so the change lasts only until you quit", place.0);
            assert_eq!(home.io.disk().failures()[0].cause.to_string(), refusal);
        }
    }

    #[cfg(unix)]
    #[test]
    fn a_link_stays_a_link_and_a_read_only_file_is_respected() {
        use std::os::unix::fs::PermissionsExt;
        let home = Home::new();
        let target = home.folder.path().join("dotfile");
        std::fs::write(&target, "(units: Metric)").unwrap();
        std::os::unix::fs::symlink(&target, home.folder.path().join(FILE_NAME)).unwrap();
        let mut file = home.open();
        file.change(&home.io.disk(), |settings| settings.units = Units::Imperial);
        assert_eq!(home.text(), "(units: Imperial)");
        assert!(file.path().is_symlink());
        std::fs::set_permissions(&target, std::fs::Permissions::from_mode(0o444)).unwrap();
        file.change(&home.io.disk(), |settings| settings.units = Units::Metric);
        assert_eq!(home.text(), "(units: Imperial)");
        assert!(home.io.disk().failures()[0].to_string().ends_with(&*text!("file-read-only")));
    }

    fn change_at_random(settings: &mut Settings, random: &mut rand_pcg::Pcg32) {
        let action = Action::all().nth(random.random_range(0..6)).unwrap();
        let set = random.random_range(0..2);
        let id = ["03ab", "05\"(é"][random.random_range(0..2)];
        let controls = &mut settings.controls;
        match random.random_range(0..9) {
            0 => settings.graphics.size.1 = random.random_range(400..2000),
            1 => settings.sound.engine = random.random(),
            2 => settings.assists.abs ^= true,
            3 | 4 => controls.bind_key(set, action, Key::named(["\"", "é", ")", "Up", ""][random.random_range(0..5)])),
            5 => controls.key_set_mut(set).clear(),
            6 => drop(controls.devices.remove(id)),
            _ => {
                let device =
                    controls.devices.entry(id.into()).or_insert_with(|| DeviceSettings::for_pad("Pad // \"1\""));
                let axis = Binding::Axis { index: random.random_range(0..6), rest: 0, full: i16::MIN };
                device.bind(action, if set == 0 { axis } else { Binding::Button(random.random_range(0..4)) });
            }
        }
    }

    #[test]
    fn any_series_of_changes_reads_back_from_any_layout() {
        let crlf = FIRST_FILE.replace('\n', "\r\n");
        let layouts = [
            FIRST_FILE,
            &crlf,
            "()",
            "( // nothing\n)",
            "#![enable(implicit_some)]\nSettings(graphics: Graphics(), sound:(master:1 /* a */ , ),)// end",
            "(controls:(keys:{ // a\n Brake:[\"s\"] /* b */ , Accelerate : [] // c\n}))",
        ];
        for (seed, layout) in layouts.into_iter().enumerate() {
            let mut text = layout.to_owned();
            let mut random = rand_pcg::Pcg32::seed_from_u64(seed as u64);
            let mut settings = parse(&Source::new("layout", layout)).unwrap();
            for _ in 0..60 {
                let before = settings.clone();
                change_at_random(&mut settings, &mut random);
                text = edited_text(&text, &before, &settings).unwrap_or_else(|error| panic!("{error} in {text}"));
                assert_eq!(parse(&Source::new("edited", &text)).as_ref(), Ok(&settings), "{text}");
            }
            let mut comments = layout.lines().filter_map(|line| line.split_once("//"));
            assert!(comments.all(|(_, comment)| text.contains(comment)), "{text}");
            assert_eq!(text.contains("\r\n"), layout.contains("\r\n"));
        }
    }
}
