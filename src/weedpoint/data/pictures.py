"""Reading and writing pictures."""

from pathlib import Path

import cv2
import numpy as np

from weedpoint.errors import InputError
from weedpoint.files import write_file


def read_picture(path: Path) -> np.ndarray:
    """An upright 8-bit BGR frame."""
    frame = cv2.imdecode(np.fromfile(path, np.uint8), cv2.IMREAD_COLOR)
    if frame is None:
        raise InputError(f"{path}: not a picture")
    return frame


def write_picture(path: Path, frame: np.ndarray) -> None:
    write_file(path, cv2.imencode(path.suffix, frame)[1].tobytes())


def find_pictures(folder: Path) -> list[Path]:
    """Every picture under the folder, sorted, without hidden files."""
    endings = {".jpg", ".jpeg", ".png", ".tif", ".tiff", ".webp", ".bmp"}
    return sorted(p for p in folder.rglob("[!.]*") if p.suffix.lower() in endings)
