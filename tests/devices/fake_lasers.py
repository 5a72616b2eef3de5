"""Strict fakes of GRBL 1.1 and the first Ether Dream, written from their published behaviour."""

import math
import os
import re
import select
import socket
import struct
import time
from collections import deque
from contextlib import contextmanager, suppress

from devices.bench import in_background, serial_pair

BANNER = "\r\nGrbl 1.1h ['$' for help]"


class FakeGrbl:
    """`beam` lists each change as (time, power, position), and `writes` what came in one piece."""

    def __init__(self, end, settings):
        self.settings = {
            22: 1,
            30: 1000,
            31: 0,
            32: 1,
            110: 30000,
            111: 30000,
            120: 2000,
            121: 2000,
        } | settings
        self.beam, self.writes, self.lines = [(0, 0, None)], [], []
        self.refuse, self.mute, self.overflowed = None, False, False
        self._end, self.at, self._moving_until = end, (0, 0), 0
        self.alarm = self.settings[22] == 1
        self._reset()

    @property
    def lit(self):
        return self.beam[-1][1] > 0

    def say(self, text):
        if not self.mute:
            os.write(self._end, f"{text}\r\n".encode())

    def work(self, stop):
        while not stop.is_set():
            if select.select([self._end], [], [], 0.001)[0]:
                self.writes.append(os.read(self._end, 4096))
                for byte in self.writes[-1]:
                    self._receive(bytes([byte]))
            while not self._held and time.monotonic() >= self._wait_until and self._step():
                pass

    def _reset(self):
        self._buffer, self._steps, self._wait_until = b"", iter(()), 0
        self._mode, self._spindle, self._power, self._feed, self._held = 0, 5, 0, None, False

    def _receive(self, byte):
        moving = time.monotonic() < self._moving_until and not self._held
        if byte == b"\x18":
            self._reset()
            self._shine()
            if moving:
                self.alarm, self._moving_until = True, 0
                self.say("ALARM:3")
            self.say(BANNER)
        elif byte == b"?":
            state = "Alarm" if self.alarm else "Hold:0" if self._held else "Run" if moving else "Idle"
            self.say(f"<{state}|MPos:0.000,0.000,0.000|FS:0.0,0>")
        elif byte == b"!":
            self._held, self._moving_until = True, 0
            self._shine()
        elif len(self._buffer) < 128:
            self._buffer += byte
        else:
            self.overflowed = True

    def _step(self):
        if (wait_until := next(self._steps, None)) is not None:
            self._wait_until = wait_until
        elif line := re.match(rb"([^\r\n]*)[\r\n]", self._buffer):
            self._buffer, self._steps = self._buffer[line.end() :], self._execute(line[1].decode())
        else:
            return False
        return True

    def _execute(self, line):
        self.lines.append(line)
        if line == "$$":
            self.say("\r\n".join(f"${key}={value}" for key, value in self.settings.items()))
        elif line in ("$H", "$X"):
            self.alarm = False
        elif self.alarm or (self.refuse and line.startswith(self.refuse)):
            self.say("error:9" if self.alarm else "error:15")
            return
        elif line:
            words = [(letter, float(number)) for letter, number in re.findall(r"([A-Z])(-?[\d.]+)", line)]
            values, codes = dict(words), [number for letter, number in words if letter == "G"]
            self._feed = values.get("F", self._feed)
            if 1 in codes and self._feed is None:
                self.say("error:22")
                return
            if "M" in values or 4 in codes:
                yield self._moving_until
            self._mode = next((code for code in codes if code in (0, 1)), self._mode)
            self._spindle, self._power = values.get("M", self._spindle), values.get("S", self._power)
            self._shine()
            if 4 in codes:
                yield time.monotonic() + math.ceil(values["P"] / 0.05) * 0.05
            if "X" in values:
                self._move((values["X"], values["Y"]))
        self.say("ok")

    def _move(self, to):
        speed, length = (self._feed if self._mode else self.settings[110]) / 60, math.dist(self.at, to)
        speed = min(speed, math.sqrt(self.settings[120] * length))
        self.move_s = length / speed + speed / self.settings[120] if length else 0
        self.at, self._moving_until = to, max(time.monotonic(), self._moving_until) + self.move_s

    def _shine(self):
        lit = self._spindle == 3 and not self._held and (self._mode == 1 or not self.settings[32])
        if (power := self._power * lit) != self.beam[-1][1]:
            self.beam.append((time.monotonic(), power, self.at))


@contextmanager
def grbl_board(settings=None):
    """A board that restarts soon after its port is opened, as most do."""
    with serial_pair() as (ours, port):
        board = FakeGrbl(ours, settings or {})
        board.device = {"driver": "grbl", "port": port, "timeout_s": 5}

        def greet(stop):
            while not stop.wait(0.02) and not board.writes:
                if _is_locked(port):
                    stop.wait(0.05)
                    return board.say(BANNER)

        with in_background(board.work), in_background(greet):
            yield board


def _is_locked(port):
    with open("/proc/locks") as locks:  # noqa: PTH123
        return f":{os.stat(port).st_ino} " in locks.read()  # noqa: PTH116


class FakeDac:
    """`played` holds (x, y, r, g, b, i). Points play in "real time", at "pings", or only through `play`."""

    def __init__(self, pace):
        self.buffer, self.played, self.commands, self.beam = deque(), [], [], [(0, False)]
        self.engine = self.playback = self.flags = self.rate = 0
        self.capacity, self.full_code, self.ignores_begin = 1799, b"I", False
        self._pace, self._played_s = pace, 0

    @property
    def lit(self):
        return self.beam[-1][1]

    def play(self, count):
        for _ in range(count if self.playback == 2 else 0):
            if not self.buffer:
                self.flags |= 0b10
                return self._idle()
            self.played.append(self.buffer.popleft())
            self._shine(any(self.played[-1][2:]))

    def work(self, server, stop):
        link = None
        while not stop.is_set():
            ready = select.select([link or server], [], [], 0.001)[0]
            if self._pace == "real time" and (count := int((time.monotonic() - self._played_s) * self.rate)):
                self._played_s += count / self.rate
                self.play(count)
            if ready and not link:
                link = server.accept()[0]
                self._respond(link, b"a", b"?")
            elif ready:
                with suppress(OSError, struct.error):
                    if self._serve(link):
                        continue
                link.close()  # which leaves the buffer playing
                link = None
                self.play(self.capacity + 1 if self._pace == "pings" else 0)

    def _serve(self, link):
        command, code = link.recv(1), b"a"
        self.commands.append(command)
        if command == b"p":
            if self.playback or self.engine:
                code = b"I"
            else:
                self.playback, self.flags = 1, 0
        elif command == b"d":
            (count,) = struct.unpack("<H", link.recv(2, socket.MSG_WAITALL))
            points = [
                p[1:7] for p in struct.iter_unpack("<HhhHHHHHH", link.recv(18 * count, socket.MSG_WAITALL))
            ]
            room = self.capacity - len(self.buffer) if self.playback else 0
            self.buffer += points[:room]
            code = b"a" if count <= room else self.full_code if self.playback else b"I"
        elif command == b"b":
            _, rate = struct.unpack("<HI", link.recv(6, socket.MSG_WAITALL))
            if rate > 100_000:
                code = b"I"
            elif self.playback == 1 and not self.ignores_begin:
                self.playback, self.rate, self._played_s = 2, rate, time.monotonic()
        elif command == b"s":
            code = b"a" if self.playback else b"I"
            self._idle()
        elif command in (b"\0", b"\xff"):
            self.engine = 3
            self._idle()
        elif command == b"?":
            self.play(80 if self._pace == "pings" else 0)  # which no busy computer can starve
        else:
            return False
        self._respond(link, code, command)
        return True

    def _respond(self, link, code, command):
        # The firmware puts the engine's state in its flags too.
        state = (0, self.engine, self.playback, 0, self.engine, self.flags, 0, len(self.buffer), self.rate, 0)
        link.sendall(code + command + struct.pack("<BBBBHHHHII", *state))

    def _idle(self):
        self.playback = 0
        self.buffer.clear()
        self._shine(False)

    def _shine(self, lit):
        if lit != self.lit:
            self.beam.append((time.monotonic(), lit))


@contextmanager
def ether_dream(pace=None):
    dac = FakeDac(pace)
    with socket.create_server(("127.0.0.1", 0)) as server, in_background(lambda stop: dac.work(server, stop)):
        dac.device = {"driver": "ether-dream", "host": "127.0.0.1", "port": server.getsockname()[1]}
        dac.device["timeout_s"] = 5
        yield dac
