"""A folder of output that appears whole or not at all, and never takes the place of other files."""

import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from weedpoint.errors import InputError


def check_free(out: Path) -> None:
    if out.exists() and (not out.is_dir() or any(out.glob("[!.]*"))):
        raise InputError(f"{out}: it already holds files; give --out a new or empty folder")


@contextmanager
def new_folder(out: Path) -> Iterator[Path]:
    """Yield a hidden folder to fill. What it holds is moved to `out` if the block ends well."""
    check_free(out)
    existed = out.exists()
    # A folder that is there is kept, since it may be a mount, a link or somebody's working folder.
    draft = (out if existed else out.parent) / f".{secrets.token_hex(6)}"
    draft.mkdir(parents=True)
    try:
        yield draft
        check_free(out)
        if existed:
            for entry in list(draft.iterdir()):
                entry.rename(out / entry.name)
        else:
            draft.rename(out)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
