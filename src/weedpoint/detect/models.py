"""From a model's name or folder to its detector."""

from collections.abc import Mapping
from pathlib import Path

from pydantic import ValidationError

from weedpoint.data.output import new_folder
from weedpoint.detect.card import CARD, Card
from weedpoint.detect.crop_first import CropFirstDetector
from weedpoint.detect.detector import Detector
from weedpoint.detect.green import GreenDetector
from weedpoint.detect.network import NetworkDetector
from weedpoint.detect.yolo_file import YoloFileDetector
from weedpoint.errors import InputError, first_fault

STARTERS = Path(__file__).parent / "starters"
STARTER = STARTERS / "bean"


def model_folder(model: str | Path | None) -> Path:
    if model is None or _is_name(model, "starter"):
        return STARTER
    return next((folder for folder in STARTERS.iterdir() if _is_name(model, folder.name)), Path(model))


def copy_model(model: str | Path, out: Path, changes: Mapping[str, object]) -> None:
    """A copy with other values in its card. Figures that were measured with the old ones are left out."""
    folder = model_folder(model)
    card = Card.read(folder)
    try:
        copy = Card.model_validate(card.model_dump() | dict(changes) | ({"figures": {}} if changes else {}))
    except ValidationError as error:
        raise InputError(first_fault(error)) from None
    with new_folder(out) as draft:
        for path in (folder / Path(name).name for name in card.sha256):
            (draft / path.name).write_bytes(card.checked(path))
        copy.write(draft)


def open_model(model: str | Path | None) -> Detector:
    if model is not None and _is_name(model, "green"):
        return GreenDetector()
    folder = model_folder(model)
    if folder.suffix.lower() == ".onnx" and folder.is_file():
        return YoloFileDetector(folder)
    if folder.suffix.lower() == ".pt":
        raise InputError(f"{folder}: a .pt file can run code; make ONNX of it with `yolo export format=onnx`")
    return network_detector(folder, Card.read(folder))


def network_detector(folder: Path, card: Card) -> NetworkDetector:
    return (NetworkDetector if card.greens is None else CropFirstDetector)(folder, card)


def _is_name(model: str | Path, name: str) -> bool:
    """A user's own model wins over a built-in one of the same name."""
    return str(model) == name and not Path(model, CARD).exists()
