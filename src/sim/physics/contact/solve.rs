//! One tick of one cluster of cars, in rapier.

use glam::DVec2;
use rapier2d::prelude::*;

use super::material::{CORNER_RADIUS_M, FRICTION, Inertia, WALL_FRICTION};
use super::touch::{Touch, is_touching};
use super::walls::Walls;
use crate::base::time::TICK_S;
use crate::sim::physics::CarModel;
use crate::sim::situation::{CarId, CarSituation};
use crate::sim::track::Track;

const RESTITUTION: f32 = 0.12;
/// A car's collider carries its id, and a wall's this.
const WALL: u128 = u128::MAX;

#[cfg(test)]
thread_local! {
    /// For tests of how much work a race does.
    pub static WORLDS_BUILT: std::cell::Cell<u64> = const { std::cell::Cell::new(0) };
}

/// Lets a piece of wall meet only the car that it was cut for, as neighbours' pieces overlap.
/// The first of rapier's 32 groups is for all cars, and the members take the rest in turn.
fn groups(member: usize, is_wall: bool) -> InteractionGroups {
    let own = Group::from_bits_truncate(2 << (member % 31));
    let (memberships, filter) = if is_wall { (own, own) } else { (own | Group::GROUP_1, own | Group::GROUP_1) };
    InteractionGroups::new(memberships, filter, InteractionTestMode::And)
}

pub(super) fn solve<'a>(
    cluster: &[CarId],
    cars: &mut [CarSituation],
    (track, walls): (&Track, &Walls),
    model_of: &impl Fn(CarId) -> &'a CarModel,
    touches: &mut Vec<Touch>,
) {
    #[cfg(test)]
    WORLDS_BUILT.set(WORLDS_BUILT.get() + 1);
    let origin = cars[cluster[0]].motion.position;
    let mut world = PhysicsWorld::new();
    world.gravity = Vector::ZERO;
    world.integration_parameters.dt = TICK_S as f32;
    world.integration_parameters.max_ccd_substeps = 0;
    let mut handles = Vec::with_capacity(cluster.len());
    for (member, &id) in cluster.iter().enumerate() {
        let car = &cars[id];
        let model = model_of(id);
        let collider = car_collider(car, model).user_data(id as u128).collision_groups(groups(member, false));
        handles.push(world.insert(car_body(car, origin), collider).0);
        for chain in walls.touched_by(car, model, track) {
            world.insert_collider(wall_collider(chain, origin).collision_groups(groups(member, true)), None);
        }
    }
    world.step();

    // The cars still hold their speeds from before the step, which is what closing speed needs.
    touches.extend(world.narrow_phase.contact_pairs().filter_map(|pair| touch(pair, &world, cars)));
    for (&id, handle) in cluster.iter().zip(handles) {
        let body = &world.bodies[handle];
        let motion = &mut cars[id].motion;
        let start = (motion.position - origin).as_vec2();
        motion.velocity = body.linvel().as_dvec2();
        motion.yaw_rate_rps = f64::from(body.angvel());
        // The integrator has moved the car for this tick already, so only rapier's push apart is kept.
        let travel = motion.velocity - motion.forward.perp() * (motion.yaw_rate_rps * model_of(id).mass_ahead_m);
        motion.position += (body.translation() - start).as_dvec2() - travel * TICK_S;
    }
}

/// It has no -0, as rapier picks a box's corner by the signs of a direction.
fn for_rapier(vector: DVec2) -> Vector {
    vector.as_vec2() + 0.0
}

fn car_body(car: &CarSituation, origin: DVec2) -> RigidBodyBuilder {
    let motion = &car.motion;
    let forward = for_rapier(motion.forward);
    let rotation = Rotation::from_cos_sin_unchecked(forward.x, forward.y);
    RigidBodyBuilder::dynamic()
        .pose(Pose::from_parts(for_rapier(motion.position - origin), rotation))
        .linvel(for_rapier(motion.velocity))
        .angvel(motion.yaw_rate_rps as f32 + 0.0)
        .can_sleep(false)
}

fn car_collider(car: &CarSituation, model: &CarModel) -> ColliderBuilder {
    let core_m = (model.half_size_m - CORNER_RADIUS_M).as_vec2();
    let inertia = Inertia::of(car, model);
    let centre = Vector::new(model.mass_ahead_m as f32, 0.0);
    ColliderBuilder::round_cuboid(core_m.x, core_m.y, CORNER_RADIUS_M as f32)
        .mass_properties(MassProperties::new(centre, inertia.mass_kg as f32, inertia.yaw_kg_m2 as f32))
        .friction(FRICTION as f32)
        .restitution(RESTITUTION)
}

fn wall_collider(chain: &[DVec2], origin: DVec2) -> ColliderBuilder {
    let is_closed = chain[0] == chain[chain.len() - 1];
    let count = (chain.len() - usize::from(is_closed)) as u32;
    let points = chain[..count as usize].iter().map(|point| for_rapier(*point - origin)).collect();
    let segments = (1..chain.len() as u32).map(|end| [end - 1, end % count]).collect();
    ColliderBuilder::oriented_polyline(points, Some(segments))
        .friction(WALL_FRICTION as f32)
        // Of two colliders' rules, `Max` outranks the default `Average`.
        .friction_combine_rule(CoefficientCombineRule::Max)
        .restitution(RESTITUTION)
        .user_data(WALL)
}

fn touch(pair: &ContactPair, world: &PhysicsWorld, cars: &[CarSituation]) -> Option<Touch> {
    let (manifold, contact) = pair.find_deepest_contact()?;
    let [first, second] = [pair.collider1, pair.collider2].map(|handle| {
        let id = world.colliders[handle].user_data;
        (id != WALL).then_some(id as CarId)
    });
    let (car, other, local) = match first {
        Some(car) => (car, second, contact.local_p1),
        None => (second?, None, contact.local_p2),
    };
    let position = cars[car].motion.position + cars[car].motion.forward.rotate(local.as_dvec2());
    let velocity = |id: Option<CarId>| {
        id.map(|id| &cars[id].motion)
            .map_or(DVec2::ZERO, |it| it.velocity + (position - it.position).perp() * it.yaw_rate_rps)
    };
    let closing_mps = (velocity(first) - velocity(second)).dot(manifold.data.normal.as_dvec2());
    // rapier also lists contacts that are up to 2 cm from closing.
    is_touching(f64::from(contact.dist), closing_mps).then_some(Touch { car, other, position, closing_mps })
}
