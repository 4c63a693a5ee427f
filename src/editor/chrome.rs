//! What surrounds the map: the side panel with its title and buttons, the toolbar, and the key hints.

use macroquad::math::Rect;

use super::model::{Standing, Tool};
use super::panel::{self, Panel, Tab};
use super::{Command, Editor};
use crate::ui::style::{self, BUTTON, CAPTION, HEADING, ROW, SMALL};
use crate::ui::{Layout, Ui};

const PANEL_WIDTH: f32 = 380.0;
const FOOTER_HEIGHT: f32 = 48.0;
const TOOLBAR_HEIGHT: f32 = 34.0;
const FIGURES_HEIGHT: f32 = 72.0;
const MARGIN: f32 = 12.0;

/// The parts of the window. The map lies under them all, and `view` is where nothing covers it.
#[derive(Clone, Copy)]
pub(super) struct Areas {
    pub panel: Rect,
    pub footer: Rect,
    pub toolbar: Rect,
    pub figures: Rect,
    pub view: Rect,
}

impl Areas {
    pub fn of(mut window: Rect) -> Self {
        let (footer, panel) = (window.cut_bottom(FOOTER_HEIGHT), window.cut_left(PANEL_WIDTH));
        let toolbar = window.cut_top(TOOLBAR_HEIGHT + MARGIN).inset(MARGIN, 0.0).cut_bottom(TOOLBAR_HEIGHT);
        let figures = window.cut_bottom(FIGURES_HEIGHT + MARGIN).inset(MARGIN, 0.0).cut_top(FIGURES_HEIGHT);
        Self { panel, footer, toolbar, figures, view: window }
    }

    pub fn problems(&self) -> Rect {
        self.view.inset(MARGIN, 6.0)
    }
}

impl Editor {
    pub(super) fn side_panel(&mut self, ui: &mut Ui, rect: Rect, commands: &mut Vec<Command>) {
        ui.fill(rect, style::INK);
        let mut room = rect.inset(8.0, 0.0);
        self.draw_title(ui, room.cut_top(72.0));
        let (tabs, mut tab) = (room.cut_top(42.0), self.tab as usize);
        if self.form.is_typing() {
            // The click that ends the typing must leave its row on show to take the text.
            ui.click_in(tabs);
        }
        ui.tabs(tabs, &Tab::NAMES, &mut tab);
        self.tab = Tab::ALL[tab];
        room.cut_bottom(8.0);
        let ([save, race], drive) = (room.cut_bottom(ROW).columns(0.0), room.cut_bottom(54.0));

        let (form, document, road) = (&mut self.form, &mut self.project.document, &self.survey.road);
        let mut panel = Panel { ui, form, document, road, commands, room };
        match self.tab {
            Tab::Track => panel.track_rows(self.seed),
            Tab::Road => panel.road_rows(),
            Tab::Point => panel.point_rows(&self.hand.selection),
            Tab::Picture => panel.picture_rows(),
        }
        commands.extend(ui.primary_button(drive, "Test drive").then_some(Command::TestDrive));
        commands.extend(ui.button(save, "Save").then_some(Command::Save));
        commands.extend(ui.button(race, "Race").then_some(Command::Race));
    }

    pub(super) fn toolbar(&self, ui: &mut Ui, mut room: Rect, commands: &mut Vec<Command>) {
        let document = &self.project.document;
        let tools = [
            ("Open", Command::Open, true),
            ("Random", Command::Random, true),
            ("Draw", Command::Draw, true),
            ("Undo", Command::Undo, document.can_undo()),
            ("Redo", Command::Redo, document.can_redo()),
            ("Fit", Command::Fit, true),
        ];
        room.cut_left(4.0);
        for (label, command, is_enabled) in tools {
            let style = BUTTON.size(16.0).centre();
            let rect = room.cut_left(ui.text_width(label, style) + 36.0);
            room.cut_left(4.0);
            let (fill, ink) = match command == Command::Draw && self.hand.tool == Tool::Draw {
                true => (style::AMBER, style::INK),
                false if !is_enabled => (style::PANEL, style::STEEL),
                false if ui.hovers(rect) => (style::CREAM, style::INK),
                false => (style::PANEL, style::CREAM),
            };
            ui.slab(rect, fill);
            ui.text(rect, label, style.colour(ink));
            commands.extend(ui.click_in(rect).map(|_| command));
        }
    }

    /// Over the panel it explains the row in focus, and over the map it lists what the mouse and keys do.
    pub(super) fn footer(&self, ui: &mut Ui, areas: Areas, commands: &mut Vec<Command>) {
        ui.fill(areas.footer, style::INK);
        ui.fill(Rect { h: 1.0, ..areas.footer }, style::SLATE);
        let mut room = areas.footer.inset(22.0, 0.0);
        for (key, action, command) in
            [("Esc", "Back", Command::Back), ("T", "Test drive", Command::TestDrive), ("G", "Race", Command::Race)]
        {
            commands.extend(ui.hint(&mut room, key, action).then_some(command));
        }
        let row_help = panel::help(ui.focused_id()).filter(|_| ui.hovers(areas.panel));
        let help = row_help.unwrap_or(match (self.hand.tool, self.hand.selection.is_empty()) {
            _ if self.form.is_typing() => "Enter keeps it, and Esc leaves it as it was.",
            (Tool::Draw, _) => "Click: next point  ·  C: make it a corner  ·  Click the first point to finish",
            (Tool::Shape, true) => "Drag a point  ·  Click the road to add one  ·  Drag the ground  ·  Wheel: zoom",
            (Tool::Shape, false) => {
                "C: corner  ·  Del or right-click: delete  ·  Shift-click: a stretch  ·  Ctrl+Z: undo"
            }
            (Tool::Picture, _) => "Drag the picture or its corners  ·  Right-drag: pan  ·  Wheel: zoom",
        });
        ui.text(room, help, SMALL.size(16.0).right());
    }

    fn draw_title(&self, ui: &mut Ui, mut room: Rect) {
        ui.stripes(Rect { x: room.x + 14.0, w: 22.0, h: room.h - 14.0, ..room });
        room.cut_left(50.0);
        room.cut_top(8.0);
        ui.text(room.cut_top(32.0), &self.project.document.track().name, HEADING);
        let (standing, colour) = match self.project.standing() {
            Standing::Untouched => ("Track editor", style::MIST),
            Standing::Changed => ("Draft  ·  Ctrl+S saves", style::AMBER),
            Standing::Saved => ("Saved", style::GREEN),
        };
        ui.text(room.cut_top(18.0), standing, CAPTION.colour(colour));
    }
}
