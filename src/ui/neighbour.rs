//! Where an arrow key takes the focus, judged by where the widgets lie.

use macroquad::math::{Rect, Vec2, vec2};

use crate::store::MenuAction;

pub(super) fn direction(press: MenuAction) -> Option<Vec2> {
    match press {
        MenuAction::Up => Some(Vec2::NEG_Y),
        MenuAction::Down => Some(Vec2::Y),
        MenuAction::Left => Some(Vec2::NEG_X),
        MenuAction::Right => Some(Vec2::X),
        _ => None,
    }
}

/// The nearest widget in a direction, preferring those in line. Up and down wrap round.
pub(super) fn neighbour(widgets: &[Rect], from: usize, direction: Vec2) -> usize {
    const OUT_OF_LINE_COST: f32 = 20.0;
    const WRAP_COST: f32 = 1e6;
    let here = widgets[from];
    let across = direction.perp().abs();
    let cost = |other: &Rect| {
        let apart = other.center() - here.center();
        let clearance = apart.abs() - (other.size() + here.size()) / 2.0;
        let cost =
            apart.dot(direction) + clearance.dot(across).max(0.0) * OUT_OF_LINE_COST + apart.dot(across).abs() * 1e-5;
        let is_beyond = clearance.dot(direction.abs()) > -1.0 && apart.dot(direction) != 0.0;
        match apart.dot(direction) > 0.0 {
            true => is_beyond.then_some(cost),
            false => (is_beyond && direction.abs() == vec2(0.0, 1.0)).then_some(cost + WRAP_COST),
        }
    };
    let costs = widgets.iter().enumerate().filter_map(|(index, other)| Some((index, cost(other)?)));
    costs.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(from, |(index, _)| index)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn focus_keeps_to_its_column_and_wraps() {
        let cell = |column: f32, row: f32| Rect::new(column * 300.0, row * 44.0, 280.0, 44.0);
        let widgets = [cell(0.0, 0.0), cell(0.0, 1.0), cell(0.0, 4.0), cell(1.0, 1.0), cell(1.0, 2.0)];
        assert_eq!(neighbour(&widgets, 1, Vec2::Y), 2);
        assert_eq!(neighbour(&widgets, 2, Vec2::Y), 0);
        assert_eq!(neighbour(&widgets, 0, Vec2::NEG_Y), 2);
        assert_eq!(neighbour(&widgets, 1, Vec2::X), 3);
        assert_eq!(neighbour(&widgets, 1, Vec2::NEG_X), 1);
    }
}
