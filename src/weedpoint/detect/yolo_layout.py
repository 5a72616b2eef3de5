"""What the YOLO head's outputs mean: a plant map at each stride, then any mask prototypes, at stride 4."""

from weedpoint.detect.recipe import Head

STRIDES = (8, 16, 32)
BINS = 16  # each side's distance from the cell's centre is a distribution over whole cells
SIDES = slice(0, 4 * BINS)  # left, top, right, bottom
PROTOTYPES = 32
STEM_BOX_PX = 32  # the square that stands for a weed's box, where none is learned


class Channels:
    """Those of a plant map that follow SIDES, counted from the end."""

    def __init__(self, head: Head) -> None:
        after_stem = PROTOTYPES * head.masks
        after_classes = after_stem + 2 * head.stems
        self.classes = slice(SIDES.stop, -after_classes or None)  # logits
        self.stem = slice(-after_classes, -after_stem or None)  # in cells, from the cell's centre
        self.mask = slice(-after_stem, None)  # the weight of each prototype
