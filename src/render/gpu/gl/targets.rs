//! The shadow maps, and the target that anti-aliases.

use std::ptr::null;

use glam::IVec2;
use macroquad::miniquad::gl::*;

use super::context::Gl;
use super::object::{Object, SHADOW_UNIT, integer};

const GL_TEXTURE_COMPARE_MODE: u32 = 0x884C;
const GL_COMPARE_REF_TO_TEXTURE: u32 = 0x884E;
const GL_MAX_SAMPLES: u32 = 0x8D57;

/// Something other than the window to draw on.
pub struct Target {
    pub(super) framebuffer: Object,
    pub(super) attachments: Vec<Object>,
    pub size: IVec2,
}

impl Gl {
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
}
