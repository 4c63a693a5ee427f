//! Every raw OpenGL call, behind a safe interface.
//!
//! macroquad shares the context and caches some of its state, so a [`Painter`] puts back what it changes.
//! All `unsafe` here rests on two facts. A [`Gl`] is made inside the window and can't leave its thread,
//! so the context is current. And the driver reads only slices that outlive the call, or our own buffers.

use std::cell::{Cell, RefCell};
use std::ffi::CStr;
use std::marker::PhantomData;
use std::mem::offset_of;
use std::ptr::{NonNull, null};
use std::rc::Rc;

use glam::{IVec2, Vec4};
use macroquad::miniquad::gl::*;
use macroquad::window::get_internal_gl;

use super::list::{Instance, MeshId};
use super::types::{Blend, Driver, GpuError, GpuUsage, Pixels};
use crate::render::mesh::{Mesh, Textures, Vertex};

const GL_COPY_WRITE_BUFFER: u32 = 0x8F37;
const GL_TEXTURE_COMPARE_MODE: u32 = 0x884C;
const GL_COMPARE_REF_TO_TEXTURE: u32 = 0x884E;
const ERROR_KINDS: usize = 8;
const GL_VENDOR: u32 = 0x1F00;
const GL_RENDERER: u32 = 0x1F01;
const GL_MAX_SAMPLES: u32 = 0x8D57;
const GL_VERTEX_ARRAY_BINDING: u32 = 0x85B5;
const GL_ARRAY_BUFFER_BINDING: u32 = 0x8894;
/// Source and destination of colour, then of alpha.
const GL_BLEND_FACTORS: [u32; 4] = [0x80C9, 0x80C8, 0x80CB, 0x80CA];
/// Past the texture units that macroquad uses.
const SHADOW_UNIT: u32 = 14;
const TEXTURES_UNIT: u32 = 15;

/// The parts, type, whether to normalise, and offset of each shader input, in the order of their locations.
type Attribute = (i32, u32, bool, usize);
const VERTEX_INPUTS: [Attribute; 5] = [
    (3, GL_FLOAT, false, offset_of!(Vertex, position)),
    (4, GL_BYTE, true, offset_of!(Vertex, normal)),
    (4, GL_UNSIGNED_BYTE, true, offset_of!(Vertex, colour)),
    (4, GL_UNSIGNED_BYTE, false, offset_of!(Vertex, material)),
    (2, GL_FLOAT, false, offset_of!(Vertex, uv)),
];
const INSTANCE_INPUTS: [Attribute; 7] = [
    (4, GL_FLOAT, false, 0),
    (4, GL_FLOAT, false, 16),
    (4, GL_FLOAT, false, 32),
    (4, GL_UNSIGNED_BYTE, true, offset_of!(Instance, tint)),
    (4, GL_UNSIGNED_BYTE, true, offset_of!(Instance, accent)),
    (4, GL_UNSIGNED_BYTE, true, offset_of!(Instance, dents)),
    (4, GL_UNSIGNED_BYTE, false, offset_of!(Instance, pattern)),
];

/// One OpenGL object, deleted when dropped.
struct Object(u32, unsafe fn(i32, *const u32), PhantomData<*const ()>);

impl Object {
    fn new(generate: unsafe fn(i32, *mut u32), delete: unsafe fn(i32, *const u32)) -> Self {
        let mut name = 0;
        // SAFETY: one name is written to a live variable.
        unsafe { generate(1, &mut name) };
        Self(name, delete, PhantomData)
    }

    fn buffer() -> Self {
        Self::new(glGenBuffers, glDeleteBuffers)
    }

    fn fill(&self, bytes: &[u8], usage: u32) {
        // SAFETY: the length is the slice's own. macroquad never binds this target.
        unsafe {
            glBindBuffer(GL_COPY_WRITE_BUFFER, self.0);
            glBufferData(GL_COPY_WRITE_BUFFER, bytes.len() as _, bytes.as_ptr().cast(), usage);
        }
    }
}

impl Drop for Object {
    fn drop(&mut self) {
        // SAFETY: the name came from the matching generator, and is deleted once.
        unsafe { (self.1)(1, &self.0) }
    }
}

fn integer(name: u32) -> i32 {
    let mut value = 0;
    // SAFETY: each name asked for here has a single value.
    unsafe { glGetIntegerv(name, &mut value) };
    value
}

fn switch(capability: u32, on: bool) {
    // SAFETY: no memory is involved.
    unsafe { if on { glEnable(capability) } else { glDisable(capability) } }
}

struct Buffers {
    vertices: Object,
    indices: Object,
    index_count: usize,
    bytes: usize,
    textures: Option<TextureArray>,
}

/// Freed with the last mesh that shows it.
#[derive(Clone)]
pub struct TextureArray(Rc<Object>);

/// The same shading for meshes without textures, and for those with.
pub struct Shader {
    pub bare: Program,
    pub textured: Program,
}

pub struct Program {
    name: u32,
    uniforms: i32,
    not_send: PhantomData<*const ()>,
}

impl Drop for Program {
    fn drop(&mut self) {
        // SAFETY: the program is ours, and is deleted once.
        unsafe { glDeleteProgram(self.name) }
    }
}

/// Something other than the window to draw on.
pub struct Target {
    framebuffer: Object,
    attachments: Vec<Object>,
    pub size: IVec2,
}

pub struct Gl {
    vertex_array: Object,
    instances: Object,
    meshes: RefCell<Vec<Option<Buffers>>>,
    /// Draw calls and triangles since they were last taken.
    drawn: Cell<(usize, usize)>,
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

    /// Whether the driver takes this vertex shader. It needs only OpenGL 2.
    pub fn compiles(source: &str) -> bool {
        let mut succeeded = 0;
        // SAFETY: the source is passed with its length.
        unsafe {
            let shader = glCreateShader(GL_VERTEX_SHADER);
            glShaderSource(shader, 1, &source.as_ptr().cast(), &(source.len() as i32));
            glCompileShader(shader);
            glGetShaderiv(shader, GL_COMPILE_STATUS, &mut succeeded);
            glDeleteShader(shader);
        }
        succeeded != 0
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

    pub fn compile(&self, vertex: &str, fragment: &str) -> Result<Program, GpuError> {
        // SAFETY: each source is passed with its length, and the log with its capacity and a final zero.
        unsafe {
            let mut program = Program { name: glCreateProgram(), uniforms: -1, not_send: PhantomData };
            let mut log = [0_u8; 2048];
            let mut succeeded = 0;
            for (kind, source) in [(GL_VERTEX_SHADER, vertex), (GL_FRAGMENT_SHADER, fragment)] {
                let shader = glCreateShader(kind);
                glShaderSource(shader, 1, &source.as_ptr().cast(), &(source.len() as i32));
                glCompileShader(shader);
                glGetShaderiv(shader, GL_COMPILE_STATUS, &mut succeeded);
                glGetShaderInfoLog(shader, log.len() as i32, &mut 0, log.as_mut_ptr().cast());
                glAttachShader(program.name, shader);
                glDeleteShader(shader);
                if succeeded == 0 {
                    break;
                }
            }
            if succeeded != 0 {
                glLinkProgram(program.name);
                glGetProgramiv(program.name, GL_LINK_STATUS, &mut succeeded);
                glGetProgramInfoLog(program.name, log.len() as i32, &mut 0, log.as_mut_ptr().cast());
            }
            if succeeded == 0 {
                let log = CStr::from_bytes_until_nul(&log).unwrap_or_default().to_string_lossy();
                return Err(GpuError::Shader(log.trim().to_owned()));
            }
            program.uniforms = glGetUniformLocation(program.name, c"uniforms".as_ptr());
            glUseProgram(program.name);
            glUniform1i(glGetUniformLocation(program.name, c"shadow_map".as_ptr()), SHADOW_UNIT as i32);
            glUniform1i(glGetUniformLocation(program.name, c"textures".as_ptr()), TEXTURES_UNIT as i32);
            Ok(program)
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

    /// A depth texture, which stays bound for the shaders to read. `None` if the driver refuses.
    pub fn shadow_target(&self, size: IVec2) -> Option<Target> {
        let texture = Object::new(glGenTextures, glDeleteTextures);
        // SAFETY: a null pointer asks for storage without contents, and one draw buffer is named.
        Self::target(size, || unsafe {
            glActiveTexture(GL_TEXTURE0 + SHADOW_UNIT);
            glBindTexture(GL_TEXTURE_2D, texture.0);
            let format = GL_DEPTH_COMPONENT16 as i32;
            glTexImage2D(GL_TEXTURE_2D, 0, format, size.x, size.y, 0, GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT, null());
            for (name, value) in [
                (GL_TEXTURE_MIN_FILTER, GL_LINEAR),
                (GL_TEXTURE_MAG_FILTER, GL_LINEAR),
                (GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE),
                (GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE),
                (GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE),
            ] {
                glTexParameteri(GL_TEXTURE_2D, name, value as i32);
            }
            glActiveTexture(GL_TEXTURE0);
            glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, texture.0, 0);
            glDrawBuffers(1, &GL_NONE);
            glReadBuffer(GL_NONE);
            vec![texture]
        })
    }

    /// Colour and depth with several samples a pixel. `None` if the driver refuses.
    pub fn smooth_target(&self, size: IVec2, samples: i32) -> Option<Target> {
        let attach = |(format, point)| {
            let buffer = Object::new(glGenRenderbuffers, glDeleteRenderbuffers);
            let samples = samples.min(integer(GL_MAX_SAMPLES));
            // SAFETY: no memory of ours is involved.
            unsafe {
                glBindRenderbuffer(GL_RENDERBUFFER, buffer.0);
                glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, size.x, size.y);
                glFramebufferRenderbuffer(GL_FRAMEBUFFER, point, GL_RENDERBUFFER, buffer.0);
            }
            buffer
        };
        Self::target(size, || {
            [(GL_RGBA8, GL_COLOR_ATTACHMENT0), (GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT)].map(attach).into()
        })
    }

    fn target(size: IVec2, attach: impl FnOnce() -> Vec<Object>) -> Option<Target> {
        let before = integer(GL_FRAMEBUFFER_BINDING);
        let framebuffer = Object::new(glGenFramebuffers, glDeleteFramebuffers);
        // SAFETY: no memory of ours is involved.
        unsafe {
            glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.0);
            let attachments = attach();
            let is_complete = glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
            glBindFramebuffer(GL_FRAMEBUFFER, before as u32);
            is_complete.then_some(Target { framebuffer, attachments, size })
        }
    }

    /// Draws what macroquad has queued, and takes the context over until the painter is dropped.
    pub fn painter(&self) -> Painter<'_> {
        // SAFETY: macroquad's context is not borrowed elsewhere during this call.
        unsafe { get_internal_gl() }.flush();
        let painter = Painter {
            gl: self,
            window: integer(GL_FRAMEBUFFER_BINDING) as u32,
            bindings: [GL_VERTEX_ARRAY_BINDING, GL_ARRAY_BUFFER_BINDING].map(|name| integer(name) as u32),
            switches: [GL_BLEND, GL_CULL_FACE, GL_DEPTH_TEST, GL_SCISSOR_TEST].map(|name| (name, integer(name) != 0)),
            blend_factors: GL_BLEND_FACTORS.map(|name| integer(name) as u32),
        };
        painter.switches.iter().for_each(|(capability, _)| switch(*capability, true));
        // SAFETY: no memory of ours is involved.
        unsafe {
            glBindVertexArray(self.vertex_array.0);
            for location in 0..VERTEX_INPUTS.len() + INSTANCE_INPUTS.len() {
                glEnableVertexAttribArray(location as u32);
                glVertexAttribDivisor(location as u32, (location >= VERTEX_INPUTS.len()).into());
            }
            glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
        }
        painter
    }
}

/// The context, on loan from macroquad.
pub struct Painter<'a> {
    gl: &'a Gl,
    window: u32,
    bindings: [u32; 2],
    switches: [(u32, bool); 4],
    blend_factors: [u32; 4],
}

impl Painter<'_> {
    fn framebuffer(&self, target: Option<&Target>) -> u32 {
        target.map_or(self.window, |target| target.framebuffer.0)
    }

    /// Directs drawing to an area of a target, or of the window, and clears its depth.
    pub fn begin(&self, target: Option<&Target>, area: Pixels, is_mirrored: bool) {
        self.blend(Blend::Opaque);
        // SAFETY: no memory of ours is involved.
        unsafe {
            glBindFramebuffer(GL_FRAMEBUFFER, self.framebuffer(target));
            glViewport(area.low.x, area.low.y, area.size.x, area.size.y);
            glScissor(area.low.x, area.low.y, area.size.x, area.size.y);
            glFrontFace(if is_mirrored { GL_CW } else { GL_CCW });
            if !self.gl.skips_drawing.get() {
                glClear(GL_DEPTH_BUFFER_BIT);
            }
        }
    }

    pub fn read_shadows_from(&self, target: &Target) {
        // SAFETY: no memory of ours is involved.
        unsafe {
            glActiveTexture(GL_TEXTURE0 + SHADOW_UNIT);
            glBindTexture(GL_TEXTURE_2D, target.attachments[0].0);
            glActiveTexture(GL_TEXTURE0);
        }
    }

    pub fn copy(&self, from: Option<&Target>, to: Option<&Target>, area: Pixels) {
        let low = area.low;
        let high = area.low + area.size;
        // SAFETY: no memory of ours is involved.
        unsafe {
            glBindFramebuffer(GL_READ_FRAMEBUFFER, self.framebuffer(from));
            glBindFramebuffer(GL_DRAW_FRAMEBUFFER, self.framebuffer(to));
            glScissor(low.x, low.y, area.size.x, area.size.y);
            if !self.gl.skips_drawing.get() {
                glBlitFramebuffer(
                    low.x,
                    low.y,
                    high.x,
                    high.y,
                    low.x,
                    low.y,
                    high.x,
                    high.y,
                    GL_COLOR_BUFFER_BIT,
                    GL_NEAREST,
                );
            }
        }
    }

    fn shade_with(&self, program: &Program, uniforms: &[Vec4]) {
        // SAFETY: a `Vec4` is four floats, and the count is the slice's own.
        unsafe {
            glUseProgram(program.name);
            glUniform4fv(program.uniforms, uniforms.len() as i32, uniforms.as_ptr().cast());
        }
    }

    pub fn blend(&self, blend: Blend) {
        let is_translucent = matches!(blend, Blend::Translucent | Blend::WhereHidden);
        let colours = u8::from(blend != Blend::DepthOnly);
        switch(GL_BLEND, is_translucent);
        // SAFETY: no memory of ours is involved.
        unsafe {
            glDepthMask(u8::from(!is_translucent));
            glDepthFunc(if blend == Blend::WhereHidden { GL_GREATER } else { GL_LEQUAL });
            glColorMask(colours, colours, colours, colours);
        }
    }

    /// Makes one draw call for each run of the same mesh.
    pub fn draw(&self, shader: &Shader, uniforms: &[Vec4], placed: &[(MeshId, Instance)]) {
        if placed.is_empty() {
            return;
        }
        let instances: Vec<Instance> = placed.iter().map(|(_, instance)| *instance).collect();
        self.gl.instances.fill(bytemuck::cast_slice(&instances), GL_STREAM_DRAW);
        let meshes = self.gl.meshes.borrow();
        let mut first = 0;
        let mut was_textured = None;
        for run in placed.chunk_by(|a, b| a.0 == b.0) {
            if let Some(Some(mesh)) =
                meshes.get(run[0].0.0).filter(|mesh| mesh.as_ref().is_some_and(|it| it.index_count > 0))
            {
                let is_textured = mesh.textures.is_some();
                if was_textured.replace(is_textured) != Some(is_textured) {
                    self.shade_with(if is_textured { &shader.textured } else { &shader.bare }, uniforms);
                }
                mesh.textures.iter().for_each(TextureArray::bind);
                point_inputs(&mesh.vertices, &VERTEX_INPUTS, 0, size_of::<Vertex>(), 0);
                point_inputs(&self.gl.instances, &INSTANCE_INPUTS, VERTEX_INPUTS.len(), size_of::<Instance>(), first);
                // SAFETY: `fill` checked the indices against the vertices, and the run lies within the instances.
                unsafe {
                    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, mesh.indices.0);
                    if !self.gl.skips_drawing.get() {
                        glDrawElementsInstanced(
                            GL_TRIANGLES,
                            mesh.index_count as i32,
                            GL_UNSIGNED_INT,
                            null(),
                            run.len() as i32,
                        );
                    }
                }
                self.gl.drawn.update(|(calls, triangles)| (calls + 1, triangles + mesh.index_count / 3 * run.len()));
            }
            first += run.len();
        }
    }
}

impl TextureArray {
    fn bind(&self) {
        // SAFETY: no memory of ours is involved.
        unsafe {
            glActiveTexture(GL_TEXTURE0 + TEXTURES_UNIT);
            glBindTexture(GL_TEXTURE_2D_ARRAY, self.0.0);
            glActiveTexture(GL_TEXTURE0);
        }
    }
}

fn point_inputs(buffer: &Object, inputs: &[Attribute], first_location: usize, stride: usize, first_item: usize) {
    // SAFETY: with a buffer bound, the pointer is an offset into it.
    unsafe {
        glBindBuffer(GL_ARRAY_BUFFER, buffer.0);
        for (location, &(parts, kind, normalise, offset)) in (first_location as u32..).zip(inputs) {
            let start = std::ptr::without_provenance(first_item * stride + offset);
            glVertexAttribPointer(location, parts, kind, normalise.into(), stride as i32, start);
        }
    }
}

impl Drop for Painter<'_> {
    fn drop(&mut self) {
        self.blend(Blend::Opaque);
        self.switches.iter().for_each(|(capability, on)| switch(*capability, *on));
        let [source, destination, source_alpha, destination_alpha] = self.blend_factors;
        // SAFETY: these are the values that were in force before.
        unsafe {
            glBlendFuncSeparate(source, destination, source_alpha, destination_alpha);
            glBindFramebuffer(GL_FRAMEBUFFER, self.window);
            glBindVertexArray(self.bindings[0]);
            glBindBuffer(GL_ARRAY_BUFFER, self.bindings[1]);
        }
    }
}
