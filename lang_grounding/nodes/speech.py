"""Intake's hearing: from the `audio` topic, a microphone or a file, to commands."""

import queue
import time
from collections import deque
from collections.abc import Callable, Iterable
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import numpy as np
from rapidfuzz import fuzz

from lang_grounding.base.arrays import Array
from lang_grounding.base.extras import needs_extra
from lang_grounding.base.status import InputError, Refusal
from lang_grounding.nodes import topics
from lang_grounding.nodes.base import PipelineNode, Worker
from lang_grounding.spans.stopping import is_stop
from lang_grounding.world.words import spoken
from lang_grounding.world.world import World

SILENT_SECONDS = 1.0  # without audio, after which an utterance counts as ended
MAX_CHUNKS, MAX_UTTERANCES = 2_000, 5  # waiting to be worked on
ECHO_SECONDS, ECHO_LIKENESS = 20.0, 88
COMPLAINT_SECONDS = 10.0
Heard = Callable[[str, float, bool], None]  # the text, when it was said, and whether to the robot


class SpeechInput:
    """Detection and transcription each have a thread. Results come back on the executor's."""

    def __init__(
        self,
        node: PipelineNode,
        world: Callable[[], World],
        heard: Heard,
        complain: Callable[[str], None],
        missed: Callable[[], None],
    ) -> None:
        self._node, self._world, self._heard, self._complain = node, world, heard, complain
        self._missed = missed  # speech was lost, which may have held a stop
        self._listening, self._writing = Worker(node), Worker(node)
        self._results: queue.SimpleQueue[Callable[[], None]] = queue.SimpleQueue()
        self._wake = node.create_guard_condition(self._deliver)
        self._said: deque[tuple[float, str]] = deque(maxlen=5)
        self._fed_at = self._complained_at = 0.0
        source = node.options.audio_source
        if source == "topic":
            topics.AUDIO.subscribe(node, self._on_chunk)
        elif source == "microphone":
            self._submit(self._listening, self._open_microphone)
        elif source != "none":
            self._submit(self._listening, lambda: self._read_file(Path(source).expanduser()))

    def note_said(self, sentence: str) -> None:
        """A microphone hears the robot too, and "I will go to the hall" is no command."""
        self._said.append((time.monotonic(), spoken(sentence)))

    def tick(self) -> None:
        if self._fed_at and time.monotonic() - self._fed_at > SILENT_SECONDS:
            ended_at, self._fed_at = self._fed_at, 0.0
            self._submit(self._listening, lambda: self._pass_on(self._cutter.finish(), ended_at))

    @cached_property
    def _cutter(self) -> Any:
        from lang_grounding.intake.utterances import Cutter

        cutter = Cutter()
        self._submit(self._writing, lambda: self._transcriber)  # load it before it is needed
        return cutter

    @cached_property
    def _transcriber(self) -> Any:
        from lang_grounding.intake.transcription import Transcriber

        return Transcriber(self._node.options.speech_model)

    def _submit(self, worker: Worker, job: Callable[[], object]) -> None:
        def guarded() -> None:
            try:
                job()
            except Refusal as refusal:
                if time.monotonic() - self._complained_at > COMPLAINT_SECONDS:
                    self._complained_at, message = time.monotonic(), str(refusal)
                    self._hand_over(lambda: self._complain(message))

        worker.submit(guarded)

    def _hand_over(self, result: Callable[[], None]) -> None:
        self._results.put(result)
        self._wake.trigger()

    def _deliver(self) -> None:
        while not self._results.empty():
            self._results.get()()

    def _on_chunk(self, chunk: Any) -> None:
        samples, channels = np.asarray(chunk.samples) / 32_768, max(chunk.channels, 1)
        whole = len(samples) // channels * channels
        self._feed(samples[:whole].reshape(-1, channels), chunk.sample_rate)

    def _feed(self, samples: Array, rate: int) -> None:
        now = self._fed_at = time.monotonic()
        if self._listening.backlog < MAX_CHUNKS:
            self._submit(
                self._listening, lambda: self._pass_on(self._cutter.feed(samples, rate), now)
            )

    def _open_microphone(self) -> None:
        device = self._node.options.microphone
        try:
            with needs_extra("speech"):
                import sounddevice
        except OSError as error:
            raise InputError(f"The microphone needs PortAudio (libportaudio2): {error}") from error
        try:
            self._stream: Any = sounddevice.InputStream(
                device=int(device) if device.isdecimal() else device or None,
                channels=1,
                blocksize=2_048,
                callback=lambda block, *_: self._feed(block.copy(), round(self._stream.samplerate)),
            )
            self._stream.start()
        except (sounddevice.PortAudioError, ValueError) as error:
            raise InputError(f"The microphone cannot be opened: {error}") from error

    def _read_file(self, path: Path) -> None:
        from lang_grounding.intake.utterances import cut, read_sound

        for utterance in cut(*read_sound(path)):
            self._submit(self._writing, lambda own=utterance: self._write(own, time.monotonic()))  # type: ignore[misc]

    def _pass_on(self, utterances: Iterable[Array | None], ended_at: float) -> None:
        for utterance in utterances:
            is_behind = self._writing.backlog >= MAX_UTTERANCES
            if is_behind or utterance is None:
                self._hand_over(self._missed)
            if is_behind:
                raise InputError("I cannot keep up with the talking, and missed some of it.")
            self._submit(self._writing, partial(self._write, utterance, ended_at))

    def _write(self, utterance: Array | None, ended_at: float) -> None:
        from lang_grounding.intake.transcription import addressed, vocabulary

        text = self._transcriber.transcribe(utterance, vocabulary(self._world()))
        recent = (own for at, own in list(self._said) if ended_at - at < ECHO_SECONDS)
        echo = any(
            own[:5] == spoken(text)[:5] and fuzz.ratio(own, spoken(text)) > ECHO_LIKENESS
            for own in recent
        )
        command = addressed(text, self._node.options.wake_word)
        if text and (is_stop(text) or not echo):
            self._hand_over(lambda: self._heard(command or text, ended_at, bool(command)))
