"""The queue of commands. It sees that each one gets exactly one final answer."""

import math
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Protocol

from lang_grounding.command import MAX_CHARACTERS, Command, checked_text, printable
from lang_grounding.goal.goal import Choice, Goal
from lang_grounding.intake.dialogue import Dialogue, correction_in
from lang_grounding.intake.log import Log
from lang_grounding.options import Options
from lang_grounding.status import STOPPED, Refusal, Status
from lang_grounding.stopping import is_stop

MAX_QUEUED = 50


@dataclass(frozen=True)
class Feedback:
    command_id: str
    text: str
    status: Status
    message: str
    final: bool
    choices: tuple[Choice, ...] = ()


class Backstage(Protocol):
    """The stages behind intake. They answer through `Desk.understood` and `Desk.progressed`."""

    def understand(self, command: Command) -> None: ...

    def carry_out(self, goal: Goal) -> None: ...

    def halt(self) -> None: ...


@dataclass(eq=False)
class _Job:
    command: Command
    listener: Callable[[Feedback], None]
    since: float = field(default_factory=time.monotonic)
    sent: Command | None = None
    goal: Goal | None = None
    moving: bool = False

    def tell(self, status: Status, message: str, final: bool) -> None:
        text = printable(self.command.text[:MAX_CHARACTERS])
        self.listener(Feedback(self.command.id, text, status, message, final))


class Desk:
    """Works on one command at a time, so that each is read in the state that the last one left."""

    def __init__(self, options: Options, backstage: Backstage) -> None:
        self._options, self._backstage = options, backstage
        self.dialogue = Dialogue(options)
        self._log = Log(options.log_file)
        self._queue: deque[_Job] = deque()
        self._current: _Job | None = None
        self._ready = False
        self._stopped_at = self._ready_at = -math.inf

    @property
    def load(self) -> int:
        return len(self._queue) + bool(self._current)

    def submit(
        self, command: Command, listener: Callable[[Feedback], None], given_at: float | None = None
    ) -> None:
        """A command that was given before the last stop, and arrives after it, is dropped."""
        job = _Job(command, listener)
        given_at = job.since if given_at is None else given_at
        if is_stop(command.text):
            self.stop(given_at=given_at)
        if given_at <= self._stopped_at:
            job.tell(Status.CANCELLED, STOPPED, True)
            return
        try:
            job.command = replace(command, text=checked_text(command.text))
            if self.load and correction_in(job.command.text):
                self.stop("I stopped, to take a correction.", given_at=given_at)
            elif self.load > MAX_QUEUED or (self.load and self._options.when_busy == "refuse"):
                raise Refusal(Status.BUSY, "I am busy. Tell me to stop, or ask again later.")
        except Refusal as refusal:
            job.tell(refusal.status, str(refusal), True)
            return
        if self.load and self._options.when_busy == "replace":
            self.stop("I dropped that for a newer command.", given_at=given_at)
        self._queue.append(job)
        self._advance()

    def stop(
        self,
        message: str = STOPPED,
        status: Status = Status.CANCELLED,
        given_at: float | None = None,
    ) -> None:
        """A command that has begun to move gets its answer from the planner, once it is still."""
        self._stopped_at = max(self._stopped_at, time.monotonic() if given_at is None else given_at)
        self._backstage.halt()
        self.dialogue.drop_question()
        waiting, self._queue = self._queue, deque()
        if self._current and not self._current.moving:
            self._finish(status, message)
        for job in waiting:
            job.tell(status, message, True)

    def abandon(self, message: str, status: Status = Status.FAILED) -> None:
        """End every command at once, for when the planner will not answer."""
        self.stop(message, status)
        if self._current:
            self._finish(status, message)

    def cancel(self, command_id: str) -> None:
        if job := self._active(command_id):
            if job.moving:
                self._backstage.halt()
            else:
                self._finish(Status.CANCELLED, STOPPED)
        for job in [job for job in self._queue if job.command.id == command_id]:
            self._queue.remove(job)
            job.tell(Status.CANCELLED, STOPPED, True)
        self._advance()

    def understood(self, goal: Goal) -> None:
        job = self._active(goal.command.id)
        if job and not job.moving:
            self._act(job, self.dialogue.answer(goal))
            self._advance()

    def progressed(self, feedback: Feedback) -> None:
        job = self._active(feedback.command_id)
        if job and feedback.final:
            self._finish(feedback.status, feedback.message)
            self._advance()
        elif job:
            job.tell(feedback.status, feedback.message, False)

    def check(self, missing: str) -> None:
        """Call regularly, with what keeps the pipeline from being ready, if anything does."""
        now, job = time.monotonic(), self._current
        regained, self._ready = not missing and not self._ready, not missing
        if not missing:
            self._ready_at = now
        limit = self._options.startup_timeout if missing else self._options.inference_timeout
        if job and job.sent and not job.moving:
            if regained:  # nothing has moved yet, so it is safe to ask again
                job.since = now
                self._backstage.understand(job.sent)
            elif now - job.since > limit:
                self._finish(
                    Status.TIMED_OUT, f"I could not work that out in time. {missing}".strip()
                )
        # A command that has waited behind a long task is still held through a short outage.
        overdue = missing and not self._current and now - self._ready_at > limit
        while overdue and self._queue and now - self._queue[0].since > limit:
            self._queue.popleft().tell(Status.FAILED, f"I am not ready. {missing}", True)
        self._advance()

    def _active(self, command_id: str) -> _Job | None:
        return self._current if self._current and self._current.command.id == command_id else None

    def _advance(self) -> None:
        while self._ready and self._queue and not self._current:
            job = self._current = self._queue.popleft()
            job.since = time.monotonic()
            try:
                heard = self.dialogue.hear(job.command)
            except Refusal as refusal:
                self._finish(refusal.status, str(refusal))
                continue
            if isinstance(heard, Goal):
                self._act(job, heard)
            else:
                job.sent = heard
                self._backstage.understand(heard)

    def _act(self, job: _Job, goal: Goal) -> None:
        job.goal = goal
        if goal.status is Status.OK:
            job.moving = True
            self._backstage.carry_out(goal)
            job.tell(goal.status, goal.message, False)
        else:
            self._finish(goal.status, goal.message)

    def _finish(self, status: Status, message: str) -> None:
        job, self._current = self._current, None
        if job:
            self._log.add(job.command, job.goal, status, message)
            job.tell(status, message, True)
