import struct

import cv2
import numpy as np
import pytest
from data.kit import put, soil

from weedpoint.data.video import Video
from weedpoint.errors import InputError

STRIP = soil(0, 1000, 120)


def moving(count):
    return [STRIP[:, 12 * index : 12 * index + 160].copy() for index in range(count)]


def film(path, frames, fps=10):
    codec = cv2.VideoWriter.fourcc(*("MJPG" if path.suffix == ".avi" else "mp4v"))
    writer = cv2.VideoWriter(str(path), codec, fps, (160, 120))
    for frame in frames:
        writer.write(frame)
    writer.release()
    return path


def numbers(folder):
    return [int(path.stem[-6:]) for path in sorted(folder.iterdir())]


def test_a_phone_video_comes_upright(tmp_path):
    content = bytearray(film(tmp_path / "a.mp4", moving(3)).read_bytes())
    stored = next(iter(Video(tmp_path / "a.mp4")))
    matrix = content.index(b"tkhd") + 44
    content[matrix : matrix + 20] = struct.pack(">5i", 0, 1 << 16, 0, -1 << 16, 0)
    turned = next(iter(Video(put(tmp_path / "поле 1.MOV", bytes(content)))))
    assert np.array_equal(turned, np.rot90(stored, -1))


@pytest.mark.parametrize("ending", [".mp4", ".avi", ".mkv"])
def test_a_cut_off_video_is_one_quiet_error(tmp_path, capfd, ending):
    path = film(tmp_path / f"a{ending}", moving(40))
    assert len(list(Video(path))) == 40
    for kept in (path.stat().st_size // 2, 10, 0):
        with pytest.raises(InputError, match=rf"^{path}: [^\n]*cut off"):
            list(Video(put(path, path.read_bytes()[:kept])))
    assert capfd.readouterr().err == ""


def test_a_whole_video_that_states_too_many_frames_is_read(tmp_path):
    content = bytearray(film(tmp_path / "a.avi", moving(10)).read_bytes())
    length = content.index(b"strh") + 40
    content[length : length + 4] = struct.pack("<I", 50)
    video = Video(put(tmp_path / "a.avi", bytes(content)))
    assert (video.frame_count, len(list(video))) == (50, 10)


@pytest.mark.parametrize(("fps", "expected"), [(2, [0, 5, 10, 15]), (0.6, [0, 17]), (100, list(range(20)))])
def test_frames_come_at_the_rate(tmp_path, cli, fps, expected):
    assert cli("data", "frames", film(tmp_path / "a.mp4", moving(20)), "--fps", fps, "--out", "out").code == 0
    assert numbers(tmp_path / "out") == expected


def test_blurred_and_repeated_frames_are_dropped_only_if_asked(tmp_path, cli):
    frames = moving(10)
    frames[0], frames[3] = cv2.GaussianBlur(frames[0], (0, 0), 3), cv2.blur(frames[3], (15, 1))
    frames[7] = frames[8] = frames[6]
    film(tmp_path / "a.avi", frames)
    cli("data", "frames", "a.avi", "--fps", 10)
    result = cli(
        "data", "frames", "a.avi", "--fps", 10, "--out", "out", "--drop-blurred", "--drop-duplicates"
    )
    assert numbers(tmp_path / "weedpoint-out/frames/a") == list(range(10))
    assert numbers(tmp_path / "out") == [1, 2, 4, 5, 6, 9] and "2 blurred and 2 near" in result.out


def test_frames_before_a_break_are_kept(tmp_path, cli):
    path = film(tmp_path / "a.avi", moving(40))
    result = cli("data", "frames", put(path, path.read_bytes()[: path.stat().st_size // 2]), "--out", "out")
    assert result.code == 2 and "cut off" in result.err and numbers(tmp_path / "out")[:3] == [0, 5, 10]
