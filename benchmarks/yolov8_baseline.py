"""Train Ultralytics' YOLOv8n on bean for as many steps as our `yolov8`, and score it.

    PYTHON benchmarks/yolov8_baseline.py SHARED WORK_DIR [--steps 1440] [--seed 0]

PYTHON belongs to a separate environment that has ultralytics and pycocotools. Like ours, it starts from
nothing and sees batches of eight 320 px pieces of half-size frames. It keeps its augmentation and optimiser.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
from itertools import product
from pathlib import Path

os.environ.update(YOLO_OFFLINE="1", YOLO_AUTOINSTALL="0", YOLO_VERBOSE="0")

import cv2
import numpy as np
import ultralytics.data.utils
from ultralytics import YOLO

ultralytics.data.utils.check_font = lambda *_: None  # it would download one
SIDE, BATCH = 320, 8


def write_tiles(split, folder):
    coco = json.loads((split / "_annotations.coco.json").read_text())
    names = {kind["id"]: kind["name"] for kind in coco["categories"]}
    for name in ("images", "labels"):
        (folder / name).mkdir(parents=True, exist_ok=True)
    for image in coco["images"]:
        frame = cv2.resize(cv2.imread(str(split / image["file_name"])), None, None, 0.5, 0.5, cv2.INTER_AREA)
        plants = [
            a
            for a in coco["annotations"]
            if a["image_id"] == image["id"] and names[a["category_id"]] != "unknown"
        ]
        for left, top in product(np.linspace(0, frame.shape[1] - SIDE, 4, dtype=int), (0, len(frame) - SIDE)):
            name, lines = f"{image['id']}_{left}_{top}", []
            for plant in plants:
                corner, size = np.reshape(plant["bbox"], (2, 2)) / 2
                low, high = ((point - (left, top)).clip(0, SIDE) / SIDE for point in (corner, corner + size))
                if (high - low).min() * SIDE >= 3:
                    role = int("weed" in names[plant["category_id"]])
                    lines.append(" ".join(map(str, [role, *(low + high) / 2, *(high - low)])))
            cv2.imwrite(str(folder / f"images/{name}.png"), frame[top : top + SIDE, left : left + SIDE])
            (folder / f"labels/{name}.txt").write_text("\n".join(lines))
    return len(coco["images"]) * 8


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("shared", type=Path)
    parser.add_argument("work", type=Path)
    parser.add_argument("--steps", type=int, default=1440)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    work, val = args.work.resolve(), args.shared / "data/bean/val"

    if not (work / "detect.pt").exists():
        epochs = args.steps * BATCH // write_tiles(args.shared / "data/bean/train", work)
        (work / "few.txt").write_text(str(min((work / "images").glob("*.png"))))  # it insists on validating
        (work / "data.yaml").write_text(f"path: {work}\ntrain: images\nval: few.txt\nnames: [crop, weed]\n")
        YOLO("yolov8n.yaml").train(
            data=work / "data.yaml",
            epochs=epochs,
            seed=args.seed,
            imgsz=SIDE,
            batch=BATCH,
            nbs=BATCH,  # a step for each batch
            flipud=0.5,
            close_mosaic=round(epochs * 0.15),
            cache="ram",
            val=False,
            plots=False,
            project=work,
            name="run",
            exist_ok=True,
        )
        shutil.copyfile(work / "run/weights/last.pt", work / "detect.pt")

    model, images, found = YOLO(work / "detect.pt"), [], []
    for index, photo in enumerate(sorted(val.glob("*.jpg"))):
        images.append({"id": index, "file_name": photo.name})
        for *box, score, role in model.predict(photo, imgsz=(544, 1024), conf=0.05)[0].boxes.data.tolist():
            bbox = [*box[:2], box[2] - box[0], box[3] - box[1]]
            found.append({"image_id": index, "category_id": int(role), "bbox": bbox, "score": score})
    categories = [{"id": 0, "name": "crop"}, {"id": 1, "name": "weed"}]
    (work / "found.json").write_text(
        json.dumps({"images": images, "annotations": found, "categories": categories})
    )
    subprocess.run(
        [sys.executable, args.shared / "tools/score.py", val / "_annotations.coco.json", work / "found.json"]
    )


if __name__ == "__main__":
    main()
