import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode, SyncVectorEnv

import twincam

OPTIONS = {"track": ["thimble", "random:1"], "robots": 1, "repeat": 10, "max_s": 4, "off_road_m": 0}


def history(envs):
    actions = np.random.default_rng(0).uniform([-1, 0], 1, (60, envs.num_envs, 2))
    steps = [envs.reset(seed=5)[0]]
    for action in actions:
        observations, rewards, terminated, truncated, info = envs.step(action)
        finals = [list(info["final_obs"]), info["final_info"]["_distance_m"]] if "final_obs" in info else []
        steps.append((observations, rewards, terminated, truncated, info["parts"]["progress_m"], finals))
        if envs.metadata["autoreset_mode"] == AutoresetMode.DISABLED and (terminated | truncated).any():
            steps.append(envs.reset(options={"reset_mask": terminated | truncated})[0])
    assert all(any(step[flag].any() for step in steps if isinstance(step, tuple)) for flag in (2, 3))
    return steps


@pytest.mark.parametrize("mode", AutoresetMode)
def test_it_matches_gymnasium_s_own_vector_of_single_environments(mode):
    native = gymnasium.make_vec("twincam/Race-v0", 4, autoreset_mode=mode, **OPTIONS)
    assert isinstance(native, twincam.RaceVectorEnv)
    reference = SyncVectorEnv([lambda: twincam.RaceEnv(**OPTIONS)] * 4, autoreset_mode=mode)
    assert data_equivalence(history(native), history(reference), exact=True)


def test_the_bits_are_the_same_on_any_number_of_threads():
    one, several = (history(twincam.RaceVectorEnv(9, threads, **OPTIONS)) for threads in (1, 4))
    assert data_equivalence(one, several, exact=True)


def test_a_pickle_goes_on_through_its_resets():
    envs = twincam.RaceVectorEnv(3, **OPTIONS)
    envs.reset(seed=1)
    both = [envs, pickle.loads(pickle.dumps(envs))]
    futures = [[each.step(each.teacher_action())[0].tobytes() for _ in range(50)] for each in both]
    assert futures[0] == futures[1]


def test_without_autoreset_an_ended_environment_refuses_a_step():
    envs = twincam.RaceVectorEnv(2, autoreset_mode=AutoresetMode.DISABLED, track="thimble", max_s=0)
    envs.reset()
    envs.step(np.zeros((2, 2)))
    with pytest.raises(ValueError, match="need a reset"):
        envs.step(np.zeros((2, 2)))
