//! A body with covered wheels: a shell, and the fittings on it.

use super::body::{Body, Dimensions};
use super::fittings;
use super::shell::Shell;
use super::silhouette;
use crate::render::detail::Detail;
use crate::render::mesh::Mesh;
use crate::sim::car::BodyStyle;

pub fn build(size: &Dimensions, style: BodyStyle, wing: Option<bool>, detail: Detail) -> Body {
    let shell = Shell { size, lines: silhouette::of(style), style, detail };
    let mut mesh = Mesh::default();
    mesh.both_sides(|half| {
        shell.skin(half);
        if style != BodyStyle::Classic {
            shell.cabin(half);
        }
    });
    let wing = fittings::fit(&mut mesh, &shell, wing);
    let panels = shell.panels();
    let mut innards = Mesh::default();
    innards.both_sides(|half| fittings::crash_beams(half, &shell, &panels));
    Body { mesh, plates: shell.plates(), wing, panels, innards }
}
