"""What the planner believes of the world, from results, reports and what people tell it."""

import math
import time
from collections.abc import Collection
from dataclasses import dataclass

from lang_grounding.spans.command import new_id
from lang_grounding.world.doubts import changed_by, doubting, has_objects, positions_in, settled
from lang_grounding.world.expressions import Expr
from lang_grounding.world.observation import Observation, Report, read_observation
from lang_grounding.world.world import World


@dataclass(frozen=True)
class SentStep:
    """A step that is out with the robot, and what will be so if it succeeds."""

    id: str
    step: Expr
    adds: frozenset[Expr]
    deletes: frozenset[Expr]
    values: frozenset[tuple[Expr, float]]

    @classmethod
    def of(cls, world: World, start: World, step: Expr) -> "SentStep":
        """`start` is where the step starts from, which a doubt may set apart from `world`."""
        after = start.after(step).state
        changed = changed_by(start, step) | world.state.facts ^ after.facts
        values = after.values - start.state.values
        return cls(new_id(), step, changed & after.facts, changed - after.facts, values)


class Belief:
    """Works out each next world. Times are those of `time.monotonic`."""

    def __init__(self) -> None:
        self._observed_at: dict[str, float] = {}  # by predicate
        self._last: tuple[Observation, Report] | None = None

    def observe(self, world: World, observation: Observation) -> Report:
        """Sensors mostly repeat themselves, and a repeat costs only a comparison."""
        if not self._last or self._last[1].world is not world or self._last[0] != observation:
            self._last = observation, read_observation(world, observation)
        reading = self._last[1]
        self._observed_at |= dict.fromkeys(reading.covered, time.monotonic())
        return reading

    def unseen(self, world: World, sent: SentStep, since: float = -math.inf) -> set[Expr]:
        """The step's effects that reports since some time have not shown."""
        facts = world.state.facts
        missing = (sent.adds - facts) | (sent.deletes & facts)
        return {fact for fact in missing if self._is_observed(fact, since)}

    def lags(self, world: World, before: World, sent: SentStep, sent_at: float) -> bool:
        """Tell whether reports have yet to show a step: a fact is missing, or a number unmoved."""
        old, new = before.state.value_of, world.state.value_of
        watched = (fluent for fluent, _ in sent.values if self._is_observed(fluent, sent_at))
        return bool(self.unseen(world, sent)) or any(old.get(f) == new.get(f) for f in watched)

    def succeeded(self, world: World, sent: SentStep, sent_at: float) -> World:
        """Apply a step's effects, except where the robot has since observed otherwise."""
        denied = self.unseen(world, sent, sent_at)
        adds, deletes = sent.adds - denied, sent.deletes - denied
        facts = world.state.facts - deletes | {f for f in adds if has_objects(world, f)}
        values = {
            fluent: value
            for fluent, value in sent.values
            if has_objects(world, fluent) and not self._is_observed(fluent, sent_at)
        }
        after = world.with_state(facts, world.state.value_of | values)
        if denied or not world.doubts:
            return after
        placed = bool(positions_in(world, adds))
        return settled(after, (adds | deletes).__contains__, placed=placed)

    def cut_short(self, world: World, sent: SentStep, since: float) -> World:
        """Put a step's effects in doubt, unless they have been observed since some time."""
        changed: Collection[Expr] = sent.adds | sent.deletes
        telling = positions_in(world, changed) or changed
        if any(self._is_observed(fact, since) for fact in telling):
            return world
        return doubting(world, sent.adds, sent.deletes)

    def _is_observed(self, atom: Expr, since: float) -> bool:
        return self._observed_at.get(atom[0], -math.inf) > since
