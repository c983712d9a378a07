"""The formaliser of Gandhi's thesis: a large language model writes the propositions.

`ap-loop` prompts once for each span, `ap-list` once with all spans, and `full-nl` once with the
whole command. What it writes counts only if it is a task of this world, about objects that the
command mentions. It gives no probabilities, so it never asks.
"""

import json
import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import islice

from lang_grounding.base.options import Options
from lang_grounding.base.status import InputError, Refusal, Status
from lang_grounding.inference.formaliser.llms import Chat, load_llm
from lang_grounding.inference.lifted import Grounding, Kind, groundings, lifted_tasks
from lang_grounding.inference.reader.linker import shipped_linker
from lang_grounding.inference.reader.links import links_of
from lang_grounding.inference.tasks import Reading, Reward
from lang_grounding.spans.logic import SEQUENCES, read_logic
from lang_grounding.spans.spans import Spans
from lang_grounding.world.expressions import show
from lang_grounding.world.structure import structure_of
from lang_grounding.world.world import World

MAX_OBJECTS, EXAMPLES = 300, 6
MENTIONED = 0.1


def written(task: Grounding, pddl: bool) -> str:
    if not pddl:
        return f"{task.lifted.name}({', '.join(task.arguments)})"
    atom = show((task.lifted.symbol, *task.arguments))
    return f"(not {atom})" if task.lifted.negative else atom


def parsed(world: World, line: str) -> Grounding | None:
    """The task that a line names, in either notation, if this world has it."""
    said = re.findall(r"[\w-]+", re.sub(r"^\s*(?:\d+[.)]|[-*])\s", "", line).lower())
    negative = said[:1] == ["not"]
    name, *given = said[negative:] or [""]
    for lifted in lifted_tasks(world):
        is_named = lifted.name.lower() == (f"not {name}" if negative else name)
        fits = is_named and len(given) == len(lifted.members)
        if fits and lifted.kind is not Kind.AMOUNT:
            spellings = ({member.lower(): member for member in own} for own in lifted.members)
            arguments = tuple(own.get(word, "") for own, word in zip(spellings, given, strict=True))
            if all(arguments):
                return Grounding(lifted, arguments)
    return None


class Formaliser:
    def __init__(self, options: Options) -> None:
        self._options, self._complete = options, load_llm(options)
        self.lines = lru_cache(maxsize=256)(self._lines)

    def _prompt(self, world: World) -> Chat:
        if len(world.layout.objects) > MAX_OBJECTS:
            raise InputError(f"The llm model takes worlds of at most {MAX_OBJECTS} objects.")
        pddl = self._options.llm_notation == "pddl"
        tasks = [
            task for task in lifted_tasks(world) if task.actions and task.kind is not Kind.AMOUNT
        ]
        shapes = (
            Grounding(task, tuple(types[0] for _, types in task.parameters)) for task in tasks
        )
        rules = (
            "Write each quoted robot command as propositions, one on each line, and nothing else.\n"
            f"Propositions: {'; '.join(written(shape, pddl) for shape in shapes)}\n"
            f"Objects: {', '.join(world.layout.objects)}"
        )
        chat = [{"role": "system", "content": rules}]
        for example in (each for task in tasks[:EXAMPLES] for each in islice(groundings(task), 1)):
            text = Reward((example,)).task(world, [1], 1.0).description
            chat.append({"role": "user", "content": json.dumps(text)})
            chat.append({"role": "assistant", "content": written(example, pddl)})
        return chat

    def _lines(self, world: World, texts: tuple[str, ...]) -> list[str]:
        asked = {"role": "user", "content": "\n".join(map(json.dumps, texts))}
        return [
            line
            for line in self._complete([*self._prompt(world), asked]).splitlines()
            if line.strip()
        ]

    def was_shown(self, word: str) -> bool:
        return False

    def lexicon(self) -> dict[str, list[str]]:
        return {}

    def proposed(self, world: World, spans: Spans, propositions: Sequence[int]) -> list[str]:
        texts = {span.proposition: span.resolved for span in reversed(spans.spans)}
        if self._options.llm_mode == "full-nl":
            return self.lines(world, (spans.command.text,))
        if self._options.llm_mode == "ap-loop":
            return self.lines(world, (texts[propositions[0]],))
        lines = self.lines(world, tuple(texts[number] for number in sorted(texts)))
        if len(texts) == 1:
            return lines
        return [lines[propositions[0] - 1]] if len(lines) == len(texts) else []

    def read(self, world: World, spans: Spans, propositions: Sequence[int]) -> Reading:
        whole = self._options.llm_mode == "full-nl"
        patterns, count = read_logic(spans.logic), len({span.proposition for span in spans.spans})
        plain = all(pattern.name in SEQUENCES for pattern in patterns)
        if len(propositions) != (count if whole else 1) or (whole and not plain):
            return Reading(
                refusal=Refusal(Status.UNSUPPORTED, "full-nl reads only plain lists of tasks.")
            )
        start, end = spans.stretch(propositions)
        text = spans.command.text[start:end]
        found = [parsed(world, line) for line in self.proposed(world, spans, propositions)]
        tasks = tuple(dict.fromkeys(filter(None, found)))
        if not found or None in found:
            return Reading(refusal=Refusal(Status.UNSUPPORTED, f"I found no task for '{text}'."))
        if not all(
            self._is_mentioned(world, spans, name) for task in tasks for name in task.arguments
        ):
            return Reading(
                refusal=Refusal(Status.UNKNOWN_OBJECT, f"I do not know all of '{text}' here.")
            )
        return Reading(((Reward(tasks), 1.0),))

    def _is_mentioned(self, world: World, spans: Spans, name: str) -> bool:
        """A generator fetches an apple when asked for a banana, so this is decided outside it."""
        links = links_of(shipped_linker(self._options.encoder), world, spans)
        fits = [links.fit(each.words)[0] for each in links.utterance.described.values()]
        fits += [links.scene.around(fit) for fit in fits] + [
            links.scene.within(fit) for fit in fits
        ]
        is_named = any(fit[links.catalogue.index[name]] > MENTIONED for fit in fits)
        return is_named or name in (structure_of(world).robot, *spans.command.context)
