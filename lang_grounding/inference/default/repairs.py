"""Mending the tagger's reading with what it could not know: the world's own names."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from lang_grounding.inference.default.catalogue import NAMED, Scene
from lang_grounding.inference.default.phrases import Clause, Phrase, Wording, own_quantity
from lang_grounding.inference.default.skills import Skills
from lang_grounding.spans.spans import ACTS, Mention, Span, Spans
from lang_grounding.spelling import MATCHED, TYPO
from lang_grounding.storage import Array
from lang_grounding.world.structure import structure_of
from lang_grounding.world.words import words


def untagged_names(scene: Scene, spans: Spans) -> Iterator[Phrase]:
    """Names of objects in the words that got no role."""
    text, known = spans.command.text, scene.catalogue
    free = [
        word
        for word in re.finditer(r"\w+", text)
        if not any(m.role != "v" and m.start <= word.start() < m.end for m in spans.mentions)
    ]
    runs: list[list[int]] = []
    for word in free:
        said = Wording.of(word[0])
        goes_on = bool(runs) and text[runs[-1][1] : word.start()].strip(" #-") == ""
        spelt = any(map(known.names.has, said.words))
        if goes_on and (spelt or (said.labels and word[0] not in "aIs")):
            runs[-1][1] = word.end()
        elif spelt:
            runs.append([*word.span()])
    for start, end in runs:
        wording = Wording.of(text[start:end])
        verbal = any(m.start <= start and end <= m.end for m in spans.mentions)
        if not verbal and scene.link(wording).own.max() > NAMED:
            role = "d" if re.search(r"to( the)? $", text[:start]) else "m"
            yield Phrase(
                Mention(role, start, end, text[start:end]), role, wording, text=text[start:end]
            )


def mended(scene: Scene, skills: Skills, clause: Clause) -> Clause:
    """Join the halves of a name, and take a "verb" that only names a thing as that thing."""
    phrases: list[Phrase] = []
    for phrase in clause.phrases:
        last = phrases[-1] if phrases else None
        touching = (
            last and last.role == phrase.role and phrase.mention.start == last.mention.end + 1
        )
        joined = _joined(last, phrase) if last and touching else None
        if joined and scene.link(joined.head).spelling.min(axis=0, initial=1).max() >= MATCHED:
            phrases[-1] = joined
        else:
            phrases += separated(scene, phrase)
    clause = replace(
        clause, phrases=_redirected(scene, [_placed(scene, skills, p) for p in phrases])
    )
    for mention in clause.verbs:
        clause = _as_noun(scene, skills, clause, mention)
    return clause


def _spelt(scene: Scene, wording: Wording) -> Array:
    """[object]: whether the wording spells out what it is called."""
    link = scene.link(wording)
    spelt = (link.spelling >= MATCHED).all(axis=0) & link.label_fits & bool(wording.words)
    return np.asarray(spelt & (link.own > NAMED))


def _placed(scene: Scene, skills: Skills, phrase: Phrase) -> Phrase:
    """Read "the kitchen counter" as the counter in the kitchen, and "the hall light" likewise."""
    said = phrase.head.words
    if (scene.link(phrase.head).spelling >= TYPO).all(axis=0).any():
        return phrase
    for cut in range(1, len(said)):
        place, thing = Wording(said[:cut]), replace(phrase.head, words=said[cut:])
        places = _spelt(scene, place) & scene.catalogue.is_place
        names_task = places.any() and (skills.naming(thing)[0] == 1).all(axis=0).any()
        if names_task or (scene.near.best(places) & _spelt(scene, thing)).any():
            return replace(phrase, head=thing, modifiers=((place, False), *phrase.modifiers))
    return phrase


def _redirected(scene: Scene, phrases: list[Phrase]) -> list[Phrase]:
    """In "put the cup on the desk in the study", the desk is where to, unless a cup is on it."""
    if [p.role for p in phrases] != ["t", "d"] or not phrases[0].modifiers:
        return phrases
    thing, place = phrases
    wording, negated = thing.modifiers[-1]
    spots = _spelt(scene, wording) & ~scene.catalogue.is_place
    inside = spots & scene.near.best(_spelt(scene, place.head) & scene.catalogue.is_place)
    things = _spelt(scene, thing.head)
    if negated or not (inside.any() and things.any()) or (things & scene.near.best(spots)).any():
        return phrases
    spot = replace(place, head=wording, modifiers=((place.head, False), *place.modifiers))
    return [replace(thing, modifiers=thing.modifiers[:-1]), spot]


def doubting(clause: Clause, familiar: frozenset[str]) -> Clause:
    """The tagger only guesses the act of a verb that it has never seen, such as "juggle"."""
    delivery = {"t", "d"} <= {phrase.role for phrase in clause.phrases}
    strange = clause.verb and familiar.isdisjoint(clause.verb.split())
    return replace(clause, span=_with_act(clause, "other")) if strange and not delivery else clause


def _as_noun(scene: Scene, skills: Skills, clause: Clause, verb: Mention) -> Clause:
    noun, phrases = Wording.of(verb.text), clause.phrases
    is_noun = noun.words and scene.link(noun).spelling.min(axis=0).max() >= TYPO
    if not is_noun or not phrases or skills.naming(noun)[0].min(axis=0).max(initial=0) >= MATCHED:
        return clause
    rest = replace(clause, verb=clause.verb.replace(" ".join(words(verb.text)), "", 1).strip())
    roles = {phrase.role for phrase in phrases}
    role = "d" if "t" in roles else "t"
    thing = Phrase(verb, role, noun, quantity=own_quantity(verb), text=verb.text)
    joined = _joined(thing, phrases[0])
    adjoins = phrases[0].mention.start == verb.end + 1
    if adjoins and scene.link(joined.head).spelling.min(axis=0).max() >= MATCHED:
        return replace(rest, phrases=[joined, *phrases[1:]])
    if role in roles or (role == "d" and verb.start < phrases[0].mention.start):
        return clause
    return replace(rest, phrases=[*phrases, thing], span=_with_act(clause, "put"))


def _joined(first: Phrase, second: Phrase) -> Phrase:
    a, b = first.head, second.head
    head = replace(b, words=a.words + b.words, labels=a.labels + b.labels)
    quantity = first.quantity or second.quantity
    return replace(second, head=head, quantity=quantity, text=f"{first.text} {second.text}")


def separated(scene: Scene, phrase: Phrase) -> list[Phrase]:
    """There are two things in "the red and blue totes", unless one thing is called all that."""
    parts = [Wording.of(part) for part in re.split(r",? and |, ", phrase.mention.text)]
    link = scene.link(phrase.head)
    whole = link.label_fits & (link.spelling >= MATCHED).all(axis=0)
    if len(parts) < 2 or whole.any() or not all(part.words or part.labels for part in parts):
        return [phrase]
    noun = parts[-1].words[-1:] if len(parts[-1].words) > 1 else ()
    shared = [replace(part, words=part.words + noun) for part in parts[:-1]]
    parts[:-1] = [
        max(pair, key=lambda w: scene.link(w).own.max())
        for pair in zip(parts, shared, strict=False)
    ]
    return [replace(phrase, head=part, quantity=0) for part in parts]


def _with_act(clause: Clause, act: str) -> Span:
    doubtful = 0.3 * np.array(clause.span.acts) + 0.7 * (np.array(ACTS) == act)
    return replace(clause.span, acts=tuple(doubtful))


def second_thoughts(scene: Scene, clause: Clause, arrived: str) -> Iterator[Clause]:
    """Other readings, to try when the tagger's own leaves the model unsure.

    After "go to the study", that is where the robot has `arrived`, and "the mug" is the one there.
    """
    phrases = clause.phrases
    things = [p for p in phrases if p.role == "t" and p.head.words and not p.modifiers]
    if arrived and len(things) == 1:
        local = replace(things[0], modifiers=((Wording.of(arrived), False),))
        yield replace(clause, phrases=[local if p is things[0] else p for p in phrases])
    if len(phrases) == 1 and phrases[0].modifiers:  # perhaps it says where to, not which
        thing = phrases[0]
        place = Phrase(thing.mention, "d", thing.modifiers[-1][0], text=thing.text)
        phrases = [replace(thing, modifiers=thing.modifiers[:-1]), place]
    places = [_beside(scene, phrase) if phrase.role == "d" else phrase for phrase in phrases]
    moving = sum(clause.span.acts[ACTS.index(act)] for act in ("put", "drop")) > 0.1
    if places != clause.phrases and moving:
        yield replace(clause, phrases=places, span=_with_act(clause, "put"))
    for particle in ("on", "off"):
        if (
            particle in clause.span.text.lower().split()
            and clause.span.acts[ACTS.index(particle)] < 0.5
        ):
            yield replace(
                clause, verb=f"{clause.verb} {particle}", span=_with_act(clause, particle)
            )


def _beside(scene: Scene, phrase: Phrase) -> Phrase:
    """To put one thing with another is to put it where that is."""
    fit, world = scene.link(phrase.head).own, scene.world
    name, placings = scene.catalogue.objects[int(fit.argmax())], structure_of(world).placings
    facts = [f for f in world.state.about(name) if f[0] in placings and f[placings[f[0]]] == name]
    if fit.max() < NAMED or np.sum(fit > fit.max() - 0.05) > 1 or not facts:
        return phrase
    return replace(phrase, head=Wording(objects=(next(n for n in facts[0][1:] if n != name),)))


def united(clauses: Sequence[Clause]) -> Clause | None:
    """Fragments of one clause as that clause. None if they have two of any part."""
    verbal = [clause for clause in clauses if clause.verb and not clause.elliptic]
    things = [p for clause in clauses for p in clause.phrases if p.role == "t" and p.head.words]
    places = [p for clause in clauses for p in clause.phrases if p.role == "d"]
    if len(verbal) > 1 or len(things) > 1 or len(places) > 1:
        return None
    main = (verbal or clauses[-1:])[0]
    span = _with_act(main, "put") if things and places and not verbal else main.span
    return replace(
        main, span=span, phrases=[phrase for clause in clauses for phrase in clause.phrases]
    )
