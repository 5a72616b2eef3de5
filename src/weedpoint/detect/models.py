"""From a model's name or folder to its detector."""

from pathlib import Path

from weedpoint.detect.card import CARD, Card
from weedpoint.detect.crop_first import CropFirstDetector
from weedpoint.detect.detector import Detector
from weedpoint.detect.green import GreenDetector
from weedpoint.detect.network import NetworkDetector
from weedpoint.detect.yolo_file import YoloFileDetector
from weedpoint.errors import InputError

STARTER = Path(__file__).parent / "starters" / "bean"


def model_folder(model: str | Path | None) -> Path:
    return STARTER if model is None or _is_name(model, "starter") else Path(model)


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
