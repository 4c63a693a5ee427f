//! The map: what the mouse and the arrow keys do on it, and the order in which it is drawn.

use glam::{DVec2, DVec3};
use macroquad::input::MouseButton;
use macroquad::math::{Rect, Vec2};

use super::live_view::LiveView;
use super::model::{
    Analysis, Camera, Document, Ground, Handle, Item, Placer, Problem, Road, Sheet, Tool, Tools, edits,
};
use super::paint::{ground, items, marks, readout, road};
use super::picture_layer::PictureLayer;
use super::tab::Tab;
use crate::input::Gesture;
use crate::language::text;
use crate::sim::track::TrackSpec;
use crate::sim::track::validate::MIN_POINTS;
use crate::store::MenuAction;
use crate::ui::Ui;
use crate::ui::style::BODY;

const ZOOM_PER_NOTCH: f64 = 1.2;
const NUDGE_M: f64 = 1.0;
const PAN_STEP: f32 = 60.0;

pub(super) struct Map {
    pub camera: Camera,
    pub tools: Tools,
    pub picture: PictureLayer,
    pub placer: Placer,
    /// While it is open, it takes the map's place.
    pub live: Option<LiveView>,
    /// Where the problems were last drawn.
    problem_cards: Vec<(Rect, Problem)>,
}

impl Map {
    pub fn new(view: Rect, document: &Document) -> Self {
        let mut camera = Camera::new(view);
        camera.fit(document.sheet());
        Self {
            camera,
            tools: Tools::new(document),
            picture: PictureLayer::default(),
            placer: Placer::default(),
            live: None,
            problem_cards: Vec::new(),
        }
    }

    pub fn zoom(&mut self, notches: f64, at: Vec2) {
        self.camera.zoom(ZOOM_PER_NOTCH.powf(notches), at);
    }

    pub fn contains(&self, at: Vec2) -> bool {
        self.camera.view.contains(at) && !self.problem_cards.iter().any(|(card, _)| card.contains(at))
    }

    /// Returns the tab that goes with what was pressed.
    pub fn follow_mouse(&mut self, gesture: Gesture, document: &mut Document, road: &Road, ui: &Ui) -> Option<Tab> {
        if self.follow_placing(gesture, document, road, ui) {
            return Some(Tab::Place);
        }
        if self.live.is_some() {
            self.follow_flying(gesture, ui);
            return None;
        }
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

    /// Says whether the mouse has just taken hold of an item.
    fn follow_placing(&mut self, gesture: Gesture, document: &mut Document, road: &Road, ui: &Ui) -> bool {
        let is_on = self.tools.active == Tool::Place;
        let is_over = |at| self.contains(ui.point_at(at));
        let is_press = matches!(gesture, Gesture::Press { button: MouseButton::Left, at, .. } if is_over(at));
        let ground: &dyn Ground = self.live.as_ref().map_or(&self.camera, |live| live);
        match gesture {
            Gesture::Press { at, .. } if is_press && (is_on || self.live.is_some()) => {
                self.placer.brush.take_if(|_| !is_on);
                return self.placer.press(ui.point_at(at), document, road, ground);
            }
            Gesture::Move(at) => self.placer.move_to(ui.point_at(at), document, ground),
            Gesture::Release => self.placer.release(),
            _ => {}
        }
        false
    }

    fn follow_flying(&mut self, gesture: Gesture, ui: &Ui) {
        let is_over =
            matches!(gesture, Gesture::Press { at, .. } | Gesture::Wheel { at, .. } if self.contains(ui.point_at(at)));
        let Some(live) = &mut self.live else { return };
        match gesture {
            Gesture::Press { at, .. } if is_over => live.looking_from = Some(ui.point_at(at)),
            Gesture::Wheel { notches, at } if is_over => live.dolly(notches, ui.point_at(at)),
            Gesture::Move(at) => live.look_to(ui.point_at(at)),
            Gesture::Release => live.looking_from = None,
            _ => {}
        }
    }

    pub fn is_dragging(&self) -> bool {
        self.tools.is_dragging() || self.placer.is_dragging()
    }

    /// What the 3D view opens on: the selection, or else the road nearest the middle of the map.
    pub fn focus(&self, track: &TrackSpec, road: &Road) -> DVec3 {
        let item = self.placer.selected.and_then(|item| item.position(track, road));
        let chosen = item.or(self.tools.selection.last().map(|point| track.points[*point].position()));
        let wanted = chosen.unwrap_or(self.camera.ground_at(self.camera.view.center()));
        let nearest =
            road.timed_sections().iter().min_by(|a, b| a.centre.distance(wanted).total_cmp(&b.centre.distance(wanted)));
        nearest.map_or(wanted.extend(0.0), |section| chosen.unwrap_or(section.centre).extend(section.height_m))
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
        if let Some((_, direction)) = pressed.filter(|_| !self.is_dragging() && self.live.is_none()) {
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
        } else if tab == Tab::Place {
            self.tools.active = Tool::Place;
            self.tools.selection.clear();
        } else if matches!(self.tools.active, Tool::Picture | Tool::Place) {
            self.tools.active = Tool::Shape;
        }
        self.placer.selected.take_if(|_| tab != Tab::Place);
        self.placer.forget_missing(document);
        self.tools.forget_missing_points(document);
    }

    /// `pointer` is absent while a question covers the map.
    pub fn draw(&self, ui: &mut Ui, sheet: &Sheet, analysis: &Analysis, pointer: Option<Vec2>) {
        let holding =
            pointer.filter(|at| self.contains(*at) && (self.tools.active == Tool::Place || self.live.is_some()));
        let draw_items = |ui: &mut Ui, ground: &dyn Ground| {
            items::draw(ui, (&sheet.track, &analysis.road), ground, self.placer.selected, holding)
        };
        match &self.live {
            Some(live) if live.is_ready() => return draw_items(ui, live),
            Some(_) => return ui.text(self.camera.view, &text!("editor-building"), BODY.centre()),
            None => {}
        }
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
        draw_items(ui, camera);
        let pointer = pointer.filter(|at| self.contains(*at) && !self.tools.is_dragging());
        marks::draw(ui, self.tools.map_view(sheet, &analysis.road, camera), &self.tools, pointer);
        ground::draw_scale(ui, camera);
    }

    /// A click on a problem goes to its point or item, and selects it. Returns the tab for that.
    pub fn list_problems(&mut self, ui: &mut Ui, room: Rect, sheet: &Sheet, road: &Road) -> Option<Tab> {
        let track = &sheet.track;
        let problems = if track.points.len() < MIN_POINTS { &[] } else { &road.problems[..] };
        self.problem_cards = readout::draw_problems(ui, room, problems);
        let (_, problem) = self.problem_cards.iter().find(|(card, _)| ui.click_in(*card).is_some())?;
        let (position, tab) = match Item::of_field(&problem.field).filter(|item| item.index < item.kind.count(track)) {
            Some(item) => (self.placer.selected.insert(item).position(track, road), Tab::Place),
            None => {
                let index = problem.point.filter(|index| *index < track.points.len())?;
                self.tools.selection = vec![index];
                (Some(track.points[index].position()), Tab::Point)
            }
        };
        if let Some(position) = position {
            self.camera.pin(position, self.camera.view.center());
        }
        Some(tab)
    }
}
