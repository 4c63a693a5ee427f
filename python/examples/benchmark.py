"""Steps per CPU-second with 256 environments and random actions, beside EnvPool's two racers. It needs `envpool`."""

import time
from typing import Any

import envpool
import gymnasium
import numpy as np

import twincam

ENVIRONMENTS = 256
TAKE_S = 8.0


def measure(name: str, envs: Any, space: Any, step_s: float) -> None:
    actions = np.random.default_rng(0).uniform(space.low, space.high, (64, ENVIRONMENTS, *space.shape))
    actions = actions.astype(np.float32)
    envs.reset()
    steps = 0
    cpu_from_s = time.process_time()
    wall_from_s = time.perf_counter()
    while time.perf_counter() - wall_from_s < TAKE_S:
        envs.step(actions[steps // ENVIRONMENTS % len(actions)])
        steps += ENVIRONMENTS
    rate = steps / (time.process_time() - cpu_from_s)
    wall_rate = steps / (time.perf_counter() - wall_from_s)
    print(f"{name}: {rate:,.0f} steps and {rate * step_s:,.0f} simulated s a CPU-second; {wall_rate:,.0f} steps/s")


if __name__ == "__main__":
    for threads in (1, None):
        own = gymnasium.make_vec("twincam/Race-v0", ENVIRONMENTS, threads=threads)
        assert isinstance(own, twincam.RaceVectorEnv)
        measure(f"Twincam on {threads or 'all'} threads", own, own.single_action_space, 0.02)
    for task, step_s in (("Racetrack-v0", 0.2), ("CarRacing-v3", 0.02)):
        other = envpool.make_gymnasium(task, num_envs=ENVIRONMENTS)
        measure(f"EnvPool's {task}", other, other.action_space, step_s)
