"""Finding the words for a thing or a skill that the tasks do not have."""

import re
from collections.abc import Iterator
from itertools import groupby

from lang_grounding.inference.accounting.account import Account, lies_in, overlap
from lang_grounding.inference.accounting.descriptions import (
    company_roots,
    is_among,
    is_shortened,
    names,
    object_roots,
    reading,
    roots,
    skill_roots,
    task_roots,
    things,
    whereabouts,
)
from lang_grounding.inference.default.phrases import Wording
from lang_grounding.inference.tasks import Task
from lang_grounding.spans.speech_acts import Mark, Part
from lang_grounding.spans.tokens import Tokens
from lang_grounding.spelling import own_words, stem
from lang_grounding.world.doubts import surely
from lang_grounding.world.expressions import parse
from lang_grounding.world.numbers import CARDINALS
from lang_grounding.world.phrases import quality
from lang_grounding.world.structure import place_of, structure_of
from lang_grounding.world.words import words
from lang_grounding.world.world import World

# The verifier's doubt from which a word is unread: any word; one that stands for a part of the
# object's name; one that is suspect for another reason, as when the world uses it for something
# else. Chosen on the development sites.
DOUBT, RIVAL_NAME_DOUBT, OWN_NAME_DOUBT = 0.9, 0.2, 0.02
MAX_WORDS = 80  # around one task
_CONTAINING = {"in", "into", "inside", "through"}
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
        if _needs_no_place(account, word) or _tells_the_way(account, task, word):
            doubts[word] = 0.0
        elif uneven is not None and _splits_a_set(account, word, true, uneven):
            doubts[word] = 1.0
        elif _is_true_of_the_task(account, word, true):
            doubts[word] = 0.0
        else:
            doubt = chance / _limit(account, task, word)
            excuses = (_is_a_landmark, _is_the_recipient)
            is_excused = doubt >= 1 and any(excuse(account, task, word) for excuse in excuses)
            doubts[word] = 0.0 if is_excused else doubt
    return doubts


def _denied_roots(world: World, task: Task) -> set[str]:
    """Of the task's opposite: "is not open" says that a thing is closed."""
    name = task.name.partition("(")[0]
    return skill_roots(world, name.removeprefix("not ") if " " in name else f"not {name}")


def _needs_no_place(account: Account, word: Mark) -> bool:
    """Outside the spans, only an order's own words need one."""
    said = words(word.text)
    if not said or account.is_excluded(word):
        return True
    if said in (("it",), ("them",)):
        return True  # what they stand for is checked where it is named
    if set(said) <= set(CARDINALS):
        return True  # numbers have a check of their own
    if all(map(account.model.was_shown, said)) and not _is_own(account, word):
        return True  # demonstrations have given it a meaning here
    if account.spans_at(word):
        return any(lies_in(word, void) for void in account.marks(Part.VOID))
    return not any(lies_in(word, order) for order in account.marks(Part.DO))


def _is_true_of_the_task(account: Account, word: Mark, true: set[str]) -> bool:
    if is_among(word.text, true) or _was_taught_for(account, word, true):
        return True
    return is_shortened(word.text, true) and not _is_own(account, word)


def _was_taught_for(account: Account, word: Mark, true: set[str]) -> bool:
    """The site's people may well say "green" of the room that the world calls blue."""
    said = roots([word.text])
    symbols = [symbol for symbol, own in account.taught.items() if own & said]
    if symbols and "s" in account.roles_at(word):
        true = true | _roots_of_here(account.world)
    return any(is_among(quality(symbol), true) for symbol in symbols)


def _roots_of_here(world: World) -> set[str]:
    here = place_of(world, structure_of(world).robot)
    return object_roots(world, here) if here else set()


def _tells_the_way(account: Account, task: Task, word: Mark) -> bool:
    """In a span that was read as a part of its neighbour's task, such as "go through the door"."""
    if len(task.propositions) == 1:
        return False
    spans = account.spans_at(word)
    if any(span.act in ("go", "pass") for span in spans) and not _is_own(account, word):
        return True
    earlier = [span for span in spans if span.proposition in task.propositions[:-1]]
    return any(span.act in ("step", "pass", "leave") for span in earlier)


def _is_own(account: Account, word: Mark) -> bool:
    content = roots(Wording.of(word.text).words)
    return bool(content) and content <= own_words(structure_of(account.world))


def _limit(account: Account, task: Task, word: Mark) -> float:
    """A name that another task, or the robot's own place, accounts for may be said in passing."""
    world, roles = account.world, account.roles_at(word)
    passing = account.roots if len(account.tasks) > 1 else set()
    if "s" in roles:
        passing = passing | _roots_of_here(world)
    is_verb = "v" in roles if roles else is_among(word.text, roots(world.domain.actions))
    if not is_verb and _is_own(account, word) and not is_among(word.text, passing):
        return OWN_NAME_DOUBT
    if "q" in roles or _makes_a_compound(account, task, word) or _adds_no_task(account, task, word):
        return OWN_NAME_DOUBT
    return RIVAL_NAME_DOUBT if _replaces_part_of_a_name(account, task, word) else DOUBT


def _makes_a_compound(account: Account, task: Task, word: Mark) -> bool:
    """As "tin" does in "the paint tin", where the task is about the paint."""
    heads = [each for each in account.spans.mentions if each.role == "t" and each.end == word.end]
    before = words(heads[0].text)[-2:-1] if heads else []
    nouns = roots(words(name)[-1] for name in things(account.world, task))
    return bool(roots(before) & nouns)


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


def _is_a_landmark(account: Account, task: Task, word: Mark) -> bool:
    """It names something that is with a task's object: "the room where the piano is"."""
    mention = next((each for each in account.spans.mentions if overlap(each, word)), None)
    if mention and mention.role in ("t", "v"):
        return False
    before = words(account.spans.command.text[: mention.start if mention else word.start])[-1:]
    is_container = mention and mention.role == "d" and _CONTAINING.intersection(before)
    around = things(account.world, task)
    if mention and mention.role == "m":  # "the jug in Ann's room"
        around += [place for name in around for place in whereabouts(account.world, name)]
    return not is_container and is_among(word.text, company_roots(account.world, around))


def _is_the_recipient(account: Account, task: Task, word: Mark) -> bool:
    """Whoever wants a thing need not be in the world, if other words say where they are."""
    start, end = account.spans.stretch(task.propositions)
    mentions = [each for each in account.spans.mentions if start <= each.start < end]
    own = next((each for each in mentions if overlap(each, word)), None)
    if own is None or own.role != "d" or _is_own(account, word):
        return False
    if own.start != start and own.text.lower() not in ("me", "us"):
        return False
    destination = object_roots(account.world, task.objects[-1]) if task.objects else set()
    places = [Wording.of(each.text) for each in mentions if each.role in ("d", "m", "s")]
    return any(place.words and roots(place.words) <= destination for place in places)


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
