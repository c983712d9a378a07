"""Turning what a user says or shows into a lesson."""

import re
import uuid
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from lang_grounding.base.options import Options
from lang_grounding.base.status import Refusal, Status
from lang_grounding.inference.choosing import is_sure
from lang_grounding.inference.tasks import Meaning, Reward, Task, rankings
from lang_grounding.learning.lessons.corrections import VERB, Mistaken, Rewording
from lang_grounding.learning.lessons.glossary import Glossary, key_of
from lang_grounding.learning.lessons.induction import Guess, guesses
from lang_grounding.learning.lessons.referents import Referents
from lang_grounding.learning.lessons.requests import SOURCE
from lang_grounding.learning.lessons.reserved import (
    DETERMINERS,
    GRAMMAR,
    reserved_in,
    reserved_ranges,
)
from lang_grounding.learning.lessons.statements import (
    Statement,
    bare_verb,
    is_asserted,
    is_report,
    is_somebody,
    pieces,
    speaks_of_words,
    statements,
)
from lang_grounding.learning.lessons.store import Lesson, Store
from lang_grounding.learning.lessons.watching import shown_tasks, watched
from lang_grounding.spans.command import Command, Teaching
from lang_grounding.spans.coreference import is_pronoun
from lang_grounding.spans.spans import Spans
from lang_grounding.spans.speech_acts import SpeechAct
from lang_grounding.spans.stopping import is_stop
from lang_grounding.world.expressions import parse, show
from lang_grounding.world.phrases import listing, name_of, phrase, telling_phrase
from lang_grounding.world.words import words
from lang_grounding.world.world import World

MAX_NAME_WORDS = 4
MAX_OTHER_WORDS = 3  # in a loosely worded lesson
SHOWN = 0.05  # of the likeliest task's probability; below it a task only lay on the way
OTHER_ACT = 0.1  # a verb is a known one if its act is less likely than this to be "other"
_ITS = re.compile(r"^\W*(?:(?:it|that|they)(?: is|'s| are|'re)|i mean)\s+", re.IGNORECASE)


@dataclass(frozen=True)
class Teacher:
    """For one command. A lesson with nothing to carry out ends in a refusal: `learned`."""

    command: Command
    act: SpeechAct
    world: World
    options: Options
    store: Store
    glossary: Glossary
    referents: Referents
    tag: Callable[[Command], Spans]
    infer: Callable[[World, Command], Meaning]  # of a command that is in known words

    def hear(self) -> Meaning | None:
        """None if the command is no lesson."""
        text, teaching = self.command.text, self.command.teaching
        if teaching.undo:
            self._check_allowed()
            raise Refusal(Status.LEARNED, f"I have forgotten '{self.store.delete().phrase}'.")
        if teaching.correction:
            return self._correct(text, teaching.correction)
        if teaching.actions or teaching.states:
            return self._watch(text, teaching)
        given = [Statement(text, teaching.meaning, True)] if teaching.meaning else self._told(text)
        for statement in given:
            if lesson := self._stated(self._right_way_round(statement)):
                note = self._keep(lesson)
                if teaching.puzzle and key_of(lesson.phrase)[0] in key_of(teaching.puzzle):
                    self.glossary.meanings[key_of(lesson.phrase)] = lesson.meaning
                    return replace(self._tasks(teaching.puzzle), note=note)
                raise Refusal(Status.LEARNED, note)
        if teaching.puzzle and len(self.referents.objects(answer := _ITS.sub("", text))) == 1:
            return self._correct(teaching.puzzle, answer)
        return None

    def _tasks(self, text: str) -> Meaning:
        return self._infer(self.glossary.rewrite(text))

    def _infer(self, text: str) -> Meaning:
        return self.infer(
            self.world, replace(self.command, text=text, teaching=Teaching(), choices=())
        )

    def _read(self, text: str) -> tuple[Task, ...]:
        """The best task of each span, if all are sure."""
        try:
            ranked = rankings(self._infer(text).tasks)
        except Refusal:
            return ()
        sure = all(is_sure(each, self.options) for each in ranked)
        return tuple(each[0] for each in ranked) if sure else ()

    def _check_allowed(self) -> None:
        if not self.options.teaching:
            raise Refusal(Status.UNSUPPORTED, "Teaching is turned off on this robot.")

    def _keep(self, lesson: Lesson) -> str:
        self._check_allowed()
        _check_teachable(lesson.phrase)
        # A command that arrives twice teaches once, and clients' ids need not be unique.
        source = f"{self.command.id} {lesson.model_dump_json(exclude={'id', 'time'})}"
        self.store.add(
            [lesson.model_copy(update={"id": uuid.uuid5(uuid.NAMESPACE_OID, source).hex})]
        )
        meaning = phrase(self.world, lesson.object) if lesson.object else f"'{lesson.meaning}'"
        return f"From now on, '{lesson.phrase}' means {meaning}."

    def _told(self, text: str) -> Iterator[Statement]:
        """In any wording, talk of one invented word and one known thing or verb is a lesson."""
        found = [each for each in statements(text) if not is_report(each.meaning)]
        clear = [s for s in found if s.explicit and len(words(s.phrase)) <= MAX_NAME_WORDS]
        for each in clear:
            _check_teachable(self._right_way_round(each).phrase)
        if not is_asserted(text):
            return
        invented = self.referents.invented(text)
        yield from clear
        if len(invented) == 1 and (meaning := self._loosely_told(text, invented[0])):
            yield Statement(invented[0], meaning, True)
        # In conversation, "X is the Y" in common words is more often a remark than a name.
        is_remark = self.act in (SpeechAct.TALK, SpeechAct.FACT) and self.command.source != "teach"
        if invented or not is_remark:
            yield from found

    def _loosely_told(self, text: str, new: str) -> str:
        """Its meaning, if a sentence is about a new word and hardly about anything else."""
        is_subject = any(
            key_of(each.phrase.partition(",")[0]) == key_of(new) for each in statements(text)
        )
        if not speaks_of_words(text) and not (is_subject and self.referents.could_be_name(new)):
            return ""
        meaning = "" if is_somebody(text, new) else self._only_meaning(text, new)
        rest = {word for part in pieces(text, new) for word in words(part)}
        others = len(rest - GRAMMAR - set(words(meaning)))
        if not meaning or others > MAX_OTHER_WORDS:
            return ""
        if not self._is_thing(meaning) or self.referents.is_named(meaning):
            return meaning
        return meaning if others <= 1 and words(meaning)[0] in DETERMINERS else ""

    def _only_meaning(self, text: str, new: str) -> str:
        """The one object or verb that is named beside a new word, if there is just one."""
        parts = pieces(text, new)
        own = [part for part in parts if any(map(self.referents.is_own, words(part)))]
        things = [part for part in own or parts if self._is_thing(part)]
        verbs = [
            verb for part in parts if part not in things and self._is_skill(verb := bare_verb(part))
        ]
        is_noun = re.search(rf"(?i)\b(?:the|an?|my|our) {re.escape(new)}\b", text)
        found = things + verbs
        return found[0] if len(found) == 1 and not (verbs and is_noun) else ""

    def _is_thing(self, text: str) -> bool:
        return bare_verb(text) == text and len(self.referents.objects(text)) == 1

    def _is_skill(self, text: str, rest: str = "it") -> bool:
        if not words(text) or not self._is_verb(text):
            return False
        verb, spans = words(text)[0], self.tag(Command(f"{text} {rest}")).spans
        if reserved_in(verb):
            return False
        return self.referents.is_own(verb) or any(s.acts[-1] < OTHER_ACT for s in spans)

    def _right_way_round(self, statement: Statement) -> Statement:
        """People say "X is what I call Y" both ways. The new words are the ones being taught."""
        new, meaning, explicit = statement
        known = not any(map(self.referents.is_new, words(new))) and not reserved_in(new)
        if explicit and known and self._is_unknown(self.glossary.rewrite(meaning)):
            return Statement(meaning, new, explicit)
        return statement

    def _is_unknown(self, text: str) -> bool:
        return not any(map(self.referents.is_own, words(text))) and self.referents.is_strange(text)

    def _stated(self, statement: Statement) -> Lesson | None:
        new, explicit = statement.phrase.strip(), statement.explicit
        said, meaning = words(new), self.glossary.rewrite(statement.meaning)
        content = said[1:] if DETERMINERS.intersection(said[:1]) else said
        if explicit:
            _check_teachable(new)
            if is_stop(meaning):
                cause = "I cannot learn another word for stopping. Say 'stop'."
                raise Refusal(Status.UNSUPPORTED, cause)
        elif not self._is_being_named(content, meaning):
            return None
        verb = meaning.removeprefix("to ")
        if explicit and not self.referents.is_named(meaning) and self._is_skill(verb):
            return Lesson(kind="definition", phrase=new, meaning=verb)
        names = self.referents.objects(meaning)
        if len(names) == 1:
            known = name_of(self.world, names[0])
            return Lesson(kind="name", phrase=new, meaning=known, object=names[0])
        if not explicit:
            return None
        if names:
            rivals = [telling_phrase(self.world, name, names) for name in names[:6]]
            cause = f"That fits {listing(rivals)}. Please say it again, with one of them."
            raise Refusal(Status.AMBIGUOUS, cause)
        if self.referents.is_familiar(verb) and self._is_skill(verb, "it to me"):
            return Lesson(kind="definition", phrase=new, meaning=verb)
        if self._is_unknown(meaning) and DETERMINERS.intersection(words(meaning)[:1]):
            raise Refusal(Status.UNKNOWN_OBJECT, f"I do not know '{meaning}' here.")
        best = [ranked[0] for ranked in rankings(self._infer(meaning).tasks)]
        is_ours = any(map(self.referents.is_own, words(meaning)))
        if not (is_ours or self._is_skill(words(verb)[0]) or self._read(meaning)):
            raise Refusal(Status.UNSUPPORTED, f"I do not know how to do '{meaning}'.")
        mentions = [n for task in best for n in task.objects if name_of(self.world, n) in meaning]
        return Lesson(kind="definition", phrase=new, meaning=meaning, mentions=tuple(mentions))

    def _is_being_named(self, said: Sequence[str], meaning: str) -> bool:
        """In "X is the Y", where nothing but X itself shows that it is a name."""
        text = " ".join(said)
        if not any(map(self.referents.is_new, said)) or reserved_in(text):
            return False
        if len(said) > MAX_NAME_WORDS or not GRAMMAR.isdisjoint(said):
            return False
        if DETERMINERS.isdisjoint(words(meaning)[:1]) and not self.referents.is_named(meaning):
            return False
        was_asked = set(said) <= set(words(self.command.teaching.puzzle))
        is_given_label = self.command.source == "teach" and said[-1].isdecimal()
        return was_asked or is_given_label or self.referents.could_be_name(text)

    def _is_verb(self, text: str) -> bool:
        """Such as "wash" or "switch off", with nothing to do it to."""
        spans = self.tag(Command(f"{text.removeprefix('to ')} it"))
        roles = [mention.role for mention in spans.mentions if mention.text != "it"]
        short = len(words(text)) <= MAX_NAME_WORDS and not DETERMINERS.intersection(words(text)[:1])
        is_clause = not GRAMMAR.isdisjoint(words(text.removeprefix("to "))[:1])
        return short and not is_clause and set(roles) == {"v"}

    def _rewordings(self, mistaken: Mistaken, correction: str) -> Iterator[list[Rewording]]:
        """Groups of commands that a correction may amount to, the likeliest first."""
        yield from (opposites := list(mistaken.with_opposite(correction)))
        yield from (things := list(mistaken.with_thing(correction)))
        if opposites or (things and self._is_noun_phrase(correction)):
            return
        if self._is_verb(verb := bare_verb(correction)):
            yield from mistaken.with_verb(verb)
        for new in mistaken.unknown[:1]:
            if self.referents.is_strange(new) and (meaning := self._only_meaning(correction, new)):
                yield from mistaken.defined(meaning)
        mentions = self.tag(Command(correction)).mentions
        verbs = [mention.text for mention in mentions if mention.role == VERB]
        is_bare = all(mention.role == VERB or is_pronoun(mention) for mention in mentions)
        if verbs and is_bare and not reserved_ranges(correction):  # "I want you to grab it"
            yield from mistaken.defined(" ".join(verbs), " ".join(verbs))
        new_verbs = [verb for verb in verbs if verb.lower() not in mistaken.text.lower()]
        yield [Rewording(correction, verb=" ".join(new_verbs))]

    def _is_noun_phrase(self, text: str) -> bool:
        opens_as_one = not GRAMMAR.isdisjoint(words(text)[:1])
        return opens_as_one or len(self.referents.objects(text)) == 1

    def _correct(self, text: str, correction: str) -> Meaning:
        """Does the right thing, and learns only a word that the robot did not know."""
        mistaken = Mistaken(
            text,
            understood=bool(self._read(self.glossary.rewrite(text))),
            reteach=self.command.source == SOURCE,
            world=self.world,
            glossary=self.glossary,
            referents=self.referents,
            tag=self.tag,
        )
        correction, tried = correction.strip(" .!"), []
        for group in self._rewordings(mistaken, correction):
            readings = {each: self._read(self.glossary.rewrite(each.text)) for each in group}
            sure = [each for each in group if readings[each]]
            if len({_goals(readings[each]) for each in sure}) > 1:
                rivals = listing([f"'{each.replaced}'" for each in sure], "or")
                cause = f"I cannot tell whether '{correction}' takes the place of {rivals}."
                raise Refusal(Status.AMBIGUOUS, f"{cause} Please say the whole command again.")
            if sure:
                tasks = self._tasks(sure[0].text)
                return replace(tasks, note=self._learn(mistaken, sure[0], readings[sure[0]]))
            tried += group
        return self._tasks(tried[0].text)

    def _learn(self, mistaken: Mistaken, meant: Rewording, wanted: Sequence[Task]) -> str:
        """What to say of the lesson, if a word that has gone stands for one that has come."""
        kept = set(words(meant.text))
        gone = [new for new in mistaken.unknown if kept.isdisjoint(words(new))]
        if self.options.teaching:
            for guess in self._guesses(mistaken.text, wanted, gone, [meant.verb]):
                if guess.object:
                    is_plain = mistaken.could_mean(guess.phrase, guess.object)
                else:
                    is_plain = bool(meant.verb) or words(guess.meaning)[0] in kept
                if is_plain and _goals(guess.tasks) == _goals(wanted):
                    return self._keep(self._lesson("correction", guess))
        return ""

    def _guesses(
        self, text: str, wanted: Sequence[Task], phrases: Sequence[str], hints: Sequence[str]
    ) -> Iterator[Guess]:
        return guesses(text, wanted, self.world, self.glossary, phrases, self._read, hints)

    def _lesson(self, kind: str, guess: Guess, actions: Sequence[str] = ()) -> Lesson:
        named = {"phrase": guess.phrase, "meaning": guess.meaning, "object": guess.object}
        shown = {"command": self.command.text, "goals": _goals(guess.tasks), "actions": actions}
        return Lesson.model_validate({"kind": kind, **named, **shown})

    def _watch(self, text: str, teaching: Teaching) -> Meaning:
        """Asks, by way of unsure tasks, when the demonstration fits several."""
        self._check_allowed()
        shown = watched(text, self.world, teaching, self.options)
        start, posterior = shown.world, shown_tasks(shown, self.options)
        tasks = [Reward((each,)).task(start, [1], p) for each, p in posterior.items()]
        tasks.sort(key=lambda task: -task.probability)
        chance = {task.step or task.goal: task.probability for task in tasks}
        began = replace(self, world=start)

        def fits(guess: Guess) -> bool:
            conditions = [parse(task.goal) for task in guess.tasks if not task.step]
            reached = all(any(w.holds(each) for w in shown.worlds[1:]) for each in conditions)
            return reached and chance.get(_goals(guess.tasks)[-1], 0) > SHOWN * tasks[0].probability

        found = list(
            filter(fits, began._guesses(text, tasks, self.referents.new_phrases(text), ()))
        )
        # A demonstration that bears out an earlier lesson does not overturn it.
        found = [
            g for g in found if self.glossary.meanings.get(key_of(g.phrase)) == g.meaning
        ] or found
        distinct = {_goals(guess.tasks): guess for guess in reversed(found)}.values()
        options = [(_joined(g.tasks, chance[_goals(g.tasks)[-1]]), g) for g in distinct] or [
            (task, Guess(text, task.description, "", (task,))) for task in tasks
        ]
        total = sum(task.probability for task, _ in options) or 1.0
        options = [(replace(t, probability=t.probability / total), g) for t, g in options]
        options.sort(key=lambda option: -option[0].probability)
        ranked = [task for task, _ in options]
        picked = [guess for task, guess in options if task.key in self.command.choices]
        if not picked and not is_sure(ranked, self.options):
            return Meaning(
                Spans(self.command), tuple(ranked), "visit(1)", "That fits several tasks."
            )
        guess = picked[0] if picked else options[0][1]
        told = listing([task.description for task in guess.tasks])
        note = self._keep(self._lesson("demonstration", guess, list(map(show, shown.steps))))
        raise Refusal(Status.LEARNED, f"You showed me how to {told}. {note}")


def _check_teachable(said: str) -> None:
    if word := reserved_in(said):
        cause = f"I cannot learn '{said}': no lesson may change what '{word}' means."
        raise Refusal(Status.UNSUPPORTED, cause)


def _goals(tasks: Sequence[Task]) -> tuple[str, ...]:
    return tuple(task.step or task.goal for task in tasks)


def _joined(tasks: Sequence[Task], probability: float) -> Task:
    name, told = " & ".join(t.name for t in tasks), listing([t.description for t in tasks])
    objects = tuple(name for task in tasks for name in task.objects)
    return Task((1,), name, objects, tasks[-1].goal, "", told, probability)
