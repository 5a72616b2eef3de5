"""Defaults and choices that the command line shows. Importing this costs nothing."""

from enum import StrEnum

SHARES = (7, 2, 1)  # train, val, test
TILE_PX = 640
FRAMES_PER_S = 2.0


class Target(StrEnum):
    """The formats that a data set can be written in."""

    COCO = "coco"
    WEEDCOCO = "weedcoco"
    YOLO = "yolo"
    YOLO_POSE = "yolo-pose"
    VOC = "voc"
    LABELME = "labelme"
