"""A report: one HTML page that needs no other file, with its JSON and CSV beside it."""

import base64
import csv
import io
import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from html import escape
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from weedpoint.files import spreadsheet_text, write_file

HEAD = """<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
"""
STYLE = """
body { font: 16px/1.5 system-ui, sans-serif; max-width: 62rem; margin: 2rem auto; padding: 0 1rem }
h2 { margin: 2rem 0 .5rem }
table { border-collapse: collapse; margin: .75rem 0; display: block; overflow-x: auto }
th, td { padding: .25rem .7rem; border-bottom: 1px solid #d8ded9; text-align: right }
th:first-child, td:first-child { text-align: left; padding-left: 0 }
td { white-space: nowrap }
.notice { padding: .6rem .9rem; border-left: 4px solid #c77700; background: #fdf6e9 }
figure { margin: 1rem 0 }
img { max-width: 100% }
figcaption { color: #56615b; font-size: .9rem }
"""


@dataclass(frozen=True)
class Result:
    """A written report."""

    path: Path
    figures: dict[str, Any]


class Report:
    """Everything that is given to it is taken as text, never as HTML."""

    def __init__(self, title: str) -> None:
        self._title = escape(title)
        self._parts: list[str] = []

    def heading(self, text: str) -> None:
        self._parts.append(f"<h2>{escape(text)}</h2>")

    def text(self, text: str) -> None:
        self._parts.append(f"<p>{escape(text)}</p>")

    def notice(self, text: str) -> None:
        self._parts.append(f'<p class="notice">{escape(text)}</p>')

    def table(self, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
        lines = ["".join(f"<th>{escape(title)}</th>" for title in header)]
        lines += ["".join(f"<td>{escape(str(cell))}</td>" for cell in row) for row in rows]
        self._parts.append("<table>" + "".join(f"<tr>{line}</tr>" for line in lines) + "</table>")

    def picture(self, caption: str, frame: np.ndarray) -> None:
        self._figure(
            caption, "jpeg", cv2.imencode(".jpg", frame, [cv2.IMWRITE_JPEG_QUALITY, 85])[1].tobytes()
        )

    def plot(self, caption: str, *panels: Callable[[Axes], None]) -> None:
        figure = Figure((4.8 * len(panels), 3.3))
        figure.subplots_adjust(0.14 / len(panels), 0.16, 0.98, 0.96, 0.25)
        for axes, draw in zip(figure.subplots(1, len(panels), squeeze=False)[0], panels, strict=True):
            axes.spines[["top", "right"]].set_visible(False)
            axes.grid(alpha=0.3)
            draw(axes)
        file = io.BytesIO()
        figure.savefig(file, format="svg", metadata={"Date": None})
        self._figure(caption, "svg+xml", file.getvalue())

    def write(
        self, out: Path, figures: dict[str, Any], tables: Mapping[str, Sequence[Mapping[str, Any]]]
    ) -> Result:
        """Write report.html, results.json, and a CSV file for each named table."""
        write_file(out / "results.json", json.dumps(figures, indent=1, allow_nan=False))
        for name, rows in tables.items():
            write_file(out / f"{name}.csv", _csv(rows))
        page = f"{HEAD}<title>{self._title}</title><style>{STYLE}</style><h1>{self._title}</h1>\n"
        write_file(out / "report.html", page + "\n".join(self._parts) + "\n</html>\n")
        return Result(out / "report.html", figures)

    def _figure(self, caption: str, kind: str, content: bytes) -> None:
        source, text = f"data:image/{kind};base64,{base64.b64encode(content).decode()}", escape(caption)
        self._parts.append(
            f'<figure><img alt="{text}" src="{source}"><figcaption>{text}</figcaption></figure>'
        )


def _csv(rows: Sequence[Mapping[str, Any]]) -> str:
    file = io.StringIO()
    keys = [key for key in rows[0] if not isinstance(rows[0][key], dict)] if rows else []
    writer = csv.writer(file)
    writer.writerow(keys)
    writer.writerows([_cell(row[key]) for key in keys] for row in rows)
    return file.getvalue()


def _cell(value: object) -> object:
    if isinstance(value, str):
        return spreadsheet_text(value)
    return round(value, 6) if isinstance(value, float) else value
