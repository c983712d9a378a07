"""A robot whose every action does just what the PDDL says."""

import threading
from collections.abc import Sequence

from lang_grounding.planner.outcome import SUCCESS, Outcome
from lang_grounding.world.doubts import after_success, start_of
from lang_grounding.world.expressions import Expr
from lang_grounding.world.world import World

PATROL_ROUNDS = 2


class SimulatedRobot:
    def __init__(self, world: World) -> None:
        self.cancelled = threading.Event()
        self.worlds = [world]
        self.steps: list[Expr] = []
        self.news: list[str] = []
        self._rounds = 0

    @property
    def world(self) -> World:
        return self.worlds[-1]

    def perform(self, step: Expr, rest: Sequence[Expr], keep: Sequence[Expr]) -> Outcome:
        start = start_of(self.world, step) or self.world
        self.worlds.append(after_success(self.world, start, step))
        self.steps.append(step)
        return SUCCESS

    def report(self, message: str) -> None:
        self.news.append(message)

    def goes_on(self, moved: bool) -> bool:
        self._rounds += 1
        return self._rounds < PATROL_ROUNDS
