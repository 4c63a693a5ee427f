//! Culls the scene for one picture, chooses each thing's detail, and lists what is left.

use glam::Vec3;

use super::cars::{CarPose, Dials};
use super::detail::Detail;
use super::effects;
use super::gpu::{DrawList, Headlight, Instance, Layer, MeshId, SHADOW_TEXELS, ShadowList};
use super::lens::Lens;
use super::mesh::Bounds;
use super::picture::Picture;
use super::scene::Scene;
use super::terrain::Scenery;
use crate::store::{Camera, Quality};

/// How far the shadow maps reach towards the sun and away from it.
const SHADOW_DEPTH_M: f32 = 350.0;
const WIDE_SHADOW_RADIUS_M: f32 = 230.0;
const TALLEST_STRUCTURE_M: f32 = 16.0;
const LEAST_CAR_SCALE_PX: f32 = 0.5;
const LEAST_NUMBER_SCALE_PX: f32 = 14.0;
/// For people, and for pieces that have come off cars.
const LEAST_DETAIL_SCALE_PX: f32 = 2.0;
/// Radii of what the track's file places, which is kept in sight longer than the scenery.
const LEAST_OBJECT_PX: f32 = 1.5;
const NEAR_OBJECT_PX: f32 = 36.0;
const SILHOUETTE_OPACITY: f32 = 0.45;
/// Around the watched car, walls are drawn where they really are, however far away the camera is.
const TRUE_ROAD_RANGE_M: f32 = 40.0;
/// From a car to the ground under its highest jump.
const MOST_CAR_REACH_M: f32 = 20.0;
const CAR_SHADOW_RADIUS_M: f32 = 4.0;
const HEADLIGHT_RANGE_M: f32 = 160.0;
/// In more light than this, no beam is worked out.
const HEADLIGHT_DARKNESS: f32 = 0.15;

/// The ranges and sizes at which things lose detail or are left out.
/// Sizes are in pixels to the metre, except a prop's, which is its radius in pixels.
struct Limits {
    near_track_px: f32,
    track_range_m: f32,
    near_car_px: f32,
    far_car_px: f32,
    near_prop_px: f32,
    least_prop_px: f32,
    land_range_m: f32,
    headlights: usize,
}

const HIGH: Limits = Limits {
    near_track_px: 3.0,
    track_range_m: 1600.0,
    near_car_px: 10.0,
    far_car_px: 3.0,
    near_prop_px: 16.0,
    least_prop_px: 2.2,
    land_range_m: 6000.0,
    headlights: 6,
};
const LOW: Limits = Limits {
    near_track_px: 13.0,
    track_range_m: 500.0,
    near_car_px: 48.0,
    far_car_px: 10.0,
    near_prop_px: 80.0,
    least_prop_px: 10.0,
    land_range_m: 4000.0,
    headlights: 2,
};
const MIRROR: Limits = Limits {
    track_range_m: 350.0,
    near_car_px: 24.0,
    far_car_px: 6.0,
    least_prop_px: 4.0,
    land_range_m: 3000.0,
    ..LOW
};

impl Scene {
    pub fn list(&self, picture: &Picture) -> DrawList {
        let is_high = self.site().quality == Quality::High;
        let lens = &picture.lens;
        let limits = if lens.is_mirrored {
            &MIRROR
        } else if is_high {
            &HIGH
        } else {
            &LOW
        };
        let mut list = DrawList { lens: *lens, ..DrawList::default() };
        self.list_track(picture, limits, &mut list.scenery);
        self.list_terrain(lens, limits, &mut list.scenery);
        let cars = self.cars_in_view(lens);
        self.list_cars(picture, &cars, limits, &mut list);
        self.sky.list(&self.air, lens, &mut list.sky);
        list.headlights = self.headlights(picture, limits);
        list.shadows = (is_high && !lens.is_mirrored).then(|| self.shadow_lists(picture));
        effects::list(self, picture, &cars, list.shadows.is_some(), &mut list.effects);
        list
    }

    /// Nearest first, so that hidden pixels are never shaded.
    fn list_track(&self, picture: &Picture, limits: &Limits, layer: &mut Layer) {
        let lens = &picture.lens;
        let car = self.cars[picture.car].position();
        let seen = self.chunks.iter().filter_map(|chunk| Some((lens.range_m(chunk.bounds)?, chunk)));
        for (range_m, chunk) in nearest_first(seen.filter(|(range_m, _)| *range_m < limits.track_range_m)) {
            let is_near = lens.focal_px > limits.near_track_px * range_m && range_m < limits.track_range_m / 3.0
                || !lens.is_mirrored && chunk.bounds.range_m(car) < TRUE_ROAD_RANGE_M;
            let meshes = if is_near { &[chunk.structures, chunk.ground][..] } else { &[chunk.far] };
            layer.extend(meshes.iter().map(|mesh| (*mesh, Instance::in_place())));
        }
    }

    fn list_terrain(&self, lens: &Lens, limits: &Limits, layer: &mut Layer) {
        let seen = self.tiles.iter().filter_map(|tile| Some((lens.range_m(tile.bounds)?, tile)));
        let tiles = nearest_first(seen.filter(|(range_m, _)| *range_m < limits.land_range_m));
        let first_prop = layer.len();
        for item in tiles.iter().flat_map(|(_, tile)| &tile.scenery) {
            let size_px = item.radius_m * lens.scale_px(item.centre);
            if size_px > limits.least_prop_px && lens.sees(item.centre, item.radius_m) {
                layer.push((self.props.of(item.prop, detail_of(item, lens, limits)), item.instance));
            }
        }
        let detail = |centre: Vec3, radius_m: f32| {
            let is_seen = lens.sees(centre, radius_m)
                && radius_m * lens.scale_px(centre) > limits.least_prop_px.min(LEAST_OBJECT_PX);
            is_seen.then(|| object_detail(centre, radius_m, lens))
        };
        self.objects.list(detail, layer);
        group_by_mesh(&mut layer[first_prop..]);
        layer.extend(tiles.iter().map(|(_, tile)| (tile.mesh, Instance::in_place())));
    }

    fn list_cars(&self, picture: &Picture, cars: &[(usize, &CarPose)], limits: &Limits, list: &mut DrawList) {
        let lens = &picture.lens;
        for &(id, car) in cars {
            let is_watched = id == picture.car;
            let scale_px = lens.scale_px(car.position());
            if is_watched && lens.is_mirrored || scale_px < LEAST_CAR_SCALE_PX {
                continue;
            }
            if is_watched && picture.camera == Camera::Cockpit {
                self.fleet.list_cockpit(car, &self.dials(picture), &mut list.cars);
                continue;
            }
            let detail = if is_watched || scale_px > limits.near_car_px { Detail::Near } else { Detail::Far };
            let layer = if car.opacity() < 1.0 { &mut list.ghosts } else { &mut list.cars };
            if is_watched || scale_px > limits.far_car_px {
                self.fleet.list_shape(car, detail, layer);
            } else {
                self.fleet.list_speck(car, layer);
            }
            if is_watched || scale_px > LEAST_NUMBER_SCALE_PX && !car.is_ghost {
                self.fleet.list_number(car, layer);
            }
            if is_watched && matches!(picture.camera, Camera::Tilted | Camera::Top) {
                let mut outline = *car;
                outline.set_opacity(SILHOUETTE_OPACITY);
                self.fleet.list_body(&outline, &mut list.silhouette);
            }
        }
        let is_seen = |centre, radius_m| lens.sees(centre, radius_m) && lens.scale_px(centre) > LEAST_DETAIL_SCALE_PX;
        self.litter.list(is_seen, &mut list.cars);
        self.people.list(is_seen, &mut list.cars);
        group_by_mesh(&mut list.cars);
        group_by_mesh(&mut list.ghosts);
    }

    fn dials(&self, picture: &Picture) -> Dials {
        Dials::of(&picture.situation, &self.site().prepared, picture.car, picture.units)
    }

    /// Each car that is in view, or that flies over a spot that is.
    fn cars_in_view(&self, lens: &Lens) -> Vec<(usize, &CarPose)> {
        let is_in_view = |(_, car): &(usize, &CarPose)| {
            let size = self.size_of(car);
            lens.sees(car.position(), size.half_length_m + size.height_m.max(1.5) + car.clearance_m(size))
        };
        let near = self.cars.racing_where(|centre| lens.sees(centre, MOST_CAR_REACH_M));
        near.chain(self.cars.ghosts()).filter(is_in_view).collect()
    }

    /// The headlights of the watched car and of the cars nearest to it.
    fn headlights(&self, picture: &Picture, limits: &Limits) -> Vec<Headlight> {
        if self.air.darkness < HEADLIGHT_DARKNESS {
            return Vec::new();
        }
        let watched = self.cars[picture.car].position();
        let near = self.cars.racing_where(|centre| centre.distance_squared(watched) < HEADLIGHT_RANGE_M.powi(2));
        let nearest = nearest_first(near.map(|(_, car)| (car.position().distance(watched), car)));
        let beams = nearest.iter().take(limits.headlights).map(|(_, car)| Headlight {
            position: car.body.transform_point3(Vec3::new(self.size_of(car).half_length_m - 0.6, 0.0, 0.75)),
            direction: car.body.transform_vector3(Vec3::new(1.0, 0.0, -0.06)).normalize(),
        });
        beams.collect()
    }

    /// A sharp map around the watched car, and a wide one over what lies ahead.
    fn shadow_lists(&self, picture: &Picture) -> [ShadowList; 2] {
        let lens = &picture.lens;
        let car = self.cars[picture.car].position();
        let ahead = Vec3::Z.cross(lens.right);
        let sharp_m = match picture.camera {
            Camera::Top => 75.0,
            Camera::Tilted | Camera::Tv => 48.0,
            Camera::Chase | Camera::Bonnet | Camera::Cockpit => 30.0,
        };
        let focus =
            if lens.sees(car, 5.0) && car.distance(lens.eye) < 230.0 { car } else { lens.eye + lens.forward * 40.0 };
        let around = [
            (focus + ahead * sharp_m * 0.4, sharp_m, Detail::Near),
            (focus + ahead * WIDE_SHADOW_RADIUS_M * 0.6, WIDE_SHADOW_RADIUS_M, Detail::Far),
        ];
        around.map(|(centre, radius_m, detail)| {
            let sun = Lens::of_sun(centre, self.air.to_light, radius_m, SHADOW_DEPTH_M, SHADOW_TEXELS as f32);
            ShadowList {
                lens: sun,
                texel_m: 2.0 * radius_m / SHADOW_TEXELS as f32,
                casters: self.casters(&sun, lens, detail),
            }
        })
    }

    /// Leaves out whatever casts its shadow outside the picture.
    fn casters(&self, sun: &Lens, lens: &Lens, detail: Detail) -> Layer {
        let fall = self.air.to_light / self.air.to_light.z;
        let matters = |centre: Vec3, radius_m: f32, height_m: f32| {
            sun.sees(centre, radius_m)
                && lens.sees(centre - fall * height_m / 2.0, radius_m + fall.length() * height_m / 2.0)
        };
        let mut layer = Layer::new();
        let may_matter = |bounds: Bounds, height_m: f32| {
            let reach = fall.with_z(0.0) * height_m;
            let with_shadow = bounds.joined(Bounds { low: bounds.low - reach, high: bounds.high - reach });
            sun.range_m(bounds).is_some() && lens.range_m(with_shadow).is_some()
        };
        let chunks = self.chunks.iter().filter(|chunk| may_matter(chunk.bounds, TALLEST_STRUCTURE_M));
        layer.extend(chunks.map(|chunk| (chunk.structures, Instance::in_place())));
        let least_m = if detail == Detail::Near { 1.0 } else { 1.8 };
        let tiles = self.tiles.iter().filter(|tile| may_matter(tile.bounds, tile.bounds.high.z - tile.bounds.low.z));
        for item in tiles.flat_map(|tile| &tile.scenery) {
            let centre = item.centre;
            let radius_m = item.radius_m;
            if radius_m > least_m && matters(centre, radius_m, radius_m) {
                layer.push((self.props.of(item.prop, detail_of(item, lens, &HIGH)), item.instance));
            }
        }
        let casts = |centre, radius_m: f32| {
            (detail == Detail::Near || radius_m > least_m) && matters(centre, radius_m, radius_m)
        };
        self.objects.list(
            |centre, radius_m| casts(centre, radius_m).then(|| object_detail(centre, radius_m, lens)),
            &mut layer,
        );
        let top_m = |car: &CarPose| self.size_of(car).height_m + 2.0 * car.clearance_m(self.size_of(car));
        for (_, car) in
            self.cars.in_sight().filter(|&(_, car)| matters(car.position(), CAR_SHADOW_RADIUS_M, top_m(car)))
        {
            self.fleet.list_shape(car, detail, &mut layer);
        }
        if detail == Detail::Near {
            self.litter.list(|centre, radius_m| matters(centre, radius_m, radius_m), &mut layer);
            self.people.list(|centre, radius_m| matters(centre, radius_m, radius_m), &mut layer);
        }
        group_by_mesh(&mut layer);
        layer
    }
}

fn detail_of(item: &Scenery, lens: &Lens, limits: &Limits) -> Detail {
    // A building's details are no larger than a tree's.
    const LARGEST_DETAIL_M: f32 = 7.0;
    if item.radius_m.min(LARGEST_DETAIL_M) * lens.scale_px(item.centre) > limits.near_prop_px {
        Detail::Near
    } else {
        Detail::Far
    }
}

fn object_detail(centre: Vec3, radius_m: f32, lens: &Lens) -> Detail {
    if radius_m * lens.scale_px(centre) > NEAR_OBJECT_PX { Detail::Near } else { Detail::Far }
}

fn nearest_first<T>(ranged: impl Iterator<Item = (f32, T)>) -> Vec<(f32, T)> {
    let mut sorted: Vec<_> = ranged.collect();
    sorted.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
    sorted
}

/// Keeps the order within each mesh.
fn group_by_mesh(layer: &mut [(MeshId, Instance)]) {
    layer.sort_by_cached_key(|(mesh, _)| *mesh);
}
