import errno
import gzip
import os

import msgspec
import numpy as np
import pytest
from devices.bench import until
from field.faults import FRAME, PATIENT, SIZE
from field.machine import sprayer, write_rig, write_video
from field.passes import start
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from weedpoint.data.render.field import render_field
from weedpoint.errors import InputError
from weedpoint.field import log as logs
from weedpoint.field.log import LOG, LogReader, LogWriter
from weedpoint.field.records import Planned, Seen, pack_view, unpack_view
from weedpoint.ground.covers import plant_cover
from weedpoint.plants import Role
from weedpoint.treat.keepout import protected_cover
from weedpoint.treat.weeder import View


@pytest.fixture(autouse=True)
def quick_blocks(monkeypatch):
    monkeypatch.setattr(logs, "BLOCK_S", 0.005)


def test_a_view_comes_back_from_the_log_with_all_that_the_planners_read():
    _, plants = render_field(5, 640, 480)
    plants.stems[0], plants.masks[1] = np.nan, None
    line = msgspec.json.encode(pack_view(View(1, 2.5, 640, 480, plants), 0, 0, None))
    back = unpack_view(msgspec.json.decode(line, type=Seen), plants.classes).plants
    for name in ("boxes", "stems", "scores", "class_ids"):
        np.testing.assert_array_equal(getattr(back, name), getattr(plants, name))
    assert (back.crop_cover.cells == protected_cover(plants, 640, 480).cells).all() and back.masks[1] is None
    weeds = np.flatnonzero(plants.roles == Role.WEED)
    before, after = (plant_cover(found, weeds, (640, 480), use_masks=True).cells for found in (plants, back))
    assert before.any() and (before == after).all()


def test_lines_reach_the_disk_while_the_run_goes_on_and_runs_never_share_a_folder(tmp_path, monkeypatch):
    synced = []
    monkeypatch.setattr(os, "fsync", lambda file: synced.append(os.fstat(file).st_size))
    first, second = LogWriter(tmp_path, start()), LogWriter(tmp_path, start())
    first.write(Planned(1))
    until(lambda: list(LogReader(first.folder)) == [Planned(1)])
    until(lambda: (first.folder / LOG).stat().st_size in synced)
    first.close()
    second.close()
    assert first.folder != second.folder and not list(LogReader(second.folder))


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.integers(0, 10_000), st.sampled_from([b"", bytes(4096), b"\xa5stale blocks"]))
def test_a_power_cut_loses_only_the_block_that_was_being_written(tmp_path, cut, debris):
    encode = msgspec.json.Encoder().encode_lines
    whole = gzip.compress(encode([start()])) + gzip.compress(encode([Planned(1), Planned(2)]))
    last = gzip.compress(encode([Planned(time_s) for time_s in range(3, 50)]))
    (tmp_path / LOG).write_bytes(whole + last[: cut % len(last)] + debris)
    assert list(LogReader(tmp_path))[:2] == [Planned(1), Planned(2)]


def test_a_full_disk_leaves_a_gap_that_is_reported_and_logging_resumes(tmp_path, monkeypatch):
    log, write = LogWriter(tmp_path, start()), os.write

    def full(file, content):
        if file != log._file:
            return write(file, content)
        write(file, content[:9])
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(os, "write", full)
        log.write(Planned(1))
        until(lambda: log.lost)
    log.write(Planned(2))
    log.close()
    reader = LogReader(log.folder)
    assert list(reader) == [Planned(2)] and "1 lines are missing" in reader.problems[0]


def test_a_run_goes_on_when_nothing_can_be_written(cli, tmp_path, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(LogWriter, "_create", full)
    rig = write_rig(tmp_path, sprayer(size=SIZE, model="green", safety=PATIENT))
    result = cli("run", "--rig", rig, "--source", write_video(tmp_path / "a.mp4", [FRAME], 10, 5))
    assert result.code == 0 and "No space left" in result.err and "frames, and" in result.out


def test_frames_stop_before_the_disk_is_full(tmp_path, monkeypatch):
    monkeypatch.setattr(logs, "FRAMES_STOP_MB", 1e12)
    log = LogWriter(tmp_path, start())
    log.keep_frame(0, 1, FRAME)
    log.close()
    assert [path.name for path in log.folder.iterdir()] == [LOG]


@pytest.mark.parametrize(
    ("content", "named"),
    [
        (b"", "not a run's log"),
        (b"text", "not a run's log"),
        (gzip.compress(b'{"kind":"start","version":2}'), "newer"),
    ],
)
def test_what_is_no_log_of_ours_is_named(tmp_path, content, named):
    (tmp_path / LOG).write_bytes(content)
    with pytest.raises(InputError, match=named):
        LogReader(tmp_path)
