"""The keyword arguments that every environment takes."""

import math
import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from numbers import Integral, Real
from typing import Literal

from .layout import REWARD_PARTS

Name = str | os.PathLike[str]

USUAL_REWARD: Mapping[str, float] = {"progress_m": 0.02, "off_road_s": -1.0, "contacts": -0.5, "failed": -5.0}
MAX_CARS = 1000


@dataclass(frozen=True)
class Options:
    """docs/python.md explains each."""

    track: Name | Sequence[Name] = "larkfield"
    car: Name = "gt"
    robots: int = 0
    skill: float = 100.0
    laps: int = 1
    reverse: bool = False
    weather: Literal["dry", "rain", "changing"] = "dry"
    physics: Literal["standard", "detailed"] = "standard"
    steering: Literal["stick", "wheel"] = "stick"
    assists: bool = True
    repeat: int = 1
    max_s: float = 3600.0
    stall_s: float = 10.0
    off_road_m: float = 3.0
    reward: Mapping[str, float] = field(default_factory=dict)

    def __post_init__(self) -> None:
        require_whole("robots", self.robots, 0, MAX_CARS - 1)
        require_whole("laps", self.laps, 1, 1000)
        require_whole("repeat", self.repeat, 1, 1000)
        require_number("skill", self.skill, -100, 100)
        for name in ("max_s", "stall_s", "off_road_m"):
            require_number(name, getattr(self, name), 0, math.inf)
        for name, kind in (("reverse", bool), ("assists", bool), ("reward", Mapping)):
            if not isinstance(getattr(self, name), kind):
                raise ValueError(f"{name} is {getattr(self, name)!r}; use a {kind.__name__}")
        for part, weight in self.reward.items():
            if part not in REWARD_PARTS:
                raise ValueError(f"the reward has no part {part!r}; use any of {REWARD_PARTS}")
            require_number(f"the weight of {part}", weight, -1e9, 1e9)

    @property
    def tracks(self) -> list[str]:
        names = [self.track] if isinstance(self.track, str | os.PathLike) else self.track
        return [os.fspath(name) for name in names]

    @property
    def car_name(self) -> str:
        return os.fspath(self.car)


def require_whole(name: str, value: object, least: int, most: int) -> None:
    if not (isinstance(value, Integral) and least <= int(value) <= most):
        raise ValueError(f"{name} is {value!r}; use a whole number from {least} to {most}")


def require_number(name: str, value: object, least: float, most: float) -> None:
    if not (isinstance(value, Real) and least <= float(value) <= most):
        raise ValueError(f"{name} is {value!r}; use a number from {least} to {most}")
