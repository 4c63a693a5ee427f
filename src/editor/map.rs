//! The map: what the mouse and the arrow keys do on it, and the order in which it is drawn.

use glam::DVec2;
use macroquad::math::{Rect, Vec2};

use super::Editor;
use super::Needs;
use super::chrome::Areas;
use super::model::{Handle, Scene, Tool, edits};
use super::paint::{ground, marks, readout, road};
use super::panel::Tab;
use crate::input::Gesture;
use crate::sim::track::validate::MIN_POINTS;
use crate::store::MenuAction;
use crate::ui::Ui;

const ZOOM_PER_NOTCH: f64 = 1.2;
const NUDGE_M: f64 = 1.0;
const PAN_STEP: f32 = 60.0;

impl Editor {
    pub(super) fn zoom(&mut self, notches: f64, at: Vec2) {
        self.camera.zoom(ZOOM_PER_NOTCH.powf(notches), at);
    }

    pub(super) fn is_on_map(&self, at: Vec2) -> bool {
        self.camera.view.contains(at) && !self.cards.iter().any(|(card, _)| card.contains(at))
    }

    pub(super) fn follow_mouse(&mut self, gesture: Gesture, ui: &Ui) {
        match gesture {
            Gesture::Press { button, at, shift } if self.is_on_map(ui.point_at(at)) => {
                let (document, road) = (&mut self.project.document, &self.survey.road);
                self.tab = match self.hand.press((button, shift), ui.point_at(at), document, road, &self.camera) {
                    Some(Handle::Point(_)) if self.hand.tool == Tool::Shape => Tab::Point,
                    Some(Handle::Start | Handle::PitEnd(_)) => Tab::Road,
                    _ => self.tab,
                };
            }
            Gesture::Move(at) => self.hand.move_to(ui.point_at(at), &mut self.project.document, &mut self.camera),
            Gesture::Release => self.hand.release(&mut self.project.document),
            Gesture::Wheel { notches, at } if self.is_on_map(ui.point_at(at)) => {
                self.zoom(notches.into(), ui.point_at(at))
            }
            _ => {}
        }
    }

    /// With the mouse on the map, the arrows nudge the selection or else pan, and leave the panel alone.
    pub(super) fn follow_arrows(&mut self, ui: &mut Ui) {
        let ways = [
            (MenuAction::Up, DVec2::Y),
            (MenuAction::Down, DVec2::NEG_Y),
            (MenuAction::Left, DVec2::NEG_X),
            (MenuAction::Right, DVec2::X),
        ];
        let way = ways.into_iter().find(|(nav, _)| ui.take(*nav)).filter(|_| !self.hand.is_dragging());
        let middle = self.camera.view.center();
        match (way, &self.hand.selection[..]) {
            (Some((_, way)), []) => {
                self.camera.pin(self.camera.ground_at(middle) + way * self.camera.metres(PAN_STEP), middle)
            }
            (Some((_, way)), chosen) => {
                self.project.document.change(|sheet| edits::shift(&mut sheet.track, chosen, way * NUDGE_M))
            }
            (None, _) => {}
        }
        if ui.take(MenuAction::Accept) && self.hand.tool == Tool::Draw {
            self.hand.tool = Tool::Shape;
        }
    }

    /// The picture takes the mouse while its tab is open.
    pub(super) fn match_tool_to_tab(&mut self) {
        let document = &self.project.document;
        if self.tab == Tab::Picture && document.sheet().tracing.is_some() {
            self.hand.tool = Tool::Picture;
        } else if self.hand.tool == Tool::Picture {
            self.hand.tool = Tool::Shape;
        }
        self.hand.follow(document);
    }

    pub(super) fn draw_map(&mut self, needs: &Needs, ui: &mut Ui, areas: Areas) {
        let (sheet, camera) = (self.project.document.sheet(), &self.camera);
        let picture = sheet.tracing.as_ref().zip(self.underlay.texture());
        picture.into_iter().for_each(|(tracing, texture)| ground::draw_picture(ui, camera, tracing, texture));
        ground::draw_grid(ui, camera);
        road::draw(ui, camera, &self.survey, picture.is_none().then(|| ground::colour(sheet.track.theme)));
        if sheet.track.points.is_empty() && picture.is_none() {
            readout::draw_welcome(ui, areas.view);
        }
        let pointer =
            Some(ui.pointer()).filter(|at| self.is_on_map(*at) && !self.hand.is_dragging() && !self.is_leaving);
        marks::draw(ui, Scene { sheet, road: &self.survey.road, camera }, &self.hand, pointer);
        ground::draw_scale(ui, camera);
        readout::draw_figures(ui, areas.figures, &self.survey, needs.units, self.hand.selection.last().copied());
    }

    /// A click on a problem goes to its point.
    pub(super) fn list_problems(&mut self, ui: &mut Ui, room: Rect) {
        let points = &self.project.document.track().points;
        let problems = if points.len() < MIN_POINTS { &[] } else { &self.survey.road.problems[..] };
        self.cards = readout::draw_problems(ui, room, problems);
        let clicked = self.cards.iter().find(|(card, _)| ui.click_in(*card).is_some());
        if let Some(index) = clicked.and_then(|(_, point)| *point).filter(|index| *index < points.len()) {
            self.camera.pin(points[index].position(), self.camera.view.center());
            (self.hand.selection, self.tab) = (vec![index], Tab::Point);
        }
    }
}
