//! What a track's file places: where each thing stands, and which of the cones have been hit.
//!
//! The simulation knows none of it, so nothing here can slow a car or change a result.

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::{Affine3A, Quat, Vec2, Vec3, vec3};

use super::cars::{CarPose, Dimensions, Litter, Loose};
use super::detail::Detail;
use super::gpu::{Instance, Layer, MeshId, MeshStore};
use super::mesh::{Bounds, Rgb, Textures, from_bytes};
use super::site::Site;
use super::terrain::Landscape;
use super::trackside::{Feature, HOARDING_HEIGHT_M, Layout, ThingShape, advert, hoarding_placement};
use crate::base::FileError;
use crate::content::model::Budget;
use crate::sim::situation::CarSituation;
use crate::sim::track::{ObjectSpec, Sketch, Thing, TrackSpec};

/// A model that is larger than this is taken for the landscape itself, and trees may grow on it.
const LARGEST_CLEARING_M: f32 = 60.0;
/// For all of a track's models and posters, which get equal shares.
const PICTURE_BYTES: usize = 256 << 20;
/// The longest stretch of a frame's travel in which a car hits things.
const LONGEST_SWEEP_M: f32 = 20.0;

/// Each kind that could be read.
#[derive(Default)]
pub struct ThingShapes {
    pub shapes: BTreeMap<Thing, ThingShape>,
    pub problems: Vec<FileError>,
}

impl ThingShapes {
    pub fn read(site: &Site) -> Self {
        let mut budget = Budget::TRACK;
        let mut all = Self::default();
        let picture_bytes = Textures::MAX_BYTES.min(PICTURE_BYTES / site.spec().file_names().len().max(1));
        for thing in site.spec().things() {
            match ThingShape::of(&thing, site, &mut budget, picture_bytes) {
                Ok(shape) => _ = all.shapes.insert(thing, shape),
                Err(problem) => all.problems.push(problem),
            }
        }
        all
    }

    pub fn clearings(&self, site: &Site) -> Arc<[(Vec2, f32)]> {
        let bounds: BTreeMap<&Thing, Bounds> =
            self.shapes.iter().map(|(thing, shape)| (thing, shape.near.bounds())).collect();
        let clearing = |object: ObjectSpec| {
            let bounds = bounds.get(&object.what)?;
            let radius_m = (bounds.high - bounds.low).truncate().max_element() / 2.0 * object.scale as f32;
            let centre = placement(&object, site, 0.0).transform_point3(bounds.centre()).truncate();
            (radius_m < LARGEST_CLEARING_M).then_some((centre, radius_m))
        };
        all_objects(site.spec()).into_iter().filter_map(clearing).collect()
    }
}

/// The single ones, and those of each row.
pub fn all_objects(spec: &TrackSpec) -> Vec<ObjectSpec> {
    let sketch = (!spec.rows.is_empty()).then(|| Sketch::of(spec)).flatten();
    let in_rows = sketch.iter().flat_map(|sketch| spec.rows.iter().flat_map(|row| sketch.objects_in(row)));
    spec.objects.iter().cloned().chain(in_rows).collect()
}

fn placement(object: &ObjectSpec, site: &Site, ground_m: f32) -> Affine3A {
    let foot = site.point(object.position(), 0.0).with_z(ground_m + object.height_m as f32);
    let turn = Quat::from_rotation_z(object.turn_deg.to_radians() as f32);
    Affine3A::from_scale_rotation_translation(Vec3::splat(object.scale as f32), turn, foot)
}

pub fn standing(object: &ObjectSpec, landscape: &Landscape) -> Affine3A {
    let site = &landscape.site;
    placement(object, site, landscape.footing_m(site.point(object.position(), 0.0).truncate()))
}

#[derive(Clone, Copy, Debug)]
struct Kind {
    near: MeshId,
    far: MeshId,
    bounds: Bounds,
    rgb: Rgb,
    /// A poster's picture alone, and its width for a height of 1.
    picture: Option<(MeshId, f32)>,
}

#[derive(Clone, Copy, Debug)]
struct Placed {
    kind: Kind,
    instance: Instance,
    /// Of a sphere around it.
    centre: Vec3,
    radius_m: f32,
}

impl Placed {
    fn new(kind: Kind, placement: Affine3A, rgb: Rgb) -> Self {
        let radius_m = placement.transform_vector3(kind.bounds.high - kind.bounds.low).length() / 2.0;
        let mut instance = Instance::at(placement).tinted(rgb, 1.0);
        instance.floodlight = 60;
        Self { kind, instance, centre: placement.transform_point3(kind.bounds.centre()), radius_m }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Objects {
    kinds: BTreeMap<Thing, Kind>,
    fixed: Vec<Placed>,
    /// What can be knocked over, from west to east, each with whether it still stands.
    loose: Vec<(Placed, bool)>,
}

impl Objects {
    pub fn new(things: &ThingShapes, store: &mut impl MeshStore) -> Self {
        let mut kinds = BTreeMap::new();
        for (thing, shape) in &things.shapes {
            store.use_textures(shape.textures.as_ref());
            let [near, far] = [&shape.near, &shape.far].map(|mesh| store.add(mesh));
            let picture = shape.picture.as_ref().map(|(sheet, aspect)| (store.add(sheet), *aspect));
            kinds.insert(thing.clone(), Kind { near, far, bounds: shape.near.bounds(), rgb: shape.rgb, picture });
        }
        store.use_textures(None);
        Self { kinds, ..Self::default() }
    }

    /// Stands up the objects of `spec`, which may have changed since the landscape was made. A new kind is left out.
    pub fn place(&mut self, spec: &TrackSpec, landscape: &Landscape, layout: &Layout) {
        self.fixed = self.adverts(&landscape.site, layout);
        self.loose.clear();
        for object in all_objects(spec) {
            let Some(kind) = self.kinds.get(&object.what) else { continue };
            let placed = Placed::new(*kind, standing(&object, landscape), object.rgb.map_or(kind.rgb, from_bytes));
            if object.what.can_be_knocked_over() { self.loose.push((placed, true)) } else { self.fixed.push(placed) }
        }
        self.loose.sort_by(|a, b| a.0.centre.x.total_cmp(&b.0.centre.x));
    }

    /// The pictures on the hoardings.
    fn adverts(&self, site: &Site, layout: &Layout) -> Vec<Placed> {
        let hoardings = layout.plots.iter().filter(|plot| plot.feature == Feature::Hoarding);
        let adverts = hoardings.filter_map(|plot| {
            let poster = self.kinds.get(&Thing::Poster(advert(site, plot)?.into()))?;
            let (sheet, aspect) = poster.picture?;
            let (placement, length_m) = hoarding_placement(site, plot)?;
            let height_m = HOARDING_HEIGHT_M.min(length_m / aspect);
            let half = vec3(aspect, 1.0, 0.2) / 2.0;
            let kind = Kind { near: sheet, far: sheet, bounds: Bounds { low: -half, high: half }, ..*poster };
            Some(Placed::new(kind, placement * Affine3A::from_scale(vec3(height_m, height_m, 1.0)), kind.rgb))
        });
        adverts.collect()
    }

    pub fn stand_up(&mut self) {
        self.loose.iter_mut().for_each(|(_, stands)| *stands = true);
    }

    /// How many are standing, and how many have been knocked over.
    pub fn counts(&self) -> [usize; 2] {
        let fallen = self.loose.iter().filter(|(_, stands)| !stands).count();
        [self.fixed.len() + self.loose.len() - fallen, fallen]
    }

    /// Throws whatever a car has run into in the last `elapsed_s`.
    pub fn knock(
        &mut self,
        (car, pose, size): (&CarSituation, &CarPose, &Dimensions),
        elapsed_s: f32,
        litter: &mut Litter,
    ) {
        let travel = (car.motion.velocity.as_vec2() * elapsed_s).clamp_length_max(LONGEST_SWEEP_M).extend(0.0);
        if self.loose.is_empty() || travel == Vec3::ZERO {
            return;
        }
        let reach_m = travel.length() + 2.0 * size.half_length_m;
        let first = self.loose.partition_point(|(item, _)| item.centre.x < pose.position().x - reach_m);
        let near = self.loose[first..].iter_mut().take_while(|(item, _)| item.centre.x < pose.position().x + reach_m);
        let half = vec3(size.half_length_m, size.half_width_m, size.height_m);
        for (item, stands) in near.filter(|(_, stands)| *stands) {
            let away = item.centre - pose.position();
            let nearest = away + travel * (-away.dot(travel) / travel.length_squared()).clamp(0.0, 1.0);
            let local = pose.body.matrix3.transpose() * nearest;
            if local.abs().cmplt(half + item.radius_m * 0.5).all() {
                *stands = false;
                let Kind { near: mesh, bounds, .. } = item.kind;
                let loose = Loose { mesh, instance: item.instance, bounds, placement: item.instance.placement() };
                litter.throw(loose, car, pose.body.transform_vector3(Vec3::Y * local.y.signum()));
            }
        }
    }

    /// `detail` takes the centre and radius of a sphere, and gives nothing for what is left out.
    pub fn list(&self, detail: impl Fn(Vec3, f32) -> Option<Detail>, layer: &mut Layer) {
        let standing = self.loose.iter().filter(|(_, stands)| *stands).map(|(item, _)| item);
        for item in self.fixed.iter().chain(standing) {
            let mesh = |detail| if detail == Detail::Near { item.kind.near } else { item.kind.far };
            layer.extend(detail(item.centre, item.radius_m).map(|detail| (mesh(detail), item.instance)));
        }
    }
}
