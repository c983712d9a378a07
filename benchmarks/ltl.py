"""Lang2LTL: is the product's formula equivalent to the one that people described?

A world holds the row's names and nothing else. Part of the shipped tagger's training data was
modelled on this set, so the untrained rows are no test of unseen kinds of wording.
"""

import csv
import io
import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

import spot
from tqdm import tqdm

from benchmarks.sampling import sampled
from lang_grounding import Goal, Options, Pipeline, Status, World, load_world
from lang_grounding.base.arrays import Array
from lang_grounding.base.files import read_text
from lang_grounding.learning.training.tagger_training import train_tagger
from lang_grounding.spans.logic import COUNTS, LISTS, PAIRS, Pattern, show_logic, to_ltl
from lang_grounding.spans.markup import Instruction
from lang_grounding.spans.models import shipped_tagger, trained_path
from lang_grounding.spans.spans import Spans
from lang_grounding.world.words import words

PUBLISHED: dict[str, float] = {}
FOLDS, EPOCHS = 5, 12
CAVEATS = {
    "*_zero_shot": "component: the formula, even of a refusal",
    "lifted_trained": "component: the formula; trained on gold formulas",
}
TAKEN_ON = (Status.OK, Status.ALREADY_SATISFIED, Status.SCHEDULED, Status.LEARNED)
DOMAIN = """(define (domain landmarks) (:requirements :strips :typing) (:types place)
  (:predicates (at ?p - place))
  (:action go :parameters (?from ?to - place)
    :precondition (at ?from) :effect (and (not (at ?from)) (at ?to))))"""
_ARITY = dict.fromkeys("!FGX", 1) | dict.fromkeys("&|UMie", 2)
_TOKEN = re.compile(r"(?<![\w'])\w(?![\w'])")


@dataclass(frozen=True)
class Row:
    text: str
    names: tuple[str, ...]
    formula: str


def _infix(tokens: Iterator[str], names: dict[str, str]) -> str:
    token = next(tokens)
    parts = [_infix(tokens, names) for _ in range(_ARITY.get(token, 0))]
    operator = {"i": "->", "e": "<->"}.get(token, token)
    if len(parts) == 2:
        return f"({parts[0]} {operator} {parts[1]})"
    return f"{operator}({parts[0]})" if parts else f'"at({names.get(token, token)})"'


def _lifted_rows(data: Path) -> list[Row]:
    rng, rows = random.Random(0), []
    for row in csv.DictReader(io.StringIO(read_text(data / "lang2ltl" / "lifted.csv"))):
        tokens = row["ltl_formula"].split()
        names = sorted(set(tokens) - set(_ARITY))
        renamed = dict(zip(names, rng.sample(names, len(names)), strict=True))
        text = _TOKEN.sub(lambda word, to=renamed: to.get(word[0], word[0]), row["utterance"])  # type: ignore[misc]
        rows.append(Row(text, tuple(names), _infix(iter(tokens), renamed)))
    return rows


def _cleanup_rows(data: Path) -> list[Row]:
    rows = list(csv.reader(io.StringIO(read_text(data / "lang2ltl" / "cleanup_corlw.csv"))))[1:]
    names = tuple(sorted({token for _, formula in rows for token in formula.split()} - set(_ARITY)))
    return [Row(text, names, _infix(iter(formula.split()), {})) for text, formula in rows]


def _worlds(rows: Sequence[Row]) -> dict[tuple[str, ...], World]:
    """A place for each name, with the robot at none of them."""
    worlds = {}
    for names in dict.fromkeys(row.names for row in rows):
        with TemporaryDirectory() as folder:
            objects = f"(:objects {' '.join(names)} - place)"
            Path(folder, "domain.pddl").write_text(DOMAIN)
            Path(folder, "problem.pddl").write_text(
                f"(define (problem p) (:domain landmarks) {objects} (:init))"
            )
            worlds[names] = replace(load_world(folder), folder=None)
    return worlds


def _inferred(rows: Sequence[Row], options: Options) -> list[Goal]:
    pipelines = {names: Pipeline(world, options) for names, world in _worlds(rows).items()}
    distinct = tqdm(dict.fromkeys(rows), "commands", leave=False)
    goals = {row: pipelines[row.names].infer(row.text) for row in distinct}
    return [goals[row] for row in rows]


def _is_right(goal: Goal, row: Row) -> bool:
    return bool(goal.ltl) and bool(spot.are_equivalent(goal.ltl, row.formula))


def _untrained(name: str, rows: Sequence[Row]) -> dict[str, float]:
    results = [
        (goal.status in TAKEN_ON, _is_right(goal, row))
        for goal, row in zip(_inferred(rows, Options()), rows, strict=True)
    ]
    return {
        f"{name}_accepted": fmean(taken and right for taken, right in results),
        f"{name}_accepted_wrongly": fmean(taken and not right for taken, right in results),
        f"{name}_zero_shot": fmean(right for _, right in results),
    }


def _patterns(row: Row) -> Iterator[Pattern]:
    """Every single pattern over the row's names, in the order in which its formula has them."""
    found = [row.names.index(name) + 1 for name in re.findall(r"at\((\w+)\)", row.formula)]
    first = list(dict.fromkeys(found))
    for order in (first, first[1::-1] + first[2:]):
        arguments = tuple((number,) for number in order)
        yield from (
            Pattern(name, arguments) for name in (*LISTS, *(PAIRS if len(order) == 2 else ()))
        )
        yield from (
            Pattern(name, arguments, n) for name in COUNTS for n in range(1, 8) if len(order) == 1
        )


def _labelled(row: Row, spans: Spans) -> Instruction | None:
    """The shipped tagger's spans with the row's own logic, if each span has just one name."""
    names = {number: f'"at({name})"' for number, name in enumerate(row.names, 1)}
    fitting = (p for p in _patterns(row) if spot.are_equivalent(to_ltl([p], names), row.formula))
    pattern, kept = next(fitting, None), []
    for span in spans.spans:
        places = [m for m in spans.mentions if span.start <= m.start < span.end and m.role != "v"]
        said = {words(place.text)[-1] for place in places if words(place.text)} & set(row.names)
        if len(said) == 1:
            kept.append(replace(span, proposition=row.names.index(said.pop()) + 1))
    if pattern is None or {span.proposition for span in kept} != set(names):
        return None
    inside = tuple(
        replace(m, antecedents=())
        for m in spans.mentions
        if any(s.start <= m.start < s.end for s in kept)
    )
    return Instruction("", row.text, tuple(kept), inside, show_logic([pattern]))


def _trained(rows: Sequence[Row]) -> float:
    shipped = shipped_tagger(Options.encoder)
    labelled = list(map(_labelled, rows, shipped.extract_all([row.text for row in rows])))
    utterances = sorted({_TOKEN.sub("_", row.text) for row in rows})
    random.Random(0).shuffle(utterances)
    folds = [utterances.index(_TOKEN.sub("_", row.text)) % FOLDS for row in rows]
    encoded, results = dict[str, Array](), list[bool]()
    for fold in range(FOLDS):
        lessons = [each for each, own in zip(labelled, folds, strict=True) if each and own != fold]
        tagger = train_tagger(lessons, EPOCHS, shipped, encoded)
        test = [row for row, own in zip(rows, folds, strict=True) if own == fold]
        with TemporaryDirectory() as folder:
            options = Options(data_dir=folder)
            tagger.save(trained_path(options))
            results += map(_is_right, _inferred(test, options), test)
    return fmean(results)


def measure_product(data: Path, sample: int | None = None) -> dict[str, float]:
    figures = _untrained("lifted", sampled(_lifted_rows(data), sample))
    return figures | _untrained("cleanup", sampled(_cleanup_rows(data), sample))


def measure(data: Path, full: bool) -> dict[str, float]:
    return measure_product(data) | {"lifted_trained": _trained(_lifted_rows(data))}
