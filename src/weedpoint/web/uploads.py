"""Taking in a photo or a video, which never takes the place of another file."""

import filecmp
import secrets
import shutil
from pathlib import Path

import anyio
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request

from weedpoint.data.limits import MB
from weedpoint.data.pictures import PICTURE_ENDINGS, read_picture
from weedpoint.data.video import VIDEO_ENDINGS, Video
from weedpoint.errors import InputError
from weedpoint.field.log import FRAMES_STOP_MB
from weedpoint.web.project import PHOTOS, VIDEOS, Project, free

LIMITS_MB = {"photo": 100, "video": 2_000}


async def take_upload(project: Project, request: Request) -> dict[str, str]:
    """The body is the file. The query has its `name`, and for a photo its `folder`."""
    name, size = request.query_params.get("name", ""), request.headers.get("content-length", "")
    if (ending := Path(name).suffix.lower()) in VIDEO_ENDINGS:
        kind, path = "video", project.new(VIDEOS, name)
    elif ending in PICTURE_ENDINGS:
        folder = project.new(PHOTOS, request.query_params.get("folder", ""))
        kind, path = "photo", project.new(project.name(folder), name)
    else:
        raise InputError(f"{name}: not a photo or a video, by its ending")
    # The server passes on no more of a body than its stated length, unless it comes in chunks.
    if not size.isdecimal() or "transfer-encoding" in request.headers:
        raise InputError(f"{name}: an upload must state its length")
    if int(size) > LIMITS_MB[kind] * MB:
        raise InputError(f"{name}: over the limit of {LIMITS_MB[kind]} MB for a {kind}")
    if shutil.disk_usage(project.root).free - int(size) < FRAMES_STOP_MB * MB:
        raise InputError(f"{name}: the disk is nearly full, and the last {FRAMES_STOP_MB} MB are for logs")
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{secrets.token_hex(6)}{ending}")
    try:
        async with await anyio.open_file(draft, "wb") as file:
            async for chunk in request.stream():
                await file.write(chunk)
        if not await run_in_threadpool(_is_there, draft, path, kind):
            path = draft.rename(free(path))
    except InputError as error:
        raise InputError(str(error).replace(str(draft), name)) from None
    finally:
        draft.unlink(missing_ok=True)
    return {"kind": kind, "path": project.name(path), "folder": project.name(path.parent)}


def _is_there(draft: Path, path: Path, kind: str) -> bool:
    """Whether the same file came before. One that cannot be read is refused."""
    if kind == "video":
        next(iter(Video(draft)))
    else:
        read_picture(draft, least_side_px=1)
    return path.is_file() and filecmp.cmp(draft, path, shallow=False)
