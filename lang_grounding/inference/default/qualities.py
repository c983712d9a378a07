"""Qualities still to be brought about: "a clean mug" when none is clean, "a mug of coffee"."""

from dataclasses import replace

import numpy as np

from lang_grounding.inference.default.catalogue import Scene
from lang_grounding.inference.default.phrases import Clause, Phrase
from lang_grounding.inference.default.skills import Skills
from lang_grounding.inference.lifted import Grounding, Kind, LiftedTask
from lang_grounding.inference.tasks import Meaning
from lang_grounding.spelling import MATCHED

NAMES_TASK = 0.6


def without_wishes(scene: Scene, skills: Skills, clause: Clause) -> tuple[Clause, list[LiftedTask]]:
    """Take such words out of the thing to be moved, and give the tasks that they name."""
    wishes: list[LiftedTask] = []
    moves = any(phrase.role == "d" for phrase in clause.phrases)
    phrases = [
        _stripped(scene, skills, p, wishes) if moves and p.role == "t" else p
        for p in clause.phrases
    ]
    return replace(clause, phrases=phrases), wishes


def _stripped(scene: Scene, skills: Skills, phrase: Phrase, wishes: list[LiftedTask]) -> Phrase:
    said = phrase.head.words
    if len(said) < 2:
        return phrase
    link = scene.link(phrase.head)
    best = int(link.own.argmax())
    name = scene.catalogue.objects[best]
    unary = [t.kind is Kind.FACT and bool(t.actions) and len(t.members) == 1 for t in skills.tasks]
    able = np.array(
        [ok and name in t.members[0] for ok, t in zip(unary, skills.tasks, strict=True)]
    )
    kept = []
    for index, word in enumerate(said):
        fits = skills.naming(phrase.head)[1][index] * able
        task = skills.tasks[int(fits.argmax())]
        wished = (
            fits.max() >= NAMES_TASK and link.spelling[index, best] < MATCHED and not task.negative
        )
        if wished and not Grounding(task, (name,)).satisfied(scene.world):
            wishes.append(task)
        else:
            kept.append(word)
    return replace(phrase, head=replace(phrase.head, words=tuple(kept) or said))


def with_wishes(meaning: Meaning, wishes: list[LiftedTask]) -> Meaning:
    """Of several things that would do, the first is taken, as it must be the same throughout."""
    if not wishes:
        return meaning
    tasks = meaning.groundings[: 1 if meaning.any else None]
    made = (
        Grounding(wish, (name,))
        for wish in wishes
        for task in tasks
        for name in [name for name in task.arguments if name in wish.members[0]][:1]
    )
    return Meaning(tuple(dict.fromkeys([*made, *tasks])))
