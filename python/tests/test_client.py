import json
import runpy
import subprocess
from pathlib import Path

import twincam


def test_a_driver_from_the_environment_races_in_the_game(game):
    act = runpy.run_path(str(Path(__file__).parents[1] / "examples/simple_robot.py"))["act"]
    flags = "simulate --robots 0 --laps 1 --scr 1 --scr-port 0 --scr-timeout 5000 --json".split()
    with subprocess.Popen([game, *flags], stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as server:
        try:
            twincam.drive(act, port=int(server.stderr.readline().rsplit(":", 1)[1]), patience_s=60)
            results = json.loads(server.communicate(timeout=60)[0])
        finally:
            server.kill()
    assert [car["status"] for car in results["cars"]] == ["finished"]
