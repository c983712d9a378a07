"""Synthesised commands in three voices with noise, and clips in which nobody speaks."""

import json
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from statistics import fmean
from typing import Any

import numpy as np
from huggingface_hub import hf_hub_download
from piper import PiperVoice, SynthesisConfig
from tqdm import tqdm

from lang_grounding import Options, Pipeline, load_world
from lang_grounding.base.arrays import Array
from lang_grounding.base.files import read_text
from lang_grounding.intake.transcription import Transcriber, vocabulary
from lang_grounding.intake.utterances import RATE, cut, read_sound
from lang_grounding.world.numbers import with_digits
from lang_grounding.world.words import words

PUBLISHED: dict[str, float] = {}
VOICES = ("US/ljspeech/medium", "US/john/medium", "GB/cori/high")
SIGNAL_TO_NOISE_DB = 15
SILENT_CLIPS = 100
COMMANDS = {
    "Go to the kitchen.": "(robot_in robot1 kitchen)",
    "Please come to the living room.": "(robot_in robot1 living_room)",
    "Bring me the blue mug.": "(item_at mug_2 resident)",
    "Put the apple in the fridge.": "(item_at apple fridge)",
    "Take the laptop to the bedroom.": "(item_in laptop bedroom)",
    "Turn off the television.": "(not (running television))",
    "Switch on the light in the bathroom.": "(light_on bathroom)",
    "Could you open the wardrobe?": "(not (closed wardrobe))",
    "Wash the plate.": "(not (dirty plate))",
    "Pick up the keys.": "(holding robot1 keys)",
    "Move the green book to the bookshelf.": "(item_at book_1 bookshelf)",
    "Put the towel on the sofa.": "(item_at towel sofa)",
    "Turn the kettle on.": "(running kettle)",
    "I need the remote on the desk.": "(item_at remote desk)",
}


@cache
def _voice(name: str) -> Any:
    path = f"en/en_{name}/en_{name.replace('/', '-')}.onnx"
    model, settings = (hf_hub_download("rhasspy/piper-voices", path + end) for end in ("", ".json"))
    return PiperVoice.load(model, settings)


def synthesised(text: str, voice: str, rng: np.random.Generator) -> tuple[Array, int]:
    steady = SynthesisConfig(noise_scale=0.0, noise_w_scale=0.0)
    chunks = list(_voice(voice).synthesize(text, steady))
    speech = 0.5 * np.concatenate([chunk.audio_float_array for chunk in chunks])
    padded = np.pad(speech, chunks[0].sample_rate // 2)
    noise = rng.normal(0, speech.std() * 10 ** (-SIGNAL_TO_NOISE_DB / 20), len(padded))
    return (padded + noise)[:, None], chunks[0].sample_rate


def speechless_clips(count: int, rng: np.random.Generator) -> Iterator[Array]:
    """Silence, hiss, rumble, hum, beeps and clatter, quiet and loud."""
    time = np.arange(3 * RATE) / RATE
    for number in range(count):
        hiss, pitch = rng.normal(size=len(time)), rng.uniform(50, 400)
        kinds = (
            0 * hiss,
            hiss,
            np.convolve(hiss, np.ones(60), "same"),
            sum(np.sin(2 * np.pi * pitch * n * time) / n for n in range(1, 8)),
            np.sin(2 * np.pi * 6 * pitch * time) * (time % 0.5 < 0.2),
            hiss * np.exp(-30 * (time % rng.uniform(0.15, 0.9))),
        )
        sound = np.asarray(kinds[number % len(kinds)])
        yield (sound / max(np.abs(sound).max(), 1e-9) * 10 ** rng.uniform(-2, 0))[:, None]


def measure(data: Path, full: bool) -> dict[str, float]:
    pipeline, rng = Pipeline(load_world("household")), np.random.default_rng(0)
    transcriber, prompt = Transcriber(Options.speech_model), vocabulary(pipeline.world)

    def heard(samples: Array, rate: int) -> list[str]:
        return list(
            filter(None, (transcriber.transcribe(each, prompt) for each in cut(samples, rate)))
        )

    cases = [(text, goal, voice) for voice in VOICES for text, goal in COMMANDS.items()]
    right = [
        [pipeline.infer(each).pddl_goal for each in heard(*synthesised(text, voice, rng))] == [goal]
        for text, goal, voice in tqdm(cases, "commands", leave=False)
    ]
    clips = tqdm(list(speechless_clips(SILENT_CLIPS, rng)), "noise", leave=False)
    moved = sum(any(pipeline.run(text).actions for text in heard(clip, RATE)) for clip in clips)
    rows = list(map(json.loads, read_text(data / "speech" / "transcripts.jsonl").splitlines()))
    texts = [" ".join(heard(*read_sound(data / "speech" / row["file"]))) for row in rows]
    exact = [
        with_digits(words(t)) == with_digits(words(r["text"]))
        for t, r in zip(texts, rows, strict=True)
    ]
    return {"right_task": fmean(right), "speechless_moves": moved, "recordings_exact": fmean(exact)}
