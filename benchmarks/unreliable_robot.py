"""A household robot that misbehaves as it is told to, keeps the true state, and counts faults.

It reports where the items are, but never its own place or the lights, so that the planner has only
the steps' results to go by.
"""

import random
import threading
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from lang_grounding import load_world
from lang_grounding.world.expressions import Expr

ITEMS = ("apple", "plate", "keys", "remote", "towel", "laptop")
SPOTS = {"counter": "kitchen", "desk": "study", "sofa": "living_room", "nightstand": "bedroom"}
OBSERVED = ("item_at", "item_in")
FAILED, TOLD_TWICE, ITEM_MOVED = 0.04, 0.05, 0.03  # shares of the steps
STEP_SECONDS, SLOW_SECONDS = 0.005, 1.5
LATE_SECONDS = 2.4  # the planner waits 2 s for a confirmation


class Manner(Enum):
    """How one step goes."""

    QUICK = auto()
    SLOW = auto()  # long enough for a stop or a kill, and it halts when cancelled
    RESULT_LOST = auto()  # it is done, but tells so only when it is cancelled
    LATE = auto()  # it goes on for a while after a cancel, and then halts or finishes
    MUTE = auto()  # it goes on until a person halts it, and never answers


@dataclass
class _Motion:
    id: str
    step: Expr
    manner: Manner
    cancelled: bool = False


class UnreliableRobot:
    def __init__(
        self,
        seed: int,
        report: Callable[[str, str], None],
        observe: Callable[[list[Expr]], None],
    ) -> None:
        """`report` takes a step's id and its status; `observe` takes the facts about items."""
        self.world = load_world("household")
        self.counts: Counter[str] = Counter()
        self.manner = Manner.QUICK  # of the next step
        self.has_misbehaved, self.cancelled_at = False, 0.0
        self._rng, self._report, self._observe = random.Random(seed), report, observe
        self._lock = threading.RLock()
        self._motions: dict[str, _Motion] = {}
        self._statuses: dict[str, str] = {}  # empty for a step that is not answered for
        self._just_done: Expr = ()

    @property
    def is_moving(self) -> bool:
        return bool(self._motions)

    @property
    def place(self) -> str:
        """Empty between two rooms."""
        return next((f[2] for f in self.world.state.facts if f[0] == "robot_in"), "")

    def start(self, step_id: str, step: Expr) -> None:
        with self._lock:
            self.counts["steps"] += 1
            self.counts["steps_overlapped"] += self.is_moving
            self.counts["steps_repeated"] += step_id in self._statuses or step == self._just_done
            motion = self._motions[step_id] = _Motion(step_id, step, self.manner)
            self._statuses[step_id], self._just_done = "", ()
            if step[0] == "move" and self._rng.random() < ITEM_MOVED:
                self._move_an_item()
            if self.manner in (Manner.QUICK, Manner.RESULT_LOST):
                self._later(STEP_SECONDS, self._finish, motion)
            elif self.manner is Manner.SLOW:
                self._later(SLOW_SECONDS, self._finish, motion)
            self.has_misbehaved |= self.manner is not Manner.QUICK
            self.manner = Manner.QUICK

    def cancel(self, step_id: str) -> None:
        self.cancelled_at = self.cancelled_at or time.monotonic()
        with self._lock:
            motion = self._motions.get(step_id)
            if motion is None:
                if status := self._statuses.get(step_id, "cancelled"):
                    self._report(step_id, status)
            elif motion.manner is Manner.LATE:
                if not motion.cancelled:
                    motion.cancelled = True
                    self._later(LATE_SECONDS, self._rng.choice([self._halt, self._finish]), motion)
            elif motion.manner is not Manner.MUTE:
                self._halt(motion)

    def halt_by_hand(self, room: str) -> None:
        """A person stops the robot, and pushes it into this room if it is between two."""
        with self._lock:
            self._motions.clear()
            self._put(self.place or room)

    def look(self) -> None:
        with self._lock:
            self._observe(sorted(f for f in self.world.state.facts if f[0] in OBSERVED))

    def _later(self, seconds: float, ending: Callable[[_Motion], None], motion: _Motion) -> None:
        def end() -> None:
            with self._lock:
                if self._motions.get(motion.id) is motion:
                    ending(motion)

        threading.Timer(seconds, end).start()

    def _halt(self, motion: _Motion) -> None:
        if motion.step[0] == "move":
            self._put("")
        self._end(motion, "cancelled")

    def _finish(self, motion: _Motion) -> None:
        step, failing = motion.step, self._rng.random() < FAILED
        if step[0] == "move" and not self.place and not failing:
            self._put(step[2])  # a navigator finds its way from anywhere
        done = not failing and self.world.allows(step)
        if done:
            self.world, self._just_done = self.world.after(step), step
        self.counts["steps_impossible"] += not (done or failing)
        self._end(motion, "succeeded" if done else "failed")

    def _end(self, motion: _Motion, status: str) -> None:
        del self._motions[motion.id]
        self._statuses[motion.id] = status
        self.look()
        if motion.manner is not Manner.RESULT_LOST or status == "cancelled":
            self._report(motion.id, status)
            if self._rng.random() < TOLD_TWICE:
                self._report(motion.id, status)

    def _put(self, room: str) -> None:
        facts = {fact for fact in self.world.state.facts if fact[0] != "robot_in"}
        if room:
            facts.add(("robot_in", "robot1", room))
        self.world = self.world.with_state(frozenset(facts), self.world.state.value_of)

    def _move_an_item(self) -> None:
        facts = self.world.state.facts
        item = self._rng.choice([i for i in ITEMS if ("holding", "robot1", i) not in facts])
        spot = self._rng.choice(list(SPOTS))
        kept = {fact for fact in facts if fact[0] not in OBSERVED or fact[1] != item}
        kept |= {("item_at", item, spot), ("item_in", item, SPOTS[spot])}
        self.world = self.world.with_state(frozenset(kept), self.world.state.value_of)
        self.look()
