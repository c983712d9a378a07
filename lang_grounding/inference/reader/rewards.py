"""From a candidate to its reward function: amounts, repeats, returns and choices among objects."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice, product

from lang_grounding.inference.lifted import Grounding, Kind, is_stock
from lang_grounding.inference.reader.amounts import MEASURES, Amount, amount_in
from lang_grounding.inference.reader.candidates import Candidate
from lang_grounding.inference.reader.links import Links
from lang_grounding.inference.reader.resolution import Discourse
from lang_grounding.inference.reader.slots import Features, Filling
from lang_grounding.inference.reader.wordings import Hint
from lang_grounding.inference.tasks import Reward
from lang_grounding.spans.logic import COUNTS, MAX_COUNT, Use, read_logic, uses
from lang_grounding.spans.spans import Span
from lang_grounding.spans.speech_acts import Mark, Part

MAX_ALTERNATIVES, MAX_PARTS = 20, 5_000


@dataclass(frozen=True)
class Proposal:
    """With no reward, the robot would have to ask for more."""

    reward: Reward | None
    features: Features
    used: tuple[Mark, ...] = ()


class Rewards:
    def __init__(self, links: Links, discourse: Discourse, span: Span) -> None:
        self._scene, self._world, self._discourse = links.scene, links.scene.world, discourse
        utterance = links.utterance
        self._marks = [m for m in utterance.spans.marks if utterance.span_at(m) == span]
        self._amounts = {counts: amount_in(utterance, span, counts) for counts in (True, False)}
        patterns = read_logic(utterance.spans.logic)
        self._is_wanted = uses(patterns)[span.proposition] == {Use.WANTED}
        if any(p.name in COUNTS and span.proposition in p.propositions for p in patterns):
            self._marks = [mark for mark in self._marks if mark.kind is not Part.REPEAT]

    def of(self, candidate: Candidate) -> Proposal:
        candidate = self._with_return(candidate)
        task, features, used = candidate.skills[0].task, dict(candidate.features), candidate.used
        reward = self._reward(candidate) if all(f.objects for f in candidate.fillings) else None
        amount = self._amounts[is_stock(task, self._scene.structure)]
        if reward and task.kind is Kind.AMOUNT:
            reward = (
                self._with_targets(reward, amount, candidate.skills[0].hint) if amount else None
            )
            if reward and amount:
                used += amount.used
                kind = amount.kind.value if amount.kind else "no amount"
                features[f"{kind} {candidate.skills[0].hint.name}"] = 1.0
        elif reward and task.step and not reward.any and amount and amount.kind is Part.REPEAT:
            repeats = tuple(mark for mark in self._marks if mark.kind is Part.REPEAT)
            if repeats and amount.number and amount.number in range(1, MAX_COUNT + 1):
                reward, used = Reward(reward.groundings * int(amount.number)), used + repeats
        needing = [mark for mark in self._marks if mark.kind in (*MEASURES, Part.BACK)]
        for mark in set(needing) - set(used):
            features[f"unused {mark.kind.value}"] = 1.0
        return Proposal(reward, features | {"asks": float(reward is None)}, used)

    def _with_return(self, candidate: Candidate) -> Candidate:
        """In "come back" and "put it back", the place is where the robot or the thing began."""
        task, scene = candidate.skills[0].task, self._scene
        backs = tuple(mark for mark in self._marks if mark.kind is Part.BACK)
        if not backs or task.kind not in (Kind.POSITION, Kind.PLACING) or task.negative:
            return candidate
        if task.kind is Kind.POSITION:
            slot, start = scene.structure.positions[task.symbol] - 1, [self._discourse.start]
        else:
            thing = scene.structure.placings[task.symbol] - 1
            slot, moved = int(not thing), candidate.fillings[thing].objects
            start = list({outer for each in moved for outer in scene.holders[each][:1]})
        if slot in candidate.bound.values():
            return replace(candidate, used=candidate.used + backs)
        members = scene.catalogue.mask(task.members[slot])
        is_known = len(start) == 1 and start[0] >= 0 and members[start[0]]
        if candidate.fillings[slot].objects or not is_known:
            return candidate
        fillings = list(candidate.fillings)  # the one that would have asked
        fillings[slot] = Filling(tuple(start))
        features = candidate.features | {"returns": 1.0, "unsaid asked": 0.0}
        return Candidate(
            candidate.skills, tuple(fillings), features, candidate.bound, candidate.used + backs
        )

    def _groundings(
        self, candidate: Candidate, slots: Sequence[Sequence[int]]
    ) -> Iterator[Grounding]:
        names = self._scene.catalogue.objects
        for objects in product(*slots):
            if len(set(objects)) == len(objects):
                yield Grounding(candidate.skills[0].task, tuple(names[each] for each in objects))

    def _reward(self, candidate: Candidate) -> Reward | None:
        """The planner may choose, unless something else depends on which object it is."""
        fillings = candidate.fillings
        is_free = all(each.wanted == 1 or len(each.objects) == 1 for each in fillings)
        sizes = (each.wanted or len(each.objects) for each in fillings)
        if math.prod(sizes) > MAX_PARTS:
            return None
        if not self._is_wanted:  # a condition or a ban is about each of them, whatever holds
            tasks = tuple(self._groundings(candidate, [each.objects for each in fillings]))
            is_counted = any(each.wanted and each.wanted > 1 for each in fillings)
            return Reward(tasks, is_free and len(tasks) > 1) if tasks and not is_counted else None
        if is_free and len(candidate.skills) == 1 and not self._discourse.is_referred_to:
            every = self._groundings(candidate, [each.objects for each in fillings])
            tasks = tuple(islice(every, MAX_ALTERNATIVES))
            tasks = tuple(each for each in tasks if not each.satisfied(self._world)) or tasks
            return Reward(tasks, any=len(tasks) > 1) if tasks else None
        chosen = [self._chosen(candidate, slot) for slot in range(len(fillings))]
        tasks = tuple(self._groundings(candidate, chosen))
        qualities = (
            Grounding(making.task, (name,))
            for making in candidate.skills[1:]
            for task in tasks
            for name in [name for name in task.arguments if name in making.task.members[0]][:1]
        )
        return Reward((*dict.fromkeys(qualities), *tasks)) if tasks else None

    def _chosen(self, candidate: Candidate, slot: int) -> Sequence[int]:
        """Of things that would all do, those come first that still need the task."""
        filling, slots = candidate.fillings[slot], [each.objects for each in candidate.fillings]
        if filling.wanted is None:
            return filling.objects

        def is_done(number: int) -> bool:
            tasks = self._groundings(candidate, [*slots[:slot], [number], *slots[slot + 1 :]])
            return any(task.satisfied(self._world) for task in tasks)

        return sorted(filling.objects, key=is_done)[: filling.wanted]

    def _with_targets(self, reward: Reward, amount: Amount, direction: Hint) -> Reward | None:
        tasks = []
        for task in reward.groundings:
            fluent = task.condition(self._world)[1]
            now = self._discourse.levels.get(fluent, self._world.values.get(fluent, 0.0))
            target = amount.target(direction, now, is_stock(task.lifted, self._scene.structure))
            if target is None:
                return None
            tasks.append(task._replace(target=target))
        return replace(reward, groundings=tuple(tasks))
