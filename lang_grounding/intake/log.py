"""The optional record of each command, its reading and its end."""

import json
import logging
from datetime import datetime, timezone
from pathlib import Path

from lang_grounding.base.status import Status
from lang_grounding.goal.goal import Goal
from lang_grounding.inference.tasks import rankings
from lang_grounding.spans.command import Command


class Log:
    def __init__(self, file: str) -> None:
        self._path = Path(file).expanduser() if file else None

    def add(self, command: Command, goal: Goal | None, status: Status, message: str) -> None:
        """A log that cannot be written never costs a command its answer."""
        if self._path is None:
            return
        ranked = rankings(goal.tasks if goal else ())
        subgoals = goal.subgoals if goal else ()
        row = {
            "time": datetime.now(timezone.utc).isoformat(timespec="seconds"),
            "id": command.id,
            "text": command.text,
            "tasks": {best.name: best.probability for best, *_ in ranked},
            "goal": goal.pddl_goal if goal else "",
            "constraints": goal.constraints if goal else "",
            "actions": [each.step for each in subgoals if each.step and "?" not in each.step],
            "statuses": [status],
            "message": message,
        }
        try:
            with self._path.open("a", encoding="utf-8") as file:
                file.write(json.dumps(row) + "\n")
        except OSError as error:
            logging.warning("%s: the log cannot be written: %s", self._path, error.strerror)
