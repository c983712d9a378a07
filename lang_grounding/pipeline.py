"""The whole pipeline in one process, without ROS."""

from dataclasses import dataclass

from lang_grounding.goal.generation import generate_goal
from lang_grounding.goal.goal import Goal, refused
from lang_grounding.inference.models import load_language_model
from lang_grounding.inference.segments import infer_tasks
from lang_grounding.inference.tasks import LanguageModel
from lang_grounding.intake.command import Command
from lang_grounding.intake.stopping import is_stop
from lang_grounding.options import Options
from lang_grounding.planner.execution import execute
from lang_grounding.sim.robot import SimulatedRobot
from lang_grounding.spans.models import extract_spans, load_span_model
from lang_grounding.spans.spans import Spans
from lang_grounding.status import Refusal, Status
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


class Pipeline:
    """Each call starts from `world`, or the world given to it, and remembers nothing."""

    def __init__(
        self, world: World, options: Options | None = None, model: LanguageModel | None = None
    ) -> None:
        self.world = world
        self.options = options or Options()
        self._span_model = load_span_model(self.options)
        self._language_model = model or load_language_model(world, self.options)

    def infer(self, command: str | Command, world: World | None = None) -> Goal:
        """Never raises for what a command says: a refusal is a goal's status and message."""
        world = world or self.world
        spans = Spans(Command(command) if isinstance(command, str) else command)
        try:
            if is_stop(spans.command.text):
                raise Refusal(Status.CANCELLED, "That asks me to stop.")
            spans = extract_spans(self._span_model, spans.command)
            tasks = infer_tasks(self._language_model, world, spans)
        except Refusal as refusal:
            return refused(spans, refusal)
        return generate_goal(world, tasks, self.options)

    def run(self, command: str | Command, world: World | None = None) -> Run:
        goal = self.infer(command, world)
        robot = SimulatedRobot(world or self.world)
        status, message = goal.status, goal.message
        if status is Status.OK:
            status, message = execute(goal.subgoals, robot, self.options)
        return Run(status, message, goal, tuple(map(show, robot.steps)), tuple(robot.worlds))
