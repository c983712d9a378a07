"""What the robot remembers between commands: its open question, and what "it" may mean."""

import re
import time
from collections.abc import Sequence
from dataclasses import replace

from lang_grounding.base.options import Options
from lang_grounding.base.status import Refusal, Status
from lang_grounding.goal.goal import Choice, Goal
from lang_grounding.spans.command import Command, Teaching
from lang_grounding.world.numbers import numerals, with_digits
from lang_grounding.world.observation import Observation
from lang_grounding.world.words import words

ANSWER_SECONDS = 120.0
_CONSENT = (
    r"yes|yeah|yep|yup|sure|ok|okay|all ?right|correct|confirm(?:ed)?|proceed|fine|affirmative"
    r"|of course|absolutely|certainly|go(?: ahead| on| for it)?|do (?:it|that|so)|please do"
    r"|that(?:'?s| is) (?:right|correct|fine)|sounds good"
)
_COURTESY = r"please|thanks|thank you|oh|um|uh|robot|now"
_YES = re.compile(rf"(?:(?:{_COURTESY}) )*(?:{_CONSENT}) (?:(?:{_CONSENT}|{_COURTESY}) )*")
_NO = {"no", "nope", "never", "mind", "nevermind", "forget", "neither", "none", "don't", "dont"}
_FILLERS = {"the", "a", "one", "please", "i", "mean", "meant", "want", "that", "that's", "thats"}
_FILLERS |= {"is", "it", "it's", "in", "on", "at", "from", "to", "of", "them", "um", "uh", "oh"}
_FILLERS |= {"thanks", "thank", "you", "number", "which", "sorry", "those"}
_A_MOMENT = re.compile(r"\b(?:one|a) second\b", re.IGNORECASE)
MAX_SIGHTINGS = 500
_OBJECTION = (
    r"(?:no|nope|(?:that(?:'s| is) (?:the )?)?wrong(?: \w+)??|not (?:that(?: \w+)??|there|quite)"
    r"|that(?:'s| is) not (?:it|right|what i \w+))"
)
_MEANT = (
    r"(?:all |what )?i (?:meant?|said|was (?:talking about|referring to)|(?:wanted|asked) you to)\b"
    r"\W*(?:to say |was |is )?"
)
_CORRECTION = re.compile(
    rf"\W*(?:(?:oh|oops|wait|sorry|actually|{_OBJECTION})\W+)*(?:{_MEANT}|{_OBJECTION}"
    rf"(?:[,.!:;]+ |(?<=no) (?=the ))(?!{_MEANT}|{_OBJECTION}[,.!:;]))"
    r"(?:just |i (?:want|need) you to |(?:it|they) (?:goes|go|should be|belongs?) |it'?s |it is )?"
    r"(\w.*)",
    re.IGNORECASE | re.DOTALL,
)
_NOT_THAT = re.compile(
    r",? (?:and )?not (?:the|that|my) [^,]*$|^not [^,]*, (?:but )?", re.IGNORECASE
)
_WATCH = re.compile(
    r"\W*(?:watch (?:me|this)|(?:let me|i will|i'll) show you(?: how(?: to)?)?)\b\W*(.*)",
    re.IGNORECASE | re.DOTALL,
)
_DONE = re.compile(
    r"(?:ok(?:ay)? |there |all |i'm |i am )*(?:done|finished|that's (?:it|how)|like that)"
)
_UNDO = re.compile(
    r"(?:no |please )*(?:forget|undo|unlearn) (?:that|it|the last lesson)(?: please)?"
)


def is_yes(text: str) -> bool:
    """Nothing but consent, and no question. "Okay?" asks, and "yes, later" is more than a yes."""
    plain = re.fullmatch(r"[\w\s,.!'\u2019-]*", text)
    return bool(plain and _YES.fullmatch(" ".join(words(text.lower())) + " "))


def correction_in(text: str) -> str:
    """What follows "no, I meant"; empty if the text is no correction."""
    match = _CORRECTION.fullmatch(text)
    rest = _NOT_THAT.sub("", match[1]) if match else ""
    return "" if set(words(rest)) <= _FILLERS | _NO else rest


class Dialogue:
    def __init__(self, options: Options) -> None:
        self._confirm = options.confirm
        self._context: tuple[str, ...] = ()
        self._question: Goal | None = None
        self._asked_at = 0.0
        self._teaching = options.teaching
        self._last, self._ending = "", Status.OK  # the latest command, and what it came to
        self._taught = False
        self._state = Observation()
        self._sightings: list[Observation] = []  # since a command that the robot has left to others

    def see(self, state: Observation) -> None:
        self._state = state
        if 0 < len(self._sightings) < MAX_SIGHTINGS:
            self._sightings.append(state)
        elif self._sightings:
            self._sightings[-1] = state

    def _lesson(self, command: Command) -> Command:
        """A command, or else what the words say about the one before."""
        plain, last = " ".join(words(command.text)), self._last
        recent = time.monotonic() - self._asked_at <= ANSWER_SECONDS
        sightings, self._sightings = self._sightings, []
        if self._teaching and (watch := _WATCH.fullmatch(command.text)) and (watch[1] or last):
            self._last, self._sightings = watch[1] or last, [self._state]
            message = f"I am watching. Show me '{self._last}', and then say 'done'."
            raise Refusal(Status.OK, message)
        if sightings and _DONE.fullmatch(plain):
            return replace(command, text=last, teaching=Teaching(True, states=tuple(sightings)))
        if _UNDO.fullmatch(plain) and (self._taught or "lesson" in plain):
            return replace(command, teaching=Teaching(True, undo=True))
        if last and (correction := correction_in(command.text)):
            return replace(command, text=last, teaching=Teaching(True, correction=correction))
        self._last = command.text
        puzzled = recent and self._ending is Status.UNKNOWN_OBJECT
        return replace(command, teaching=Teaching(True, last * puzzled))

    @property
    def choices(self) -> tuple[Choice, ...]:
        """The answers to the open question. Each label, said as a command, picks its choice."""
        if self._question and self._question.status is Status.NEEDS_CONFIRMATION:
            return (Choice("yes", "yes", ("yes",)), Choice("no", "no", ("no",)))
        return self._question.choices if self._question else ()

    def hear(self, command: Command, given_at: float) -> Command | Goal:
        """Give the command to work out, or the goal that it confirms."""
        question, self._question = self._question, None
        command = replace(command, context=self._context)
        if question is None or time.monotonic() - self._asked_at > ANSWER_SECONDS:
            return self._lesson(command)
        said = [word for word in words(command.text.lower()) if word not in _FILLERS]
        agreed = is_yes(command.text)
        if agreed and given_at < self._asked_at:  # it waited in the queue
            self._question = question
            raise Refusal(Status.NOT_A_COMMAND, "That came before my question. Please answer now.")
        if _NO & set(said) and set(said) <= _NO | {"do"}:
            raise Refusal(Status.CANCELLED, "All right, I will leave it.")
        original = replace(question.command, id=command.id)
        if question.status is Status.NEEDS_CONFIRMATION:
            return (
                replace(question, command=original, status=Status.OK)
                if agreed
                else self._lesson(command)
            )
        answer = correction_in(command.text) or command.text
        picked = list(question.choices) if agreed else _picked(question.choices, answer)
        if len(picked) == 1:
            return replace(original, choices=(*original.choices, picked[0].key))
        if picked:
            self._question = question
            raise Refusal(Status.AMBIGUOUS, f"That fits more than one. {question.message}")
        return self._lesson(command)

    def answer(self, goal: Goal) -> Goal:
        """Take note of what a command came to. With `confirm`, a goal becomes a question."""
        self._context = self._context if goal.choices else goal.objects
        self._ending, self._taught = goal.status, goal.status is Status.LEARNED or bool(goal.note)
        if goal.note and not goal.choices:
            self._last = goal.command.text
        if self._teaching and goal.status not in (Status.OK, Status.LEARNED):
            self._sightings = [self._state]
        if self._teaching and goal.message.startswith("I do not know '"):
            goal = replace(goal, message=f"{goal.message} What do you mean by it?")
        if goal.status is Status.OK and self._confirm:
            self._question = replace(goal, status=Status.NEEDS_CONFIRMATION)
            goal = replace(self._question, message=f"{goal.message} Shall I go ahead?")
        elif goal.choices:
            self._question = goal
        self._asked_at = time.monotonic()
        return goal

    def drop_question(self) -> None:
        """Also the question of what an unknown word means."""
        self._question, self._ending = None, Status.CANCELLED


def _picked(choices: Sequence[Choice], answer: str) -> list[Choice]:
    """The choices that fit every word of an answer: none, if it is really a new command."""
    said = words(answer)
    if named := [choice for choice in choices if words(choice.label) == said]:
        return named
    asks_back = said[:1] in (("is",), ("which",)) or "?" in answer
    if asks_back or _A_MOMENT.search(answer):
        return []
    # "On" counts in "switch on the lamp", though not in "the one on the desk".
    switching = any("off" in choice.cues for choice in choices)
    content = [word for word in said if word not in _FILLERS or (switching and word == "on")]
    places = {"former": 0, "last": len(choices) - 1, "latter": len(choices) - 1}
    for each in numerals(content[:1]):
        if each.is_ordinal:
            places[content[0]] = int(each.digits) - 1
    if content and content[0] in places and set(content[1:]) <= set(choices[0].cues):
        return list(choices[places[content[0]] :][:1])
    numbered = said[-1:] == ("one",) and ("the" not in said or not content)
    wanted = set(with_digits([*content, *["one"] * numbered]))
    return [choice for choice in choices if wanted and wanted <= set(choice.cues)]
