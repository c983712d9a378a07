"""A real robot as the planner sees it: steps go out, and results and observations come in.

`perform` blocks in the worker thread. The other methods are quick, and safe from any thread.
"""

import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from lang_grounding.command import new_id, printable
from lang_grounding.options import Options
from lang_grounding.planner import outcome
from lang_grounding.status import STOPPED, Refusal, Status
from lang_grounding.world.expressions import Expr
from lang_grounding.world.observation import Observation, observe
from lang_grounding.world.world import World

CANCEL_SECONDS = 2.0  # how long a robot gets to confirm that it has stopped
IDLE_SECONDS = 0.2


class Link(Protocol):
    def send_step(self, step_id: str, step: Expr, cancel: bool) -> None: ...

    def send_state(self, world: World, revision: int) -> None: ...

    def send_plan(self, steps: Sequence[Expr]) -> None: ...

    def send_news(self, message: str) -> None: ...


@dataclass
class _Running:
    id: str
    step: Expr
    failure: str | None = None  # empty for success
    cancel_sent: bool = False


class Dispatcher:
    def __init__(self, world: World, options: Options, link: Link) -> None:
        self.cancelled = threading.Event()
        self.revision = 0
        self._world, self._options, self._link = world, options, link
        self._changed = threading.Condition()
        self._running: _Running | None = None
        self._paused = False
        self._observed_at: dict[str, float] = {}  # by predicate
        link.send_state(world, self.revision)

    @property
    def world(self) -> World:
        return self._world

    def change(self, how: Callable[[World], World], revision: int | None = None) -> None:
        with self._changed:
            world, old = how(self._world), self._world
            if revision or world.layout is not old.layout or world.state != old.state:
                self._world, self.revision = world, revision or self.revision + 1
                self._link.send_state(world, self.revision)
            self._changed.notify_all()

    def observe(self, observation: Observation) -> None:
        with self._changed:
            self.change(lambda world: observe(world, observation))
            names = observation.covered(self._world)
            self._observed_at |= dict.fromkeys(names, time.monotonic())

    def finish(self, step_id: str, failure: str) -> None:
        with self._changed:
            if self._running and self._running.id == step_id and self._running.failure is None:
                self._running.failure = printable(failure[:300])
                self._changed.notify_all()

    def begin(self) -> None:
        """Take on a new task, which no earlier stop or pause affects."""
        with self._changed:
            self.cancelled, self._paused = threading.Event(), False

    def pause(self) -> None:
        """After this returns, no step is sent until `resume` or `begin`."""
        with self._changed:
            self._paused = True
            self._cancel_step()
            self._changed.notify_all()

    def resume(self) -> None:
        with self._changed:
            self._paused = False
            self._changed.notify_all()

    def cancel(self) -> None:
        """After this returns, no step is sent until `begin`."""
        with self._changed:
            self.cancelled.set()
            self._cancel_step()
            self._changed.notify_all()

    def _cancel_step(self) -> None:
        running = self._running
        if running and running.failure is None and not running.cancel_sent:
            running.cancel_sent = True
            self._link.send_step(running.id, running.step, cancel=True)

    def _check(self) -> None:
        if self.cancelled.is_set():
            raise Refusal(Status.CANCELLED, STOPPED)

    def _sit_out_pause(self) -> None:
        self._changed.wait_for(lambda: not self._paused or self.cancelled.is_set())

    def perform(self, step: Expr, rest: Sequence[Expr]) -> outcome.Outcome:
        with self._changed:
            if self._paused:
                self._sit_out_pause()
                self._check()
                return outcome.INTERRUPTION
            self._check()
            before, sent_at = self._world, time.monotonic()
            running = self._running = _Running(new_id(), step)
            self._link.send_step(running.id, step, cancel=False)
            self._link.send_plan([step, *rest])

            def ended() -> bool:
                return running.failure is not None

            timeout = self._options.step_timeout
            in_time = self._changed.wait_for(lambda: ended() or running.cancel_sent, timeout)
            interrupted = running.cancel_sent
            self._cancel_step()
            self._changed.wait_for(lambda: ended() or not self._paused or self.cancelled.is_set())
            self._changed.wait_for(ended, CANCEL_SECONDS)
            self._running = None
            failure = running.failure
            if failure == "":
                failure = self._believe(before, before.after(step), sent_at)
            if failure is None and in_time:
                doubt = "I told the robot to stop, but it has not confirmed that."
                raise Refusal(Status.CANCELLED, doubt)
            self._check()
            if failure is None:
                # It may still be moving, so no other step is safe.
                cause = f"The robot did not finish '{step[0]}' within {timeout:g} s."
                raise Refusal(Status.TIMED_OUT, cause)
            if not failure:
                return outcome.SUCCESS
            if interrupted:
                self._sit_out_pause()
                self._check()
                return outcome.INTERRUPTION
            return outcome.failure(failure if in_time else f"it took more than {timeout:g} s")

    def _believe(self, before: World, after: World, sent_at: float) -> str:
        """Apply a step's effects, except where the robot goes on observing otherwise."""
        added = after.state.facts - before.state.facts
        removed = before.state.facts - after.state.facts

        def unseen() -> set[Expr]:
            facts = self._world.state.facts
            return {f for f in (added - facts) | (removed & facts) if f[0] in self._observed_at}

        wait = self._options.observation_timeout
        self._changed.wait_for(lambda: not unseen() or self.cancelled.is_set(), wait)
        denied = {fact for fact in unseen() if self._observed_at[fact[0]] > sent_at}
        values = {
            fluent: value
            for fluent, value in after.state.values - before.state.values
            if self._observed_at.get(fluent[0], 0.0) < sent_at
        }

        def with_effects(world: World) -> World:
            known = {f for f in added - denied if all(n in world.layout.objects for n in f[1:])}
            facts = world.state.facts - (removed - denied) | known
            return world.with_state(facts, world.state.value_of | values)

        self.change(with_effects)
        return "the robot reported success, but I do not see its effect" if denied else ""

    def report(self, message: str) -> None:
        self._link.send_news(message)

    def goes_on(self, moved: bool) -> bool:
        self.cancelled.wait(0 if moved else IDLE_SECONDS)
        self._check()
        return True
