"""Races the driver that train_ppo.py saved against you. Arguments go to `twincam race`, which must be on the PATH."""

import subprocess
import sys
from threading import Thread
from typing import Any

from stable_baselines3 import PPO
from train_ppo import REPEAT

import twincam

model = PPO.load("driver.zip", device="cpu")


def act(observation: Any) -> Any:
    return model.predict(observation, deterministic=True)[0]


def keep_driving() -> None:
    while True:
        twincam.drive(act, repeat=REPEAT)


Thread(target=keep_driving, daemon=True).start()
command = "twincam race --scr 1 --robots 0 --no-penalties --fuel-rate 0 --wear-rate 0"
sys.exit(subprocess.call([*command.split(), *sys.argv[1:]]))
