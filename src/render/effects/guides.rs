//! What only the player sees: the arrow over their car, their pit box, and the braking guide.

use glam::{Vec2, Vec3, vec2};

use super::pit_approach::PitApproach;
use super::shapes::DECAL_LIFT;
use crate::base::math::lerp;
use crate::render::easing::ease;
use crate::render::lens::Lens;
use crate::render::mesh::{Material, Mesh, Paint, Rgb, facing, from_bytes, hex};
use crate::render::palette::{BLACK, WHITE};
use crate::render::picture::Picture;
use crate::render::scene::Scene;
use crate::sim::situation::PitStatus;
use crate::sim::track::pit_lane::{BOX_LANE_WIDTH_M, BOX_LENGTH_M};
use crate::store::Camera;

const ARROW_PX: f32 = 11.0;
const CHEVRON_SPACING_M: f64 = 4.0;
const GUIDE_AHEAD_S: f64 = 2.6;
/// From no need to brake, through lifting off, to braking hard.
const GUIDE_COLOURS: [Rgb; 3] = [hex(0x58e070), hex(0xffd030), hex(0xff3020)];
const COLOUR_BLIND_GUIDE: [Rgb; 3] = [hex(0x3c96ff), hex(0xffffff), hex(0xff7a00)];
const BOX_COLOUR: Rgb = hex(0x48f078);

fn unlit(rgb: Rgb) -> Paint {
    Paint::new(Material::Unlit, rgb)
}

fn is_serviced(picture: &Picture) -> bool {
    matches!(picture.situation.pit.status, PitStatus::Serviced { .. })
}

pub fn on_road(scene: &Scene, picture: &Picture, mesh: &mut Mesh) {
    if picture.braking_guide && picture.situation.pit.status == PitStatus::OnTrack {
        braking_guide(scene, picture, mesh);
    }
    if picture.marked && !is_serviced(picture) {
        pit_box(scene, picture, mesh);
    }
}

pub fn marker(scene: &Scene, picture: &Picture, mesh: &mut Mesh) {
    if picture.marked
        && !is_serviced(picture)
        && !matches!(picture.camera, Camera::Chase | Camera::Bonnet | Camera::Cockpit)
    {
        let car = &scene.cars[picture.car];
        let lens = &picture.lens;
        let size = scene.size_of(car);
        // Clear of the nose, as seen from this camera.
        let top = car.road_point() + Vec3::Z * (car.clearance_m(size) + size.height_m);
        let tip = top + lens.up * (0.3 + size.half_length_m * lens.forward.z.abs());
        arrow(mesh, lens, tip, from_bytes(car.paintwork.livery.body_rgb));
    }
}

/// Points down at `tip`. It is drawn close to the eye, so that nothing hides it.
fn arrow(mesh: &mut Mesh, lens: &Lens, tip: Vec3, rgb: Rgb) {
    let depth_m = (tip - lens.eye).dot(lens.forward);
    if depth_m < lens.near_m {
        return;
    }
    let near_m = lens.near_m * 1.05;
    let scale = (lens.focal_px / 870.0).clamp(0.7, 1.6);
    let unit_m = ARROW_PX * scale * near_m / lens.focal_px;
    let frame = facing(lens.eye + (tip - lens.eye) * (near_m / depth_m), lens.right * unit_m, lens.up * unit_m);
    for (size, paint) in [(1.2, unlit(BLACK).faded(0.45)), (1.0, unlit(WHITE)), (0.6, unlit(rgb))] {
        let corners = [vec2(0.0, -1.0), vec2(1.0, 0.55), vec2(-1.0, 0.55)];
        mesh.placed(frame, |mesh| mesh.face(corners.map(|corner| (corner * size + Vec2::Y).extend(0.0)), paint));
    }
}

fn pit_box(scene: &Scene, picture: &Picture, mesh: &mut Mesh) {
    let site = scene.site();
    let Some(pit) = site.track().pit_lane else { return };
    let at = |along: f64, across: f64| {
        let distance_m = pit.entry_m + pit.box_along_m(picture.car) + along * (BOX_LENGTH_M / 2.0 - 1.0);
        site.on_road(distance_m, pit.box_offset_m() + across * (BOX_LANE_WIDTH_M / 2.0 - 0.3)) + DECAL_LIFT
    };
    let outline =
        |along: f64, across: f64| [at(-along, -across), at(along, -across), at(along, across), at(-along, across)];
    mesh.face(outline(1.0, 1.0), unlit(BOX_COLOUR).faded(0.3 + 0.1 * (scene.air.time_s * 4.0).sin()));
    mesh.sleeve(outline(1.0, 1.0), outline(0.94, 0.86), unlit(BOX_COLOUR).faded(0.9));
    if picture.situation.pit.status == PitStatus::Arriving {
        arrow(mesh, &picture.lens, at(0.0, 0.0) + Vec3::Z * 2.0, BOX_COLOUR);
    }
}

/// Chevrons along the racing line, or into the pits for fuel. They stay put on the road as the car passes over them.
fn braking_guide(scene: &Scene, picture: &Picture, mesh: &mut Mesh) {
    let site = scene.site();
    let car = &picture.situation;
    let track = site.track();
    let plan = site.prepared.plan_of(picture.car);
    let approach = PitApproach::of(&site.prepared, picture.car, car);
    let on_line = |distance_m: f64, beside_m: f64| {
        let place = track.place_at(distance_m, 0.0);
        let line_m =
            lerp(plan.offsets_m[place.section], plan.offsets_m[track.next(place.section)], track.between(&place).2);
        let offset_m = approach.as_ref().map_or(line_m, |approach| approach.offset_m(distance_m, line_m));
        site.on_road(distance_m, offset_m + beside_m) + DECAL_LIFT
    };
    let spacing_m = track.length_m / (track.length_m / CHEVRON_SPACING_M).round();
    let first = (car.place.distance_m / spacing_m).ceil();
    let reach_m = 30.0 + car.motion.speed_mps() * GUIDE_AHEAD_S;
    for at_m in (0..(reach_m / spacing_m) as u32).map(|step| (first + f64::from(step)) * spacing_m) {
        let urgency = plan.braking_urgency(track, car, track.wrap_m(at_m)) as f32;
        let [go, lift, brake] = if picture.colour_blind { COLOUR_BLIND_GUIDE } else { GUIDE_COLOURS };
        let rgb = go.lerp(lift, ease(0.3, 0.6, urgency)).lerp(brake, ease(0.65, 0.95, urgency));
        let ahead_m = (at_m - car.place.distance_m) as f32;
        let opacity = (0.55 + 0.35 * ease(0.3, 0.7, urgency))
            * ease(2.0, 8.0, ahead_m)
            * ease(1.0, 0.7, ahead_m / reach_m as f32);
        let notch = on_line(at_m + 0.6, 0.0);
        let tip = on_line(at_m + 1.5, 0.0);
        let [left, right] = [0.65, -0.65].map(|beside_m| [on_line(at_m, beside_m), on_line(at_m + 0.9, beside_m)]);
        mesh.face([notch, tip, left[1], left[0]], unlit(rgb).faded(opacity));
        mesh.face([right[0], right[1], tip, notch], unlit(rgb).faded(opacity));
    }
}
