"""Draw the linker's accuracy against the amount of data. Run `python -m tools.data_curve`."""

from pathlib import Path

from matplotlib.figure import Figure

from lang_grounding.inference.reader.linker import KIND, SHIPPED_LINKER
from lang_grounding.stored.model_files import load_model
from tools.shipped.corpus import is_held_out, read_labelled, world_folders
from tools.shipped.linker import held_out_scores, train_shipped_linker

PICTURE = Path(__file__).parent.parent / "docs" / "data_curve.png"
SHARES = (0.03, 0.1, 0.3)
LABELS = {"skill": "a span's skill", "fit": "a mention's objects"}


def main() -> None:
    commands = sum(len(read_labelled(each)) for each in world_folders() if not is_held_out(each))
    sizes = [share * commands for share in SHARES]
    scores = [held_out_scores(train_shipped_linker(1, None, share=share)) for share in SHARES]
    shipped = held_out_scores(load_model(SHIPPED_LINKER, KIND)[0])
    figure = Figure((6, 3.5), layout="constrained")
    axes = figure.subplots()
    for kind, label in LABELS.items():
        (line,) = axes.semilogx(sizes, [100 * each[kind] for each in scores], "o-", label=label)
        axes.plot(commands, 100 * shipped[kind], "*", color=line.get_color(), markersize=12)
        print(kind, *(f"{each[kind]:.3f}" for each in (*scores, shipped)))
    axes.set(xlabel="Training commands", ylabel="Right in unseen worlds (%)")
    axes.set_title("Lines: one epoch. Stars: the shipped linker.")
    axes.grid(alpha=0.3)
    axes.legend()
    figure.savefig(PICTURE, dpi=100)


if __name__ == "__main__":
    main()
