//! The context: what its driver says of itself, and the meshes and textures that it holds.

use std::cell::{Cell, RefCell};
use std::ffi::CStr;
use std::ptr::NonNull;
use std::rc::Rc;

use macroquad::miniquad::gl::*;
use macroquad::window::get_internal_gl;

use super::object::{Object, TEXTURES_UNIT};
use crate::render::gpu::list::MeshId;
use crate::render::gpu::types::{Driver, GpuUsage};
use crate::render::mesh::{Mesh, Textures};

const ERROR_KINDS: usize = 8;
const GL_VENDOR: u32 = 0x1F00;
const GL_RENDERER: u32 = 0x1F01;

pub(super) struct Buffers {
    pub vertices: Object,
    pub indices: Object,
    pub index_count: usize,
    bytes: usize,
    pub textures: Option<TextureArray>,
}

/// Freed with the last mesh that shows it.
#[derive(Clone)]
pub struct TextureArray(Rc<Object>);

impl TextureArray {
    pub(super) fn bind(&self) {
        // SAFETY: no memory of ours is involved.
        unsafe {
            glActiveTexture(GL_TEXTURE0 + TEXTURES_UNIT);
            glBindTexture(GL_TEXTURE_2D_ARRAY, self.0.0);
            glActiveTexture(GL_TEXTURE0);
        }
    }
}

pub struct Gl {
    pub(super) vertex_array: Object,
    pub(super) instances: Object,
    pub(super) meshes: RefCell<Vec<Option<Buffers>>>,
    /// Draw calls and triangles since they were last taken.
    pub(super) drawn: Cell<(usize, usize)>,
    pub skips_drawing: Cell<bool>,
}

impl Gl {
    /// Panics outside the window, as all of macroquad does.
    pub fn driver() -> Driver {
        // SAFETY: macroquad's context is not borrowed elsewhere during this call.
        let version = unsafe { get_internal_gl() }.quad_context.info().gl_version_string;
        let [vendor, renderer] = [GL_VENDOR, GL_RENDERER].map(|name| {
            // SAFETY: the driver returns null, or a string that ends in zero and outlives the context.
            let words =
                unsafe { NonNull::new(glGetString(name).cast_mut()).map(|it| CStr::from_ptr(it.as_ptr().cast())) };
            words.unwrap_or_default().to_string_lossy().into_owned()
        });
        Driver { vendor, renderer, version }
    }

    /// Whether the driver finds no fault with `calls`.
    pub fn accepts(calls: impl FnOnce()) -> bool {
        // SAFETY: no memory is involved.
        let has_error = || unsafe { glGetError() } != 0;
        // The driver keeps one earlier error of each kind.
        (0..ERROR_KINDS).take_while(|_| has_error()).for_each(drop);
        calls();
        !has_error()
    }

    /// Needs OpenGL 3.1 or later.
    pub fn new() -> Self {
        let vertex_array = Object::new(glGenVertexArrays, glDeleteVertexArrays);
        Self {
            vertex_array,
            instances: Object::buffer(),
            meshes: RefCell::default(),
            drawn: Cell::default(),
            skips_drawing: Cell::default(),
        }
    }

    /// Makes room for a mesh, which is empty until it is [filled](Self::fill).
    pub fn add_mesh(&self, textures: Option<TextureArray>) -> MeshId {
        let mut meshes = self.meshes.borrow_mut();
        let slot = meshes.iter().position(Option::is_none).unwrap_or_else(|| {
            meshes.push(None);
            meshes.len() - 1
        });
        meshes[slot] =
            Some(Buffers { vertices: Object::buffer(), indices: Object::buffer(), index_count: 0, bytes: 0, textures });
        MeshId(slot)
    }

    pub fn fill(&self, id: MeshId, mesh: &Mesh, is_static: bool) {
        assert!(mesh.indices.iter().max().is_none_or(|last| (*last as usize) < mesh.vertices.len()));
        if let Some(buffers) = &mut self.meshes.borrow_mut()[id.0] {
            let usage = if is_static { GL_STATIC_DRAW } else { GL_STREAM_DRAW };
            buffers.vertices.fill(bytemuck::cast_slice(&mesh.vertices), usage);
            buffers.indices.fill(bytemuck::cast_slice(&mesh.indices), usage);
            buffers.index_count = mesh.indices.len();
            buffers.bytes = size_of_val(&mesh.vertices[..]) + size_of_val(&mesh.indices[..]);
        }
    }

    pub fn add_textures(&self, textures: &Textures) -> TextureArray {
        let array = Object::new(glGenTextures, glDeleteTextures);
        let [width, height] = textures.size_px.map(|side_px| side_px as i32);
        let layers = textures.layers() as i32;
        // SAFETY: the count of layers is worked out from the length of the bytes.
        unsafe {
            glActiveTexture(GL_TEXTURE0 + TEXTURES_UNIT);
            glBindTexture(GL_TEXTURE_2D_ARRAY, array.0);
            let bytes = textures.bytes.as_ptr().cast();
            glTexImage3D(
                GL_TEXTURE_2D_ARRAY,
                0,
                GL_RGBA8 as i32,
                width,
                height,
                layers,
                0,
                GL_RGBA,
                GL_UNSIGNED_BYTE,
                bytes,
            );
            glGenerateMipmap(GL_TEXTURE_2D_ARRAY);
            glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR as i32);
            glActiveTexture(GL_TEXTURE0);
        }
        TextureArray(Rc::new(array))
    }

    pub fn remove_mesh(&self, id: MeshId) {
        self.meshes.borrow_mut()[id.0] = None;
    }

    pub fn take_usage(&self) -> GpuUsage {
        let meshes = self.meshes.borrow();
        let (draw_calls, triangles) = self.drawn.take();
        let sizes = meshes.iter().flatten().map(|mesh| mesh.bytes);
        GpuUsage { draw_calls, triangles, buffers: 2 * sizes.clone().count(), bytes: sizes.sum() }
    }
}
