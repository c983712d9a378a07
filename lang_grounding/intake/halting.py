"""What an utterance that was said while the robot was busy means for the work in hand."""

from enum import Enum

from lang_grounding.base.status import Status
from lang_grounding.goal.goal import Goal
from lang_grounding.spans.speech_acts import SpeechAct
from lang_grounding.spans.stopping import Alarm, has_halting_word
from lang_grounding.world.expressions import atoms, parse


class Effect(Enum):
    CARRY_ON = "the work goes on, and the utterance waits its turn"
    STOP = "the work ends, and the utterance asks for nothing more"
    REPLACE = "the work ends, and the utterance is carried out"


_OBJECTIONS = (SpeechAct.NO, SpeechAct.CORRECT, SpeechAct.WITHDRAWN)
_NOT_READ = (Status.FAILED, Status.INVALID_INPUT, Status.TIMED_OUT)


def effect_of(reading: Goal, alarm: Alarm, running: Goal | None) -> Effect:
    """After a loud alarm, only a task that the robot has understood lets it carry on."""
    if reading.act in (SpeechAct.STOP, SpeechAct.FORBID):
        return Effect.STOP
    if reading.act is SpeechAct.INSTEAD or (running and _forbids(reading, running)):
        return Effect.REPLACE
    if alarm is Alarm.LOUD and any(subgoal.keep for subgoal in reading.subgoals):
        return Effect.REPLACE  # it leads with a ban, which may lie on the robot's way
    if alarm is Alarm.LOUD and not _lets_it_go_on(reading):
        return Effect.STOP
    if alarm is Alarm.FAINT and (reading.act in _OBJECTIONS or reading.status in _NOT_READ):
        return Effect.STOP
    return Effect.CARRY_ON


def _lets_it_go_on(reading: Goal) -> bool:
    if reading.act is SpeechAct.RESUME:  # "keep going", but not "stop, and carry on later"
        return not has_halting_word(reading.command.text)
    if reading.status is Status.ALREADY_SATISFIED:  # "stop in the hall", said there
        return not any(span.act == "go" for span in reading.spans)
    return reading.status.is_success or bool(reading.choices)


def _forbids(reading: Goal, running: Goal) -> bool:
    """Tell whether a new task bans what the running one is to bring about."""
    kept = [parse(each) for subgoal in reading.subgoals for each in subgoal.keep]
    wanted = [parse(subgoal.goal) for subgoal in running.subgoals]
    banned = {(atom, not positive) for each in kept for atom, positive in atoms(each)}
    return any(literal in banned for goal in wanted for literal in atoms(goal))
