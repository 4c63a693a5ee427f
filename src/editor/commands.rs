//! What the editor's keys and buttons do.

use macroquad::input::KeyCode;

use super::Editor;
use super::browser::Browser;
use super::model::{Problem, Standing, Subject, Tool, edits};
use super::panel::Tab;
use super::{Needs, Request};
use crate::content::Content;
use crate::game::random_seed;
use crate::input::Gesture;
use crate::sim::track::TrackSpec;
use crate::ui::{Tone, Ui};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Command {
    New,
    Random,
    Seed(u64),
    Open,
    ChoosePicture,
    Save,
    Undo,
    Redo,
    Draw,
    Corner,
    Delete,
    SelectAll,
    Fit,
    Zoom(f64),
    TestDrive,
    Race,
    /// Out of whatever is going on, and in the end out of the editor.
    Back,
}

impl Command {
    pub fn of(gesture: Gesture) -> Option<Self> {
        let Gesture::Key { code, command, shift, repeat } = gesture else { return None };
        Some(match (code, command) {
            (KeyCode::Z, true) if shift => Self::Redo,
            (KeyCode::Z, true) => Self::Undo,
            (KeyCode::Y, true) => Self::Redo,
            (KeyCode::Equal | KeyCode::KpAdd, _) => Self::Zoom(1.0),
            (KeyCode::Minus | KeyCode::KpSubtract, _) => Self::Zoom(-1.0),
            // Such as a key that is still held from a test drive.
            _ if repeat => return None,
            (KeyCode::S, true) => Self::Save,
            (KeyCode::N, true) => Self::New,
            (KeyCode::A, true) => Self::SelectAll,
            (KeyCode::O, _) => Self::Open,
            (KeyCode::R, false) => Self::Random,
            (KeyCode::D, false) => Self::Draw,
            (KeyCode::C, false) => Self::Corner,
            (KeyCode::F, false) => Self::Fit,
            (KeyCode::T, false) => Self::TestDrive,
            (KeyCode::G, false) => Self::Race,
            (KeyCode::Delete | KeyCode::Backspace, _) => Self::Delete,
            _ => return None,
        })
    }
}

impl Editor {
    pub(super) fn obey(&mut self, command: Command, needs: &Needs, ui: &mut Ui) -> Option<Request> {
        let (document, hand) = (&mut self.project.document, &mut self.hand);
        hand.let_go(document);
        match command {
            Command::New => self.open(&Subject::New, needs, ui),
            Command::Random => self.open(&Subject::Random(random_seed()), needs, ui),
            Command::Seed(seed) => self.open(&Subject::Random(seed), needs, ui),
            Command::Open => {
                self.project.close(needs.disk);
                self.browser = Some(Browser::new(needs, random_seed()));
                ui.focus_on(0);
            }
            Command::ChoosePicture => return Some(Request::ChoosePicture),
            Command::Save => self.save(needs, ui),
            Command::Undo => document.undo(),
            Command::Redo => document.redo(),
            Command::Draw => {
                hand.tool = if hand.tool == Tool::Draw { Tool::Shape } else { Tool::Draw };
                self.tab = if self.tab == Tab::Picture { Tab::Track } else { self.tab };
            }
            Command::Corner => {
                let is_plain = hand.selection.last().is_some_and(|at| document.track().points[*at].radius_m.is_none());
                document.change(|sheet| edits::set_corners(&mut sheet.track, &hand.selection, is_plain));
            }
            Command::Delete => hand.delete(document),
            Command::SelectAll => {
                (hand.selection, self.tab) = ((0..document.track().points.len()).collect(), Tab::Point)
            }
            Command::Fit => self.camera.fit(document.sheet()),
            Command::Zoom(notches) => self.zoom(2.0 * notches, self.camera.view.center()),
            Command::TestDrive => return self.drivable_track(ui).map(Request::TestDrive),
            Command::Race => return self.drivable_track(ui).map(Request::Race),
            Command::Back if hand.tool == Tool::Draw && self.survey.road.track.is_some() => hand.tool = Tool::Shape,
            Command::Back if self.project.standing() == Standing::Changed => self.is_leaving = true,
            Command::Back => return Some(Request::Leave),
        }
        self.hand.follow(&self.project.document);
        None
    }

    pub(super) fn ask_about_leaving(&mut self, ui: &mut Ui) -> Option<Request> {
        const MESSAGE: &str = "This track has changes that are not saved. Kept as a draft, they come back the next time you open the editor.";
        let Some(answer) = ui.dialog("Leave the editor?", MESSAGE, &["Stay", "Keep draft", "Discard"]) else {
            return None;
        };
        self.is_leaving = false;
        if answer == 2 {
            self.project.discard_changes();
        }
        if answer == 0 { None } else { Some(Request::Leave) }
    }

    pub(super) fn announce_saved(&mut self, ui: &mut Ui) -> Option<Request> {
        let file = self.project.file().filter(|_| std::mem::take(&mut self.has_saved))?;
        ui.toast(Tone::Good, format!("Saved as {}", file.display()));
        Some(Request::Saved(file.to_owned()))
    }

    fn save(&mut self, needs: &Needs, ui: &mut Ui) {
        if let Err(fault) = self.project.save(needs.disk) {
            let text = Problem::from(fault).text;
            ui.toast(Tone::Warning, format!("Kept as a draft, as it can't be raced yet. {text}"));
        }
    }

    fn drivable_track(&self, ui: &mut Ui) -> Option<Box<TrackSpec>> {
        let track = self.project.document.track();
        if let Err(fault) = track.check() {
            ui.toast(Tone::Warning, format!("It can't be driven yet. {}", Problem::from(fault).text));
            return None;
        }
        Some(Box::new(track.clone()))
    }
}
