"""Finding the words that a span cannot be read for, and saying so."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from lang_grounding.base.status import Refusal, Status
from lang_grounding.inference.reader.catalogue import HERE, SPEAKER
from lang_grounding.inference.reader.descriptions import Description
from lang_grounding.inference.reader.links import Links
from lang_grounding.inference.reader.resolution import LIKELY, Discourse, Resolver, is_reference
from lang_grounding.inference.reader.skills import Skill
from lang_grounding.spans.spans import Role, Span
from lang_grounding.world.phrases import listing, phrase
from lang_grounding.world.words import words

SUGGESTED = 3


def existence(
    links: Links, discourse: Discourse, heads: Sequence[Description], skills: Sequence[Skill]
) -> list[float]:
    """For each description, the chance that the world has what it describes."""

    def chance(head: Description, own: Sequence[Skill]) -> float:
        resolver = Resolver(links, discourse, own)
        extents = resolver.extents(head, _sources(head, heads))
        found = [resolver.compared(head, each.chances) for each in extents]
        return max((float(each.max(initial=0)) for each in found), default=0.0)

    groups = [(), *((skill,) for skill in skills)]
    return [1.0 if head.value else max(chance(head, own) for own in groups) for head in heads]


def _sources(head: Description, heads: Sequence[Description]) -> list[Description]:
    """Where a thing is to come from tells which thing it is."""
    return [each for each in heads if each.role == Role.SOURCE and head.role == Role.THING][:2]


def missing_detail(span: Span) -> str:
    return f"I need to know more about '{span.text}'. Please say just what, where or how much."


def blame(links: Links, discourse: Discourse, span: Span) -> tuple[Refusal, tuple[str, ...]]:
    """The refusal, and the words that it is about."""
    heads, odds = links.utterance.heads_of(span), links.skill_odds(span)
    skills = [max(odds, key=odds.__getitem__)] if odds else []
    chances = existence(links, discourse, heads, skills)
    is_skilled = max(odds.values(), default=0.0) > 0
    if min(chances, default=1.0) > LIKELY or not is_skilled:
        return Refusal(Status.UNSUPPORTED, f"I have no skill for '{span.text}'."), words(span.text)
    head = heads[int(np.argmin(chances))]
    if existence(links, discourse, [head], skills)[0] > LIKELY:  # but not where it is said to be
        head = replace(head, qualifiers=[*head.qualifiers, *_sources(head, heads)])
    said = links.utterance.quote(head).text
    if is_reference(head):
        return Refusal(Status.AMBIGUOUS, f"What do you mean by '{said}'? Please name it."), ()
    if words(said) in (SPEAKER.words, HERE.words):
        cause = "I do not know where you are. Please name the place."
        return Refusal(Status.UNKNOWN_OBJECT, cause), ()
    cause = f"I do not know '{said}' here.{_suggestion(links, head)}"
    return Refusal(Status.UNKNOWN_OBJECT, cause), words(said)


def _suggestion(links: Links, head: Description) -> str:
    """The things that some word of the description fits, the last word first."""
    for word in reversed(
        [each for each in head.words if links.is_spelt((each,))] or head.words[-1:]
    ):
        fit = links.fit((word,))[0]
        near = [each for each in np.argsort(-fit, kind="stable")[:SUGGESTED] if fit[each] > LIKELY]
        if near and np.mean(fit > LIKELY) < LIKELY:
            names = [phrase(links.scene.world, links.catalogue.objects[each]) for each in near]
            return f" The closest I know: {listing(names, 'or')}."
    return ""
