"""Qualities that a thing is yet to be given, as in "bring me a warm roll" when none is warm."""

from collections.abc import Sequence

from lang_grounding.inference.lifted import Kind
from lang_grounding.inference.reader.links import Links
from lang_grounding.inference.reader.resolution import LIKELY
from lang_grounding.inference.reader.skills import Skill, Standing
from lang_grounding.inference.reader.wordings import Hint
from lang_grounding.spans.spans import Role, Span

GAIN = 3.0  # how many times better a skill must make the words fit


def wanted_qualities(links: Links, span: Span, carrying: Skill) -> tuple[Skill, ...]:
    """The skills without which the words for the thing to be carried fit nothing."""
    things = [each for each in links.utterance.heads_of(span) if each.role == Role.THING]
    if carrying.hint not in (Hint.PLACE, Hint.HOLD) or len(things) != 1:
        return ()
    words = things[0].words
    movable = links.catalogue.mask(name for own in carrying.task.members for name in own)
    able = [
        skill
        for skill in links.catalogue.skills
        if skill.standing is Standing.OFFERED and skill.task.kind is Kind.FACT
        if skill.task.actions and len(skill.task.members) == 1
    ]

    def fit(skills: Sequence[Skill]) -> float:
        return float((links.fit(words, (carrying, *skills))[0] * movable).max())

    if fit(()) > LIKELY or fit(able) < GAIN * fit(()):
        return ()
    needed, best = list(able), fit(able)
    for skill in sorted(able, key=lambda each: fit([each])):
        fewer = [each for each in needed if each is not skill]
        if GAIN * fit(fewer) > best:
            needed = fewer
    return tuple(needed)
