"""From a ranked candidate to its meaning: quantities and amounts."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice, product

import numpy as np

from lang_grounding.inference.default.candidates import Candidate, Filling, Lattice
from lang_grounding.inference.default.catalogue import NAMED
from lang_grounding.inference.default.phrases import ALL, ANY, Clause, Phrase, Wording, is_many
from lang_grounding.inference.lifted import Grounding, Kind
from lang_grounding.inference.tasks import Meaning
from lang_grounding.spelling import MATCHED
from lang_grounding.status import Refusal, Status
from lang_grounding.world.phrases import listing, phrase
from lang_grounding.world.words import words

ALIKE = 0.12  # objects that fit a phrase within this of the best are all meant by "all"
EXCEPTION_FIT, NAMING_FIT = 0.6, 0.43
MAX_ALTERNATIVES = 20
SUGGESTED, SUGGESTION_FIT = 3, 0.4


class Unplaced(Refusal):
    """A refusal because of some words, which demonstrations may yet explain."""

    def __init__(self, status: Status, message: str, said: Sequence[str]) -> None:
        super().__init__(status, message)
        self.words = said


def meaning_of(lattice: Lattice, candidate: Candidate) -> Meaning | Refusal:
    if candidate.lifted is None:
        return unsupported(lattice.clause)
    if unknown := candidate.unknown:
        assert unknown.source
        said = unknown.source.phrase
        link = lattice.scene.link(said.head)
        exists = (link.names.spelling == 1).all(axis=0) & (link.names.recall == 1) & link.label_fits
        if said.role == "t" and not said.modifiers and exists.any():
            return unsupported(lattice.clause)  # the thing is there, and no skill is for it
        return _unknown(unknown, said)
    if candidate.lifted.kind is Kind.AMOUNT:
        return Meaning((_amount(lattice, Grounding(candidate.lifted, candidate.arguments)),))
    options, quantities = [], []
    try:
        for filling, name in zip(candidate.fillings, candidate.arguments, strict=True):
            names, quantity = _extent(filling) if filling and filling.source else ([name], 0)
            options.append(names)
            quantities.append(quantity)
    except Refusal as refusal:
        return refusal
    if any(quantity not in (0, ANY) for quantity in quantities):  # "all of them to any bay"
        options = [
            names[:1] if q == ANY else names for names, q in zip(options, quantities, strict=True)
        ]
    elif ANY in quantities:
        combinations = islice(product(*options), MAX_ALTERNATIVES)
        tasks = tuple(Grounding(candidate.lifted, arguments) for arguments in combinations)
        return Meaning(tasks, any=len(tasks) > 1)
    return Meaning(tuple(Grounding(candidate.lifted, arguments) for arguments in product(*options)))


def with_place(lattice: Lattice, candidate: Candidate, meaning: Meaning) -> Meaning:
    """In "charge at dock 2", the task has no slot for the place, but the robot is to be there."""
    phrases, known = lattice.clause.phrases, lattice.scene.catalogue
    going = next((task for task in lattice.skills.tasks if task.kind is Kind.POSITION), None)
    if any(candidate.fillings) or len(phrases) != 1 or not going or going.negative:
        return meaning
    fit = lattice.scene.link(phrases[0].head).own * known.is_place
    if fit.max() < NAMED or np.sum(fit > fit.max() - 0.05) > 1:
        return meaning
    place = known.objects[int(fit.argmax())]
    there = Grounding(going, tuple(place if place in own else own[0] for own in going.members))
    return Meaning((there, *meaning.groundings))


def overlooks(lattice: Lattice, meaning: Meaning, background: Sequence[Phrase]) -> bool:
    """Tell whether an object was plainly named, and the meaning has nothing to do with it.

    The talk around the spans counts only against going somewhere and picking something up, which
    are what is left of a delivery when the tagger has missed half of it.
    """
    scene, last, tasks = lattice.scene, meaning.groundings[-1].lifted, lattice.skills.tasks
    used = scene.catalogue.mask(name for task in meaning.groundings for name in task.arguments)
    phrases = [said for said in lattice.clause.phrases if said.role in "td"]
    partial = last.kind in (Kind.POSITION, Kind.HOLDING)
    for said in phrases + list(background) * (partial and lattice.alone):
        link, naming = scene.link(said.head), lattice.skills.naming(said.head)[0]
        names_task = last in tasks and naming[:, tasks.index(last)].any()
        best, fit = link.own.max(), np.maximum(link.own, link.near)[used].max(initial=0)
        if said.head.words and best > NAMED and not names_task and fit < best - 2 * ALIKE:
            return True
    return False


def is_unnamed(lattice: Lattice, candidate: Candidate) -> bool:
    """A task without objects, such as waving, fits any words unless some must be like its name."""
    clause, task = lattice.clause, candidate.lifted
    if not task or any(candidate.fillings) or not (task.step or clause.act == "other"):
        return False
    fits = lattice.skills.naming(Wording(tuple(clause.words)))[1]
    return bool(fits[:, lattice.skills.tasks.index(task)].max(initial=0) < NAMING_FIT)


def unsupported(clause: Clause) -> Refusal:
    return Unplaced(Status.UNSUPPORTED, f"I have no skill for '{clause.span.text}'.", clause.words)


def _extent(filling: Filling) -> tuple[list[str], int]:
    """All the objects that a phrase covers, and how many of them are wanted."""
    assert filling.source
    said, slot = filling.source.phrase, filling.slot
    known, link = slot.scene.catalogue, slot.scene.link(said.head)
    own = known.index[filling.name]
    # "The mugs" are all of them, but "the scissors" are one, and "the lights" name the task.
    many = is_many(said) and said.head.words[-1] not in words(filling.name)
    many = many and link.either[-1, own] > slot.naming(said.head)[1][-1] - ALIKE
    quantity = said.quantity or ALL * bool(said.exceptions or many)
    if not quantity:
        return [filling.name], 0
    fits = [*slot.narrowing(said), link.label_fits]
    if link.is_outright:
        fits.append(link.exact)
    elif said.head.words:
        named = slot.naming(said.head)[1]
        for index, either in enumerate(link.either):
            if named[index] < either[own] + ALIKE or link.spelling[index, own] >= MATCHED:
                by_place = link.spelling[index, own] < MATCHED <= link.near_spelling[index, own]
                fits.append(link.near_spelling[index] if by_place else either)
    alike = np.asarray(np.all([fit >= float(fit[own]) - ALIKE for fit in fits], axis=0))
    for exception in said.exceptions:
        fit = slot.scene.link(exception).describes * alike
        if fit[slot.members].max() < EXCEPTION_FIT * (1 - 0.3 * (len(exception.words) > 1)):
            raise _unknown(
                filling,
                replace(said, head=exception, text=" ".join(exception.words + exception.labels)),
            )
        alike &= fit < fit[slot.members].max() - 0.05
    names = [known.objects[index] for index in slot.members if alike[index]]
    if len(names) < max(quantity, 1):
        raise Refusal(Status.UNKNOWN_OBJECT, f"I know of only {len(names)} that fit '{said.text}'.")
    return names[:quantity] if quantity > 0 else names, quantity


def _unknown(filling: Filling, said: Phrase) -> Refusal:
    scene = filling.slot.scene
    if said.head.speaker and not said.head.words:
        cause = "I do not know where you are. Please name the place."
        return Refusal(Status.UNKNOWN_OBJECT, cause)
    fit = scene.link(replace(said.head, labels=())).own[filling.slot.members]
    order = [
        index
        for index in np.argsort(-fit, kind="stable")[:SUGGESTED]
        if fit[index] > SUGGESTION_FIT
    ]
    near = [
        phrase(scene.world, scene.catalogue.objects[filling.slot.members[index]]) for index in order
    ]
    hint = f" The closest I know: {listing(near, 'or')}." * bool(near and said.head.words)
    message = f"I do not know '{said.text}' here.{hint}"
    return Unplaced(Status.UNKNOWN_OBJECT, message, Wording.of(said.text).words + said.head.labels)


def _amount(lattice: Lattice, task: Grounding) -> Grounding:
    """Making four adds four. Any other wording names the level to reach."""
    clause, world = lattice.clause, lattice.scene.world
    now = world.values.get(task.condition(world)[1], 0.0)
    now, said = lattice.levels.get((task.lifted, task.arguments), now), words(clause.span.text)
    makes = clause.act in ("make", "get") and "to" not in said
    if clause.amount is None or makes or "more" in said or "another" in said:
        return task._replace(target=(">=", now + (1 if clause.amount is None else clause.amount)))
    return task._replace(
        target=("<=" if clause.amount < now and "to" in said else ">=", clause.amount)
    )
