//! An engine's torque against its revs, with a dot for each point that can be dragged up and down.

use macroquad::math::{Rect, Vec2, vec2};

use crate::editor::paint::readout::draw_hill;
use crate::language::text;
use crate::sim::car::EngineSpec;
use crate::ui::style::{self, CAPTION, SMALL};
use crate::ui::{Layout, Ui};

/// The chart is this many times as high as the curve, to drag into.
const HEADROOM: f64 = 1.5;

#[derive(Default)]
pub(super) struct Curve {
    /// The point, and the top of the chart, which stays until the drag ends.
    drag: Option<(usize, f64)>,
}

impl Curve {
    pub fn is_dragging(&self) -> bool {
        self.drag.is_some()
    }

    pub fn frame(&mut self, ui: &mut Ui, rect: Rect, engine: &mut EngineSpec) {
        let mut chart = rect.inset(20.0, 8.0);
        ui.text(chart.cut_top(22.0), &text!("car-editor-curve"), CAPTION);
        let points = &mut engine.torque_rpm_nm;
        let top_rpm = points.iter().map(|point| point.0).fold(engine.redline_rpm, f64::max);
        let fitting_nm = points.iter().map(|point| point.1).fold(1.0, f64::max) * HEADROOM;
        let top_nm = self.drag.map_or(fitting_nm, |(_, top_nm)| top_nm);
        let place = |&(rpm, nm): &(f64, f64)| {
            chart.point() + chart.size() * vec2((rpm / top_rpm) as f32, 1.0 - (nm / top_nm) as f32)
        };
        let dots: Vec<Vec2> = points.iter().map(place).collect();
        draw_hill(ui, &dots, chart.bottom());
        dots.iter().for_each(|dot| ui.disc(*dot, 5.0, style::ORANGE));
        if let Some(click) = ui.click_in(rect) {
            let nearest =
                (0..dots.len()).min_by(|a, b| (dots[*a].x - click.x).abs().total_cmp(&(dots[*b].x - click.x).abs()));
            self.drag = nearest.map(|point| (point, top_nm));
        }
        let held = ui.drag_from(rect).zip(self.drag).filter(|(_, (point, _))| *point < points.len());
        let Some((at, (point, _))) = held else { return self.drag = None };
        let (rpm, torque_nm) = &mut points[point];
        *torque_nm = (top_nm * f64::from((chart.bottom() - at.y) / chart.h).clamp(0.0, 1.0)).round();
        let figure = text!("car-editor-torque-at", torque = format!("{torque_nm:.0}"), rpm = format!("{rpm:.0}"));
        ui.text(Rect { h: 20.0, ..chart }, &figure, SMALL.right());
    }
}
