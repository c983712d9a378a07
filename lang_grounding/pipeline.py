"""The whole pipeline in one process, without ROS."""

from collections.abc import Sequence
from dataclasses import dataclass

from lang_grounding.base.options import Options
from lang_grounding.base.status import Refusal, Status
from lang_grounding.goal.generation import generate_goal
from lang_grounding.goal.goal import Goal, refused
from lang_grounding.inference.interpreter import Interpreter
from lang_grounding.inference.tasks import LanguageModel
from lang_grounding.learning.lessons.classroom import Classroom
from lang_grounding.learning.lessons.requests import lesson_outcome, lesson_request
from lang_grounding.planner.execution import execute
from lang_grounding.planner.subgoals.sequencer import Sequencer
from lang_grounding.sim.robot import SimulatedRobot
from lang_grounding.spans.command import Command, Teaching, check_not_stop
from lang_grounding.spans.spans import Spans
from lang_grounding.world.expressions import show
from lang_grounding.world.world import World, load_world

__all__ = ["Goal", "Options", "Pipeline", "Refusal", "Run", "Status", "World", "load_world"]


@dataclass(frozen=True)
class Run:
    """How a command ended in simulation."""

    status: Status
    message: str
    goal: Goal
    actions: tuple[str, ...]
    worlds: tuple[World, ...]  # before the first action and after each
    news: tuple[str, ...] = ()  # what the robot said on the way


class Pipeline:
    """Each call starts from `world`, or the world given to it, and only lessons are remembered."""

    def __init__(
        self, world: World, options: Options | None = None, model: LanguageModel | None = None
    ) -> None:
        self.world = world
        self.options = options or Options()
        interpreter = Interpreter(world, self.options, model)
        self._extractor = interpreter.extractor
        self._classroom = Classroom(world, self.options, interpreter)
        self._sequencer = Sequencer.of(world, self.options)

    def infer(self, command: str | Command, world: World | None = None) -> Goal:
        """Never raises for what a command says: a refusal is a goal's status and message."""
        world = world or self.world
        spans = Spans(Command(command) if isinstance(command, str) else command)
        try:
            check_not_stop(spans.command.text)
            spans = self._extractor.extract(spans.command)
            meaning = self._classroom.infer(world, spans)
        except Refusal as refusal:
            return refused(spans, refusal)
        return generate_goal(world, meaning, self.options)

    def teach(
        self,
        text: str,
        *,
        meaning: str = "",
        correction: str = "",
        actions: Sequence[str] = (),
        choice: str = "",
    ) -> Goal:
        """Give a lesson, as the `teach` service does. The status is `learned` once it is stored."""
        teaching = Teaching(meaning=meaning, correction=correction, actions=tuple(actions))
        try:
            return lesson_outcome(self.infer(lesson_request(text, teaching, choice)))
        except Refusal as refusal:
            return refused(Spans(Command(text)), refusal)

    def run(self, command: str | Command, world: World | None = None) -> Run:
        goal = self.infer(command, world)
        robot = SimulatedRobot(world or self.world)
        status, message = goal.status, goal.message
        if status is Status.OK:
            status, message = execute(goal.subgoals, robot, self.options, self._sequencer)
        return Run(
            status,
            message,
            goal,
            tuple(map(show, robot.steps)),
            tuple(robot.worlds),
            tuple(robot.news),
        )
