import asyncio
import os
import select
import sys
import tomllib
from contextlib import closing, contextmanager
from pathlib import Path

import pytest
from devices.bench import free_port, in_background, relay_board, serial_pair, until
from devices.plugins import install
from field.machine import sprayer, write_rig
from gpiozero import Device as Pins
from gpiozero.pins.mock import MockFactory

from weedpoint.devices.driver import DeviceError, Interlock, Valves
from weedpoint.devices.modbus import crc
from weedpoint.ground.controls import Device
from weedpoint.ground.rig_file import preset_rig

EXAMPLE = Path(__file__).parents[2] / "examples" / "microcontroller"


def opened(nozzles, **device):
    return closing(Valves.open("boom", Device(**device), nozzles))


@pytest.fixture
def pins(monkeypatch):
    monkeypatch.setattr(Pins, "pin_factory", MockFactory())
    return Pins.pin_factory


@contextmanager
def answering(answer):
    """A serial device that gives answer(request) to each request."""
    requests = []
    with serial_pair() as (ours, port):

        def serve(stop):
            while not stop.is_set():
                if select.select([ours], [], [], 0.01)[0]:
                    requests.append(os.read(ours, 4096))
                    os.write(ours, answer(requests[-1]))

        with in_background(serve):
            yield port, requests


def test_the_owl_preset_uses_header_pins_and_goes_off_before_it_lets_go(pins):
    with closing(Valves.open("boom", preset_rig("owl").boom.device, 4)) as valves:
        relays = [pins.pin(number) for number in (27, 22, 23, 24)]
        assert not any(change.state for relay in relays for change in relay.states)
        valves.set([True, False, False, True])
        assert [relay.state for relay in relays] == [1, 0, 0, 1]
    assert [relay.state for relay in relays] == [0, 0, 0, 0]


def test_an_active_low_board_starts_off(pins):
    with opened(1, driver="gpio", pins=["gpio5"], active_high=False) as valves:
        assert pins.pin(5).state == 1
        valves.set([True])
        assert pins.pin(5).state == 0


def test_an_interlock_with_a_cut_wire_is_open(pins):
    interlock = Interlock.open("interlock", Device(driver="gpio", pin="BOARD11"))
    assert not interlock.is_closed()
    pins.pin(17).drive_low()
    assert interlock.is_closed()


@pytest.mark.parametrize(
    ("device", "named"),
    [
        ({"driver": "gpio", "pins": [13, 15]}, 'boom.device.pins[0]: write "BOARD13"'),
        ({"driver": "gpio", "pins": ["BOARD13"]}, "boom.device.pins: give 2 different pins"),
        ({"driver": "modbus"}, "there are gpio, modbus-rtu, modbus-tcp"),
        ({"driver": "modbus-tcp", "hots": "a"}, "boom.device.hots: unknown key; did you mean host?"),
    ],
)
def test_a_wrong_device_gets_one_line(cli, tmp_path, device, named):
    result = cli("rig", "check", write_rig(tmp_path, sprayer(nozzles=2, boom={"device": device})))
    assert result.code == 2 and named in result.err and result.err.count("\n") == 1


def test_a_missing_library_names_its_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "gpiozero", None)
    with pytest.raises(DeviceError, match=r"weedpoint\[gpio\]"):
        opened(1, driver="gpio", pins=["GPIO5"])


def test_modbus_tcp_shuts_what_it_finds_open_and_sets_coils_from_the_lowest_bit():
    pattern = [index % 3 == 0 for index in range(11)]
    with relay_board() as board:
        board.set_coils(4, [True] * 11)
        with opened(11, **board.device, first_coil=4, timeout_s=5) as valves:
            assert not board.any_on
            valves.set(pattern)
            assert board.get_coils(4, 11) == pattern
        with pytest.raises(DeviceError, match="no such coils"):
            opened(11, **board.device, first_coil=60, timeout_s=5)


def test_a_board_that_is_not_there_is_named():
    with pytest.raises(DeviceError, match="boom: Connection refused"):
        opened(1, driver="modbus-tcp", host="127.0.0.1", port=free_port())


def test_modbus_rtu_sends_the_published_frame_and_never_a_single_coil_write():
    """Function 5 is where some boards keep timed pulses, one of which ends switched on."""
    assert crc(bytes.fromhex("01050000FF00")).hex() == "8c3a"
    echo = answering(lambda request: request[:6] + crc(request[:6]))
    with echo as (port, requests), opened(8, driver="modbus-rtu", port=port, timeout_s=5) as valves:
        valves.set([True] + [False] * 7)
    assert requests[0] == bytes.fromhex("010F000000080100FE95")
    assert [(request[1], request[7]) for request in requests] == [(15, 0), (15, 1)]


@pytest.mark.parametrize(
    ("answer", "named"),
    [(b"", "no answer"), (b"\x01\x0f\0\0\0\x08\0\0", "garbled"), (b"\1\x8f\4" + crc(b"\1\x8f\4"), "failed")],
)
def test_a_bad_answer_is_a_fault_and_nothing_is_sent_twice(answer, named):
    with answering(lambda _: answer) as (port, requests):
        with pytest.raises(DeviceError, match=named):
            opened(8, driver="modbus-rtu", port=port, timeout_s=5 if answer else 0.05)
        assert len(until(lambda: requests)) == 1


def test_modbus_rtu_against_pymodbus():
    from pymodbus.client import ModbusSerialClient
    from pymodbus.server import ModbusSerialServer
    from pymodbus.simulator import DataType, SimData, SimDevice

    pattern, listening = [index % 3 == 0 for index in range(12)], []
    with serial_pair() as (near, near_port), serial_pair() as (far, far_port):

        def cable(stop):
            while not stop.is_set():
                for end in select.select([near, far], [], [], 0.01)[0]:
                    os.write(near + far - end, os.read(end, 4096))

        async def serve(stop):
            bits, words = (
                SimData(0, count=16, datatype=kind) for kind in (DataType.BITS, DataType.REGISTERS)
            )
            server = ModbusSerialServer(SimDevice(7, ([bits], [bits], [words], [words])), port=far_port)
            await server.serve_forever(background=True)
            listening.append(True)
            await asyncio.to_thread(stop.wait)
            await server.shutdown()

        with in_background(cable), in_background(lambda stop: asyncio.run(serve(stop))):
            until(lambda: listening)
            with opened(12, driver="modbus-rtu", port=near_port, unit=7, timeout_s=5) as valves:
                valves.set(pattern)
            with ModbusSerialClient(near_port) as client:
                assert client.read_coils(0, count=12, device_id=7).bits[:12] == pattern


def test_the_example_driver_installs_and_rig_test_pulses_one_nozzle_at_a_time(cli, tmp_path, monkeypatch):
    entry_points = tomllib.loads((EXAMPLE / "pyproject.toml").read_text())["project"]["entry-points"]
    monkeypatch.syspath_prepend(install(tmp_path, entry_points))
    monkeypatch.syspath_prepend(EXAMPLE)
    with answering(lambda _: b"ok\r\n") as (port, requests):
        device = {"driver": "my-board", "port": port, "timeout_s": 5}
        rig = write_rig(
            tmp_path, sprayer(nozzles=2, boom={"device": device}, safety={"program_timeout_s": 5})
        )
        assert "DRY RUN" in cli("rig", "test", rig).out and not requests
        result = cli("rig", "test", rig, "--arm", "--seconds", 0.5)
    assert (result.code, result.out) == (0, "nozzle 0: on for 0.5 s\nnozzle 1: on for 0.5 s\n")
    assert list(dict.fromkeys(requests)) == [b"V00\n", b"V10\n", b"V01\n"] and requests[-1] == b"V00\n"
