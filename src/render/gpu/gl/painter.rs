//! Draws, with the context on loan from macroquad.

use std::mem::offset_of;
use std::ptr::null;

use glam::Vec4;
use macroquad::miniquad::gl::*;
use macroquad::window::get_internal_gl;

use super::context::{Gl, TextureArray};
use super::object::{Object, SHADOW_UNIT, integer};
use super::programs::{Program, Shader};
use super::targets::Target;
use crate::render::gpu::list::{Instance, MeshId};
use crate::render::gpu::types::{Blend, Pixels};
use crate::render::mesh::Vertex;

const GL_VERTEX_ARRAY_BINDING: u32 = 0x85B5;
const GL_ARRAY_BUFFER_BINDING: u32 = 0x8894;
/// Source and destination of colour, then of alpha.
const GL_BLEND_FACTORS: [u32; 4] = [0x80C9, 0x80C8, 0x80CB, 0x80CA];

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

impl Gl {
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

fn switch(capability: u32, on: bool) {
    // SAFETY: no memory is involved.
    unsafe { if on { glEnable(capability) } else { glDisable(capability) } }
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
