"""Reading a command's spans in turn, so that each can refer to the ones before it."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from lang_grounding.base.status import Refusal, Status
from lang_grounding.inference.lifted import Kind
from lang_grounding.inference.reader.blame import blame, existence, missing_detail
from lang_grounding.inference.reader.candidates import Candidate, Candidates
from lang_grounding.inference.reader.links import Links
from lang_grounding.inference.reader.qualities import wanted_qualities
from lang_grounding.inference.reader.ranker import Ranker
from lang_grounding.inference.reader.resolution import LIKELY, Discourse, is_reference
from lang_grounding.inference.reader.rewards import Proposal, Rewards
from lang_grounding.inference.reader.skills import Skill, Standing
from lang_grounding.inference.reader.slots import Features, log
from lang_grounding.inference.reader.wordings import Hint
from lang_grounding.inference.tasks import Reward, pooled
from lang_grounding.spans.logic import Use, leads_on, read_logic, uses
from lang_grounding.spans.spans import ACTS, Role, Span, overlap
from lang_grounding.spans.speech_acts import Part
from lang_grounding.world.words import Conjunction

SKILLS_TRIED, SKILL_REACH = 6, 10.0  # the best few, within so many nats of the best
REACH = 7.0  # a reading whose skill and fit are so many nats behind the best is dropped
UNFIT = -3.0  # in nats, for a skill that cannot take what is named; the linker was trained so
CARRIED_OVER = 2.0  # in nats, for the skill of the span before one that has no verb
FIT_STEPS = (0.7, 0.3, 0.1, 0.03)  # the ranker weighs each by itself, as trust falls off unevenly
NEGLIGIBLE = 1e-3
DOUBTED = 0.6  # what is left of a doubtful reading's probability: too little to act on
POOR_FIT = 0.1
_TELLING_ACTS = ("go", "pass", "step", "get", "put", "other")
_MOVES = (Hint.GO, Hint.HOLD, Hint.PLACE)


@dataclass(frozen=True)
class Alternative:
    """One thing that a span may come to. With no candidate it is the way to a task, or nothing."""

    proposal: Proposal
    candidate: Candidate | None = None
    is_way: bool = False

    @property
    def is_refusal(self) -> bool:
        if self.candidate:
            return self.candidate.skills[0].standing is Standing.HIDDEN
        return not self.is_way


@dataclass
class Posterior:
    """A distribution over what a span means."""

    rewards: dict[Reward, float] = field(default_factory=dict)  # the likeliest first
    way: float = 0.0  # that it only leads up to the next span's task
    refusal: Refusal | None = None  # if that is likelier than any skill
    blamed: tuple[str, ...] = ()  # the words that the refusal is about

    @property
    def best(self) -> float:
        return max(self.rewards.values(), default=0.0)


def _act_features(span: Span, reading: str) -> Features:
    """The tagger's guess at the act, made without the world, is a second opinion on the skill."""
    chances = dict(zip(ACTS, span.acts, strict=False))
    return {f"{reading} if act {act}": chances.get(act, 0.0) for act in _TELLING_ACTS}


def _is_doubtful(alternative: Alternative, affirmed: Skill | None) -> bool:
    """Its words hardly fit, or their negation makes no difference to its skill. That is right for
    "the plate isn't washed", and badly wrong for "I don't want it washed"."""
    candidate = alternative.candidate
    assert candidate
    return candidate.skills[0] is affirmed or candidate.fit < log(POOR_FIT)


class Reader:
    def __init__(self, links: Links) -> None:
        self._links, self._scene, self._world = links, links.scene, links.scene.world
        self._spans = links.utterance.spans
        self._patterns = read_logic(self._spans.logic)
        self._uses = uses(self._patterns)
        index, robots = links.catalogue.index, links.scene.structure.robots
        agent, self._called = links.scene.robot, self._spans.marked(Part.WHO)
        for mark in self._called if not self._world.settings.robot else ():
            fit = links.fit(links.words_of(mark))[0] * links.catalogue.mask(robots)
            agent = [int(fit.argmax())] if np.sum(fit > LIKELY) == 1 else agent
        self._called = self._called if agent != links.scene.robot else []
        start = links.scene.place_of_robot(agent)
        earlier = [index[name] for name in self._spans.command.context if name in index]
        earlier = [each for each in earlier if each not in agent]
        self._discourse = Discourse(agent, start, start, earlier, was_sent=earlier == [start])

    def first_sayings(self) -> list[Span]:
        """A span for each proposition, in the order of the text."""
        return [span for span in self._spans.spans if span == self._spans.span(span.proposition)]

    def posteriors(self, ranker: Ranker) -> dict[int, Posterior]:
        found = {}
        for span in self.first_sayings():
            alternatives = self.alternatives(span)
            chances = ranker.chances([each.proposal.features for each in alternatives])
            found[span.proposition] = self._posterior(span, alternatives, chances.tolist())
        return found

    def alternatives(self, span: Span) -> list[Alternative]:
        links, heads = self._links, self._links.utterance.heads_of(span)
        later = (each for m, each in links.utterance.described.items() if m.start >= span.end)
        self._discourse.is_referred_to = any(map(is_reference, later))
        odds = self._skill_odds(span)
        tried = sorted(odds, key=odds.__getitem__, reverse=True)[:SKILLS_TRIED]
        tried = [skill for skill in tried if odds[skill] > odds[tried[0]] - SKILL_REACH]
        parts = [part for head in heads + links.utterance.strays_of(span) for part in head.parts]
        groups = [(), *((skill,) for skill in tried)]
        links.ask_fits([links.question(part.words, own) for part in parts for own in groups])
        rewards = Rewards(links, self._discourse, span)
        found, best = {}, -np.inf
        for skill in tried:
            found[skill] = list(self._candidates(span, skill, best - REACH - odds[skill]))
            best = max([best, *(odds[skill] + each.fit for each in found[skill])])
        # "In the sink" is not "in the kitchen", where a skill can take the sink itself.
        fitting = (each for own in found.values() for each in own if each.fit > log(LIKELY))
        direct = {
            each.skills[0].hint for each in fitting if each.fills_all and not each.is_indirect
        }
        for skill in odds:
            own = found.get(skill, [])
            found[skill] = [each for each in own if not (each.is_indirect and skill.hint in direct)]
            odds[skill] += UNFIT * all(each.fit < log(0.2) for each in found[skill])
        way = links.way_odds(span)
        total = float(np.logaddexp.reduce([0.0, way, *odds.values()]))
        alternatives = [
            self._alternative(span, candidate, rewards.of(candidate), odds[skill], total)
            for skill in tried
            for candidate in found[skill]
        ]
        if not direct:
            alternatives += self._mixed_list(span, rewards, {s: odds[s] for s in tried}, total)
        if leads_on(self._patterns, span.proposition):
            features = {"way": 1.0, "skill": way - total} | _act_features(span, "way")
            alternatives.append(Alternative(Proposal(None, features), is_way=True))
        exists = min(existence(links, self._discourse, heads, tried), default=1.0)
        fits = (
            each.candidate.fit for each in alternatives if each.candidate and each.proposal.reward
        )
        exists = max(exists, float(np.exp(max(fits, default=-np.inf))))
        refusals: list[Features] = [
            {"no skill": 1.0, "no skill chance": -total} | _act_features(span, "no skill"),
            {
                "no thing": 1.0,
                "no thing chance": log(1 - exists),
                "no thing skill": log(1 - np.exp(-total)),
            },
            {"no reading": 1.0},
        ]
        return alternatives + [Alternative(Proposal(None, each)) for each in refusals]

    def _skill_odds(self, span: Span) -> dict[Skill, float]:
        """Of the skills that suit the span's place in the logic."""
        used, before = self._uses[span.proposition], self._discourse.skill
        is_tested = not used <= {Use.WANTED, Use.BANNED}
        odds = {
            skill: score
            for skill, score in self._links.skill_odds(span).items()
            if (skill.is_testable if is_tested else skill.standing is not Standing.TESTED)
        }
        has_no_verb = used == {Use.WANTED} and self._links.utterance.is_only_names(span)
        if has_no_verb and before and before.hint is not Hint.GO:
            # "Lights off in the hall, and the study" does not send the robot there.
            odds[before] = max(CARRIED_OVER, *odds.values())
            return {skill: score for skill, score in odds.items() if skill.hint is not Hint.GO}
        return odds

    def _candidates(self, span: Span, skill: Skill, least_fit: float) -> Iterator[Candidate]:
        yield from Candidates(self._links, self._discourse, span, (skill,), least_fit)
        if self._uses[span.proposition] == {Use.WANTED} and (
            making := wanted_qualities(self._links, span, skill)
        ):
            yield from Candidates(self._links, self._discourse, span, (skill, *making), least_fit)

    def _mixed_list(
        self, span: Span, rewards: Rewards, odds: Mapping[Skill, float], total: float
    ) -> Iterator[Alternative]:
        """In "switch on the fan and the hall light", each thing may have a skill of its own."""
        heads = self._links.utterance.heads_of(span)
        is_list = len(heads) > 1 and all(head.role == Role.THING for head in heads)
        if not is_list or any(head.conjunction is Conjunction.OR for head in heads):
            return
        hint, parts = max(odds, key=odds.__getitem__).hint, []
        for head in heads:
            own = [
                candidate
                for skill in odds
                if skill.hint is hint and skill.standing is Standing.OFFERED
                for candidate in Candidates(
                    self._links, self._discourse, span, (skill,), log(LIKELY)
                ).of([head], {})
                if candidate.bound and "named" in candidate.features
            ]
            own = [each for each in own if each.fit > max(c.fit for c in own) - 1]
            best = max(own, key=lambda each: odds[each.skills[0]], default=None)
            if best is None or sum(each.skills == best.skills for each in own) > 1:
                return
            parts.append(best)
        proposals = list(map(rewards.of, parts))
        tasks = [task for each in proposals if each.reward for task in each.reward.groundings]
        if len(set(tasks)) == len(parts):
            weakest = min(parts, key=lambda each: each.fit)
            together = np.logaddexp.reduce([odds[each] for each in {p.skills[0] for p in parts}])
            proposal = replace(rewards.of(weakest), reward=Reward(tuple(tasks)))
            yield self._alternative(span, weakest, proposal, float(together), total)

    def _alternative(
        self, span: Span, candidate: Candidate, proposal: Proposal, odds: float, total: float
    ) -> Alternative:
        skill, discourse = candidate.skills[0], self._discourse
        features = {"skill": odds - total, skill.hint.name: 1.0}
        features |= _act_features(span, skill.hint.name if skill.hint in _MOVES else "no move")
        fit = candidate.fit
        features |= {f"fit under {each}": float(fit < log(each)) for each in FIT_STEPS}
        features |= {f"skill under {each}": float(odds - total < log(each)) for each in FIT_STEPS}
        features |= {"side effect": float(not skill.task.actions), skill.standing.name: 1.0}
        verbs = (each for each in self._spans.mentions if each.role == Role.VERB)
        if discourse.skill and not any(overlap(each, span) for each in verbs):
            is_same = skill is discourse.skill
            features[f"no verb, the skill before {is_same} {skill.hint is Hint.GO}"] = 1.0
        features |= {"qualities": len(candidate.skills) - 1.0}
        if proposal.reward and self._uses[span.proposition] == {Use.WANTED}:
            objects = {each for filling in candidate.fillings for each in filling.objects}
            is_touched = discourse.has_moved and skill.task.kind is Kind.POSITION
            is_touched |= not (objects - set(discourse.agent)).isdisjoint(discourse.focus)
            is_idle = not is_touched and proposal.reward.satisfied(self._world)
            features["holds already"] = float(is_idle)
            features[f"holds already {skill.task.negative}"] = float(is_idle)
        is_its_task = any(list(each.objects) == discourse.agent for each in candidate.fillings)
        used = (*proposal.used, *(self._called if is_its_task else ()))
        return Alternative(Proposal(proposal.reward, proposal.features | features, used), candidate)

    def _posterior(
        self, span: Span, alternatives: Sequence[Alternative], chances: Sequence[float]
    ) -> Posterior:
        """Rewards that the same steps bring about are one, under the name of the likeliest."""
        posterior, refused, asked = Posterior(), 0.0, 0.0
        firsts: dict[object, Reward] = {}
        origins: dict[Reward, Alternative] = {}
        by_skill: dict[object, float] = defaultdict(float)
        affirmed = self._links.affirmed_skill(span)
        for chance, alternative in sorted(
            zip(chances, alternatives, strict=True), key=lambda pair: -pair[0]
        ):
            if alternative.is_way:
                posterior.way += chance
            elif alternative.is_refusal:
                refused += chance
            elif not alternative.proposal.reward:
                asked += chance
            elif chance > NEGLIGIBLE or not origins:
                own = replace(alternative.proposal.reward, honours=alternative.proposal.used)
                reward = firsts.setdefault(own.effect(self._world), own)
                kept = chance * (DOUBTED if _is_doubtful(alternative, affirmed) else 1.0)
                posterior.rewards[reward] = posterior.rewards.get(reward, 0.0) + kept
                origins.setdefault(reward, alternative)
                by_skill[reward.groundings[-1].lifted] += chance
        if span.act == "pass" and posterior.way > LIKELY:  # few worlds have the doors on the way
            posterior.way += refused
        posterior.rewards = pooled(posterior.rewards) if posterior.rewards else {}
        first = next(iter(posterior.rewards), None)
        if first and first.goes and posterior.way < LIKELY:  # to go that way comes to the same
            posterior.rewards[first] += posterior.way
        likeliest = max(by_skill.values(), default=0.0)
        if refused >= max(likeliest + asked, posterior.way):
            posterior.refusal, posterior.blamed = blame(self._links, self._discourse, span)
        elif asked > max(likeliest, posterior.way):
            posterior.refusal = Refusal(Status.AMBIGUOUS, missing_detail(span))
        elif posterior.rewards and posterior.way < LIKELY:
            choices, numbers = self._spans.command.choices, [span.proposition]
            rewards = list(posterior.rewards)
            answered = [
                r for r in rewards if choices and r.task(self._world, numbers, 0).key in choices
            ]
            self.settle(span, origins[(answered or rewards)[0]])
        return posterior

    def settle(self, span: Span, alternative: Alternative) -> None:
        """Take a reading of a span as the one that later spans refer to."""
        reward, discourse = alternative.proposal.reward, self._discourse
        index = self._links.catalogue.index
        if not (reward and alternative.candidate):
            return
        skill = alternative.candidate.skills[0]
        own = [task for task in reward.groundings if task.lifted is skill.task]
        if reward.any:  # "if a window is open, close it"
            own = [task for task in own if task.satisfied(self._world)] or own
        for mention, slot in alternative.candidate.bound.items():
            objects = tuple(dict.fromkeys(index[task.arguments[slot]] for task in own))
            discourse.bound[mention] = objects
        objects = tuple(index[name] for task in own for name in task.arguments)
        discourse.focus += [each for each in objects if each not in discourse.agent]
        if self._uses[span.proposition] != {Use.WANTED}:
            return
        discourse.skill = skill
        for task in own:
            if task.target:
                discourse.levels[task.condition(self._world)[1]] = task.target[1]
            if task.lifted.kind is Kind.POSITION and not task.lifted.negative:
                slot = self._scene.structure.positions[task.lifted.symbol] - 1
                discourse.here = index[task.arguments[slot]]
                discourse.has_moved = discourse.was_sent = True
            elif task.lifted.kind is Kind.PLACING:
                discourse.was_sent = False
