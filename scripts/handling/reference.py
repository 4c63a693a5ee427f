"""The multibody model of commonroad-vehicle-models, with its vehicle 2."""

from collections.abc import Sequence

from scipy.integrate import solve_ivp
from vehiclemodels.init_mb import init_mb
from vehiclemodels.parameters_vehicle2 import parameters_vehicle2
from vehiclemodels.vehicle_dynamics_mb import vehicle_dynamics_mb

from .step_steer import DURATION_S, STEER_RATE_RPS, Response

VEHICLE = parameters_vehicle2()
# Places in its state.
STEER = 2
SPEED = 3
YAW_RATE = 5
ROLL = 6
SPEED_GAIN_PER_S = 20.0
STEP_S = 0.002


def step_steer(speed_mps: float, steer_rad: float) -> Response:
    def rates(_: float, state: Sequence[float]) -> list[float]:
        steer_rps = min(STEER_RATE_RPS, (steer_rad - state[STEER]) / STEP_S)
        acceleration_mps2 = SPEED_GAIN_PER_S * (speed_mps - state[SPEED])
        return list(vehicle_dynamics_mb([float(value) for value in state], [steer_rps, acceleration_mps2], VEHICLE))

    straight_ahead = init_mb([0, 0, 0, speed_mps, 0, 0, 0], VEHICLE)
    run = solve_ivp(
        rates, (0, DURATION_S), straight_ahead, method="RK23", max_step=STEP_S, rtol=1e-4, dense_output=True
    )
    if not run.success:
        raise RuntimeError(run.message)
    time_s = [step * STEP_S for step in range(round(DURATION_S / STEP_S) + 1)]
    states = run.sol(time_s)
    # Its z points down, so a turn with positive yaw has negative roll.
    return Response(steer_rad, time_s, list(states[SPEED]), list(states[YAW_RATE]), list(-states[ROLL]))
