"""Whisper, biased toward a world's names, and kept from inventing words for noise."""

import re

from lang_grounding.base.arrays import Array
from lang_grounding.base.extras import needs_extra
from lang_grounding.base.status import InputError
from lang_grounding.intake.utterances import MAX_SECONDS, RATE
from lang_grounding.neural.hub import pretrained
from lang_grounding.spans.stopping import is_stop
from lang_grounding.world.phrases import is_label
from lang_grounding.world.words import words
from lang_grounding.world.world import World

with needs_extra("speech"):
    import torch
    from transformers import WhisperForConditionalGeneration, WhisperProcessor
    from transformers.utils import logging

NO_SPEECH = 0.6
MAX_NAMES, MAX_TOKENS = 60, 120
MAX_PROMPT = 500  # characters
# Any other word before the wake word may matter: "never let Rex open the fridge".
_GREETINGS = r"hey|hi|hello|ok|okay|oh|um|uh|er|so|well|now|right|please|good morning|excuse me"


def vocabulary(world: World) -> str:
    """A prompt that lists the world's names, without their numbers."""
    aliases = [alias for own in world.settings.names.values() for alias in own]
    names = (
        " ".join(w for w in words(name) if not is_label(w))
        for name in (*aliases, *world.layout.objects)
    )
    return ", ".join(list(filter(None, dict.fromkeys(names)))[:MAX_NAMES])[:MAX_PROMPT] + "."


def addressed(text: str, wake_word: str) -> str:
    """The command after the wake word; nothing if that is not said. A stop needs none."""
    if not words(wake_word) or is_stop(text):
        return text
    name = r"\W*".join(map(re.escape, words(wake_word)))
    opening = rf"\W*(?:(?:{_GREETINGS})\W+)*?{name}\b\W*"
    match = re.match(opening, text, re.IGNORECASE)
    return text[match.end() :] if match else ""


class Transcriber:
    def __init__(self, name: str) -> None:
        logging.set_verbosity_error()
        logging.disable_progress_bar()
        try:
            self._processor = pretrained(WhisperProcessor, name)
            self._model = pretrained(WhisperForConditionalGeneration, name).float().eval()
        except Exception as error:  # transformers passes on those of several libraries
            advice = "Run `lang-grounding fetch --speech` where there is a network"
            raise InputError(f"The speech model '{name}' cannot be loaded. {advice}.") from error

    def transcribe(self, utterance: Array | None, prompt: str) -> str:
        """Nothing, if Whisper itself doubts that anyone spoke."""
        if utterance is None:
            raise InputError(f"That was over the limit of {MAX_SECONDS} seconds of speech.")
        settings = self._model.generation_config
        features = self._processor(
            utterance, sampling_rate=RATE, return_tensors="pt"
        ).input_features
        with torch.no_grad():
            heard = self._model.get_encoder()(features)
            start = torch.tensor([[settings.decoder_start_token_id]])
            first = self._model(encoder_outputs=heard, decoder_input_ids=start).logits[0, 0]
            if first.softmax(-1)[settings.no_timestamps_token_id - 1] > NO_SPEECH:
                return ""
            language = {"language": "en", "task": "transcribe"} if settings.is_multilingual else {}
            hint = self._processor.get_prompt_ids(prompt, return_tensors="pt")
            tokens = self._model.generate(
                encoder_outputs=heard, prompt_ids=hint, max_new_tokens=MAX_TOKENS, **language
            )
        text = str(self._processor.batch_decode(tokens, skip_special_tokens=True)[0]).strip()
        return text if words(text) else ""
