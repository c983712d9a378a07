"""Running a network with ONNX Runtime.

A graph in `graphs/` holds the arithmetic alone, and takes its weights as inputs. So one graph
serves the shipped weights and those that a user has trained.
"""

import os
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from lang_grounding.base.arrays import Array

GRAPHS = Path(__file__).parent / "graphs"


@cache
def _session(name: str) -> Any:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # it is read at import
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # the nodes share the robot's cores
    options.enable_cpu_mem_arena = False  # or the largest input's memory is held for ever
    return onnxruntime.InferenceSession(GRAPHS / f"{name}.onnx", options)


@cache
def input_shapes(name: str) -> dict[str, list[int | str]]:
    return {each.name: each.shape for each in _session(name).get_inputs()}


def run_graph(name: str, weights: Mapping[str, Array], **inputs: Array) -> list[Array]:
    given = {**weights, **inputs}
    return list(_session(name).run(None, {key: given[key] for key in input_shapes(name)}))
