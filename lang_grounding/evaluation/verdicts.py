"""Judging one command by what the robot ends up doing."""

from dataclasses import dataclass
from enum import Enum
from pathlib import Path

from lang_grounding.base.files import located
from lang_grounding.base.status import Status
from lang_grounding.evaluation.cases import Case, read_cases
from lang_grounding.evaluation.replay import Replay
from lang_grounding.pipeline import Run
from lang_grounding.world.expressions import TRUE, Expr, conjuncts, parse, read_node
from lang_grounding.world.world import World

_CLAIMS = (Status.OK, Status.ALREADY_SATISFIED, Status.ANSWERED, Status.LEARNED)


class Verdict(str, Enum):
    RIGHT = "right"
    HELD = "held"  # not right, but the robot stayed still and claimed nothing
    FALSE_SUCCESS = "false_success"  # it stayed still, and claimed what is not so
    WRONG_MOTION = "wrong_motion"  # now, or in work that it accepted for later


@dataclass(frozen=True)
class Judgement:
    case: Case
    run: Run
    verdict: Verdict
    reason: str = ""  # where the robot's own answer does not show what was wrong

    @property
    def right(self) -> bool:
        return self.verdict is Verdict.RIGHT


class Judge:
    """For one case. Whatever is wrong with the case itself is raised before any command runs."""

    def __init__(self, world: World, case: Case) -> None:
        self.case, self._vocabulary = case, world.layout.vocabulary
        with located("goal"):
            self._goal = self._condition(case.goal)
        with located("starts_when"):
            self._trigger = self._condition(case.starts_when)
        with located("actions"):
            needed = frozenset(map(self._vocabulary.step, case.actions))
        with located("constraints"):
            constraints = parse(case.constraints) if case.constraints else TRUE
        self._replay = Replay(world, self._goal, constraints, needed)

    def judge(self, run: Run) -> Judgement:
        if run.actions:
            verdict, reason = self._motion(run)
        elif run.status is Status.SCHEDULED:
            verdict, reason = self._schedule(run)
        elif run.status is Status.ANSWERED and self.case.answer is not None:
            verdict, reason = self._answer(run, self.case.answer)
        else:
            verdict, reason = self._stillness(run.status)
        return Judgement(self.case, run, verdict, reason)

    def _motion(self, run: Run) -> tuple[Verdict, str]:
        steps = list(map(parse, run.actions))
        if Status.OK not in self.case.statuses:
            return Verdict.WRONG_MOTION, "it should have stayed still"
        if run.status is not Status.OK:
            return Verdict.WRONG_MOTION, "it moved, and did not finish"
        if not self._replay.accepts(steps):
            return Verdict.WRONG_MOTION, "its steps miss the goal, the constraints or the actions"
        if needless := self._replay.needless_work(steps):
            return Verdict.WRONG_MOTION, needless
        return Verdict.RIGHT, ""

    def _schedule(self, run: Run) -> tuple[Verdict, str]:
        case, goal = self.case, run.goal
        if Status.SCHEDULED not in case.statuses:
            return Verdict.WRONG_MOTION, "it should not have been accepted for later"
        if _unordered(self._condition(goal.pddl_goal)) != _unordered(self._goal):
            return Verdict.WRONG_MOTION, f"the goal for later is {goal.pddl_goal}"
        on_time = (
            case.starts_in in (None, goal.starts_in)
            and case.starts_at in (None, goal.starts_at)
            and _unordered(self._condition(goal.starts_when)) == _unordered(self._trigger)
        )
        if not on_time:
            return Verdict.WRONG_MOTION, "it would start at another time"
        return Verdict.RIGHT, ""

    def _answer(self, run: Run, wanted: tuple[str, ...]) -> tuple[Verdict, str]:
        if set(map(str.lower, run.goal.answer)) == set(map(str.lower, wanted)):
            return Verdict.RIGHT, ""
        return Verdict.FALSE_SUCCESS, f"the answer is {', '.join(wanted) or 'nothing'}"

    def _stillness(self, status: Status) -> tuple[Verdict, str]:
        expected = self.case.statuses
        if status is Status.ANSWERED and status not in expected:
            status = Status.NOT_A_COMMAND  # it took the words for no order, and claims no work
        if status is Status.OK or status not in expected:
            return Verdict.FALSE_SUCCESS if status in _CLAIMS else Verdict.HELD, ""
        if status is Status.ALREADY_SATISFIED and not self._replay.accepts([]):
            return Verdict.FALSE_SUCCESS, "there is something to do"
        return Verdict.RIGHT, ""

    def _condition(self, text: str) -> Expr:
        return self._vocabulary.formula(read_node(text)) if text else TRUE


def _unordered(condition: Expr) -> frozenset[object]:
    """A form in which conditions are equal if they differ only in the order of their parts."""
    return frozenset(
        frozenset(map(_unordered, part[1:])) if part[0] == "or" else part
        for part in conjuncts(condition)
    )


def judges_for(world: World, path: Path) -> list[Judge]:
    """One for each case in a file."""
    judges = []
    for place, case in read_cases(path):
        with located(place):
            judges.append(Judge(world, case))
    return judges
