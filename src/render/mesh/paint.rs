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

/// How a face is lit. `assets/shaders/common.glsl` has the same numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Material {
    Matte = 0,
    /// Darkens and shines in the rain.
    Road = 1,
    /// Multiplied by the instance's tint.
    Tinted = 2,
    /// In the instance's tint, or its accent where the detail has the bit of the livery's pattern.
    Livery = 3,
    Glossy = 4,
    /// Glass by day, and lit from inside at night.
    Window = 5,
    /// Shines at night.
    Lamp = 6,
    BrakeLight = 7,
    /// Ignores light, and is multiplied by the instance's tint.
    Unlit = 8,
    /// As `Unlit`, but adds to what is behind it.
    Glow = 9,
    /// Jumps up and down, with the detail as its phase.
    Crowd = 10,
    Water = 11,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paint {
    pub rgb: Rgb,
    pub opacity: f32,
    pub material: Material,
    pub detail: u8,
}

impl Paint {
    /// Takes the instance's tint.
    pub const TINTED: Self = Self::new(Material::Tinted, Vec3::ONE);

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
