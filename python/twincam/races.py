"""What the four kinds of environment share: checked actions, seeds, rewards and saved states."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ._native import STEP_S, Batch
from .layout import REWARD_PARTS, TERMINATED, TRUNCATED, Doubles, Flags, Floats
from .options import MAX_CARS, USUAL_REWARD, Options, require_whole

MAX_ENVIRONMENTS = 100_000
MAX_THREADS = 1024


@dataclass(frozen=True)
class State:
    """Pickles, and restores into any environment with the same options and release."""

    episodes: tuple[bytes | None, ...]
    generators: tuple[Mapping[str, Any], ...]


@dataclass(frozen=True)
class Outcome:
    """Each array runs over environments, and then agents."""

    observations: Floats
    rewards: Doubles
    terminated: Flags
    truncated: Flags
    facts: Doubles


class Races:
    """`count` races with `agents` cars to drive in each."""

    def __init__(self, options: Options, count: int = 1, agents: int = 1, threads: int | None = None) -> None:
        require_whole("num_envs", count, 1, MAX_ENVIRONMENTS)
        require_whole("agents", agents, 1, MAX_CARS)
        if threads is not None:
            require_whole("threads", threads, 1, MAX_THREADS)
        self.options = options
        self.count = count
        self.agents = agents
        self.threads = threads
        self.batch = Batch(options, count, agents, threads or 0)
        self.generators = [np.random.default_rng() for _ in range(count)]
        self.steps_per_s = 1 / (STEP_S * options.repeat)
        self._weights = np.array([{**USUAL_REWARD, **options.reward}.get(part, 0.0) for part in REWARD_PARTS])
        self._nobody = np.zeros(count, np.bool_)

    def seed(self, seeds: Sequence[int | None]) -> None:
        if len(seeds) != self.count:
            raise ValueError(f"there are {len(seeds)} seeds for {self.count} environments")
        pairs = zip(seeds, self.generators, strict=True)
        self.generators = [old if seed is None else np.random.default_rng(seed) for seed, old in pairs]

    def reset(self, chosen: Flags | None = None) -> Outcome:
        seeds: list[int | None] = [None] * self.count
        for index in range(self.count) if chosen is None else np.flatnonzero(chosen).tolist():
            seeds[index] = int(self.generators[index].integers(2**63))
        self.batch.reset(seeds)
        return self.outcome()

    def check(self, actions: ArrayLike, shape: tuple[int, ...]) -> Floats:
        """Gives them clipped, and in the shape that `step` takes."""
        return checked_actions(actions, shape).reshape(self.count, self.agents, 2)

    def step(self, actions: Floats, resting: Flags | None = None) -> Outcome:
        self.batch.step(actions, self._nobody if resting is None else resting)
        return self.outcome()

    def outcome(self) -> Outcome:
        facts = self.batch.facts()
        # A matrix product may add up in another order on another machine.
        rewards = (facts[..., :TERMINATED] * self._weights).sum(axis=-1)
        return Outcome(self.batch.observations(), rewards, facts[..., TERMINATED] > 0, facts[..., TRUNCATED] > 0, facts)

    def state(self) -> State:
        return State(tuple(self.batch.states()), tuple(each.bit_generator.state for each in self.generators))

    def restore(self, state: State) -> None:
        if not isinstance(state, State):
            raise TypeError(f"a state comes from clone_state(), and this is a {type(state).__name__}")
        self.batch.restore(list(state.episodes))
        for generator, saved in zip(self.generators, state.generators, strict=True):
            generator.bit_generator.state = saved

    def __reduce__(self) -> tuple[Any, ...]:
        return Races, (self.options, self.count, self.agents, self.threads), self.state()

    def __setstate__(self, state: State) -> None:
        self.restore(state)


def require_render_mode(mode: str | None) -> str | None:
    if mode not in (None, "rgb_array"):
        raise ValueError(f"render_mode is {mode!r}; use 'rgb_array' or None")
    return mode


def checked_actions(actions: ArrayLike, shape: tuple[int, ...]) -> Floats:
    given = np.asarray(actions, np.float64)
    if given.shape != shape:
        raise ValueError(f"the action has shape {given.shape}, and must have shape {shape}")
    if not np.isfinite(given).all():
        raise ValueError(f"the action has a NaN or an infinity at {np.argwhere(~np.isfinite(given))[0].tolist()}")
    return np.ascontiguousarray(given.clip(-1, 1), np.float32)
