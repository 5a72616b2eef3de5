"""The training curves."""

from pathlib import Path

from matplotlib.figure import Figure

from weedpoint.measure.figures import save_figure


def draw_curves(history: list[dict[str, float]], path: Path) -> None:
    names = [name for name in history[0] if f"held-out {name}" in history[0]]
    epochs = [point["epoch"] for point in history]
    rows = -(-len(names) // 4)
    figure = Figure((3.2 * min(len(names), 4) + 1, 2.8 * rows), layout="constrained")
    for index, name in enumerate(names, 1):
        axes = figure.add_subplot(rows, min(len(names), 4), index, title=f"{name} loss", xlabel="epoch")
        for key, label in ((name, "training"), (f"held-out {name}", "held out")):
            axes.plot(epochs, [point[key] for point in history], ".-", label=label)
        axes.grid(alpha=0.3)
    figure.axes[0].legend(frameon=False)
    save_figure(figure, path)
