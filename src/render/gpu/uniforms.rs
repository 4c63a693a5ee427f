//! The values that shaders read, in the order that `shaders/common.glsl` names them.

use glam::{Mat4, Vec4};

use super::list::{DrawList, SHADOW_TEXELS, ShadowList};
use crate::render::atmosphere::Atmosphere;
use crate::render::lens::Lens;

const MAX_HEADLIGHTS: usize = 8;

/// All that casting a shadow needs.
pub fn of_lens(lens: &Lens) -> Vec<Vec4> {
    rows(lens.to_clip).chain([lens.eye.extend(0.0)]).collect()
}

pub fn of_picture(list: &DrawList, air: &Atmosphere) -> Vec<Vec4> {
    let headlights = &list.headlights[..list.headlights.len().min(MAX_HEADLIGHTS)];
    let mut values = of_lens(&list.lens);
    values.extend([
        air.to_light.extend(air.time_s),
        air.light.extend(air.darkness),
        air.ambient.extend(air.wetness),
        air.bounce.extend(air.haze_per_m),
        air.horizon.extend(headlights.len() as f32),
        air.zenith.extend(air.cloud),
        air.glow.extend(air.lamps),
        air.to_sun.extend(0.0),
    ]);
    match &list.shadows {
        Some(maps) => values.extend(shadow_rows(maps, &list.lens)),
        None => values.extend([Vec4::ZERO; 7]),
    }
    let relative = headlights.iter().flat_map(|light| [light.position - list.lens.eye, light.direction]);
    values.extend(relative.map(|vector| vector.extend(0.0)));
    values
}

/// From positions relative to the eye into each map, and then the size of each map's texels.
fn shadow_rows(maps: &[ShadowList; 2], lens: &Lens) -> impl Iterator<Item = Vec4> {
    let into = |map: &ShadowList| rows(map.lens.to_clip * Mat4::from_translation(lens.eye - map.lens.eye)).take(3);
    let texel_share = 1.0 / SHADOW_TEXELS as f32;
    into(&maps[0]).chain(into(&maps[1])).chain([Vec4::new(maps[0].texel_m, maps[1].texel_m, texel_share, 0.0)])
}

fn rows(matrix: Mat4) -> impl Iterator<Item = Vec4> {
    (0..4).map(move |row| matrix.row(row))
}
