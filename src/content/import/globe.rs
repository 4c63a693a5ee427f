//! Lays longitudes and latitudes flat, in metres.

use glam::{DVec2, DVec3};

use super::polyline::Vertex;
use crate::language::{Text, text};

const EQUATOR_RADIUS_M: f64 = 6_378_137.0;
const ECCENTRICITY_SQUARED: f64 = 6.694_379_990_14e-3;
/// Within this distance of a page's origin, lengths are true to 0.1%.
const PAGE_RADIUS_M: f64 = 500e3;

/// Longitude and latitude, with the height if that is known.
pub(super) type Place = (DVec2, Option<f64>);

/// Lays all the lines of a file on one plane, east and north of the first place that it is given.
pub(super) struct Atlas {
    scale: f64,
    /// A line far from all the others gets an origin of its own, so that it keeps its shape.
    origins: Vec<DVec2>,
}

impl Atlas {
    pub fn new(scale: f64) -> Self {
        Self { scale, origins: Vec::new() }
    }

    pub fn flatten(&mut self, places: &[Place]) -> Result<Vec<Vertex>, Text> {
        if let Some((degrees, _)) = places.iter().find(|(degrees, _)| !is_on_globe(*degrees)) {
            return Err(text!("import-not-degrees", x = format!("{:?}", degrees.x), y = format!("{:?}", degrees.y)));
        }
        let Some(&(first, _)) = places.first() else { return Ok(Vec::new()) };
        let origin = self.origin_for(first);
        let page = flattened(origin, self.origins[0]);
        let vertex = |&(degrees, height_m): &Place| {
            Vertex::new((page + flattened(degrees, origin)).extend(height_m.unwrap_or(f64::NAN)) * self.scale)
        };
        Ok(places.iter().map(vertex).collect())
    }

    fn origin_for(&mut self, degrees: DVec2) -> DVec2 {
        let position = in_space(degrees);
        let known = self.origins.iter().find(|origin| in_space(**origin).distance(position) < PAGE_RADIUS_M).copied();
        self.origins.extend(known.is_none().then_some(degrees));
        known.unwrap_or(degrees)
    }
}

pub(super) fn is_on_globe(degrees: DVec2) -> bool {
    degrees.x.abs() <= 360.0 && degrees.y.abs() <= 90.0
}

/// On the WGS 84 ellipsoid, in metres from its centre.
pub(super) fn in_space(degrees: DVec2) -> DVec3 {
    let around = DVec2::from_angle(degrees.x.to_radians());
    let up = DVec2::from_angle(degrees.y.to_radians());
    let radius_m = EQUATOR_RADIUS_M / (1.0 - ECCENTRICITY_SQUARED * up.y * up.y).sqrt();
    (around * up.x).extend(up.y * (1.0 - ECCENTRICITY_SQUARED)) * radius_m
}

/// As seen from straight above `origin`.
fn flattened(degrees: DVec2, origin: DVec2) -> DVec2 {
    let offset = in_space(degrees - origin.with_y(0.0)) - in_space(origin.with_x(0.0));
    let up = DVec2::from_angle(origin.y.to_radians());
    // The true distance, so that the far side of the Earth doesn't fold back near the origin.
    DVec2::new(offset.y, offset.dot(DVec3::new(-up.y, 0.0, up.x))).normalize_or_zero() * offset.length()
}
