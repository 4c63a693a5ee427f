"""Takes a driver from the environments into the real game."""

import socket
import time
from collections.abc import Callable
from itertools import count
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from .layout import Floats
from .options import Options
from .races import checked_actions

GREETING_PERIOD_S = 0.2
DATAGRAM_BYTES = 2048


def drive(
    policy: Callable[[Floats], ArrayLike],
    host: str = "127.0.0.1",
    port: int = 3001,
    patience_s: float = 600.0,
    **options: Any,
) -> None:
    """Drives a car of `twincam race --scr` until its race ends.

    Give it the options that `policy` was trained with: `steering`, `assists` and `repeat` count. It raises
    `TimeoutError` if the game says nothing for `patience_s`, as while it is paused.
    """
    chosen = Options(**options)
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as line:
        line.connect((host, port))
        greet(line, f"SCR(policy {chosen.steering == 'wheel':d} {chosen.assists:d})", patience_s)
        line.settimeout(patience_s)
        reply = b""
        for step in count():
            message = line.recv(DATAGRAM_BYTES).decode()
            if message.startswith("***shutdown***"):
                return
            if not message.startswith("(observation "):
                continue
            if step % chosen.repeat == 0 or not reply:
                observation = np.array(message.rstrip(")\0").split()[1:], np.float32)
                steer, pedal = checked_actions(policy(observation), (2,))
                reply = f"(action {steer} {pedal})".encode()
            line.send(reply)


def greet(line: socket.socket, greeting: str, patience_s: float) -> None:
    line.settimeout(GREETING_PERIOD_S)
    deadline = time.monotonic() + patience_s
    while time.monotonic() < deadline:
        try:
            line.send(greeting.encode())
            if line.recv(DATAGRAM_BYTES).startswith(b"***identified***"):
                return
        except TimeoutError:
            continue
        except ConnectionError:
            time.sleep(GREETING_PERIOD_S)
    raise TimeoutError(f"no game answered at {line.getpeername()}; start one with `twincam race --scr 1`")
