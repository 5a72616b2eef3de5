"""Small data sets in every format, made for the tests."""

import base64
import json
from collections import Counter

import cv2
import numpy as np

WIDTH, HEIGHT = 100, 80


def soil(seed=0, width=WIDTH, height=HEIGHT):
    """Ground with stones on it, other for every seed."""
    coarse = np.random.default_rng(seed).integers(0, 256, (height // 4 + 1, width // 4 + 1, 3), np.uint8)
    return cv2.resize(coarse, (width, height), interpolation=cv2.INTER_CUBIC)


def put(path, content):
    """Write a picture, JSON, text or bytes."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if isinstance(content, np.ndarray):
        content = cv2.imencode(path.suffix.lower(), content)[1].tobytes()
    elif isinstance(content, dict | list):
        content = json.dumps(content, indent=1)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def coco(rows, names=("a.jpg",), categories=None, size=(WIDTH, HEIGHT)):
    return {
        "images": [
            {"id": i, "file_name": n, "width": size[0], "height": size[1]} for i, n in enumerate(names, 1)
        ],
        "categories": categories or [{"id": 1, "name": "crop"}, {"id": 2, "name": "weed"}],
        "annotations": [{"id": i, "image_id": 1, "category_id": 2} | row for i, row in enumerate(rows, 1)],
    }


def coco_set(folder, rows, **more):
    """One photo with these annotations."""
    put(folder / "a.jpg", soil(0, *more.get("size", ())))
    put(folder / "_annotations.coco.json", coco(rows, **more))
    return folder


def photo_set(folder, photos):
    """Photos, by name and seed or picture, with one weed each."""
    for name, picture in photos.items():
        put(folder / name, soil(picture) if isinstance(picture, int) else picture)
        put((folder / name).with_suffix(".txt"), "0 0.5 0.5 0.2 0.2\n")
    put(folder / "classes.txt", "weed\n")
    return folder


def labelme_shape(label, kind, points, group=None, **more):
    return {"label": label, "shape_type": kind, "points": points, "group_id": group, **more}


def labelme(shapes, **more):
    return {"shapes": shapes, "imagePath": "a.jpg", "imageWidth": WIDTH, "imageHeight": HEIGHT} | more


def studio_result(kind, label, result_id, **value):
    size = {"original_width": WIDTH, "original_height": HEIGHT}
    return {"id": result_id, "type": kind, "value": value | {kind: [label]}} | size


def studio(results, image="/data/upload/3/0a1b2c3d-a.jpg"):
    return [{"data": {"image": image}, "annotations": [{"result": results}]}]


def brush(pixels):
    """Label Studio's run-length code of a mask."""
    values = np.repeat(pixels.ravel(), 4).astype(int) * 255
    bits = f"{len(values):032b}{7:05b}{2:04b}{3:04b}{7:04b}{15:04b}"
    for run in np.split(values, np.flatnonzero(np.diff(values)) + 1):
        bits += f"111{len(run) - 1:016b}{run[0]:08b}" if len(run) > 4 else "000011" + f"{run[0]:08b}" * 4
    return np.packbits(np.array(list(bits), np.uint8)).tolist()


def png_text(pixels):
    return base64.b64encode(cv2.imencode(".png", pixels)[1]).decode()


def painted(plants, row, width=WIDTH, height=HEIGHT):
    canvas = np.zeros((height, width), bool)
    plants.masks[row].paint(canvas)
    return canvas


def counts(dataset, split=None):
    return Counter(dataset.all_plants(split).names)


def _class_mask():
    values = np.zeros((HEIGHT, WIDTH), np.uint8)
    values[10:40, 10:50], values[50:70, 60:80] = 1, 2
    return values


# Every format's files for one scene: a crop, and a weed whose stem is at 70, 60.
BOXES = [[10, 10, 50, 40], [60, 50, 80, 70]]
SQUARE = [[60, 50], [80, 50], [80, 70], [60, 70]]
SCENES = {
    "COCO": {
        "labels.json": coco(
            [
                {
                    "category_id": 1,
                    "segmentation": {"size": [80, 100], "counts": [810, 30, *[50, 30] * 39, 4040]},
                },
                {
                    "bbox": [60, 50, 20, 20],
                    "segmentation": [np.ravel(SQUARE).tolist()],
                    "keypoints": [70, 60, 2],
                },
            ]
        )
    },
    "YOLO": {
        "a.txt": "0 0.3 0.3125 0.4 0.375 0 0 0\n1 0.7 0.75 0.2 0.25 0.7 0.75 2\n",
        "data.yaml": "names:\n  - crop\n  - weed\nkpt_shape: [1, 3]\n",
    },
    "Pascal VOC": {
        "a.xml": """<annotation>
<filename>a.jpg</filename><size><width>100</width><height>80</height></size>
<object><name>crop</name><bndbox><xmin>10</xmin><ymin>10</ymin><xmax>50</xmax><ymax>40</ymax></bndbox></object>
<object><name>weed</name><bndbox><xmin>60</xmin><xmax>80</xmax><ymin>50</ymin><ymax>70</ymax></bndbox></object>
<object><name>stem</name><bndbox><xmin>69</xmin><xmax>71</xmax><ymin>59</ymin><ymax>61</ymax></bndbox></object>
</annotation>
"""
    },
    "LabelMe": {
        "a.json": labelme(
            [
                labelme_shape(
                    "crop", "mask", [[10, 10], [49, 39]], mask=png_text(np.ones((30, 40), np.uint8))
                ),
                labelme_shape("weed", "polygon", SQUARE),
                labelme_shape("stem", "point", [[70, 60]]),
            ]
        )
    },
    "CVAT": {
        "annotations.xml": """<annotations>
<image name="a.jpg" width="100" height="80">
<mask label="crop" left="10" top="10" width="40" height="30" rle="0, 1200"/>
<polygon label="weed" points="60,50;80,50;80,70;60,70"/>
<points label="stem" points="70,60"/>
</image>
</annotations>
"""
    },
    "Label Studio": {
        "export.json": studio(
            [
                studio_result("brushlabels", "crop", "c", rle=brush(_class_mask() == 1)),
                studio_result("rectanglelabels", "weed", "w", x=60, y=62.5, width=20, height=25),
                studio_result("keypointlabels", "stem", "s", x=70, y=75),
            ]
        )
    },
    "ACRE": {
        "a.xml": """<root><metadata><size><width>100</width><height>80</height></size></metadata>
<data><clippings>
<clipping><class>crop</class><name/><center><hasNoCenter>true</hasNoCenter></center>
<points><point x="10" y="10"/><point x="50" y="10"/><point x="50" y="40"/></points></clipping>
<clipping><class>weed</class><center><hasNoCenter>false</hasNoCenter><x>70</x><y>60</y></center>
<points><point x="60" y="50"/><point x="80" y="50"/><point x="80" y="70"/></points></clipping>
</clippings></data></root>
"""
    },
    "CropAndWeed": {"bboxes/CropOrWeed2/a.csv": "10,10,50,40,0,30,25\n60,50,80,70,1,70,60\n"},
    "class masks": {"masks/a.png": _class_mask(), "classes.txt": "soil\ncrop\nweed\n"},
}


def scene(folder, format_name):
    put(folder / "a.jpg", soil())
    for name, content in SCENES[format_name].items():
        put(folder / name, content)
    return folder
