"""One calibrated, log-linear score over whole readings. Its weights go by the features' names."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from lang_grounding.base.arrays import Array, softmax
from lang_grounding.inference.reader.slots import Features
from lang_grounding.stored.model_files import SHIPPED, load_model, save_model

KIND = "ranker"
SHIPPED_RANKER = SHIPPED / "ranker.safetensors"


@dataclass(frozen=True, eq=False)
class Ranker:
    weights: Mapping[str, float]

    def chances(self, readings: Sequence[Features]) -> Array:
        scores = [
            sum(self.weights.get(name, 0.0) * value for name, value in features.items())
            for features in readings
        ]
        return softmax(np.array(scores))

    @classmethod
    def load(cls, path: Path) -> "Ranker":
        arrays, details = load_model(path, KIND)
        return cls(dict(zip(details["features"], arrays["weights"].tolist(), strict=True)))

    def save(self, path: Path) -> None:
        weights = np.array(list(self.weights.values()), np.float32)
        save_model(path, KIND, {"weights": weights}, {"features": list(self.weights)})
