"""The linker's batches from the lexicon. docs/data.md describes its lines."""

import random
import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial

import numpy as np

from lang_grounding.base.arrays import Array
from lang_grounding.base.files import read_text
from lang_grounding.base.options import Options
from lang_grounding.inference.reader.catalogue import Tie
from lang_grounding.inference.reader.linker import Question, TokenTable
from lang_grounding.inference.reader.wordings import Hint, Word, Wording, words_of
from lang_grounding.neural.encoder import load_encoder
from lang_grounding.world.phrases import quality
from lang_grounding.world.words import spoken, words
from tools.shipped.corpus import TRAINING
from tools.shipped.linker_examples import Batch, Choice, Example, Fit

PAGE, PHRASES = 20, 2  # lines in a batch; phrases of each sort from a line
_WANTED = (
    *("the {} should be {}", "I want the {} {}", "make sure the {} is {}", "leave the {} {}"),
    *("the {} needs to be {}", "the {} isn't {} yet", "the {} is supposed to be {}"),
)
_UNWANTED = (
    *("the {} shouldn't be {}", "I don't want the {} {}", "make sure the {} is not {}"),
    *("don't leave the {} {}", "the {} doesn't need to be {}", "the {} must not stay {}"),
    *("no need for the {} to be {}", "I'd rather the {} wasn't {}", "see that no {} is {}"),
)
_HOLDING = ("if the {} is {}, do it", "unless the {} is {}, go there")
_NOT_HOLDING = ("if the {} isn't {}, do it", "if the {} is not {}, fix that")
_NOUNS = ("one", "crate", "room", "tank", "unit", "parcel", "plant", "cart", "tool", "bin")
MEASURE_ROUNDS = 12  # there are few of these, and the worlds have few comparisons
_CARRIERS = (
    "get {}",
    "go to {}",
    "check {}",
    "take it to {}",
    "{} please",
    "move {}",
    "put {} there",
    "bring me {}",
)


def _lexicon_pages(sort: str, rng: random.Random) -> Iterator[list[list[str]]]:
    paths = sorted(TRAINING.glob(f"lexicon/{sort}/*.txt"))
    lines = [line.split(" ;; ") for path in paths for line in read_text(path).splitlines()]
    lines = [line for line in lines if len(line) == (5 if sort == "skills" else 3)]
    rng.shuffle(lines)
    return (lines[first : first + PAGE] for first in range(0, len(lines), PAGE))


def _phrases(line: Sequence[str], rng: random.Random) -> Iterator[tuple[str, bool]]:
    for listed, is_same in ((line[-2], True), (line[-1], False)):
        phrases = listed.split(" / ")
        yield from ((each, is_same) for each in rng.sample(phrases, min(PHRASES, len(phrases))))


def _is_common(word: str) -> bool:
    return load_encoder(Options.encoder).is_common(word)


def _mention(phrase: str, rng: random.Random) -> tuple[list[Word], tuple[int, ...]]:
    """A short command, and which of its words are the phrase."""
    carrier = rng.choice(_CARRIERS)
    said, start = words_of(carrier.format(phrase)), carrier.index("{")
    return said, tuple(i for i, w in enumerate(said) if start <= w.start < start + len(phrase))


def _things_batch(page: Sequence[Sequence[str]], rng: random.Random) -> Batch:
    examples, names = [], [words(line[0]) for line in page]
    for number, line in enumerate(page):
        for phrase, is_same in _phrases(line, rng):
            said, own = _mention(phrase, rng)
            # The page's other names count too, or any strange word would fit any name.
            is_own = np.arange(len(page) + 1) == number
            known = is_own | np.array([*map(set(words(phrase)).isdisjoint, names), False])
            examples.append(Example(said, fits=[Fit(Question(own), is_own & is_same, known)]))
    wordings = [Wording.of(Hint.NAME, line[0]) for line in page]
    token_table = TokenTable(wordings, _is_common)
    return Batch(token_table, _tables(np.arange(len(page))[:, None]), examples)


def _wanted_state(line: Sequence[str], number: int, rng: random.Random) -> Example:
    """A skill's own state, wanted or not, in words that only a negation tells apart."""
    _, predicate, thing = line[:3]
    is_wanted = rng.random() < 0.4
    template = rng.choice(_WANTED if is_wanted else _UNWANTED)
    is_tested = rng.random() < 0.35
    if is_tested:
        template = rng.choice(_HOLDING if is_wanted else _NOT_HOLDING)
    said = words_of(template.format(spoken(thing), quality(predicate.removeprefix("not "))))
    is_right = is_wanted != predicate.startswith("not ")
    span = tuple(range(len(said)))[1:-3] if is_tested else tuple(range(len(said)))
    choice = Choice(span, [[number]], [is_right], [0], "state")
    return Example(said, choices=[choice])


def _skills_batch(page: Sequence[Sequence[str]], rng: random.Random) -> Batch:
    wordings, examples = [], []
    for number, line in enumerate(page):
        action, predicate = line[:2]
        own = set(words(" ".join(line[:4]))) - set(words("the not"))
        others = [n for n, each in enumerate(page) if own.isdisjoint(words(" ".join(each[:2])))]
        if predicate == "-":
            wordings.append(Wording.of(Hint.STEP, action))
        elif predicate.startswith("not "):
            wordings.append(Wording.of(Hint.MAKE_FALSE, f"{action} not {quality(predicate[4:])}"))
        else:
            wordings.append(Wording.of(Hint.MAKE_TRUE, f"{action} {quality(predicate)}"))
        for phrase, is_same in _phrases(line, rng):
            said = words_of(re.sub(r"[\[\]]", "", phrase))
            options = [[number], *([each] for each in rng.sample(others, min(3, len(others))))]
            right = [is_same, *(False for _ in options[1:])]
            # As with things, a strange verb must not fit just any skill.
            stand_ins = [False] * len(options)
            stretch, handicaps = tuple(range(len(said))), [0] * len(options)
            choice = Choice(stretch, options, right, handicaps, "listed skill", stand_ins)
            examples.append(Example(said, choices=[choice]))
        if predicate != "-":
            examples.append(_wanted_state(line, number, rng))
    return Batch(TokenTable(wordings, _is_common), {}, examples)


def _participles(listed: str) -> list[str]:
    """Of the phrases that are one verb and the thing. Short irregular verbs are left out."""
    verbs = re.findall(r"(?:^|/ )(\w+) \[[^\]]*\](?= /|$)", listed)
    made = (verb.removesuffix("e") + "ed" for verb in verbs)
    return [each for each in made if len(each) > 6 or _is_common(each)]


def _qualities_batch(page: Sequence[Sequence[str]], rng: random.Random) -> Batch:
    """ "A rinsed jar" fits a jar that is clean, or one that a skill of the reading makes so."""
    page = [line for line in page if line[1] != "-" and not line[1].startswith("not ")]
    wordings, examples = [], []
    for number, (action, predicate, thing, same, other) in enumerate(page):
        is_so, state = rng.random() < 0.25, quality(predicate)
        wordings.append(Wording.of(Hint.NAME, thing))
        wordings.append(Wording.of(Hint.QUALITY if is_so else Hint.LACK, state))
        wordings.append(Wording.of(Hint.MAKE_TRUE, f"{action} {state}"))
        unlike = [n for n, each in enumerate(page) if set(words(each[1])).isdisjoint(words(state))]
        alike = rng.choices([state, *_participles(f"{words(action)[0]} [] / {same}")], k=PHRASES)
        for adjective in alike + _participles(other)[:1]:
            said, own = _mention(f"{rng.choice(('a', 'the'))} {adjective} {spoken(thing)}", rng)
            others = [3 * each + 2 for each in rng.sample(unlike, min(len(unlike), 2))]
            known, fits = np.arange(len(page) + 1) == number, []
            for can in (True, False):
                skills = (*others, 3 * number + 2) if can else tuple(others)
                right = known & (adjective in alike and (can or is_so))
                fits.append(Fit(Question(own, skills), right, known))
            examples.append(Example(said, fits=fits))
    traits = np.arange(3 * len(page)).reshape(-1, 3)[:, :2]
    return Batch(TokenTable(wordings, _is_common), _tables(traits), examples)


def _measures_batch(page: Sequence[Sequence[str]], rng: random.Random) -> Batch:
    """A comparison means one end of one number, or none in a world that lacks the number."""
    names = [rng.choice(line[0].split(" / ")) for line in page]
    wordings = [Wording.of(hint, name) for name in names for hint in (Hint.MORE, Hint.LESS)]
    phrases, examples = [set(" / ".join(line[1:]).split(" / ")) for line in page], []
    for number, line in enumerate(page):
        unlike = [n for n, each in enumerate(phrases) if each.isdisjoint(phrases[number])]
        for phrase, is_more in _phrases(line, rng):
            noun = rng.choice(_NOUNS)
            mention = f"the {noun} {phrase}" if phrase.count(" ") > 1 else f"the {phrase} {noun}"
            said, own = _mention(mention, rng)
            own = tuple(index for index in own[1:] if said[index].key != noun)
            offered = rng.sample(unlike, 4) + [number] * (rng.random() < 0.8)
            options = [[2 * each + end] for each in offered for end in (0, 1)]
            right = [each == [2 * number + (not is_more)] for each in options]
            choice = Choice(own, options, right, [0] * len(options), "listed measure")
            examples.append(Example(said, choices=[choice]))
    return Batch(TokenTable(wordings, _is_common), {}, examples)


def _tables(traits: Array) -> dict[str, Array]:
    """Of objects with no neighbours. The first of each one's wordings is its name."""
    ties, nothing = np.full_like(traits, Tie.QUALITY), np.zeros_like(traits)
    ties[:, 0] = Tie.NAME
    return {
        "traits": traits,
        "traits_ties": ties,
        "neighbours": nothing,
        "neighbours_ties": nothing,
    }


def lexicon_batches(rng: random.Random) -> list[Callable[[], Batch]]:
    makers = [("things", _things_batch), ("skills", _skills_batch), ("skills", _qualities_batch)]
    makers += [("measures", _measures_batch)] * MEASURE_ROUNDS
    return [partial(make, page, rng) for sort, make in makers for page in _lexicon_pages(sort, rng)]
