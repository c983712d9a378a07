"""A world at one moment, and loading it from a folder."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from lang_grounding.base.status import InputError
from lang_grounding.world.domain import COST, Domain
from lang_grounding.world.expressions import Expr, Types, conjuncts, show, substitute
from lang_grounding.world.folder import DOMAIN, PROBLEM, ROUTES, SETTINGS, check_file_names
from lang_grounding.world.layout import Layout
from lang_grounding.world.operators import operator_for
from lang_grounding.world.reader import read_pddl
from lang_grounding.world.settings import Settings, read_settings
from lang_grounding.world.state import State

BUNDLED = Path(__file__).parent.parent / "worlds"
MAX_OBJECTS = 50_000


@dataclass(frozen=True, eq=False)
class World:
    """Immutable: every change gives a new world."""

    layout: Layout
    state: State
    settings: Settings = field(default_factory=Settings)
    folder: Path | None = None
    doubts: tuple[Expr, ...] = ()  # what may be so instead; see `doubts.py`

    @property
    def domain(self) -> Domain:
        return self.layout.domain

    @property
    def facts(self) -> frozenset[Expr]:
        """Every stated fact, fixed or changing; derived facts are left out."""
        return self.layout.fixed.facts | self.state.facts

    @property
    def values(self) -> dict[Expr, float]:
        return self.layout.fixed.value_of | self.state.value_of

    def holds(self, condition: Expr) -> bool:
        return self.layout.holds(condition, self.state)

    def allows(self, step: Expr) -> bool:
        known = all(argument in self.layout.objects for argument in step[1:])
        return known and operator_for(self.layout, step).applies(self.state)

    def after(self, step: Expr) -> "World":
        """The world with a step's effects applied, whether or not the step was allowed."""
        return replace(self, state=operator_for(self.layout, step).apply(self.state))

    def with_state(self, facts: Iterable[Expr], values: Mapping[Expr, float]) -> "World":
        """Replace the facts and values that actions can change."""
        return replace(self, state=State(frozenset(facts), frozenset(values.items())))

    def obstacle(self, step: Expr) -> str:
        """Name the first precondition of a step that does not hold."""
        for name in step[1:]:
            if name not in self.layout.objects:
                return f"there is no {name}"
        action = self.domain.actions[step[0]]
        parts = conjuncts(substitute(action.precondition, action.bind(step)))
        return next(f"{show(part)} does not hold" for part in parts if not self.holds(part))

    def restated(
        self, objects: Mapping[str, Types], facts: Iterable[Expr], values: Mapping[Expr, float]
    ) -> "World":
        """The same site with other contents. The layout, and all cached on it, stays if it can."""
        if len(objects) > MAX_OBJECTS:
            raise InputError(f"{len(objects):,} objects are over the limit of {MAX_OBJECTS:,}")

        def part(changing: bool) -> State:
            def belongs(atom: Expr) -> bool:
                return (atom[0] in self.domain.changing) == changing

            return State(
                frozenset(filter(belongs, stated)),
                frozenset(item for item in values.items() if belongs(item[0])),
            )

        stated = [fact for fact in facts if fact[0] not in self.domain.derived]
        values = {fluent: value for fluent, value in values.items() if fluent[0].lower() != COST}
        fixed = part(changing=False)
        same = fixed == self.layout.fixed and objects == self.layout.objects
        layout = self.layout if same else Layout(self.domain, objects, fixed)
        return replace(self, layout=layout, state=part(changing=True))


def bundled_names() -> list[str]:
    return sorted(path.parent.name for path in BUNDLED.glob(f"*/{DOMAIN}"))


def load_world(source: str | Path) -> World:
    """Load a world from its folder, or a bundled one by its name."""
    folder = Path(source).expanduser()
    if str(source) in bundled_names() and not (folder / DOMAIN).exists():
        folder = BUNDLED / source
    if not folder.is_dir():
        bundled = ", ".join(bundled_names())
        raise InputError(f"{source}: neither a folder nor a bundled world ({bundled})")
    check_file_names(folder)
    world = read_world(folder / DOMAIN, folder / PROBLEM)
    if (folder / SETTINGS).exists():
        world = replace(world, settings=read_settings(folder / SETTINGS, world.layout))
    if (folder / ROUTES).exists() and not world.settings.routes:
        raise InputError(f"{folder / ROUTES}: this needs a routes: section in {SETTINGS}")
    return replace(world, folder=folder.resolve())


def read_world(domain_path: Path, problem_path: Path) -> World:
    domain, objects, facts, values = read_pddl(domain_path, problem_path)
    return World(Layout(domain, {}, State()), State()).restated(objects, facts, values)
