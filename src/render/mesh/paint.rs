//! The colour and finish of a face.

use glam::Vec3;

/// As the screen shows it, with each part from 0 to 1.
pub type Rgb = Vec3;

pub const fn hex(code: u32) -> Rgb {
    let [_, red, green, blue] = code.to_be_bytes();
    from_bytes([red, green, blue])
}

pub const fn from_bytes([red, green, blue]: [u8; 3]) -> Rgb {
    Vec3::new(red as f32 / 255.0, green as f32 / 255.0, blue as f32 / 255.0)
}

/// How a face answers light. `shaders/common.glsl` has the same list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Material {
    Matte,
    /// Darkens and shines in the rain.
    Road,
    /// Multiplied by the instance's tint.
    Tinted,
    /// In the instance's tint, or its accent where the detail has the bit of the livery's pattern.
    Livery,
    Glossy,
    /// Glass by day, and lit from inside at night.
    Window,
    /// Shines at night.
    Lamp,
    BrakeLight,
    /// Ignores light, and is multiplied by the instance's tint.
    Unlit,
    /// As `Unlit`, but adds to what is behind it.
    Glow,
    /// Jumps up and down, with the detail as its phase.
    Crowd,
    Water,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paint {
    pub rgb: Rgb,
    pub opacity: f32,
    pub material: Material,
    pub detail: u8,
}

impl Paint {
    pub const fn new(material: Material, rgb: Rgb) -> Self {
        Self { rgb, opacity: 1.0, material, detail: 0 }
    }

    pub const fn matte(code: u32) -> Self {
        Self::new(Material::Matte, hex(code))
    }

    pub fn shaded(self, brightness: f32) -> Self {
        Self { rgb: self.rgb * brightness, ..self }
    }

    pub fn faded(self, opacity: f32) -> Self {
        Self { opacity, ..self }
    }
}

impl From<Rgb> for Paint {
    fn from(rgb: Rgb) -> Self {
        Self::new(Material::Matte, rgb)
    }
}
