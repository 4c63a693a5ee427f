//! The handles of what has been placed, on the map or over the 3D view.

use macroquad::math::{Vec2, vec2};

use super::marks::{badge, tag};
use crate::editor::model::{Ground, Item, Kind, Road, handles, nearest};
use crate::editor::names::{kind_name, thing_name};
use crate::sim::track::TrackSpec;
use crate::ui::Canvas;
use crate::ui::style::{AMBER, BLUE, CREAM, GREEN, INK, ORANGE, fade};

/// `pointer` is present while they can be taken hold of.
pub fn draw(
    canvas: &mut Canvas,
    (track, road): (&TrackSpec, &Road),
    ground: &dyn Ground,
    selected: Option<Item>,
    pointer: Option<Vec2>,
) {
    let handles = handles(track, road, ground);
    let hovered = pointer.and_then(|at| nearest(&handles, at)).map(|(item, _)| item);
    for (item, at) in handles {
        let is_selected = selected == Some(item);
        let colour = match item.kind {
            _ if is_selected => ORANGE,
            Kind::Object | Kind::Row => GREEN,
            Kind::Lake => BLUE,
            Kind::Jump | Kind::Bumps => AMBER,
            Kind::Kerb | Kind::Barrier => CREAM,
        };
        let is_named = is_selected || hovered == Some(item);
        for line in item.outline(track, road) {
            let places: Vec<Option<Vec2>> = line.into_iter().map(|position| ground.place_of(position)).collect();
            for seen in places.split(Option::is_none).filter(|seen| seen.len() > 1) {
                canvas.line(
                    &seen.iter().flatten().copied().collect::<Vec<_>>(),
                    2.0,
                    fade(colour, if is_named { 1.0 } else { 0.55 }),
                );
            }
        }
        badge(canvas, at, if is_named { 6.5 } else { 4.0 }, colour);
        if is_named {
            let name = match item.kind {
                Kind::Object => thing_name(&track.objects[item.index].what),
                kind => kind_name(kind),
            };
            tag(canvas, at + vec2(0.0, 22.0), &name, INK, CREAM);
        }
    }
}
