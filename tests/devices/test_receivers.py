import os
import shutil
import subprocess
from contextlib import closing, suppress

import pytest
from devices.bench import free_port, satellite_receiver, sentence, serial_pair, until
from hypothesis import given
from hypothesis import strategies as st

from weedpoint.devices.driver import DeviceError, Receiver
from weedpoint.devices.gpsd import parse_report
from weedpoint.devices.nmea import parse_sentence
from weedpoint.ground.controls import Device
from weedpoint.ground.earth import Fix

RMC = b"$GNRMC,101530.00,A,4807.6150,N,01508.7700,E,1.944,90.0,020526,,,R*62\r\n"
GGA = "GPGGA,101530.00,4807.6150,S,01508.7700,W,{},12,0.8,270.0,M,45.0,M,1.0,0000"
GPSD = shutil.which("gpsd") or shutil.which("gpsd", path="/usr/sbin")


def test_knots_and_minutes_become_metres_and_degrees():
    fix = parse_sentence(RMC)
    assert fix.lon_lat == pytest.approx((15.1461667, 48.1269167))
    assert (fix.speed_m_s, fix.heading_deg) == pytest.approx((1, 90), rel=1e-3)
    assert parse_sentence(b"$GNVTG,90.0,T,,M,1.944,N,3.600,K,D*22\r\n") == Fix(None, fix.speed_m_s, 90)
    assert parse_sentence(sentence("GPVTG,,T,,M,,N,3.600,K")) == Fix(None, 1)
    assert parse_sentence(sentence(GGA.format(1))).lon_lat == pytest.approx((-15.1461667, -48.1269167))


def test_rtk_is_numbered_one_way_in_nmea_and_another_in_gpsd():
    assert [parse_sentence(sentence(GGA.format(n))).quality for n in (4, 5)] == ["rtk fixed", "rtk float"]
    reports = (b'{"class":"TPV","mode":3,"status":%d}' % n for n in (3, 4))
    assert [parse_report(report).quality for report in reports] == ["rtk fixed", "rtk float"]


@pytest.mark.parametrize(
    "body",
    [
        "GNRMC,,V,,,,,,,,,,N",
        "GPRMC,101530.00,V,4807.6150,N,01508.7700,E,1.944,90.0,020526,,",
        "GNRMC,101530.00,A,4807.6150,N,01508.7700,E,1.944,90.0,020526,,,E",
        "GNVTG,,T,,M,0.0,N,0.0,K,N",
        GGA.format(0),
        GGA.format(6),
    ],
)
def test_no_fix_is_neither_a_place_nor_a_standstill(body):
    assert parse_sentence(sentence(body)) == Fix(lost=True)


def test_a_course_at_a_standstill_is_no_heading():
    assert parse_sentence(sentence("GNVTG,211.0,T,,M,0.05,N,0.09,K,A")).heading_deg is None


def test_gpsd_may_leave_out_any_field():
    assert parse_report(b'{"class":"TPV","mode":2,"lat":48}') == Fix(quality="plain")
    assert parse_report(b'{"class":"TPV","mode":1,"lat":48,"lon":15}') == Fix(lost=True)
    assert parse_report(b'{"class":"TPV"}') == Fix(lost=True)
    assert parse_report(b'{"class":"SKY"}') is None


@given(st.integers(1, len(RMC) - 3), st.integers(0, 255), st.binary(max_size=40))
def test_line_noise_never_makes_another_fix(place, byte, noise):
    assert parse_sentence(RMC[:place] + bytes([byte]) + RMC[place + 1 :]) in (None, parse_sentence(RMC))
    assert parse_sentence(noise + RMC) == parse_sentence(RMC)
    assert parse_report(noise) is None


def test_a_sentence_that_comes_in_pieces_is_read_whole():
    with (
        serial_pair() as (ours, port),
        closing(Receiver.open("gps", Device(driver="nmea", port=port))) as gps,
    ):
        os.write(ours, RMC[:30])
        assert gps.read() is None
        os.write(ours, RMC[30:])
        assert until(gps.read) == parse_sentence(RMC)


@pytest.mark.skipif(not GPSD, reason="gpsd is not installed")
def test_against_gpsd():
    port = free_port()

    def connected():
        with suppress(DeviceError):
            return Receiver.open("gps", Device(driver="gpsd", port=port))

    with satellite_receiver(1.5) as receiver:
        os.chmod(receiver.device["port"], 0o666)  # noqa: PTH101 - gpsd gives up root
        with subprocess.Popen([GPSD, "-N", "-n", "-b", "-S", str(port), receiver.device["port"]]) as server:
            try:
                with closing(until(connected)) as gps:
                    fix = until(lambda: (fix := gps.read()) and fix.speed_m_s and fix)
                    assert (*fix.lon_lat, fix.speed_m_s) == pytest.approx((15, 48, 1.5), abs=2e-3)
                    receiver.mode = "void"
                    until(lambda: gps.read() == Fix(lost=True))
                    server.kill()
                    with pytest.raises((DeviceError, OSError)):
                        until(lambda: gps.read() and False)
            finally:
                server.kill()
