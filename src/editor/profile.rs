//! The road's height from start to finish, with a dot for each point that can be dragged up and down.

use macroquad::math::{Rect, Vec2, vec2};

use super::model::{Document, Road, heights};
use super::paint::readout::draw_hill;
use crate::language::text;
use crate::sim::track::TrackSpec;
use crate::ui::style::{self, CAPTION, SMALL};
use crate::ui::{Layout, Ui};

/// Room above and below the road, to drag into.
const HEADROOM_M: f64 = 20.0;
const CURVE_POINTS: usize = 240;
/// Dots that would be closer together than this are left out.
const LEAST_GAP: f32 = 9.0;

#[derive(Default)]
pub(super) struct Profile {
    drag: Option<Drag>,
}

struct Drag {
    point: usize,
    from_m: f64,
    from_y: f32,
    /// The chart keeps its scale until the drag ends.
    range_m: [f64; 2],
}

impl Profile {
    pub fn is_dragging(&self) -> bool {
        self.drag.is_some()
    }

    /// Gives the point that has just been pressed.
    pub fn frame(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        document: &mut Document,
        road: &Road,
        selection: &[usize],
    ) -> Option<usize> {
        ui.panel(rect);
        let mut chart = rect.inset(18.0, 8.0);
        ui.text(chart.cut_top(18.0), &text!("editor-profile"), CAPTION);
        let sections = road.timed_sections();
        let heights_m = || sections.iter().map(|section| section.height_m);
        let fitting_m = [heights_m().reduce(f64::min)? - HEADROOM_M / 2.0, heights_m().reduce(f64::max)? + HEADROOM_M];
        let range_m @ [low_m, high_m] = self.drag.as_ref().map_or(fitting_m, |drag| drag.range_m);
        let scale = chart.cut_left(52.0);
        let label = |height_m: f64| text!("editor-metres", value = format!("{height_m:.0}"));
        ui.text(Rect { h: 16.0, ..scale }, &label(high_m), SMALL);
        ui.text(Rect { y: scale.bottom() - 16.0, h: 16.0, ..scale }, &label(low_m), SMALL);
        let m_per_unit = (high_m - low_m) / f64::from(chart.h);
        let place = |section: usize, height_m: f64| {
            let rise = (((height_m - low_m) / m_per_unit) as f32).clamp(0.0, chart.h);
            vec2(chart.x + chart.w * section as f32 / sections.len() as f32, chart.bottom() - rise)
        };
        let steps = (0..=CURVE_POINTS).map(|step| step * (sections.len() - 1) / CURVE_POINTS);
        let curve: Vec<Vec2> = steps.map(|section| place(section, sections[section].height_m)).collect();
        draw_hill(ui, &curve, chart.bottom());

        let dots: Vec<(usize, f64, Vec2)> = sections_of_points(document.track(), road)
            .map(|(point, section)| {
                let height_m = document.track().points[point].height_m.unwrap_or(sections[section].height_m);
                (point, height_m, place(section, height_m))
            })
            .collect();
        let mut last_x = f32::MIN;
        for &(point, height_m, at) in &dots {
            if selection.last() == Some(&point) {
                ui.disc(at, 6.5, style::ORANGE);
                ui.text(
                    Rect::new(at.x + 10.0, at.y - 22.0, 80.0, 18.0),
                    &text!("editor-metres", value = format!("{height_m:.1}")),
                    SMALL,
                );
            } else if (at.x - last_x).abs() > LEAST_GAP {
                let is_given = document.track().points[point].height_m.is_some();
                ui.disc(at, 4.5, if is_given { style::CREAM } else { style::STEEL });
                last_x = at.x;
            }
        }
        let pressed = ui.click_in(rect).and_then(|click| {
            let (point, from_m, _) =
                *dots.iter().min_by(|a, b| (a.2.x - click.x).abs().total_cmp(&(b.2.x - click.x).abs()))?;
            self.drag = Some(Drag { point, from_m, from_y: click.y, range_m });
            Some(point)
        });
        match (&self.drag, ui.drag_from(rect)) {
            (Some(drag), Some(at)) if at.y != drag.from_y && drag.point < document.track().points.len() => {
                let to_m = drag.from_m + f64::from(drag.from_y - at.y) * m_per_unit;
                document.preview(|sheet| heights::drag(&mut sheet.track, drag.point, drag.from_m, to_m));
            }
            (_, None) => self.drag = None,
            _ => {}
        }
        pressed
    }
}

/// Each point, and the one of the timed sections that lies nearest to it.
fn sections_of_points(track: &TrackSpec, road: &Road) -> impl Iterator<Item = (usize, usize)> {
    let mut nearest = vec![None; track.points.len()];
    for (index, section) in road.timed_sections().iter().enumerate() {
        for point in [section.point, section.point + 1].into_iter().filter(|point| *point < track.points.len()) {
            let away_m = section.centre.distance(track.points[point].position());
            if nearest[point].is_none_or(|(_, least_m)| away_m < least_m) {
                nearest[point] = Some((index, away_m));
            }
        }
    }
    nearest.into_iter().enumerate().filter_map(|(point, found)| Some((point, found?.0)))
}
