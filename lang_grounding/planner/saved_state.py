"""A real robot's state on the disk, so that it outlives a relaunch.

The file holds only what differs from the world's own files. So when those are edited, what the
robot has changed stays changed, and all else is as they now say.
"""

import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from lang_grounding.base.durable import write_durably
from lang_grounding.base.files import located, read_text
from lang_grounding.base.options import Options
from lang_grounding.base.status import InputError
from lang_grounding.planner.belief import SentStep
from lang_grounding.stored.folders import world_folder
from lang_grounding.world.doubts import doubting
from lang_grounding.world.expressions import Expr, conjuncts, is_atom, read_node, show
from lang_grounding.world.observation import Observation, read_observation
from lang_grounding.world.placement import displace
from lang_grounding.world.world import World

Atom = tuple[str, ...]


@dataclass(frozen=True)
class Snapshot:
    world: World
    revision: int = 0
    out: SentStep | None = None  # a step that the robot has not answered for


class _Changes(BaseModel):
    model_config = ConfigDict(extra="forbid", ser_json_inf_nan="constants")

    adds: list[Atom] = []
    deletes: list[Atom] = []
    values: list[tuple[Atom, float]] = []


class _Step(_Changes):
    id: str
    step: Atom


class _File(_Changes):
    format: Literal[1]
    revision: int
    new_objects: list[str]
    gone_objects: list[str]
    gone_values: list[Atom]
    doubts: list[_Changes]
    out: _Step | None


def state_path(world: World, options: Options, namespace: str) -> Path:
    """Such as `state.json`, or `state.fleet.one.json` for the namespace `/fleet/one`."""
    name = ".".join(["state", *filter(None, namespace.split("/")), "json"])
    return world_folder(world, options) / name


class StateFile:
    def __init__(self, path: Path, initial: World) -> None:
        self.path, self.initial = path, initial
        self._lock = threading.Lock()
        self._written: tuple[Any, ...] = (0, None)

    def load(self) -> tuple[Snapshot, list[str]]:
        """The saved state or else the initial one, and what no longer fits the world's files."""
        try:
            if not self.path.is_file():
                return Snapshot(self.initial), []
        except OSError as error:
            raise InputError(f"{self.path}: {error.strerror}") from error
        try:
            text = read_text(self.path)
            with located(self.path):
                saved = _File.model_validate_json(text)
        except InputError as error:
            advice = "Put the robot as the world's files say, and delete this file."
            raise InputError(f"The robot's state cannot be read: {error}. {advice}") from error
        faults: list[str] = []
        snapshot = _restored(self.initial, saved, faults)
        self._written = snapshot.revision, snapshot.out
        return snapshot, faults

    def save(self, latest: Callable[[], Snapshot | None]) -> None:
        """The snapshot is taken under the lock, so that an old one never replaces a newer."""
        with self._lock:
            snapshot = latest()
            if snapshot and (snapshot.revision, snapshot.out) != self._written:
                content = _difference(self.initial, snapshot).model_dump_json()
                write_durably(self.path, content.encode())
                self._written = snapshot.revision, snapshot.out


def _difference(initial: World, snapshot: Snapshot) -> _File:
    world, out = snapshot.world, snapshot.out
    old, new = initial.layout.objects, world.layout.objects
    return _File(
        format=1,
        revision=snapshot.revision,
        new_objects=[f"{n} - {kind}" for n in new if new[n] != old.get(n) for kind in new[n]],
        gone_objects=[name for name in old if name not in new],
        adds=sorted(world.facts - initial.facts),
        deletes=sorted(initial.facts - world.facts),
        values=sorted(world.values.items() - initial.values.items()),
        gone_values=sorted(initial.values.keys() - world.values.keys()),
        doubts=[
            _Changes(
                adds=list(filter(is_atom, literals)),
                deletes=[literal[1] for literal in literals if not is_atom(literal)],
            )
            for literals in map(conjuncts, world.doubts)
        ],
        out=_Step(
            id=out.id,
            step=out.step,
            adds=sorted(out.adds),
            deletes=sorted(out.deletes),
            values=sorted(out.values),
        )
        if out
        else None,
    )


def _restored(initial: World, saved: _File, faults: list[str]) -> Snapshot:
    gone = set(saved.gone_objects) - {*initial.domain.constants, initial.settings.robot}
    world = initial.restated(
        {name: types for name, types in initial.layout.objects.items() if name not in gone},
        (fact for fact in initial.facts if gone.isdisjoint(fact[1:])),
        {key: value for key, value in initial.values.items() if gone.isdisjoint(key[1:])},
    )
    reading = read_observation(world, Observation(objects=tuple(saved.new_objects)))
    world, vocabulary = reading.world, reading.world.layout.vocabulary
    faults += reading.faults

    def fitting(written: Iterable[Atom], read: Callable[[Any], Expr]) -> dict[Atom, Expr]:
        found = {}
        for atom in written:
            with suppress(InputError):
                found[atom] = read(read_node(show(atom)))
        return found

    def effects(changes: _Changes) -> tuple[frozenset[Expr], frozenset[Expr], dict[Expr, float]]:
        adds = fitting(changes.adds, vocabulary.fact)
        fluents = fitting(dict(changes.values), vocabulary.fluent)
        faults.extend(show(atom) for atom in changes.adds if atom not in adds)
        values = {fluents[atom]: value for atom, value in changes.values if atom in fluents}
        deletes = fitting(changes.deletes, vocabulary.fact)
        return frozenset(adds.values()), frozenset(deletes.values()), values

    adds, deletes, values = effects(saved)
    unset = set(saved.gone_values)
    values = {key: value for key, value in world.values.items() if key not in unset} | values
    # Where a file now starts a thing elsewhere, the place that the robot gave it still holds.
    moved = {name for fact in deletes - initial.facts for name in fact}
    contested = [fact for fact in adds if not moved.isdisjoint(fact)]
    facts = displace(world, contested) - deletes | adds
    world = world.restated(world.layout.objects, facts, values)
    for doubt in saved.doubts:
        world = doubting(world, *effects(doubt)[:2])
    snapshot = Snapshot(world, saved.revision)
    if saved.out:
        adds, deletes, values = effects(saved.out)
        out = SentStep(saved.out.id, saved.out.step, adds, deletes, frozenset(values.items()))
        return replace(snapshot, out=out)
    return snapshot
