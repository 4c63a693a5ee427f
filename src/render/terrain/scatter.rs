//! Places a patch's trees, rocks and buildings.
//!
//! Each cell of a grid over the whole world rolls its own dice, so a thing stays where it is when its
//! patch splits. Large patches use only some of the cells, and draw what they find there larger.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Affine3A, IVec2, Quat, Vec2, Vec3};

use super::grid::{CELLS, Samples, grid};
use super::landscape::Landscape;
use super::relief::{BLOCK_M, Ground, Relief, STREET_M, TREE_LINE_M};
use crate::render::dice::Dice;
use crate::render::gpu::Instance;
use crate::render::mesh::{Rgb, hex};
use crate::render::palette::{FESTIVE, WHITE};
use crate::render::props::Prop;
use crate::sim::track::Theme;
use crate::store::Quality;

/// Things stand back from the barrier by this share of their height, so that they seldom hide a car.
const SETBACK_SHARE: f32 = 0.35;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scenery {
    pub prop: Prop,
    pub instance: Instance,
    /// The centre and radius of a sphere around it.
    pub centre: Vec3,
    pub radius_m: f32,
    /// Its spread and height.
    pub size_m: [f32; 2],
    pub foot: Vec3,
    /// The normal of the ground under it.
    pub footing: Vec3,
}

/// A place where something might stand.
struct Spot<'a> {
    relief: &'a Relief,
    position: Vec2,
    ground: Ground,
    uprightness: f32,
    /// Multiplies the odds of everything.
    density: f32,
}

/// What stands there, in which colour and at what scale.
type Choice = Option<(Prop, Rgb, f32)>;

/// One kind of scenery, with a grid of its own.
struct SceneryKind {
    cell_m: f32,
    /// Patches up to the first level use every cell, and those above the second use none.
    levels: [u8; 2],
    choose: fn(&Spot, &mut Dice) -> Choice,
    is_building: bool,
}

pub fn place(landscape: &Landscape, samples: &Samples) -> Vec<Scenery> {
    let is_low = landscape.site.quality == Quality::Low;
    let kinds = [
        SceneryKind { cell_m: 8.0, levels: if is_low { [1, 3] } else { [2, 4] }, choose: wild, is_building: false },
        SceneryKind {
            cell_m: BLOCK_M / 2.0,
            levels: if is_low { [2, 3] } else { [4, 4] },
            choose: building,
            is_building: true,
        },
        SceneryKind { cell_m: if is_low { 8.0 } else { 4.0 }, levels: [0, 0], choose: undergrowth, is_building: false },
    ];
    let mut scenery = Vec::new();
    for (kind_number, kind) in (0..).zip(&kinds).filter(|(_, kind)| samples.key.level <= kind.levels[1]) {
        let stride = 1 << samples.key.level.saturating_sub(kind.levels[0]);
        let [low, high] =
            [0, CELLS].map(|at| (samples.key.position(IVec2::splat(at)) / kind.cell_m).as_ivec2() / stride);
        for cell in grid(low, high).map(|cell| cell * stride) {
            let dice = &mut Dice::new(&[kind_number, cell.x.into(), cell.y.into()]);
            scenery.extend(place_in_cell(landscape, samples, kind, cell, stride as f32, dice));
        }
    }
    let middle = samples.key.position(IVec2::splat(CELLS / 2));
    for (centre, radius_m) in
        landscape.site.clearings.iter().filter(|it| it.0.distance(middle) < it.1 + samples.key.size_m())
    {
        scenery.retain(|item| item.foot.truncate().distance(*centre) > radius_m + item.size_m[0]);
    }
    scenery
}

fn place_in_cell(
    landscape: &Landscape,
    samples: &Samples,
    kind: &SceneryKind,
    cell: IVec2,
    stride: f32,
    dice: &mut Dice,
) -> Option<Scenery> {
    let relief = &landscape.relief;
    let is_lot = kind.is_building && relief.theme == Theme::City;
    let nudge = match is_lot {
        true => Vec2::select(
            cell.rem_euclid(IVec2::splat(2)).cmpeq(IVec2::ZERO),
            Vec2::splat(STREET_M * 0.75),
            Vec2::splat(STREET_M * 0.25),
        ),
        false => dice.jitter().truncate() * kind.cell_m * if kind.is_building { 0.2 } else { 0.45 },
    };
    let position = (cell.as_vec2() + 0.5) * kind.cell_m + nudge;
    let (ground, normal) = samples.drawn_at(position);
    let spot = Spot { relief, position, ground, uprightness: normal.z, density: landscape.site.track().scenery as f32 };
    let (prop, rgb, scale) = (kind.choose)(&spot, dice)?;
    let scale = scale * if prop.is_tree() { stride.powf(0.45) } else { 1.0 };
    let [radius_m, height_m] = prop.size_m().map(|size_m| size_m * scale);
    let room_m = radius_m + SETBACK_SHARE * height_m;
    let is_close = ground.gap_m < room_m + 2.0 * samples.key.spacing_m();
    if ground.gap_m < room_m || is_close && samples.survey.gap_m(position) < room_m.min(50.0) {
        return None;
    }
    let foot = position.extend(ground.height_m.max(relief.water_level_m(position).unwrap_or(f32::MIN)));
    let turn = Quat::from_rotation_z(if is_lot {
        dice.pick(&[0.0, 1.0, 2.0, 3.0]) * FRAC_PI_2
    } else {
        dice.between(0.0, TAU)
    });
    let stretch = Vec3::new(1.0, 1.0, dice.between(0.85, 1.15));
    let placement = Affine3A::from_scale_rotation_translation(stretch * scale, turn, foot);
    let mut instance = Instance::at(placement).tinted(rgb * dice.between(0.93, 1.05), 1.0);
    instance.floodlight = (70.0 - 2.5 * ground.gap_m).max(if is_lot { 30.0 } else { 0.0 }) as u8;
    let centre = foot + Vec3::Z * height_m / 2.0;
    let size_m = [radius_m, height_m];
    Some(Scenery { prop, instance, centre, radius_m: radius_m.hypot(height_m * 0.6), size_m, foot, footing: normal })
}

/// Trees, bushes and rocks.
fn wild(spot: &Spot, dice: &mut Dice) -> Choice {
    let relief = spot.relief;
    let palette = &spot.relief.palette;
    let roll = dice.share() / spot.density.max(1e-6);
    let size = dice.between(0.7, 1.3);
    let leaves = dice.pick(&palette.leaves);
    let needles = dice.pick(&palette.needles);
    if relief.is_beach(spot.position, spot.ground.height_m) {
        let is_dry = relief.water_level_m(spot.position).is_some_and(|sea_m| spot.ground.height_m > sea_m + 0.6);
        return (is_dry && roll < 0.08 && matches!(relief.theme, Theme::Coast | Theme::Desert)).then_some((
            Prop::Palm,
            palette.leaves[0],
            size,
        ));
    }
    if spot.uprightness < 0.78 || relief.theme == Theme::Alpine && spot.ground.rise_m > TREE_LINE_M * size.min(1.0) {
        return (roll < 0.06).then_some((Prop::Rock, palette.rock, size * 1.6));
    }
    let is_street = spot.position.rem_euclid(Vec2::splat(BLOCK_M)).min_element() < STREET_M + 2.0;
    let wood = relief.woodland(spot.position);
    if relief.theme == Theme::City && (spot.ground.gap_m > 24.0 && wood < 0.5 || spot.ground.gap_m > 10.0 && is_street)
    {
        return None;
    }
    let field = relief.field(spot.position, spot.ground.gap_m);
    // Scenery is denser near the road, where it is seen.
    let stray = if spot.ground.gap_m < 34.0 {
        0.17
    } else if field.is_some() {
        0.006
    } else {
        0.035
    };
    let oak = (Prop::Oak, leaves);
    let pine = (Prop::Pine, needles);
    let poplar = (Prop::Poplar, needles.lerp(palette.leaves[1], dice.share()));
    let shrub = dice.pick(&palette.leaves[..4]);
    let bush = (Prop::Bush, shrub);
    let rock = (Prop::Rock, palette.rock * 1.1);
    let palm = (Prop::Palm, palette.leaves[0]);
    let cactus = (Prop::Cactus, needles);
    let larch = if palette.is_winter { needles } else { leaves };
    let (thickness, in_woods, in_the_open): (f32, &[_], &[_]) = match relief.theme {
        Theme::Countryside => (0.7, &[oak, oak, oak, oak, pine, poplar], &[oak, oak, poplar, bush, bush]),
        Theme::Alpine => {
            (0.75, &[pine, pine, pine, pine, pine, pine, (Prop::Pine, larch)], &[pine, pine, rock, rock, bush])
        }
        Theme::Desert => (0.2, &[cactus, cactus, bush, bush, rock], &[cactus, bush, rock, rock]),
        Theme::Coast => (0.55, &[oak, oak, palm, poplar, bush], &[palm, palm, poplar, bush, rock]),
        Theme::City => (0.4, &[oak, oak, poplar], &[oak]),
    };
    let (prop, rgb) = if roll < thickness * wood {
        dice.pick(in_woods)
    } else if roll < stray {
        dice.pick(in_the_open)
    } else if roll < 0.05 && field == Some(0) && relief.theme == Theme::Countryside && !palette.is_winter {
        return Some((Prop::Bale, hex(0xecd078), 1.0));
    } else {
        return None;
    };
    Some((prop, rgb, if prop == Prop::Rock { size.powi(3) } else { size }))
}

/// Houses, city blocks and boats.
fn building(spot: &Spot, dice: &mut Dice) -> Choice {
    let relief = spot.relief;
    let roll = dice.share() / spot.density.max(1e-6);
    let walls = dice.pick(&relief.palette.walls);
    if relief.is_beach(spot.position, spot.ground.height_m) {
        let is_afloat = relief.water_level_m(spot.position).is_some_and(|sea_m| spot.ground.height_m < sea_m - 3.0);
        return (is_afloat && spot.ground.gap_m < 500.0 && roll < 0.035)
            .then(|| (Prop::Boat, dice.pick(&FESTIVE), 1.0));
    }
    if spot.uprightness < 0.95 || relief.woodland(spot.position) > 0.05 || spot.ground.rise_m > TREE_LINE_M / 2.0 {
        return None;
    }
    if relief.is_built_up(spot.position, spot.ground.gap_m) {
        let tallness = dice.share() * (spot.ground.gap_m / 220.0).min(1.0);
        let prop = if tallness > 0.9 {
            Prop::Skyscraper
        } else if tallness > 0.5 {
            Prop::Tower
        } else {
            Prop::Block
        };
        return (roll < 0.9).then_some((prop, walls, dice.between(0.9, 1.12)));
    }
    let is_village = relief.field(spot.position * 0.6, spot.ground.gap_m) == Some(2);
    let odds = if is_village { 0.4 } else { 0.012 } * if relief.theme == Theme::Desert { 0.25 } else { 1.0 };
    (roll < odds).then_some((if relief.theme == Theme::Desert { Prop::Adobe } else { Prop::House }, walls, 1.0))
}

/// Tufts, flowers and stones, which are seen only from close by.
fn undergrowth(spot: &Spot, dice: &mut Dice) -> Choice {
    let relief = spot.relief;
    let palette = &spot.relief.palette;
    let size = dice.between(0.7, 1.4);
    if !dice.chance(0.3 * spot.density)
        || relief.theme == Theme::City
        || relief.is_beach(spot.position, spot.ground.height_m)
        || spot.uprightness < 0.85
    {
        return None;
    }
    match dice.share() {
        ..0.12 => Some((Prop::Rock, palette.rock * 1.15, size * 0.22)),
        _ if palette.is_winter => None,
        ..0.4 if relief.theme != Theme::Desert => {
            Some((Prop::Flowers, dice.pick(&[WHITE, FESTIVE[2], palette.leaves[5]]), size))
        }
        _ => Some((Prop::Tuft, palette.woodland.lerp(dice.pick(&palette.leaves[..4]), 0.6) * 1.15, size)),
    }
}
