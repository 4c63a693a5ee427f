"""What each number of an observation, an action and a step's facts stands for."""

from __future__ import annotations

from itertools import accumulate
from typing import Any

import numpy as np
from gymnasium.spaces import Box
from numpy.typing import NDArray

from ._native import FACTS, OBSERVATION_LIMIT, OBSERVATION_PARTS

Floats = NDArray[np.float32]
Doubles = NDArray[np.float64]
Flags = NDArray[np.bool_]
Info = dict[str, Any]

_ENDS = list(accumulate(length for _, length in OBSERVATION_PARTS))
#: Where each part lies in an observation.
OBSERVATION = {name: slice(end - length, end) for (name, length), end in zip(OBSERVATION_PARTS, _ENDS, strict=True)}

TERMINATED = FACTS.index("terminated")
TRUNCATED = FACTS.index("truncated")
REWARD_PARTS = tuple(FACTS[:TERMINATED])
STANDING = tuple(FACTS[TRUNCATED + 1 :])


def observation_space() -> Box[np.float32]:
    return Box(-OBSERVATION_LIMIT, OBSERVATION_LIMIT, (_ENDS[-1],), np.float32)


def action_space() -> Box[np.float32]:
    return Box(-1.0, 1.0, (2,), np.float32)


def info_of(facts: Doubles) -> Info:
    """For one agent."""
    values = facts.tolist()
    parts = dict(zip(REWARD_PARTS, values[:TERMINATED], strict=True))
    return {"parts": parts, **dict(zip(STANDING, values[TRUNCATED + 1 :], strict=True))}


def vector_info_of(facts: Doubles, present: Flags) -> Info:
    """In Gymnasium's layout, where `_name` says which environments have `name`."""

    def columns(names: tuple[str, ...], first: int) -> Info:
        values = {name: facts[:, first + at] for at, name in enumerate(names)}
        return values | {f"_{name}": present for name in names}

    return {"parts": columns(REWARD_PARTS, 0), "_parts": present, **columns(STANDING, TRUNCATED + 1)}
