"""Writes the reference's parameters as a Twincam car, each by its definition. Nothing is fitted."""

import math
from typing import Any

LOCK_DEG = 30.0
LAUNCH_MPS2 = 3.0
GEAR_RATIO = 8.0


def axle(vehicle: Any, spring_n_per_m: float, damper_ns_per_m: float, bar_nm_per_rad: float, unsprung_kg: float) -> str:
    # Its bar is a torque against the body's roll, and negative. Ours is a force against the wheels' difference.
    bar_n_per_m = -bar_nm_per_rad / axle_width_m(vehicle) ** 2
    # It has no bump stops and no camber at rest.
    return f"""(
        spring_n_per_m: {spring_n_per_m}, bump_ns_per_m: {damper_ns_per_m}, rebound_ns_per_m: {damper_ns_per_m},
        bar_n_per_m: {bar_n_per_m}, unsprung_kg: {unsprung_kg / 2}, tyre_n_per_m: {vehicle.K_zt},
        travel_m: 0.5, camber_deg: 0,
    )"""


def axle_width_m(vehicle: Any) -> float:
    return float(vehicle.T_f + vehicle.T_r) / 2


def car_file(vehicle: Any, speed_mps: float) -> str:
    """A motor with one gear drives it, so that full throttle holds it just under `speed_mps`, on the rev limiter."""
    wheelbase_m = vehicle.a + vehicle.b
    unsprung_kg = vehicle.m_uf + vehicle.m_ur
    # Its centre of mass and its roll inertia are the body's, and ours are the whole car's.
    height_m = (vehicle.m_s * vehicle.h_s + unsprung_kg * vehicle.R_w) / vehicle.m
    front_share = (vehicle.m_s * vehicle.b / wheelbase_m + vehicle.m_uf) / vehicle.m
    offsets_kg_m2 = vehicle.m_s * (vehicle.h_s - height_m) ** 2 + unsprung_kg * (height_m - vehicle.R_w) ** 2
    # Our curve is a parabola, whose slope at no slip is twice its height over its peak's slip. This gives it the
    # reference's friction and its cornering stiffness, which is the same share of the load on both axles.
    peak_slip_deg = math.degrees(2 * vehicle.tire.p_dy1 / abs(vehicle.tire.p_ky1))
    redline_rpm = speed_mps / vehicle.R_w * GEAR_RATIO * 60 / math.tau
    torque_nm = vehicle.m * LAUNCH_MPS2 * vehicle.R_w / GEAR_RATIO
    return f"""Car(
    mass_kg: {vehicle.m}, front_weight_share: {front_share}, mass_height_m: {height_m},
    wheelbase_m: {wheelbase_m}, axle_width_m: {axle_width_m(vehicle)}, steering_lock_deg: {LOCK_DEG}, drive: Rear,
    engine: (cylinders: 0, idle_rpm: 0, redline_rpm: {redline_rpm}, torque_rpm_nm: [(0, {torque_nm})]),
    gearbox: (ratios: [{GEAR_RATIO}], final_drive: 1, differential_lock: 0),
    tyres: (
        radius_m: {vehicle.R_w}, grip: {vehicle.tire.p_dy1}, rear_grip_share: 1,
        peak_slip_deg: {peak_slip_deg}, rear_peak_slip_deg: {peak_slip_deg},
    ),
    aero: (drag_area_m2: 0.1, downforce_area_m2: 0),
    suspension: (
        front: {axle(vehicle, vehicle.K_sf, vehicle.K_sdf, vehicle.K_tsf, vehicle.m_uf)},
        rear: {axle(vehicle, vehicle.K_sr, vehicle.K_sdr, vehicle.K_tsr, vehicle.m_ur)},
    ),
    inertia: (
        roll_kg_m2: {vehicle.I_Phi_s + offsets_kg_m2}, pitch_kg_m2: {vehicle.I_y_s + offsets_kg_m2},
        yaw_kg_m2: {vehicle.I_z},
    ),
    body: (length_m: {vehicle.l}, width_m: {vehicle.w}),
)
"""
