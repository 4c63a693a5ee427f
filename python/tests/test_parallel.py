import subprocess

import pytest
from pettingzoo.test import parallel_api_test, parallel_seed_test

from twincam.parallel import parallel_env


def test_pettingzoo_accepts_it():
    parallel_api_test(parallel_env(agents=3, track="thimble", robots=1, repeat=5), num_cycles=400)
    parallel_seed_test(lambda: parallel_env(track="thimble", robots=1))


def test_one_drops_out_and_the_other_finishes(game, tmp_path):
    env = parallel_env(track="thimble", stall_s=3)
    env.reset(seed=0)
    with pytest.raises(ValueError, match="car_1"):
        env.step({"car_0": [0, 0]})
    ends = {}
    while env.agents:
        *_, truncated, infos = env.step(env.teacher_action() | {"car_1": [0, -1]})
        ends |= {agent: (truncated[agent], info["laps"]) for agent, info in infos.items()}
    assert ends == {"car_0": (False, 1), "car_1": (True, 0)}
    env.save_replay(tmp_path / "race.replay")
    subprocess.run([game, "replay", tmp_path / "race.replay", "--verify"], check=True, timeout=120)
