//! The strips around the map and the panel: the title, the toolbar and the footer.

use macroquad::math::Rect;

use super::areas::Areas;
use super::command::Command;
use super::model::{Document, Project, SaveState, Tool, Tools};
use crate::language::text;
use crate::ui::style::{self, BUTTON, CAPTION, HEADING, SMALL};
use crate::ui::{Layout, Ui};

pub(super) fn title(ui: &mut Ui, mut room: Rect, project: &Project) {
    ui.stripes(Rect { x: room.x + 14.0, w: 22.0, h: room.h - 14.0, ..room });
    room.cut_left(50.0);
    room.cut_top(8.0);
    ui.text(room.cut_top(32.0), &project.document.track().name, HEADING);
    let (state, colour) = match project.save_state() {
        SaveState::Untouched => (text!("editor-title"), style::MIST),
        SaveState::Changed => (text!("editor-state-draft"), style::AMBER),
        SaveState::Saved => (text!("editor-state-saved"), style::GREEN),
    };
    ui.text(room.cut_top(18.0), &state, CAPTION.colour(colour));
}

pub(super) fn toolbar(ui: &mut Ui, mut room: Rect, document: &Document, lit: &[Command]) -> Option<Command> {
    let buttons = [
        (text!("editor-open"), Command::Open, true),
        (text!("editor-random"), Command::Random, true),
        (text!("editor-draw"), Command::Draw, true),
        (text!("editor-undo"), Command::Undo, document.can_undo()),
        (text!("editor-redo"), Command::Redo, document.can_redo()),
        (text!("editor-fit"), Command::Fit, true),
        (text!("editor-view-3d"), Command::View3d, true),
        (text!("editor-heights"), Command::Profile, true),
    ];
    room.cut_left(4.0);
    let mut clicked = None;
    for (label, command, is_enabled) in buttons {
        let style = BUTTON.size(16.0).centre();
        let rect = room.cut_left(ui.text_width(&label, style) + 26.0);
        room.cut_left(4.0);
        let (fill, ink) = match lit.contains(&command) {
            true => (style::AMBER, style::INK),
            false if !is_enabled => (style::PANEL, style::STEEL),
            false if ui.hovers(rect) => (style::CREAM, style::INK),
            false => (style::PANEL, style::CREAM),
        };
        ui.slab(rect, fill);
        ui.text(rect, &label, style.colour(ink));
        if ui.click_in(rect).is_some() {
            clicked = Some(command);
        }
    }
    clicked
}

/// With the mouse on the panel it explains the row in focus. On the map it lists what the mouse and keys do.
pub(super) fn footer(ui: &mut Ui, areas: Areas, tools: &Tools, is_typing: bool, is_3d: bool) -> Option<Command> {
    ui.fill(areas.footer, style::INK);
    ui.fill(Rect { h: 1.0, ..areas.footer }, style::SLATE);
    let mut room = areas.footer.inset(22.0, 0.0);
    let escape = text!("key-escape");
    let hints = [
        (&*escape, text!("hint-back"), Command::Back),
        ("T", text!("editor-test-drive"), Command::TestDrive),
        ("G", text!("editor-race"), Command::Race),
    ];
    let mut clicked = None;
    for (key, action, command) in hints {
        if ui.hint(&mut room, key, &action) {
            clicked = Some(command);
        }
    }
    let tool_help = match tools.active {
        _ if is_typing => text!("editor-hint-typing"),
        _ if is_3d => text!("editor-hint-3d"),
        Tool::Place => text!("editor-hint-place"),
        Tool::Draw => text!("editor-hint-draw"),
        Tool::Shape if tools.selection.is_empty() => text!("editor-hint-shape"),
        Tool::Shape => text!("editor-hint-selection"),
        Tool::Picture => text!("editor-hint-picture"),
    };
    let row_help = ui.focused_help().filter(|_| ui.hovers(areas.panel));
    ui.text(room, row_help.as_deref().unwrap_or(&tool_help), SMALL.size(16.0).right());
    clicked
}
