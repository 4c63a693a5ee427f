//! The replays and the saved races in the user's folder.

use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use macroquad::math::Rect;

use super::cards::empty_page;
use crate::game::{Profile, list_saves};
use crate::language::{Text, text};
use crate::screens::route::{Go, ToLoad};
use crate::store;
use crate::ui::style::{BUTTON, GAP, ROW, STRONG};
use crate::ui::{Layout, Scroll, Ui, style};

/// The folders are read this often, which also shows what the `io` thread has just done to them.
const REFRESH_S: f64 = 0.5;
const ACTION_WIDTH: f32 = 136.0;
/// A save counts as this much newer, because leaving the race after saving it shelves a replay too.
const SAVE_PRECEDENCE: Duration = Duration::from_secs(600);
const SAVES_TAB: usize = 1;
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
pub struct ReplaysScreen {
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
    fn read_folders(&mut self, ui: &mut Ui, profile: &Profile) {
        let replays = profile.replays().list().into_iter().map(|replay| Entry {
            kind: if replay.kept { Kind::KeptReplay } else { Kind::RecentReplay },
            path: replay.path,
            title: replay.title,
            saved_at: replay.saved_at,
        });
        let saves = list_saves(&profile.own_folder()).into_iter().map(|save| Entry {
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

    fn confirm_deletion(&mut self, ui: &mut Ui, profile: &Profile) {
        let Some(entry) = &self.deleting else { return };
        let answers = [text!("ask-delete.no"), text!("ask-delete.yes")];
        let Some(answer) = ui.dialog(&text!("ask-delete"), &entry.title, &answers) else { return };
        if let Some(entry) = self.deleting.take().filter(|_| answer == 1) {
            self.entries[self.tab].retain(|other| other.path != entry.path);
            profile.disk().run(entry.path, |path| std::fs::remove_file(path));
        }
    }
}

impl Entry {
    fn open(&self, ui: &mut Ui) -> Go {
        let loaded = match self.kind {
            Kind::SavedRace => store::load(&self.path).map(ToLoad::SavedRace),
            Kind::RecentReplay | Kind::KeptReplay => store::load(&self.path).map(ToLoad::Replay),
        };
        loaded.map_err(|problem| ui.complain(problem)).map_or(Go::Stay, |to_load| Go::Push(to_load.route()))
    }

    /// It stays a widget once pressed, so that the focus doesn't slip on to Delete. Says whether it was pressed.
    fn keep_button(&self, ui: &mut Ui, rect: Rect) -> bool {
        if self.kind == Kind::KeptReplay {
            let (response, inside) = ui.row(rect, &text!("replays-kept"));
            ui.text(
                inside,
                &text!("replays-kept"),
                BUTTON.colour(if response.focused { style::INK } else { style::GREEN }),
            );
            false
        } else {
            ui.button(rect, &text!("replays-keep"))
        }
    }
}

impl ReplaysScreen {
    pub fn frame(&mut self, ui: &mut Ui, profile: &Profile) -> Go {
        if self.read_at_s.is_none_or(|at_s| ui.time_s() >= at_s + REFRESH_S) {
            self.read_folders(ui, profile);
        }
        let mut room = ui.page(&text!("replays"), "");
        ui.tabs(room.cut_top(ROW), &[text!("replays-tab"), text!("saves-tab")], &mut self.tab);
        room.cut_top(GAP / 2.0);
        let entries = &self.entries[self.tab];
        let mut go = Go::Stay;
        ui.list(room, &mut self.scrolls[self.tab], entries.len(), ROW, |ui, index, mut rect| {
            let entry = &entries[index];
            let delete = rect.cut_right(ACTION_WIDTH);
            let keep = (entry.kind != Kind::SavedRace).then(|| rect.cut_right(ACTION_WIDTH));
            let (response, mut inside) = ui.row(rect, &Text::verbatim(format!("file:{}", entry.title), &entry.title));
            ui.text(inside.cut_right(150.0), &age(entry.saved_at), STRONG.colour(response.accent()).right());
            ui.text(inside, &entry.title, style::BODY.colour(response.ink()));
            if response.pressed {
                go = entry.open(ui);
            }
            if keep.is_some_and(|rect| entry.keep_button(ui, rect)) {
                profile.replays().keep(profile.disk(), &entry.path);
                // It is only a rename, and the next frame must find the file where it then is.
                profile.disk().flush();
                self.read_at_s = Some(f64::NEG_INFINITY);
            }
            if ui.button(delete, &text!("replays-delete")) {
                self.deleting = Some(entry.clone());
            }
        });
        let nothing = if self.tab == SAVES_TAB { text!("saves-none") } else { text!("replays-none") };
        let help = nothing.attribute("message");
        if entries.is_empty() {
            empty_page(ui, room, &nothing);
        }
        let is_left = ui.footer(if entries.is_empty() { "" } else { &help });
        self.confirm_deletion(ui, profile);
        go.or_back(is_left)
    }
}

fn age(since: SystemTime) -> Text {
    match since.elapsed().unwrap_or_default().as_secs() / 60 {
        0 => text!("age-now"),
        minutes @ ..60 => text!("age-minutes", count = minutes),
        minutes @ ..1440 => text!("age-hours", count = minutes / 60),
        minutes => text!("age-days", count = minutes / 1440),
    }
}
