"""Rebuild the shipped models. Run `python -m tools.rebuild_weights` from the checkout's root.

docs/data.md gives the time that each takes.
"""

import argparse
from pathlib import Path

from lang_grounding.base.options import Options
from lang_grounding.inference.reader import linker
from lang_grounding.inference.reader.ranker import SHIPPED_RANKER
from lang_grounding.inference.routes.model import SHIPPED_ROUTES, RouteModel, own_routes
from lang_grounding.spans.models import SHIPPED_TAGGER, shipped_tagger
from lang_grounding.stored.model_files import save_model
from lang_grounding.world.world import load_world
from tools.shipped.graphs import export_graphs
from tools.shipped.linker import train_shipped_linker
from tools.shipped.ranker import train_shipped_ranker
from tools.shipped.tagger import train_shipped_tagger

# In order: the ranker reads with the tagger and the linker, which run on the graphs.
MODELS = ("graphs", "tagger", "linker", "ranker", "routes")


def rebuild(model: str, epochs: int, resume: bool) -> None:
    def start(path: Path) -> Path | None:
        return path if resume else None

    if model == "graphs":
        export_graphs()
    elif model == "tagger":
        train_shipped_tagger(epochs, start(SHIPPED_TAGGER)).save(SHIPPED_TAGGER)
    elif model == "linker":
        weights = train_shipped_linker(epochs, start(linker.SHIPPED_LINKER))
        save_model(linker.SHIPPED_LINKER, linker.KIND, weights, {})
    elif model == "ranker":
        models = shipped_tagger(Options.encoder), linker.shipped_linker(Options.encoder)
        train_shipped_ranker(*models).save(SHIPPED_RANKER)
    else:
        RouteModel.train(own_routes(load_world("corridors")), augment=True).save(SHIPPED_ROUTES)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=MODELS, nargs="+", default=MODELS)
    parser.add_argument("--epochs", type=int, default=10, help="of the tagger and the linker")
    parser.add_argument("--resume", action="store_true", help="go on from the shipped weights")
    arguments = parser.parse_args()
    for name in sorted(arguments.only, key=MODELS.index):
        rebuild(name, arguments.epochs, arguments.resume)
