//! The rows that choose a rally car's repairs.

use macroquad::math::Rect;

use crate::game::{Repair, SERVICE_MINUTES, Service};
use crate::language::{Text, text};
use crate::ui::style::{self, AMBER, CAPTION, GREEN, RED, ROW};
use crate::ui::{Layout, Ui};

const HEADING_HEIGHT: f32 = 34.0;

/// Returns a repair that has just been ordered or cancelled.
pub(super) fn rows(ui: &mut Ui, rows: &mut Rect, service: &Service) -> Option<(Repair, bool)> {
    let needed = Vec::from_iter(Repair::ALL.into_iter().filter(|repair| repair.minutes(&service.damage) > 0));
    let used = text!("service-minutes", used = service.minutes(), allowed = SERVICE_MINUTES);
    let (summary, colour) = match service.penalty_s() {
        _ if needed.is_empty() => (text!("service-no-damage"), GREEN),
        0.0 => (used, GREEN),
        penalty_s => (text!("service-late", minutes = used, seconds = penalty_s), RED),
    };
    let heading = rows.cut_top(HEADING_HEIGHT).inset(0.0, 2.0);
    ui.fill(heading, style::PANEL);
    ui.text(heading.inset(16.0, 0.0), &text!("service"), CAPTION.colour(AMBER));
    ui.text(heading.inset(16.0, 0.0), &summary, CAPTION.colour(colour).right());

    let mut change = None;
    for repair in needed {
        let minutes = repair.minutes(&service.damage);
        let name = |is_wanted: &bool| match is_wanted {
            true => text!("service-mend", minutes = minutes),
            false => text!("service-leave", minutes = minutes),
        };
        let mut is_wanted = service.includes(repair);
        if ui.choice(rows.cut_top(ROW), &label(repair), &mut is_wanted, &[false, true], name) {
            change = Some((repair, is_wanted));
        }
    }
    change
}

fn label(repair: Repair) -> Text {
    match repair {
        Repair::Engine => text!("service-engine"),
        Repair::Suspension => text!("service-suspension"),
        Repair::Bodywork => text!("service-bodywork"),
    }
}
