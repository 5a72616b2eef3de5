from contextlib import closing

import pytest
from devices.bench import until
from devices.fake_lasers import ether_dream

from weedpoint.devices.driver import DeviceError, Laser
from weedpoint.devices.ether_dream import RATE
from weedpoint.errors import InputError
from weedpoint.ground.controls import Device

FULL = (65_535,) * 4


def opened(dac):
    return Laser.open("laser", Device(**dac.device))


@pytest.fixture
def galvo():
    with ether_dream() as dac:
        laser = opened(dac)
        laser.poll()
        yield dac, laser
        laser.off()


def play(dac, laser, seconds):
    for _ in range(round(seconds * RATE / 100)):
        dac.play(100)
        laser.poll()


def test_a_shot_is_its_count_of_lit_points_after_dark_ones_at_its_start(galvo):
    dac, laser = galvo
    laser.aim((-1000, 2000))
    play(dac, laser, 0.005)
    laser.fire((-1000, 2000), (-1000, 1000), 0.1)
    play(dac, laser, 0.3)
    lit = [index for index, point in enumerate(dac.played) if any(point[2:])]
    assert lit == list(range(lit[0], lit[0] + RATE // 10))
    assert lit[0] == (0.005 + laser.delay_s) * RATE
    assert set(dac.played[lit[0] - 100 : lit[0]]) == {(-1000, 2000, 0, 0, 0, 0)}
    assert (dac.played[lit[0]], dac.played[lit[-1]]) == ((-1000, 2000, *FULL), (-1000, 1000, *FULL))
    assert dac.playback == 2  # dark points keep it from running dry
    assert set(dac.commands) == {b"s", b"p", b"d", b"b", b"?"}  # no change of rate, and no version


def test_a_dead_host_leaves_no_more_than_the_buffer_lit(galvo):
    dac, laser = galvo
    laser.fire((0, 0), (0, 0), 2)
    play(dac, laser, 0.1)
    before = len(dac.played)
    dac.play(RATE)
    assert len(dac.played) - before == laser.delay_s * RATE and not dac.lit
    with pytest.raises(DeviceError, match="ran out of points"):
        laser.poll()


def test_stop_empties_the_buffer_and_leaves_it_ready(galvo):
    dac, laser = galvo
    laser.fire((0, 0), (0, 0), 2)
    play(dac, laser, 0.1)
    laser.stop()
    laser.stop()  # refused, since it is idle
    assert not dac.lit and not dac.buffer
    laser.poll()
    assert dac.playback == 2 and not any(any(point[2:]) for point in dac.buffer)


def test_a_fault_latches_the_emergency_stop_and_nothing_clears_it(galvo):
    dac, laser = galvo
    laser.off()
    until(lambda: dac.engine == 3)
    with pytest.raises(DeviceError, match="emergency stop"):
        opened(dac)
    assert b"c" not in dac.commands


def test_an_orderly_end_latches_nothing():
    with ether_dream() as dac:
        for _ in range(2):
            with closing(opened(dac)) as laser:
                laser.poll()
        assert (dac.engine, dac.playback) == (0, 0)


def test_no_stop_byte_lands_inside_a_half_sent_message(galvo):
    dac, laser = galvo

    class Clogged:
        def sendall(self, message):
            link.sendall(message[:-1])
            raise TimeoutError

    link, laser._link = laser._link, Clogged()
    with pytest.raises(TimeoutError):
        laser._append(1)
    laser._link, buffered = link, len(dac.buffer)
    laser.off()
    with closing(opened(dac)):
        assert dac.engine == 0 and dac.commands.count(b"d") == 2 and buffered == 800


@pytest.mark.parametrize("code", [b"F", b"I"])
def test_an_overflow_is_a_fault_and_its_block_is_not_sent_again(galvo, code):
    dac, laser = galvo
    dac.play(200)
    dac.capacity, dac.full_code = 700, code
    with pytest.raises(DeviceError, match="did not follow command 'd'"):
        laser.poll()
    assert dac.commands.count(b"d") == 2


def test_a_begin_that_is_accepted_but_does_nothing_is_noticed():
    with ether_dream() as dac, closing(opened(dac)) as laser:
        dac.ignores_begin = True
        with pytest.raises(DeviceError, match="command 'b'"):
            laser.poll()


def test_a_point_out_of_range_does_not_wrap_round(galvo):
    with pytest.raises(DeviceError, match="range"):
        galvo[1].fire((0, 0), (32_768, 0), 0.1)


def test_the_buffer_cannot_be_set_beyond_the_first_models():
    with pytest.raises(InputError, match=r"laser\.buffer_s"):
        Laser.find("laser", Device(driver="ether-dream", host="127.0.0.1", buffer_s=0.1))
