"""Lang2LTL: is the product's formula equivalent to the one that people described?"""

import csv
import io
import json
import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

import spot
from tqdm import tqdm

from lang_grounding import Options, Pipeline, World, load_world
from lang_grounding.files import read_text
from lang_grounding.goal.generation import generate_goal
from lang_grounding.inference.models import untrained_model
from lang_grounding.inference.segments import infer_tasks
from lang_grounding.spans.logic import COUNTS, LISTS, PAIRS, Pattern, show_logic, to_ltl
from lang_grounding.spans.markup import Instruction
from lang_grounding.spans.spans import Spans
from lang_grounding.spans.tagger_training import EncodedTexts, train_tagger
from lang_grounding.status import Refusal
from lang_grounding.world.words import words

PUBLISHED: dict[str, float] = {}
FOLDS, EPOCHS = 5, 12
NEVER_ASK = Options(min_confidence=0, min_margin=0)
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
            aliases = {name: [f"landmark {name}"] for name in names if len(name) == 1}
            Path(folder, "world.yaml").write_text(
                json.dumps({"names": aliases, "tasks": {"hide": ["not at"]}})
            )
            worlds[names] = replace(load_world(folder), folder=None)
    return worlds


def _is_right(world: World, spans: Spans, row: Row) -> bool:
    try:
        tasks = infer_tasks(untrained_model(Options.encoder), world, spans)
    except Refusal:
        return False
    formula = generate_goal(world, tasks, NEVER_ASK).ltl
    return bool(formula) and bool(spot.are_equivalent(formula, row.formula))


def _zero_shot(rows: Sequence[Row]) -> float:
    pipelines = {names: Pipeline(world, NEVER_ASK) for names, world in _worlds(rows).items()}
    formulas = {
        row: pipelines[row.names].infer(row.text).ltl for row in tqdm(set(rows), leave=False)
    }
    return fmean(
        bool(formulas[row]) and spot.are_equivalent(formulas[row], row.formula) for row in rows
    )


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
    shipped, worlds = untrained_model(Options.encoder).tagger, _worlds(rows)
    labelled = list(map(_labelled, rows, shipped.extract_all([row.text for row in rows])))
    utterances = sorted({_TOKEN.sub("_", row.text) for row in rows})
    random.Random(0).shuffle(utterances)
    folds = [utterances.index(_TOKEN.sub("_", row.text)) % FOLDS for row in rows]
    texts, results = EncodedTexts(shipped.encoder), []
    for fold in range(FOLDS):
        lessons = [each for each, own in zip(labelled, folds, strict=True) if each and own != fold]
        tagger = train_tagger(lessons, texts, EPOCHS, shipped)
        test = [row for row, own in zip(rows, folds, strict=True) if own == fold]
        found = tagger.extract_all([row.text for row in test])
        results += [_is_right(worlds[r.names], s, r) for r, s in zip(test, found, strict=True)]
    return fmean(results)


def measure(data: Path, full: bool) -> dict[str, float]:
    lifted = _lifted_rows(data)
    return {
        "lifted_zero_shot": _zero_shot(lifted),
        "lifted_trained": _trained(lifted),
        "cleanup_zero_shot": _zero_shot(_cleanup_rows(data)),
    }
