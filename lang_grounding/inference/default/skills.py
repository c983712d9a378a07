"""A world's lifted tasks by the words that name them, and how well a clause's verb fits each."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from lang_grounding.inference.default.catalogue import Likeness, Texts
from lang_grounding.inference.default.phrases import Clause, Wording
from lang_grounding.inference.lifted import Kind, LiftedTask
from lang_grounding.spans.spans import ACTS
from lang_grounding.spans.tagger import Tagger
from lang_grounding.spelling import stem
from lang_grounding.storage import Array
from lang_grounding.world.expressions import atoms
from lang_grounding.world.phrases import quality
from lang_grounding.world.structure import Structure
from lang_grounding.world.words import spoken, words

_OPPOSITES = [("open", "close"), ("lock", "unlock"), ("on", "off"), ("fill", "empty")]
_OPPOSITES += [("heat", "cool"), ("get", "drop"), ("go", "leave")]
_OPPOSITE = {a: b for pair in _OPPOSITES for a, b in (pair, pair[::-1])}
_PARTICLES = (("on", "off"), ("up", "down"), ("in", "out"))
_UNDOING = ("un", "de", "dis")


def kind_features(task: LiftedTask | None) -> list[float]:
    kinds = [float(task is not None and task.kind is kind) for kind in Kind]
    return [*kinds, float(task is not None and task.negative), float(task is None)]


class Skills:
    def __init__(self, tagger: Tagger, structure: Structure, tasks: tuple[LiftedTask, ...]) -> None:
        self.tasks, self._encoder = tasks, tagger.encoder
        aliases = structure.settings.names
        verbs = [
            [text for action in task.actions for text in (spoken(action), *aliases.get(action, ()))]
            for task in tasks
        ]
        states = [[quality(task.symbol), *aliases.get(task.symbol, ())] for task in tasks]
        self._verbs, self._states = Texts(tagger.encoder, verbs), Texts(tagger.encoder, states)
        self._first_words = Texts(
            tagger.encoder, [[v.split()[0] for v in each if v] for each in verbs]
        )
        self._words = [
            {w for text in v + s for w in words(text)} for v, s in zip(verbs, states, strict=True)
        ]
        self._verb_words = [{w for text in each for w in words(text)} for each in verbs]
        glosses = [
            f"{(each or state)[0]} the {_noun(task, structure)}"
            for task, each, state in zip(tasks, verbs, states, strict=True)
        ]
        self._glosses = tagger.encoder.embed(glosses)
        self._acts = _acts(tagger, glosses)
        for index, (task, own) in enumerate(zip(tasks, verbs, strict=True)):
            if task.kind is Kind.AMOUNT:  # one stock may be fetched, sawn or built
                openers = dict.fromkeys(text.split()[0] for text in own if text)
                others = _acts(tagger, [f"{verb} a {_noun(task, structure)}" for verb in openers])
                self._acts[index] = np.vstack([self._acts[index], others]).max(axis=0)
        self._state_acts = _acts(
            tagger,
            [
                f"the {_noun(t, structure)} should be {s[0]}"
                for t, s in zip(tasks, states, strict=True)
            ],
        )
        self._shapes = np.array(
            [[*kind_features(t), bool(t.actions), *np.eye(3)[_free(t, structure)]] for t in tasks]
        )
        # A task that only joins others is reached through its parts, a span for each.
        symbols = {task.symbol for task in tasks}
        self.nameable = {
            index
            for index, task in enumerate(tasks)
            if task.condition[0] != "and"
            or task.step
            or task.symbol in aliases
            or not _joins(task, symbols)
        }
        self.naming = lru_cache(maxsize=256)(self._naming)

    def _naming(self, wording: Wording) -> tuple[Array, Array]:
        """[word said, task], by spelling and by either: how far a word names the task."""
        found = [texts.compare(wording.words) for texts in (self._verbs, self._states)]
        return np.maximum(*(f.spelling for f in found)), np.maximum(*(f.either for f in found))

    def reversed_by(self, clause: Clause) -> set[int]:
        """The tasks that the verb undoes, as "unwrap" does wrapping."""
        undone = {stem(word[2:]) for word in clause.verb_words if word.startswith("un")}
        stems = [set(map(stem, own)) for own in self._words]
        return {
            index
            for index, (task, own) in enumerate(zip(self.tasks, stems, strict=True))
            if undone & own and not task.negative and own.isdisjoint(f"un{each}" for each in undone)
        }

    def features(self, clause: Clause) -> Array:
        """A row for each task, and a last one for a skill that the robot lacks."""
        said = clause.verb_words
        nouns = [self.naming(phrase.head) for phrase in clause.phrases] or [self.naming(Wording())]
        acts = np.array(clause.span.acts)
        opposed = np.array([acts[ACTS.index(_OPPOSITE[a])] if a in _OPPOSITE else 0 for a in ACTS])
        specific = acts * (np.array(ACTS) != "other")
        measures = [self._glosses @ self._encoder.embed([clause.span.text.lower()])[0]]
        for texts in (self._verbs, self._first_words, self._states):
            measures += _summary(texts.compare(said))
        measures += [np.vstack(parts).max(axis=0, initial=0) for parts in zip(*nouns, strict=True)]
        measures += [self._acts @ specific, self._state_acts @ specific]
        fits = np.array(measures).T
        verb = set(words(clause.verb))
        clashes = np.array(
            [
                self._acts @ opposed,
                self._state_acts @ opposed,
                self._acts[:, -1] * acts[-1],
                [_particles(verb, own) for own in self._verb_words],
                [_particles(verb, own) for own in self._words],
                [_undoes(verb, own) for own in self._words],
            ]
        ).T
        best = fits.max(axis=0, initial=0)
        rows = np.hstack([fits, fits - best, clashes, self._shapes])
        none = np.zeros(rows.shape[1])
        none[: 2 * len(best)] = [*np.zeros(len(best)), *-best]
        none[-self._shapes.shape[1] :][: len(Kind) + 2] = kind_features(None)
        roles = [any(phrase.role == role for phrase in clause.phrases) for role in "tdsw"]
        shared = [*acts, *roles, bool(said), clause.amount is not None]
        return np.hstack([np.vstack([rows, none]), np.tile(shared, (len(rows) + 1, 1))])


skills = lru_cache(maxsize=8)(Skills)


def _joins(task: LiftedTask, symbols: set[str]) -> bool:
    return bool(task.parameters) and all(atom[0] in symbols for atom, _ in atoms(task.condition))


def _summary(likeness: Likeness) -> list[Array]:
    closest = [part.max(axis=0, initial=0) for part in (likeness.spelling, likeness.either)]
    return [*closest, likeness.phrase]


def _free(task: LiftedTask, structure: Structure) -> int:
    return min(2, sum(members != (structure.robot,) for members in task.members))


def _noun(task: LiftedTask, structure: Structure) -> str:
    """Some object that the task can be about, to make a command out of an action's name."""
    things = [members[0] for members in task.members if members != (structure.robot,)]
    return " ".join(Wording.of(things[0]).words if things else ()) or "robot"


def _acts(tagger: Tagger, texts: Sequence[str]) -> Array:
    found = [
        spans.spans[0].acts if spans.spans else [0.0] * len(ACTS)
        for spans in tagger.extract_all(texts)
    ]
    return np.array(found).reshape(-1, len(ACTS))


def _particles(said: set[str], own: set[str]) -> int:
    """1 where both say "on", say, and -1 where one says "on" and the other "off"."""
    pairs = [(a, b) for pair in _PARTICLES for a, b in (pair, pair[::-1]) if a in said]
    return sum((a in own) - (b in own) for a, b in pairs)


def _undoes(said: set[str], own: set[str]) -> bool:
    """Tell whether one side says "unlock" where the other has only "lock"."""

    def undoing(some: set[str]) -> bool:
        return any(word.startswith(_UNDOING) and len(word) > 5 for word in some)

    return undoing(said) != undoing(own)
