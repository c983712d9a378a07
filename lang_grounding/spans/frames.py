"""A frame's logic as labels that a network can predict, and back.

Each span gets a part, such as "the second argument of `until`". Each pair of spans gets a
relation: unrelated, in this order, in the other order, or alternatives.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations

import numpy as np

from lang_grounding.base.arrays import Array
from lang_grounding.spans.coreference import ARTICLES, is_name, referent
from lang_grounding.spans.logic import CONDITIONS, COUNTS, LISTS, NAMES, PAIRS, SEQUENCES, Pattern
from lang_grounding.spans.spans import Mention, Role, Span
from lang_grounding.world.words import words

IGNORED = -100  # the target that torch's losses pass over
ECHO = ("echo", 0)  # a span that only says an earlier one again
ELSE = 2
PARTS = [
    ECHO,
    *((name, 0) for name in NAMES),
    *((n, 1) for n in (*CONDITIONS, *PAIRS)),
    ("if", ELSE),
]
RELATIONS = UNRELATED, BEFORE, AFTER, EITHER = range(4)
NEW, SAME, BARE = range(3)
# These differ only in what else they forbid, so doubt between them is no reason to ask.
_ROUTES = ("visit", "then", "ordered", "strict")
_FORBIDDING = re.compile(
    r"\b(?:avoid\w*|bypass\w*|skip\w*|go a?round|way but|off limits"
    r"|(?:stay|keep|steer)\w* (?:well )?(?:out|away|clear|off)"
    r"|(?:don'?t|do not|never|mustn'?t|must not) (?:go|use|enter|drive|pass|cross|touch))\b"
)
Repeat = tuple[int, int]  # NEW, SAME or BARE, and the earlier span


def repeats(spans: Sequence[Span], mentions: Sequence[Mention]) -> list[Repeat]:
    """Find the spans that say what an earlier one said, or that name nothing and so might."""
    found: list[Repeat] = []
    keys: list[tuple[str, frozenset[str], frozenset[str]]] = []
    for index, span in enumerate(spans):
        own = [m for m in mentions if span.start <= m.start < span.end]
        act = span.act.replace("pass", "go")
        names = [referent(mentions, m) for m in own if m.role not in (Role.VERB, Role.WITHDRAWN)]
        nouns = frozenset(w for m in names for w in _without_article(m.text))
        verbs = frozenset(
            w[:4] for m in own if m.role == Role.VERB and act != "go" for w in words(m.text)
        )
        alike = [i for i, key in enumerate(keys) if key[0] == act]
        if (act, nouns, verbs) in keys:
            found.append((SAME, keys.index((act, nouns, verbs))))
        else:
            bare = alike and act == "go" and not any(map(is_name, own))
            found.append((BARE, alike[-1]) if bare else (NEW, index))
        keys.append((act, nouns, verbs))
    return found


def _without_article(text: str) -> Sequence[str]:
    said = words(text)
    return said[1:] if len(said) > 1 and said[0] in ARTICLES else said


def labels(spans: Sequence[Span], patterns: Sequence[Pattern]) -> tuple[Array, Array] | None:
    """Parts and relations. None where one span has two parts, which labels cannot say."""
    parts = np.zeros(len(spans), dtype=int)
    places: dict[int, tuple[int, int]] = {}  # by span: its pattern, and its argument there
    for number, pattern in enumerate(patterns):
        previous = patterns[number - 1]
        otherwise = (previous.name, pattern.name) == ("if", "unless")
        otherwise &= number > 0 and previous.arguments[0] == pattern.arguments[0]
        for position, argument in list(enumerate(pattern.arguments))[otherwise:]:
            part = pattern.name, int(position > 0 and pattern.name not in LISTS)
            for proposition in argument:
                free = [
                    i
                    for i, s in enumerate(spans)
                    if s.proposition == proposition and i not in places
                ]
                if not free:
                    return None
                parts[free[0]] = PARTS.index(("if", ELSE) if otherwise else part)
                places[free[0]] = number - otherwise, position + len(spans) * otherwise
    relations = np.full((len(spans),) * 2, IGNORED)
    for i, j in combinations(sorted(places), 2):
        (own, first), (other, second) = places[i], places[j]
        order = EITHER if first == second else BEFORE if first < second else AFTER
        relations[i, j] = order if own == other else UNRELATED
    return parts, relations


def decode(
    parts: Array, relations: Array, said_before: Sequence[Repeat], count: int
) -> tuple[list[int], list[Pattern], float]:
    """From probabilities, give each span's proposition, the patterns, and a confidence."""
    propositions: list[int] = []
    used = []
    for index, (kind, earlier) in enumerate(said_before):
        echo = kind != NEW and parts[index, 0] > 0.5
        shared = kind == SAME or echo
        propositions.append(propositions[earlier] if shared else max(propositions, default=0) + 1)
        if not echo:
            used.append(index)
    chances = parts / np.maximum(parts[:, 1:].sum(axis=1, keepdims=True), 1e-9) + 1e-9
    patterns, confidence = [], 1.0
    for cluster in _clusters(used, relations[..., UNRELATED] < 0.5):
        groups = _clusters(cluster, relations[..., EITHER] > 0.5)
        groups.sort(key=lambda group: _lateness(group[0], cluster, relations))
        readings = list(_readings(groups, chances))
        _, name, roles = max(readings, key=lambda reading: reading[0])
        family = _ROUTES if name in _ROUTES else (name,)
        within = [number for number, part in enumerate(PARTS) if part[0] in family]
        confidence = min(confidence, float(chances[cluster][:, within].sum(axis=1).mean()))
        starts = {role: min(group) for group, role in zip(groups, roles, strict=True)}
        if ELSE in starts and starts[ELSE] < starts.get(0, 0):  # "otherwise" cannot come first
            confidence = 0.0
        arguments = [
            tuple(
                tuple(propositions[i] for i in group)
                for group, r in zip(groups, roles, strict=True)
                if r == role
            )
            for role in range(ELSE + 1)
        ]
        if name in COUNTS:
            patterns += [Pattern(name, (argument,), count) for argument in arguments[0]]
        elif name in PAIRS:
            patterns += [Pattern(name, (a, b)) for a in arguments[0] for b in arguments[1]]
        else:
            patterns.append(Pattern(name, arguments[0] + arguments[1]))
            if arguments[ELSE]:
                patterns.append(Pattern("unless", arguments[0] + arguments[ELSE]))
    return propositions, patterns, confidence


def overlooks_prohibition(frame: str, patterns: Sequence[Pattern]) -> bool:
    """A safety net: the frame plainly forbids something, and the logic forbids nothing."""
    forbids = _FORBIDDING.search(" ".join(words(frame)))
    return bool(forbids) and all(pattern.name in SEQUENCES for pattern in patterns)


def _clusters(members: Sequence[int], linked: Array) -> list[list[int]]:
    clusters: list[list[int]] = []
    for member in members:
        joined = [c for c in clusters if np.mean([linked[other, member] for other in c]) >= 0.5]
        if joined:
            joined[-1].append(member)
        else:
            clusters.append([member])
    return clusters


def _lateness(span: int, cluster: Sequence[int], relations: Array) -> float:
    """How many of the other spans are expected to come first."""
    earlier = sum(relations[other, span, BEFORE] for other in cluster if other < span)
    return float(earlier + sum(relations[span, other, AFTER] for other in cluster if other > span))


def _readings(groups: list[list[int]], chances: Array) -> Iterator[tuple[float, str, list[int]]]:
    """Yield each pattern that the groups can fill, with its log probability and their parts."""
    for name in NAMES:
        options = [number for number, part in enumerate(PARTS) if part[0] == name]
        scores = np.array([np.log(chances[group][:, options]).sum(axis=0) for group in groups])
        if len(options) == 1:
            yield scores.sum(), name, [0] * len(groups)
        elif len(groups) > 1:
            for lone in range(2 if name in PAIRS else 1):  # one group stands alone in its part
                for chosen in range(len(groups)):
                    rest = np.where(np.arange(len(options)) == lone, -np.inf, scores)
                    roles = rest.argmax(axis=1)
                    roles[chosen] = lone
                    yield scores[np.arange(len(groups)), roles].sum(), name, roles.tolist()
