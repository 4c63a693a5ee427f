"""Tries several futures of one moment on Ray's workers. It needs `ray`, and starts a private one on loopback."""

import os

import numpy as np

import twincam

os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
# Otherwise Ray swaps loopback for this machine's own address. In spite of its name, this holds on Linux too.
os.environ["RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"] = "0"
import ray  # noqa: E402


def roll_out(env: twincam.RaceEnv, throttle: float) -> float:
    """Follows the teacher for five seconds, with no more than this throttle, and gives the distance reached."""
    for _ in range(250):
        *_, info = env.step(np.minimum(env.teacher_action(), [1, throttle]))
    return float(info["distance_m"])


if __name__ == "__main__":
    ray.init(address="local", _node_ip_address="127.0.0.1", include_dashboard=False)
    env = twincam.RaceEnv(track="random", robots=3)
    env.reset(seed=1)
    roll_out(env, 1.0)
    moment = ray.put(env)
    distances_m = ray.get([ray.remote(roll_out).remote(moment, throttle) for throttle in (0.25, 0.5, 1.0)])
    print("On the workers:", distances_m)
    print("Here, at full throttle:", roll_out(env, 1.0))
