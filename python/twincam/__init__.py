"""Twincam's racing simulation, for people who write or train drivers. See docs/python.md.

`twincam.parallel` needs PettingZoo and `twincam.sb3` needs Stable-Baselines3, so each is imported by its own name.
"""

import gymnasium

from .client import drive
from .env import RaceEnv
from .layout import OBSERVATION, REWARD_PARTS
from .options import USUAL_REWARD, Options
from .races import State
from .vector import RaceVectorEnv

__all__ = ["OBSERVATION", "REWARD_PARTS", "USUAL_REWARD", "Options", "RaceEnv", "RaceVectorEnv", "State", "drive"]

gymnasium.register("twincam/Race-v0", entry_point="twincam:RaceEnv", vector_entry_point="twincam:RaceVectorEnv")
