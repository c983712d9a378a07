"""Commands in which route instructions and goals take turns."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import groupby

from lang_grounding.base.status import Refusal, Status
from lang_grounding.inference.routes.reading import RouteReader
from lang_grounding.inference.routes.sights import named_sights
from lang_grounding.inference.tasks import Meaning, Task
from lang_grounding.spans.command import Command
from lang_grounding.spans.logic import SEQUENCES, Pattern, read_logic, show_logic
from lang_grounding.spans.spans import Span, Spans, check_span_count, lift
from lang_grounding.spans.tokens import Range
from lang_grounding.world.expressions import conjuncts, parse
from lang_grounding.world.numbers import with_digits
from lang_grounding.world.phrases import is_label
from lang_grounding.world.route_map import UNKNOWN, Stance, stance_of
from lang_grounding.world.structure import structure_of
from lang_grounding.world.words import words
from lang_grounding.world.world import World

# Words that speak of a way, not of a goal. They only choose the reader; what they mean is learned.
_WAY = frozenset(
    words(
        "left right straight forward forwards ahead onward past beyond along until till turn "
        "rotate face facing around step steps segment segments corner end intersection "
        "intersections crossroads wall follow toward towards"
    )
)
_GOING = frozenset(words("go going walk move head drive travel continue proceed reach at see"))
_LOGIC = re.compile(r"\b(?:not|never|don'?t|avoid\w*|without|if|unless|whenever|forever|out of)\b")
# A route is made of whole corridors and right angles, driven forwards at one pace.
_MEASURES = re.compile(
    r"\b(?:[cmk]m|\d+ m|\w*met(?:er|re)s?|f(?:ee|oo)?t|inch(?:es)?|yards?|slight(?:ly)?|half ?way"
    r"|slow(?:ly)?|(?<!\b90 )(?<!180 )(?<!ninety )degrees"
    r"|backwards?|reverse(?! (?:your|dir))|back up(?! to))\b"
)
_BACK = re.compile(r"\b(?:go|move|walk|drive|head|come|steps?) back\b", re.IGNORECASE)
_RIGHT_AWAY = re.compile(r"\b(?:right (?:now|away)|all right)\b")
_CLAUSE = re.compile(r"(?<![^\s,.;!?])\w.*?(?=\s*(?:[,.;!?]|$)|\s+(?:and|then|but)\s)", re.I)
_JOINT = re.compile(r"(?:(?:and|then|but|after that|finally)\b[\s,]*)*", re.IGNORECASE)


class Mixer:
    def __init__(
        self, reader: RouteReader, world: World, infer: Callable[[Command], Meaning]
    ) -> None:
        self._reader, self._world, self._infer = reader, world, infer
        sights = {word for texts in reader.map.sights.values() for t in texts for word in words(t)}
        structure = structure_of(world)
        others = world.layout.objects.keys() - {*structure.places, structure.robot}
        texts = (text for name in others for text in (name, *world.settings.names.get(name, ())))
        self._things = {w for text in texts for w in words(text) if not is_label(w)} - sights

    def tasks(self, command: Command) -> Meaning | None:
        """None if no part of the command is a route."""
        ranges = [match.span() for match in _CLAUSE.finditer(command.text)]
        ranges = [(a, b) for a, b in ranges if not _JOINT.fullmatch(command.text[a:b])]
        kinds = [self._kind(command.text[start:end]) for start, end in ranges]
        if not {"way", "landmark"} & set(kinds):
            return None
        # A route is tried first wherever it can serve, since it also leaves a known heading.
        last = max(index for index, kind in enumerate(kinds) if kind in ("way", "landmark"))
        most = [k != "goal" and (k != "place" or index < last) for index, k in enumerate(kinds)]
        some = [kind in ("way", "talk", "landmark") for kind in kinds]
        least = [kind in ("way", "talk") for kind in kinds]
        refusals = []
        for routes in dict.fromkeys(map(tuple, (most, some, least))):
            try:
                return self._read(command, ranges, routes)
            except Refusal as refusal:
                refusals.append(refusal)
        raise refusals[0]

    def _kind(self, clause: str) -> str:
        """A "way", going to a "place" or a "landmark", any other "goal", or just "talk"."""
        plain = _RIGHT_AWAY.sub("", " ".join(words(clause)))
        said = self._reader.mended(plain)
        sights = set().union(*named_sights(self._reader.map, said))
        places = sights & structure_of(self._world).places
        known, going = all(map(self._reader.knows, said)), _GOING.intersection(said)
        if self._things.intersection(said):
            return "goal"
        numbered = "to" in said and with_digits(said)[-1].isdecimal()  # "to junction 4"
        if _WAY.intersection(said) or (going and known and not sights and not numbered):
            if _LOGIC.search(plain) or _MEASURES.search(plain):
                cause = f"I follow routes step by step, and cannot honour '{clause}' in one."
                raise Refusal(Status.UNSUPPORTED, cause)
            return "way"
        if not known or numbered or _LOGIC.search(plain) or (places and not going):
            return "goal"
        return "place" if places else "landmark" if going else "talk"

    def _read(self, command: Command, ranges: list[Range], routes: Sequence[bool]) -> Meaning:
        text, stance = command.text, stance_of(self._world)
        spans, tasks, order, bans = list[Span](), list[Task](), list[tuple[int, ...]](), []
        confidence = 1.0
        for is_route, group in groupby(zip(routes, ranges, strict=True), lambda pair: pair[0]):
            own, done = [each for _, each in group], max((s.proposition for s in spans), default=0)
            start, end = _JOINT.match(text, own[0][0]).end(), own[-1][1]  # type: ignore[union-attr]
            if is_route:
                if not stance.place:
                    cause = f"I cannot tell where I will be when I come to '{text[start:end]}'."
                    raise Refusal(Status.UNSUPPORTED, f"{cause} Please tell me once I am there.")
                ranked = self._reader.tasks(_sentences(text, own), stance)
                ranked = [(replace(task, propositions=(done + 1,)), at) for task, at in ranked]
                said = text[start:end]
                spans.append(Span(start, end, said, done + 1, (), said, said))
                tasks += [task for task, _ in ranked]
                order.append((done + 1,))
                after = next((at for t, at in ranked if t.key in command.choices), ranked[0][1])
                _check_turned_back(said, stance, after)
                stance = after
                continue
            part = self._infer(replace(command, text=text[start:end]))
            if part.status is not Status.OK:
                raise Refusal(part.status, part.message)
            if part.unread:
                cause = f"I cannot honour '{part.unread[0].text}' in that, so I will do none of it."
                raise Refusal(Status.UNSUPPORTED, cause)
            confidence = min(confidence, part.spans.confidence)
            spans += [
                replace(
                    s, start=s.start + start, end=s.end + start, proposition=s.proposition + done
                )
                for s in part.spans.spans
            ]
            tasks += [
                replace(task, propositions=tuple(n + done for n in task.propositions))
                for task in part.tasks
            ]
            for pattern in read_logic(part.logic):
                moved = tuple(tuple(n + done for n in each) for each in pattern.arguments)
                if pattern.name in SEQUENCES:
                    order += moved
                    stance = self._after(
                        next(t for t in tasks if t.propositions[0] == moved[-1][0])
                    )
                elif pattern.name == "avoid":
                    bans.append(replace(pattern, arguments=moved))
                else:
                    cause = f"I cannot join '{text[start:end]}' with a route in one command."
                    raise Refusal(Status.UNSUPPORTED, cause)
        check_span_count(spans)
        logic = show_logic([Pattern("then", tuple(order)), *bans])
        whole = Spans(command, tuple(spans), (), lift(text, spans), logic, confidence)
        return Meaning(whole, tuple(tasks), logic)

    def _after(self, task: Task) -> Stance:
        """A goal leaves the heading open, and the place too unless it names one."""
        structure = structure_of(self._world)
        atoms = [part for part in conjuncts(parse(task.goal)) if structure.is_position(part)]
        return Stance(atoms[0][structure.positions[atoms[0][0]]] if atoms else "", UNKNOWN)


def _check_turned_back(route: str, before: Stance, after: Stance) -> None:
    has_turns = {"left", "right", "turn"}.intersection(words(route))
    if _BACK.search(route) and not has_turns and after.heading == before.heading:
        cause = f"I cannot place the 'back' in '{route}'. Please tell me to turn around."
        raise Refusal(Status.UNSUPPORTED, cause)


def _sentences(text: str, ranges: Sequence[Range]) -> list[list[str]]:
    sentences: list[list[str]] = []
    for (_, before), (start, end) in zip([(0, 0), *ranges], ranges, strict=False):
        if not sentences or re.search(r"[.;!?]", text[before:start]):
            sentences.append([])
        sentences[-1].append(text[start:end])
    return sentences
