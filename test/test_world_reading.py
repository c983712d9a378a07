import re

import pytest
from support import CORRIDOR_DOMAIN as DOMAIN
from support import CORRIDOR_PROBLEM as PROBLEM

from lang_grounding import Refusal, load_world
from lang_grounding.base.files import read_text
from lang_grounding.planner.engines import Budget
from lang_grounding.planner.planning import Planner
from lang_grounding.planner.progress import ParsedSubgoal
from lang_grounding.world.expressions import read_nodes
from lang_grounding.world.observation import Observation, describe, observe, update
from lang_grounding.world.world import read_world

IPC = "assembly barman-opt11-strips blocks childsnack-opt14-strips depot gripper logistics00"
IPC += " miconic-simpleadl psr-middle recharging-robots-opt23-adl rovers storage"
IPC += " tidybot-opt11-strips transport-opt08-strips zenotravel"


def refusal(folder):
    with pytest.raises(Refusal) as raised:
        load_world(folder)
    assert raised.value.status == "invalid_input"
    return str(raised.value)


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: "\ufeff" + text,
        lambda text: "; caf\u00e9 (unbalanced\n\n" + text,
        lambda text: re.sub(r":\w+|\b(and|not|define)\b", lambda word: word[0].upper(), text),
        lambda text: text.replace("(at ?", "(at?"),
        lambda text: text.replace("(link West", "(LINK west"),
    ],
)
def test_files_read_the_same_however_they_were_saved(make_world, saved):
    clean = describe(load_world(make_world(DOMAIN, PROBLEM)))
    assert describe(load_world(make_world(saved(DOMAIN), saved(PROBLEM)))) == clean
    assert "(link West Middle)" in clean.facts


@pytest.mark.parametrize(
    ("domain", "problem", "expected"),
    [
        (DOMAIN.rstrip()[:-1], PROBLEM, "domain.pddl:2: a '(' opened here is never closed"),
        (
            DOMAIN,
            PROBLEM.replace("(red Middle)", "(pink Middle)"),
            "problem.pddl:4: there is no predicate 'pink'",
        ),
        (DOMAIN.replace("(:action", "(:process"), PROBLEM, "domain.pddl:6: PDDL+ processes"),
        (DOMAIN.encode("utf-16"), PROBLEM, "domain.pddl:1: this is not UTF-8"),
        ("(" * 5000, PROBLEM, "nested deeper than the limit"),
        (PROBLEM, DOMAIN, "expected (define (domain NAME)"),
    ],
)
def test_a_faulty_file_is_named_with_its_line_and_cause(make_world, domain, problem, expected):
    assert expected in refusal(make_world(domain, problem))


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ("names:\n  Attic: [loft]", "names: there is no object, type, predicate or action 'Attic'"),
        ("robots: x", "robots: Extra inputs"),
        ("names: [", "world.yaml:1"),
        ("navigation: {action: go, destination: c}", "'go' has no parameter ?c"),
    ],
)
def test_faulty_settings_are_named(make_world, settings, expected):
    assert expected in refusal(make_world(DOMAIN, PROBLEM, world_yaml=settings))


def test_a_missing_world_lists_the_bundled_ones():
    assert "cleanup" in refusal("nowhere")


def test_derived_predicates_quantifiers_conditional_effects_and_numbers(make_world):
    domain = """(define (domain d) (:requirements :adl :derived-predicates :fluents)
      (:types lamp) (:predicates (on ?l - lamp) (wired ?l - lamp) (bright)) (:functions (used))
      (:derived (bright) (exists (?l - lamp) (on ?l)))
      (:action flood :parameters () :precondition (< (used) 1)
        :effect (forall (?l - lamp) (when (wired ?l) (and (on ?l) (increase (used) 2))))))"""
    problem = """(define (problem p) (:domain d) (:objects a b c - lamp)
      (:init (wired a) (wired c) (= (used) 0)) (:goal (and)))"""
    world = load_world(make_world(domain, problem))
    after = world.after(("flood",))
    assert (world.holds(("bright",)), after.holds(("bright",))) == (False, True)
    assert after.state.facts == {("on", "a"), ("on", "c")}
    assert after.values == {("used",): 4}
    assert world.allows(("flood",)) and not after.allows(("flood",))


def test_an_observation_replaces_only_its_predicates(household):
    seen = observe(household, Observation(("(ROBOT_IN robot1 study)",), ("light_on",)))
    assert household.facts - seen.facts == {
        ("robot_in", "robot1", "hall"),
        *(("light_on", room) for room in ("hall", "living_room", "study")),
    }
    assert seen.facts - household.facts == {("robot_in", "robot1", "study")}
    assert describe(observe(seen, describe(household))) == describe(household)


def test_removing_an_object_removes_its_facts(household):
    changed = update(household, ["Pear - fruit"], ["apple"], ["(item_at pear desk)"])
    assert ("item_at", "Pear", "desk") in changed.facts
    assert not any("apple" in fact for fact in changed.facts)
    with pytest.raises(Refusal, match="name - type"):
        update(household, ["x) (:goal"])


def plans_its_own_goal(domain, problem):
    world = read_world(domain, problem)
    section = next(s for s in read_nodes(read_text(problem))[0][2:] if s[0].lower() == ":goal")
    goal = world.layout.vocabulary.formula(section[1])
    for step in Planner("kairos", Budget.of(120)).plan(world, [ParsedSubgoal(goal)]):
        assert world.allows(step)
        world = world.after(step)
    return world.holds(goal)


@pytest.mark.parametrize("name", IPC.split())
def test_competition_domains_are_planned_and_executed(shared, name):
    files = sorted((shared / "data" / "pddl_ipc" / name).glob("*.pddl"))
    domain = next(path for path in files if "domain" in path.name)
    assert plans_its_own_goal(domain, next(path for path in files if path != domain))


def test_the_minecraft_domain_is_planned_and_executed(shared):
    folder = shared / "data" / "minecraft"
    problem = sorted((folder / "problems").glob("wood.*"))[0]
    assert plans_its_own_goal(folder / "domain.pddl", problem)


def test_plansys2_domains_load_and_durative_actions_become_steps(shared, tmp_path):
    domains = sorted((shared / "data" / "pddl_ros").rglob("*.pddl"))
    assert len(domains) >= 7
    for path in domains:
        name = re.search(r"\(domain\s+([\w-]+)", path.read_text())[1]
        (tmp_path / "p.pddl").write_text(f"(define (problem p) (:domain {name}) (:init))")
        actions = read_world(path, tmp_path / "p.pddl").domain.actions
        assert len(actions) == len(
            re.findall(r"^[^;\n]*\(:(?:durative-)?action", path.read_text(), re.M)
        )
        assert all(action.changes for action in actions.values())


def test_a_plansys2_goal_is_planned_and_executed(shared, tmp_path):
    domain = next((shared / "data" / "pddl_ros").rglob("simple_example.pddl"))
    (tmp_path / "p.pddl").write_text("""(define (problem p) (:domain simple)
      (:objects leia - robot entrance kitchen dock - room)
      (:init (robot_at leia entrance) (battery_low leia) (charging_point_at dock)
             (connected dock kitchen))
      (:goal (robot_at leia kitchen)))""")
    assert plans_its_own_goal(domain, tmp_path / "p.pddl")
