"""Plain routes, put into words from every part of a map.

People mostly say what the map already suggests, so their routes alone teach the follower to lean on
the map. These turn and stop anywhere, and only the words tell where.
"""

import random
from collections.abc import Iterator

from lang_grounding.inference.routes.plans import Route
from lang_grounding.world.route_map import BACK, LEFT, RIGHT, RouteMap, Stance
from lang_grounding.world.words import spoken

JOINTS = (" and ", " then ", " and then ", " ")
_GO = ("go", "walk", "move", "continue", "keep going", "head", "drive")
_AHEAD = ("", "", "forward", "ahead", "straight")
_COUNTS = ("one", "two", "three", "four", "five")
_UNITS = ("step", "step", "block", "segment", "time")
_SIDEWAYS = ("turn {}", "turn {}", "go {}", "take a {}", "make a {}", "turn to your {}")
_BACKWARDS = ("turn around", "turn around", "turn round", "turn back", "make a u turn")
_SINGLE = ("take a step", "step forward", "take a step forward", "move forward once")
_ENDS = ("to the end", "to the end of the hall", "until you hit the wall", "as far as you can")
_REACHING = ("to", "to", "until you reach", "until you get to", "up to")
Clause = tuple[str, list[Stance]]  # with the stances after its start


def _turn(stance: Stance, side: int, rng: random.Random) -> Clause:
    wording = rng.choice(_BACKWARDS if side == BACK else _SIDEWAYS)
    return wording.format("left" if side == LEFT else "right"), [stance.turned(side)]


def _distance(steps: int, rng: random.Random) -> str:
    count = rng.choice([_COUNTS[steps - 1], _COUNTS[steps - 1], str(steps)])
    return f"{count} {rng.choice(_UNITS)}{'s' * (steps > 1)}"


def _clauses(route_map: RouteMap, stance: Stance, rng: random.Random) -> Iterator[Clause]:
    """One of each kind that can be followed from a stance."""
    go, ray = f"{rng.choice(_GO)} {rng.choice(_AHEAD)}", route_map.ray(stance)
    side = rng.choice((LEFT, RIGHT, BACK))
    yield _turn(stance, side, rng)
    turned = stance.turned(rng.randrange(4))
    heading, beyond = spoken(route_map.routes.headings[turned.heading]), route_map.ray(turned)
    if rng.random() < 0.3:
        yield f"{rng.choice(['face', 'turn', 'turn to face'])} {heading}", [turned]
        if steps := rng.randint(0, min(len(beyond), len(_COUNTS))):
            yield f"{rng.choice(_GO)} {heading} {_distance(steps, rng)}", [turned, *beyond[:steps]]
    if not ray:
        return
    steps = rng.randint(1, min(len(ray), len(_COUNTS)))
    yield f"{go} {_distance(steps, rng)}", ray[:steps]
    yield f"{go} {rng.choice(_ENDS)}", ray
    if rng.random() < 0.3:
        yield rng.choice(_SINGLE), ray[:1]
    firsts = {
        s: n for n, at in reversed(list(enumerate(ray, 1))) for s in route_map.landmarks[at.place]
    }
    if firsts:
        sight = rng.choice(sorted(firsts))
        name, way = f"the {spoken(sight)}", ray[: firsts[sight]]
        turn, after = _turn(way[-1], side, rng)
        yield f"{go} {rng.choice(_REACHING)} {name}", way
        yield rng.choice([f"{turn} at {name}", f"at {name} {turn}"]), way + after
        if len(way) < len(ray):
            past = rng.choice(["past", "beyond"])
            yield f"{go} {rng.choice(['', _distance(1, rng)])} {past} {name}", ray[: len(way) + 1]


def templated_route(route_map: RouteMap, rng: random.Random) -> Route:
    path, texts = [rng.choice(route_map.stances)], list[str]()
    for _ in range(rng.choice((1, 2, 2, 3))):
        clauses = list(_clauses(route_map, path[-1], rng))
        if texts:  # turns and runs alternate, or they would merge into one
            turned = path[-1].place == path[-2].place
            clauses = [each for each in clauses if (each[1][0].place == path[-1].place) != turned]
        if clauses:
            text, stances = rng.choice(clauses)
            texts += [rng.choice(JOINTS) * bool(texts), text]
            path += stances
    return Route("".join(texts), route_map, tuple(path))
