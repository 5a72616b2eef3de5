"""`weedpoint export`."""

from pathlib import Path
from typing import Annotated

import typer

from weedpoint.cli.show import out


def export(
    model: Annotated[Path, typer.Argument(help="A model's folder, or a starter's name.")],
    folder: Annotated[Path, typer.Option("--out", metavar="DIR", help="A new folder for the copy.")],
    threshold: Annotated[float | None, typer.Option(help="The score from which a weed is fired on.")] = None,
    margin: Annotated[float | None, typer.Option(metavar="PX", help="How far shots keep from crop.")] = None,
    any_scene: Annotated[
        bool, typer.Option("--any-scene", help="Fire even on frames unlike the training photos.")
    ] = False,
) -> None:
    """Copy a model, with its ONNX file, and with other settings if you give them."""
    from weedpoint.detect.models import copy_model

    given = {"threshold": threshold, "crop_margin_px": margin}
    changes = {key: value for key, value in given.items() if value is not None}
    copy_model(model, folder, changes | ({"scene_limit": None} if any_scene else {}))
    out.print(f"The model is in {folder}")
