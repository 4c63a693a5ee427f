"""Trains a driver on random circuits, and times it on one that it has never seen. It needs `./python[sb3]`."""

import time
from collections.abc import Callable
from typing import Any

import torch
from stable_baselines3 import PPO
from stable_baselines3.common.utils import ConstantSchedule

import twincam
from twincam.sb3 import RaceVecEnv

REPEAT = 5
TRAINING_TRACKS = [f"random:{seed}" for seed in range(32)]
UNSEEN_TRACK = "larkfield"
FIRST_LEARNING_RATE = 1e-3
ROUNDS = 10
STEPS_A_ROUND = 2**18


def run(env: twincam.RaceEnv, act: Callable[[Any], Any]) -> str:
    observation, info = env.reset(seed=0)
    terminated = truncated = False
    while not (terminated or truncated):
        observation, _, terminated, truncated, info = env.step(act(observation))
    return f"a lap in {info['last_lap_s']:.2f} s" if info["laps"] else f"out after {info['distance_m']:.0f} m"


def main() -> None:
    started_s = time.monotonic()
    # The network is too small to gain from more.
    torch.set_num_threads(1)
    # It is held to a narrower road than it is judged on, so that it learns to leave a margin.
    races = RaceVecEnv(128, track=TRAINING_TRACKS, repeat=REPEAT, off_road_m=0.5, reward={"failed": -15})
    model = PPO(
        "MlpPolicy",
        races,
        n_steps=64,
        batch_size=1024,
        n_epochs=5,
        gamma=0.98,
        policy_kwargs={"log_std_init": -0.7},
        seed=0,
        device="cpu",
    )
    exam = twincam.RaceEnv(track=UNSEEN_TRACK, repeat=REPEAT)
    for done in range(ROUNDS):
        model.lr_schedule = ConstantSchedule(FIRST_LEARNING_RATE * (1 - done / ROUNDS))
        model.learn(STEPS_A_ROUND, reset_num_timesteps=False)
        result = run(exam, lambda observation: model.predict(observation, deterministic=True)[0])
        print(f"{time.monotonic() - started_s:4.0f} s, {model.num_timesteps:>9,} steps: {result}", flush=True)
    model.save("driver.zip")
    exam.save_replay("driver.replay")
    lesson = twincam.RaceEnv(track=UNSEEN_TRACK, steering="wheel")
    print("The built-in robot:", run(lesson, lambda _: lesson.teacher_action()))


if __name__ == "__main__":
    main()
