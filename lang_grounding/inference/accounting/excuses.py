"""The reasons for which a word is accounted for, whatever the verifier makes of it."""

from lang_grounding.inference.accounting.account import Account, lies_in, overlap
from lang_grounding.inference.accounting.descriptions import (
    company_roots,
    is_among,
    is_shortened,
    means_roots,
    object_roots,
    roots,
    things,
    whereabouts,
)
from lang_grounding.inference.default.phrases import Wording
from lang_grounding.inference.tasks import Task
from lang_grounding.spans.speech_acts import Mark, Part
from lang_grounding.spelling import own_words
from lang_grounding.world.numbers import CARDINALS
from lang_grounding.world.phrases import quality
from lang_grounding.world.structure import place_of, structure_of
from lang_grounding.world.words import words
from lang_grounding.world.world import World

_CONTAINING = {"in", "into", "inside", "through"}
_OPENING_ACTS = ("open", "close", "lock", "unlock")
_OPENING_PARTS = roots(["door lid"])


def needs_no_place(account: Account, word: Mark) -> bool:
    """Outside the spans, only an order's own words need one."""
    said = words(word.text)
    if not said or account.is_excluded(word):
        return True
    if said in (("it",), ("them",)):
        return True  # what they stand for is checked where it is named
    if set(said) <= set(CARDINALS):
        return True  # numbers have a check of their own
    if all(map(account.model.was_shown, said)) and not is_own(account, word):
        return True  # demonstrations have given it a meaning here
    if account.spans_at(word):
        return any(lies_in(word, void) for void in account.marks(Part.VOID))
    return not any(lies_in(word, order) for order in account.marks(Part.DO))


def tells_the_way(account: Account, task: Task, word: Mark) -> bool:
    """In a span that was read as a part of its neighbour's task, such as "go through the door"."""
    if len(task.propositions) == 1:
        return False
    spans = account.spans_at(word)
    if any(span.act in ("go", "pass") for span in spans) and not is_own(account, word):
        return True
    earlier = [span for span in spans if span.proposition in task.propositions[:-1]]
    return any(span.act in ("step", "pass", "leave") for span in earlier)


def is_true_of_the_task(account: Account, word: Mark, true: set[str]) -> bool:
    if is_among(word.text, true) or _was_taught_for(account, word, true):
        return True
    return is_shortened(word.text, true) and not is_own(account, word)


def _was_taught_for(account: Account, word: Mark, true: set[str]) -> bool:
    """The site's people may well say "green" of the room that the world calls blue."""
    said = roots([word.text])
    symbols = [symbol for symbol, own in account.taught.items() if own & said]
    if symbols and "s" in account.roles_at(word):
        true = true | roots_of_here(account.world)
    return any(is_among(quality(symbol), true) for symbol in symbols)


def is_beside_the_task(account: Account, task: Task, word: Mark) -> bool:
    """It names something that the task involves, and that is none of its objects."""
    ways = (_is_a_landmark, _is_the_recipient, _is_the_means)
    return any(way(account, task, word) for way in ways)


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
    if own is None or own.role != "d" or is_own(account, word):
        return False
    if own.start != start and own.text.lower() not in ("me", "us"):
        return False
    destination = object_roots(account.world, task.objects[-1]) if task.objects else set()
    places = [Wording.of(each.text) for each in mentions if each.role in ("d", "m", "s")]
    return any(place.words and roots(place.words) <= destination for place in places)


def _is_the_means(account: Account, task: Task, word: Mark) -> bool:
    """As in "open the fridge door", and in "wash the plate in the sink"."""
    if makes_a_compound(account, task, word):
        opens = all(span.act in _OPENING_ACTS for span in account.spans_at(word))
        return opens and is_among(word.text, _OPENING_PARTS)
    is_object = "t" in account.roles_at(word)
    return not is_object and is_among(word.text, means_roots(account.world, task))


def makes_a_compound(account: Account, task: Task, word: Mark) -> bool:
    """As "tin" does in "the paint tin", where the task is about the paint."""
    heads = [each for each in account.spans.mentions if each.role == "t" and each.end == word.end]
    before = words(heads[0].text)[-2:-1] if heads else []
    nouns = roots(words(name)[-1] for name in things(account.world, task))
    return bool(roots(before) & nouns)


def roots_of_here(world: World) -> set[str]:
    here = place_of(world, structure_of(world).robot)
    return object_roots(world, here) if here else set()


def is_own(account: Account, word: Mark) -> bool:
    content = roots(Wording.of(word.text).words)
    return bool(content) and content <= own_words(structure_of(account.world))
