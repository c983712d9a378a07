"""What the three language nodes share: one value in, one value out, or a refusal."""

import traceback
from dataclasses import replace
from typing import Any

from lang_grounding.base.status import Refusal, Status
from lang_grounding.goal.goal import refused
from lang_grounding.nodes.base import PipelineNode, Worker
from lang_grounding.nodes.conversion import from_msg, to_msg
from lang_grounding.nodes.topics import DOUBTS, GOAL, STAGE_BEAT, STATE, Topic
from lang_grounding.spans.command import Command
from lang_grounding.spans.spans import Spans
from lang_grounding.world.expressions import Expr, parse
from lang_grounding.world.observation import Observation, observe
from lang_grounding.world.world import World, load_world


class StageNode(PipelineNode):
    """A refusal skips the later stages: it goes straight to `pipeline/goal`."""

    def __init__(self, role: str, source: Topic, kind: type, sink: Topic) -> None:
        super().__init__(role, STAGE_BEAT)
        self._kind = kind
        self.worker = Worker(self)
        self._results = sink.publisher(self)
        self._refusals = self._results if sink is GOAL else GOAL.publisher(self)
        self.links = [self._results, self._refusals]
        self.connect()
        source.subscribe(self, lambda message: self.worker.submit(lambda: self._serve(message)))

    def connect(self) -> None:
        """Subscriptions made here are served before a command that arrives with them."""

    def process(self, value: Any) -> Any:
        raise NotImplementedError

    def _serve(self, message: Any) -> None:
        value: Any = from_msg(self._kind, message)
        spans = _spans_of(value)
        if spans.command.readers and self.instance not in spans.command.readers:
            return
        try:
            if self.problem:
                raise Refusal(Status.INVALID_INPUT, self.problem)
            self._results.publish(to_msg(self.process(value)))
            return
        except Refusal as raised:
            refusal = raised
        except Exception as error:
            self.get_logger().error(traceback.format_exc())
            refusal = Refusal(Status.FAILED, f"Something went wrong in {self.role}: {error!r}")
        self._refusals.publish(to_msg(refused(spans, refusal)))


def _spans_of(value: Any) -> Spans:
    if isinstance(value, Command):
        return Spans(value)
    return value if isinstance(value, Spans) else value.spans


class WorldStageNode(StageNode):
    """A stage that follows the planner's state. It reads a state only when it needs one."""

    def load(self) -> None:
        self._world = load_world(self.source)

    def connect(self) -> None:
        self._latest = self._read = None
        self._doubts: tuple[Expr, ...] = ()
        DOUBTS.subscribe(self, self._note_doubts)
        STATE.subscribe(self, self._note_state)

    def _note_doubts(self, message: Any) -> None:
        self._doubts = tuple(map(parse, message.facts))

    def _note_state(self, message: Any) -> None:
        self._latest = message

    def waiting_for(self) -> str:
        return "No state has come from the planner." if not self._latest else super().waiting_for()

    def world(self, command: Command | None = None) -> World:
        if (latest := self._latest) is not self._read:
            self._world, self._read = observe(self._world, from_msg(Observation, latest)), latest
        if self._doubts != self._world.doubts:
            self._world = replace(self._world, doubts=self._doubts)
        own = command and command.state != Observation()
        return observe(self._world, command.state) if command and own else self._world
