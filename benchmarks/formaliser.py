"""The thesis's three ways of prompting a small LLM, beside the default model.

The sample is from the sites beside the data folder: commands whose goal is a plain conjunction.
"""

import json
import random
from dataclasses import replace
from pathlib import Path
from statistics import fmean

from tqdm import tqdm

from lang_grounding import Options, Pipeline, World, load_world
from lang_grounding.base.files import read_text
from lang_grounding.inference.formaliser.model import Formaliser, parsed
from lang_grounding.spans.command import Command
from lang_grounding.spans.models import shipped_tagger
from lang_grounding.world.expressions import conjuncts, parse

PUBLISHED: dict[str, float] = {}
CAVEATS = {"default_*": "used to find faults", "*": "option changed: language_model"}
SAMPLE, FULL_SAMPLE = 16, 60
QUICK_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
Case = tuple[World, str, str]


def _cases(data: Path, count: int) -> list[Case]:
    cases = []
    for folder in sorted((data.parent / "worlds").iterdir()):
        world = load_world(folder)
        for row in map(json.loads, read_text(folder / "commands.jsonl").splitlines()):
            if row["statuses"] == ["ok"] and "constraints" not in row and "?" not in row["goal"]:
                cases.append((world, row["text"], row["goal"]))
    return random.Random(0).sample(cases, count)


def _is_right(pipeline: Pipeline, text: str, goal: str) -> bool:
    found = pipeline.infer(text).pddl_goal
    return bool(found) and set(conjuncts(parse(found))) == set(conjuncts(parse(goal)))


def measure(data: Path, full: bool) -> dict[str, float]:
    cases, tagger = _cases(data, FULL_SAMPLE if full else SAMPLE), shipped_tagger(Options.encoder)
    figures = {"default_accuracy": fmean(_is_right(Pipeline(w), t, g) for w, t, g in cases)}
    name = Options.llm_model if full else QUICK_MODEL
    for mode in ("ap-list", "ap-loop", "full-nl"):
        options = replace(Options(), language_model="llm", llm_mode=mode, llm_model=name)
        model, right, valid = Formaliser(options), [], []
        for world, text, goal in tqdm(cases, mode, leave=False):
            right.append(_is_right(Pipeline(world, options, model), text, goal))
            spans = tagger.extract(Command(text))
            for number in sorted({span.proposition for span in spans.spans})[
                : 1 if mode == "full-nl" else None
            ]:
                lines = model.proposed(world, spans, [number]) or [""]
                valid += [parsed(world, line) is not None for line in lines]
        figures |= {f"{mode}_accuracy": fmean(right), f"{mode}_validity": fmean(valid)}
    return figures
