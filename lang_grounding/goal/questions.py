"""Asking which of several tasks was meant."""

from collections.abc import Sequence

from lang_grounding.goal.goal import Choice
from lang_grounding.inference.choosing import rivals_of
from lang_grounding.inference.tasks import Task
from lang_grounding.world.phrases import listing, qualities, telling_phrase
from lang_grounding.world.structure import relations
from lang_grounding.world.words import words
from lang_grounding.world.world import World

MAX_CHOICES = 6


def question(world: World, ranked: Sequence[Task]) -> tuple[str, tuple[Choice, ...]]:
    close = rivals_of(ranked)
    shared = set(close[0].objects).intersection(*(task.objects for task in close))
    own = [[name for name in task.objects if name not in shared] for task in close]
    same_task = len({task.lifted_name for task in close}) == 1
    if same_task and all(len(names) == 1 for names in own):
        rivals = [names[0] for names in own]
        opening = "Which do you mean:"
        labels = [telling_phrase(world, name, rivals) for name in rivals]
    else:
        opening, labels = "Do you want me to", [task.description for task in close]
    choices = tuple(
        Choice(task.key, label, _cues(world, label, names))
        for task, label, names in zip(close, labels, own, strict=True)
    )
    offered = labels if len(labels) <= MAX_CHOICES else [*labels[:MAX_CHOICES], "another"]
    return f"{opening} {listing(offered, 'or')}?", choices


def _cues(world: World, label: str, names: list[str]) -> tuple[str, ...]:
    texts = [label]
    for name in names:
        texts += qualities(world, name)
        for thing in (name, *(fact[2] for fact in relations(world, name))):
            texts += [thing, *world.settings.names.get(thing, ())]
    return tuple(dict.fromkeys(word for text in texts for word in words(text)))
