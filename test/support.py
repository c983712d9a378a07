"""Small worlds, and a judge that shares no code with the product."""

import hashlib
import re
from pathlib import Path

import kairos

from lang_grounding.world.world import BUNDLED

FORMAT_1 = Path(__file__).parent / "fixtures" / "format_1"
CORRIDOR_DOMAIN = """
(define (domain corridor)
  (:requirements :strips :typing)
  (:types place)
  (:predicates (at ?p - place) (link ?a ?b - place) (red ?p - place) (blue ?p - place))
  (:action go :parameters (?a ?b - place)
    :precondition (and (at ?a) (link ?a ?b))
    :effect (and (not (at ?a)) (at ?b))))
"""
CORRIDOR_PROBLEM = """
(define (problem three) (:domain corridor)
  (:objects West Middle East - place)
  (:init (at West) (red Middle) (blue East)
    (link West Middle) (link Middle West) (link Middle East) (link East Middle))
  (:goal (and)))
"""


def achieves(actions, goal, constraints="", folder=BUNDLED / "household"):
    """Ask Kairos's validator, on the world's own files."""
    wanted = f"(:goal {goal})" + (f" (:constraints {constraints})" if constraints else "")
    text = re.sub(r"\(:goal \(and\)\)", wanted, (folder / "problem.pddl").read_text())
    problem = kairos.parse_problem(text, kairos.load_domain(folder / "domain.pddl"))
    return kairos.validate(problem, kairos.parse_plan("\n".join(actions))).valid


def folder_by_path(site, data):
    """Where version 0.1.0 kept what a world had learned."""
    digest = hashlib.sha256(bytes(site.resolve())).hexdigest()[:10]
    return data / "worlds" / f"{site.name}-{digest}"
