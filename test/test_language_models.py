"""The paper's models against brute force and hand calculation."""

import math
from collections import defaultdict
from dataclasses import replace
from itertools import product

import numpy as np
import pytest
from support import CORRIDOR_DOMAIN, CORRIDOR_PROBLEM

from lang_grounding import Options, Pipeline, Refusal, load_world
from lang_grounding.inference.adaptation import fitting
from lang_grounding.inference.demonstrations import demonstration
from lang_grounding.inference.lifted import Grounding, groundings, lifted_tasks
from lang_grounding.inference.models import load_language_model, trained_path, untrained_model
from lang_grounding.inference.paper import bow, ibm2
from lang_grounding.inference.paper.constraints import sentences
from lang_grounding.inference.paper.graph import StateGraph
from lang_grounding.inference.paper.irl import demonstrated_tasks, log_likelihood
from lang_grounding.spans.models import shipped_tagger
from lang_grounding.world.operators import possible_steps
from lang_grounding.world.words import words

RED, BLUE = ("#", "at", "red"), ("#", "at", "blue", "at")
EXAMPLES = [
    (("go", "red", "go"), {RED: 0.75, BLUE: 0.25}),
    (("blue", "please"), {BLUE: 1.0}),
    (("go", "to", "blue"), {BLUE: 0.5, RED: 0.5}),
]
IBM2 = Options(span_model="clauses", language_model="ibm2")


def emission(model, symbol, word):
    return model.theta[model.symbols([symbol])[0], model.words([word])[0]]


def alignments(command, sentence):
    return product(range(len(sentence)), repeat=len(command))


def bow_terms(model, command, sentence):
    return {
        links: math.prod(
            emission(model, sentence[a], w) / len(sentence)
            for a, w in zip(links, command, strict=True)
        )
        for links in alignments(command, sentence)
    }


def ibm2_terms(model, command, sentence):
    q = model.alignment(len(command), len(sentence))
    return {
        links: math.prod(
            q[j, a] * emission(model, sentence[a], command[j]) for j, a in enumerate(links)
        )
        for links in alignments(command, sentence)
    }


@pytest.mark.parametrize("command", [("go", "red", "go"), ("zebra", "blue", "to", "to", "go")])
@pytest.mark.parametrize("sentence", [RED, BLUE, ("#", "new"), ("#", *RED, "at")])
def test_likelihoods_equal_the_sum_over_every_alignment(command, sentence):
    bag, model = bow.BagOfWords.train(EXAMPLES), ibm2.Ibm2.train(EXAMPLES)
    expected = sum(bow_terms(bag, command, sentence).values())
    assert np.exp(bag.log_likelihoods(command, [sentence])) == pytest.approx([expected])
    expected = model.eta(len(command), len(sentence)) * sum(
        ibm2_terms(model, command, sentence).values()
    )
    assert expected > 0
    assert np.exp(model.log_likelihoods(command, [sentence])) == pytest.approx([expected])


@pytest.mark.parametrize("module", [bow, ibm2])
def test_an_em_step_equals_counting_over_every_alignment(module):
    kind, terms = (bow.BagOfWords, bow_terms) if module is bow else (ibm2.Ibm2, ibm2_terms)
    before, after = kind.train(EXAMPLES, 2), kind.train(EXAMPLES, 3)
    counts = np.full(before.theta.shape, module.SMOOTHING)
    for command, weights in EXAMPLES:
        joint = {sentence: terms(before, command, sentence) for sentence in weights}
        for sentence, weight in weights.items():
            # Equation 6 weighs sentences by the words too; equation 11 by the behaviour alone.
            rivals = weights if module is bow else {sentence: 1.0}
            total = sum(share * sum(joint[other].values()) for other, share in rivals.items())
            for links, term in joint[sentence].items():
                for link, word in zip(links, command, strict=True):
                    cell = before.symbols([sentence[link]])[0], before.words([word])[0]
                    counts[cell] += weight * term / total
    assert after.theta == pytest.approx(counts / counts.sum(axis=1, keepdims=True))


def test_ibm2_lengths_and_alignments_are_distributions():
    model = ibm2.Ibm2.train(EXAMPLES)
    assert sum(model.eta(length, 3) for length in range(1, 400)) == pytest.approx(1)
    assert model.alignment(3, 4).sum(axis=1) == pytest.approx(1)
    assert model.alignment(9, 3).sum(axis=1) == pytest.approx(1)


@pytest.fixture
def corridor(make_world):
    return load_world(
        make_world(CORRIDOR_DOMAIN, CORRIDOR_PROBLEM, world_yaml="tasks: {hide: [not at]}")
    )


def test_the_boltzmann_likelihood_by_hand(corridor):
    graph = StateGraph(corridor.layout, possible_steps(corridor.layout), [corridor.state], 10)
    values = graph.values(("at", "Middle"))
    assert values == pytest.approx([0.99, 1, 0.99])
    tau = 0.1
    step = math.exp(0.99 / tau) / (math.exp(0.99 / tau) + math.exp(0))
    terminate = math.exp(1 / tau) / (math.exp(1 / tau) + 2 * math.exp(0.99**2 / tau))
    assert log_likelihood(graph, values, [0, 1], tau) == pytest.approx(math.log(step * terminate))


def test_terminating_tells_a_task_from_one_further_on(corridor):
    steps = ["(go West Middle)", "(go Middle East)"]
    shown = [demonstration("x", corridor, steps[:count], "here") for count in (1, 2)]
    found = [
        [task.arguments for task in posterior] for posterior in demonstrated_tasks(shown, 0.005)
    ]
    assert found == [[("Middle",)], [("East",)]]


def test_a_task_is_inferred_despite_a_detour_in_a_world_too_large_to_list(household):
    actions = ["(move robot1 hall bedroom)", "(move robot1 bedroom hall)"]
    actions += ["(pick robot1 keys shoe_rack hall)", "(move robot1 hall study)"]
    shown = demonstration("x", household, [*actions, "(place robot1 keys desk study)"], "here")
    posterior = demonstrated_tasks([shown], 0.005)[0]
    assert sum(posterior.values()) == pytest.approx(1)
    assert max(posterior, key=posterior.get).arguments in [("keys", "desk"), ("keys", "study")]


def test_an_impossible_demonstration_names_its_line_step_and_cause(make_world):
    rows = '\n{"text": "far", "actions": ["(go West East)"]}\n'
    world = load_world(make_world(CORRIDOR_DOMAIN, CORRIDOR_PROBLEM, demonstrations_jsonl=rows))
    cause = r"demonstrations.jsonl:2: action 1, \(go West East\), is impossible: \(link West East\)"
    with pytest.raises(Refusal, match=cause):
        load_language_model(world, IBM2)


@pytest.mark.parametrize("max_read", [500, 5])
def test_learned_scores_carry_over_to_objects_of_the_same_sort(make_world, monkeypatch, max_read):
    """The world has too many tasks to list, and the loads that were shown are gone."""
    monkeypatch.setattr(fitting, "MAX_READ", max_read)
    domain = """(define (domain yard) (:types load bay) (:predicates (at ?l - load ?b - bay))
      (:action send :parameters (?l - load ?b - bay) :precondition (and) :effect (at ?l ?b)))"""
    loads = " ".join(f"{sort}_{n}" for sort in ("drum", "crate", "sack") for n in range(1, 31))
    objects = f"{loads} - load north south west - bay"
    world = load_world(
        make_world(domain, f"(define (problem p) (:domain yard) (:objects {objects}) (:init))")
    )
    (at,) = lifted_tasks(world)
    lessons = [
        (f"{verb} the {word} to {bay}", Grounding(at, (f"{sort}_1", bay)))
        for verb in ("take", "send", "move")
        for word, sort in (("zorb", "drum"), ("blicket", "crate"))
        for bay in ("north", "south", "west")
    ]
    shown = ((world, {task: 1.0}) for _, task in lessons)
    tagger = shipped_tagger(Options.encoder)
    model = fitting.learn(
        untrained_model(Options.encoder), tagger, [text for text, _ in lessons], shown
    )
    model = replace(model, adaptation=replace(model.adaptation, trust=0.0))
    others = {name: types for name, types in world.layout.objects.items() if name[-2:] != "_1"}
    for word, sort in (("zorb", "drum"), ("blicket", "crate")):
        (spans,) = tagger.extract_all([f"bring the {word} to south"])
        best = model.as_one_task(world.restated(others, [], {}), spans, [1]).rewards[0][0]
        load, bay = best.groundings[0].arguments
        assert (load.partition("_")[0], bay) == (sort, "south")


def test_constraints_include_relations(cleanup):
    pushing = next(task for task in lifted_tasks(cleanup) if task.name == "blockInRoom")
    found = sentences(cleanup, Grounding(pushing, ("block1", "room2")))
    expected = (
        "# blockInRoom block room isChair block blockInRoom block room isBlue room isGreen room"
    )
    assert tuple(expected.split()) in found
    assert sum(found.values()) == pytest.approx(1)


@pytest.mark.parametrize("kind", ["bow", "ibm2"])
def test_the_posterior_is_equation_4(cleanup, kind):
    model = load_language_model(cleanup, Options(language_model=kind))
    text, expected = "push the chair to the red room", defaultdict(float)
    for lifted in lifted_tasks(cleanup):
        open_tasks = [task for task in groundings(lifted) if not task.satisfied(cleanup)]
        for task in open_tasks:
            for sentence, share in sentences(cleanup, task).items():
                likelihood = np.exp(model.translator.log_likelihoods(words(text), [sentence])[0])
                expected[task.condition(cleanup)] += share * likelihood / len(open_tasks)
    meanings = model.posterior(cleanup, text).rewards
    found = {meaning.groundings[0].condition(cleanup): p for meaning, p in meanings}
    assert sum(found.values()) == pytest.approx(1)
    assert max(found, key=found.get) == ("blockInRoom", "block1", "room0")
    for task, mass in expected.items():
        assert found[task] == pytest.approx(mass / sum(expected.values()), rel=0.01)


def test_narration_is_read_as_one_task_and_words_are_learned(cleanup):
    goal = Pipeline(cleanup, IBM2).infer("go through the door and stop in the blue room")
    assert (goal.pddl_goal, goal.tasks[0].propositions) == ("(agentInRoom agent0 room1)", (1, 2))
    assert load_language_model(cleanup, IBM2).lexicon()["isGreen"][0] == "green"


@pytest.mark.parametrize(
    "damage", [lambda b: b[:50], lambda b: b[:-4] + b"\1\2\3\4", lambda b: b""]
)
def test_a_damaged_model_is_named(cleanup, tmp_path, damage):
    options = Options(language_model="ibm2", data_dir=str(tmp_path))
    path = trained_path(cleanup, options)
    load_language_model(cleanup, IBM2).save(path, "ibm2", "")
    path.write_bytes(damage(path.read_bytes()))
    with pytest.raises(Refusal, match=r"ibm2\.safetensors.*train again"):
        load_language_model(cleanup, options)
