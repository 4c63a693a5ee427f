//! The light and the air at one time of day, in one weather.

use std::f32::consts::PI;

use glam::{Vec2, Vec3, vec3};

use super::easing::ease;
use super::mesh::{Rgb, hex};
use super::palette::Palette;
use crate::base::time;
use crate::sim::situation::Situation;

const SUNRISE_H: f32 = 6.0;
const SUNSET_H: f32 = 19.5;
/// The sun stays low all day, for long shadows.
const NOON_ELEVATION_DEG: f32 = 40.0;
/// Shadows are cast from no lower than this, or they would cover everything.
const LOWEST_LIGHT_DEG: f32 = 11.0;
/// The sun moves in steps, as shadow edges would shimmer if it crept.
const SUN_STEP_S: f64 = 10.0;
const TO_MOON: Vec3 = vec3(-0.62, 0.62, 0.48);

#[derive(Clone, Copy, Debug, Default)]
pub struct Atmosphere {
    pub to_sun: Vec3,
    /// Towards the sun by day and the moon by night.
    pub to_light: Vec3,
    pub light: Rgb,
    /// From the sky, and from the ground.
    pub ambient: Rgb,
    pub bounce: Rgb,
    pub horizon: Rgb,
    pub zenith: Rgb,
    /// Added to the sky around the sun.
    pub glow: Rgb,
    pub haze_per_m: f32,
    /// From 0 by day to 1 at night.
    pub darkness: f32,
    /// How brightly lamps burn. They come on in the rain too.
    pub lamps: f32,
    pub cloud: f32,
    pub rain: f32,
    pub wetness: f32,
    pub time_s: f32,
}

/// Light, ambient, horizon, zenith and glow.
type Colours = [Rgb; 5];

const NIGHT: Colours = [vec3(0.12, 0.16, 0.28), vec3(0.18, 0.23, 0.44), hex(0x222c4c), hex(0x080c22), Vec3::ZERO];
const TWILIGHT: Colours = [Vec3::ZERO, vec3(0.42, 0.38, 0.54), hex(0x9c6c84), hex(0x28346c), vec3(0.5, 0.2, 0.0)];
const SUNSET: Colours =
    [vec3(1.0, 0.52, 0.14), vec3(0.56, 0.5, 0.64), hex(0xf0ac84), hex(0x5470b0), vec3(0.5, 0.26, 0.0)];

impl Atmosphere {
    pub fn new(palette: &Palette, situation: &Situation) -> Self {
        let hour = ((situation.time_of_day_s / SUN_STEP_S).floor() * SUN_STEP_S / 3600.0).rem_euclid(24.0) as f32;
        let day_rad = PI * (hour - SUNRISE_H) / (SUNSET_H - SUNRISE_H);
        let elevation_deg = NOON_ELEVATION_DEG * day_rad.sin();
        let towards =
            |up_deg: f32| (Vec2::from_angle(-day_rad) * up_deg.to_radians().cos()).extend(up_deg.to_radians().sin());

        let day =
            [vec3(0.63, 0.51, 0.29), vec3(0.6, 0.66, 0.8), palette.horizon, palette.zenith, vec3(0.26, 0.18, 0.04)];
        let mut colours = NIGHT;
        for (next, from_deg, to_deg) in [(TWILIGHT, -10.0, -3.0), (SUNSET, -3.0, 3.0), (day, 4.0, 22.0)] {
            colours =
                std::array::from_fn(|index| colours[index].lerp(next[index], ease(from_deg, to_deg, elevation_deg)));
        }
        let [light, ambient, horizon, zenith, glow] = colours;

        let weather = situation.weather;
        let cloud = weather.cloud as f32;
        let rain = weather.rain as f32;
        let overcast = ease(0.35, 1.0, cloud.max(rain));
        let greyed = |rgb: Rgb, brightness: f32| {
            rgb.lerp(vec3(0.93, 1.0, 1.08) * rgb.element_sum() / 3.0 * brightness, overcast * 0.9)
        };
        let darkness = ease(6.0, -6.0, elevation_deg).max(0.12 * rain);
        Self {
            to_sun: towards(elevation_deg),
            to_light: if elevation_deg > -3.0 {
                towards(elevation_deg.max(LOWEST_LIGHT_DEG))
            } else {
                TO_MOON.normalize()
            },
            light: greyed(light, 0.16),
            ambient: greyed(ambient, 1.2),
            bounce: greyed(ambient * vec3(1.18, 1.02, 0.82), 1.0),
            horizon: greyed(horizon, 0.82),
            zenith: greyed(zenith, 0.78),
            glow: glow * (1.0 - overcast),
            haze_per_m: palette.haze_per_m * (1.0 + overcast + 2.5 * rain),
            darkness,
            lamps: ease(0.0, 0.12, darkness),
            cloud: overcast,
            rain,
            wetness: weather.wetness as f32,
            time_s: (time::seconds(situation.tick) % 3600.0) as f32,
        }
    }

    /// Clear, even light for showing one car.
    pub fn studio() -> Self {
        Self {
            to_light: vec3(0.45, -0.5, 0.74),
            light: vec3(0.48, 0.44, 0.36),
            ambient: vec3(0.64, 0.66, 0.74),
            bounce: Vec3::splat(0.42),
            horizon: hex(0xe8e0d4),
            zenith: hex(0x88a8d0),
            ..Self::default()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::samples;

    #[test]
    fn the_sun_crosses_from_east_to_west_and_the_light_never_jumps() {
        let palette = Palette::of(&samples::hillside().track);
        let at = |minute: u32| {
            Atmosphere::new(&palette, &Situation { time_of_day_s: f64::from(minute) * 60.0, ..Situation::default() })
        };
        assert!(at(8 * 60).to_sun.x > 0.5 && at(18 * 60).to_sun.x < -0.5);
        assert_eq!((at(13 * 60).darkness, at(23 * 60).darkness, at(3 * 60).darkness), (0.0, 1.0, 1.0));
        let on_ground = |air: Atmosphere| air.ambient + air.light * air.to_light.z;
        for minute in 0..24 * 60 {
            assert!(on_ground(at(minute)).distance(on_ground(at(minute + 1))) < 0.03, "at minute {minute}");
        }
    }
}
