"""Finding the words for a thing or a skill that the tasks do not have."""

import re
from collections.abc import Iterator
from itertools import groupby

from lang_grounding.inference.accounting.account import Account, lies_in, overlap
from lang_grounding.inference.accounting.descriptions import (
    is_among,
    names,
    object_roots,
    reading,
    roots,
    skill_roots,
    task_roots,
    things,
)
from lang_grounding.inference.accounting.excuses import (
    is_beside_the_task,
    is_own,
    is_true_of_the_task,
    makes_a_compound,
    needs_no_place,
    roots_of_here,
    tells_the_way,
)
from lang_grounding.inference.default.phrases import Wording
from lang_grounding.inference.tasks import Task
from lang_grounding.spans.speech_acts import Mark, Part
from lang_grounding.spans.tokens import Tokens
from lang_grounding.spelling import stem
from lang_grounding.world.doubts import surely
from lang_grounding.world.expressions import parse
from lang_grounding.world.words import words
from lang_grounding.world.world import World

# The verifier's doubt from which a word is unread: any word; one that stands for a part of the
# object's name; one that is suspect for another reason, as when the world uses it for something
# else. Chosen on the development sites.
DOUBT, RIVAL_NAME_DOUBT, OWN_NAME_DOUBT = 0.9, 0.2, 0.02
MAX_WORDS = 80  # around one task
_LIST = re.compile(r"[,&]|\b(?:and|or|plus|as well as)\b", re.IGNORECASE)


def unread_names(account: Account) -> Iterator[Mark]:
    """A word between two spans is unread only if it is so for both."""
    doubts: dict[Mark, float] = {}
    for task in account.tasks:
        for word, doubt in _doubts(account, task).items():
            doubts[word] = min(doubt, doubts.get(word, doubt))
    in_order = sorted(doubts, key=lambda word: word.start)
    for unread, run in groupby(in_order, lambda word: doubts[word] >= 1):
        if unread:
            first, *rest = run
            yield _widened(account, first.start, (rest or [first])[-1].end)


def doubt_of(account: Account, task: Task) -> float:
    """Of the task's least fitting word. From 1 up, that is unread."""
    return max(_doubts(account, task).values(), default=0.0)


def is_suspiciously_idle(account: Account) -> bool:
    """The order asks for what is so already, but only if its verb means what it was taken for.

    People seldom give such an order, so a verb of no known kind may well mean something else.
    One with "re-" may ask for it afresh, unless it is a verb of moving, such as "return".
    """
    spans, world = account.spans, account.world
    if any(task.step or not surely(world, parse(task.goal)) for task in account.tasks):
        return False
    for span in spans.spans:
        verbs = [each for each in spans.mentions if each.role == "v" and lies_in(each, span)]
        if not verbs or verbs[0].start != span.start:
            continue
        is_afresh = verbs[0].text.lower().startswith("re") and span.act not in ("go", "put", "get")
        if span.act != "other" and not is_afresh:
            continue
        said = words(" ".join(verb.text for verb in verbs))
        known = account.roots_at(span)
        if not any(is_among(word, known) or account.model.was_shown(word) for word in said):
            return True
    return False


def _doubts(account: Account, task: Task) -> dict[Mark, float]:
    """For each word in and around a task's spans: its doubt, as a share of its limit."""
    start, end = account.spans.surroundings(*account.spans.stretch(task.propositions))
    tokens = Tokens.of_whole_words(account.spans.command.text)
    window = tokens.within(account.mark(Part.DO, start, end))[-MAX_WORDS:]
    said = tokens.words
    chances = account.verifier.doubts(tuple(said[i] for i in window), reading(account.world, task))
    true, uneven = task_roots(account.world, task), _true_of_only_some(account, task)
    if any(m.role == "n" and start <= m.start < end for m in account.spans.mentions):
        true |= _denied_roots(account.world, task)
    doubts = {}
    for number, chance in zip(window, chances, strict=True):
        word = account.mark(Part.THING, *tokens.ranges[number])
        if needs_no_place(account, word) or tells_the_way(account, task, word):
            doubts[word] = 0.0
        elif uneven is not None and _splits_a_set(account, word, true, uneven):
            doubts[word] = 1.0
        elif is_true_of_the_task(account, word, true):
            doubts[word] = 0.0
        else:
            doubt = chance / _limit(account, task, word)
            is_excused = doubt >= 1 and is_beside_the_task(account, task, word)
            doubts[word] = 0.0 if is_excused else doubt
    return doubts


def _denied_roots(world: World, task: Task) -> set[str]:
    """Of the task's opposite: "is not open" says that a thing is closed."""
    name = task.lifted_name
    return skill_roots(world, name.removeprefix("not ") if " " in name else f"not {name}")


def _limit(account: Account, task: Task, word: Mark) -> float:
    """A name that another task, or the robot's own place, accounts for may be said in passing."""
    world, roles = account.world, account.roles_at(word)
    passing = account.roots if len(account.tasks) > 1 else set()
    if "s" in roles:
        passing = passing | roots_of_here(world)
    is_verb = "v" in roles if roles else is_among(word.text, roots(world.domain.actions))
    if not is_verb and is_own(account, word) and not is_among(word.text, passing):
        return OWN_NAME_DOUBT
    if "q" in roles or makes_a_compound(account, task, word) or _adds_no_task(account, task, word):
        return OWN_NAME_DOUBT
    return RIVAL_NAME_DOUBT if _replaces_part_of_a_name(account, task, word) else DOUBT


def _adds_no_task(account: Account, task: Task, word: Mark) -> bool:
    """A verb that was read as just what the verb before it asked for."""
    earlier = account.tasks[: account.tasks.index(task)][-1:] if task in account.tasks else ()
    return "v" in account.roles_at(word) and any(each.name == task.name for each in earlier)


def _replaces_part_of_a_name(account: Account, task: Task, word: Mark) -> bool:
    """As "cellar" does in "the cellar hatch", where the task is about the roof hatch."""
    for mention in account.spans.mentions:
        if overlap(mention, word) and mention.role != "v" and Wording.of(word.text).words:
            said = roots([mention.text])
            for name in things(account.world, task):
                own = Wording.of(name).words
                if len(own) > 1 and stem(own[-1]) in said and said.isdisjoint(roots(own[:-1])):
                    return True
    return False


def _true_of_only_some(account: Account, task: Task) -> set[str] | None:
    """Of a task about a set that was described and not listed: the roots that tell it apart."""
    start, end = account.spans.stretch(task.propositions)
    parts = re.findall(r"([^\s(]+)\(([^()]*)\)", task.name)
    is_set = len(parts) > 1 and len({symbol for symbol, _ in parts}) == 1
    if not is_set or _LIST.search(account.spans.command.text, start, end):
        return None
    each = [
        set().union(*(object_roots(account.world, name) for name in names.split(", ") if name))
        for _, names in parts
    ]
    symbol = parts[0][0]
    skill = roots([symbol]) | skill_roots(account.world, symbol)  # done to some of them already
    return set.union(*each) - set.intersection(*each) - skill


def _splits_a_set(account: Account, word: Mark, true: set[str], uneven: set[str]) -> bool:
    """What narrows a set must be true of all its members. Its noun may be any word for them."""
    content = roots(Wording.of(word.text).words)
    nouns = (each.end for each in account.spans.mentions if each.role in ("t", "d"))
    is_verb = "v" in account.roles_at(word)
    if not content or not account.spans_at(word) or word.end in nouns or is_verb:
        return False
    unknown = "m" in account.roles_at(word) and not is_among(word.text, true)
    return bool(content & uneven) or unknown


def _widened(account: Account, start: int, end: int) -> Mark:
    """Quote the whole description of a thing, or the whole span of a skill."""
    mark, mentions = account.mark(Part.THING, start, end), account.spans.mentions
    own = [index for index, each in enumerate(mentions) if overlap(each, mark)]
    if own and all(mentions[index].role != "v" for index in own):
        first = own[0]
        while first and mentions[first].role in ("m", "s") and mentions[first - 1].role != "v":
            first -= 1
        start, end = min(start, mentions[first].start), max(end, mentions[own[-1]].end)
        mark = account.mark(Part.THING, start, end)
        if not _is_an_object(account.world, mark.text):
            return mark
    spans = account.spans_at(mark)
    if not spans:
        return account.mark(Part.DO, start, end)
    return account.mark(Part.SKILL, min(start, spans[0].start), max(end, spans[-1].end))


def _is_an_object(world: World, text: str) -> bool:
    """If the thing exists, what the robot lacks is a skill for it."""
    said = Wording.of(text)
    called = (Wording.of(each) for name in world.layout.objects for each in names(world, name))
    return bool(said.words) and said in called
