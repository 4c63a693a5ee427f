"""Draws the comparison."""

from math import degrees
from typing import Any

from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from .step_steer import Pair, Response

COLOURS = ["#0072b2", "#d55e00", "#009e73"]
OURS: dict[str, Any] = {"linestyle": "-", "linewidth": 1.8}
REFERENCE: dict[str, Any] = {"linestyle": "--", "linewidth": 1.3}
SHOWN_S = 1.2


def draw_steady(yaw: Any, roll: Any, responses: list[Response], style: dict[str, Any]) -> None:
    steer_deg = [degrees(it.steer_rad) for it in responses]
    yaw.plot(steer_deg, [degrees(it.steady_yaw_rate_rps) for it in responses], marker=".", **style)
    roll.plot(steer_deg, [degrees(it.steady_roll_rad) for it in responses], marker=".", **style)


def draw_step(yaw: Any, roll: Any, response: Response, style: dict[str, Any]) -> None:
    yaw.plot(response.time_s, [degrees(it) for it in response.yaw_rate_rps], **style)
    roll.plot(response.time_s, [degrees(it) for it in response.roll_rad], **style)


def draw(pairs_by_kph: dict[int, list[Pair]], path: str) -> None:
    figure = Figure(figsize=(9, 6.4), layout="constrained")
    (steady_yaw, steady_roll), (step_yaw, step_roll) = figure.subplots(2, 2)
    keys = [Line2D([], [], color="black", label="Twincam, detailed", **OURS)]
    keys.append(Line2D([], [], color="black", label="CommonRoad multibody", **REFERENCE))
    for (kph, pairs), colour in zip(pairs_by_kph.items(), COLOURS, strict=True):
        draw_steady(steady_yaw, steady_roll, [pair.ours for pair in pairs], {"color": colour, **OURS})
        draw_steady(steady_yaw, steady_roll, [pair.reference for pair in pairs], {"color": colour, **REFERENCE})
        draw_step(step_yaw, step_roll, pairs[-1].ours, {"color": colour, **OURS})
        draw_step(step_yaw, step_roll, pairs[-1].reference, {"color": colour, **REFERENCE})
        keys.append(Line2D([], [], color=colour, linewidth=6, label=f"{kph} km/h"))
    for steady, step, name, unit in [(steady_yaw, step_yaw, "yaw rate", "°/s"), (steady_roll, step_roll, "roll", "°")]:
        label = f"{name.capitalize()} ({unit})"
        steady.set(title=f"Steady {name}, from 0.1 to 0.6 g", xlabel="Front wheels' angle (°)", ylabel=label)
        steady.set(xlim=(0, None), ylim=(0, None))
        step.set(title=f"{name.capitalize()} after a step to 0.6 g", xlabel="Time (s)", ylabel=label)
        step.set(xlim=(0, SHOWN_S), ylim=(0, None))
        steady.grid(alpha=0.3)
        step.grid(alpha=0.3)
    figure.legend(handles=keys, loc="outside upper center", ncols=len(keys), frameon=False)
    figure.savefig(path, dpi=100)
