"""The totals over many judged commands."""

from collections.abc import Sequence
from itertools import groupby
from math import prod
from statistics import fmean
from typing import Any

from lang_grounding.evaluation.verdicts import Judgement, Verdict
from lang_grounding.inference.tasks import rankings

BINS = 5


def shares(judgements: Sequence[Judgement]) -> dict[str, float]:
    return {
        verdict.value: fmean(each.verdict is verdict for each in judgements) for verdict in Verdict
    }


def by_kind(judgements: Sequence[Judgement]) -> dict[str, list[Judgement]]:
    kinds = sorted({each.case.kind for each in judgements} - {""})
    return {kind: [each for each in judgements if each.case.kind == kind] for kind in kinds}


def _confidence(judgement: Judgement) -> float:
    return prod(ranked[0].probability for ranked in rankings(judgement.run.goal.tasks))


def _calibration(judgements: Sequence[Judgement]) -> dict[str, Any]:
    """The best reading's probability against how often it was right, where the robot acted."""
    acted = sorted((each for each in judgements if each.run.status.is_success), key=_confidence)
    groups = groupby(acted, lambda each: min(int(_confidence(each) * BINS), BINS - 1))
    bins = [
        {
            "commands": len(own),
            "confidence": fmean(map(_confidence, own)),
            "accuracy": fmean(each.right for each in own),
        }
        for own in (list(group) for _, group in groups)
    ]
    gaps = (each["commands"] * abs(each["confidence"] - each["accuracy"]) for each in bins)
    return {"calibration_error": sum(gaps) / max(1, len(acted)), "calibration": bins}


def summarise(judgements: Sequence[Judgement]) -> dict[str, Any]:
    return {
        "commands": len(judgements),
        "accuracy": fmean(each.right for each in judgements),
        "wrong_motions": sum(each.verdict is Verdict.WRONG_MOTION for each in judgements),
        **shares(judgements),
        "kinds": {
            kind: {"commands": len(own), **shares(own)} for kind, own in by_kind(judgements).items()
        },
        "unscored_keys": sorted({key for each in judgements for key in each.case.notes}),
        **_calibration(judgements),
        "failures": [
            {
                "text": each.case.text,
                "status": each.run.status.value,
                "message": each.run.message,
                "moved": bool(each.run.actions),
                "verdict": each.verdict.value,
                "reason": each.reason,
            }
            for each in judgements
            if not each.right
        ],
    }
