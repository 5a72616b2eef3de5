"""What commands print. Results go to standard output; progress and problems go to standard error."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from operator import length_hint
from typing import TypeVar

from rich.console import Console
from rich.progress import Progress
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


@contextmanager
def progress_bar(title: str, total: float | None) -> Iterator[Callable[..., None]]:
    """Yield a function that advances the bar by one, or by the amount given."""
    with Progress(console=err, transient=True, disable=not err.is_terminal, redirect_stdout=False) as bar:
        task = bar.add_task(title, total=total or None)
        yield lambda amount=1: bar.advance(task, amount)


def with_progress(items: Iterable[T], title: str, total: int | None = None) -> Iterator[T]:
    with progress_bar(title, total or length_hint(items)) as advance:
        for item in items:
            yield item
            advance()
