import random

import numpy as np
import pytest
import spot

from lang_grounding import Options, Refusal
from lang_grounding.neural.encoder import load_encoder
from lang_grounding.spans import frames
from lang_grounding.spans.augment import expand_frames, expand_vocabulary
from lang_grounding.spans.clauses import ClauseSplitter
from lang_grounding.spans.command import Command
from lang_grounding.spans.logic import NAMES, read_logic, to_ltl
from lang_grounding.spans.markup import read_instruction, read_instructions
from lang_grounding.spans.metrics import score_spans
from lang_grounding.spans.models import shipped_tagger
from tools.shipped.corpus import TRAINING, read_labelled, world_folders


@pytest.fixture(scope="module")
def instructions():
    rows = (row for folder in world_folders() for row in read_labelled(folder))
    general = read_instructions(sorted(TRAINING.glob("instructions/*")))
    return general + [row.instruction for row in rows if row.act.is_order]


@pytest.fixture(scope="module")
def tagger():
    return shipped_tagger(Options.encoder)


def test_the_encoder_computes_what_transformers_does():
    import torch
    from transformers import AutoModel, AutoTokenizer

    texts = ["take the mug to bay 3", "stop", "unscrew the pickle jar"]
    given = AutoTokenizer.from_pretrained(Options.encoder)(texts, padding=True, return_tensors="pt")
    with torch.no_grad():
        states = AutoModel.from_pretrained(Options.encoder)(**given).last_hidden_state
    expected = torch.nn.functional.normalize((states * given.attention_mask[..., None]).sum(1))
    assert load_encoder(Options.encoder).embed(texts) == pytest.approx(expected.numpy(), abs=2e-3)


def test_the_data_is_split_by_frame_and_covers_every_pattern(instructions):
    frames_of = [
        {each.frame for each in instructions if each.withheld == side} for side in (True, False)
    ]
    assert not frames_of[0] & frames_of[1]
    assert min(map(len, frames_of)) > 300
    assert {p.name for each in instructions for p in read_logic(each.logic)} == set(NAMES)


def test_the_shipped_tagger_on_frames_that_it_never_saw(tagger, instructions):
    scores = score_spans(tagger, [each for each in instructions if each.withheld][::4])
    assert scores["command_accuracy"] > 0.8
    assert scores["logic_accuracy"] > 0.75


@pytest.mark.parametrize(
    ("text", "spans", "logic"),
    [
        (
            "Before you water the plants, fill the can, and stay out of the bedroom",
            ["water the plants", "fill the can", "the bedroom"],
            "then(2,1) & avoid(3)",
        ),
        ("please pass the salt and pepper", ["pass the salt and pepper"], "visit(1)"),
        ("walk from the hall to the lab", ["walk from the hall to the lab"], "visit(1)"),
        ("I had a nice walk in the garden", [], ""),
    ],
)
def test_spans_and_logic(tagger, text, spans, logic):
    found = tagger.extract(Command(text))
    assert ([span.text for span in found.spans], found.logic) == (spans, logic)


def test_annotated_and_resolved_spans(tagger):
    spans = tagger.extract(Command("pick up the kettle and fill it")).spans
    assert [span.annotated for span in spans] == ["pick up the kettle[1]", "fill it[1]"]
    assert spans[1].resolved == "fill the kettle"


@pytest.mark.parametrize("seed", range(3))
def test_spans_are_ordered_ranges_of_any_text(tagger, instructions, seed):
    rng = random.Random(seed)
    pieces = [word for each in instructions[::50] for word in each.text.split()]
    pieces += ["\U0001f916", "\u0130", "{1}", "(", "\u4f60\u597d", "e\u0301"] * 20
    texts = [" ".join(rng.choices(pieces, k=rng.randint(1, 25))) for _ in range(40)]
    for found in [*tagger.extract_all(texts), *ClauseSplitter().extract_all(texts)]:
        edges = [edge for span in found.spans for edge in (span.start, span.end)]
        assert edges == sorted(edges)
        assert all(found.command.text[s.start : s.end] == s.text != "" for s in found.spans)
        used = {number for pattern in read_logic(found.logic) for number in pattern.propositions}
        assert used == {span.proposition for span in found.spans}


def test_labels_decode_to_the_logic_that_they_came_from():
    for logic in ("then(3,1|2)", "if(2,1) & unless(2,3)", "avoid_until(3,1) & at_most(2,4)"):
        spans = read_instruction("[go <d a>] [go <d b>] [go <d c>]", logic).spans
        parts, relations = frames.labels(spans, read_logic(logic))
        certain = np.eye(len(frames.PARTS))[parts], np.eye(4)[relations.clip(0)]
        patterns = frames.decode(*certain, [(frames.NEW, i) for i in range(3)], 4)[1]
        assert set(patterns) == set(read_logic(logic))


@pytest.mark.parametrize(
    ("logic", "formula"),
    [
        ("then(2,1) & avoid(3)", "F(b & F a) & G !c"),
        ("patrol(1,2|3)", "G F a & G F (b | c)"),
        ("ordered(1,2)", "F a & F b & (!b W a)"),
        ("at_least(1,2)", "F(a & F(!a & F a))"),
        ("exactly(1,1)", "!a U (a & (a W G !a))"),
        ("unless(1,2)", "a | F b"),
    ],
)
def test_formulas_mean_what_spot_says(logic, formula):
    assert spot.are_equivalent(to_ltl(read_logic(logic), {1: "a", 2: "b", 3: "c"}), formula)


@pytest.mark.parametrize(
    ("text", "logic"),
    [
        ("before you go home, wave, and never enter the lab", "then(2,1) & avoid(3)"),
        ("wave after you open the door", "then(2,1)"),
        ("go home, and try not to enter the lab", "then(1,2) & avoid(3)"),
        ("go home then wave", "then(1,2)"),
    ],
)
def test_the_clause_splitter(text, logic):
    assert ClauseSplitter().extract(Command(text)).logic == logic


def test_the_clause_splitter_refuses_logic_that_it_cannot_follow():
    with pytest.raises(Refusal, match="cannot follow 'if'"):
        ClauseSplitter().extract(Command("wave if the door is open"))


def test_augmentation_keeps_labels_and_adds_words_and_frames(instructions):
    seeds, rng = instructions[::20], random.Random(0)
    refilled = list(expand_vocabulary(seeds, rng))
    assert [(len(n.spans), n.logic) for n in refilled] == [(len(s.spans), s.logic) for s in seeds]
    assert (
        sum(new.text != old.text for new, old in zip(refilled, seeds, strict=True)) > len(seeds) / 2
    )
    assert (
        len({each.frame for each in expand_frames(seeds, rng)} - {each.frame for each in seeds})
        > 100
    )


def test_t5_output_is_aligned_back_to_the_text():
    from lang_grounding.spans.t5 import aligned

    text = "Go to a, then go to the Caf\u00e9 door"
    ranges = aligned(text, ["go to a", " go to the caf door"])
    assert [text[start:end] for start, end in ranges] == ["Go to a", "go to the Caf\u00e9 door"]
    assert aligned(text, ["juggle nine knives"]) is None
