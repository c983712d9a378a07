"""Object binding constraints, and the machine-language sentences they make with a task.

The task `blockInRoom(?b, ?r)` with the constraint `isRed(?r)` is the sentence
`# blockInRoom block room isRed room` (MacGlashan et al., section 4). Departures: a constraint
gives each object at most two qualities and one relation, and an object that its qualities do not
single out can also be called by its name.
"""

from collections import Counter
from functools import lru_cache
from itertools import chain, combinations, product

from lang_grounding.inference.lifted import Grounding
from lang_grounding.world.expressions import atoms
from lang_grounding.world.structure import relations, structure_of
from lang_grounding.world.world import World

Sentence = tuple[str, ...]
CONSTANT = "#"
MAX_QUALITIES = 2


def _class(world: World, name: str) -> str:
    return world.layout.objects[name][0]


def _marks(world: World, name: str) -> list[str]:
    facts = (*world.layout.fixed.about(name), *world.state.about(name))
    return [f[0] for f in facts if len(f) == 2 and f[0] not in world.settings.tasks.hide]


@lru_cache(maxsize=10_000)
def symbols(world: World, name: str) -> tuple[str, ...]:
    """The unary predicates true of an object, and its name if they fit another of its class too."""
    own = _marks(world, name)
    rivals = (other for other in world.layout.members(world.layout.objects[name]) if other != name)
    confusable = any(set(own) <= set(_marks(world, other)) for other in rivals)
    return (*own, *[name] * confusable)


@lru_cache(maxsize=10_000)
def _descriptions(world: World, name: str) -> list[Sentence]:
    """Each permissible constraint on one object."""
    kind = _class(world, name)
    qualities = [(symbol, kind) for symbol in symbols(world, name)]
    own = [
        tuple(chain(*chosen))
        for size in range(1, MAX_QUALITIES + 1)
        for chosen in combinations(qualities, size)
    ]
    related = [
        (fact[0], kind, _class(world, fact[2]), symbol, _class(world, fact[2]))
        for fact in relations(world, name)
        if len(fact) == 3 and name not in structure_of(world).places
        for symbol in symbols(world, fact[2])
    ]
    return [first + second for first in own or [()] for second in [(), *related]]


def sentences(world: World, grounding: Grounding) -> dict[Sentence, float]:
    """Pr(m | s, l, t), with the uniform Pr(c | s, l, t) over permissible constraints."""
    head = [CONSTANT]
    parts = [(grounding.step, True)] if grounding.step else atoms(grounding.condition(world))
    for atom, positive in parts:
        head.append(atom[0] if positive else f"not {atom[0]}")
        head += [_class(world, name) for name in atom[1:] if name in world.layout.objects]
    options = [_descriptions(world, name) for name in grounding.arguments]
    counts = Counter((*head, *chain(*chosen)) for chosen in product(*options))
    return {sentence: count / counts.total() for sentence, count in counts.items()}
