"""An evaluation as pictures."""

import json
from pathlib import Path

import cv2
import numpy as np
from matplotlib.figure import Figure

from weedpoint.data.draw import draw_plants
from weedpoint.data.pictures import read_picture, write_picture
from weedpoint.files import replacing, write_file
from weedpoint.measure.evaluation import WORST_COUNT, Evaluation


def save_figure(figure: Figure, path: Path) -> None:
    with replacing(path) as draft:
        figure.savefig(draft, dpi=110)


def write_evaluation(result: Evaluation, folder: Path) -> None:
    write_file(folder / "figures.json", json.dumps(result.figures, indent=1) + "\n")
    save_figure(_curves(result), folder / "precision-recall.png")
    save_figure(_confusion(result), folder / "confusion.png")
    for rank in range(len(result.worst) + 1, WORST_COUNT + 1):
        (folder / f"worst-{rank}.jpg").unlink(missing_ok=True)  # an earlier evaluation's
    for rank, (photo, plants) in enumerate(result.worst, 1):
        frame = read_picture(photo.path)
        panels = [
            titled(draw_plants(frame, photo.plants), f"Labels: {photo.path.name}"),
            titled(draw_plants(frame, plants), "Detected"),
        ]
        write_picture(
            folder / f"worst-{rank}.jpg", np.concatenate(panels, axis=int(photo.width < 1.3 * photo.height))
        )


def titled(picture: np.ndarray, title: str) -> np.ndarray:
    size = max(0.5, picture.shape[1] / 1800)
    band = np.full((round(44 * size), picture.shape[1], 3), 255, np.uint8)
    cv2.putText(band, title, (8, round(32 * size)), cv2.FONT_HERSHEY_SIMPLEX, size, (0, 0, 0), 1, cv2.LINE_AA)
    return np.vstack([band, picture])


def _plain(name: str) -> str:
    return name.replace("$", r"\$")  # matplotlib would read it as mathematics


def _curves(result: Evaluation) -> Figure:
    figure = Figure((6 * len(result.curves), 6.5), layout="constrained")
    for axes, (shape, curves) in zip(
        figure.subplots(1, len(result.curves), squeeze=False)[0], result.curves.items(), strict=True
    ):
        lines = [axes.plot(np.linspace(0, 1, len(curve)), curve)[0] for curve in curves.values()]
        labels = [f"{_plain(name)} (AP {curve.mean():.2f})" for name, curve in curves.items()]
        axes.set(
            title=f"{shape.capitalize()} at IoU 0.5",
            xlabel="recall",
            ylabel="precision",
            xlim=(0, 1),
            ylim=(0, 1.02),
        )
        axes.legend(lines, labels, loc="upper center", bbox_to_anchor=(0.5, -0.12), fontsize=9, frameon=False)
        axes.grid(alpha=0.3)
    return figure


def _confusion(result: Evaluation) -> Figure:
    names = [*sorted({name for pair in result.confusion for name in pair if name is not None}), None]
    counts = np.array([[result.confusion[label, found] for found in names] for label in names])
    shares = counts / np.maximum(counts.sum(axis=1, keepdims=True), 1)
    side = min(4.5 + 0.5 * len(names), 30)
    figure = Figure((side, side), layout="constrained")
    axes = figure.subplots()
    axes.imshow(shares, cmap="Blues", vmin=0, vmax=1)
    for row, column in np.argwhere(counts):
        colour = "white" if shares[row, column] > 0.6 else "black"
        axes.text(
            column,
            row,
            f"{counts[row, column]}\n{shares[row, column]:.0%}",
            ha="center",
            va="center",
            color=colour,
            fontsize=8,
        )
    ticks = ["(nothing)" if name is None else _plain(name) for name in names]
    axes.set_xticks(range(len(names)), ticks, rotation=40, ha="right")
    axes.set_yticks(range(len(names)), ticks)
    axes.set(xlabel="detected", ylabel="labelled", title="Boxes at IoU 0.5, and shares of each row")
    return figure
