"""`weedpoint data`."""

from collections import Counter
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from weedpoint.cli.options import OUT, Crops, DatasetPath, Json, Weeds, positive
from weedpoint.cli.show import out as console
from weedpoint.cli.show import show_json, show_problems, show_table, with_progress
from weedpoint.data.defaults import FRAMES_PER_S, SHARES, TILE_PX, Target
from weedpoint.data.output import check_free
from weedpoint.errors import InputError

if TYPE_CHECKING:
    from weedpoint.data.dataset import Dataset

app = typer.Typer(no_args_is_help=True, help="Check, convert, split and tile data sets; take video frames.")

NewFolder = Annotated[Path, typer.Option(metavar="DIR", help="A new or empty folder to write to.")]


@app.command()
def check(
    dataset: DatasetPath,
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where the contact sheet goes.")] = OUT / "check",
    crop: Crops = None,
    weed: Weeds = None,
    json: Json = False,
) -> None:
    """Count what a data set holds, draw a contact sheet, and list problems and leaks between splits."""
    from weedpoint.data.check import check_dataset
    from weedpoint.data.contact_sheet import contact_sheet
    from weedpoint.data.copies import contents
    from weedpoint.data.pictures import write_picture
    from weedpoint.data.read import read_labels

    data = read_labels(dataset, crop or (), weed or ())
    report = check_dataset(data, contents(with_progress(data.photos, "Looking at photos")))
    report["contact_sheet"] = None
    if (sheet := contact_sheet(data)) is not None:
        write_picture(path := out / "contact-sheet.jpg", sheet)
        report["contact_sheet"] = str(path)
    (show_json if json else _show_report)(report)


@app.command()
def convert(
    dataset: DatasetPath,
    to: Annotated[Target, typer.Option(case_sensitive=False, help="The format to write.")],
    out: NewFolder = OUT / "converted",
    crop: Crops = None,
    weed: Weeds = None,
) -> None:
    """Write a data set in another format, and say what that format cannot hold."""
    from weedpoint.data.read import read_labels

    check_free(out)
    write_and_tell(read_labels(dataset, crop or (), weed or ()), out, target=to)


@app.command()
def split(
    dataset: DatasetPath,
    out: NewFolder = OUT / "split",
    shares: Annotated[str, typer.Option(metavar="TRAIN:VAL:TEST")] = ":".join(map(str, SHARES)),
    seed: Annotated[int, typer.Option(min=0, help="Another seed gives another split.")] = 0,
    crop: Crops = None,
    weed: Weeds = None,
) -> None:
    """Split into train, val and test as COCO, keeping videos, runs and copies together."""
    from weedpoint.data.read import read_labels, with_pictures
    from weedpoint.data.split import split_dataset

    check_free(out)
    try:
        numbers = [float(share) for share in shares.split(":")]
    except ValueError:
        raise InputError(f"--shares {shares}: give three numbers with colons between them") from None
    data = with_pictures(read_labels(dataset, crop or (), weed or ()))
    write_and_tell(split_dataset(data, numbers, seed), out)


@app.command()
def tile(
    dataset: DatasetPath,
    out: NewFolder = OUT / "tiles",
    size_px: Annotated[int, typer.Option(min=32, help="A tile's side.")] = TILE_PX,
    overlap_px: Annotated[
        int | None, typer.Option(min=0, help="The least that neighbours share.", show_default="a tenth")
    ] = None,
    crop: Crops = None,
    weed: Weeds = None,
) -> None:
    """Cut photos and their labels into tiles, written as COCO."""
    from weedpoint.data.read import read_labels, with_pictures
    from weedpoint.data.tile import save_tiles

    check_free(out)
    overlap_px = size_px // 10 if overlap_px is None else overlap_px
    if overlap_px > size_px * 0.75:
        raise InputError(
            f"--overlap-px {overlap_px}: it may be at most three quarters of --size-px {size_px}"
        )
    data = with_pictures(read_labels(dataset, crop or (), weed or ()))
    write_and_tell(data, out, put=partial(save_tiles, size_px=size_px, overlap_px=overlap_px))


@app.command()
def frames(
    video: Annotated[Path, typer.Argument(metavar="VIDEO", help="A video file.")],
    out: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR", help="A new or empty folder to write to.", show_default=f"{OUT}/frames/NAME"
        ),
    ] = None,
    fps: Annotated[float, typer.Option(callback=positive, help="Frames to take a second.")] = FRAMES_PER_S,
    drop_blurred: Annotated[bool, typer.Option("--drop-blurred", help="Leave out blurred frames.")] = False,
    drop_duplicates: Annotated[
        bool, typer.Option("--drop-duplicates", help="Leave out frames that repeat the last.")
    ] = False,
) -> None:
    """Take frames from a video, to label."""
    from weedpoint.data.frames import take_frames
    from weedpoint.data.video import Video

    source, out = Video(video), out or OUT / "frames" / video.stem
    progress = partial(with_progress, title="Reading the video", total=source.frame_count or None)
    taken = take_frames(
        source, out, fps, drop_blurred=drop_blurred, drop_duplicates=drop_duplicates, progress=progress
    )
    dropped = f"; left out {taken.blurred} blurred and {taken.duplicates} near-duplicates"
    console.print(f"Wrote {taken.kept} frames to {out}{dropped if drop_blurred or drop_duplicates else ''}")
    if taken.fault:
        raise InputError(taken.fault)


def write_and_tell(data: "Dataset", out: Path, **how: Any) -> None:
    from weedpoint.data.convert import write_dataset

    written = write_dataset(data, out, progress=partial(with_progress, title="Writing photos"), **how)
    show_problems([*data.problems, *written.problems])
    splits = Counter(photo.split for photo in written.photos if photo.split)
    detail = f" ({', '.join(f'{count} {name}' for name, count in splits.most_common())})" if splits else ""
    console.print(
        f"Wrote {len(written.photos)} photos{detail} with {len(written.all_plants())} plants to {out}"
    )


def _show_report(report: dict[str, Any]) -> None:
    def shares(counts: dict[str, Any]) -> list[str]:
        # Rounded down, so that 100% means all.
        return [f"{100 * counts[key] // max(counts['plants'], 1)}%" for key in ("masks", "stems")]

    console.print(
        "{format}: {images} photos, {plants} plants, {masks} masks, {stems} stems\n".format(**report)
    )
    splits = report["splits"]
    rows = [[name, counts["images"], counts["plants"], *shares(counts)] for name, counts in splits.items()]
    show_table(["split", "photos", "plants", "masks", "stems"], rows)
    console.print()
    rows = [
        [
            name,
            kind["role"],
            *kind["splits"].values(),
            *shares(kind),
            "{p5:.0f}/{median:.0f}/{p95:.0f}".format(**kind["size_px"]),
        ]
        for name, kind in report["classes"].items()
    ]
    show_table(["class", "role", *splits, "masks", "stems", "size px"], rows)
    console.print("\nSizes are the 5th, 50th and 95th percentiles.")
    sheet = [f"Contact sheet: {report['contact_sheet']}"] if report["contact_sheet"] else []
    for line in (
        *report["notes"],
        *sheet,
        f"\nProblems: {len(report['problems']) or 'none'}",
        *report["problems"],
    ):
        console.print(line)
