"""One car in one race, for Gymnasium."""

from typing import Any
from warnings import warn

import gymnasium
import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import layout
from .layout import Floats, Info
from .options import Name, Options
from .races import Races, State, require_render_mode


class RaceEnv(gymnasium.Env[Floats, Floats]):
    """`twincam/Race-v0`. It takes the fields of `Options`."""

    metadata = {"render_modes": ["rgb_array"], "render_fps": 50}

    def __init__(self, render_mode: str | None = None, **options: Any) -> None:
        self._races = Races(Options(**options))
        self._has_ended = False
        self.render_mode = require_render_mode(render_mode)
        self.metadata = {**self.metadata, "render_fps": self._races.steps_per_s}
        self.observation_space = layout.observation_space()
        self.action_space = layout.action_space()

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Floats, Info]:
        if options:
            warn(f"reset() ignores {list(options)}; give options when the environment is made", stacklevel=2)
        super().reset(seed=seed)
        self._races.seed([seed])
        outcome = self._races.reset()
        self._has_ended = False
        return outcome.observations[0, 0], layout.info_of(outcome.facts[0, 0])

    def step(self, action: ArrayLike) -> tuple[Floats, float, bool, bool, Info]:
        """Once the episode has ended, a step changes nothing and earns nothing."""
        outcome = self._races.step(self._races.check(action, (2,)))
        reward = float(outcome.rewards[0, 0])
        if self._has_ended:
            reward = 0.0
            outcome.facts[..., : layout.TERMINATED] = 0
        terminated = bool(outcome.terminated[0, 0])
        truncated = bool(outcome.truncated[0, 0])
        self._has_ended = terminated or truncated
        return outcome.observations[0, 0], reward, terminated, truncated, layout.info_of(outcome.facts[0, 0])

    def render(self) -> NDArray[np.uint8] | None:
        return self._races.batch.picture(0, 0) if self.render_mode else None

    def teacher_action(self) -> Floats:
        """What the built-in robot would do now."""
        return self._races.batch.teacher().reshape(2)

    def clone_state(self) -> State:
        return self._races.state()

    def restore_state(self, state: State) -> Floats:
        """Gives the observation there."""
        self._races.restore(state)
        outcome = self._races.outcome()
        self._has_ended = bool(outcome.terminated.any() or outcome.truncated.any())
        return outcome.observations.reshape(-1)

    def save_replay(self, path: Name) -> None:
        """Writes the episode so far, for `twincam replay`."""
        self._races.batch.save_replay(0, path)
