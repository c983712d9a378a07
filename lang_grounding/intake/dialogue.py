"""What the robot remembers between commands: its open question, and what "it" may mean."""

import time
from collections.abc import Sequence
from dataclasses import replace

from lang_grounding.goal.goal import Choice, Goal
from lang_grounding.intake.command import Command
from lang_grounding.options import Options
from lang_grounding.status import Refusal, Status
from lang_grounding.world.numbers import ORDINALS, with_digits
from lang_grounding.world.words import words

ANSWER_SECONDS = 120.0
_YES = {"yes", "yeah", "yep", "yup", "sure", "ok", "okay", "correct", "right", "confirm", "proceed"}
_YES |= {"go", "ahead", "do", "fine"}
_NO = {"no", "nope", "never", "mind", "nevermind", "forget", "neither", "none", "don't", "dont"}
_FILLERS = {"the", "a", "one", "please", "i", "mean", "meant", "want", "that", "that's", "thats"}
_FILLERS |= {"is", "it", "it's", "in", "on", "at", "from", "to", "of", "them", "um", "uh", "oh"}
_FILLERS |= {"thanks", "thank", "you", "number", "which", "sorry", "those"}


class Dialogue:
    def __init__(self, options: Options) -> None:
        self._confirm = options.confirm
        self._context: tuple[str, ...] = ()
        self._question: Goal | None = None
        self._asked_at = 0.0

    def hear(self, command: Command) -> Command | Goal:
        """Give the command to work out, or the goal that it confirms."""
        question, self._question = self._question, None
        fresh = replace(command, context=self._context)
        if question is None or time.monotonic() - self._asked_at > ANSWER_SECONDS:
            return fresh
        said = [word for word in words(command.text.lower()) if word not in _FILLERS]
        agreed = bool(said) and set(said) <= _YES
        if _NO & set(said) and set(said) <= _NO | {"do"}:
            raise Refusal(Status.CANCELLED, "All right, I will leave it.")
        original = replace(question.command, id=command.id)
        if question.status is Status.NEEDS_CONFIRMATION:
            return replace(question, command=original, status=Status.OK) if agreed else fresh
        picked = list(question.choices) if agreed else _picked(question.choices, command.text)
        if len(picked) == 1:
            return replace(original, choices=(*original.choices, picked[0].key))
        if picked:
            self._question = question
            raise Refusal(Status.AMBIGUOUS, f"That fits more than one. {question.message}")
        return fresh

    def answer(self, goal: Goal) -> Goal:
        """Take note of what a command came to. With `confirm`, a goal becomes a question."""
        self._context = self._context if goal.choices else goal.objects
        if goal.status is Status.OK and self._confirm:
            self._question = replace(goal, status=Status.NEEDS_CONFIRMATION)
            goal = replace(self._question, message=f"{goal.message} Shall I go ahead?")
        elif goal.choices:
            self._question = goal
        self._asked_at = time.monotonic()
        return goal

    def drop_question(self) -> None:
        self._question = None


def _picked(choices: Sequence[Choice], answer: str) -> list[Choice]:
    """The choices that fit every word of an answer: none, if it is really a new command."""
    said = words(answer)
    # "On" counts in "switch on the lamp", though not in "the one on the desk".
    switching = any("off" in choice.cues for choice in choices)
    content = [word for word in said if word not in _FILLERS or (switching and word == "on")]
    places = {word: index for index, word in enumerate(ORDINALS)} | {"former": 0}
    places |= dict.fromkeys(("last", "latter"), len(choices) - 1)
    if content and content[0] in places and set(content[1:]) <= set(choices[0].cues):
        return list(choices[places[content[0]] :][:1])
    numbered = said[-1:] == ("one",) and ("the" not in said or not content)
    wanted = set(with_digits([*content, *["one"] * numbered]))
    return [choice for choice in choices if wanted and wanted <= set(choice.cues)]
