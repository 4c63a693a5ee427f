//! The graphics card, with its compiled shaders and targets.

use std::cell::RefCell;
use std::rc::Rc;

use glam::IVec2;

use super::gl::{Gl, Shader, Target};
use super::list::{MeshId, SHADOW_TEXELS};
use super::types::{Driver, GpuError, GpuUsage, Pixels};
use crate::store::Quality;

pub(super) const SAMPLES: i32 = 4;

pub(super) struct Shadows {
    pub map: Target,
    pub cast: Shader,
    pub by_day: Shader,
    pub with_headlights: Shader,
}

pub(super) struct GpuState {
    pub gl: Gl,
    pub quality: Quality,
    pub plain: Shader,
    pub sky: Shader,
    pub shadows: Option<Shadows>,
    /// The anti-aliased target, which follows the size of the window.
    pub smooth: RefCell<Option<Target>>,
    /// Refilled for each picture.
    pub effects: MeshId,
}

/// The shaders and targets that every world and showroom shares. Clones are handles to the same ones.
#[derive(Clone)]
pub struct Gpu(pub(super) Rc<GpuState>);

impl Gpu {
    /// As [`Self::new`], but where the driver fails at `High` it gives `Low`, and the cause.
    pub fn at_best(quality: Quality) -> Result<(Self, Option<GpuError>), GpuError> {
        match Self::new(quality) {
            Err(cause) if quality == Quality::High => Ok((Self::new(Quality::Low)?, Some(cause))),
            outcome => Ok((outcome?, None)),
        }
    }

    /// Must be called inside the window.
    pub fn new(quality: Quality) -> Result<Self, GpuError> {
        let preamble = shader_preamble(&Gl::driver().version, Gl::compiles)?;
        let gl = Gl::new();
        let compile = |vertex: &str, fragment: &str, defines: &str| {
            let program = |more: &str| {
                let whole = |body: &str| {
                    [preamble, defines, more, include_str!("../../../assets/shaders/common.glsl"), body].join("\n")
                };
                let fragment = [include_str!("../../../assets/shaders/textures.glsl"), fragment].join("\n");
                gl.compile(&whole(vertex), &whole(&fragment))
            };
            Ok::<_, GpuError>(Shader { bare: program("")?, textured: program("#define TEXTURED")? })
        };
        let [scene, plain] =
            [include_str!("../../../assets/shaders/scene.vert"), include_str!("../../../assets/shaders/plain.frag")];
        let shadowed = include_str!("../../../assets/shaders/shadowed.frag");
        let map = (quality == Quality::High).then(|| targets_for_high(&gl)).transpose()?;
        let shadows = map.map(|map| {
            Ok(Shadows {
                map,
                cast: compile(
                    include_str!("../../../assets/shaders/cast.vert"),
                    include_str!("../../../assets/shaders/cast.frag"),
                    "",
                )?,
                by_day: compile(scene, shadowed, "#define SHADOWS")?,
                with_headlights: compile(scene, shadowed, "#define SHADOWS\n#define PIXEL_HEADLIGHTS")?,
            })
        });
        Ok(Self(Rc::new(GpuState {
            quality,
            plain: compile(scene, plain, "")?,
            sky: compile(include_str!("../../../assets/shaders/sky.vert"), plain, "#define SKY")?,
            shadows: shadows.transpose()?,
            smooth: RefCell::default(),
            effects: gl.add_mesh(None),
            gl,
        })))
    }

    pub fn quality(&self) -> Quality {
        self.0.quality
    }

    /// Must be called inside the window.
    pub fn driver() -> Driver {
        Gl::driver()
    }

    /// From now on, draws, clears and copies do nothing, as if the card were infinitely fast. Uploads still happen.
    pub fn skip_drawing(&self) {
        self.0.gl.skips_drawing.set(true);
    }

    /// Whether the processor draws, for lack of a graphics card. `High` is then too slow to race.
    pub fn is_software(&self) -> bool {
        let renderer = Self::driver().renderer;
        ["llvmpipe", "softpipe", "SwiftShader", "Software", "Basic Render"].iter().any(|name| renderer.contains(name))
    }

    /// What has been drawn since the last call, and what the meshes hold.
    pub fn take_usage(&self) -> GpuUsage {
        self.0.gl.take_usage()
    }
}

/// Gives the shadow maps, once anti-aliasing has been seen to work too.
fn targets_for_high(gl: &Gl) -> Result<Target, GpuError> {
    let corner = Pixels { low: IVec2::ZERO, size: IVec2::ONE };
    let smooth = gl.smooth_target(corner.size, SAMPLES).ok_or(GpuError::Target)?;
    if !Gl::accepts(|| gl.painter().copy(Some(&smooth), None, corner)) {
        return Err(GpuError::Target);
    }
    gl.shadow_target(IVec2::new(2, 1) * SHADOW_TEXELS).ok_or(GpuError::Target)
}

/// The lines that start each shader, for a version such as "4.5 (Compatibility Profile) Mesa 22.3".
fn shader_preamble(version: &str, compiles: fn(&str) -> bool) -> Result<&'static str, GpuError> {
    let numbers: Vec<u32> = version.split([' ', '.']).take(2).map_while(|number| number.parse().ok()).collect();
    match numbers[..] {
        [(4..), _] | [3, (3..)] => Ok("#version 330"),
        // On Windows macroquad asks for 3.1, and some drivers give exactly that, with the rest as extensions.
        [3, (1..)] => Ok("#version 140\n#extension GL_ARB_explicit_attrib_location : require"),
        // On X11 it asks for 2.1, and a driver may report just that and have all the rest.
        [3, 0] | [2, 1] if compiles("#version 330\nvoid main() { gl_Position = vec4(0); }") => Ok("#version 330"),
        _ => Err(GpuError::TooOld(version.to_owned())),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_old_driver_is_refused_by_name() {
        for version in ["2.1 Mesa 22.3.6", "3.0 Mesa 10", "1.1.0", "OpenGL ES 2.0", ""] {
            let message = shader_preamble(version, |_| false).unwrap_err().to_string();
            assert!(message.contains("needs OpenGL 3.3") && message.contains(version), "{message}");
        }
        for version in ["3.1.0 NVIDIA 551", "3.3 (Core Profile)", "4.1 Metal - 88", "4.6.0"] {
            assert!(shader_preamble(version, |_| false).is_ok(), "{version}");
        }
        assert!(shader_preamble("2.1 Mesa 22.3.6", |_| true).is_ok());
    }
}
