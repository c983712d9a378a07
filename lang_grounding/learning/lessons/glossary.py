"""The model that is rebuilt from the lessons: taught phrases, and the known words for each.

A command is put into known words before it is read. So a lesson holds in any sentence, a task word
holds for any object, and a command without a taught phrase is read just as before.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from lang_grounding.learning.lessons.reserved import DETERMINERS, reserved_in, reserved_ranges
from lang_grounding.learning.lessons.store import Lesson
from lang_grounding.world.phrases import name_of
from lang_grounding.world.spelling import stem
from lang_grounding.world.words import words
from lang_grounding.world.world import World

WORD = re.compile(r"[^\W_]+")
Key = tuple[str, ...]


def key_of(text: str) -> Key:
    """Blind to case, accents, endings and an opening article."""
    said = [stem("".join(words(word))) for word in WORD.findall(text)]
    return tuple(said[1:] if len(said) > 1 and words(text)[0] in DETERMINERS else said)


def why_set_aside(world: World, lesson: Lesson) -> str:
    """Empty for a lesson that holds. One about an object that is gone holds when that is back."""
    if word := reserved_in(lesson.phrase):
        return f"no lesson may change '{word}'"
    about = filter(None, (lesson.object, *lesson.mentions))
    gone = [name for name in about if name not in world.layout.vocabulary.objects]
    return f"there is no {gone[0]}" if gone else ""


@dataclass(frozen=True)
class Glossary:
    meanings: dict[Key, str]

    @classmethod
    def of(cls, world: World, lessons: Iterable[Lesson]) -> "Glossary":
        """The latest lesson about a phrase wins."""
        meanings = {}
        for lesson in lessons:
            if not why_set_aside(world, lesson):
                name = lesson.object and world.layout.vocabulary.objects.find(lesson.object)
                meanings[key_of(lesson.phrase)] = name_of(world, name) if name else lesson.meaning
        return cls(meanings)

    def with_meaning(self, said: str, meaning: str) -> "Glossary":
        return Glossary(self.meanings | {key_of(said): meaning})

    def rewrite(self, text: str) -> str:
        if not self.meanings:
            return text
        found = list(WORD.finditer(text))
        said = tuple(key_of(match[0])[0] for match in found)
        longest, pieces, index, position = max(map(len, self.meanings)), [], 0, 0
        reserved = reserved_ranges(text)

        def is_taught(first: int, after: int) -> bool:
            """Keys are blind to endings, so one for "notes" also fits "not"."""
            start, stop = found[first].start(), found[after - 1].end()
            if said[first:after] not in self.meanings or reserved_in(text[start:stop]):
                return False
            return not any(a < stop and start < b for a, b in reserved)

        while index < len(found):
            ends = range(min(index + longest, len(found)), index, -1)
            end = next((end for end in ends if is_taught(index, end)), None)
            if end:
                meaning = self.meanings[said[index:end]]
                doubled = said[end : end + 1] == key_of(meaning)[-1:]  # "go to" before "to"
                if index and found[index - 1][0].lower() in DETERMINERS:
                    meaning = meaning.removeprefix("the ")
                pieces += [text[position : found[index].start()], meaning]
                position = found[end - 1 + doubled].end()
                end += doubled
            index = end or index + 1
        return "".join([*pieces, text[position:]])
