//! The meshes of what a track's file can place. Each stands on the origin and faces along x.

use std::f32::consts::FRAC_PI_2;

use glam::{Affine3A, Vec3, vec3};
use image::RgbaImage;

use super::crowds::FOUNDATION_M;
use super::layout::Layout;
use super::plot::{Feature, SETBACK_M};
use super::stretch::Stretch;
use crate::base::FileError;
use crate::content::model::{Budget, Model, Part};
use crate::render::detail::Detail;
use crate::render::dice::Dice;
use crate::render::mesh::{Material, Mesh, Paint, Rgb, Textures, Vertex, facing, hex};
use crate::render::palette::{BLACK, FESTIVE, RED, STEEL, WHITE};
use crate::render::props::Prop;
use crate::render::site::Site;
use crate::sim::track::Thing;

const FAR_TRIANGLES: usize = 2_000;
const POSTER_HEIGHT_M: f32 = 3.0;
/// Of the middle of a sign or a poster.
const BOARD_MIDDLE_M: f32 = 3.2;
const CONE: Rgb = hex(0xf46a1e);

pub struct ThingShape {
    pub near: Mesh,
    pub far: Mesh,
    pub textures: Option<Textures>,
    /// Its tint where the file gives none.
    pub rgb: Rgb,
    /// A poster's picture alone, on both faces of the x-y plane, and its width for a height of 1.
    pub picture: Option<(Mesh, f32)>,
}

impl ThingShape {
    pub fn of(thing: &Thing, site: &Site, budget: &mut Budget, picture_bytes: usize) -> Result<Self, FileError> {
        let files = &site.spec().files;
        let palette = &site.palette;
        let layout = Layout::empty();
        let built = |rgb: Rgb, build: &dyn Fn(&Stretch, &mut Mesh)| {
            let [near, far] = [Detail::Near, Detail::Far].map(|detail| {
                let mut mesh = Mesh::default();
                build(&Stretch { site, layout: &layout, sections: 0..0, detail }, &mut mesh);
                mesh
            });
            Self { near, far, textures: None, rgb, picture: None }
        };
        let prop = |prop: Prop, rgb| built(rgb, &|stretch, mesh| *mesh = prop.mesh(palette, stretch.detail));
        let crowd = |feature: Feature, build: fn(&Stretch, &mut Mesh, &mut Dice)| {
            let [_, depth_m] = feature.size_m().unwrap_or_default();
            let centred = Affine3A::from_rotation_z(FRAC_PI_2)
                * Affine3A::from_translation(Vec3::NEG_Y * (SETBACK_M + depth_m / 2.0));
            built(WHITE, &|stretch, mesh| mesh.placed(centred, |mesh| build(stretch, mesh, &mut Dice::new(&[1]))))
        };
        Ok(match thing {
            Thing::Model(name) => Self::of_model(Model::read(files, name, budget)?, picture_bytes),
            Thing::Poster(name) => Self::poster(budget.read_picture(files, name)?, picture_bytes),
            Thing::Cone => built(CONE, &|_, mesh| cone(mesh)),
            Thing::Marker(words) => built(WHITE, &|_, mesh| board(mesh, words, [1.3, 0.9], 0.55, BLACK)),
            Thing::Sign(words) => {
                built(FESTIVE[3], &|_, mesh| board(mesh, words, [sign_width_m(words), 1.6], BOARD_MIDDLE_M, WHITE))
            }
            Thing::Tyres => built(RED, &|_, mesh| tyres(mesh)),
            Thing::Oak => prop(Prop::Oak, palette.leaves[0]),
            Thing::Poplar => prop(Prop::Poplar, palette.leaves[2]),
            Thing::Pine => prop(Prop::Pine, palette.needles[0]),
            Thing::Palm => prop(Prop::Palm, palette.leaves[0]),
            Thing::Cactus => prop(Prop::Cactus, palette.needles[0]),
            Thing::Bush => prop(Prop::Bush, palette.leaves[1]),
            Thing::Flowers => prop(Prop::Flowers, FESTIVE[2]),
            Thing::Rock => prop(Prop::Rock, palette.rock),
            Thing::Bale => prop(Prop::Bale, hex(0xecd078)),
            Thing::Boat => prop(Prop::Boat, RED),
            Thing::House => prop(Prop::House, palette.walls[0]),
            Thing::Adobe => prop(Prop::Adobe, palette.walls[1]),
            Thing::Block => prop(Prop::Block, palette.walls[0]),
            Thing::Tower => prop(Prop::Tower, palette.walls[1]),
            Thing::Skyscraper => prop(Prop::Skyscraper, palette.walls[2]),
            Thing::Grandstand => crowd(Feature::Grandstand, |stretch, mesh, dice| stretch.grandstand(mesh, dice)),
            Thing::Spectators => crowd(Feature::Spectators, |stretch, mesh, dice| stretch.spectators(mesh, dice)),
            Thing::Camp => crowd(Feature::Camp, |stretch, mesh, dice| stretch.camp(mesh, dice)),
        })
    }

    fn of_model(model: Model, picture_bytes: usize) -> Self {
        let mut near = Mesh::default();
        model.parts.iter().for_each(|part| near.append(&Mesh::of_part(part, paint_of(part))));
        let painted = model.parts.iter().find(|part| part.surface.name.contains("paint"));
        let rgb = painted.map_or(WHITE, |part| part.surface.rgb);
        let textures = Textures::of(&model.pictures, picture_bytes);
        Self { far: near.simplified(FAR_TRIANGLES), near, textures, rgb, picture: None }
    }

    fn poster(picture: RgbaImage, picture_bytes: usize) -> Self {
        let aspect = (picture.width() as f32 / picture.height() as f32).clamp(0.1, 20.0);
        let mut sheet = Mesh::default();
        for way in [1.0, -1.0] {
            let corner = |[u, v]: [f32; 2]| {
                let position = vec3((u - 0.5) * aspect * way, 0.5 - v, 0.1 * way);
                Vertex { layer: 1, uv: [u, v], ..Vertex::new(position, Vec3::Z * way, Vec3::ONE.into()) }
            };
            sheet.fan([[0.0, 1.0], [1.0, 1.0], [1.0, 0.0], [0.0, 0.0]].map(corner));
        }
        let mut near = Mesh::default();
        board(&mut near, "", [aspect * POSTER_HEIGHT_M + 0.2, POSTER_HEIGHT_M + 0.2], BOARD_MIDDLE_M, WHITE);
        let scale = Affine3A::from_scale(vec3(POSTER_HEIGHT_M, POSTER_HEIGHT_M, 1.0));
        near.placed(upright(BOARD_MIDDLE_M) * scale, |mesh| mesh.append(&sheet));
        let textures = Textures::of(&[picture], picture_bytes);
        Self { far: near.clone(), near, textures, rgb: WHITE, picture: Some((sheet, aspect)) }
    }
}

fn paint_of(part: &Part) -> Paint {
    const LIT: u8 = 220;
    let surface = &part.surface;
    let is_named = |word: &str| surface.name.contains(word);
    match () {
        () if is_named("paint") => Paint::TINTED,
        () if is_named("window") => Paint { detail: LIT, ..Paint::new(Material::Window, surface.rgb) },
        () if surface.glows || is_named("lamp") || is_named("head") && is_named("light") => {
            Paint::new(Material::Lamp, surface.rgb)
        }
        () if surface.is_shiny || surface.is_see_through => Paint::new(Material::Glossy, surface.rgb),
        () => surface.rgb.into(),
    }
}

fn cone(mesh: &mut Mesh) {
    mesh.block(Vec3::ZERO, [0.5, 0.5, 0.05], Paint::TINTED.shaded(0.8));
    mesh.lathe(Vec3::ZERO, 8, &[(0.2, 0.05), (0.14, 0.33)], Paint::TINTED);
    mesh.lathe(Vec3::ZERO, 8, &[(0.14, 0.33), (0.1, 0.52)], WHITE.into());
    mesh.lathe(Vec3::ZERO, 8, &[(0.1, 0.52), (0.045, 0.75), (0.0, 0.76)], Paint::TINTED);
}

fn tyres(mesh: &mut Mesh) {
    for (layer, paint) in [Paint::TINTED, WHITE.into(), Paint::TINTED].into_iter().enumerate() {
        mesh.lathe(Vec3::Z * 0.3 * layer as f32, 8, &[(0.36, 0.0), (0.44, 0.15), (0.36, 0.3), (0.0, 0.3)], paint);
    }
    mesh.disc::<8>(Vec3::Z * 0.91, 0.22, BLACK.into());
}

fn sign_width_m(words: &str) -> f32 {
    (0.9 * words.chars().count() as f32 + 1.0).clamp(2.4, 14.0)
}

/// Stands the x-y plane up, to face along x.
fn upright(middle_m: f32) -> Affine3A {
    facing(Vec3::Z * middle_m, Vec3::Y, Vec3::Z)
}

fn board(mesh: &mut Mesh, words: &str, [width_m, height_m]: [f32; 2], middle_m: f32, ink: Rgb) {
    mesh.placed(upright(middle_m), |mesh| {
        mesh.cuboid([-width_m / 2.0, -height_m / 2.0, -0.06], [width_m / 2.0, height_m / 2.0, 0.06], Paint::TINTED);
        let front = Affine3A::from_translation(Vec3::Z * 0.08);
        mesh.placed(front, |mesh| mesh.fitted_text(words, [width_m * 0.88, height_m * 0.6], ink.into()));
    });
    let sunk_m = if middle_m < BOARD_MIDDLE_M { 0.0 } else { FOUNDATION_M / 2.0 };
    for across_m in [-0.38 * width_m, 0.38 * width_m] {
        mesh.beam(vec3(0.0, across_m, -sunk_m), vec3(0.0, across_m, middle_m - height_m / 2.0), 0.12, STEEL.into());
    }
}
