"""Telling when a span only narrates the way to its neighbour's task, and asks for nothing more."""

from lang_grounding.inference.default.catalogue import Scene
from lang_grounding.inference.default.phrases import ALL, Clause, Phrase
from lang_grounding.spans.coreference import is_pronoun
from lang_grounding.spelling import stem
from lang_grounding.storage import Array
from lang_grounding.world.words import words

FOUND = 0.7
# Parts of any building, and directions. No world needs to list them for people to mention them.
_WAYS = frozenset(
    map(
        stem,
        words(
            "door doorway opening entrance exit way path passage passageway gap hall hallway "
            "corridor room area wall corner left right ahead forward straight up down back "
            "around north south east west nearest next open middle centre center inside "
            "outside side end top bottom"
        ),
    )
)
_SEEKING = frozenset(map(stem, ("find", "locate", "search", "seek", "look", "track")))


def narrates(scene: Scene, clause: Clause, objects: set[str], before: bool) -> bool:
    """`objects` are those of the neighbour's task. A move after that task is no way to it."""

    def is_way(phrase: Phrase) -> bool:
        return not phrase.head.labels and _WAYS.issuperset(map(stem, phrase.head.words))

    def names(phrase: Phrase, among: Array | slice) -> bool:
        return (
            is_pronoun(phrase.mention) or scene.link(phrase.head).own[among].max(initial=0) > FOUND
        )

    if any(phrase.quantity == ALL for phrase in clause.phrases) and clause.act != "get":
        return False  # a round of all the places
    if clause.act in ("step", "leave") and not before:
        return False
    if clause.act == "step":
        return clause.amount is None and not any(phrase.head.labels for phrase in clause.phrases)
    if clause.act in ("pass", "leave"):
        return all(is_way(phrase) or names(phrase, slice(None)) for phrase in clause.phrases)
    if clause.act in ("go", "get", "touch") or _SEEKING.intersection(map(stem, words(clause.verb))):
        about = scene.catalogue.mask(objects)
        wandering = clause.act == "go" and before
        return bool(clause.phrases) and all(
            names(p, about) or (wandering and is_way(p)) for p in clause.phrases
        )
    return False
