"""A lesson that is given outright, by the service, the command line or Python."""

from dataclasses import replace

from lang_grounding.base.status import InputError, Status
from lang_grounding.goal.goal import Goal
from lang_grounding.spans.command import Command, Teaching, checked_text

SOURCE = "teach"
MAX_SHOWN = 500  # actions, or states


def lesson_request(text: str, teaching: Teaching, choice: str = "") -> Command:
    ways = [teaching.meaning, teaching.correction, teaching.actions or teaching.states]
    if sum(map(bool, ways)) > 1:
        raise InputError("Give one of a meaning, a correction and a demonstration.")
    if max(len(teaching.actions), len(teaching.states)) > MAX_SHOWN:
        raise InputError(f"The demonstration is over the limit of {MAX_SHOWN} steps.")
    meaning, correction = (
        each and checked_text(each) for each in (teaching.meaning, teaching.correction)
    )
    teaching = replace(teaching, open=True, meaning=meaning, correction=correction)
    text = "forget that" if teaching.undo else checked_text(text)
    return Command(text, source=SOURCE, choices=(choice,) if choice else (), teaching=teaching)


def lesson_outcome(goal: Goal) -> Goal:
    """Nothing is carried out, so a goal matters only for what it taught on the way."""
    if goal.note and not goal.choices:
        return replace(goal, status=Status.LEARNED, message=goal.note)
    if goal.status in (Status.OK, Status.ALREADY_SATISFIED, Status.NOT_A_COMMAND):
        return replace(goal, status=Status.UNSUPPORTED, message="I found nothing to learn in that.")
    return goal
