"""What `scripts/cross` plays, once it has built the games: cross_play.py SCRATCH LINUX WINDOWS ARM."""

import json
import os
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
PATIENCE_S = 300
POLL_S = 0.02
SETTINGS = "(graphics: (size: (480, 300), quality: Low, max_fps: 20), ceremonies: false, pause_on_focus_loss: false)"
DRIVEN_M = 40
Frame = dict[str, Any]


@dataclass
class System:
    """One build of the game, with a user's folder of its own."""

    name: str
    command: list[str]
    home: Path

    def path(self, path: Path) -> str:
        return f"Z:{path}" if self.command[0] == "wine" else str(path)

    @contextmanager
    def running(self, *arguments: str) -> Iterator["subprocess.Popen[str]"]:
        own = {"TWINCAM_HOME": self.path(self.home), "TWINCAM_JOURNAL": self.path(self.home / "journal")}
        environment = os.environ | own | {"SDL_AUDIODRIVER": "dummy"}
        with subprocess.Popen([*self.command, *arguments], env=environment, stdout=subprocess.PIPE, text=True) as game:
            try:
                yield game
            finally:
                game.kill()

    def output(self, *arguments: str) -> str:
        with self.running(*arguments) as game:
            return output_of(game)


def require(holds: bool, fault: str) -> None:
    if not holds:
        sys.exit(f"error: {fault}")


def output_of(game: "subprocess.Popen[str]") -> str:
    printed = game.communicate(timeout=PATIENCE_S)[0]
    require(game.returncode == 0, f"{game.args!r} ended with {game.returncode}")
    return printed


def xdotool(*arguments: str) -> None:
    subprocess.run(["xdotool", *arguments], check=True)


class Window:
    """Follows a game's journal, and presses real keys."""

    def __init__(self, journal: Path, game: "subprocess.Popen[str]") -> None:
        self.journal = journal
        self.game = game

    def frames(self) -> list[str]:
        return self.journal.read_text().split("\n")[:-1]

    def wait(self, what: str, holds: Callable[[Frame], object]) -> Frame:
        deadline_s = time.monotonic() + PATIENCE_S
        while not ((frames := self.frames()) and holds(frame := json.loads(frames[-1]))):
            require(time.monotonic() < deadline_s and self.game.poll() is None, f"gave up waiting for {what}")
            time.sleep(POLL_S)
        return dict(frame)

    def press(self, *keys: str) -> None:
        for key in keys:
            xdotool("key", key)
            self.wait_for_frames(3)

    def wait_for_frames(self, count: int) -> None:
        last = len(self.frames()) + count
        self.wait("more frames", lambda _: len(self.frames()) >= last)

    def wait_for_text(self, file: Path, text: str) -> None:
        self.wait(text, lambda _: text in file.read_text())

    def focus(self, widget: str) -> None:
        for _ in range(20):
            if self.wait("a widget", lambda frame: frame["focus"])["focus"] == widget:
                return
            self.press("Down")
        require(False, f"there is no {widget}")


@contextmanager
def window(system: System, *arguments: str) -> Iterator[Window]:
    journal = system.home / "journal"
    journal.write_text("")
    with system.running(*arguments) as game:
        opened = Window(journal, game)
        opened.wait("the first frame", lambda frame: frame["screen"])
        # With no window manager, a click on the window's edge gives it the keys.
        xdotool("search", "--onlyvisible", "--name", "^Twincam$", "mousemove", "--window", "%1", "2", "2", "click", "1")
        yield opened


def verify_replays(system: System) -> None:
    replays = sorted((ROOT / "tests/golden").glob("*.replay"))
    require(bool(replays), "there are no golden replays")
    for replay in replays:
        system.output("replay", system.path(replay), "--verify")
    print(f"{system.name}: {len(replays)} golden replays verify")


def race_with_keys(system: System, quality: str) -> None:
    with window(system, "race", "--track", "larkfield", "--robots", "3", "--quality", quality) as game:
        if game.wait("the grid", lambda frame: frame["screen"] in ("briefing", "race"))["screen"] == "briefing":
            game.press("Return")

        def car(frame: Frame) -> Frame:
            return dict(frame["race"]["players"][0])

        start_m = car(game.wait("the race", lambda frame: frame["screen"] == "race"))["progress"]["distance_m"]
        xdotool("keydown", "Up")
        game.wait("the car to move", lambda frame: car(frame)["progress"]["distance_m"] > start_m + DRIVEN_M)
        xdotool("keyup", "Up", "keydown", "Left")
        frame = game.wait("the car to steer", lambda frame: car(frame)["controls"]["steer"] > 0)
        xdotool("keyup", "Left")
        require("warning" not in (system.home / "log.txt").read_text(), f"{quality} quality gave a warning")
    print(f"{system.name}: races with keys at {quality} quality, in {frame['gpu']['draw_calls']} draw calls")


def change_a_setting(system: System) -> None:
    """Each launch moves the camera on by one, which the second can do only from what the first saved."""
    for camera in ("Top", "Chase"):
        with window(system) as game:
            game.focus("settings")
            game.press("Return")
            game.focus("settings-camera")
            game.press("Right")
            game.wait_for_text(system.home / "settings.ron", f"camera: {camera}")
    print(f"{system.name}: saves and reloads its settings")


def race_online(linux: System, windows: System, arm: System) -> None:
    with socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    serve = f"serve --bind 127.0.0.1 --port {port} --players 2 --once --track thimble --laps 1 --robots 2 --json"
    join = f"join 127.0.0.1:{port} --autopilot --json --name"
    with (
        linux.running(*serve.split()) as server,
        windows.running(*join.split(), "Windows") as in_window,
        arm.running(*join.split(), "Arm", "--headless") as headless,
    ):
        reports = [json.loads(output_of(game)) for game in (server, in_window, headless)]
    hashes = {report["state_hash"] for report in reports}
    require(len(hashes) == 1, f"the hashes differ: {hashes}")
    require(all(report["resyncs"] == 0 for report in reports[1:]), "a client fell out of step")
    print(f"online: a Linux server, Windows and Arm all end on {hashes.pop()}")


def main() -> None:
    scratch, linux_game, windows_game, arm_game = sys.argv[1:]
    linux = System("Linux", [linux_game], Path(scratch, "linux"))
    windows = System("Windows", ["wine", windows_game], Path(scratch, "windows"))
    arm = System("Arm", ["qemu-aarch64", "-L", "/usr/aarch64-linux-gnu", arm_game], Path(scratch, "arm"))
    for system in (linux, windows, arm):
        system.home.mkdir()
        (system.home / "settings.ron").write_text(SETTINGS)
        verify_replays(system)
    race_with_keys(windows, "low")
    race_with_keys(windows, "high")
    change_a_setting(windows)
    race_online(linux, windows, arm)


if __name__ == "__main__":
    main()
