"""A real robot as the planner sees it: steps go out, and results and observations come in.

At most one step is ever out. It stays out until the robot answers for it, or a person says that
the robot is still. `perform` blocks in the worker thread. The other methods are quick, and safe
from any thread.
"""

import math
import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from lang_grounding.base.options import Options
from lang_grounding.base.status import NOT_STOPPED, STOPPED, Refusal, Status
from lang_grounding.planner.belief import Belief, SentStep
from lang_grounding.planner.outcome import INTERRUPTION, SUCCESS, Ending, Outcome, failure
from lang_grounding.planner.saved_state import Snapshot
from lang_grounding.world.doubts import positions_in, start_of
from lang_grounding.world.expressions import Expr, show
from lang_grounding.world.observation import Observation
from lang_grounding.world.world import World

CANCEL_SECONDS = 2.0  # how long a robot gets to confirm that it has stopped
RECENT_SECONDS = 0.25  # a report this shortly before a result tells how the step ended
LAST_CHANCE_SECONDS = 0.5  # for an unanswered step, before the next command is refused
IDLE_SECONDS = 0.2
HOW_TO_GO_ON = (
    "I will send it nothing until it answers. "
    "If you see that it is still, say 'carry on', or give its place to update_state."
)
UNCONFIRMED = f"{NOT_STOPPED} {HOW_TO_GO_ON}"


class Link(Protocol):
    def send_step(self, step_id: str, step: Expr, keep: Sequence[Expr], cancel: bool) -> None: ...

    def send_state(self, world: World, revision: int) -> None: ...

    def send_plan(self, steps: Sequence[Expr], keep: Sequence[Expr]) -> None: ...

    def send_news(self, message: str) -> None: ...

    def check_skills(self, steps: Sequence[Expr]) -> None:
        """Refuse a plan with an action that nothing is there to carry out."""

    def save(self) -> None:
        """Put the dispatcher's snapshot on the disk."""

    def give_way(self) -> None:
        """Drop every waiting command, as a stop does."""


@dataclass
class _Out:
    sent: SentStep
    before: World
    sent_at: float = field(default_factory=time.monotonic)
    cancelled_at: float | None = None  # when the latest cancel went out
    quiet_since: float = math.inf  # reports from then on show where the step has left things
    result: Outcome | None = None
    awaited: bool = True  # by `perform`; if not, a result is believed as soon as it comes


class Dispatcher:
    def __init__(self, start: Snapshot, options: Options, link: Link) -> None:
        self.cancelled = threading.Event()
        self._options, self._link = options, link
        self._changed = threading.Condition()
        self._paused = False
        self._next: SentStep | None = None  # being saved, and not yet sent
        self.take_up(start)

    @property
    def world(self) -> World:
        return self._world

    @property
    def is_still(self) -> bool:
        out = self._out
        return out is None or out.result is not None

    def snapshot(self) -> Snapshot:
        with self._changed:
            return Snapshot(self._world, self.revision, self._out.sent if self._out else self._next)

    def take_up(self, snapshot: Snapshot) -> None:
        """Forget all else. For when no step is being performed."""
        with self._changed:
            self._world, self.revision = snapshot.world, snapshot.revision
            self._belief = Belief()
            self._out = _Out(snapshot.out, snapshot.world, awaited=False) if snapshot.out else None
            if self._out:
                self._world = self._belief.cut_short(self._world, self._out.sent, math.inf)

    def publish(self) -> None:
        with self._changed:
            self._link.send_state(self._world, self.revision)
            self.publish_plan()

    def publish_plan(self) -> None:
        """Between tasks, the plan holds only a step that the robot has not answered for."""
        with self._changed:
            self._link.send_plan([self._out.sent.step] if self._out else [], ())

    def change(self, how: Callable[[World], World], revision: int | None = None) -> None:
        with self._changed:
            old, world = self._world, how(self._world)
            self._world = world
            same = world is old or (
                (world.layout, world.state, world.doubts) == (old.layout, old.state, old.doubts)
            )
            if revision or not same:
                self.revision = revision or self.revision + 1
                self._link.send_state(world, self.revision)
            self._changed.notify_all()

    def observe(self, observation: Observation) -> Sequence[str]:
        """Take in all of a report that makes sense, and return its faults."""
        with self._changed:
            reading = self._belief.observe(self._world, observation)
            self.change(lambda _: reading.world)
            return reading.faults

    def finish(self, step_id: str, result: Outcome) -> None:
        with self._changed:
            out = self._out
            if out and out.sent.id == step_id and out.result is None:
                out.result = result
                out.quiet_since = min(out.quiet_since, time.monotonic() - RECENT_SECONDS)
                if not out.awaited:
                    self._conclude(out)
                    self.publish_plan()
                self._changed.notify_all()

    def vouch(self) -> None:
        """A person says that the robot is still, though it has not answered for its last step."""
        with self._changed:
            if self._out and not self._out.awaited:
                self._out = None
                self.publish_plan()
                self._changed.notify_all()

    def begin(self) -> None:
        """Take on a new task, which no earlier stop or pause affects."""
        with self._changed:
            self.cancelled, self._paused = threading.Event(), False

    def pause(self) -> None:
        """After this returns, no step is sent until `resume` or `begin`."""
        with self._changed:
            self._paused = True
            self._recall()

    def resume(self) -> None:
        with self._changed:
            self._paused = False
            self._changed.notify_all()

    def cancel(self) -> None:
        """After this returns, no step is sent until `begin`."""
        with self._changed:
            self.cancelled.set()
            self._recall()

    def remind(self) -> None:
        """Call regularly: a robot that missed a cancel, or was restarted, may answer the next."""
        with self._changed:
            if self._out and not self._out.awaited:
                self._recall()

    def _recall(self) -> None:
        """Cancel the step that is out; again, if the robot has had its time to answer."""
        with self._changed:
            out, now = self._out, time.monotonic()
            due = out and (out.cancelled_at is None or now - out.cancelled_at > CANCEL_SECONDS)
            if out and due and out.result is None:
                out.cancelled_at, out.quiet_since = now, min(out.quiet_since, now)
                self._link.send_step(out.sent.id, out.sent.step, (), cancel=True)
            self._changed.notify_all()

    def perform(self, step: Expr, rest: Sequence[Expr], keep: Sequence[Expr]) -> Outcome:
        self._link.check_skills([step, *rest])
        with self._changed:
            world = self._world
            start = start_of(world, step)
            if self._has_waited() or start is None:
                return INTERRUPTION
            self._next = sent = SentStep.of(world, start, step)
        self._link.save()  # without the lock, so that no stop waits for the disk
        with self._changed:
            self._next = None
            if self._has_waited() or start_of(self._world, step) is None:
                return INTERRUPTION
            out = self._out = _Out(sent, self._world)
            try:
                self._link.send_step(sent.id, step, keep, cancel=False)
                self._link.send_plan([step, *rest], keep)
                return self._follow(out)
            finally:
                out.awaited = False

    def report(self, message: str) -> None:
        self._link.send_news(message)

    def goes_on(self, moved: bool) -> bool:
        self.cancelled.wait(0 if moved else IDLE_SECONDS)
        self._check()
        return True

    def _check(self) -> None:
        if self.cancelled.is_set():
            raise Refusal(Status.CANCELLED, STOPPED if self.is_still else UNCONFIRMED)

    def _wait(self, condition: Callable[[], object], seconds: float | None = None) -> bool:
        """Wait for a condition, or for a stop."""
        return bool(self._changed.wait_for(lambda: condition() or self.cancelled.is_set(), seconds))

    def _has_waited(self) -> bool:
        """Sit out a pause, and give an earlier step a last chance. Tell if there was either."""
        hindered = self._paused or self._out is not None
        self._recall()
        self._wait(lambda: not self._out, LAST_CHANCE_SECONDS)
        self._wait(lambda: not self._paused)
        self._check()
        if self._out:
            doubt = f"The robot may still be doing {show(self._out.sent.step)}."
            raise Refusal(Status.BUSY, f"{doubt} {HOW_TO_GO_ON}")
        return hindered

    def _follow(self, out: _Out) -> Outcome:
        limit = self._options.step_timeout
        in_time = self._wait(lambda: out.result or out.cancelled_at, limit)
        halted = out.cancelled_at is not None
        self._recall()
        self._changed.wait_for(lambda: out.result, CANCEL_SECONDS)
        if halted and not out.result and not self.cancelled.is_set():
            self._outlast_pause(out, out.sent_at + limit)
        result = self._conclude(out)
        self._check()
        if result is None:
            late = f"The robot did not finish '{out.sent.step[0]}' within {limit:g} s."
            raise Refusal(Status.TIMED_OUT, f"{late} {UNCONFIRMED}")
        if result.ending in (Ending.SUCCEEDED, Ending.UNSEEN):
            return result
        if halted:
            self._has_waited()
            return INTERRUPTION
        if not in_time:
            return failure(f"it took more than {limit:g} s")
        if result.ending is Ending.CANCELLED:
            self._link.give_way()
            words = f" ({result.cause.rstrip('.')})" if result.cause else ""
            cause = f"Someone else took over the robot or cancelled its step{words}, so I gave way."
            raise Refusal(Status.CANCELLED, cause)
        return result

    def _outlast_pause(self, out: _Out, deadline: float) -> None:
        """A robot that is slow to halt for a pause keeps its task, until the step's deadline."""
        self.report(NOT_STOPPED)
        self._wait(lambda: out.result or not self._paused)
        self._wait(lambda: out.result, deadline - time.monotonic())
        self._changed.wait_for(lambda: out.result, CANCEL_SECONDS)

    def _conclude(self, out: _Out) -> Outcome | None:
        """Believe what is known of a step. Without a result, it stays out."""
        sent, result, belief = out.sent, out.result, self._belief
        if result and result.ending is Ending.SUCCEEDED:
            if out.awaited:
                wait = self._options.observation_timeout
                self._wait(
                    lambda: not belief.lags(self._world, out.before, sent, out.sent_at), wait
                )
            denied = belief.unseen(self._world, sent, out.sent_at)
            self.change(lambda world: belief.succeeded(world, sent, out.sent_at))
            unseen = "the robot reported success, but I do not see its effect"
            result = Outcome(Ending.UNSEEN, unseen) if denied else SUCCESS
        # A step that fails has no effect, except that a move may have come part of the way.
        plain_failure = result and result.ending is Ending.FAILED and out.cancelled_at is None
        if result is not SUCCESS and (not plain_failure or positions_in(self._world, sent.adds)):
            since = max(out.sent_at, out.quiet_since)
            self.change(lambda world: belief.cut_short(world, sent, since))
        if result:
            self._out = None
        return result
