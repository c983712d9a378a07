"""A desk with the real language stages behind it, and no ROS."""

from lang_grounding import Options
from lang_grounding.base.status import Status
from lang_grounding.intake.jobs import Feedback
from lang_grounding.intake.queue import CommandQueue
from lang_grounding.spans.command import Command


class Front:
    """A goal stays running until `finish`. `orders` has what the planner was told."""

    def __init__(self, pipeline, options=None, **settings):
        self.pipeline, self.world = pipeline, pipeline.world
        self.goals, self.asked, self.orders, self.heard, self.agenda = [], [], [], [], ()
        self.desk = CommandQueue(options or Options(**settings), self)
        self.desk.check("")

    def understand(self, command):
        self.asked.append(command)

    def carry_out(self, goal):
        self.goals.append(goal)
        self.orders.append("carry out")

    def halt(self):
        self.orders.append("halt")

    def pause(self):
        self.orders.append("pause")

    def resume(self):
        self.orders.append("resume")

    def vouch(self):
        self.orders.append("vouch")

    def show(self, agenda):
        self.agenda = agenda

    def settle(self):
        while self.asked:
            self.desk.understood(self.pipeline.infer(self.asked.pop(0), self.world))

    def submit(self, text, **keywords):
        self.desk.submit(Command(text), self.heard.append, **keywords)

    def say(self, text, **keywords):
        self.submit(text, **keywords)
        self.settle()
        return self.heard[-1] if self.heard else None

    def finish(self, status=Status.OK):
        self.desk.progressed(Feedback(self.goals[-1].command.id, "", status, "Ended.", True))
        self.settle()

    def finals(self):
        return [(news.text, news.status.value) for news in self.heard if news.final]
