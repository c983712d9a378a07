"""Finding a place in the tasks for each time, amount, count, range, negation and number."""

import re
from collections.abc import Callable, Iterator

from lang_grounding.inference.accounting.account import Account, lies_in, overlap
from lang_grounding.inference.accounting.descriptions import reading, roots, skill_roots
from lang_grounding.inference.default.phrases import Wording
from lang_grounding.inference.tasks import Task
from lang_grounding.spans.logic import COUNTS, Use
from lang_grounding.spans.speech_acts import PHRASES, Mark, Part
from lang_grounding.spans.tokens import Tokens
from lang_grounding.spelling import stem
from lang_grounding.world.expressions import parse
from lang_grounding.world.numbers import CARDINALS, with_digits
from lang_grounding.world.phrases import quality
from lang_grounding.world.structure import structure_of
from lang_grounding.world.words import spoken, words
from lang_grounding.world.world import World

_NUMBER_WORD = rf"(?:\d+(?:[.,]\d+)*|\b(?:{'|'.join(CARDINALS)})\b)"
_NUMBER = re.compile(rf"{_NUMBER_WORD}(?:[ -](?:and |oh? )?{_NUMBER_WORD})*", re.IGNORECASE)
_BELOW_ZERO = re.compile(
    rf"(?:(?<!\S)[-\u2212]|\b(?:minus|negative) )({_NUMBER_WORD})", re.IGNORECASE
)
_OCCASIONS = re.compile(r"\b(?:times?|once|twice|thrice|visits|occasions)\b", re.IGNORECASE)
_NEXT_WORD = re.compile(r" ?[\w']+")
_OTHER_SCRIPT = re.compile(r"[^\W\x00-\u036f\u1e00-\u1eff]+")
_NEGATION = re.compile(r"\b(?:not|never|cannot|\w+n['\u2019]t)\b", re.IGNORECASE)
_CLAUSE_END = re.compile(r"[,;.!]")
_CONSEQUENCE = re.compile(r"\w[,;.!] so\b", re.IGNORECASE)
_LINKS = roots(["to at on in for by the a an of"])
OPPOSED = 0.5  # the verifier's doubt from which a task is not what was denied


def unread_phrases(account: Account) -> Iterator[Mark]:
    for mark in (*account.marks(*PHRASES), *_unmarked_negations(account)):
        if mark.kind is not Part.WHO and not account.is_set_aside(mark):
            has_a_place = _PLACES.get(mark.kind, _is_named)
            if not has_a_place(account, mark) and not _is_in_a_name(account, mark):
                yield mark


def _unmarked_negations(account: Account) -> Iterator[Mark]:
    for match in _NEGATION.finditer(account.spans.command.text):
        mark = account.mark(Part.NOT, *match.span())
        ordered = any(lies_in(mark, order) for order in account.marks(Part.DO))
        if ordered and not any(overlap(mark, each) for each in account.marks(Part.NOT)):
            yield mark


def unread_numbers(account: Account) -> Iterator[Mark]:
    """Numbers that the listener has not marked, and any below zero."""
    text = account.spans.command.text
    known = account.roots | roots([structure_of(account.world).robot])
    for task in account.tasks:
        known.add(str(task.name.count(" & ") + 1))
        known.update(f"{number:g}" for number in _change(account.world, task) or ())
    for match in _BELOW_ZERO.finditer(text):
        mark = account.mark(Part.AMOUNT, *match.span())
        digits = match[1] if match[1][0].isdecimal() else with_digits(words(match[1]))[0]
        if f"-{digits}" not in known and not account.is_set_aside(mark):
            yield mark
    is_counted = any(pattern.name in COUNTS for pattern in account.patterns)
    if is_counted and (account.marks(Part.REPEAT) or _OCCASIONS.search(text)):
        return
    for match in _NUMBER.finditer(text):
        mark = account.mark(Part.AMOUNT, *match.span())
        marked = any(overlap(mark, each) for each in account.marks(*PHRASES))
        ordered = account.spans_at(mark) or any(overlap(mark, m) for m in account.marks(Part.DO))
        excused = marked or account.is_set_aside(mark) or account.is_excluded(mark)
        taken_for_times = is_counted and not account.spans_at(mark)
        if taken_for_times or (ordered and not excused and not _is_known(mark.text, known)):
            yield _with_its_unit(account, mark)


def _with_its_unit(account: Account, number: Mark) -> Mark:
    unit = _NEXT_WORD.match(account.spans.command.text, number.end)
    is_unit = unit and Wording.of(unit[0]).words
    return account.mark(Part.AMOUNT, number.start, unit.end()) if unit and is_unit else number


def unread_script(account: Account) -> Iterator[Mark]:
    """The models are blind to words in another script, which may well say "don't"."""
    for match in _OTHER_SCRIPT.finditer(account.spans.command.text):
        if not roots([match[0]]) <= account.roots:
            yield account.mark(Part.DO, *match.span())


def _is_known(number: str, known: set[str]) -> bool:
    """A number in several words, or with a comma, may be one or several."""
    if number.lower() == "one":  # too often a pronoun to count
        return True
    said = [word for word in words(number) if word != "and"]
    apart = [digits for word in said for digits in with_digits([word])]
    readings = [with_digits(words(number)), apart, [re.sub(r"[ ,]", "", number)]]
    return any(known.issuperset(each) for each in readings)


def _numbers_in(text: str) -> list[int]:
    return [int(word) for word in with_digits(words(text)) if word.isdecimal()]


def _change(world: World, task: Task) -> tuple[float, float] | None:
    """Of a task about a number: the level that it is to reach, and how far off that is."""
    goal = parse(task.goal)
    if goal[0] not in (">=", "<="):
        return None
    level = float(goal[2])
    return level, abs(level - world.values.get(goal[1], 0.0))


def _is_named(account: Account, mark: Mark) -> bool:
    """The words are the world's own, as with a skill called `dim`, or a mode called `high`."""
    return roots([mark.text]) - _LINKS <= account.roots_at(mark)


def _is_in_a_name(account: Account, mark: Mark) -> bool:
    """The words are only a part of what an object is called, as "twenty" is of pump 21."""
    heads = [each for each in account.spans.mentions if each.role in ("t", "d", "s")]
    known = account.roots_at(mark)

    def is_spelt(name: Wording) -> bool:
        return roots(name.words) | set(name.labels) <= known

    return any(
        each.start <= mark.start and mark.end <= each.end and is_spelt(Wording.of(each.text))
        for each in heads
        if each.text != mark.text
    )


def _has_time(account: Account, mark: Mark) -> bool:
    """At five is not bay 5, but the morning post may be a name."""
    return any(spoken(mark.text) in task.description for task in account.tasks_at(mark))


def _has_amount(account: Account, mark: Mark) -> bool:
    """A number after "to" or "at" is the level to reach, and any other is the change."""
    changes = [each for task in account.tasks_at(mark) if (each := _change(account.world, task))]
    numbers = [float(each) for each in re.findall(r"\d+\.\d+", mark.text)] or _numbers_in(mark.text)
    if not (changes and numbers):
        return _is_named(account, mark)
    said = {*words(account.spans.command.text[: mark.start])[-1:], *words(mark.text)}
    is_level = "by" not in said and not said.isdisjoint(("to", "at"))
    if not is_level and not _is_in_the_skills_words(account, mark):
        return False
    reached = [level if is_level else change for level, change in changes]
    return all(number in reached for number in numbers)


def _is_in_the_skills_words(account: Account, mark: Mark) -> bool:
    """Nothing else tells that a change goes the way that was asked, unless things are counted."""
    if "q" in account.roles_at(mark) and any(s.act == "make" for s in account.spans_at(mark)):
        return True
    verbs = [each for each in account.spans.mentions if each.role == "v"]
    own = [verb.text for verb in verbs if account.tasks_at(verb) == account.tasks_at(mark)]
    return bool(own) and roots(own) - _LINKS <= account.roots_at(mark)


def _has_repeats(account: Account, mark: Mark) -> bool:
    for pattern in account.patterns:
        if pattern.name in ("patrol", "strict", "at_most") or pattern.count > 1:
            return True
    if max(_numbers_in(mark.text), default=1) > 1:
        return False
    # "Again" asks for a step, which a first task that holds already would not give.
    first = account.tasks[0]
    idle = not first.step and account.world.holds(parse(first.goal))
    return not (idle and first in account.tasks_at(mark))


def _has_comparison(account: Account, mark: Mark) -> bool:
    """The longer ladder is the one that is called long."""
    if words(mark.text)[-1:] == ("least",) and any(p.name in COUNTS for p in account.patterns):
        return True
    said = {stem(re.sub(r"i?e(?:r|st)$", "", word)) for word in words(mark.text)}
    known = account.roots_at(mark)
    return all(word in known or f"{word}y" in known for word in said)


def _has_range(account: Account, mark: Mark) -> bool:
    """Two numbers are the ends of a range, unless they are a list."""
    said = _numbers_in(mark.text)
    tasks = account.tasks_at(mark)
    if any(_change(account.world, task) for task in tasks):
        return _has_amount(account, mark)
    labels = {number for task in tasks for name in task.objects for number in _numbers_in(name)}
    if len(said) == 2 and not re.search(r"(?i),|&|\b(?:and|or)\b", mark.text):
        first, last = sorted(said)
        return len(labels) > last - first and labels.issuperset(range(first, last + 1))
    return bool(said) and labels.issuperset(said) and len(labels) > 1


def _has_negation(account: Account, mark: Mark) -> bool:
    """It narrows a name or a condition, or else what it denies is not what the task does."""
    uses = account.uses_at(mark)
    if uses == {Use.BANNED} or (Use.WANTED not in uses and "n" in account.roles_at(mark)):
        return True
    if not uses and _is_in_a_reason_or_a_ban(account, mark):
        return True
    return all(_is_opposed(account, mark, task) for task in account.tasks_at(mark))


def _is_in_a_reason_or_a_ban(account: Account, mark: Mark) -> bool:
    """As in "it hasn't been weighed, so weigh it", and in "not by way of the yard"."""
    following = next((span for span in account.spans.spans if span.start >= mark.end), None)
    if following is None:
        return False
    between = account.spans.command.text[mark.end : following.start]
    if _CLAUSE_END.search(between):
        return bool(_CONSEQUENCE.search(between))
    return account.uses[following.proposition] == {Use.BANNED}


def _is_opposed(account: Account, mark: Mark, task: Task) -> bool:
    world, text = account.world, account.spans.command.text
    start, end = account.spans.surroundings(*account.spans.stretch(task.propositions))
    denied = roots([text[mark.end : end]])
    name = task.lifted_name
    symbol = name.removeprefix("not ")
    true = skill_roots(world, symbol) | roots([quality(symbol)])
    false = skill_roots(world, f"not {symbol}")
    own, opposite = (true, false) if name == symbol else (false, true)
    if denied & (own - opposite):
        return False
    following = next((each for each in account.spans.mentions if each.start >= mark.end), None)
    if following and following.role != "v" and account.is_excluded(following):
        return not roots([following.text]) - _LINKS <= account.roots_at(mark)
    if denied & (opposite - own):
        return True
    affirmed = Tokens.of_whole_words(f"{text[start : mark.start]} {text[mark.end : end]}").words
    return max(account.verifier.doubts(tuple(affirmed), reading(world, task)), default=0) > OPPOSED


_PLACES: dict[Part, Callable[[Account, Mark], bool]] = {
    Part.TIME: _has_time,
    Part.FOR: _has_time,
    Part.AMOUNT: _has_amount,
    Part.REPEAT: _has_repeats,
    Part.COMPARE: _has_comparison,
    Part.RANGE: _has_range,
    Part.NOT: _has_negation,
}
