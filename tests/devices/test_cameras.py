import re
import socket
import struct
import time
from contextlib import contextmanager, suppress
from itertools import count, islice
from pathlib import Path
from threading import Event

import cv2
import numpy as np
import pytest
from devices.bench import in_background
from field.machine import sprayer

from weedpoint.devices import cameras
from weedpoint.devices.cameras import Stamps, source_for
from weedpoint.ground.rig import Camera

CAMERA = Camera(**sprayer(fps=50)["cameras"][0])
SDP = "v=0\r\no=- 0 0 IN IP4 127.0.0.1\r\ns=row\r\nt=0 0\r\nm=video 0 RTP/AVP 26\r\na=control:row\r\n"


def grey(level):
    return np.full((48, 64, 3), level, np.uint8)


@contextmanager
def rtsp_camera(frames_a_session):
    """RTP/JPEG over the RTSP connection, at 50 frames a second. Each session is brighter than the last."""

    def serve(stop):
        for level in count(60, 60):
            with suppress(OSError), server.accept()[0] as link, link.makefile() as requests:
                _handshake(link, requests)
                scan = cv2.imencode(".jpg", grey(level), [cv2.IMWRITE_JPEG_QUALITY, 50])[1].tobytes()
                scan = scan[scan.index(b"\xff\xda") + 14 :]
                for number in range(frames_a_session):
                    packet = (
                        struct.pack(">BBHII4xBBBB", 0x80, 0x80 | 26, number, number * 1800, 1, 1, 50, 8, 6)
                        + scan
                    )
                    link.sendall(b"$\0" + struct.pack(">H", len(packet)) + packet)
                    time.sleep(0.02)
            if stop.is_set():
                return

    with socket.create_server(("127.0.0.1", 0)) as server, in_background(serve):
        yield f"rtsp://127.0.0.1:{server.getsockname()[1]}/row"
        server.shutdown(socket.SHUT_RDWR)


def _handshake(link, requests):
    request = ""
    while not request.startswith("PLAY"):
        request = ""
        while (line := requests.readline()).strip():
            request += line
        if not request:
            raise ConnectionError
        status, more = "200 OK", "Session: 1\r\n\r\n"
        if request.startswith("DESCRIBE"):
            more = f"Content-Type: application/sdp\r\nContent-Length: {len(SDP)}\r\n\r\n{SDP}"
        elif request.startswith("SETUP"):
            status = status if "TCP" in request else "461 Unsupported Transport"
            more = "Transport: RTP/AVP/TCP;unicast;interleaved=0-1\r\n" + more
        link.sendall(f"RTSP/1.0 {status}\r\n{re.search('CSeq.*', request)[0]}\r\n{more}".encode())


def test_an_rtsp_camera_is_read_and_joined_again_when_it_hangs_up(monkeypatch):
    monkeypatch.setattr(cameras, "RECONNECT_S", 0.01)
    with rtsp_camera(30) as address:
        frames = source_for(address, CAMERA, Path()).frames(0, Event())
        taken = [(time.monotonic() - time_s, frame.mean()) for time_s, frame in islice(frames, 35)]
        frames.close()
    ages_s, levels = np.array(taken).T
    assert (ages_s >= 0).all() and (levels[0], levels[-1]) == pytest.approx((60, 120), abs=5)


def test_a_frame_that_the_network_held_up_keeps_its_capture_time():
    stamps = Stamps()
    arrivals = [(0.0, 100.05), (0.1, 100.12), (0.2, 100.9), (0.3, 100.9), (0.0, 200)]  # then it restarts
    times = [stamps.on_our_clock(*pair) for pair in arrivals]
    assert times == pytest.approx([100.05, 100.12, 100.22, 100.32, 200], abs=1e-3)


def test_a_slow_camera_clock_does_not_age_its_frames():
    stamps = Stamps()
    assert [stamps.on_our_clock(t * 0.9995, t) for t in range(3600)][-1] == pytest.approx(3599)


def test_a_usb_camera_is_asked_for_the_rigs_size_and_gives_the_kernels_times(monkeypatch):
    asked, stamp_s = {}, time.monotonic() - 0.1

    class Capture:
        def __init__(self, *device):
            asked["device"] = device

        set, release = staticmethod(asked.__setitem__), staticmethod(list)
        grab, retrieve, get = (lambda _: True), (lambda _: (True, grey(9))), (lambda *_: stamp_s * 1000)

    monkeypatch.setattr(cv2, "VideoCapture", Capture)
    camera = CAMERA.model_copy(update={"delay_s": 0.02})
    time_s, _ = next(source_for(2, camera, Path()).frames(0, Event()))
    assert time_s == pytest.approx(stamp_s - 0.02, abs=1e-6)
    assert (asked["device"], asked[cv2.CAP_PROP_FRAME_WIDTH]) == ((2,), 640)


def test_a_folder_plays_in_the_order_of_its_numbers_at_the_rigs_rate(tmp_path):
    for number in (10, 2, 1):
        cv2.imwrite(str(tmp_path / f"frame{number}.png"), grey(number))
    frames = source_for(tmp_path.name, CAMERA, tmp_path.parent).frames(0, Event())
    assert [(time_s, frame.max()) for time_s, frame in frames] == [(0, 1), (0.02, 2), (0.04, 10)]
