"""Opening label files within the limits. Every fault is a ValueError that says the cause."""

import codecs
import math
from collections import deque
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, ParseError

import msgspec
from defusedxml import DefusedXmlException, ElementTree

from weedpoint.data import limits

# What a bad file or row can raise.
FAULTS = (ValueError, OverflowError, OSError, RecursionError, msgspec.MsgspecError, ParseError)


def cause(error: BaseException) -> str:
    """One of FAULTS in a few words."""
    if isinstance(error, RecursionError):
        return "nested too deeply"
    if isinstance(error, OverflowError):
        return "a number is too large"
    if isinstance(error, UnicodeError):
        return "not UTF-8 text; save it as UTF-8"
    if isinstance(error, DefusedXmlException):
        return "XML entities are not allowed"
    if isinstance(error, ParseError):
        return f"broken XML: {error}"
    return " ".join(str(getattr(error, "strerror", None) or error).split())[:300]


def check_size(path: Path, most_bytes: int = limits.LABEL_BYTES) -> None:
    if path.stat().st_size > most_bytes:
        raise ValueError(f"over the limit of {most_bytes // limits.MB} MB")


def read_bytes(path: Path) -> bytes:
    check_size(path)
    return path.read_bytes().removeprefix(codecs.BOM_UTF8)


def read_text(path: Path, most_bytes: int = limits.LABEL_BYTES) -> str:
    check_size(path, most_bytes)
    return path.read_text(encoding="utf-8-sig")


def read_lines(path: Path, most_bytes: int = limits.LABEL_BYTES) -> list[tuple[int, str]]:
    """The lines that are not blank, with their numbers."""
    lines = enumerate(read_text(path, most_bytes).split("\n"), 1)
    return [(number, line.strip()) for number, line in lines if line.strip()]


def decode_json(content: bytes | msgspec.Raw, kind: Any) -> Any:
    """JSON checked against a type. A number in quotes counts as a number."""
    return msgspec.json.decode(content, type=kind, strict=False)


def read_xml(path: Path) -> Element:
    elements = _xml_elements(path)
    root = next(elements)
    deque(elements, maxlen=0)
    return root


def xml_root_tag(path: Path) -> str:
    return next(_xml_elements(path)).tag


def _xml_elements(path: Path) -> Iterator[Element]:
    """Each element as it opens."""
    check_size(path)
    depth = 0
    with path.open("rb") as file:
        try:
            for event, element in ElementTree.iterparse(file, ("start", "end")):
                depth += 1 if event == "start" else -1
                if depth > limits.XML_DEPTH:
                    raise ValueError(f"nested deeper than the limit of {limits.XML_DEPTH}")
                if event == "start":
                    yield element
        except LookupError as error:  # an encoding that Python lacks
            raise ValueError(str(error)) from None


def number(text: str | None, name: str = "a value") -> float:
    try:
        value = float(text or "")
    except ValueError:
        value = math.nan
    if not math.isfinite(value):
        raise ValueError(f"{name} is {text.strip()[:30]!r}, not a number" if text else f"{name} is missing")
    return value


def numbers(element: Element, *names: str) -> list[float]:
    """Numbers that an element holds as attributes or as children."""
    return [number(element.get(name) or element.findtext(name), name) for name in names]


def stated_size(element: Element | None) -> tuple[float, float]:
    """An element's width and height. Tools that do not know them write 0 or nothing."""
    if element is None:
        return 0, 0
    width, height = (
        (element.get(name) or element.findtext(name) or "").strip() for name in ("width", "height")
    )
    return number(width or "0", "width"), number(height or "0", "height")
