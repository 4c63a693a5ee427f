//! What the rest of this folder is built on.

use std::marker::PhantomData;

use macroquad::miniquad::gl::*;

const GL_COPY_WRITE_BUFFER: u32 = 0x8F37;
/// Past the texture units that macroquad uses.
pub const SHADOW_UNIT: u32 = 14;
pub const TEXTURES_UNIT: u32 = 15;

/// One OpenGL object, deleted when dropped.
pub struct Object(pub u32, unsafe fn(i32, *const u32), PhantomData<*const ()>);

impl Object {
    pub fn new(generate: unsafe fn(i32, *mut u32), delete: unsafe fn(i32, *const u32)) -> Self {
        let mut name = 0;
        // SAFETY: one name is written to a live variable.
        unsafe { generate(1, &mut name) };
        Self(name, delete, PhantomData)
    }

    pub fn buffer() -> Self {
        Self::new(glGenBuffers, glDeleteBuffers)
    }

    pub fn fill(&self, bytes: &[u8], usage: u32) {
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

pub fn integer(name: u32) -> i32 {
    let mut value = 0;
    // SAFETY: each name asked for here has a single value.
    unsafe { glGetIntegerv(name, &mut value) };
    value
}
