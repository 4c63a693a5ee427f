"""A UDP relay on loopback that delays, reorders and loses packets, with a port and a route for each client."""

import heapq
import random
import selectors
import socket
import threading
import time
from collections import Counter
from dataclasses import dataclass, field
from itertools import count

LOOPBACK = "127.0.0.1"
IP_AND_UDP_HEADER_BYTES = 28
LARGEST_PACKET_BYTES = 65_535
IDLE_S = 0.05

Address = tuple[str, int]


@dataclass(frozen=True)
class Route:
    """Each way, a packet takes half the round trip, give or take up to the jitter, or is lost."""

    round_trip_ms: float
    jitter_ms: float = 0.0
    loss_share: float = 0.0


def loopback_socket() -> socket.socket:
    bound = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
    bound.bind((LOOPBACK, 0))
    return bound


@dataclass
class Lane:
    """One client's way to the server."""

    route: Route
    facing_client: socket.socket = field(default_factory=loopback_socket)
    facing_server: socket.socket = field(default_factory=loopback_socket)
    client: Address | None = None
    # What the server sent in each second, with headers, and before any of it was lost.
    bytes_down: Counter[int] = field(default_factory=Counter)

    def address(self) -> str:
        return f"{LOOPBACK}:{self.facing_client.getsockname()[1]}"


class Relay:
    """Runs on a thread of its own, for the length of a `with` block."""

    def __init__(self, server_port: int, routes: list[Route], seed: int) -> None:
        self.lanes = [Lane(route) for route in routes]
        self._server = (LOOPBACK, server_port)
        self._random = random.Random(seed)
        self._in_flight: list[tuple[float, int, socket.socket, bytes, Address]] = []
        self._numbers = count()
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run)
        self._selector = selectors.DefaultSelector()
        for lane in self.lanes:
            self._selector.register(lane.facing_client, selectors.EVENT_READ, lane)
            self._selector.register(lane.facing_server, selectors.EVENT_READ, lane)

    def __enter__(self) -> "Relay":
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stopping.set()
        self._thread.join()
        self._selector.close()
        for lane in self.lanes:
            lane.facing_client.close()
            lane.facing_server.close()

    def _run(self) -> None:
        while not self._stopping.is_set():
            wait_s = self._in_flight[0][0] - time.monotonic() if self._in_flight else IDLE_S
            for key, _ in self._selector.select(min(wait_s, IDLE_S)):
                self._take(key.data, is_from_client=key.fileobj is key.data.facing_client)
            while self._in_flight and self._in_flight[0][0] <= time.monotonic():
                _, _, sender, packet, receiver = heapq.heappop(self._in_flight)
                sender.sendto(packet, receiver)

    def _take(self, lane: Lane, is_from_client: bool) -> None:
        if is_from_client:
            packet, lane.client = lane.facing_client.recvfrom(LARGEST_PACKET_BYTES)
            self._carry(lane.route, lane.facing_server, packet, self._server)
        elif (packet := lane.facing_server.recv(LARGEST_PACKET_BYTES)) and lane.client:
            lane.bytes_down[int(time.monotonic())] += len(packet) + IP_AND_UDP_HEADER_BYTES
            self._carry(lane.route, lane.facing_client, packet, lane.client)

    def _carry(self, route: Route, sender: socket.socket, packet: bytes, receiver: Address) -> None:
        if self._random.random() >= route.loss_share:
            delay_ms = route.round_trip_ms / 2 + self._random.uniform(-route.jitter_ms, route.jitter_ms)
            arrival_s = time.monotonic() + delay_ms / 1e3
            heapq.heappush(self._in_flight, (arrival_s, next(self._numbers), sender, packet, receiver))
