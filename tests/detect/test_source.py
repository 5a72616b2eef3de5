import threading
import time
from pathlib import Path

import numpy as np
import pytest

from weedpoint.detect import source
from weedpoint.detect.green import GreenDetector
from weedpoint.detect.pick import pick_photos
from weedpoint.detect.source import Picture, Source, on_threads


@pytest.mark.parametrize(("pixels", "most"), [(100, 1), (250, 2), (50, 1)])
def test_results_keep_their_order_and_the_pixels_in_hand_are_bounded(monkeypatch, pixels, most):
    monkeypatch.setattr(source, "PIXELS_IN_HAND", pixels)
    monkeypatch.setattr(source, "THREADS", 6)
    started = []

    def work(picture):
        started.append(picture.name)
        time.sleep(0.01 * (int(picture.name) % 2 == 0))
        return int(picture.name)

    pictures = (Picture(str(number), Path(), np.zeros((10, 10, 3))) for number in range(10))
    for number, result in enumerate(on_threads(work, pictures)):
        assert (result, len(started) <= number + most) == (number, True)
    assert len(started) == 10


def test_pictures_are_worked_on_at_the_same_time():
    both = threading.Barrier(2, timeout=60)
    pictures = [Picture("", Path(), np.zeros((1, 1, 3)))] * 2
    assert sorted(on_threads(lambda picture: both.wait(), pictures)) == [0, 1]


def test_a_source_gives_frames_and_names_its_faults(rendered, tmp_path):
    (tmp_path / "a.jpg").touch()
    (tmp_path / "b.jpg").write_bytes((rendered / "val/rendered_30.jpg").read_bytes())
    frames = Source(tmp_path)
    assert [(name, frame.shape) for name, frame in frames] == [("b.jpg", (480, 640, 3))]
    assert frames.problems == [f"{tmp_path / 'a.jpg'}: the file is empty"]


def test_picking_looks_at_a_labelled_photo_once(rendered):
    class Counting(GreenDetector):
        calls = 0

        def find(self, *arguments):
            self.calls += 1
            return super().find(*arguments)

    paths, detector = source.photos_in(rendered / "train"), Counting()
    picks, _ = pick_photos(detector, paths, 9, [rendered / "val/../train" / paths[0].name])
    assert (sorted(pick.path for pick in picks), detector.calls) == (paths[1:], 3)
