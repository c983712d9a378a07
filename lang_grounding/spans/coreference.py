"""Pronouns, and the thesis's two ways to show what they mean: annotated and resolved spans."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from lang_grounding.spans.spans import Mention, Role, Span
from lang_grounding.world.words import words

ARGUMENT_ROLES = (Role.THING, Role.GOAL, Role.SOURCE, Role.QUALIFIER, Role.MEANS, Role.EXCEPTION)
ARTICLES = frozenset({"the", "a", "an"})
INDEFINITE = frozenset({"a", "an", "any"})
_PRONOUNS = frozenset(
    words(
        "it it's its itself them they they're their there that that's this those these one ones "
        "him her he she he's she's his other others same both each all of rest latter former lot "
    )
)
_POSSESSIVES = frozenset(words("its his her their"))
_SINGULAR = frozenset(words("it it's its there that this him her one"))


def is_pronoun(mention: Mention) -> bool:
    said = set(words(mention.text)) - {"the"}
    return mention.role in ARGUMENT_ROLES and bool(said) and said <= _PRONOUNS


def is_singular(pronoun: Mention) -> bool:
    return not _SINGULAR.isdisjoint(words(pronoun.text))


def is_possessive(mention: Mention) -> bool:
    """As "its lid" is."""
    return not _POSSESSIVES.isdisjoint(words(mention.text)[:1])


def is_name(mention: Mention) -> bool:
    return mention.role in ARGUMENT_ROLES and not is_pronoun(mention)


def referent(mentions: Sequence[Mention], mention: Mention) -> Mention:
    """What a pronoun most likely means. Any other mention is itself."""
    names = [mentions[index] for index in mention.antecedents if is_name(mentions[index])]
    return names[0] if names and is_pronoun(mention) else mention


def with_referents(text: str, spans: Sequence[Span], mentions: Sequence[Mention]) -> list[Span]:
    meant = {m: referent(mentions, m) for m in mentions}
    clusters = list(dict.fromkeys(name for mention, name in meant.items() if name is not mention))

    def annotate(mention: Mention) -> str:
        name = meant[mention]
        return f"{mention.text}[{clusters.index(name) + 1}]" if name in clusters else mention.text

    def resolve(mention: Mention) -> str:
        said = words(mention.text)
        if meant[mention] is mention or "other" in said:
            return mention.text
        return f"to {meant[mention].text}" if said == ("there",) else meant[mention].text

    def rewritten(span: Span, rewrite: Callable[[Mention], str]) -> str:
        pieces, position = [], span.start
        for mention in mentions:
            if span.start <= mention.start and mention.end <= span.end:
                pieces += [text[position : mention.start], rewrite(mention)]
                position = mention.end
        return "".join([*pieces, text[position : span.end]])

    return [
        replace(s, annotated=rewritten(s, annotate), resolved=rewritten(s, resolve)) for s in spans
    ]
