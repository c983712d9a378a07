"""The trained scorer of factors: for each kind, a few small networks whose scores are averaged."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from lang_grounding.inference.default.candidates import Lattice
from lang_grounding.storage import Array, load_model, save_model

KIND = "ranker"


def member_scores(weights: Mapping[str, Any], kind: str, rows: Any) -> Any:
    """[member, row]. It runs on NumPy arrays and on torch tensors."""
    hidden = (rows @ weights[f"{kind}.inner"] + weights[f"{kind}.bias"]).clip(min=0)
    return (hidden @ weights[f"{kind}.outer"] + rows @ weights[f"{kind}.direct"])[..., 0]


@dataclass(frozen=True, eq=False)
class Ranker:
    weights: Mapping[str, Array]

    @classmethod
    def load(cls, path: Path) -> "Ranker":
        return cls(load_model(path, KIND)[0])

    def save(self, path: Path) -> None:
        save_model(path, KIND, self.weights, {})

    def factor_scores(self, kind: str, rows: Array) -> Array:
        return np.asarray(member_scores(self.weights, kind, rows.astype(np.float32)).mean(axis=0))

    def scores(self, lattice: Lattice) -> Array:
        values = {
            kind: self.factor_scores(kind, np.array(rows)).tolist()
            for kind, rows in lattice.rows.items()
            if rows
        }
        return np.array(
            [
                candidate.prior + sum(values[kind][row] for kind, row in candidate.factors)
                for candidate in lattice.candidates
            ]
        )
