"""Training the ranker on worlds whose commands are labelled with their tasks, with torch."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import torch
from tqdm import tqdm

from lang_grounding.inference.default.candidates import Candidate, Lattice
from lang_grounding.inference.default.factors import FACTORS
from lang_grounding.inference.default.ranker import Ranker, member_scores
from lang_grounding.inference.default.reading import Reader
from lang_grounding.inference.lifted import Grounding, Kind
from lang_grounding.inference.tasks import Meaning
from lang_grounding.spans.spans import Spans
from lang_grounding.spans.tagger import Tagger
from lang_grounding.storage import Array
from lang_grounding.world.expressions import Expr, read_node
from lang_grounding.world.world import World

MEMBERS, HIDDEN, BATCH, EPOCHS, RATE, DECAY = 4, 32, 32, 12, 1e-2, 0.1
MAX_FACTORS = 12


@dataclass(frozen=True)
class Example:
    rows: dict[str, Array]
    factors: Array  # [candidate, factor]: a kind and a row, or -1
    priors: Array
    right: Array


def examples(tagger: Tagger, world: World, spans: Spans, tasks: Sequence[str]) -> Iterator[Example]:
    """One for each clause whose labelled task is among the candidates."""
    reader = Reader(tagger, world, spans)
    for proposition, label in enumerate(tasks, 1):
        for clause in reader.discourse.conjuncts(reader.clause(proposition))[0]:
            lattice = reader.lattice(clause, None)
            right = np.array(_rightness(world, label, lattice.candidates))
            if right.any():
                yield _example(lattice, right)
                named = [
                    c
                    for c, good in zip(lattice.candidates, right, strict=True)
                    if good and c.lifted
                ]
                if named and label != "unknown_object":
                    best = max(named, key=lambda c: sum(f.promise for f in c.fillings if f))
                    assert best.lifted
                    reader.settle(best, Meaning((Grounding(best.lifted, best.arguments),)))


def _leaves(condition: Expr) -> set[Expr]:
    if condition[0] in ("and", "or"):
        return {leaf for part in condition[1:] for leaf in _leaves(part)}
    return {condition[1] if condition[0] in (">=", "<=", "=", ">") else condition}


def _rightness(world: World, label: str, candidates: Sequence[Candidate]) -> list[bool]:
    if label in ("ambiguous", "unsupported"):  # look-alikes tie by themselves
        return [label == "unsupported" and each.lifted is None for each in candidates]
    if label == "unknown_object":
        return [each.unknown is not None for each in candidates]
    vocabulary = world.layout.vocabulary
    step = vocabulary.step(label[3:]) if label.startswith("do ") else ()
    leaves = set() if step else _leaves(vocabulary.formula(read_node(label)))

    def is_right(candidate: Candidate) -> bool:
        if candidate.lifted is None or candidate.unknown:
            return False
        task = Grounding(candidate.lifted, candidate.arguments)
        if task.lifted.kind is Kind.ACTION:
            return step[:1] == task.step[:1] and set(task.arguments) <= set(step)
        return _leaves(task.condition(world)) <= leaves

    return list(map(is_right, candidates))


def _example(lattice: Lattice, right: Array) -> Example:
    factors = np.full((len(right), MAX_FACTORS, 2), -1, dtype=np.int32)
    for row, candidate in zip(factors, lattice.candidates, strict=True):
        own = [(FACTORS.index(kind), number) for kind, number in candidate.factors[:MAX_FACTORS]]
        row[: len(own)] = own
    rows = {kind: np.array(each, dtype=np.float16) for kind, each in lattice.rows.items() if each}
    used = factors[:, : (factors[..., 0] >= 0).sum(axis=1).max()]
    return Example(
        rows, used, np.array([each.prior for each in lattice.candidates], np.float32), right
    )


def train_ranker(data: Sequence[Example], seed: int = 0) -> Ranker:
    """Maximise the probability of the right candidates, for each member by itself."""
    torch.manual_seed(seed)
    weights = {}
    for kind in FACTORS:
        width = next(each.rows[kind].shape[1] for each in data if kind in each.rows)
        sizes = {
            "inner": (width, HIDDEN),
            "bias": (1, HIDDEN),
            "outer": (HIDDEN, 1),
            "direct": (width, 1),
        }
        for name, size in sizes.items():
            weights[f"{kind}.{name}"] = (0.15 * torch.randn(MEMBERS, *size)).requires_grad_()
    rng = np.random.default_rng(seed)
    order = rng.permutation(len(data))
    batches = [
        _batch([data[i] for i in order[at : at + BATCH]]) for at in range(0, len(data), BATCH)
    ]
    schedule = [index for _ in range(EPOCHS) for index in rng.permutation(len(batches))]
    optimiser = torch.optim.AdamW(weights.values(), weight_decay=DECAY, fused=True)
    for step, index in enumerate(tqdm(schedule, "training the ranker", leave=False)):
        optimiser.param_groups[0]["lr"] = RATE * (1 - step / len(schedule))
        rows, sums, priors, right, owners = batches[index]
        values = torch.cat(
            [member_scores(weights, kind, rows[kind].float()) for kind in rows], dim=1
        )
        scores = torch.sparse.mm(sums, values.T) + priors[:, None]
        peaks = torch.zeros(BATCH, MEMBERS).index_reduce(
            0, owners, scores.detach(), "amax", include_self=False
        )
        mass = (scores - peaks[owners]).exp() + 1e-20
        totals = [
            torch.zeros(BATCH, MEMBERS).index_add(0, owners, m) + 1e-30
            for m in (mass, mass * right)
        ]
        optimiser.zero_grad()
        (totals[0].log() - totals[1].log()).mean().backward()
        optimiser.step()
    return Ranker({name: weight.detach().numpy() for name, weight in weights.items()})


def _batch(data: Sequence[Example]) -> tuple[dict[str, torch.Tensor], ...]:
    """All factors' rows, and a sparse matrix that sums them into candidates."""
    counts = np.array([[len(each.rows.get(kind, ())) for each in data] for kind in FACTORS])
    starts = (counts.cumsum() - counts.ravel()).reshape(counts.shape)
    rows = {
        kind: torch.from_numpy(
            np.concatenate([each.rows[kind] for each in data if kind in each.rows])
        )
        for kind, count in zip(FACTORS, counts.sum(axis=1), strict=True)
        if count
    }
    cells, first = [], 0
    for number, each in enumerate(data):
        candidate, place = np.nonzero(each.factors[..., 0] >= 0)
        kind, row = each.factors[candidate, place].T
        cells.append([first + candidate, starts[kind, number] + row])
        first += len(each.right)
    where = torch.from_numpy(np.concatenate(cells, axis=1))
    size = (first, int(counts.sum()))
    sums = torch.sparse_coo_tensor(where, torch.ones(where.shape[1]), size, check_invariants=False)
    owners = np.repeat(np.arange(len(data)), [len(each.right) for each in data])
    priors, right = (
        np.concatenate([getattr(each, name) for each in data]) for name in ("priors", "right")
    )
    return rows, sums.coalesce(), *map(torch.from_numpy, (priors, right[:, None], owners))
