"""Every setting, once. ROS parameters, command-line flags and the parameter file follow this."""

from dataclasses import dataclass, field, fields
from typing import Any

from lang_grounding.base.status import InputError

DEFAULT_WORLD = "household"


def _option(default: Any, description: str, **limits: Any) -> Any:
    return field(default=default, metadata={"description": description, **limits})


def _node_option(default: Any, description: str, **limits: Any) -> Any:
    """One that only the ROS nodes heed."""
    return _option(default, description, nodes=True, **limits)


@dataclass(frozen=True, kw_only=True)
class Options:
    span_model: str = _option(
        "tagger", "How a command is split into spans.", choices=("tagger", "t5", "clauses")
    )
    language_model: str = _option(
        "default", "How a span is turned into tasks.", choices=("default", "bow", "ibm2", "llm")
    )
    encoder: str = _option(
        "sentence-transformers/all-MiniLM-L12-v2",
        "The shipped models' encoder: its name on the hub, or a folder with a copy.",
    )
    llm_model: str = _option(
        "HuggingFaceTB/SmolLM2-360M-Instruct",
        "For llm: a hub name, a folder, or the server's model.",
    )
    llm_url: str = _option(
        "", "For llm: an OpenAI-compatible server, up to /v1. Empty: run locally."
    )
    llm_mode: str = _option(
        "ap-loop", "For llm: how it is prompted.", choices=("ap-loop", "ap-list", "full-nl")
    )
    llm_notation: str = _option(
        "predicate", "For llm: what it writes.", choices=("predicate", "pddl")
    )
    data_dir: str = _option(
        "", "Folder for what is learned. Empty: the user's data folder for lang_grounding."
    )
    temperature: float = _option(
        0.005, "How sloppy demonstrations may be; higher forgives more detours.", range=(1e-4, 1.0)
    )
    min_confidence: float = _option(
        0.68, "Below this probability of the best task, the robot asks.", range=(0.0, 1.0)
    )
    min_margin: float = _option(
        0.3, "The robot also asks if the best task leads the next by less.", range=(0.0, 1.0)
    )
    confirm: bool = _node_option(False, "Restate each task and wait for a yes before moving.")
    teaching: bool = _option(True, "Take lessons. Those already taken hold either way.")
    log_file: str = _node_option(
        "", "A file that gets a JSON line for each command, its reading and its end. Empty: none."
    )
    when_busy: str = _node_option(
        "queue",
        "What happens to a command that arrives during another.",
        choices=("queue", "replace", "refuse"),
    )
    audio_source: str = _node_option(
        "topic", "Where speech comes from: topic, microphone, none, or a WAV file's path."
    )
    microphone: str = _node_option("", "Its number, or part of its name. Empty: the default one.")
    speech_model: str = _option("openai/whisper-base", "A Whisper model's hub name or folder.")
    wake_word: str = _option("", "If set, speech must open with it, unless it is a stop.")
    engine: str = _option(
        "kairos", "The low-level planner: kairos, or an installed unified-planning engine."
    )
    subgoals: str = _option(
        "all",
        "Where a hard goal's subgoals come from: the domain's preconditions, manual.txt, or both.",
        choices=("all", "regression", "manual", "none"),
    )
    planning_timeout: float = _option(10.0, "Seconds allowed for each plan.", range=(0.01, 3600.0))
    step_timeout: float = _node_option(
        120.0, "Seconds a step may take before it is cancelled.", range=(0.01, 86400.0)
    )
    observation_timeout: float = _node_option(
        1.0, "Seconds to wait for world_state to show a finished step.", range=(0.0, 60.0)
    )
    max_retries: int = _node_option(
        1, "Times that a failed step is tried again where the robot stands.", range=(0, 100)
    )
    max_replans: int = _option(
        3, "New plans allowed per subgoal after a failure or a change.", range=(0, 100)
    )
    inference_timeout: float = _node_option(
        30.0, "Seconds allowed for understanding a command.", range=(0.1, 3600.0)
    )
    startup_timeout: float = _node_option(
        60.0, "Seconds a command is held while the nodes or the robot start.", range=(0.0, 3600.0)
    )
    heartbeat_timeout: float = _node_option(
        3.0, "Seconds of silence after which a node counts as dead.", range=(2.0, 600.0)
    )

    def __post_init__(self) -> None:
        for option in fields(self):
            value = getattr(self, option.name)
            choices = option.metadata.get("choices", (value,))
            if "range" in option.metadata:
                low, high = option.metadata["range"]
                if not low <= value <= high:
                    raise InputError(f"{option.name} must be from {low} to {high}, not {value}")
            elif value not in choices:
                raise InputError(
                    f"{option.name} must be one of {', '.join(choices)}, not {value!r}"
                )
