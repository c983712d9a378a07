"""`world.yaml`: what a site adds to its PDDL."""

from pathlib import Path
from typing import Annotated, Any

import yaml
from pydantic import BaseModel, BeforeValidator, ConfigDict, FiniteFloat

from lang_grounding.base.files import located, read_text
from lang_grounding.base.status import InputError
from lang_grounding.world.expressions import read_node
from lang_grounding.world.layout import Layout
from lang_grounding.world.vocabulary import Names


def _listed(value: Any) -> Any:
    if isinstance(value, str):
        return [part.strip() for part in value.split(",") if part.strip()]
    return value


Phrases = Annotated[tuple[str, ...], BeforeValidator(_listed)]


class _Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Pose(_Section):
    x: FiniteFloat
    y: FiniteFloat
    yaw: FiniteFloat = 0.0


class Navigation(_Section):
    action: Phrases
    destination: str


class Routes(_Section):
    """The predicates that make up a route map."""

    headings: tuple[str, str, str, str]  # clockwise
    corridor: str  # (corridor ?from ?to ?heading)
    facing: str  # (facing ?robot ?heading)
    attributes: Phrases = ()  # (floor ?from ?to ?attribute)
    landmarks: Phrases = ()  # (stands_at ?landmark ?place)


class AddedTask(_Section):
    parameters: str = "()"
    goal: str


class Tasks(_Section):
    add: dict[str, AddedTask] = {}
    hide: Phrases = ()


class Settings(_Section):
    names: dict[str, Phrases] = {}
    robot: str = ""
    speaker: str = ""
    frame: str = "map"
    poses: dict[str, Pose] = {}
    navigation: Navigation | None = None
    routes: Routes | None = None
    tasks: Tasks = Tasks()

    def __hash__(self) -> int:
        return id(self)


class _Loader(yaml.BaseLoader):
    """It leaves every scalar a string, so that a predicate called `on` stays one."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        mapping, lines = super().construct_mapping(node, deep), dict[str, int]()
        for key, _ in node.value:
            if (name := key.value.lower()) in lines:
                cause = f"{key.value!r} is given twice, first on line {lines[name]}; join the two"
                raise yaml.MarkedYAMLError(problem=cause, problem_mark=key.start_mark)
            lines[name] = key.start_mark.line + 1
        return mapping


def read_settings(path: Path, layout: Layout) -> Settings:
    try:
        written = yaml.load(read_text(path), Loader=_Loader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise InputError(f"{path}:{line}: {error.problem}") from error
    except yaml.YAMLError as error:
        raise InputError(f"{path}: {error}") from error
    except RecursionError as error:
        raise InputError(f"{path}: it is nested too deeply") from error
    if isinstance(written, dict):
        written = {key: value for key, value in written.items() if value != ""}
    with located(path):
        return _checked(Settings.model_validate(written or {}), layout)


def _checked(settings: Settings, layout: Layout) -> Settings:
    """Refuse names that the PDDL lacks, and give the others its spelling."""
    domain, vocabulary = layout.domain, layout.vocabulary
    symbols = [*domain.predicates, *domain.functions, *domain.actions, *settings.tasks.add]
    negations = [f"not {name}" for name in domain.predicates]
    hideable = Names("predicate, function or action", [*symbols, *negations])
    nameable = Names(
        "object, type, predicate or action", [*layout.objects, *domain.parents, *symbols]
    )
    update: dict[str, Any] = {}
    with located("names"):
        update["names"] = {nameable.find(key): names for key, names in settings.names.items()}
    with located("poses"):
        update["poses"] = {vocabulary.objects.find(key): at for key, at in settings.poses.items()}
    for field in ("robot", "speaker"):
        with located(field):
            name = getattr(settings, field)
            update[field] = name and vocabulary.objects.find(name)
    with located("tasks.hide"):
        hidden = tuple(map(hideable.find, settings.tasks.hide))
        update["tasks"] = Tasks(add=settings.tasks.add, hide=hidden)
    for name, task in settings.tasks.add.items():
        with located(f"tasks.add.{name}"):
            parameters = vocabulary.types.parameters(read_node(task.parameters))
            vocabulary.formula(read_node(task.goal), frozenset(dict(parameters)))
    if settings.navigation:
        with located("navigation"):
            actions = tuple(map(vocabulary.actions.find, settings.navigation.action))
            destination = "?" + settings.navigation.destination.lstrip("?").lower()
            for action in actions:
                if destination not in dict(domain.actions[action].parameters):
                    raise InputError(f"'{action}' has no parameter {destination}")
            update["navigation"] = Navigation(action=actions, destination=destination)
    if settings.routes:
        with located("routes"):
            update["routes"] = _checked_routes(settings.routes, layout)
    return settings.model_copy(update=update)


def _checked_routes(routes: Routes, layout: Layout) -> Routes:
    def predicate(written: str, *counts: int) -> str:
        name = layout.vocabulary.predicates.find(written)
        if len(layout.domain.predicates[name]) not in counts:
            raise InputError(f"'{name}' must take {' or '.join(map(str, counts))} arguments")
        return name

    headings = tuple(map(layout.vocabulary.objects.find, routes.headings))
    if len(set(headings)) < len(headings):
        raise InputError("the four headings must differ")
    update = {
        "headings": headings,
        "corridor": predicate(routes.corridor, 3),
        "facing": predicate(routes.facing, 1, 2),
        "attributes": tuple(predicate(name, 3) for name in routes.attributes),
        "landmarks": tuple(predicate(name, 2) for name in routes.landmarks),
    }
    return routes.model_copy(update=update)
