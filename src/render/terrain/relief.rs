//! Each theme's hills, woods, fields and sea, and the colour of its ground.

use fastnoise_lite::{CellularReturnType, FastNoiseLite, FractalType, NoiseType};
use glam::{FloatExt, Vec2, Vec3};

use crate::render::easing::ease;
use crate::render::mesh::{Rgb, hex};
use crate::render::palette::{Palette, SNOW};
use crate::render::site::Site;
use crate::sim::track::{Surface, Theme};

const SEA_BELOW_ROAD_M: f32 = 3.0;
const BEACH_M: f32 = 1.7;
const LAKE_BEACH_M: f32 = 0.4;
const SNOW_LINE_M: f32 = 380.0;
pub const TREE_LINE_M: f32 = 240.0;
/// City streets run along the west and south of each block.
pub const BLOCK_M: f32 = 64.0;
pub const STREET_M: f32 = 8.0;

/// The ground at one position.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Ground {
    pub height_m: f32,
    /// Above the road nearby.
    pub rise_m: f32,
    /// From the nearest barrier or plot.
    pub gap_m: f32,
}

/// Smooth noise from about -1 to 1.
struct Noise(FastNoiseLite);

impl Noise {
    fn new(seed: i32, wavelength_m: f32, fractal: FractalType, octaves: i32) -> Self {
        let mut noise = FastNoiseLite::with_seed(seed);
        noise.set_frequency(Some(1.0 / wavelength_m));
        noise.set_fractal_type(Some(fractal));
        noise.set_fractal_octaves(Some(octaves));
        Self(noise)
    }

    /// Noise that has one value all over each cell, like fields on a map.
    fn patchwork(seed: i32, cell_m: f32) -> Self {
        let mut noise = Self::new(seed, cell_m, FractalType::None, 1);
        noise.0.set_noise_type(Some(NoiseType::Cellular));
        noise.0.set_cellular_return_type(Some(CellularReturnType::CellValue));
        noise
    }

    fn at(&self, position: Vec2) -> f32 {
        self.0.get_noise_2d(position.x, position.y)
    }
}

/// Its shore lies at about `radius_m`, and the land falls towards it from [`Lake::BASIN`] times that.
#[derive(Clone, Copy, Debug)]
pub struct Lake {
    pub centre: Vec2,
    pub radius_m: f32,
    pub level_m: f32,
}

impl Lake {
    pub const BASIN: f32 = 1.7;
    const DEPTH_M: f32 = 5.0;

    fn share_at(&self, position: Vec2) -> f32 {
        position.distance(self.centre) / self.radius_m
    }
}

pub struct Relief {
    pub theme: Theme,
    pub palette: Palette,
    sea_level_m: Option<f32>,
    pub lakes: Vec<Lake>,
    seaward: Vec2,
    hills: Noise,
    hummocks: Noise,
    ranges: Noise,
    woods: Noise,
    fields: Noise,
}

impl Relief {
    /// The sea lies beyond the road's `lowest` point.
    pub fn new(site: &Site, lowest: Vec3) -> Self {
        let theme = site.track().theme;
        let seed = site.track().sections.len() as i32 * 16;
        Self {
            theme,
            palette: site.palette,
            sea_level_m: site.spec().sea.unwrap_or(theme == Theme::Coast).then_some(lowest.z - SEA_BELOW_ROAD_M),
            lakes: Vec::new(),
            seaward: lowest.truncate().normalize_or(Vec2::NEG_Y),
            hills: Noise::new(seed, 800.0, FractalType::FBm, 3),
            hummocks: Noise::new(seed + 3, 110.0, FractalType::FBm, 2),
            ranges: Noise::new(seed + 5, 4200.0, FractalType::Ridged, 3),
            woods: Noise::new(seed + 9, 300.0, FractalType::FBm, 2),
            fields: Noise::patchwork(seed + 11, 130.0),
        }
    }

    /// The height where the road nearby is at `road_m` and `gap_m` away. Hills grow with the gap.
    pub fn height_m(&self, position: Vec2, road_m: f32, gap_m: f32) -> f32 {
        self.lakes.iter().fold(self.height_without_lakes_m(position, road_m, gap_m), |land_m, lake| {
            if lake.share_at(position) >= Lake::BASIN {
                return land_m;
            }
            let share = lake.share_at(position) + 0.1 * self.hummocks.at(position);
            let bed_m = lake.level_m + Lake::DEPTH_M * (ease(0.5, 1.5, share) * 2.0 - 1.0);
            land_m.lerp(bed_m.min(land_m), ease(Lake::BASIN - 0.1, 1.05, share) * ease(1.0, 12.0, gap_m))
        })
    }

    /// Of a lake here, or else of the sea.
    pub fn water_level_m(&self, position: Vec2) -> Option<f32> {
        let lakes = self.lakes.iter().filter(|lake| lake.share_at(position) < Lake::BASIN);
        lakes.map(|lake| lake.level_m).reduce(f32::min).or(self.sea_level_m)
    }

    fn height_without_lakes_m(&self, position: Vec2, road_m: f32, gap_m: f32) -> f32 {
        let hill = self.hills.at(position);
        let range = (self.ranges.at(position) * 0.5 + 0.5).powi(2);
        let hummock = self.hummocks.at(position) * ease(2.0, 55.0, gap_m);
        let beyond = |from_m, to_m| ease(from_m, to_m, gap_m);
        let land_m = road_m
            + match self.theme {
                Theme::Countryside | Theme::Coast => {
                    4.0 * hummock + 42.0 * (hill + 0.3) * beyond(0.0, 320.0) + 260.0 * range * beyond(350.0, 2400.0)
                }
                Theme::Alpine => {
                    8.0 * hummock + 85.0 * (hill + 0.35) * beyond(0.0, 260.0) + 1150.0 * range * beyond(100.0, 2000.0)
                }
                Theme::Desert => {
                    let mesa = hill + 0.05 * hummock - 0.9 * (1.0 - beyond(10.0, 210.0));
                    let steps_m =
                        20.0 * ease(0.0, 0.24, mesa) + 48.0 * ease(0.24, 0.3, mesa) + 36.0 * ease(0.5, 0.55, mesa);
                    3.5 * hummock + steps_m * (1.0 + beyond(500.0, 2500.0)) + 200.0 * range * beyond(1500.0, 3500.0)
                }
                Theme::City => 300.0 * range * beyond(1000.0, 3000.0),
            };
        let Some(sea_m) = self.sea_level_m else { return land_m };
        let offshore = ease(-120.0, 120.0, position.dot(self.seaward) + 220.0 * hill);
        let shelf_m = 130.0 + 1.5 * (road_m - sea_m) + 45.0 * self.woods.at(position);
        let shore_m = road_m.lerp(sea_m - 12.0, beyond(6.0, shelf_m)) + hummock;
        land_m.max(sea_m + BEACH_M + 0.8 + hummock.abs()).lerp(shore_m, offshore)
    }

    /// From 0 in the open to 1 deep in a wood or park.
    pub fn woodland(&self, position: Vec2) -> f32 {
        let edge = match self.theme {
            Theme::Alpine => -0.18,
            Theme::Countryside => 0.08,
            Theme::Coast | Theme::Desert => 0.22,
            Theme::City => return ease(0.3, 0.31, self.woods.at((position / BLOCK_M).floor() * BLOCK_M * 1.7)),
        };
        ease(edge, edge + 0.2, self.woods.at(position))
    }

    /// Which of the palette's patches lies here, if any.
    pub fn field(&self, position: Vec2, gap_m: f32) -> Option<usize> {
        let patch = ((self.fields.at(position) * 0.5 + 0.5) * 8.0) as usize;
        (patch < self.palette.patches.len() && gap_m > 22.0).then_some(patch)
    }

    pub fn is_beach(&self, position: Vec2, height_m: f32) -> bool {
        let beach_m = |level_m| if Some(level_m) == self.sea_level_m { BEACH_M } else { LAKE_BEACH_M };
        self.water_level_m(position).is_some_and(|level_m| height_m < level_m + beach_m(level_m))
    }

    pub fn is_built_up(&self, position: Vec2, gap_m: f32) -> bool {
        self.theme == Theme::City && gap_m < 1000.0 + 300.0 * self.hills.at(position)
    }

    /// Of a facet `size_m` across, whose normal has `uprightness` as its z.
    pub fn colour(&self, position: Vec2, ground: Ground, uprightness: f32, size_m: f32) -> Rgb {
        let palette = &self.palette;
        let mottle = self.hummocks.at(position * 1.6);
        let mut rgb =
            palette.ground[0].lerp(palette.ground[1], ease(-0.6, 0.6, mottle) * ease(-10.0, 20.0, ground.gap_m));
        if let Some(patch) = self.field(position, ground.gap_m) {
            rgb = rgb.lerp(palette.patches[patch], 0.85);
        }
        rgb = rgb.lerp(palette.woodland, self.woodland(position) * ease(0.0, 12.0, ground.gap_m));
        if self.is_built_up(position, ground.gap_m) {
            let is_street = size_m <= STREET_M && position.rem_euclid(Vec2::splat(BLOCK_M)).min_element() < STREET_M;
            return if is_street && ground.gap_m > 10.0 { palette.surface(Surface::Asphalt) * 1.15 } else { rgb };
        } else if self.theme == Theme::City {
            rgb = palette.woodland;
        }
        if self.is_beach(position, ground.height_m) {
            return hex(0xf0dca8);
        }
        let strata =
            if self.theme == Theme::Desert { 1.0 + 0.1 * (ground.height_m * 0.22).sin() } else { 1.0 + 0.08 * mottle };
        let altitude_m = if self.theme == Theme::Alpine { ground.rise_m + 50.0 * mottle } else { 0.0 };
        let bare = ease(0.86, 0.76, uprightness).max(ease(TREE_LINE_M - 60.0, TREE_LINE_M + 30.0, altitude_m));
        rgb = rgb.lerp(palette.rock * strata, bare);
        rgb.lerp(SNOW, ease(SNOW_LINE_M, SNOW_LINE_M + 30.0, altitude_m) * ease(0.42, 0.56, uprightness))
    }
}

/// `own` is the track's colour for deep water.
pub fn sea_colour(depth_m: f32, own: Option<Rgb>) -> Rgb {
    let [shallow, deep] = own.map_or([hex(0x40c4c4), hex(0x1c78b0)], |rgb| [rgb.lerp(Rgb::ONE, 0.2), rgb]);
    hex(0xc8f0dc).lerp(shallow, ease(-0.3, 1.6, depth_m)).lerp(deep, ease(1.0, 11.0, depth_m))
}
