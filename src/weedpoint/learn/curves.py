"""The training curves."""

from pathlib import Path

from matplotlib.figure import Figure

from weedpoint.measure.figures import save_figure


def draw_curves(history: list[dict[str, float]], path: Path) -> None:
    names = [name for name in history[0] if f"held-out {name}" in history[0]]
    epochs = [point["epoch"] for point in history]
    figure = Figure((12, 5.5), layout="constrained")
    for index, name in enumerate(names, 1):
        axes = figure.add_subplot(2, 4, index, title=f"{name} loss", xlabel="epoch")
        for key, label in ((name, "training"), (f"held-out {name}", "held out")):
            axes.plot(epochs, [point[key] for point in history], ".-", label=label)
        axes.grid(alpha=0.3)
    figure.legend(*axes.get_legend_handles_labels(), loc="center", bbox_to_anchor=(0.88, 0.27), frameon=False)
    save_figure(figure, path)
