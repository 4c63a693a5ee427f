//! Compiles shaders.

use std::ffi::CStr;
use std::marker::PhantomData;

use macroquad::miniquad::gl::*;

use super::context::Gl;
use super::object::{SHADOW_UNIT, TEXTURES_UNIT};
use crate::render::gpu::types::GpuError;

/// The same shading for meshes without textures, and for those with.
pub struct Shader {
    pub bare: Program,
    pub textured: Program,
}

pub struct Program {
    pub(super) name: u32,
    pub(super) uniforms: i32,
    not_send: PhantomData<*const ()>,
}

impl Drop for Program {
    fn drop(&mut self) {
        // SAFETY: the program is ours, and is deleted once.
        unsafe { glDeleteProgram(self.name) }
    }
}

impl Gl {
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
}
