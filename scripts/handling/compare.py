"""Runs both cars through every test, prints the figures and draws the plot."""

import sys
from math import degrees

from . import ours, plot, reference
from .car_file import car_file
from .step_steer import GRAVITY_MPS2, Pair

SPEEDS_KPH = [60, 80, 100]
LEVELS_G = [0.1, 0.2, 0.3, 0.4, 0.5, 0.6]
STEADY_LIMIT = 0.10
RESPONSE_LIMIT = 0.25


def sweep(binary: str, speed_mps: float) -> list[Pair]:
    car = car_file(reference.VEHICLE, speed_mps)
    # The first angle is a neutral car's, and each later one is scaled from what the reference did with the last.
    rad_per_g = (reference.VEHICLE.a + reference.VEHICLE.b) * GRAVITY_MPS2 / speed_mps**2
    pairs = []
    for level_g in LEVELS_G:
        steer_rad = level_g * rad_per_g
        response = ours.step_steer(binary, car, steer_rad)
        pairs.append(Pair(response, reference.step_steer(response.steady_speed_mps, steer_rad)))
        rad_per_g = steer_rad / pairs[-1].reference.lateral_g
    return pairs


def describe(kph: int, pair: Pair) -> str:
    both = (pair.ours, pair.reference)
    yaw = " ".join(f"{degrees(it.steady_yaw_rate_rps):6.2f}" for it in both)
    roll = " ".join(f"{degrees(it.steady_roll_rad):5.2f}" for it in both)
    response = " ".join(f"{it.response_s:6.3f}" for it in both)
    return (
        f"{kph:4} {pair.reference.lateral_g:5.2f}  {yaw} {pair.yaw_error:+7.1%}  {roll} {pair.roll_error:+7.1%}"
        f"  {response} {pair.response_error:+7.1%}"
    )


def judge(name: str, errors: list[float], limit: float) -> bool:
    holds = max(map(abs, errors)) <= limit
    print(f"{name}: {min(errors):+.1%} to {max(errors):+.1%}, {'within' if holds else 'OUTSIDE'} {limit:.0%}")
    return holds


def main(binary: str, plot_path: str) -> int:
    pairs_by_kph = {kph: sweep(binary, kph / 3.6) for kph in SPEEDS_KPH}
    print("Each figure is ours, the reference's, and the difference.")
    print(f"km/h     g  {'yaw rate, °/s':>21}  {'roll, °':>19}  {'response, s':>21}")
    print("\n".join(describe(kph, pair) for kph, pairs in pairs_by_kph.items() for pair in pairs))
    plot.draw(pairs_by_kph, plot_path)
    every = [pair for pairs in pairs_by_kph.values() for pair in pairs]
    verdicts = [
        judge("Steady yaw rate", [pair.yaw_error for pair in every], STEADY_LIMIT),
        judge("Steady roll", [pair.roll_error for pair in every], STEADY_LIMIT),
        judge("Response time", [pair.response_error for pair in every], RESPONSE_LIMIT),
    ]
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
