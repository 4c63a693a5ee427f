"""Many races at once, for Stable-Baselines3, which doesn't take Gymnasium's vector environments."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from stable_baselines3.common.vec_env import VecEnv

from . import layout
from .layout import Flags, Floats, Info
from .options import Name, Options
from .races import Races, State, require_render_mode


class RaceVecEnv(VecEnv):
    """It takes the fields of `Options`. `threads` defaults to one a core."""

    def __init__(
        self, num_envs: int, threads: int | None = None, render_mode: str | None = None, **options: Any
    ) -> None:
        self._races = Races(Options(**options), num_envs, threads=threads)
        self._actions = np.zeros((num_envs, 1, 2), np.float32)
        self.render_mode = require_render_mode(render_mode)
        super().__init__(num_envs, layout.observation_space(), layout.action_space())
        self.metadata: dict[str, Any] = {"render_modes": ["rgb_array"], "render_fps": self._races.steps_per_s}

    def reset(self) -> Floats:
        self._races.seed(self._seeds)
        self._reset_seeds()
        outcome = self._races.reset()
        self.reset_infos = [layout.info_of(facts) for facts in outcome.facts[:, 0]]
        return outcome.observations[:, 0]

    def step_async(self, actions: ArrayLike) -> None:
        self._actions = self._races.check(actions, (self.num_envs, 2))

    def step_wait(self) -> tuple[Floats, Floats, Flags, list[Info]]:
        outcome = self._races.step(self._actions)
        ended = outcome.terminated[:, 0] | outcome.truncated[:, 0]
        infos = [layout.info_of(facts) for facts in outcome.facts[:, 0]]
        for index in np.flatnonzero(ended):
            infos[index]["terminal_observation"] = outcome.observations[index, 0]
            infos[index]["TimeLimit.truncated"] = bool(outcome.truncated[index, 0])
        shown = self._races.reset(ended) if ended.any() else outcome
        return shown.observations[:, 0], outcome.rewards[:, 0].astype(np.float32), ended, infos

    def teacher_action(self) -> Floats:
        """What the built-in robot would do now, in each."""
        return self._races.batch.teacher()[:, 0]

    def clone_state(self) -> State:
        return self._races.state()

    def restore_state(self, state: State) -> Floats:
        """Gives the observations there."""
        self._races.restore(state)
        return self._races.outcome().observations[:, 0]

    def save_replay(self, path: Name, index: int = 0) -> None:
        """Writes one race so far, for `twincam replay`."""
        self._races.batch.save_replay(index, path)

    def get_images(self) -> list[NDArray[np.uint8]]:
        return [self._races.batch.picture(index, 0) for index in range(self.num_envs)]

    def close(self) -> None:
        """It holds nothing but memory and idle threads, which go with it."""

    # There are no separate environments behind this one, so it answers for each of them.

    def get_attr(self, attr_name: str, indices: Any = None) -> list[Any]:
        return [getattr(self, attr_name) for _ in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: Any = None) -> None:
        setattr(self, attr_name, value)

    def env_method(self, method_name: str, *args: Any, indices: Any = None, **kwargs: Any) -> list[Any]:
        if len(list(self._get_indices(indices))) != self.num_envs:
            raise ValueError(f"{method_name} would act on every race, so give no indices")
        answer = getattr(self, method_name)(*args, **kwargs)
        is_for_each = isinstance(answer, np.ndarray | list)
        return [answer[index] if is_for_each else answer for index in self._get_indices(indices)]

    def env_is_wrapped(self, wrapper_class: type, indices: Any = None) -> list[bool]:
        return [False for _ in self._get_indices(indices)]
