import copy
import math
import pickle
import runpy
import subprocess
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import twincam


def run(env, act):
    observation, _ = env.reset(seed=0)
    while True:
        observation, reward, terminated, truncated, info = env.step(act(observation))
        if terminated or truncated:
            return reward, terminated, truncated, info


def follow(env, steps):
    return [env.step(env.teacher_action())[0].tobytes() for _ in range(steps)]


@pytest.mark.parametrize("robots", [0, 3])
def test_gymnasium_accepts_it(robots):
    check_env(gymnasium.make("twincam/Race-v0", track="thimble", robots=robots).unwrapped)


@pytest.mark.parametrize("steering", ["stick", "wheel"])
def test_the_teacher_laps_and_the_replay_verifies(steering, game, tmp_path):
    env = twincam.RaceEnv(track="thimble", steering=steering, robots=2)
    _, terminated, truncated, info = run(env, lambda _: env.teacher_action())
    assert (terminated, truncated, info["parts"]["finished"], info["laps"]) == (True, False, 1, 1)
    env.save_replay(tmp_path / "lap.replay")
    subprocess.run([game, "replay", tmp_path / "lap.replay", "--verify"], check=True, timeout=120)


def test_the_simple_robot_laps():
    act = runpy.run_path(str(Path(__file__).parents[1] / "examples/simple_robot.py"))["act"]
    assert run(twincam.RaceEnv(), act)[-1]["parts"]["finished"] == 1


def test_leaving_the_road_terminates_and_running_out_of_time_truncates():
    reward, *flags, _ = run(
        twincam.RaceEnv(track="thimble", reward={"failed": -7, "progress_m": 0, "off_road_s": 0}, off_road_m=0),
        lambda _: [0, 1],
    )
    assert (reward, flags) == (-7, [True, False])
    _, *flags, info = run(twincam.RaceEnv(track="thimble", stall_s=1, repeat=5), lambda _: [0, -1])
    assert flags == [False, True]
    assert info["race_s"] == pytest.approx(1, abs=0.13)
    assert info["parts"]["time_s"] == pytest.approx(0.1)


@pytest.mark.parametrize(("speed_mps", "laps", "flags"), [(4, 1, [False, True]), (12, 3, [True, False])])
def test_a_slow_car_neither_fails_nor_finishes(speed_mps, laps, flags):
    env = twincam.RaceEnv(track="thimble", robots=1, laps=laps)
    speed = twincam.OBSERVATION["motion"].start
    _, *ending, info = run(env, lambda seen: [env.teacher_action()[0], speed_mps - 50 * seen[speed]])
    assert (ending, info["parts"]["failed"], info["parts"]["finished"]) == (flags, 0, 0)
    assert not any(env.step([0, 1])[-1]["parts"].values())


def test_steering_left_is_seen_as_moving_left():
    env = twincam.RaceEnv(robots=1)
    first, _ = env.reset(seed=0)
    ranges, motion, cars = (twincam.OBSERVATION[part] for part in ("ranges", "motion", "cars"))
    assert first[cars][0] == 1 and first[cars][1] > 0 and not first[cars][5:].any()
    for _ in range(60):
        last, *_ = env.step([0.3, 1])
    assert last[motion][9] > first[motion][9]
    assert last[ranges][0] < first[ranges][0]


def test_a_clone_a_copy_and_a_pickle_go_on_to_the_same_bits():
    env = twincam.RaceEnv(track=["random", "random-stage:1"], robots=2, weather="changing")
    env.reset(seed=3)
    follow(env, 100)
    state = pickle.loads(pickle.dumps(env.clone_state()))
    others = [copy.deepcopy(env), pickle.loads(pickle.dumps(env))]

    def future(env):
        return follow(env, 50), env.reset()[0].tobytes()

    expected = future(env)
    env.restore_state(state)
    assert all(future(other) == expected for other in [env, *others])


def test_each_reset_has_a_new_random_track():
    env = twincam.RaceEnv(track="random")
    first = env.reset(seed=1)[0].tobytes()
    assert first != env.reset()[0].tobytes()
    assert first == env.reset(seed=1)[0].tobytes()


def test_mods_are_found_by_name_and_by_path(home):
    (home / "cars").mkdir(parents=True)
    (home / "cars/heavy.ron").write_text("Car(mass_kg: 2500)")
    infos = [run(twincam.RaceEnv(car=car, max_s=2), lambda _: [0, 1])[-1] for car in ("heavy", home / "cars/heavy.ron")]
    assert infos[0] == infos[1]
    assert infos[0]["speed_mps"] < run(twincam.RaceEnv(max_s=2), lambda _: [0, 1])[-1]["speed_mps"]


def test_the_picture_has_the_car_on_the_road():
    env = twincam.RaceEnv(render_mode="rgb_array")
    env.reset()
    picture = env.render()
    assert (picture.shape, picture.dtype) == ((400, 400, 3), np.uint8)
    assert len({tuple(picture[place]) for place in [(292, 200), (305, 200), (290, 0)]}) == 3


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"track": "larkfeld"}, "larkfield"),
        ({"track": []}, "at least one"),
        ({"track": "random:x"}, "whole number"),
        ({"car": "nothing"}, "nothing"),
        ({"robots": -1}, "robots"),
        ({"track": "thimble", "robots": 999}, "limit on this track"),
        ({"repeat": 0.5}, "repeat"),
        ({"skill": math.nan}, "skill"),
        ({"weather": "snow"}, "changing"),
        ({"reward": {"speed": 1}}, "progress_m"),
        ({"assists": 0}, "bool"),
        ({"render_mode": "human"}, "rgb_array"),
    ],
)
def test_a_bad_option_is_named(options, words):
    with pytest.raises(ValueError, match=words):
        twincam.RaceEnv(**options).reset()


def test_bad_calls_raise_and_change_nothing():
    env = twincam.RaceEnv(track="thimble")
    with pytest.raises(ValueError, match="reset"):
        env.step([0, 0])
    env.reset()
    state = env.clone_state()
    for action, words in [([0], "shape"), ([[0, 0]], "shape"), ([math.nan, 0], "NaN"), ([0, math.inf], "infinity")]:
        with pytest.raises(ValueError, match=words):
            env.step(action)
    for episode in (b"", state.episodes[0][:-1]):
        with pytest.raises(ValueError, match="damaged"):
            env.restore_state(twincam.State((episode,), state.generators))
    with pytest.raises(ValueError, match="other options"):
        twincam.RaceEnv(track="thimble", laps=2).restore_state(state)
    assert env.clone_state() == state
