//! The map: what the mouse and the arrow keys do on it, and the order in which it is drawn.

use glam::DVec2;
use macroquad::math::{Rect, Vec2};

use super::model::{Analysis, Camera, Document, Handle, Road, Sheet, Tool, Tools, edits};
use super::paint::{ground, marks, readout, road};
use super::picture_layer::PictureLayer;
use super::tab::Tab;
use crate::input::Gesture;
use crate::sim::track::validate::MIN_POINTS;
use crate::store::MenuAction;
use crate::ui::Ui;

const ZOOM_PER_NOTCH: f64 = 1.2;
const NUDGE_M: f64 = 1.0;
const PAN_STEP: f32 = 60.0;

pub(super) struct Map {
    pub camera: Camera,
    pub tools: Tools,
    pub picture: PictureLayer,
    /// Where the problems were last drawn, each with its point.
    problem_cards: Vec<(Rect, Option<usize>)>,
}

impl Map {
    pub fn new(view: Rect, document: &Document) -> Self {
        let mut camera = Camera::new(view);
        camera.fit(document.sheet());
        Self { camera, tools: Tools::new(document), picture: PictureLayer::default(), problem_cards: Vec::new() }
    }

    pub fn zoom(&mut self, notches: f64, at: Vec2) {
        self.camera.zoom(ZOOM_PER_NOTCH.powf(notches), at);
    }

    pub fn contains(&self, at: Vec2) -> bool {
        self.camera.view.contains(at) && !self.problem_cards.iter().any(|(card, _)| card.contains(at))
    }

    /// Returns the tab that goes with what was pressed.
    pub fn follow_mouse(&mut self, gesture: Gesture, document: &mut Document, road: &Road, ui: &Ui) -> Option<Tab> {
        match gesture {
            Gesture::Press { button, at, shift } if self.contains(ui.point_at(at)) => {
                return match self.tools.press((button, shift), ui.point_at(at), document, road, &self.camera)? {
                    Handle::Point(_) if self.tools.active == Tool::Shape => Some(Tab::Point),
                    Handle::Start | Handle::PitEnd(_) => Some(Tab::Road),
                    _ => None,
                };
            }
            Gesture::Move(at) => self.tools.move_to(ui.point_at(at), document, &mut self.camera),
            Gesture::Release => self.tools.release(document),
            Gesture::Wheel { notches, at } if self.contains(ui.point_at(at)) => {
                self.zoom(notches.into(), ui.point_at(at));
            }
            _ => {}
        }
        None
    }

    /// The arrows nudge the selection or else pan, and Enter ends drawing. The panel doesn't get these presses.
    pub fn follow_keys(&mut self, document: &mut Document, ui: &mut Ui) {
        let arrows = [
            (MenuAction::Up, DVec2::Y),
            (MenuAction::Down, DVec2::NEG_Y),
            (MenuAction::Left, DVec2::NEG_X),
            (MenuAction::Right, DVec2::X),
        ];
        let pressed = arrows.into_iter().find(|(action, _)| ui.take(*action));
        if let Some((_, direction)) = pressed.filter(|_| !self.tools.is_dragging()) {
            if self.tools.selection.is_empty() {
                let middle = self.camera.view.center();
                self.camera.pin(self.camera.ground_at(middle) + direction * self.camera.metres(PAN_STEP), middle);
            } else {
                document.change(|sheet| edits::shift(&mut sheet.track, &self.tools.selection, direction * NUDGE_M));
            }
        }
        if ui.take(MenuAction::Accept) && self.tools.active == Tool::Draw {
            self.tools.active = Tool::Shape;
        }
    }

    /// The mouse moves the picture while its tab is open.
    pub fn match_tool_to_tab(&mut self, tab: Tab, document: &Document) {
        if tab == Tab::Picture && document.sheet().tracing.is_some() {
            self.tools.active = Tool::Picture;
        } else if self.tools.active == Tool::Picture {
            self.tools.active = Tool::Shape;
        }
        self.tools.forget_missing_points(document);
    }

    /// `pointer` is absent while a question covers the map.
    pub fn draw(&self, ui: &mut Ui, sheet: &Sheet, analysis: &Analysis, pointer: Option<Vec2>) {
        let camera = &self.camera;
        let picture = sheet.tracing.as_ref().zip(self.picture.texture());
        if let Some((tracing, texture)) = picture {
            ground::draw_picture(ui, camera, tracing, texture);
        }
        ground::draw_grid(ui, camera);
        road::draw(ui, camera, analysis, picture.is_none().then(|| ground::colour(sheet.track.theme)));
        if sheet.track.points.is_empty() && picture.is_none() {
            readout::draw_welcome(ui, camera.view);
        }
        let pointer = pointer.filter(|at| self.contains(*at) && !self.tools.is_dragging());
        marks::draw(ui, self.tools.map_view(sheet, &analysis.road, camera), &self.tools, pointer);
        ground::draw_scale(ui, camera);
    }

    /// A click on a problem goes to its point and selects it. Says whether that happened.
    pub fn list_problems(&mut self, ui: &mut Ui, room: Rect, sheet: &Sheet, road: &Road) -> bool {
        let points = &sheet.track.points;
        let problems = if points.len() < MIN_POINTS { &[] } else { &road.problems[..] };
        self.problem_cards = readout::draw_problems(ui, room, problems);
        let clicked = self.problem_cards.iter().find(|(card, _)| ui.click_in(*card).is_some());
        let Some(index) = clicked.and_then(|(_, point)| *point).filter(|index| *index < points.len()) else {
            return false;
        };
        self.camera.pin(points[index].position(), self.camera.view.center());
        self.tools.selection = vec![index];
        true
    }
}
