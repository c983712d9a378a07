"""Checks a node's command line and parameter files, in which ROS ignores what it does not know.

A file may be shared with other nodes and other robots, whose sections are left alone.
"""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, fields
from difflib import get_close_matches
from pathlib import Path
from typing import Any

import yaml
from pydantic import TypeAdapter
from rapidfuzz.distance import OSA

from lang_grounding.base.files import located, read_text
from lang_grounding.base.options import DEFAULT_WORLD, Options
from lang_grounding.base.status import InputError
from lang_grounding.nodes.main import PIPELINE

ROLES = (*PIPELINE, "simulator", "nav2_bridge")
NODES = tuple(f"{role}_node" for role in ROLES)
NODE_PARAMETERS: dict[str, tuple[Any, str]] = {
    "world": (DEFAULT_WORLD, "A world's folder, or a bundled name."),
    "step_duration": (0.1, "Seconds that a simulated step takes."),
    "behavior_tree": ("", "Passed to Nav2. Empty: its default."),
    "action_type": ("nav2_msgs/action/NavigateToPose", "Nav2's action."),
}
OPTIONS = {option.name: option.default for option in fields(Options)}
DEFAULTS = OPTIONS | {name: default for name, (default, _) in NODE_PARAMETERS.items()}
ROS_PARAMETERS = ("use_sim_time", "start_type_description_service", "qos_overrides")
# The parameters that only one node heeds.
HEEDED_BY = {
    "intake_node": (
        *("confirm", "when_busy", "log_file"),
        *("audio_source", "microphone", "speech_model", "wake_word"),
    ),
    "planner_node": ("step_timeout", "observation_timeout", "max_retries", "max_replans"),
    "simulator_node": ("step_duration",),
    "nav2_bridge_node": ("behavior_tree", "action_type"),
}
HEADING = "ros__parameters"
NEAR = 0.8  # a name this like one of ours is a slip, and no other node's
_TAKE_A_VALUE = ("-e", "--enclave", "--log-level", "--log-config-file", "--log-file-name")


@dataclass(frozen=True)
class Setting:
    place: str
    section: str  # the nodes that it is for, as a pattern that starts with a slash
    name: str
    value: Any


def typed(name: str, value: Any, default: Any) -> Any:
    with located(f"parameter {name}"):
        if isinstance(value, list):
            raise InputError("expected one value, found a list")
        kind = type(default)
        return str(value) if kind is str else TypeAdapter(kind).validate_python(value)


def check_arguments(roles: Sequence[str], arguments: Sequence[str]) -> None:
    """Raise `InputError` at the first setting that would be ignored or has a bad value."""
    given = list(_flags(arguments))
    remaps = dict(value.split(":=", 1) for flag, value in given if flag == "-r" and ":=" in value)
    namespace = remaps.get("__ns", "").rstrip("/")
    names = {node: f"{namespace}/{node}" for node in NODES}
    if renamed := remaps.get("__node", remaps.get("__name")):
        names[f"{roles[0]}_node"] = f"{namespace}/{renamed}"
    for flag, value in given:
        target, _, text = value.partition(":=")
        if flag == "-r" and target in DEFAULTS:
            raise InputError(f"{value} would rename a topic; write --ros-args -p {value}")
        if flag == "-p":
            node, _, name = target.rpartition(":")
            if node and not any(full.endswith(f"/{node}") for full in names.values()):
                raise InputError(f"-p {value}: {_unknown('node', node, NODES)}")
            _check(Setting(f"-p {value}", "/**", name, _scalar(text)))
        if flag == "--params-file":
            settings = list(_read(Path(value)))
            _check_file(settings, names, namespace)
            # A launch file writes such a file for each node, with the same values for all.
            if {each.section for each in settings} != {names[f"{roles[0]}_node"]}:
                _check_heeded(settings, names)


def _flags(arguments: Sequence[str]) -> Iterator[tuple[str, str]]:
    words, for_ros = iter(arguments), False
    for word in words:
        flag = {"--param": "-p", "--remap": "-r"}.get(word, word)
        if word in ("--ros-args", "--"):
            for_ros = word == "--ros-args"
        elif for_ros and flag in ("-p", "-r", "--params-file", *_TAKE_A_VALUE):
            yield flag, next(words, "")
        elif not for_ros and word.startswith("-"):
            raise InputError(f"{word} would be ignored; write --ros-args -p NAME:=VALUE")
        elif word.startswith("__"):
            yield "-r", word  # the old way to give a namespace
        elif ":=" in word:
            raise InputError(f"{word} would be ignored; write --ros-args -p {word}")


def _scalar(text: str) -> Any:
    try:
        return yaml.load(text, yaml.BaseLoader) or ""
    except yaml.YAMLError:
        return text


def _read(path: Path) -> Iterator[Setting]:
    try:
        root = yaml.compose(read_text(path), yaml.BaseLoader)
    except yaml.YAMLError as error:
        raise InputError(f"{path}: {error}") from error
    for keys, line, value in _leaves(root, (), 1) if root else ():
        place = f"{path}:{line}"
        if HEADING not in keys[1:-1]:
            if value == "" and keys[-1:] == (HEADING,):
                continue
            found = ": ".join(keys) or value
            raise InputError(f"{place}: expected `/**: {HEADING}: NAME: VALUE`, found `{found}`")
        split = keys.index(HEADING, 1)
        section = "".join(f"/{key.strip('/')}" for key in keys[:split])
        yield Setting(place, section, ".".join(keys[split + 1 :]), value)


def _leaves(node: Any, keys: tuple[str, ...], line: int) -> Iterator[tuple[Any, int, Any]]:
    """YAML's own tree keeps line numbers, and keys that come twice, as ROS does."""
    if isinstance(node, yaml.MappingNode):
        for key, child in node.value:
            yield from _leaves(child, (*keys, str(key.value)), key.start_mark.line + 1)
    else:
        yield keys, line, node.value


def _check_file(settings: Sequence[Setting], names: dict[str, str], namespace: str) -> None:
    ours = _for_nodes(settings, names.values())
    others = [each for each in settings if each not in ours]
    shared = any(not _is_known(each.name) for each in others)
    for setting in ours:
        if shared and setting.section.endswith("*") and not _is_known(setting.name):
            continue  # for one of the other nodes
        _check(setting)
    for setting in others:
        if _is_known(setting.name) and (advice := _stray(setting, ours, others, namespace)):
            raise InputError(
                f"{setting.place}: {setting.name} is set for {setting.section}, which is no node "
                f"here. Did you mean {advice}?"
            )


def _check_heeded(settings: Sequence[Setting], names: dict[str, str]) -> None:
    ours = _for_nodes(settings, names.values())
    for node, heeded in HEEDED_BY.items():
        reaching = [(each.name, each.value) for each in _for_nodes(ours, [names[node]])]
        for setting in ours:
            if setting.name in heeded and (setting.name, setting.value) not in reaching:
                advice = f"Put it under /** or /**/{node}."
                raise InputError(f"{setting.place}: only {node} heeds {setting.name}. {advice}")


def _for_nodes(settings: Sequence[Setting], names: Collection[str]) -> list[Setting]:
    return [each for each in settings if any(_matches(each.section, name) for name in names)]


def _stray(
    setting: Setting, ours: Sequence[Setting], others: Sequence[Setting], namespace: str
) -> str:
    """The section that was probably meant. Empty if this one is another node's or robot's."""
    space, _, node = setting.section.rpartition("/")
    nothing_for_us = not any(each.name in DEFAULTS for each in ours)
    if node in NODES or set(node) == {"*"}:
        misplaced = not space or "*" in space or _is_slip(space, namespace)
        named_too = namespace and any(each.section.startswith(f"{namespace}/") for each in ours)
        if nothing_for_us or (misplaced and not named_too):
            return "/**" if "*" in node else f"/**/{node}"
        return ""
    only_ours = all(_is_known(each.name) for each in others if each.section == setting.section)
    near = _nearest(node.removesuffix("_node"), ROLES, NEAR) or _nearest(node, NODES, 0.9)
    if near and only_ours:
        return f"/**/{near.removesuffix('_node')}_node"
    if only_ours and (nothing_for_us or "grounding" in node or setting.section == namespace):
        return "/**"
    return ""


def _is_slip(space: str, namespace: str) -> bool:
    """`/robto1` for `/robot1`, but not `/robot2` or `/robot_b` for `/robot_a`."""
    same_numbers = re.findall(r"\d+", space) == re.findall(r"\d+", namespace)
    substituted = len(space) == len(namespace) and sorted(space) != sorted(namespace)
    return OSA.distance(space, namespace) == 1 and same_numbers and not substituted


def _matches(section: str, name: str) -> bool:
    wildcards = {"**": r"(/\w+)*", "*": r"/\w+"}
    parts = (wildcards.get(part, f"/{re.escape(part)}") for part in section.split("/")[1:])
    return bool(re.fullmatch("".join(parts), name))


def _is_known(name: str) -> bool:
    """One of ours, though perhaps misspelt or nested too deep."""
    return bool(_nearest(name, DEFAULTS, NEAR)) or name.endswith(
        tuple(f"{parent}.{known}" for parent in (*NODES, *PIPELINE, HEADING) for known in DEFAULTS)
    )


def _check(setting: Setting) -> None:
    with located(setting.place):
        if setting.name.split(".")[0] in ROS_PARAMETERS:
            return
        if setting.name not in DEFAULTS:
            raise InputError(_unknown("parameter", setting.name, [*DEFAULTS, *ROS_PARAMETERS]))
        value = typed(setting.name, setting.value, DEFAULTS[setting.name])
        if setting.name in OPTIONS:
            Options(**{setting.name: value})


def _unknown(kind: str, name: str, known: Iterable[str]) -> str:
    near = _nearest(name.rpartition(".")[2], known, 0.5)
    advice = f"Did you mean {near}?" if near else "config/params.yaml lists them all."
    return f"there is no {kind} {name}. {advice}"


def _nearest(name: str, known: Iterable[str], likeness: float) -> str:
    return next(iter(get_close_matches(name.lower(), list(known), 1, likeness)), "")
