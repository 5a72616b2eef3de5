"""Writing a data set, photos and all, in the format that is asked for."""

import shutil
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from weedpoint.data.dataset import Dataset, Photo
from weedpoint.data.defaults import Target
from weedpoint.data.formats import coco_files, labelme, voc, yolo_writer
from weedpoint.data.model_labels import write_marks
from weedpoint.data.names import folders, place, shared_depth
from weedpoint.data.output import new_folder
from weedpoint.data.pictures import HEIC_ENDINGS, PICTURE_ENDINGS, read_header, read_picture, write_picture
from weedpoint.data.read import nothing_left
from weedpoint.data.roles import ROLES_FILE, roles_text
from weedpoint.errors import InputError
from weedpoint.files import write_file

# Each writes labels for photos that are already in place, and returns what it could not hold.
_WRITERS: dict[Target, Callable[[Dataset], list[str]]] = {
    Target.COCO: coco_files.write_coco,
    Target.WEEDCOCO: coco_files.write_weedcoco,
    Target.YOLO: yolo_writer.write,
    Target.YOLO_POSE: yolo_writer.write_pose,
    Target.VOC: voc.write,
    Target.LABELME: labelme.write,
}
_WITHOUT_CROWDS = (Target.YOLO, Target.YOLO_POSE, Target.VOC)


def copy_photo(photo: Photo, path: Path) -> list[Photo]:
    """Copy a picture as it is, unless other tools would show it turned or not at all."""
    if photo.found:
        is_heic = path.suffix.lower() in HEIC_ENDINGS
        if is_heic or read_header(photo.path).orientation != 1:
            path = path.with_suffix(".jpg") if is_heic else path
            write_picture(path, read_picture(photo.path))
        else:
            read_picture(photo.path, least_side_px=1)  # a damaged one is reported, not passed on
            path.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(photo.path, path)
    return [replace(photo, path=path)]


def write_dataset(
    dataset: Dataset,
    out: Path,
    target: Target = Target.COCO,
    put: Callable[[Photo, Path], list[Photo]] = copy_photo,
    progress: Callable[[list[Photo]], Iterable[Photo]] = iter,
) -> Dataset:
    """Write to a new folder. The result's `problems` say what was left out, and what the format cannot hold.

    `put` saves one photo at or near a path, and returns what became of it.
    """
    # Labels alone can be converted too, but among real photos a missing one would trip other tools.
    sources = [photo for photo in dataset.photos if photo.found] or dataset.photos
    photos, problems = [], []
    if target in _WITHOUT_CROWDS:
        if whole := sum(map(_is_labelled_whole, sources)):
            problems.append(f"{target} cannot hold labels of whole photos: {whole} photos are left out")
            sources = [photo for photo in sources if not _is_labelled_whole(photo)]
        if crowds := sum(photo.plants.crowds.sum() for photo in sources):
            problems.append(f"{target} cannot mark regions of many plants: {crowds} become single plants")
    with new_folder(out) as draft:
        for photo, path in zip(progress(sources), _paths(sources, dataset.root, target), strict=True):
            try:
                photos += put(photo, draft / path)
            except InputError as error:
                problems.append(dataset.shown(str(error)))
        if not photos:
            raise InputError(nothing_left(dataset.shown(dataset.root), problems))
        written = Dataset(draft, dataset.classes, []).with_photos(photos)
        if target == Target.WEEDCOCO:
            written = coco_files.with_weedcoco_names(written)
        problems += _WRITERS[target](written)
        write_marks(written)
        write_file(draft / ROLES_FILE, roles_text(written.classes))
    photos = [replace(photo, path=out / photo.path.relative_to(draft)) for photo in written.photos]
    return replace(written, root=out, photos=photos, problems=problems)


def _is_labelled_whole(photo: Photo) -> bool:
    """As one plant, such a label would call all the ground a weed."""
    plants = photo.plants[photo.plants.crowds]
    everything = [0, 0, photo.width, photo.height]
    return any(
        not mask and box == everything for mask, box in zip(plants.masks, plants.boxes.tolist(), strict=True)
    )


def _paths(photos: list[Photo], root: Path, target: Target) -> Iterator[Path]:
    """A path for each photo, no two with one stem. Subfolders, which tell runs apart, go into the name."""
    places = [place(folders(photo.path, root)) for photo in photos]
    shared = shared_depth(*places)
    uses: dict[tuple[Path, str], int] = {}
    for photo, names in zip(photos, places, strict=True):
        is_yolo = target in (Target.YOLO, Target.YOLO_POSE)
        folder = Path("images", photo.split or "train") if is_yolo else Path(photo.split)
        name = "_".join([*names[shared:], photo.path.name]).lstrip(".")
        path = folder / (name if photo.path.suffix.lower() in PICTURE_ENDINGS else f"{name}.jpg")
        while (key := (folder, path.stem.casefold())) in uses:
            uses[key] += 1
            path = path.with_stem(f"{path.stem}-{uses[key]}")
        uses[key] = 1
        yield path
