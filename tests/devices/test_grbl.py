import os
import select
from contextlib import closing
from types import SimpleNamespace

import pytest
from devices.bench import in_background, serial_pair, until
from devices.fake_lasers import BANNER, grbl_board

from weedpoint.devices import grbl
from weedpoint.devices.driver import DeviceError, Laser
from weedpoint.ground.controls import Device


def opened(board):
    return closing(Laser.open("laser", Device(**board.device)))


@pytest.fixture
def gantry():
    with grbl_board() as board, opened(board) as laser:
        laser.aim((12.3, 45.6))
        until(laser.poll)
        yield board, laser


def test_it_homes_never_unlocks_and_ends_lines_with_lf_alone(gantry):
    board, _ = gantry
    assert board.lines[:4] == ["$$", "$H", "G21 G90 G94", "M5"]
    assert not any(b"\r" in piece or b"$X" in piece or b"=" in piece for piece in board.writes)
    assert not board.lit and board.at == (12.3, 45.6)


@pytest.mark.parametrize("setting", [32, 22, 30])
def test_it_refuses_a_board_that_is_set_up_unsafely(setting):
    with grbl_board({setting: 0}) as board, pytest.raises(DeviceError, match=rf"set \${setting}"):
        opened(board)
    assert board.lines == ["$$"]


@pytest.mark.parametrize(("duration_s", "steps", "power"), [(0.12, 3, 800), (0.01, 1, 200), (0.15, 3, 1000)])
def test_a_standing_shot_is_lit_and_its_rounded_dwell_is_trimmed_by_power(gantry, duration_s, steps, power):
    board, laser = gantry
    laser.fire((12.3, 45.6), (12.3, 45.6), duration_s)
    until(laser.poll)
    assert [change[1:] for change in board.beam[1:]] == [(power, (12.3, 45.6)), (0, (12.3, 45.6))]
    assert steps - 1 < float(board.lines[-2].removeprefix("G4 P")) / 0.05 < steps
    assert any(b"M3" in piece and b"M5\n" in piece for piece in board.writes)


def test_a_moving_shot_lasts_its_time_with_the_gantrys_acceleration(gantry):
    board, laser = gantry
    laser.fire((12.3, 45.6), (12.3, 41.6), 0.1)
    until(laser.poll)
    assert board.move_s == pytest.approx(0.1, rel=0.01)
    assert [change[1:] for change in board.beam[1:]] == [(1000, (12.3, 45.6)), (0, (12.3, 41.6))]
    with pytest.raises(DeviceError, match="cannot follow the ground"):
        laser.fire((12.3, 41.6), (12.3, 11.6), 0.1)


def test_no_shot_is_sent_before_the_head_arrives_or_after_a_refused_move(gantry):
    board, laser = gantry
    laser.aim((5000, 0))
    with pytest.raises(DeviceError, match="not arrived"):
        laser.fire((5000, 0), (5000, 0), 0.1)
    board.say("error:15")
    with pytest.raises(DeviceError, match="error:15"):
        until(laser.poll)
    assert len(board.beam) == 1


def test_off_is_a_reset_that_does_not_wait_in_the_queue(gantry):
    board, laser = gantry
    laser.fire((12.3, 45.6), (12.3, 45.6), 60)
    until(lambda: board.lit)
    laser.off()
    until(lambda: not board.lit)
    assert board.lines[-1].startswith("G4")


def test_a_stopped_shot_keeps_the_position_and_the_next_one_fires(gantry):
    board, laser = gantry
    laser.fire((12.3, 45.6), (12.3, 5.6), 60)
    until(lambda: board.lit)
    laser.stop()
    laser.aim((20, 20))
    until(laser.poll)
    assert not board.lit and not board.alarm
    laser.fire((20, 20), (20, 20), 0.05)
    until(laser.poll)
    assert board.beam[-2][1:] == (1000, (20, 20)) and not any(b"~" in piece for piece in board.writes)


def test_many_quick_calls_overflow_nothing_and_ask_for_status_seldom(gantry):
    board, laser = gantry
    for step in range(300):
        laser.aim((step / 100, -1234.567))
    board.say("[MSG:Pgm End]\r\n<Idle|WPos:0,0,0|Bf:15,128>")  # neither is an answer
    assert not laser.poll()
    assert not board.overflowed and sum(piece.count(b"?") for piece in board.writes) < 100


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("ALARM:1", "ALARM:1"),
        (BANNER, "restarted"),
        ("<Door:0|MPos:0,0,0>", "Door"),
        ("<Hold:0|F:0>", "Hold"),
    ],
)
def test_trouble_on_the_board_is_a_fault(gantry, line, named):
    board, laser = gantry
    board.say(line)
    with pytest.raises(DeviceError, match=named):
        until(lambda: not laser.poll())


def test_silence_is_a_fault(gantry):
    board, laser = gantry
    board.mute, laser._timeout_s = True, 0.05
    with pytest.raises(DeviceError, match="no longer answers"):
        until(lambda: not laser.poll())


def test_meerk40ts_emulator_takes_every_line(monkeypatch):
    from meerk40t.grbl.emulator import GRBLEmulator
    from meerk40t.svgelements import Matrix

    monkeypatch.setattr(grbl, "BOOT_S", 2)
    emulator, replies = GRBLEmulator(None, Matrix()), []
    with serial_pair() as (ours, port):

        def reply(text):
            replies.append(text)
            # It cannot be put in laser mode, or told that it has homing switches.
            for old, new in (("$32=0", "$32=1"), ("$30=0", "$30=1000"), ("$22=0", "$22=1")):
                text = text.replace(old, new)
            os.write(ours, text.encode())

        def relay(stop):
            while not stop.is_set():
                if select.select([ours], [], [], 0.01)[0]:
                    emulator.write(os.read(ours, 4096))

        emulator.reply, emulator.device = reply, SimpleNamespace(driver=SimpleNamespace(physical_home=list))
        with (
            in_background(relay),
            closing(Laser.open("laser", Device(driver="grbl", port=port, timeout_s=5))) as laser,
        ):
            for end in ((10, 10), (10, 9)):
                laser.aim((10, 10))
                until(laser.poll)
                laser.fire((10, 10), end, 1)
                until(laser.poll)
    assert "".join(replies).count("ok") == 13 and "error" not in "".join(replies)
