"""A command beside the tasks that it was read as."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from lang_grounding.inference.accounting.descriptions import task_roots
from lang_grounding.inference.accounting.verifier import Verifier
from lang_grounding.inference.default.phrases import EXCEPT
from lang_grounding.inference.tasks import LanguageModel, Task
from lang_grounding.spans.logic import Pattern, Use, read_logic, uses
from lang_grounding.spans.spans import Mention, Span, Spans
from lang_grounding.spans.speech_acts import Mark, Part
from lang_grounding.world.world import World

Stretch = Mark | Span | Mention


def overlap(one: Stretch, other: Stretch) -> int:
    """In characters."""
    return max(0, min(one.end, other.end) - max(one.start, other.start))


def lies_in(inner: Stretch, outer: Stretch) -> bool:
    """Two models seldom agree on a boundary, so most of it will do."""
    return 2 * overlap(inner, outer) > inner.end - inner.start


@dataclass(frozen=True)
class Account:
    world: World
    spans: Spans
    tasks: tuple[Task, ...]  # one for each span, or for each run of spans that was read as one
    verifier: Verifier
    model: LanguageModel
    taught: Mapping[str, set[str]]  # the roots that demonstrations have tied to each symbol

    @cached_property
    def patterns(self) -> list[Pattern]:
        return read_logic(self.spans.logic)

    @cached_property
    def uses(self) -> dict[int, set[Use]]:
        return uses(self.patterns)

    def mark(self, kind: Part, start: int, end: int) -> Mark:
        return Mark(kind, start, end, self.spans.command.text[start:end])

    def marks(self, *kinds: Part) -> list[Mark]:
        return [mark for mark in self.spans.marks if mark.kind in kinds]

    def spans_at(self, words: Stretch) -> list[Span]:
        return [span for span in self.spans.spans if overlap(span, words)]

    def uses_at(self, words: Stretch) -> set[Use]:
        return {use for span in self.spans_at(words) for use in self.uses[span.proposition]}

    def roles_at(self, words: Stretch) -> set[str]:
        return {mention.role for mention in self.spans.mentions if overlap(mention, words)}

    def tasks_at(self, words: Stretch) -> list[Task]:
        """The tasks of the spans that some words touch, or else of the span nearest to them."""

        def distance(span: Span) -> int:
            return max(span.start - words.end, words.start - span.end)

        spans = self.spans_at(words) or [min(self.spans.spans, key=distance)]
        numbers = {span.proposition for span in spans}
        return [task for task in self.tasks if numbers.intersection(task.propositions)]

    def is_set_aside(self, words: Stretch) -> bool:
        """Tell whether the words ask for nothing: they were taken back, or are a mere remark."""
        return any(lies_in(words, mark) for mark in self.marks(Part.VOID, Part.ASIDE))

    def is_excluded(self, words: Stretch) -> bool:
        """Tell whether the words name what is not meant, as after "except" or "that isn't"."""
        text, excluding, end = self.spans.command.text, False, 0
        for mention in self.spans.mentions:
            goes_on = mention.role == "m" and (excluding or EXCEPT.search(text, end, mention.start))
            excluding, end = bool(goes_on) or mention.role in ("x", "z", "n"), mention.end
            if excluding and overlap(mention, words):
                return True
        return False

    def roots_at(self, words: Stretch) -> set[str]:
        """All that is true of the tasks at some words, and of their objects."""
        return set().union(*(task_roots(self.world, task) for task in self.tasks_at(words)))

    @cached_property
    def roots(self) -> set[str]:
        return set().union(*(task_roots(self.world, task) for task in self.tasks))
