"""One test for each row of the fault table in docs/safety.md."""

import signal
import time
from contextlib import closing

import pytest
from devices.bench import relay_board, until
from devices.plugins import install
from field import faults
from field.faults import PATIENT
from field.machine import logged, sprayer

from weedpoint.devices.outputs import Outputs
from weedpoint.field.records import End, Fault, Seen
from weedpoint.ground.rig import Rig
from weedpoint.treat.commands import Pulse


@pytest.mark.parametrize(
    ("fault", "limit", "named"),
    [
        ("camera lost", "frame_timeout_s", "cameras[0] gives no fresh frames"),
        ("detector hangs", "frame_timeout_s", "the detector has stalled"),
        ("receiver silent", "speed_timeout_s", "the speed is unknown"),
        ("fix lost", None, "the speed is unknown"),
        ("reversing", None, "the course has turned back"),
        ("exception", None, "RuntimeError"),
        ("device error", None, "boom.device: Modbus error"),
        ("interlock", None, "safety.interlock: it is open"),
        ("guard killed", None, "the output process has died"),
        ("guard frozen", "program_timeout_s", "died or frozen"),
        ("driver hangs", "program_timeout_s", "its driver hangs"),
    ],
)
def test_a_fault_shuts_the_valves_and_its_end_does_not_arm_again(tmp_path, monkeypatch, fault, limit, named):
    monkeypatch.syspath_prepend(install(tmp_path))
    result = faults.within(tmp_path, fault, PATIENT | ({limit: 1} if limit else {}))
    assert named in result.message and result.stayed_off
    assert isinstance(result.error, RuntimeError) == (fault == "exception")
    assert logged(tmp_path, Fault)[0].why == result.message and logged(tmp_path, End)


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_ends_the_run_in_order(tmp_path, number):
    result = faults.signalled(tmp_path, number, PATIENT)
    assert (result.code, result.status["fault"], result.stayed_off) == (0, None, True)
    assert logged(tmp_path, End) and "Traceback" not in (tmp_path / "stderr").read_text()


def test_a_kill_of_the_whole_job_shuts_the_valves_and_leaves_a_log(tmp_path):
    result = faults.signalled(tmp_path, signal.SIGKILL, PATIENT)
    assert (result.code, result.stayed_off) == (-signal.SIGKILL, True)
    assert logged(tmp_path, Seen) and not logged(tmp_path, End)


def test_a_frozen_program_is_disarmed_when_it_wakes(tmp_path):
    result = faults.signalled(tmp_path, signal.SIGSTOP, PATIENT | {"program_timeout_s": 1})
    assert (result.code, result.stayed_off) == (1, True) and result.status["fault"]


@pytest.mark.parametrize("kind", ["grbl", "ether-dream"])
@pytest.mark.parametrize("fault", ["fault", "main killed", "both killed"])
def test_a_laser_goes_dark_in_mid_shot(kind, fault):
    shot_s = 0.5 if (kind, fault) == ("grbl", "both killed") else 20  # GRBL alone must finish its shot
    assert faults.mid_shot(kind, fault, PATIENT, shot_s) < 10


def armed(board):
    device = board.device | {"timeout_s": 1}
    return Outputs(Rig.model_validate(sprayer(boom={"device": device}, safety=PATIENT)), time.monotonic())


def test_the_guard_takes_a_command_past_a_cap_for_a_bug():
    with relay_board() as board, closing(armed(board)) as outputs:
        outputs.send([Pulse(0, 0, 31)])
        assert "hard limit" in until(lambda: outputs.halted).fault
    assert not board.edges


def test_valves_behind_a_lost_link_are_reported_and_shut_when_it_returns():
    with relay_board() as board, closing(armed(board)) as outputs:
        outputs.send([Pulse(0, 0, 29)])
        until(lambda: board.any_on)
        board.refusals = 10**9
        outputs.process.kill()
        until(lambda: outputs.failed_to_stop)
        assert board.any_on
        board.refusals = 0
        until(lambda: not board.any_on and not outputs.failed_to_stop)
