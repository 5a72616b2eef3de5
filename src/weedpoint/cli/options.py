"""Arguments that several commands share."""

from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from weedpoint.errors import InputError


def require_extra(extra: str, *modules: str) -> None:
    if not all(find_spec(name) for name in modules):
        raise InputError(
            f"this needs the {extra} extra: run `pip install '.[{extra}]'` in Weedpoint's folder"
        )


def positive(value: float | None) -> float | None:
    if value is not None and not 0 < value < float("inf"):
        raise typer.BadParameter("it must be above 0")
    return value


DatasetPath = Annotated[Path, typer.Argument(metavar="DATASET", help="A folder with splits, or one split.")]
Model = Annotated[
    Path | None,
    typer.Option(
        metavar="DIR",
        help="A model's folder, a YOLO .onnx file, a starter (bean, bean-fast, soy, lawn), or `green`.",
        show_default="bean",
    ),
]
Crops = Annotated[
    list[str] | None,
    typer.Option("--crop", metavar="NAME", help="A class that is a crop. Repeat it for more."),
]
Weeds = Annotated[
    list[str] | None,
    typer.Option("--weed", metavar="NAME", help="A class that is a weed. Repeat it for more."),
]
MmPerPx = Annotated[float | None, typer.Option(callback=positive, help="Millimetres of ground in a pixel.")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON alone.")]

OUT = Path("weedpoint-out")  # commands write to a folder of their own under this, by default
