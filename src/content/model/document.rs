//! Opens a glTF file, and the buffers and pictures that it points to.
//!
//! The `gltf` crate panics on some faults that its validation lets by, so those are refused here first.

use std::borrow::Cow;

use gltf::json::texture::Info;
use gltf::json::validation::Checked;
use gltf::json::{Material, Root};
use gltf::{Document, Glb, Semantic};
use percent_encoding::percent_decode_str;

use crate::base::{FileError, Files, MAX_FILE_BYTES, MIB, name_beside};
use crate::language::{Text, text};

/// Each costs far more memory than its text does.
const MAX_JSON_OBJECTS: usize = 200_000;
const MAX_BUFFER_BYTES: usize = 2 * MAX_FILE_BYTES;
const GLB_HEADER_BYTES: usize = 12;

pub(super) struct Opened<'a> {
    pub document: Document,
    buffers: Vec<Vec<u8>>,
    files: &'a Files,
    name: &'a str,
}

impl<'a> Opened<'a> {
    pub fn open(files: &'a Files, name: &'a str) -> Result<Self, FileError> {
        let refuse = |cause| files.error(name, cause);
        let (root, mut blob) = parse(&files.read(name)?).map_err(refuse)?;
        let document = validated(root).map_err(refuse)?;
        let mut opened = Self { document, buffers: Vec::new(), files, name };
        let mut total_bytes = 0;
        for buffer in &opened.document.as_json().buffers {
            let bytes = match &buffer.uri {
                Some(uri) => opened.fetch(uri)?,
                None => blob.take().ok_or_else(|| refuse(text!("model-data-missing")))?,
            };
            total_bytes += bytes.len();
            if total_bytes > MAX_BUFFER_BYTES {
                return Err(refuse(text!("file-too-large", most_mib = MAX_BUFFER_BYTES / MIB)));
            }
            opened.buffers.push(bytes);
        }
        Ok(opened)
    }

    pub fn error(&self, cause: Text) -> FileError {
        self.files.error(self.name, cause)
    }

    pub fn buffer(&self, buffer: gltf::Buffer) -> Option<&[u8]> {
        self.buffers.get(buffer.index()).map(Vec::as_slice)
    }

    /// Still encoded.
    pub fn image(&self, index: usize) -> Result<Cow<'_, [u8]>, FileError> {
        let image = &self.document.as_json().images[index];
        if let Some(uri) = &image.uri {
            return self.fetch(uri).map(Cow::Owned);
        }
        let view = image.buffer_view.and_then(|view| self.document.views().nth(view.value()));
        let bytes = view.and_then(|view| self.buffer(view.buffer())?.get(view.offset()..)?.get(..view.length()));
        bytes.map(Cow::Borrowed).ok_or_else(|| self.error(text!("model-data-missing")))
    }

    fn fetch(&self, uri: &str) -> Result<Vec<u8>, FileError> {
        let Some(data) = uri.strip_prefix("data:") else {
            return self.files.read(&linked_name(self.name, uri).map_err(|cause| self.error(cause))?);
        };
        let encoded = data.split_once(";base64,").map_or("?", |(_, encoded)| encoded.trim_end_matches('='));
        let bytes = data_encoding::BASE64_NOPAD.decode(encoded.as_bytes());
        bytes.map_err(|cause| self.error(unreadable(cause)))
    }
}

/// The names of the other files that the model `name` needs.
pub fn linked_files(files: &Files, name: &str) -> Result<Vec<String>, FileError> {
    let refuse = |cause| files.error(name, cause);
    let (root, _) = parse(&files.read(name)?).map_err(refuse)?;
    let textures = root.materials.iter().filter_map(drawn_texture);
    let drawn_images = textures.filter_map(|info| root.get(root.get(info.index)?.source));
    let uris = root.buffers.iter().map(|buffer| &buffer.uri).chain(drawn_images.map(|image| &image.uri));
    uris.flatten().filter(|uri| !uri.starts_with("data:")).map(|uri| linked_name(name, uri).map_err(refuse)).collect()
}

/// The one that `read` takes a material's picture from.
fn drawn_texture(material: &Material) -> Option<&Info> {
    let older = || material.extensions.as_ref()?.pbr_specular_glossiness.as_ref()?.diffuse_texture.as_ref();
    material.pbr_metallic_roughness.base_color_texture.as_ref().or_else(older)
}

fn linked_name(model: &str, uri: &str) -> Result<String, Text> {
    let shown: String = uri.chars().take(80).collect();
    name_beside(model, &percent_decode_str(uri).decode_utf8_lossy())
        .map_err(|cause| text!("model-bad-link", uri = shown, cause = cause))
}

fn unreadable(cause: impl ToString) -> Text {
    // A file may have thousands of faults.
    text!("model-unreadable", cause = cause.to_string().chars().take(200).collect::<String>())
}

/// Gives a `.glb` file's own buffer too.
fn parse(bytes: &[u8]) -> Result<(Root, Option<Vec<u8>>), Text> {
    let (json, blob) = match bytes.strip_prefix(b"glTF") {
        Some([_, _, _, _, a, b, c, d, ..]) if u32::from_le_bytes([*a, *b, *c, *d]) as usize >= GLB_HEADER_BYTES => {
            let Glb { json, bin, .. } = Glb::from_slice(bytes).map_err(unreadable)?;
            (json, bin.map(Cow::into_owned))
        }
        Some(_) => return Err(text!("model-data-missing")),
        None => (Cow::Borrowed(bytes), None),
    };
    let (json, ..) = encoding_rs::UTF_8.decode(&json);
    if json.bytes().filter(|byte| *byte == b'{').count() > MAX_JSON_OBJECTS {
        return Err(text!("model-too-many-parts", most = MAX_JSON_OBJECTS));
    }
    Ok((serde_json::from_str(&json).map_err(unreadable)?, blob))
}

fn validated(mut root: Root) -> Result<Document, Text> {
    // A finer material falls back on its base colour, and what only moves or lights the model is left out.
    let is_harmless = |name: &&String| {
        ["KHR_materials_", "KHR_lights_", "KHR_texture_transform"].iter().any(|start| name.starts_with(start))
    };
    if let Some(extension) = root.extensions_required.iter().find(|name| !is_harmless(name)) {
        return Err(text!("model-extension", extension = extension.chars().take(60).collect::<String>()));
    }
    root.extensions_required.clear();
    root.animations.clear();
    let positions = root
        .meshes
        .iter()
        .flat_map(|mesh| &mesh.primitives)
        .map(|it| it.attributes.get(&Checked::Valid(Semantic::Positions)));
    let is_dangling = positions.flatten().any(|accessor| accessor.value() >= root.accessors.len());
    let is_wild =
        |size: Option<gltf::json::validation::USize64>| size.is_some_and(|size| size.0 > MAX_BUFFER_BYTES as u64);
    let has_wild_view =
        root.buffer_views.iter().any(|view| is_wild(view.byte_offset) || is_wild(Some(view.byte_length)));
    let has_wild_accessor = root.accessors.iter().any(|accessor| {
        let sparse = accessor.sparse.iter().flat_map(|it| [it.count, it.indices.byte_offset, it.values.byte_offset]);
        accessor.count.0 == 0
            || accessor.sparse.as_ref().is_some_and(|sparse| sparse.count.0 == 0)
            || sparse.chain([accessor.count]).chain(accessor.byte_offset).any(|size| is_wild(Some(size)))
    });
    if is_dangling || has_wild_view || has_wild_accessor {
        return Err(text!("model-data-missing"));
    }
    Document::from_json(root).map_err(unreadable)
}
