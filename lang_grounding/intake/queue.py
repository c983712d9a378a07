"""The queue of commands. It sees that each one gets exactly one final answer."""

import math
import time
from collections import deque
from dataclasses import replace
from typing import Protocol

from lang_grounding.base.options import Options
from lang_grounding.base.status import NOT_STOPPED, Refusal, Status
from lang_grounding.goal.generation import summary
from lang_grounding.goal.goal import Choice, Goal
from lang_grounding.intake.dialogue import Dialogue, correction_in
from lang_grounding.intake.halting import Effect, effect_of
from lang_grounding.intake.jobs import AgendaItem, Feedback, Job, Listener
from lang_grounding.intake.log import Log
from lang_grounding.spans.command import Command, checked_text, new_id
from lang_grounding.spans.stopping import Alarm, alarm_in, is_carry_on, is_stop

MAX_QUEUED = 50
DROPPED = "I dropped that, because I was told to stop."
REPLACED = "I dropped that for a newer command."
BUSY = "I am busy. Tell me to stop, or ask again later."


class Backstage(Protocol):
    """The stages behind intake. They answer through the queue's `understood` and `progressed`."""

    def understand(self, command: Command) -> None: ...

    def carry_out(self, goal: Goal) -> None: ...

    def halt(self) -> None: ...

    def pause(self) -> None: ...

    def resume(self) -> None: ...

    def vouch(self) -> None:
        """Pass on a person's word that the robot is still."""

    def show(self, agenda: tuple[AgendaItem, ...]) -> None: ...


class CommandQueue:
    """Works on one command at a time, so that each is read in the state that the last one left.

    What is said meanwhile is also screened: read at once, to see whether it stops the work. The
    robot stands still for as long as anything with a halting word is being screened.
    """

    def __init__(self, options: Options, backstage: Backstage) -> None:
        self._options, self._backstage = options, backstage
        self.dialogue = Dialogue(options)
        self._log = Log(options.log_file)
        self._queue: deque[Job] = deque()
        self._screened: dict[str, Job] = {}  # by the id under which each is being read
        self._current: Job | None = None
        self._agenda: list[AgendaItem] = []
        self.step_is_out = False  # the robot has not answered for it
        self._ready = self._paused = False
        self._stopped_at = self._ready_at = self._ended_at = -math.inf

    @property
    def load(self) -> int:
        return len(self._queue) + bool(self._current)

    def _show_agenda(self) -> None:
        items = [AgendaItem(job.command.id, job.command.text, "queued", "") for job in self._queue]
        if job := self._current:
            state = "queued" if not job.moving else "paused" if self._paused else "running"
            task = summary(job.goal.subgoals) if job.goal else ""
            items.insert(0, AgendaItem(job.command.id, job.command.text, state, task))
        if items != self._agenda:
            self._agenda = items
            self._backstage.show(tuple(items))

    def submit(self, command: Command, listener: Listener, given_at: float | None = None) -> None:
        """A command that was given before the last stop, and arrives after it, is dropped."""
        given_at = time.monotonic() if given_at is None else given_at
        job = Job(command, listener, given_at, alarm_in(command.text))
        is_late = given_at <= self._stopped_at
        if is_stop(command.text) or (is_late and job.alarm is Alarm.LOUD and self._is_moving()):
            self._stop_for(job)
        elif is_late:
            job.tell(Status.CANCELLED, DROPPED)
        else:
            try:
                job.command = replace(command, text=checked_text(command.text))
                self._admit(job)
            except Refusal as refusal:
                if job.alarm and self.load:  # it cannot be read, so it may be a stop
                    self._stop_for(job)
                else:
                    job.tell(refusal.status, str(refusal))
        self._advance()

    def overhear(self, command: Command, listener: Listener, given_at: float) -> None:
        """Speech without the wake word can halt the robot, and can do nothing else."""
        job = Job(command, listener, given_at, alarm_in(command.text), overheard=True)
        if self.load and job.alarm is Alarm.LOUD:
            if self._can_screen():
                self._screen(job)
            else:
                self._stop_for(job)
            self._show_agenda()

    def _admit(self, job: Job) -> None:
        policy = self._options.when_busy
        if self.load and correction_in(job.command.text):
            self.stop("I dropped that, to take a correction.", given_at=job.given_at)
        elif self.load and policy == "replace" and not job.alarm:
            self.stop(REPLACED, given_at=job.given_at)
        elif self.load > MAX_QUEUED:
            raise Refusal(Status.BUSY, BUSY)
        elif self.load and self._can_screen():
            self._screen(job)
        elif self.load and (policy == "refuse" or (job.alarm and self._is_moving())):
            raise Refusal(Status.BUSY, BUSY)
        elif self.load:
            self._screened[new_id()] = job  # to be read once the stages are back
        self._queue.append(job)

    def _is_moving(self) -> bool:
        return bool(self._current and self._current.moving)

    def _can_screen(self) -> bool:
        return self._ready and len(self._screened) <= MAX_QUEUED

    def _screen(self, job: Job) -> None:
        if job.alarm and self._is_moving() and not self._paused:
            self._paused = True
            self._backstage.pause()
        probe = Command(job.command.text, source=job.command.source)
        self._screened[probe.id] = job
        self._backstage.understand(probe)

    def _judge(self, job: Job, reading: Goal) -> None:
        effect = effect_of(reading, job.alarm, self._current.goal if self._current else None)
        policy = self._options.when_busy
        if effect is Effect.STOP or (job.overheard and effect is Effect.REPLACE):
            self._stop_for(job)
        elif job.overheard:
            return
        elif effect is Effect.REPLACE or policy == "replace":
            self.stop(REPLACED, given_at=job.given_at, sparing=job)
        elif policy == "refuse" and self._current:
            self._queue.remove(job)
            job.tell(Status.BUSY, BUSY)

    def _stop_for(self, job: Job) -> None:
        """Only the planner can say that the robot has stopped, once the robot has said so."""
        if self._is_moving():
            message = "I am stopping."
        else:
            message = NOT_STOPPED if self.step_is_out else "I have nothing running now."
        if job in self._queue:
            self._queue.remove(job)
        self.stop(given_at=job.given_at)
        job.tell(Status.CANCELLED, message)

    def stop(
        self,
        message: str = DROPPED,
        status: Status = Status.CANCELLED,
        given_at: float | None = None,
        sparing: Job | None = None,
    ) -> None:
        """Drop what was given up to now, or up to `given_at`.

        A command that has begun to move gets its answer from the planner, once it is still.
        """
        until = math.inf if given_at is None else given_at
        self._stopped_at = max(self._stopped_at, min(until, time.monotonic()))
        self._backstage.halt()
        self._paused = False
        self.dialogue.drop_question()
        if self._current and not self._current.moving and self._current.given_at <= until:
            self._finish(status, message)
        for job in [job for job in self._queue if job.given_at <= until and job is not sparing]:
            self._queue.remove(job)
            job.tell(status, message)
        self._forget_screenings()
        self._show_agenda()

    def abandon(self, message: str, status: Status = Status.FAILED) -> None:
        """End every command at once, for when the planner will not answer."""
        self.stop(message, status)
        if self._current:
            self._finish(status, message)
        self._show_agenda()

    def cancel(self, command_id: str) -> None:
        message = "I dropped that, because it was cancelled."
        for unread in list(self._screened.values()):
            if unread.command.id == command_id and unread.alarm and self._paused:
                self._stop_for(unread)
        if job := self._active(command_id):
            if job.moving:
                self._backstage.halt()
            else:
                self._finish(Status.CANCELLED, message)
        for job in [job for job in self._queue if job.command.id == command_id]:
            self._queue.remove(job)
            job.tell(Status.CANCELLED, message)
        self._forget_screenings()
        self._advance()

    def understood(self, goal: Goal) -> None:
        if screened := self._screened.pop(goal.command.id, None):
            self._judge(screened, goal)
        elif (job := self._active(goal.command.id)) and not job.goal:
            self._take(job, self.dialogue.answer(goal))
        self._advance()

    def progressed(self, feedback: Feedback) -> None:
        job = self._active(feedback.command_id)
        if job and feedback.final:
            self._ended_at = time.monotonic()
            self._finish(feedback.status, feedback.message)
            self._advance()
        elif job:
            job.tell(feedback.status, feedback.message, final=False)

    def check(self, missing: str) -> None:
        """Call regularly, with what keeps the pipeline from being ready, if anything does."""
        now, job = time.monotonic(), self._current
        regained, self._ready = not missing and not self._ready, not missing
        if not missing:
            self._ready_at = now
        limit = self._options.startup_timeout if missing else self._options.inference_timeout
        if job and job.sent and not job.goal:
            if regained:  # nothing has moved yet, so it is safe to ask again
                job.since = now
                self._backstage.understand(job.sent)
            elif now - job.since > limit:
                self._finish(
                    Status.TIMED_OUT, f"I could not work that out in time. {missing}".strip()
                )
        self._check_screenings(now, regained, limit)
        # A command that has waited behind a long task is still held through a short outage.
        overdue = missing and not self._current and now - self._ready_at > limit
        while overdue and self._queue and now - self._queue[0].since > limit:
            self._queue.popleft().tell(Status.FAILED, f"I am not ready. {missing}")
        self._forget_screenings()
        self._advance()

    def _check_screenings(self, now: float, regained: bool, limit: float) -> None:
        """A halting word that cannot be read in time is a stop."""
        for key, job in list(self._screened.items()):
            if key not in self._screened:
                continue
            if regained:
                job.since = now
                self._screen(self._screened.pop(key))
            elif now - job.since > limit:
                self._judge(self._screened.pop(key), Goal(job.command, Status.TIMED_OUT, ""))

    def _forget_screenings(self) -> None:
        """Of commands that have left the queue."""
        self._screened = {
            key: job
            for key, job in self._screened.items()
            if job in self._queue or (job.overheard and job.given_at > self._stopped_at)
        }

    def _active(self, command_id: str) -> Job | None:
        return self._current if self._current and self._current.command.id == command_id else None

    def _advance(self) -> None:
        if not any(job.alarm for job in self._screened.values()):
            self._work()
        self._show_agenda()

    def _work(self) -> None:
        if self._paused:
            self._paused = False
            self._backstage.resume()
        while self._ready and self._queue and not self._current:
            self._begin(self._queue.popleft())
        job = self._current
        if job and job.goal and not job.moving:
            job.moving = True
            self._backstage.carry_out(job.goal)
            job.tell(job.goal.status, job.goal.message, final=False)

    def _begin(self, job: Job) -> None:
        self._current, job.since = job, time.monotonic()
        self._forget_screenings()
        if self.step_is_out and is_carry_on(job.command.text) and job.given_at > self._ended_at:
            self._backstage.vouch()
            self._finish(Status.OK, "I take it that the robot is still. What shall I do?")
            return
        try:
            heard = self.dialogue.hear(job.command, job.given_at)
        except Refusal as refusal:
            self._finish(refusal.status, str(refusal), self.dialogue.choices)
            return
        if isinstance(heard, Goal):
            self._take(job, heard)
        else:
            job.sent = heard
            self._backstage.understand(heard)

    def _take(self, job: Job, goal: Goal) -> None:
        job.goal = goal
        if goal.status is not Status.OK:
            self._finish(goal.status, goal.message, self.dialogue.choices)

    def _finish(self, status: Status, message: str, choices: tuple[Choice, ...] = ()) -> None:
        job, self._current, self._paused = self._current, None, False
        if job:
            self._log.add(job.command, job.goal, status, message)
            job.tell(status, message, choices=choices)
