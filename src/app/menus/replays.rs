//! The replays and the saved races in the user's folder.

use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use macroquad::math::Rect;

use super::empty_page;
use crate::app::session::{LoadingScreen, list_saves};
use crate::app::{App, Go, Screen};
use crate::replay::{Replay, ReplayShelf, SavedRace};
use crate::store;
use crate::ui::style::{BUTTON, GAP, ROW, STRONG};
use crate::ui::{Layout, Scroll, Ui, format, style};

/// The folders are read this often, which also shows what the `io` thread has just done to them.
const REFRESH_S: f64 = 0.5;
const ACTION_WIDTH: f32 = 136.0;
/// A save counts as this much newer, because leaving the race after saving it shelves a replay too.
const SAVE_PRECEDENCE: Duration = Duration::from_secs(600);
const TABS: [&str; 2] = ["Replays", "Saved races"];
const SAVES_TAB: usize = 1;
/// For each tab, what it says when it is empty, and its help.
const NOTES: [(&str, &str); 2] = [
    ("No replays yet", "Every race is recorded. Old replays make way for new, unless you keep them."),
    ("No saved races", "Pause a race to save it. It carries on from the very same moment."),
];

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    RecentReplay,
    KeptReplay,
    SavedRace,
}

#[derive(Clone)]
struct Entry {
    kind: Kind,
    path: PathBuf,
    title: String,
    saved_at: SystemTime,
}

#[derive(Default)]
pub(super) struct ReplaysScreen {
    tab: usize,
    /// Of each tab, newest first.
    entries: [Vec<Entry>; 2],
    /// When the folders were last read.
    read_at_s: Option<f64>,
    scrolls: [Scroll; 2],
    deleting: Option<Entry>,
}

impl ReplaysScreen {
    /// The first time, it puts the focus on the newest entry of either kind.
    fn read_folders(&mut self, app: &App, ui: &mut Ui) {
        let replays = ReplayShelf::new(&app.home).list().into_iter().map(|replay| Entry {
            kind: if replay.kept { Kind::KeptReplay } else { Kind::RecentReplay },
            path: replay.path,
            title: replay.title,
            saved_at: replay.saved_at,
        });
        let saves = list_saves(&app.home).into_iter().map(|save| Entry {
            kind: Kind::SavedRace,
            path: save.path,
            title: save.title,
            saved_at: save.saved_at,
        });
        self.entries = [replays.collect(), saves.collect()];
        if self.read_at_s.replace(ui.time_s()).is_none() {
            let [replay_at, save_at] = self.entries.each_ref().map(|entries| Some(entries.first()?.saved_at));
            self.tab = if save_at.map(|at| at + SAVE_PRECEDENCE) > replay_at { SAVES_TAB } else { 0 };
            ui.focus_on(1);
        }
    }

    fn confirm_deletion(&mut self, app: &App, ui: &mut Ui) {
        let Some(entry) = &self.deleting else { return };
        let Some(answer) = ui.dialog("Delete this for good?", &entry.title, &["Keep it", "Delete"]) else { return };
        if let Some(entry) = self.deleting.take().filter(|_| answer == 1) {
            self.entries[self.tab].retain(|other| other.path != entry.path);
            app.disk.run(entry.path, |path| std::fs::remove_file(path));
        }
    }
}

impl Entry {
    fn open(&self, app: &App, ui: &mut Ui) -> Go {
        let loading = match self.kind {
            Kind::SavedRace => store::load::<SavedRace>(&self.path).map(|saved| LoadingScreen::saved_race(app, saved)),
            _ => store::load::<Replay>(&self.path).map(|replay| LoadingScreen::replay(app, replay)),
        };
        loading.map_err(|problem| ui.complain(problem)).map_or(Go::Stay, Go::push)
    }

    /// It stays a widget once pressed, so that the focus doesn't slip on to Delete.
    fn keep_button(&mut self, app: &App, ui: &mut Ui, rect: Rect) {
        if self.kind == Kind::KeptReplay {
            let (response, inside) = ui.row(rect, "Kept");
            ui.text(inside, "Kept", BUTTON.colour(if response.focused { style::INK } else { style::GREEN }));
        } else if ui.button(rect, "Keep") {
            (self.kind, self.path) = (Kind::KeptReplay, ReplayShelf::new(&app.home).keep(&app.disk, &self.path));
        }
    }
}

impl Screen for ReplaysScreen {
    fn name(&self) -> &'static str {
        "replays"
    }

    fn frame(&mut self, app: &mut App, ui: &mut Ui) -> Go {
        if self.read_at_s.is_none_or(|at_s| ui.time_s() >= at_s + REFRESH_S) {
            self.read_folders(app, ui);
        }
        let mut room = ui.page("Replays and saves", "");
        ui.tabs(room.cut_top(ROW), &TABS, &mut self.tab);
        room.cut_top(GAP / 2.0);
        let (entries, mut go) = (&mut self.entries[self.tab], Go::Stay);
        ui.list(room, &mut self.scrolls[self.tab], entries.len(), ROW, |ui, index, mut rect| {
            let entry = &mut entries[index];
            let delete = rect.cut_right(ACTION_WIDTH);
            let keep = (entry.kind != Kind::SavedRace).then(|| rect.cut_right(ACTION_WIDTH));
            let (response, mut inside) = ui.row(rect, &entry.title);
            ui.text(inside.cut_right(150.0), &age(entry.saved_at), STRONG.colour(response.accent()).right());
            ui.text(inside, &entry.title, style::BODY.colour(response.ink()));
            if response.pressed {
                go = entry.open(app, ui);
            }
            keep.into_iter().for_each(|rect| entry.keep_button(app, ui, rect));
            if ui.button(delete, "Delete") {
                self.deleting = Some(entry.clone());
            }
        });
        let (nothing, help) = NOTES[self.tab];
        if entries.is_empty() {
            empty_page(ui, room, nothing, help);
        }
        let is_left = ui.footer(if entries.is_empty() { "" } else { help });
        self.confirm_deletion(app, ui);
        if is_left { Go::Back } else { go }
    }
}

fn age(since: SystemTime) -> String {
    let (amount, unit) = match since.elapsed().unwrap_or_default().as_secs() as usize / 60 {
        0 => return "Just now".into(),
        minutes @ ..60 => (minutes, "minute"),
        minutes @ ..1440 => (minutes / 60, "hour"),
        minutes => (minutes / 1440, "day"),
    };
    format!("{} ago", format::count(amount, unit))
}
