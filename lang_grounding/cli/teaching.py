"""The verbs `teach` and `lessons`. A running robot takes up their changes at its next command."""

import argparse
import json
import shlex
from dataclasses import asdict
from pathlib import Path
from typing import Any

from lang_grounding.base.files import located, read_rows
from lang_grounding.base.status import InputError, Status
from lang_grounding.cli.arguments import add_world, options_from, positive
from lang_grounding.learning.lessons.glossary import why_set_aside
from lang_grounding.learning.lessons.recovery import recover
from lang_grounding.learning.lessons.reserved import reserved_in
from lang_grounding.learning.lessons.store import Lesson, Store
from lang_grounding.pipeline import Pipeline
from lang_grounding.stored.site_index import adopt, unclaimed
from lang_grounding.world.world import World, bundled_names, load_world


def add_verbs(verbs: Any) -> None:
    teach = verbs.add_parser("teach", help="name, define, correct or show something")
    teach.add_argument("text", help='such as "the snug is the study"; or a phrase, or a command')
    way = teach.add_mutually_exclusive_group()
    way.add_argument("--meaning", default="", help="what the phrase means")
    way.add_argument("--correction", default="", help="what the command should have been")
    way.add_argument("--actions", nargs="+", default=[], metavar="STEP", help="that carry it out")
    teach.add_argument("--choice", type=positive, metavar="N", help="the answer to a question")
    teach.set_defaults(handler=_teach)
    lessons = verbs.add_parser("lessons", help="list, undo, delete, export or import lessons")
    change = lessons.add_mutually_exclusive_group()
    change.add_argument("--undo", action="store_true", help="delete the latest")
    change.add_argument("--delete", type=positive, metavar="N", help="delete this one")
    change.add_argument("--export", action="store_true", help="print them all, as JSON Lines")
    change.add_argument(
        "--import", dest="file", type=Path, metavar="FILE", help="add exported ones"
    )
    change.add_argument("--recover", action="store_true", help="save what a damaged file holds")
    change.add_argument(
        "--adopt", metavar="NAME", help="copy the lessons and models of a world that has gone"
    )
    lessons.set_defaults(handler=_lessons)
    teach.add_argument("--json", action="store_true", help="print one JSON object")
    for parser in (teach, lessons):
        add_world(parser)


def _teach(arguments: argparse.Namespace) -> int:
    pipeline = Pipeline(load_world(arguments.world), options_from(arguments))
    lesson = {way: getattr(arguments, way) for way in ("meaning", "correction", "actions")}
    answer = pipeline.teach(arguments.text, **lesson)
    if arguments.choice and arguments.choice <= len(answer.choices):
        key = answer.choices[arguments.choice - 1].key
        answer = pipeline.teach(arguments.text, **lesson, choice=key)
    if arguments.json:
        choices = list(map(asdict, answer.choices))
        print(json.dumps({"status": answer.status, "message": answer.message, "choices": choices}))
    else:
        print(answer.message)
        for number, choice in enumerate(answer.choices, 1):
            print(f"  --choice {number}  {choice.label}")
    return 0 if answer.status is Status.LEARNED else 1


def _line(world: World, lesson: Lesson) -> str:
    cause = why_set_aside(world, lesson)
    aside = f"  (set aside: {cause})" if cause else ""
    return f"{lesson.kind:<14} '{lesson.phrase}' means '{lesson.meaning}'{aside}"


def _lessons(arguments: argparse.Namespace) -> int:
    world = load_world(arguments.world)
    store = Store.of(world, options_from(arguments))
    if arguments.undo or arguments.delete:
        print(f"Deleted: {_line(world, store.delete(arguments.delete))}")
    elif arguments.file:
        _import(arguments.file, world, store)
    elif arguments.recover:
        _recover(store)
    elif arguments.adopt:
        adopt(store.path.parent.parent / arguments.adopt, world, store.path.parent)
        print("Adopted. Restart running nodes to use its models.")
    elif arguments.export:
        for lesson in store.lessons().values():
            print(json.dumps(lesson.model_dump()))
    else:
        lines = [f"{number:>4}  {_line(world, each)}" for number, each in store.lessons().items()]
        print("\n".join(lines) or "This world has no lessons.")
        if not store.path.exists() and store.path.parent.name not in bundled_names():
            for folder, place in unclaimed(store.path.parent.parent).items():
                print(f"If it used to be {place}, use: lessons --adopt {shlex.quote(folder.name)}")
    return 0


def _import(file: Path, world: World, store: Store) -> None:
    given = []
    for place, lesson in read_rows(file, Lesson):
        if word := reserved_in(lesson.phrase):
            raise InputError(f"{place}: no lesson may change '{word}'. Nothing was added.")
        given.append(lesson)
    with located(file):
        print(f"Added {store.add(given)} of {len(given)} lessons.")
    for lesson in (each for each in given if why_set_aside(world, each)):
        print(_line(world, lesson))


def _recover(store: Store) -> None:
    recovery = recover(store)
    print(f"Restored {recovery.restored} lessons. The damaged file is kept as {recovery.kept}")
    if recovery.doubtful:
        print("More were found, perhaps with some that had been deleted. Look them over, then use:")
        print(f"  lessons --import {shlex.quote(str(recovery.doubtful))}")
