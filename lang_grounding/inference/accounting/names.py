"""Holding the rewards against the linker: each thing named, and each verb, must have a part.

The reader's own readings seldom fail here. Those of the other language models, and those that
demonstrations have swayed, do.
"""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from lang_grounding.base.arrays import Array
from lang_grounding.inference.accounting.account import Account
from lang_grounding.inference.reader.descriptions import Description
from lang_grounding.inference.reader.resolution import is_reference
from lang_grounding.inference.reader.wordings import Hint
from lang_grounding.inference.tasks import Reward
from lang_grounding.spans.spans import Role, Span, lies_in
from lang_grounding.spans.speech_acts import Mark, Part
from lang_grounding.world.words import conjunction_in, words

SOME_FIT, CLEAR_FIT = 0.1, 0.9
LEAST_ODDS = -3.0  # in nats, against there being no skill


def _read_spans(account: Account) -> Iterator[tuple[Span, Reward]]:
    """Not the spans that were read as the way to another's task."""
    for propositions, reward in account.rewards.items():
        last = account.spans.span(propositions[-1])
        was_shown = all(map(account.model.was_shown, words(last.text)[:1]))
        if len(propositions) == 1 or not was_shown:
            yield last, reward


def unread_things(account: Account) -> Iterator[Mark]:
    """A later qualifier may narrow the one before it, so only the first is looked at."""
    links = account.links
    for span, reward in _read_spans(account):
        orders = account.spans.marked(Part.DO)
        strays = [each for each in links.utterance.strays_of(span) if each.role == Role.THING]
        ordered = [each for each in strays if any(lies_in(each.mention, mark) for mark in orders)]
        for head in links.utterance.heads_of(span) + ordered:
            parts = (
                each for each in (head, *head.qualifiers[:1]) if each is head or not each.is_negated
            )
            if not all(_has_a_part(account, reward, each) for each in parts):
                is_there = not head.qualifiers and links.fit(head.words)[0].max() > CLEAR_FIT
                mark = links.utterance.quote(head)
                yield replace(mark, kind=Part.DO) if is_there else mark


def _has_a_part(account: Account, reward: Reward, part: Description) -> bool:
    if part.value or is_reference(part) or account.links.is_me(part.words):
        return True
    if (
        part.role == Role.SOURCE
        and (account.objects(reward) & account.links.scene.is_mislaid).any()
    ):
        return True
    involved, skills = _involved(account, reward, part), account.skills(reward)
    fits = [account.links.fit(words, skills) for words in (part.words, *part.items)]
    if any(max(of_the_skill, (fit * involved).max()) > SOME_FIT for fit, of_the_skill in fits):
        return True
    # Demonstrations may have given the words a meaning here, unless the world has another.
    is_plain = account.links.is_spelt(part.words) and fits[0][0].max() > CLEAR_FIT
    was_shown = all(map(account.model.was_shown, words(part.mention.text)))
    return was_shown and not (is_plain and part.role == Role.THING)


def _involved(account: Account, reward: Reward, part: Description) -> Array:
    """The reward's objects and what they are in. What is not acted on may also be near them."""
    scene, objects = account.links.scene, account.objects(reward)
    involved = objects | (scene.around(objects.astype(float)) > 0)
    involved[[*scene.robot, *scene.speaker_trail]] = True
    involved[[each for task in reward.groundings for each in scene.means(task.lifted)]] = True
    if part.role == Role.THING and not reward.goes:
        return np.asarray(involved)
    places = [scene.place_of_robot(scene.robot), *scene.places[objects]]
    involved |= np.isin(scene.places, [each for each in places if each >= 0])
    for relation in account.links.catalogue.relations:
        involved |= scene.related(relation, objects.astype(float)) > 0
    return np.asarray(np.any([involved, *map(account.objects, account.rewards.values())], axis=0))


def unread_skills(account: Account) -> Iterator[Mark]:
    for span, reward in _read_spans(account):
        odds = account.links.skill_odds(span)
        verbs = [m.text for m in account.spans.mentions if m.role == Role.VERB and lies_in(m, span)]
        was_shown = all(map(account.model.was_shown, words(" ".join(verbs) or span.text)))
        own = [odds[skill] for skill in account.skills(reward)]
        is_implied = account.links.utterance.is_only_names(span) and span.proposition > 1
        if own and max(own) < LEAST_ODDS and not (was_shown or is_implied):
            yield account.spans.mark(Part.SKILL, span.start, span.end)
        elif _has_two_verbs(account, span):
            yield account.spans.mark(Part.DO, span.start, span.end)


def _has_two_verbs(account: Account, span: Span) -> bool:
    """A span is one task, so "wash and dry it" as one would lose a half."""
    links, said = account.links, account.links.utterance.words
    verbs = [m for m in account.spans.mentions if m.role == Role.VERB and lies_in(m, span)]
    own = {index for verb in verbs for index in links.words_of(verb)}
    joints = [
        i for i in links.words_of(span) if {i - 1, i + 1} <= own and conjunction_in([said[i].key])
    ]
    halves = [
        {i for i in own if (i < joint) == side and i != joint}
        for joint in joints
        for side in (True, False)
    ]
    best = [links.best_skill(tuple(sorted(half))) for half in halves]
    going = {
        name
        for each in links.catalogue.skills
        if each.hint is Hint.GO
        for name in each.task.actions
    }
    return len({each for each in best if each and going.isdisjoint(each.task.actions)}) > 1
