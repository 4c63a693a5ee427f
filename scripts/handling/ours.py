"""Drives the game's binary through a step of steering."""

import csv
import math
import os
import subprocess
import tempfile
from pathlib import Path

from .car_file import LOCK_DEG
from .step_steer import DURATION_S, STEER_RATE_RPS, Response

TICK_S = 0.002
# Time to reach the rev limiter and settle there.
RUN_UP_S = 15.0
# One straight holds the whole test.
TRACK = """Track(width_m: 60, pit_lane: Off, points: [
    (x_m: 0, y_m: 0),
    (x_m: 700, y_m: 0, radius_m: 100), (x_m: 700, y_m: 250, radius_m: 100),
    (x_m: -200, y_m: 250, radius_m: 100), (x_m: -200, y_m: 0, radius_m: 100),
])"""
COMMAND = """simulate --track track.ron --car car.ron --robots 0 --laps 1 --inputs inputs.csv --assists none
    --physics detailed --wear-rate 0 --fuel-rate 0 --threading mono --telemetry telemetry.csv"""


def inputs(steer_rad: float) -> str:
    def row(time_s: float, angle_rad: float) -> str:
        return f"{time_s:.3f},{angle_rad / math.radians(LOCK_DEG)},1,0,0\n"

    ticks = range(math.ceil(steer_rad / STEER_RATE_RPS / TICK_S) + 1)
    # A row holds for its tick, so it has the angle of that tick's middle.
    ramp = [row(RUN_UP_S + tick * TICK_S, min(steer_rad, (tick + 0.5) * TICK_S * STEER_RATE_RPS)) for tick in ticks]
    return "".join(["time_s,steer,throttle,brake,handbrake\n", row(0, 0), *ramp, row(RUN_UP_S + DURATION_S, steer_rad)])


def step_steer(binary: str, car: str, steer_rad: float) -> Response:
    with tempfile.TemporaryDirectory() as folder:
        for name, text in {"track.ron": TRACK, "car.ron": car, "inputs.csv": inputs(steer_rad)}.items():
            Path(folder, name).write_text(text)
        environment = {**os.environ, "TWINCAM_HOME": folder}
        subprocess.run([binary, *COMMAND.split()], cwd=folder, env=environment, stdout=subprocess.DEVNULL, check=True)
        with Path(folder, "telemetry.csv").open(newline="") as file:
            rows = [row for row in csv.DictReader(file) if float(row["time_s"]) >= RUN_UP_S]

    def column(name: str) -> list[float]:
        return [float(row[name]) for row in rows]

    if max(column("offset_m")) > 29 or min(column("wheels_down")) < 4:
        raise RuntimeError("the car left the road")
    time_s = [time_s - RUN_UP_S for time_s in column("time_s")]
    return Response(steer_rad, time_s, column("speed_mps"), column("yaw_rate_rps"), column("roll_rad"))
