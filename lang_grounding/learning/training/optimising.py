"""The loop that trains each of the networks, with torch."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TypeVar

import numpy as np
from tqdm import tqdm

from lang_grounding.base.arrays import Array
from lang_grounding.base.extras import needs_extra

with needs_extra("train"):
    import torch

Batch = TypeVar("Batch")
Tensor = Any
WARM_UP, DECAY = 0.05, 0.5  # the shares of the steps over which the rate rises, and falls to zero
IGNORED = -100  # the target that torch's losses pass over
IMPOSSIBLE = -1e4
DEVICE = "cuda" if torch.cuda.is_available() else "cpu"


def optimise(
    loss: Callable[[Batch], Tensor],
    batches: Sequence[Batch],
    rates: Sequence[tuple[Iterable[Tensor], float]],
    label: str,
) -> None:
    """Take one step for each batch. `rates` gives groups of parameters, each with its peak rate."""
    groups = [{"params": list(parameters), "lr": rate} for parameters, rate in rates]
    optimiser = torch.optim.AdamW(groups, weight_decay=0.05, fused=True)
    parameters = [each for group in optimiser.param_groups for each in group["params"]]

    def ramp(step: int) -> float:
        return min((step + 1) / (WARM_UP * len(batches)), (1 - step / len(batches)) / DECAY, 1)

    schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, ramp)
    progress, average = tqdm(batches, label, leave=False, mininterval=1), 0.0
    for batch in progress:
        optimiser.zero_grad()
        value = loss(batch)
        value.backward()
        torch.nn.utils.clip_grad_norm_(parameters, 1.0, foreach=True)
        optimiser.step()
        schedule.step()
        average += 0.02 * (value.item() - average)
        progress.set_postfix(loss=average, refresh=False)


def padded(rows: Sequence[Array], filler: float = 0) -> Tensor:
    """Stack arrays whose sizes differ."""
    size = np.max([row.shape for row in rows], axis=0).clip(1)
    whole = np.full((len(rows), *size), filler, rows[0].dtype)
    for target, row in zip(whole, rows, strict=True):
        target[tuple(map(slice, row.shape))] = row
    return torch.from_numpy(whole).to(DEVICE)


def marginal_loss(scores: Tensor, possible: Tensor, right: Tensor) -> Tensor:
    """For each row of scores: minus the log of the share that the right labels have among the
    possible ones. A row with no right label costs nothing."""
    total = scores.masked_fill(~possible, IMPOSSIBLE).logsumexp(-1)
    return (total - scores.masked_fill(~right, IMPOSSIBLE).logsumexp(-1)) * right.any(-1)


def weights_of(network: Any) -> dict[str, Array]:
    """What a network has learned, in the precision in which it is stored."""
    return {
        name: weight.detach().cpu().numpy().astype(np.float16)
        for name, weight in network.named_parameters()
        if weight.requires_grad
    }


def set_weights(network: Any, weights: Mapping[str, Array]) -> None:
    for name, weight in network.named_parameters():
        if weight.requires_grad:
            weight.data = torch.from_numpy(weights[name].astype(np.float32)).to(DEVICE)
