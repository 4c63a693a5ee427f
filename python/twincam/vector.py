"""Many races at once, for Gymnasium."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from . import layout
from .layout import Doubles, Flags, Floats, Info
from .options import Name, Options
from .races import Outcome, Races, State, require_render_mode


class RaceVectorEnv(VectorEnv[Floats, Floats, Any]):
    """Environment `i` behaves as a `RaceEnv` that was seeded with `seed + i`. `threads` defaults to one a core."""

    metadata = {"render_modes": ["rgb_array"], "render_fps": 50, "autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        num_envs: int = 1,
        threads: int | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        self._races = Races(Options(**options), num_envs, threads=threads)
        self._ended = np.zeros(num_envs, np.bool_)
        self.num_envs = num_envs
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.render_mode = require_render_mode(render_mode)
        self.metadata = {**self.metadata, "render_fps": self._races.steps_per_s, "autoreset_mode": self.autoreset_mode}
        self.single_observation_space = layout.observation_space()
        self.single_action_space = layout.action_space()
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Floats, Info]:
        """`options={"reset_mask": mask}` resets only some."""
        chosen = np.array((options or {}).get("reset_mask", np.ones(self.num_envs)), np.bool_)
        if chosen.shape != self._ended.shape:
            raise ValueError(f"reset_mask has shape {chosen.shape}, and must have shape {self._ended.shape}")
        if isinstance(seed, int | np.integer):
            super().reset(seed=int(seed))
            seed = [int(seed) + index if is_chosen else None for index, is_chosen in enumerate(chosen)]
        if seed is not None:
            self._races.seed(seed)
        outcome = self._races.reset(chosen)
        self._ended = self._ended & ~chosen
        return outcome.observations[:, 0], layout.vector_info_of(outcome.facts[:, 0], chosen)

    def step(self, actions: ArrayLike) -> tuple[Floats, Doubles, Flags, Flags, Info]:
        checked = self._races.check(actions, (self.num_envs, 2))
        if self._ended.any():
            if self.autoreset_mode != AutoresetMode.NEXT_STEP:
                raise ValueError(f"environments {np.flatnonzero(self._ended).tolist()} have ended, and need a reset")
            self._races.reset(self._ended)
        outcome = shown = self._races.step(checked, resting=self._ended)
        self._ended = outcome.terminated[:, 0] | outcome.truncated[:, 0]
        finals: Info = {}
        if self.autoreset_mode == AutoresetMode.SAME_STEP and self._ended.any():
            finals = final_info(outcome, self._ended)
            shown = self._races.reset(self._ended)
            self._ended = np.zeros_like(self._ended)
        info = layout.vector_info_of(shown.facts[:, 0], np.ones_like(self._ended)) | finals
        return shown.observations[:, 0], outcome.rewards[:, 0], outcome.terminated[:, 0], outcome.truncated[:, 0], info

    def render(self) -> tuple[NDArray[np.uint8], ...] | None:
        if not self.render_mode:
            return None
        return tuple(self._races.batch.picture(index, 0) for index in range(self.num_envs))

    def teacher_action(self) -> Floats:
        """What the built-in robot would do now, in each."""
        return self._races.batch.teacher()[:, 0]

    def clone_state(self) -> State:
        return self._races.state()

    def restore_state(self, state: State) -> Floats:
        """Gives the observations there."""
        self._races.restore(state)
        outcome = self._races.outcome()
        self._ended = outcome.terminated[:, 0] | outcome.truncated[:, 0]
        return outcome.observations[:, 0]

    def save_replay(self, path: Name, index: int = 0) -> None:
        """Writes one environment's episode so far, for `twincam replay`."""
        self._races.batch.save_replay(index, path)


def final_info(outcome: Outcome, ended: Flags) -> Info:
    observations = np.full(len(ended), None, object)
    for index in np.flatnonzero(ended):
        observations[index] = outcome.observations[index, 0]
    info = layout.vector_info_of(outcome.facts[:, 0], ended)
    return {"final_obs": observations, "_final_obs": ended, "final_info": info, "_final_info": ended}
