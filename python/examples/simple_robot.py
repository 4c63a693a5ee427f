"""A robot written by hand: it aims at the road ahead, and brakes in time for each bend."""

import gymnasium
import numpy as np
from numpy.typing import NDArray

import twincam

AHEAD_M = np.array([6, 12, 20, 30, 45, 65, 90, 120, 155, 200])
CORNERING_MPS2 = 9.0
BRAKING_MPS2 = 8.0


def act(observation: NDArray[np.float32]) -> list[float]:
    speed_mps = 50 * observation[twincam.OBSERVATION["motion"]][0]
    bearings, bends, _ = observation[twincam.OBSERVATION["road"]].reshape(-1, 3).T
    radii_m = 25 / (np.abs(bends) + 1e-3)
    safe_mps = np.sqrt(CORNERING_MPS2 * radii_m + 2 * BRAKING_MPS2 * (AHEAD_M - AHEAD_M[1]).clip(0)).min()
    aim = np.interp(6 + 0.4 * speed_mps, AHEAD_M, bearings)
    return [float(aim * (2 + 0.15 * speed_mps)), float(0.5 * (safe_mps - speed_mps))]


if __name__ == "__main__":
    env = gymnasium.make("twincam/Race-v0", track="larkfield")
    observation, info = env.reset(seed=0)
    terminated = truncated = False
    while not (terminated or truncated):
        observation, _, terminated, truncated, info = env.step(act(observation))
    print(f"{info['distance_m']:.0f} m in {info['race_s']:.1f} s")
