//! Flattens a glTF scene into parts.

use std::collections::BTreeMap;

use glam::{Affine2, Mat3, Mat4, Vec2, Vec3, Vec4};
use gltf::accessor::{DataType, Dimensions};
use gltf::material::AlphaMode;
use gltf::mesh::Mode;
use gltf::{Accessor, Material, Node, Primitive, Semantic};

use super::budget::Budget;
use super::document::Opened;
use super::shape::{Corner, FROM_GLTF, GAMMA, Model, Part, Surface};
use crate::base::{FileError, Files};
use crate::language::{Text, text};

const FURTHEST_M: f32 = 1e6;
const MAX_NAME_LETTERS: usize = 64;
/// Reading a part costs about as much as this many triangles.
const LEAST_TRIANGLES: usize = 4;
/// A material is glass if it is less opaque than the first, or lets more light through than the second.
const GLASS_OPACITY: f32 = 0.9;
const GLASS_TRANSMISSION: f32 = 0.5;
const MOST_SHINY_ROUGHNESS: f32 = 0.35;
const LEAST_GLOW: f32 = 0.3;

impl Model {
    /// Reads the default scene as it stands at rest. Lines, points, cameras and lights are left out.
    pub fn read(files: &Files, name: &str, budget: &mut Budget) -> Result<Self, FileError> {
        let opened = Opened::open(files, name)?;
        let placed = placed_primitives(&opened, budget).map_err(|cause| opened.error(cause))?;
        let mut reader = Reader { opened: &opened, budget, model: Self::default(), pictures: BTreeMap::new() };
        for (name, primitive, placement) in placed {
            reader.add(name, &primitive, placement)?;
        }
        if reader.model.parts.is_empty() { Err(opened.error(text!("model-empty"))) } else { Ok(reader.model) }
    }
}

/// Each with its name, and the way from its own space to the game's.
fn placed_primitives<'a>(opened: &'a Opened, budget: &mut Budget) -> Result<Vec<(String, Primitive<'a>, Mat4)>, Text> {
    let document = &opened.document;
    let scene = document.default_scene().or_else(|| document.scenes().next());
    let roots = scene.into_iter().flat_map(|scene| scene.nodes());
    let mut waiting: Vec<(Node, String, Mat4)> = Vec::new();
    let mut is_seen = vec![false; document.nodes().len()];
    let mut visit = |node: Node<'a>, above: &str, placement: Mat4, waiting: &mut Vec<_>| {
        if std::mem::replace(&mut is_seen[node.index()], true) {
            return Err(text!("model-node-twice", node = node.index()));
        }
        waiting.push((node, above.to_owned(), placement));
        Ok(())
    };
    roots.into_iter().try_for_each(|root| visit(root, "", Mat4::from_mat3(FROM_GLTF), &mut waiting))?;
    let mut placed = Vec::new();
    while let Some((node, above, outer)) = waiting.pop() {
        let placement = outer * Mat4::from_cols_array_2d(&node.transform().matrix());
        let name = short_name(node.name());
        node.children().try_for_each(|child| visit(child, &name, placement, &mut waiting))?;
        for primitive in node.mesh().into_iter().flat_map(|mesh| mesh.primitives()) {
            budget.take_triangles(cost(&primitive))?;
            let mesh_name = short_name(node.mesh().and_then(|mesh| mesh.name()).filter(|_| name.is_empty()));
            placed.push((format!("{above} {name}{mesh_name}"), primitive, placement));
        }
    }
    Ok(placed)
}

/// In lower case, with `FrontTyre` as two words.
fn short_name(name: Option<&str>) -> String {
    let mut short = String::new();
    let mut follows_lower = false;
    for letter in name.unwrap_or("").chars().take(MAX_NAME_LETTERS) {
        if follows_lower && letter.is_uppercase() {
            short.push('_');
        }
        short.extend(letter.to_lowercase());
        follows_lower = letter.is_lowercase();
    }
    short
}

/// In triangles. Corners that none uses count too.
fn cost(primitive: &Primitive) -> usize {
    let corners = primitive.get(&Semantic::Positions).map_or(0, |positions| positions.count());
    let used = primitive.indices().map_or(corners, |indices| indices.count());
    let triangles = if primitive.mode() == Mode::Triangles { used / 3 } else { used };
    triangles.max(corners / 3).max(LEAST_TRIANGLES)
}

struct Reader<'a> {
    opened: &'a Opened<'a>,
    budget: &'a mut Budget,
    model: Model,
    /// By the file's image, and whether its holes count.
    pictures: BTreeMap<(usize, bool), usize>,
}

impl Reader<'_> {
    fn add(&mut self, name: String, primitive: &Primitive, placement: Mat4) -> Result<(), FileError> {
        if !matches!(primitive.mode(), Mode::Triangles | Mode::TriangleStrip | Mode::TriangleFan) {
            return Ok(());
        }
        let material = primitive.material();
        let texture = base_texture(&material);
        let transform = texture.as_ref().and_then(|texture| texture.texture_transform());
        let own_set = texture.as_ref().map_or(0, |texture| texture.tex_coord());
        let set = transform.as_ref().and_then(|transform| transform.tex_coord()).unwrap_or(own_set);
        let to_picture = transform.map_or(Affine2::IDENTITY, |it| {
            Affine2::from_scale_angle_translation(it.scale().into(), -it.rotation(), it.offset().into())
        });
        let mut part =
            geometry(self.opened, primitive, set).ok_or_else(|| self.opened.error(text!("model-data-missing")))?;
        part.name = name;
        place(&mut part, placement, to_picture).map_err(|cause| self.opened.error(cause))?;
        part.surface = surface(&material);
        if let Some(texture) = texture.filter(|_| part.has_uvs) {
            let has_holes = material.alpha_mode() != AlphaMode::Opaque && !part.surface.is_see_through;
            part.surface.picture = Some(self.picture(texture.texture().source().index(), has_holes)?);
        }
        self.model.parts.extend(Some(part).filter(|part| !part.indices.is_empty()));
        Ok(())
    }

    fn picture(&mut self, image: usize, has_holes: bool) -> Result<usize, FileError> {
        if let Some(known) = self.pictures.get(&(image, has_holes)) {
            return Ok(*known);
        }
        let decoded = self.budget.decode(&self.opened.image(image)?);
        let mut picture =
            decoded.map_err(|cause| self.opened.error(text!("model-picture", image = image, cause = cause)))?;
        if !has_holes {
            picture.pixels_mut().for_each(|pixel| pixel[3] = u8::MAX);
        }
        self.pictures.insert((image, has_holes), self.model.pictures.len());
        self.model.pictures.push(picture);
        Ok(self.model.pictures.len() - 1)
    }
}

fn base_texture<'a>(material: &Material<'a>) -> Option<gltf::texture::Info<'a>> {
    let older = || material.pbr_specular_glossiness()?.diffuse_texture();
    material.pbr_metallic_roughness().base_color_texture().or_else(older)
}

fn surface(material: &Material) -> Surface {
    let pbr = material.pbr_metallic_roughness();
    let colour =
        Vec4::from(material.pbr_specular_glossiness().map_or(pbr.base_color_factor(), |it| it.diffuse_factor()));
    let is_faint = material.alpha_mode() == AlphaMode::Blend && colour.w < GLASS_OPACITY;
    Surface {
        name: short_name(material.name()),
        rgb: on_screen(colour.truncate()),
        picture: None,
        is_two_sided: material.double_sided(),
        is_see_through: is_faint
            || material.transmission().is_some_and(|it| it.transmission_factor() > GLASS_TRANSMISSION),
        is_shiny: pbr.roughness_factor() < MOST_SHINY_ROUGHNESS,
        glows: Vec3::from(material.emissive_factor()).max_element() > LEAST_GLOW
            && material.emissive_texture().is_none(),
    }
}

fn on_screen(light: Vec3) -> Vec3 {
    light.max(Vec3::ZERO).min(Vec3::ONE).powf(1.0 / GAMMA)
}

/// `None` where an accessor is of the wrong kind, or points outside its data.
fn geometry(opened: &Opened, primitive: &Primitive, uv_set: u32) -> Option<Part> {
    use DataType::{F32, U8, U16, U32};
    use Dimensions::{Scalar, Vec2 as Two, Vec3 as Three, Vec4 as Four};
    let is_fit = |accessor: Option<Accessor>, shapes: &[Dimensions], types: &[DataType]| {
        accessor.is_none_or(|it| shapes.contains(&it.dimensions()) && types.contains(&it.data_type()) && has_room(&it))
    };
    let are_fit = is_fit(primitive.get(&Semantic::Positions), &[Three], &[F32])
        && is_fit(primitive.get(&Semantic::Normals), &[Three], &[F32])
        && is_fit(primitive.get(&Semantic::TexCoords(uv_set)), &[Two], &[F32, U8, U16])
        && is_fit(primitive.get(&Semantic::Colors(0)), &[Three, Four], &[F32, U8, U16])
        && is_fit(primitive.indices(), &[Scalar], &[U8, U16, U32]);
    let reader = Some(primitive.reader(|buffer| opened.buffer(buffer))).filter(|_| are_fit)?;
    let count = primitive.get(&Semantic::Positions)?.count();
    let corner = |position: [f32; 3]| Corner { position: position.into(), rgb: Vec3::ONE, ..Corner::default() };
    let mut corners: Vec<Corner> = reader.read_positions()?.take(count).map(corner).collect();
    for (corner, normal) in corners.iter_mut().zip(reader.read_normals().into_iter().flatten()) {
        corner.normal = normal.into();
    }
    for (corner, rgb) in corners.iter_mut().zip(reader.read_colors(0).into_iter().flat_map(|it| it.into_rgb_f32())) {
        corner.rgb = on_screen(rgb.into());
    }
    let uvs = reader.read_tex_coords(uv_set);
    let has_uvs = uvs.is_some();
    for (corner, uv) in corners.iter_mut().zip(uvs.into_iter().flat_map(|it| it.into_f32())) {
        corner.uv = uv.into();
    }
    let listed: Vec<u32> = match primitive.indices() {
        Some(indices) => reader.read_indices()?.into_u32().take(indices.count()).collect(),
        None => (0..corners.len() as u32).collect(),
    };
    let are_within = listed.iter().all(|index| (*index as usize) < corners.len());
    are_within.then(|| Part { has_uvs, corners, indices: triangles(&listed, primitive.mode()), ..Part::default() })
}

/// Whether each element fits between one and the next.
fn has_room(accessor: &Accessor) -> bool {
    let values = accessor.sparse().map(|sparse| sparse.values().view());
    accessor.view().into_iter().chain(values).all(|view| view.stride().is_none_or(|stride| stride >= accessor.size()))
}

fn triangles(listed: &[u32], mode: Mode) -> Vec<u32> {
    let lasts = 2..listed.len();
    match mode {
        Mode::TriangleStrip => {
            lasts.flat_map(|last| [last - 2 + last % 2, last - 1 - last % 2, last]).map(|at| listed[at]).collect()
        }
        Mode::TriangleFan => lasts.flat_map(|last| [0, last - 1, last]).map(|at| listed[at]).collect(),
        _ => listed[..listed.len() / 3 * 3].to_vec(),
    }
}

fn place(part: &mut Part, placement: Mat4, to_picture: Affine2) -> Result<(), Text> {
    let for_normals = Mat3::from_mat4(placement).inverse().transpose();
    for corner in &mut part.corners {
        corner.position = (placement * corner.position.extend(1.0)).truncate();
        corner.normal = (for_normals * corner.normal).normalize_or_zero();
        corner.uv = Some(to_picture.transform_point2(corner.uv)).filter(|uv| uv.is_finite()).unwrap_or(Vec2::ZERO);
        if !corner.position.abs().cmplt(Vec3::splat(FURTHEST_M)).all() {
            return Err(text!("model-too-far"));
        }
    }
    if placement.determinant() < 0.0 {
        part.indices.reverse();
    }
    Ok(())
}
