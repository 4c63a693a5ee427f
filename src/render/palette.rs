//! The colours of each theme, and of each surface in it.

use super::mesh::{Rgb, from_bytes, hex};
use crate::sim::track::{PaletteSpec, Surface, Theme, Track};

pub const WHITE: Rgb = hex(0xf2eee2);
pub const BLACK: Rgb = hex(0x26262c);
pub const RED: Rgb = hex(0xd8432f);
pub const STEEL: Rgb = hex(0xb4b8ba);
pub const CONCRETE: Rgb = hex(0xcfc8b8);
pub const TIMBER: Rgb = hex(0x8a6240);
pub const SNOW: Rgb = hex(0xeef0f4);
/// For shirts, tents, flags and hoardings.
pub const FESTIVE: [Rgb; 8] =
    [RED, WHITE, hex(0xf4b62e), hex(0x2a6cb8), hex(0x1f9484), hex(0xee7c30), hex(0x28344e), hex(0xe88ca0)];

#[derive(Clone, Copy, Debug)]
pub struct Palette {
    /// Open ground runs between these two.
    pub ground: [Rgb; 2],
    /// Fields, scrub or paving, in patches.
    pub patches: [Rgb; 4],
    pub woodland: Rgb,
    pub rock: Rgb,
    pub leaves: [Rgb; 6],
    pub needles: [Rgb; 3],
    pub walls: [Rgb; 4],
    pub lawn: Rgb,
    /// Goes with white on kerbs, roofs and seats.
    pub trim: Rgb,
    pub horizon: Rgb,
    pub zenith: Rgb,
    /// In place of each surface's own colour, and of the deep sea's.
    pub road: Option<Rgb>,
    pub water: Option<Rgb>,
    pub haze_per_m: f32,
    pub is_winter: bool,
}

const COUNTRYSIDE: Palette = Palette {
    ground: [hex(0x86a63e), hex(0xabb846)],
    patches: [hex(0xdcbc54), hex(0x709a3c), hex(0xc4bc50), hex(0xb08c54)],
    woodland: hex(0x668c3a),
    rock: hex(0xa09a88),
    leaves: [hex(0x5c9438), hex(0x7aa83a), hex(0x468040), hex(0x9cb63c), hex(0xe0a832), hex(0xd8742c)],
    needles: [hex(0x35704a), hex(0x427c44), hex(0x2e6248)],
    walls: [hex(0xf0e4c8), hex(0xe8d0a0), hex(0xb8503c), hex(0xf2eee2)],
    lawn: hex(0x8aae44),
    trim: RED,
    horizon: hex(0xeee2c4),
    zenith: hex(0x5c9ed8),
    haze_per_m: 0.00062,
    road: None,
    water: None,
    is_winter: false,
};

const ALPINE: Palette = Palette {
    ground: [hex(0x6c9c4c), hex(0x98b254)],
    patches: [hex(0xaab65a), hex(0x5e9250), hex(0x86ac50), hex(0xb4ac60)],
    woodland: hex(0x4a7648),
    rock: hex(0x847e84),
    leaves: [hex(0xe2b438), hex(0xd89430), hex(0x8cac40), hex(0x64983e), hex(0xe8c44c), hex(0x78a444)],
    needles: [hex(0x347858), hex(0x468858), hex(0x2c6a54)],
    walls: [hex(0x9a6840), hex(0xf0e6d0), hex(0x7c5236), hex(0xb88450)],
    lawn: hex(0x7ca84c),
    horizon: hex(0xd8e4e8),
    zenith: hex(0x4486d0),
    haze_per_m: 0.00032,
    ..COUNTRYSIDE
};

const DESERT: Palette = Palette {
    ground: [hex(0xdc9e5e), hex(0xeabc78)],
    patches: [hex(0xd48c54), hex(0xeec688), hex(0xe0aa68), hex(0xcc9860)],
    woodland: hex(0xc8a05c),
    rock: hex(0xc06a42),
    leaves: [hex(0x8c9c54), hex(0xa4a45c), hex(0x748c50), hex(0xb8a05c), hex(0x98945c), hex(0x7c9860)],
    needles: [hex(0x528c58), hex(0x649858), hex(0x487c58)],
    walls: [hex(0xecd0a4), hex(0xdca878), hex(0xf2e4c8), hex(0xcc8860)],
    lawn: hex(0x9cac50),
    trim: hex(0x1f8c94),
    horizon: hex(0xf8d8b0),
    zenith: hex(0x58a4c8),
    haze_per_m: 0.00048,
    road: None,
    water: None,
    is_winter: false,
};

const COAST: Palette = Palette {
    ground: [hex(0x94b04c), hex(0xc0c064)],
    patches: [hex(0xd4c474), hex(0x7ca450), hex(0xb0b858), hex(0x9c8cb8)],
    woodland: hex(0x749848),
    rock: hex(0xd0bc9c),
    leaves: [hex(0x5c9c48), hex(0x80ac4c), hex(0x48904c), hex(0x94ac64), hex(0x6ca454), hex(0xe0749c)],
    needles: [hex(0x387850), hex(0x48884c), hex(0x306c4c)],
    walls: [hex(0xf6f2e6), hex(0xf4dca8), hex(0xf0c0a4), hex(0xf6f2e6)],
    lawn: hex(0x8cb450),
    trim: hex(0x2670c4),
    horizon: hex(0xe2eee6),
    zenith: hex(0x3c9ce0),
    haze_per_m: 0.0004,
    road: None,
    water: None,
    is_winter: false,
};

const CITY: Palette = Palette {
    ground: [hex(0xd0b898), hex(0xd8c4a4)],
    patches: [hex(0xd8c4a4), hex(0xc4b49c), hex(0xd0ac8c), hex(0xccbca4)],
    woodland: hex(0x80a64a),
    walls: [hex(0xf4e4c4), hex(0xd47c58), hex(0x9cc4c4), hex(0xf0bc70)],
    horizon: hex(0xf0dcc8),
    zenith: hex(0x6498d0),
    haze_per_m: 0.0008,
    ..COUNTRYSIDE
};

impl Palette {
    /// A track with much snow on or beside it lies in a winter landscape, whatever its theme.
    pub fn of(track: &Track) -> Self {
        let theme = match track.theme {
            Theme::Countryside => COUNTRYSIDE,
            Theme::Alpine => ALPINE,
            Theme::Desert => DESERT,
            Theme::Coast => COAST,
            Theme::City => CITY,
        };
        let snowy = track.sections.iter().filter(|it| [it.surface, it.edges.left.verge].contains(&Surface::Snow));
        if snowy.count() * 3 > track.sections.len() { theme.in_winter() } else { theme }
    }

    /// With the colours that a track's file gives. Each takes the place of a whole family of shades.
    pub fn with(self, own: PaletteSpec) -> Self {
        let one = |given: Option<[u8; 3]>, usual: Rgb| given.map_or(usual, from_bytes);
        let shade = |given: Option<[u8; 3]>, first: Rgb| {
            move |usual: Rgb| {
                given.map_or(usual, |rgb| (from_bytes(rgb) * usual.element_sum() / first.element_sum()).min(Rgb::ONE))
            }
        };
        let ground = shade(own.ground_rgb, self.ground[0]);
        let leaves = shade(own.leaves_rgb, self.leaves[1]);
        Self {
            ground: self.ground.map(ground),
            patches: self.patches.map(ground),
            woodland: ground(self.woodland),
            lawn: ground(self.lawn),
            leaves: self.leaves.map(leaves),
            needles: self.needles.map(leaves),
            rock: one(own.rock_rgb, self.rock),
            trim: one(own.trim_rgb, self.trim),
            horizon: one(own.horizon_rgb, self.horizon),
            zenith: one(own.sky_rgb, self.zenith),
            road: own.road_rgb.map(from_bytes),
            water: own.water_rgb.map(from_bytes),
            ..self
        }
    }

    fn in_winter(self) -> Self {
        Self {
            ground: [hex(0xe2e8f2), SNOW],
            patches: [SNOW, hex(0xe6eaf2), hex(0xdce4f0), SNOW],
            woodland: hex(0xd0dae6),
            leaves: self.leaves.map(|leaf| leaf.lerp(SNOW, 0.75)),
            needles: self.needles.map(|needle| needle.lerp(hex(0xb8d4dc), 0.25)),
            horizon: hex(0xe8e4e8),
            is_winter: true,
            ..self
        }
    }

    /// As [`surface`](Self::surface), where traffic has packed it, so that a road shows against verges of the same stuff.
    pub fn road(&self, surface: Surface) -> Rgb {
        self.road.unwrap_or(self.surface(surface))
            * match surface {
                Surface::Snow => hex(0xccd6e4),
                Surface::Grass | Surface::Gravel | Surface::Sand => hex(0xe4dcd8),
                _ => Rgb::ONE,
            }
    }

    pub fn surface(&self, surface: Surface) -> Rgb {
        match surface {
            Surface::Asphalt => hex(0x66646a),
            Surface::Concrete => hex(0xb4aa9c),
            Surface::Cobbles => hex(0x8c7e76),
            Surface::Kerb => self.trim,
            Surface::Dirt => hex(0xae7c4e),
            Surface::Snow => hex(0xe2e6ee),
            Surface::Grass => self.lawn,
            Surface::Gravel => hex(0xdcc094),
            Surface::Sand => hex(0xeac486),
        }
    }
}
