"""What goal generation hands on. All conditions are PDDL text."""

from dataclasses import dataclass

from lang_grounding.base.status import Refusal, Status
from lang_grounding.inference.tasks import Task
from lang_grounding.spans.command import Command
from lang_grounding.spans.spans import Span, Spans
from lang_grounding.spans.speech_acts import SpeechAct


@dataclass(frozen=True)
class Subgoal:
    """Reached when `goal` holds or, if there is a `step`, when such a step has been done."""

    goal: str
    description: str
    step: str = ""  # a `?variable` in it stands for any object
    keep: tuple[str, ...] = ()  # conditions that no step on the way may make false
    repeat: bool = False  # part of a patrol


@dataclass(frozen=True)
class Choice:
    """One answer to a question."""

    key: str  # the task's
    label: str
    cues: tuple[str, ...]  # words by which an answer may point at it


@dataclass(frozen=True)
class Goal:
    command: Command
    status: Status
    message: str
    spans: tuple[Span, ...] = ()
    frame: str = ""
    tasks: tuple[Task, ...] = ()  # for each span in turn, best first
    pddl_goal: str = ""
    pddl_problem: str = ""
    subgoals: tuple[Subgoal, ...] = ()
    constraints: str = ""
    ltl: str = ""
    partial: bool = False  # `pddl_goal` alone loses part of the meaning
    choices: tuple[Choice, ...] = ()
    objects: tuple[str, ...] = ()  # what the chosen tasks are about, in the order said
    note: str = ""  # what the command has taught; `message` opens with it
    act: SpeechAct = SpeechAct.TASK
    answer: tuple[str, ...] = ()  # object names, or one of "yes", "no" and a number
    starts_in: float = 0.0  # of work for later: seconds from now,
    starts_at: str = ""  # or "HH:MM",
    starts_when: str = ""  # or a condition


def refused(spans: Spans, refusal: Refusal, tasks: tuple[Task, ...] = ()) -> Goal:
    status, message = refusal.status, str(refusal)
    return Goal(spans.command, status, message, spans.spans, spans.frame, tasks, act=spans.act)
