import struct
import zlib
from pathlib import Path

import cv2
import numpy as np
import pytest
from data.kit import put, soil
from PIL import Image, ImageOps

from weedpoint.data.pictures import find_pictures, read_header, read_picture, write_picture
from weedpoint.errors import InputError


@pytest.mark.parametrize("ending", [".JPG", ".png", ".tif", ".webp"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_pictures_come_upright(tmp_path, ending, orientation):
    path, exif = tmp_path / f"поле 畑{ending}", Image.Exif()
    exif[0x0112] = orientation
    Image.fromarray(soil()).save(path, exif=exif)
    expected = np.asarray(ImageOps.exif_transpose(Image.open(path)))[..., ::-1]
    assert np.array_equal(read_picture(path), expected)
    assert read_header(path)[:2] == expected.shape[1::-1]


@pytest.mark.parametrize("ending", [".png", ".tiff"])
def test_alpha_grey_and_16_bits_come_as_8_bit_colour(tmp_path, ending):
    frame = soil()
    grey = np.dstack([frame[..., 0]] * 3)
    with_alpha = np.dstack([frame, np.full(frame.shape[:2], 255, np.uint8)])
    deep = frame.astype(np.uint16) * 257
    for stored, expected in ((with_alpha, frame), (frame[..., 0], grey), (deep, frame), (deep[..., 0], grey)):
        assert np.array_equal(read_picture(put(tmp_path / f"a{ending}", stored)), expected)


def test_heic_comes_upright():
    pytest.importorskip("pi_heif")
    path = Path(__file__).parent / "files/turned.heic"  # 96x64 with a green top left, to be turned clockwise
    frame = read_picture(path)
    assert frame.shape == (96, 64, 3) and read_header(path)[:2] == (64, 96)
    assert frame[10, 50, 1] > 200 > frame[10, 10, 1]


@pytest.mark.parametrize("ending", [".jpg", ".png", ".tif", ".webp", ".bmp"])
@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("kept", [0, 0.001, 0.5, 0.97])
def test_a_cut_off_picture_is_one_quiet_error(tmp_path, capfd, ending, kept):
    path = put(tmp_path / f"a{ending}", soil())
    put(path, path.read_bytes()[: int(kept * path.stat().st_size)])
    with pytest.raises(InputError, match=rf"^{path}: [^\n]+$"):
        read_picture(path)
    assert capfd.readouterr().err == ""


def test_odd_jpegs_from_cameras_are_read_quietly(tmp_path, capfd):
    good = put(tmp_path / "a.jpg", soil()).read_bytes()
    for odd in (good + b"a phone's own data", good[:-2] + bytes(40) + good[-2:]):
        assert np.array_equal(read_picture(put(tmp_path / "b.jpg", odd)), cv2.imread(tmp_path / "a.jpg"))
    Image.fromarray(soil()).convert("CMYK").save(tmp_path / "c.jpg", quality=98)
    assert np.abs(read_picture(tmp_path / "c.jpg")[..., ::-1] - soil().astype(int)).mean() < 5
    assert capfd.readouterr().err == ""


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
@pytest.mark.parametrize("side", [12_000, 60_000])
def test_too_many_pixels_are_refused_from_the_header(tmp_path, side):
    png = put(tmp_path / "a.png", soil()).read_bytes()
    header = b"IHDR" + struct.pack(">II", side, side) + png[24:29]
    put(tmp_path / "a.png", png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:])
    with pytest.raises(InputError, match="limit of 120 megapixels"):
        read_picture(tmp_path / "a.png")


def test_finding_passes_over_strays_and_survives_a_loop(tmp_path):
    for name in ("b/2.JPEG", "a.png", "._a.png", ".cache/c.jpg", "__MACOSX/d.jpg", "e.jpg/notes.txt"):
        put(tmp_path / name, "")
    (tmp_path / "b/loop").symlink_to(tmp_path)
    assert find_pictures(tmp_path) == [tmp_path / "a.png", tmp_path / "b/2.JPEG"]


def test_writing_an_unknown_ending(tmp_path):
    with pytest.raises(InputError, match=r"a\.doc: cannot write"):
        write_picture(tmp_path / "a.doc", soil())
