//! The replays and the saved races in the user's folder.

use std::path::PathBuf;

use super::empty_page;
use crate::app::context::complain;
use crate::app::session::{LoadingScreen, list_saves};
use crate::app::{App, Go, Screen};
use crate::engine::{Replay, ReplayShelf, SavedRace};
use crate::view::ui::style::{GAP, ROW, STRONG};
use crate::view::ui::{Layout, Scroll, Ui, format, style};

/// The folders are read this often, which also shows what the `io` thread has just done to them.
const REFRESH_S: f64 = 0.5;
const ACTION_WIDTH: f32 = 136.0;

#[derive(Clone)]
struct Entry {
    path: PathBuf,
    title: String,
    detail: String,
    can_be_kept: bool,
}

#[derive(Default)]
pub(super) struct ReplaysScreen {
    /// Replays, then saved races.
    tab: usize,
    entries: Vec<Entry>,
    refresh_at_s: f64,
    scroll: Scroll,
    deleting: Option<Entry>,
}

impl ReplaysScreen {
    fn read_folder(&self, app: &App) -> Vec<Entry> {
        if self.tab == 1 {
            let saves = list_saves(&app.home).into_iter();
            return saves
                .map(|save| Entry {
                    detail: age(save.saved_at),
                    path: save.path,
                    title: save.title,
                    can_be_kept: false,
                })
                .collect();
        }
        let replays = ReplayShelf::new(&app.home).list().into_iter();
        replays
            .map(|it| Entry { detail: age(it.saved_at), path: it.path, title: it.title, can_be_kept: !it.kept })
            .collect()
    }

    fn open(&self, app: &App, ui: &mut Ui, entry: &Entry) -> Go {
        let loading = match self.tab {
            0 => Replay::load(&entry.path).map(|replay| LoadingScreen::replay(app, replay)),
            _ => SavedRace::load(&entry.path).map(|saved| LoadingScreen::saved_race(app, saved)),
        };
        loading.map_err(|problem| complain(ui, problem)).map_or(Go::Stay, Go::push)
    }

    fn confirm_deletion(&mut self, app: &App, ui: &mut Ui) -> Option<()> {
        let answer = ui.dialog("Delete this for good?", &self.deleting.as_ref()?.title, &["Keep it", "Delete"])?;
        let entry = self.deleting.take().filter(|_| answer == 1)?;
        app.disk.run(entry.path, |path| std::fs::remove_file(path));
        Some(())
    }
}

impl Screen for ReplaysScreen {
    fn name(&self) -> &'static str {
        "replays"
    }

    fn frame(&mut self, app: &mut App, ui: &mut Ui) -> Go {
        let mut room = ui.page("Replays and saves", "");
        if ui.tabs(room.cut_top(ROW), &["Replays", "Saved races"], &mut self.tab) || ui.time_s() >= self.refresh_at_s {
            (self.entries, self.refresh_at_s) = (self.read_folder(app), ui.time_s() + REFRESH_S);
        }
        room.cut_top(GAP / 2.0);
        let mut opened = None;
        ui.list(room, &mut self.scroll, self.entries.len(), ROW, |ui, index, mut rect| {
            let entry = &self.entries[index];
            let delete = rect.cut_right(ACTION_WIDTH);
            let keep = rect.cut_right(if self.tab == 0 { ACTION_WIDTH } else { 0.0 });
            let (response, mut inside) = ui.row(rect, &entry.title);
            ui.text(inside.cut_right(150.0), &entry.detail, STRONG.colour(response.accent()).right());
            ui.text(inside, &entry.title, style::BODY.colour(response.ink()));
            opened = response.pressed.then_some(index).or(opened);
            if !entry.can_be_kept {
                ui.text(keep, if self.tab == 0 { "Kept" } else { "" }, style::CAPTION.colour(style::GREEN).centre());
            } else if ui.button(keep, "Keep") {
                ReplayShelf::new(&app.home).keep(&app.disk, &entry.path);
            }
            if ui.button(delete, "Delete") {
                self.deleting = Some(entry.clone());
            }
        });
        let (nothing, help) = [
            ("No replays yet", "Every race is recorded. Old replays make way for new, unless you keep them."),
            ("No saved races", "Pause a race to save it. It carries on from the very same moment."),
        ][self.tab];
        if self.entries.is_empty() {
            empty_page(ui, room, nothing, help);
        }
        let is_left = ui.footer(if self.entries.is_empty() { "" } else { help });
        self.confirm_deletion(app, ui);
        opened.map_or(if is_left { Go::Back } else { Go::Stay }, |index| self.open(app, ui, &self.entries[index]))
    }
}

fn age(since: std::time::SystemTime) -> String {
    let (amount, unit) = match since.elapsed().unwrap_or_default().as_secs() as usize / 60 {
        0 => return "Just now".into(),
        minutes @ ..60 => (minutes, "minute"),
        minutes @ ..1440 => (minutes / 60, "hour"),
        minutes => (minutes / 1440, "day"),
    };
    format!("{} ago", format::count(amount, unit))
}
