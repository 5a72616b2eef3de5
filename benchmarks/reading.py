"""Time and memory of reading a COCO data set, beside supervision; and of decoding, beside OpenCV.

    python benchmarks/reading.py ../shared/data/bean

supervision keeps a full-frame mask for every plant, which for bean is more memory than most machines have.
So it is given a few photos at a time, each lot is thrown away, and it is stopped at a time limit. Its time
and peak memory are therefore lower bounds.
"""

import json
import multiprocessing
import resource
import sys
import tempfile
import time
import warnings
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

LABELS = "_annotations.coco.json"
PHOTOS_AT_A_TIME = 10
LIMIT_S = 20


def repeat(source: Path, folder: Path, times: int) -> None:
    """Write the data set so many times over to `whole`, and again in small files to `lots`."""
    (folder / "lots").mkdir(parents=True)
    for file in source.glob(f"*/{LABELS}"):
        coco, split = json.loads(file.read_bytes()), folder / "whole" / file.parent.name
        split.mkdir(parents=True)
        by_image, images, annotations = defaultdict(list), [], []
        for row in coco["annotations"]:
            by_image[row["image_id"]].append(row)
        for index, image in enumerate(coco["images"] * times):
            name = f"{index}_{image['file_name']}"
            (split / name).write_bytes((file.parent / image["file_name"]).read_bytes())
            images.append(image | {"id": index, "file_name": name})
            annotations.append([row | {"image_id": index} for row in by_image[image["id"]]])
        lots = [(split / LABELS, slice(None))]
        for start in range(0, len(images), PHOTOS_AT_A_TIME):
            lots.append((folder / "lots" / f"{split.name}.{start}", slice(start, start + PHOTOS_AT_A_TIME)))
        for path, part in lots:
            rows = [row for rows in annotations[part] for row in rows]
            path.write_text(json.dumps(coco | {"images": images[part], "annotations": rows}))


def ours(folder: Path) -> tuple[int, float]:
    from weedpoint.data.read import read_labels

    start = time.perf_counter()
    return len(read_labels(folder / "whole").photos), time.perf_counter() - start


def ours_with_masks_filled(folder: Path) -> tuple[int, float]:
    from weedpoint.data.read import read_labels

    start = time.perf_counter()
    photos = read_labels(folder / "whole").photos
    for photo in photos:
        _ = [mask.pixels for mask in photo.plants.masks if mask]
    return len(photos), time.perf_counter() - start


def supervision(folder: Path) -> tuple[int, float]:
    from supervision import DetectionDataset

    warnings.simplefilter("ignore")
    count, start = 0, time.perf_counter()
    for lot in sorted((folder / "lots").iterdir()):
        count += len(DetectionDataset.from_coco(str(folder / "whole" / lot.stem), str(lot)))
        if time.perf_counter() - start > LIMIT_S:
            break
    return count, time.perf_counter() - start


def measured(reader: Callable[[Path], tuple[int, float]], folder: Path) -> tuple[int, float, float]:
    """Photos, seconds, and the process's peak megabytes with its imports (on Linux)."""
    return *reader(folder), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000


def apart(job: Callable[..., object], *arguments: object):
    """Run in a process of its own, so that each peak is its own."""
    with multiprocessing.get_context("fork").Pool(1) as pool:
        return pool.apply(job, arguments)


def decoding(source: Path) -> float:
    import cv2

    from weedpoint.data.pictures import find_pictures, read_picture

    seconds = {read_picture: 0.0, cv2.imread: 0.0}
    for path in find_pictures(source)[:60]:
        path.read_bytes()  # both find it in the cache
        for decode in seconds:
            start = time.perf_counter()
            decode(path)
            seconds[decode] += time.perf_counter() - start
    return seconds[read_picture] / seconds[cv2.imread]


def main(source: Path) -> None:
    for times in (1, 10):
        with tempfile.TemporaryDirectory() as name:
            apart(repeat, source, Path(name), times)
            readers = (ours, ours_with_masks_filled, supervision)
            results = [apart(measured, reader, Path(name)) for reader in readers]
        _, our_s, our_mb = results[0]
        for reader, (photos, seconds, peak_mb) in zip(readers, results, strict=True):
            print(
                f"x{times:<3}{reader.__name__:<23}{photos:5} photos"
                f" {seconds:6.2f} s ({seconds / our_s:5.1f}x)"
                f" {peak_mb:6.0f} MB ({peak_mb / our_mb:4.1f}x)"
            )
    print(f"read_picture takes {decoding(source):.2f} of the time of cv2.imread")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
