//! The podium, with a plate under each of the first three.

use macroquad::math::Rect;

use crate::hud::driver_name;
use crate::render::{Gpu, Podium};
use crate::sim::car::CarSpec;
use crate::sim::race::Entrant;
use crate::ui::style::{self, AMBER, CREAM, HEADING, STRONG};
use crate::ui::{Layout, Ui};

pub struct PodiumView {
    scene: Podium,
    /// Each one's name, and their time or points.
    plates: Vec<[String; 2]>,
    began_s: Option<f64>,
}

impl PodiumView {
    /// `finishers` begins with the winner, who drove `car`.
    pub fn new(gpu: &Gpu, car: &CarSpec, finishers: &[(&Entrant, String)]) -> Self {
        Self {
            scene: Podium::new(gpu, car, finishers.iter().map(|(entrant, _)| *entrant)),
            plates: finishers.iter().map(|(entrant, figure)| [driver_name(entrant), figure.clone()]).collect(),
            began_s: None,
        }
    }

    pub fn draw(&mut self, ui: &mut Ui, rect: Rect) {
        let began_s = *self.began_s.get_or_insert(ui.time_s());
        ui.flush();
        let feet = self.scene.draw(ui.to_screen(rect), ui.show_time_s().map(|time_s| (time_s - began_s) as f32));
        let pitch = feet.get(1).map_or(0.25, |second| (feet[0][0] - second[0]).abs()) * rect.w;
        let zoom = (pitch / 220.0).clamp(0.6, 1.0);
        for (place, ([x, y], [name, figure])) in feet.iter().zip(&self.plates).enumerate() {
            let top = (rect.y + y * rect.h + 8.0 * zoom).min(rect.bottom() - 62.0 * zoom);
            let mut plate = Rect::new(rect.x + x * rect.w - pitch / 2.0, top, pitch, 58.0 * zoom).inset(4.0, 0.0);
            ui.fill(plate, style::PANEL);
            let colour = if place == 0 { AMBER } else { CREAM };
            ui.text(
                plate.cut_top(34.0 * zoom).inset(4.0, 0.0),
                name,
                HEADING.size(20.0 * zoom).colour(colour).centre(),
            );
            ui.text(plate.cut_top(18.0 * zoom), figure, STRONG.size(17.0 * zoom).colour(style::MIST).centre());
        }
    }
}
