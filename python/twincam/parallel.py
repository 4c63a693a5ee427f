"""Several drivers in one race, for PettingZoo."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium.spaces import Box
from numpy.typing import ArrayLike, NDArray
from pettingzoo import ParallelEnv

from . import layout
from .layout import Floats, Info
from .options import Name, Options
from .races import Outcome, Races, State, require_render_mode

Step = tuple[dict[str, Floats], dict[str, float], dict[str, bool], dict[str, bool], dict[str, Info]]


class RaceParallelEnv(ParallelEnv[str, Floats, Any]):
    """The agents are `car_0` and so on, in the order of the grid. One whose episode ends leaves the race."""

    metadata = {"name": "twincam_race_v0", "render_modes": ["rgb_array"], "render_fps": 50}

    def __init__(self, agents: int = 2, render_mode: str | None = None, **options: Any) -> None:
        self._races = Races(Options(**options), agents=agents)
        self._cars = {f"car_{car}": car for car in range(agents)}
        self.possible_agents = list(self._cars)
        self.agents: list[str] = []
        self.render_mode = require_render_mode(render_mode)
        self.metadata = {**self.metadata, "render_fps": self._races.steps_per_s}
        self._observation_spaces = {agent: layout.observation_space() for agent in self._cars}
        self._action_spaces = {agent: layout.action_space() for agent in self._cars}

    def observation_space(self, agent: str) -> Box[np.float32]:
        return self._observation_spaces[agent]

    def action_space(self, agent: str) -> Box[np.float32]:
        return self._action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Floats], dict[str, Info]]:
        self._races.seed([seed])
        self.agents = list(self._cars)
        observations, *_, infos = self._report(self._races.reset())
        return observations, infos

    def step(self, actions: Mapping[str, ArrayLike]) -> Step:
        if not set(self.agents) <= set(actions) <= set(self._cars):
            raise ValueError(f"the actions are for {list(actions)}, and must be for {self.agents}")
        for agent in self.agents:
            if np.shape(actions[agent]) != (2,):
                raise ValueError(f"{agent}'s action has shape {np.shape(actions[agent])}, and must have shape (2,)")
        rows = np.array([actions[agent] if agent in self.agents else (0, 0) for agent in self._cars])
        return self._report(self._races.step(self._races.check(rows, (len(self._cars), 2))))

    def render(self) -> NDArray[np.uint8] | None:
        """Follows the first agent that is still racing."""
        watched = self._cars[self.agents[0]] if self.agents else 0
        return self._races.batch.picture(0, watched) if self.render_mode else None

    def teacher_action(self) -> dict[str, Floats]:
        """What the built-in robot would do now, in each agent's place."""
        actions = self._races.batch.teacher()[0]
        return {agent: actions[self._cars[agent]] for agent in self.agents}

    def clone_state(self) -> State:
        return self._races.state()

    def restore_state(self, state: State) -> dict[str, Floats]:
        """Gives the observations there."""
        self._races.restore(state)
        self.agents = list(self._cars)
        observations = self._report(self._races.outcome())[0]
        return {agent: observations[agent] for agent in self.agents}

    def save_replay(self, path: Name) -> None:
        """Writes the race so far, for `twincam replay`."""
        self._races.batch.save_replay(0, path)

    def _report(self, outcome: Outcome) -> Step:
        """Those that have ended are reported this once more."""
        cars = [(agent, self._cars[agent]) for agent in self.agents]
        terminated = {agent: bool(outcome.terminated[0, car]) for agent, car in cars}
        truncated = {agent: bool(outcome.truncated[0, car]) for agent, car in cars}
        self.agents = [agent for agent in self.agents if not (terminated[agent] or truncated[agent])]
        observations = {agent: outcome.observations[0, car] for agent, car in cars}
        rewards = {agent: float(outcome.rewards[0, car]) for agent, car in cars}
        infos = {agent: layout.info_of(outcome.facts[0, car]) for agent, car in cars}
        return observations, rewards, terminated, truncated, infos


parallel_env = RaceParallelEnv
