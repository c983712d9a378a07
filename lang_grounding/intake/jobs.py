"""A command from its arrival to its final answer, and the news of it."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field

from lang_grounding.base.status import Status
from lang_grounding.goal.goal import Choice, Goal
from lang_grounding.spans.command import MAX_CHARACTERS, Command, printable
from lang_grounding.spans.stopping import Alarm


@dataclass(frozen=True)
class Feedback:
    command_id: str
    text: str
    status: Status
    message: str
    final: bool
    choices: tuple[Choice, ...] = ()


Listener = Callable[[Feedback], None]


@dataclass(frozen=True)
class AgendaItem:
    command_id: str
    text: str
    state: str  # a constant of `msg/AgendaItem.msg`
    task: str


@dataclass(eq=False)
class Job:
    command: Command
    listener: Listener
    given_at: float
    alarm: Alarm = Alarm.NONE
    overheard: bool = False  # it may halt the robot, and is no command
    since: float = field(default_factory=time.monotonic)
    sent: Command | None = None
    goal: Goal | None = None
    moving: bool = False

    def tell(
        self, status: Status, message: str, final: bool = True, choices: tuple[Choice, ...] = ()
    ) -> None:
        text = printable(self.command.text[:MAX_CHARACTERS])
        self.listener(Feedback(self.command.id, text, status, message, final, choices))
