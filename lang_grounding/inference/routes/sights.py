"""Which words stand for which of a map's landmarks, attributes and headings."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache

import numpy as np

from lang_grounding.inference.routes.lexicon import Words
from lang_grounding.inference.routes.plans import VERIFY, WALL, Plan
from lang_grounding.world.numbers import with_digits
from lang_grounding.world.route_map import RouteMap
from lang_grounding.world.spelling import stem
from lang_grounding.world.words import words

MIN_SHARE, SMOOTHING, ITERATIONS = 0.35, 4, 30
Sights = list[frozenset[str]]  # for each word


@lru_cache(maxsize=8)
def _spellings(route_map: RouteMap) -> dict[str, frozenset[str]]:
    found = defaultdict[str, frozenset[str]](frozenset)
    for sight, texts in route_map.sights.items():
        for word in (word for text in texts for word in (*words(text), "".join(words(text)))):
            found[stem(word)] |= {sight}
    return dict(found)


def named_sights(route_map: RouteMap, said: Words, learned: Mapping[str, str] = {}) -> Sights:
    """Neighbouring words narrow each other down: in "red carpet", carpet is the red one."""
    spellings, nothing = _spellings(route_map), frozenset[str]()
    found = [
        spellings.get(stem(word)) or frozenset({learned.get(word, "")} & route_map.sights.keys())
        for word in said
    ]
    around = zip([nothing, *found], found, [*found[1:], nothing], strict=False)
    return [own & before or own & after or own for before, own, after in around]


def learn_sight_words(examples: Sequence[tuple[RouteMap, Words, Plan]]) -> dict[str, str]:
    """Each word may put a sight into a plan, and so may each check in it: a noisy OR, fit by EM.

    The causes compete, so a word gets no credit for a sight that a name, another word or the lie
    of the map accounts for.
    """
    causes: dict[object, int] = {}
    sights = sorted({sight for route_map, _, _ in examples for sight in route_map.sights})
    seen, rows = np.zeros((len(examples), len(sights))), []
    for row, (route_map, said, plan) in zip(seen, examples, strict=True):
        checked = [a for node in plan if node.action == VERIFY for a in node.arguments]
        row[[sights.index(value) for _, value in checked if value != WALL]] = 1
        background = ((route_map, role) for role, value in checked if value != WALL)
        rows.append([causes.setdefault(c, len(causes)) for c in (*set(said), *background)])
    present = np.zeros((len(examples), len(causes)), dtype=np.float32)
    for counts, own in zip(present, rows, strict=True):
        np.add.at(counts, own, 1)
    chance = np.full((len(causes), len(sights)), 0.02)
    for _ in range(ITERATIONS):
        explained = -np.expm1(present @ np.log1p(-chance))
        credit = chance * (present.T @ (seen / np.maximum(explained, 1e-9)))
        chance = credit / (present.sum(axis=0)[:, None] + SMOOTHING)
    spelt = {key for route_map, _, _ in examples for key in _spellings(route_map)}
    return {
        word: sights[chance[number].argmax()]
        for word, number in causes.items()
        if isinstance(word, str)
        and chance[number].max() >= MIN_SHARE
        and stem(word) not in spelt
        and not with_digits([word])[0].isdecimal()
    }
