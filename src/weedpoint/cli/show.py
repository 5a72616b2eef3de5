"""What commands print. Results go to standard output; progress and problems go to standard error."""

import json
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from rich.console import Console
from rich.progress import track
from rich.table import Table

T = TypeVar("T")

# Markup is off because class and file names are users' text.
out = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
err = Console(markup=False, highlight=False, emoji=False, soft_wrap=True, stderr=True)


def show_json(result: object) -> None:
    print(json.dumps(result, indent=1, allow_nan=False))


def show_problems(problems: Iterable[str]) -> None:
    for problem in problems:
        err.print(problem)


def show_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    table = Table(box=None, pad_edge=False)
    for index, title in enumerate(header):
        table.add_column(title, justify="right" if index else "left")
    for row in rows:
        table.add_row(*("-" if v is None else f"{v:.3f}" if isinstance(v, float) else str(v) for v in row))
    out.print(table, soft_wrap=False)


def with_progress(items: Iterable[T], title: str, total: int | None = None) -> Iterator[T]:
    yield from track(items, title, total, console=err, transient=True, disable=not err.is_terminal)
