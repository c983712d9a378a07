"""The sources of subgoals for one world, and what the robot says about each subgoal."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise

from lang_grounding.base.options import Options
from lang_grounding.planner.subgoals.model import ManualModel, load_manual_model
from lang_grounding.planner.subgoals.products import Need, products_of
from lang_grounding.planner.subgoals.regression import Regression
from lang_grounding.planner.subgoals.search import Adviser
from lang_grounding.world.expressions import Expr
from lang_grounding.world.world import World

RESTARTS = 30


@dataclass(frozen=True)
class Sequencer:
    manual: ManualModel | None = None
    regression: Regression | None = None

    @classmethod
    def of(cls, world: World, options: Options) -> "Sequencer":
        manual = options.subgoals in ("all", "manual") and load_manual_model(world, options)
        regress = options.subgoals in ("all", "regression")
        return cls(manual or None, Regression() if regress else None)

    def advisers(self) -> Iterator[Adviser]:
        """Regression says the same each time. The policy draws anew at each restart."""
        if self.regression:
            yield self.regression
        if self.manual:
            yield from [self.manual.policy] * RESTARTS

    def news(self, world: World, steps: Sequence[Expr], needs: Sequence[Need]) -> dict[int, str]:
        """What to say before which step: the subgoal ahead, and the manual's reason for it."""
        products, worlds = products_of(world), list(accumulate(steps, World.after, initial=world))
        legs: list[tuple[int, int, Need]] = []  # each with its first step, and the one after it
        for number, pair in enumerate(pairwise(worlds), 1):
            for need in dict.fromkeys(needs):
                before, after = (products.amount(each, need.product) for each in pair)
                if before < need.amount <= after:
                    goes_on = legs and legs[-1][2].product == need.product
                    start = legs.pop()[0] if goes_on else legs[-1][1] if legs else 0
                    legs.append((start, number, need))
        news = {}
        for index, (start, end, need) in enumerate(legs, 1):
            makings = products.makings(worlds[end], steps[end:])
            use = next((each.product for each in makings if need.product in each.inputs), ())
            sentence = self.manual.text.sentence_for((need.product, use)) if self.manual else ""
            reason = f' The manual says: "{sentence}"' if sentence else ""
            news[start] = (
                f"Subgoal {index} of {len(legs)}: {products.describe(world, need)}.{reason}"
            )
        return news
