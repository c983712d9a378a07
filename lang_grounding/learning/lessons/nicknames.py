"""Telling a name from a comment: "the lair is the study", but "the trouble is the study".

The two have one grammar, so a linear probe on the encoder decides. Its examples are model-written.
"""

import re
from functools import cache

import numpy as np

from lang_grounding.base.arrays import Array
from lang_grounding.neural.encoder import Encoder

_NAMES = (
    "cave, nest, bunker, attic, parlour, pantry, cabin, dungeon, greenhouse, aquarium, gym, lobby, "
    "nursery, workshop, garage, cockpit, igloo, jungle, zoo, beach, castle, hub, nook, pit, tank, "
    "crate, jug, flask, bucket, trolley, bench, couch, cooler, cupboard, locker, blanket, gadget, "
    "clicker, tube, box, brick, wand, throne, perch, tower, monster, dragon, elephant, turtle, "
    "rocket, banana, pickle, captain, duchess, big bertha, old betsy, war room, guest room, "
    "back office, front desk, sun lounge, man cave, ice box, tea cup, magic wand, coffee station, "
    "north wing, green machine, reading corner, loading dock, tool shed, hot seat, base, home, "
    "snug, lav, john, box room, cubby, burrow, hutch, roost, pad, digs, gaff, sarnie, wellies, "
    "hoover, whatsit, gizmo, doohickey, dave, sally, blorp, wug, frindle, snarf, quib, grommit, "
    "plonker, vorbit, kelpo, drongle, fendip, murgat, tazzle, norkle, wibbet, skoosh, yarp"
)
_COMMENTS = (
    "trouble, issue, matter, reason, cause, point, question, answer, solution, result, catch, "
    "difference, mistake, fault, worry, concern, danger, risk, obstacle, hold-up, mystery, secret, "
    "truth, idea, plan, goal, aim, target, destination, priority, focus, topic, job, task, choice, "
    "option, alternative, exception, example, winner, suspect, source, origin, noise, smell, mess, "
    "leak, damage, rest, remainder, limit, highlight, surprise, gift, prize, reward, deal, thing, "
    "location, venue, route, way, start, finish, guess, advice, complaint, emergency, disaster, "
    "nightmare, joke, pain, shame, bargain, good news, bad part, hard bit, main thing, weak link, "
    "real test, usual place, right one, other one, broken one, dirty one, missing item, warm spot, "
    "quiet place, nice room, new arrival, likely reason, meeting place, lost property, lunch, "
    "sticking point, stumbling block, deal breaker, roadblock, barrier, blockage, glitch, hiccup, "
    "rub, killer, clincher, pest, menace, troublemaker, star, centre, core, showpiece, din, "
    "hassle, snag, hitch, racket"
)
_RANKING = re.compile(
    r"(?i)\b(?:best|worst|most|least|favou?rite|other|same|next|last|first|\w{3,}(?<!for)est)\b"
)
PENALTY = 1.0
LEAST = -0.0015  # words that mean little to the encoder score about zero, and make good names


@cache
def _probe(encoder: Encoder) -> tuple[Array, Array]:
    """Ridge regression, in its dual form: the mean of the examples, and the weights."""
    names, comments = _NAMES.split(", "), _COMMENTS.split(", ")
    vectors = encoder.embed([*names, *comments])
    targets = np.array([1 / len(names)] * len(names) + [-1 / len(comments)] * len(comments))
    centre = (vectors[: len(names)].mean(axis=0) + vectors[len(names) :].mean(axis=0)) / 2
    centred = vectors - centre
    gram = centred @ centred.T + PENALTY * np.eye(len(vectors))
    return centre, centred.T @ np.linalg.solve(gram, targets)


def could_be_name(encoder: Encoder, phrase: str) -> bool:
    """The phrase has no article."""
    centre, weights = _probe(encoder)
    return not _RANKING.search(phrase) and bool(
        (encoder.embed([phrase])[0] - centre) @ weights > LEAST
    )
