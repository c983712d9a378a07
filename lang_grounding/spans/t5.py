"""The thesis's span model: t5-small, fine-tuned to write a command's spans with `;` between.

Its output is aligned back to the text. Roles and logic then come from the tagger.
"""

import random
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from rapidfuzz.fuzz import partial_ratio_alignment
from tqdm import tqdm

from lang_grounding.base.durable import folder_draft
from lang_grounding.base.extras import needs_extra
from lang_grounding.base.status import InputError, Refusal, Status
from lang_grounding.neural.hub import pretrained
from lang_grounding.spans.command import Command
from lang_grounding.spans.markup import Instruction
from lang_grounding.spans.spans import Spans
from lang_grounding.spans.tagger import Tagger
from lang_grounding.spans.tokens import Range, Tokens

with needs_extra("train"):
    import torch
    from transformers import AutoModelForSeq2SeqLM, AutoTokenizer
    from transformers.utils import logging

BASE = "google-t5/t5-small"
RATE, BATCH = 3e-4, 8  # as in the thesis
FORMAT = 1
MIN_ALIGNMENT = 70  # of 100


def aligned(text: str, written: Sequence[str]) -> list[Range] | None:
    """Find each written span in turn, as whole tokens. None if one is not in the text."""
    tokens, found, position = Tokens.of(text).ranges, [], 0
    folded = "".join(char.lower()[0] for char in text)
    for piece in filter(None, (each.strip().lower() for each in written)):
        starts = (start for start, _ in tokens if start >= position)
        ends = {end for _, end in tokens}
        start = next(
            (s for s in starts if folded.startswith(piece, s) and s + len(piece) in ends), None
        )
        if start is None:
            match = partial_ratio_alignment(piece, folded[position:], score_cutoff=MIN_ALIGNMENT)
            if match is None:
                return None
            start, end = position + match.dest_start, position + match.dest_end
        else:
            end = start + len(piece)
        inside = [(a, b) for a, b in tokens if a < end and b > start and a >= position]
        if not inside:
            return None
        found.append((inside[0][0], inside[-1][1]))
        position = inside[-1][1]
    return found


class T5Spans:
    def __init__(self, source: str | Path, tagger: Tagger) -> None:
        logging.disable_progress_bar()
        self._tagger = tagger
        self._device = "cuda" if torch.cuda.is_available() else "cpu"
        try:
            self._tokenizer = pretrained(AutoTokenizer, source)
            self._model = pretrained(AutoModelForSeq2SeqLM, source).to(self._device).eval()
        except Exception as error:  # transformers passes on those of several libraries
            raise InputError(f"{source}: the T5 model cannot be loaded: {error}") from error

    @classmethod
    def load(cls, folder: Path, tagger: Tagger) -> "T5Spans":
        if not folder.is_dir():
            raise InputError(
                f"{folder}: no T5 model; make one with `train --spans --span-model t5`"
            )
        model = cls(folder, tagger)
        if getattr(model._model.config, "lang_grounding_format", None) != FORMAT:
            raise InputError(f"{folder}: this is not a span model of format {FORMAT}; train again")
        return model

    def save(self, folder: Path) -> None:
        self._model.config.lang_grounding_format = FORMAT
        with folder_draft(folder) as draft:
            self._model.save_pretrained(draft)
            self._tokenizer.save_pretrained(draft)

    def _tensors(self, texts: Sequence[str]) -> Any:
        return self._tokenizer(list(texts), padding=True, return_tensors="pt").to(self._device)

    def train(self, instructions: Sequence[Instruction], epochs: int, seed: int = 0) -> None:
        torch.manual_seed(seed)
        rng, schedule = random.Random(seed), []
        for _ in range(epochs):
            ordered = sorted(instructions, key=lambda each: len(each.text) + 10 * rng.random())
            batches = [ordered[start : start + BATCH] for start in range(0, len(ordered), BATCH)]
            schedule += rng.sample(batches, len(batches))
        optimiser = torch.optim.AdamW(self._model.parameters(), RATE, fused=True)
        self._model.train()
        for step, batch in enumerate(tqdm(schedule, "training T5", leave=False)):
            optimiser.param_groups[0]["lr"] = RATE * min(1, 2 * (1 - step / len(schedule)))
            wanted = self._tensors(["; ".join(span.text for span in each.spans) for each in batch])
            labels = wanted.input_ids.masked_fill(wanted.attention_mask == 0, -100)
            self._model(
                **self._tensors([each.text for each in batch]), labels=labels
            ).loss.backward()
            optimiser.step()
            optimiser.zero_grad()
        self._model.eval()

    def _ranges(self, texts: Sequence[str]) -> list[list[Range] | None]:
        given = self._tensors(texts)
        output = self._model.generate(**given, max_new_tokens=2 * given.input_ids.shape[1])
        written = self._tokenizer.batch_decode(output, skip_special_tokens=True)
        return [aligned(text, each.split(";")) for text, each in zip(texts, written, strict=True)]

    def extract(self, command: Command) -> Spans:
        ranges = self._ranges([command.text])[0]
        if ranges is None:
            raise Refusal(Status.FAILED, "I could not split that up. Please say it another way.")
        return self._tagger.extract(command, ranges)

    def extract_all(self, texts: Sequence[str]) -> list[Spans]:
        ranges = self._ranges(texts)
        return [
            self._tagger.extract(Command(t), r or []) for t, r in zip(texts, ranges, strict=True)
        ]
