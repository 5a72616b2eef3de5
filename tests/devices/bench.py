"""Stand-ins for a machine's parts, on loopback and on ptys. Tests and benchmarks start them."""

import os
import pty
import socket
import threading
import time
import tty
from contextlib import contextmanager, suppress
from functools import reduce
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import cycle
from types import SimpleNamespace

import cv2
from pyModbusTCP.server import DataBank, ModbusServer


def until(condition, limit_s=20):
    end_s = time.monotonic() + limit_s
    while not (result := condition()):
        assert time.monotonic() < end_s, "it never came about"
        time.sleep(0.002)
    return result


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def in_background(work):
    """Runs work(stop) in a thread."""
    stop = threading.Event()
    thread = threading.Thread(target=work, args=(stop,), daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join(5)


@contextmanager
def serial_pair():
    """Our end as a file descriptor, and the name of the driver's end."""
    ours, theirs = pty.openpty()
    tty.setraw(theirs)
    try:
        yield ours, os.ttyname(theirs)
    finally:
        for end in (ours, theirs):
            with suppress(OSError):
                os.close(end)


class Coils(DataBank):
    """pyModbusTCP's coils, with the time of each change."""

    def __init__(self):
        super().__init__(coils_size=64)
        self.edges, self.refusals = [], 0

    def set_coils(self, address, bit_list, srv_info=None):
        if self.refusals:
            self.refusals -= 1
            self.refused_s = time.monotonic()
            return None
        return super().set_coils(address, bit_list, srv_info)

    def on_coils_change(self, address, from_value, to_value, srv_info):
        self.edges.append((time.monotonic(), address, to_value))

    @property
    def any_on(self):
        return any(self.get_coils(0, 64))


@contextmanager
def relay_board():
    coils, port = Coils(), free_port()
    coils.server = ModbusServer("127.0.0.1", port, no_block=True, data_bank=coils)
    coils.device = {"driver": "modbus-tcp", "host": "127.0.0.1", "port": port}
    coils.server.start()
    try:
        yield coils
    finally:
        coils.server.stop()


@contextmanager
def network_camera(frames, fps):
    """Motion JPEG over HTTP, round and round. Clear `working` to break the connection."""
    pictures = [cv2.imencode(".jpg", frame)[1].tobytes() for frame in frames]
    camera = SimpleNamespace(working=True, sent_s=0)

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Type", "multipart/x-mixed-replace; boundary=frame")
            self.end_headers()
            due_s = time.monotonic()
            with suppress(OSError):
                for picture in cycle(pictures):
                    if not camera.working:
                        return
                    head = f"--frame\r\nContent-Type: image/jpeg\r\nContent-Length: {len(picture)}\r\n\r\n"
                    self.wfile.write(head.encode() + picture + b"\r\n")
                    camera.sent_s, due_s = time.monotonic(), due_s + 1 / fps
                    time.sleep(max(due_s - time.monotonic(), 0))

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        camera.address = f"http://127.0.0.1:{server.server_port}/row.mjpg"
        try:
            yield camera
        finally:
            camera.working = False
            server.shutdown()


def sentence(body):
    return f"${body}*{reduce(lambda a, b: a ^ b, body.encode()):02X}\r\n".encode()


@contextmanager
def satellite_receiver(speed_m_s, rate_hz=10):
    """It drives north from 48 N, 15 E. Set `mode` to "void", "silent" or "reverse" to make it fail."""
    with serial_pair() as (ours, port):
        receiver = SimpleNamespace(mode="good", device={"driver": "nmea", "port": port}, failed_s=None)
        began_s = time.monotonic()
        os.set_blocking(ours, False)

        def talk(stop):
            while not stop.wait(1 / rate_hz):
                mode, minutes = receiver.mode, (time.monotonic() - began_s) * speed_m_s / 1853.2
                motion = f"{speed_m_s * 3600 / 1852:.4f},{180 if mode == 'reverse' else 0}"
                clock = time.strftime("%H%M%S", time.gmtime()) + f"{time.time() % 1:.3f}"[1:]
                body = f"GNRMC,{clock},A,48{minutes:010.7f},N,01500.0000000,E,{motion},020526,,,A"
                if mode == "silent":
                    continue
                if mode == "good" or receiver.failed_s is None:
                    receiver.sent_s = time.monotonic()
                    receiver.failed_s = None if mode == "good" else receiver.sent_s
                with suppress(BlockingIOError):
                    os.write(ours, sentence("GNRMC,,V,,,,,,,,,,N" if mode == "void" else body))

        with in_background(talk):
            yield receiver
