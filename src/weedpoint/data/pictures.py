"""Reading and writing pictures."""

import os
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
import simplejpeg
from PIL import Image, UnidentifiedImageError

from weedpoint.data import limits
from weedpoint.errors import InputError
from weedpoint.files import write_file

HEIC_ENDINGS = {".heic", ".heif"}
PICTURE_ENDINGS = {".jpg", ".jpeg", ".png", ".tif", ".tiff", ".webp", ".bmp", *HEIC_ENDINGS}

_JPEG = ("JPEG", "MPO")  # MPO is a phone's JPEG with a second picture after the first
_LAST_BYTES = dict.fromkeys(_JPEG, b"\xff\xd9") | {"PNG": b"\0\0\0\0IEND\xaeB`\x82"}
_ORIENTATION_TAG = 0x0112
_TOO_LARGE = f"over the limit of {limits.PICTURE_PIXELS // limits.MB} megapixels"

# A fault is reported once, as an InputError, and not again by the decoders.
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_SILENT)
warnings.filterwarnings("ignore", module=r"PIL\.")


class Header(NamedTuple):
    """A picture's upright size, and the EXIF orientation (1 to 8) that makes it upright."""

    width: int
    height: int
    orientation: int


def read_picture(path: Path, *, least_side_px: int = 0) -> np.ndarray:
    """An upright 8-bit BGR frame. With `least_side_px`, a JPEG may come smaller, and so sooner."""
    with open_picture(path) as image:
        orientation = _orientation(image)
        frame = _decode_jpeg(path, least_side_px) if image.format in _JPEG else None
        if frame is None:
            frame = _decode_other(path, image)
    return upright(frame, orientation)


def read_header(path: Path) -> Header:
    """The size, without decoding. A JPEG or PNG that is cut off is refused here already."""
    with open_picture(path) as image, path.open("rb") as file:
        orientation = _orientation(image)
        width, height = image.size[::-1] if orientation > 4 else image.size
        ending = _LAST_BYTES.get(image.format or "", b"")
        file.seek(-len(ending), os.SEEK_END)
        ends_well = file.read() == ending
    if not ends_well:  # phones append data of their own, so only decoding can tell
        read_picture(path, least_side_px=1)
    return Header(width, height, orientation)


def upright(pixels: np.ndarray, orientation: int) -> np.ndarray:
    """Stored pixels as an EXIF orientation says to show them."""
    if orientation > 4:
        pixels = cv2.transpose(pixels)
    flip = (None, 1, -1, 0)[(orientation - 1) % 4]
    return pixels if flip is None else cv2.flip(pixels, flip, pixels)


def write_picture(path: Path, frame: np.ndarray) -> None:
    if not cv2.haveImageWriter(f"picture{path.suffix}"):
        raise InputError(f"{path}: cannot write a picture with this ending; use .jpg or .png")
    done, encoded = cv2.imencode(path.suffix, frame)
    if not done:
        raise InputError(f"{path}: this format cannot hold a picture of {frame.shape[1]}x{frame.shape[0]}")
    write_file(path, encoded.tobytes())


def small_jpeg(frame: np.ndarray, side_px: int, quick: bool = False) -> bytes:
    """For a screen: no side is over `side_px`. A quick one is coarser."""
    if (scale := side_px / max(frame.shape[:2])) < 1:
        size = [max(round(side * scale), 1) for side in frame.shape[1::-1]]
        frame = cv2.resize(frame, size, interpolation=cv2.INTER_LINEAR if quick else cv2.INTER_AREA)
    return simplejpeg.encode_jpeg(np.ascontiguousarray(frame), 70 if quick else 90, "BGR", "420")


def find_pictures(folder: Path) -> list[Path]:
    """Every picture under the folder, sorted, without hidden files."""
    return [path for path in find_files(folder) if path.suffix.lower() in PICTURE_ENDINGS]


def find_files(folder: Path) -> list[Path]:
    """Every plain file under the folder, sorted, without hidden files and Weedpoint's default output."""
    files, seen = [], set()
    for parent, folders, names in os.walk(folder, followlinks=True):
        here = Path(parent)
        if (real := here.resolve()) in seen:  # a link that leads back
            folders.clear()
            continue
        seen.add(real)
        folders[:] = sorted(n for n in folders if n[0] != "." and n not in ("__MACOSX", "weedpoint-out"))
        files += [path for name in names if name[0] != "." and (path := here / name).is_file()]
    return sorted(files, key=lambda path: path.parts)


@contextmanager
def open_picture(path: Path) -> Iterator[Image.Image]:
    """A picture within the limits, not yet decoded. Any fault in the block becomes an InputError."""
    try:
        size = path.stat().st_size
        if not 0 < size <= limits.PICTURE_BYTES:
            cause = f"over the limit of {limits.PICTURE_BYTES // limits.MB} MB" if size else "empty"
            raise InputError(f"{path}: the file is {cause}")
        with Image.open(path, formats=_formats(path)) as image:
            if image.width * image.height > limits.PICTURE_PIXELS:
                raise InputError(f"{path}: {image.width}x{image.height} is {_TOO_LARGE}")
            yield image
    except InputError:
        raise
    except Image.DecompressionBombError:
        raise InputError(f"{path}: the picture is {_TOO_LARGE}") from None
    except UnidentifiedImageError:
        raise InputError(f"{path}: not a picture, or one that is cut off") from None
    except Exception as error:  # decoders raise errors of every kind on broken files
        cause = getattr(error, "strerror", None) or "the picture is cut off or damaged"
        raise InputError(f"{path}: {cause}") from error


def _formats(path: Path) -> list[str]:
    formats = ["JPEG", "PNG", "BMP", "TIFF", "WEBP"]
    if path.suffix.lower() not in HEIC_ENDINGS:
        return formats
    try:
        from pi_heif import register_heif_opener
    except ImportError:
        raise InputError(f"{path}: reading HEIC needs `pip install 'weedpoint[heic]'`") from None
    register_heif_opener()
    return ["HEIF", *formats]


def _orientation(image: Image.Image) -> int:
    if image.format in ("TIFF", "HEIF"):  # their decoders turn the pixels themselves
        return 1
    # The base method, because PNG's own decodes the whole picture.
    value = Image.Image.getexif(image).get(_ORIENTATION_TAG)
    return value if isinstance(value, int) and 1 <= value <= 8 else 1


def _decode_jpeg(path: Path, least_side_px: int) -> np.ndarray | None:
    """None for a JPEG that is only odd, as many cameras' are. OpenCV would pad a damaged one with grey."""
    try:
        return simplejpeg.decode_jpeg(
            path.read_bytes(), "BGR", min_height=least_side_px, min_width=least_side_px, strict=True
        )
    except ValueError as error:
        if re.search("premature end|bad huffman|instead of RST", str(error), re.IGNORECASE):
            raise
        return None


def _decode_other(path: Path, image: Image.Image) -> np.ndarray:
    if image.format in (*_JPEG, "HEIF"):
        return cv2.cvtColor(np.asarray(image.convert("RGB")), cv2.COLOR_RGB2BGR)
    content = path.read_bytes()
    if image.format == "PNG":  # checked first, or libpng prints its own complaint
        image.verify()
        content.rindex(_LAST_BYTES["PNG"])
    frame = cv2.imdecode(np.frombuffer(content, np.uint8), cv2.IMREAD_COLOR | cv2.IMREAD_IGNORE_ORIENTATION)
    if frame is None:
        raise ValueError("undecodable")
    return frame
