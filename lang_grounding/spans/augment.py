"""The thesis's two ways to grow a few seed instructions into many.

The thesis asks a large language model. Here the seeds are recombined, so every label stays right
and no model is needed.
"""

import random
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from lang_grounding.spans.coreference import is_name
from lang_grounding.spans.logic import SEQUENCES, Pattern, read_logic, show_logic
from lang_grounding.spans.markup import Instruction, read_instruction
from lang_grounding.spans.spans import Mention

_MENTION = re.compile(r"(<\w(?:=\w)? )[^>]*>")
# Each joins two instructions, a and b, and says whether they are done in that order, in the
# other order, or in any.
_JOINTS = (
    ("{a} and {b}", "any"),
    ("{a}. Also, {b}", "any"),
    ("{a}; {b}", "any"),
    ("{a}, then {b}", "same"),
    ("{a} and then {b}", "same"),
    ("{a}. After that {b}", "same"),
    ("{a}, and once that is done, {b}", "same"),
    ("{a}, but first {b}", "other"),
    ("{a}. Before that, {b}", "other"),
)


def augmented(seeds: Sequence[Instruction], seed: int = 0) -> list[Instruction]:
    """The mix that the tagger is trained on: the seeds, and three new ones for every four."""
    rng = random.Random(seed)
    return [
        *seeds,
        *list(expand_vocabulary(seeds, rng))[::2],
        *list(expand_frames(seeds, rng))[::4],
    ]


def expand_vocabulary(seeds: Sequence[Instruction], rng: random.Random) -> Iterator[Instruction]:
    """Keep each frame, and fill it with names that played the same part in other seeds."""
    bank = defaultdict(list)
    for seed in seeds:
        for mention in filter(is_name, seed.mentions):
            bank[_part(seed, mention)].append(mention.text)
    for seed in seeds:
        names = {
            m.text.lower(): rng.choice(bank[_part(seed, m)]) for m in seed.mentions if is_name(m)
        }
        if len({text.lower() for text in names.values()}) < len(names):
            names = {}
        texts = iter([names.get(mention.text.lower(), mention.text) for mention in seed.mentions])
        marked = _MENTION.sub(lambda mark, texts=texts: f"{mark[1]}{next(texts)}>", seed.marked)  # type: ignore[misc]
        yield read_instruction(_restyled(marked, rng), seed.logic, seed.domain)


def _part(seed: Instruction, mention: Mention) -> tuple[object, ...]:
    acts = [span.acts for span in seed.spans if span.start <= mention.start < span.end]
    return mention.role, mention.text.lower().startswith("the "), *acts


def _restyled(marked: str, rng: random.Random) -> str:
    """One in three comes out as a speech recogniser writes: without punctuation."""
    return re.sub(r"[,;:.!?](?=\s|$)", "", marked) if rng.random() < 1 / 3 else marked


def expand_frames(seeds: Sequence[Instruction], rng: random.Random) -> Iterator[Instruction]:
    """Make new frames, each by joining two. Only plain sequences are given an order."""
    single = [seed for seed in seeds if not re.search(r"<\w=[A-Z]", seed.marked)]  # not joined yet
    commands = [seed for seed in single if 0 < len(seed.spans) <= 2]
    plain = [seed for seed in commands if re.fullmatch(r"visit\(1\)|then\([\d,]+\)", seed.logic)]
    for second in commands if plain else ():
        first = rng.choice(plain)
        shift = max(span.proposition for span in first.spans)
        opening, later = (
            read_logic(first.logic),
            [_shifted(p, shift) for p in read_logic(second.logic)],
        )
        orderly = second in plain
        template, order = rng.choice([joint for joint in _JOINTS if orderly or joint[1] == "any"])
        if order != "any":
            a, b = opening[0].arguments, later[0].arguments
            opening, later = [], [Pattern("then", a + b if order == "same" else b + a)]
        elif opening[0].name == later[0].name == SEQUENCES[0]:
            later[0] = Pattern(SEQUENCES[0], opening.pop().arguments + later[0].arguments)
        marked = _renumbered(second.marked, shift)
        joined = template.format(a=first.marked.rstrip(" .!?"), b=marked)
        yield read_instruction(_restyled(joined, rng), show_logic(opening + later), second.domain)


def _renumbered(marked: str, shift: int) -> str:
    """Keep a second instruction's repeats and referents apart from the first's."""
    marked = re.sub(r"(?<=\w=)\d+(?= )", lambda number: str(int(number[0]) + shift), marked)
    return re.sub(r"(?<=<\w=)[a-z]", lambda letter: letter[0].upper(), marked)


def _shifted(pattern: Pattern, shift: int) -> Pattern:
    return replace(
        pattern, arguments=tuple(tuple(n + shift for n in each) for each in pattern.arguments)
    )
