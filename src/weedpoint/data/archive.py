"""Unpacking a zip to a folder that lasts as long as the process."""

import shutil
import tempfile
import zipfile
from contextlib import suppress
from pathlib import Path, PureWindowsPath

from weedpoint.data import limits
from weedpoint.errors import InputError

_UTF8_FLAG = 0x800
_scratch: list[tempfile.TemporaryDirectory[str]] = []  # each is removed at exit


def scratch_folder() -> Path:
    _scratch.append(tempfile.TemporaryDirectory(prefix="weedpoint-"))
    return Path(_scratch[-1].name)


def unpack(path: Path) -> tuple[Path, list[str]]:
    """The folder, and a line for each file that could not be unpacked."""
    try:
        archive = zipfile.ZipFile(path)
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        raise InputError(f"{path}: not a zip, or one that is cut off") from None
    with archive:
        members = [(member, _name(member, path)) for member in archive.infolist() if not member.is_dir()]
        root = scratch_folder() / path.stem
        root.mkdir()
        _check_size(path, [member for member, _ in members], shutil.disk_usage(root).free)
        problems = []
        for member, name in members:
            target = root.joinpath(*name.parts)
            try:
                target.parent.mkdir(parents=True, exist_ok=True)
                # zipfile stops at the stated size, and a link is written as a plain file.
                with archive.open(member) as source, target.open("wb") as copy:
                    shutil.copyfileobj(source, copy)
            except Exception as error:  # each decompressor has errors of its own
                with suppress(OSError):
                    target.unlink()
                cause = getattr(error, "strerror", None) or "it is damaged or needs a password"
                problems.append(f"{target}: cannot be unpacked: {cause}")
    return root, problems


def _name(member: zipfile.ZipInfo, path: Path) -> PureWindowsPath:
    text = member.filename
    if not member.flag_bits & _UTF8_FLAG:  # macOS and Linux write UTF-8 without saying so
        with suppress(UnicodeError):
            text = text.encode("cp437").decode()
    name = PureWindowsPath(text)
    if name.anchor or ".." in name.parts or any(PureWindowsPath(part).drive for part in name.parts):
        raise InputError(f"{path}: the path {text!r} leads outside the data set")
    return name


def _check_size(path: Path, members: list[zipfile.ZipInfo], free_bytes: int) -> None:
    size = sum(member.file_size for member in members)
    if len(members) > limits.ZIP_FILES:
        cause = f"holds more than the limit of {limits.ZIP_FILES} files"
    elif size > max(limits.ZIP_FREE_BYTES, limits.ZIP_EXPANSION * path.stat().st_size):
        cause = (
            f"would unpack to {size // limits.MB} MB, over the limit of {limits.ZIP_EXPANSION} times its size"
        )
    elif size > free_bytes:
        cause = f"needs {size // limits.MB} MB in {tempfile.gettempdir()}; unpack it elsewhere yourself"
    else:
        return
    raise InputError(f"{path}: {cause}")
