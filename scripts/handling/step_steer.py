"""The test that both cars are given, and what is measured from it."""

from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean

GRAVITY_MPS2 = 9.81
# The fastest that the reference can steer.
STEER_RATE_RPS = 0.4
DURATION_S = 3.0
# The steady figures are means from here to the end.
SETTLED_S = 2.0
RESPONDED_SHARE = 0.9


@dataclass(frozen=True)
class Response:
    """A car's answer to a step of steering that begins at time 0. Yaw is into the turn, and roll out of it."""

    steer_rad: float
    time_s: list[float]
    speed_mps: list[float]
    yaw_rate_rps: list[float]
    roll_rad: list[float]

    def steady(self, values: list[float]) -> float:
        return fmean(value for time_s, value in zip(self.time_s, values, strict=True) if time_s >= SETTLED_S)

    @property
    def steady_speed_mps(self) -> float:
        return self.steady(self.speed_mps)

    @property
    def steady_yaw_rate_rps(self) -> float:
        return self.steady(self.yaw_rate_rps)

    @property
    def steady_roll_rad(self) -> float:
        return self.steady(self.roll_rad)

    @property
    def lateral_g(self) -> float:
        return self.steady_speed_mps * self.steady_yaw_rate_rps / GRAVITY_MPS2

    @property
    def response_s(self) -> float:
        """From half of the steering to 90% of the steady yaw rate."""
        wanted = RESPONDED_SHARE * self.steady_yaw_rate_rps
        for (from_s, before), (to_s, after) in pairwise(zip(self.time_s, self.yaw_rate_rps, strict=True)):
            if before < wanted <= after:
                reached_s = from_s + (to_s - from_s) * (wanted - before) / (after - before)
                return reached_s - self.steer_rad / STEER_RATE_RPS / 2
        raise ValueError("the car did not turn")


@dataclass(frozen=True)
class Pair:
    """Both cars at one speed and one angle of steering."""

    ours: Response
    reference: Response

    @property
    def yaw_error(self) -> float:
        return self.ours.steady_yaw_rate_rps / self.reference.steady_yaw_rate_rps - 1

    @property
    def roll_error(self) -> float:
        return self.ours.steady_roll_rad / self.reference.steady_roll_rad - 1

    @property
    def response_error(self) -> float:
        return self.ours.response_s / self.reference.response_s - 1
