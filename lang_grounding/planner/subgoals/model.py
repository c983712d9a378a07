"""Both parts of the model for one world's manual, and its file."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from lang_grounding.base.files import located, read_text
from lang_grounding.base.options import Options
from lang_grounding.planner.subgoals.manual import Sentence, read_manual
from lang_grounding.planner.subgoals.policy import FEATURES, Experience, Policy
from lang_grounding.planner.subgoals.relations import Pair, RelationModel
from lang_grounding.stored.folders import world_folder
from lang_grounding.stored.model_files import load_model, save_model
from lang_grounding.world.expressions import parse, show
from lang_grounding.world.folder import MANUAL
from lang_grounding.world.world import World

KIND = "manual"


class ManualModel:
    def __init__(
        self,
        sentences: Sequence[Sentence],
        given: Mapping[Pair, float] | None = None,
        seed: int = 0,
    ) -> None:
        """Relations that are `given` take the place of those learned from the text."""
        self._sentences, self.given, self.seed, self.rounds = sentences, given, seed, 0
        self.text = RelationModel(sentences)
        self.policy = Policy(self.text.relations() if given is None else given, self.text.counts)

    def save(self, path: Path) -> None:
        experience = self.policy.experience
        details = {
            "rounds": self.rounds,
            "relation_weights": self.text.weights,
            "policy_features": list(FEATURES),
            "inputs": {
                show(product): {show(each): used for each, used in inputs.items()}
                for product, inputs in experience.inputs.items()
            },
            "easy": sorted(map(show, experience.easy)),
        }
        save_model(path, KIND, {"policy": self.policy.theta}, details)

    def restore(self, path: Path) -> None:
        """Everything is kept by name, so the model outlives edits to the manual and the world."""
        arrays, details = load_model(path, KIND)
        self.rounds = details["rounds"]
        self.text = RelationModel(self._sentences, details["relation_weights"])
        weights = FEATURES | dict(zip(details["policy_features"], arrays["policy"], strict=True))
        inputs = {
            parse(product): {parse(each): used for each, used in own.items()}
            for product, own in details["inputs"].items()
        }
        experience = Experience(inputs, set(map(parse, details["easy"])))
        theta = np.array([weights[name] for name in FEATURES])
        self.policy = Policy(self.text.relations(), self.text.counts, theta, experience)


def trained_path(world: World, options: Options) -> Path:
    return world_folder(world, options) / f"{KIND}.safetensors"


def load_manual_model(world: World, options: Options) -> ManualModel | None:
    """None for a world with no manual. It works untrained, believing every sentence a little."""
    path = world.folder and world.folder / MANUAL
    if not path or not path.exists():
        return None
    text = read_text(path)
    with located(path):
        model = ManualModel(read_manual(text, world))
    if trained_path(world, options).exists():
        model.restore(trained_path(world, options))
    return model
